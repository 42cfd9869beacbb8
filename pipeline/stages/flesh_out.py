"""Stage 2: syntactic labels and function words. The helpers here serve every language's rules."""

import numpy as np

from pipeline.forest.codes import (
    PERFECT_LINK,
    Array,
    Force,
    Kind,
    Label,
    Mask,
    Mood,
    Nodes,
    Number,
    Pos,
    Rel,
    Shape,
    among,
)
from pipeline.forest.forest import Forest
from pipeline.grammar.language import Work
from pipeline.stages.preprocess import AGREEMENT


def flesh_out(work: Work) -> None:
    _label(work)
    _say_markers(work)
    work.language.flesh_out(work)


def _label(work: Work) -> None:
    f = work.forest
    verb = f.pos == Pos.VERB
    stands_alone = among(f.role, Rel.ROOT, Rel.PARATAXIS, Rel.ASIDE, Rel.APPOS, Rel.DEP) & ~has_marker_word(f)
    speech = f.quoted | f.quoted[f.parent] & (f.rel == Rel.OP) | (f.mood == Mood.IMP)
    complement = among(f.role, Rel.COMP, Rel.SUBJ, Rel.OBJ, Rel.PRED, Rel.IOBJ, Rel.POSS)
    odd_adjective = (f.shape != Shape.LOWER) | ~f.nominal[f.governor]
    labels = work.decide(
        "label",
        f.is_phrase,
        [
            (f.conjuncts > 0, "COORD"),
            (verb & f.participle, "PARTCL"),
            (verb & ~f.finite, "INFCL"),
            (verb & (f.role == Rel.RELCL), "RELCL"),
            (verb & (stands_alone | speech & ~has_marker_word(f)), "MAINCL"),
            (verb & complement, "COMPCL"),
            (verb, "SUBCL"),
            (f.nominal, "NP"),
            # "die Berliner Mauer", "ça sent bon"
            ((f.pos == Pos.ADJ) & (f.role == Rel.MOD) & odd_adjective, "AP|ADVP"),
            (among(f.pos, Pos.ADJ, Pos.DET, Pos.NUM), "AP"),
            (True, "ADVP"),
        ],
    )
    for name, nodes in labels.items():
        f.label[nodes] = getattr(Label, name)


def has_marker_word(f: Forest) -> Mask:
    return (f.marker > 0) & ~among(f.rel, Rel.ASIDE, Rel.PARATAXIS)


def _say_markers(work: Work) -> None:
    """Each conjunct says the marker; aggregation may drop the repeats."""
    f = work.forest
    passed_on = (f.conjuncts > 0) & (f.marker == f.marker[f.child(f.rel == Rel.OP)])
    marked = has_marker_word(f) & ~passed_on & ~f.silent
    is_clause = f.is_clause
    phrases, clauses = f.select(marked & ~is_clause), f.select(marked & is_clause & (f.role != Rel.COMP))
    add_preposition(f, phrases, f.marker[phrases])
    add_introducer(f, clauses, f.marker[clauses])


def add_preposition(f: Forest, nodes: Nodes, lemma: str | Array) -> None:
    f.set(nodes, preposition=f.insert(nodes, Kind.PREPOSITION, lemma))


def add_introducer(f: Forest, nodes: Nodes, lemma: str | Array, kind: int = Kind.SUBORDINATOR) -> None:
    f.set(nodes, introducer=f.insert(nodes, kind, lemma))


def add_article(f: Forest, nodes: Nodes, lemma: str, kind: int = Kind.ARTICLE) -> None:
    f.set(nodes, article=f.insert(nodes, kind, lemma, pos=Pos.DET))


def add_auxiliary(f: Forest, verbs: Nodes, lemma: str, link: int | Array) -> None:
    f.insert(verbs, Kind.AUXILIARY, lemma, pos=Pos.VERB, link=link)


def add_modal_perfects(f: Forest, lemma: str) -> None:
    """ "hat warten müssen", "a pu être lu"."""
    modals = f.select((f.rel == Rel.MODAL) & f.perfect)
    add_auxiliary(f, f.parent[modals], lemma, f.link[modals] + 1)


def add_perfects(f: Forest, by_lemma: dict[str, Nodes]) -> None:
    for lemma, verbs in by_lemma.items():
        add_auxiliary(f, verbs, lemma, PERFECT_LINK)


def is_bare_pronoun(f: Forest) -> Mask:
    """A pronoun with nothing that would stress it: no dependent, conjunction, negation or quotation marks."""
    return (f.pos == Pos.PRON) & (f.dependents == 0) & (f.rel != Rel.OP) & ~f.negated & ~f.quoted & f.is_phrase


def mark_possessives(f: Forest, pronouns: Mask) -> None:
    """ "ihr Schlüssel", but "ein Freund von ihr"."""
    can_take_one = f.nominal & (f.pos != Pos.PRON) & (f.conjuncts == 0) & (f.definite == 0)
    owners = f.child(pronouns & is_bare_pronoun(f) & (f.role == Rel.POSS) & can_take_one[f.parent])
    owned = f.select(owners > 0)
    f.possessive[owners[owned]] = True
    f.article[owned] = owners[owned]


def mark_coreferent_objects(f: Forest) -> None:
    """ "Er wäscht sich": a mention of the subject as an object of the same clause is reflexive."""
    subject = f.subject[f.governor]
    subject = np.where(f.referent[subject] > 0, f.referent[subject], subject)
    f.reflexive[(f.kind == Kind.PRONOUN) & (f.referent == subject) & ~among(f.role, Rel.SUBJ, Rel.POSS)] = True


def drop_imperative_subjects(f: Forest, unspoken: Mask) -> None:
    """ "Nimm den Bus." The verb's ending says who is meant."""
    subjects = (f.mood[f.parent] == Mood.IMP) & (f.role == Rel.SUBJ) & f.is_personal & is_bare_pronoun(f) & unspoken
    f.set(subjects, kind=Kind.GAP, silent=True)


def is_direct_question(f: Forest) -> Mask:
    return (f.label == Label.MAINCL) & (f.force == Force.INT)


def understood_subjects(f: Forest) -> Nodes:
    """For each verb, what it agrees with: its subject, the noun that it modifies, or the subject above."""
    own = np.where(f.subject > 0, f.subject, np.where(f.nominal[f.governor] & ~f.finite, f.governor, 0))
    return own[f.nearest((own > 0) | f.finite, f.governor)]


def count_partitives(f: Forest, one: list[str]) -> None:
    """ "Zwei der Antworten sind richtig": a number that heads its phrase is plural, unless it is one."""
    counts = (f.pos == Pos.NUM) & f.has_child((f.role == Rel.POSS) & (f.number == Number.PLUR)) & (f.definite == 0)
    f.number[counts & ~f.lemma_in(one)] = Number.PLUR


def agree_with_subjects(f: Forest) -> None:
    verbs = f.select(f.is_clause)
    subjects = understood_subjects(f)[verbs]
    f.copy(verbs, subjects * f.nominal[subjects], *AGREEMENT)
    f.person[verbs[f.person[verbs] == 0]] = 3
