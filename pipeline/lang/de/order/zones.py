"""What sort of phrase each member of a clause is, as far as its place goes. `middle_field.py` orders the sorts."""

from pipeline.forest.codes import Mask, Pos, Rel, among
from pipeline.grammar.rules import Rules
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot, Zone
from pipeline.lang.de.nodes import German
from pipeline.lang.de.order.adverbials import PHRASES
from pipeline.lang.de.order.adverbs import ADVERBS
from pipeline.lang.de.order.arguments import ARGUMENTS

rules = Rules[German]()


@rules.rule(
    "gestern is a time, im Garten a place",
    lambda n: n.parent.is_clause & n.unplaced & ~n.silent | n.is_coordination,
    lambda n: n.parent.is_clause,
)
def each_member_of_a_clause_has_a_zone(member: German) -> None:
    member.set(zone=ARGUMENTS.decide(member).as_codes(Zone))
    adverbial = member[(member.zone == Zone.NONE) & member.is_phrase & ~member.is_standard]
    adverb = adverbial[adverbial.is_modifier & ~adverbial.nominal]
    adverb.set(zone=ADVERBS.decide(adverb).as_codes(Zone))
    phrase = adverbial[adverbial.role_is(Rel.OBL, Rel.GOAL) | adverbial.is_modifier & adverbial.nominal]
    phrase.set(zone=PHRASES.decide(phrase).as_codes(Zone))


def _is_a_day(n: German) -> Mask:
    is_phrase = n.nominal & (n.marker_is("an") | ~n.has_marker) & ~n.quantifier.pos_is(Pos.NUM)
    return (n.zone == Zone.TIME) & (is_phrase | n.lemma_is(words.DAYS)) & ~n.is_coordination & ~n.wrapped & n.unplaced


@rules.rule(
    "am Montag um drei Uhr",
    lambda n: n.zone == Zone.HOUR,
    lambda n: ~n.topic & n.parent.has(_is_a_day),
    amends="parent",
)
def an_hour_stays_with_its_day(hour: German) -> None:
    hour.set(parent=hour.parent.child(_is_a_day), slot=Slot.TAIL)


def _is_a_phrase_of_time(n: German) -> Mask:
    return among(n.zone, Zone.TIME, Zone.HOUR) & n.nominal & n.unplaced & ~n.quantifier.determines


def _says_after_what(n: German) -> Mask:
    return _is_a_phrase_of_time(n) & n.marker_is("nach") & ~n.quantifier.exists & ~n.modifier.pos_is(Pos.ADV)


@rules.rule(
    "meldet es unverzüglich nach der Entdeckung",
    lambda n: n.zone == Zone.MANNER,
    lambda n: n.lemma_is("sofort", "unverzüglich", "gleich", "unmittelbar") & n.is_alone & ~n.topic,
    lambda n: n.parent.has(_says_after_what) & ~n.parent.negated,
    amends="parent",
)
def sofort_joins_the_event_that_it_follows(word: German) -> None:
    word.set(parent=word.parent.child(_says_after_what), slot=Slot.OUTER)


def _is_a_distance_in_time(n: German) -> Mask:
    return n.lemma_is(words.EARLY_OR_LATE) & n.is_modifier & n.unplaced | _is_a_phrase_of_time(n) & n.marker_is("seit")


def _time_dated_by(word: German) -> German:
    """ "schon so früh", "schon seit Mai"; but "Hast du am Samstag schon etwas vor?"."""
    clause = word.parent
    distance = clause.child(_is_a_distance_in_time)
    point = clause.child(lambda n: _is_a_phrase_of_time(n) & ~n.marker_is("in", "während", "für"))
    any_time = point.otherwise(clause.child(_is_a_phrase_of_time))
    return distance.otherwise(any_time.only_if(~word.lemma_is("schon", "bereits")))


@rules.rule(
    "zahlt monatlich spätestens am dritten Werktag",
    lambda n: n.zone == Zone.FOCUS,
    lambda n: n.lemma_is(words.DATE_AN_EVENT) & ~n.topic & ~n.parent.has_role(Rel.ADVCL) & ~n.parent.negated,
    lambda n: _time_dated_by(n).exists,
    amends="parent",
)
def a_word_that_dates_an_event_joins_its_time(word: German) -> None:
    word.set(parent=_time_dated_by(word), slot=Slot.OUTER)
