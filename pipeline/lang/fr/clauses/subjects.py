"""When a French subject is said, and how the verb agrees with it."""

from pipeline.forest.codes import Mask, Number, Pos
from pipeline.grammar.nodes import SAYING
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared import agreement, pronouns
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology import WordClass
from pipeline.lang.fr.nodes import French

rules = Rules[French]()


@rules.rule("Les Pays-Bas sont plats.", lambda n: n.word_class == WordClass.PLURAL_COUNTRY, amends="number")
def some_countries_are_plural(country: French) -> None:
    country.set(number=Number.PLUR)


def _names_someone_else(n: French) -> Mask:
    plain_noun = n.pos_is(Pos.NOUN) & ~n.plural & ~n.quantifier.exists & ~n.has(lambda word: word.is_personal)
    under_one_article = n.is_determined != n.is_later_conjunct
    return n.is_conjunct & ~(plain_noun & under_one_article)


@rules.rule(
    "L'explorateur et archéologue le visite.",
    lambda n: n.conjuncts > 1,
    lambda n: n.lemma_is("et") & ~n.has(_names_someone_else),
    amends="number",
)
def two_nouns_under_one_article_name_one_person(coordination: French) -> None:
    coordination.set(number=Number.SING)


@rules.rule("les Pays-Bas, qui sont plats", lambda n: n.is_relative, amends="number")
def a_relative_pronoun_has_its_nouns_number(pronoun: French) -> None:
    pronoun.copy(pronoun.referent, "number")


@rules.rule(
    "Il part, car il a froid.",
    lambda n: n.is_later_conjunct & n.finite,
    lambda clause: clause.parent.lemma_is(words.CLAUSE_CONJUNCTIONS),
    amends=SAYING,
)
def some_conjunctions_repeat_the_subject(clause: French) -> None:
    clause.subject.say_as_pronoun()


@rules.rule(
    "Prenez le bus.",
    lambda n: n.is_subject & n.is_first_or_second_person,
    pronouns.is_subject_of_an_order,
    amends="kind silent",
)
def an_imperative_has_no_subject(subject: French) -> None:
    subject.leave_unsaid()


@rules.rule(
    "Deux des réponses sont justes.",
    lambda n: n.pos_is(Pos.NUM),
    lambda number: agreement.counts_a_plural(number) & ~number.lemma_is(words.ONE),
    amends="number",
)
def a_number_that_heads_its_phrase_is_plural(number: French) -> None:
    number.set(number=Number.PLUR)


rules.include(agreement.a_verb_agrees_with_its_subject)


@rules.rule(
    "La plupart sont partis.",
    lambda n: n.is_clause,
    lambda n: n.subject.lemma_is(words.PLURAL_BY_COMPLEMENT),
    amends="number",
)
def some_collectives_take_a_plural_verb(verb: French) -> None:
    verb.set(number=Number.PLUR)


@rules.rule(
    "Ce sont des amis.",
    lambda n: n.predicative.plural,
    lambda verb: verb.subject.lemma_is("ce") & verb.subject.is_alone,
    lambda verb: verb.predicative.third_person & ~verb.predicative.has_marker,
    amends="number",
)
def after_ce_the_verb_agrees_with_the_predicative(verb: French) -> None:
    verb.set(number=Number.PLUR)


@rules.rule("Attendez.", lambda n: n.imperative, lambda verb: ~verb.subject.exists, amends="person polite")
def an_imperative_without_a_subject_means_vous(verb: French) -> None:
    verb.set(person=2, polite=True)
