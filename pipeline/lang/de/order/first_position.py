"""Exactly one phrase precedes the finite verb of a German statement; an imperative may have one."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared import fronting
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German
from pipeline.lang.de.order.marked_openers import CLAUSES, PHRASES
from pipeline.lang.de.order.openers import OPENERS

rules = Rules[German]()


@rules.rule(
    "Und er kam. But: Er kam aber.",
    lambda n: n.is_modifier,
    lambda n: n.lemma_is(words.OPENING_CONJUNCTIONS),
    lambda n: n.unplaced & n.parent.is_clause & n.is_alone,
    lambda n: ~n.lemma_is(words.CONJUNCTIONS_OR_PARTICLES) | n.pos_is(Pos.CCONJ) | n.topic,
)
def a_conjunction_stands_before_the_first_position(conjunction: German) -> None:
    conjunction.set(slot=Slot.OUTER)


def _is_first(n: German) -> Mask:
    return n.slot == Slot.FRONT


def _has_room(clause: German) -> Mask:
    """ "… und _ gibt das Ergebnis aus": a shared subject has taken the place already."""
    shares_subject = clause.subject.is_gap & clause.subject.referent.exists & ~clause.imperative
    return clause.verb_second & ~clause.wh.exists & ~shares_subject & ~clause.has(_is_first)


def _may_stay_empty(clause: German) -> Mask:
    return clause.imperative | clause.elliptic


@rules.rule("Heute liest sie.", lambda n: n.verb_second, _has_room)
def one_phrase_takes_the_first_position(clause: German) -> None:
    chosen = OPENERS.decide(clause.children(lambda n: n.unplaced))
    forced = chosen["must"]
    forced.first_for_each(forced.parent, ~forced.is_verbal).set(slot=Slot.FRONT)
    unsettled = chosen["if unmarked"].where(lambda n: _has_room(n.parent))
    is_a_clause = unsettled.role_is(Rel.ADVCL, Rel.PURPOSE)
    clauses, phrases = CLAUSES.decide(unsettled[is_a_clause]), PHRASES.decide(unsettled[~is_a_clause])
    candidate = chosen["can"].where(lambda n: _has_room(n.parent)) + clauses["can"] + phrases["can"]
    contested = candidate.has_sibling_here | _may_stay_empty(candidate.parent)
    candidate[~contested].set(slot=Slot.FRONT)
    rivals = chosen["yields"] + clauses["yields"] + phrases["yields"] + chosen["at need"]
    fronting.one_of(candidate[contested], _may_stay_empty, rivals).set(slot=Slot.FRONT)
    last_resort = chosen["at need"].where(lambda n: _has_room(n.parent) & ~_may_stay_empty(n.parent))
    last_resort.first_for_each(last_resort.parent, ~last_resort.is_subject).set(slot=Slot.FRONT)


@rules.rule(
    "Fehlt die Datei, so wird sie angelegt.",
    lambda n: n.role_is(Rel.ADVCL) & n.finite,
    lambda n: n.unplaced & (n.marker_is(words.CONDITIONS) | ~n.has_marker),
    lambda n: n.parent.has(lambda word: _is_first(word) & word.lemma_is(words.RESUMPTIVES)),
)
def a_resumed_condition_stands_before_the_first_position(condition: German) -> None:
    condition.set(slot=Slot.OUTER)


@rules.rule("Es wird getanzt.", lambda n: n.verb_second & ~_may_stay_empty(n), _has_room)
def es_fills_an_empty_first_position(clause: German) -> None:
    clause.add(Kind.EXPLETIVE, "es", slot=Slot.FRONT)
