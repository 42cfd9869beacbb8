"""Pronouns that are said in a special way. A language calls on these where it wants them."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules

rules = Rules[Nodes]()


def could_be_a_determiner(owner: Nodes) -> Mask:
    """ "her key", but "a friend of hers"."""
    owned = owner.parent
    has_room = owned.nominal & ~owned.pos_is(Pos.PRON) & ~owned.is_coordination & ~owned.is_determined
    return owner.role_is(Rel.POSS) & owner.is_bare_pronoun & has_room


def say_as_determiner(owner: Nodes) -> None:
    owner = owner.first_for_each(owner.parent)
    owner.set(possessive=True)
    owner.parent.set(article=owner)


def is_subject_of_an_order(n: Nodes) -> Mask:
    return n.parent.imperative & n.is_subject & n.is_personal & n.is_bare_pronoun


@rules.rule(
    "Er wäscht sich.",
    lambda n: n.kind == Kind.PRONOUN,
    lambda n: n.referent.same_as(n.governor.subject.antecedent_or_self) & ~n.role_is(Rel.SUBJ, Rel.POSS),
    amends="reflexive",
)
def a_mention_of_the_clauses_subject_is_reflexive(pronoun: Nodes) -> None:
    pronoun.set(reflexive=True)
