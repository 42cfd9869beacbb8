"""The regular plural and feminine, which nouns, adjectives and participles share."""

import re

from pipeline.forest.codes import Gender, Number
from pipeline.grammar.paradigm import Paradigm

CELLS = ("masculine", "feminine", "plural", "feminine_plural")

# The first ending that fits counts; any other word adds -e.
_FEMININES = Paradigm("""
           feminine  example
    e      e         rouge
    el     elle      cruelle
    eil    eille     pareille
    en     enne      ancienne
    on     onne      bonne
    er     ère       légère
    eux    euse      heureuse
    teur   trice     créatrice
    rieur  rieure    antérieure
    eur    euse      trompeuse
    if     ive       active
    et     ette      muette
    eau    elle      jumelle
    a      a         sympa
    o      o         rétro
    y      y         sexy
""")
_IRREGULAR_FEMININES = {"che": "c", "que": "c", "sse": "s", "gue": "g", "ète": "et", "ve": "f", "ce": "x", "lle": "l"}
_VOWEL = re.compile("[aeiouyéè]", re.IGNORECASE)


def cell_name(gender: int, number: int) -> str:
    if number == Number.PLUR:
        return "feminine_plural" if gender == Gender.FEM else "plural"
    return "feminine" if gender == Gender.FEM else "masculine"


def cell(gender: int, number: int) -> int:
    """The number of one of the `CELLS`."""
    return CELLS.index(cell_name(gender, number))


def regular_plural(word: str) -> str:
    """ "réseaux", "locaux", "prix", "mots de passe"; an abbreviation stays."""
    first, space, rest = word.partition(" ")
    if not first[-1].islower() or first.endswith(("s", "x", "z")) or not _VOWEL.search(first):
        return word
    if first.endswith(("au", "eu")):
        return first + "x" + space + rest
    if first.endswith("al"):
        return first.removesuffix("al") + "aux" + space + rest
    return first + "s" + space + rest


def regular_feminine(word: str) -> str:
    if not word[-1].islower():
        return word
    ending = next((ending for ending in _FEMININES if word.endswith(ending)), None)
    return word.removesuffix(ending) + _FEMININES[ending, "feminine"] if ending else word + "e"


def masculines(word: str) -> list[str]:
    """What the masculine may be, if this word is a feminine."""
    endings = {**_IRREGULAR_FEMININES, **{_FEMININES[ending, "feminine"]: ending for ending in _FEMININES}, "e": ""}
    found = [word.removesuffix(ending) + instead for ending, instead in endings.items() if word.endswith(ending)]
    return [*found, word.removesuffix("euse") + "eux", word.removesuffix("elle") + "el"]


def is_plain_word(word: str) -> bool:
    """Anything else is left as it is: "A7", "sRVB", "--jail"."""
    return word.isalpha() and word[1:].islower()


def with_capital_of(lemma: str, form: str) -> str:
    return form[0].upper() + form[1:] if lemma[0].isupper() else form


def lowered(lemma: str) -> str:
    return lemma[0].lower() + lemma[1:]
