"""Writing logical forms in another format."""

import json
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from models_onnx.runtime.bundle import voices
from pipeline.engine import problems_of
from pipeline.errors import AmalgamError
from pipeline.forms import notation
from pipeline.forms.casting import cast_column, python_values
from pipeline.forms.markup_fields import has_markup
from pipeline.forms.schema import ITEMS, MARKUP, MARKUP_SCHEMA, SCHEMA, UNREADABLE, plain_type
from pipeline.forms.values import common_field
from pipeline.output import carried, common_columns
from workers.formats import JSON_LINES, PENMAN
from workers.inputs import Source, forms, schema_of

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
        (pq.ParquetWriter if path.suffix.lower() == ".parquet" else pa.ipc.new_file)(draft, schema) as writer,
    ):
        for part in parts:
            writer.write(part)


def convert(sources: list[Source], path: Path, lang: str | None = None) -> int:
    """Returns the number of rows. What the target cannot hold is refused or named, never dropped in silence."""
    if path.suffix.lower() in (*ARROW, ".parquet"):
        schema = _common_schema(sources)
        write_tables(path, schema, (_typed(table, schema) for table in _pieces(sources, lang, ())))
    elif path.suffix.lower() in JSON_LINES:
        _write_text(path, _pieces(sources, lang, ()), lambda row: json.dumps(row, ensure_ascii=False) + "\n")
    elif path.suffix.lower() in PENMAN:
        for column in ITEMS:
            for name in _extra_fields(sources, column):
                if column == "nodes" and name in MARKUP:
                    continue
                logging.getLogger("amalgam").warning("PENMAN has no place for the field %r of %s", name, column)
        _write_text(path, _pieces(sources, lang, _SHAPELESS), lambda row: notation.to_penman(row) + "\n\n")
    else:
        raise AmalgamError(f"{path}: the name must end in .arrow, .parquet, .jsonl or .penman")
    return sum(source.rows for source in sources)


def _pieces(sources: list[Source], lang: str | None, refused: tuple[str, ...]) -> Iterator[pa.Table]:
    shipped = voices({}, {})
    for source in sources:
        for first, table in forms(source, shipped, lang):
            for problem in problems_of(table):
                if problem.code in ("malformed_row", *refused):
                    raise AmalgamError(
                        f"{source.name}, row {first + problem.row} cannot be converted: {problem.message}"
                    )
            yield table.select([name for name in table.column_names if name != UNREADABLE])


def _common_schema(sources: list[Source]) -> pa.Schema:
    key, *passed = common_columns({source.name: carried(schema_of(source.schema)) for source in sources})
    lists = [
        pa.field(column, pa.list_(pa.struct([*contract, *_extra_fields(sources, column).values()])))
        for column, contract in ITEMS.items()
    ]
    is_marked_up = any(has_markup(schema_of(source.schema)) for source in sources)
    metadata = (MARKUP_SCHEMA if is_marked_up else SCHEMA).metadata
    return pa.schema([key, SCHEMA.field("lang"), SCHEMA.field("root"), *lists, *passed], metadata)


def _extra_fields(sources: list[Source], column: str) -> dict[str, pa.Field]:
    """The fields that nodes, or edges, have beside the contract's."""
    found = defaultdict(list)
    for source in sources:
        item = getattr(schema_of(source.schema).field(column).type, "value_type", pa.null())
        for field in item if pa.types.is_struct(item) else ():
            if field.name not in ITEMS[column].names:
                found[field.name].append(field.with_type(plain_type(field.type)))
    return {name: common_field(fields).remove_metadata() for name, fields in found.items()}


def _typed(table: pa.Table, schema: pa.Schema) -> pa.Table:
    try:
        return pa.Table.from_arrays([cast_column(table, field) for field in schema], schema=schema)
    except pa.ArrowException as error:
        raise AmalgamError(f"a row does not fit the Arrow schema: {error}") from None


def _write_text(path: Path, parts: Iterable[pa.Table], spell: Callable[[dict[str, Any]], str]) -> None:
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
        for table in parts:
            for values in zip(*map(python_values, table.columns)):
                row = dict(zip(table.column_names, values))
                try:
                    file.write(spell(row))
                except TypeError as error:
                    message = f"row {row['id']!r} has a value that only Arrow or Parquet can hold: {error}"
                    raise AmalgamError(message) from None
