"""How near to its head each phrase that follows it belongs. `precedence.py` orders by this."""

from collections.abc import Collection

from pipeline.forest.codes import Degree, Mask, Pos, Rel
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.lang.en import words
from pipeline.lang.en.codes import Closeness, Slot
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English

rules = Rules[English]()


def _marker_is(n: English, *markers: Collection[str]) -> Mask:
    return n.first_conjunct.marker_is(*markers)


def _is_loose(n: English) -> Mask:
    is_comment = n.role_is(Rel.ADVCL) & n.first_conjunct.participle & ~n.has_marker & n.parent.is_clause
    return (
        n.role_is(Rel.PARATAXIS)
        | n.role_is(Rel.ASIDE) & n.parent.is_clause
        | n.set_off
        | is_comment
        | n.is_adverb & n.lemma_is("though")
        | _marker_is(n, words.SET_OFF, "such as") & ~n.parent.is_subject
    )


def _is_selected(n: English) -> Mask:
    is_path = _marker_is(n, words.OF_SOURCE, words.OF_GOAL, "between")
    is_place = n.parent.lemma_is(words.MOVING) & _marker_is(n, words.LOCATING)
    is_a_state = n.parent.lemma_is("be", "remain", "stay") & ~n.parent.predicative.exists & ~n.parent.object.exists
    is_needed = n.is_selected | is_path | is_place | is_a_state & n.has_marker
    return n.role_is(Rel.IOBJ, Rel.GOAL, Rel.AGENT) | is_needed & ~n.is_time | _marker_is(n, "of", "per")


def _is_an_amount(n: English) -> Mask:
    is_counted = n.quantifier.pos_is(Pos.NUM) & ~n.has_marker & ~n.has(lambda n: n.lemma_is("every"))
    is_counted |= n.lemma_is("more", "less", "much") & n.has(lambda n: n.is_standard)
    is_counted |= n.lemma_is("distance", "way", "length") & ~n.has_marker
    is_counted |= n.lemma_is(words.OF_EFFORT) & n.is_adverb & n.parent.has_role(Rel.COMP)
    return (
        is_counted & (~n.parent.object.pos_is(Pos.NOUN, Pos.PROPN) | ~n.is_time)
        | n.lemma_is("once", "twice") & n.is_alone
    )


def _says_how_often(n: English) -> Mask:
    """ "daily", "twice a day", "every ten minutes"."""
    is_interval = ~n.has_marker & n.has(lambda n: n.lemma_is("every")) & n.has(lambda n: n.pos_is(Pos.NUM))
    is_a_rate = n.lemma_is("once", "twice", "time") & ~n.has_marker & n.has(lambda n: n.is_time & n.is_indefinite)
    is_again = n.lemma_is("again", "once again") & ~n.parent.object.pos_is(Pos.NOUN) & ~n.parent.is_be
    return (
        n.is_adverb & (is_again | n.lemma_is(words.REPEATING) | n.class_is(WordClass.FREQUENCY))
        | is_interval
        | is_a_rate
    )


def _is_an_interval(adverb: str) -> bool:
    return adverb.startswith(("every ", "once a ", "twice a "))


def _is_a_time_clause(n: English) -> Mask:
    return n.role_is(Rel.OBL) & n.is_time & n.has_role(Rel.RELCL) & n.parent.is_clause & ~n.is_selected


def _compares(n: English) -> Mask:
    """ "as" may also give a reason or a time."""
    is_equated = ~n.parent.is_clause | n.parent.has(lambda n: n.lemma_is("as") | n.modifier.lemma_is("as"))
    return n.is_standard & (~n.marker_is("as") | is_equated | ~n.finite)


def _is_adverbial(n: English) -> Mask:
    return n.has_marker & ~n.is_verbal | n.pos_is(Pos.ADV)


def _closes_its_clause(n: English) -> Mask:
    is_shared_state = n.lemma_is("together") & n.parent.is_be & n.parent.predicative.exists  # on vacation together
    return n.is_adverb & (n.lemma_is(words.CLOSING) | is_shared_state)


def _leads_a_time(n: English) -> Mask:
    has_a_time = n.parent.has(lambda n: n.is_time & (~n.has_marker | n.marker_is("in", "on")) & ~n.lemma_is("again"))
    return n.lemma_is("early", "late") & n.is_alone & n.is_adverb & has_a_time


