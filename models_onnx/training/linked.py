"""Running the stages over analysed sentences, with models, the oracle, or some of each."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

import pyarrow as pa

from models_onnx.training.oracle import Oracle
from pipeline.engine import Engine, Voice, batches
from pipeline.forest.codes import Array
from pipeline.grammar.choosing import Decider, Question
from pipeline.lang import LANGUAGES
from pipeline.stages.run import Hooks, Watcher

Hearer = Callable[["Part", Question], None]


@dataclass
class Part:
    """One batch of an analysed table."""

    first: int  # its first row
    forms: pa.RecordBatch
    oracle: Oracle


def parts(table: pa.Table, one_step: bool = False) -> Iterator[Part]:
    cut = list(batches(table))
    for first, forms in zip(accumulate(map(len, cut), initial=0), cut):
        yield Part(first, forms, Oracle(table["gold"][first : first + len(forms)], one_step))


@dataclass
class _Mixed:
    models: Decider
    oracle: Oracle
    handed: Collection[str] | None

    def knows(self, decision: str) -> bool:
        return (self.oracle if self.handed is None else self.models).knows(decision)

    def weigh(self, question: Question) -> Array | None:
        knowing = self.handed is None or question.decision.name in self.handed
        return (self.oracle if knowing else self.models).weigh(question)


def run(
    table: pa.Table,
    voice: Voice,
    handed: Collection[str] | None = (),
    hearer: Hearer | None = None,
    watcher: Watcher | None = None,
    one_step: bool = False,
) -> pa.Table:
    """Realize the table. The oracle takes the `handed` decisions; all of them if that is None."""
    return pa.Table.from_batches(run_part(part, voice, handed, hearer, watcher) for part in parts(table, one_step))


def run_part(
    part: Part,
    voice: Voice,
    handed: Collection[str] | None,
    hearer: Hearer | None = None,
    watcher: Watcher | None = None,
) -> pa.RecordBatch:
    speaker = replace(voice, decider=_Mixed(voice.decider, part.oracle, handed))
    listener = (lambda choice: hearer(part, choice.question)) if hearer else None
    return Engine(lambda _: speaker).realize_batch(
        part.forms, Hooks(listener, watcher, keeps_habits=handed is not None)
    )


def decision_names(table: pa.Table) -> list[str]:
    return [decision.name for decision in LANGUAGES[table["lang"][0].as_py()].decisions]
