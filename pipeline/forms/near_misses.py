"""Extra fields of nodes and edges are legal and ignored, but `features` was surely meant to be `feats`."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.errors import Problem
from pipeline.forest.codes import FEATURES, Mask
from pipeline.forest.runs import starts
from pipeline.forms import schema
from pipeline.forms.markup_fields import reads_markup
from pipeline.forms.values import JSON

_SYNONYMS = {
    "feats": ("feature", "features", "ufeats", "morph", "morphology", "attrs", "attributes"),
    "marker": ("mark", "prep", "preposition", "adposition", "subordinator"),
    "lemma": ("concept", "word"),
    "pos": ("tag", "postag", "pos_tag"),
    "open": ("opening", "open_tag", "start_tag"),
    "close": ("closing", "close_tag", "end_tag"),
    "head": ("source", "src", "from", "parent", "governor"),
    "rel": ("relation", "deprel", "role", "label"),
    "dep": ("dependent", "target", "tgt", "to", "child"),
}


class NearMiss(NamedTuple):
    row: int
    place: str  # of the row's first item that has the field: "node 2"
    name: str
    meant: str

    @property
    def warning(self) -> str:
        return f"ignored field, perhaps {self.meant}: {self.name[:40]}"

    @property
    def problem(self) -> Problem:
        message = f"{self.place}: the field {self.name[:40]!r} is ignored; did you mean {self.meant!r}?"
        return Problem(self.row, "suspect_field", message)


@lru_cache(1024)
def _meant(name: str, column: str) -> str | None:
    known = schema.MARKUP_SCHEMA.field(column).type.value_type.names
    if name in known:
        return None
    if column == "nodes" and name in FEATURES:
        return "feats"
    word = name[:40].strip().lower()
    synonyms = [field for field in known if word in _SYNONYMS[field]]
    return next(iter(synonyms or get_close_matches(word, known, cutoff=0.75)), None)


def near_misses(forms: pa.Table) -> Iterator[NearMiss]:
    for column in schema.ITEMS:
        item_type = getattr(forms[column].type, "value_type", pa.null())
        names = item_type.names if pa.types.is_struct(item_type) else ()
        for name in names:
            if column == "nodes" and name in schema.MARKUP:
                yield from _unread_markup(forms, name)
            if meant := _meant(name, column):
                yield from _uses(forms, column, name, meant, partial(_stands_for, name, meant))


def _stands_for(name: str, meant: str, items: pa.Array) -> Mask:
    is_suspect = _is_given(schema.field(items, name))
    if meant not in schema.OPTIONAL_FIELDS and name.strip().lower() != meant:
        is_suspect &= ~_is_given(schema.field(items, meant))  # `xpos` beside `pos` is no mistake
    return is_suspect


def _unread_markup(forms: pa.Table, name: str) -> Iterator[NearMiss]:
    def is_given(nodes: pa.Array) -> Mask:
        return _is_given(schema.field(nodes, name))

    def is_not_text(nodes: pa.Array) -> Mask:
        values = schema.field(nodes, name)
        if values.type == JSON:
            return np.array(pc.invert(pc.starts_with(values.storage, '"')).fill_null(False), bool)
        return is_given(nodes) & (schema.plain_type(values.type) != pa.string())

    if reads_markup(forms.schema):
        return _uses(forms, "nodes", name, "markup as text", is_not_text)
    return _uses(forms, "nodes", name, "markup, in a table of MARKUP_SCHEMA (version 2)", is_given)


def _uses(
    forms: pa.Table, column: str, name: str, meant: str, is_suspect: Callable[[pa.Array], Mask]
) -> Iterator[NearMiss]:
    first_row, noun = 0, column.removesuffix("s")
    for chunk in forms[column].chunks:
        items, lengths = schema.flatten(chunk)
        suspects = np.flatnonzero(is_suspect(items))
        rows, first = np.unique(np.repeat(np.arange(len(chunk)), lengths)[suspects], return_index=True)
        for row, place in zip(rows.tolist(), (suspects[first] - starts(lengths)[rows]).tolist()):
            yield NearMiss(first_row + row, f"{noun} {place}", name, meant)
        first_row += len(chunk)


def _is_given(values: pa.Array) -> Mask:
    if schema.plain_type(values.type) != pa.string():
        return np.array(values.is_valid(), bool)
    texts, text = schema.distinct_texts(values)
    return np.array([one.strip() not in ("", "_") for one in texts], bool)[text]
