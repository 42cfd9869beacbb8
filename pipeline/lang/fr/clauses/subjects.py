"""When a French subject is said, and how the verb agrees with it."""

from pipeline.forest.codes import Gender, Kind, Mask, Number, Pos, Rel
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


@rules.rule(
    "un ou plusieurs filtres",
    lambda n: n.is_later_conjunct & n.role_is(Rel.QUANT),
    lambda n: n.lemma_is("plusieurs") | n.first_sibling.lemma_is(words.ONE) & n.pos_is(Pos.NUM),
    amends="number",
)
def the_last_of_several_quantifiers_gives_the_number(quantifier: French) -> None:
    quantifier.governor.set(number=Number.PLUR)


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


@rules.rule(
    "Il part, car il a froid.",
    lambda n: n.is_later_conjunct & n.finite,
    lambda clause: clause.parent.lemma_is(words.CLAUSE_CONJUNCTIONS),
    amends=SAYING,
)
def some_conjunctions_repeat_the_subject(clause: French) -> None:
    clause.subject.say_as_pronoun()


def _is_light_subject(n: French) -> Mask:
    return n.is_personal & n.is_first_or_second_person | n.lemma_is("on")


def _differs_from_the_first_verb(clause: French) -> Mask:
    first = clause.first_sibling
    other_tense = (clause.tense != first.tense) | (clause.mood != first.mood) | (clause.perfect != first.perfect)
    other_words = (
        clause.negated
        | first.negated
        | clause.reflexive
        | clause.has(lambda n: n.pos_is(Pos.PRON) & ~n.role_is(Rel.SUBJ))
    )
    return clause.parent.lemma_is(words.CONTRASTING) | (other_tense | other_words) & ~clause.parent.lemma_is("ni")


@rules.rule(
    "J'ai appelé, mais je n'ai rien obtenu.",
    lambda n: n.is_later_conjunct & n.finite,
    lambda clause: (
        clause.is_main_clause
        & ~clause.imperative
        & (clause.modal.kind != Kind.ECHO)
        & _is_light_subject(clause.subject.referent)
    ),
    _differs_from_the_first_verb,
    amends=SAYING,
)
def je_tu_and_on_are_repeated_before_a_different_verb(clause: French) -> None:
    clause.subject.say_as_pronoun()


@rules.rule(
    "Viens-tu ou restes-tu ?",
    lambda n: n.is_later_conjunct & n.finite,
    lambda n: n.is_direct_question & ~n.wh.exists,
    amends=SAYING,
)
def each_direct_question_has_its_subject(clause: French) -> None:
    clause.subject.say_as_pronoun()


def _is_further_mention(n: French) -> Mask:
    return n.kind == Kind.PRONOUN


@rules.rule(
    "On part, car on a froid.",
    _is_further_mention,
    lambda n: n.is_subject & n.referent.lemma_is(words.REPEATED_AS_THEY_ARE) & n.referent.is_alone,
    amends="lemma",
)
def on_and_ça_have_no_other_pronoun(pronoun: French) -> None:
    pronoun.copy(pronoun.referent, "lemma")


@rules.rule(
    "On a pris nos vélos.",
    _is_further_mention,
    lambda n: n.plural & ~n.is_subject & n.referent.lemma_is("on"),
    amends="person",
)
def a_plural_on_means_nous(pronoun: French) -> None:
    pronoun.set(person=1)


@rules.rule(
    "Il vaut mieux réserver vos billets: vous is also the infinitive's subject",
    lambda n: n.is_subject & ~n.parent.finite & n.is_content,
    lambda n: n.is_personal & n.is_bare_pronoun & n.parent.is_infinitival & ~n.is_raised,
    lambda n: ~n.parent.governor.lemma_is(words.PERCEIVING),
    amends="kind silent",
)
def an_infinitive_does_not_say_its_pronoun_subject(subject: French) -> None:
    subject.leave_unsaid()


@rules.rule(
    "Prenez le bus.",
    lambda n: n.is_subject & n.is_first_or_second_person,
    pronouns.is_subject_of_an_order,
    amends="kind silent",
)
def an_imperative_has_no_subject(subject: French) -> None:
    subject.leave_unsaid()


@rules.rule(
    "chacune des parties; deux des réponses sont fausses",
    lambda n: n.role_is(Rel.POSS) & n.plural & n.feminine,
    lambda n: (
        (n.parent.pos_is(Pos.NUM) | n.parent.lemma_is(words.GENDER_OF_THEIR_WHOLE)) & (n.parent.gender == Gender.NONE)
    ),
    amends="gender",
)
def a_part_has_the_gender_of_its_whole(whole: French) -> None:
    whole.parent.set(gender=Gender.FEM)


