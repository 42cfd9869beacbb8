"""The endings of adjectives, and the determiners that decline like them."""

from pipeline.forest.codes import Codes
from pipeline.grammar.paradigm import Paradigm
from pipeline.lang.de import words
from pipeline.lang.de.codes import cell


class Declension(Codes):
    """The ending that an adjective takes; PLAIN is none."""

    PLAIN, STRONG, WEAK = range(3)


# "guter Wein", "guten Mutes"
_STRONG = Paradigm("""
               nominative  accusative  dative  genitive
    masculine  er          en          em      en
    feminine   e           e           er      er
    neuter     es          es          em      en
    plural     e           e           en      er
""")
# "der gute Wein"
_WEAK = Paradigm("""
               nominative  accusative  dative  genitive
    masculine  e           en          en      en
    feminine   e           e           en      en
    neuter     e           e           en      en
    plural     en          en          en      en
""")
_DETERMINER_STEMS = {
    stem + ending: stem for ending in ("es", "er", "e", "") for stem in words.DETERMINING | words.QUANTIFYING
}


def adjective_ending(gender: int, number: int, case: int, declension: int) -> str:
    endings = _WEAK if declension == Declension.WEAK else _STRONG
    return endings[cell(gender, number, case)]


def determiner_stem(lemma: str) -> str | None:
    """ "jeder", "jede" and "jed" are one word."""
    return _DETERMINER_STEMS.get(lemma)
