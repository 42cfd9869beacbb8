"""The strings of one batch, each stored once, with hashes that are the same in every process."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache, wraps
from hashlib import blake2b
from itertools import chain
from typing import Any, TypeVar

import numpy as np

from pipeline.forest.codes import Array, Mask, Shape
from pipeline.forest.runs import distinct

T = TypeVar("T")
CACHE_SIZE = 1 << 17  # entries in each per-word cache
LONGEST_CACHED = 64  # characters; longer words are rare, and would let a cache grow without end


def stable_hash(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), "little") if text else 0


def mix(first: Array, second: Array | int) -> Array:
    """Combine two hashes, or a hash and a code, into a well-spread uint64."""
    mixed = first.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    mixed += np.asarray(second).astype(np.uint64)
    mixed ^= mixed >> np.uint64(29)
    mixed *= np.uint64(0xBF58476D1CE4E5B9)
    mixed ^= mixed >> np.uint64(32)
    return mixed


def ranked(rank: Array, hashes: Array) -> Array:
    """Hashes that compare by their rank first."""
    return hashes >> np.uint64(8) | rank.astype(np.uint64) << np.uint64(56)


def shape_of(text: str) -> int:
    if text[:1].isdigit():
        if text.isdigit() and len(text) == 4:
            return Shape.YEAR
        return Shape.ORDINAL if text[-1] == "." or text[-1].isalpha() else Shape.NUMBER
    if text[:1].islower():
        return Shape.LOWER
    if text[:1].isupper():
        return Shape.UPPER if text.isupper() else Shape.CAPITAL
    return Shape.OTHER


TRAITS = np.dtype([("hash", "u8"), ("suffix", "u8"), ("shape", "i1"), ("chars", "i4"), ("words", "i4")])


def short_cache(function: Callable[[str], T]) -> Callable[[str], T]:
    """A cache that is bounded in bytes too."""
    cached = lru_cache(CACHE_SIZE)(function)
    return wraps(cached)(lambda text: cached(text) if len(text) <= LONGEST_CACHED else function(text))


@short_cache
def _traits(text: str) -> tuple[int, int, int, int, int]:
    return stable_hash(text), stable_hash(text[-3:]), shape_of(text), len(text), text.count(" ") + 1


class Strings:
    """Id 0 is the empty string."""

    def __init__(self) -> None:
        self.texts = [""]
        self._ids = {"": 0}
        self._traits = np.zeros(1, TRAITS)

    def id(self, text: str) -> int:
        found = self._ids.get(text)
        if found is None:
            found = self._ids[text] = len(self.texts)
            self.texts.append(text)
        return found

    def ids(self, texts: Iterable[str]) -> Array:
        return np.fromiter(map(self.id, texts), np.intp)

    def trait(self, name: str, ids: Array) -> Array:
        """One field of `TRAITS` for each id."""
        if len(self._traits) < len(self.texts):
            new = list(map(_traits, self.texts[len(self._traits) :]))
            self._traits = np.concatenate([self._traits, np.array(new, TRAITS)])
        return self._traits[name][ids]

    def present(self, texts: Collection[str]) -> list[str]:
        """Those of the texts that this batch has."""
        few, many = (texts, self._ids) if len(texts) < len(self._ids) else (self._ids, texts)
        return [text for text in few if text in many]

    def among(self, ids: Array, texts: str | Collection[str]) -> Mask:
        if isinstance(texts, str):
            return ids == self._ids.get(texts, -1)
        table = np.zeros(len(self.texts), bool)
        table[[self._ids[text] for text in self.present(texts)]] = True
        return table.take(ids)

    def apply(self, function: Callable[..., Any], ids: Array, *codes: Array, dtype: Any = np.intp) -> Array:
        """`function(text, *codes)` for each row, called once for each distinct row."""
        results, inverse = self._distinct(function, ids, codes)
        return np.array(results, dtype)[inverse]

    def fields(self, function: Callable[..., Any], ids: Array, *codes: Array) -> dict[str, Array]:
        """Like `apply`, for a function that gives a named tuple of codes. Returns one column of each."""
        results, inverse = self._distinct(function, ids, codes)
        columns = np.fromiter(chain.from_iterable(results), np.int8).reshape(len(results), -1).T
        return dict(zip(results[0]._fields, columns.take(inverse, axis=1)))

    def rewrite(self, function: Callable[..., str], ids: Array, *codes: Array) -> Array:
        """Like `apply`, for a function that gives a string. Returns the ids of its results."""
        results, inverse = self._distinct(function, ids, codes)
        return self.ids(results)[inverse]

    def _distinct(self, function: Callable[..., Any], ids: Array, codes: tuple[Array, ...]) -> tuple[list[Any], Array]:
        if not len(ids):
            return [], ids
        rows, inverse = distinct(ids, *codes)
        texts = map(self.texts.__getitem__, ids[rows].tolist())
        return list(map(function, texts, *(code[rows].astype(np.intp).tolist() for code in codes))), inverse
