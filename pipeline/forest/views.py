"""Some nodes of a forest, read and changed all at once. Rules are written against this, and see no index."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, Protocol, Self

import numpy as np

from pipeline.forest.codes import Array, Index, Mask
from pipeline.forest.columns import Column
from pipeline.forest.forest import Forest
from pipeline.forest.runs import best_of_each, by_level, place_in_run
from pipeline.forest.texts import Texts

_SHORT_WALK = 6  # levels that `nearest` climbs one by one, before it jumps
_MANY = 500  # nodes from which `take` is faster than indexing


class HasForest(Protocol):
    forest: Forest


class View:
    """A list of nodes, in which "no node" may stand, and a node may stand twice.

    A column reads as one value for each, a link as another view, and `n[mask]` keeps those where the mask holds.
    A `test` is a function from a view to such a mask.
    """

    __slots__ = ("_index", "_size", "forest", "work")

    def __init__(self, work: HasForest, index: Index | None = None) -> None:
        """Without an index, all nodes."""
        self.work: Any = work
        self.forest = forest = work.forest
        self._index: Any = slice(1, forest.size) if index is None else index
        self._size = forest.size - 1 if index is None else len(index)

    @classmethod
    @cache
    def columns(cls) -> dict[str, Column]:
        members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
        return {name: member for name, member in members.items() if isinstance(member, Column)}

    def read(self, name: str) -> Array:
        column = self.forest.read_only[name]
        if self._size < _MANY or type(self._index) is slice:
            return column[self._index]
        return column.take(self._index)

    def of(self, index: Index | None) -> Self:
        return type(self)(self.work, index)

    # Selecting

    @property
    def ids(self) -> Index:
        return np.arange(1, self._size + 1) if type(self._index) is slice else self._index

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, which: Array) -> Self:
        rows = which.nonzero()[0] if which.dtype.kind == "b" else which
        if type(self._index) is slice:
            return type(self)(self.work, rows + 1)
        return type(self)(self.work, self._index[rows] if self._size < _MANY else self._index.take(rows))

    def __add__(self, other: Self) -> Self:
        return self.of(np.concatenate([self.ids, other.ids]))

    @property
    def everything(self) -> Self:
        return self.of(None)

    @property
    def nothing(self) -> Self:
        return self.of(np.zeros(len(self), np.intp))

    def where(self, *tests: Callable[[Self], Mask]) -> Self:
        """Each test sees only what the earlier ones left, so the rarest should come first."""
        nodes = self
        for test in tests:
            if not nodes._size:
                break
            nodes = nodes[test(nodes)]
        return nodes

    @property
    def exists(self) -> Mask:
        return self.ids > 0

    def same_as(self, other: Self) -> Mask:
        return self.ids == other.ids

    def is_older_than(self, other: Self) -> Mask:
        """Heads are older than their dependents, so a walk that only goes to older nodes comes to an end."""
        return self.ids < other.ids

    def only_if(self, holds: Mask) -> Self:
        """No node where it does not hold."""
        return self.of(self.ids * holds)

    def otherwise(self, other: Self) -> Self:
        """The other's node where this has none."""
        return self.of(np.where(self.exists, self.ids, other.ids))

    def distinct(self) -> Self:
        return self.of(np.unique(self.ids))

    def first_for_each(self, key: Self, *drawbacks: Array) -> Self:
        """Of the nodes that have the same key, the one without the drawbacks; then the earliest."""
        return self[best_of_each(key.ids, *drawbacks)]

    def deepest_first(self) -> Iterator[Self]:
        """One level of the trees at a time."""
        return (self[rows] for rows in reversed(by_level(self.depth)) if len(rows))

    # Looking down

    def children(self, test: Callable[[Self], Mask] | None = None, link: str = "parent") -> Self:
        """All the nodes below these that pass the test."""
        below = self.everything
        if type(self._index) is not slice:
            wanted = np.zeros(self.forest.size, bool)
            wanted[self._index] = True
            wanted[0] = False
            below = below[wanted.take(below.read(link))]
        return below.where(test) if test else below

    def child(self, test: Callable[[Self], Mask], link: str = "parent") -> Self:
        """For each node, its first child that passes the test."""
        children = self.children(test, link)
        found = np.zeros(self.forest.size, np.intp)
        found[children.read(link)[::-1]] = children.ids[::-1]
        found[0] = 0
        return self.of(found[self._index])

    def has(self, test: Callable[[Self], Mask]) -> Mask:
        """Whether a child passes the test."""
        found = np.zeros(self.forest.size, bool)
        found[self.children(test).read("parent")] = True
        found[0] = False
        return found[self._index]

    def count(self, test: Callable[[Self], Mask], weight: str | None = None) -> Array:
        """How many children pass the test; or the sum of one of their columns."""
        children = self.children(test)
        counts = np.bincount(children.read("parent"), children.read(weight) if weight else None, self.forest.size)
        counts[0] = 0
        return counts[self._index]

    def contains(self, test: Callable[[Self], Mask]) -> Mask:
        """Whether the node itself, or anything below it, passes the test."""
        return self.forest.subtree(np.append(False, test(self.everything)), np.logical_or)[self._index]

    # Looking up

    def nearest(self, test: Callable[[Self], Mask], step: Callable[[Self], Self] | None = None) -> Self:
        """Each node itself if it passes the test, else its lowest ancestor that does. `step` replaces "parent"."""

        def onward(nodes: Self) -> Index:
            return step(nodes).ids if step else nodes.read("parent")

        found, pending, nodes = self.ids.copy(), np.arange(len(self)), self
        for _ in range(_SHORT_WALK):
            goes_on = ~test(nodes) & nodes.exists
            if not goes_on.any():
                return self.of(found)
            pending, nodes = pending[goes_on], self.of(onward(nodes[goes_on]))
            found[pending] = nodes.ids
        everything = self.everything
        return self.of(self.forest.nearest(np.append(False, test(everything)), np.append(0, onward(everything)))[found])

    @property
    def root(self) -> Self:
        return self.of(self.forest.roots()[self.read("sentence")])

    @property
    def depth(self) -> Array:
        return self.forest.depths()[self._index]

    @property
    def place_among_siblings(self) -> Index:
        """From 0, counting only the nodes of this view."""
        parents = self.read("parent")
        by_parent = np.argsort(parents, kind="stable")
        places = np.empty(len(self), np.intp)
        places[by_parent] = place_in_run(parents[by_parent])
        return places

    @property
    def has_sibling_here(self) -> Mask:
        """Whether another node of this view has the same parent."""
        parents = self.read("parent")
        return np.bincount(parents)[parents] > 1

    # Word order, once there is one

    def _word(self, places: Array) -> Self:
        return self.of(self.forest.reading[places])

    @property
    def first_word(self) -> Self:
        return self._word(self.read("start"))

    @property
    def second_word(self) -> Self:
        """The first, if the phrase has no other."""
        return self._word(np.minimum(self.read("start") + 1, self.read("end") - 1))

    @property
    def last_word(self) -> Self:
        return self._word(self.read("end") - 1)

    @property
    def word_before(self) -> Self:
        """The one before the node's own word; it may be the end of another sentence."""
        return self._word(self.read("at") - 1)

    @property
    def word_after(self) -> Self:
        return self._word(self.read("at") + 1)

    @property
    def word_after_phrase(self) -> Self:
        return self._word(self.read("end"))

    # Changing

    def set(self, **columns: Any) -> None:
        """A value is the same for all nodes, or one for each: an array, a view or texts."""
        if len(self):
            self.forest.set(self._index, **{name: self._plain(value) for name, value in columns.items()})

    def _plain(self, value: Any) -> Any:
        if isinstance(value, str):
            return self.forest.strings.id(value)
        return value.ids if isinstance(value, View | Texts) else value

    def copy(self, source: Self, *columns: str) -> None:
        self.set(**{name: source.read(name) for name in columns})

    def silence(self) -> None:
        self.set(silent=True)
