"""When an English subject is said, "it" and "there", and how the verb agrees."""

import numpy as np

from pipeline.forest.codes import Kind, Mask, Number, Pos, Rel
from pipeline.grammar.nodes import SAYING
from pipeline.grammar.rules import Rule, Rules, Table
from pipeline.grammar.shared import agreement
from pipeline.lang.en import words
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English
from pipeline.lang.en.nouns.pronouns import say_they_for_a_person
from pipeline.lang.en.nouns.quantifiers import counted_as_plural

rules, movement = Rules[English](), Rules[English]()

SHORT = 5  # words


@rules.rule(
    "It was late, which meant that we missed it, with no edge back",
    lambda n: n.wh.is_relative & ~n.subject.exists,
    lambda n: (
        n.wh.role_is(Rel.OBL) & (n.wh.source == n.source) & ~n.lemma_is(words.IMPERSONAL_VERBS)
        | n.wh.referent.is_verbal & (n.wh.source == n.source) & n.predicative.exists
    ),
    amends="role subject",
)
def a_relative_pronoun_is_the_subject_that_its_clause_lacks(clause: English) -> None:
    clause.wh.set(role=Rel.SUBJ)
    clause.set(subject=clause.wh)


def _differs_from_the_first(clause: English) -> Mask:
    """One operator cannot serve both questions."""
    first = clause.first_sibling
    same_verbs = (first.tense == clause.tense) & (first.aspect == clause.aspect) & (first.passive == clause.passive)
    same_modal = first.modal.lemma.same_as(clause.modal.lemma)
    copular = (first.is_be | clause.is_be) & ~clause.modal.exists
    return ~same_verbs | ~same_modal | copular | clause.negated | first.negated


def _needs_its_subject_again(clause: English) -> Mask:
    first = clause.first_sibling
    asks_anew = clause.is_direct_question & _differs_from_the_first(clause) & ~first.wh.is_subject
    asks_anew |= (clause.wh.asks | clause.is_question & ~first.is_question) & ~clause.wh.is_subject
    changes_mood = first.imperative & ~clause.imperative
    is_far = clause.parent.lemma_is("but") & clause.is_main_clause & (first.clauses > 1) & ~clause.imperative
    return clause.parent.lemma_is(words.CLAUSE_CONJUNCTIONS) & ~clause.imperative | asks_anew | changes_mood | is_far


@rules.rule(
    "She was tired, so she left.",
    lambda n: n.is_later_conjunct & n.finite,
    lambda n: n.subject.is_gap,
    _needs_its_subject_again,
    amends=f"{SAYING} number",
)
def some_conjuncts_repeat_the_subject(clause: English) -> None:
    clause.subject.say_as_pronoun()
    say_they_for_a_person(clause.subject)


def is_existential(verb: English) -> Mask:
    return verb.lemma_is("be", "exist", "remain") & verb.object.exists & ~verb.subject.exists


def _existential_below(verb: English) -> English:
    """ "There seems to be a problem"."""
    below = verb.nearest(
        lambda n: n.object.exists | n.subject.exists,
        lambda n: n.predicative.otherwise(n).child(lambda n: n.is_complement & n.is_clause & ~n.finite),
    )
    return below.only_if(is_existential(below))


def _suits_it(verb: English) -> Mask:
    predicate = verb.predicative.first_conjunct
    prefers_a_gerund = predicate.lemma_is(words.GERUND_SUBJECTS) & ~predicate.has(lambda n: n.marker_is("of"))
    with_adjective = predicate.pos_is(Pos.ADJ) & ~prefers_a_gerund & ~verb.object.exists
    with_adjective &= ~predicate.has(lambda n: n.has_marker & ~n.marker_is("for", "to", "in", "on", "at", "of"))
    by_verb = verb.lemma_is(words.IT_BEFORE_INFINITIVE) & ~(verb.lemma_is("make") & verb.predicative.exists)
    leads_on = verb.has_role(Rel.COMP) | verb.lemma_is("help") & verb.object.exists
    return with_adjective | predicate.lemma_is(words.IT_BEFORE_INFINITIVE) | by_verb & ~leads_on | verb.passive


