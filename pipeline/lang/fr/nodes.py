"""French's own columns, and the predicates that several of its rules share."""

from pipeline.forest.codes import Mask, Pos
from pipeline.forest.columns import Code, Flag, Link, Stage
from pipeline.grammar.nodes import Nodes
from pipeline.lang.fr.codes import Slot


class French(Nodes):
    perfect_with_be = Flag(Stage.PREPROCESSING)
    licensor = Link(Stage.FLESH_OUT)  # the word that completes a verb's "ne"
    clitic = Flag(Stage.FLESH_OUT)
    inverted = Flag(Stage.FLESH_OUT)  # a subject that follows its verb
    slot = Code(Stage.ORDERING, Slot)
    neighbour = Link(Stage.INFLECTION)  # the next word, if it touches this one

    @property
    def leans_on_auxiliary(self) -> Mask:
        """ "l'a lu et l'a rangé"."""
        return self.clitic & ~self.is_subject

    @property
    def is_lone_conjunction(self) -> Mask:
        """ "Mais il pleut"."""
        return self.pos_is(Pos.CCONJ) & ~self.is_coordination & self.is_modifier

    @property
    def is_first_or_second_person(self) -> Mask:
        return self.person < 3
