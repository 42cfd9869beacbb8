"""The pairs of English siblings whose order is not a matter of taste."""

from typing import Any

import numpy as np

from pipeline.forest.codes import Array, Kind, Mask, NameType, Pos, Rel, among
from pipeline.grammar.rules import Precedence, Test
from pipeline.grammar.shared.anaphora import NOUN_FIRST
from pipeline.grammar.shared.comparison import STANDARD_LAST
from pipeline.lang.en import words
from pipeline.lang.en.codes import Closeness, Slot
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English
from pipeline.lang.en.order.attributes import ATTRIBUTES

SHORT = 4  # words


def _is(*degrees: int) -> Test[English]:
    return lambda n: among(n.closeness, *degrees)


def _is_phrase(n: English) -> Mask:
    return (n.closeness > Closeness.NONE) & (n.closeness < Closeness.INFINITIVE)


def _is_short(n: English) -> Mask:
    return _is_phrase(n) & (n.words <= SHORT) & (n.clauses == 0)


def _runs_on(n: English) -> Mask:
    """It ends in a clause, to which a later phrase would seem to belong."""
    return _is_phrase(n) & (n.words > SHORT) & n.contains(lambda n: n.is_clause & ~n.is_alone)


def _is_tight_complement(n: English) -> Mask:
    """ "began to rain at noon", "stopped smoking last year"."""
    is_to = n.first_conjunct.introducer.exists | n.first_conjunct.preposition.exists
    is_tight = ~is_to | n.parent.lemma_is(words.CATENATIVES) | n.has_own_subject & ~n.preposition.exists
    is_tight |= n.parent.object.reflexive
    return (n.closeness == Closeness.INFINITIVE) & n.parent.is_clause & is_tight


def _is_a_short_selected_gerund(n: English) -> Mask:
    return _is(Closeness.INFINITIVE)(n) & n.gerund & n.is_selected & n.parent.is_clause & (n.words < SHORT)


def _completes_an_adjective(n: English) -> Mask:
    is_behind_it = n.is_subject & n.is_infinitival & n.parent.predicative.pos_is(Pos.ADJ)
    return _is(Closeness.INFINITIVE)(n) & n.parent.pos_is(Pos.ADJ) | is_behind_it


def _may_let_pass(heavy: English, other: English) -> Mask:
    is_bound = among(other.closeness, Closeness.PREDICATE, Closeness.DIRECTION, Closeness.SELECTED)
    has_a_sentence = heavy.contains(lambda n: n.is_clause & ~n.participle)
    is_needed = _runs_on(heavy) & (has_a_sentence | ~other.marker_is("from")) | (other.closeness != Closeness.SELECTED)
    is_light = (
        _is_short(other)
        & ((3 * other.words <= heavy.words) | heavy.has(lambda n: n.set_off))
        & ~other.lemma_is("here", "there")
    )
    return is_bound & is_needed & is_light & heavy.parent.is_clause


def _has_a_full_object(verb: English) -> Mask:
    return verb.object.exists & ~verb.object.is_personal


def _says_how(n: English) -> Mask:
    """And not how often, which follows a goal: "flies to Rome twice a month"."""
    says_how_often = n.class_is(WordClass.TIME) & (n.parent.lemma_is(words.MOVING) | n.lemma_is("again"))
    return _is(Closeness.MANNER)(n) & (~says_how_often | n.parent.lemma_is("thank"))


def _is_a_state_with_a_preposition(n: English) -> Mask:
    return n.role_is(Rel.PRED) & n.has_marker & n.parent.is_be & _is_short(n)


def _is_a_place(n: English) -> Mask:
    is_named = n.first_conjunct.name_type == NameType.GEO
    return n.marker_is("in", "at", "across", "throughout") & (n.first_conjunct.class_is(WordClass.PLACE) | is_named)


def _comes_last(clause: English) -> Mask:
    return clause.marker_is(words.LAST_CLAUSES) | clause.marker_is("as") & clause.finite


def _breadth(time: English) -> Array:
    """Times go from how long and how often to when, and from the hour to the year."""
    time = time.first_conjunct
    is_an_hour = time.marker_is("at", "from", "between", "until", "to", "by") & ~time.lemma_is("time")
    steps = (
        time.lemma_is(words.LEADS_A_TIME) & time.is_adverb,
        time.marker_is("for") | time.quantifier.exists & ~time.has_marker,
        is_an_hour,
        time.marker_is("on") | ~time.has_marker,
        time.marker_is("in", "at", "within"),
    )
    return np.select(steps, range(len(steps)), len(steps))


