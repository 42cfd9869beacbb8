"""Where each remaining English phrase stands against its head."""

from pipeline.forest.codes import Degree, Mask, Pos, Rel
from pipeline.grammar.decisions import SIDE
from pipeline.grammar.rules import Rule, Rules, Table, otherwise
from pipeline.grammar.shared.sides import choose_side, needs_a_side
from pipeline.lang.en import words
from pipeline.lang.en.codes import Slot
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English
from pipeline.lang.en.order.adverbs import (
    IN_A_CLAUSE,
    focuses_a_clause,
    follows_a_participle,
    has_an_inside,
    is_movable,
    stands_mid,
)

rules = Rules[English]()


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


def _is_on_a_noun(n: English) -> Mask:
    return n.parent.nominal & (~n.parent.pos_is(Pos.NUM) | ~n.is_adverb)


def _has_a_tail(n: English) -> Mask:
    """Something follows the word in its own phrase."""

    def follows(part: English) -> Mask:
        is_adverb = part.is_adverb & ~(part.parent.is_clause & follows_a_participle(part))
        is_adverb &= ~part.has(lambda n: n.is_standard & n.parent.parent.is_clause)
        return part.is_phrase & ~is_adverb & ~part.is_conjunct & ~part.role_is(Rel.QUANT) & ~_is_measure(part)

    return n.has(lambda part: follows(part) | part.is_conjunct & part.has(follows))


def _follows_its_adjective(amount: English) -> Mask:
    """ "open 24 hours a day", "larger every year", "worth ten dollars", "down 3 percent"."""
    head = amount.parent
    is_plain = head.pos_is(Pos.ADJ) & (head.degree == Degree.NONE) & ~head.is_modifier
    is_a_length = amount.class_is(WordClass.TIME) & ~amount.lemma_is("time") & ~head.lemma_is(words.DIMENSIONS)
    says_when = is_plain & (is_a_length | amount.has_role(Rel.OBL)) | amount.quantifier.lemma_is("every", "each", "all")
    is_a_change = head.lemma_is("up", "down") & amount.lemma_is("percent", "per cent", "%", "point", "cent")
    return says_when | is_a_change | head.lemma_is(words.AMOUNT_FOLLOWS) | amount.is_date


def _is_measure(n: English) -> Mask:
    is_amount = n.quantifier.exists | n.is_indefinite | n.pos_is(Pos.NUM) | n.plural & ~n.is_determined
    is_bare = n.role_is(Rel.OBL, Rel.MOD) & n.nominal & ~n.has_marker
    return is_bare & is_amount & ~n.parent.is_verbal & ~_follows_its_adjective(n)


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
    singles_out = n.lemma_is("especially", "particularly") & n.parent.is_subject & ~n.parent.is_conjunct
    is_listed = (
        singles_out | n.lemma_is("too", "ever") | n.class_is(WordClass.TIME, WordClass.DIRECTION) & ~n.parent.is_time
    )
    return is_listed & n.parent.nominal & ~n.parent.pos_is(Pos.NUM)


def _is_plain_adverb(n: English) -> Mask:
    return n.is_adverb & (n.category == Pos.ADV)


def _grades_an_amount(n: English) -> Mask:
    """ "in just ten minutes", "for almost an hour"; but "just under ten minutes"."""
    head = n.parent
    is_counted = head.quantifier.exists & ~head.is_determined | head.pos_is(Pos.NUM)
    is_a_unit = head.class_is(WordClass.TIME, WordClass.MEASURE) & n.lemma_is(
        words.GRADE_A_NUMBER, "just", "only", "barely"
    )
    is_one = head.is_indefinite & (is_a_unit | n.lemma_is("almost", "nearly"))
    grades_the_distance = n.lemma_is("just", "well", "shortly", "right") & head.marker_is(words.MEASURED)
    grades_the_distance |= n.lemma_is("far")
    return (is_counted | is_one) & ~grades_the_distance


