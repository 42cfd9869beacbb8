"""The closed vocabularies, as small integers. Zero always means "absent".

Bundles store these numbers, so each is frozen. A new name takes a number that its class has never used, and may
stand anywhere.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Mask = NDArray[np.bool_]
Index = NDArray[np.intp]

MAX_CODE = 62  # sets of codes are kept as the bits of one integer


class Codes:
    """Plain integers with names: NumPy compares them with a byte column faster than it does an enum."""

    def __init_subclass__(cls) -> None:
        numbers = list(cls.numbers().values())
        if len(set(numbers)) < len(numbers) or not all(0 <= number <= MAX_CODE for number in numbers):
            raise ValueError(f"each name of {cls.__name__} needs a number of its own, from 0 to {MAX_CODE}")

    @classmethod
    def numbers(cls) -> dict[str, int]:
        return {name: code for base in reversed(cls.__mro__) for name, code in vars(base).items() if name.isupper()}

    @classmethod
    def names(cls) -> list[str]:
        """By number; empty where one is unused."""
        by_number = {code: name for name, code in cls.numbers().items()}
        return [by_number.get(code, "") for code in range(max(by_number) + 1)]


def among(column: Array, *codes: int) -> Mask:
    found: Mask = column == codes[0]
    for code in codes[1:]:
        found |= column == code
    return found


class Pos(Codes):
    NONE = 0
    NOUN = 1
    PROPN = 2
    PRON = 3
    VERB = 4
    ADJ = 5
    ADV = 6
    NUM = 7
    DET = 8
    CCONJ = 9
    INTJ = 10
    SYM = 11
    X = 12


class Rel(Codes):
    ROOT = 0
    SUBJ = 1
    OBJ = 2
    IOBJ = 3
    PRED = 4
    COMP = 5
    PURPOSE = 6
    ADVCL = 7
    OBL = 8
    GOAL = 9
    POSS = 10
    MOD = 11
    QUANT = 12
    MODAL = 13
    RELCL = 14
    APPOS = 15
    ASIDE = 16
    PARATAXIS = 17
    DEP = 18
    OP = 19  # a conjunct
    AGENT = 20  # the subject of a passive, as a role
    FUNCTION = 21  # a word that a stage added
    VOC = 22  # the person addressed


class Number(Codes):
    NONE = 0
    SING = 1
    PLUR = 2


class Definite(Codes):
    NONE = 0
    DEF = 1
    IND = 2
    DEM = 3
    PART = 4


class Gender(Codes):
    NONE = 0
    MASC = 1
    FEM = 2
    NEUT = 3


class Degree(Codes):
    NONE = 0
    CMP = 1
    SUP = 2


class Tense(Codes):
    NONE = 0
    PRES = 1
    PAST = 2
    IMP = 3
    FUT = 4


class Mood(Codes):
    NONE = 0
    IND = 1
    SUB = 2
    CND = 3
    IMP = 4


class Aspect(Codes):
    NONE = 0
    PERF = 1
    PROG = 2
    PERF_PROG = 3


class Force(Codes):
    NONE = 0
    INT = 1
    EXCL = 2
    TITLE = 3
    COLON = 4
    FRAGMENT = 5


class Format(Codes):
    NONE = 0
    DIGITS = 1
    WORDS = 2
    ORDINAL = 3
    DATE = 4
    TIME = 5
    MONEY = 6


class Span(Codes):
    """What a node's markup wraps."""

    NONE = 0
    PHRASE = 1
    FULL = 2
    WORD = 3


class Restrictive(Codes):
    NONE = 0
    YES = 1
    NO = 2


class Unsaid(Codes):
    NONE = 0
    SUBJ = 1
    VERB = 2


class NameType(Codes):
    NONE = 0
    GEO = 1
    PRS = 2


class Kind(Codes):
    """Where a node comes from: the logical form, a further mention of one of its nodes, or a stage."""

    NONE = 0
    CONTENT = 1
    MENTION = 2  # until stage 1 makes it one of the next four
    GAP = 3
    PRONOUN = 4
    RELATIVE = 5
    ECHO = 6  # a shared modal, said again
    ARTICLE = 7
    PREPOSITION = 8
    SUBORDINATOR = 9
    INFINITIVE_MARKER = 10
    AUXILIARY = 11
    NEGATION = 12
    NEGATIVE_CLITIC = 13  # the half of a negation that does not count as one
    EXPLETIVE = 14
    REFLEXIVE = 15
    CONJUNCTION = 16
    PARTICLE = 17
    DEGREE = 18
    CORRELATE = 19  # it announces a clause