BEFORE_THE_VERB: tuple[Precedence[English], ...] = (
    Precedence(
        "stance before not",
        lambda n: n.class_is(WordClass.STANCE, WordClass.LINKING) & ~n.lemma_is(words.UNDER_NOT) | n.lemma_is("rather"),
        lambda n: n.kind == Kind.NEGATION,
        "is probably not valid",
    ),
    Precedence(
        "not before other adverbs", lambda n: n.kind == Kind.NEGATION, lambda n: n.exists, "has not always worked"
    ),
    Precedence(
        "half a conjunction before adverbs",
        lambda n: n.kind == Kind.CONJUNCTION,
        lambda n: n.exists,
        "either quickly leaves or stays",
    ),
    Precedence(
        "now before how often",
        lambda n: n.lemma_is("now") & among(n.slot, Slot.BEFORE, Slot.INNER),
        lambda n: n.class_is(WordClass.FREQUENCY),
        "can now barely read",
    ),
    Precedence(
        "once before how often",
        lambda n: n.lemma_is("once") & (n.slot == Slot.BEFORE),
        lambda n: n.class_is(WordClass.FREQUENCY),
        "once rarely seen",
    ),
    Precedence(
        "never before really",
        lambda n: n.lemma_is("never", "ever", "hardly", "rarely", "seldom", "no longer"),
        lambda n: n.lemma_is("really", "actually", "quite", "fully", "truly", "even"),
        "never really liked it",
    ),
    Precedence(
        "just next to the verb",
        lambda n: n.is_adverb & among(n.slot, Slot.BEFORE, Slot.INNER) & n.class_is(WordClass.STANCE),
        lambda n: n.lemma_is("just", "simply", "really"),
        "is usually just a habit",
        provided=lambda other, _: ~other.lemma_is("just", "simply"),
    ),
    Precedence(
        "adverbs by their class",
        lambda n: n.is_adverb & among(n.slot, Slot.BEFORE, Slot.INNER) & (n.word_class >= WordClass.LINKING),
        lambda n: n.is_adverb,
        "has probably never worked",
        provided=lambda one, other: (one.word_class < other.word_class) | one.lemma_is("please", "also"),
    ),
    Precedence(
        "condition before then",
        lambda n: (n.slot == Slot.FRONT) & n.marker_is("if"),
        lambda n: n.lemma_is("then"),
        "If it fails, then call us.",
    ),
    Precedence(
        "link before a frame",
        lambda n: (n.slot == Slot.FRONT) & (n.is_adverb | n.is_alone & n.has_marker),
        lambda n: ~n.is_adverb & ~n.is_alone,
        "However, if it rains, we stay.",
    ),
)

