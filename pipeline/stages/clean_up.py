"""Stage 6: drop what a coordination need not repeat, then choose the forms that depend on order."""

import numpy as np

from pipeline.forest.codes import FUTURE_LINK, Kind, Mask, Nodes, Rel, Slot
from pipeline.forest.forest import Forest
from pipeline.grammar.language import Work


def clean_up(work: Work) -> None:
    _aggregate(work)
    work.language.clean_up(work)


def _twins(f: Forest, words: Mask) -> Nodes:
    """For each of the words, the same word in the conjunct that could say it for both, or 0.

    A word before its head is shared with the previous conjunct ("mit A und B"), one after it with the next
    ("gelesen und gespeichert wird").
    """
    nodes = f.select(words & (f.rel[f.parent] == Rel.OP))
    conjunct = f.parent[nodes]
    follows = f.at[nodes] > f.at[conjunct]
    place = (f.parent[conjunct] << 12 | f.op[conjunct]) << 6 | follows << 5 | f.kind[nodes] * (f.link[nodes] == 0)
    key = place * (FUTURE_LINK + 1) + f.link[nodes]
    wanted = key + np.where(follows, 1, -1) * (FUTURE_LINK + 1 << 6)
    by_key = np.argsort(key, kind="stable")
    found = by_key[np.minimum(np.searchsorted(key, wanted, sorter=by_key), len(key) - 1)]
    twin = np.zeros(f.size, np.intp)
    twin[nodes] = nodes[found] * (key[found] == wanted) * (f.lemma[nodes[found]] == f.lemma[nodes])
    return twin


def _aggregate(work: Work) -> None:
    f = work.forest
    host, is_verb = f.parent, f.link > 0
    introduces = np.zeros(f.size, bool)
    introduces[f.introducer] = True
    is_relative = (f.kind == Kind.RELATIVE) & (f.preposition == 0) & (f.slot == Slot.WH)
    twin = _twins(f, ((f.kind == Kind.PREPOSITION) | introduces | is_verb | is_relative) & ~f.silent)
    twin[is_relative & ((f.role != f.role[twin]) | (f.role != Rel.SUBJ))] = 0
    other, follows = f.parent[twin], f.at > f.at[host]
    same_subject = (f.kind[f.subject[host]] == Kind.GAP) | ~f.finite[host] | (is_relative & (twin > 0))[f.subject[host]]

    # Only a true repeat goes: the same form, and the same modal; and no negation may seem to reach further.
    shared_modal = (f.rel == Rel.MODAL) & (f.source == f.source[twin])
    repeats = (f.form == f.form[twin]) & (f.tense == f.tense[twin]) & (f.mood == f.mood[twin])
    repeats &= (f.number == f.number[twin]) & (f.person == f.person[twin]) & (same_subject | follows)
    repeats &= (shared_modal | (f.kind == Kind.AUXILIARY)) & ~f.negated[host] & ~f.negated[other] & ~f.negated
    repeats &= shared_modal | (f.modal[host] > 0) | ~f.has_child(f.clitic & (f.role != Rel.SUBJ))[host]
    twin[is_verb & ~repeats] = 0
    # "kann gelesen und [kann] geschrieben werden": a verb goes only together with those outside it.
    side = host << 1 | follows
    outermost_kept = np.zeros(2 * f.size, np.int32)
    np.maximum.at(outermost_kept, side[is_verb & (twin == 0)], f.link[is_verb & (twin == 0)])
    twin[is_verb & (f.link < outermost_kept[side])] = 0

    joint = f.lemma_in(work.language.joint_prepositions)
    joint |= is_verb & f.lemma_in(work.language.paired_conjunctions)[f.parent[host]]  # "hat weder gelesen noch"
    dropped = work.decide(
        "aggregation",
        twin > 0,
        [
            (shared_modal | joint, "drop"),
            ((f.kind == Kind.SUBORDINATOR) & f.finite[host] & same_subject, "drop"),
            (True, "keep|drop"),
        ],
        others={"twin_parent": other, "coordination": f.parent[host]},
    )["drop"]
    verbs = dropped[is_verb[dropped]]
    innermost_dropped = np.full(2 * f.size, FUTURE_LINK + 1, np.int32)
    np.minimum.at(innermost_dropped, side[verbs], f.link[verbs])
    f.delete(dropped)
    f.delete(is_verb & (f.link > innermost_dropped[side]))
    bereft = f.subject[host[verbs[~follows[verbs]]]]  # "qui a lu et [qui a] écrit"
    f.delete(bereft[is_relative[bereft]])
    f.order()
