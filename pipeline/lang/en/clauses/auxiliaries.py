"""The English chain of verbs: will have been being read."""

from pipeline.forest.codes import (
    FUTURE_LINK,
    PASSIVE_LINK,
    PERFECT_LINK,
    PROGRESSIVE_LINK,
    SUPPORT_LINK,
    Form,
    Mask,
    Mood,
    Rel,
    Tense,
    Unsaid,
    modal_link,
)
from pipeline.grammar.rules import Rules
from pipeline.grammar.verb_chains import Auxiliary
from pipeline.lang.en import words
from pipeline.lang.en.nodes import English
from pipeline.lang.en.paradigms import STAND_INS

rules = Rules[English]()

PASSIVE = Auxiliary("be", PASSIVE_LINK, governs=Form.PAST_PARTICIPLE)
PROGRESSIVE = Auxiliary("be", PROGRESSIVE_LINK, governs=Form.PRESENT_PARTICIPLE)
PERFECT = Auxiliary("have", PERFECT_LINK, governs=Form.PAST_PARTICIPLE)
WILL = Auxiliary("will", FUTURE_LINK, governs=Form.INFINITIVE)
LET = Auxiliary("let", SUPPORT_LINK, governs=Form.INFINITIVE)


@rules.rule(
    "when used; but after being used",
    lambda n: n.gerund & n.passive,
    lambda n: n.marker_is(words.REDUCING) & ~n.perfect & ~n.progressive & ~n.modal.exists,
    amends="participle",
)
def some_subordinators_take_a_bare_participle(verb: English) -> None:
    verb.set(gerund=False, participle=True)


def _is_plain(copula: English) -> Mask:
    has_more = copula.has_own_subject | copula.perfect | copula.modal.exists | copula.is_conjunct | copula.has_markup
    return copula.has_role(Rel.PRED, Rel.OBL) & ~has_more


@rules.rule(
    "if in doubt; until smooth",
    lambda n: n.gerund & n.marker_is(words.REDUCING),
    lambda n: n.lemma_is("be") & ~n.marker_is("than", "as") & _is_plain(n),
    amends="unsaid",
)
def some_subordinators_need_no_copula(verb: English) -> None:
    verb.set(unsaid=Unsaid.VERB)


@rules.rule(
    "had the car repaired",
    lambda n: n.passive & n.is_complement,
    lambda n: ~n.finite & n.governor.lemma_is(words.HAVING_DONE) & (n.governor.object.exists | n.has_own_subject),
    amends="participle silent",
)
def some_verbs_take_an_object_and_a_bare_participle(verb: English) -> None:
    verb.set(gerund=False, participle=True)
    verb.introducer.silence()


def _is_full_passive(n: English) -> Mask:
    """ "is read", "without being read"; but not "a book read"."""
    after_preposition = n.has_marker_word & ~n.marker_is(words.REDUCING) & ~n.has_own_subject
    return n.is_clause & (~n.participle | n.perfect | n.progressive | n.modal.exists | after_preposition)


@rules.rule("is read", lambda n: n.passive, _is_full_passive)
def a_passive_takes_be(verb: English) -> None:
    PASSIVE.add_to(verb)


@rules.rule(
    "is reading; but not being reading",
    lambda n: n.progressive,
    lambda n: n.is_clause & (~n.participle & ~n.gerund | n.perfect | n.modal.exists),
)
def a_progressive_takes_be(verb: English) -> None:
    PROGRESSIVE.add_to(verb)


@rules.rule("has read", lambda n: n.perfect, lambda n: n.is_clause)
def a_perfect_takes_have(verb: English) -> None:
    PERFECT.add_to(verb)


def _lacks_this_form(modal: English) -> Mask:
    clause = modal.parent
    is_governed = modal.link < modal_link(clause.count(lambda n: n.is_modal) - 1)
    has_no_past = modal.lemma_is("must") & ((clause.tense == Tense.PAST) & ~clause.perfect | (clause.mood == Mood.CND))
    is_future = (clause.tense == Tense.FUT) & ~modal.lemma_is("may")
    return ~clause.finite | is_governed | modal.perfect | is_future | has_no_past


@rules.rule(
    "will be able to read; had to read",
    lambda n: n.is_modal,
    lambda n: n.lemma_is(STAND_INS.rows) & _lacks_this_form(n),
    amends="lemma",
)
def a_modal_borrows_the_forms_that_it_lacks(modal: English) -> None:
    modal.set(lemma=modal.lemma.changed(lambda lemma: STAND_INS[lemma, "stand_in"]))


def _is_defective(n: English) -> Mask:
    return n.is_modal & n.lemma_is(words.DEFECTIVE_MODALS)


@rules.rule("has had to read", lambda n: n.is_modal & n.perfect, lambda n: ~_is_defective(n))
def a_modals_perfect_takes_have(modal: English) -> None:
    PERFECT.add_over(modal)


@rules.rule(
    "should have read, with Aspect on should",
    lambda n: n.is_modal & n.perfect,
    lambda n: _is_defective(n) & ~n.parent.perfect,
)
def the_perfect_of_a_defective_modal_follows_it(modal: English) -> None:
    PERFECT.add_to(modal.parent.distinct())


@rules.rule(
    "will read; would read; but could read",
    lambda n: (n.tense == Tense.FUT) | (n.mood == Mood.CND),
    lambda n: n.is_clause & n.finite & ~n.has(_is_defective),
)
def the_future_and_the_conditional_take_will(verb: English) -> None:
    WILL.add_to(verb)


@rules.rule("Let us go.", lambda n: n.imperative, lambda n: n.is_clause & n.has_own_subject & (n.person == 1))
def an_order_to_ourselves_takes_let(verb: English) -> None:
    LET.add_to(verb)
    verb.set(inverted=True)
