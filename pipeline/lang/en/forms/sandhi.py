"""What neighbouring English words do to each other: an, 's, cannot and hyphens."""

from pipeline.forest.codes import Degree, Kind, Mask, Pos, Shape
from pipeline.grammar.rules import Rules
from pipeline.lang.en import words
from pipeline.lang.en.codes import Slot
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English

rules = Rules[English]()


def _is_article(n: English) -> Mask:
    return (n.kind == Kind.ARTICLE) & ~n.silent


@rules.rule(
    "an hour, a user, an MRI, an 8-bit value",
    lambda n: n.text.is_("a"),
    lambda n: _is_article(n) & n.word_after.text.test(n.morphology.starts_with_a_vowel),
)
def a_is_an_before_a_vowel_sound(article: English) -> None:
    article.set(text="an")


@rules.rule("the user's key; the users' keys", lambda n: n.text.is_("'s"), _is_article)
def s_joins_its_owner_and_is_lost_after_a_plural(ending: English) -> None:
    owner = ending.word_before
    is_plural = (owner.plural | owner.lemma_is(words.NAMES_WITH_THE)) & owner.text.test(lambda word: word.endswith("s"))
    ending.set(joins_previous=True)
    ending[is_plural].set(text="'")


@rules.rule(
    "cannot", lambda n: n.kind == Kind.NEGATION, lambda n: n.word_before.text.is_("can") & n.word_before.is_modal
)
def can_and_not_are_one_word(negation: English) -> None:
    negation.set(joins_previous=True)


def _is_attribute(n: English) -> Mask:
    return (n.slot == Slot.BEFORE) & n.is_modifier & n.parent.nominal


def _binds(part: English) -> Mask:
    """ "a 30-day trial", "a well-known name", "a high-quality print"; but "a 5 GB file", "a newly built house"."""
    head = part.parent
    is_counted = (
        head.quantifier.same_as(part)
        & part.pos_is(Pos.NUM)
        & ~head.lemma_is(words.SYMBOLS)
        & (head.shape == Shape.LOWER)
    )
    is_ranked = part.class_is(WordClass.SORTING) & head.lemma_is(words.RANKED)  # an 18th-century house
    is_listed = part.lemma_is(words.HYPHENATING) & (part.degree == Degree.NONE) & ~head.pos_is(Pos.PROPN, Pos.X)
    return is_counted & head.pos_is(Pos.NOUN) | (is_listed | is_ranked) & (head.dependents == 1)


@rules.rule(
    "a 30-day trial; a well-known name",
    lambda n: (n.slot == Slot.BEFORE) & n.parent.is_modifier,
    lambda n: _is_attribute(n.parent) & n.word_after.same_as(n.parent) & _binds(n),
)
def a_hyphen_binds_the_parts_of_an_attribute(part: English) -> None:
    part.parent.set(hyphenated=True)


@rules.rule("a 34-year-old woman", lambda n: n.quantifier.exists, lambda n: n.measures_an_attribute & n.precedes_head)
def hyphens_bind_a_measure_to_its_adjective(measure: English) -> None:
    (measure + measure.parent).set(hyphenated=True)


@rules.rule("$20; 5%", lambda n: n.quantifier.exists, lambda n: n.lemma_is(words.CURRENCY_SIGNS, "%", "°"))
def a_sign_touches_its_amount(sign: English) -> None:
    leads = sign.lemma_is(words.CURRENCY_SIGNS)
    sign.set(text=sign.lemma, joins_next=leads, joins_previous=~leads)
