"""What stands at the edge of its phrase in any language: an interjection, a name called, a measure, a range's end."""

from pipeline.forest.codes import Mask, Pos, Rel, Slot
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules

joined, placed = Rules[Nodes](), Rules[Nodes]()


def _start_beside(end: Nodes) -> Nodes:
    return end.parent.child(lambda n: n.opens_a_range)


@joined.rule(
    "open from Monday to Friday",
    lambda n: (n.rel == Rel.OBL) & n.has_marker,
    lambda n: n.may_close_a_range,
    lambda end: end.closes_the_range_of(_start_beside(end)),
)
def a_range_is_one_phrase(end: Nodes) -> None:
    end.move_under(_start_beside(end))


def _interjection_beside(name: Nodes) -> Nodes:
    return name.parent.child(lambda n: n.pos_is(Pos.INTJ) & (n.rel == Rel.MOD) & n.is_content)


@joined.rule("Hello, Anna, it is raining.", lambda n: n.rel == Rel.VOC, lambda n: _interjection_beside(n).exists)
def the_person_addressed_goes_with_a_greeting(name: Nodes) -> None:
    name.move_under(_interjection_beside(name))


def _ends_a_range(n: Nodes) -> Mask:
    return n.parent.opens_a_range & n.closes_the_range_of(n.parent)


@placed.rule("from 9 to 5", lambda n: (n.rel == Rel.OBL) & n.has_marker, lambda n: n.may_close_a_range, _ends_a_range)
def the_end_of_a_range_follows_its_start(end: Nodes) -> None:
    end.set(slot=Slot.TAIL)


@placed.rule("Yes, it is raining. Anna, come here. Thank you, Anna.", lambda n: n.is_called_out, lambda n: n.unplaced)
def what_is_called_out_precedes_a_clause_and_follows_a_greeting(call: Nodes) -> None:
    call.set(slot=Slot.TAIL)
    call[call.parent.is_verbal].set(slot=Slot.OUTER)


@placed.rule("three days before the trip", lambda n: n.is_modifier & n.nominal, lambda n: n.measures_a_marker)
def a_measure_precedes_the_preposition(measure: Nodes) -> None:
    measure[measure.unplaced].set(slot=Slot.OUTER)