def _is_before_a_preposition(n: English) -> Mask:
    head = n.parent
    by_word = n.lemma_is(words.FOLLOWING, words.GRADE_A_NUMBER, "quite", "rather", "too", "ever")
    is_inside = by_word | n.class_is(WordClass.DEGREE, WordClass.TIME, WordClass.DIRECTION) | _shifts_a_time(n)
    is_outside = n.lemma_is(words.BEFORE_A_PREPOSITION) | ~is_inside & head.nominal
    grades_an_adjective = head.pos_is(Pos.ADJ) & head.marker_is("as")
    return _is_plain_adverb(n) & head.preposition.exists & is_outside & ~_grades_an_amount(n) & ~grades_an_adjective


IN_A_PHRASE = Table[English](
    SIDE,
    Rule(
        "number after its head",
        lambda n: n.role_is(Rel.QUANT) & (n.parent.lemma_is(words.CURRENCY_SIGNS) | n.counts_the_hearers),
        "after",
        "$20; you two",
    ),
    Rule("pronoun that stresses a noun", lambda n: n.lemma_is(words.EMPHATIC), "after", "the drug itself"),
    Rule("quantifier", lambda n: n.role_is(Rel.QUANT), "before", "three files"),
    Rule(
        "phrase with a marker",
        lambda n: n.has_marker | n.role_is(Rel.POSS, Rel.RELCL, Rel.COMP),
        "after",
        "the train to Paris",
    ),
    Rule("more after a number", lambda n: n.lemma_is("more") & n.parent.pos_is(Pos.NUM), "after", "two more"),
    Rule(
        "word that grades a number",
        lambda n: n.lemma_is(words.GRADE_A_NUMBER) & n.parent.pos_is(Pos.NUM) & ~n.parent.nominal,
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
    Rule("other phrase or clause", lambda n: ~n.is_modifier, "after", "the meeting next week"),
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
        lambda n: n.parent.is_verbal & focuses_a_clause(n),
        "outer",
        "only if it rains and we stay",
    ),
    Rule("adverb of several clauses", lambda n: n.parent.is_verbal & stands_mid(n), "early", "Please wait or call."),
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
        "what is left",
        lambda n: _is_a_lone_participle(n) & n.lemma_is("leave", "leave over", "leave behind") & n.passive,
        "after",
        "three days left",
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
    is_manner = is_movable(adverb) & (has_an_object | is_passive)
    is_outside = adverb.lemma_is("please") | focuses_a_clause(adverb)
    return (stands_mid(adverb) | is_manner) & ~is_outside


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
    adverb[has_an_inside(verb)].set(slot=Slot.INNER)


@rules.rule(
    "too big a problem",
    lambda n: n.lemma_is("too", "as", "so", "how", "that") & n.parent.pos_is(Pos.ADJ),
    lambda n: n.parent.is_modifier & n.parent.unplaced & n.parent.parent.article.lemma_is("a") & ~_has_a_tail(n.parent),
)
def an_adjective_with_too_or_as_precedes_the_article(degree: English) -> None:
    degree.parent.set(slot=Slot.QUANTIFIER)


def _says_how_nearly(n: English) -> Mask:
    return _is_plain_adverb(n) & ~n.lemma_is("very")


@rules.rule(
    "exactly the same number",
    lambda n: n.lemma_is("same", "opposite") & n.is_modifier & n.parent.article.exists,
    lambda n: n.has(_says_how_nearly),
    amends="parent",
)
def how_nearly_it_is_the_same_precedes_the_article(same: English) -> None:
    adverb = same.child(_says_how_nearly)
    adverb.set(parent=same.parent, slot=Slot.QUANTIFIER)


@rules.rule("has already read the small file", needs_a_side)
def a_dependent_stands_before_or_after_its_head(phrase: English) -> None:
    choose_side(phrase, IN_A_CLAUSE, IN_A_PHRASE)
