"""Subjects and objects against adverbials: what is known comes early, and what is new or long comes late."""

from pipeline.forest.codes import Mask, Pos, Rel
from pipeline.grammar.rules import Precedence
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot, Zone
from pipeline.lang.de.nodes import German
from pipeline.lang.de.order.arguments import is_indefinite
from pipeline.lang.de.order.middle_field import (
    CIRCUMSTANCES,
    COMPLEMENTS,
    TIMES,
    in_zone,
    is_a_measure,
    is_contrasted_in_a_gapped_clause,
    is_focused,
)
from pipeline.lang.de.order.openers import is_subject_of_all_conjuncts
from pipeline.lang.de.order.plain.phrases import has_a_clause, is_short


def _is_long(n: German) -> Mask:
    return (n.quantifier.determines | ~is_short(n)) & ~n.pos_is(Pos.PRON)


def _is_talked_about(subject: German) -> Mask:
    verb = subject.governor
    is_agent = verb.object.exists | verb.has_role(Rel.COMP) | verb.lemma_is(words.SPEECH_VERBS)
    is_known = ~is_indefinite(subject) & ~verb.lemma_is(words.PRESENTING_VERBS) | subject.modifier.participle
    may_come_late = has_a_clause(subject) & (~verb.verb_final | verb.lemma_is(words.PRESENTING_VERBS))
    is_a_kind = has_a_clause(subject) & subject.plural
    return (is_agent | is_known | is_a_kind) & ~may_come_late & ~is_focused(subject) & ~subject.has_role(Rel.APPOS)


def _is_no_short_link(n: German) -> Mask:
    """Unlike "dann" and "bei ihm", which may precede a subject."""
    return (n.nominal | ~n.is_alone | (n.zone == Zone.FREQUENCY)) & ~n.pos_is(Pos.PRON)


def _is_the_only_object(dative: German) -> Mask:
    return dative.governor.lemma_is(words.DATIVE_VERBS) & dative.governor.is_clause


def _is_never(n: German) -> Mask:
    is_negative = n.lemma_is(words.NEGATIVES, words.HARDLY, "einmal")
    return in_zone(Zone.DENIED)(n) & (n.negated & n.is_modifier | is_negative & n.pos_is(Pos.ADV))


def _is_short_and_free(n: German) -> Mask:
    # "findet im Anhang die Rechnung", "bricht sich beim Sport das Bein"
    clings = n.governor.lemma_is(words.FINDING_VERBS, "haben", "bieten", "enthalten") | n.governor.reflexive
    return is_short(n) & ~clings


_is_short_known_object = in_zone(Zone.OBJECT, where=_is_short_and_free)


def _is_a_known_circumstance(n: German) -> Mask:
    is_a_goal = (n.zone == Zone.DIRECTION) & ~n.marker_is("aus", "von")
    return ~is_a_goal & ~is_indefinite(n) & is_short(n)


def _is_a_range(n: German) -> Mask:
    return n.has(lambda end: end.may_close_a_range)


def _may_follow_an_object(n: German) -> Mask:
    prefers = n.lemma_is("lieber", "am liebsten")  # "nimmt lieber den Bus"
    return (n.zone == Zone.COMMENT) & ~prefers | n.lemma_is("zusätzlich", "entsprechend")


def _is_a_bare_plural(n: German) -> Mask:
    return n.pos_is(Pos.NOUN) & n.plural & n.is_alone


def _counts_times(n: German) -> Mask:
    is_a_count = n.lemma.test(lambda word: word.endswith(("mal", "mals", "fach")))
    return is_a_count & ~n.lemma_is("manchmal", "mal", "einmal", "erstmals", "oftmals")


def _opens_with_its_predicative(clause: German) -> Mask:
    return (clause.predicative.slot == Slot.FRONT) & ~clause.negated


def _befalls(clause: German) -> Mask:
    has_a_cause = clause.has(lambda n: n.marker_is("vor") & ~n.article.exists)  # "vor Müdigkeit"
    return (clause.passive | has_a_cause & ~clause.object.exists) & (clause.count(in_zone(Zone.PRONOUN)) == 1)


