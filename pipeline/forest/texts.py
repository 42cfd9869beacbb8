"""One string for each of some nodes. A function of them is called once for each distinct string."""

import re
from collections.abc import Callable, Collection
from typing import Any

import numpy as np

from pipeline.forest.codes import Array, Mask, Shape, among
from pipeline.forest.strings import Strings


class Texts:
    __slots__ = ("ids", "strings")

    def __init__(self, strings: Strings, ids: Array) -> None:
        self.strings, self.ids = strings, ids

    def __getitem__(self, which: Array) -> "Texts":
        return Texts(self.strings, self.ids[which])

    @property
    def exists(self) -> Mask:
        return self.ids > 0

    def same_as(self, other: "Texts") -> Mask:
        return self.ids == other.ids

    def is_(self, *texts: str | Collection[str]) -> Mask:
        """Whether each is one of these strings, or in one of these lists."""
        found = self.strings.among(self.ids, texts[0])
        for text in texts[1:]:
            found |= self.strings.among(self.ids, text)
        return found

    def only_if(self, holds: Mask) -> "Texts":
        return Texts(self.strings, self.ids * holds)

    def otherwise(self, other: "Texts") -> "Texts":
        return Texts(self.strings, np.where(self.ids > 0, self.ids, other.ids))

    def trait(self, name: str) -> Array:
        """One field of `strings.TRAITS`."""
        return self.strings.trait(name, self.ids)

    @property
    def starts_with_a_digit(self) -> Mask:
        return among(self.trait("shape"), Shape.NUMBER, Shape.YEAR, Shape.ORDINAL)

    @property
    def short_hash(self) -> Array:
        """Small enough for a model to read as a number."""
        return self.trait("hash") >> np.uint64(48)

    def codes(self, function: Callable[[str], int]) -> Array:
        """`function(text)` for each."""
        return self.strings.apply(function, self.ids, dtype=np.int8)

    def test(self, function: Callable[..., Any], *codes: Array) -> Mask:
        """`function(text, *codes)` for each."""
        return self.strings.apply(function, self.ids, *codes, dtype=bool)

    def matches(self, pattern: re.Pattern[str]) -> Mask:
        """Whether the pattern is found in each. However often it is asked, a string is searched once."""
        return self.strings.matching(pattern, self.ids)

    def changed(self, function: Callable[..., str], *codes: Array) -> "Texts":
        """`function(text, *codes)` for each."""
        return Texts(self.strings, self.strings.rewrite(function, self.ids, *codes))

    def joined(self, function: Callable[[str, str], str], other: "Texts") -> "Texts":
        """`function(text, other text)` for each."""
        return self.changed(lambda text, at: function(text, self.strings.texts[at]), other.ids)
