"""The standard of a comparison hangs on the compared word, and is said after that word's noun or verb."""

from pipeline.forest.codes import Mask, Pos, Rel, among
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Precedence, Rules

rules = Rules[Nodes]()


def _is_graded_dependent(n: Nodes) -> Mask:
    return n.pos_is(Pos.ADJ, Pos.ADV, Pos.DET) & among(n.rel, Rel.MOD, Rel.QUANT) & ~n.keeps_its_standard


@rules.rule(
    "les mêmes erreurs que nous; a plus travaillé que moi",
    lambda n: n.has_marker,
    lambda n: n.is_standard & _is_graded_dependent(n.parent),
)
def a_standard_follows_the_noun_or_verb(standard: Nodes) -> None:
    standard.move_under(standard.parent.nearest(lambda n: ~_is_graded_dependent(n)))


STANDARD_LAST: Precedence[Nodes] = Precedence(
    "a standard follows the other phrases",
    lambda n: ~n.is_standard & ~n.is_set_apart & (~n.is_verbal | n.first_conjunct.participle),
    lambda n: n.is_standard,
    "le même modèle de voiture que nous",
)