PRECEDENCE: tuple[Precedence[German], ...] = (
    Precedence(
        "shared time before a contrasted object",
        in_zone(Zone.TIME),
        in_zone(Zone.OBJECT, where=is_contrasted_in_a_gapped_clause),
        "Sie erhielt über Monate den Impfstoff, er ein Scheinpräparat.",
    ),
    Precedence(
        "circumstance before a phrase that a clause will follow",
        in_zone(*CIRCUMSTANCES, *TIMES, Zone.CAUSE, Zone.SETTING, Zone.COMMENT),
        in_zone(Zone.OBJECT, Zone.NEW_OBJECT, Zone.NEW_SUBJECT, *CIRCUMSTANCES, Zone.CAUSE, where=has_a_clause),
        "hat für die Suche keine Dateien gefunden, die passen",
        provided=lambda circumstance, _: ~has_a_clause(circumstance),
    ),
    Precedence(
        "circumstance before a measure",
        in_zone(*CIRCUMSTANCES, Zone.CAUSE),
        in_zone(Zone.NEW_OBJECT, where=is_a_measure),
        "legt mit einer Ladung 120 Kilometer zurück",
        provided=lambda circumstance, _: ~circumstance.marker_is("für", "pro", "je", "an"),
    ),
    Precedence(
        "subject before adverbial phrases",
        in_zone(Zone.SUBJECT, where=_is_talked_about),
        in_zone(*CIRCUMSTANCES, *TIMES, Zone.CAUSE, where=_is_no_short_link),
        "teilte ein Sprecher in Berlin mit",
    ),
    Precedence(
        "promptness or denial before a new object",
        lambda n: in_zone(Zone.MANNER)(n) & n.lemma_is(words.PROMPTLY, words.BEFORE_A_NEW_OBJECT) | _is_never(n),
        in_zone(Zone.NEW_OBJECT, where=lambda n: n.first_conjunct.article.exists),
        "sucht sofort einen Arzt auf",
    ),
    Precedence(
        "comment before a long object that would end the clause",
        in_zone(Zone.COMMENT, Zone.CONNECTIVE, where=lambda n: ~n.nominal & ~n.lemma_is("wirklich")),
        in_zone(Zone.OBJECT, where=lambda n: _is_long(n) & ~n.parent.negated),
        "verliert möglicherweise alle Änderungen",
    ),
    Precedence(
        "the subject's own place before an object with a genitive",
        in_zone(Zone.PLACE, Zone.CAUSE, Zone.TIME, where=lambda n: n.article.possessive & n.article.third_person),
        in_zone(Zone.OBJECT, where=lambda n: n.has(lambda owner: owner.role_is(Rel.POSS) & ~owner.possessive)),
        "nehmen auf ihrem Weg das Magnetfeld der Erde wahr",
        provided=lambda place, thing: ~place.recalls.same_as(thing) & ~place.article.polite,
    ),
    Precedence(
        "circumstance before what one gets for oneself",
        in_zone(Zone.PLACE, Zone.ATTENDANT, Zone.TIME, where=lambda n: n.nominal),
        in_zone(Zone.OBJECT, where=lambda n: n.governor.reflexive & n.has_role(Rel.POSS)),
        "sichert sich mit einem Tor den ersten Sieg der Saison",
    ),
    Precedence(
        "bare object before an adverb that its participle would claim",
        in_zone(Zone.OBJECT, where=lambda n: n.modifier.participle & ~n.article.exists & ~n.quantifier.exists),
        in_zone(*TIMES, Zone.COMMENT, Zone.SETTING, Zone.PLACE, Zone.CAUSE),
        "schaltet nicht benötigte Dienste vorübergehend ab",
    ),
    Precedence(
        "short known object before how often",
        _is_short_known_object,
        in_zone(Zone.FREQUENCY, where=lambda n: n.parent.has(in_zone(Zone.MANNER))),
        "erkennt die Sprache meistens selbst",
    ),
    Precedence(
        "short known object before a means or occasion",
        _is_short_known_object,
        in_zone(Zone.ATTENDANT, Zone.CAUSE, where=lambda n: ~n.pos_is(Pos.PRON, Pos.ADV)),
        "bewahrt das Mittel bei Raumtemperatur auf",
    ),
    Precedence(
        "short known object before a place",
        _is_short_known_object,
        in_zone(Zone.PLACE, where=lambda n: ~n.parent.imperative),
        "weist das Virus im Blut nach",
    ),
    Precedence(
        "short known object before a phrase of time",
        _is_short_known_object,
        in_zone(
            *TIMES,
            where=lambda n: (
                n.first_conjunct.has_marker | n.lemma_is(words.RATES, "erneut", "nochmals") | _is_a_range(n)
            ),
        ),
        "erreicht den Kundendienst von Montag bis Freitag",
    ),
    Precedence(
        "short known object before a comment",
        _is_short_known_object,
        in_zone(Zone.COMMENT, Zone.CONNECTIVE, where=_may_follow_an_object),
        "hat den Schirm leider vergessen",
    ),
    Precedence(
        "known object before the comment on a denial",
        in_zone(Zone.OBJECT),
        in_zone(Zone.COMMENT, Zone.FOCUS, where=lambda n: ~n.nominal & n.parent.negated),
        "nimmt solche Artikel grundsätzlich nicht zurück",
    ),
    Precedence(
        "known object before wirklich",
        in_zone(Zone.OBJECT, where=lambda n: n.first_conjunct.article.exists & ~n.has_relative_clause),
        in_zone(Zone.COMMENT, where=lambda n: n.lemma_is("wirklich")),
        "Möchten Sie diesen Ordner wirklich löschen?",
    ),
    Precedence(
        "short place before a new object",
        in_zone(Zone.PLACE, where=lambda n: is_short(n) & ~is_indefinite(n) & ~n.is_personal),
        in_zone(Zone.NEW_OBJECT, where=lambda n: n.first_conjunct.article.exists | n.quantifier.exists),
        "legt im Hintergrund eine Kopie an",
    ),
    Precedence(
        "what one has before where one has it",
        in_zone(Zone.NEW_OBJECT),
        in_zone(
            Zone.PLACE, where=lambda n: n.reflexive | n.governor.lemma_is("haben") & n.governor.object.pos_is(Pos.PRON)
        ),
        "hat kein Geld bei sich",
    ),
    Precedence(
        "circumstance before nichts",
        in_zone(*CIRCUMSTANCES, Zone.CAUSE),
        in_zone(Zone.NEW_SUBJECT, Zone.NEW_OBJECT, where=lambda n: n.lemma_is("nichts") & n.is_alone),
        "ändert sich für Sie nichts",
        provided=lambda circumstance, _: circumstance.marker_is("für", "durch", "bei", words.OF_CAUSE),
    ),
    Precedence(
        "short known dative before adverbial phrases",
        in_zone(Zone.DATIVE, where=lambda n: ~is_indefinite(n) & is_short(n) & ~_is_the_only_object(n)),
        in_zone(*CIRCUMSTANCES, *TIMES, Zone.CAUSE, where=lambda n: n.nominal & ~n.pos_is(Pos.PRON)),
        "war dem Empfänger vor dem Abschluss bekannt",
        provided=lambda dative, _: ~dative.parent.has(in_zone(Zone.OBJECT)),
    ),
    Precedence(
        "short adverb before niemand",
        in_zone(Zone.TIME, Zone.COMMENT, Zone.CONNECTIVE, Zone.PARTICLE, where=lambda n: ~n.nominal),
        in_zone(Zone.SUBJECT, where=lambda n: n.lemma_is("niemand", "jemand", "keiner")),
        "konnte mir bisher niemand helfen",
    ),
    Precedence(
        "known circumstance before news that it could seem part of",
        in_zone(Zone.PLACE, Zone.ATTENDANT, Zone.DIRECTION, where=_is_a_known_circumstance),
        in_zone(Zone.NEW_SUBJECT, Zone.NEW_OBJECT, where=lambda n: n.has_role(Rel.OBL, Rel.GOAL, Rel.POSS)),
        "lassen sich aus den Daten keine Schlüsse auf die Bevölkerung ziehen",
    ),
    Precedence(
        "new object before its complement",
        in_zone(Zone.NEW_OBJECT),
        in_zone(*COMPLEMENTS),
        "übernimmt keine Haftung für Schäden",
        provided=lambda thing, phrase: (
            phrase.is_governed_by(thing)
            | phrase.marker_is("für") & phrase.is_personal
            | thing.governor.lemma_is(words.POSITION_VERBS)
            | thing.lemma_is("etwas", "nichts") & phrase.pos_is(Pos.ADV)
        ),
    ),
    Precedence(
        "sonst before a bare plural subject",
        in_zone(Zone.CONNECTIVE, where=lambda n: n.lemma_is(words.REFER_TO_THE_MAIN_CLAUSE)),
        in_zone(Zone.SUBJECT, where=_is_a_bare_plural),
        "da sonst Daten verloren gehen",
    ),
    Precedence(
        "subject of several verbs before an adverb of time",
        in_zone(Zone.SUBJECT, where=lambda n: is_subject_of_all_conjuncts(n) & ~is_indefinite(n)),
        in_zone(Zone.TIME),
        "Leider ist der Artikel derzeit ausverkauft, kommt aber wieder.",
    ),
    Precedence(
        "known subject before a schon that would single it out",
        in_zone(Zone.SUBJECT, where=lambda n: ~is_indefinite(n) & n.article.exists & n.parent.perfect),
        in_zone(Zone.FOCUS, Zone.TIME, where=lambda n: n.lemma_is("schon", "bereits")),
        "Leider war der Zug schon abgefahren.",
    ),
    Precedence(
        "known subject before the time of what is said of it",
        in_zone(Zone.SUBJECT, where=lambda n: ~is_indefinite(n) & n.parent.has(in_zone(Zone.MANNER))),
        in_zone(Zone.TIME, where=lambda n: n.nominal),
        "Leider macht das Lokal, das ich mag, im Mai für immer zu.",
    ),
    Precedence(
        "cause before a counted object",
        in_zone(Zone.CAUSE, where=lambda n: n.marker_is(words.OF_CAUSE)),
        in_zone(Zone.NEW_OBJECT, where=lambda n: n.quantifier.pos_is(Pos.NUM)),
        "streicht wegen der Krise 800 Stellen",
    ),
    Precedence(
        "known place before a list of new things",
        in_zone(Zone.PLACE, where=lambda n: ~is_indefinite(n)),
        in_zone(Zone.NEW_OBJECT, where=lambda n: n.is_coordination & ~is_short(n)),
        "gibt es auf dem Markt frischen Fisch, Käse und Brot",
    ),
    Precedence(
        "known object before a word that announces a clause",
        in_zone(Zone.OBJECT, Zone.DATIVE, where=lambda n: ~has_a_clause(n)),
        lambda n: n.lemma_is(words.ANNOUNCE_A_CLAUSE) & n.modifier.exists & n.parent.has_role(Rel.ADVCL),
        "behandelt solche Warnungen nur dann als Fehler, wenn",
    ),
    Precedence(
        "denied agent before schon",
        in_zone(Zone.SUBJECT, where=lambda n: n.has_kein & n.parent.object.exists),
        in_zone(Zone.FOCUS, Zone.TIME, where=lambda n: n.lemma_is("schon", "bereits")),
        "ein Kürzel, das keine Anwendung bereits verwendet",
    ),
    Precedence(
        "short known object before a count of times",
        _is_short_known_object,
        in_zone(Zone.FREQUENCY, where=_counts_times),
        "hat das Buch zweimal gelesen",
    ),
    Precedence(
        "haste before what is fetched",
        in_zone(Zone.MANNER, where=lambda n: n.lemma_is(words.HASTE) & n.governor.lemma_is(words.FETCHING_VERBS)),
        in_zone(Zone.NEW_OBJECT),
        "holt kurz Milch",
    ),
    Precedence(
        "bare object before a new complement that it would seem to name",
        in_zone(Zone.NEW_OBJECT, where=lambda n: n.pos_is(Pos.NOUN) & ~n.article.exists & ~n.quantifier.exists),
        in_zone(Zone.COMPLEMENT, where=lambda n: is_indefinite(n) & n.is_governed_by(n.governor)),
        "erkennt Kalender, die geteilt sind, an einem Symbol",
    ),
    Precedence(
        "comment before a long subject that would end the clause",
        in_zone(Zone.COMMENT, Zone.CONNECTIVE, Zone.FREQUENCY),
        in_zone(Zone.SUBJECT, where=lambda n: _is_long(n) & _opens_with_its_predicative(n.parent)),
        "desto besser sind in der Regel die Aussichten auf eine Heilung",
    ),
    Precedence(
        "dative pronoun before the long subject of an adjective",
        in_zone(Zone.PRONOUN, where=lambda n: n.dative & n.parent.predicative.pos_is(Pos.ADJ)),
        in_zone(Zone.SUBJECT, where=lambda n: n.has_role(Rel.OBL, Rel.POSS) & ~is_short(n)),
        "dass dir die Haare an den Seiten zu kurz sind",
    ),
    Precedence(
        "dative pronoun before the subject of what befalls someone",
        in_zone(Zone.PRONOUN, where=lambda n: n.dative & _befalls(n.parent)),
        in_zone(Zone.SUBJECT, where=lambda n: ~n.pos_is(Pos.PRON) & ~is_subject_of_all_conjuncts(n)),
        "weil ihr das Rad gestohlen wurde",
    ),
    Precedence(
        "someone's own subject before an adverb of time or a comment",
        in_zone(Zone.SUBJECT, where=lambda n: n.article.possessive & is_short(n) & _is_talked_about(n)),
        in_zone(Zone.TIME, Zone.COMMENT, where=lambda n: ~n.nominal & n.parent.verb_final),
        "dass unsere Tochter jetzt Bus fährt",
    ),
    Precedence(
        "subject before a restricted occasion",
        in_zone(Zone.SUBJECT),
        in_zone(Zone.COMMENT, Zone.CAUSE, Zone.ATTENDANT, where=is_focused),
        "weil Karten nur bei Bedarf geladen werden",
    ),
    Precedence(
        "known object before the einfach or erst mal of an order",
        _is_short_known_object,
        in_zone(
            Zone.FOCUS, Zone.TIME, where=lambda n: n.lemma_is("einfach", "erst mal", "erstmal") & n.parent.imperative
        ),
        "Stell die Kisten einfach in den Flur.",
        provided=lambda thing, _: thing.parent.has(in_zone(*COMPLEMENTS)),
    ),
    Precedence(
        "always before the same",
        in_zone(Zone.FREQUENCY),
        in_zone(Zone.OBJECT, where=lambda n: n.has(lambda word: word.lemma_is("derselbe", "selb", "selbe", "gleich"))),
        "zeigt stets dieselbe Seite",
    ),
    Precedence(
        "known object before the schon of a manner",
        in_zone(Zone.OBJECT, where=lambda n: ~is_indefinite(n) & ~has_a_clause(n)),
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is("schon", "bereits") & n.parent.has(in_zone(Zone.MANNER))),
        "kann den Schaden am Dach bereits grob schätzen",
    ),
    Precedence(
        "counted beneficiary before what there is none of",
        in_zone(Zone.ATTENDANT, Zone.COMPLEMENT, where=lambda n: n.marker_is("für") & n.quantifier.exists),
        in_zone(Zone.NEW_SUBJECT, where=lambda n: n.has_kein),
        "dass für zwei Zutaten keine Angaben vorliegen",
    ),
    Precedence(
        "who is seen or heard before the circumstances",
        in_zone(Zone.OBJECT, where=lambda n: n.pos_is(Pos.PROPN) & n.governor.has(lambda verb: verb.coherent)),
        in_zone(*CIRCUMSTANCES, *TIMES, where=lambda n: n.nominal),
        "hört Jan jeden Morgen unter der Dusche singen",
    ),
    Precedence(
        "known object before some place or other",
        in_zone(Zone.OBJECT, where=lambda n: ~is_indefinite(n) & is_short(n)),
        in_zone(Zone.PLACE, Zone.CAUSE, where=lambda n: is_indefinite(n) | n.lemma_is(words.ONE)),
        "gibt die leeren Flaschen bei einem Händler ab",
    ),
    Precedence(
        "time before a new agent",
        in_zone(Zone.TIME, where=lambda n: n.nominal & ~n.marker_is("zu")),
        in_zone(Zone.AGENT, where=is_indefinite),
        "wurde schon vor Jahren von Jägern genutzt",
    ),
    Precedence(
        "kind of thing before how often it does something",
        in_zone(Zone.SUBJECT, where=lambda n: n.plural & n.modifier.pos_is(Pos.ADJ) & ~n.article.exists),
        in_zone(Zone.FREQUENCY, Zone.COMMENT, where=lambda n: n.lemma_is(words.GENERALIZING)),
        "Dann gehen kleine Steine meist von selbst ab.",
    ),
    Precedence(
        "bare subject before an adverb that its adjective would claim",
        in_zone(Zone.SUBJECT, where=lambda n: n.modifier.pos_is(Pos.ADJ) & ~n.article.exists & ~n.quantifier.exists),
        lambda n: (n.slot == Slot.INNER) & n.is_modifier & n.lemma.test(lambda adverb: adverb.endswith("weit")),
        "ob privates Feuerwerk landesweit verboten wird",
    ),
)
