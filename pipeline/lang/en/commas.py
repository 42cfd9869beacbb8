"""English commas that are not a matter of taste. A phrase that is `free` is left to a model."""

from pipeline.forest.codes import Degree, Kind, Mark, Mask, Pos, Rel, Tense
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared.marks import is_reported_speech
from pipeline.lang.en import words
from pipeline.lang.en.codes import Slot
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English

rules = Rules[English]()

SHORT = 3  # words


def _is_a_whole_clause(conjunct: English) -> Mask:
    clause = conjunct.first_conjunct
    has_subject = clause.has_own_subject & ~clause.subject.is_relative | clause.expletive.exists
    changes_mood = clause.imperative != conjunct.first_sibling.imperative
    return clause.is_main_clause & (has_subject | changes_mood)


def _is_last_of_a_series(n: English) -> Mask:
    return (
        n.is_later_conjunct
        & (n.parent.conjuncts > 2)
        & ~n.parent.lemma_is("&", "/", "-", "–")
        & n.styled("serial_comma", True)
    )


def _is_in_front(n: English) -> Mask:
    return (n.slot == Slot.FRONT) | (n.slot == Slot.EARLY) & n.topic


def _leads_straight_on(n: English) -> Mask:
    is_argument = n.role_is(Rel.OBJ, Rel.PRED) | n.lemma_is("below") & _follows(n.parent.subject)
    is_inverting = n.parent.inverted & ~n.parent.is_question & ~n.parent.imperative
    return n.is_adverb & n.lemma_is(words.WITHOUT_COMMA) | is_argument | is_inverting


def _is_a_comment(n: English) -> Mask:
    is_participle = n.role_is(Rel.ADVCL) & n.is_verbal & ~n.finite & ~n.has_marker
    return is_participle & (~n.first_conjunct.lemma_is(words.TIGHT_PARTICIPLES) | n.passive) & n.parent.is_verbal


def _gives_a_reason(n: English) -> Mask:
    """And not a time: "as it is being copied", "since she moved"."""
    is_a_time = n.marker_is("since") & n.parent.perfect
    is_state = (n.is_be | n.modal.exists | n.negated | (n.tense == Tense.FUT)) & ~is_a_time & n.subject.exists
    is_state |= n.marker_is("as") & (n.subject.person == 1) & (n.tense != Tense.PAST) & n.has(lambda n: n.is_time)
    is_state &= n.has(lambda n: n.is_phrase & ~n.is_subject)  # unlike "as it should be"
    is_general = (n.tense != Tense.PAST) & ~n.progressive & ~n.parent.perfect & (n.words > SHORT)
    is_a_change = n.lemma_is(words.CHANGING) & ~(n.predicative.exists & (n.predicative.degree == Degree.NONE))
    is_advice = n.parent.predicative.lemma_is("worth", "best", "advisable") | n.parent.lemma_is(
        "recommend", "advise", "suggest"
    )
    is_state |= is_general & is_advice
    is_seen = n.parent.lemma_is(words.PERCEIVING) & n.subject.referent.same_as(n.parent.object)  # sees it as it turns
    is_state |= is_general & ~is_a_change & ~n.lemma_is(words.KNOWN) & (n.subject.person != 2) & n.subject.exists
    return (
        n.role_is(Rel.ADVCL)
        & n.finite
        & n.parent.is_verbal
        & (n.marker_is("as", "since") & is_state & ~(is_seen & n.subject.referent.exists))
        & ~n.parent.has(lambda n: n.modifier.lemma_is("as"))
    )


def _gives_evidence(n: English) -> Mask:
    clause = n.parent
    is_a_guess = clause.modal.lemma_is("must") & (clause.perfect | clause.progressive | clause.is_be & ~clause.passive)
    is_out_of_reach = n.previous.is_phrase & (n.previous.clauses > 0) & ~n.previous.same_as(clause)
    is_a_request = clause.imperative | clause.is_question & clause.modal.exists
    return n.marker_is("because") & n.finite & (is_a_guess | is_a_request | is_out_of_reach)


