"""Stage 4: raising and wh-movement by rule, extraposition by a model."""

import numpy as np

from pipeline.forest.codes import Array, Kind, Mask, Nodes, Pos, Position, Rel, Slot, among
from pipeline.forest.forest import Forest
from pipeline.forest.runs import best_of_each
from pipeline.grammar.language import Work
from pipeline.stages.preprocess import weigh_phrases

MAX_STEPS = 8  # levels that a clause may rise


def move(work: Work) -> None:
    f = work.forest
    _raise_subjects(f)
    work.language.move(work)
    _front_wh_phrases(f)
    _extrapose(work)


def _raise_subjects(f: Forest) -> None:
    """ "Les appareils semblent fonctionner"."""
    verbs = f.select(f.is_clause & f.finite & (f.subject > 0))
    phrase = f.nearest(f.is_clause[f.parent])[f.subject[verbs]]
    f.reattach(phrase, verbs)


def _front_wh_phrases(f: Forest) -> None:
    """ "der Mann, mit dessen Auto wir fahren wollten": the pronoun takes its whole phrase along."""
    clauses = f.select(f.wh > 0)
    phrase = f.nearest(f.is_clause[f.parent])[f.wh[clauses]]
    f.reattach(phrase, clauses)
    f.slot[phrase] = Slot.WH


def extraposable(f: Forest) -> Mask:
    """Relative, infinitival and complement clauses of a noun, pronoun or adjective."""
    is_clause = (f.category == Pos.VERB) & (f.kind == Kind.CONTENT) & ~f.participle[f.first_conjunct]
    has_host = (f.nominal | (f.category == Pos.ADJ))[f.parent]
    return is_clause & has_host & among(f.rel, Rel.RELCL, Rel.COMP)


class _Surroundings:
    """What a clause that may move sees of the clause around it. Nothing here depends on word order."""

    def __init__(self, f: Forest) -> None:
        self.f = f
        is_clause, is_phrase = f.is_clause, f.is_phrase
        self.phrase = f.nearest(is_clause[f.parent])
        self.depth = f.path_sum(np.ones(f.size, np.int16))
        verb_first = among(f.position, Position.FIRST, Position.SECOND)
        self.verb_follows = is_clause & (~verb_first | (f.chain > 0) | f.separable)
        sentential = is_phrase & (f.category == Pos.VERB) & ~f.participle[f.first_conjunct]
        self.light = is_phrase & ~sentential & (f.role != Rel.SUBJ) & (f.slot != Slot.WH)
        self.closing = self.light & (among(f.role, Rel.PRED, Rel.GOAL) | (f.category == Pos.ADJ))
        self.lights, self.closers = f.count_children(self.light), f.count_children(self.closing)
        self.adverbial = is_phrase & among(f.role, Rel.OBL, Rel.MOD, Rel.ADVCL)
        self.adverbials = f.count_children(self.adverbial)
        self.sentential = f.count_children(sentential)
        self.light_words = np.bincount(f.parent, f.words * self.light * (f.parent > 0), f.size)
        self.under = {
            "under_verb_second": f.nearest(verb_first) > 0,
            "under_verb_final": f.nearest(f.position == Position.FINAL) > 0,
            "under_separable": f.nearest(f.separable) > 0,
        }
        # A clause stays within its own finite clause, quotation or aside.
        self.is_roof = (f.parent == 0) | f.finite | f.quoted | among(f.rel, Rel.ASIDE, Rel.PARATAXIS)

    def seen(self, nodes: Nodes, site: Nodes) -> tuple[dict[str, Nodes], dict[str, Array]]:
        f = self.f
        host = f.parent[nodes]
        # From a verb, the clause that matters is the next one up.
        phrase = self.phrase[site]
        clause = f.parent[phrase]
        others = {"site": site, "above": f.parent[site], "phrase": phrase, "clause": clause}
        return others | {"clause_subject": f.subject[clause]}, {
            "steps": self.depth[host] - self.depth[site],
            "steps_to_clause": self.depth[site] - self.depth[clause],
            "verb_follows": self.verb_follows[clause],
            "closing_phrases": self.closers[clause] - self.closing[phrase],
            "other_phrases": self.lights[clause] - self.light[phrase],
            "other_words": self.light_words[clause] - f.words[phrase] * self.light[phrase],
            "words_beside": f.words[phrase] - f.words[nodes],
            "rival_modifiers": self.lights[f.parent[site]] - self.light[site],
            "rival_phrases": self.adverbials[clause] - self.adverbial[phrase],
            "is_last_conjunct": f.op[site] == f.conjuncts[f.parent[site]],
            "later_clauses": self.sentential[clause],
            **{name: holds[host] for name, holds in self.under.items()},
        }


def _extrapose(work: Work) -> None:
    """ "Wählen Sie die Tabelle aus, die Sie einfügen wollen"."""
    f = work.forest
    clauses = f.select(extraposable(f))
    strategy = _in_one_step if work.asker.decider.knows("landing_site") else _step_by_step
    left = strategy(work, clauses, _Surroundings(f))
    moved, left = clauses[left != clauses], left[left != clauses]
    noun = f.governor[moved]
    f.reattach(moved, f.parent[left])
    f.set(moved, origin=left, governor=noun)
    weigh_phrases(f)


def _step_by_step(work: Work, clauses: Nodes, around: _Surroundings) -> Nodes:
    """For each clause, the highest phrase that it leaves; itself if it stays."""
    f = work.forest
    left, rising = clauses.copy(), np.arange(len(clauses))
    for _ in range(MAX_STEPS):
        rising = rising[~around.is_roof[f.parent[left[rising]]]]
        if not len(rising):
            break
        nodes, site = clauses[rising], f.parent[left[rising]]
        rising = rising[work.asker.choose("extraposition", nodes, None, *around.seen(nodes, site)) == 1]
        left[rising] = f.parent[left[rising]]
    return left


def _in_one_step(work: Work, clauses: Nodes, around: _Surroundings) -> Nodes:
    """As above. Of the ancestors that say yes the most probable wins, and the highest on a tie."""
    f = work.forest
    which, below, between = np.arange(len(clauses)), f.parent[clauses], np.zeros(len(clauses), np.int32)
    steps = []
    for _ in range(MAX_STEPS):
        free = ~around.is_roof[below]
        which, below, between = which[free], below[free], between[free]
        steps.append((which, below, between))
        between, below = between | 1 << f.label[f.parent[below]].astype(np.int32), f.parent[below]
    which, below, between = map(np.concatenate, zip(*steps))
    nodes = clauses[which]
    others, given = around.seen(nodes, below)
    others |= {"site": f.parent[below], "above": f.parent[f.parent[below]]}
    yes = work.asker.weigh("landing_site", nodes, None, others, given | {"labels_between": between})[:, 1]
    best = best_of_each(which, -yes, around.depth[below])
    work.asker.account("landing_site", nodes[best], np.maximum(yes[best], 1 - yes[best]))
    best = best[yes[best] > 0.5]
    left = clauses.copy()
    left[which[best]] = below[best]
    return left
