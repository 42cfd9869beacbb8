"""Each clause's subject, object and question word."""

from pipeline.forest.codes import Kind, Mask, Rel
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules

rules = Rules[Nodes]()


@rules.rule("she reads it")
def a_head_knows_its_dependents(n: Nodes) -> None:
    n.set(
        subject=n.child(lambda n: n.is_subject & ~n.is_conjunct),
        object=n.child(lambda n: n.is_object & ~n.is_conjunct),
        predicative=n.child(lambda n: n.rel == Rel.PRED),
        quantifier=n.child(lambda n: n.rel == Rel.QUANT),
        modifier=n.child(lambda n: n.rel == Rel.MOD),
    )


def _lacks_a_subject(n: Nodes) -> Mask:
    needs_none = n.elliptic | n.imperative | n.lemma_is(n.language.impersonal_verbs)
    return n.is_clause & ~n.subject.exists & ~needs_none


def _infinitive(verb: Nodes) -> Nodes:
    return verb.child(lambda n: n.is_complement & n.is_clause & ~n.finite, link="governor")


@rules.rule("Das Gerät scheint zu funktionieren.", lambda n: n.finite, _lacks_a_subject)
def a_verb_without_a_subject_takes_its_infinitives(verb: Nodes) -> None:
    subject = verb.nearest(lambda n: ~_lacks_a_subject(n), _infinitive).subject
    verb.set(subject=subject.only_if(~subject.is_gap))


@rules.rule(
    "Il part parce qu'il pleut et bien qu'il soit tard.",
    lambda n: n.is_later_conjunct,
    lambda n: n.is_clause & n.finite & ~n.marker.same_as(n.first_sibling.marker),
)
def a_clause_with_its_own_subordinator_repeats_its_subject(clause: Nodes) -> None:
    clause.subject.say_as_pronoun()


@rules.rule(
    "das er kaufte und [das] las; but das er kaufte und in dem er las",
    lambda n: n.is_later_conjunct,
    lambda clause: clause.wh.is_relative & ~clause.wh.silent & clause.subject.is_gap,
)
def a_later_relative_clause_drops_its_pronoun_or_repeats_its_subject(clause: Nodes) -> None:
    own, first = clause.wh, clause.first_sibling.wh
    same_place = own.parent.same_as(clause) & first.parent.same_as(clause.first_sibling)
    repeats = same_place & (own.role == first.role) & own.marker.same_as(first.marker)
    own[repeats].set(silent=True, marker=0)
    clause[~repeats].subject.say_as_pronoun()


def _can_ask(n: Nodes) -> Mask:
    return n.is_clause & (n.finite | n.is_question)


def _clause_around(word: Nodes) -> Nodes:
    return word.parent.nearest(lambda n: _can_ask(n) | n.quoted & n.is_clause | n.is_set_apart)


@rules.rule(
    "Wen willst du sehen?",
    lambda n: n.asks,
    lambda word: ~word.is_set_apart & ~word.is_modal & _can_ask(_clause_around(word)),
)
def a_question_word_opens_the_lowest_clause_that_can_ask(word: Nodes) -> None:
    word = word.first_for_each(_clause_around(word))
    clause = _clause_around(word)
    clause.set(wh=clause.wh.otherwise(word))


@rules.rule(
    "Je sais quand il vient et _ repart.",
    lambda n: n.is_later_conjunct & n.is_question,
    lambda clause: clause.is_clause & ~clause.wh.exists & clause.first_sibling.wh.asks,
)
def a_later_question_lives_on_the_first_ones_question_word(clause: Nodes) -> None:
    mention = clause.child(lambda n: n.referent.asks)
    mention.set(kind=Kind.GAP, silent=True, marker=0)
    shares = clause[mention.exists | clause.subject.is_gap]
    shares.set(wh=shares.add(Kind.GAP, "", silent=True))
