"""The choices that show in a sentence's words, such as a marker or a case: each other answer is tried in turn.

This needs to know nothing of a language. The answer that brings the sentence closest to its reference is the right one.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from models_onnx.alignment.reference import Reference
from models_onnx.training.oracle import POSITIONAL, noted_on
from pipeline.engine import Engine
from pipeline.grammar.choosing import Choice, Forced
from pipeline.stages.run import Hooks

MAX_TRIALS = 40  # for one sentence
_ROWS_AT_ONCE = 4_000


class Answer(NamedTuple):
    row: int
    key: int
    source: int  # of the node on which the oracle looks for it
    decision: str
    name: str
    number: int


def as_forced(answers: Sequence[Answer], rows: Sequence[int]) -> Forced:
    keys, numbers = [one.key for one in answers], [one.number for one in answers]
    return Forced(np.array(rows, np.intp), np.array(keys, np.uint64), np.array(numbers, np.intp))


def _open_answers(choice: Choice) -> list[tuple[Answer, list[Answer]]]:
    """For each node that had a choice: what it got, and what it could have had."""
    question, names = choice.question, choice.question.decision.answers
    if question.decision.name in POSITIONAL:
        return []
    rows, keys, owners = question.nodes.sentence, question.keys, noted_on(question).source
    found = []
    for at in question.unforced[owners[question.unforced] > 0].tolist():
        answers = {
            number: Answer(int(rows[at]), int(keys[at]), int(owners[at]), question.decision.name, names[number], number)
            for number in np.flatnonzero(question.applicable[at]).tolist()
        }
        found.append((answers.pop(int(choice.answers[at])), list(answers.values())))
    return found


def shown_answers(engine: Engine, forms: pa.RecordBatch, references: Sequence[Reference]) -> list[Answer]:
    """Where two answers come equally close, the reference does not show which was meant."""
    heard: list[tuple[Answer, list[Answer]]] = []
    usual = engine.realize_batch(forms, Hooks(lambda choice: heard.extend(_open_answers(choice))))["sentence"]
    spent, choices = np.zeros(len(forms), int), []
    for given, others in heard:
        spent[given.row] += len(others)
        if spent[given.row] <= MAX_TRIALS:
            choices.append((given, others))

    trials = [answer for _, others in choices for answer in others]
    likeness: dict[Answer, tuple[int, int]] = {}
    for first in range(0, len(trials), _ROWS_AT_ONCE):
        some = trials[first : first + _ROWS_AT_ONCE]
        copies = forms.take([answer.row for answer in some])
        said = engine.realize_batch(copies, Hooks(forced=as_forced(some, range(len(some)))))["sentence"].to_pylist()
        likeness |= {answer: references[answer.row].likeness(sentence) for answer, sentence in zip(some, said)}

    usual_likeness = [reference.likeness(sentence) for reference, sentence in zip(references, usual.to_pylist())]
    shown = []
    for given, others in choices:
        likeness[given] = usual_likeness[given.row]
        best, second, *_ = sorted((given, *others), key=likeness.__getitem__, reverse=True)
        if likeness[best] > likeness[second]:
            shown.append(best)
    return shown
