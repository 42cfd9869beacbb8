"""Stage 5: grammar gives every word a slot in its phrase, and a model orders what shares a slot."""

import numpy as np

from pipeline.forest.codes import Array, Kind, Mask, Nodes, Pos, Rel, Slot, among
from pipeline.forest.forest import Forest
from pipeline.forest.runs import pairs_in_runs, place_in_run
from pipeline.forest.strings import mix
from pipeline.grammar.language import Table, Work

BLOCK = 16  # siblings compared with each other; more are ordered in blocks, so that time stays linear

_FIXED = {
    Kind.CONJUNCTION: Slot.CONJUNCTION,
    Kind.PREPOSITION: Slot.PREPOSITION,
    Kind.SUBORDINATOR: Slot.SUBORDINATOR,
    Kind.INFINITIVE_MARKER: Slot.SUBORDINATOR,
    Kind.ARTICLE: Slot.ARTICLE,
    Kind.DEGREE: Slot.DEGREE,
    Kind.GAP: Slot.SUBJECT,
}
_SLOT_BY_KIND = np.array([_FIXED.get(kind, Slot.NONE) for kind in range(len(Kind.names()))], np.int8)


def order(work: Work) -> None:
    f = work.forest
    f.head_slot[1:] = Slot.HEAD
    f.slot[:] = np.where(f.slot > 0, f.slot, _SLOT_BY_KIND[f.kind])
    f.slot[f.article] = Slot.ARTICLE
    f.slot[0] = Slot.NONE
    conjuncts = f.select(f.rel == Rel.OP)
    f.set(conjuncts, slot=Slot.HEAD, rank=f.op[conjuncts])
    f.slot[(f.origin > 0) & ~f.is_clause[f.parent]] = Slot.TAIL
    f.slot[(f.origin > 0) & f.is_clause[f.parent]] = Slot.AFTER
    work.language.place(work)
    _order_within_slots(work)
    f.order()


def unplaced(f: Forest) -> Mask:
    return (f.slot == Slot.NONE) & (f.parent > 0)


def weigh_fronting(work: Work, candidates: Mask) -> tuple[Nodes, Array]:
    """The candidates, and for each the probability that it opens its clause."""
    f = work.forest
    nodes = f.select(candidates)
    clause = f.parent[nodes]

    def rivals(mask: Mask) -> Array:
        return f.count_children(candidates & mask)[clause] - mask[nodes]

    # The sibling most likely to take the first place instead, by its sort.
    claim = 1 + among(f.role, Rel.OBL, Rel.MOD) + 2 * among(f.role, Rel.ADVCL, Rel.PURPOSE) - (f.role == Rel.SUBJ)
    word = np.where(f.role[nodes] == Rel.MOD, f.lemma[nodes], f.marker[nodes])
    sort = mix(f.strings.trait("hash", word), f.role[nodes]) >> np.uint64(8) | claim[nodes].astype(np.uint64) << 56
    strongest, second = np.zeros(f.size, np.uint64), np.zeros(f.size, np.uint64)
    np.maximum.at(strongest, clause, sort)
    np.maximum.at(second, clause, sort * (sort != strongest[clause]))
    given = {
        "rivals": rivals(candidates),
        "rival_adverbials": rivals(f.role == Rel.OBL),
        "rival_modifiers": rivals(f.role == Rel.MOD),
        "rival_clauses": rivals(f.category == Pos.VERB),
        "rival": np.where(sort == strongest[clause], second[clause], strongest[clause]),
    }
    return nodes, work.asker.weigh("fronting", nodes, None, {}, given)[:, 1]


def choose_sides(work: Work, table: Table) -> None:
    """Give a slot to every phrase that has none yet."""
    f = work.forest
    for side, nodes in work.decide("side", unplaced(f) & f.is_phrase, table).items():
        f.slot[nodes] = getattr(Slot, side.upper())


def around_a_word(f: Forest) -> Table:
    """The last rows of a language's table of sides: "nur mit", "fast alle", "sehr groß", "der Tag danach"."""
    has_preposition, has_article = f.preposition[f.parent] > 0, f.article[f.parent] > 0
    return [
        (has_preposition & has_article, "after|before|early|outer"),
        (has_preposition, "after|before|outer"),
        (has_article, "after|before|early"),
        (True, "after|before"),
    ]


def _order_within_slots(work: Work) -> None:
    """Each sibling scores its probability of preceding each other one; the highest sum comes first."""
    f = work.forest
    open_slots = among(f.slot, Slot.OUTER, Slot.FRONT, Slot.EARLY, Slot.BEFORE, Slot.INNER, Slot.LATE, Slot.AFTER)
    nodes = f.select(open_slots & (~f.silent | (f.conjuncts > 0)) & (f.link == 0))
    slot = f.parent[nodes] << 5 | f.slot[nodes]
    # An extraposed clause comes last, so that it follows the phrase that it left even across blocks.
    by_slot = np.argsort(slot << 1 | (f.origin[nodes] > 0), kind="stable")
    nodes, slot = nodes[by_slot], slot[by_slot]
    block = slot << 12 | place_in_run(slot) // BLOCK
    first, second = pairs_in_runs(block)
    one, other = nodes[first], nodes[second]
    must = work.language.precedes(f, one, other) | (f.origin[other] == one)
    must_not = work.language.precedes(f, other, one) & ~must
    given = {"more_words": f.words[one] - f.words[other], "more_characters": f.characters[one] - f.characters[other]}
    ahead = work.asker.weigh("order", one, np.stack([~must, ~must_not], 1), {"other": other}, given)[:, 1]
    score = np.bincount(first, ahead - 0.5, len(nodes)) - np.bincount(second, ahead - 0.5, len(nodes))
    # Where grammar fixes a pair, the one that must lead is lifted just above the other.
    leader, follower = (np.concatenate([a[must], b[must_not]]) for a, b in ((first, second), (second, first)))
    for _ in range(BLOCK):
        behind = score[leader] <= score[follower]
        if not behind.any():
            break
        np.maximum.at(score, leader[behind], score[follower[behind]] + 1e-6)
    ordered = np.lexsort((-score, block))
    f.rank[nodes[ordered]] = place_in_run(slot)
    work.asker.account("order", one, np.where(f.rank[one] < f.rank[other], ahead, 1 - ahead))
