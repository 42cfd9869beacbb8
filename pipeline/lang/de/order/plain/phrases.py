"""What several of these rules ask of a phrase."""

from pipeline.forest.codes import Definite, Mask, Pos, Rel
from pipeline.lang.de import words
from pipeline.lang.de.codes import NounClass, Zone
from pipeline.lang.de.nodes import German
from pipeline.lang.de.order.middle_field import in_zone, is_a_measure

_SHORT = 4  # words


def has_a_clause(n: German) -> Mask:
    return n.child(lambda clause: clause.role_is(Rel.RELCL, Rel.COMP), link="governor").exists


def is_short(n: German) -> Mask:
    is_a_label = n.has_role(Rel.APPOS) | n.pos_is(Pos.X, Pos.PROPN) | n.quoted
    return (n.words <= _SHORT) & ~is_a_label & ~has_a_clause(n)


def is_a_duration(n: German) -> Mask:
    is_a_span = is_a_measure(n) & ~n.quantifier.determines | n.modifier.lemma_is("ganz", "halb")
    is_a_span |= (n.noun_class == NounClass.TIME) & (n.definite == Definite.IND) & n.accusative  # "eine Nacht"
    return ~n.has_marker & is_a_span | n.lemma_is(words.LENGTHS_OF_TIME, "lang")


def has_news(clause: German) -> Mask:
    return clause.has(in_zone(Zone.NEW_OBJECT, Zone.NEW_SUBJECT))
