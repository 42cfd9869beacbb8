"""The endings of adjectives, and the determiners that decline like them."""

from pipeline.forest.codes import Case, Codes, Gender, Number
from pipeline.grammar.paradigm import Paradigm
from pipeline.lang.de import words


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
_GENDER_NAMES = {Gender.MASC: "masculine", Gender.FEM: "feminine", Gender.NEUT: "neuter", Gender.NONE: "neuter"}
_CASE_NAMES = {
    Case.NONE: "nominative",
    Case.NOM: "nominative",
    Case.ACC: "accusative",
    Case.DAT: "dative",
    Case.GEN: "genitive",
}
_ROW_NUMBERS = {name: number for number, name in enumerate(_STRONG)}
_DETERMINER_STEMS = {
    stem + ending: stem for ending in ("es", "er", "e", "") for stem in words.DETERMINING | words.QUANTIFYING
}


def _row_name(gender: int, number: int) -> str:
    return "plural" if number == Number.PLUR else _GENDER_NAMES[gender]


def row(gender: int, number: int) -> int:
    """The number of a row in a table of endings."""
    return _ROW_NUMBERS[_row_name(gender, number)]


def adjective_ending(gender: int, number: int, case: int, declension: int) -> str:
    endings = _WEAK if declension == Declension.WEAK else _STRONG
    return endings[_row_name(gender, number), _CASE_NAMES[case]]


def determiner_stem(lemma: str) -> str | None:
    """ "jeder", "jede" and "jed" are one word."""
    return _DETERMINER_STEMS.get(lemma)