def _adds_examples(n: English) -> Mask:
    """Only a bare noun needs them to be understood: "countries such as France"."""
    noun = n.parent
    is_described = (noun.dependents > 1) & ~noun.is_subject | noun.is_determined | noun.is_verbal
    return n.marker_is("such as") & (is_described | ~n.previous.same_as(noun))


def _singles_out(marker: str) -> bool:
    """ "especially if", given as one marker."""
    return marker.partition(" ")[0] in words.SINGLING_OUT


def _says_when_or_how_much(n: English) -> Mask:
    """ "while" and "as" have a comma only where they contrast or comment."""
    clause = n.first_conjunct
    may_contrast = clause.finite & ~clause.progressive & ~clause.subject.is_personal & ~n.parent.imperative
    may_comment = clause.lemma_is(words.KNOWN) | clause.is_verbal & ~clause.finite
    is_equated = ~n.parent.is_verbal | n.parent.has(lambda n: n.modifier.lemma_is("as"))
    return n.marker_is("while") & ~may_contrast | n.marker_is("as") & (~may_comment | is_equated)


def _contrasts_two_results(n: English) -> Mask:
    return n.marker_is("while") & n.finite & n.perfect & n.parent.perfect & n.has_own_subject


def _is_a_rejected_gerund(n: English) -> Mask:
    return n.first_conjunct.marker_is("rather than") & n.first_conjunct.gerund & n.parent.gerund


def _adds_a_fact(n: English) -> Mask:
    clause = n.first_conjunct
    is_absolute = n.marker_is("with") & clause.has_own_subject & ~n.finite & n.parent.is_verbal
    return is_absolute & clause.has_role(Rel.OBJ, Rel.OBL, Rel.COMP) & ~n.parent.imperative


def _follows_a_relative_clause(n: English) -> Mask:
    return n.previous.role_is(Rel.OBJ, Rel.OBL) & n.previous.nominal & n.previous.has(lambda clause: clause.finite)


def _follows_another_clause(n: English) -> Mask:
    is_a_report = n.previous.finite & n.previous.is_complement & ~n.previous.same_as(n.parent)
    return n.parent.is_clause & (is_a_report | _follows_a_relative_clause(n))


def _is_a_link_inside(n: English) -> Mask:
    return n.is_adverb & n.class_is(WordClass.LINKING) & ~n.lemma_is("otherwise")


def _follows(n: English) -> Mask:
    return n.slot == Slot.AFTER


