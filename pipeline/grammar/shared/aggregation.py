"""What a coordination need not repeat: "mit A und [mit] B", "gelesen [wird] und gespeichert wird"."""

import numpy as np

from pipeline.forest.codes import SUPPORT_LINK, Kind, Mask, Slot
from pipeline.forest.runs import find, highest_in_group
from pipeline.grammar.decisions import AGGREGATION
from pipeline.grammar.nodes import WORD_ORDER, Nodes
from pipeline.grammar.rules import Rule, Rules, Table, otherwise

rules = Rules[Nodes]()


def _follows_its_head(word: Nodes) -> Mask:
    return word.at > word.parent.at


def _opens_a_relative_clause(n: Nodes) -> Mask:
    return n.is_relative & ~n.preposition.exists & (n.slot == Slot.WH)


def _could_be_shared(word: Nodes) -> Mask:
    introduces = word.parent.introducer.same_as(word)
    return (
        (word.kind == Kind.PREPOSITION) | introduces | word.is_helper | _opens_a_relative_clause(word)
    ) & ~word.silent


def _has_a_twin(word: Nodes) -> Mask:
    return word.twin.exists


@rules.rule("mit A und mit B", lambda n: n.parent.is_conjunct, _could_be_shared)
def a_word_has_a_twin_in_the_neighbouring_conjunct(word: Nodes) -> None:
    # A word before its head is shared with the previous conjunct, one after it with the next.
    conjunct, follows = word.parent, _follows_its_head(word)
    sort = (conjunct.parent.ids, follows, word.kind * ~word.is_helper, word.link)
    row = find((conjunct.op, *sort), (conjunct.op + np.where(follows, 1, -1), *sort))
    twin = word[row].only_if(row >= 0)
    both_subjects = word.is_subject & twin.is_subject
    word.set(twin=twin.only_if(twin.lemma.same_as(word.lemma) & (~word.is_relative | both_subjects)))


def _has_its_neighbours_subject(clause: Nodes) -> Mask:
    subject = clause.subject
    return subject.is_gap | ~clause.finite | subject.is_relative & _has_a_twin(subject)


def _is_shared_modal(word: Nodes) -> Mask:
    return word.is_modal & (word.source == word.twin.source)


def _is_true_repeat(verb: Nodes) -> Mask:
    """The same form, and the same modal; and no negation may seem to reach further."""
    twin, clause = verb.twin, verb.parent
    same_tense = (verb.form == twin.form) & (verb.tense == twin.tense) & (verb.mood == twin.mood)
    same_person = (verb.number == twin.number) & (verb.person == twin.person)
    denied = verb.negated | (clause.negated | twin.parent.negated) & ~clause.parent.limits_a_negation
    leaned_on = ~clause.modal.exists & clause.has(lambda n: n.leans_on_auxiliary)
    spare = (
        _is_shared_modal(verb)
        | verb.is_modal & verb.language.shares_equal_modals
        | (verb.kind == Kind.AUXILIARY) & ~leaned_on
    )
    is_in_reach = _has_its_neighbours_subject(clause) | clause.shares_its_modal | _follows_its_head(verb)
    return same_tense & same_person & ~denied & spare & is_in_reach


@rules.rule("hat gelesen und hat nicht geschrieben", _has_a_twin, lambda n: n.is_helper & ~_is_true_repeat(n))
def only_a_true_repeat_of_a_verb_may_go(verb: Nodes) -> None:
    verb.set(twin=0)


@rules.rule("ist gelesen worden und war gedruckt worden", lambda n: n.is_helper, lambda n: n.parent.is_conjunct)
def a_verb_goes_only_with_those_outside_it(verb: Nodes) -> None:
    outermost_kept = highest_in_group(verb.link * ~_has_a_twin(verb), verb.parent.ids, _follows_its_head(verb))
    verb[verb.link < outermost_kept].set(twin=0)


REPEATS = Table[Nodes](
    AGGREGATION,
    Rule("shared modal", _is_shared_modal, "drop", "kann lesen und schreiben"),
    Rule("joint preposition", lambda n: n.lemma_is(n.language.joint_prepositions), "drop", "zwischen A und B"),
    Rule("word that each conjunct repeats", lambda n: n.is_always_repeated, "keep", "à Paul et à Anne"),
    Rule(
        "auxiliary outside a paired conjunction",
        lambda n: n.is_helper & n.parent.parent.lemma_is(n.language.paired_conjunctions.rows),
        "drop",
        "hat weder gelesen noch geschrieben",
    ),
    Rule(
        "subordinator with a shared subject",
        lambda n: (n.kind == Kind.SUBORDINATOR) & n.parent.finite & _has_its_neighbours_subject(n.parent),
        "drop",
        "weil sie liest und schreibt",
    ),
    Rule("word that no conjunct repeats", lambda n: n.is_never_repeated, "drop", "wird geöffnet und gedruckt"),
    Rule("repeated word", otherwise, "keep|drop", "mit A und [mit] B"),
)


@rules.rule("qui a lu et [qui a] écrit", _has_a_twin, amends=f"silent {WORD_ORDER}")
def a_repeated_word_may_be_dropped(word: Nodes) -> None:
    others = {"twin_parent": word.twin.parent, "coordination": word.parent.parent}
    dropped = REPEATS.decide(word, others)["drop"]
    dropped.silence()

    # With a verb go those outside it, and the relative pronoun that would stand alone.
    verb = dropped[dropped.is_helper]
    helper = verb.parent.children(lambda n: n.is_helper)
    nearness = SUPPORT_LINK + 1 - helper.link
    innermost_dropped = highest_in_group(nearness * helper.silent, helper.parent.ids, _follows_its_head(helper))
    helper[nearness < innermost_dropped].silence()
    verb[~_follows_its_head(verb)].parent.subject.where(_opens_a_relative_clause).silence()
    if len(dropped):
        word.forest.close_gaps()
