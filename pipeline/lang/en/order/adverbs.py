"""Where an English adverb stands against its verb and the auxiliaries."""

from pipeline.forest.codes import Degree, Mask, Pos, Rel, Tense
from pipeline.grammar.decisions import SIDE
from pipeline.grammar.rules import Rule, Table, otherwise
from pipeline.lang.en import words
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English

LONG = 6  # words after the verb, beyond which an adverb would be far from it


def has_an_inside(clause: English) -> Mask:
    """After the first auxiliary, or after "be"; but "often has to go"."""
    return clause.operator.exists | clause.has_helpers & ~clause.top_verb.is_modal & ~clause.gerund


def _grades_the_verb(n: English) -> Mask:
    """Of the words that grade a number: "nearly fell", "is about the same"."""
    is_copular = n.parent.is_be & n.parent.predicative.exists
    return n.lemma_is("nearly", "almost", "at least", "more than", "roughly") | is_copular


def _is_compared(n: English) -> Mask:
    has_a_degree = n.has(
        lambda n: n.role_is(Rel.OBL, Rel.ADVCL) | n.lemma_is("very", "too", "so", "as", "more", "less")
    )
    return has_a_degree | (n.degree != Degree.NONE)


def stands_mid(n: English) -> Mask:
    by_class = n.class_is(WordClass.STANCE, WordClass.FREQUENCY, WordClass.FOCUS, WordClass.LINKING, WordClass.COMMENT)
    is_of_a_phrase = n.lemma_is("right", "straight", "shortly") | n.lemma_is(words.GRADE_A_NUMBER) & ~_grades_the_verb(
        n
    )
    by_word = n.pos_is(Pos.DET) | n.lemma_is("please") | n.lemma_is("much", "far") & n.parent.lemma_is(words.EXCEEDING)
    return (by_class & ~is_of_a_phrase | by_word | _is_a_short_link(n)) & ~_is_compared(n)


def _is_a_short_link(n: English) -> Mask:
    """ "which in turn raises prices"."""
    return n.marker_is("in", "of") & n.lemma_is("turn", "fact", "course") & n.is_alone & ~n.is_determined


def focuses_a_clause(n: English) -> Mask:
    clause = n.parent
    on_a_purpose = clause.role_is(Rel.PURPOSE) & n.lemma.test(lambda adverb: bool(words.focused(adverb, "to")))
    on_a_gerund = clause.gerund & clause.has_marker & n.lemma_is("only", "mainly", "mostly", "primarily", "especially")
    is_a_share = n.lemma_is("mostly", "mainly", "largely") & clause.is_later_conjunct & clause.is_be
    return n.lemma.joined(words.focused, clause.marker).exists & ~is_a_share | on_a_purpose | on_a_gerund


def _precedes_a_denial(n: English) -> Mask:
    clause = n.parent
    is_tight = (
        (clause.operator.lemma_is("do", "can") | n.lemma_is("still") & ~clause.operator.is_be)
        & clause.negated
        & ~clause.inverted
    )
    return n.class_is(WordClass.STANCE) & is_tight & ~n.lemma_is(words.UNDER_NOT)


def _opens_an_order(n: English) -> Mask:
    return n.parent.imperative & stands_mid(n) & (~n.parent.negated | n.lemma_is("please"))


def is_movable(n: English) -> Mask:
    is_pushed = n.lemma_is(words.MAY_BE_EARLY) & _would_be_far(n) & ~n.parent.imperative
    return (n.class_is(WordClass.MANNER, WordClass.RECENCY) | is_pushed) & (n.degree == Degree.NONE) & (n.words <= 2)


def _what_follows(clause: English) -> Mask:
    return clause.count(lambda n: n.role_is(Rel.OBJ, Rel.COMP, Rel.PRED) & ~n.is_relative, weight="words")


