"""The operator: the verb that precedes the subject in a question, and that "not" follows. "do" stands in for one."""

from pipeline.forest.codes import SUPPORT_LINK, Form, Kind, Mask, Mood, Pos, Rel, Tense
from pipeline.grammar.nodes import WORD_ORDER
from pipeline.grammar.rules import Rule, Rules, Table
from pipeline.grammar.verb_chains import Auxiliary
from pipeline.lang.en import words
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English

rules, clean_up = Rules[English](), Rules[English]()

DO = Auxiliary("do", SUPPORT_LINK, governs=Form.INFINITIVE)


def _asks_for_its_subject(verb: English) -> Mask:
    asker = verb.whole.first_conjunct.only_if(verb.subject.is_gap).otherwise(verb)
    return asker.wh.asks & asker.wh.phrase_in_clause.same_as(asker.subject)


def _opens_with_a_denial(verb: English) -> Mask:
    return verb.has(lambda n: n.topic & (n.lemma_is(words.INVERTING) | n.modifier.lemma_is("only") | n.negated))


def _follows_nor(verb: English) -> Mask:
    return verb.is_later_conjunct & verb.parent.lemma_is("nor", "neither nor") & verb.has_own_subject


def _opens_with_not_only(verb: English) -> Mask:
    whole = verb.parent.only_if(verb.op == 1)
    has_two_subjects = whole.has(lambda n: n.is_later_conjunct & n.has_own_subject)
    return whole.lemma_is("not only but also", "not only but", "neither nor") & has_two_subjects


INVERSIONS = Table[English](
    ("yes", "no"),
    Rule("question for the subject", lambda n: n.is_question & _asks_for_its_subject(n), "no", "Who wrote this?"),
    Rule("question", lambda n: n.is_question, "yes", "Does it work?"),
    Rule("denial in front", _opens_with_a_denial, "yes", "Never have I seen it."),
    Rule("after nor or not only", lambda n: _follows_nor(n) | _opens_with_not_only(n), "yes", "…, nor does it work"),
)


@rules.rule("Does it work?", lambda n: n.is_main_clause, lambda n: n.is_clause & ~n.imperative & ~n.elliptic)
def an_operator_may_precede_the_subject(verb: English) -> None:
    INVERSIONS.decide(verb)["yes"].set(inverted=True)


@rules.rule("does not work; not to go", lambda n: n.negated, lambda n: n.is_verbal, amends="negated parent governor")
def a_verb_is_denied_by_not(verb: English) -> None:
    """Several verbs are denied at the first: "do not drive or work"."""
    verb.add(Kind.NEGATION, "not").move_under(verb.first_conjunct)
    verb.first_conjunct.set(negated=True)


def _is_subjunctive(verb: English) -> Mask:
    return (verb.mood == Mood.SUB) & (verb.tense == Tense.PRES)


def _follows_do(n: English) -> Mask:
    return n.is_phrase & ~n.is_subject & ~n.role_is(Rel.ADVCL, Rel.PARATAXIS) & ~n.class_is(WordClass.STANCE)


@rules.rule("has read, can read, is late", lambda n: n.finite & n.is_clause, lambda n: ~_is_subjunctive(n))
def an_auxiliary_a_modal_or_be_is_an_operator(clause: English) -> None:
    helper = clause.children(lambda n: n.is_helper)
    outermost = helper.first_for_each(helper.parent, -helper.link)
    stands_for_a_verb = clause.lemma_is("do") & clause.negated & ~clause.has(_follows_do)  # "but I do not"
    clause.set(operator=clause.only_if(clause.is_be | stands_for_a_verb & ~clause.imperative))
    is_operator = (outermost.kind == Kind.AUXILIARY) | outermost.is_be | outermost.lemma_is(words.DEFECTIVE_MODALS)
    is_operator &= ~outermost.lemma_is("used to")  # "Did you use to smoke?"
    outermost.parent.set(operator=outermost.only_if(is_operator))


@rules.rule(
    "does not work; Do not be late.",
    lambda n: n.negated | n.inverted,
    lambda n: n.finite & n.is_clause & ~_is_subjunctive(n) & (~n.operator.exists | n.imperative & ~n.inverted),
)
def do_stands_in_for_an_operator(clause: English) -> None:
    DO.add_to(clause)
    clause.set(operator=clause.child(lambda n: n.link == SUPPORT_LINK))


def _has_further_words(verb: English) -> Mask:
    return verb.pos_is(Pos.VERB) & (verb.lemma.trait("words") > 1)


@rules.rule(
    "is not able to read; Ought we to go?",
    lambda n: n.negated | n.inverted,
    lambda n: _has_further_words(n.operator) & (n.inverted | ~n.operator.lemma_is("had better", "would rather")),
)
def only_the_first_word_of_a_verb_is_the_operator(clause: English) -> None:
    operator = clause.operator
    operator.set(split=True)
    clause.add(Kind.PARTICLE, operator.lemma.changed(lambda lemma: lemma.partition(" ")[2]), source=operator.source)


def _is_under_the_first_denial(clause: English) -> Mask:
    first = clause.first_sibling
    same_verbs = (first.tense == clause.tense) & (first.aspect == clause.aspect) & (first.passive == clause.passive)
    same_modal = first.modal.lemma.same_as(clause.modal.lemma) & (first.mood == clause.mood)
    is_denied = clause.negated | clause.parent.negated | clause.modal.exists | ~clause.finite
    is_alternative = clause.parent.lemma_is("or") | clause.parent.negated
    is_plain = (clause.count(lambda n: n.is_modal) < 2) & ~clause.modal.negated
    return (
        is_plain
        & is_alternative
        & is_denied
        & same_verbs
        & same_modal
        & ~clause.has_own_subject
        & ~clause.expletive.exists
    )


@clean_up.rule(
    "Do not drive or operate machinery.",
    lambda n: n.is_later_conjunct & n.is_clause,
    lambda n: n.first_sibling.negated & _is_under_the_first_denial(n),
    amends=f"silent {WORD_ORDER}",
)
def one_not_denies_all_alternatives(clause: English) -> None:
    negation = clause.children(lambda n: n.kind == Kind.NEGATION)
    negation.set(twin=negation.parent.first_sibling.child(lambda n: n.kind == Kind.NEGATION), silent=True)
    clause.children(lambda n: n.is_helper | (n.kind == Kind.INFINITIVE_MARKER)).silence()
    clause.modal.set(twin=clause.first_sibling.modal)
    clause.forest.order()
