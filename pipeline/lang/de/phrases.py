"""Stages 2 and 3 for German phrases: negation, determiners, prepositions and case."""

import numpy as np

from pipeline.forest.codes import Case, Definite, Degree, Gender, Kind, Label, Mask, Number, Pos, Rel, Slot, among
from pipeline.forest.forest import Forest
from pipeline.grammar.language import Work
from pipeline.lang.de import words
from pipeline.lang.de.clauses import pronominal_adverb
from pipeline.lang.de.morphology import WordClass
from pipeline.stages import flesh_out as shared
from pipeline.stages.conversion import promote_quantifiers

_CASES = {"nominative": Case.NOM, "accusative": Case.ACC, "dative": Case.DAT, "genitive": Case.GEN}
_TWO_WAY, _COMPARING, _UNSURE = 5, 6, 7


def flesh_out(work: Work) -> None:
    f = work.forest
    shared.mark_possessives(f, f.is_personal | (f.kind == Kind.RELATIVE) | f.lemma_in(["wer", "der"]))
    _negate(work)
    _add_determiners(work)
    _add_prepositions(work)
    _assign_case(work)
    _make_pronominal_adverbs(work)
    _split_circumpositions(f)


def _is_noun_phrase(f: Forest) -> Mask:
    return f.nominal & f.is_phrase & (f.conjuncts == 0)


def _negate(work: Work) -> None:
    f = work.forest
    takes_kein = _is_noun_phrase(f) & among(f.pos, Pos.NOUN, Pos.ADJ) & (f.article == 0)
    takes_kein &= ~among(f.definite, Definite.DEF, Definite.DEM) & (f.pos[f.quantifier] != Pos.DET)
    negation = work.decide("negation", f.negated, [(takes_kein, "kein"), (True, "nicht")])
    shared.add_article(f, negation["kein"], "kein", Kind.NEGATION)
    f.insert(negation["nicht"], Kind.NEGATION, "nicht")


def _add_determiners(work: Work) -> None:
    f = work.forest
    most = (f.degree[f.quantifier] == Degree.SUP) & (f.definite == 0)  # "die meisten Kinder"
    determiners = work.decide(
        "determiner",
        _is_noun_phrase(f) & (f.article == 0),
        [
            ((f.definite == Definite.DEF) | most, "der"),
            (f.definite == Definite.DEM, "dieser"),
            ((f.definite == Definite.IND) & (f.number != Number.PLUR), "ein"),
            (True, "none"),
        ],
    )
    for lemma in ("der", "ein", "dieser"):
        shared.add_article(f, determiners[lemma], lemma)


def shows_case(f: Forest) -> Mask:
    """The phrase has a word that can carry a case ending."""
    declines = (f.role == Rel.MOD) & among(f.label, Label.AP, Label.PARTCL, Label.COORD) & (f.word_class == 0)
    quantifies = among(f.word_class, WordClass.DETERMINING, WordClass.QUANTIFYING)
    has_article = (f.article > 0) & ~(f.possessive & ~f.is_personal)[f.article]
    shows = has_article | quantifies | f.has_child((declines | quantifies) & among(f.rel, Rel.MOD, Rel.QUANT))
    return shows | (f.op > 1) & has_article[f.first_conjunct[f.parent]]  # "der Sanierung oder Abwicklung"


def _add_prepositions(work: Work) -> None:
    f = work.forest
    plain_name = (f.pos == Pos.PROPN) & (f.dependents == 0)
    # "Thomas' Werke", but "die Werke von Thomas"
    after_noun = f.select(plain_name & (f.role == Rel.POSS) & (f.article[f.governor] > 0))
    plain_name[after_noun] = f.strings.apply(lambda name: name[-1] not in "sßxz", f.lemma[after_noun], dtype=bool)
    declines = shows_case(f) | plain_name
    declines &= (f.op < 2) | declines[f.first_conjunct[f.parent]]  # "von Blues und Country"
    prepositions = work.decide(
        "preposition",
        among(f.role, Rel.POSS, Rel.AGENT) & f.is_phrase & (f.conjuncts == 0) & ~f.is_clause & (f.marker == 0),
        [
            (f.possessive, "none"),
            ((f.role == Rel.AGENT) & (f.pos == Pos.PRON), "von"),
            (f.role == Rel.AGENT, "von|durch"),
            # "das Dach des Hauses", but "der Bau von Häusern"
            (declines, "none|von"),
            (True, "von"),
        ],
        parallel=True,
    )
    for lemma in ("von", "durch"):
        shared.add_preposition(f, prepositions[lemma], lemma)


