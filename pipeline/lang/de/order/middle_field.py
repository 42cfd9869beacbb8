"""The unmarked order of the German middle field. A pair that no rule names is a matter of taste, for the model.

pronouns < subject < dative < known object < comment, time, cause < place < nicht < manner < complement < predicative
"""

from collections.abc import Callable
from typing import cast

from pipeline.forest.codes import Kind, Mask, Pos, among
from pipeline.grammar.rules import Precedence
from pipeline.grammar.shared.anaphora import NOUN_FIRST
from pipeline.lang.de import words
from pipeline.lang.de.codes import Case, Slot, Zone
from pipeline.lang.de.nodes import German

_LINKS = (Zone.PARTICLE, Zone.CONNECTIVE, Zone.COMMENT)
_TIMES = (Zone.TIME, Zone.FREQUENCY, Zone.HOUR)
_CIRCUMSTANCES = (Zone.PLACE, Zone.AGENT, Zone.ATTENDANT)
_COMPLEMENTS = (Zone.COMPLEMENT, Zone.DIRECTION)
_PREDICATE = (Zone.PREDICATIVE, Zone.VERB_PART)
_IN_SCOPE = (Zone.DENIED, Zone.MANNER, *_COMPLEMENTS, *_PREDICATE)  # what nicht precedes
_OUT_OF_SCOPE = (Zone.SUBJECT, Zone.DATIVE, Zone.OBJECT, *_LINKS, *_TIMES, Zone.CAUSE, Zone.SETTING)


def _in(*zones: int) -> Callable[[German], Mask]:
    return lambda n: among(n.zone, *zones) & (n.slot == Slot.INNER)


_is_weak = _in(Zone.PRONOUN)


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


def _is_contrasted(nicht: German) -> Mask:
    """In "nicht heute, sondern morgen kommen", nicht stands before whatever is corrected."""
    return nicht.parent.is_conjunct & nicht.parent.parent.lemma_is("sondern")


def _may_follow(phrase: German, nicht: German) -> Mask:
    is_the_only_object = (
        (phrase.zone == Zone.DATIVE) & phrase.governor.lemma_is(words.DATIVE_VERBS) & ~_has_more_in_scope(nicht)
    )
    return is_the_only_object | _is_contrasted(nicht) & ~among(phrase.zone, Zone.SUBJECT, *_LINKS)


def _has_more_in_scope(nicht: German) -> Mask:
    return nicht.parent.has(_in(*_IN_SCOPE))


