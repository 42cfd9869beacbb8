"""The closed vocabularies, as small integers. Zero always means "absent"."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Mask = NDArray[np.bool_]
Nodes = NDArray[np.intp]


class Codes:
    """Plain integers with names: NumPy compares them with a byte column faster than it does an enum."""

    @classmethod
    def names(cls) -> list[str]:
        return [name for name, code in vars(cls).items() if isinstance(code, int) and name[0] != "_"]


def among(column: Array, *codes: int) -> Mask:
    found: Mask = column == codes[0]
    for code in codes[1:]:
        found |= column == code
    return found


class Pos(Codes):
    NONE, NOUN, PROPN, PRON, VERB, ADJ, ADV, NUM, DET, CCONJ, INTJ, SYM, X = range(13)


class Rel(Codes):
    """The input's relations, then those that only the stages make."""

    ROOT, SUBJ, OBJ, IOBJ, PRED, COMP, PURPOSE, ADVCL, OBL, GOAL, POSS, MOD, QUANT, MODAL, RELCL = range(15)
    APPOS, ASIDE, PARATAXIS, DEP, OP = range(15, 20)
    AGENT, FUNCTION = range(20, 22)


class Number(Codes):
    NONE, SING, PLUR = range(3)


class Definite(Codes):
    NONE, DEF, IND, DEM, PART = range(5)


class Gender(Codes):
    NONE, MASC, FEM, NEUT = range(4)


class Degree(Codes):
    NONE, CMP, SUP = range(3)


class Tense(Codes):
    NONE, PRES, PAST, IMP, FUT = range(5)


class Mood(Codes):
    NONE, IND, SUB, CND, IMP = range(5)


class Force(Codes):
    NONE, INT, EXCL, TITLE, COLON = range(5)


class NameType(Codes):
    NONE, GEO, PRS = range(3)


class Case(Codes):
    NONE, NOM, ACC, DAT, GEN = range(5)


class Kind(Codes):
    """Where a node comes from: the logical form, a further mention of one of its nodes, or a stage."""

    NONE, CONTENT, MENTION, GAP, PRONOUN, RELATIVE, ECHO = range(7)
    ARTICLE, PREPOSITION, SUBORDINATOR, INFINITIVE_MARKER, AUXILIARY, NEGATION, NEGATIVE_CLITIC = range(7, 14)
    EXPLETIVE, REFLEXIVE, CONJUNCTION, PARTICLE, DEGREE, CORRELATE = range(14, 20)


class Label(Codes):
    NONE, NP, AP, ADVP, MAINCL, COMPCL, SUBCL, RELCL, INFCL, PARTCL, COORD = range(11)


class Form(Codes):
    """The shape of one verb in a chain of verbs."""

    NONE, FINITE, INFINITIVE, PAST_PARTICIPLE, PRESENT_PARTICIPLE, MARKED_INFINITIVE, FINITE_STEM = range(7)


class Position(Codes):
    """Where a clause has its finite verb."""

    NONE, FIRST, SECOND, FINAL = range(4)


class Shape(Codes):
    NONE, LOWER, CAPITAL, UPPER, NUMBER, YEAR, ORDINAL, OTHER = range(8)


class Slot(Codes):
    """The places in a phrase, left to right. Grammar gives each word a slot; models order within one."""

    NONE, CONJUNCTION, DENIAL, OUTER, PREPOSITION, SUBORDINATOR, WH, FRONT, EARLY, ARTICLE, SUBJECT = range(11)
    BEFORE, PROCLITIC, DEGREE, HEAD, ENCLITIC, INNER, CLUSTER, LATE, VERB, AFTER, POSTPOSITION = range(11, 22)
    TAIL = 22


class Mark(Codes):
    """What separates two words; of two marks that meet, the higher stays."""

    NONE, COMMA, DASH, SEMICOLON, COLON = range(5)


# Links in a chain of verbs, from the main verb (0) outwards.
# Modals take 3, 5, ... and their perfect auxiliaries 4, 6, ...
PASSIVE_LINK, PERFECT_LINK, FUTURE_LINK = 1, 2, 10_000

# Input feature -> (forest column, values in the order of their codes, from 1).
FEATURES: dict[str, tuple[str, tuple[str, ...]]] = {
    "Number": ("number", ("Sing", "Plur")),
    "Definite": ("definite", ("Def", "Ind", "Dem", "Part")),
    "Person": ("person", ("1", "2", "3")),
    "Gender": ("gender", ("Masc", "Fem", "Neut")),
    "Polite": ("polite", ("Form",)),
    "PronType": ("asks", ("Int",)),
    "Degree": ("degree", ("Cmp", "Sup")),
    "Tense": ("tense", ("Pres", "Past", "Imp", "Fut")),
    "Mood": ("mood", ("Ind", "Sub", "Cnd", "Imp")),
    "Aspect": ("perfect", ("Perf",)),
    "Voice": ("passive", ("Pass",)),
    "VerbForm": ("participle", ("Part",)),
    "Polarity": ("negated", ("Neg",)),
    "Reflex": ("reflexive", ("Yes",)),
    "Force": ("force", ("Int", "Excl", "Title", "Colon")),
    "Ellipsis": ("elliptic", ("Subj",)),
    "Quoted": ("quoted", ("Yes",)),
    "Topic": ("topic", ("Yes",)),
    "NameType": ("name_type", ("Geo", "Prs")),
}
PARTS_OF_SPEECH = Pos.names()[1:]
RELATIONS = [name.lower() for name in Rel.names()[Rel.SUBJ : Rel.OP]]
