"""What precedes an English subject: conjunctions, linking adverbs and fronted phrases."""

from pipeline.forest.codes import Mask, Pos, Rel, Tense
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared import fronting
from pipeline.lang.en import words
from pipeline.lang.en.codes import Slot
from pipeline.lang.en.nodes import English
from pipeline.lang.en.order.front.adverbs import ADVERBS
from pipeline.lang.en.order.front.clauses import CLAUSES
from pipeline.lang.en.order.front.conditions import holder
from pipeline.lang.en.order.front.phrases import PHRASES

rules = Rules[English]()

LONG_SUBJECT = 5  # words


@rules.rule("But it rains.", lambda n: n.is_lone_conjunction, lambda n: n.unplaced)
def a_conjunction_opens_its_sentence(conjunction: English) -> None:
    conjunction.set(slot=Slot.OUTER)


def _is_in_a_clause(n: English) -> Mask:
    return n.is_phrase & ~n.is_conjunct & holder(n).is_clause


@rules.rule(
    "Yesterday, it rained.",
    lambda n: n.topic,
    lambda n: _is_in_a_clause(n) & ~n.is_subject & (n.slot != Slot.WH) & ~n.is_extraposed,
)
def a_topic_opens_its_clause(topic: English) -> None:
    topic.set(slot=Slot.FRONT)
    topic[topic.parent.wh.exists & ~topic.parent.is_main_clause].set(slot=Slot.EARLY)


def _is_the_only_place(here: English) -> Mask:
    rivals = here.parent.count(lambda n: n.role_is(Rel.PRED, Rel.OBJ, Rel.MOD, Rel.COMP, Rel.OBL, Rel.PURPOSE))
    return (rivals == 1) & (here.parent.tense == Tense.PRES)


@rules.rule(
    "Here is your receipt.",
    lambda n: n.lemma_is("here") | n.lemma_is("below") & (n.parent.subject.words >= LONG_SUBJECT),
    lambda n: n.parent.is_be & n.parent.is_main_clause & ~n.parent.has_helpers & n.is_alone & _is_the_only_place(n),
    lambda n: ~n.parent.inverted & ~n.parent.negated & n.parent.subject.pos_is(Pos.NOUN) & ~n.parent.subject.is_human,
)
def here_presents_a_thing(here: English) -> None:
    here.set(slot=Slot.FRONT)
    here.parent.subject.set(slot=Slot.AFTER)


@rules.rule(
    "“I am tired,” Nora said.",
    lambda n: n.quoted & n.is_object,
    lambda n: n.is_speech & n.parent.is_root & n.parent.finite & ~n.parent.imperative & ~n.parent.is_question,
    lambda n: ~n.parent.negated & ~n.parent.modal.exists & n.parent.has_own_subject,
)
def speech_precedes_its_verb(speech: English) -> None:
    speech.set(slot=Slot.FRONT)


def _has_no_topic_beside(n: English) -> Mask:
    return ~n.parent.has(lambda n: n.topic & ~n.is_adverb)


def _has_room_in_front(n: English) -> Mask:
    """A short link leaves room: "However, if it rains, we stay"."""
    return ~n.parent.has(lambda n: (n.slot == Slot.FRONT) & (~n.is_adverb | n.lemma_is(words.WITHOUT_COMMA)))


@rules.rule(
    "If it rains, we stay.",
    lambda n: n.role_is(Rel.OBL, Rel.MOD, Rel.ADVCL, Rel.PURPOSE, Rel.DEP),
    lambda n: n.unplaced & _is_in_a_clause(n) & holder(n).finite,
)
def an_adverbial_may_open_its_clause(adverbial: English) -> None:
    is_clause, is_adverb = adverbial.is_verbal, adverbial.is_adverb
    clauses = CLAUSES.decide(adverbial[is_clause])
    adverbs = ADVERBS.decide(adverbial[is_adverb])
    phrases = PHRASES.decide(adverbial[~is_clause & ~is_adverb])
    (adverbs["link"] + phrases["link"]).set(slot=Slot.FRONT)
    needed = (clauses["always"] + adverbs["always"] + phrases["always"]).where(_has_no_topic_beside)
    first = needed.first_for_each(needed.parent, ~needed.marker_is("if"), ~needed.is_verbal, needed.words)
    first.set(slot=Slot.FRONT)
    free = (clauses["free"] + adverbs["free"] + phrases["free"]).where(_has_room_in_front)
    if len(free):
        fronting.one_of(free, may_stay_empty=lambda clause: clause.exists).set(slot=Slot.FRONT)


def _is_enclosed(verb: English) -> Mask:
    says_no_more = (verb.dependents == 1) & (verb.chain == 1) & (verb.tense == Tense.PRES) & ~verb.negated
    return verb.passive & verb.is_root & says_no_more & ~verb.inverted & (verb.subject.words >= LONG_SUBJECT)


@rules.rule(
    "Attached is the draft of the contract that we discussed.", lambda n: n.lemma_is(words.ENCLOSING), _is_enclosed
)
def what_is_enclosed_follows_its_verb(verb: English) -> None:
    verb.set(head_slot=Slot.OPERATOR)
    verb.subject.set(slot=Slot.AFTER)


def _would_open_with_digits(whole: English) -> Mask:
    number, clause = whole.parent, whole.parent.parent
    is_first = clause.is_root & clause.finite & ~clause.inverted & ~clause.has(lambda n: n.slot == Slot.FRONT)
    return number.is_subject & (number.dependents == 1) & ~number.wrapped & is_first & number.lemma.test(str.isdigit)


@rules.rule(
    "Of the 420 volunteers, 37 withdrew.",
    lambda n: n.parent.pos_is(Pos.NUM) & n.role_is(Rel.POSS),
    lambda n: n.is_definite & n.quantifier.pos_is(Pos.NUM) & (n.words > 2) & _would_open_with_digits(n),
    amends="parent",
)
def a_counted_whole_precedes_the_digits_of_its_part(whole: English) -> None:
    whole.set(parent=whole.parent.parent, slot=Slot.FRONT)