COMMAS = Table[English](
    ("free", "always", "never"),
    Rule("serial comma", _is_last_of_a_series, "always", "tomatoes, peaches, and cherries"),
    Rule(
        "clauses under one condition",
        lambda n: (
            (n.op == 2)
            & (n.parent.conjuncts == 2)
            & n.parent.lemma_is("and", "or")
            & n.parent.has(lambda n: _is_in_front(n) & n.is_verbal)
        ),
        "never",
        "If it rains, we stay and they leave.",
    ),
    Rule(
        "joined main clauses",
        lambda n: n.is_later_conjunct & _is_a_whole_clause(n),
        "always",
        "It rains, and we stay.",
        habit=True,
    ),
    Rule(
        "contrast",
        lambda n: n.is_later_conjunct & n.parent.is_verbal & n.parent.lemma_is(words.CONTRASTING),
        "free",
        "It is old[,] but works.",
    ),
    Rule(
        "step after a clause",
        lambda n: (
            n.is_later_conjunct
            & n.imperative
            & n.previous.has(lambda n: _follows(n) & n.role_is(Rel.PURPOSE, Rel.ADVCL))
        ),
        "always",
        "Click Yes to save it, or close the window.",
    ),
    Rule(
        "step with its own condition",
        lambda n: n.is_later_conjunct & n.imperative & n.has(lambda n: n.marker_is("if") & n.role_is(Rel.ADVCL)),
        "always",
        "Keep it dry, and call us if it swells.",
    ),
    Rule(
        "order after a prohibition",
        lambda n: n.is_later_conjunct & n.imperative & n.first_sibling.negated & ~n.negated & n.parent.lemma_is("and"),
        "always",
        "Do not blow your nose, and keep still.",
    ),
    Rule(
        "second of two long steps",
        lambda n: (
            n.is_later_conjunct & n.imperative & (n.first_sibling.words > 2 * SHORT) & (n.words > SHORT) & ~n.passive
        ),
        "free",
        "Select the rows in the table[,] and then click Copy.",
    ),
    Rule("other conjunct", lambda n: n.is_conjunct, "never", "bread and butter"),
    Rule(
        "opening without a pause",
        lambda n: _is_in_front(n) & _leads_straight_on(n) & ~n.is_verbal,
        "never",
        "Then click OK.",
    ),
    Rule("opening", _is_in_front, "always", "If it rains, we stay."),
    Rule(
        "relative clause that only adds",
        lambda n: n.set_off | n.is_loose & _follows(n),
        "always",
        "Lisbon, which lies on the coast",
    ),
    Rule(
        "link inside a clause",
        lambda n: _is_a_link_inside(n) & (n.previous.kind != Kind.CONJUNCTION),
        "always",
        "a tool that, however, fails",
    ),
    Rule("before the head", lambda n: ~_follows(n), "never", "the small file"),
    Rule("argument", lambda n: ~n.role_is(Rel.OBL, Rel.ADVCL, Rel.MOD, Rel.DEP), "never", "says that it works"),
    Rule(
        "scale that is applied",
        lambda n: n.marker_is("according to") & n.parent.lemma_is(words.APPLY_A_SCALE),
        "never",
        "is calculated according to length",
        habit=True,
    ),
    Rule(
        "concession or addition", lambda n: n.first_conjunct.marker_is(words.SET_OFF), "always", "…, although it rains"
    ),
    Rule(
        "with and a clause",
        _adds_a_fact,
        "always",
        "Sales rose, with Asia accounting for half of the growth.",
    ),
    Rule(
        "free choice",
        lambda n: n.role_is(Rel.ADVCL) & n.wh.lemma_is("whichever", "whatever"),
        "always",
        "a refund or an exchange, whichever you prefer",
    ),
    Rule(
        "term before an object",
        lambda n: n.is_a_term & n.next.is_object,
        "always",
        "obtains, at its own cost, all permits that it needs",
    ),
    Rule(
        "link at the end",
        lambda n: n.marker_is("for") & n.lemma_is("example", "instance") & n.is_alone & ~n.is_determined & ~n.plural,
        "always",
        "when it checks a file, for example",
    ),
    Rule(
        "second time",
        lambda n: (
            n.marker_is("before", "after") & n.previous.is_time & n.has(lambda n: (n.slot == Slot.OUTER) & n.nominal)
        ),
        "always",
        "on Friday, only hours before the truce expired",
    ),
    Rule("though", lambda n: n.is_adverb & n.lemma_is("though"), "always", "It works, though."),
    Rule(
        "when after a time",
        lambda n: n.marker_is("when") & n.finite & n.previous.is_time & n.parent.is_be & ~n.parent.predicative.exists,
        "always",
        "The best time is in May, when it is warm.",
    ),
    Rule(
        "since of time",
        lambda n: (
            n.marker_is("since")
            & (n.parent.perfect | ~n.finite)
            & (n.tense != Tense.PRES)
            & ~_follows_a_relative_clause(n)
        ),
        "never",
        "It has shrunk since records began.",
    ),
    Rule(
        "reservation after a clause",
        lambda n: (
            n.marker_is(words.LAST_CLAUSES)
            & n.previous.finite
            & n.previous.role_is(Rel.ADVCL, Rel.PURPOSE)
            & n.is_verbal
        ),
        "always",
        "Call us when it fails, unless it is late.",
    ),
    Rule(
        "reason after another clause",
        lambda n: n.marker_is("as", "since") & n.finite & _follows_another_clause(n),
        "always",
        "Tell me if it can be changed, as I misspelled it.",
        habit=True,
    ),
    Rule("evidence", _gives_evidence, "always", "He must have left, because his car is gone."),
    Rule("examples", _adds_examples, "always", "events beyond its control, such as floods"),
    Rule("reason", _gives_a_reason, "always", "Book early, as the museum is popular."),
    Rule(
        "participle after a relative clause",
        lambda n: n.role_is(Rel.ADVCL) & n.participle & ~n.has_marker & _follows_a_relative_clause(n),
        "always",
        "tastes what it touches, using its arms",
        habit=True,
    ),
    Rule("participle as a comment", _is_a_comment, "always", "won, beating the champion"),
    Rule(
        "phrase on a name",
        lambda n: n.is_modifier & n.parent.pos_is(Pos.PROPN) & ~n.parent.is_determined & (n.words > SHORT),
        "always",
        "Paris, founded by the Celts,",
    ),
    Rule(
        "clause with a focus",
        lambda n: (
            n.has(lambda n: (n.slot == Slot.OUTER) & n.lemma_is(words.SINGLING_OUT)) | n.marker.test(_singles_out)
        ),
        "always",
        "…, especially at night",
    ),
    Rule("time or standard", _says_when_or_how_much, "never", "Wait while we check; as good as I expected"),
    Rule("contrast of results", _contrasts_two_results, "always", "has grown, while others have shrunk", habit=True),
    Rule(
        "what is done meanwhile",
        lambda n: n.marker_is("while") & n.passive & (n.tense == Tense.PRES) & (n.parent.tense == Tense.FUT),
        "never",
        "It will close while its roof is replaced.",
        habit=True,
    ),
    Rule(
        "since in the present",
        lambda n: n.marker_is("since") & n.finite & (n.tense == Tense.PRES) & ~n.perfect,
        "always",
        "We have booked it, since it is due.",
        habit=True,
    ),
    Rule("rejected gerund", _is_a_rejected_gerund, "never", "suggests walking rather than driving there", habit=True),
    Rule(
        "looser adverbial",
        lambda n: n.first_conjunct.marker_is(words.MAY_BE_SET_OFF) & (n.words > SHORT),
        "free",
        "rose[,] while costs fell",
    ),
    Rule("other phrase", otherwise, "never", "stays because it rains"),
)


