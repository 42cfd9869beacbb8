"""The closed vocabularies that are French's own. Bundles store their numbers."""

from pipeline.forest import codes


class Slot(codes.Slot):
    PROCLITIC = 12
    ENCLITIC = 15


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
