"""The marks that the logical form or the grammar gives: colons, dashes, and the commas that are not a choice."""

from pipeline.forest.codes import Commas, Kind, Mark, Mask, Pos, Rel, Slot
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules

rules = Rules[Nodes]()


def is_punctuated(n: Nodes) -> Mask:
    return n.is_phrase & ~n.is_root & n.is_heard & ~n.is_bracketed


def is_set_beside(n: Nodes) -> Mask:
    return n.rel == Rel.PARATAXIS


def is_dashed(n: Nodes) -> Mask:
    return (n.rel == Rel.ASIDE) & n.marker_is("-")


def is_enclosed(n: Nodes) -> Mask:
    by_grammar = (n.commas == Commas.ALWAYS) & ~is_set_beside(n)
    return ~n.is_conjunct & (by_grammar | n.is_called_out | (n.rel == Rel.ASIDE) | is_set_beside(n) & ~n.has_marker)


def is_reported_speech(n: Nodes) -> Mask:
    return n.is_speech & n.is_object & ~n.is_conjunct


@rules.rule("die Datei, die fehlt; but die Größe der Datei", is_punctuated)
def grammar_asks_for_commas_or_forbids_them(phrase: Nodes) -> None:
    phrase.set(commas=phrase.language.commas.decide(phrase).as_codes(Commas))


@rules.rule("Hinweis: Die Datei fehlt.", is_set_beside, is_punctuated)
def a_clause_set_beside_another_has_its_given_mark(clause: Nodes) -> None:
    for marker, mark in ((":", Mark.COLON), (";", Mark.SEMICOLON), ("-", Mark.DASH)):
        marked = clause[clause.marker_is(marker)]
        marked[marked.precedes_head].set(mark_after=mark)
        marked[~marked.precedes_head].set(mark_before=mark)


@rules.rule("Anna, die Ärztin, kommt; but Und wenn sie fehlt, …", is_enclosed, is_punctuated)
def commas_enclose_asides_and_what_grammar_sets_off(phrase: Nodes) -> None:
    before = phrase.previous
    opens_conjunct = phrase.precedes_head & (before.kind == Kind.CONJUNCTION)
    opens_sentence = (before.slot == Slot.OUTER) & before.pos_is(Pos.CCONJ)
    phrase[~opens_conjunct & ~opens_sentence].set(mark_before=Mark.COMMA)
    phrase.set(mark_after=Mark.COMMA)


@rules.rule(
    "Ich nehme, was du willst.",
    lambda n: n.wh.exists,
    lambda clause: clause.wh.silent & clause.first_word.word_before.same_as(clause.parent),
    lambda clause: is_enclosed(clause) & is_punctuated(clause),
)
def a_head_that_is_its_clauses_pronoun_takes_the_comma(clause: Nodes) -> None:
    clause.set(mark_before=Mark.NONE)
    clause.parent.set(mark_before=Mark.COMMA)


@rules.rule("Sie kommt – endlich.", is_dashed, is_punctuated)
def a_dash_opens_a_dashed_aside(aside: Nodes) -> None:
    aside.set(mark_before=Mark.DASH, mark_after=Mark.NONE)


@rules.rule("Er sagte: „Ich komme.“ „Ich komme“, sagte er.", lambda n: n.quoted, is_reported_speech, is_punctuated)
def speech_has_a_colon_before_it_or_a_comma_after_it(speech: Nodes) -> None:
    speech[speech.precedes_head].set(mark_after=Mark.COMMA)
    speech[~speech.precedes_head].set(mark_before=Mark.COLON)


@rules.rule(
    "A, B und C; klein, aber fein",
    lambda n: n.is_later_conjunct & n.is_conjunct,
    is_punctuated,
    lambda conjunct: ~conjunct.has(lambda n: n.kind == Kind.CONJUNCTION) | (conjunct.commas == Commas.ALWAYS),
)
def a_comma_parts_conjuncts(conjunct: Nodes) -> None:
    conjunct.set(mark_before=Mark.COMMA)
