"""German treebanks and lexicons."""

from models_onnx.treebank.lang.de.conventions import German as CONVENTIONS
from models_onnx.treebank.lang.de.lexicon import LEXICON_CREDIT, compile_lexicon, observe

__all__ = ["CONVENTIONS", "LEXICON_CREDIT", "compile_lexicon", "observe"]