def _has_either_gender(noun: French) -> Mask:
    lexicon = noun.morphology.lexicon
    return noun.lemma.test(lambda lemma: "|" in lexicon.dictionary("nouns").cells(lemma).get("gender", ""))


def _bearer(noun: French) -> French:
    """The name beside a noun, or the subject that it is said of."""
    subject = noun.governor.subject.only_if(noun.role_is(Rel.PRED)).antecedent_or_self
    name = noun.governor.only_if(noun.role_is(Rel.ASIDE, Rel.APPOS)).otherwise(subject)
    return name.otherwise(noun.child(lambda n: n.role_is(Rel.APPOS, Rel.ASIDE) & n.pos_is(Pos.PROPN)))


@rules.rule(
    "la ministre Anne Roy; elle est une bonne journaliste",
    lambda n: n.lemma_is(words.PERSONS) & n.masculine,
    lambda n: _bearer(n).feminine & _bearer(n).pos_is(Pos.PROPN, Pos.PRON) & ~_bearer(n).is_thing,
    _has_either_gender,
    amends="gender",
)
def a_noun_of_either_gender_has_its_bearers(noun: French) -> None:
    noun.set(gender=Gender.FEM)


rules.include(agreement.a_verb_agrees_with_its_subject)


@rules.rule(
    "Ce sont des amis.",
    lambda n: n.predicative.plural,
    lambda verb: verb.subject.lemma_is("ce") & verb.subject.is_alone,
    lambda verb: verb.predicative.third_person & ~verb.predicative.has_marker,
    amends="number",
)
def after_ce_the_verb_agrees_with_the_predicative(verb: French) -> None:
    verb.set(number=Number.PLUR)


@rules.rule(
    "Quels sont les avantages ?",
    lambda n: n.asks & n.role_is(Rel.PRED),
    lambda n: n.lemma_is("quel"),
    amends="gender number",
)
def quel_agrees_with_the_subject(quel: French) -> None:
    quel.copy(quel.governor.subject, "gender", "number")


def _names_what_someone_is(n: French) -> Mask:
    return n.is_bare_noun & n.lemma_is(words.PERSONS) & ~n.has_marker & ~n.governor.object.exists


def _has_a_common_feminine(noun: French) -> Mask:
    return noun.lemma.test(lambda lemma: noun.morphology.noun(lemma, Gender.FEM, Number.SING) in words.PERSONS)


@rules.rule(
    "Elles sont infirmières.",
    lambda n: n.role_is(Rel.PRED) & n.pos_is(Pos.NOUN),
    _names_what_someone_is,
    amends="gender number",
)
def a_bare_noun_for_a_person_agrees_with_the_subject(noun: French) -> None:
    subject = noun.governor.subject.antecedent_or_self
    is_someone = ~subject.is_thing & ~subject.lemma_is(words.GROUPS)
    noun[is_someone & subject.plural & ~subject.polite & ~noun.is_conjunct].set(number=Number.PLUR)
    noun[is_someone & subject.feminine].where(_has_a_common_feminine).set(gender=Gender.FEM)


@rules.rule("Attendez.", lambda n: n.imperative, lambda verb: ~verb.subject.exists, amends="person polite")
def an_imperative_without_a_subject_means_vous(verb: French) -> None:
    verb.set(person=2, polite=True)


def _acts_for_the_verb_above(infinitive: French) -> Mask:
    """Unlike "Nous conseillons de se reposer", where someone else rests."""
    verb = infinitive.governor
    is_ordered = verb.imperative & ~verb.has_role(Rel.OBJ, Rel.IOBJ)
    return verb.finite & verb.is_first_or_second_person & (is_ordered | infinitive.role_is(Rel.ADVCL, Rel.PURPOSE))


@rules.rule(
    "N'oubliez pas de vous inscrire, with no subject on inscrire",
    lambda n: n.reflexive & ~n.finite,
    lambda n: n.is_clause & ~n.subject.exists & _acts_for_the_verb_above(n),
    amends="person number polite",
)
def a_reflexive_without_a_subject_has_that_of_the_verb_above(verb: French) -> None:
    verb.copy(verb.governor, "person", "number", "polite")


@rules.rule(
    "trois lettres, dont deux recommandées",
    lambda n: n.pos_is(Pos.NUM) & n.has_marker,
    lambda n: n.marker_is("dont") & n.governor.plural & n.modifier.exists,
    amends="number gender",
)
def a_number_after_dont_stands_for_the_noun_before(number: French) -> None:
    number.copy(number.governor, "gender")
    number[~number.lemma_is(words.ONE)].set(number=Number.PLUR)