class Label(Codes):
    NONE = 0
    NP = 1
    AP = 2
    ADVP = 3
    MAINCL = 4
    COMPCL = 5
    SUBCL = 6
    RELCL = 7
    INFCL = 8
    PARTCL = 9
    COORD = 10


class Form(Codes):
    """The shape of one verb in a chain of verbs."""

    NONE = 0
    FINITE = 1
    INFINITIVE = 2
    PAST_PARTICIPLE = 3
    PRESENT_PARTICIPLE = 4
    MARKED_INFINITIVE = 5  # with its marker inside
    FINITE_STEM = 6  # without its particle


class Shape(Codes):
    NONE = 0
    LOWER = 1
    CAPITAL = 2
    UPPER = 3
    NUMBER = 4
    YEAR = 5
    ORDINAL = 6
    OTHER = 7


class Slot(Codes):
    """The places in a phrase. A language adds its own, and lists them all from left to right."""

    NONE = 0
    CONJUNCTION = 1
    DENIAL = 2  # a negation before the whole phrase
    OUTER = 3  # before the preposition or subordinator
    PREPOSITION = 4
    SUBORDINATOR = 5
    WH = 6  # a question word or relative pronoun, with its phrase
    FRONT = 7  # what opens a clause
    EARLY = 8  # before the article
    ARTICLE = 9
    SUBJECT = 10
    BEFORE = 11
    DEGREE = 13
    HEAD = 14  # the phrase's own word, or a clause's first verb
    INNER = 16  # between the first verb and the others
    CLUSTER = 17
    LATE = 18
    VERB = 19
    AFTER = 20
    TAIL = 22  # a clause that has moved to the end of a noun phrase


class Mark(Codes):
    """What separates two words; of two marks that meet, the higher stays."""

    NONE = 0
    COMMA = 1
    DASH = 2
    SEMICOLON = 3
    COLON = 4


class Commas(Codes):
    """What grammar says of commas around a phrase."""

    FREE = 0
    ALWAYS = 1
    NEVER = 2


# Places in a chain of verbs, from the main verb (0) outwards: "will (have) can have been being read".
PASSIVE_LINK, PROGRESSIVE_LINK, PERFECT_LINK, FIRST_MODAL_LINK, FUTURE_LINK, SUPPORT_LINK = 1, 2, 3, 4, 10_000, 10_001


def modal_link(inner_modals: Any) -> Any:
    """Each modal leaves the next place free for its own perfect auxiliary."""
    return FIRST_MODAL_LINK + 2 * inner_modals


def _values(codes: type[Codes]) -> tuple[str, ...]:
    return tuple(name.title() for name in codes.names()[1:])


# Input feature -> (forest column, values in the order of their codes, from 1).
FEATURES: dict[str, tuple[str, tuple[str, ...]]] = {
    "Number": ("number", _values(Number)),
    "Definite": ("definite", _values(Definite)),
    "Person": ("person", ("1", "2", "3")),
    "Gender": ("gender", _values(Gender)),
    "Polite": ("polite", ("Form",)),
    "PronType": ("asks", ("Int",)),
    "Degree": ("degree", _values(Degree)),
    "Tense": ("tense", _values(Tense)),
    "Mood": ("mood", _values(Mood)),
    "Aspect": ("aspect", ("Perf", "Prog", "Perf,Prog")),
    "Voice": ("passive", ("Pass",)),
    "VerbForm": ("participle", ("Part",)),
    "Polarity": ("negated", ("Neg",)),
    "Reflex": ("reflexive", ("Yes",)),
    "Force": ("force", _values(Force)),
    "Ellipsis": ("unsaid", _values(Unsaid)),
    "Quoted": ("quoted", ("Yes",)),
    "Topic": ("topic", ("Yes",)),
    "NameType": ("name_type", _values(NameType)),
    "Restrictive": ("restrictive", _values(Restrictive)),
    "Deixis": ("remote", ("Remt",)),
    "Format": ("format", _values(Format)),
    "Span": ("span", _values(Span)),
}
PARTS_OF_SPEECH = [name for name in Pos.numbers() if name != "NONE"]
RELATIONS = [name.lower() for name in Rel.numbers() if name not in ("ROOT", "OP", "AGENT", "FUNCTION")]
