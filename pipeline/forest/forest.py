"""Thousands of sentences as one set of parallel arrays."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from pipeline.forest.codes import MAX_CODE, Array, Index, Mask
from pipeline.forest.runs import by_level, opens_run, stable_order
from pipeline.forest.strings import Strings


class Forest:
    """One row per node, one array per column: `f.pos`, `f.parent`. Rules see it through `views.View`.

    Node 0 is "no node": it is silent, all its other columns are zero, and it is the parent of every root. So
    `f.pos[f.parent]` needs no guard, and a link that is 0 is absent. Nodes are never removed, only silenced.
    """

    def __init__(
        self, strings: Strings, sentences: int, size: int, dtypes: Mapping[str, type], slots: Sequence[int]
    ) -> None:
        self.strings, self.sentences, self.size = strings, sentences, size
        self._hold({name: np.zeros(2 * size + 64, dtype) for name, dtype in dtypes.items()})
        self.buffers["silent"][0] = True
        self.slot_order = np.zeros(MAX_CODE + 1, np.int8)  # each slot's place, from the left
        self.slot_order[list(slots)] = np.arange(1, len(slots) + 1)
        self.reading = np.zeros(1, np.intp)  # once there is an order: the spoken nodes as they are read, then 0
        self._of_shape: dict[str, Any] = {}  # what holds until a node is added or moved

    def _hold(self, buffers: dict[str, Array]) -> None:
        self.buffers = buffers
        self.read_only = {name: column.view() for name, column in buffers.items()}  # for rules
        for column in self.read_only.values():
            column.setflags(write=False)

    def __getattr__(self, name: str) -> Array:
        try:
            return self.__dict__["buffers"][name][: self.size]
        except KeyError:
            raise AttributeError(name) from None

    def set(self, nodes: Index | slice, **columns: Any) -> None:
        """What is written to "no node" is dropped."""
        for name, values in columns.items():
            column = self.buffers[name]
            nothing = column[0]
            column[: self.size][nodes] = values
            column[0] = nothing
        if "parent" in columns:
            self._of_shape.clear()

    def grow(self, count: int) -> Index:
        """Make room for more nodes, and return them."""
        size = self.size + count
        if size > len(self.buffers["parent"]):
            self._hold({name: np.pad(old, (0, 2 * size - len(old))) for name, old in self.buffers.items()})
        self.size = size
        self._of_shape.clear()
        return np.arange(size - count, size)

    @staticmethod
    def select(mask: Mask) -> Index:
        return mask[1:].nonzero()[0] + 1

    def has_child(self, mask: Mask) -> Mask:
        found = np.zeros(self.size, bool)
        found[self.parent[mask]] = True
        found[0] = False
        return found

    def nearest(self, mask: Mask, link: Array | None = None) -> Index:
        """For every node, itself if it is in `mask`, else its lowest ancestor that is, else 0."""
        found = np.where(mask, np.arange(self.size), self.parent if link is None else link)
        while not np.array_equal(further := found[found], found):
            found = further
        return found

    def path_sum(self, values: Array) -> Array:
        """For every node, the sum over itself and its ancestors."""
        total, above = values.copy(), self.parent
        total[0] = 0
        while above.any():
            total, above = total + total[above], above[above]
        return total

    def depths(self) -> Array:
        """For every node, 1 and the number of its ancestors."""
        if "depths" not in self._of_shape:
            self._of_shape["depths"] = self.path_sum(np.ones(self.size, np.int16))
        return self._of_shape["depths"]

    def levels(self) -> list[Index]:
        """The roots, their children, and so on."""
        if "levels" not in self._of_shape:
            self._of_shape["levels"] = by_level(self.depths())[1:]
        return self._of_shape["levels"]

    def subtree(self, values: Array, combine: np.ufunc = np.add) -> Array:
        """For every node, the sum (or minimum, or maximum) over itself and all that is below it."""
        total = values.copy()
        for level in reversed(self.levels()[1:]):
            combine.at(total, self.parent[level], total[level])
        return total

    def roots(self) -> Index:
        """For every sentence, its root, or 0."""
        roots = self.select(self.parent == 0)
        found = np.zeros(self.sentences, np.intp)
        found[self.sentence[roots]] = roots
        return found

    def order(self) -> None:
        """From `slot`, `rank` and `head_slot`, find each node's neighbours and the place of its words."""
        spoken = (~self.silent).astype(np.int32)
        width = self.subtree(spoken)
        children = self.select((self.parent > 0) & (width > 0))
        heads = self.select(self.has_child(width > 0))
        # A head takes part in its own phrase, as one more item among its children.
        items, phrase = np.concatenate([children, heads]), np.concatenate([self.parent[children], heads])
        slot = self.slot_order[np.concatenate([self.slot[children], self.head_slot[heads]])]
        rank = np.concatenate([self.rank[children], np.zeros_like(heads)])
        by_place = stable_order(phrase, slot, rank)
        items, phrase = items[by_place], phrase[by_place]
        is_child, opens = items != phrase, opens_run(phrase)
        item_width = np.where(is_child, width[items], spoken[items])
        before = np.cumsum(item_width) - item_width
        before -= np.maximum.accumulate(np.where(opens, before, 0))

        offset, roots = np.zeros(self.size, np.int32), self.roots()
        offset[items[is_child]] = before[is_child]
        offset[roots] = np.cumsum(width[roots]) - width[roots]
        self.start[:] = self.at[:] = self.path_sum(offset)
        self.end[:] = self.start + width
        self.at[items[~is_child]] += before[~is_child].astype(np.int32)

        heard = item_width > 0
        items, is_child, opens = items[heard], is_child[heard], opens_run(phrase[heard])
        self.previous[:] = self.next[:] = 0
        self.previous[items[is_child]] = np.where(opens, 0, np.roll(items, 1))[is_child]
        self.next[items[is_child]] = np.where(np.roll(opens, -1), 0, np.roll(items, -1))[is_child]

        said = self.select(~self.silent)
        self.reading = np.zeros(len(said) + 1, np.intp)
        self.reading[self.at[said]] = said

    def close_gaps(self) -> None:
        """What `order` would give after single words have been silenced, for far less work."""
        said = self.reading[:-1]
        stays = ~self.silent[said]
        places = np.append(0, np.cumsum(stays)).astype(np.int32)
        for column in (self.start, self.end, self.at):
            column[:] = places.take(column)
        self.reading = np.append(said[stays], 0)
        gone = np.zeros(self.size, bool)
        gone[said[~stays]] = True
        gone &= self.start == self.end
        for neighbour in (self.previous, self.next):
            while len(beside_a_gap := np.flatnonzero(gone[neighbour])):
                neighbour[beside_a_gap] = neighbour[neighbour[beside_a_gap]]
            neighbour[gone] = 0
