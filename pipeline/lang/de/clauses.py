"""Stage 2 for German clauses: what introduces them, where the verb goes, auxiliaries and es."""

import numpy as np

from pipeline.forest.codes import (
    FUTURE_LINK,
    PASSIVE_LINK,
    Case,
    Force,
    Gender,
    Kind,
    Label,
    Mood,
    Number,
    Pos,
    Position,
    Rel,
    Tense,
    among,
)
from pipeline.grammar.language import Work
from pipeline.lang.de import words
from pipeline.stages import flesh_out as shared
from pipeline.stages.preprocess import say_gaps


def pronominal_adverb(stem: str, preposition: str) -> str:
    """ "darauf", "womit"."""
    return stem + "r" * (preposition[0] in "aeiouü") + preposition


def flesh_out(work: Work) -> None:
    f = work.forest
    # "Öffnen Sie die Datei und drucken Sie sie": the polite imperative always says its subject.
    say_gaps(f, f.subject[(f.mood == Mood.IMP) & (f.polite | (f.person == 1))[f.subject]])
    say_gaps(f, f.subject[(f.op > 1) & f.lemma_in(words.CLAUSE_CONJUNCTIONS)[f.parent] & f.finite])
    # "Weder liest sie, noch schreibt sie", but "sie kann weder lesen noch schreiben".
    one_modal = f.source[f.modal] == f.source[f.modal[f.first_conjunct[f.parent]]]
    shares_verb = np.where(f.modal > 0, one_modal, f.perfect | f.passive | (f.tense == Tense.FUT))
    denied = (f.op > 1) & f.lemma_in(["weder noch"])[f.parent] & (f.label == Label.MAINCL)
    say_gaps(f, f.subject[denied & ~shares_verb])
    shared.drop_imperative_subjects(f, ~f.polite & (f.person == 2))
    shared.count_partitives(f, ["1", "ein", "eins"])
    shared.agree_with_subjects(f)
    plural_predicative = (f.number[f.predicative] == Number.PLUR) & (f.marker[f.predicative] == 0)
    presents = f.lemma_in(words.PRESENTING) | f.is_personal & (f.gender == Gender.NEUT) & (f.person == 3)
    f.number[f.is_clause & f.lemma_in(["sein"]) & presents[f.subject] & plural_predicative] = Number.PLUR
    measure = f.quantifier[f.subject]  # "zwei Flaschen Bier stehen"
    f.number[f.is_clause & (f.pos[measure] == Pos.NOUN) & (f.number[measure] == Number.PLUR)] = Number.PLUR
    f.person[(f.mood == Mood.IMP) & (f.subject == 0)] = 2
    _introduce(work)
    _place_verbs(work)
    _add_auxiliaries(work)
    _add_expletives(work)
    _add_reflexives(work)


def _introduce(work: Work) -> None:
    f = work.forest
    # "Ich denke daran, dass er kommt."
    marked = f.select((f.rel == Rel.COMP) & (f.category == Pos.VERB) & (f.marker > 0))
    correlate = f.strings.rewrite(
        lambda marker: pronominal_adverb("da", marker) if marker in words.ADVERB_FORMING else marker, f.marker[marked]
    )
    f.insert(f.parent[marked], Kind.CORRELATE, correlate, source=f.source[marked])

    reported = among(f.mood, Mood.SUB, Mood.CND) | f.lemma_in(words.BRIDGE_VERBS)[f.governor]
    subordinator = work.decide(
        "subordinator",
        (f.label == Label.COMPCL) & (f.introducer == 0),
        [
            (f.wh > 0, "none"),
            (f.force == Force.INT, "ob"),
            (reported & (f.role == Rel.COMP) & (f.marker == 0) & ~f.negated[f.governor], "dass|none"),
            (True, "dass"),
        ],
        parallel=True,
    )
    for word in ("dass", "ob"):
        shared.add_introducer(f, subordinator[word], word)
    shared.add_introducer(f, f.select((f.role == Rel.PURPOSE) & f.is_clause & f.finite), "damit")

    completes = f.role == Rel.COMP
    marker = work.decide(
        "infinitive_marker",
        (f.label == Label.INFCL) & f.is_clause,
        [
            (f.role == Rel.PURPOSE, "um zu"),
            (completes & f.lemma_in(words.BARE_INFINITIVE)[f.governor] & (f.marker == 0), "none"),
            (completes & f.lemma_in(words.EITHER_INFINITIVE)[f.governor], "zu|none"),
            (completes | f.marker_in(["ohne", "statt", "anstatt", "um"]), "zu"),
            ((f.role == Rel.PRED) & (f.object > 0) & (f.marker == 0), "zu"),  # "Ziel ist, Steuern zu senken"
            (f.role == Rel.ROOT, "none"),  # "Datei speichern"
            (True, "zu|none"),
        ],
        parallel=True,
    )
    shared.add_introducer(f, marker["um zu"], "um")
    for answer in ("zu", "um zu"):
        f.insert(marker[answer], Kind.INFINITIVE_MARKER, "zu")


