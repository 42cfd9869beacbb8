"""The output table: the caller's columns around the realizer's."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np
import pyarrow as pa

from pipeline.errors import AmalgamError
from pipeline.forms.casting import cast_column
from pipeline.forms.near_misses import near_misses
from pipeline.forms.rows import RENAMED
from pipeline.forms.schema import SCHEMA, UNREADABLE, check_schema, is_reserved, plain_type
from pipeline.forms.values import JSON, common_field, is_inferred, promoted

SOURCE = [pa.field("source_file", pa.string()), pa.field("source_row", pa.int64())]
_CONSUMED = (*SCHEMA.names[1:], UNREADABLE)


def carried(schema: pa.Schema) -> pa.Schema:
    """`id` and the pass-through columns of an input. Raises if the input cannot be realized."""
    check_schema(schema)
    fields = [field for field in schema if field.name not in _CONSUMED]
    for field in fields:
        if is_reserved(field.name):
            raise AmalgamError(f"input column {field.name!r} has the name of an output column; rename it")
    return pa.schema([field.with_type(plain_type(field.type)) for field in fields])


def common_columns(inputs: Mapping[str, pa.Schema]) -> list[pa.Field]:
    """`id`, then the other columns of all inputs, which are given by name as their `carried` columns."""
    columns: dict[str, dict[str, pa.Field]] = defaultdict(dict, id={})
    for source, schema in inputs.items():
        for field in schema:
            columns[field.name][source] = field
    key, *passed = (pa.field(name, _column_type(by_source)) for name, by_source in columns.items())
    return [key.with_type(pa.string()) if key.type in (pa.null(), JSON) else key, *passed]


def _column_type(by_source: Mapping[str, pa.Field]) -> pa.DataType:
    """Types that files declare must agree. Those inferred from text give way, so that no row can stop a job."""
    fields = [field for field in by_source.values() if not pa.types.is_null(field.type)]
    if len({field.type for field in fields}) > 1 and any(is_inferred(one) or one.type == JSON for one in fields):
        return common_field(fields).type
    known, origin = pa.null(), ""
    for source, field in by_source.items():
        if field.type == known:
            continue
        # Arrow would turn integers into floats, which changes the large ones.
        mixes_numbers = pa.types.is_integer(known) != pa.types.is_integer(field.type)
        common = promoted(known, field.type)
        if common is None or (mixes_numbers and pa.null() not in (known, field.type)):
            raise AmalgamError(f"column {field.name!r} is {known} in {origin} but {field.type} in {source}")
        if common != known:
            known, origin = common, source
    return known


def output_schema(inputs: Mapping[str, pa.Schema], result: pa.Schema) -> pa.Schema:
    """One schema for all inputs, which are given by name as their `carried` columns."""
    key, *passed = common_columns(inputs)
    own = list(result)
    passed = [_out_of_the_way(field, inputs) if field.name in result.names else field for field in passed]
    return pa.schema([key, SCHEMA.field("lang"), *own[:3], *SOURCE, *own[3:], *passed])


def _out_of_the_way(field: pa.Field, inputs: Mapping[str, pa.Schema]) -> pa.Field:
    """A column with a name that an option has taken is treated as one with a reserved name."""
    for schema in inputs.values():
        if RENAMED + field.name in schema.names or any(
            one.name == field.name and not is_inferred(one) for one in schema
        ):
            raise AmalgamError(f"input column {field.name!r} has the name of an output column; rename it")
    return field.with_name(RENAMED + field.name)


def assemble(forms: pa.Table, result: pa.Table, schema: pa.Schema, source: str | None, first_row: int) -> pa.Table:
    own = dict(zip(result.column_names, result.columns))
    own["warnings"] = _with_near_misses(result["warnings"], forms)
    own["source_file"] = pa.repeat(pa.scalar(source, pa.string()), len(forms))
    own["source_row"] = pa.array(np.arange(first_row, first_row + len(forms)))
    forms = forms.rename_columns({name: RENAMED + name for name in result.schema.names if name in forms.schema.names})
    columns = [own[field.name] if field.name in own else cast_column(forms, field) for field in schema]
    return pa.Table.from_arrays(columns, schema=schema)


def _with_near_misses(warnings: pa.ChunkedArray, forms: pa.Table) -> pa.ChunkedArray:
    misses = list(near_misses(forms))
    if not misses:
        return warnings
    by_row = warnings.to_pylist()
    for miss in misses:
        by_row[miss.row].append(miss.warning)
    return pa.chunked_array([by_row], warnings.type)
