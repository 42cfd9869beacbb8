"""Writing logical forms in another format."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.engine import RESULT, problems_of
from pipeline.errors import AmalgamError
from pipeline.forms import notation
from pipeline.forms.rows import to_batch
from pipeline.forms.schema import SCHEMA, UNREADABLE
from pipeline.output import carried, output_schema
from workers.formats import JSON_LINES, PENMAN
from workers.inputs import Source, schema_of, tables

ARROW = (".arrow", ".feather", ".ipc")
# A tree cannot be drawn of these rows.
_SHAPELESS = ("no_nodes", "bad_root", "bad_edge", "unreachable_node", "too_large")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that becomes `path` only if all goes well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.tmp")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_tables(path: Path, schema: pa.Schema, parts: Iterable[pa.Table | pa.RecordBatch]) -> None:
    with (
        replacing(path) as draft,
        (pq.ParquetWriter if path.suffix == ".parquet" else pa.ipc.new_file)(draft, schema) as writer,
    ):
        for part in parts:
            writer.write(part)


def _pieces(sources: list[Source], refused: tuple[str, ...]) -> Iterator[list[dict[str, Any]]]:
    for source in sources:
        for first, table in tables(source):
            for problem in problems_of(table):
                if problem.code in ("malformed_row", *refused):
                    raise AmalgamError(
                        f"{source.name}, row {first + problem.row} cannot be converted: {problem.message}"
                    )
            yield table.drop_columns([UNREADABLE] * (UNREADABLE in table.schema.names)).to_pylist()


def convert(sources: list[Source], path: Path) -> int:
    """Returns the number of rows. What the target cannot hold is refused, never dropped."""
    if path.suffix in (*ARROW, ".parquet"):
        common = output_schema({source.name: carried(schema_of(source.schema)) for source in sources}, RESULT)
        passed = list(common)[common.get_field_index(RESULT.names[-1]) + 1 :]
        schema = pa.schema([common.field("id"), *list(SCHEMA)[1:], *passed], SCHEMA.metadata)
        write_tables(path, schema, (_whole(to_batch(rows, schema), schema) for rows in _pieces(sources, ())))
    elif path.suffix in JSON_LINES + PENMAN:
        is_penman = path.suffix in PENMAN
        with replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
            for rows in _pieces(sources, _SHAPELESS if is_penman else ()):
                file.writelines(_text(row, is_penman) for row in rows)
    else:
        raise AmalgamError(f"{path}: the name must end in .arrow, .parquet, .jsonl or .penman")
    return sum(source.rows for source in sources)


def _whole(batch: pa.RecordBatch, schema: pa.Schema) -> pa.RecordBatch:
    if reasons := batch[UNREADABLE].drop_null().to_pylist():
        raise AmalgamError(f"a row does not fit the Arrow schema: {reasons[0]}")
    return pa.RecordBatch.from_arrays(batch.columns[:-1], schema=schema)


def _text(row: dict[str, Any], is_penman: bool) -> str:
    try:
        return notation.to_penman(row) + "\n\n" if is_penman else json.dumps(row, ensure_ascii=False) + "\n"
    except TypeError as error:
        raise AmalgamError(f"row {row['id']!r} has a value that only Arrow or Parquet can hold: {error}") from None
