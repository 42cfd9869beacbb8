"""Person, number and gender: of noun phrases, and of the verbs that agree with them."""

import numpy as np

from pipeline.forest.codes import Array, Gender, Kind, Mask, Number, Pos, Rel
from pipeline.grammar.nodes import AGREEMENT, Nodes
from pipeline.grammar.rules import N, Rules

of_nouns = Rules[Nodes]()
of_verbs = Rules[Nodes]()  # a language includes these where it wants them


@of_nouns.rule("Sie, vous", lambda n: n.polite & (n.person == 0))
def the_polite_pronoun_is_second_person(pronoun: Nodes) -> None:
    pronoun.set(person=2)


@of_nouns.rule("the file", lambda n: n.nominal)
def a_noun_phrase_is_third_person_singular_by_default(noun: Nodes) -> None:
    noun[noun.person == 0].set(person=3)
    noun[noun.number == Number.NONE].set(number=Number.SING)


@of_nouns.rule("Le clavier et la souris sont neufs; toi et moi partons", lambda n: n.is_conjunct & n.nominal)
def a_coordination_takes_the_strongest_person_and_gender(conjuncts: Nodes) -> None:
    for conjunct in conjuncts.deepest_first():
        whole, noun = conjunct.parent, conjunct.antecedent_or_self
        whole.set(person=3, gender=Gender.NEUT, number=Number.SING)
        adds_up = whole.lemma_is(whole.language.plural_conjunctions) & (whole.conjuncts > 1)
        whole[adds_up | noun.plural].set(number=Number.PLUR)
        for stronger in (2, 1):
            whole[noun.person == stronger].set(person=stronger)
        for stronger in (Gender.FEM, Gender.MASC, Gender.NONE):
            whole[noun.gender == stronger].set(gender=stronger)


@of_nouns.rule("die Datei … sie", lambda n: n.kind == Kind.MENTION)
def a_mention_agrees_with_its_noun(mention: Nodes) -> None:
    mention.copy(mention.referent, *AGREEMENT)


def understood_subject(verb: N) -> N:
    """What a verb agrees with: its subject, the noun that it modifies, or the subject above."""

    def own(n: N) -> N:
        return n.subject.otherwise(n.governor.only_if(n.governor.nominal & ~n.finite))

    return own(verb.nearest(lambda n: own(n).exists | n.finite, lambda n: n.governor))


def person_cell(person: Array, plural: Mask) -> Array:
    """The row of a conjugation, from 0 (first person singular) to 5 (third person plural)."""
    return np.maximum(person - 1, 0) + 3 * plural


def is_a_whole_of_several(n: Nodes, *markers: str) -> Mask:
    """ "of the answers", "of the ten files". It is asked before numerals have given their nouns a number."""
    noun = n.antecedent_or_self
    is_counted = noun.has(lambda number: (number.rel == Rel.QUANT) & number.pos_is(Pos.NUM))
    return ((n.rel == Rel.POSS) | n.marker_is(*markers)) & (noun.plural | is_counted)


@of_verbs.rule("wir lesen", lambda n: n.is_clause, amends="person number gender polite")
def a_verb_agrees_with_its_subject(verb: Nodes) -> None:
    subject = understood_subject(verb)
    verb.copy(subject.only_if(subject.nominal), *AGREEMENT)
    verb[verb.person == 0].set(person=3)
