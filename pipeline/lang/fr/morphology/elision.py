"""Whether "le" becomes "l'" before a word: "l'homme", "le héros", "l'été", "le yaourt". Column: `elides`."""

import re
import unicodedata

from pipeline.forest.codes import Pos
from pipeline.grammar.lexicon import LayeredLexicon
from pipeline.lang.fr.morphology.endings import regular_feminine, regular_plural

_VOWELS = ("a", "e", "i", "o", "u", "œ", "æ")
_ROMAN_NUMERAL = re.compile("II+e?|IVe?|IXe?")  # "le IIIe siècle" is read "troisième"
_VOCALIC_Y = re.compile("y$|Y[^aeiouéè]")  # "j'y vais", "d'Yves"
_LONGEST_STEM = 12
_VERB_ENDINGS = "er e es ons ez ent é ée és ées ant ais ait ions iez aient a èrent erai eras era erons erez eront erait"


def _first_word(text: str) -> str:
    return text.partition(" ")[0].partition("-")[0]


def _forms_of(word: str, pos: int) -> list[str]:
    """Enough of a term's forms to know it again once it is inflected."""
    if pos == Pos.VERB and word.endswith("er"):
        return [word.removesuffix("er") + ending for ending in _VERB_ENDINGS.split()]
    return [word, regular_plural(word), regular_feminine(word), regular_feminine(word) + "s"] if word else []


class Elision:
    def __init__(self, lexicon: LayeredLexicon) -> None:
        self._lexicon = lexicon
        self._terms: dict[str, str] = {}
        for (lemma, pos), term in lexicon.glossary.items():
            if "elides" in term:
                self._terms |= dict.fromkeys(_forms_of(_first_word(lemma), pos), term["elides"])

    def elides(self, word: str) -> bool:
        first = _first_word(word)
        onset = unicodedata.normalize("NFD", first[:1].lower())[:1]
        if onset not in (*_VOWELS, "h", "y") or _ROMAN_NUMERAL.fullmatch(first):
            return False
        if stated := self._stated(first):
            return stated == "yes"
        if onset in _VOWELS:
            return True
        if not first.islower() and (counted := self._lexicon.corpus("onsets").cells(first)):
            return counted["elides"] == "yes"  # usage decides for names: "d'Hélène", "de Hambourg"
        # An inflected or derived word begins as its stem does, and the longest stem counts.
        for size in range(min(len(first), _LONGEST_STEM), 1, -1):
            if stem := self._lexicon.stated(first[:size].lower() + "-", Pos.NONE):
                return stem["elides"] == "yes"
        return bool(_VOCALIC_Y.match(first))  # any other h is aspirate, as in all loanwords: "le hacker"

    def _stated(self, word: str) -> str:
        if word in self._terms:
            return self._terms[word]
        return self._lexicon.stated(word, Pos.NONE).get("elides", "")
