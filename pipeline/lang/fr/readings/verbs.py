"""Verbs of several words, and clauses that are written slightly otherwise than the contract says."""

import re

from pipeline.forest.codes import Degree, Kind, Mask, Mood, Pos, Rel, Tense, among
from pipeline.forest.texts import Texts
from pipeline.grammar.rules import Rules
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology.verbs import split
from pipeline.lang.fr.nodes import French

rules = Rules[French]()

_PRONOUN = re.compile("^(s'|se |y )(?=.)")


def _is_verb(n: French) -> Mask:
    return n.pos_is(Pos.VERB) & n.is_content


def _rename(verb: French, lemma: Texts) -> None:
    verb.set(lemma=lemma)
    verb.set(**verb.forest.strings.fields(verb.morphology.entry, lemma.ids, verb.pos))


def _is_cited_with_a_pronoun(verb: French) -> Mask:
    glossary = verb.morphology.lexicon.glossary
    return verb.lemma.test(lambda lemma: bool(_PRONOUN.match(lemma)) and (lemma, Pos.VERB) not in glossary)


@rules.rule(
    "se souvenir: je me souviens; y avoir: il n'y a pas", lambda n: _is_verb(n) & n.is_clause, _is_cited_with_a_pronoun
)
def a_pronoun_in_a_verbs_lemma_is_a_clitic(verb: French) -> None:
    has_y = verb.lemma.test(lambda lemma: lemma.startswith("y "))
    verb[has_y].add(Kind.PARTICLE, "y", pos=Pos.PRON, clitic=True)
    verb[~has_y].set(reflexive=True)
    _rename(verb, verb.lemma.changed(lambda lemma: _PRONOUN.sub("", lemma)))


@rules.rule("Il vient de partir, with venir as a modal", lambda n: n.is_modal, lambda n: n.lemma_is("venir"))
def venir_as_a_modal_is_the_recent_past(modal: French) -> None:
    modal.set(lemma="venir de")


def has_a_fixed_part(verb: French) -> Mask:
    return (verb.lemma.trait("words") > 1) & verb.lemma.test(lambda lemma: bool(split(lemma)[1]))


def _is_tenseless(verb: French) -> Mask:
    return (verb.tense == Tense.NONE) & (verb.mood == Mood.NONE) & ~verb.participle


def _is_marked_verb(n: French) -> Mask:
    return n.has_marker & _is_verb(n)


@rules.rule(
    "après avoir mangé",
    _is_marked_verb,
    lambda n: n.marker_is("après") & _is_tenseless(n) & ~n.has(lambda n: n.is_modal),
)
def après_takes_a_perfect_infinitive(verb: French) -> None:
    verb.set(perfect=True)


@rules.rule("en lisant", _is_marked_verb, lambda n: n.marker_is("en", "tout en") & _is_tenseless(n))
def en_takes_a_participle(verb: French) -> None:
    verb.set(participle=True)


@rules.rule(
    "S'il pleut demain, je resterai: with Fut on pleuvoir",
    _is_marked_verb,
    lambda n: n.marker_is("si", "même si", "sauf si") & (n.rel == Rel.ADVCL) & (n.tense == Tense.FUT),
)
def a_condition_has_no_future(verb: French) -> None:
    verb.set(tense=Tense.PRES)


@rules.rule(
    "Il a tellement plu que la rivière déborde, with the result as comp",
    lambda n: (n.rel == Rel.COMP) & n.parent.pos_is(Pos.ADV, Pos.ADJ),
    lambda n: n.parent.lemma_is(words.ANNOUNCE_A_RESULT) & _is_verb(n) & ~_is_tenseless(n),
)
def a_result_is_a_standard(clause: French) -> None:
    clause.set(rel=Rel.ADVCL, marker="que")


@rules.rule(
    "Si vous avez modifié le fichier, fermez-le.",
    lambda n: (n.kind == Kind.MENTION) & (n.parent.rel == Rel.ADVCL),
    lambda n: n.parent.marker_is(words.OPEN_WITH_THEIR_NOUN) & n.parent.parent.is_root,
    lambda n: n.referent.pos_is(Pos.NOUN) & n.referent.parent.is_root & (n.referent.rel != Rel.SUBJ),
)
def a_condition_that_shares_a_noun_opens_the_sentence(mention: French) -> None:
    mention.parent.set(topic=True)


@rules.rule(
    "Plus on agit tôt, plus les chances sont élevées.",
    lambda n: n.rel == Rel.ADVCL,
    lambda n: n.marker_is(words.CORRELATIVES) & n.parent.is_clause,
)
def plus_opens_both_clauses_of_a_proportion(clause: French) -> None:
    clause.set(topic=True)
    main = clause.parent
    own = main.children(lambda n: n.lemma_is(words.CORRELATIVES) & (n.rel == Rel.MOD))
    graded = main.children(lambda n: among(n.rel, Rel.PRED, Rel.MOD)).children(lambda n: n.lemma_is(words.CORRELATIVES))
    graded.move_under(graded.parent.parent)
    (own + graded).set(topic=True)
    compared = main.children(lambda n: n.degree == Degree.CMP)
    compared.parent.distinct().add(Kind.CORRELATE, "plus")
    (compared + clause.children(lambda n: n.degree == Degree.CMP)).set(degree=Degree.NONE)
