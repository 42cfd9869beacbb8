"""How a stage asks for a decision: grammar says which answers apply, and a model chooses among them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Protocol

import numpy as np

from pipeline.forest.codes import Array, Mask, Nodes
from pipeline.forest.forest import Forest
from pipeline.grammar.features import COMMON, Features

CLOSE_MARGIN = 0.1  # between the two most probable answers


@dataclass(frozen=True)
class Decision:
    """One choice. Where no model is at hand, the first answer that applies is taken."""

    name: str
    stage: int
    applies_to: str
    answers: tuple[str, ...]
    extra: tuple[str, ...] = ()
    rule: str = ""  # why there is nothing to learn, if there is not
    ensemble: bool = False  # worth a boosted ensemble

    @property
    def features(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(COMMON + self.extra))


@dataclass
class Question:
    """One decision about many nodes. `others` are further nodes that features may look at, such as a sibling."""

    decision: Decision
    forest: Forest
    nodes: Nodes
    applicable: Mask  # nodes × answers
    others: dict[str, Nodes] = field(default_factory=dict)
    given: dict[str, Array] = field(default_factory=dict)

    @cached_property
    def features(self) -> Features:
        return Features(self.forest, self.nodes, self.others, self.given)

    @cached_property
    def unforced(self) -> Nodes:
        return np.flatnonzero(self.applicable @ np.ones(self.applicable.shape[1], np.int8) > 1)

    def rows(self, rows: Nodes) -> "Question":
        others, given = ({name: values[rows] for name, values in part.items()} for part in (self.others, self.given))
        return Question(self.decision, self.forest, self.nodes[rows], self.applicable[rows], others, given)


class Decider(Protocol):
    """All that the pipeline knows of models."""

    def weigh(self, question: Question) -> Array | None:
        """A weight for each node and answer; None if there is no model for this decision."""

    def knows(self, decision: str) -> bool:
        """Whether there is a model for this decision."""


Listener = Callable[[Question, Array], None]  # hears each question with the probabilities of its answers


class Asker:
    """Asks a decider on behalf of the stages, and keeps account of how sure it was of each sentence."""

    def __init__(self, f: Forest, decisions: Mapping[str, Decision], decider: Decider, listener: Listener | None):
        self._forest, self._decisions, self._listener = f, decisions, listener
        self.decider = decider
        self.doubt = np.zeros(f.sentences)  # -log of the probability of all choices made
        self.close_calls: list[tuple[str, Nodes]] = []

    def answers(self, name: str) -> tuple[str, ...]:
        return self._decisions[name].answers

    def weigh(
        self, name: str, nodes: Nodes, applicable: Mask | None, others: dict[str, Nodes], given: dict[str, Array]
    ) -> Array:
        """The probability of each answer for each node. Where only one answer applies, no model is asked."""
        if applicable is None:
            applicable = np.ones((len(nodes), len(self.answers(name))), bool)
        question = Question(self._decisions[name], self._forest, nodes, applicable, others, given)
        probabilities = np.eye(applicable.shape[1], dtype=np.float32)[applicable.argmax(1)]
        rows = question.unforced
        weights = self.decider.weigh(question.rows(rows)) if len(rows) else None
        if weights is not None:
            weights = (weights + np.float32(1e-5)) * applicable[rows]
            probabilities[rows] = weights / reduce(np.add, weights.T)[:, None]  # faster than a sum along short rows
        if self._listener and len(nodes):
            self._listener(question, probabilities)
        return probabilities

    def choose(
        self, name: str, nodes: Nodes, applicable: Mask | None, others: dict[str, Nodes], given: dict[str, Array]
    ) -> Array:
        """For each node, the index of the best answer that applies."""
        probabilities = self.weigh(name, nodes, applicable, others, given)
        best = probabilities.argmax(1)
        self.account(name, nodes, probabilities[np.arange(len(nodes)), best])
        return best

    def account(self, name: str, nodes: Nodes, probability: Array) -> None:
        """Note the probability of what was chosen for each node."""
        unsure = np.flatnonzero(probability < 1)
        nodes, probability = nodes[unsure], np.maximum(probability[unsure], 1e-3)
        self.doubt -= np.bincount(self._forest.sentence[nodes], np.log(probability), len(self.doubt))
        self.close_calls.append((name, nodes[probability < 0.5 + CLOSE_MARGIN / 2]))
