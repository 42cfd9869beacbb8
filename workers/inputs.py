"""Finding input files, and reading ranges of their rows."""

import math
from base64 import b64decode, b64encode
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import pyarrow as pa
from pyarrow import fs

from pipeline.errors import AmalgamError
from pipeline.output import carried
from workers import formats
from workers.storage import STORAGE_ERRORS, Place, cause

READ_ERRORS = (*STORAGE_ERRORS, ValueError)


@dataclass
class Source:
    """One input file. All but `place` is stored in the manifest, so that an unchanged file is surveyed once."""

    place: Place
    size: int = 0
    modified: int = 0
    format: str = ""
    rows: int = 0
    schema: str = ""  # serialized
    entries: list[tuple[int, int]] = field(default_factory=list)
    error: str = ""

    @property
    def name(self) -> str:
        return str(self.place).encode(errors="replace").decode()

    def is_unchanged(self) -> bool:
        info = self.place.info()
        return (info.size, info.mtime_ns or 0) == (self.size, self.modified)


@lru_cache(256)
def schema_of(serialized: str) -> pa.Schema:
    return pa.ipc.read_schema(pa.py_buffer(b64decode(serialized)))


def find_sources(locations: Sequence[str], excluding: Place | None = None) -> list[Source]:
    """Each file once. In folders, what is hidden or starts with "_" is passed over, and so is the output."""
    found: dict[str, Source] = {}
    for place in map(Place.of, locations):
        try:
            info = place.info()
            if info.type == fs.FileType.NotFound:
                raise FileNotFoundError("no such file or folder")
            for file in _walk(place, str(excluding)) if info.type == fs.FileType.Directory else [info]:
                source = Source(place.at(file.path), file.size or 0, file.mtime_ns or 0)
                source.error = "" if file.is_file else "not a regular file"
                found[source.name] = source
        except READ_ERRORS as error:
            found[str(place)] = Source(place, error=cause(error))
    return sorted(found.values(), key=lambda source: source.name.split("/"))


def _walk(folder: Place, excluding: str) -> Iterator[fs.FileInfo]:
    for info in folder.listing():
        if info.base_name.startswith((".", "_")) or str(folder.at(info.path)) == excluding:
            continue
        yield from _walk(folder.at(info.path), excluding) if info.type == fs.FileType.Directory else [info]


def surveyed(source: Source, scan: bool = True) -> Source:
    """With format, schema and rows, or with an error. Without `scan`, a file that has no index is left for later."""
    try:
        source.format = formats.format_of(source.place)
        if scan or source.format in ("ipc", "parquet"):
            found = formats.survey(source.place, source.format)
            carried(found.schema)
            source.rows, source.entries = found.rows, found.entries
            source.schema = b64encode(found.schema.remove_metadata().serialize()).decode()
    except READ_ERRORS as error:
        is_binary = source.format in ("ipc", "parquet", "stream") and not isinstance(
            error, AmalgamError | PermissionError
        )
        source.error = "truncated or damaged: " * is_binary + cause(error)
    return source


class Reader:
    """Keeps its place in the last file, so that a worker decodes a huge batch or row group once, not once a shard."""

    def __init__(self) -> None:
        self._file: tuple[str, int, int] | None = None
        self._batches: Iterator[pa.RecordBatch] = iter(())
        self._batch: pa.RecordBatch | None = None
        self._row = 0  # of the file, at the start of `_batch`

    def rows(self, source: Source, first: int, count: int) -> pa.Table:
        file, self._file = self._file, None  # after an error, start afresh
        entry_row, entry = source.entries[bisect_right(source.entries, first, key=lambda one: one[0]) - 1]
        # A mapped file is opened again each time: pages read earlier would count as this process's memory.
        is_mapped = (
            source.place.is_local and source.format in ("ipc", "stream") and pa.total_allocated_bytes() < 64 << 20
        )
        if file != (source.name, source.size, source.modified) or not entry_row <= self._row <= first or is_mapped:
            self._batches = formats.read(source.place, source.format, schema_of(source.schema), entry)
            self._batch, self._row = None, entry_row
        parts, end = [], first + count
        while first < end:
            while self._batch is None or self._row + len(self._batch) <= first:
                self._row += len(self._batch or ())
                self._batch = next(self._batches, None)
                if self._batch is None:
                    raise AmalgamError(f"ends at row {self._row}, before the {source.rows} rows that it announced")
            parts.append(self._batch[first - self._row : end - self._row])
            first += len(parts[-1])
        # Checking a slice would check its whole batch, so the rows are copied first.
        table = pa.Table.from_batches([pa.concat_batches([part]) for part in parts])
        table.validate(full=True)
        self._file = (source.name, source.size, source.modified)
        return table


def tables(source: Source, size: int = 20_000) -> Iterator[tuple[int, pa.Table]]:
    """A surveyed file in pieces, each with its first row."""
    reader = Reader()
    try:
        for first in range(0, source.rows, size):
            yield first, reader.rows(source, first, min(size, source.rows - first))
    except READ_ERRORS as error:
        raise AmalgamError(f"{source.name}: {cause(error)}") from None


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
    schema, size = max(sources, key=lambda source: source.rows).schema, 2_000
    pieces = [(one, first) for one in sources if one.schema == schema for first in range(0, one.rows, size)]
    if not pieces:
        raise AmalgamError("the input has no rows")
    step, reader = math.ceil(sum(min(size, one.rows - first) for one, first in pieces) / rows), Reader()
    return pa.concat_tables(reader.rows(one, first, min(size, one.rows - first)) for one, first in pieces[::step])
