"""For each language, a subpackage with its treebank `CONVENTIONS`, `observe` and `compile_lexicon`."""

from importlib import import_module
from types import ModuleType


def module_for(lang: str) -> ModuleType:
    return import_module(f"{__name__}.{lang}")
