"""The closed vocabularies that are German's own. Bundles store their numbers."""

from pipeline.forest import codes
from pipeline.forest.codes import Codes, Gender, Number


class Case(Codes):
    NONE = 0
    NOM = 1
    ACC = 2
    DAT = 3
    GEN = 4
    AGREEING = 5  # until it has taken its noun's


class Governed(Codes):
    """What a phrase's preposition asks for."""

    NOTHING = 0
    DATIVE = 1
    ACCUSATIVE = 2
    GENITIVE = 3
    TWO_WAY = 4
    COMPARING = 5
    UNKNOWN = 6


class Position(Codes):
    """Where a clause has its finite verb."""

    NONE = 0
    FIRST = 1
    SECOND = 2
    FINAL = 3


class Relative(Codes):
    DER = 0
    WELCHER = 1
    WAS = 2


class Slot(codes.Slot):
    ENCLITIC = 15  # straight after the head: "Klicken Sie", "der Grund dafür"
    POSTPOSITION = 21


LEFT_TO_RIGHT = (
    Slot.CONJUNCTION,  # und
    Slot.DENIAL,  # nicht
    Slot.OUTER,  # nur
    Slot.PREPOSITION,  # mit
    Slot.SUBORDINATOR,  # weil
    Slot.WH,  # wen
    Slot.FRONT,  # the first position
    Slot.EARLY,  # all
    Slot.ARTICLE,  # diese
    Slot.SUBJECT,  # one that is not said
    Slot.BEFORE,  # neuen
    Slot.DEGREE,
    Slot.HEAD,  # Dateien; the finite verb of a main clause
    Slot.ENCLITIC,
    Slot.INNER,  # the middle field
    Slot.CLUSTER,  # an infinitive that joins the verbs
    Slot.LATE,  # hat, before lesen können
    Slot.VERB,  # the closing verbs, or a separated prefix
    Slot.AFTER,
    Slot.POSTPOSITION,  # zufolge
    Slot.TAIL,
)

CASES = {"nominative": Case.NOM, "accusative": Case.ACC, "dative": Case.DAT, "genitive": Case.GEN}
_CASE_NAMES = {code: name for name, code in CASES.items()}
_GENDER_NAMES = {Gender.MASC: "masculine", Gender.FEM: "feminine"}


def case_name(case: int) -> str:
    """The column of a paradigm."""
    return _CASE_NAMES.get(case, "nominative")


def cell(gender: int, number: int, case: int) -> tuple[str, str]:
    """The row and column of a paradigm."""
    return "plural" if number == Number.PLUR else _GENDER_NAMES.get(gender, "neuter"), case_name(case)
