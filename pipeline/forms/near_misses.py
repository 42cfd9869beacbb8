"""Extra fields of nodes and edges are legal and ignored, but `features` was surely meant to be `feats`."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from pipeline.errors import Problem
from pipeline.forest.codes import FEATURES, Mask
from pipeline.forest.runs import starts
from pipeline.forms import schema

_SYNONYMS = {
    "feats": ("feature", "features", "ufeats", "morph", "morphology", "attrs", "attributes"),
    "marker": ("mark", "prep", "preposition", "adposition", "subordinator"),
    "lemma": ("concept", "word"),
    "pos": ("tag", "postag", "pos_tag"),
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
    known = schema.ITEMS[column].names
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
            if meant := _meant(name, column):
                yield from _uses(forms[column], column.removesuffix("s"), name, meant)


def _uses(lists: pa.ChunkedArray, noun: str, name: str, meant: str) -> Iterator[NearMiss]:
    first_row = 0
    for chunk in lists.chunks:
        items, lengths = schema.flatten(chunk)
        is_suspect = _is_given(schema.field(items, name))
        if meant not in schema.OPTIONAL_FIELDS and name.strip().lower() != meant:
            is_suspect &= ~_is_given(schema.field(items, meant))  # `xpos` beside `pos` is no mistake
        suspects = np.flatnonzero(is_suspect)
        rows, first = np.unique(np.repeat(np.arange(len(chunk)), lengths)[suspects], return_index=True)
        for row, place in zip(rows.tolist(), (suspects[first] - starts(lengths)[rows]).tolist()):
            yield NearMiss(first_row + row, f"{noun} {place}", name, meant)
        first_row += len(chunk)


def _is_given(values: pa.Array) -> Mask:
    if schema.plain_type(values.type) != pa.string():
        return np.array(values.is_valid(), bool)
    texts, text = schema.distinct_texts(values)
    return np.array([one.strip() not in ("", "_") for one in texts], bool)[text]
