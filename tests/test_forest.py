import numpy as np
import pytest

from pipeline.forest.codes import Kind, Slot
from pipeline.forest.forest import Forest
from pipeline.forest.runs import best_of_each, pairs_in_runs, ranges
from pipeline.forest.strings import Strings


@pytest.fixture
def f():
    """Two sentences: a(b(d), c) and e."""
    forest = Forest(Strings(), 2, 6)
    forest.set(slice(1, None), parent=[0, 1, 1, 2, 0], sentence=[0, 0, 0, 0, 1], lemma=forest.strings.ids("abcde"))
    forest.set(slice(None), head_slot=Slot.HEAD, silent=np.arange(6) == 0)
    return forest


def reading(f):
    f.order()
    return "".join(f.strings.texts[lemma] for lemma in f.lemma[f.in_order()])


def test_sums_go_up_and_down(f):
    assert f.subtree(np.ones(6, int))[1:].tolist() == [4, 2, 1, 1, 1]
    assert f.path_sum(np.ones(6, int))[1:].tolist() == [1, 2, 2, 3, 1]


def test_nearest_ancestor_and_first_child(f):
    assert f.nearest(f.lemma_in(["a", "c"])).tolist() == [0, 1, 1, 3, 1, 0]
    assert f.child(f.lemma_in(["c", "b"])).tolist() == [0, 2, 0, 0, 0, 0]


def test_order_follows_slots_through_every_change(f):
    f.slot[[2, 3, 4]] = Slot.AFTER, Slot.BEFORE, Slot.BEFORE
    assert reading(f) == "cadbe"
    f.reattach(np.array([4]), np.array([3]))
    assert reading(f) == "dcabe"
    f.delete(np.array([3]))
    assert reading(f) == "dabe"
    f.insert(np.full(40, 5), Kind.ARTICLE, "x", slot=Slot.ARTICLE, head_slot=Slot.HEAD)  # past the spare room
    assert reading(f) == "dab" + "x" * 40 + "e"
    assert (f.previous[2], f.next[3]) == (1, 1)


def test_arithmetic_on_runs():
    assert ranges(np.array([5, 0]), np.array([2, 3])).tolist() == [5, 6, 0, 1, 2]
    assert [part.tolist() for part in pairs_in_runs(np.array([7, 7, 7, 9]))] == [[0, 0, 1], [1, 2, 2]]
    assert best_of_each(np.array([1, 0, 1, 0]), np.array([3, 2, 1, 2])).tolist() == [1, 2]