def _place_verbs(work: Work) -> None:
    f = work.forest
    question = shared.is_direct_question(f)
    unreal = among(f.mood, Mood.SUB, Mood.CND)
    positions = work.decide(
        "verb_position",
        f.is_clause & f.finite,
        [
            (f.marker_in(words.MAIN_CLAUSE_MARKERS), "second"),
            (f.marker_in(["als"]) & unreal, "first|final"),  # "als wäre nichts geschehen"
            (question & (f.wh > 0), "second"),
            (question, "first"),
            ((f.introducer > 0) | (f.wh > 0), "final"),
            (f.role == Rel.ADVCL, "first"),  # "Fehlt die Datei, ..."
            (True, "second"),
        ],
        parallel=True,
    )
    for name, clauses in positions.items():
        f.position[clauses] = getattr(Position, name.upper())
    f.position[f.is_clause & ~f.finite] = Position.FINAL


def _add_auxiliaries(work: Work) -> None:
    f = work.forest
    attributive = f.participle & (f.modal == 0)
    shared.add_auxiliary(f, f.select(f.is_clause & f.passive & ~attributive), "werden", PASSIVE_LINK)
    has_object = (f.object > 0) | f.reflexive
    perfects = work.decide(
        "auxiliary",
        f.is_clause & f.perfect & ~f.participle,
        [
            (f.passive | f.lemma_in(["sein", "werden", "bleiben"]), "sein"),
            (f.lemma_in(words.SEIN_WITH_OBJECT) & ~f.reflexive, "sein"),
            (f.lemma_in(words.SEIN_VERBS) & has_object, "haben"),  # "hat den Wagen gefahren"
            (f.perfect_with_be & has_object, "haben|sein"),
            (f.perfect_with_be, "sein"),
            (True, "haben"),
        ],
    )
    shared.add_perfects(f, perfects)
    shared.add_modal_perfects(f, "haben")

    auxiliary_on_top = f.passive | f.perfect | (f.modal > 0) | f.lemma_in(words.SYNTHETIC_CONDITIONAL)
    conditional = work.decide(
        "conditional",
        f.is_clause & f.finite & (f.mood == Mood.CND),
        [(f.tense == Tense.FUT, "würde"), (auxiliary_on_top, "synthetic"), (True, "würde|synthetic")],
    )
    future = f.select(f.is_clause & f.finite & (f.tense == Tense.FUT) & ~among(f.mood, Mood.CND, Mood.IMP))
    for verbs in (conditional["würde"], future):
        shared.add_auxiliary(f, verbs, "werden", FUTURE_LINK)


def _add_expletives(work: Work) -> None:
    f = work.forest
    clausal_subject = f.category[f.subject] == Pos.VERB
    no_subject = (f.subject == 0) & ~f.elliptic & (f.mood != Mood.IMP)
    has_dative = f.has_child(f.role == Rel.IOBJ) & ~f.lemma_in(words.REQUIRE_ES)
    # "Das ermöglicht es, ..."
    anticipates = f.has_child((f.rel == Rel.COMP) & (f.marker == 0)) & (f.object == 0) & ~f.passive
    expletives = work.decide(
        "expletive",
        f.is_clause & f.finite & (no_subject | clausal_subject | anticipates),
        [
            (no_subject & f.passive, "none"),  # "Hier wird getanzt"; ordering adds es if nothing else comes first
            (no_subject & ~has_dative, "es"),
            (True, "none|es"),
        ],
    )["es"]
    f.set(expletives, expletive=f.insert(expletives, Kind.EXPLETIVE, "es"))


def _add_reflexives(work: Work) -> None:
    f = work.forest
    # "Ich freue mich", but "ich merke mir den Namen".
    dative = (f.object > 0) | f.lemma_in(words.DATIVE_REFLEXIVES) & f.has_child(f.role == Rel.COMP)
    cases = work.decide("reflexive", f.is_clause & f.reflexive, [(dative, "dative"), (True, "accusative")])
    for name, case in (("accusative", Case.ACC), ("dative", Case.DAT)):
        pronouns = f.insert(cases[name], Kind.REFLEXIVE, "pro", pos=Pos.PRON, case=case, reflexive=True)
        f.copy(pronouns, cases[name], "person", "number", "polite")
    shared.mark_coreferent_objects(f)
