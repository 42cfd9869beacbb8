"""The sorts of phrase that `precedence.py` puts in order."""

from pipeline.forest.codes import Mask, Pos, Rel
from pipeline.lang.fr import words
from pipeline.lang.fr.codes import AdverbClass, Slot, Zone
from pipeline.lang.fr.nodes import French
from pipeline.lang.fr.order.attributes import SHORT

LIGHT = 6  # words


def has_a_zone(n: French) -> Mask:
    return n.zone != Zone.NONE


def is_verbs_phrase(n: French) -> Mask:
    return (n.zone == Zone.PHRASE) & n.parent.is_clause


def is_bare_infinitive(n: French) -> Mask:
    return n.is_complement & n.is_infinitival & ~n.first_conjunct.introducer.exists


def is_argument(n: French) -> Mask:
    return is_verbs_phrase(n) & n.role_is(Rel.OBJ, Rel.IOBJ, Rel.PRED, Rel.SUBJ, Rel.AGENT) & ~n.is_sentential


def is_adverbial_phrase(n: French) -> Mask:
    return is_verbs_phrase(n) & n.role_is(Rel.OBL, Rel.GOAL) & n.has_marker


def is_adverbial_clause(n: French) -> Mask:
    return (n.zone == Zone.CLAUSE) & n.role_is(Rel.ADVCL)


def names_a_goal(n: French) -> Mask:
    return (
        n.marker_is("à", "dans") & n.names_a_place | n.marker_is("chez") | n.marker_is("en") & n.is_bare_noun & n.plural
    ) & (n.words <= SHORT)


def is_no_heavier(argument: French, adverbial: French) -> Mask:
    return (argument.clauses == 0) & (argument.words <= adverbial.words + 1)


def is_a_difference(n: French) -> Mask:
    """ "de 30 %", "de moitié"."""
    is_measured = n.quantifier.exists | n.quantified.exists | n.pos_is(Pos.NUM, Pos.SYM) | n.lemma_is(words.FRACTIONS)
    return (
        n.marker_is("de")
        & is_adverbial_phrase(n)
        & is_measured
        & n.parent.lemma_is(words.CHANGING)
        & (n.words <= LIGHT)
    )


def is_followed_by_a_phrase(n: French) -> Mask:
    """An object that an adverb would part from the rest: "met des vélos à disposition"."""
    found = n.is_object & is_verbs_phrase(n)
    found[found] = n[found].parent.has(may_be_governed)
    return found


def is_a_range_of_times(n: French) -> Mask:
    found = n.opens_a_range & is_verbs_phrase(n) & ~n.parent.lemma_is(words.SPANNING)
    found[found] = n[found].is_a_time & n[found].has(lambda end: end.slot == Slot.TAIL)
    return found


def is_a_long_adverb_of_time(n: French) -> Mask:
    """ "pour le moment"."""
    return (n.adverb_class == AdverbClass.TIME) & n.expression_is(words.STAND_AFTER) & (n.lemma.trait("words") > 1)


def is_a_free_phrase(n: French) -> Mask:
    how_often = is_verbs_phrase(n) & n.role_is(Rel.OBL) & n.quantifier.exists & n.plural
    return (is_adverbial_phrase(n) | how_often) & ~n.is_governed & ~n.expression_is(words.CLASSED_ADVERBS)


def is_long_or_a_means(n: French) -> Mask:
    is_long = (n.words > SHORT) & ~n.marker_is("à", "de")
    is_a_means = n.marker_is("avec", "sans") | n.marker_is("en") & n.is_bare_noun
    return is_adverbial_phrase(n) & (is_long | is_a_means)


def says_when(n: French) -> Mask:
    return is_verbs_phrase(n) & (n.tells_the_time | n.marker_is("jusqu'à") & ~n.names_a_place & ~n.quantifier.exists)


def may_be_governed(n: French) -> Mask:
    has_the_marker = n.marker_is("de", "à", "en", "sur", "contre", "entre", words.PLACE_MARKERS) | n.role_is(Rel.IOBJ)
    return is_verbs_phrase(n) & has_the_marker & ~n.is_a_time & (n.clauses == 0)


def is_long_or_after_an_object(time: French) -> Mask:
    """A short date may follow its verb directly: "est né en 1990 à Lyon"."""
    counts_occasions = time.lemma_is("fois") & time.marker_is("pour")  # "est joué pour la première fois à Lyon"
    return ((time.words > SHORT) | time.parent.object.nominal | ~time.is_a_time) & ~counts_occasions


def is_a_bare_duration(n: French) -> Mask:
    return is_verbs_phrase(n) & n.tells_the_time & ~n.has_marker & n.quantifier.pos_is(Pos.NUM) & ~n.is_determined


def is_counted_from(n: French) -> Mask:
    """A duration just before it would say how long before or after."""
    return n.marker_is("avant", "avant de", "avant que", "après", "après que")


def is_dated_by_an_event(n: French) -> Mask:
    """An agent just after it would seem the event's: "lors de la livraison par un expert"."""
    return is_adverbial_phrase(n) & n.marker_is(words.TIME_MARKERS) & ~n.is_a_time


def _is_a_qualified_attribute(n: French) -> Mask:
    """A participle, or an adjective with words of its own."""
    return n.is_modifier & (n.participle | n.pos_is(Pos.ADJ) & ~n.is_alone)


def could_take_a_time(n: French) -> Mask:
    found = is_adverbial_phrase(n) & (n.words > SHORT) & ~n.is_a_time
    found[found] = n[found].has(_is_a_qualified_attribute)
    return found


def says_how_often(n: French) -> Mask:
    return n.quantifier.lemma_is("chaque") & ~n.has_marker & says_when(n) & (n.words <= SHORT)


def is_restricted(n: French) -> Mask:
    return n.parent.licensor.lemma_is("que") & n.parent.licensor.parent.same_as(n)


def is_a_one_word_time(n: French) -> Mask:
    return is_verbs_phrase(n) & (n.words == 1) & (n.tells_the_time | n.lemma_is("hier", "aujourd'hui", "demain"))


def is_a_bare_amount(n: French) -> Mask:
    is_counted = n.quantifier.exists | n.quantified.exists
    return n.parent.is_clause & n.role_is(Rel.OBL) & ~n.has_marker & is_counted & ~n.tells_the_time
