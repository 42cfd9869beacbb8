"""Pairs in the German middle field where one order is always acceptable, and the other only in some contexts.

They yield to the rules of `middle_field.py`.
"""

from pipeline.forest.codes import Mask, Pos, Rel
from pipeline.grammar.rules import Precedence
from pipeline.lang.de import words
from pipeline.lang.de.codes import Zone
from pipeline.lang.de.nodes import German
from pipeline.lang.de.order.arguments import is_indefinite
from pipeline.lang.de.order.middle_field import CIRCUMSTANCES, COMPLEMENTS, TIMES, in_zone, is_a_measure, is_focused

_SHORT = 4  # words


def _has_a_clause(n: German) -> Mask:
    return n.child(lambda clause: clause.role_is(Rel.RELCL, Rel.COMP), link="governor").exists


def _is_wide(place: German) -> Mask:
    return place.modifier.lemma_is("ganz", "gesamt")


def _is_a_setting(n: German) -> Mask:
    """But "hier" and "dort" refer back, and so may come early."""
    return in_zone(Zone.SETTING)(n) & n.pos_is(Pos.ADV) & ~n.lemma_is("hier", words.PLACE_ANTECEDENTS)


def _is_short(n: German) -> Mask:
    is_a_label = n.has_role(Rel.APPOS) | n.pos_is(Pos.X, Pos.PROPN) | n.quoted
    return (n.words <= _SHORT) & ~is_a_label & ~_has_a_clause(n)


def _is_long(n: German) -> Mask:
    return (n.quantifier.determines | ~_is_short(n)) & ~n.pos_is(Pos.PRON)


def _is_talked_about(subject: German) -> Mask:
    verb = subject.governor
    is_agent = verb.object.exists | verb.has_role(Rel.COMP) | verb.lemma_is(words.SPEECH_VERBS)
    is_known = ~is_indefinite(subject) & ~verb.lemma_is(words.PRESENTING_VERBS) | subject.modifier.participle
    return (is_agent | is_known) & ~_has_a_clause(subject) & ~is_focused(subject) & ~subject.has_role(Rel.APPOS)


def _is_no_short_link(n: German) -> Mask:
    """Unlike "dann" and "bei ihm", which may precede a subject."""
    return (n.nominal | ~n.is_alone | (n.zone == Zone.FREQUENCY)) & ~n.pos_is(Pos.PRON)


def _is_the_only_object(dative: German) -> Mask:
    return dative.governor.lemma_is(words.DATIVE_VERBS) & dative.governor.is_clause


def _is_never(n: German) -> Mask:
    return in_zone(Zone.DENIED)(n) & n.lemma_is(words.NEGATIVES, "einmal", "kaum") & n.pos_is(Pos.ADV)


def _is_short_known_object(n: German) -> Mask:
    # "findet im Anhang die Rechnung", "bricht sich beim Sport das Bein"
    clings = n.governor.lemma_is(words.FINDING_VERBS, "haben", "bieten", "enthalten") | n.governor.reflexive
    return in_zone(Zone.OBJECT)(n) & _is_short(n) & ~clings


def _is_a_period(n: German) -> Mask:
    is_framing = n.marker_is("während", "seit", "ab") | n.marker_is("in", "an") & ~is_indefinite(n)
    return is_framing & ~is_focused(n)


def _is_a_known_circumstance(n: German) -> Mask:
    is_a_source = in_zone(Zone.DIRECTION)(n) & n.marker_is("aus", "von")
    return (in_zone(Zone.PLACE, Zone.ATTENDANT)(n) | is_a_source) & ~is_indefinite(n)


def _says_the_outcome(n: German) -> Mask:
    return in_zone(Zone.MANNER)(n) & n.lemma_is(words.OUTCOMES) & ~n.has_role(Rel.OBL, Rel.ADVCL)


