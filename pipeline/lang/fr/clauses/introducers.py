"""The words that introduce a French clause, que, si, de and à, and the mood that they ask for."""

import numpy as np

from pipeline.forest.codes import Array, Kind, Label, Mask, Mood, Rel, Tense
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.fr import decisions, words
from pipeline.lang.fr.nodes import French

rules = Rules[French]()

SUBORDINATORS = Table[French](
    decisions.SUBORDINATOR,
    Rule("question word", lambda n: n.wh.exists, "none", "Je sais qui vient."),
    Rule("embedded question", lambda n: n.is_question, "si", "Je demande si elle vient."),
    Rule("complement", lambda n: n.is_complement, "que|à ce que", "Je sais qu'elle vient."),
    Rule("subject or predicative", otherwise, "que", "Il est clair qu'elle vient."),
)


@rules.rule("Je sais qu'elle vient.", lambda n: n.label == Label.COMPCL, lambda n: ~n.introducer.exists)
def a_complement_clause_gets_its_subordinator(clause: French) -> None:
    for word, clauses in SUBORDINATORS.decide(clause, parallel=True).each("none"):
        clauses.add_introducer(word)


@rules.rule("pour qu'il le sache", lambda n: n.role_is(Rel.PURPOSE) & n.is_clause & n.finite)
def a_finite_purpose_takes_pour_que(clause: French) -> None:
    clause.add_introducer("pour que")


def _completes_a_noun_or_adjective(n: French) -> Mask:
    return n.is_complement & ~n.governor.is_clause & ~n.governor.lemma_is(words.BARE_INFINITIVE_ADJECTIVES)


INFINITIVE_MARKERS = Table[French](
    decisions.INFINITIVE_MARKER,
    Rule("introduced infinitive", lambda n: n.introducer.exists | n.wh.exists, "none", "sans attendre; où aller"),
    Rule("instruction", lambda n: n.role_is(Rel.ROOT), "none", "Enregistrer le fichier"),
    Rule("purpose", lambda n: n.role_is(Rel.PURPOSE), "pour", "pour aider"),
    Rule(
        "verb with a bare infinitive",
        lambda n: n.is_complement & n.governor.is_clause & n.governor.lemma_is(words.BARE_INFINITIVE),
        "none",
        "veut partir",
    ),
    Rule("after a noun or adjective", _completes_a_noun_or_adjective, "de|à", "le droit de partir; prêt à partir"),
    Rule(
        "subject of a copula",
        lambda n: n.is_subject & n.governor.predicative.exists,
        "de|none",
        "il est utile de partir",
    ),
    Rule(
        "infinitive as an argument",
        lambda n: n.role_is(Rel.COMP, Rel.SUBJ, Rel.OBJ, Rel.PRED, Rel.POSS, Rel.RELCL),
        "de|à|none",
        "refuse de partir; continue à lire",
    ),
    Rule("other infinitive", otherwise, "none", "une solution : attendre"),
)


def _listed_marker(clause: French) -> Array:
    """For the model: 1 for "à", -1 for "de"."""
    governor = clause.governor.only_if(clause.is_complement)
    return governor.lemma_is(words.A_INFINITIVE).astype(np.int8) - governor.lemma_is(words.DE_INFINITIVE)


@rules.rule("refuse de partir", lambda n: n.label == Label.INFCL, lambda n: n.is_clause)
def an_infinitive_gets_its_marker(clause: French) -> None:
    chosen = INFINITIVE_MARKERS.decide(clause, given={"listed_marker": _listed_marker(clause)}, parallel=True)
    for word, clauses in chosen.each("none"):
        clauses.add_introducer(word, Kind.INFINITIVE_MARKER)


def _is_plain_present(n: French) -> Mask:
    return n.is_clause & n.finite & (n.mood == Mood.NONE) & (n.tense == Tense.PRES)


@rules.rule(
    "Je veux que tu viennes.",
    lambda n: n.label == Label.COMPCL,
    lambda n: n.governor.lemma_is(words.SUBJUNCTIVE_VERBS) & ~n.is_question & ~n.wh.exists & _is_plain_present(n),
    amends="mood",
)
def a_wish_takes_the_subjunctive(clause: French) -> None:
    clause.set(mood=Mood.SUB)


@rules.rule(
    "bien qu'il pleuve",
    lambda n: n.introducer.exists,
    lambda n: n.introducer.lemma_is(words.SUBJUNCTIVE_MARKERS) & _is_plain_present(n),
    amends="mood",
)
def some_subordinators_take_the_subjunctive(clause: French) -> None:
    clause.set(mood=Mood.SUB)
