"""Verbs of several words, and verbs that are given as modals."""

import re

from pipeline.forest.codes import Kind, Mask, Mood, Pos, Rel, Tense
from pipeline.forest.texts import Texts
from pipeline.grammar.rules import Rules
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology.verbs import split
from pipeline.lang.fr.nodes import French

rules = Rules[French]()

_PRONOUN = re.compile("^(s'|se |y |l'|en )(?=.)")
_CLITICS = {"y ": "y", "en ": "en", "l'": "le"}


def _is_verb(n: French) -> Mask:
    return n.pos_is(Pos.VERB) & n.is_content


def _rename(verb: French, lemma: Texts) -> None:
    verb.set(lemma=lemma)
    verb.set(**verb.forest.strings.fields(verb.morphology.entry, lemma.ids, verb.pos))


def _is_cited_with_a_pronoun(verb: French) -> Mask:
    glossary = verb.morphology.lexicon.glossary
    return verb.lemma.test(lambda lemma: bool(_PRONOUN.match(lemma)) and (lemma, Pos.VERB) not in glossary)


@rules.rule(
    "se souvenir: je me souviens; y avoir: il n'y a pas; l'emporter",
    lambda n: _is_verb(n) & n.is_clause,
    _is_cited_with_a_pronoun,
)
def a_pronoun_in_a_verbs_lemma_is_a_clitic(verb: French) -> None:
    clitic = verb.lemma.changed(lambda lemma: _CLITICS.get(_PRONOUN.findall(lemma)[0], ""))
    verb[clitic.exists].add(Kind.PARTICLE, clitic[clitic.exists], pos=Pos.PRON, clitic=True)
    verb[~clitic.exists].set(reflexive=True)
    _rename(verb, verb.lemma.changed(lambda lemma: _PRONOUN.sub("", lemma)))


@rules.rule(
    "Il risque de pleuvoir; il vient de partir: with the first verb as a modal",
    lambda n: n.is_modal,
    lambda n: n.lemma_is("venir", words.DE_INFINITIVE, words.A_INFINITIVE) & ~n.lemma_is(words.MODALS),
)
def a_modal_brings_its_infinitives_marker(modal: French) -> None:
    takes_à = modal.lemma_is(words.A_INFINITIVE)
    modal.set(lemma=modal.lemma.changed(lambda verb, takes_à: f"{verb} à" if takes_à else f"{verb} de", takes_à))


@rules.rule(
    "Il faut que nous partions, with falloir as a modal",
    lambda n: n.is_modal & n.is_content,
    lambda n: n.lemma_is("falloir") & n.parent.is_clause & n.parent.has(lambda n: n.rel == Rel.SUBJ),
)
def falloir_heads_a_verb_that_has_a_subject(falloir: French) -> None:
    falloir = falloir.first_for_each(falloir.parent)
    verb = falloir.parent
    falloir.copy(verb, "parent", "rel", "op", "marker", "tense", "mood", "force", "topic", "quoted")
    verb.set(
        parent=falloir,
        rel=Rel.COMP,
        op=0,
        marker=0,
        tense=Tense.PRES,
        mood=Mood.SUB,
        force=0,
        topic=False,
        quoted=False,
    )


@rules.rule("a bien pu dire", lambda n: n.parent.is_modal, lambda n: n.pos_is(Pos.ADV))
def an_adverb_remembers_its_modal(adverb: French) -> None:
    adverb.set(of_the_modal=True)


def has_a_fixed_part(verb: French) -> Mask:
    return (verb.lemma.trait("words") > 1) & verb.lemma.test(lambda lemma: bool(split(lemma)[1]))
