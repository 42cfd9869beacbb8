"""Tables of logical forms in, tables of sentences out."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.errors import AmalgamError, Problem
from pipeline.forest.codes import Array, Mask
from pipeline.forms import schema
from pipeline.forms.graphs import Graphs, read_graphs
from pipeline.forms.terminology import Terminology, with_preferred_terms
from pipeline.grammar.choosing import Decider
from pipeline.grammar.language import Morphology
from pipeline.lang import LANGUAGES
from pipeline.stages.run import NO_HOOKS, Hooks, run_stages
from pipeline.text import faithfulness, notes
from pipeline.text.conventions import Locale
from pipeline.text.style import Tables, by_region, locale_of
from pipeline.text.writer import write

BATCH_NODES = 100_000  # more would hide Python's share better, but a worker takes 8 MB for each 10,000
BATCH_BYTES = 16 << 20  # only very long lemmas come near it

RESULT = pa.schema(
    [
        ("sentence", pa.string()),
        ("error", pa.string()),
        ("error_code", pa.string()),
        ("confidence", pa.float32()),
        ("warnings", pa.list_(pa.string())),
    ]
)
SPANS = pa.field("spans", pa.list_(notes.SPAN))


@dataclass
class Voice:
    """What it takes to speak one language."""

    morphology: Morphology
    decider: Decider
    confidence: Callable[[Array], Array]  # from notes.evidence
    style: Tables = field(default_factory=dict)
    terminology: Terminology = field(default_factory=Terminology)
    regional: Mapping[str, Morphology] = field(default_factory=dict)  # for the regions that have terms of their own

    def morphology_in(self, region: str) -> Morphology:
        return self.regional.get(region, self.morphology) if region else self.morphology


def graphs_of(batch: pa.RecordBatch) -> Graphs:
    return read_graphs(batch, LANGUAGES, lambda code: LANGUAGES[code].marks_comp)


def result_schema(spans: bool) -> pa.Schema:
    return RESULT.append(SPANS) if spans else RESULT


def form_columns(table: pa.Table) -> pa.Table:
    """The columns that the realizer reads."""
    return table.select([name for name in (*schema.SCHEMA.names[1:], schema.UNREADABLE) if name in table.schema.names])


def batches(table: pa.Table) -> Iterator[pa.RecordBatch]:
    """The input columns in even slices of up to about `BATCH_NODES` nodes, however the table is chunked."""
    table = form_columns(table)
    nodes = np.maximum(schema.lengths(table["nodes"]), schema.lengths(table["edges"])) + 1  # each edge becomes a node
    total = int(nodes.sum())
    slices = total // BATCH_NODES + 1
    slice_of_row = np.cumsum(nodes, dtype=np.int64) * slices // (total + 1)
    bounds = [0, *(np.flatnonzero(np.diff(slice_of_row)) + 1).tolist(), len(table)]
    for begin, end in pairwise(bounds):
        yield from _within_bytes(table[begin:end])


def _within_bytes(table: pa.Table) -> Iterator[pa.RecordBatch]:
    if len(table) > 1 and table.nbytes > BATCH_BYTES:
        yield from _within_bytes(table[: len(table) // 2])
        yield from _within_bytes(table[len(table) // 2 :])
    else:
        yield from table.combine_chunks().to_batches()


def checked(table: pa.Table, check: Callable[[Graphs], list[Problem]]) -> Iterator[Problem]:
    """What `check` finds in each batch, with the rows counted through the table."""
    first = 0
    for batch in batches(table):
        yield from (problem._replace(row=first + problem.row) for problem in check(graphs_of(batch)))
        first += len(batch)


def problems_of(table: pa.Table) -> Iterator[Problem]:
    return checked(table, lambda graphs: graphs.problems)


class Engine:
    """Realizes any mix of languages. `voices` gives a language's models when its first row comes."""

    def __init__(self, voices: Callable[[str], Voice], spans: bool = False) -> None:
        self._voices, self._spans = voices, spans
        self.schema = result_schema(spans)

    def realize(self, table: pa.Table) -> pa.Table:
        """The columns of `self.schema`, one row for each row of the table."""
        parts = [part for batch in batches(table) for part in self._isolating_crashes(batch)]
        return pa.Table.from_batches(parts, self.schema)

    def _isolating_crashes(self, batch: pa.RecordBatch) -> Iterator[pa.RecordBatch]:
        """A row that crashes a stage is found by halving the batch, and costs only itself."""
        try:
            yield self.realize_batch(batch)
        except (AmalgamError, MemoryError):
            raise
        except Exception as crash:
            if len(batch) == 1:
                yield self._result(1, [], [Problem(0, "internal_error", f"{type(crash).__name__}: {crash}")])
            else:
                yield from self._isolating_crashes(batch[: len(batch) // 2])
                yield from self._isolating_crashes(batch[len(batch) // 2 :])

    def realize_batch(self, batch: pa.RecordBatch, hooks: Hooks = NO_HOOKS) -> pa.RecordBatch:
        graphs = graphs_of(batch)
        problems, parts = list(graphs.problems), []
        for rows, locale, voice in self._by_locale(graphs):
            forms, replaced = with_preferred_terms(graphs, rows, voice.terminology.preferred_in(locale.region))
            morphology = voice.morphology_in(locale.region)
            work = run_stages(forms, rows, LANGUAGES[locale.lang], locale, morphology, voice.decider, hooks)
            written = write(work.nodes, locale.spelling)
            problems += faithfulness.check(work.nodes, forms, rows, written)
            columns = {
                "sentence": written.sentences,
                "confidence": pa.array(voice.confidence(notes.evidence(work)), pa.float32()),
                "warnings": notes.warnings(work, notes.of_forms(graphs, forms, replaced)),
            }
            if self._spans:
                columns["spans"] = notes.spans(work.forest, graphs, written)
            parts.append((rows, columns))
        return self._result(len(batch), parts, problems)

    def _by_locale(self, graphs: Graphs) -> Iterator[tuple[Mask, Locale, Voice]]:
        for code in sorted(set(graphs.lang) - {""}):
            language, voice = LANGUAGES[code], self._voices(code)
            named = {*language.conventions.regions, *voice.style, *voice.terminology.regions}
            for region, rows in by_region(graphs, code, named):
                yield rows, locale_of(language, region, voice.style), voice

    def _result(self, size: int, parts: list[tuple[Array, dict]], problems: list[Problem]) -> pa.RecordBatch:
        first = {problem.row: problem for problem in reversed(problems)}
        which = np.full(size, -1)
        which[list(first)] = np.arange(len(first))
        failed = which >= 0
        blank = {"confidence": 0.0, "warnings": []}
        columns = {one.name: pa.repeat(pa.scalar(blank.get(one.name), one.type), size) for one in self.schema}
        for rows, found in parts:
            done = rows & ~failed
            for name, values in found.items():
                columns[name] = values if done.all() else pc.if_else(done, values, columns[name])
        index = pa.array(which, mask=~failed)
        columns["error"] = pa.array([problem.message for problem in first.values()], pa.string()).take(index)
        columns["error_code"] = pa.array([problem.code for problem in first.values()], pa.string()).take(index)
        return pa.RecordBatch.from_pydict(columns, self.schema)
