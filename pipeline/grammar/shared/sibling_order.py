"""The order of what shares a slot: a language's precedences fix some pairs, and a model weighs the others."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from pipeline.forest.codes import Array, Index, Mask, Slot, among
from pipeline.forest.runs import combined, pairs_in_runs, place_in_run, stable_order
from pipeline.grammar.choosing import Question
from pipeline.grammar.decisions import ORDER
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import NO_RULE, Precedence, Rules

BLOCK = 16  # siblings compared with each other; more are ordered in blocks, so that time stays linear
NO, YES = 0, 1

rules = Rules[Nodes]()

EXTRAPOSED_CLAUSE: Precedence[Nodes] = Precedence(
    "an extraposed clause follows the phrase that it left",
    lambda phrase: phrase.exists,
    lambda clause: clause.is_extraposed,
    "Il lit le livre ce soir, qui est long.",
    provided=lambda phrase, clause: clause.origin.same_as(phrase),
)


def _is_freely_ordered(n: Nodes) -> Mask:
    in_open_slot = among(n.slot, Slot.OUTER, Slot.FRONT, Slot.EARLY, Slot.BEFORE, Slot.INNER, Slot.LATE, Slot.AFTER)
    return in_open_slot & (~n.silent | n.is_coordination) & ~n.is_helper


@rules.rule("gibt heute dem Kind das Buch", _is_freely_ordered)
def siblings_in_one_slot_are_put_in_order(sibling: Nodes) -> None:
    # An extraposed clause comes last, so that it follows the phrase that it left even across blocks.
    sibling = sibling[stable_order(sibling.parent.ids, sibling.slot, sibling.is_extraposed)]
    slot = combined(sibling.parent.ids, sibling.slot)
    has_company = np.append(slot[1:] == slot[:-1], False) | np.append(False, slot[1:] == slot[:-1])
    sibling, slot = sibling[has_company], slot[has_company]
    if not len(sibling):
        return
    block = combined(slot, place_in_run(slot) // BLOCK)
    first, second = pairs_in_runs(block)
    one, other = sibling[first], sibling[second]

    def settle(question: Question, probabilities: Array) -> tuple[Array, Array]:
        ahead = probabilities[:, YES]
        score = _scores(len(sibling), first, second, ahead, question.applicable)
        sibling[np.lexsort((-score, block))].set(rank=place_in_run(slot))
        precedes = one.rank < other.rank
        return precedes.astype(np.intp), np.where(precedes, ahead, 1 - ahead)

    precedences = (EXTRAPOSED_CLAUSE, *sibling.language.precedence)
    applicable, matched = _fixed_by_grammar(precedences, sibling, first, second)
    given = {"more_words": one.words - other.words, "more_characters": one.characters - other.characters}
    sibling.work.chooser.choose(Question(ORDER, one, applicable, {"other": other}, given, precedences, matched), settle)


def _fixed_by_grammar(
    precedences: Sequence[Precedence[Any]], sibling: Nodes, first: Index, second: Index
) -> tuple[Mask, Array]:
    """For each pair, whether "no" and "yes" are open, and the rule that closed one."""
    applicable, matched = np.ones((len(first), 2), bool), np.full(len(first), NO_RULE, np.int16)
    for number, rule in enumerate(precedences):
        if rule.habit and not sibling.work.keeps_habits:
            continue
        if not (leads := rule.first(sibling)).any() or not (follows := rule.second(sibling)).any():
            continue
        for leader, follower, barred in ((first, second, NO), (second, first, YES)):
            pairs = np.flatnonzero(leads[leader] & follows[follower] & (matched == NO_RULE))
            if rule.provided and len(pairs):
                pairs = pairs[rule.provided(sibling[leader[pairs]], sibling[follower[pairs]])]
            if len(pairs):
                applicable[pairs, barred], matched[pairs] = False, number
                sibling.work.note(rule, sibling, np.union1d(first[pairs], second[pairs]))
    return applicable, matched


def _scores(size: int, first: Index, second: Index, ahead: Array, applicable: Mask) -> Array:
    """Each sibling scores its probability of preceding each other one; the highest sum comes first."""
    score = np.bincount(first, ahead - 0.5, size) - np.bincount(second, ahead - 0.5, size)
    # Where a pair is fixed, the one that must lead is lifted just above the other.
    must, must_not = ~applicable[:, NO], ~applicable[:, YES]
    leader, follower = np.append(first[must], second[must_not]), np.append(second[must], first[must_not])
    for _ in range(BLOCK):
        behind = score[leader] <= score[follower]
        if not behind.any():
            break
        np.maximum.at(score, leader[behind], score[follower[behind]] + 1e-6)
    return score
