"""Which phrase opens a clause. A language says who the candidates are."""

from collections.abc import Callable
from functools import partial

import numpy as np

from pipeline.forest.codes import Array, Mask, Rel
from pipeline.forest.runs import best_of_each, highest_other_in_group
from pipeline.forest.strings import mix, ranked
from pipeline.grammar.choosing import Question
from pipeline.grammar.decisions import FRONTING
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import N


def _question(candidate: Nodes) -> Question:
    clause = candidate.parent.ids

    def rivals(holds: Mask) -> Array:
        return np.bincount(clause[holds], minlength=candidate.forest.size)[clause] - holds

    # The sibling most likely to take the first place instead, by its sort.
    clausal, adverbial = candidate.role_is(Rel.ADVCL, Rel.PURPOSE), candidate.role_is(Rel.OBL, Rel.MOD)
    claim = np.select([clausal, adverbial, candidate.is_subject], [3, 2, 0], 1)
    word = candidate.lemma.only_if(candidate.is_modifier).otherwise(candidate.marker)
    given = {
        "rivals": rivals(candidate.exists),
        "rival_adverbials": rivals(candidate.role_is(Rel.OBL)),
        "rival_modifiers": rivals(candidate.is_modifier),
        "rival_clauses": rivals(candidate.is_verbal),
        "rival": highest_other_in_group(ranked(claim, mix(word.trait("hash"), candidate.role)), clause),
    }
    return Question.open(FRONTING, candidate, {}, given)


def any_of(candidate: N) -> N:
    """Those that go to the front, however many in one clause."""
    return candidate[candidate.work.chooser.choose(_question(candidate)).answers == 1]


def one_of(candidate: N, may_stay_empty: Callable[[N], Mask], barred: N | None = None) -> N:
    """The one of each clause that goes to the front. Phrases that are `barred` only count as rivals."""
    settle = partial(_likeliest, may_stay_empty(candidate.parent))
    question = _question(candidate if barred is None else candidate + barred).rows(np.arange(len(candidate)))
    return candidate[candidate.work.chooser.choose(question, settle).answers == 1]


def _likeliest(optional: Mask, question: Question, probabilities: Array) -> tuple[Array, Array]:
    yes, clause = probabilities[:, 1], question.nodes.parent.ids
    best = best_of_each(clause, -yes)
    share = yes[best] / np.maximum(np.bincount(clause, yes)[clause[best]], 1e-9)
    answers, sureness = np.zeros(len(yes), np.intp), np.ones(len(yes))
    answers[best] = ~optional[best] | (yes[best] > 0.5)
    sureness[best] = np.where(optional[best], np.maximum(yes[best], 1 - yes[best]), share)
    return answers, sureness