def _would_be_far(n: English) -> Mask:
    clause = n.parent
    has_clause = clause.has(lambda n: n.role_is(Rel.COMP, Rel.OBJ) & (n.is_verbal | (n.clauses > 0)))
    return (_what_follows(clause) >= LONG) | has_clause


def follows_a_participle(n: English) -> Mask:
    """ "the steps described above", "the results reported earlier", "pages stuck together"."""
    is_listed = n.lemma_is(words.FOLLOWING, words.PARTICLES, "earlier", "later", "before")
    return is_listed | n.lemma_is("early") & (n.degree == Degree.CMP)


def _is_copular(clause: English) -> Mask:
    return clause.is_be & clause.has_role(Rel.PRED, Rel.OBJ, Rel.OBL)


def _grades_a_participle(n: English) -> Mask:
    is_a_bond = n.lemma_is("directly", "indirectly") & n.parent.lemma_is("relate", "link", "involve", "affect", "tie")
    return n.parent.passive & (n.lemma_is(words.GRADING) | is_a_bond) & ~n.has_role(Rel.OBL, Rel.ADVCL)


def _narrates(n: English) -> Mask:
    """ "was later arrested", "when it last ran", "was once a port"."""
    clause = n.parent
    has_substance = clause.passive | clause.has_role(Rel.OBJ, Rel.PRED, Rel.COMP)
    picks_an_occasion = n.lemma_is("first", "last") & ~clause.is_main_clause | n.lemma_is("first") & clause.has_role(
        Rel.OBL
    )
    contrasts_with_now = clause.role_is(Rel.RELCL) & (clause.root.tense == Tense.PRES)
    means_formerly = n.lemma_is("once") & (clause.is_be | clause.has_role(Rel.COMP) | contrasts_with_now)
    means_formerly |= n.lemma_is("once") & (
        clause.lemma_is(words.LASTING_STATES) | clause.lemma_is("do") & ~clause.object.exists
    )
    is_past = (clause.tense == Tense.PAST) & ~clause.negated
    return is_past & (n.lemma_is(words.NARRATING) & (has_substance | picks_an_occasion) | means_formerly)


def _dates_an_event(n: English) -> Mask:
    """ "has since left", "must first sign it", "has not yet been paid"."""
    clause = n.parent
    is_far = _would_be_far(n)
    is_a_step = (clause.modal.exists | clause.marker_is("when", "without")) & clause.object.exists
    goes_on = clause.passive | is_far | clause.has_role(Rel.OBL) | clause.subject.is_verbal
    is_first = n.lemma_is("first") & is_a_step & ~clause.wh.asks
    is_since = n.lemma_is("since") & clause.perfect & ~clause.negated
    is_yet = n.lemma_is("yet") & clause.negated & goes_on
    is_again = n.lemma_is("again", "once again") & is_far & clause.finite & ~clause.has_role(Rel.COMP)
    is_first |= n.lemma_is("first") & clause.marker_is("when") & ~clause.has_role(Rel.OBL, Rel.PRED)
    is_a_rank = n.lemma_is("first", "last") & clause.lemma_is(words.RANKING)
    is_first |= n.lemma_is("first") & clause.passive & clause.has_role(Rel.OBL) & ~clause.is_main_clause
    is_counted = n.lemma_is("twice") & clause.has_role(Rel.COMP) & ~clause.object.exists & clause.finite
    return ~is_a_rank & (is_counted | is_first | is_since | is_yet | is_again | _narrates(n))


def _is_recent(n: English) -> Mask:
    clause = n.parent
    has_another_adverb = clause.count(lambda n: n.is_adverb) > 1
    goes_on = clause.has_role(Rel.OBJ, Rel.PRED, Rel.COMP, Rel.OBL) | clause.passive | has_another_adverb
    is_early = n.lemma_is(words.EARLY_ADVERBS) & goes_on
    return (is_early | _dates_an_event(n)) & ~clause.imperative & n.is_alone


