"""Exactly one phrase precedes the finite verb of a German statement; an imperative may have one."""

from pipeline.forest.codes import Kind, Mask, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared import fronting
from pipeline.lang.de import words
from pipeline.lang.de.codes import Slot
from pipeline.lang.de.nodes import German

rules = Rules[German]()


@rules.rule(
    "Und er kam. But: Er kam aber.",
    lambda n: n.is_modifier,
    lambda n: n.lemma_is(words.OPENING_CONJUNCTIONS),
    lambda n: n.unplaced & n.parent.is_clause & n.is_alone,
    lambda n: ~n.lemma_is(words.CONJUNCTIONS_OR_PARTICLES) | n.pos_is(Pos.CCONJ) | n.topic,
)
def a_conjunction_stands_before_the_first_position(conjunction: German) -> None:
    conjunction.set(slot=Slot.OUTER)


def _is_first(n: German) -> Mask:
    return n.slot == Slot.FRONT


def _has_room(clause: German) -> Mask:
    """ "… und _ gibt das Ergebnis aus": a shared subject has taken the place already."""
    shares_subject = clause.subject.is_gap & clause.subject.referent.exists & ~clause.imperative
    return clause.verb_second & ~clause.wh.exists & ~shares_subject & ~clause.has(_is_first)


def _may_stay_empty(clause: German) -> Mask:
    return clause.imperative | clause.elliptic


def _has_a_topic(clause: German) -> Mask:
    return clause.has(lambda n: n.topic & n.unplaced & n.is_phrase)


def _restricts(n: German) -> Mask:
    return n.is_modifier & n.is_alone & n.lemma_is(words.RESTRICTING)


OPENERS = Table[German](
    ("can", "cannot"),
    Rule("topic", lambda n: n.topic & n.is_phrase, "can", "Den Brief liest sie."),
    Rule("beside a topic", lambda n: _has_a_topic(n.parent), "cannot", "Den Brief liest sie."),
    Rule("es as subject", lambda n: n.is_subject_es, "can", "Es regnet heute."),
    Rule("function word", lambda n: ~n.is_phrase, "cannot", "Sie kommt nicht."),
    Rule("weak object", lambda n: n.is_personal & ~n.is_subject & ~n.preposition.exists, "cannot", "Sie sieht ihn."),
    Rule(
        "outside the clause proper",
        lambda n: n.role_is(Rel.ASIDE, Rel.PARATAXIS, Rel.RELCL) | n.pos_is(Pos.INTJ),
        "cannot",
        "Es regnet, was mich freut.",
    ),
    Rule("modal particle", lambda n: n.lemma_is(words.PARTICLES) & n.is_alone, "cannot", "Das ist ja gut."),
    Rule(
        "subject or object of an order",
        lambda n: n.parent.imperative & n.role_is(Rel.SUBJ, Rel.OBJ),
        "cannot",
        "Öffnen Sie die Datei.",
    ),
    Rule(
        "clause that es announces",
        lambda n: n.is_verbal & n.parent.expletive.exists & n.role_is(Rel.SUBJ, Rel.COMP),
        "cannot",
        "Es ist gut, dass du kommst.",
    ),
    Rule(
        "phrase of a clause with no subject",
        lambda n: n.parent.elliptic & ~n.role_is(Rel.ADVCL, Rel.PURPOSE),
        "cannot",
        "Öffnet einen Dialog.",
    ),
    # Moved to the front, the clause would leave "nur" to another word.
    Rule(
        "restricted clause",
        lambda n: n.marker_is(words.RESTRICTED_MARKERS) & n.parent.has(_restricts),
        "cannot",
        "Installieren Sie es nur, wenn es fehlt.",
    ),
    Rule("clause with a correlate", lambda n: n.is_complement & n.has_marker, "cannot", "Ich denke daran, dass …"),
    Rule("infinitive in the verb cluster", lambda n: n.is_coherent, "cannot", "Es scheint zu regnen."),
    Rule("any other phrase", otherwise, "can", "Heute regnet es."),
)


@rules.rule("Heute liest sie.", lambda n: n.verb_second, _has_room)
def one_phrase_takes_the_first_position(clause: German) -> None:
    candidate = OPENERS.decide(clause.children(lambda n: n.unplaced))["can"]
    contested = candidate.has_sibling_here | _may_stay_empty(candidate.parent) & ~candidate.topic
    candidate[~contested].set(slot=Slot.FRONT)
    fronting.one_of(candidate[contested], _may_stay_empty).set(slot=Slot.FRONT)


@rules.rule(
    "Fehlt die Datei, so wird sie angelegt.",
    lambda n: n.role_is(Rel.ADVCL) & n.finite,
    lambda n: n.unplaced & (n.marker_is(words.CONDITIONS) | ~n.has_marker),
    lambda n: n.parent.has(lambda word: _is_first(word) & word.lemma_is(words.RESUMPTIVES)),
)
def a_resumed_condition_stands_before_the_first_position(condition: German) -> None:
    condition.set(slot=Slot.OUTER)


@rules.rule("Es wird getanzt.", lambda n: n.verb_second & ~_may_stay_empty(n), _has_room)
def es_fills_an_empty_first_position(clause: German) -> None:
    clause.add(Kind.EXPLETIVE, "es", slot=Slot.FRONT)
