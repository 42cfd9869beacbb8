"""Features and tests, in words."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from models_onnx.runtime.encoding import Encoding
from pipeline.forest.codes import Kind, Pos, Rel
from pipeline.forest.forest import Forest
from pipeline.grammar.choosing import Question
from pipeline.grammar.features import value_names

_WHO = {
    "node": "its", "head": "its head's", "holder": "the enclosing phrase's", "other": "the other sibling's",
    "previous": "the left neighbour's", "next": "the right neighbour's", "above": "the site's parent's",
    "first": "its first word's", "second": "its second word's", "last": "its last word's",
}  # fmt: skip
_WHAT = {
    "pos": "part of speech", "rel": "relation", "type": "sort of phrase", "word": "word and role",
    "words": "length in words",
    "characters": "length in characters", "frame": "set of dependents", "suffix": "ending", "shape": "spelling",
    "definite": "definiteness", "length": "lemma length", "chain": "number of auxiliaries", "op": "place as a conjunct",
    "clauses": "number of clauses", "dependents": "number of dependents", "conjuncts": "number of conjuncts",
    "position": "verb position", "asks": "question word", "wh": "question or relative word",
}  # fmt: skip
_FLAGS = (
    "polite asks perfect passive participle negated reflexive elliptic quoted separable perfect_with_be nominal finite"
)


def _owner(who: str) -> str:
    return (
        _WHO.get(who)
        or who.replace("_", "'s ").replace("twin's parent", "other conjunct").replace("next's", "next") + "'s"
    )


def feature_in_words(feature: str) -> str:
    if "&" in feature:
        return " + ".join(map(feature_in_words, feature.split("&")))
    who, dot, what = feature.partition(".")
    if not dot:
        return who.replace("_", " ")
    what = what.removeprefix("has_")
    return f"{_owner(who)} {_WHAT.get(what, what.replace('_', ' '))}"


def branches_in_words(encoding: Encoding, column: int, threshold: float) -> tuple[str, str]:
    """What holds on the low branch of a test, and what on the high one."""
    name = feature_in_words(encoding.feature)
    if encoding.categories:
        answer = f"“{encoding.answers[column]}”"
        often = "mostly" if threshold >= 0.5 else "often" if threshold >= 0.15 else "sometimes"
        seldom = "not always" if threshold >= 0.85 else "less often" if threshold >= 0.15 else "rarely"
        return (
            f"{name} {seldom} goes with {answer} (up to {threshold:.0%})",
            f"{name} {often} goes with {answer} (over {threshold:.0%})",
        )
    if encoding.ranks is not None:
        low, high = (
            [value.lower() for value, rank in encoding.ranks.items() if (rank > threshold) == side]
            for side in (False, True)
        )
        few = ", ".join(low if len(low) <= len(high) else high)
        holds, fails = f"{name} is {few}", f"{name} is not {few}"
        return (holds, fails) if len(low) <= len(high) else (fails, holds)
    who, _, what = encoding.feature.partition(".")
    subject = "it" if who == "node" else _owner(who).removesuffix("'s")
    if what.startswith("has_"):
        thing = _WHAT.get(what[4:], what[4:])
        return f"{subject} has no {thing}", f"{subject} has its {thing}"
    if what in _FLAGS.split():
        return f"{subject} is not {what.replace('_', ' ')}", f"{subject} is {what.replace('_', ' ')}"
    return f"{name} is at most {np.floor(threshold):.0f}", f"{name} is over {np.floor(threshold):.0f}"


def node_in_words(f: Forest, node: int) -> str:
    return f.strings.texts[f.lemma[node]] or "none"


@dataclass
class ValueNamer:
    """The values that a question's features have, as a person would name them."""

    question: Question

    @cached_property
    def _roles(self) -> list[Counter[int]]:
        f = self.question.nodes.forest
        roles = [Counter[int]() for _ in range(f.size)]
        for node in self.question.nodes.everything.where(lambda n: n.is_phrase | n.is_gap | n.is_modal).ids.tolist():
            roles[f.parent[node]][f.role[node]] += 1
        return roles

    def _type(self, node: int) -> str:
        f = self.question.nodes.forest
        role = Kind.names()[f.kind[node]] if f.role[node] == Rel.FUNCTION else Rel.names()[f.role[node]]
        parts = (
            role.lower(),
            f.strings.texts[f.marker[node]],
            Pos.names()[f.category[node]] * int(f.category[node] > 0),
        )
        return " ".join(filter(None, parts)) if node else "none"

    def name(self, feature: str, row: int) -> str:
        if "&" in feature:
            return " + ".join(self.name(part, row) for part in feature.split("&"))
        f, features = self.question.nodes.forest, self.question.features
        who, _, what = feature.partition(".")
        node = int(features.who(who if what else "node").ids[row])
        if what in ("lemma", "suffix", "marker"):
            text = f.strings.texts[(f.marker if what == "marker" else f.lemma)[node]]
            return (f"-{text[-3:]}" if what == "suffix" and text else text) or "none"
        if what in ("type", "word"):
            return f"{node_in_words(f, f.first_conjunct[node])} as " * (what == "word" and node > 0) + self._type(node)
        if what == "frame":
            return "{" + ", ".join(Rel.names()[role].lower() for role in sorted(self._roles[node])) + "}"
        value, names = features[feature][row], value_names(type(self.question.nodes), feature)
        if isinstance(value, np.bool_):
            return "yes" if value else "no"
        return names[value].lower() if names else "(a word)" if value.dtype == np.uint64 else f"{value:g}"
