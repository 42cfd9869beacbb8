"""German treebanks and lexicons."""

from models_onnx.analysis.lang.de.conventions import German as CONVENTIONS
from models_onnx.analysis.lang.de.lexicon import compile_lexicon, observe

__all__ = ["CONVENTIONS", "compile_lexicon", "observe"]
