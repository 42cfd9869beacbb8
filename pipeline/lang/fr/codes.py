"""The closed vocabularies that are French's own. Bundles store their numbers."""

from pipeline.forest import codes


class Slot(codes.Slot):
    PROCLITIC = 12
    ENCLITIC = 15


class Zone(codes.Codes):
    """The parts of one slot, from left to right. Only rules see these numbers."""

    NONE = 0  # anywhere
    # Beside the negation
    OVER_PAS = 1
    PAS = 2
    JAMAIS = 3
    # After a verb
    ADVERB = 4
    RIEN = 5
    MANNER = 6
    FIXED = 7
    # After a noun
    NUMBER = 8
    TERM = 9
    CLOSE = 10
    # After either
    PHRASE = 11
    CLAUSE = 12
    COMMENT = 13
    SPEECH = 14
    BESIDE = 15


class _Named(codes.Codes):
    @classmethod
    def of(cls, names: tuple[str, ...] | None) -> int:
        return getattr(cls, names[0].upper()) if names else 0


class AdverbClass(_Named):
    NONE, TIME, FREQUENCY, PLACE, MANNER, DEGREE, SENTENCE, CONNECTIVE, FOCUS, NEGATION = range(10)


class MarkerClass(_Named):
    NONE, TIME, PLACE, SOURCE, LIMIT, CAUSE, CONDITION, CONCESSION, CONTRAST, RESULT, MANNER = range(11)
    VIEWPOINT, EXCEPTION = 11, 12


LEFT_TO_RIGHT = (
    Slot.CONJUNCTION,  # et
    Slot.DENIAL,  # pas, non
    Slot.OUTER,  # même
    Slot.PREPOSITION,  # avec
    Slot.SUBORDINATOR,  # si
    Slot.WH,  # où
    Slot.FRONT,  # hier,
    Slot.EARLY,  # tous; est-ce que
    Slot.ARTICLE,  # les
    Slot.SUBJECT,
    Slot.BEFORE,  # petits
    Slot.PROCLITIC,  # je ne le lui
    Slot.DEGREE,  # plus
    Slot.HEAD,  # fichiers; a clause's first verb
    Slot.ENCLITIC,  # -t-il, -le-moi
    Slot.INNER,  # pas, déjà
    Slot.CLUSTER,  # the other modals and auxiliaries, with their clitics
    Slot.LATE,  # bien, just before the participle
    Slot.VERB,  # the main verb after an auxiliary
    Slot.AFTER,
    Slot.TAIL,
)
