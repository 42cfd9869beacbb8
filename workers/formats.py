"""The file formats of logical forms. Each can be surveyed once, and then read from a point near any row."""

import io
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from models_onnx.treebank.reading import sized_sentences
from pipeline.errors import AmalgamError
from pipeline.forms.json_lines import parse_json, sized_rows
from pipeline.forms.penman_text import records
from pipeline.forms.rows import Unreadable, infer_schema, to_batch
from pipeline.forms.schema import SCHEMA
from pipeline.forms.values import is_inferred
from workers.storage import Place

JSON_LINES, PENMAN = (".jsonl", ".ndjson", ".json"), (".penman", ".pnm")
CONLLU = (".conllu", ".conll")
TEXT_FORMATS = ("jsonl", "penman", "conllu")
_CHUNK = 2_000  # rows parsed or decoded at a time
_CHUNK_BYTES = 8 << 20  # of text, which takes ten times as much once it is parsed
_MAGIC = {b"ARRO": "ipc", b"PAR1": "parquet", b"\xff\xff\xff\xff": "stream"}


@dataclass
class Survey:
    format: str
    schema: pa.Schema
    rows: int
    # Where reading can start: a row, and its record batch, row group or byte.
    entries: list[tuple[int, int]]


def format_of(file: Place) -> str:
    name = file.path.lower().removesuffix(".gz")
    if name.endswith(CONLLU):
        return "conllu"
    if name.endswith(JSON_LINES + PENMAN):
        return "jsonl" if name.endswith(JSON_LINES) else "penman"
    with file.filesystem.open_input_file(file.path) as source:
        magic = source.read(4)
    if magic and magic not in _MAGIC:
        raise AmalgamError("not Arrow IPC, Feather 2 or Parquet, and not named .jsonl, .penman or .conllu")
    return _MAGIC.get(magic, "jsonl")  # an empty file has no rows


def _compression(file: Place) -> str | None:
    return "gzip" if file.path.lower().endswith(".gz") else None


def survey(file: Place, kind: str) -> Survey:
    if kind == "conllu":
        return _survey_trees(file)
    if kind in ("jsonl", "penman"):
        return _survey_text(file, kind)
    with file.open() as source:
        if kind == "parquet":
            parquet = pq.ParquetFile(source)
            schema = parquet.schema_arrow
            counts = [parquet.metadata.row_group(at).num_rows for at in range(parquet.num_row_groups)]
        elif kind == "ipc":
            schema = pa.ipc.open_file(source).schema
            # One narrow column gives the length of each batch.
            narrow = pa.ipc.IpcReadOptions(included_fields=[max(schema.get_field_index("root"), 0)])
            reader = pa.ipc.open_file(source, options=narrow)
            counts = [len(reader.get_batch(at)) for at in range(reader.num_record_batches)]
        else:
            reader = pa.ipc.open_stream(source)
            schema, counts = reader.schema, [sum(map(len, reader))]
            # Cut between two batches, a stream would look like a shorter one.
            if source.read_at(8, source.size() - 8) != b"\xff\xff\xff\xff\0\0\0\0":
                raise AmalgamError("the stream has no end marker, so it is truncated or still being written")
    return Survey(kind, schema, sum(counts), list(zip(accumulate(counts, initial=0), range(len(counts)))))


def is_outdated(kind: str, schema: pa.Schema) -> bool:
    """Whether a stored survey is the first release's of a text file, whose types may not hold all of its values."""
    return kind in ("jsonl", "penman") and not any(map(is_inferred, schema))


def read(file: Place, kind: str, schema: pa.Schema, entry: int) -> Iterator[pa.RecordBatch]:
    """The batches from an entry point on."""
    if kind in ("jsonl", "penman"):
        for _, rows in _chunks(_text_rows(file, kind, entry, parse_json)):
            yield to_batch(rows, schema)
    elif kind == "conllu":
        from models_onnx.treebank.rows import tree_batch  # other jobs need no analyser

        yield from (tree_batch(rows) for _, rows in _chunks(_text_rows(file, kind, entry, str)))
    elif kind == "parquet":
        with file.filesystem.open_input_file(file.path) as source:
            parquet = pq.ParquetFile(source, buffer_size=1 << 20, pre_buffer=False)
            for group in range(entry, parquet.num_row_groups):
                yield from parquet.iter_batches(_CHUNK, [group], use_threads=False)
    else:
        with file.open() as source:
            if kind == "stream":
                yield from pa.ipc.open_stream(source)
            else:
                reader = pa.ipc.open_file(source)
                yield from map(reader.get_batch, range(entry, reader.num_record_batches))


def _survey_text(file: Place, kind: str) -> Survey:
    schema, total, entries = infer_schema([]), 0, []
    present: set[str] = set()
    faults: list[str] = []
    # Keys with two values are looked for when the rows are read; the plain parser is faster.
    for offset, rows in _chunks(_text_rows(file, kind, 0, json.loads)):
        entries.append((total, offset))
        schema, total = infer_schema(rows, schema), total + len(rows)
        present.update(name for row in rows if isinstance(row, dict) for name in row)
        faults = faults or [row.reason for row in rows if isinstance(row, Unreadable)]
    if total and kind == "jsonl":
        if not present:
            raise AmalgamError(f"not JSON Lines, which is one object on each line, in UTF-8 ({''.join(faults[:1])})")
        schema = pa.schema([field for field in schema if field.name in present or field.name not in SCHEMA.names])
    can_seek = kind == "jsonl" and not _compression(file)
    return Survey(kind, schema, total, entries if can_seek else [(0, 0)])


def _survey_trees(file: Place) -> Survey:
    total, entries = 0, []
    for offset, rows in _chunks(_text_rows(file, "conllu", 0, str)):
        entries.append((total, offset))
        total += len(rows)
    return Survey("conllu", SCHEMA, total, [(0, 0)] if _compression(file) else entries)


def _chunks(rows: Iterator[tuple[Any, int]]) -> Iterator[tuple[int, list[Any]]]:
    """Rows, a chunk at a time. In JSON Lines and CoNLL-U, the number is the byte at which the chunk starts."""
    offset, chunk, size = 0, [], 0
    for row, row_size in rows:
        chunk.append(row)
        size += row_size
        if len(chunk) == _CHUNK or size >= _CHUNK_BYTES:
            yield offset, chunk
            offset, chunk, size = offset + size, [], 0
    if chunk:
        yield offset, chunk


def _text_rows(file: Place, kind: str, offset: int, parse: Callable[[str], Any]) -> Iterator[tuple[Any, int]]:
    if offset:
        source = file.filesystem.open_input_file(file.path)
    else:
        source = file.filesystem.open_input_stream(file.path, _compression(file))
    with io.BufferedReader(source, 1 << 20) as stream:
        if kind == "penman":
            from pipeline.forms.notation import from_penman  # the penman library is slow to import

            lines = io.TextIOWrapper(stream, encoding="utf-8", errors="surrogateescape")
            yield from ((from_penman(record), len(record)) for record in records(lines))
        else:
            if offset:
                stream.seek(offset)
            yield from sized_sentences(stream) if kind == "conllu" else sized_rows(stream, parse)
