"""Which adverbs open their clause."""

from pipeline.forest.codes import Mask, Pos, Rel, Tense
from pipeline.grammar.rules import Rule, Table, otherwise
from pipeline.lang.en import words
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English
from pipeline.lang.en.order.front.conditions import (
    ANSWERS,
    follows_maybe,
    has_a_focus,
    has_an_object_with_a_clause,
    has_no_front,
    holder,
    is_all_that_follows,
    is_awaited_by_only,
    is_one_of_two_times,
    is_past,
)


def _links(n: English) -> Mask:
    clause = holder(n)
    stands_for_a_clause = n.parent.lemma_is(words.BRIDGES, "do") & ~n.parent.has_role(Rel.OBJ, Rel.COMP)  # think so
    concedes = n.lemma_is("at least") & ~clause.modal.exists & ~clause.imperative & ~clause.is_question
    concedes &= ~clause.predicative.modifier.exists  # is at least as good
    grades = n.parent.passive & n.lemma_is(words.GRADING) & ~n.parent.modal.exists  # is ideally located
    comments = n.class_is(WordClass.LINKING, WordClass.COMMENT) & ~n.says_how & ~grades
    return comments | concedes | n.lemma_is("so", "else", "plus") & ~stands_for_a_clause


def _is_a_rank(n: English) -> Mask:
    return n.lemma_is("first") & holder(n).lemma_is(words.RANKING)


def _orders_no_steps(n: English) -> Mask:
    """ "finally got it fixed", "Families may board first"."""
    clause = holder(n)
    is_at_last = n.lemma_is("finally", "first") & (is_past(clause) | (clause.subject.person == 1))
    is_a_turn = n.lemma_is("first", "next") & clause.subject.pos_is(Pos.NOUN) & clause.modal.exists
    return is_at_last | is_a_turn | _is_a_rank(n)


def _may_open_alone(n: English) -> Mask:
    clause = holder(n)
    is_listed = n.lemma_is(words.SEQUENCING, words.DAYS, words.OPENING_ADVERBS) & ~n.says_how
    shows_around = (clause.subject.person == 2) & (clause.tense == Tense.PRES)  # Here you can …
    return is_listed & (~n.lemma_is("here") | shows_around) & ~clause.imperative & ~_orders_no_steps(n)


def _sets_the_time_of_much(n: English) -> Mask:
    has_a_rival = n.lemma_is("now") & n.parent.has(lambda n: n.class_is(WordClass.FREQUENCY))
    has_several_verbs = n.lemma_is(words.SEQUENCING, words.DAYS) & n.parent.is_coordination
    return (has_several_verbs | has_a_rival) & ~holder(n).is_question


def _stays_behind(n: English) -> Mask:
    return holder(n).is_question | holder(n).is_later_conjunct | is_awaited_by_only(n) | follows_maybe(n)


ADVERBS = Table[English](
    ANSWERS,
    Rule("adverb in a clause without a front", has_no_front, "never", "and therefore fails"),
    Rule("linking adverb", _links, "link", "However, it works."),
    Rule("adverb of several verbs", _sets_the_time_of_much, "link", "Now he grows tomatoes and sells them."),
    Rule(
        "then after a condition",
        lambda n: n.lemma_is("then") & n.parent.has(lambda n: n.marker_is("if")),
        "link",
        "If it fails, then we wait.",
    ),
    Rule(
        "first of several proposals",
        lambda n: n.lemma_is("first") & n.parent.is_conjunct & n.parent.imperative & (n.parent.subject.person == 1),
        "never",
        "Let us eat first and pay later.",
    ),
    Rule(
        "word that opens an order",
        lambda n: holder(n).imperative & n.lemma_is(words.SEQUENCING) & ~_is_a_rank(n),
        "link",
        "Then click OK.",
    ),
    Rule(
        "then of a denied event",
        lambda n: n.lemma_is("then") & n.parent.negated & ~holder(n).is_question,
        "link",
        "…, and then it did not even work.",
    ),
    Rule("adverb that stays behind", lambda n: _stays_behind(n) | has_a_focus(n), "never", "Can we meet tomorrow?"),
    Rule("adverb beside another time", is_one_of_two_times, "never", "We arrive at noon tomorrow."),
    Rule(
        "day that an object's clause would swallow",
        lambda n: n.lemma_is(words.DAYS, "here") & has_an_object_with_a_clause(n.parent),
        "always",
        "Today, we sent the parts that you ordered.",
    ),
    Rule("adverb of a verb with little else", is_all_that_follows, "never", "We met in Rome yesterday."),
    Rule("adverb of time", _may_open_alone, "free", "Today, prices rose."),
    Rule("other adverb", otherwise, "never", "She spoke well."),
)
