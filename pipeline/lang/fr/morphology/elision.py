"""Whether "le" becomes "l'" before a word: "l'homme", "le héros", "l'été", "le yaourt". Column: `elides`."""

import re
import unicodedata

from pipeline.forest.codes import Pos
from pipeline.grammar.lexicon import LayeredLexicon

_VOWELS = ("a", "e", "i", "o", "u", "œ", "æ")
_ROMAN_NUMERAL = re.compile("II+e?|IVe?|IXe?")  # "le IIIe siècle" is read "troisième"
_VOCALIC_Y = re.compile("y$|Y[^aeiouéè]")  # "j'y vais", "d'Yves"
_SHORTEST_STEM, _LONGEST_STEM = 4, 30


class Elision:
    def __init__(self, lexicon: LayeredLexicon) -> None:
        self._lexicon = lexicon

    def elides(self, word: str) -> bool:
        first = re.split("[ -]", word, maxsplit=1)[0]
        onset = unicodedata.normalize("NFD", first[:1].lower())[:1]
        if onset not in (*_VOWELS, "h", "y") or _ROMAN_NUMERAL.fullmatch(first):
            return False
        if stated := self._lexicon.stated(first, Pos.NONE).get("elides"):
            return stated == "yes"
        if onset in _VOWELS:
            return True
        # An inflected form begins as its lemma does.
        sizes = range(min(len(first), _LONGEST_STEM), _SHORTEST_STEM - 1, -1)
        for stem in (first, *(first.lower()[:size] for size in sizes)):
            if listed := self._lexicon.listed(stem, "onsets"):
                return listed["elides"] == "yes"
        return first[0] == "h" or bool(_VOCALIC_Y.match(first))
