"""English adjectives and adverbs. Columns: `comparative`, `superlative`, `degrees`, `word_class`."""

import re

from pipeline.forest.codes import Degree, Pos
from pipeline.grammar.lexicon import LayeredLexicon
from pipeline.grammar.word_tables import Cells
from pipeline.lang.en.morphology.endings import with_e_ending
from pipeline.lang.en.morphology.entries import Entry, WordClass, class_of, shared_entry

_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)|.*(?:teenth|tieth|-first|-second|-third)")
_CLASSIFYING = ("al", "ic", "ary", "ory", "ar", "-based", "-related")


class Modifiers:
    def __init__(self, lexicon: LayeredLexicon) -> None:
        self._lexicon = lexicon

    def _facts(self, lemma: str, pos: int) -> Cells:
        """An adverb without -ly is compared as its adjective is: "runs faster"."""
        facts = self._lexicon.facts(lemma, pos)
        if pos == Pos.ADJ or lemma.endswith("ly"):
            return facts
        return {"degrees": self._lexicon.facts(lemma, Pos.ADJ).get("degrees", ""), **facts}

    def graded(self, lemma: str, pos: int, degree: int) -> str:
        column, ending = ("comparative", "er") if degree == Degree.CMP else ("superlative", "est")
        return self._facts(lemma, pos).get(column) or with_e_ending(lemma, ending)

    def entry(self, lemma: str, pos: int) -> Entry:
        facts = self._facts(lemma, pos)
        word_class = class_of(facts) if "word_class" in facts else _guessed_class(lemma, pos)
        has_degrees = ("comparative" in facts or facts.get("degrees") == "endings") and "invariable" not in facts
        return shared_entry(word_class=word_class, has_degrees=has_degrees)


def _guessed_class(lemma: str, pos: int) -> int:
    if pos == Pos.ADV:
        return WordClass.MANNER if lemma.endswith("ly") else WordClass.NONE
    if pos != Pos.ADJ:
        return WordClass.NONE
    if _ORDINAL.fullmatch(lemma):
        return WordClass.SORTING
    if lemma[0].isupper():
        return WordClass.ORIGIN
    if lemma.endswith("-old"):
        return WordClass.AGE
    return WordClass.KIND if lemma.endswith(_CLASSIFYING) else WordClass.QUALITY
