"""The form of each German noun, name and adjective."""

import numpy as np

from pipeline.forest.codes import Array, Degree, Gender, Label, Mask, Pos, Rel
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared.capitals import capitalize
from pipeline.lang.de import words
from pipeline.lang.de.nodes import German

rules = Rules[German]()


def _is_noun(n: German) -> Mask:
    return n.pos_is(Pos.NOUN) & ~n.silent


@rules.rule("des Tages, den Kindern; but wegen Umbau", _is_noun)
def a_noun_is_declined(noun: German) -> None:
    stands_bare = ~noun.shows_case & (noun.preposition.exists | ~noun.genitive) & ~noun.is_bare_genitive
    declension = noun.declension * ~stands_bare
    noun.set(text=noun.lemma.changed(noun.morphology.noun, noun.gender, noun.number, noun.case, declension))


@rules.rule(
    "drei Grad",
    _is_noun,
    lambda n: n.quantifier.category == Pos.NUM,
    lambda n: n.lemma_is(words.MEASURES) & ~n.genitive,
)
def a_counted_measure_keeps_its_form(measure: German) -> None:
    measure.set(text=measure.lemma)


def _is_set_phrase(noun: German) -> Mask:
    with_genitive = noun.article.fused & noun.has_role(Rel.POSS)
    return ~noun.plural & (with_genitive | ~noun.article.exists & noun.lemma_is(words.BARE_DATIVE_E))


def _old_dative(noun: str, preposition: str) -> str:
    return noun + "e" if preposition in words.DATIVE_E[noun] else ""


@rules.rule("zu Hause; im Laufe des Tages", _is_noun, lambda n: n.lemma_is(words.DATIVE_E), _is_set_phrase)
def the_old_dative_ending_lives_on_in_set_phrases(noun: German) -> None:
    noun.set(text=noun.lemma.joined(_old_dative, noun.preposition.lemma).otherwise(noun.text))


@rules.rule("Annas Haus; des Rheins; im Roten Meer", lambda n: n.pos_is(Pos.PROPN) & ~n.silent & ~n.quoted)
def a_name_is_declined(name: German) -> None:
    features = (name.case, name.shows_case, name.gender, name.number, name.declension)
    name.set(text=name.lemma.changed(name.morphology.name, *features))


def _inflects_as_an_adjective(n: German) -> Mask:
    graded = (n.degree != Degree.NONE) & n.pos_is(Pos.ADV, Pos.DET, Pos.PRON)
    participle = n.agrees & (n.label == Label.PARTCL) & ~n.has_helpers
    return (n.pos_is(Pos.ADJ) | graded | participle) & ~n.silent & ~n.is_function_word


@rules.rule("mit kleineren Kindern; am liebsten", _inflects_as_an_adjective)
def an_adjective_takes_its_degree_and_ending(adjective: German) -> None:
    features = (adjective.degree, adjective.gender, adjective.number, adjective.case, adjective.declension)
    adjective.set(text=adjective.text.changed(adjective.morphology.adjective, *features))


def _as_a_noun(adjective: str) -> str:
    """ "Angeklagte", "26-Jährige"."""
    number, hyphen, word = adjective.partition("-")
    return number + hyphen + capitalize(word) if number.isdigit() else capitalize(adjective)


def _tells_things_apart(n: German) -> Mask:
    return n.lemma_is(words.AGE_ADJECTIVES, words.SIZE_ADJECTIVES, words.COLOUR_ADJECTIVES)


def _is_contrasted_with_a_noun(adjective: German) -> Mask:
    """ "kauft ein neues Rad, weil das alte fehlt"."""
    found = adjective.nominal & _tells_things_apart(adjective)
    if found.any():
        rival = adjective.everything.where(
            _tells_things_apart, lambda n: n.parent.pos_is(Pos.NOUN) & n.is_modifier
        ).parent
        found &= np.isin(_sentence_and_gender(adjective), _sentence_and_gender(rival))
    return found


def _sentence_and_gender(n: German) -> Array:
    return n.root.ids * len(Gender.names()) + n.gender


def _is_used_as_a_noun(n: German) -> Mask:
    is_abstract = n.neuter & ~n.plural  # "das Schönste"
    is_compared = n.role_is(Rel.PRED) | (n.degree != Degree.NONE)  # "ist die richtige", "der größte der Seen"
    noun_is_understood = is_compared & ~is_abstract | n.is_later_conjunct & n.first_sibling.pos_is(Pos.NOUN) & ~n.plural
    noun_is_understood |= n.marker_is("durch", "gegen") & n.governor.lemma_is(words.REPLACING_VERBS)
    has_features = n.article.exists | n.plural | (n.gender != Gender.NONE) | n.quantifier.exists
    return n.nominal & has_features & ~noun_is_understood & ~_is_contrasted_with_a_noun(n)


@rules.rule(
    "die Angeklagten, etwas Neues; but die anderen",
    lambda n: n.pos_is(Pos.ADJ) & ~n.silent,
    lambda n: (_is_used_as_a_noun(n) | n.is_quality) & ~n.lemma_is(words.LOWER_CASE_NOUNS),
)
def an_adjective_used_as_a_noun_has_a_capital(adjective: German) -> None:
    adjective.set(text=adjective.text.changed(_as_a_noun))
