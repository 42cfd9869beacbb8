"""Where each remaining English phrase stands against its head."""

from pipeline.forest.codes import Degree, Mask, Pos, Rel, Tense
from pipeline.grammar.decisions import SIDE
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared.sides import choose_side, needs_a_side
from pipeline.lang.en import words
from pipeline.lang.en.codes import Slot
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English

rules = Rules[English]()

LONG = 6  # words after the verb, beyond which an adverb would be far from it


def _is_predeterminer(n: English) -> Mask:
    return (
        n.lemma_is(words.PREDETERMINERS)
        & n.parent.article.exists
        & ~(n.lemma_is("such") & n.parent.is_definite | n.lemma_is("double") & n.parent.is_indefinite)
    )


@rules.rule(
    "all the files; most of the files",
    lambda n: n.role_is(Rel.QUANT, Rel.MOD) & n.parent.nominal,
    lambda n: n.unplaced & (n.partitive | _is_predeterminer(n)),
)
def some_quantifiers_precede_the_article(quantifier: English) -> None:
    quantifier.set(slot=Slot.QUANTIFIER)


def _has_an_inside(clause: English) -> Mask:
    """After the first auxiliary, or after "be"; but "often has to go"."""
    return clause.operator.exists | clause.has_helpers & ~clause.top_verb.is_modal & ~clause.gerund


def _stands_mid(n: English) -> Mask:
    by_class = n.class_is(WordClass.STANCE, WordClass.FREQUENCY, WordClass.FOCUS, WordClass.LINKING, WordClass.COMMENT)
    by_class &= (
        ~n.lemma_is(words.GRADE_A_NUMBER, "right", "straight", "shortly")
        | n.lemma_is("nearly", "almost", "at least", "more than", "roughly")
        | n.parent.is_be & n.lemma_is(words.GRADE_A_NUMBER) & n.parent.predicative.exists
    )
    is_compared = (
        n.has_role(Rel.OBL, Rel.ADVCL)
        | (n.degree != Degree.NONE)
        | n.has(lambda n: n.lemma_is("very", "too", "so", "as", "more", "less"))
    )
    return (
        by_class
        | n.pos_is(Pos.DET)
        | n.lemma_is("please")
        | n.lemma_is("much", "far") & n.parent.lemma_is(words.EXCEEDING)
        | n.marker_is("in", "of") & n.lemma_is("turn", "fact", "course") & n.is_alone & ~n.is_determined
    ) & ~is_compared


def _focuses_a_clause(n: English) -> Mask:
    clause = n.parent
    on_a_purpose = clause.role_is(Rel.PURPOSE) & n.lemma.test(lambda adverb: bool(words.focused(adverb, "to")))
    on_a_gerund = clause.gerund & clause.has_marker & n.lemma_is("only", "mainly", "mostly", "primarily", "especially")
    return n.lemma.joined(words.focused, clause.marker).exists | on_a_purpose | on_a_gerund


def _precedes_a_denial(n: English) -> Mask:
    clause = n.parent
    is_tight = (
        (clause.operator.lemma_is("do", "can") | n.lemma_is("still") & ~clause.operator.is_be)
        & clause.negated
        & ~clause.inverted
    )
    return n.class_is(WordClass.STANCE) & is_tight & ~n.lemma_is(words.UNDER_NOT)


def _opens_an_order(n: English) -> Mask:
    return n.parent.imperative & _stands_mid(n) & (~n.parent.negated | n.lemma_is("please"))


def _is_movable(n: English) -> Mask:
    is_pushed = n.lemma_is(words.MAY_BE_EARLY) & _would_be_far(n) & ~n.parent.imperative
    return (n.class_is(WordClass.MANNER, WordClass.RECENCY) | is_pushed) & (n.degree == Degree.NONE) & (n.words <= 2)


def _what_follows(clause: English) -> Mask:
    return clause.count(lambda n: n.role_is(Rel.OBJ, Rel.COMP, Rel.PRED) & ~n.is_relative, weight="words")


