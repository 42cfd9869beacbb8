"""A clause that leaves its noun: "Wählen Sie die Tabelle aus, die Sie einfügen wollen"."""

from functools import partial

import numpy as np

from pipeline.forest.codes import Array, Mask, Pos, Rel, Slot, among
from pipeline.forest.runs import best_of_each
from pipeline.forest.summaries import with_code
from pipeline.grammar.choosing import Question
from pipeline.grammar.decisions import EXTRAPOSITION, LANDING_SITE
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules
from pipeline.grammar.shared.sizes import weigh_phrases

MAX_STEPS = 8  # levels that a clause may rise

rules = Rules[Nodes]()


def _is_sentential(n: Nodes) -> Mask:
    return n.is_phrase & n.is_verbal & ~n.first_conjunct.participle


def extraposable(n: Nodes) -> Mask:
    """Relative, infinitival and complement clauses of a noun, pronoun or adjective."""
    has_host = n.parent.nominal | (n.parent.category == Pos.ADJ)
    return among(n.rel, Rel.RELCL, Rel.COMP) & n.is_content & _is_sentential(n) & has_host


def _is_roof(n: Nodes) -> Mask:
    """A clause stays within its own finite clause, quotation, aside or markup."""
    return n.is_root | n.finite | n.quoted | n.is_set_apart | n.wrapped


def _is_light(n: Nodes) -> Mask:
    return n.is_phrase & ~_is_sentential(n) & ~n.is_subject & (n.slot != Slot.WH)


def _closes_a_clause(n: Nodes) -> Mask:
    return _is_light(n) & (n.role_is(Rel.PRED, Rel.GOAL) | (n.category == Pos.ADJ))


def _is_adverbial(n: Nodes) -> Mask:
    return n.is_phrase & n.role_is(Rel.OBL, Rel.MOD, Rel.ADVCL)


def _surroundings(moving: Nodes, site: Nodes) -> tuple[dict[str, Nodes], dict[str, Array]]:
    """What a clause that may move sees of the clause around it. Nothing here depends on word order."""
    phrase = site.phrase_in_clause
    clause = phrase.parent
    others = {"site": site, "above": site.parent, "phrase": phrase, "clause": clause, "clause_subject": clause.subject}
    return others, {
        "steps": moving.parent.depth - site.depth,
        "steps_to_clause": site.depth - clause.depth,
        "verb_follows": clause.may_end_in_verb,
        "closing_phrases": clause.count(_closes_a_clause) - _closes_a_clause(phrase),
        "other_phrases": clause.count(_is_light) - _is_light(phrase),
        "other_words": clause.count(_is_light, weight="words") - phrase.words * _is_light(phrase),
        "words_beside": phrase.words - moving.words,
        "rival_modifiers": site.parent.count(_is_light) - _is_light(site),
        "rival_phrases": clause.count(_is_adverbial) - _is_adverbial(phrase),
        "is_last_conjunct": site.op == site.parent.conjuncts,
        "later_clauses": clause.count(_is_sentential),
    }


@rules.rule(
    "Wählen Sie die Tabelle aus, die Sie einfügen wollen.",
    lambda n: among(n.rel, Rel.RELCL, Rel.COMP),
    extraposable,
    amends="parent",
)
def a_clause_may_leave_its_noun(clause: Nodes) -> None:
    if clause.work.keeps_habits and not len(clause := clause[~clause.stays_with_its_noun]):
        return
    strategy = _in_one_step if clause.work.chooser.decider.knows(LANDING_SITE.name) else _step_by_step
    left = strategy(clause)
    moves = ~left.same_as(clause)
    clause[moves].set(parent=left[moves].parent, origin=left[moves])


@rules.rule("die Tabelle is light once its clause has gone", amends="words characters clauses")
def phrases_are_measured_again(n: Nodes) -> None:
    weigh_phrases(n)


def _step_by_step(clause: Nodes) -> Nodes:
    """For each clause, the highest phrase that it leaves; itself if it stays."""
    left, rising = clause.ids.copy(), np.arange(len(clause))
    for _ in range(MAX_STEPS):
        rising = rising[~_is_roof(clause.of(left[rising]).parent)]
        if not len(rising):
            break
        moving, site = clause[rising], clause.of(left[rising]).parent
        question = Question.open(EXTRAPOSITION, moving, *_surroundings(moving, site))
        rises = clause.work.chooser.choose(question).answers == 1
        rising = rising[rises]
        left[rising] = site.ids[rises]
    return clause.of(left)


def _in_one_step(clause: Nodes) -> Nodes:
    """As above, by asking of each ancestor whether the clause lands there."""
    which, below, between = np.arange(len(clause)), clause.parent, np.zeros(len(clause), np.int64)
    steps: list[tuple[Array, Array, Array]] = []
    while len(which) and len(steps) < MAX_STEPS:
        free = ~_is_roof(below)
        which, below, between = which[free], below[free], between[free]
        steps.append((which, below.ids, between))
        between, below = with_code(between, below.parent.label), below.parent
    which, phrases, between = map(np.concatenate, zip(*steps))
    moving, below = clause[which], clause.of(phrases)
    others, given = _surroundings(moving, below)
    others |= {"site": below.parent, "above": below.parent.parent}
    question = Question.open(LANDING_SITE, moving, others, given | {"labels_between": between})
    lands = clause.work.chooser.choose(question, partial(_likeliest_site, below.depth)).answers == 1
    left = clause.ids.copy()
    left[which[lands]] = phrases[lands]
    return clause.of(left)


def _likeliest_site(depth: Array, question: Question, probabilities: Array) -> tuple[Array, Array]:
    """Of the ancestors that say yes the most probable wins, and the highest on a tie."""
    yes = probabilities[:, 1]
    best = best_of_each(question.nodes.ids, -yes, depth)
    answers, sureness = np.zeros(len(yes), np.intp), np.ones_like(yes)
    answers[best], sureness[best] = yes[best] > 0.5, np.maximum(yes[best], 1 - yes[best])
    return answers, sureness
