"""The strings of one batch, each stored once, with hashes that are the same in every process."""

import re
import struct
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from hashlib import blake2b
from itertools import chain, count, filterfalse
from typing import Any, TypeVar

import numpy as np

from pipeline.forest.codes import Array, Mask, Shape
from pipeline.forest.runs import distinct

T = TypeVar("T")
CACHE_SIZE = 1 << 17  # entries in each per-word cache
LONGEST_CACHED = 64  # characters; longer words are rare, and would let a cache grow without end
_UNASKED = -1
_SPREAD, _SCRAMBLE, _SHORT_SHIFT, _LONG_SHIFT = map(np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 29, 32))


def stable_hash(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), "little") if text else 0


def mix(first: Array, second: Array | int) -> Array:
    """Combine two hashes, or a hash and a code, into a well-spread uint64."""
    mixed = first.astype(np.uint64, copy=False) * _SPREAD
    mixed += np.asarray(second).astype(np.uint64, copy=False)
    mixed ^= mixed >> _SHORT_SHIFT
    mixed *= _SCRAMBLE
    mixed ^= mixed >> _LONG_SHIFT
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


TRAITS = np.dtype([("hash", "<u8"), ("suffix", "<u8"), ("shape", "i1"), ("chars", "<i4"), ("words", "<i4")])
_pack_traits = struct.Struct("<QQbii").pack
_suffix_hash = lru_cache(CACHE_SIZE)(stable_hash)


def short_cache(function: Callable[[str], T]) -> Callable[[str], T]:
    """A cache that is bounded in bytes too."""
    cached = lru_cache(CACHE_SIZE)(function)
    return lambda text: cached(text) if len(text) <= LONGEST_CACHED else function(text)


def _traits(text: str) -> bytes:
    return _pack_traits(stable_hash(text), _suffix_hash(text[-3:]), shape_of(text), len(text), text.count(" ") + 1)


cached_traits = lru_cache(CACHE_SIZE)(_traits)


class Strings:
    """Id 0 is the empty string."""

    def __init__(self) -> None:
        self.texts = [""]
        self._ids = {"": 0}
        self._traits = {name: np.zeros(1, TRAITS[name]) for name in TRAITS.names or ()}
        # Both by a list's identity, which stays its own because it is kept here.
        self._lists: dict[int, tuple[Collection[str], int, list[int]]] = {}
        self._tables: dict[int, Mask] = {}
        self._matches: dict[re.Pattern[str], Array] = {}  # for each string 1, 0 or _UNASKED

    def id(self, text: str) -> int:
        found = self._ids.get(text)
        if found is None:
            found = self._ids[text] = len(self.texts)
            self.texts.append(text)
        return found

    def ids(self, texts: Iterable[str]) -> Array:
        texts, known = list(texts), self._ids
        new = list(filterfalse(known.__contains__, dict.fromkeys(texts)))
        known.update(zip(new, count(len(self.texts))))
        self.texts += new
        return np.fromiter(map(known.__getitem__, texts), np.intp, len(texts))

    def trait(self, name: str, ids: Array) -> Array:
        """One field of `TRAITS` for each id."""
        if texts := self.texts[len(self._traits[name]) :]:
            packed = [cached_traits(text) if len(text) <= LONGEST_CACHED else _traits(text) for text in texts]
            new = np.frombuffer(b"".join(packed), TRAITS)
            self._traits = {field: np.concatenate([old, new[field]]) for field, old in self._traits.items()}
        return self._traits[name].take(ids)

    def has_any(self, texts: str | Collection[str]) -> bool:
        return texts in self._ids if isinstance(texts, str) else bool(self._present(texts))

    def among(self, ids: Array, texts: str | Collection[str]) -> Mask:
        """Whether each id is this string, or in this list."""
        if isinstance(texts, str):
            return ids == self._ids[texts] if texts in self._ids else np.zeros(len(ids), bool)
        present = self._present(texts)
        if len(present) < 2:
            return ids == present[0] if present else np.zeros(len(ids), bool)
        return self._table(texts, present).take(ids)

    def _present(self, texts: Collection[str]) -> list[int]:
        """The ids of those texts that this batch has. Each string is looked for in each list once."""
        _, seen, present = self._lists.get(id(texts)) or (texts, 0, [])
        if seen < len(self.texts):
            if len(texts) < len(self.texts) - seen:
                present = [self._ids[text] for text in filter(self._ids.__contains__, texts)]
            else:
                present = present + [self._ids[text] for text in filter(texts.__contains__, self.texts[seen:])]
            self._lists[id(texts)] = texts, len(self.texts), present
        return present

    def _table(self, texts: Collection[str], present: list[int]) -> Mask:
        table = self._tables.get(id(texts))
        if table is None or len(table) < len(self.texts):
            table = self._tables[id(texts)] = np.zeros(len(self.texts), bool)
            table[present] = True
        return table

    def matching(self, pattern: re.Pattern[str], ids: Array) -> Mask:
        known = self._matches.get(pattern, np.zeros(0, np.int8))
        if len(known) < len(self.texts):
            known = self._matches[pattern] = np.append(known, np.full(len(self.texts) - len(known), _UNASKED, np.int8))
        new = ids[known.take(ids) == _UNASKED]
        known[new] = self.apply(pattern.search, new, dtype=bool)
        return known.take(ids) == 1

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
