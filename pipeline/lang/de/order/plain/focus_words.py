"""The place of particles and focus words."""

from pipeline.forest.codes import Degree, Mask, Pos, Rel
from pipeline.grammar.rules import Precedence
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot, Zone
from pipeline.lang.de.nodes import German
from pipeline.lang.de.order.arguments import is_indefinite
from pipeline.lang.de.order.middle_field import CIRCUMSTANCES, COMPLEMENTS, TIMES, in_zone, is_focused
from pipeline.lang.de.order.plain.phrases import has_news, is_a_duration


def _singles_out(n: German) -> Mask:
    """But in "zahlt am Montag nur, wenn", the word points to the clause."""
    return n.lemma_is(words.SINGLE_OUT) & ~n.parent.has_role(Rel.ADVCL, Rel.PURPOSE)


PRECEDENCE: tuple[Precedence[German], ...] = (
    Precedence(
        "object before so with a result",
        in_zone(Zone.OBJECT, Zone.NEW_OBJECT),
        in_zone(Zone.MANNER, where=lambda n: n.lemma_is("so") & n.parent.has_role(Rel.ADVCL, Rel.COMP)),
        "ändert ein Enzym so, dass",
    ),
    Precedence(
        "known object before the nur of a condition",
        in_zone(Zone.OBJECT, Zone.DATIVE, where=lambda n: ~n.has_role(Rel.RELCL)),
        lambda n: (
            (n.slot == Slot.INNER)
            & n.lemma_is(words.RESTRICTING)
            & n.parent.has(lambda clause: clause.role_is(Rel.ADVCL) & clause.marker_is(words.CONDITIONS))
        ),
        "darf die Bäume nur fällen, wenn",
    ),
    Precedence(
        "ruhig before a time",
        in_zone(Zone.PARTICLE, where=lambda n: n.lemma_is("ruhig")),
        in_zone(Zone.TIME, where=lambda n: n.lemma_is("früher", "später") | (n.degree == Degree.CMP)),
        "hättest ruhig früher kommen können",
    ),
    Precedence(
        "cause before the word that singles out a circumstance",
        in_zone(Zone.CAUSE, Zone.COMMENT),
        in_zone(Zone.FOCUS, where=lambda n: _singles_out(n) & n.parent.has(in_zone(*CIRCUMSTANCES))),
        "ist aus Sicherheitsgründen nur mit einem Konto möglich",
    ),
    Precedence(
        "nur before the circumstance that it singles out",
        in_zone(Zone.FOCUS, Zone.MANNER, Zone.CONNECTIVE, where=_singles_out),
        in_zone(*CIRCUMSTANCES, Zone.CAUSE),
        "ist nur in der Vollversion verfügbar",
        provided=lambda word, _: word.parent.has(in_zone(Zone.PREDICATIVE, Zone.VERB_PART)) & ~has_news(word.parent),
    ),
    Precedence(
        "focus word next to what is new",
        in_zone(Zone.DATIVE, Zone.SUBJECT, Zone.ATTENDANT, Zone.PLACE, Zone.CAUSE),
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is(words.SINGLE_OUT, "auch", "noch", "schon", "bereits")),
        "bietet den Gästen auch eine Sauna",
        provided=lambda _, word: has_news(word.parent),
    ),
    Precedence(
        "focus word before what is new",
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is(words.FOCUS_PARTICLES)),
        in_zone(Zone.NEW_OBJECT, Zone.NEW_SUBJECT),
        "kostet nur zwölf Euro",
    ),
    Precedence(
        "plain circumstance before a focused one",
        in_zone(Zone.PLACE, Zone.SETTING, Zone.TIME, Zone.CAUSE, Zone.CONNECTIVE, where=lambda n: ~is_focused(n)),
        in_zone(*CIRCUMSTANCES, *TIMES, Zone.CAUSE, Zone.COMMENT, where=is_focused),
        "ist auf dem Markt schon um sieben Uhr ausverkauft",
    ),
    Precedence(
        "place before what is still missing",
        in_zone(Zone.PLACE),
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is("noch") & n.parent.lemma_is("fehlen", "ausstehen")),
        "fehlt auf der zweiten Seite noch",
    ),
    Precedence(
        "order of particles",
        in_zone(Zone.PARTICLE, where=lambda n: n.lemma_is(words.FIRST_PARTICLES)),
        in_zone(Zone.PARTICLE, Zone.FOCUS, where=lambda n: ~n.lemma_is(words.FIRST_PARTICLES)),
        "Bring doch bitte Brot mit.",
    ),
    Precedence(
        "particle before adverbial phrases",
        in_zone(Zone.PARTICLE, where=lambda n: n.lemma_is(words.FIRST_PARTICLES) & ~n.parent.negated),
        in_zone(*CIRCUMSTANCES, *TIMES, Zone.CAUSE, where=lambda n: n.nominal & ~n.pos_is(Pos.PRON)),
        "Was macht ihr denn dieses Jahr?",
    ),
    Precedence(
        "time or comment before the verb's focus word",
        in_zone(
            Zone.TIME, Zone.COMMENT, where=lambda n: ~n.nominal & ~is_a_duration(n) & ~n.lemma_is(words.EARLY_OR_LATE)
        ),
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is("sogar", "noch", "schon", "nur")),
        "hat gestern sogar geholfen; weiß zufällig noch",
    ),
    Precedence(
        "mal after other particles",
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is("einfach", "auch", "noch", "erst", "nur")),
        in_zone(Zone.PARTICLE, where=lambda n: n.lemma_is("mal")),
        "Ruf einfach mal an.",
    ),
    Precedence(
        "occasion before what continues",
        lambda n: in_zone(Zone.TIME, Zone.CAUSE)(n) & n.first_conjunct.has_marker | in_zone(Zone.COMMENT)(n),
        in_zone(Zone.TIME, Zone.FOCUS, where=lambda n: n.lemma_is(words.CONTINUING, "einfach")),
        "fehlt nach dem Neustart weiterhin",
    ),
    Precedence(
        "noch before a length of time",
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is("noch", "nur")),
        in_zone(Zone.TIME, where=is_a_duration),
        "ist noch sechs Monate gültig",
    ),
    Precedence(
        "kaum before noch",
        in_zone(Zone.DENIED, where=lambda n: n.lemma_is("kaum")),
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is("noch")),
        "schläft kaum noch",
    ),
    Precedence(
        "auch before the last circumstance",
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is("auch") & ~n.parent.negated & ~has_news(n.parent)),
        in_zone(Zone.ATTENDANT, Zone.PLACE),
        "weil du auch mit den Kindern kommst",
        provided=lambda auch, _: auch.parent.count(in_zone(*CIRCUMSTANCES, *COMPLEMENTS, Zone.MANNER)) == 1,
    ),
    Precedence(
        "known dative before a focus word",
        in_zone(Zone.DATIVE, where=lambda n: ~is_indefinite(n)),
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is(words.TIME_ADVERBS)),
        "muss dem Gesetz noch zustimmen",
    ),
    Precedence(
        "weiterhin before the habit that continues",
        in_zone(Zone.TIME, where=lambda n: n.lemma_is(words.CONTINUING)),
        in_zone(*TIMES, where=lambda n: ~n.has_marker & n.quantifier.determines | n.lemma_is(words.RATES)),
        "kommt weiterhin jeden Morgen",
    ),
    Precedence(
        "length of time before a pronominal adverb",
        in_zone(Zone.TIME, where=is_a_duration),
        in_zone(Zone.PRO_FORM, where=lambda n: n.lemma_is("darüber", "darauf", "daran", "davon")),
        "schläft noch eine Nacht darüber",
    ),
    Precedence(
        "known object or occasion before the erst that points to a clause",
        in_zone(Zone.OBJECT, Zone.CAUSE, where=lambda n: ~is_indefinite(n)),
        in_zone(Zone.FOCUS, Zone.TIME, where=lambda n: n.lemma_is("erst") & n.parent.has_role(Rel.ADVCL)),
        "betritt den Raum erst, nachdem es geklingelt hat",
    ),
    Precedence(
        "comment before an object with auch",
        in_zone(Zone.COMMENT, where=lambda n: ~n.nominal & ~n.parent.negated),
        in_zone(Zone.OBJECT, where=lambda n: n.has(lambda word: word.lemma_is("auch"))),
        "behält selbstverständlich auch die Nummer",
    ),
    Precedence(
        "supposed position before an object or focus word",
        lambda n: (n.slot == Slot.INNER) & n.marker_is("an") & n.article.possessive & n.parent.is_unreal,
        in_zone(Zone.FOCUS, Zone.OBJECT),
        "würde an deiner Stelle erst fragen",
    ),
    Precedence(
        "an adjective's phrase before its noch",
        lambda n: (n.slot == Slot.BEFORE) & n.role_is(Rel.OBL) & n.marker_is("für") & n.parent.pos_is(Pos.ADJ),
        lambda n: (n.slot == Slot.BEFORE) & n.is_modifier & n.lemma_is("noch", "schon"),
        "genau, aber für den Alltag noch zu teuer",
    ),
    Precedence(
        "period before a schon that would single it out",
        in_zone(Zone.TIME, where=lambda n: n.marker_is("in", "während") & n.article.exists & ~is_indefinite(n)),
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is("schon", "bereits")),
        "hat in der Zwischenzeit bereits gezahlt",
    ),
    Precedence(
        "einfach before erst mal",
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is("einfach")),
        in_zone(Zone.TIME, where=lambda n: n.lemma_is("erst mal", "erstmal", "erst einmal")),
        "Warte einfach erst mal ab.",
    ),
    Precedence(
        "circumstance before a sogar that stresses the verb",
        in_zone(Zone.PLACE, Zone.CAUSE, where=lambda n: ~is_indefinite(n)),
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is("sogar") & n.parent.perfect & ~n.parent.object.exists),
        "hat in der Prüfung sogar geklappt",
    ),
    Precedence(
        "noch before where something still is",
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is("noch", "schon", "bereits") & ~has_news(n.parent)),
        in_zone(Zone.SETTING, Zone.PLACE, where=lambda n: n.governor.lemma_is(words.POSITION_VERBS)),
        "weil die Taschen noch zu Hause liegen",
        provided=lambda noch, _: ~noch.parent.predicative.exists & ~noch.parent.has(in_zone(*COMPLEMENTS)),
    ),
    Precedence(
        "source before the noch of what is left",
        in_zone(Zone.TIME, Zone.DIRECTION, where=lambda n: n.marker_is("von", "aus")),
        in_zone(Zone.FOCUS, where=lambda n: n.lemma_is("noch") & has_news(n.parent)),
        "weil vom Fest noch ein Kuchen übrig ist",
    ),
    Precedence(
        "focus word before a measure",
        lambda n: (n.slot == Slot.BEFORE) & n.lemma_is(words.FOCUS_PARTICLES) & n.parent.pos_is(Pos.ADJ, Pos.ADV),
        lambda n: n.lemma_is(words.SPANS, words.UNITS) & ~n.has_marker & ~n.parent.nominal,
        "noch Jahre später",
    ),
)