@rules.rule("She said, “I am tired.”", lambda n: n.quoted, is_reported_speech, lambda n: ~n.precedes_head)
def a_comma_leads_into_speech(speech: English) -> None:
    speech.set(mark_before=Mark.COMMA)


@rules.rule(
    "It rains, and if it rains, we stay; He said that if it rains, we stay.",
    lambda n: n.slot == Slot.FRONT,
    lambda n: (n.previous.kind == Kind.SUBORDINATOR) & (n.mark_before == Mark.COMMA),
)
def no_comma_parts_a_subordinator_from_an_opening(opening: English) -> None:
    opening.set(mark_before=Mark.NONE)


def _describes(n: English) -> Mask:
    is_plain = n.pos_is(Pos.ADJ) & n.is_modifier & (n.slot == Slot.BEFORE) & n.parent.nominal
    return is_plain & n.class_is(WordClass.OPINION, WordClass.SIZE, WordClass.QUALITY) & n.lemma_is(words.DESCRIPTIVE)


@rules.rule("a clean, quiet room", lambda n: n.pos_is(Pos.ADJ), lambda n: _describes(n) & _describes(n.previous))
def a_comma_parts_two_descriptions(adjective: English) -> None:
    adjective.set(mark_before=Mark.COMMA)


@rules.rule(
    "on June 12, 2027, at noon",
    lambda n: n.pos_is(Pos.NUM, Pos.PROPN) & (n.slot != Slot.BEFORE),
    lambda n: (
        (n.end == n.at + 1) & (n.mark_after == Mark.NONE) & ~n.genitive & n.lemma.test(words.YEAR_AFTER_A_COMMA.search)
    ),
)
def a_year_after_a_comma_has_one_after_it_too(date: English) -> None:
    date.set(mark_after=Mark.COMMA)


def _is_a_graded_attribute(n: English) -> Mask:
    is_attribute = n.is_modifier & (n.slot == Slot.BEFORE) & n.parent.nominal & ~n.nominal
    return is_attribute & n.modifier.pos_is(Pos.ADV)


@rules.rule(
    "a well-known, highly respected doctor",
    lambda n: n.modifier.pos_is(Pos.ADV),
    lambda n: _is_a_graded_attribute(n) & _is_a_graded_attribute(n.previous),
)
def a_comma_parts_two_attributes_with_adverbs(attribute: English) -> None:
    attribute.set(mark_before=Mark.COMMA)
