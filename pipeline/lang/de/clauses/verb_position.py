"""Where a German clause has its finite verb."""

from pipeline.forest.codes import Label, Mask, Mood, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.de import decisions, words
from pipeline.lang.de.codes import Position
from pipeline.lang.de.nodes import German

rules = Rules[German]()


def _reports_the_clause_before(verb: German) -> Mask:
    is_beside = verb.is_set_apart & ~verb.has_marker & verb.parent.finite
    return (
        is_beside
        & verb.lemma_is(words.SPEECH_VERBS)
        & ~verb.object.exists
        & ~verb.has_role(Rel.COMP)
        & ~verb.imperative
    )


def _is_an_unreal_comparison(n: German) -> Mask:
    """But "Sie sei erschrocken, als er gekommen sei"."""
    head = n.governor.only_if(n.marker_is("als") & n.is_unreal)
    seems = head.lemma_is(words.SEEMING_VERBS, "so") | head.has(lambda word: word.lemma_is("so"))
    return seems | head.exists & (head.mood != Mood.SUB)


POSITIONS = Table[German](
    decisions.VERB_POSITION,
    Rule("coordinating marker", lambda n: n.marker_is(words.MAIN_CLAUSE_MARKERS), "second", "denn es regnet"),
    Rule("unreal comparison", _is_an_unreal_comparison, "first", "tut, als wäre nichts geschehen"),
    Rule("open question", lambda n: n.is_direct_question & n.wh.exists, "second", "Wann kommt er?"),
    Rule("yes-or-no question", lambda n: n.is_direct_question, "first", "Kommt er?"),
    Rule("introduced clause", lambda n: n.introducer.exists | n.wh.exists, "final", "weil die Datei fehlt"),
    Rule(
        "rest of an embedded question",
        lambda n: n.continues_a_question & (n.label == Label.COMPCL),
        "final",
        "wie man es liest und Dateien löscht",
    ),
    Rule("bare conditional", lambda n: n.role_is(Rel.ADVCL), "first", "Fehlt die Datei, wird sie angelegt."),
    Rule("reporting clause", _reports_the_clause_before, "first", "Es regne, sagte sie."),
    Rule("main clause", otherwise, "second", "Die Datei fehlt."),
)


@rules.rule("weil die Datei fehlt", lambda n: n.is_clause & n.finite)
def a_finite_verb_is_first_second_or_final(clause: German) -> None:
    clause.set(position=POSITIONS.decide(clause, parallel=True).as_codes(Position))


@rules.rule("die Datei zu öffnen", lambda n: n.is_clause & ~n.finite)
def an_infinitive_or_participle_is_final(clause: German) -> None:
    clause.set(position=Position.FINAL)
