"""The one feature extractor, for training and for running.

A feature is named `who.attribute`, such as `parent.lemma`; an attribute is a column or predicate of the language's
nodes. `a&b` is the pair of two. A name without a dot is one that the asking rule supplies, or else a predicate of the
node. Bundles refer to features by these names, so a name never changes its meaning.
"""

from collections.abc import Callable
from functools import cache, reduce
from itertools import product

import numpy as np

from pipeline.forest.codes import Array, Index
from pipeline.forest.strings import mix
from pipeline.forest.summaries import phrase_sorts
from pipeline.grammar.nodes import Nodes

# Who, relative to the node that a question is about: the links to follow. Any other link goes by its own name.
RELATIVES: dict[str, tuple[str, ...]] = {
    "parent": ("governor",),
    "grandparent": ("governor", "governor"),
    "head": ("first_conjunct",),
    "holder": ("parent",),
    "parent_subject": ("governor", "subject"),
    "parent_object": ("governor", "object"),
    "parent_predicative": ("governor", "predicative"),
}


def _type(n: Nodes) -> Array:
    """What sort of phrase this is: role, category, marker; for a function word, its kind."""
    return mix(n.marker.trait("hash"), phrase_sorts(n.role, n.category, n.kind, n.finite))


# Attributes with an open set of values, as hashes.
OPEN: dict[str, Callable[[Nodes], Array]] = {
    "lemma": lambda n: n.lemma.trait("hash"),
    "suffix": lambda n: n.lemma.trait("suffix"),
    "marker": lambda n: n.marker.trait("hash"),
    "frame": lambda n: n.frame,
    "type": _type,
    "word": lambda n: mix(_type(n), n.first_conjunct.lemma.trait("hash")),
}
_LINKS = "subject object predicative modal quantifier modifier wh preposition article introducer expletive origin"
_DERIVED: dict[str, Callable[[Nodes], Array]] = {
    **OPEN,
    "length": lambda n: n.lemma.trait("chars"),
    "sentence_words": lambda n: n.root.words,
    "sentence_characters": lambda n: n.root.characters,
}
# What `who.*` stands for, with the language's own.
ATTRIBUTES = (
    *OPEN,
    *"pos category rel role kind number definite gender degree tense mood force shape label slot".split(),
    *"person polite asks perfect passive participle negated reflexive elliptic quoted".split(),
    *"word_class nominal finite op conjuncts length words characters clauses dependents chain".split(),
    *(f"has_{link}" for link in _LINKS.split()),
)


def attribute(n: Nodes, name: str) -> Array:
    if name in _DERIVED:
        return _DERIVED[name](n)
    if name.startswith("has_") and name[4:] in n.columns():
        return n.read(name[4:]) > 0
    # An older bundle may ask for a column that was everyone's then, and always zero in this language.
    return getattr(n, name) if _declares(type(n), name) else np.zeros(len(n), np.int8)


def _declares(nodes: type, name: str) -> bool:
    return any(name in vars(base) for base in nodes.__mro__)


def is_attribute(nodes: type[Nodes], name: str) -> bool:
    return name in _DERIVED or _declares(nodes, name) or _declares(nodes, name.removeprefix("has_"))


def about(who: str, attributes: str = "*") -> tuple[str, ...]:
    """Feature names: the given attributes (or all) of each of the given relatives."""
    return tuple(f"{one}.{name}" for one, name in product(who.split(), attributes.split()))


@cache
def is_open(name: str) -> bool:
    return "&" in name or name.partition(".")[2] in OPEN


def value_names(nodes: type[Nodes], name: str) -> list[str] | None:
    """The names of a closed feature's values, by code."""
    column = None if "&" in name else nodes.columns().get(name.partition(".")[2])
    return column.codes.names() if column and column.codes else None


class Features:
    """The feature values of some nodes, each computed when first asked for."""

    def __init__(self, nodes: Nodes, others: dict[str, Nodes], given: dict[str, Array]) -> None:
        self._nodes = {"node": nodes, **others}
        self._values = dict(given)

    def rows(self, rows: Index) -> "Features":
        """Of some of the nodes, with what is known already."""
        nodes = {name: view[rows] for name, view in self._nodes.items()}
        return Features(nodes.pop("node"), nodes, {name: values.take(rows) for name, values in self._values.items()})

    def who(self, name: str) -> Nodes:
        if name not in self._nodes:
            self._nodes[name] = reduce(getattr, RELATIVES.get(name, (name,)), self._nodes["node"])
        return self._nodes[name]

    def __getitem__(self, name: str) -> Array:
        if name not in self._values:
            if "&" in name:
                rest, _, last = name.rpartition("&")
                self._values[name] = mix(self[rest], self[last])
            else:
                who, _, what = name.rpartition(".")
                self._values[name] = attribute(self.who(who or "node"), what)
        return self._values[name]
