"""The unmarked order of the German middle field. A pair that no rule names is a matter of taste, for the model.

pronouns < subject < dative < known object < comment, time, cause < place < nicht < manner < complement < predicative
"""

from typing import cast

from pipeline.forest.codes import Format, Kind, Mask, Pos, Rel, among
from pipeline.grammar.rules import Precedence, Test
from pipeline.grammar.shared.anaphora import NOUN_FIRST
from pipeline.lang.de import words
from pipeline.lang.de.codes import Case, Slot, Zone
from pipeline.lang.de.nodes import German

_LINKS = (Zone.PARTICLE, Zone.CONNECTIVE, Zone.COMMENT)
TIMES = (Zone.TIME, Zone.FREQUENCY, Zone.HOUR)
CIRCUMSTANCES = (Zone.PLACE, Zone.AGENT, Zone.ATTENDANT)
COMPLEMENTS = (Zone.COMPLEMENT, Zone.DIRECTION)
_PREDICATE = (Zone.PREDICATIVE, Zone.VERB_PART)
_IN_SCOPE = (Zone.DENIED, Zone.MANNER, *COMPLEMENTS, *_PREDICATE)  # what nicht precedes
_OUT_OF_SCOPE = (Zone.SUBJECT, Zone.DATIVE, Zone.OBJECT, *_LINKS, *TIMES, Zone.CAUSE, Zone.SETTING)


def in_zone(*zones: int, where: Test[German] | None = None) -> Test[German]:
    """A test for members of the middle field. Only those in these zones are asked `where`."""

    def holds(n: German) -> Mask:
        found = among(n.zone, *zones) & (n.slot == Slot.INNER)
        if where and found.any():
            found[found] = where(n[found])
        return found

    return holds


_is_weak = in_zone(Zone.PRONOUN)


def _is_weak_subject(n: German) -> Mask:
    return _is_weak(n) & ((n.case == Case.NOM) | n.is_subject_es)


def _is_weak_accusative(n: German) -> Mask:
    return _is_weak(n) & (n.accusative | (n.kind == Kind.EXPLETIVE) & ~n.is_subject_es)


def _is_stressed_and_no_subject(n: German) -> Mask:
    return ~_is_weak(n) & ((n.zone != Zone.SUBJECT) | n.lemma_is("jemand", "niemand", words.QUANTITY_PRONOUNS))


def _is_conjunction(n: German) -> Mask:
    return (n.kind == Kind.CONJUNCTION) & (n.slot == Slot.INNER)


def _is_definite(n: German) -> Mask:
    return n.article.exists & ~n.article.lemma_is(words.EIN_WORDS) | n.pos_is(Pos.PROPN)


def is_a_measure(n: German) -> Mask:
    unit = n.quantifier.only_if(n.quantifier.pos_is(Pos.NOUN)).otherwise(n)  # "zehn Prozent Rabatt"
    is_counted = unit.lemma_is(words.UNITS, words.MEASURES, words.SPANS) & unit.quantifier.exists
    return is_counted | (n.format == Format.MONEY)


def is_focused(n: German) -> Mask:
    return n.nominal & n.has(lambda word: word.lemma_is(words.DATE_AN_EVENT, words.RESTRICTING))


def _is_the_only_choice(thing: German) -> Mask:
    """ "nimmt lieber den Bus"; but "lässt das Auto lieber zu Hause"."""
    others = in_zone(Zone.SETTING, Zone.TIME, Zone.NEGATION, *CIRCUMSTANCES, *_IN_SCOPE)
    return thing.pos_is(Pos.NOUN) & ~thing.parent.has(lambda n: others(n) & ~n.lemma_is(words.SEQUENCE_ADVERBS))


def _is_almost(n: German) -> Mask:
    return n.is_modifier & n.lemma_is("fast", "beinahe")


def _is_contrasted(nicht: German) -> Mask:
    """In "nicht heute, sondern morgen kommen", nicht stands before whatever is corrected."""
    return nicht.parent.is_conjunct & nicht.parent.parent.lemma_is("sondern")


