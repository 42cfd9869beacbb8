"""What a review needs to know of each form: its key, its literals and its tags."""

from collections import defaultdict
from collections.abc import Container, Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from pipeline.engine import batches, graphs_of
from pipeline.forest.codes import Pos
from pipeline.forms.keys import keys_of
from pipeline.review.entries import Tags


class Form(NamedTuple):
    row: int
    key: str
    literals: list[str]
    tags: Tags

    @property
    def protected(self) -> list[str]:
        """What its sentence has byte for byte."""
        return self.literals + [tag for pair in self.tags for tag in pair if tag]


def matches(table: pa.Table, keys: Container[str] | None = None) -> Iterator[Form]:
    """The valid forms of a table, or those that have one of these keys."""
    first = 0
    for batch in batches(table):
        g = graphs_of(batch)
        wanted = [key if key and (keys is None or key in keys) else None for key in keys_of(batch, g)]
        is_wanted, texts = np.array(list(map(bool, wanted)))[g.row], g.strings.texts
        literals: dict[int, list[str]] = defaultdict(list)
        tags: dict[int, Tags] = defaultdict(list)
        for node in np.flatnonzero(is_wanted & (g.pos == Pos.X)):
            literals[g.row[node]].append(texts[g.lemma[node]])
        for node in np.flatnonzero(is_wanted & g.has_markup):
            tags[g.row[node]].append((texts[g.opening[node]], texts[g.closing[node]]))
        yield from (Form(first + row, key, literals[row], tags[row]) for row, key in enumerate(wanted) if key)
        first += len(batch)
