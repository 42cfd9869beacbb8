"""What a grammar is written in. Every rule has a name and an example, and knows its file and line.

A `Step` changes the forest. A `Table` of `Rule`s says which answers are open for each node. A `Precedence` fixes the
order of two siblings.

Either of the last two may be a `habit`: it gives the plain wording, which is always safe, where the language allows
others. The first sentence keeps to habits. Alternatives and the oracle do not.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

import numpy as np

from pipeline.errors import unknown
from pipeline.forest.codes import Array, Codes, Mask
from pipeline.grammar.choosing import Decision, Question
from pipeline.grammar.nodes import Nodes

if TYPE_CHECKING:
    from pipeline.grammar.work import Work

N = TypeVar("N", bound=Nodes)
Test = Callable[[N], Mask]

NO_RULE = -1
DECLARED: list["Named"] = []  # of every language that is loaded


class Named:
    def __init__(self, name: str, example: str, file: str, line: int) -> None:
        if not name or not example:
            raise ValueError(f"{file}:{line}: a rule needs a name and an example")
        self.name, self.example, self.line = name, example, line
        self.file = "pipeline/" + file.rpartition("/pipeline/")[2]
        DECLARED.append(self)

    def __repr__(self) -> str:
        return f"{self.name} ({self.file}:{self.line})"


def _caller() -> tuple[str, int]:
    frame = sys._getframe(2)
    if frame.f_globals["__name__"] == "typing":  # Rule[German](...)
        frame = sys._getframe(3)
    return frame.f_code.co_filename, frame.f_lineno


def otherwise(nodes: Nodes) -> Mask:
    """The condition of a table's last rule."""
    return np.ones(len(nodes), bool)


class Rule(Named, Generic[N]):
    """Where `when` holds, only these answers are open: one, or several apart by `|`, among which a model chooses."""

    def __init__(self, name: str, when: Test[N], answers: str, example: str, *, habit: bool = False) -> None:
        super().__init__(name, example, *_caller())
        self.when, self.answers, self.habit = when, tuple(answers.split("|")), habit


class Chosen(Generic[N]):
    """The answer for each of some nodes. `chosen["dative"]` are the nodes that got this one."""

    def __init__(self, nodes: N, names: Sequence[str], answers: Array) -> None:
        self.nodes, self._names, self._answers = nodes, names, answers

    def is_(self, *answers: str) -> Mask:
        return np.logical_or.reduce([self._answers == self._names.index(answer) for answer in answers])

    def __getitem__(self, answer: str) -> N:
        return self.nodes[self._answers == self._names.index(answer)]

    def each(self, *but: str) -> Iterator[tuple[str, N]]:
        """Every answer that some node got, but for these, with its nodes."""
        given = np.bincount(self._answers + 1, minlength=len(self._names) + 1)[1:]
        return ((name, self[name]) for name, count in zip(self._names, given) if count and name not in but)

    def as_codes(self, codes: type[Codes]) -> Array:
        """For answers that are named as these codes are; 0 for any other, or none."""
        return np.array([*(getattr(codes, name.upper(), 0) for name in self._names), 0], np.int8)[self._answers]


