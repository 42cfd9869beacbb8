"""How regular English endings are spelled."""

import re

_CONSONANT_Y = re.compile("(?:[^aeiou]|qu)y$")
_ONE_SHORT_SYLLABLE = re.compile("(?:[^aeiouy]*|y|s?qu)[aeiou][bdgklmnprtvz]")


def with_s(word: str) -> str:
    """files, boxes, copies; PDFs."""
    if _CONSONANT_Y.search(word) and not word[0].isupper():
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def _doubled(word: str) -> str:
    return word + word[-1] if _ONE_SHORT_SYLLABLE.fullmatch(word) else word


def with_e_ending(word: str, ending: str) -> str:
    """With -ed, -er or -est: saved, copied, stopped; larger, happier, bigger."""
    if word.endswith("e"):
        return word[:-1] + ending
    if _CONSONANT_Y.search(word):
        return word[:-1] + "i" + ending
    return _doubled(word) + ending


def with_ing(verb: str) -> str:
    """saving, lying, seeing, stopping."""
    if verb.endswith("ie"):
        return verb[:-2] + "ying"
    if verb.endswith("e") and not verb.endswith(("ee", "oe", "ye")):
        return verb[:-1] + "ing"
    return _doubled(verb) + "ing"


def with_capital_of(model: str, word: str) -> str:
    return word[:1].upper() + word[1:] if model[:1].isupper() else word
