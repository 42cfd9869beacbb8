"""The words that cling to a negation: noch nicht, gar kein Geld, nichts mehr."""

from pipeline.forest.codes import Kind, Mask, Rel
from pipeline.grammar.rules import Rules
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German

rules = Rules[German]()


def _denies(n: German) -> Mask:
    denied_phrase = n.is_phrase & ~n.is_verbal & (n.has_kein | n.negated | n.quantifier.negated) & ~n.is_set_apart
    return (
        (n.kind == Kind.NEGATION) | n.lemma_is(words.NEGATIVES) & ~n.has_marker | denied_phrase & ~n.wrapped & ~n.quoted
    )


def _clings(n: German) -> Mask:
    return n.is_modifier & n.lemma_is(words.JUST_BEFORE_NICHT, words.JUST_AFTER_NICHT) & ~n.is_the_easy_way


@rules.rule(
    "kommt noch nicht; hat keine Zeit mehr",
    _clings,
    lambda n: n.unplaced & n.parent.is_clause & ~n.topic & ~n.negated & n.parent.has(_denies),
    amends="parent",
)
def a_word_that_qualifies_a_negation_joins_it(word: German) -> None:
    word.set(parent=word.parent.child(lambda n: n.kind == Kind.NEGATION).otherwise(word.parent.child(_denies)))


@rules.rule(
    "noch nicht alle; gar keine Zeit", _clings, lambda n: n.unplaced & ~n.parent.is_clause, lambda n: _denies(n.parent)
)
def a_qualifier_stands_next_to_its_negation(word: German) -> None:
    word.set(slot=Slot.QUALIFIER)
    word[word.lemma_is(words.TIME_ADVERBS)].set(rank=1)  # "einfach noch gar nicht"
    word[word.lemma_is(words.CLOSEST_TO_NICHT)].set(rank=2)
    follower = word[word.lemma_is(words.JUST_AFTER_NICHT)]
    follower.set(slot=Slot.ENCLITIC)
    host = follower.parent
    follower[host.has_role(Rel.POSS, Rel.APPOS)].set(slot=Slot.TAIL)  # "kein Teil des Plans mehr"
    follower[host.negated & ~host.has_kein].set(slot=Slot.OUTER)  # "nicht mehr gültig"
