"""French verbs. Columns: `conjugation`, `auxiliary`, `invariable`, `participle`, and the finite forms.

A `conjugation` is a row of the table `conjugations`, named for a model verb. It holds the ending of the `infinitive`,
and the ending that takes its place in each form: `present_1sg`, `future_3pl`, `participle`, `present_participle`.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from pipeline.forest.codes import Form, Mood, Pos, Tense
from pipeline.grammar.lexicon import PERSONS, LayeredLexicon, word_cache
from pipeline.grammar.paradigm import Paradigm
from pipeline.grammar.word_tables import NO_CELLS, Cells
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology.endings import CELLS, with_capital_of
from pipeline.lang.fr.morphology.entries import Entry, shared_entry

LONGEST_ENDING = 7
TENSES = ("present", "imperfect", "past", "future", "conditional", "subjunctive", "past_subjunctive", "imperative")
_INDICATIVE = {
    Tense.NONE: "present",
    Tense.PRES: "present",
    Tense.PAST: "past",
    Tense.IMP: "imperfect",
    Tense.FUT: "future",
}
_PREFIX = re.compile("^(.*-|r[eé]?|dés?|pré|sur|co|auto|entre|mé)$")
_REFLEXIVE = re.compile("^(s'|se )(?=.)")
_PRONOUNS = Paradigm("""
                    1sg  2sg  3sg  1pl    2pl    3pl
    before          me_  te_  se_  nous_  vous_  se_
    before_a_vowel  m'   t'   s'   nous_  vous_  s'
    after           -    toi  -    nous   vous   -
""")


def split(lemma: str) -> tuple[str, str]:
    """The verb that is conjugated, and the rest: "mettre" and "à jour"."""
    pronoun = "se " if lemma.startswith("se ") else ""
    head, _, rest = lemma.removeprefix(pronoun).partition(" ")
    return pronoun + head, rest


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


def agreeing(participle: str, cell: str) -> str:
    """ "lu", "lue", "lus", "lues"; "dû", "due"; "mis", "mises"; "dissous", "dissoute"."""
    if cell == "masculine":
        return participle
    stem = re.sub("û$", "u", participle)
    if cell == "plural":
        return stem.removesuffix("s") + "s"
    feminine = re.sub("sous$", "sout", stem) + "e"
    return feminine if cell == "feminine" else feminine + "s"


class Verbs:
    def __init__(self, lexicon: LayeredLexicon, elides: Callable[[str], bool]) -> None:
        self._lexicon, self._elides = lexicon, elides
        self._dictionary, self._endings = lexicon.dictionary("verbs"), lexicon.dictionary("verb_endings")
        self._conjugations = dict(lexicon.dictionary("conjugations"))
        self._look_up = word_cache(self._find)

    def entry(self, lemma: str) -> Entry:
        verb = split(lemma)[0]
        bare = _REFLEXIVE.sub("", verb)
        default = "être" if verb in words.ETRE_VERBS or bare != verb else "avoir"
        facts = {**self._lexicon.stated(verb, Pos.VERB), **self._lexicon.stated(lemma, Pos.VERB)}
        known = self._lexicon.knows(lemma, Pos.VERB) or self._lexicon.knows(bare, Pos.VERB) or self._prefixed(bare)
        return shared_entry(guessed=not known, perfect_with_be=facts.get("auxiliary", default) == "être")

    def _prefixed(self, verb: str) -> str:
        """The dictionary's verb that it is, or that follows its prefix: "rééteindre"."""
        cuts = (cut for cut in range(min(len(verb), 20)) if not cut or _PREFIX.match(verb[:cut]))
        return next((verb[cut:] for cut in cuts if verb[cut:] in self._dictionary), "")

    def _conjugation(self, verb: str) -> str:
        """An unknown verb goes like most verbs that end as it does."""
        if listed := self._prefixed(verb):
            return self._dictionary[listed]["conjugation"]
        endings = (verb[-size:] for size in range(LONGEST_ENDING, 1, -1))
        return next((self._endings[ending]["conjugation"] for ending in endings if ending in self._endings), "")

    def _find(self, lemma: str) -> Verb:
        head, rest = split(lemma)
        verb = _REFLEXIVE.sub("", head).lower()
        stated = self._lexicon.stated(lemma, Pos.VERB)
        endings = self._conjugations.get(self._conjugation(stated.get("conjugation", verb)))
        if not endings or not verb.endswith(endings.get("infinitive", "")) or stated.get("invariable") == "yes":
            return Verb(lemma, NO_CELLS, "", stated)
        return Verb(verb.removesuffix(endings.get("infinitive", "")), endings, rest and " " + rest, stated)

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
            return agreeing(participle, CELLS[person] if agrees else "masculine") + space + rest
        finite = self._cell(lemma, _column(tense, mood, PERSONS[person]))
        return self._with_reflexive(finite, PERSONS[person], mood) if _REFLEXIVE.match(lemma) else finite

    def _with_reflexive(self, finite: str, person: str, mood: int) -> str:
        """For a lemma that is cited with its pronoun: "s'asseoir" gives "m'assieds"."""
        if mood == Mood.IMP and _PRONOUNS["after", person]:
            return f"{finite}-{_PRONOUNS['after', person]}"
        return _PRONOUNS["before a vowel" if self._elides(finite) else "before", person] + finite
