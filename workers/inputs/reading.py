"""Reading ranges of an input's rows."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence

import pyarrow as pa

from pipeline.engine import Voice
from pipeline.errors import AmalgamError
from workers import formats
from workers.inputs import partitions
from workers.inputs.finding import find_sources
from workers.inputs.source import READ_ERRORS, Source, schema_of, surveyed
from workers.inputs.trees import as_forms
from workers.storage import cause

PIECE_BYTES = 48 << 20  # more than a shard of ordinary rows has


class Reader:
    """Keeps its place in the last file, so that a worker decodes a huge batch or row group once, not once a shard."""

    def __init__(self) -> None:
        self._file: tuple[str, int, int] | None = None
        self._batches: Iterator[pa.RecordBatch] = iter(())
        self._batch: pa.RecordBatch | None = None
        self._row = 0  # of the file, at the start of `_batch`

    def rows(self, source: Source, first: int, count: int) -> pa.Table:
        return pa.concat_tables(table for _, table in self.pieces(source, first, count))

    def pieces(self, source: Source, first: int, count: int) -> Iterator[tuple[int, pa.Table]]:
        """The rows in as few tables as `PIECE_BYTES` allows, each with its first row."""
        file, self._file = self._file, None  # after an error, start afresh
        entry_row, entry = source.entries[bisect_right(source.entries, first, key=lambda one: one[0]) - 1]
        # A mapped file is opened again each time: pages read earlier would count as this process's memory.
        is_mapped = (
            source.place.is_local and source.format in ("ipc", "stream") and pa.total_allocated_bytes() < 64 << 20
        )
        if file != (source.name, source.size, source.modified) or not entry_row <= self._row <= first or is_mapped:
            schema = partitions.in_file(schema_of(source.schema))
            self._batches = formats.read(source.place, source.format, schema, entry)
            self._batch, self._row = None, entry_row
        parts: list[pa.RecordBatch] = []
        end, size = first + count, 0
        while first < end:
            while self._batch is None or self._row + len(self._batch) <= first:
                self._row += len(self._batch or ())
                self._batch = next(self._batches, None)
                if self._batch is None:
                    raise AmalgamError(f"ends at row {self._row}, before the {source.rows} rows that it announced")
            # Checking a slice would check its whole batch, so the rows are copied first.
            parts.append(pa.concat_batches([_head(self._batch[first - self._row : end - self._row])]))
            first, size = first + len(parts[-1]), size + parts[-1].nbytes
            if first == end or size > PIECE_BYTES:
                table, parts, size = pa.Table.from_batches(parts), [], 0
                table.validate(full=True)
                self._file = (source.name, source.size, source.modified) if first == end else None
                yield first - len(table), partitions.filled(table, source.partition)


def _head(batch: pa.RecordBatch) -> pa.RecordBatch:
    """Rows from its start that fit a piece. Halving that saves nothing, as with a huge dictionary, is not done."""
    while len(batch) > 1 and batch.nbytes > PIECE_BYTES:
        half, rest = batch[: len(batch) // 2], batch[len(batch) // 2 :]
        if min(half.nbytes, rest.nbytes) > 0.9 * batch.nbytes:
            break
        batch = half
    return batch


def tables(source: Source, size: int = 20_000) -> Iterator[tuple[int, pa.Table]]:
    """A surveyed file in pieces, each with its first row."""
    reader = Reader()
    try:
        for first in range(0, source.rows, size):
            yield first, reader.rows(source, first, min(size, source.rows - first))
    except READ_ERRORS as error:
        raise AmalgamError(f"{source.name}: {cause(error)}") from None


def forms(source: Source, voices: Callable[[str], Voice], lang: str | None) -> Iterator[tuple[int, pa.Table]]:
    """The same, with trees analysed."""
    for first, table in tables(source):
        yield first, as_forms(table, source, first, voices, lang)


def readable_sources(locations: Sequence[str]) -> list[Source]:
    """For commands that need all of their input."""
    sources = [source if source.error else surveyed(source) for source in find_sources(locations)]
    if faults := [f"{source.name}: {source.error}" for source in sources if source.error]:
        raise AmalgamError("\n".join(faults))
    if not sources:
        raise AmalgamError("no input files")
    return sources


def sample(sources: list[Source], rows: int) -> pa.Table:
    """Up to so many forms, from evenly spaced pieces of the files that share the largest file's schema."""
    if trees := [source.name for source in sources if source.format == "conllu"]:
        raise AmalgamError(f"{trees[0]} holds trees; make logical forms of them with `amalgam convert` first")
    schema, size = max(sources, key=lambda source: source.rows).schema, 2_000
    pieces = [(one, first) for one in sources if one.schema == schema for first in range(0, one.rows, size)]
    if not pieces:
        raise AmalgamError("the input has no rows")
    step, reader = math.ceil(sum(min(size, one.rows - first) for one, first in pieces) / rows), Reader()
    return pa.concat_tables(reader.rows(one, first, min(size, one.rows - first)) for one, first in pieces[::step])
