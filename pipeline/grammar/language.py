"""What a language declares, and what its rules are given to work with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np

from pipeline.forest.codes import Array, Mask, Nodes
from pipeline.forest.forest import Forest
from pipeline.forms.terms import Glossary
from pipeline.grammar.choosing import Asker, Decision

Lexicon = Mapping[str, Mapping[str, str]]  # table -> lemma -> entry, as compiled into a bundle
Table = list[tuple[Mask | bool, str]]  # (condition on every node, "answer|answer"); the first row that holds counts


def word_set(words: str) -> frozenset[str]:
    """Words apart by spaces; an underscore is a space inside one."""
    return frozenset(word.replace("_", " ") for word in words.split())


class Entry(NamedTuple):
    """What the stages need to know of a lemma. The fields are forest columns."""

    gender: int = 0
    word_class: int = 0
    guessed: bool = False
    separable: bool = False
    perfect_with_be: bool = False


class Morphology(Protocol):
    def entry(self, lemma: str, pos: int) -> Any: ...  # the language's own `Entry`

    def lemma_of(self, word: str, pos: int) -> str | None:
        """If `word` is no lemma but looks like an inflected form of one, that lemma."""


@dataclass
class Work:
    """One forest on its way through the stages."""

    forest: Forest
    language: "Language"
    morphology: Any  # the language's own Morphology
    asker: Asker

    def decide(
        self,
        name: str,
        where: Mask,
        table: Table,
        others: dict[str, Nodes] | None = None,
        given: dict[str, Array] | None = None,
        parallel: bool = False,
    ) -> dict[str, Nodes]:
        """Take a decision for the nodes in `where`, among the answers that `table` leaves each of them.

        With `parallel`, a conjunct that has the same choice as the first one follows it: "zu lesen und zu schreiben".
        """
        f = self.forest
        nodes = f.select(where)
        row = np.full(len(nodes), len(table) - 1, np.int8)
        for at, (holds, _) in reversed(list(enumerate(table))):
            row[holds[nodes] if isinstance(holds, np.ndarray) else holds] = at
        followers = leaders = nodes[:0]
        if parallel:
            choice = np.full(f.size, -1, np.int8)
            choice[nodes] = row
            first = f.first_conjunct[f.parent[nodes]]
            follows = (f.op[nodes] > 1) & (choice[first] == row) & (f.marker[first] == f.marker[nodes])
            follows &= f.op[first] == 1
            followers, leaders, nodes, row = nodes[follows], first[follows], nodes[~follows], row[~follows]
        answers = self.asker.answers(name)
        applicable = np.array([[answer in allowed.split("|") for answer in answers] for _, allowed in table])[row]
        others, given = ({key: values[nodes] for key, values in (part or {}).items()} for part in (others, given))
        chosen = np.full(f.size, -1, np.int8)
        chosen[nodes] = self.asker.choose(name, nodes, applicable, others, given)
        chosen[followers] = chosen[leaders]
        return {answer: np.flatnonzero(chosen == code) for code, answer in enumerate(answers)}


Rule = Callable[[Work], None]


@dataclass(frozen=True)
class Spelling:
    quotes: tuple[str, str]
    inner_quotes: tuple[str, str]
    space_before: Mapping[str, str]  # mark -> the space that goes before it
    capital_after_colon: bool  # for a whole clause


@dataclass(frozen=True)
class Language:
    """Each rule is the language's share of one stage; the stage's own module says when it runs."""

    code: str
    name: str
    decisions: tuple[Decision, ...]
    morphology: Callable[[Lexicon, Glossary], Morphology]
    spelling: Spelling
    genders: tuple[int, ...]
    marks_comp: bool  # a `comp` edge may have a marker
    articles: frozenset[str]  # these two are never expected as nodes
    function_words: frozenset[str]
    impersonal_verbs: frozenset[str]  # raise no subject
    plural_conjunctions: frozenset[str]
    paired_conjunctions: Mapping[str, tuple[str, str]]  # lemma -> (before the first conjunct, before the later ones)
    repeated_conjunctions: frozenset[str]  # said between all conjuncts, not only the last two
    flesh_out: Rule
    switch_heads: Rule
    inflects_first: Callable[[Forest], Mask]  # clauses whose main verb precedes its objects
    move: Rule
    place: Rule  # give every word a slot
    precedes: Callable[[Forest, Nodes, Nodes], Mask]  # pairs within one slot whose order grammar fixes
    clean_up: Rule
    joint_prepositions: frozenset[str]  # said once for a whole coordination
    commas: Callable[[Forest], tuple[Mask, Mask]]  # phrases always set off by commas, and phrases never
    inflect: Rule
