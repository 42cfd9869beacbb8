"""Stage 6: once there is an order, clauses move so that no verb is stranded and no other noun comes between."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel, among
from pipeline.grammar.nodes import WORD_ORDER
from pipeline.grammar.rules import Rule, Rules, Table
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot, Zone
from pipeline.lang.de.nodes import German

rules = Rules[German]()

_LAST = 1 << 14  # a rank after any other


def _could_be_an_antecedent(n: German) -> Mask:
    is_noun = among(n.category, Pos.NOUN, Pos.PROPN, Pos.X) & ~((n.zone == Zone.VERB_PART) & n.has_marker)
    return is_noun & (n.slot == Slot.INNER)


def _noun_follows(phrase: German) -> Mask:
    return phrase.parent.last_noun.exists & (phrase.parent.last_noun.start > phrase.start)


def _phrase(clause: German) -> German:
    """The member of the nearest clause that it is part of, or that it has left."""
    return clause.origin.otherwise(clause.parent.phrase_in_clause)


def _is_sealed(clause: German) -> Mask:
    """Nothing leaves a quotation, markup, an aside or an attribute."""
    roof = clause.parent.nearest(lambda n: n.quoted | n.wrapped | n.is_set_apart | n.is_clause)
    on_a_quantity = clause.is_infinitival & clause.governor.lemma_is(words.QUANTITY_PRONOUNS)  # "nichts zu tun hat"
    return ~roof.same_as(_phrase(clause).parent) | roof.participle | roof.coherent | on_a_quantity


def _ends_a_phrase_that_more_follows(clause: German) -> Mask:
    phrase = _phrase(clause)
    is_verb = phrase.next.same_as(phrase.parent)
    more = is_verb | phrase.next.exists & phrase.next.stands_before(Slot.EXTRAPOSED)
    return (phrase.slot == Slot.INNER) & (clause.end == phrase.end) & more & ~clause.is_extraposed & ~_is_sealed(clause)


def _has_left_its_noun(clause: German) -> Mask:
    return clause.is_extraposed & clause.parent.is_clause & clause.role_is(Rel.RELCL)


def _has_crossed_a_noun(clause: German) -> Mask:
    noun = clause.governor
    return _noun_follows(clause.origin) | noun.is_conjunct & (noun.op < noun.parent.conjuncts)


def _has_a_preposition_too(n: German) -> Mask:
    """ "als für", "wie in"."""
    return n.marker.test(lambda marker: marker.startswith(("wie ", "als "))) & ~n.is_verbal


def _compares(n: German) -> Mask:
    return n.is_standard | _has_a_preposition_too(n)


def _would_cross_a_standard(clause: German) -> Mask:
    """ "Dort ist das Risiko, zu erkranken, höher als hier"."""
    roof = _phrase(clause).parent.only_if(clause.role_is(Rel.COMP) & clause.governor.pos_is(Pos.NOUN))
    return roof.has(_compares) | roof.predicative.has(_compares)


def _must_stay(clause: German) -> Mask:
    """It would part the verb from its standard, or leave a subject that it identifies."""
    phrase = _phrase(clause)
    after = phrase.next.only_if(~phrase.next.same_as(phrase.parent))
    more_is_said = after.is_phrase & (after.slot == Slot.INNER) & ~after.participle
    names_a_kind = (phrase.zone == Zone.SUBJECT) & clause.governor.same_as(phrase) & (more_is_said | clause.is_loose)
    parts_a_standard = phrase.parent.has(lambda n: n.is_standard)
    return (clause.rel == Rel.ASIDE) & more_is_said | clause.role_is(Rel.RELCL) & (parts_a_standard | names_a_kind)


def _has_left_the_first_position(clause: German) -> Mask:
    return (clause.origin.slot == Slot.FRONT) & clause.parent.has(lambda n: n.is_phrase & (n.slot == Slot.INNER))


def _may_move(n: German) -> Mask:
    is_a_clause = n.is_verbal & ~n.first_conjunct.participle & (n.rel != Rel.ASIDE)
    is_an_addition = (n.rel == Rel.ASIDE) & ~n.has_marker & n.first_conjunct.modifier.lemma_is(words.OPEN_AN_ADDITION)
    return is_a_clause | is_an_addition | n.is_standard


MOVES = Table[German](
    ("back", "to the end"),
    Rule(
        "clause of wer or was",
        lambda n: n.is_extraposed & n.governor.lemma_is("wer", "was"),
        "back",
        "Wer kommt, zahlt das Essen.",
    ),
    Rule(
        "relative clause far from its noun",
        lambda n: (
            _has_left_its_noun(n) & (_has_crossed_a_noun(n) | _has_left_the_first_position(n) | _must_stay(n))
            | n.is_extraposed & _would_cross_a_standard(n)
        ),
        "back",
        "hat den Brief, der fehlte, dem Chef gegeben; Dateien, die alt sind, werden sofort gelöscht",
    ),
    Rule(
        "clause before a lone verb",
        lambda n: (
            _ends_a_phrase_that_more_follows(n)
            & ~n.is_standard
            & ~_must_stay(n)
            & ~_would_cross_a_standard(n)
            & ~_noun_follows(_phrase(n))
            & ~n.governor.lemma_is("wer", "was")
        ),
        "to the end",
        "hat den Brief gelesen, der fehlte",
    ),
    Rule(
        "standard of a comparison",
        lambda n: (
            n.is_standard
            & _ends_a_phrase_that_more_follows(n)
            & (n.is_verbal | _phrase(n).parent.verb_leads & ~n.parent.is_conjunct & ~_noun_follows(_phrase(n)))
        ),
        "to the end",
        "hat eine größere Wohnung gemietet als ich",
    ),
    Rule(
        "standard with a preposition",
        lambda n: n.is_standard & _has_a_preposition_too(n) & _ends_a_phrase_that_more_follows(n),
        "to the end",
        "gibt mehr Geld für die Miete aus als für das Essen",
    ),
)


@rules.rule(
    "vor oder nach dem Essen",
    lambda n: (n.kind == Kind.PRONOUN) & n.is_conjunct,
    lambda n: n.shares_its_noun & (n.op < n.referent.op),
    amends=f"silent {WORD_ORDER}",
)
def two_prepositions_share_their_noun(pronoun: German) -> None:
    pronoun.silence()
    pronoun.forest.order()


@rules.rule(
    "Rechnungen gefälscht und Gelder überwiesen zu haben",
    lambda n: n.kind == Kind.INFINITIVE_MARKER,
    lambda zu: zu.parent.top_verb.silent & ~zu.silent,
    amends=f"silent {WORD_ORDER}",
)
def zu_goes_with_the_verb_that_is_not_repeated(zu: German) -> None:
    zu.silence()
    zu.forest.close_gaps()


@rules.rule(
    "hat den Brief gelesen, der fehlte",
    lambda n: among(n.rel, Rel.RELCL, Rel.COMP, Rel.ADVCL, Rel.PURPOSE, Rel.ASIDE) | n.is_standard,
    lambda n: _may_move(n) & (~n.parent.is_clause | n.is_extraposed),
    amends=f"parent origin slot rank {WORD_ORDER}",
)
def a_clause_stands_where_it_is_read_most_easily(clause: German) -> None:
    noun = _phrase(clause).parent.children(_could_be_an_antecedent)
    noun = noun.first_for_each(noun.parent, noun.parent.end - noun.start)
    noun.parent.set(last_noun=noun)
    chosen = MOVES.decide(clause)
    back, late = chosen["back"], chosen["to the end"]
    phrase = _phrase(late)
    late.set(parent=phrase.parent, origin=phrase, slot=Slot.EXTRAPOSED)
    back.set(parent=back.governor, origin=0, slot=Slot.AFTER, rank=_LAST)
    if len(back) or len(late):
        clause.forest.order()