def _awaits_a_gerund(verb: English) -> Mask:
    return verb.predicative.lemma_is("worth", "use") & ~verb.predicative.has_role(Rel.OBL, Rel.OBJ, Rel.COMP)


def _has_a_clause_for_subject(verb: English) -> Mask:
    is_gerund = verb.subject.first_conjunct.participle & ~_awaits_a_gerund(verb)
    return verb.subject.is_verbal & ~is_gerund & ~verb.subject.is_gap & ~verb.subject.topic


EXPLETIVES = Table[English](
    ("it", "there", "none"),
    Rule("existence", lambda n: _existential_below(n).exists, "there", "There is a problem."),
    Rule(
        "than or as in its place",
        lambda n: ~n.subject.exists & n.passive & n.marker_is(words.COMPARING),
        "none",
        "than was thought",
    ),
    Rule("no subject", lambda n: ~n.subject.exists, "it", "It rains."),
    Rule(
        "question as a topic",
        lambda n: n.subject.is_question & ~n.passive & n.has_role(Rel.OBL, Rel.OBJ, Rel.COMP),
        "none",
        "Whether it works depends on the driver.",
    ),
    Rule(
        "free relative as subject",
        lambda n: n.subject.wh.exists & ~n.subject.is_question & ~n.predicative.pos_is(Pos.ADJ) & ~n.negated,
        "none",
        "What matters is safety.",
    ),
    Rule("finite clause as subject", lambda n: n.subject.finite, "it", "It is clear that it works."),
    Rule("worth doing", _awaits_a_gerund, "it", "It is worth asking."),
    Rule(
        "question for the predicative",
        lambda n: n.wh.asks & n.wh.phrase_in_clause.role_is(Rel.PRED),
        "it",
        "Whose job is it to ask?",
    ),
    Rule("infinitive as subject", _suits_it, "it", "It is easy to install."),
)


@rules.rule(
    "It rains. There is a problem.",
    lambda n: n.finite & n.is_clause,
    lambda n: ~n.subject.exists & ~n.elliptic & ~n.imperative | _has_a_clause_for_subject(n),
)
def a_clause_may_hold_an_empty_subject(verb: English) -> None:
    for word, verbs in EXPLETIVES.decide(verb).each("none"):
        verbs.set(expletive=verbs.add(Kind.EXPLETIVE, word, pos=Pos.PRON, role=Rel.SUBJ))


def _awaits_its_clause(verb: English) -> Mask:
    has_clause = verb.object.is_verbal & ~verb.object.first_conjunct.participle
    has_none = ~verb.object.exists & verb.has_role(Rel.COMP) & ~verb.passive & verb.predicative.pos_is(Pos.ADJ)
    return (
        (has_clause | has_none) & verb.lemma_is(words.IT_BEFORE_OBJECT) & ~verb.predicative.lemma_is("sure", "certain")
    )


@rules.rule("This makes it easy to share files.", lambda n: n.predicative.exists, _awaits_its_clause)
def it_holds_the_place_of_an_object_clause(verb: English) -> None:
    verb.add(Kind.EXPLETIVE, "it", pos=Pos.PRON, role=Rel.OBJ)


@rules.rule(
    "a number of tools that are free",
    lambda n: n.is_relative & n.is_subject,
    lambda n: n.referent.lemma_is(words.TRANSPARENT),
    amends="number",
)
def a_relative_on_a_part_has_the_number_of_the_whole(pronoun: English) -> None:
    pronoun[counted_as_plural(pronoun.referent)].set(number=Number.PLUR)


rules.include(agreement.a_verb_agrees_with_its_subject)