PRECEDENCE: tuple[Precedence[German], ...] = (
    Precedence("pronoun subject first", _is_weak_subject, lambda n: ~_is_weak_subject(n), "weil er sich heute freut"),
    Precedence(
        "accusative pronoun before dative pronoun",
        _is_weak_accusative,
        lambda n: _is_weak(n) & (n.dative | n.genitive),
        "Er gibt es ihr.",
    ),
    Precedence("pronoun before all but the subject", _is_weak, _is_stressed_and_no_subject, "Er gibt ihr das Buch."),
    Precedence("subject before weder", _in(Zone.SUBJECT), _is_conjunction, "weil das Kind weder Briefe liest noch"),
    Precedence(
        "weder before the rest", _is_conjunction, _is_stressed_and_no_subject, "Sie kann weder Briefe lesen noch"
    ),
    cast(Precedence[German], NOUN_FIRST),
    Precedence(
        "dative of the person concerned",
        lambda n: _in(Zone.DATIVE)(n) & n.governor.lemma_is(words.DATIVE_FIRST),
        _in(Zone.SUBJECT, Zone.NEW_SUBJECT),
        "weil dem Kind ein Schuh fehlt",
    ),
    Precedence(
        "object before a dative of destination",
        _in(Zone.OBJECT),
        lambda n: _in(Zone.DATIVE)(n) & n.governor.lemma_is(words.DATIVE_LAST),
        "setzt das Gerät der Kälte aus",
    ),
    Precedence(
        "definite dative before the object",
        lambda n: _in(Zone.DATIVE)(n) & _is_definite(n),
        _in(Zone.OBJECT, Zone.NEW_OBJECT, Zone.NEW_SUBJECT),
        "gibt dem Kind das Buch",
        provided=lambda dative, other: ~other.pos_is(Pos.PRON) & ~dative.governor.lemma_is(words.DATIVE_LAST),
    ),
    Precedence(
        "subject before objects",
        _in(Zone.SUBJECT),
        _in(Zone.OBJECT, Zone.NEW_OBJECT, Zone.AGENT, Zone.PRO_FORM),
        "weil das Kind das Buch liest",
    ),
    Precedence(
        "what nicht does not deny precedes it",
        _in(*_OUT_OF_SCOPE, Zone.FOCUS),
        _in(Zone.NEGATION),
        "liest das Buch heute leider nicht",
        provided=lambda other, nicht: ~_may_follow(other, nicht),
    ),
    Precedence("nicht before what it denies", _in(Zone.NEGATION), _in(*_IN_SCOPE), "fährt nicht gern nach Bonn"),
    Precedence(
        "circumstance before a denied predicate",
        _in(*_CIRCUMSTANCES),
        _in(Zone.NEGATION),
        "ist in Ihrem Land nicht verfügbar",
        provided=lambda _, nicht: nicht.parent.has(_in(*_PREDICATE)) & ~_is_contrasted(nicht),
    ),
    Precedence(
        "nicht before the only circumstance",
        _in(Zone.NEGATION),
        _in(*_CIRCUMSTANCES),
        "wird nicht im Klartext gespeichert",
        provided=lambda nicht, _: ~_has_more_in_scope(nicht) & (nicht.parent.count(_in(*_CIRCUMSTANCES)) == 1),
    ),
    Precedence(
        "the noun of a light verb comes last",
        lambda n: (n.slot == Slot.INNER) & ~among(n.zone, Zone.VERB_PART, Zone.NONE, Zone.CLAUSE, *_COMPLEMENTS),
        _in(Zone.VERB_PART),
        "steht am Montag zur Verfügung",
        provided=lambda other, noun: noun.has_marker | (other.zone != Zone.ATTENDANT),
    ),
    Precedence(
        "the predicative comes last",
        _in(*_OUT_OF_SCOPE, *_CIRCUMSTANCES, Zone.NEW_OBJECT, Zone.NEW_SUBJECT, Zone.FOCUS, Zone.DENIED, Zone.MANNER),
        _in(Zone.PREDICATIVE),
        "ist am Montag im Büro erreichbar",
    ),
    Precedence(
        "complement before a predicative adjective",
        _in(*_COMPLEMENTS),
        lambda n: _in(Zone.PREDICATIVE)(n) & ~n.nominal,
        "ist um zwei Prozent höher",
    ),
    Precedence("frequency before manner", _in(Zone.DENIED), _in(Zone.MANNER), "kommt nicht immer allein"),
    Precedence(
        "complements stand next to the verb",
        _in(*_OUT_OF_SCOPE, Zone.PLACE, Zone.DENIED, Zone.MANNER),
        _in(*_COMPLEMENTS),
        "sucht im Hintergrund nach Nachrichten",
    ),
    Precedence(
        "object and means before a direction",
        _in(Zone.NEW_OBJECT, Zone.ATTENDANT, Zone.AGENT),
        _in(Zone.DIRECTION),
        "schickt ein Paket mit der Post nach Bonn",
    ),
    Precedence(
        "source before goal",
        lambda n: (n.slot == Slot.INNER) & n.marker_is("von", "aus") & (n.zone != Zone.AGENT),
        lambda n: _in(*_COMPLEMENTS)(n) & (n.marker_is("nach", "auf", "in", "zu") | n.pos_is(Pos.ADV)),
        "steigt von drei auf fünf Prozent",
    ),
    Precedence(
        "difference before result",
        lambda n: (n.slot == Slot.INNER) & n.marker_is("um"),
        lambda n: _in(*_COMPLEMENTS)(n) & n.marker_is("auf"),
        "steigt um zwei auf fünf Prozent",
    ),
    Precedence(
        "known phrases before manner and cause",
        _in(Zone.SUBJECT, Zone.OBJECT),
        lambda n: _in(Zone.MANNER, Zone.DENIED)(n) | _in(Zone.CAUSE)(n) & n.marker_is(words.OF_CAUSE),
        "verurteilt den Mann wegen Betrugs",
    ),
    Precedence(
        "frame before manner",
        _in(*_LINKS, *_TIMES, Zone.CAUSE),
        _in(Zone.MANNER, Zone.DENIED),
        "legte am Vormittag leicht zu",
    ),
    Precedence(
        "frame before what is new",
        _in(*_LINKS, *_TIMES, Zone.SETTING),
        _in(Zone.NEW_SUBJECT, Zone.NEW_OBJECT),
        "kauft deshalb heute ein Buch",
    ),
    Precedence(
        "occasion before a part of oneself",
        _in(Zone.CAUSE),
        lambda n: _in(Zone.OBJECT)(n) & n.governor.reflexive & n.is_alone,
        "bricht sich beim Sport das Bein",
    ),
    Precedence(
        "manner before the place of a posture",
        _in(Zone.MANNER),
        lambda n: _in(Zone.PLACE)(n) & n.governor.lemma_is(words.POSITION_VERBS) & ~n.governor.predicative.exists,
        "sitzt hungrig vor der Tür",
    ),
    Precedence(
        "scene before a presented subject",
        _in(Zone.CAUSE, Zone.PLACE),
        _in(Zone.NEW_SUBJECT),
        "wurden bei dem Unfall vier Menschen verletzt",
    ),
    Precedence(
        "schon before what it counts",
        lambda n: _in(Zone.FOCUS)(n) & n.lemma_is(words.TIME_ADVERBS),
        _in(Zone.FREQUENCY, Zone.HOUR),
        "hat bereits zweimal angerufen",
    ),
    Precedence(
        "lieber before what is preferred",
        lambda n: _in(Zone.COMMENT)(n) & n.lemma_is(words.UNEQUAL),
        _in(Zone.SETTING),
        "kocht lieber zu Hause",
    ),
    Precedence(
        "known object before a length of time",
        _in(Zone.OBJECT),
        lambda n: _in(Zone.TIME)(n) & n.quantifier.pos_is(Pos.NUM) & ~n.marker_is("vor", "nach", "seit"),
        "erreicht die Altstadt in zehn Minuten",
    ),
    Precedence(
        "object before an indefinite means",
        _in(Zone.OBJECT, Zone.NEW_OBJECT),
        lambda n: _in(Zone.ATTENDANT)(n) & n.marker_is("mit") & ~_is_definite(n) & n.pos_is(Pos.NOUN),
        "nimmt eine Tablette mit einem Glas Wasser ein",
        provided=lambda thing, means: thing.words <= means.words,
    ),
    Precedence(
        "place before a beneficiary",
        _in(Zone.PLACE),
        lambda n: _in(Zone.ATTENDANT)(n) & n.marker_is("für", "gegen") & ~n.is_personal,
        "wird in der Schweiz für den Verkehr gesperrt",
    ),
    Precedence(
        "source of a statement before its time",
        lambda n: _in(Zone.COMMENT)(n) & n.nominal,
        _in(Zone.TIME),
        "wollte sich auf Anfrage zunächst nicht äußern",
    ),
    Precedence(
        "short adverb before a companion",
        lambda n: _in(*_LINKS, Zone.TIME)(n) & n.pos_is(Pos.ADV),
        _in(Zone.ATTENDANT, Zone.AGENT),
        "geht heute mit mir ins Kino",
    ),
    Precedence("time before place", _in(*_LINKS, Zone.TIME, Zone.HOUR), _in(Zone.PLACE), "grillt am Sonntag im Garten"),
    Precedence(
        "noch next to its adjective",
        _in(Zone.ATTENDANT),
        lambda n: _in(Zone.FOCUS)(n) & n.lemma_is(words.TIME_ADVERBS) & n.parent.predicative.pos_is(Pos.ADJ),
        "ist für die Industrie noch zu teuer",
    ),
    Precedence("comment before frequency", _in(Zone.COMMENT, Zone.CONNECTIVE), _in(Zone.FREQUENCY), "kommt leider oft"),
    Precedence(
        "particle before a comment",
        _in(Zone.PARTICLE),
        lambda n: _in(Zone.COMMENT)(n) & n.pos_is(Pos.ADV),
        "kocht doch lieber",
        provided=lambda particle, _: ~particle.lemma_is("mal", "bitte"),
    ),
)