def _may_follow(phrase: German, nicht: German) -> Mask:
    is_the_only_object = (
        (phrase.zone == Zone.DATIVE) & phrase.governor.lemma_is(words.DATIVE_VERBS) & ~_has_more_in_scope(nicht)
    )
    return is_the_only_object | _is_contrasted(nicht) & ~among(phrase.zone, Zone.SUBJECT, *_LINKS)


def _has_more_in_scope(nicht: German) -> Mask:
    return nicht.parent.has(in_zone(*_IN_SCOPE))


def is_contrasted_in_a_gapped_clause(thing: German) -> Mask:
    clause = thing.parent.only_if(thing.parent.is_conjunct & ~thing.parent.gapped)
    return clause.parent.has(
        lambda later: later.gapped & later.object.exists & ~later.has_role(Rel.OBL, Rel.GOAL, Rel.MOD)
    )


PRECEDENCE: tuple[Precedence[German], ...] = (
    Precedence("pronoun subject first", _is_weak_subject, lambda n: ~_is_weak_subject(n), "weil er sich heute freut"),
    Precedence(
        "accusative pronoun before dative pronoun",
        _is_weak_accusative,
        lambda n: _is_weak(n) & (n.dative | n.genitive),
        "Er gibt es ihr.",
    ),
    Precedence("pronoun before all but the subject", _is_weak, _is_stressed_and_no_subject, "Er gibt ihr das Buch."),
    Precedence(
        "subject before a pair of pronouns",
        in_zone(Zone.SUBJECT, where=lambda n: ~_is_stressed_and_no_subject(n) & (n.parent.count(_is_weak) > 1)),
        _is_weak,
        "weil die Kollegen ihn mir empfehlen",
    ),
    Precedence(
        "what both verbs share precedes weder",
        lambda n: in_zone(Zone.SUBJECT)(n) | n.shared_object,
        _is_conjunction,
        "weil das Kind die Briefe weder liest noch",
    ),
    Precedence(
        "weder before the rest", _is_conjunction, _is_stressed_and_no_subject, "Sie kann weder Briefe lesen noch"
    ),
    cast(Precedence[German], NOUN_FIRST),
    Precedence(
        "the one before the other",
        in_zone(Zone.SUBJECT, Zone.NEW_SUBJECT),
        in_zone(Zone.DATIVE, where=lambda n: n.lemma_is("ander") & ~n.plural),
        "weil kein Stück dem anderen gleicht",
    ),
    Precedence(
        "negative phrase before its mehr",
        lambda n: (n.slot == Slot.INNER) & n.lemma_is("nichts", "niemand"),
        lambda n: n.is_modifier & n.lemma_is(words.JUST_AFTER_NICHT),
        "redet mit niemandem mehr",
    ),
    Precedence(
        "object before the nur of a condition",
        in_zone(Zone.OBJECT, Zone.NEW_OBJECT, where=lambda n: ~n.article.exists & ~n.quantifier.exists),
        lambda n: (
            (n.slot == Slot.INNER)
            & n.lemma_is(words.RESTRICTING)
            & n.governor.role_is(Rel.ADVCL)
            & ~n.governor.same_as(n.parent)
        ),
        "gibt Medikamente nur, wenn es nötig ist",
    ),
    Precedence(
        "dative of the person concerned",
        in_zone(Zone.DATIVE, where=lambda n: n.governor.lemma_is(words.DATIVE_FIRST)),
        in_zone(Zone.SUBJECT, Zone.NEW_SUBJECT),
        "weil dem Kind ein Schuh fehlt",
    ),
    Precedence(
        "object before a dative of destination",
        in_zone(Zone.OBJECT),
        in_zone(Zone.DATIVE, where=lambda n: n.governor.lemma_is(words.DATIVE_LAST)),
        "setzt das Gerät der Kälte aus",
    ),
    Precedence(
        "known object before a dative with a relative clause",
        in_zone(Zone.OBJECT, where=lambda n: ~n.has_relative_clause),
        in_zone(Zone.DATIVE, where=lambda n: n.has_relative_clause),
        "verdankt ihren Reichtum dem Handel, der blüht",
        habit=True,
    ),
    Precedence(
        "definite dative before the object",
        in_zone(Zone.DATIVE, where=_is_definite),
        in_zone(Zone.OBJECT, Zone.NEW_OBJECT, Zone.NEW_SUBJECT),
        "gibt dem Kind das Buch",
        provided=lambda dative, other: ~other.pos_is(Pos.PRON) & ~dative.governor.lemma_is(words.DATIVE_LAST),
        habit=True,
    ),
    Precedence(
        "subject before objects",
        in_zone(Zone.SUBJECT),
        in_zone(Zone.OBJECT, Zone.NEW_OBJECT, Zone.AGENT, Zone.PRO_FORM),
        "weil das Kind das Buch liest",
    ),
    Precedence(
        "phrase with auch before nicht",
        lambda n: (n.slot == Slot.INNER) & n.nominal & n.has(lambda word: word.lemma_is("auch", "selbst", "sogar")),
        lambda n: in_zone(Zone.NEGATION)(n) | in_zone(Zone.DENIED)(n) & n.lemma_is(words.NEGATIVES, words.HARDLY),
        "nimmt es auch innerhalb der Frist nicht zurück",
        provided=lambda phrase, _: ~among(phrase.zone, *_PREDICATE),
    ),
    Precedence(
        "circumstance before fast nicht",
        in_zone(*CIRCUMSTANCES, where=lambda n: n.parent.negated & n.parent.has(_is_almost)),
        lambda n: in_zone(Zone.NEGATION)(n) | in_zone(Zone.COMMENT, where=_is_almost)(n),
        "hätte sie auf der Straße fast nicht erkannt",
    ),
    Precedence(
        "what nicht does not deny precedes it",
        in_zone(*_OUT_OF_SCOPE, Zone.FOCUS),
        in_zone(Zone.NEGATION),
        "liest das Buch heute leider nicht",
        provided=lambda other, nicht: ~_may_follow(other, nicht),
    ),
    Precedence(
        "nicht before what it denies", in_zone(Zone.NEGATION), in_zone(*_IN_SCOPE), "fährt nicht gern nach Bonn"
    ),
    Precedence(
        "circumstance before a denied predicate",
        in_zone(*CIRCUMSTANCES),
        in_zone(Zone.NEGATION),
        "ist in Ihrem Land nicht verfügbar",
        provided=lambda _, nicht: nicht.parent.has(in_zone(*_PREDICATE)) & ~_is_contrasted(nicht),
    ),
    Precedence(
        "nicht before the only circumstance",
        in_zone(Zone.NEGATION),
        in_zone(*CIRCUMSTANCES),
        "wird nicht im Klartext gespeichert",
        provided=lambda nicht, _: ~_has_more_in_scope(nicht) & (nicht.parent.count(in_zone(*CIRCUMSTANCES)) == 1),
        habit=True,
    ),
    Precedence(
        "the noun of a light verb comes last",
        lambda n: (n.slot == Slot.INNER) & ~among(n.zone, Zone.VERB_PART, Zone.NONE, Zone.CLAUSE, *COMPLEMENTS),
        in_zone(Zone.VERB_PART),
        "steht am Montag zur Verfügung",
        provided=lambda other, noun: noun.has_marker | (other.zone != Zone.ATTENDANT),
    ),
    Precedence(
        "the predicative comes last",
        in_zone(
            *_OUT_OF_SCOPE, *CIRCUMSTANCES, Zone.NEW_OBJECT, Zone.NEW_SUBJECT, Zone.FOCUS, Zone.DENIED, Zone.MANNER
        ),
        in_zone(Zone.PREDICATIVE),
        "ist am Montag im Büro erreichbar",
    ),
    Precedence(
        "complement before a predicative adjective",
        in_zone(*COMPLEMENTS),
        in_zone(Zone.PREDICATIVE, where=lambda n: ~n.nominal),
        "ist um zwei Prozent höher",
    ),
    Precedence("frequency before manner", in_zone(Zone.DENIED), in_zone(Zone.MANNER), "kommt nicht immer allein"),
    Precedence(
        "complements stand next to the verb",
        in_zone(*_OUT_OF_SCOPE, Zone.PLACE, Zone.FOCUS, Zone.DENIED, Zone.MANNER),
        in_zone(*COMPLEMENTS),
        "sucht im Hintergrund nach Nachrichten",
        habit=True,
    ),
    Precedence(
        "object and means before a direction",
        in_zone(Zone.NEW_OBJECT, Zone.ATTENDANT, Zone.AGENT),
        in_zone(Zone.DIRECTION),
        "schickt ein Paket mit der Post nach Bonn",
        habit=True,
    ),
    Precedence(
        "source before goal",
        lambda n: (n.slot == Slot.INNER) & n.marker_is("von", "aus") & (n.zone != Zone.AGENT),
        in_zone(*COMPLEMENTS, where=lambda n: n.marker_is("nach", "auf", "in", "zu", "über") | n.pos_is(Pos.ADV)),
        "steigt von drei auf fünf Prozent",
    ),
    Precedence(
        "way before goal",
        in_zone(Zone.DIRECTION, where=lambda n: n.marker_is("über", "durch")),
        in_zone(*COMPLEMENTS, where=lambda n: n.marker_is("nach", "in", "zu", "an", "auf")),
        "reist über Basel nach Italien",
        habit=True,
    ),
    Precedence(
        "difference before result",
        lambda n: (n.slot == Slot.INNER) & n.marker_is("um"),
        in_zone(*COMPLEMENTS, where=lambda n: n.marker_is("auf")),
        "steigt um zwei auf fünf Prozent",
    ),
    Precedence(
        "known phrases before manner and cause",
        in_zone(Zone.SUBJECT, Zone.OBJECT),
        lambda n: in_zone(Zone.MANNER, Zone.DENIED)(n) | in_zone(Zone.CAUSE)(n) & n.marker_is(words.OF_CAUSE),
        "verurteilt den Mann wegen Betrugs",
        habit=True,
    ),
    Precedence(
        "speed before the wieder that undoes a change",
        in_zone(Zone.MANNER, where=lambda n: n.lemma_is(words.PROMPTLY, words.HASTE, "langsam", "automatisch")),
        in_zone(Zone.FREQUENCY, where=lambda n: n.lemma_is("wieder")),
        "gibt ihn rasch wieder ab",
        provided=lambda speed, _: ~speed.parent.modal.exists & ~speed.parent.predicative.exists,
        habit=True,
    ),
    Precedence(
        "gern before a repetition",
        in_zone(Zone.MANNER, where=lambda n: n.lemma_is("gern", "gerne")),
        in_zone(Zone.FREQUENCY, where=lambda n: n.lemma_is(words.REPETITIONS)),
        "kommt gern noch einmal",
        habit=True,
    ),
    Precedence(
        "frame before manner",
        in_zone(*_LINKS, *TIMES, Zone.CAUSE),
        in_zone(Zone.MANNER, Zone.DENIED),
        "legte am Vormittag leicht zu",
        habit=True,
    ),
    Precedence(
        "frame before what is new",
        in_zone(*_LINKS, *TIMES, Zone.SETTING),
        in_zone(Zone.NEW_SUBJECT, Zone.NEW_OBJECT),
        "kauft deshalb heute ein Buch",
        habit=True,
    ),
    Precedence(
        "occasion before a part of oneself",
        in_zone(Zone.CAUSE),
        in_zone(Zone.OBJECT, where=lambda n: n.governor.reflexive & n.is_alone),
        "bricht sich beim Sport das Bein",
    ),
    Precedence(
        "manner before the place of a posture",
        in_zone(Zone.MANNER),
        in_zone(Zone.PLACE, where=lambda n: n.governor.lemma_is(words.POSITION_VERBS) & ~n.governor.predicative.exists),
        "sitzt hungrig vor der Tür",
        provided=lambda manner, place: manner.governor.same_as(place.governor) & ~place.parent.negated,
    ),
    Precedence(
        "scene before a presented subject",
        in_zone(Zone.CAUSE, Zone.PLACE),
        in_zone(Zone.NEW_SUBJECT),
        "wurden bei dem Unfall vier Menschen verletzt",
    ),
    Precedence(
        "schon before what it counts",
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is(words.TIME_ADVERBS)),
        in_zone(Zone.FREQUENCY, Zone.HOUR),
        "hat bereits zweimal angerufen",
    ),
    Precedence(
        "lieber before what is preferred",
        in_zone(Zone.COMMENT, where=lambda n: n.lemma_is(words.UNEQUAL)),
        lambda n: in_zone(Zone.SETTING)(n) | in_zone(Zone.OBJECT)(n) & _is_the_only_choice(n),
        "kocht lieber zu Hause",
    ),
    Precedence(
        "known object before a length of time",
        in_zone(Zone.OBJECT),
        in_zone(Zone.TIME, where=lambda n: n.quantifier.pos_is(Pos.NUM) & ~n.marker_is("vor", "nach", "seit")),
        "erreicht die Altstadt in zehn Minuten",
        provided=lambda thing, _: ~is_contrasted_in_a_gapped_clause(thing),
        habit=True,
    ),
    Precedence(
        "object before an indefinite means",
        in_zone(Zone.OBJECT, Zone.NEW_OBJECT),
        in_zone(Zone.ATTENDANT, where=lambda n: n.marker_is("mit") & ~_is_definite(n) & n.pos_is(Pos.NOUN)),
        "nimmt eine Tablette mit einem Glas Wasser ein",
        provided=lambda thing, means: (thing.words <= means.words) & ~is_a_measure(thing) & ~thing.governor.reflexive,
        habit=True,
    ),
    Precedence(
        "place before a beneficiary",
        in_zone(Zone.PLACE),
        in_zone(Zone.ATTENDANT, where=lambda n: n.marker_is("für", "gegen") & ~n.is_personal),
        "wird in der Schweiz für den Verkehr gesperrt",
        habit=True,
    ),
    Precedence(
        "source of a statement before its time",
        in_zone(Zone.COMMENT, where=lambda n: n.nominal & ~is_focused(n)),
        in_zone(Zone.TIME),
        "wollte sich auf Anfrage zunächst nicht äußern",
        habit=True,
    ),
    Precedence(
        "short adverb before a companion",
        in_zone(*_LINKS, Zone.TIME, where=lambda n: n.pos_is(Pos.ADV, Pos.ADJ) & ~n.has_marker),
        in_zone(Zone.ATTENDANT, Zone.AGENT),
        "geht heute mit mir ins Kino",
        habit=True,
    ),
    Precedence(
        "contrasted phrase before its connective",
        in_zone(*TIMES, Zone.PLACE, Zone.CAUSE, Zone.DATIVE, where=lambda n: n.parent.gapped & ~is_focused(n)),
        in_zone(Zone.CONNECTIVE, where=lambda n: n.lemma_is("dagegen", "hingegen", "jedoch", "allerdings")),
        "fährt im Sommer stündlich, im Winter dagegen nur sonntags",
        provided=lambda _, word: word.parent.subject.is_gap,
    ),
    Precedence(
        "place before a comment on a denied predicate",
        in_zone(Zone.PLACE, where=lambda n: n.parent.negated & n.parent.has(in_zone(*_PREDICATE))),
        in_zone(Zone.COMMENT, where=lambda n: ~n.nominal),
        "steht im Ausland möglicherweise nicht zur Verfügung",
    ),
    Precedence(
        "time before place",
        in_zone(*_LINKS, Zone.TIME, Zone.HOUR, where=lambda n: ~(is_focused(n) & n.parent.predicative.exists)),
        in_zone(Zone.PLACE),
        "grillt am Sonntag im Garten",
        habit=True,
    ),
    Precedence(
        "noch next to its adjective",
        in_zone(Zone.ATTENDANT),
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is(words.TIME_ADVERBS) & n.parent.predicative.pos_is(Pos.ADJ)),
        "ist für die Industrie noch zu teuer",
    ),
    Precedence(
        "comment before frequency", in_zone(Zone.COMMENT, Zone.CONNECTIVE), in_zone(Zone.FREQUENCY), "kommt leider oft"
    ),
    Precedence(
        "particle before a comment",
        in_zone(Zone.PARTICLE),
        in_zone(Zone.COMMENT, where=lambda n: n.pos_is(Pos.ADV)),
        "kocht doch lieber",
        provided=lambda particle, _: ~particle.lemma_is("mal", "bitte"),
    ),
)