def _is_now_at_the_end(n: English) -> Mask:
    clause = n.parent
    has_just = clause.has(lambda n: n.lemma_is("just"))  # "just now" means something else
    is_denied = clause.negated & ~clause.is_be
    would_open_the_sentence = clause.is_subject & ~clause.finite
    would_precede_a_gap = clause.role_is(Rel.RELCL) & clause.object.is_relative & (clause.dependents <= 3)
    would_precede_a_gap &= ~clause.has_helpers
    cannot_precede = clause.marker_is("if") | clause.is_infinitival | has_just | is_denied
    cannot_precede |= would_open_the_sentence | would_precede_a_gap
    return n.lemma_is("now") & cannot_precede | n.lemma_is("lately") & ~_would_be_far(n)


def _says_how_often_to(n: English) -> Mask:
    clause = n.parent
    is_advised = clause.imperative | clause.is_infinitival | clause.modal.lemma_is("should", "must") & ~clause.is_be
    return n.lemma_is("often", "frequently", "occasionally", "constantly") & is_advised & ~_would_be_far(n)


def _closes_with_urgency(n: English) -> Mask:
    clause = n.parent
    is_short = (_what_follows(clause) < LONG) & ~clause.has(lambda n: n.is_complement & n.finite)
    is_ahead = n.lemma_is("soon") & (clause.tense != Tense.PAST) & (clause.tense != Tense.FUT) & ~clause.modal.exists
    return is_short & (is_ahead | n.class_is(WordClass.RECENCY) & clause.imperative)


def _means_differently(n: English) -> Mask:
    """ "unless your doctor tells you otherwise"; but "unless otherwise agreed"."""
    clause = n.parent
    is_said = (
        clause.marker_is("unless") | clause.lemma_is(words.DROP_THAT, "do", "decide", "prove") & ~clause.object.exists
    )
    return n.lemma_is("otherwise") & is_said & (~clause.passive | clause.finite) & ~clause.has_role(Rel.COMP)


def _is_a_state(participle: English) -> Mask:
    """And not an event, of which "once" would count the times."""
    return participle.has_role(Rel.PRED, Rel.COMP) | participle.has(lambda n: n.class_is(WordClass.FREQUENCY))