class Table(Generic[N]):
    """For each node, the first rule that holds counts. Its answers are a decision's, or else just named here."""

    def __init__(self, answers: Decision | Sequence[str], *rules: Rule[N]) -> None:
        self.decision = answers if isinstance(answers, Decision) else None
        self.answers = tuple(answers.answers if isinstance(answers, Decision) else answers)
        self.rules = rules
        for rule in rules:
            if wrong := [answer for answer in rule.answers if answer not in self.answers]:
                raise ValueError(f"{rule}: {unknown('answer', wrong[0], self.answers)}")
            if len(rule.answers) > 1 and (not self.decision or self.decision.rule):
                raise ValueError(f"{rule}: only a learned decision can leave several answers open")
        if self.decision and rules[-1].when is not otherwise:
            raise ValueError(f"{rules[-1]}: a decision's last rule must hold `otherwise`")
        self._open = np.array([[answer in rule.answers for answer in self.answers] for rule in rules])

    def of_habits(self) -> Self:
        """The same table, in which every rule but the last is a habit."""
        habits(*self.rules[:-1])
        return self

    def _match(self, nodes: N) -> Array:
        matched = np.full(len(nodes), NO_RULE, np.int16)
        pending, rest = np.arange(len(nodes)), nodes
        for number, rule in enumerate(self.rules):
            if not len(pending):
                break
            if rule.habit and not nodes.work.keeps_habits:
                continue
            holds = rule.when(rest)
            if np.count_nonzero(holds):
                matched[pending[holds]] = number
                nodes.work.note(rule, rest, holds)
                pending, rest = pending[~holds], rest[~holds]
        return matched

    def decide(
        self,
        nodes: N,
        others: dict[str, Any] | None = None,
        given: dict[str, Array] | None = None,
        parallel: bool = False,
    ) -> Chosen[N]:
        """`others` and `given` are for a model's features. A node that no rule holds for gets no answer.

        With `parallel`, a conjunct that has the same choice as the first one follows it: "to read and to write".
        """
        matched = self._match(nodes)
        if not self.decision:
            return Chosen(nodes, self.answers, np.append(self._open.argmax(1), NO_RULE)[matched])
        leader = _leaders(nodes, matched) if parallel else np.arange(len(nodes))
        asked = np.flatnonzero(leader == np.arange(len(nodes)))
        question = Question(self.decision, nodes, self._open[matched], others or {}, given or {}, self.rules, matched)
        answers = np.zeros(len(nodes), np.intp)
        answers[asked] = nodes.work.chooser.choose(question.rows(asked)).answers
        return Chosen(nodes, self.answers, answers[leader])


def _leaders(nodes: Nodes, matched: Array) -> Array:
    """For each node, the row of the node whose answer it takes."""
    rows = np.arange(len(nodes))
    later = rows[nodes.is_later_conjunct]
    if len(later):
        row_of = np.full(nodes.forest.size, NO_RULE)
        row_of[nodes.ids] = rows
        conjunct = nodes[later]
        first = conjunct.first_sibling
        row = row_of[first.ids]
        follows = (row >= 0) & (matched[row] == matched[later]) & first.marker.same_as(conjunct.marker)
        follows &= first.op == 1
        rows[later[follows]] = row[follows]
    return rows


class Precedence(Named, Generic[N]):
    """Of two siblings in one slot, a `first` precedes a `second`. Where two disagree, the earlier one wins."""

    def __init__(
        self,
        name: str,
        first: Test[N],
        second: Test[N],
        example: str,
        provided: Callable[[N, N], Mask] | None = None,
        *,
        habit: bool = False,
    ) -> None:
        super().__init__(name, example, *_caller())
        self.first, self.second, self.provided, self.habit = first, second, provided, habit


Habit = TypeVar("Habit", Rule[Any], Precedence[Any])


def habits(*rules: Habit) -> tuple[Habit, ...]:
    for rule in rules:
        rule.habit = True
    return rules


class Step(Named, Generic[N]):
    def __init__(self, action: Callable[[N], None], example: str, tests: Sequence[Test[N]], amends: str) -> None:
        code = action.__code__
        super().__init__(action.__name__.replace("_", " "), example, code.co_filename, code.co_firstlineno)
        self.action, self.tests, self.amends = action, tests, frozenset(amends.split())


class Rules(Generic[N]):
    """The steps of one subject, which run in the order in which they are written."""

    def __init__(self) -> None:
        self.steps: list[Step[Any]] = []

    def rule(self, example: str, *tests: Test[N], amends: str = "") -> Callable[[Callable[[N], None]], Step[N]]:
        """Declare a step, named after its function. That gets the nodes which pass all the tests, if there are any.

        `amends` lists the columns that it changes although they are another stage's.
        """

        def declare(action: Callable[[N], None]) -> Step[N]:
            self.steps.append(step := Step(action, example, tests, amends))
            return step

        return declare

    def include(self, *steps: Step[Any]) -> None:
        """Run shared steps at this point."""
        self.steps += steps


def run(work: "Work", *subjects: Rules[Any]) -> None:
    for rules in subjects:
        for step in rules.steps:
            nodes = work.nodes.where(*step.tests)
            if not len(nodes):
                continue
            if work.tracer:
                work.tracer.follow(step, nodes)
            else:
                step.action(nodes)
