"""Other sentences for the same form: what the models say when no habit binds them, and then reruns of that, each
row with one close choice forced the other way."""

from collections.abc import Iterator
from itertools import chain, pairwise

import numpy as np
import pyarrow as pa

from pipeline.engine import BATCH_NODES, Engine
from pipeline.errors import AmalgamError
from pipeline.forest.codes import Index
from pipeline.forest.runs import place_in_run
from pipeline.forms import schema
from pipeline.forms.casting import cast
from pipeline.grammar.choosing import Choice, Forced
from pipeline.review.rivals import rivals_of
from pipeline.stages.run import Hooks

ALTERNATIVES = pa.field("alternatives", pa.list_(pa.string()))
MAX_ALTERNATIVES = 20
SPARE_TRIES = 4  # for a row, since some forced answers change nothing or give a sentence twice


def with_alternatives(engine: Engine, batch: pa.RecordBatch, wanted: int) -> Iterator[pa.RecordBatch]:
    """The engine's columns, and up to so many other sentences for each row."""
    heard = [(np.zeros(0, np.intp), np.zeros(0, np.uint64), np.zeros(0, np.intp), np.zeros(0))]

    def listen(choice: Choice) -> None:
        at, answers, odds = rivals_of(choice)
        if len(at):
            heard.append((choice.question.nodes.sentence[at], choice.question.rows(at).keys, answers, odds))

    try:
        result = engine.realize_batch(batch)
        unbound = engine.realize_batch(batch, Hooks(listen, keeps_habits=False))
    except (AmalgamError, MemoryError):
        raise
    except Exception:  # a row that crashes a stage costs only itself
        if len(batch) == 1:
            yield engine.realize(pa.table(batch)).to_batches()[0].append_column(ALTERNATIVES, _column([[]]))
        else:
            yield from with_alternatives(engine, batch[: len(batch) // 2], wanted)
            yield from with_alternatives(engine, batch[len(batch) // 2 :], wanted)
        return
    rows, keys, answers, odds = map(np.concatenate, zip(*heard))
    order = np.lexsort((-odds, rows))
    order = order[place_in_run(rows[order]) < wanted + SPARE_TRIES]
    tries = Forced(rows[order], keys[order], answers[order])
    found = list(map(_distinct, result["sentence"].to_pylist(), unbound["sentence"].to_pylist()))
    _add_tries(engine, batch, found, tries, wanted)
    yield result.append_column(ALTERNATIVES, _column([sentences[1:] for sentences in found]))


def _distinct(first: str | None, other: str | None) -> list[str]:
    """A row that failed has no sentence at all."""
    return [one for one in dict.fromkeys((first, other)) if one] if first else []


def _column(sentences: list[list[str]]) -> pa.Array:
    return pa.array(sentences, ALTERNATIVES.type)


def _add_tries(engine: Engine, batch: pa.RecordBatch, found: list[list[str]], tries: Forced, wanted: int) -> None:
    """In each round, a row takes as many of its next tries as it still lacks sentences."""
    lacking = np.array([1 + wanted - len(sentences) if sentences else 0 for sentences in found], np.intp)
    left = np.flatnonzero(lacking[tries.rows])
    while len(left):
        is_due = place_in_run(tries.rows[left]) < lacking[tries.rows[left]]
        due = _some(tries, left[is_due])
        for row, sentence in zip(due.rows.tolist(), rerun(engine, batch, due, keeps_habits=False)):
            if sentence and sentence not in found[row]:
                found[row].append(sentence)
                lacking[row] -= 1
        left = left[~is_due & (lacking[tries.rows[left]] > 0)]


def _some(forced: Forced, which: Index | slice) -> Forced:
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
