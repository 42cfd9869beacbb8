"""A quantifier that becomes the head of its noun."""

from pipeline.forest.codes import Mask, Rel
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import N

PROMOTION = (
    "parent rel role governor op marker preposition topic words clauses quantifier nominal quantified"  # what it amends
)


def is_quantified(n: Nodes) -> Mask:
    return n.quantifier.exists & n.is_noun_phrase & (n.rel != Rel.QUANT) & ~n.is_root


def promote_quantifier(noun: N) -> N:
    """ "beaucoup d'erreurs": the quantifier takes the noun's place, and the noun becomes its complement."""
    head = noun.quantifier
    head.copy(noun, "parent", "rel", "role", "governor", "op", "marker", "preposition", "topic", "words", "clauses")
    head.set(nominal=True, quantified=noun)
    noun.preposition.move_under(head)
    noun.move_under(head)
    noun.set(rel=Rel.POSS, role=Rel.POSS, op=0, marker=0, preposition=0, quantifier=0, topic=False)
    return head
