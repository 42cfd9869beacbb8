"""French verbs. Columns: `conjugation`, `auxiliary`, `invariable`, `participle`, and the finite forms.

A `conjugation` is a row of the table `conjugations`, named for a model verb. It holds the ending of the `infinitive`,
and the ending that takes its place in each form: `present_1sg`, `future_3pl`, `participle`, `present_participle`.
"""

import re
from typing import NamedTuple

from pipeline.forest.codes import Form, Mood, Pos, Tense
from pipeline.grammar.lexicon import PERSONS, LayeredLexicon, word_cache
from pipeline.grammar.word_tables import NO_CELLS, Cells
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology.endings import CELLS, with_capital_of
from pipeline.lang.fr.morphology.entries import Entry, shared_entry

LONGEST_ENDING = 7
_INDICATIVE = {
    Tense.NONE: "present",
    Tense.PRES: "present",
    Tense.PAST: "past",
    Tense.IMP: "imperfect",
    Tense.FUT: "future",
}
_PREFIX = re.compile("^(.*-|r[eé]?|dés?|pré|sur|co|auto|entre|mé)$")


class Verb(NamedTuple):
    stem: str
    endings: Cells  # empty for a word that is not conjugated
    rest: str  # of a verb of several words, with its space: "faire face"
    stated: Cells


def _column(tense: int, mood: int, person: str) -> str:
    if mood == Mood.IMP and person in ("2sg", "1pl", "2pl"):
        return f"imperative_{person}"
    if mood == Mood.CND:
        return f"conditional_{person}"
    if mood and tense in (Tense.IMP, Tense.PAST):
        return f"past_subjunctive_{person}"
    if mood:
        return f"subjunctive_{person}"
    return f"{_INDICATIVE[tense]}_{person}"


def _agreeing(participle: str, cell: str) -> str:
    """ "lu", "lue", "lus", "lues"; "dû", "due"; "mis", "mises"; "dissous", "dissoute"."""
    if cell == "masculine":
        return participle
    stem = re.sub("û$", "u", participle)
    if cell == "plural":
        return stem.removesuffix("s") + "s"
    feminine = re.sub("sous$", "sout", stem) + "e"
    return feminine if cell == "feminine" else feminine + "s"


class Verbs:
    def __init__(self, lexicon: LayeredLexicon) -> None:
        self._lexicon = lexicon
        self._dictionary, self._endings = lexicon.dictionary("verbs"), lexicon.dictionary("verb_endings")
        self._conjugations = dict(lexicon.dictionary("conjugations"))
        self._look_up = word_cache(self._find)

    def entry(self, lemma: str) -> Entry:
        default = "être" if lemma in words.ETRE_VERBS else "avoir"
        auxiliary = self._lexicon.stated(lemma, Pos.VERB).get("auxiliary", default)
        known = (lemma, Pos.VERB) in self._lexicon.glossary or lemma in self._lexicon.corpus("verbs")
        return shared_entry(guessed=not known, perfect_with_be=auxiliary == "être")

    def _conjugation(self, verb: str) -> str:
        """Its own; or that of the verb after its prefix, "rééteindre"; or that of most verbs which end like it."""
        if verb in self._dictionary:
            return self._dictionary[verb]["conjugation"]
        for cut in range(1, min(len(verb), 20)):
            if verb[cut:] in self._dictionary and _PREFIX.match(verb[:cut]):
                return self._dictionary[verb[cut:]]["conjugation"]
        endings = (verb[-size:] for size in range(LONGEST_ENDING, 1, -1))
        return next((self._endings[ending]["conjugation"] for ending in endings if ending in self._endings), "")

    def _find(self, lemma: str) -> Verb:
        verb, space, rest = lemma.lower().partition(" ")
        stated = self._lexicon.stated(lemma, Pos.VERB)
        endings = self._conjugations.get(self._conjugation(verb))
        if not endings or stated.get("invariable") == "yes":
            return Verb(lemma, NO_CELLS, "", stated)
        return Verb(
            verb.removesuffix(endings.get("infinitive", "")), endings, lemma[len(lemma) - len(space + rest) :], stated
        )

    def _cell(self, lemma: str, column: str) -> str:
        verb = self._look_up(lemma)
        return verb.stated.get(column) or with_capital_of(lemma, verb.stem + verb.endings.get(column, "")) + verb.rest

    def form(self, lemma: str, form: int, tense: int, mood: int, person: int) -> str:
        """`person` counts from 0 (je) to 5 (ils); for a past participle it is the `cell` that it agrees with."""
        verb = self._look_up(lemma)
        if form == Form.INFINITIVE or not verb.endings:
            return lemma
        if form == Form.PRESENT_PARTICIPLE:
            return self._cell(lemma, "present_participle")
        if form == Form.PAST_PARTICIPLE:
            participle, space, rest = self._cell(lemma, "participle").partition(" ")
            agrees = verb.stated.get("participle_agrees") != "no"
            return _agreeing(participle, CELLS[person] if agrees else "masculine") + space + rest
        return self._cell(lemma, _column(tense, mood, PERSONS[person]))