def _would_be_far(n: English) -> Mask:
    clause = n.parent
    has_clause = clause.has(lambda n: n.role_is(Rel.COMP, Rel.OBJ) & (n.is_verbal | (n.clauses > 0)))
    return (_what_follows(clause) >= LONG) | has_clause


def _is_copular(clause: English) -> Mask:
    return clause.is_be & clause.has_role(Rel.PRED, Rel.OBJ, Rel.OBL)


def _grades_a_participle(n: English) -> Mask:
    is_a_bond = n.lemma_is("directly", "indirectly") & n.parent.lemma_is("relate", "link", "involve", "affect", "tie")
    return n.parent.passive & (n.lemma_is(words.GRADING) | is_a_bond) & ~n.has_role(Rel.OBL, Rel.ADVCL)


def _dates_an_event(n: English) -> Mask:
    """ "was later arrested", "has since left", "must first sign it", "has not yet been paid"."""
    clause = n.parent
    is_past = (clause.tense == Tense.PAST) & ~clause.negated
    has_substance = clause.passive | clause.has_role(Rel.OBJ, Rel.PRED, Rel.COMP)
    is_first = n.lemma_is("first") & (clause.modal.exists | clause.marker_is("when", "without")) & clause.object.exists
    is_since = n.lemma_is("since") & clause.perfect & ~clause.negated
    is_yet = (
        n.lemma_is("yet")
        & clause.negated
        & (clause.passive | _would_be_far(n) | clause.has_role(Rel.OBL) | clause.subject.is_verbal)
    )
    is_once = n.lemma_is("once") & is_past & (clause.is_be | clause.has_role(Rel.COMP))
    has_substance |= n.lemma_is("first", "last") & ~clause.is_main_clause
    is_narrated = (
        n.lemma_is(words.NARRATING) & is_past & (has_substance | clause.has_role(Rel.OBL) & n.lemma_is("first"))
    )
    is_again = n.lemma_is("again", "once again") & _would_be_far(n) & clause.finite & ~clause.has_role(Rel.COMP)
    is_a_rank = n.lemma_is("first", "last") & clause.lemma_is(words.RANKING)
    return ~is_a_rank & (is_first | is_since | is_yet | is_once | is_narrated | is_again)


def _is_recent(n: English) -> Mask:
    clause = n.parent
    goes_on = (
        clause.has_role(Rel.OBJ, Rel.PRED, Rel.COMP, Rel.OBL)
        | clause.passive
        | (clause.count(lambda n: n.is_adverb) > 1)
    )
    is_early = n.lemma_is(words.EARLY_ADVERBS) & goes_on
    return (is_early | _dates_an_event(n)) & ~clause.imperative & n.is_alone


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


