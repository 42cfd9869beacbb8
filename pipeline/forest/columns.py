"""The sorts of column. A view declares each as a class attribute, with the one stage that writes it."""

from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import numpy as np

from pipeline.forest.codes import Array, Codes, Mask
from pipeline.forest.texts import Texts

if TYPE_CHECKING:
    from pipeline.forest.views import View

V = TypeVar("V", bound="View")


class Stage(IntEnum):
    PREPROCESSING = 1
    FLESH_OUT = 2
    CONVERSION = 3
    MOVEMENT = 4
    ORDERING = 5
    CLEAN_UP = 6
    PUNCTUATION = 7
    INFLECTION = 8


class Column:
    dtype: ClassVar[type]

    def __init__(self, stage: Stage, codes: type[Codes] | None = None) -> None:
        self.stage, self.codes = stage, codes

    def __set_name__(self, _: type, name: str) -> None:
        self.name = name

    def __set__(self, nodes: "View", _: Any) -> None:
        raise AttributeError(f"write with set({self.name}=...)")


class Flag(Column):
    dtype = np.bool_

    def __get__(self, nodes: "View", _: type) -> Mask:
        return nodes.read(self.name)


class Count(Column):
    dtype: ClassVar[type] = np.int32

    def __get__(self, nodes: "View", _: type) -> Array:
        return nodes.read(self.name)


class Code(Count):
    dtype = np.int8


class Row(Count):
    dtype = np.intp


class Hash(Count):
    dtype = np.uint64


class Link(Column):
    """Another node, which reads as a view in turn: `n.governor.passive`."""

    dtype = np.intp

    def __get__(self, nodes: V, _: type) -> V:
        return type(nodes)(nodes.work, nodes.read(self.name))


class Text(Column):
    dtype = np.intp

    def __get__(self, nodes: "View", _: type) -> Texts:
        return Texts(nodes.forest.strings, nodes.read(self.name))