def _last_conjunct(n: English) -> English:
    return n.child(lambda conjunct: conjunct.is_conjunct & (conjunct.op == conjunct.parent.conjuncts))


def _set_number(verb: English, plural: Mask) -> None:
    verb.set(number=np.where(plural, Number.PLUR, Number.SING))


@rules.rule(
    "Each of the rooms has a balcony. A number of files are missing.",
    lambda n: n.finite & n.subject.nominal,
    lambda n: n.subject.has(lambda n: n.partitive) | n.subject.lemma_is(words.TRANSPARENT),
    amends="number person",
)
def a_verb_agrees_with_the_part_or_with_the_whole(verb: English) -> None:
    _set_number(verb, counted_as_plural(verb.subject))
    verb[~verb.plural].set(person=3)


@rules.rule(
    "Ten miles is a long way.",
    lambda n: n.subject.quantifier.pos_is(Pos.NUM),
    lambda n: (
        n.subject.class_is(WordClass.MEASURE, WordClass.TIME)
        & n.predicative.exists
        & ~n.predicative.plural
        & ~n.subject.is_determined
        & ~n.subject.lemma_is(words.TRANSPARENT)
    ),
    amends="number",
)
def an_amount_is_one_thing(verb: English) -> None:
    verb.set(number=Number.SING)


@rules.rule(
    "The files or the folder is missing.",
    lambda n: n.subject.is_coordination,
    lambda n: n.subject.lemma_is(words.ALTERNATIVES) & n.subject.nominal,
    amends="number person",
)
def after_or_the_verb_agrees_with_the_last_conjunct(verb: English) -> None:
    verb.copy(_last_conjunct(verb.subject), "number", "person")


@rules.rule(
    "Each file and folder has an owner.",
    lambda n: n.subject.is_coordination,
    lambda n: n.subject.first_conjunct.quantifier.lemma_is("each", "every"),
    amends="number",
)
def each_makes_a_coordination_singular(verb: English) -> None:
    verb.set(number=Number.SING)


@rules.rule(
    "There are two problems.", lambda n: n.expletive.exists, lambda n: n.expletive.lemma_is("there"), amends="number"
)
def after_there_the_verb_agrees_with_what_exists(verb: English) -> None:
    thing = _existential_below(verb).object.first_conjunct
    _set_number(verb, counted_as_plural(thing))


@rules.rule("Thank you.", lambda n: n.elliptic, lambda n: n.lemma_is(words.SAID_BY_THE_SPEAKER), amends="person")
def an_unsaid_speaker_is_first_person(verb: English) -> None:
    verb.set(person=1)


@movement.rule(
    "There is a man at the door who wants to see you.",
    lambda n: n.parent.object.exists & n.role_is(Rel.OBL) & ~n.is_conjunct,
    lambda n: is_existential(n.parent) & (n.parent.object.clauses > 0) & (n.clauses == 0) & (n.words <= SHORT),
    lambda n: ~n.topic & ~n.is_time & ~n.marker_is(words.COMMENTING) & ~n.parent.wh.exists & ~n.parent.object.wrapped,
    amends="parent governor",
)
def a_place_precedes_the_clause_of_what_is_there(place: English) -> None:
    place.move_under(place.parent.object)


def _says_little(verb: English) -> Mask:
    return verb.finite & ~verb.is_conjunct & (verb.words - verb.subject.words <= SHORT // 2) & ~verb.is_be


@movement.rule(
    "Evidence has emerged that the company knew about it.",
    lambda n: n.is_complement & n.parent.is_subject,
    lambda n: n.finite & n.parent.pos_is(Pos.NOUN) & ~n.parent.is_definite & ~n.parent.wrapped & (n.words > SHORT),
    lambda n: _says_little(n.parent.parent) & ~n.parent.parent.object.exists,
    amends="parent",
)
def a_long_clause_leaves_the_subject_of_a_short_one(clause: English) -> None:
    clause.set(origin=clause.parent)
    clause.set(parent=clause.parent.parent)
