"""Arithmetic on runs of equal keys, which the forest's operations are made of."""

import numpy as np

from pipeline.forest.codes import Array, Mask, Nodes


def starts(counts: Array) -> Nodes:
    """Where each run begins when runs of these lengths lie end to end."""
    return np.cumsum(counts) - counts


def ranges(first: Array, counts: Array) -> Nodes:
    """`range(first, first + count)` for each pair, end to end."""
    return np.repeat(first - starts(counts), counts) + np.arange(counts.sum())


def opens_run(keys: Array) -> Mask:
    opens = np.ones(len(keys), bool)
    opens[1:] = keys[1:] != keys[:-1]
    return opens


def closes_run(keys: Array) -> Mask:
    return np.roll(opens_run(keys), -1)


def place_in_run(keys: Array) -> Nodes:
    at = np.arange(len(keys))
    return at - np.maximum.accumulate(np.where(opens_run(keys), at, 0))


def best_of_each(keys: Array, *costs: Array) -> Nodes:
    """For each key, the row with the lowest costs (the first cost counts most; then the earliest row)."""
    order = np.lexsort((*reversed(costs), keys))
    return order[opens_run(keys[order])]


def pairs_in_runs(keys: Array) -> tuple[Nodes, Nodes]:
    """Every two rows of one run, the earlier one first."""
    place = place_in_run(keys)
    at = np.arange(len(keys))
    return ranges(at - place, place), np.repeat(at, place)


def by_level(level: Array) -> list[Nodes]:
    """The rows of level 0, of level 1, and so on."""
    order = np.argsort(level.astype(np.int16), kind="stable")
    return np.split(order, np.cumsum(np.bincount(level))[:-1])
