from types import SimpleNamespace

import numpy as np
import pytest

from pipeline.forest.codes import Kind, Slot
from pipeline.forest.forest import Forest
from pipeline.forest.runs import best_of_each, pairs_in_runs, ranges
from pipeline.forest.strings import Strings
from pipeline.grammar.nodes import Nodes

SLOTS = (Slot.ARTICLE, Slot.BEFORE, Slot.HEAD, Slot.AFTER)


@pytest.fixture
def f():
    """Two sentences: a(b(d), c) and e."""
    forest = Forest(Strings(), 2, 6, {name: column.dtype for name, column in Nodes.columns().items()}, SLOTS)
    forest.set(slice(1, None), parent=[0, 1, 1, 2, 0], sentence=[0, 0, 0, 0, 1], lemma=forest.strings.ids("abcde"))
    forest.set(slice(None), head_slot=Slot.HEAD)
    return forest


@pytest.fixture
def n(f):
    return Nodes(SimpleNamespace(forest=f))


def reading(f):
    f.order()
    return "".join(f.strings.texts[lemma] for lemma in f.lemma[f.reading[:-1]])


def test_sums_go_up_and_down(f):
    assert f.subtree(np.ones(6, int))[1:].tolist() == [4, 2, 1, 1, 1]
    assert f.path_sum(np.ones(6, int))[1:].tolist() == [1, 2, 2, 3, 1]


def test_nearest_ancestor_and_first_child(n):
    assert n.nearest(lambda n: n.lemma_is("a", "c")).ids.tolist() == [1, 1, 3, 1, 0]
    assert n.child(lambda n: n.lemma_is("c", "b")).ids.tolist() == [2, 0, 0, 0, 0]


def test_nearest_climbs_any_depth(n):
    leaf = n[n.lemma_is("d")]
    for _ in range(50):
        leaf = leaf.add(Kind.ARTICLE, "x")
    assert leaf.nearest(lambda n: n.lemma_is("b")).ids.tolist() == [2]


def test_a_view_reads_through_links_and_never_writes_to_no_node(n):
    assert n.parent.parent.lemma_is("a").tolist() == [False, False, False, True, False]
    n.parent.set(negated=True)
    assert n.forest.negated.tolist() == [False, True, True, False, False, False]


def test_a_function_is_given_codes_of_any_size(n):
    texts = n.lemma.changed(lambda text, size: f"{text}{size}", np.array([0, 16, 17, 300, 70_000]))
    assert [n.forest.strings.texts[at] for at in texts.ids] == ["a0", "b16", "c17", "d300", "e70000"]


def test_order_follows_slots_through_every_change(f, n):
    f.slot[[2, 3, 4]] = Slot.AFTER, Slot.BEFORE, Slot.BEFORE
    assert reading(f) == "cadbe"
    n[n.lemma_is("d")].move_under(n[n.lemma_is("c")])
    assert reading(f) == "dcabe"
    n[n.lemma_is("c")].silence()
    assert reading(f) == "dabe"
    n.of(np.full(40, 5)).add(Kind.ARTICLE, "x", slot=Slot.ARTICLE, head_slot=Slot.HEAD)  # past the spare room
    assert reading(f) == "dab" + "x" * 40 + "e"
    assert (f.previous[2], f.next[3]) == (1, 1)


def test_arithmetic_on_runs():
    assert ranges(np.array([5, 0]), np.array([2, 3])).tolist() == [5, 6, 0, 1, 2]
    assert [part.tolist() for part in pairs_in_runs(np.array([7, 7, 7, 9]))] == [[0, 0, 1], [1, 2, 2]]
    assert best_of_each(np.array([1, 0, 1, 0]), np.array([3, 2, 1, 2])).tolist() == [1, 2]
