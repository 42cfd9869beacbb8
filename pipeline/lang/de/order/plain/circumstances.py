"""Adverbials among themselves: the frame of an event comes before its manner."""

from pipeline.forest.codes import Definite, Degree, Mask, Pos, Rel
from pipeline.grammar.rules import Precedence
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot, Zone
from pipeline.lang.de.nodes import German
from pipeline.lang.de.order.arguments import is_indefinite
from pipeline.lang.de.order.middle_field import CIRCUMSTANCES, COMPLEMENTS, TIMES, in_zone, is_a_measure, is_focused
from pipeline.lang.de.order.plain.phrases import has_a_clause, has_news, is_a_duration


def _is_wide(place: German) -> Mask:
    return place.modifier.lemma_is("ganz", "gesamt")


def _is_a_setting(n: German) -> Mask:
    """But "hier" and "dort" refer back, and so may come early."""
    return in_zone(Zone.SETTING)(n) & n.pos_is(Pos.ADV) & ~n.lemma_is("hier", words.PLACE_ANTECEDENTS)


def _is_a_period(n: German) -> Mask:
    is_framing = n.marker_is("während", "seit", "ab") | n.marker_is("in", "an") & ~is_indefinite(n)
    return (is_framing | n.lemma_is(words.DAYS)) & ~is_focused(n)


def _frames_the_event(n: German) -> Mask:
    is_an_occasion = n.marker_is("vor", "nach", "bis", "bis zu") & ~is_focused(n)
    return _is_a_period(n) | is_an_occasion | (n.zone == Zone.CAUSE) & ~n.marker_is("zu", "durch")


def _says_the_outcome(n: German) -> Mask:
    is_a_result = n.lemma_is(words.OUTCOMES) | (n.degree == Degree.CMP)
    is_a_result |= n.lemma_is(words.DEGREE_ADVERBS) & n.parent.lemma_is(words.GRADABLE_VERBS)
    return (n.zone == Zone.MANNER) & is_a_result & ~n.has_role(Rel.OBL, Rel.ADVCL)


def _changes_something_known(clause: German) -> Mask:
    return (clause.passive | clause.has(in_zone(Zone.OBJECT)) | clause.object.is_personal) & ~has_news(clause)


def _repeats(clause: German) -> Mask:
    return ~clause.passive & ~clause.object.exists & ~clause.predicative.exists


def _names_the_means(n: German) -> Mask:
    """Of two places, the bare one: "auf Reisen bequem im Rucksack"."""
    is_the_nearer_place = n.is_alone & n.article.exists & (n.parent.count(in_zone(Zone.PLACE)) > 1)
    return (
        n.lemma_is(words.MANNER_ADVERBS, "telefonisch") & ~n.lemma_is(words.BEFORE_A_NEW_OBJECT) | is_the_nearer_place
    )


def _is_on_the_way(place: German) -> Mask:
    is_a_journey = place.lemma.test(lambda noun: noun.lower().endswith(("weg", "fahrt", "reise", "flug")))
    return place.marker_is("auf") & is_a_journey


def _says_in_what_state(n: German) -> Mask:
    """ "unzerkaut", "ungeöffnet"."""
    return n.participle | n.lemma.test(lambda word: word.startswith(("unge", "unzer", "unver")) and word.endswith("t"))


