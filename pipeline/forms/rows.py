"""Logical forms given as dicts. A row that cannot be stored as it is keeps its place and comes out as an error."""

import logging
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from pipeline.forms.casting import lists_of
from pipeline.forms.schema import ITEMS, SCHEMA, UNREADABLE, is_reserved
from pipeline.forms.values import (
    JSON,
    MISFIT,
    common_type,
    id_text,
    inferred_field,
    is_name,
    json_text,
    observe,
    observed_type,
    values_by_key,
)

RENAMED = "input_"  # goes before a key that has the name of an output column
MAX_COLUMNS = 1_000  # of a file, beside the contract's
MAX_ITEM_FIELDS = 100  # of its nodes, and of its edges
_PANDAS_NULLS = ("NAType", "NaTType")
_INDEX = SCHEMA.field("root").type

Record = dict[Any, Any]
Faults = dict[int, str]  # the first reason why each row, or item, cannot be read


class Unreadable(NamedTuple):
    """In place of a row that could not be parsed, with whatever fields could."""

    reason: str
    fields: dict[str, Any] | None = None


def infer_schema(rows: Sequence[object], so_far: pa.Schema | None = None) -> pa.Schema:
    """The contract's columns, then the others, with types that hold these rows and those that gave `so_far`."""
    known = so_far or SCHEMA.set(0, inferred_field("id", pa.null()))
    records, _ = _records(rows)
    fields = _widened(known, records, SCHEMA.names[1:], MAX_COLUMNS)
    if fields["id"].type == JSON:
        fields["id"] = fields["id"].with_type(pa.string())
    for name, contract in ITEMS.items():
        items = [item for record in records for item in _items(record.get(name)) if isinstance(item, dict)]
        own = _widened(fields[name].type.value_type, items, contract.names, MAX_ITEM_FIELDS)
        fields[name] = pa.field(name, pa.list_(pa.struct(own.values())))
    for key in {key for row in rows for key in _fields(row)}:
        if is_reserved(key) and RENAMED + key not in known.names:
            logging.getLogger("amalgam").warning("%r names an output column, so it becomes %r", key, RENAMED + key)
    return pa.schema(fields.values())


def _widened(known: Iterable[pa.Field], records: list[Record], fixed: Collection[str], limit: int) -> dict[str, Any]:
    """The known fields and the records' new ones. The types of the `fixed` ones are the contract's."""
    fields, fixed = {field.name: field for field in known}, set(fixed)
    if set().union(*records) <= fixed:
        return fields
    names = set(fields)
    for record in records:
        new = record.keys() - names
        if new and len(names) + len(new) <= len(fixed) + limit:
            names.update(filter(is_name, new))
    for name, values in values_by_key(records).items():
        if name in names and name not in fixed:
            earlier = observed_type(fields[name]) if name in fields else pa.null()
            fields[name] = inferred_field(name, common_type(earlier, observe(values)))
    return fields


def _fields(row: object) -> Record:
    if isinstance(row, Unreadable):
        return row.fields or {}
    return row if isinstance(row, dict) else {}


def _records(rows: Sequence[object]) -> tuple[list[Record], Faults]:
    """Each row's fields, under the names of their columns."""
    records, faults = list(map(_fields, rows)), {}
    reserved = set(filter(is_reserved, set().union(*records)))
    for at, (row, record) in enumerate(zip(rows, records)):
        if not isinstance(row, dict):
            faults[at] = row.reason if isinstance(row, Unreadable) else "the row is not an object"
        if clashes := reserved and sorted(reserved.intersection(record)):
            records[at] = {RENAMED + key if key in clashes else key: value for key, value in record.items()}
            if len(records[at]) < len(record):
                faults.setdefault(at, f"the key {clashes[0]!r} has the name of an output column; rename it")
    return records, faults


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim == 1)


def _items(value: Any) -> Sequence[Any]:
    return value if _is_list(value) else ()


