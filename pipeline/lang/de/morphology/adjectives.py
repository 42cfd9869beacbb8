"""German adjectives. Columns: `stem`, `comparative`, `superlative`, `invariable`."""

import re

from pipeline.forest.codes import Degree, Pos
from pipeline.grammar.lexicon import LayeredLexicon, first, word_cache
from pipeline.grammar.word_tables import Cells
from pipeline.lang.de.morphology.derivation import Derivation, last_parts
from pipeline.lang.de.morphology.endings import adjective_ending, determiner_stem
from pipeline.lang.de.morphology.entries import Entry, WordClass, shared_entry

_FLEETING_E = re.compile("(?<=[^iel])e(?=l$)|(?<=[ae]u)e(?=r$)|e$")  # "dunkle", "teure", "leise"
_TAKES_EST = re.compile("[dtszßx]$|[^i]sch$")  # "breiteste"
_PARTICIPLE = re.compile("end$|[a-z]{3}et$")  # but "bedeutendste"
_DECADES = ("ziger", "ßiger")  # "die achtziger Jahre"
_NO_ENDING = re.compile(r"\der$|[^aeiou][aioy]$")  # "1920er", and loanwords such as "sexy" and "khaki"
_STEMS = ("stem", "comparative", "superlative")
_UNDECLINED_QUANTIFIERS = ("mehr", "weniger")  # "mit mehr Geld"


def regular_stem(lemma: str) -> str:
    if lemma.endswith("erer"):  # "innerer" has no bare form
        return lemma.removesuffix("er")
    return _FLEETING_E.sub("", lemma)


def regular_superlative(lemma: str) -> str:
    return lemma + "est" if _TAKES_EST.search(lemma) and not _PARTICIPLE.search(lemma) else lemma + "st"


def _looks_invariable(lemma: str) -> bool:
    return not lemma[-1:].islower() or lemma.endswith(_DECADES) or bool(_NO_ENDING.search(lemma))


class Adjectives:
    def __init__(self, lexicon: LayeredLexicon, derivation: Derivation) -> None:
        self._lexicon, self._derivation = lexicon, derivation
        self._listed = lexicon.dictionary("adjectives")
        self._irregular_stems = {stem for stems in lexicon.data.values("stem").values() for stem in stems}
        self._stem = word_cache(self._find_stem)

    def entry(self, lemma: str) -> Entry:
        word_class = WordClass.INVARIABLE if self._stem(lemma, Degree.NONE) is None else WordClass.NONE
        is_known = self._is_known(lemma) or not lemma[-1].isalpha() or lemma[0].isdigit() or self.is_from_place(lemma)
        return shared_entry(word_class=word_class, guessed=not is_known)

    def _is_simple(self, word: str) -> bool:
        return self._derivation.is_adjective(word) or self._lexicon.knows(word, Pos.ADJ)

    def _is_known(self, lemma: str) -> bool:
        """Listed, or a participle ("gehortet"), a compound ("fristgerecht") or a derivation ("wartbar")."""
        word = lemma.lower()
        if self._lexicon.knows(lemma, Pos.ADJ) or self._is_simple(word) or self._is_simple(word.removeprefix("un")):
            return True
        return any(map(self._is_simple, last_parts(word, shortest=4))) or self._derivation.is_derived_adjective(word)

    def is_stem(self, stem: str) -> bool:
        """Whether a known adjective is so before its ending: "rot", "hoh", "dunkl"."""
        lemmas = (stem, stem + "e", stem[:-1] + "e" + stem[-1:])
        if stem in self._irregular_stems or any(one in self._listed and regular_stem(one) == stem for one in lemmas):
            return True
        return stem.endswith(("isch", "lich", "ig", "end", "t")) and len(stem) > 6 and self._is_known(stem)

    def is_from_place(self, word: str) -> bool:
        """ "Berliner" and "Münchner" never change."""
        if not (word[0].isupper() and word.endswith("er")) or self._lexicon.lists(word.lower(), Pos.ADJ):
            return False
        stem = word.removesuffix("er")
        places = (stem, stem + "en", stem + "e", stem.removesuffix("n") + "en")
        return any(self._lexicon.dictionary("names").cells(place).get("kind") == "place" for place in places)

    def _facts(self, lemma: str) -> Cells:
        """Also of "Hoch" as in a name, which keeps its capital."""
        facts = self._lexicon.facts(lemma, Pos.ADJ)
        if lemma[0].isupper() and (lemma, Pos.ADJ) not in self._lexicon.glossary:
            lower = self._lexicon.facts(lemma.lower(), Pos.ADJ)
            return {**facts, **{column: lower[column].capitalize() for column in _STEMS if column in lower}}
        return facts

    def _find_stem(self, lemma: str, degree: int) -> str | None:
        """What takes the ending: "dunkl", "dunkler", "dunkelst". None for an invariable word."""
        facts = self._facts(lemma)
        if "invariable" in facts:
            if first(facts, "invariable") == "yes":
                return None
        elif not determiner_stem(lemma) and (_looks_invariable(lemma) or self.is_from_place(lemma)):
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
