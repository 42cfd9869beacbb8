"""Arithmetic on runs of equal keys, which the forest's operations are made of."""

import numpy as np

from pipeline.forest.codes import Array, Index, Mask

_DENSE = 8  # possible keys for each row, up to which a table of them all is cheaper than sorting


def starts(counts: Array) -> Index:
    """Where each run begins when runs of these lengths lie end to end."""
    return np.cumsum(counts) - counts


def ranges(first: Array, counts: Array) -> Index:
    """`range(first, first + count)` for each pair, end to end."""
    return np.repeat(first - starts(counts), counts) + np.arange(counts.sum())


def opens_run(keys: Array) -> Mask:
    opens = np.ones(len(keys), bool)
    opens[1:] = keys[1:] != keys[:-1]
    return opens


def closes_run(keys: Array) -> Mask:
    return np.roll(opens_run(keys), -1)


def place_in_run(keys: Array) -> Index:
    at = np.arange(len(keys))
    return at - np.maximum.accumulate(np.where(opens_run(keys), at, 0))


def best_of_each(keys: Array, *costs: Array) -> Index:
    """For each key, the row with the lowest costs (the first cost counts most; then the earliest row)."""
    order = np.lexsort((*reversed(costs), keys))
    return order[opens_run(keys[order])]


def pairs_in_runs(keys: Array) -> tuple[Index, Index]:
    """Every two rows of one run, the earlier one first."""
    place = place_in_run(keys)
    at = np.arange(len(keys))
    return ranges(at - place, place), np.repeat(at, place)


def by_level(level: Array) -> list[Index]:
    """The rows of level 0, of level 1, and so on."""
    order = np.argsort(level.astype(np.int16), kind="stable")
    return np.split(order, np.cumsum(np.bincount(level))[:-1])


def combined(*keys: Array) -> Index:
    """One key that sorts as these do, the first counting most. NumPy refuses a negative key, or too many."""
    if len(keys) == 1 or not len(keys[0]):
        return keys[0]
    return np.ravel_multi_index(keys, [int(key.max()) + 1 for key in keys])


def stable_order(*keys: Array) -> Index:
    """The rows sorted by the keys, equal ones as they came. Sorting numbers is several times faster than argsort."""
    size = len(keys[0])
    return np.sort(combined(*keys, np.arange(size))) % max(size, 1)


def distinct(*keys: Array) -> tuple[Index, Index]:
    """A row for each distinct combination of the keys, and for every row the number of its combination."""
    key = combined(*keys)
    if len(key) and (size := int(key.max()) + 1) < _DENSE * (len(key) + 256):
        table: Array = np.full(size, -1, np.int32)
        table[key] = np.arange(len(key), dtype=np.int32)
        used = (table >= 0).nonzero()[0]
        rows = table.take(used)
        table[used] = np.arange(len(used), dtype=np.int32)
        return rows, table.take(key)
    order = stable_order(key)
    opens = opens_run(key[order])
    inverse = np.empty(len(key), np.intp)
    inverse[order] = np.cumsum(opens) - 1
    return order[opens], inverse


def find(keys: tuple[Array, ...], wanted: tuple[Array, ...]) -> Index:
    """For each wanted combination, the first row of `keys` that has it; -1 if none does."""
    size = len(keys[0])
    both = combined(*map(np.concatenate, zip(keys, wanted)))
    key, sought = both[:size], both[size:]
    by_key = np.argsort(key, kind="stable")
    found = by_key[np.minimum(np.searchsorted(key, sought, sorter=by_key), size - 1)]
    return np.where(key[found] == sought, found, -1)


def highest_in_group(values: Array, *keys: Array) -> Array:
    """For each row, the highest value among the rows with its keys; never below 0."""
    rows, group = distinct(*keys)
    highest = np.zeros(len(rows), values.dtype)
    np.maximum.at(highest, group, values)
    return highest[group]


def highest_other_in_group(values: Array, key: Array) -> Array:
    """The same, among the values that differ from the row's own."""
    highest = highest_in_group(values, key)
    second = highest_in_group(values * (values != highest), key)
    return np.where(values == highest, second, highest)


def coincide(places: Array, others: Array) -> Mask:
    """Whether each place is among the others."""
    taken = np.zeros(max(places.max(initial=0), others.max(initial=0)) + 1, bool)
    taken[others] = True
    return taken[places]
