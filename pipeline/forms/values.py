"""The Arrow type that holds a column of Python values unchanged. Where none does, the column holds JSON text.

The type depends on the values alone, so it is the same however they are cut into chunks or files.
"""

import json
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, time, timedelta
from decimal import Decimal
from functools import reduce
from itertools import chain
from typing import Any
from uuid import UUID

import numpy as np
import pyarrow as pa

JSON = pa.json_()
MAX_DEPTH = 32  # Parquet readers give up at about 50
MAX_FIELDS = 1_000  # of one column; an object with more keys is a lookup table, and would be nearly all nulls
MISFIT = (pa.ArrowException, TypeError, ValueError, OverflowError, RecursionError)

# While types are compared, this one stands for integers that a float holds exactly. They are stored as int64.
_EXACT_INTEGER = pa.int32()
_OBSERVED = b"amalgam.observed"


def observe(values: Iterable[Any], depth: int = 0) -> pa.DataType:
    """The narrowest type of these values. One that nothing can store, such as a function, has no say."""
    by_class = defaultdict(list)
    for value in values:
        if value is not None:
            by_class[type(value)].append(value)
    return reduce(common_type, (_observe_alike(alike, depth) for alike in by_class.values()), pa.null())


def _observe_alike(values: list[Any], depth: int) -> pa.DataType:
    first = values[0]
    if depth > MAX_DEPTH:
        return JSON
    if isinstance(first, str):
        return pa.string()
    if isinstance(first, bool):
        return pa.bool_()
    if isinstance(first, float):
        return pa.float64()
    if isinstance(first, np.float32):  # an embedding has too many to look at each
        return pa.float32()
    if isinstance(first, int | np.integer) and not isinstance(first, np.timedelta64):
        return _integer_type(int(min(values)), int(max(values)))
    distinct = list({id(value): value for value in values}.values())  # a list may hold itself, and twice
    if isinstance(first, dict):
        return _object_type(distinct, depth)
    if isinstance(first, list | tuple | set) or (isinstance(first, np.ndarray) and all(one.ndim for one in distinct)):
        item = observe(chain.from_iterable(distinct), depth + 1)
        return JSON if item == JSON else pa.list_(item)
    types = []
    for value in distinct:
        with suppress(*MISFIT):
            types.append(pa.scalar(value).type)
    return reduce(common_type, types, pa.null())


def _integer_type(least: int, greatest: int) -> pa.DataType:
    if max(-least, greatest) <= 2**53:
        return _EXACT_INTEGER
    return pa.int64() if least >= -(2**63) and greatest < 2**63 else JSON


def _object_type(objects: list[dict[Any, Any]], depth: int) -> pa.DataType:
    by_key = values_by_key(objects)
    if len(by_key) > MAX_FIELDS or not all(map(is_name, by_key)):
        return JSON
    return _struct({key: observe(values, depth + 1) for key, values in by_key.items()})


def values_by_key(objects: Iterable[dict[Any, Any]]) -> dict[Any, list[Any]]:
    by_key = defaultdict(list)
    for one in objects:
        for key, value in one.items():
            by_key[key].append(value)
    return by_key


def is_name(key: object) -> bool:
    """Whether Arrow can name a field so."""
    return isinstance(key, str) and "\0" not in key and key.encode(errors="replace").decode() == key


def _struct(fields: dict[str, pa.DataType]) -> pa.DataType:
    kind = pa.struct(fields)
    return JSON if JSON in fields.values() or len(_parts(kind)) > MAX_FIELDS else kind


def _parts(kind: pa.DataType) -> list[pa.DataType]:
    """The type and all types within it."""
    return [kind, *(part for at in range(kind.num_fields) for part in _parts(kind.field(at).type))]


def common_type(one: pa.DataType, other: pa.DataType) -> pa.DataType:
    """The type that holds the values of both."""
    if one == other or pa.types.is_null(other):
        return one
    if pa.types.is_null(one):
        return other
    if pa.types.is_list(one) and pa.types.is_list(other):
        item = common_type(one.value_type, other.value_type)
        return JSON if item == JSON else pa.list_(item)
    if pa.types.is_struct(one) and pa.types.is_struct(other):
        fields = {field.name: field.type for field in one}
        for field in other:
            fields[field.name] = common_type(fields.get(field.name, pa.null()), field.type)
        return _struct(fields)
    if all(pa.types.is_integer(kind) and kind != pa.uint64() for kind in (one, other)):
        return pa.int64() if pa.int64() in (one, other) else _EXACT_INTEGER
    if all(map(_fits_a_float, (one, other))):
        return pa.float64()
    if any(is_kind(one) and is_kind(other) for is_kind in (pa.types.is_decimal, pa.types.is_timestamp)):
        return promoted(one, other) or JSON
    return JSON


def _fits_a_float(kind: pa.DataType) -> bool:
    return pa.types.is_floating(kind) or (pa.types.is_integer(kind) and kind.bit_width <= 32)


def promoted(one: pa.DataType, other: pa.DataType) -> pa.DataType | None:
    """What Arrow's own rules make of two types."""
    schemas = [pa.schema([("value", kind)]) for kind in (one, other)]
    with suppress(pa.ArrowException):
        return pa.unify_schemas(schemas, promote_options="permissive").field(0).type
    return None


def inferred_field(name: str, observed: pa.DataType) -> pa.Field:
    """The field that stores such values. It remembers what was observed, for comparing with later rows and files."""
    has_empty_object = pa.struct([]) in _parts(observed)  # which Parquet cannot store
    memory = b64encode(pa.schema([("value", observed)]).serialize())
    return pa.field(name, JSON if has_empty_object else _stored(observed), metadata={_OBSERVED: memory})


def _stored(kind: pa.DataType) -> pa.DataType:
    if pa.types.is_list(kind):
        return pa.list_(_stored(kind.value_type))
    if pa.types.is_struct(kind):
        return pa.struct([(field.name, _stored(field.type)) for field in kind])
    return pa.int64() if kind == _EXACT_INTEGER else kind


def is_inferred(field: pa.Field) -> bool:
    return _OBSERVED in (field.metadata or {})


def observed_type(field: pa.Field) -> pa.DataType:
    if not is_inferred(field):
        return field.type
    return pa.ipc.read_schema(pa.py_buffer(b64decode(field.metadata[_OBSERVED]))).field(0).type


def common_field(fields: Sequence[pa.Field]) -> pa.Field:
    return inferred_field(fields[0].name, reduce(common_type, map(observed_type, fields)))


def json_text(value: Any) -> str | None:
    return None if value is None else json.dumps(value, ensure_ascii=False, default=_for_json)


def id_text(value: Any) -> str | None:
    """Among ids of several types, 7 becomes "7"."""
    return value if isinstance(value, str) else json_text(value)


def _for_json(value: Any) -> Any:
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Decimal | UUID | timedelta | np.datetime64):
        return str(value)
    if isinstance(value, bytes):
        return b64encode(value).decode()
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, set):
        return list(value)
    raise TypeError(f"a value of type {type(value).__name__} cannot be stored")
