"""The one way to choose: grammar says which answers are open, and a model weighs them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any, NamedTuple, Protocol

import numpy as np

from pipeline.forest.codes import Array, Index, Mask
from pipeline.forest.columns import Stage
from pipeline.forest.strings import mix, stable_hash
from pipeline.grammar.features import Features
from pipeline.grammar.nodes import Nodes

CLOSE_MARGIN = 0.1  # between the two most probable answers
ROWS_AT_ONCE = 16_384  # that a model is asked about, so that their features take little memory


@dataclass(frozen=True)
class Decision:
    """One choice. Where no model is at hand, the first answer that is open is taken."""

    name: str
    stage: int
    applies_to: str
    answers: tuple[str, ...]
    features: tuple[str, ...] = ()  # besides those that `decisions.declare` gives every decision
    rule: str = ""  # why there is nothing to learn, if there is not
    ensemble: bool = False  # worth a boosted ensemble

    def seeing(self, *features: str) -> "Decision":
        """A shared decision, with a language's further features."""
        return replace(self, features=self.features + features)


@dataclass
class Question:
    """One decision about many nodes. `others` are further nodes that features may look at, such as a sibling."""

    decision: Decision
    nodes: Nodes
    applicable: Mask  # nodes × answers
    others: dict[str, Nodes] = field(default_factory=dict)
    given: dict[str, Array] = field(default_factory=dict)
    rules: Sequence[Any] = ()
    matched: Array | None = None  # for each node, which of the rules left these answers open; negative for none

    @classmethod
    def open(cls, decision: Decision, nodes: Nodes, others: dict[str, Any], given: dict[str, Array]) -> "Question":
        return cls(decision, nodes, np.ones((len(nodes), len(decision.answers)), bool), others, given)

    @cached_property
    def features(self) -> Features:
        return Features(self.nodes, self.others, self.given)

    @cached_property
    def unforced(self) -> Index:
        return np.flatnonzero(self.applicable @ np.ones(self.applicable.shape[1], np.int8) > 1)

    @cached_property
    def keys(self) -> Array:
        """A name for each of its choices, the same whenever that row is realized. Read it before the forest changes."""
        keys = np.full(len(self.nodes), stable_hash(self.decision.name), np.uint64)
        first = self.nodes.root.source
        for nodes in (self.nodes, *(self.others[who] for who in ("other", "site") if who in self.others)):
            for part in (nodes.source - first, nodes.kind, nodes.link, nodes.rel):
                keys = mix(keys, part)
            keys = mix(keys, (nodes.parent.source - first) * ~nodes.is_root)
        return keys

    def rows(self, rows: Index) -> "Question":
        others = {name: nodes[rows] for name, nodes in self.others.items()}
        given = {name: values[rows] for name, values in self.given.items()}
        matched = None if self.matched is None else self.matched[rows]
        return Question(self.decision, self.nodes[rows], self.applicable[rows], others, given, self.rules, matched)


@dataclass
class Choice:
    """What became of a question."""

    question: Question
    probabilities: Array  # nodes × answers
    answers: Array
    sureness: Array  # the probability of what was chosen, as it counts towards confidence

    @property
    def runners_up(self) -> Array:
        """The best other answer that was open; -1 where there was none."""
        weights = np.where(self.question.applicable, self.probabilities, -1)
        weights[np.arange(len(weights)), self.answers] = -1
        return np.where(weights.max(1) >= 0, weights.argmax(1), -1)


class Decider(Protocol):
    """All that the pipeline knows of models."""

    def weigh(self, question: Question) -> Array | None:
        """A weight for each node and answer; None if there is no model for this decision."""

    def knows(self, decision: str) -> bool:
        """Whether there is a model for this decision."""


class Forced(NamedTuple):
    """Answers that stand whatever a model says, as long as grammar leaves them open. One item for each."""

    rows: Index  # of the batch
    keys: Array  # as in `Question.keys`
    answers: Array


Listener = Callable[[Choice], None]
# From a question and its probabilities to the answers and their sureness. Choices that exclude each other, such as
# the phrases that could open one clause, are settled together.
Settle = Callable[[Question, Array], tuple[Array, Array]]


def each_its_best(_: Question, probabilities: Array) -> tuple[Array, Array]:
    best = probabilities.argmax(1)
    return best, probabilities[np.arange(len(best)), best]


class Chooser:
    """Makes every learned choice of one forest, and keeps account of how sure it was of each sentence."""

    def __init__(
        self,
        sentences: int,
        decisions: Mapping[str, Decision],
        decider: Decider,
        listener: Listener | None = None,
        forced: Forced | None = None,
    ) -> None:
        self.decider, self._decisions, self._listener, self._forced = decider, decisions, listener, forced
        self.doubt = np.zeros(sentences)  # -log of the probability of all choices made
        self.wording_doubt = np.zeros(sentences)  # the same for function words, where the lexicon left them open
        self.close_calls: list[tuple[str, Index]] = []

    def choose(self, question: Question, settle: Settle = each_its_best) -> Choice:
        """Where only one answer is open, no model is asked."""
        question.decision = self._decisions[question.decision.name]  # with the language's features
        if self._forced:
            _force(question, self._forced)
        probabilities = self._weigh(question)
        choice = Choice(question, probabilities, *settle(question, probabilities))
        self._account(choice)
        if self._listener and len(question.nodes):
            self._listener(choice)
        return choice

    def _weigh(self, question: Question) -> Array:
        applicable = question.applicable
        probabilities = np.eye(applicable.shape[1], dtype=np.float32)[applicable.argmax(1)]
        for first in range(0, len(question.unforced), ROWS_AT_ONCE):
            rows = question.unforced[first : first + ROWS_AT_ONCE]
            weights = self.decider.weigh(question.rows(rows))
            if weights is not None:
                weights = (weights + np.float32(1e-5)) * applicable[rows]
                probabilities[rows] = weights / reduce(np.add, weights.T)[:, None]  # faster than a sum of short rows
        return probabilities

    def _account(self, choice: Choice) -> None:
        unsure = np.flatnonzero(choice.sureness < 1)
        if len(unsure):
            nodes, sureness = choice.question.nodes[unsure], np.maximum(choice.sureness[unsure], 1e-3)
            doubt = -np.bincount(nodes.sentence, np.log(sureness), len(self.doubt))
            self.doubt += doubt
            if choice.question.decision.stage == Stage.FLESH_OUT:
                self.wording_doubt += doubt
            self.close_calls.append((choice.question.decision.name, nodes.ids[sureness < 0.5 + CLOSE_MARGIN / 2]))


def _force(question: Question, forced: Forced) -> None:
    wanted, asked = mix(forced.keys, forced.rows), mix(question.keys, question.nodes.sentence)
    _, rows, which = np.intersect1d(asked, wanted, return_indices=True)
    answers = forced.answers[which]
    is_open = question.applicable[rows, answers]
    question.applicable[rows[is_open]] = np.eye(question.applicable.shape[1], dtype=bool)[answers[is_open]]