IN_A_CLAUSE = Table[English](
    SIDE,
    Rule("not an adverb", lambda n: ~n.is_adverb & ~_is_a_short_link(n), "after", "reads in the train"),
    Rule("focus on a clause", focuses_a_clause, "outer", "only if it rains"),
    Rule(
        "now where it cannot precede",
        _is_now_at_the_end,
        "after",
        "if you leave now",
    ),
    Rule("comment as a manner", lambda n: n.says_how & ~n.parent.passive, "after", "works normally"),
    Rule("how often to do it", _says_how_often_to, "after", "Wash your hands often."),
    Rule("otherwise", _means_differently, "after", "unless your doctor tells you otherwise"),
    Rule("adverb before a denial", _precedes_a_denial, "before", "still does not know"),
    Rule("adverb of an order", _opens_an_order, "before", "Please do not wait."),
    Rule(
        "once for formerly",
        lambda n: n.lemma_is("once") & n.parent.participle & n.parent.passive & _is_a_state(n.parent),
        "before",
        "cataracts once thought typical",
    ),
    Rule(
        "so before a manner",
        lambda n: (
            n.class_is(WordClass.MANNER)
            & n.has(lambda n: n.lemma_is("so", "too"))
            & (_what_follows(n.parent) == 0)
            & ~n.parent.passive
        ),
        "after",
        "rotates so slowly on its axis",
        habit=True,
    ),
    Rule(
        "superlative before an object with a clause",
        lambda n: (
            (n.degree == Degree.SUP)
            & n.is_alone
            & n.lemma.test(lambda adverb: adverb.endswith("ly"))
            & (n.parent.object.clauses > 0)
            & ~n.parent.has_helpers
        ),
        "before",
        "most closely resembles the one you saw",
    ),
    Rule(
        "adverb of an attribute",
        lambda n: (
            n.parent.participle
            & n.parent.is_modifier
            & (n.parent.dependents == 1)
            & ~follows_a_participle(n)
            & ~n.has_role(Rel.OBL)
        ),
        "before",
        "a newly created file",
    ),
    Rule(
        "degree of a bare participle",
        lambda n: _grades_a_participle(n) & ~n.parent.has_helpers,
        "before",
        "best known for",
    ),
    Rule("degree of a participle", _grades_a_participle, "late", "can be fully recharged"),
    Rule(
        "adverb after an operator",
        lambda n: (stands_mid(n) | _is_recent(n)) & has_an_inside(n.parent),
        "inner",
        "has already left",
    ),
    Rule("adverb before the verb", lambda n: stands_mid(n) | _is_recent(n), "before", "always leaves"),
    Rule("soon or at once", _closes_with_urgency, "after", "Stop using it immediately."),
    Rule(
        "pace of a change",
        lambda n: (
            n.lemma_is(words.PACING) & is_movable(n) & n.parent.predicative.has_role(Rel.COMP) & has_an_inside(n.parent)
        ),
        "inner",
        "is slowly getting used to working nights",
    ),
    Rule("adverb that follows", lambda n: ~is_movable(n), "after", "works well"),
    Rule(
        "manner of a state",
        lambda n: _is_copular(n.parent) & has_an_inside(n.parent),
        "inner",
        "is temporarily unavailable",
    ),
    Rule(
        "manner, with a long object after an auxiliary",
        lambda n: _would_be_far(n) & n.parent.has_helpers,
        "late",
        "can easily see that it works",
    ),
    Rule("manner, with a long object", _would_be_far, "before", "quickly found that it works"),
    Rule(
        "manner, with no object",
        lambda n: (
            ~n.parent.passive
            & (_what_follows(n.parent) == 0)
            & (n.class_is(WordClass.MANNER) | ~n.parent.has_role(Rel.OBL))
            & ~(n.lemma_is(words.BEFORE_ANY_VERB) & n.parent.has_role(Rel.OBL))
            & ~n.parent.has(lambda n: n.marker_is("of"))
        ),
        "after",
        "rose sharply",
    ),
    Rule(
        "manner after a stranded preposition",
        lambda n: n.parent.passive & n.parent.lemma.test(words.ends_in_a_preposition),
        "after",
        "will be dealt with promptly",
    ),
    Rule(
        "manner beside another adverb",
        lambda n: (
            n.parent.has(lambda other: other.class_is(WordClass.FREQUENCY, WordClass.STANCE))
            & ~n.lemma_is(words.BEFORE_ANY_VERB)
            & ~n.parent.has_role(Rel.OBL)
        ),
        "after",
        "are often used interchangeably",
    ),
    Rule("manner of an order", lambda n: n.parent.imperative, "after", "Tell your doctor immediately."),
    Rule(
        "manner of a short infinitive",
        lambda n: n.parent.is_infinitival & ~n.parent.passive & ~n.parent.has_role(Rel.OBL, Rel.ADVCL, Rel.PURPOSE),
        "after",
        "to seat eight people comfortably",
    ),
    Rule(
        "time after an auxiliary",
        lambda n: n.lemma_is("soon", "now", "recently", "lately") & has_an_inside(n.parent),
        "after|inner",
        "will soon be paused",
    ),
    Rule("manner after an auxiliary", lambda n: n.parent.has_helpers, "after|late", "is saved automatically"),
    Rule(
        "manner of a verb with a pronoun",
        lambda n: (
            n.parent.object.is_personal & (n.parent.gerund | n.parent.participle | ~n.lemma_is(words.BEFORE_ANY_VERB))
        ),
        "after",
        "using them unnecessarily",
        habit=True,
    ),
    Rule("manner", otherwise, "after|before", "saves it automatically"),
)
