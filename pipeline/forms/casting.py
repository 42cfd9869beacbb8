"""Changing a column's type and not its values.

Arrow's own cast does not serve for nested types: it drops the last items of a list view, and cannot decode the
dictionaries of views that Polars writes.
"""

import json
from typing import Any

import numpy as np
import pyarrow as pa

from pipeline.forms import schema
from pipeline.forms.values import JSON, id_text, json_text


def cast_column(table: pa.Table, field: pa.Field) -> pa.ChunkedArray:
    """The table's column of that name as that type; nulls if it has none."""
    if field.name not in table.schema.names:
        return pa.chunked_array([pa.nulls(len(table), field.type)])
    column = table[field.name]
    if field.name == "id" and field.type == pa.string() != schema.plain_type(column.type):
        return pa.chunked_array([map(id_text, python_values(chunk)) for chunk in column.chunks], field.type)
    return pa.chunked_array([cast(chunk, field.type) for chunk in column.chunks], field.type)


def cast(values: pa.Array, kind: pa.DataType) -> pa.Array:
    if values.type == kind:
        return values
    if pa.types.is_null(values.type):
        return pa.nulls(len(values), kind)
    if kind == JSON:
        return pa.array(map(json_text, python_values(values)), pa.string()).cast(JSON)
    if pa.types.is_dictionary(values.type):
        return cast(values.dictionary, kind).take(values.indices)
    if pa.types.is_struct(kind):
        children = [cast(schema.field(values, field.name), field.type) for field in kind]
        return pa.StructArray.from_arrays(children, fields=list(kind), mask=values.is_null())
    if pa.types.is_fixed_size_list(kind):
        items = values.values.slice(values.offset * kind.list_size, len(values) * kind.list_size)
        return pa.FixedSizeListArray.from_arrays(cast(items, kind.value_type), type=kind, mask=values.is_null())
    if pa.types.is_list(kind):
        items, lengths = schema.flatten(values)
        return lists_of(cast(items, kind.value_type), lengths, values.is_null())
    return values.cast(kind)


def lists_of(items: pa.Array, lengths: Any, is_null: pa.Array | None = None) -> pa.Array:
    offsets = pa.array(np.append(0, np.cumsum(lengths, dtype=np.int64)), pa.int32())
    return pa.ListArray.from_arrays(offsets, items, mask=is_null)


def python_values(values: pa.Array | pa.ChunkedArray) -> list[Any]:
    """As `to_pylist`, with JSON text decoded."""
    if str(JSON) not in str(values.type):
        return values.to_pylist()
    return [_decoded(value, values.type) for value in values.to_pylist()]


def _decoded(value: Any, kind: pa.DataType) -> Any:
    if value is None:
        return None
    if isinstance(kind, pa.JsonType):
        return json.loads(value)
    if pa.types.is_struct(kind):
        return {field.name: _decoded(value[field.name], field.type) for field in kind}
    if isinstance(value, list) and not pa.types.is_map(kind):
        return [_decoded(item, kind.value_type) for item in value]
    return value
