"""The two verb brackets, and the paired conjunctions that stand inside them."""

from pipeline.forest.codes import Form, Kind, Mask
from pipeline.grammar.rules import Rules
from pipeline.grammar.verb_chains import rank_outwards
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German
from pipeline.lang.de.paradigms import PAIRED_CONJUNCTIONS

rules = Rules[German]()


@rules.rule("weil es gelesen worden sein muss", lambda n: n.is_helper)
def each_closing_verb_follows_the_one_that_it_governs(helper: German) -> None:
    helper.set(slot=Slot.VERB, rank=rank_outwards(helper))


@rules.rule("weil er liest; er hat gelesen", lambda n: n.is_clause & (n.verb_final | n.has_helpers))
def a_main_verb_that_does_not_lead_closes_its_clause(verb: German) -> None:
    verb.set(head_slot=Slot.VERB)


@rules.rule("Er hat das Buch gelesen.", lambda n: n.has_helpers & ~n.verb_final)
def the_finite_auxiliary_or_modal_leads_a_main_clause(clause: German) -> None:
    clause.top_verb.set(slot=Slot.HEAD)


@rules.rule(
    "weil er hat lesen können; weil er es hat fallen lassen",
    lambda n: n.modal.exists | n.perfect,
    lambda n: n.modal.exists | n.lemma_is(words.SUBSTITUTE_INFINITIVE) & n.has(lambda verb: verb.coherent),
    lambda clause: clause.verb_final & clause.finite & (clause.top_verb.kind == Kind.AUXILIARY),
)
def an_auxiliary_precedes_two_infinitives(clause: German) -> None:
    clause.top_verb.set(slot=Slot.LATE)


def _is_zu(n: German) -> Mask:
    return n.kind == Kind.INFINITIVE_MARKER


@rules.rule("gelesen zu haben", _is_zu)
def zu_stands_before_the_outermost_verb(zu: German) -> None:
    zu.set(slot=Slot.VERB, rank=rank_outwards(zu.parent.top_verb, just_before=True))


@rules.rule("anzuzeigen", _is_zu, lambda zu: zu.parent.top_verb.separable, amends="form silent")
def zu_stands_inside_a_separable_verb(zu: German) -> None:
    zu.parent.top_verb.set(form=Form.MARKED_INFINITIVE)
    zu.silence()


def _pairs_finite_clauses(n: German) -> Mask:
    return (n.kind == Kind.CONJUNCTION) & n.parent.finite & n.parent.parent.lemma_is(PAIRED_CONJUNCTIONS.rows)


def _is_conjunction(n: German) -> Mask:
    return n.kind == Kind.CONJUNCTION


def _clauses_share_a_subject(conjunction: German) -> Mask:
    return conjunction.parent.parent.has(lambda n: n.is_later_conjunct & n.subject.is_gap & ~n.imperative)


@rules.rule(
    "Sie kann weder lesen noch schreiben.",
    _is_conjunction,
    _pairs_finite_clauses,
    lambda n: ~n.parent.is_later_conjunct & _clauses_share_a_subject(n),
)
def a_shared_subject_stays_outside_a_paired_conjunction(first_half: German) -> None:
    first_half.set(slot=Slot.INNER)


@rules.rule(
    "Weder liest sie, noch schreibt sie.",
    _is_conjunction,
    _pairs_finite_clauses,
    lambda n: n.lemma_is("weder", "noch") & n.parent.verb_second & ~_clauses_share_a_subject(n),
)
def weder_and_noch_fill_the_first_position(half: German) -> None:
    half.set(slot=Slot.FRONT)


@rules.rule(
    "Sie liest nicht nur, sondern schreibt auch.",
    _is_conjunction,
    _pairs_finite_clauses,
    lambda n: n.lemma_is("sondern auch") & n.parent.verb_precedes_objects & _clauses_share_a_subject(n),
    amends="lemma",
)
def a_leading_verb_parts_sondern_from_auch(conjunction: German) -> None:
    conjunction.set(lemma="sondern")
    conjunction.parent.add(Kind.CONJUNCTION, "auch", source=conjunction.source, slot=Slot.INNER)


@rules.rule(
    "Sie kommt, bleibt aber nicht lange. Sie kommt zwar, …",
    _is_conjunction,
    lambda n: n.lemma_is(words.MOVING_CONJUNCTIONS) & n.parent.verb_second & ~n.parent.imperative,
    lambda n: n.parent.subject.is_gap | ~n.lemma_is("aber"),
)
def some_conjunctions_stand_in_the_middle_field(conjunction: German) -> None:
    conjunction.set(slot=Slot.INNER)


def _goes_on_with_the_same_subject(clause: German) -> Mask:
    return clause.verb_second & ~clause.imperative & clause.subject.is_gap


@rules.rule(
    "Sie kommt, bleibt aber nicht lange und geht früh.",
    _is_conjunction,
    lambda n: n.lemma_is(words.MOVING_CONJUNCTIONS) & n.parent.is_coordination,
    lambda n: _goes_on_with_the_same_subject(n.parent.first_conjunct),
    amends="parent",
)
def aber_enters_the_first_of_several_clauses(conjunction: German) -> None:
    conjunction.set(parent=conjunction.parent.first_conjunct, slot=Slot.INNER)
