"""The closed vocabularies that are English's own. Bundles store their numbers."""

from pipeline.forest import codes


class Slot(codes.Slot):
    OPERATOR = 30
    QUANTIFIER = 31
    OWNER = 32
    NOT = 33
    TO = 34
    RECIPIENT = 35
    OBJECT = 36
    PARTICLE = 37
    STRANDED = 38


LEFT_TO_RIGHT = (
    Slot.CONJUNCTION,  # and
    Slot.DENIAL,  # not
    Slot.OUTER,  # only
    Slot.PREPOSITION,  # with
    Slot.SUBORDINATOR,  # if
    Slot.FRONT,  # yesterday,
    Slot.WH,  # where
    Slot.EARLY,  # even
    Slot.QUANTIFIER,  # all, some of
    Slot.OWNER,  # the user
    Slot.ARTICLE,  # the, 's
    Slot.OPERATOR,  # the first verb of a question
    Slot.SUBJECT,
    Slot.NOT,  # before "to"
    Slot.TO,
    Slot.BEFORE,  # small; always
    Slot.DEGREE,  # more
    Slot.HEAD,  # files; a clause's first verb
    Slot.INNER,  # not, already
    Slot.CLUSTER,  # the other modals and auxiliaries
    Slot.LATE,  # badly, just before the participle
    Slot.VERB,  # the main verb after an auxiliary
    Slot.RECIPIENT,  # without "to"
    Slot.OBJECT,
    Slot.PARTICLE,  # off
    Slot.STRANDED,  # a preposition whose phrase has moved
    Slot.AFTER,
    Slot.TAIL,
)


class Closeness(codes.Codes):
    """How near to its head a phrase that follows it belongs, from the nearest."""

    NONE = 0
    NAME = 1
    OBJECT = 2
    PREDICATE = 3
    DIRECTION = 4
    SELECTED = 5  # by the head: depends on
    MANNER = 6
    CIRCUMSTANCE = 7
    TIME = 8
    REASON = 9
    INFINITIVE = 10
    CLAUSE = 11
    PURPOSE = 12
    ADVERBIAL_CLAUSE = 13
    LOOSE = 14
