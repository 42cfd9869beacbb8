"""Features as the numbers that a tree reads. A category becomes how often it went with each answer in training."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pipeline.forest.codes import Array
from pipeline.grammar.features import Features


def short(hashes: Array) -> Array:
    return (hashes >> np.uint64(32)).astype(np.uint32)


@dataclass
class Categories:
    """One row of `shares` for each of the sorted `keys`, and a last row for every category not seen in training."""

    keys: Array
    shares: Array

    @cached_property
    def _directory(self) -> tuple[int, Array, Array, Array]:
        # Hashes are spread evenly, so their top bits say where to start looking: far fewer cache misses than bisection.
        bits = min(len(self.keys).bit_length() + 1, 24)
        counts = np.bincount(self.keys >> (32 - bits), minlength=1 << bits)
        first = (np.cumsum(counts) - counts).astype(np.int32)
        return 32 - bits, first, np.append(self.keys, np.uint32(2**32 - 1)), self.shares.astype(np.float32)

    def look_up(self, hashes: Array) -> Array:
        shift, first, keys, shares = self._directory
        wanted = short(hashes)
        at = first.take(wanted >> shift)
        found = keys.take(at)
        behind = np.flatnonzero(found < wanted)
        while len(behind):
            at[behind] += 1
            found[behind] = keys.take(at[behind])
            behind = behind[found[behind] < wanted[behind]]
        return shares.take(np.where(found == wanted, at, len(self.keys)), axis=0)


@dataclass
class Encoding:
    """One feature's columns: shares of `answers` by open category, ranks by named value, or the number itself."""

    feature: str
    categories: Categories | None = None
    answers: tuple[str, ...] = ()
    ranks: dict[str, int] | None = None
    values: list[str] | None = None  # with `ranks`: the name of each code today, which the bundle does not store

    @property
    def width(self) -> int:
        return max(len(self.answers), 1)

    @cached_property
    def _rank_by_code(self) -> Array:
        return np.array([(self.ranks or {}).get(name, -1) for name in self.values or ()], np.float32)

    def encode(self, values: Array) -> Array:
        if self.categories:
            return self.categories.look_up(values)
        return (values if self.ranks is None else self._rank_by_code.take(values))[:, None]


def matrix(encodings: list[Encoding], features: Features | dict[str, Array], rows: int) -> Array:
    columns = np.empty((sum(encoding.width for encoding in encodings), rows), np.float32)
    at = 0
    for encoding in encodings:
        columns[at : at + encoding.width] = encoding.encode(features[encoding.feature]).T
        at += encoding.width
    return np.ascontiguousarray(columns.T)
