"""The output table: the caller's columns around the realizer's."""

from collections.abc import Mapping

import numpy as np
import pyarrow as pa

from pipeline.engine import RESULT, SPANS
from pipeline.errors import AmalgamError
from pipeline.forms.schema import SCHEMA, UNREADABLE, as_text, check_schema, plain_type

SOURCE = [pa.field("source_file", pa.string()), pa.field("source_row", pa.int64())]
_RESERVED = {*RESULT.names, SPANS.name, *(field.name for field in SOURCE)}
_CONSUMED = (*SCHEMA.names[1:], UNREADABLE)


def carried(schema: pa.Schema) -> pa.Schema:
    """`id` and the pass-through columns of an input. Raises if the input cannot be realized."""
    check_schema(schema)
    for name in schema.names:
        if name in _RESERVED or (name.startswith("amalgam_") and name != UNREADABLE):
            raise AmalgamError(f"input column {name!r} has the name of an output column; rename it")
    return pa.schema([(field.name, plain_type(field.type)) for field in schema if field.name not in _CONSUMED])


def output_schema(inputs: Mapping[str, pa.Schema], result: pa.Schema) -> pa.Schema:
    """One schema for all inputs, which are given by name as their `carried` columns."""
    columns: dict[str, tuple[pa.DataType, str]] = {"id": (pa.null(), "")}
    for source, schema in inputs.items():
        for field in schema:
            known, origin = columns.get(field.name, (pa.null(), ""))
            if known != field.type or field.name not in columns:
                common = _common_type(known, field.type)
                if common is None:
                    raise AmalgamError(f"column {field.name!r} is {known} in {origin} but {field.type} in {source}")
                columns[field.name] = (common, origin if common == known else source)
    key, *passed = (pa.field(name, kind) for name, (kind, _) in columns.items())
    key = key.with_type(pa.string()) if pa.types.is_null(key.type) else key
    own = list(result)
    return pa.schema([key, SCHEMA.field("lang"), *own[:3], *SOURCE, *own[3:], *passed])


def _common_type(one: pa.DataType, other: pa.DataType) -> pa.DataType | None:
    # Arrow would turn integers into floats, which changes the large ones.
    if pa.null() not in (one, other) and pa.types.is_integer(one) != pa.types.is_integer(other):
        return None
    try:
        return pa.unify_schemas([pa.schema([("x", one)]), pa.schema([("x", other)])], promote_options="permissive")[
            0
        ].type
    except pa.ArrowException:
        return None


def assemble(forms: pa.Table, result: pa.Table, schema: pa.Schema, source: str | None, first_row: int) -> pa.Table:
    given = {name: table[name] for table in (forms, result) for name in table.schema.names}
    given["source_file"] = pa.repeat(pa.scalar(source, pa.string()), len(forms))
    given["source_row"] = pa.array(np.arange(first_row, first_row + len(forms)))
    columns = [_cast(given.get(field.name, pa.nulls(len(forms))), field.type) for field in schema]
    return pa.Table.from_arrays(columns, schema=schema)


def _cast(column: pa.Array | pa.ChunkedArray, kind: pa.DataType) -> pa.Array | pa.ChunkedArray:
    if pa.types.is_null(column.type):
        return pa.nulls(len(column), kind)
    if pa.types.is_dictionary(column.type) and pa.types.is_string(kind):
        return pa.chunked_array(map(as_text, column.chunks), kind)
    return column.cast(kind)
