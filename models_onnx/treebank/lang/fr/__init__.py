"""French treebanks and lexicons."""

from models_onnx.treebank.lang.fr.conventions import French as CONVENTIONS
from models_onnx.treebank.lang.fr.lexicon import LEXICON_CREDIT, compile_lexicon, observe

__all__ = ["CONVENTIONS", "LEXICON_CREDIT", "compile_lexicon", "observe"]
