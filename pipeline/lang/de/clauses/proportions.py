"""Two comparatives in proportion: "Je früher Sie buchen, desto günstiger wird die Reise"."""

from pipeline.forest.codes import Degree, Kind, Mask, Pos, Rel
from pipeline.grammar.rules import Rules
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German

found, placed = Rules[German](), Rules[German]()


def _is_je(n: German) -> Mask:
    return n.is_modifier & n.lemma_is("je")


def _is_desto(n: German) -> Mask:
    return n.is_modifier & n.lemma_is(words.DESTO)


def _is_comparative(n: German) -> Mask:
    return ((n.degree == Degree.CMP) | n.lemma_is("mehr", "weniger")) & n.is_content


def _comparative(clause: German) -> German:
    """The one that has je or desto already; else the highest."""
    word = clause.everything.where(_is_comparative)
    word = word.first_for_each(word.phrase_in_clause.parent, ~word.has(lambda n: _is_je(n) | _is_desto(n)))
    word.phrase_in_clause.parent.set(comparative=word)
    return clause.comparative


@found.rule(
    "je früher Sie buchen",
    lambda n: n.role_is(Rel.ADVCL) & n.is_clause & n.finite,
    lambda n: n.marker_is("je") | ~n.has_marker,
    lambda n: n.marker_is("je") | n.has(lambda word: word.has(_is_je) | word.quantifier.has(_is_je)),
    amends="wh",
)
def je_takes_its_comparative_along(clause: German) -> None:
    clause = clause[_comparative(clause).exists]
    clause.set(wh=clause.comparative, proportional=True)


def _has_a_counterpart(je_clause: German) -> Mask:
    return je_clause.governor.is_clause & je_clause.governor.comparative.exists


@found.rule("desto günstiger", lambda n: n.proportional & ~n.is_later_conjunct, _has_a_counterpart)
def the_other_comparative_takes_desto(je_clause: German) -> None:
    comparative = je_clause.governor.comparative.distinct()
    comparative[~comparative.has(_is_desto)].add(Kind.DEGREE, "desto", pos=Pos.ADV, slot=Slot.OUTER)


@placed.rule(
    "Je früher Sie buchen, desto günstiger wird die Reise.",
    lambda n: n.proportional & ~n.is_later_conjunct,
    _has_a_counterpart,
    lambda n: n.governor.verb_second & ~n.governor.wh.exists & ~n.governor.subject.is_gap,
)
def je_precedes_the_first_position_and_desto_fills_it(je_clause: German) -> None:
    je_clause.whole.set(slot=Slot.OUTER)
    je_clause.governor.comparative.phrase_in_clause.set(slot=Slot.FRONT)
