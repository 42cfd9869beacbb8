"""Repairs of parser errors, from word forms and order. A lemma tree has neither, and gets none.

A repair only corrects the tree: a head, a label, a lemma or a feature. It stays as long as it pays on the dev files,
which `benchmarks/studies/repairs.py` measures.
"""

from collections.abc import Callable
from types import ModuleType

from models_onnx.treebank.conventions import Context, Repair, When
from models_onnx.treebank.trees import Word


def repair(when: When) -> Callable[[Callable[[Word, Word, Context], None]], Repair]:
    return lambda mend: Repair(mend.__name__, when, mend)


def repairs_in(*modules: ModuleType) -> tuple[Repair, ...]:
    """In the order in which they are written, which is the order in which each word meets them."""
    return tuple(one for module in modules for one in vars(module).values() if isinstance(one, Repair))


def run_repairs(when: When, context: Context) -> None:
    if not context.sentence.is_written:
        return
    due = [one.mend for one in context.conventions.repairs if one.when is when]
    for word in context.sentence.words():
        for mend in due:
            if not word.head:  # it has become part of another node
                break
            mend(word, word.head, context)