PRECEDENCE: tuple[Precedence[German], ...] = (
    Precedence(
        "place before how often something is so",
        in_zone(Zone.PLACE),
        in_zone(Zone.FREQUENCY, where=lambda n: n.parent.predicative.pos_is(Pos.ADJ)),
        "ist auf dem Markt oft billiger",
    ),
    Precedence(
        "wider place first",
        in_zone(Zone.PLACE, where=_is_wide),
        in_zone(Zone.PLACE, where=lambda n: ~_is_wide(n)),
        "raucht im ganzen Haus am Fenster",
    ),
    Precedence("time before an adverb of place", in_zone(Zone.TIME), _is_a_setting, "arbeitet freitags zu Hause"),
    Precedence(
        "wieder before all that happens again",
        in_zone(
            Zone.FREQUENCY, where=lambda n: n.lemma_is("wieder", "schon wieder", "mal wieder") & _repeats(n.parent)
        ),
        lambda n: in_zone(Zone.TIME, where=is_a_duration)(n) | in_zone(Zone.ATTENDANT)(n) & n.marker_is("mit"),
        "steht wieder stundenlang mit den Kindern im Stau",
    ),
    Precedence(
        "when before how often",
        in_zone(Zone.TIME, where=lambda n: ~n.nominal & ~is_a_duration(n)),
        in_zone(Zone.FREQUENCY, where=lambda n: ~n.lemma_is("immer", words.RATES)),
        "redet morgen noch einmal mit ihr",
    ),
    Precedence(
        "how often before how long",
        lambda n: (
            in_zone(Zone.FREQUENCY)(n) & ~n.lemma_is(words.AFTER_NICHT, words.DURATIONS)
            | n.lemma_is(words.RATES)
            | in_zone(Zone.TIME)(n) & n.quantifier.lemma_is("jeder")
        ),
        in_zone(Zone.TIME, where=is_a_duration),
        "bellt manchmal die halbe Nacht",
    ),
    Precedence(
        "time before an adjective's object",
        in_zone(Zone.TIME, where=lambda n: ~n.nominal),
        in_zone(Zone.SETTING, where=lambda n: n.governor.pos_is(Pos.ADJ) & ~n.is_personal),
        "ist derzeit für Gäste gesperrt",
    ),
    Precedence(
        "rate before its occasion",
        in_zone(Zone.FREQUENCY, where=lambda n: n.lemma_is(words.RATES)),
        in_zone(Zone.TIME, Zone.HOUR, where=lambda n: ~n.marker_is("ab", "seit", "in", "während", "von") & n.nominal),
        "nimmt es täglich nach dem Essen",
    ),
    Precedence(
        "step in a sequence before adverbial phrases",
        in_zone(Zone.TIME, where=lambda n: n.lemma_is(words.SEQUENCE_ADVERBS)),
        in_zone(Zone.TIME, Zone.CAUSE, where=lambda n: n.nominal),
        "wird anschließend bei Kälte gelagert",
    ),
    Precedence(
        "known place before manner",
        in_zone(Zone.SETTING, where=lambda n: n.lemma_is("hier", words.PLACE_ANTECEDENTS)),
        in_zone(Zone.MANNER),
        "grillt dort ein bisschen",
    ),
    Precedence(
        "outcome after other manners",
        in_zone(Zone.MANNER, where=lambda n: ~_says_the_outcome(n)),
        in_zone(Zone.MANNER, where=_says_the_outcome),
        "wird automatisch neu gestartet",
    ),
    Precedence(
        "occasion before how often",
        in_zone(Zone.CAUSE),
        in_zone(Zone.FREQUENCY, where=lambda n: n.lemma_is(words.AFTER_NICHT) & ~n.lemma_is(words.LEAD_A_CONDITION)),
        "gibt den Code zur Bestätigung erneut ein",
    ),
    Precedence(
        "what is lacking before what it prevents",
        in_zone(Zone.ATTENDANT, where=lambda n: n.marker_is("ohne") & ~n.is_alone & ~has_a_clause(n)),
        in_zone(Zone.NEGATION, Zone.MANNER, Zone.AGENT),
        "ist ohne vorherige Zustimmung weder ganz noch teilweise gestattet",
    ),
    Precedence(
        "wieder next to the change that it undoes",
        in_zone(*CIRCUMSTANCES, Zone.TIME),
        in_zone(Zone.FREQUENCY, where=lambda n: n.lemma_is("wieder") & _changes_something_known(n.parent)),
        "wird mit einer Ausstellung wieder eröffnet",
    ),
    Precedence("cause before an agent", in_zone(Zone.CAUSE), in_zone(Zone.AGENT), "wird wegen Betrugs vom Amt gesucht"),
    Precedence(
        "comment before the time that it concerns",
        in_zone(Zone.COMMENT, where=lambda n: ~n.nominal & ~n.parent.negated & ~has_news(n.parent)),
        in_zone(
            Zone.TIME, Zone.HOUR, where=lambda n: n.first_conjunct.marker_is("an", "um", "in", "ab", "bis", "bis zu")
        ),
        "kommt voraussichtlich am Donnerstag",
    ),
    Precedence(
        "wider time first",
        in_zone(Zone.TIME, where=_is_a_period),
        in_zone(*TIMES, where=lambda n: n.marker_is("nach", "vor", "innerhalb") | n.lemma_is(words.RATES)),
        "nimmt es in der ersten Woche täglich nach dem Essen",
    ),
    Precedence(
        "gern before the last circumstance",
        in_zone(Zone.MANNER, where=lambda n: n.lemma_is("gern", "gerne")),
        in_zone(Zone.PLACE, Zone.ATTENDANT),
        "Rufen Sie uns gern unter dieser Nummer an.",
        provided=lambda gern, _: ~gern.parent.has(in_zone(*COMPLEMENTS, Zone.PREDICATIVE, Zone.VERB_PART)),
    ),
    Precedence(
        "time before a count of times",
        in_zone(Zone.TIME, where=lambda n: ~is_a_duration(n)),
        in_zone(Zone.FREQUENCY, where=lambda n: n.lemma_is("Mal") & ~n.has_marker),
        "senkt ihn frühestens im Herbst ein weiteres Mal",
    ),
    Precedence(
        "point of view before the way",
        in_zone(Zone.SETTING, where=lambda n: n.marker_is("von", "von aus")),
        in_zone(Zone.ATTENDANT, Zone.DIRECTION, Zone.MANNER, Zone.TIME, where=lambda n: n.nominal & ~_is_a_period(n)),
        "erreicht sie vom Bahnhof in zehn Minuten zu Fuß",
    ),
    Precedence(
        "comment before a length of time",
        in_zone(Zone.COMMENT, Zone.CONNECTIVE, where=lambda n: ~n.parent.negated),
        in_zone(Zone.TIME, where=is_a_duration),
        "regnet sowieso den ganzen Tag",
    ),
    Precedence(
        "way before the place that is reached",
        in_zone(Zone.ATTENDANT, where=lambda n: n.marker_is("über")),
        in_zone(Zone.PLACE, where=lambda n: ~n.parent.object.exists),
        "breitet sich über das Blut im Körper aus",
    ),
    Precedence(
        "scene before the manner of a movement",
        in_zone(Zone.PLACE, where=lambda n: n.parent.has(in_zone(*COMPLEMENTS))),
        in_zone(Zone.MANNER),
        "trägt sie auf diesem Rechner automatisch in Formulare ein",
        provided=lambda place, _: (place.definite != Definite.IND) | place.parent.object.exists,
    ),
    Precedence(
        "state before an adverb that would seem to grade it",
        in_zone(Zone.MANNER, where=lambda n: n.participle),
        in_zone(Zone.MANNER, where=lambda n: n.lemma_is(words.EASE)),
        "passt zusammengeklappt problemlos hinein",
    ),
    Precedence(
        "scene before the device",
        in_zone(Zone.PLACE, where=lambda n: ~n.lemma_is(words.DEVICES) & n.marker_is("an", "bei", "vor")),
        in_zone(Zone.PLACE, where=lambda n: n.lemma_is(words.DEVICES) & ~n.parent.imperative),
        "zeigt es am Eingang auf dem Handy vor",
    ),
    Precedence(
        "place with auch before manner",
        in_zone(Zone.PLACE, where=lambda n: n.has(lambda word: word.lemma_is("auch", "selbst", "sogar"))),
        in_zone(Zone.MANNER),
        "trägt es auch auf Reisen bequem",
    ),
    Precedence(
        "ease before the means",
        in_zone(Zone.MANNER, where=lambda n: n.lemma_is(words.EASE)),
        in_zone(Zone.MANNER, Zone.PLACE, where=_names_the_means),
        "kauft es bequem online",
    ),
    Precedence(
        "place before kaum",
        in_zone(Zone.PLACE),
        in_zone(Zone.DENIED, where=lambda n: n.lemma_is(words.HARDLY)),
        "ist im Betrieb kaum zu hören",
    ),
    Precedence(
        "cause before a deadline",
        in_zone(Zone.CAUSE),
        in_zone(Zone.TIME, where=lambda n: n.marker_is("innerhalb", "binnen")),
        "wäre ohne Hilfe binnen Wochen gestorben",
    ),
    Precedence(
        "period or cause before a means",
        in_zone(Zone.TIME, Zone.CAUSE, where=_frames_the_event),
        in_zone(Zone.ATTENDANT, where=lambda n: ~n.is_personal),
        "kündigt während der Probezeit ohne Angabe von Gründen",
    ),
    Precedence(
        "how often before where",
        in_zone(Zone.FREQUENCY, where=lambda n: ~n.lemma_is("wieder", "schon wieder", "erneut")),
        lambda n: in_zone(Zone.PLACE)(n) | _is_a_setting(n),
        "arbeitet häufig unterwegs",
        provided=lambda often, _: ~has_news(often.parent) & ~often.parent.predicative.exists,
    ),
    Precedence(
        "adverb like a preposition before a new place",
        in_zone(Zone.ATTENDANT, where=lambda n: n.lemma_is(words.LIKE_A_PREPOSITION)),
        in_zone(Zone.PLACE, where=is_indefinite),
        "legt es getrennt vom Vermögen auf einem Konto an",
    ),
    Precedence(
        "outcome after circumstances",
        in_zone(Zone.PLACE, Zone.ATTENDANT),
        in_zone(Zone.MANNER, where=_says_the_outcome),
        "funktioniert mit dem Laptop nicht richtig",
    ),
    Precedence(
        "circumstance before a denied manner",
        in_zone(*CIRCUMSTANCES, where=lambda n: ~n.marker_is("aus")),
        in_zone(Zone.NEGATION),
        "funktioniert mit dem Laptop nicht richtig",
        provided=lambda _, nicht: nicht.parent.has(in_zone(Zone.MANNER)),
    ),
    Precedence(
        "denied manner before a source",
        in_zone(Zone.NEGATION, Zone.MANNER, where=lambda n: n.parent.negated),
        in_zone(Zone.ATTENDANT, where=lambda n: n.marker_is("aus")),
        "verschwindet nicht ganz aus dem Stoff",
    ),
    Precedence(
        "length of time before a source",
        in_zone(Zone.TIME, where=is_a_duration),
        lambda n: (n.slot == Slot.INNER) & n.marker_is("aus"),
        "hängt den ganzen Abend aus dem Pullover",
    ),
    Precedence(
        "circumstance before a length of time",
        lambda n: (
            in_zone(Zone.ATTENDANT, Zone.CAUSE)(n)
            | in_zone(Zone.TIME)(n) & n.marker_is("nach", "vor", "ab", "an", "in")
        ),
        in_zone(Zone.TIME, where=lambda n: is_a_duration(n) | n.marker_is("für") & is_a_measure(n)),
        "hält mit einer Ladung zwölf Stunden",
    ),
    Precedence(
        "means before a complement",
        in_zone(Zone.ATTENDANT, Zone.AGENT),
        in_zone(Zone.COMPLEMENT),
        "sucht mit dem Filter nach Dateien",
    ),
    Precedence(
        "journey before a place on it",
        in_zone(Zone.PLACE, where=_is_on_the_way),
        in_zone(Zone.PLACE, where=lambda n: ~_is_on_the_way(n)),
        "kommt auf dem Heimweg am Supermarkt vorbei",
    ),
    Precedence(
        "period before the first or last time",
        in_zone(Zone.TIME, where=_is_a_period),
        in_zone(Zone.FREQUENCY, where=lambda n: n.lemma_is("Mal") & n.marker_is("zu")),
        "schläft in den Ferien zum ersten Mal im Zelt",
    ),
    Precedence(
        "occasion before how often something is so",
        in_zone(Zone.CAUSE, where=lambda n: n.marker_is("bei") & n.parent.predicative.pos_is(Pos.ADJ)),
        lambda n: in_zone(Zone.FREQUENCY)(n) | in_zone(Zone.COMMENT)(n) & n.lemma_is("Regel", "in der Regel"),
        "ist bei einer Erkältung meist nutzlos",
    ),
    Precedence(
        "point in time before a margin",
        in_zone(Zone.TIME, Zone.ATTENDANT, where=lambda n: n.marker_is("zu") & ~is_indefinite(n)),
        in_zone(Zone.ATTENDANT, where=lambda n: n.marker_is("mit") & n.quantifier.pos_is(Pos.NUM)),
        "führt zur Pause mit zwei Toren",
    ),
    Precedence(
        "time before a comment on the act alone",
        in_zone(Zone.TIME, where=lambda n: ~is_a_duration(n)),
        in_zone(Zone.COMMENT, where=lambda n: n.lemma_is(words.AFTER_NICHT)),
        "schickte letzte Woche versehentlich eine Mahnung",
    ),
    Precedence(
        "state before a means",
        in_zone(Zone.MANNER, where=_says_in_what_state),
        in_zone(Zone.ATTENDANT, where=lambda n: n.marker_is("mit")),
        "nimmt sie unzerkaut mit Wasser ein",
    ),
    Precedence(
        "what one brings before where one turns up",
        in_zone(Zone.ATTENDANT, where=lambda n: n.marker_is("mit") & n.article.exists & n.parent.reflexive),
        in_zone(Zone.PLACE),
        "findet sich mit seiner Bordkarte am Flugsteig ein",
    ),
    Precedence(
        "agent before a date of effect",
        in_zone(Zone.AGENT),
        in_zone(Zone.TIME, where=lambda n: n.marker_is("zu") & n.parent.modal.exists),
        "kann von beiden Parteien zum Jahresende gekündigt werden",
    ),
    Precedence(
        "stage of life before other circumstances",
        in_zone(Zone.CONNECTIVE, where=lambda n: n.is_a_stage_of_life),
        in_zone(*TIMES, *CIRCUMSTANCES, where=lambda n: n.nominal),
        "fuhr als Kind im Winter mit dem Schlitten",
    ),
    Precedence(
        "several times before manner",
        lambda n: (n.slot == Slot.INNER) & n.is_coordination & n.first_conjunct.lemma_is(words.TIME_ADVERBS),
        in_zone(Zone.MANNER),
        "trägt sie morgens und abends dünn auf",
    ),
    Precedence(
        "attitude before a place",
        in_zone(Zone.MANNER, where=lambda n: n.lemma_is(words.BEFORE_A_NEW_OBJECT) & n.pos_is(Pos.ADJ)),
        in_zone(Zone.PLACE, where=lambda n: ~n.parent.object.exists & ~n.parent.predicative.exists),
        "lernt heimlich in der Bibliothek",
    ),
    Precedence(
        "place of the weather before wieder",
        _is_a_setting,
        in_zone(Zone.FREQUENCY, where=lambda n: n.parent.expletive.exists & ~n.parent.subject.exists),
        "regnet draußen schon wieder",
    ),
    Precedence(
        "season before the days in it",
        in_zone(Zone.TIME, Zone.PLACE, Zone.ATTENDANT, where=lambda n: n.marker_is("in", "außerhalb", "während")),
        lambda n: (
            (n.slot == Slot.INNER)
            & n.is_coordination
            & n.first_conjunct.lemma_is(words.TIME_ADVERBS, words.FREQUENCY_ADVERBS)
        ),
        "fährt außerhalb der Saison nur dienstags und freitags",
    ),
)
