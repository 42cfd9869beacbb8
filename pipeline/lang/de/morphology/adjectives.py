"""German adjectives. Columns: `stem`, `comparative`, `superlative`, `invariable`."""

import re

from pipeline.forest.codes import Degree, Pos
from pipeline.grammar.lexicon import LayeredLexicon, word_cache
from pipeline.grammar.word_tables import Cells
from pipeline.lang.de.morphology.endings import adjective_ending, determiner_stem
from pipeline.lang.de.morphology.entries import Entry, WordClass, shared_entry

_FLEETING_E = re.compile("(?<=[^iel])e(?=l$)|(?<=[ae]u)e(?=r$)|e$")  # "dunkle", "teure", "leise"
_TAKES_EST = re.compile("[dtszßx]$|[^i]sch$")  # "breiteste"
_PARTICIPLE = re.compile("end$|[a-z]{3}et$")  # but "bedeutendste"
_DECADES = ("ziger", "ßiger")  # "die achtziger Jahre"
_UNDECLINED_QUANTIFIERS = ("mehr", "weniger")  # "mit mehr Geld"


def regular_stem(lemma: str) -> str:
    if lemma.endswith("erer"):  # "innerer" has no bare form
        return lemma.removesuffix("er")
    return _FLEETING_E.sub("", lemma)


def regular_superlative(lemma: str) -> str:
    return lemma + "est" if _TAKES_EST.search(lemma) and not _PARTICIPLE.search(lemma) else lemma + "st"


def _is_invariable(lemma: str, facts: Cells) -> bool:
    if "invariable" in facts:
        return facts["invariable"] == "yes"
    return not lemma[-1:].isalpha() or lemma.endswith(_DECADES)


class Adjectives:
    def __init__(self, lexicon: LayeredLexicon) -> None:
        self._lexicon = lexicon
        self._stem = word_cache(self._find_stem)

    def entry(self, lemma: str) -> Entry:
        if _is_invariable(lemma, self._lexicon.facts(lemma, Pos.ADJ)):
            return shared_entry(word_class=WordClass.INVARIABLE)
        return shared_entry(guessed=not self._lexicon.knows(lemma, Pos.ADJ))

    def _find_stem(self, lemma: str, degree: int) -> str | None:
        """What takes the ending: "dunkl", "dunkler", "dunkelst". None for an invariable word."""
        facts = self._lexicon.facts(lemma, Pos.ADJ)
        if _is_invariable(lemma, facts) and not determiner_stem(lemma):
            return None
        if degree == Degree.CMP:
            return facts.get("comparative") or regular_stem(lemma) + "er"
        if degree == Degree.SUP:
            return facts.get("superlative", regular_superlative(lemma)).removesuffix("e")
        return facts.get("stem") or determiner_stem(lemma) or regular_stem(lemma)

    def form(self, lemma: str, degree: int, gender: int, number: int, case: int, declension: int) -> str:
        stem = self._stem(lemma, degree)
        if stem is None:
            return lemma
        if declension and stem not in _UNDECLINED_QUANTIFIERS:
            return stem + adjective_ending(gender, number, case, declension)
        if degree == Degree.SUP:
            return f"am {stem}en"
        return stem if degree == Degree.CMP else lemma
