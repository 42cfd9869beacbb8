"""The prepositions that German adds, and those that follow or surround their phrase."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.de import decisions, words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German

added, placed = Rules[German](), Rules[German]()


def _has_a_genitive(n: German) -> Mask:
    """ "Thomas' Werke", but "die Werke von Thomas"."""
    inaudible = n.role_is(Rel.POSS) & n.governor.article.exists & n.lemma.test(lambda name: name[-1:] in "sßxz")
    return n.shows_case | n.pos_is(Pos.PROPN) & n.is_alone & ~inaudible


def _can_be_genitive(n: German) -> Mask:
    """ "von Blues und Country": a later conjunct goes with the first."""
    return _has_a_genitive(n) & (~n.is_later_conjunct | _has_a_genitive(n.first_sibling.only_if(n.is_later_conjunct)))


def _declines_by_itself(n: German) -> Mask:
    return n.pos_is(Pos.ADJ) & n.plural & n.is_alone & ~n.is_conjunct


PREPOSITIONS = Table[German](
    decisions.PREPOSITION,
    Rule("possessive determiner", lambda n: n.possessive, "none", "ihr Haus"),
    Rule("pronoun as agent", lambda n: n.role_is(Rel.AGENT) & n.pos_is(Pos.PRON), "von", "von ihr geprüft"),
    Rule("agent", lambda n: n.role_is(Rel.AGENT), "von|durch", "von der Behörde geprüft"),
    Rule(
        "name in place of an article",
        lambda n: n.pos_is(Pos.PROPN) & n.is_alone & ~n.is_determined & ~n.is_conjunct & n.governor.needs_a_determiner,
        "none",
        "repariert Annas Fahrrad",
    ),
    Rule("bare adjective as possessor", _declines_by_itself, "none", "Rechte Dritter"),
    Rule("possessor that shows its case", _can_be_genitive, "none|von", "das Dach des Hauses"),
    Rule("possessor without an ending", otherwise, "von", "der Bau von Häusern"),
)


@added.rule(
    "der Bau von Häusern",
    lambda n: n.role_is(Rel.POSS, Rel.AGENT),
    lambda n: n.is_phrase & ~n.is_coordination & ~n.is_clause & ~n.has_marker,
)
def a_possessor_or_agent_may_take_a_preposition(noun: German) -> None:
    for preposition, nouns in PREPOSITIONS.decide(noun, parallel=True).each("none"):
        nouns.add_preposition(preposition)


def _is_preposition(n: German) -> Mask:
    return n.kind == Kind.PREPOSITION


def _ends_in_a_noun(marker: str) -> bool:
    """ "im Rahmen", "mit Hilfe"; but "in Richtung Hafen"."""
    return " " in marker and marker.rpartition(" ")[2].istitle() and not marker.endswith("Richtung")


@added.rule(
    "innerhalb von 14 Tagen; but innerhalb eines Monats",
    _is_preposition,
    lambda n: n.lemma_is(words.ADD_VON) | n.lemma.test(_ends_in_a_noun),
    lambda n: ~n.parent.whole.first_conjunct.shows_case & ~n.parent.is_relative & n.parent.nominal,
    amends="lemma",
)
def von_stands_in_for_a_genitive_that_would_not_show(preposition: German) -> None:
    preposition.set(lemma=preposition.lemma.changed(lambda marker: marker + " von"))


def _is_circumposition(marker: str) -> bool:
    first, _, last = marker.rpartition(" ")
    return first not in ("", "bis", "als", "wie", "statt", "außer") and last in words.CIRCUMPOSITION_ENDS


@placed.rule("von Berlin aus", _is_preposition, lambda n: n.lemma.test(_is_circumposition), amends="lemma")
def a_circumposition_closes_after_its_phrase(preposition: German) -> None:
    closing = preposition.lemma.changed(lambda marker: marker.rpartition(" ")[2])
    preposition.parent.add(Kind.PREPOSITION, closing, slot=Slot.POSTPOSITION)
    preposition.set(lemma=preposition.lemma.changed(lambda marker: marker.rpartition(" ")[0]))


@placed.rule("dem Bericht zufolge", _is_preposition, lambda n: n.lemma_is(words.POSTPOSITIONS), amends="slot")
def a_postposition_follows_its_phrase(postposition: German) -> None:
    postposition.set(slot=Slot.POSTPOSITION)


@placed.rule("mir gegenüber", _is_preposition, lambda n: n.lemma_is("gegenüber") & n.parent.is_personal, amends="slot")
def gegenüber_follows_a_pronoun(gegenüber: German) -> None:
    gegenüber.set(slot=Slot.POSTPOSITION)


@placed.rule(
    "meiner Meinung nach",
    _is_preposition,
    lambda n: n.lemma_is("nach"),
    lambda n: n.parent.lemma_is(words.OPINIONS) & n.parent.article.possessive,
    amends="slot",
)
def nach_follows_an_opinion(nach: German) -> None:
    nach.set(slot=Slot.POSTPOSITION)