def _governed_case(preposition: str) -> int:
    parts = preposition.lower().split() or [""]
    if len(parts) > 1 and parts[0] != "bis" and parts[-1] in words.CIRCUMPOSITION_ENDS - {"willen"}:
        parts.pop()
    for group, case in (
        (words.DATIVE, Case.DAT),
        (words.ACCUSATIVE, Case.ACC),
        (words.GENITIVE, Case.GEN),
        (words.TWO_WAY, _TWO_WAY),
        (words.COMPARING, _COMPARING),
    ):
        if parts[-1] in group:
            return case
    return _UNSURE if preposition else 0


def _assign_case(work: Work) -> None:
    f = work.forest
    governed = f.strings.apply(_governed_case, f.lemma[f.preposition], dtype=np.int8)
    on_noun, declines = f.nominal[f.governor], shows_case(f)
    genitive = among(governed, Case.GEN, _UNSURE)
    cases = work.decide(
        "case",
        _is_noun_phrase(f) & ~f.possessive,
        [
            (governed == Case.DAT, "dative"),
            ((governed == Case.ACC) | (governed == _TWO_WAY) & (f.role == Rel.GOAL), "accusative"),
            (governed == _TWO_WAY, "dative"),
            (f.marker_in(["voller"]) & ~declines, "nominative"),  # "voller Fehler"
            # "wegen Fehlern": a genitive needs a word to show it, as in "wegen deren".
            (genitive & ~declines & (f.pos != Pos.PROPN) & (f.kind != Kind.RELATIVE), "dative"),
            (governed == Case.GEN, "genitive"),
            (governed == _UNSURE, "genitive|dative|accusative"),
            ((governed == _COMPARING) & on_noun, "nominative|agreeing"),
            ((governed == _COMPARING) & (f.object[f.governor] > 0), "nominative|accusative"),
            (governed == _COMPARING, "nominative"),
            # "Wir sehen ihn kommen."
            ((f.role == Rel.SUBJ) & (f.label[f.governor] == Label.INFCL) & ~_is_raised(f), "accusative"),
            (among(f.role, Rel.SUBJ, Rel.ROOT, Rel.PARATAXIS), "nominative"),
            ((f.role == Rel.PRED) & (f.object[f.governor] > 0), "accusative"),
            (f.role == Rel.PRED, "nominative"),
            ((f.role == Rel.OBJ) & f.lemma_in(words.GENITIVE_VERBS)[f.governor], "genitive"),
            ((f.role == Rel.OBJ) & f.lemma_in(words.DATIVE_VERBS)[f.governor], "dative"),
            (f.role == Rel.OBJ, "accusative"),
            (f.role == Rel.IOBJ, "dative"),
            (f.role == Rel.POSS, "genitive"),
            # "eines Tages", "des Lobes würdig"; but "den ganzen Tag"
            ((f.role == Rel.OBL) & (_is_set_genitive(f) | (f.pos[f.governor] == Pos.ADJ)), "accusative|genitive"),
            (among(f.role, Rel.OBL, Rel.GOAL), "accusative"),
            (on_noun & (f.role == Rel.QUANT), "agreeing"),
            (on_noun & (f.article > 0) & (f.role == Rel.ASIDE) & (f.marker == 0), "agreeing"),  # "mit Anna, der Ärztin"
            (on_noun & declines, "nominative|agreeing"),
            (True, "nominative"),
        ],
        parallel=True,
    )
    for name, case in _CASES.items():
        f.case[cases[name]] = case
    agrees = np.zeros(f.size, bool)
    agrees[cases["agreeing"]] = True
    f.case[agrees] = f.case[f.nearest(~agrees, f.first_conjunct[f.governor])][agrees]


