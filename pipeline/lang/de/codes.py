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


class NounClass(Codes):
    NONE = 0
    TIME = 1
    PLACE = 2
    PERSON = 3
    MANNER = 4
    CIRCUMSTANCE = 5


class Zone(Codes):
    """The sort of a clause's member, as far as its place goes. `order/zones.py` gives it."""

    NONE = 0
    PRONOUN = 1
    SUBJECT = 2
    DATIVE = 3
    OBJECT = 4
    PARTICLE = 5
    CONNECTIVE = 6
    COMMENT = 7
    TIME = 8
    FREQUENCY = 9
    HOUR = 10
    CAUSE = 11
    SETTING = 12
    PLACE = 13
    AGENT = 14
    ATTENDANT = 15
    FOCUS = 16
    NEGATION = 17
    DENIED = 18
    NEW_SUBJECT = 19
    MANNER = 20
    NEW_OBJECT = 21
    PRO_FORM = 22
    COMPLEMENT = 23
    DIRECTION = 24
    PREDICATIVE = 25
    VERB_PART = 26
    CLAUSE = 27


class Slot(codes.Slot):
    ENCLITIC = 15  # straight after the head: "Klicken Sie", "der Grund dafür"
    POSTPOSITION = 21
    QUALIFIER = 40
    EXTRAPOSED = 41


LEFT_TO_RIGHT = (
    Slot.CONJUNCTION,  # und
    Slot.QUALIFIER,  # noch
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
    Slot.LATE,  # hat, before lesen können
    Slot.CLUSTER,  # an infinitive that joins the verbs
    Slot.VERB,  # the closing verbs, or a separated prefix
    Slot.EXTRAPOSED,  # a clause that has left the last phrase before the verbs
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
