"""The Arrow types of the input contract, and the reading of the many types that mean the same."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.errors import AmalgamError
from pipeline.forest.codes import Array

FORMAT_VERSION = 2
VERSION_KEY = b"amalgam.logical_form"
MAX_NODES = 1_000
MAX_EDGES = 4_000
MAX_CHARACTERS = 10_000  # of one lemma, marker or tag
MAX_ROW_BYTES = 16 << 20  # of a JSON line or a PENMAN graph

NODE = pa.struct([("lemma", pa.string()), ("pos", pa.string()), ("feats", pa.string())])
EDGE = pa.struct([("head", pa.int32()), ("rel", pa.string()), ("dep", pa.int32()), ("marker", pa.string())])
ITEMS = {"nodes": NODE, "edges": EDGE}
SCHEMA = pa.schema(
    [
        ("id", pa.string()),
        ("lang", pa.string()),
        ("root", pa.int32()),
        ("nodes", pa.list_(NODE)),
        ("edges", pa.list_(EDGE)),
    ],
    metadata={VERSION_KEY: "1"},
)
MARKUP = ("open", "close")  # the fields that version 2 gives a node
MARKUP_SCHEMA = SCHEMA.set(
    SCHEMA.get_field_index("nodes"),
    pa.field("nodes", pa.list_(pa.struct([*NODE, *(pa.field(name, pa.string()) for name in MARKUP)]))),
).with_metadata({VERSION_KEY: str(FORMAT_VERSION)})
# A reader sets this column on a row that it could not parse: the row keeps its place and gets this error.
UNREADABLE = "amalgam_unreadable"
OPTIONAL_FIELDS = ("feats", "marker")
OUTPUT_COLUMNS = ("sentence", "error", "error_code", "source_file", "source_row", "confidence", "warnings", "spans")


def is_reserved(name: object) -> bool:
    """Whether a column of this name cannot pass through."""
    return isinstance(name, str) and (name in OUTPUT_COLUMNS or name.startswith("amalgam_"))


def plain_type(kind: pa.DataType) -> pa.DataType:
    """The type without its choice of storage: dictionaries, views and 64-bit offsets."""
    if pa.types.is_dictionary(kind):
        return plain_type(kind.value_type)
    if pa.types.is_large_string(kind) or pa.types.is_string_view(kind):
        return pa.string()
    if pa.types.is_large_binary(kind) or pa.types.is_binary_view(kind):
        return pa.binary()
    if isinstance(kind, pa.ListType | pa.LargeListType | pa.ListViewType | pa.LargeListViewType):
        return pa.list_(plain_type(kind.value_type))
    if pa.types.is_fixed_size_list(kind):
        return pa.list_(plain_type(kind.value_type), kind.list_size)
    if pa.types.is_struct(kind):
        return pa.struct([(field.name, plain_type(field.type)) for field in kind])
    return kind


def check_schema(schema: pa.Schema) -> None:
    """Raise unless a table of this schema can hold logical forms."""
    version = (schema.metadata or {}).get(VERSION_KEY, b"1")
    if not version.isdigit() or int(version) > FORMAT_VERSION:
        raise AmalgamError(f"logical forms of version {version!r} are newer than this release reads")
    for name in schema.names:
        if schema.names.count(name) > 1:
            raise AmalgamError(f"column {name!r} appears twice")
    if missing := [name for name in SCHEMA.names if name not in schema.names]:
        raise AmalgamError(f"missing column {', '.join(map(repr, missing))} (found: {', '.join(schema.names)})")
    for field in SCHEMA:
        _check_type(field.name, plain_type(schema.field(field.name).type), field.type)


def _check_type(name: str, found: pa.DataType, wanted: pa.DataType) -> None:
    numeric = pa.types.is_integer(found) or pa.types.is_floating(found)  # pandas turns a column with a gap into floats
    if pa.types.is_null(found) or found == wanted:
        return
    if pa.types.is_list(wanted) and (pa.types.is_list(found) or pa.types.is_fixed_size_list(found)):
        _check_type(name, plain_type(found.value_type), wanted.value_type)
    elif pa.types.is_struct(wanted) and pa.types.is_struct(found):
        for field in wanted:
            if found.get_field_index(field.name) >= 0:
                _check_type(f"{name}.{field.name}", found.field(field.name).type, field.type)
            elif field.name not in OPTIONAL_FIELDS:
                raise AmalgamError(f"column {name!r} lacks the field {field.name!r}")
    # DuckDB and pandas give a field that is always null a numeric type.
    elif not (numeric and (pa.types.is_integer(wanted) or name == "id" or name.endswith(OPTIONAL_FIELDS))):
        raise AmalgamError(f"column {name!r} has type {found}, expected {wanted}")


def flatten(lists: pa.Array) -> tuple[pa.Array, Array]:
    """The items of all lists, and the length of each list."""
    if pa.types.is_null(lists.type):
        return pa.nulls(0), np.zeros(len(lists), np.intp)
    return lists.flatten(), lengths(lists)


def lengths(lists: pa.Array | pa.ChunkedArray) -> Array:
    if pa.types.is_null(lists.type):
        return np.zeros(len(lists), np.intp)
    return np.asarray(pc.list_value_length(lists).fill_null(0), np.intp)


def field(items: pa.Array, name: str) -> pa.Array:
    if not pa.types.is_struct(items.type) or items.type.get_field_index(name) < 0:
        return pa.nulls(len(items))
    return pc.struct_field(items, name)


def as_text(values: pa.Array) -> pa.Array:
    if pa.types.is_dictionary(values.type):  # Arrow cannot decode a dictionary of views directly
        return values.dictionary.cast(pa.string()).take(values.indices)
    return values.cast(pa.string())


def distinct_texts(values: pa.Array) -> tuple[list[str], Array]:
    """The distinct strings (null is the empty one) and each value's index among them."""
    encoded = as_text(values).fill_null("").dictionary_encode()
    return encoded.dictionary.to_numpy(zero_copy_only=False).tolist(), np.asarray(encoded.indices, np.intp)


def indices(values: pa.Array) -> Array:
    """Node indices from any numeric type; -1 where one is null, negative, fractional or absurdly large."""
    numbers = np.asarray(values.cast(pa.float64(), safe=False).fill_null(-1))
    return np.where((numbers >= 0) & (numbers < 2**31) & (numbers == np.floor(numbers)), numbers, -1).astype(np.intp)