AFTER_THE_HEAD: tuple[Precedence[Any], ...] = (
    Precedence(
        "what is set beside comes last",
        lambda n: (n.rel != Rel.PARATAXIS) & ~n.is_extraposed,
        lambda n: n.rel == Rel.PARATAXIS,
        "It rains; we stay.",
    ),
    Precedence("attached before its object", lambda n: n.is_announced, lambda n: n.exists, "find attached the invoice"),
    Precedence("name next to its noun", _is(Closeness.NAME), lambda n: n.exists, "page 5 of the report"),
    Precedence(
        "brackets before a clause",
        lambda n: (n.rel == Rel.ASIDE) & n.marker_is("(") & n.parent.nominal & ~n.is_verbal,
        lambda n: n.is_verbal & n.role_is(Rel.MOD, Rel.RELCL) & (n.words > SHORT - 1),
        "expenses (excluding meals) incurred in the course of the work",
    ),
    Precedence(
        "owner before a remark in brackets",
        lambda n: n.role_is(Rel.POSS) & (n.clauses == 0),
        lambda n: (n.rel == Rel.ASIDE) & n.marker_is("(") & n.pos_is(Pos.ADJ, Pos.VERB),
        "tours of the mine (not suitable for children)",
        habit=True,
    ),
    Precedence(
        "loose addition after the rest",
        lambda n: n.closeness != Closeness.LOOSE,
        _is(Closeness.LOOSE),
        "won the race on Sunday, beating the champion",
    ),
    Precedence(
        "term before an object that runs on",
        lambda n: n.is_a_term & _is_short(n),
        lambda n: n.is_object & _runs_on(n),
        "obtains, at its own cost, all permits that it needs",
    ),
    Precedence(
        "object first",
        _is(Closeness.OBJECT),
        lambda n: n.closeness > Closeness.OBJECT,
        "copies all the files that you select to the new folder on the server",
        provided=lambda heavy, other: ~_may_let_pass(heavy, other),
    ),
    Precedence(
        "predicative next to its verb",
        _is(Closeness.PREDICATE),
        lambda n: n.closeness > Closeness.PREDICATE,
        "is open on Sundays",
    ),
    Precedence(
        "state before an adverb",
        _is_a_state_with_a_preposition,
        lambda n: _is(Closeness.MANNER)(n) & n.is_adverb,
        "is under water twice a day",
        habit=True,
    ),
    Precedence(
        "comparison before again",
        lambda n: n.is_adverb & n.has(lambda n: n.is_standard) & (n.words <= SHORT),
        lambda n: n.lemma_is("again"),
        "runs later than usual again",
        habit=True,
    ),
    Precedence(
        "short infinitive before a standard",
        lambda n: _is(Closeness.INFINITIVE)(n) & n.parent.pos_is(Pos.ADJ) & ~n.is_standard,
        lambda n: n.is_standard,
        "twice as likely to recover as those given a placebo",
        provided=lambda infinitive, standard: infinitive.words <= standard.words + SHORT,
    ),
    STANDARD_LAST,
    Precedence(
        "verb next to its helper",
        _is_tight_complement,
        _is(Closeness.MANNER, Closeness.CIRCUMSTANCE, Closeness.TIME, Closeness.REASON),
        "began to rain at noon",
    ),
    Precedence(
        "what is done before how often",
        lambda n: n.is_complement & n.participle & n.parent.lemma_is(words.HAVING_DONE),
        lambda n: n.lemma_is("once", "twice", "time"),
        "had the piano tuned twice",
    ),
    Precedence(
        "infinitive next to its adjective",
        _completes_an_adjective,
        _is(Closeness.TIME, Closeness.REASON),
        "unable to come on Monday",
    ),
    Precedence(
        "what the head needs before a clause",
        lambda n: _is_phrase(n) & (n.closeness <= Closeness.MANNER) & _is_short(n),
        lambda n: n.closeness >= Closeness.INFINITIVE,
        "takes longer to load; light enough to carry",
    ),
    Precedence(
        "short gerund next to the verb that selects it",
        _is_a_short_selected_gerund,
        _is(Closeness.CIRCUMSTANCE, Closeness.TIME),
        "feels like cooking after a long day",
        habit=True,
    ),
    Precedence(
        "phrase before a clause",
        lambda n: _is_phrase(n) & (n.closeness != Closeness.REASON),
        lambda n: n.closeness >= Closeness.INFINITIVE,
        "said on Monday that it works",
        provided=lambda phrase, clause: (
            _is_short(phrase)
            | (clause.closeness > Closeness.INFINITIVE)
            | (phrase.closeness <= Closeness.SELECTED)
            | ~clause.parent.is_clause
        ),
        habit=True,
    ),
    NOUN_FIRST,
    Precedence(
        "time before a purpose that runs on",
        lambda n: (
            _is(Closeness.ADVERBIAL_CLAUSE)(n)
            & n.marker_is(words.OF_TIME, "while")
            & (~n.finite | n.has(lambda n: n.measures_a_marker))
        ),
        lambda n: _is(Closeness.PURPOSE)(n) & ((n.clauses > 0) | n.has_role(Rel.ADVCL)),
        "calls before arriving to confirm that you are in",
    ),
    Precedence(
        "clauses by their closeness",
        lambda n: n.closeness >= Closeness.INFINITIVE,
        lambda n: n.closeness > Closeness.INFINITIVE,
        "asks us to wait because it rains",
        provided=lambda one, other: one.closeness < other.closeness,
    ),
    Precedence(
        "reason or reservation last",
        lambda n: _is(Closeness.ADVERBIAL_CLAUSE)(n) & ~_comes_last(n),
        lambda n: _is(Closeness.ADVERBIAL_CLAUSE)(n) & _comes_last(n),
        "Eat before it starts, because there is no break.",
    ),
    Precedence(
        "until before what comes next",
        lambda n: _is(Closeness.ADVERBIAL_CLAUSE)(n) & n.marker_is("until", "till"),
        lambda n: _is(Closeness.ADVERBIAL_CLAUSE)(n) & n.marker_is("before"),
        "waits until it is dry before painting it",
    ),
    Precedence(
        "means before a condition",
        lambda n: _is(Closeness.ADVERBIAL_CLAUSE)(n) & n.marker_is("by") & ~n.finite,
        lambda n: _is(Closeness.ADVERBIAL_CLAUSE)(n) & n.marker_is(words.CONDITIONING) & n.finite,
        "may end it by giving notice if the buyer fails to pay",
        habit=True,
    ),
    Precedence(
        "way before its end",
        lambda n: n.is_adverb & n.is_alone & n.lemma_is(words.PARTICLES, "straight", "right"),
        lambda n: _is(Closeness.DIRECTION)(n) & ~n.lemma_is(words.PARTICLES),
        "moved back home",
    ),
    Precedence(
        "source before goal",
        lambda n: n.marker_is(words.OF_SOURCE) & ~_runs_on(n) & ~n.parent.lemma_is(words.ADDRESSING),
        lambda n: n.marker_is(words.OF_GOAL, "until", "through") & ~n.is_personal,
        "from Monday to Friday",
    ),
    Precedence(
        "path before goal",
        lambda n: n.marker_is(words.OF_PATH) & n.parent.is_clause & ~n.is_time & ~_runs_on(n),
        lambda n: n.marker_is(words.OF_GOAL) & ~n.is_personal,
        "drives through the vineyards to a village",
    ),
    Precedence(
        "partner before the matter",
        lambda n: _is(Closeness.SELECTED)(n) & n.marker_is("to", "with") & ~_runs_on(n),
        lambda n: _is(Closeness.SELECTED)(n) & n.marker_is("for", "about", "on", "from") & ~n.is_personal,
        "apologized to the guests for the delay",
    ),
    Precedence(
        "set phrase before a longer one",
        lambda n: _is(Closeness.MANNER)(n) & n.has_marker,
        lambda n: (
            _is(Closeness.SELECTED)(n) & (n.words >= SHORT - 1) & ~n.marker_is(words.OF_GOAL) & n.parent.object.exists
        ),
        "notify us in writing of any delay in delivery",
    ),
    Precedence(
        "what a verb selects before a set phrase",
        lambda n: n.is_selected & _is_short(n) & ~n.parent.object.exists & n.marker_is("for"),
        lambda n: n.is_set_phrase,
        "signs for the parcel on delivery",
        habit=True,
    ),
    Precedence(
        "amount before goal",
        lambda n: n.marker_is("by") & (n.closeness == Closeness.SELECTED),
        lambda n: n.marker_is("to", "from"),
        "rose by 5 percent to a record",
    ),
    Precedence(
        "extreme case last",
        lambda n: _is_phrase(n) & ~_runs_on(n) & n.parent.is_clause,
        lambda n: _is(Closeness.CIRCUMSTANCE, Closeness.TIME)(n) & n.modifier.lemma_is("even", "especially"),
        "is worn for eight weeks, even in the shower",
        habit=True,
    ),
    Precedence(
        "short phrase before one that runs on",
        _is_short,
        lambda n: _runs_on(n) & (n.closeness > Closeness.PREDICATE),
        "met on Monday with the people who wrote it",
    ),
    Precedence(
        "every day before a longer span",
        lambda n: (
            n.quantifier.lemma_is("every", "each") & n.lemma_is("day", "night", "morning", "evening") & ~n.has_marker
        ),
        lambda n: n.marker_is("for") & n.lemma_is("day", "week", "month", "year", "decade"),
        "practiced every day for six weeks",
    ),
    Precedence(
        "times from narrow to broad",
        lambda n: _is(Closeness.TIME)(n) & n.parent.is_verbal,
        _is(Closeness.TIME),
        "closes for an hour at noon on Monday",
        provided=lambda one, other: _breadth(one) < _breadth(other),
    ),
    Precedence(
        "way before an agent",
        lambda n: n.marker_is("off", "out of", "onto", "into") & _is_short(n) & n.parent.lemma_is(words.MOVING),
        lambda n: n.role_is(Rel.AGENT),
        "was carried off the field by her teammates",
        habit=True,
    ),
    Precedence(
        "pronoun on the way before a circumstance",
        lambda n: n.is_personal & n.marker_is(words.OF_PATH) & n.parent.is_clause,
        lambda n: n.marker_is("at", "in", "on", "by") & ~n.is_personal,
        "walked past her at the station",
        habit=True,
    ),
    Precedence(
        "manner before a count of times",
        lambda n: _is(Closeness.MANNER)(n) & n.is_adverb & n.is_alone & ~n.class_is(WordClass.TIME),
        lambda n: n.lemma_is("time") & n.quantifier.exists & ~n.has_marker,
        "answers correctly three times in a row",
        habit=True,
    ),
    Precedence(
        "goal before a price",
        lambda n: n.marker_is(words.OF_GOAL) & ~_runs_on(n),
        lambda n: n.marker_is("at") & n.lemma_is("cost", "charge", "expense"),
        "sends a fitter to your stable at no extra cost",
    ),
    Precedence(
        "bare purpose before a circumstance",
        lambda n: n.marker_is("for") & n.is_alone & ~n.is_determined & ~n.plural & n.pos_is(Pos.NOUN) & ~n.is_time,
        lambda n: _is(Closeness.CIRCUMSTANCE)(n) & ~n.is_alone & n.parent.is_clause,
        "locks it for editing on another device",
        habit=True,
    ),
    Precedence(
        "path before what is taken along",
        lambda n: n.marker_is(words.OF_PATH) & ~n.is_time & _is_short(n) & ~n.parent.object.exists,
        lambda n: n.marker_is("with") & ~n.parent.passive & n.parent.is_clause & ~n.is_personal & ~n.is_selected,
        "escaped through the roof with the money",
        habit=True,
    ),
    Precedence(
        "agent before a longer phrase",
        lambda n: n.role_is(Rel.AGENT),
        lambda n: _is(Closeness.CIRCUMSTANCE, Closeness.TIME, Closeness.REASON)(n),
        "is governed by the laws of Ohio without regard to its rules",
        provided=lambda agent, other: (other.words >= agent.words) | (other.closeness == Closeness.REASON),
    ),
    Precedence(
        "adverb before a phrase of manner",
        lambda n: _is(Closeness.MANNER)(n) & n.is_adverb & (n.words <= 2),
        lambda n: _is(Closeness.MANNER)(n) & n.has_marker,
        "pays monthly in advance",
    ),
    Precedence(
        "topic or opponent before a place",
        lambda n: _is(Closeness.CIRCUMSTANCE)(n) & n.marker_is("about", "against", "on", "as") & n.parent.is_clause,
        lambda n: _is(Closeness.CIRCUMSTANCE)(n) & _is_a_place(n),
        "preyed on ships in the Mediterranean",
        provided=lambda topic, place: topic.words <= place.words + SHORT,
    ),
    Precedence(
        "short time before a long circumstance",
        lambda n: _is(Closeness.TIME)(n) & _is_short(n),
        lambda n: _is(Closeness.CIRCUMSTANCE)(n) & n.has(lambda n: (n.slot == Slot.AFTER) & (n.words > SHORT - 1)),
        "left before the test for reasons unrelated to the drug",
    ),
    Precedence(
        "manner next to a verb without an object",
        lambda n: _says_how(n) & _is_short(n) & ~n.has_marker & ~_has_a_full_object(n.parent),
        lambda n: _is(Closeness.SELECTED)(n) & ~n.is_personal & ~n.marker_is("of"),
        "works well with others",
    ),
    Precedence(
        "phrases by their closeness",
        lambda n: _is_phrase(n) & (n.closeness > Closeness.PREDICATE),
        _is_phrase,
        "sends it to her by mail on Monday",
        provided=lambda one, other: (
            (one.closeness < other.closeness)
            & ((one.words <= other.words + SHORT) | (one.closeness <= Closeness.SELECTED))
            & ~one.role_is(Rel.AGENT)
            & ~((one.closeness == Closeness.SELECTED) & _says_how(other))
        ),
    ),
)

PRECEDENCE = (*ATTRIBUTES, *BEFORE_THE_VERB, *AFTER_THE_HEAD)
