"""Logical forms given as dicts. A row that fits no Arrow type keeps its place and comes out as an error."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import pyarrow as pa

from pipeline.forms.schema import SCHEMA, UNREADABLE

_MISFIT = (pa.ArrowException, TypeError, ValueError, OverflowError, RecursionError)


class Unreadable(NamedTuple):
    """In place of a row that could not be parsed, with whatever fields could."""

    reason: str
    fields: dict[str, Any] | None = None


def _fields(row: object) -> dict[str, Any]:
    return row if isinstance(row, dict) else (isinstance(row, Unreadable) and row.fields) or {}


def infer_schema(rows: Sequence[object], so_far: pa.Schema | None = None) -> pa.Schema:
    """The contract's columns, then the others. Where values differ in type, the commonest type is the column's."""
    types = {field.name: field.type for field in so_far or SCHEMA.set(0, pa.field("id", pa.null()))}
    records = list(map(_fields, rows))
    for name in dict.fromkeys(str(name) for record in records for name in record):
        if name in SCHEMA.names[1:]:
            continue
        values = [record[name] for record in records if record.get(name) is not None]
        found, known = _type_of(values), types.get(name, pa.null())
        if name == "id" and {type(value) for value in values} == {int, str}:
            found = pa.string()
        try:
            both = [pa.schema([(name, kind)]) for kind in (known, found)]
            types[name] = pa.unify_schemas(both, promote_options="permissive")[0].type
        except pa.ArrowException:
            types[name] = pa.string() if name == "id" else known
    return pa.schema(types)


def _type_of(values: list[Any]) -> pa.DataType:
    with suppress(*_MISFIT):
        return pa.array(values).type
    types = Counter[pa.DataType]()
    for value in values:
        with suppress(*_MISFIT):
            types[pa.scalar(value).type] += 1
    return types.most_common(1)[0][0] if types else pa.null()


def to_batch(rows: Sequence[object], schema: pa.Schema) -> pa.RecordBatch:
    reasons = [
        row.reason if isinstance(row, Unreadable) else None if isinstance(row, dict) else "the row is not an object"
        for row in rows
    ]
    records, columns = list(map(_fields, rows)), {}
    for field in schema:
        values = [record.get(field.name) for record in records]
        if field.name == "id" and pa.types.is_string(field.type):
            values = [str(value) if isinstance(value, int) else value for value in values]
        try:
            columns[field.name] = pa.array(values, field.type)
        except _MISFIT:
            for at, value in enumerate(values):
                try:
                    pa.array([value], field.type)
                except _MISFIT as error:
                    values[at], reasons[at] = None, reasons[at] or f"{field.name}: {str(error)[:200]}"
            columns[field.name] = pa.array(values, field.type)
    printable = [reason and reason.encode(errors="replace").decode() for reason in reasons]
    return pa.RecordBatch.from_pydict(columns | {UNREADABLE: pa.array(printable, pa.string())})
