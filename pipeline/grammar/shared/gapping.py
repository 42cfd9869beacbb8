"""A verb that the form marks as understood: "Paul reads a novel, and Anne _ a newspaper"."""

from pipeline.forest.codes import Kind, Mask, Rel, Unsaid, among
from pipeline.grammar.nodes import WORD_ORDER, Nodes
from pipeline.grammar.rules import Rules

checked, left_out = Rules[Nodes](), Rules[Nodes]()

_PARTS_OF_A_VERB = (Kind.PARTICLE, Kind.REFLEXIVE, Kind.EXPLETIVE, Kind.NEGATIVE_CLITIC, Kind.INFINITIVE_MARKER)


def _can_be_understood(verb: Nodes) -> Mask:
    said = verb.first_sibling.only_if(verb.is_later_conjunct).otherwise(verb.parent.only_if(verb.rel == Rel.PARATAXIS))
    leaves_a_word = verb.has(lambda n: n.is_content & n.is_phrase & ~n.is_personal)
    return verb.is_clause & said.is_clause & said.lemma.same_as(verb.lemma) & leaves_a_word


@checked.rule("Paul reads, and Anne writes", lambda n: n.gapped, lambda verb: ~_can_be_understood(verb))
def only_a_repeated_verb_can_be_left_out(verb: Nodes) -> None:
    verb.set(unsaid=Unsaid.NONE)


def _goes_with_its_verb(n: Nodes) -> Mask:
    introduces = n.parent.introducer.same_as(n) & n.lemma.same_as(n.parent.first_sibling.introducer.lemma)
    return n.is_helper | among(n.kind, *_PARTS_OF_A_VERB) | introduces | n.is_function_word & n.leans_on_auxiliary


@left_out.rule("Paul has read a novel, and Anne a newspaper.", lambda n: n.gapped, amends=f"silent {WORD_ORDER}")
def a_gapped_verb_is_unsaid_with_its_auxiliaries(verb: Nodes) -> None:
    verb.children(_goes_with_its_verb).silence()
    verb.silence()
    verb.forest.order()
