"""Stage 1: a shared noun is spelled out where it is first said. English order is fixed enough to tell that early."""

import numpy as np

from pipeline.forest.codes import Array, Kind, Mask, Mood, Pos, Rel, Tense, among
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared.anaphora import branches, change_places, give_an_article
from pipeline.lang.en import words
from pipeline.lang.en.nodes import English

rules = Rules[English]()

EXCHANGES = 3  # in one sentence; they are made one by one, since two at once could cross
OPENING, SUBJECT, OBJECT, PREDICATIVE, PHRASE, COMPLEMENT, CLAUSE, BESIDE = range(8)


def _is_surface_subject(n: English) -> Mask:
    return np.where(n.parent.passive, n.rel == Rel.OBJ, n.rel == Rel.SUBJ)


def _place(n: English) -> Array:
    """Where a phrase will stand among its siblings, unless it is fronted."""
    is_behind_it = n.pos_is(Pos.VERB) & n.parent.has(lambda n: n.rel == Rel.PRED)
    places = {
        OPENING: n.topic | n.marker_is("the"),
        SUBJECT: _is_surface_subject(n) & ~is_behind_it | n.is_conjunct,
        OBJECT: among(n.rel, Rel.OBJ, Rel.IOBJ, Rel.POSS) & ~n.pos_is(Pos.VERB),
        PREDICATIVE: n.rel == Rel.PRED,
        COMPLEMENT: among(n.rel, Rel.COMP, Rel.RELCL) | is_behind_it & (n.rel == Rel.SUBJ),
        CLAUSE: among(n.rel, Rel.ADVCL, Rel.PURPOSE),
        BESIDE: n.rel == Rel.PARATAXIS,
    }
    return np.select(list(places.values()), list(places), PHRASE)


def _comes_before_its_noun(mention: English) -> Mask:
    own, nouns = branches(mention)
    earlier_conjunct = own.is_conjunct & nouns.is_conjunct & (own.op < nouns.op)
    return own.exists & ~own.quoted & ~nouns.quoted & (earlier_conjunct | (_place(own) < _place(nouns)))


def _would_be_said(mention: English) -> Mask:
    """Not the subject of an infinitive, nor the object in "easy to clean"."""
    verb = mention.parent
    is_infinitive = verb.pos_is(Pos.VERB) & (verb.tense == Tense.NONE) & (verb.mood == Mood.NONE)
    is_understood = _is_surface_subject(mention) | verb.parent.pos_is(Pos.ADJ)
    return ~(is_infinitive & is_understood) & among(mention.rel, Rel.SUBJ, Rel.OBJ, Rel.IOBJ, Rel.OBL, Rel.POSS)


def _is_a_mention_of_a_noun(n: English) -> Mask:
    noun = n.referent
    return noun.pos_is(Pos.NOUN, Pos.PROPN, Pos.X) & ~noun.is_root & ~among(noun.rel, Rel.MOD, Rel.OP) & ~noun.topic


def _is_in_a_condition(noun: English) -> Mask:
    clause = noun.parent
    is_new = _is_surface_subject(noun) | noun.is_indefinite & ~clause.parent.is_question
    can_open = clause.parent.whole.is_root & ~clause.parent.is_later_conjunct & ~clause.parent.has(lambda n: n.topic)
    return (clause.rel == Rel.ADVCL) & clause.marker_is(words.PRESUPPOSING) & is_new & can_open


@rules.rule(
    "If the printer is not listed, make sure that it is on.",
    lambda n: n.kind == Kind.MENTION,
    lambda n: _is_a_mention_of_a_noun(n) & _is_in_a_condition(n.referent),
    _would_be_said,
    _comes_before_its_noun,
)
def a_condition_that_holds_the_noun_comes_first(mention: English) -> None:
    mention.referent.parent.set(topic=True)


def _is_purpose_of_several_steps(n: English) -> Mask:
    steps = n.parent
    is_advice = steps.pos_is(Pos.CCONJ) & steps.is_root & steps.child(lambda n: n.is_conjunct).imperative
    return (
        is_advice
        & (n.tense == Tense.NONE)
        & (n.mood == Mood.NONE)
        & ~steps.has(lambda n: n.topic | (n.rel == Rel.ADVCL))
    )


@rules.rule("To rename a file, select it and press F2.", lambda n: n.rel == Rel.PURPOSE, _is_purpose_of_several_steps)
def the_purpose_of_several_steps_comes_first(purpose: English) -> None:
    purpose.first_for_each(purpose.parent).set(topic=True)


def _has_several_parts(advice: English) -> Mask:
    return advice.pos_is(Pos.CCONJ) | advice.has(lambda n: n.rel == Rel.PURPOSE)


@rules.rule(
    "Instead of sending a file, upload it and share the link.",
    lambda n: n.marker_is("instead of") & (n.rel == Rel.ADVCL),
    lambda n: (
        _has_several_parts(n.parent) & n.parent.is_root & ~n.parent.has(lambda n: n.topic) & ~n.parent.is_question
    ),
)
def what_several_steps_replace_comes_first(clause: English) -> None:
    clause.first_for_each(clause.parent).set(topic=True)


@rules.rule(
    "Deleting a calendar removes it for everyone.",
    lambda n: n.kind == Kind.MENTION,
    _is_a_mention_of_a_noun,
    _would_be_said,
    _comes_before_its_noun,
)
def a_noun_changes_places_with_an_earlier_pronoun(mentions: English) -> None:
    for _ in range(EXCHANGES):
        own = branches(mentions)[0]
        mention = mentions.first_for_each(mentions.root, own.depth, _place(own), own.op, mentions.depth)
        give_an_article(mention[mention.rel == Rel.POSS].parent)
        change_places(mention)
        if not len(mentions := mentions.where(_would_be_said, _comes_before_its_noun)):
            break