def _is_an_afterthought(n: English) -> Mask:
    has_a_noun_to_cling_to = n.parent.has(lambda n: n.marker_is("after", "before", "during") & n.nominal)
    is_a_lack = n.marker_is("without") & n.parent.is_clause & ~_is_selected(n) & ~has_a_noun_to_cling_to
    is_a_motive = n.marker_is("for") & n.lemma_is("reason", "purpose", "sake", "safety")
    return _marker_is(n, words.OF_REASON) | is_a_motive | is_a_lack


CLOSENESS = Table[English](
    [name.lower() for name in Closeness.numbers()],
    Rule("stress", lambda n: n.lemma_is(words.EMPHATIC) & n.parent.nominal, "name", "the drug itself"),
    Rule("name", lambda n: n.role_is(Rel.APPOS, Rel.QUANT) & ~n.parent.is_clause, "name", "page 5"),
    Rule(
        "phrase set apart",
        lambda n: n.role_is(Rel.ASIDE) & n.parent.is_clause & n.is_coordination & _is_adverbial(n.first_conjunct),
        "circumstance",
        "repays it, in whole or in part, without paying a fee",
    ),
    Rule("loose addition", _is_loose, "loose", "…, which is rare"),
    Rule("aside", lambda n: n.role_is(Rel.ASIDE), "none", "Paris (France)"),
    Rule("purpose", lambda n: n.role_is(Rel.PURPOSE), "purpose", "to save time"),
    Rule("adverbial clause", lambda n: n.role_is(Rel.ADVCL) & ~_compares(n), "adverbial_clause", "because it rains"),
    Rule("time with a clause", _is_a_time_clause, "adverbial_clause", "every time I restart it"),
    Rule("clause", lambda n: n.finite | n.role_is(Rel.RELCL) | n.is_subject & n.is_verbal, "clause", "that it rains"),
    Rule("infinitive or participle", lambda n: n.is_verbal & ~n.role_is(Rel.PRED, Rel.OBL), "infinitive", "to leave"),
    Rule("object or possessor", lambda n: n.role_is(Rel.OBJ, Rel.POSS, Rel.SUBJ), "object", "the name of the file"),
    Rule("predicative", lambda n: n.role_is(Rel.PRED) & ~n.has_marker, "predicate", "finds it useful"),
    Rule("closing adverb", _closes_its_clause, "reason", "likes it very much too"),
    Rule("early or late in a time", _leads_a_time, "time", "went for a walk early this morning"),
    Rule(
        "direction",
        lambda n: (
            n.is_adverb
            & (n.class_is(WordClass.DIRECTION) | n.lemma_is("together", "apart") & ~n.parent.is_be)
            & (n.degree == Degree.NONE)
        ),
        "direction",
        "goes home",
    ),
    Rule("amount", _is_an_amount, "direction", "lasts 12 hours on one charge"),
    Rule(
        "bare hour",
        lambda n: n.marker_is("by") & n.pos_is(Pos.NUM) & n.is_alone & n.parent.is_be,
        "time",
        "is back home by nine",
    ),
    Rule("reason", _is_an_afterthought, "reason", "because of the rain"),
    Rule("selected phrase", lambda n: _is_selected(n) | n.role_is(Rel.PRED), "selected", "depends on the weather"),
    Rule(
        "interval as one word",
        lambda n: n.is_adverb & n.lemma.test(_is_an_interval) & n.parent.object.exists,
        "time",
        "rubs it in every few months",
    ),
    Rule("how often", _says_how_often, "manner", "is served daily on the terrace"),
    Rule("set phrase", lambda n: n.is_set_phrase & n.parent.is_clause, "manner", "pays in cash at the desk"),
    Rule(
        "time",
        lambda n: n.is_time | n.is_adverb & (n.class_is(WordClass.RECENCY) | n.lemma_is("early", "late")),
        "time",
        "on Monday",
    ),
    Rule("manner", lambda n: n.is_adverb | (n.category == Pos.ADJ), "manner", "works well"),
    Rule("other circumstance", otherwise, "circumstance", "in the garden"),
)


@rules.rule("sends it to her by mail on Monday", lambda n: n.slot == Slot.AFTER, lambda n: n.has_sibling_here)
def what_follows_a_head_has_a_closeness(phrase: English) -> None:
    phrase.set(closeness=CLOSENESS.decide(phrase).as_codes(Closeness))