def _singles_out(n: German) -> Mask:
    """But in "zahlt am Montag nur, wenn", the word points to the clause."""
    word = in_zone(Zone.FOCUS, Zone.MANNER, Zone.CONNECTIVE)(n) & n.lemma_is(words.SINGLE_OUT)
    return word & ~n.parent.only_if(word).has_role(Rel.ADVCL, Rel.PURPOSE)


def _changes_something_known(clause: German) -> Mask:
    return (clause.passive | clause.has(in_zone(Zone.OBJECT)) | clause.object.is_personal) & ~_has_news(clause)


def _is_a_duration(n: German) -> Mask:
    return ~n.has_marker & (is_a_measure(n) & ~n.quantifier.determines | n.modifier.lemma_is("ganz", "halb"))


def _has_news(clause: German) -> Mask:
    return clause.has(in_zone(Zone.NEW_OBJECT, Zone.NEW_SUBJECT))


PRECEDENCE: tuple[Precedence[German], ...] = (
    Precedence(
        "nur before the circumstance that it singles out",
        _singles_out,
        in_zone(*CIRCUMSTANCES, Zone.CAUSE),
        "ist nur in der Vollversion verfügbar",
        provided=lambda word, _: word.parent.has(in_zone(Zone.PREDICATIVE, Zone.VERB_PART)) & ~_has_news(word.parent),
    ),
    Precedence(
        "focus word next to what is new",
        in_zone(Zone.DATIVE, Zone.SUBJECT, Zone.ATTENDANT, Zone.PLACE, Zone.CAUSE),
        lambda n: in_zone(Zone.FOCUS)(n) & n.lemma_is(words.SINGLE_OUT, "auch", "noch", "schon", "bereits"),
        "bietet den Gästen auch eine Sauna",
        provided=lambda _, word: _has_news(word.parent),
    ),
    Precedence(
        "focus word before what is new",
        lambda n: in_zone(Zone.FOCUS)(n) & n.lemma_is(words.FOCUS_PARTICLES),
        in_zone(Zone.NEW_OBJECT, Zone.NEW_SUBJECT),
        "kostet nur zwölf Euro",
    ),
    Precedence(
        "circumstance before a phrase that a clause will follow",
        in_zone(*CIRCUMSTANCES, *TIMES, Zone.CAUSE, Zone.SETTING, Zone.COMMENT),
        lambda n: in_zone(Zone.OBJECT, Zone.NEW_OBJECT, Zone.NEW_SUBJECT)(n) & _has_a_clause(n),
        "hat für die Suche keine Dateien gefunden, die passen",
        provided=lambda circumstance, _: ~_has_a_clause(circumstance),
    ),
    Precedence(
        "circumstance before a measure",
        in_zone(*CIRCUMSTANCES, Zone.CAUSE),
        lambda n: in_zone(Zone.NEW_OBJECT)(n) & is_a_measure(n),
        "legt mit einer Ladung 120 Kilometer zurück",
        provided=lambda circumstance, _: ~circumstance.marker_is("für", "pro", "je", "an"),
    ),
    Precedence(
        "plain circumstance before a focused one",
        lambda n: in_zone(Zone.PLACE, Zone.SETTING, Zone.TIME, Zone.CAUSE, Zone.CONNECTIVE)(n) & ~is_focused(n),
        lambda n: in_zone(*CIRCUMSTANCES, *TIMES, Zone.CAUSE)(n) & is_focused(n),
        "ist auf dem Markt schon um sieben Uhr ausverkauft",
    ),
    Precedence(
        "place before how often something is so",
        in_zone(Zone.PLACE),
        lambda n: in_zone(Zone.FREQUENCY)(n) & n.parent.predicative.pos_is(Pos.ADJ),
        "ist auf dem Markt oft billiger",
    ),
    Precedence(
        "place before what is still missing",
        in_zone(Zone.PLACE),
        lambda n: in_zone(Zone.FOCUS)(n) & n.lemma_is("noch") & n.parent.lemma_is("fehlen", "ausstehen"),
        "fehlt auf der zweiten Seite noch",
    ),
    Precedence(
        "wider place first",
        lambda n: in_zone(Zone.PLACE)(n) & _is_wide(n),
        lambda n: in_zone(Zone.PLACE)(n) & ~_is_wide(n),
        "raucht im ganzen Haus am Fenster",
    ),
    Precedence("time before an adverb of place", in_zone(Zone.TIME), _is_a_setting, "arbeitet freitags zu Hause"),
    Precedence(
        "when before how often",
        lambda n: in_zone(Zone.TIME)(n) & ~n.nominal,
        lambda n: in_zone(Zone.FREQUENCY)(n) & ~n.lemma_is("immer", words.RATES),
        "redet morgen noch einmal mit ihr",
    ),
    Precedence(
        "how often before how long",
        lambda n: (
            in_zone(Zone.FREQUENCY)(n) & ~n.lemma_is(words.AFTER_NICHT, words.DURATIONS) | n.lemma_is(words.RATES)
        ),
        lambda n: in_zone(Zone.TIME)(n) & _is_a_duration(n),
        "bellt manchmal die halbe Nacht",
    ),
    Precedence(
        "time before an adjective's object",
        lambda n: in_zone(Zone.TIME)(n) & ~n.nominal,
        lambda n: in_zone(Zone.SETTING)(n) & n.governor.pos_is(Pos.ADJ) & ~n.is_personal,
        "ist derzeit für Gäste gesperrt",
    ),
    Precedence(
        "rate before its occasion",
        lambda n: in_zone(Zone.FREQUENCY)(n) & n.lemma_is(words.RATES),
        lambda n: in_zone(Zone.TIME, Zone.HOUR)(n) & ~n.marker_is("ab", "seit", "in", "während", "von") & n.nominal,
        "nimmt es täglich nach dem Essen",
    ),
    Precedence(
        "order of particles",
        lambda n: in_zone(Zone.PARTICLE)(n) & n.lemma_is(words.FIRST_PARTICLES),
        lambda n: in_zone(Zone.PARTICLE, Zone.FOCUS)(n) & ~n.lemma_is(words.FIRST_PARTICLES),
        "Bring doch bitte Brot mit.",
    ),
    Precedence(
        "mal after other particles",
        lambda n: in_zone(Zone.FOCUS)(n) & n.lemma_is("einfach", "auch", "noch", "erst", "nur"),
        lambda n: in_zone(Zone.PARTICLE)(n) & n.lemma_is("mal"),
        "Ruf einfach mal an.",
    ),
    Precedence(
        "subject before adverbial phrases",
        lambda n: in_zone(Zone.SUBJECT)(n) & _is_talked_about(n),
        lambda n: in_zone(*CIRCUMSTANCES, *TIMES, Zone.CAUSE)(n) & _is_no_short_link(n),
        "teilte ein Sprecher in Berlin mit",
    ),
    Precedence(
        "step in a sequence before adverbial phrases",
        lambda n: in_zone(Zone.TIME)(n) & n.lemma_is(words.SEQUENCE_ADVERBS),
        lambda n: in_zone(Zone.TIME, Zone.CAUSE)(n) & n.nominal,
        "wird anschließend bei Kälte gelagert",
    ),
    Precedence(
        "occasion before what continues",
        lambda n: in_zone(Zone.TIME, Zone.CAUSE)(n) & n.first_conjunct.has_marker | in_zone(Zone.COMMENT)(n),
        lambda n: in_zone(Zone.TIME, Zone.FOCUS)(n) & n.lemma_is(words.CONTINUING, "einfach"),
        "fehlt nach dem Neustart weiterhin",
    ),
    Precedence(
        "noch before a length of time",
        lambda n: in_zone(Zone.FOCUS)(n) & n.lemma_is("noch", "nur"),
        lambda n: in_zone(Zone.TIME)(n) & _is_a_duration(n),
        "ist noch sechs Monate gültig",
    ),
    Precedence(
        "kaum before noch",
        lambda n: in_zone(Zone.DENIED)(n) & n.lemma_is("kaum"),
        lambda n: in_zone(Zone.FOCUS)(n) & n.lemma_is("noch"),
        "schläft kaum noch",
    ),
    Precedence(
        "auch before the last circumstance",
        lambda n: in_zone(Zone.FOCUS)(n) & n.lemma_is("auch") & ~n.parent.negated & ~_has_news(n.parent),
        in_zone(Zone.ATTENDANT, Zone.PLACE),
        "weil du auch mit den Kindern kommst",
        provided=lambda auch, _: auch.parent.count(in_zone(*CIRCUMSTANCES, *COMPLEMENTS, Zone.MANNER)) == 1,
    ),
    Precedence(
        "known place before manner",
        lambda n: in_zone(Zone.SETTING)(n) & n.lemma_is("hier", words.PLACE_ANTECEDENTS),
        in_zone(Zone.MANNER),
        "grillt dort ein bisschen",
    ),
    Precedence(
        "promptness or denial before a new object",
        lambda n: in_zone(Zone.MANNER)(n) & n.lemma_is(words.PROMPTLY, words.BEFORE_A_NEW_OBJECT) | _is_never(n),
        lambda n: in_zone(Zone.NEW_OBJECT)(n) & n.first_conjunct.article.exists,
        "sucht sofort einen Arzt auf",
    ),
    Precedence(
        "outcome after other manners",
        lambda n: in_zone(Zone.MANNER)(n) & ~_says_the_outcome(n),
        _says_the_outcome,
        "wird automatisch neu gestartet",
    ),
    Precedence(
        "comment before a long object that would end the clause",
        lambda n: in_zone(Zone.COMMENT, Zone.CONNECTIVE)(n) & ~n.nominal & ~n.lemma_is("wirklich"),
        lambda n: in_zone(Zone.OBJECT)(n) & _is_long(n) & ~n.parent.negated,
        "verliert möglicherweise alle Änderungen",
    ),
    Precedence(
        "the subject's own place before an object with a genitive",
        lambda n: in_zone(Zone.PLACE, Zone.CAUSE, Zone.TIME)(n) & n.article.possessive & n.article.third_person,
        lambda n: in_zone(Zone.OBJECT)(n) & n.has(lambda owner: owner.role_is(Rel.POSS) & ~owner.possessive),
        "nehmen auf ihrem Weg das Magnetfeld der Erde wahr",
        provided=lambda place, thing: ~place.recalls.same_as(thing) & ~place.article.polite,
    ),
    Precedence(
        "short known object before a means or occasion",
        _is_short_known_object,
        lambda n: in_zone(Zone.ATTENDANT, Zone.CAUSE)(n) & ~n.pos_is(Pos.PRON, Pos.ADV),
        "bewahrt das Mittel bei Raumtemperatur auf",
    ),
    Precedence(
        "short known object before a place",
        _is_short_known_object,
        lambda n: in_zone(Zone.PLACE)(n) & ~n.parent.imperative,
        "weist das Virus im Blut nach",
    ),
    Precedence(
        "short known object before a phrase of time",
        _is_short_known_object,
        lambda n: in_zone(*TIMES)(n) & (n.first_conjunct.has_marker | n.lemma_is(words.RATES, "erneut", "nochmals")),
        "erreicht den Kundendienst von Montag bis Freitag",
    ),
    Precedence(
        "short known object before a comment",
        _is_short_known_object,
        lambda n: in_zone(Zone.COMMENT)(n) | in_zone(Zone.CONNECTIVE)(n) & n.lemma_is("zusätzlich", "entsprechend"),
        "hat den Schirm leider vergessen",
    ),
    Precedence(
        "known object before the comment on a denial",
        in_zone(Zone.OBJECT),
        lambda n: in_zone(Zone.COMMENT, Zone.FOCUS)(n) & ~n.nominal & n.parent.negated,
        "nimmt solche Artikel grundsätzlich nicht zurück",
    ),
    Precedence(
        "known object before wirklich",
        lambda n: in_zone(Zone.OBJECT)(n) & n.first_conjunct.article.exists & ~n.has_relative_clause,
        lambda n: in_zone(Zone.COMMENT)(n) & n.lemma_is("wirklich"),
        "Möchten Sie diesen Ordner wirklich löschen?",
    ),
    Precedence(
        "occasion before how often",
        in_zone(Zone.CAUSE),
        lambda n: in_zone(Zone.FREQUENCY)(n) & n.lemma_is(words.AFTER_NICHT) & ~n.lemma_is(words.LEAD_A_CONDITION),
        "gibt den Code zur Bestätigung erneut ein",
    ),
    Precedence(
        "short place before a new object",
        lambda n: in_zone(Zone.PLACE)(n) & _is_short(n) & ~is_indefinite(n) & ~n.is_personal,
        lambda n: in_zone(Zone.NEW_OBJECT)(n) & (n.first_conjunct.article.exists | n.quantifier.exists),
        "legt im Hintergrund eine Kopie an",
    ),
    Precedence(
        "known dative before a focus word",
        lambda n: in_zone(Zone.DATIVE)(n) & ~is_indefinite(n),
        lambda n: in_zone(Zone.FOCUS)(n) & n.lemma_is(words.TIME_ADVERBS),
        "muss dem Gesetz noch zustimmen",
    ),
    Precedence(
        "new object before a place on oneself",
        in_zone(Zone.NEW_OBJECT),
        lambda n: in_zone(Zone.PLACE)(n) & n.reflexive,
        "hat kein Geld bei sich",
    ),
    Precedence(
        "what is lacking before what it prevents",
        lambda n: in_zone(Zone.ATTENDANT)(n) & n.marker_is("ohne") & ~n.is_alone & ~_has_a_clause(n),
        in_zone(Zone.NEGATION, Zone.MANNER, Zone.AGENT),
        "ist ohne vorherige Zustimmung weder ganz noch teilweise gestattet",
    ),
    Precedence(
        "wieder next to the change that it undoes",
        in_zone(*CIRCUMSTANCES, Zone.TIME),
        lambda n: in_zone(Zone.FREQUENCY)(n) & n.lemma_is("wieder") & _changes_something_known(n.parent),
        "wird mit einer Ausstellung wieder eröffnet",
    ),
    Precedence("cause before an agent", in_zone(Zone.CAUSE), in_zone(Zone.AGENT), "wird wegen Betrugs vom Amt gesucht"),
    Precedence(
        "circumstance before nichts",
        in_zone(*CIRCUMSTANCES, Zone.CAUSE),
        lambda n: in_zone(Zone.NEW_SUBJECT, Zone.NEW_OBJECT)(n) & n.lemma_is("nichts") & n.is_alone,
        "ändert sich für Sie nichts",
        provided=lambda circumstance, _: ~circumstance.marker_is("von", "über", "gegen", "mit", "zu"),
    ),
    Precedence(
        "short known dative before adverbial phrases",
        lambda n: in_zone(Zone.DATIVE)(n) & ~is_indefinite(n) & _is_short(n) & ~_is_the_only_object(n),
        lambda n: in_zone(*CIRCUMSTANCES, *TIMES, Zone.CAUSE)(n) & n.nominal & ~n.pos_is(Pos.PRON),
        "war dem Empfänger vor dem Abschluss bekannt",
        provided=lambda dative, _: ~dative.parent.has(in_zone(Zone.OBJECT)),
    ),
    Precedence(
        "comment before the time that it concerns",
        lambda n: in_zone(Zone.COMMENT)(n) & ~n.nominal & ~n.parent.negated & ~_has_news(n.parent),
        lambda n: in_zone(Zone.TIME, Zone.HOUR)(n) & n.marker_is("an", "um", "in", "ab", "bis", "bis zu"),
        "kommt voraussichtlich am Donnerstag",
    ),
    Precedence(
        "wider time first",
        lambda n: in_zone(Zone.TIME)(n) & _is_a_period(n),
        lambda n: in_zone(*TIMES)(n) & (n.marker_is("nach", "vor", "innerhalb") | n.lemma_is(words.RATES)),
        "nimmt es in der ersten Woche täglich nach dem Essen",
    ),
    Precedence(
        "cause before a deadline",
        in_zone(Zone.CAUSE),
        lambda n: in_zone(Zone.TIME)(n) & n.marker_is("innerhalb", "binnen"),
        "wäre ohne Hilfe binnen Wochen gestorben",
    ),
    Precedence(
        "period or cause before a means",
        lambda n: in_zone(Zone.TIME)(n) & _is_a_period(n) | in_zone(Zone.CAUSE)(n) & ~n.marker_is("zu", "durch"),
        lambda n: in_zone(Zone.ATTENDANT)(n) & ~n.is_personal,
        "kündigt während der Probezeit ohne Angabe von Gründen",
    ),
    Precedence(
        "how often before where",
        lambda n: in_zone(Zone.FREQUENCY)(n) & ~n.lemma_is("wieder", "erneut"),
        lambda n: in_zone(Zone.PLACE)(n) | _is_a_setting(n),
        "arbeitet häufig unterwegs",
        provided=lambda often, _: ~_has_news(often.parent) & ~often.parent.predicative.exists,
    ),
    Precedence(
        "short adverb before niemand",
        lambda n: in_zone(Zone.TIME, Zone.COMMENT, Zone.CONNECTIVE, Zone.PARTICLE)(n) & ~n.nominal,
        lambda n: in_zone(Zone.SUBJECT)(n) & n.lemma_is("niemand", "jemand", "keiner"),
        "konnte mir bisher niemand helfen",
    ),
    Precedence(
        "known circumstance before news that it could seem part of",
        lambda n: _is_a_known_circumstance(n) & _is_short(n),
        lambda n: in_zone(Zone.NEW_SUBJECT, Zone.NEW_OBJECT)(n) & n.has_role(Rel.OBL, Rel.GOAL),
        "lassen sich aus den Daten keine Schlüsse auf die Bevölkerung ziehen",
    ),
    Precedence(
        "outcome after circumstances",
        in_zone(Zone.PLACE, Zone.ATTENDANT),
        _says_the_outcome,
        "funktioniert mit dem Laptop nicht richtig",
    ),
    Precedence(
        "circumstance before a denied outcome",
        in_zone(*CIRCUMSTANCES),
        in_zone(Zone.NEGATION),
        "funktioniert mit dem Laptop nicht richtig",
        provided=lambda _, nicht: nicht.parent.has(_says_the_outcome),
    ),
    Precedence(
        "circumstance before a length of time",
        lambda n: (
            in_zone(Zone.ATTENDANT, Zone.CAUSE)(n) | in_zone(Zone.TIME)(n) & n.marker_is("nach", "ab", "an", "in")
        ),
        lambda n: in_zone(Zone.TIME)(n) & (_is_a_duration(n) | n.marker_is("für") & is_a_measure(n)),
        "hält mit einer Ladung zwölf Stunden",
    ),
    Precedence(
        "new object before its complement",
        in_zone(Zone.NEW_OBJECT),
        in_zone(*COMPLEMENTS),
        "übernimmt keine Haftung für Schäden",
        provided=lambda thing, phrase: (
            phrase.is_governed_by(thing)
            | thing.governor.lemma_is(words.POSITION_VERBS)
            | thing.lemma_is("etwas", "nichts") & phrase.pos_is(Pos.ADV)
        ),
    ),
    Precedence(
        "means before a complement",
        in_zone(Zone.ATTENDANT, Zone.AGENT),
        in_zone(Zone.COMPLEMENT),
        "sucht mit dem Filter nach Dateien",
    ),
)
