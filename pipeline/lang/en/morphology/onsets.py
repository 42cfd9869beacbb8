"""Whether a word starts with a vowel sound, and so takes "an". Column: `onset`, which is `vowel` or `consonant`."""

import re
import unicodedata

from pipeline.forest.codes import Pos
from pipeline.grammar.lexicon import LayeredLexicon

_LETTERS_NAMED_WITH_A_VOWEL = "AEFHILMNORSX"
_FIRST_PART = re.compile(r"\d[\d,]*|[A-Z]+(?![a-z])|[A-Z]+(?=s\b)|[A-Za-z][a-z]*")
_READ_AS_A_WORD = re.compile("[FHLMNRS][AEIOU][A-Z]*[AEIOU][A-Z]*|S[CKLMNPTW][AEIOU][A-Z]{2,}")
_SPELLED_WITH_A_VOWEL = re.compile("(?!eu|ew|one$|once|uni[^nmd]|u[bcfgklrstv][aeiou])[aeiou]|hour|honest|hono|heir")
_LONGEST = 40


def vowel_by_spelling(word: str) -> bool:
    return bool(_SPELLED_WITH_A_VOWEL.match(word))


def _number_starts_with_a_vowel(digits: str) -> bool:
    """eight, eighty, eleven thousand; also eighteen hundred, as in a year."""
    size = len(digits.replace(",", ""))
    return digits[0] == "8" or (digits.startswith(("11", "18")) and (size % 3 == 2 or len(digits) == size == 4))


class Onsets:
    def __init__(self, lexicon: LayeredLexicon) -> None:
        self._lexicon = lexicon

    def _stated(self, word: str) -> str:
        parts = (Pos.NOUN, Pos.PROPN, Pos.ADJ, Pos.X)
        return next(filter(None, (self._lexicon.stated(word, pos).get("onset") for pos in parts)), "")

    def starts_with_a_vowel(self, text: str) -> bool:
        match = _FIRST_PART.search(unicodedata.normalize("NFD", text[:_LONGEST]))
        word = match[0] if match else ""
        if stated := self._stated(text) or self._stated(word):
            return stated == "vowel"
        if not word or word[0].isdigit():
            return bool(word) and _number_starts_with_a_vowel(word)
        is_spelled_out = word.isupper() or not re.search("[aeiouy]", word.lower()) or len(word) == 1
        if is_spelled_out and not _READ_AS_A_WORD.fullmatch(word):
            return word[0].upper() in _LETTERS_NAMED_WITH_A_VOWEL
        listed = self._lexicon.dictionary("onsets").cells(word.lower()).get("onset")
        return listed == "vowel" if listed else vowel_by_spelling(word.lower())