def to_batch(rows: Sequence[object], schema: pa.Schema) -> pa.RecordBatch:
    """For a schema that `infer_schema` gave for these rows. The column `UNREADABLE` is added."""
    records, faults = _records(rows)
    columns = []
    for field in schema:
        values = [record.get(field.name) for record in records]
        column, misfits = _item_lists(values, field) if field.name in ITEMS else _column(values, field)
        columns.append(column)
        faults = misfits | faults
    faults = _keys_left_out(records, [*schema.names, *SCHEMA.names], MAX_COLUMNS) | faults
    reasons = [faults[at].encode(errors="replace").decode() if at in faults else None for at in range(len(rows))]
    columns.append(pa.array(reasons, pa.string()))
    return pa.RecordBatch.from_arrays(columns, schema=schema.append(pa.field(UNREADABLE, pa.string())))


def _keys_left_out(records: list[Record], names: list[str], limit: int) -> Faults:
    faults: Faults = {}
    if left_out := set().union(*records).difference(names):
        for at, record in enumerate(records):
            for key in filter(left_out.__contains__, record):
                why = f"is past the limit of {limit} other keys" if is_name(key) else "is not valid text"
                faults.setdefault(at, f"the key {ascii(key)[:40]} {why}")
    return faults


def _item_lists(lists: list[Any], field: pa.Field) -> tuple[pa.Array, Faults]:
    """The column of nodes or of edges."""
    kind = field.type.value_type
    lengths = [len(_items(value)) for value in lists]
    items = [item for value in lists for item in _items(value)]
    wrong_items: Faults = {}
    for at, item in enumerate(items):
        if not isinstance(item, dict):
            items[at] = {}
            if isinstance(item, tuple) and len(item) == len(ITEMS[field.name]):
                items[at] = dict(zip(kind.names, item))
            elif item is not None:
                wrong_items[at] = "expected an object"
    children = []
    for child in kind:
        column, misfits = _column([item.get(child.name) for item in items], child)
        children.append(column)
        wrong_items = misfits | wrong_items
    wrong_items = _keys_left_out(items, kind.names, MAX_ITEM_FIELDS) | wrong_items

    faults = {
        at: f"{field.name}: expected a list" for at, value in enumerate(lists) if not (value is None or _is_list(value))
    }
    ends = np.cumsum(lengths)
    for at, reason in sorted(wrong_items.items()):
        row = int(np.searchsorted(ends, at, side="right"))
        faults.setdefault(row, f"{field.name}[{at - ends[row] + lengths[row]}]: {reason}")
    is_null = pa.array([not _is_list(value) for value in lists], pa.bool_())
    return lists_of(pa.StructArray.from_arrays(children, fields=list(kind)), lengths, is_null), faults


def _column(values: list[Any], field: pa.Field) -> tuple[pa.Array, Faults]:
    """A value that does not fit becomes null, and is named among the faults."""
    with suppress(*MISFIT):
        return _array(values, field), {}
    fitting, faults = [None] * len(values), {}
    for at, value in enumerate(values):
        try:
            _array([value], field)
            fitting[at] = value
        except MISFIT as error:
            if type(value).__name__ not in _PANDAS_NULLS:
                faults[at] = f"{field.name}: {str(error)[:200]}"
    return _array(fitting, field), faults


def _array(values: list[Any], field: pa.Field) -> pa.Array:
    if field.type == JSON:
        return pa.array(map(json_text, values), pa.string()).cast(JSON)
    if field.name == "id" and field.type == pa.string():
        values = list(map(id_text, values))
    elif field.type == _INDEX and not set(map(type, values)) <= {int, type(None)}:
        values = list(map(_whole_number, values))
    return pa.array(values, field.type)


def _whole_number(value: Any) -> int | None:
    """Arrow would cut 0.7 down to 0."""
    if value is None:
        return None
    is_number = isinstance(value, int | float | np.number | Decimal) and not isinstance(value, bool)
    if not is_number or not float(value).is_integer():
        raise ValueError(f"{repr(value)[:40]} is not a whole number")
    return int(value)
