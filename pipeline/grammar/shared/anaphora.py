"""A pronoun does not come before its noun without need."""

import numpy as np

from pipeline.forest.codes import Definite, Kind, Mask, Pos, Rel, among
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import N, Precedence, Rules

MAX_STEPS = 8  # levels between a mention and the phrase that also holds its noun

in_conjuncts, spelling, order = Rules[Nodes](), Rules[Nodes](), Rules[Nodes]()


def branches(mention: N) -> tuple[N, N]:
    """The two siblings of which one holds the mention and the other its noun; none where one holds both."""
    one, other = mention, mention.referent
    for _ in range(MAX_STEPS):
        apart = ~one.parent.same_as(other.parent)
        if not apart.any():
            break
        lower = one.depth - other.depth
        one = one.parent.only_if(apart & (lower >= 0)).otherwise(one)
        other = other.parent.only_if(apart & (lower <= 0)).otherwise(other)
    siblings = one.parent.same_as(other.parent) & ~one.same_as(other)
    return one.only_if(siblings), other.only_if(siblings)


def _is_a_later_clause(n: Nodes) -> Mask:
    return among(n.rel, Rel.ADVCL, Rel.PURPOSE) & ~n.topic


def _is_surface_subject(n: Nodes) -> Mask:
    return n.parent.finite & (n.rel == np.where(n.parent.passive, Rel.OBJ, Rel.SUBJ))


def _is_an_earlier_part(own: Nodes, nouns: Nodes) -> Mask:
    earlier_conjunct = own.is_conjunct & nouns.is_conjunct & (own.op < nouns.op)
    before_a_clause = (nouns.rel == Rel.PARATAXIS) & (own.rel != Rel.PARATAXIS)
    return earlier_conjunct | before_a_clause


def _is_said_first(mention: Nodes) -> Mask:
    own, nouns = branches(mention)
    opening_clause = own.topic & (own.rel == Rel.ADVCL) & (mention.rel != Rel.POSS)
    owns_the_object = (own.rel == Rel.OBJ) & ~own.parent.passive & (mention.referent.rel != Rel.SUBJ)
    owns_first = (mention.rel == Rel.POSS) & (owns_the_object | nouns.parent.is_question)
    is_later = _is_a_later_clause(nouns) & ((mention.referent.rel == Rel.POSS) | nouns.never_opens | owns_first)
    before_an_adverbial = among(own.rel, Rel.SUBJ, Rel.OBJ, Rel.COMP, Rel.PRED) & is_later
    has_two_owners = (
        (mention.rel == Rel.POSS) & (mention.referent.rel == Rel.POSS) & (nouns.rel == Rel.OBL) & ~nouns.topic
    )
    in_the_subject = (
        _is_surface_subject(own)
        & ~own.same_as(mention)
        & (among(nouns.rel, Rel.OBJ, Rel.IOBJ, Rel.COMP) | has_two_owners)
    )
    return _is_an_earlier_part(own, nouns) | opening_clause | before_an_adverbial | in_the_subject


def _could_be_spelled_out(mention: Nodes) -> Mask:
    verb = mention.parent
    is_absolute = verb.participle & verb.topic & ~_is_surface_subject(mention.referent)  # "the shoes being small"
    unsaid_subject = (mention.rel == Rel.SUBJ) & ~verb.finite & ~verb.passive & ~is_absolute
    unsaid_patient = (mention.rel == Rel.OBJ) & verb.passive & ~verb.finite & ~is_absolute
    return ~unsaid_subject & ~unsaid_patient & ~mention.is_conjunct & ~mention.referent.is_conjunct


def give_an_article(owned: Nodes) -> None:
    """It was written for a possessive pronoun, and gets its owner spelled out instead."""
    bare = owned.pos_is(Pos.NOUN) & ~owned.is_determined & ~owned.has(lambda n: n.rel == Rel.QUANT)
    owned[bare].set(definite=Definite.DEF)


def change_places(mention: Nodes, *further_columns: str) -> None:
    """The mention takes its noun's place in the tree, and the noun takes the mention's."""
    noun = mention.referent
    columns = ("parent", "rel", "marker", *further_columns)
    (mention + noun).set(**{name: (noun + mention).read(name) for name in columns})


def _is_in_an_earlier_clause(mention: Nodes) -> Mask:
    own, nouns = branches(mention)
    return nouns.pos_is(Pos.VERB) & _is_an_earlier_part(own, nouns)


@in_conjuncts.rule(
    "My sister and I had quarrelled, but she rang.",
    lambda n: (n.kind == Kind.MENTION) & n.is_conjunct,
    lambda n: n.referent.pos_is(Pos.NOUN, Pos.PROPN) & among(n.referent.rel, Rel.SUBJ, Rel.OBJ, Rel.IOBJ),
    _is_in_an_earlier_clause,
)
def a_noun_is_spelled_out_in_the_coordination_that_comes_first(mention: Nodes) -> None:
    change_places(mention.first_for_each(mention.root, mention.depth), "op")


@spelling.rule(
    "Si vous avez modifié le fichier, fermez-le.",
    lambda n: n.kind == Kind.MENTION,
    lambda n: n.referent.pos_is(Pos.NOUN, Pos.PROPN, Pos.X) & ~n.referent.is_root,
    _could_be_spelled_out,
    _is_said_first,
)
def a_noun_is_spelled_out_in_the_clause_that_comes_first(mention: Nodes) -> None:
    mention = mention.first_for_each(mention.root, mention.depth)  # two exchanges in one sentence could cross
    give_an_article(mention[mention.rel == Rel.POSS].parent)
    change_places(mention)


@order.rule("compares the copy with its original", lambda n: n.kind == Kind.PRONOUN, lambda n: n.referent.exists)
def a_phrase_recalls_the_one_with_its_pronouns_noun(pronoun: Nodes) -> None:
    pronoun = pronoun[~pronoun.referent.pos_is(Pos.PRON)]
    own, nouns = branches(pronoun)
    own.set(recalls=nouns)


NOUN_FIRST: Precedence[Nodes] = Precedence(
    "a noun precedes its pronoun",
    lambda n: n.exists,
    lambda n: n.recalls.exists,
    "rend à Paul son livre",
    provided=lambda noun, pronoun: pronoun.recalls.same_as(noun),
)