IN_A_CLAUSE = Table[English](
    SIDE,
    Rule(
        "not an adverb", lambda n: ~n.is_adverb & ~(n.pos_is(Pos.NOUN) & _stands_mid(n)), "after", "reads in the train"
    ),
    Rule("focus on a clause", _focuses_a_clause, "outer", "only if it rains"),
    Rule(
        "now where it cannot precede",
        lambda n: (
            n.lemma_is("now")
            & (n.parent.marker_is("if") | n.parent.is_infinitival | n.parent.has(lambda n: n.lemma_is("just")))
        ),
        "after",
        "if you leave now",
    ),
    Rule("comment as a manner", lambda n: n.says_how & ~n.parent.passive, "after", "works normally"),
    Rule("how often to do it", _says_how_often_to, "after", "Wash your hands often."),
    Rule("otherwise", _means_differently, "after", "unless your doctor tells you otherwise"),
    Rule("adverb before a denial", _precedes_a_denial, "before", "still does not know"),
    Rule("adverb of an order", _opens_an_order, "before", "Please do not wait."),
    Rule(
        "adverb of an attribute",
        lambda n: (
            n.parent.participle
            & n.parent.is_modifier
            & (n.parent.dependents == 1)
            & ~n.lemma_is(words.FOLLOWING)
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
        lambda n: (_stands_mid(n) | _is_recent(n)) & _has_an_inside(n.parent),
        "inner",
        "has already left",
    ),
    Rule("adverb before the verb", lambda n: _stands_mid(n) | _is_recent(n), "before", "always leaves"),
    Rule("soon or at once", _closes_with_urgency, "after", "Stop using it immediately."),
    Rule("adverb that follows", lambda n: ~_is_movable(n), "after", "works well"),
    Rule(
        "manner of a state",
        lambda n: _is_copular(n.parent) & _has_an_inside(n.parent),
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
        lambda n: n.lemma_is("soon", "now", "recently", "lately") & _has_an_inside(n.parent),
        "after|inner",
        "will soon be paused",
    ),
    Rule("manner after an auxiliary", lambda n: n.parent.has_helpers, "after|late", "is saved automatically"),
    Rule("manner", otherwise, "after|before", "saves it automatically"),
)


def _is_on_a_noun(n: English) -> Mask:
    return n.parent.nominal & (~n.parent.pos_is(Pos.NUM) | ~n.is_adverb)


def _has_a_tail(n: English) -> Mask:
    """Something follows the word in its own phrase."""

    def follows(part: English) -> Mask:
        is_adverb = part.is_adverb & ~(part.parent.is_clause & part.lemma_is(words.FOLLOWING))
        return part.is_phrase & ~is_adverb & ~part.is_conjunct & ~part.role_is(Rel.QUANT) & ~_is_measure(part)

    return n.has(lambda part: follows(part) | part.is_conjunct & part.has(follows))


def _is_measure(n: English) -> Mask:
    is_amount = n.quantifier.exists | n.is_indefinite | n.pos_is(Pos.NUM) | n.plural & ~n.is_determined
    is_plain = n.parent.pos_is(Pos.ADJ) & (n.parent.degree == Degree.NONE) & ~n.parent.is_modifier
    says_when = n.class_is(WordClass.TIME) & is_plain & ~n.parent.lemma_is(words.DIMENSIONS) & ~n.lemma_is("time")
    says_when |= n.quantifier.lemma_is("every", "each", "all") | n.has_role(Rel.OBL) & is_plain
    return (
        n.role_is(Rel.OBL, Rel.MOD)
        & n.nominal
        & ~n.has_marker
        & is_amount
        & ~says_when
        & ~n.parent.lemma_is(words.AMOUNT_FOLLOWS)
        & ~(n.parent.lemma_is("up", "down") & n.lemma_is("percent", "per cent", "%", "point", "cent"))
        & ~n.parent.is_verbal
        & ~n.is_date
    )


def _is_a_lone_participle(n: English) -> Mask:
    return n.is_verbal & n.first_conjunct.participle & n.is_modifier & ~_has_a_tail(n) & ~n.first_conjunct.has_helpers


def _shifts_a_time(n: English) -> Mask:
    """ "two days earlier"."""
    return (
        n.parent.class_is(WordClass.TIME)
        & (n.lemma_is("earlier", "later", "before") | (n.degree == Degree.CMP))
        & (n.parent.quantifier.exists | n.parent.is_indefinite | n.parent.plural)
    )


def _is_at_hand(n: English) -> Mask:
    noun = n.parent
    is_the_extreme = noun.has(lambda n: (n.degree == Degree.SUP) | n.lemma_is("only"))
    is_there = noun.is_object & noun.governor.lemma_is("be", "have") & n.lemma_is("available", "present")
    return n.lemma_is(words.EITHER_SIDE) & n.is_alone & (is_the_extreme & ~n.lemma_is("possible") | is_there)


def _places_a_noun(n: English) -> Mask:
    """ "a profit a year earlier", "its offices overseas"; but "early next year"."""
    is_listed = n.lemma_is("too", "ever") | n.class_is(WordClass.TIME, WordClass.DIRECTION) & ~n.parent.is_time
    return is_listed & n.parent.nominal & ~n.parent.pos_is(Pos.NUM)


def _is_plain_adverb(n: English) -> Mask:
    return n.is_adverb & (n.category == Pos.ADV)


def _is_before_a_preposition(n: English) -> Mask:
    grades_the_amount = n.parent.quantifier.exists & ~n.parent.is_determined | n.parent.pos_is(Pos.NUM)
    is_inside = n.lemma_is(words.FOLLOWING, words.GRADE_A_NUMBER, "quite", "rather", "too", "ever") | _shifts_a_time(n)
    is_inside |= n.class_is(WordClass.DEGREE, WordClass.TIME, WordClass.DIRECTION)
    is_outside = n.lemma_is(words.BEFORE_A_PREPOSITION) | ~is_inside & n.parent.nominal
    is_one_unit = n.parent.is_indefinite & n.parent.class_is(WordClass.TIME, WordClass.MEASURE)
    grades_the_amount |= is_one_unit & n.lemma_is(words.GRADE_A_NUMBER, "just", "only", "barely")
    grades_the_amount |= n.lemma_is("almost", "nearly") & n.parent.is_indefinite
    grades_the_amount |= n.parent.pos_is(Pos.ADJ) & n.parent.marker_is("as")
    grades_the_amount &= ~(n.lemma_is("just", "well", "shortly", "right") & n.parent.marker_is(words.MEASURED))
    return _is_plain_adverb(n) & n.parent.preposition.exists & is_outside & ~grades_the_amount


IN_A_PHRASE = Table[English](
    SIDE,
    Rule(
        "number after its head",
        lambda n: n.role_is(Rel.QUANT) & (n.parent.lemma_is(words.CURRENCY_SIGNS) | n.counts_the_hearers),
        "after",
        "$20; you two",
    ),
    Rule("quantifier", lambda n: n.role_is(Rel.QUANT), "before", "three files"),
    Rule("more after a number", lambda n: n.lemma_is("more") & n.parent.pos_is(Pos.NUM), "after", "two more"),
    Rule(
        "word that grades a number",
        lambda n: n.lemma_is(words.GRADE_A_NUMBER) & ~n.has_marker & n.parent.pos_is(Pos.NUM) & ~n.parent.nominal,
        "before",
        "more than ten files",
    ),
    Rule("distance", lambda n: n.measures_a_marker, "outer", "two days before the meeting"),
    Rule(
        "measure of an adjective",
        lambda n: ~n.parent.nominal & ~n.parent.is_verbal & _is_measure(n),
        "before",
        "ten years old",
    ),
    Rule("phrase or clause", lambda n: ~n.is_modifier | n.has_marker, "after", "the train to Paris"),
    Rule("adverb before a preposition", _is_before_a_preposition, "outer", "shortly after noon"),
    Rule(
        "early or late in a time",
        lambda n: (
            _is_plain_adverb(n)
            & n.lemma_is("early", "late", "earlier", "later")
            & n.parent.preposition.exists
            & n.is_alone
            & ~_shifts_a_time(n)
        ),
        "outer",
        "later in life",
    ),
    Rule(
        "yet another",
        lambda n: n.lemma_is("yet") & (n.parent.lemma_is("another") | n.parent.quantifier.lemma_is("another")),
        "early",
        "yet another delay",
    ),
    Rule(
        "again at a later time",
        lambda n: n.lemma_is("again") & n.parent.is_later_conjunct & ~n.parent.is_verbal,
        "outer",
        "at the start and again six months later",
    ),
    Rule(
        "adverb that follows its head",
        lambda n: _is_plain_adverb(n) & (n.lemma_is(words.FOLLOWING) | _places_a_noun(n) | _shifts_a_time(n)),
        "after",
        "big enough; the table below",
    ),
    Rule(
        "focus on several clauses",
        lambda n: n.parent.is_verbal & _focuses_a_clause(n),
        "outer",
        "only if it rains and we stay",
    ),
    Rule("adverb of several clauses", lambda n: n.parent.is_verbal & _stands_mid(n), "early", "Please wait or call."),
    Rule("other word on several clauses", lambda n: n.parent.is_verbal, "after", "opens and closes quickly"),
    Rule(
        "degree of an adjective without its noun",
        lambda n: n.class_is(WordClass.DEGREE) & n.parent.pos_is(Pos.ADJ) & n.parent.article.exists,
        "before",
        "the least expensive of the three",
    ),
    Rule("how much thanks", lambda n: _is_plain_adverb(n) & n.parent.lemma_is("thanks"), "after", "Thanks a lot."),
    Rule(
        "adverb on a noun phrase",
        lambda n: _is_plain_adverb(n) & n.parent.nominal,
        "early",
        "only the owner",
    ),
    Rule(
        "after a vague pronoun",
        lambda n: n.parent.lemma_is(words.VAGUE_PRONOUNS) & ~_is_plain_adverb(n),
        "after",
        "something new",
    ),
    Rule("word on an adjective, adverb or number", lambda n: ~_is_on_a_noun(n), "before", "very big"),
    Rule("noun before a noun", lambda n: n.nominal | n.pos_is(Pos.NUM, Pos.DET), "before", "the file name"),
    Rule(
        "participle that identifies",
        lambda n: (
            _is_a_lone_participle(n)
            & n.is_alone
            & n.passive
            & n.lemma_is(words.LATE_PARTICIPLES)
            & ~n.parent.is_indefinite
            & (n.parent.is_definite | n.parent.quantifier.exists)
        ),
        "after",
        "the method used",
    ),
    Rule(
        "what is left", lambda n: _is_a_lone_participle(n) & n.lemma_is("leave") & n.passive, "after", "three days left"
    ),
    Rule("lone participle", _is_a_lone_participle, "before", "the deleted file"),
    Rule(
        "attribute with a complement",
        lambda n: n.is_verbal | _has_a_tail(n) | n.lemma_is(words.POSTPOSITIVE),
        "after",
        "a bag full of books",
    ),
    Rule(
        "adjective that picks out",
        lambda n: (
            n.lemma_is(words.MOSTLY_FOLLOWING)
            & n.is_alone
            & ~n.parent.is_indefinite
            & (n.parent.is_definite | n.parent.quantifier.exists)
        ),
        "after",
        "the people involved",
    ),
    Rule("adjective of either side", _is_at_hand, "after", "the best option available"),
    Rule("adjective", otherwise, "before", "a small file"),
)


def _precedes_several_verbs(adverb: English) -> Mask:
    verbs = adverb.parent
    has_an_object = verbs.has(lambda verb: verb.is_later_conjunct & verb.has_role(Rel.OBJ, Rel.COMP))
    is_passive = verbs.first_conjunct.passive & adverb.lemma_is(words.GRADING, words.BEFORE_ANY_VERB)
    is_manner = _is_movable(adverb) & (has_an_object | is_passive)
    is_outside = adverb.lemma_is("please") | _focuses_a_clause(adverb)
    return (_stands_mid(adverb) | is_manner) & ~is_outside


@rules.rule(
    "must promptly return or destroy them",
    lambda n: n.parent.is_coordination & n.is_modifier,
    lambda n: n.unplaced & n.is_adverb & ~n.is_conjunct & n.parent.first_conjunct.is_clause,
    _precedes_several_verbs,
    amends="parent",
)
def an_adverb_of_several_verbs_precedes_the_first(adverb: English) -> None:
    verb = adverb.parent.first_conjunct
    adverb.set(parent=verb, slot=Slot.BEFORE)
    adverb[_has_an_inside(verb)].set(slot=Slot.INNER)


@rules.rule(
    "too big a problem",
    lambda n: n.lemma_is("too", "as", "so", "how", "that") & n.parent.pos_is(Pos.ADJ),
    lambda n: n.parent.is_modifier & n.parent.unplaced & n.parent.parent.article.lemma_is("a") & ~_has_a_tail(n.parent),
)
def an_adjective_with_too_or_as_precedes_the_article(degree: English) -> None:
    degree.parent.set(slot=Slot.QUANTIFIER)


@rules.rule("has already read the small file", needs_a_side)
def a_dependent_stands_before_or_after_its_head(phrase: English) -> None:
    choose_side(phrase, IN_A_CLAUSE, IN_A_PHRASE)
