"""The fields `open` and `close` of nodes: inline markup, which version 2 of the logical form added."""

import json

import numpy as np
import pyarrow as pa

from pipeline.forest.codes import Array
from pipeline.forms import schema
from pipeline.forms.values import JSON


def reads_markup(table: pa.Schema) -> bool:
    """In a table that says it is version 1, these are extra fields like any other."""
    return (table.metadata or {}).get(schema.VERSION_KEY) != b"1"


def has_markup(table: pa.Schema) -> bool:
    node = getattr(table.field("nodes").type, "value_type", pa.null())
    return reads_markup(table) and pa.types.is_struct(node) and any(name in node.names for name in schema.MARKUP)


def distinct_tags(values: pa.Array) -> tuple[list[str], Array]:
    """As `schema.distinct_texts`. A value that is not text is no markup."""
    if values.type == JSON:
        texts, text = schema.distinct_texts(values.storage)
        return [json.loads(one) if one.startswith('"') else "" for one in texts], text
    if schema.plain_type(values.type) == pa.string():
        return schema.distinct_texts(values)
    return [""], np.zeros(len(values), np.intp)
