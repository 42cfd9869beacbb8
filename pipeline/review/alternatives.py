"""Other sentences for the same form: reruns of the batch, each row with one close choice forced the other way, or
with the grammar's habits set aside, or both."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.engine import BATCH_NODES, Engine
from pipeline.errors import AmalgamError
from pipeline.forest.codes import Array, Index, Mask
from pipeline.forest.runs import place_in_run
from pipeline.forest.strings import mix
from pipeline.forms import schema
from pipeline.forms.casting import cast
from pipeline.grammar.choosing import Choice, Forced
from pipeline.review.rivals import rivals_of
from pipeline.stages.run import Hooks

ALTERNATIVES = pa.field("alternatives", pa.list_(pa.string()))
MAX_ALTERNATIVES = 20
SPARE_TRIES = 4  # for a row, since some forced answers change nothing or give a sentence twice
ODDS_AGAINST_HABIT = 0.5  # of a sentence that may break a habit, beside an equally close one that keeps to them


class Tries(NamedTuple):
    """One item for each rerun of a row. The first three are as in `Forced`."""

    rows: Index
    keys: Array
    answers: Array
    odds: Array
    keeps_habits: Mask

    def some(self, which: Array) -> "Tries":
        return Tries._make(column[which] for column in self)


def with_alternatives(engine: Engine, batch: pa.RecordBatch, wanted: int) -> Iterator[pa.RecordBatch]:
    """The engine's columns, and up to so many other sentences for each row."""
    try:
        result, plain = _realized_with_rivals(engine, batch, keeps_habits=True)
        unbound, marked = _realized_with_rivals(engine, batch, keeps_habits=False)
    except (AmalgamError, MemoryError):
        raise
    except Exception:  # a row that crashes a stage costs only itself
        if len(batch) == 1:
            yield engine.realize(pa.table(batch)).to_batches()[0].append_column(ALTERNATIVES, _column([[]]))
        else:
            yield from with_alternatives(engine, batch[: len(batch) // 2], wanted)
            yield from with_alternatives(engine, batch[len(batch) // 2 :], wanted)
        return
    differs = np.asarray(pc.not_equal(result["sentence"], unbound["sentence"]).fill_null(False))
    is_new = differs[marked.rows] | ~np.isin(_names(marked), _names(plain))
    tries = Tries(*map(np.concatenate, zip(plain, _with_nothing_forced(np.flatnonzero(differs)), marked.some(is_new))))
    order = np.lexsort((-tries.odds * np.where(tries.keeps_habits, 1, ODDS_AGAINST_HABIT), tries.rows))
    tries = tries.some(order[place_in_run(tries.rows[order]) < wanted + SPARE_TRIES])
    yield result.append_column(ALTERNATIVES, _column(_tried(engine, batch, result["sentence"], tries, wanted)))


def _realized_with_rivals(engine: Engine, batch: pa.RecordBatch, keeps_habits: bool) -> tuple[pa.RecordBatch, Tries]:
    heard = [_with_nothing_forced(np.zeros(0, np.intp))]

    def listen(choice: Choice) -> None:
        at, answers, odds = rivals_of(choice)
        if len(at):
            asked = choice.question.rows(at)
            heard.append(Tries(asked.nodes.sentence, asked.keys, answers, odds, np.full(len(at), keeps_habits)))

    result = engine.realize_batch(batch, Hooks(listen, keeps_habits=keeps_habits))
    return result, Tries(*map(np.concatenate, zip(*heard)))


def _with_nothing_forced(rows: Index) -> Tries:
    """What the models say when no habit binds them. No choice has the key 0."""
    size = len(rows)
    return Tries(rows, np.zeros(size, np.uint64), np.zeros(size, np.intp), np.ones(size), np.zeros(size, bool))


def _names(tries: Tries) -> Array:
    return mix(mix(tries.keys, tries.rows), tries.answers)


def _column(sentences: list[list[str]]) -> pa.Array:
    return pa.array(sentences, ALTERNATIVES.type)


def _tried(engine: Engine, batch: pa.RecordBatch, first: pa.Array, tries: Tries, wanted: int) -> list[list[str]]:
    """In each round, a row takes as many of its next tries as it still lacks sentences."""
    found = [[sentence] for sentence in first.to_pylist()]
    lacking = np.where(first.is_valid(), wanted, 0)
    left = np.flatnonzero(lacking[tries.rows])
    while len(left):
        is_due = place_in_run(tries.rows[left]) < lacking[tries.rows[left]]
        due = tries.some(left[is_due])
        for row, sentence in zip(due.rows.tolist(), _said(engine, batch, due)):
            if sentence and sentence not in found[row]:
                found[row].append(sentence)
                lacking[row] -= 1
        left = left[~is_due & (lacking[tries.rows[left]] > 0)]
    return [sentences[1:] for sentences in found]


def _said(engine: Engine, batch: pa.RecordBatch, tries: Tries) -> Array:
    said = np.full(len(tries.rows), None, object)
    for keeps_habits in (True, False):
        some = tries.some(alike := tries.keeps_habits == keeps_habits)
        said[alike] = list(rerun(engine, batch, Forced(some.rows, some.keys, some.answers), keeps_habits))
    return said


def _some(forced: Forced, which: slice) -> Forced:
    return Forced(forced.rows[which], forced.keys[which], forced.answers[which])


def rerun(engine: Engine, batch: pa.RecordBatch, forced: Forced, keeps_habits: bool = True) -> Iterator[str | None]:
    """For each forced answer, what its row then says; None if that is unfaithful or against the grammar."""
    # Arrow cannot take rows from every type that input may have, such as views.
    columns = {name: cast(batch[name], schema.plain_type(batch[name].type)) for name in batch.schema.names}
    batch = pa.record_batch(columns, metadata=batch.schema.metadata)
    size = np.maximum(schema.lengths(batch["nodes"]), schema.lengths(batch["edges"])) + 1
    bounds = np.flatnonzero(np.diff(np.cumsum(size[forced.rows]) // BATCH_NODES)) + 1
    for begin, end in pairwise([0, *bounds.tolist(), len(forced.rows)]):
        if end > begin:
            yield from _rerun_at_once(engine, batch, _some(forced, slice(begin, end)), keeps_habits)


def _rerun_at_once(engine: Engine, batch: pa.RecordBatch, forced: Forced, keeps_habits: bool) -> list[str | None]:
    size = len(forced.rows)
    is_barred = np.zeros(size, bool)

    def listen(choice: Choice) -> None:
        """A forced order can contradict the pairs that grammar has fixed, and then one of them gives way."""
        was_open = choice.question.applicable[np.arange(len(choice.answers)), choice.answers]
        is_barred[choice.question.nodes.sentence[~was_open]] = True

    copies = batch.take(forced.rows)
    hooks = Hooks(listen, forced=forced._replace(rows=np.arange(size)), keeps_habits=keeps_habits)
    try:
        result = engine.realize_batch(copies, hooks)
    except (AmalgamError, MemoryError):
        raise
    except Exception:  # an answer that crashes a stage is no alternative
        halves = (slice(size // 2), slice(size // 2, None)) if size > 1 else ()
        said = (_rerun_at_once(engine, batch, _some(forced, half), keeps_habits) for half in halves)
        return list(chain.from_iterable(said)) or [None]
    return [None if barred else sentence for barred, sentence in zip(is_barred, result["sentence"].to_pylist())]
