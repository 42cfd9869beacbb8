"""The commas that grammar leaves to a model."""

from pipeline.forest.codes import Commas, Kind, Mark, Mask, Slot
from pipeline.forest.runs import coincide
from pipeline.grammar.decisions import PUNCTUATION_AFTER, PUNCTUATION_BEFORE
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Chosen, Rule, Rules, Table, otherwise
from pipeline.grammar.shared.marks import is_dashed, is_enclosed, is_punctuated, is_reported_speech, is_set_beside

rules = Rules[Nodes]()

BEFORE = Table[Nodes](PUNCTUATION_BEFORE, Rule("free comma before", otherwise, "none|comma", "part[,] sans un mot"))
AFTER = Table[Nodes](
    PUNCTUATION_AFTER,
    Rule(
        "dashes around a clause, or inside one",
        lambda n: is_dashed(n) & (n.parent.is_clause | n.finite),
        "dash",
        "Sie kommt – endlich – nach Hause.",
    ),
    Rule("dash on a noun", is_dashed, "none|dash", "Die Datei – eine Kopie [–] fehlt."),
    Rule("free comma after", otherwise, "none|comma", "Hier[,] il pleut."),
)


def _is_free(n: Nodes) -> Mask:
    settled = (n.commas == Commas.NEVER) | is_enclosed(n) | is_set_beside(n) | is_reported_speech(n)
    return ~settled


def _is_closed(n: Nodes) -> Mask:
    return n.mark_after != Mark.NONE


def _is_opened(n: Nodes) -> Mask:
    return n.mark_before != Mark.NONE


def _leads(n: Nodes) -> Mask:
    return n.precedes_head & ~n.is_subject


def _gap_before_is_its_own(n: Nodes) -> Mask:
    """The gap after a phrase that leads its own is that phrase's to punctuate."""
    before = n.previous
    owned = _leads(before) & before.is_phrase & ~before.is_conjunct & ~before.same_as(n.parent)
    after_conjunction = n.is_conjunct & (before.kind == Kind.CONJUNCTION)
    before_its_noun = n.precedes_head & n.parent.nominal
    marked = coincide(n.start, n.everything.where(_is_closed).end)
    return before.exists & ~owned & ~after_conjunction & ~before_its_noun & ~marked


def _gap_after_is_unmarked(n: Nodes) -> Mask:
    marked = coincide(n.end, n.everything.where(_is_closed).end) | coincide(n.end, n.everything.where(_is_opened).start)
    return (n.end < n.root.end) & ~marked


def _decide(table: Table[Nodes], phrase: Nodes) -> Chosen[Nodes]:
    others = {"first": phrase.first_word, "second": phrase.second_word, "last": phrase.last_word}
    sentence = phrase.root
    given = {"words_before": phrase.start - sentence.start, "words_after": sentence.end - phrase.end}
    return table.decide(phrase, others, given)


def _is_alias_of_a_subject(n: Nodes) -> Mask:
    return n.is_subject & n.nominal & (n.op == 2) & (n.parent.conjuncts == 2) & n.parent.precedes_head


@rules.rule(
    "Il part, sans un mot.", lambda n: n.commas != Commas.NEVER, is_punctuated, _is_free, _gap_before_is_its_own
)
def a_comma_may_open_a_phrase(phrase: Nodes) -> None:
    opened = _decide(BEFORE, phrase)["comma"]
    opened.set(mark_before=Mark.COMMA)
    # "Un animateur, ou présentateur, est": one comma alone would part the subject from its verb.
    opened.where(_is_alias_of_a_subject).set(mark_after=Mark.COMMA)


def _could_be_closed(n: Nodes) -> Mask:
    stands_out = _leads(n) & (n.slot != Slot.WH) | _is_opened(n)
    return _is_free(n) & stands_out & ~n.is_conjunct | is_dashed(n)


@rules.rule("Hier, il pleuvait.", is_punctuated, _could_be_closed, _gap_after_is_unmarked)
def a_mark_may_close_a_phrase(phrase: Nodes) -> None:
    phrase.set(mark_after=_decide(AFTER, phrase).as_codes(Mark))