def _is_set_genitive(f: Forest) -> Mask:
    some_time = f.lemma_in(words.TIMES_OF_DAY) & (f.definite == Definite.IND) & (f.quantifier == 0)
    return some_time | f.lemma_in(words.ADVERBIAL_GENITIVES)


def _is_raised(f: Forest) -> Mask:
    raised = np.zeros(f.size, bool)
    raised[f.subject[f.finite]] = True
    return raised[f.nearest(f.rel != Rel.OP)]


def _make_pronominal_adverbs(work: Work) -> None:
    """ "auf es" is "darauf", "mit was" is "womit"; "die Stadt, wo"."""
    f = work.forest
    fuses = f.lemma_in(words.ADVERB_FORMING)[f.preposition]
    thing = (f.category[f.referent] == Pos.VERB) | f.lemma_in(words.NEUTER_ANTECEDENTS)[f.referent]
    relative = work.decide(
        "relative_pronoun",
        f.kind == Kind.RELATIVE,
        [
            (among(f.role, Rel.OBL, Rel.GOAL, Rel.MOD) & (f.preposition == 0) | fuses & thing, "adverb"),
            (fuses, "pronoun|adverb"),
            (True, "pronoun"),
        ],
    )["adverb"]
    pronoun = shared.is_bare_pronoun(f) & f.lemma_in(words.ADVERB_FORMING)[f.preposition]
    neuter = f.is_personal & (f.person == 3) & (f.gender == Gender.NEUT) & (f.number == Number.SING) & ~f.reflexive
    da, wo = (
        f.select(pronoun & (neuter | f.lemma_in(["das", "dies"]))),
        f.select(pronoun & f.asks & f.lemma_in(["was"])),
    )
    for stem, nodes in (("wo", relative), ("wo", wo), ("da", da)):
        adverbs = f.strings.rewrite(
            lambda word, stem=stem: pronominal_adverb(stem, word) if word else stem, f.lemma[f.preposition[nodes]]
        )
        f.delete(f.preposition[nodes])
        f.set(nodes, lemma=adverbs, pos=Pos.ADV, nominal=False, preposition=0, case=0)


def _split_circumpositions(f: Forest) -> None:
    """ "von Berlin aus", "dem Bericht zufolge"."""

    def closing(marker: str) -> str:
        first, _, last = marker.rpartition(" ")
        return last if first not in ("", "bis") and last in words.CIRCUMPOSITION_ENDS else ""

    prepositions = f.select(f.kind == Kind.PREPOSITION)
    ends = f.strings.rewrite(closing, f.lemma[prepositions])
    split = prepositions[ends > 0]
    f.lemma[split] = f.strings.rewrite(lambda marker: marker.rpartition(" ")[0], f.lemma[split])
    f.insert(f.parent[split], Kind.PREPOSITION, ends[ends > 0], slot=Slot.POSTPOSITION)
    of_opinion = f.lemma_in(["nach"]) & (f.lemma_in(words.OPINIONS) & f.possessive[f.article])[f.parent]
    f.slot[(f.kind == Kind.PREPOSITION) & (f.lemma_in(words.POSTPOSITIONS) | of_opinion)] = Slot.POSTPOSITION


def switch_heads(work: Work) -> None:
    """ "die Hälfte der Dateien", but "drei Liter Wasser"."""
    f = work.forest
    partitive = (
        among(f.pos[f.quantifier], Pos.NOUN, Pos.PRON) & (f.article > 0) & (f.kind[f.quantifier] == Kind.CONTENT)
    )
    partitive &= (f.article[f.quantifier] > 0) | (f.pos[f.quantifier] == Pos.PRON)
    quantified = _is_noun_phrase(f) & (f.quantifier > 0) & (f.rel != Rel.QUANT) & (f.parent > 0)
    nouns = work.decide("head_switch", quantified, [(partitive, "yes"), (True, "no")])["yes"]
    heads = promote_quantifiers(f, nouns)
    f.case[nouns] = Case.GEN
    is_subject = f.subject[f.parent[heads]] == nouns
    f.copy(f.parent[heads[is_subject]], heads[is_subject], "number")
