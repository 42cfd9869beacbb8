"""The one feature extractor, for training and for running.

A feature is named `who.attribute`, such as `parent.lemma`; `a&b` is the pair of two; a name without a dot is one
that the asking stage supplies. Bundles refer to features by these names, so a name never changes its meaning.
"""

from collections.abc import Callable
from functools import cache, reduce
from itertools import product

import numpy as np

from pipeline.forest import codes
from pipeline.forest.codes import Array, Nodes
from pipeline.forest.forest import Forest
from pipeline.forest.strings import mix

# Who, relative to the node that a question is about: the links to follow.
RELATIVES: dict[str, tuple[str, ...]] = {
    "node": (),
    "parent": ("governor",),
    "grandparent": ("governor", "governor"),
    "head": ("first_conjunct",),
    "holder": ("parent",),
    "referent": ("referent",),
    "previous": ("previous",),
    "next": ("next",),
    "subject": ("subject",),
    "object": ("object",),
    "predicative": ("predicative",),
    "modal": ("modal",),
    "quantifier": ("quantifier",),
    "modifier": ("modifier",),
    "parent_subject": ("governor", "subject"),
    "parent_object": ("governor", "object"),
    "parent_predicative": ("governor", "predicative"),
}

# Attributes with a few named values.
CLOSED: dict[str, type[codes.Codes]] = {
    "pos": codes.Pos, "category": codes.Pos, "rel": codes.Rel, "role": codes.Rel, "kind": codes.Kind,
    "number": codes.Number, "definite": codes.Definite, "gender": codes.Gender, "degree": codes.Degree,
    "tense": codes.Tense, "mood": codes.Mood, "force": codes.Force, "shape": codes.Shape, "label": codes.Label,
    "case": codes.Case, "position": codes.Position, "slot": codes.Slot,
}  # fmt: skip

# Attributes with an open set of values, as hashes.
OPEN: dict[str, Callable[[Forest, Nodes], Array]] = {
    "lemma": lambda f, nodes: f.strings.trait("hash", f.lemma[nodes]),
    "suffix": lambda f, nodes: f.strings.trait("suffix", f.lemma[nodes]),
    "marker": lambda f, nodes: f.strings.trait("hash", f.marker[nodes]),
    "frame": lambda f, nodes: f.frame[nodes],
    "type": lambda f, nodes: _type(f, nodes),
    "word": lambda f, nodes: mix(_type(f, nodes), f.strings.trait("hash", f.lemma[f.first_conjunct[nodes]])),
}
_LINKS = "subject object predicative modal quantifier modifier wh preposition article introducer expletive origin"


def _type(f: Forest, nodes: Nodes) -> Array:
    """What sort of phrase this is: role, category, marker; for a function word, its kind."""
    sort = f.role[nodes].astype(np.int32) << 16 | f.category[nodes].astype(np.int32) << 8 | f.kind[nodes]
    return mix(f.strings.trait("hash", f.marker[nodes]), sort << 1 | f.finite[nodes])


def attribute(f: Forest, nodes: Nodes, name: str) -> Array:
    if name in OPEN:
        return OPEN[name](f, nodes)
    if name.startswith("has_"):
        return getattr(f, name[4:])[nodes] > 0
    if name == "length":
        return f.strings.trait("chars", f.lemma[nodes])
    if name == "sentence_words":
        return f.words[f.roots()[f.sentence[nodes]]]
    if name == "sentence_characters":
        return f.characters[f.roots()[f.sentence[nodes]]]
    return getattr(f, name)[nodes]


ATTRIBUTES = [
    *OPEN,
    *CLOSED,
    *"person polite asks perfect passive participle negated reflexive elliptic quoted".split(),
    *"separable perfect_with_be word_class nominal finite op conjuncts length".split(),
    *"words characters clauses dependents chain".split(),
    *(f"has_{link}" for link in _LINKS.split()),
]


def about(who: str, attributes: str | None = None) -> tuple[str, ...]:
    """Feature names: the given attributes (or all) of each of the given relatives."""
    names = attributes.split() if attributes else ATTRIBUTES
    return tuple(f"{one}.{name}" for one, name in product(who.split(), names))


COMMON = about("node parent grandparent")


@cache
def is_open(name: str) -> bool:
    return "&" in name or name.partition(".")[2] in OPEN


def value_names(name: str) -> list[str] | None:
    """The names of a closed feature's values, by code."""
    vocabulary = None if "&" in name else CLOSED.get(name.partition(".")[2])
    return vocabulary.names() if vocabulary else None


class Features:
    """The feature values of some nodes, each computed when first asked for."""

    def __init__(self, f: Forest, nodes: Nodes, others: dict[str, Nodes], given: dict[str, Array]) -> None:
        self._forest = f
        self._nodes = {"node": nodes, **others}
        self._values = dict(given)

    def who(self, name: str) -> Nodes:
        if name not in self._nodes:
            f = self._forest
            self._nodes[name] = reduce(lambda at, link: getattr(f, link)[at], RELATIVES[name], self._nodes["node"])
        return self._nodes[name]

    def __getitem__(self, name: str) -> Array:
        if name not in self._values:
            if "&" in name:
                rest, _, last = name.rpartition("&")
                self._values[name] = mix(self[rest], self[last])
            else:
                who, _, what = name.partition(".")
                self._values[name] = attribute(self._forest, self.who(who), what)
        return self._values[name]
