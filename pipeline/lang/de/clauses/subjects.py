"""When a German subject is said, and how the verb agrees with it."""

from pipeline.forest.codes import Label, Mask, Number, Pos, Rel, Tense
from pipeline.grammar.nodes import SAYING
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared import agreement, pronouns
from pipeline.lang.de import words
from pipeline.lang.de.nodes import German

rules = Rules[German]()


@rules.rule(
    "Öffnen Sie die Datei und drucken Sie sie.",
    lambda n: n.imperative,
    lambda verb: verb.subject.polite | (verb.subject.person == 1),
    amends=SAYING,
)
def a_polite_imperative_always_says_its_subject(verb: German) -> None:
    verb.subject.say_as_pronoun()


@rules.rule(
    "Er geht, denn er friert.",
    lambda n: n.is_later_conjunct & n.finite,
    lambda clause: clause.parent.lemma_is(words.CLAUSE_CONJUNCTIONS),
    amends=SAYING,
)
def some_conjunctions_repeat_the_subject(clause: German) -> None:
    clause.subject.say_as_pronoun()


def _has_its_own_opening(clause: German) -> Mask:
    word, first = clause.wh, clause.first_sibling.wh
    has_same_marker = word.marker.same_as(first.marker) | ~word.has_marker & ~first.has_marker
    is_the_same = word.referent.exists & (word.role == first.role) & has_same_marker | word.same_as(first)
    return word.exists & ~word.is_subject & ~word.silent & ~is_the_same


@rules.rule(
    "wie Sie es teilen und welche Rechte Sie brauchen",
    lambda n: n.is_later_conjunct & n.finite,
    _has_its_own_opening,
    amends=SAYING,
)
def a_clause_with_its_own_question_word_repeats_the_subject(clause: German) -> None:
    clause.subject.say_as_pronoun()


def _shares_its_finite_verb(clause: German) -> Mask:
    has_auxiliary = clause.perfect | clause.passive | (clause.tense == Tense.FUT)
    return clause.shares_its_modal | has_auxiliary & ~clause.modal.exists


@rules.rule(
    "Weder liest sie, noch schreibt sie; but sie kann weder lesen noch schreiben",
    lambda n: n.is_later_conjunct & (n.label == Label.MAINCL),
    lambda clause: clause.parent.lemma_is("weder noch") & ~_shares_its_finite_verb(clause),
    amends=SAYING,
)
def weder_noch_repeats_the_subject(clause: German) -> None:
    clause.subject.say_as_pronoun()


@rules.rule(
    "Nimm den Bus.", lambda n: (n.person == 2) & ~n.polite, pronouns.is_subject_of_an_order, amends="kind silent"
)
def an_informal_imperative_has_no_subject(subject: German) -> None:
    subject.leave_unsaid()


def _is_unsaid_above(subject: German) -> Mask:
    noun, verb = subject.referent, subject.parent.governor
    is_named = noun.same_as(verb.subject.antecedent_or_self) | noun.same_as(verb.object.antecedent_or_self)
    return (
        verb.lemma_is(words.SUBSTITUTE_INFINITIVE) & ~verb.lemma_is(words.MODALS) & ~is_named & ~verb.has_role(Rel.IOBJ)
    )


@rules.rule(
    "Tragen Sie die Creme auf und lassen Sie sie einziehen.",
    lambda n: n.is_gap & n.is_subject,
    lambda n: n.referent.exists & ~n.parent.finite & n.parent.is_complement & ~n.parent.is_later_conjunct,
    _is_unsaid_above,
    amends=SAYING,
)
def lassen_says_its_infinitives_subject(subject: German) -> None:
    subject.say_as_pronoun()


rules.include(agreement.a_verb_agrees_with_its_subject)


def _presents(n: German) -> Mask:
    return n.lemma_is(words.PRESENTING) | n.asks & n.pos_is(Pos.PRON) | n.is_personal & n.neuter & n.third_person


@rules.rule(
    "Das sind die Regeln.",
    lambda n: n.predicative.plural,
    lambda verb: verb.is_clause & verb.lemma_is("sein") & _presents(verb.subject) & ~verb.predicative.has_marker,
    amends="number",
)
def after_das_the_verb_agrees_with_the_predicative(verb: German) -> None:
    verb.set(number=Number.PLUR)


@rules.rule(
    "Zwei Flaschen Bier stehen bereit.",
    lambda n: n.is_clause,
    lambda verb: verb.subject.quantifier.pos_is(Pos.NOUN) & verb.subject.quantifier.plural,
    amends="number",
)
def the_verb_agrees_with_a_plural_measure(verb: German) -> None:
    verb.set(number=Number.PLUR)


@rules.rule("Geh!", lambda n: n.imperative, lambda verb: ~verb.subject.exists, amends="person")
def an_imperative_without_a_subject_means_du(verb: German) -> None:
    verb.set(person=2)
