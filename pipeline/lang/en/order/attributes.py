"""The order of what precedes an English noun or adjective."""

from pipeline.forest.codes import Array, Degree, Mask, Pos, Rel
from pipeline.grammar.rules import Precedence
from pipeline.lang.en import words
from pipeline.lang.en.codes import Slot
from pipeline.lang.en.morphology import WordClass
from pipeline.lang.en.nodes import English


def _is_attribute(n: English) -> Mask:
    return (n.slot == Slot.BEFORE) & n.parent.nominal


def _is_adjective(n: English) -> Mask:
    return _is_attribute(n) & n.is_modifier & (n.category == Pos.ADJ)


def _rank(adjective: English) -> Array:
    return adjective.first_conjunct.word_class


def _sorts(n: English) -> Mask:
    return _is_adjective(n) & (n.class_is(WordClass.SORTING) | (n.degree == Degree.SUP))


def _makes_a_compound(n: English) -> Mask:
    return (
        n.lemma.joined(words.compound, n.parent.lemma).exists
        & (n.degree == Degree.NONE)
        & n.is_alone
        & ~n.parent.has(_is_noun)
    )


def _is_noun(n: English) -> Mask:
    return _is_attribute(n) & n.is_modifier & n.nominal


def _is_quantifier(n: English) -> Mask:
    is_an_adjective_too = (
        n.lemma_is("most", "more", "much", "less", "fewer", "enough") | n.lemma_is("couple") & n.is_indefinite
    )
    return _is_attribute(n) & (n.role_is(Rel.QUANT) | is_an_adjective_too)


ATTRIBUTES: tuple[Precedence[English], ...] = (
    Precedence(
        "number before more",
        lambda n: _is_quantifier(n) & n.pos_is(Pos.NUM),
        lambda n: n.lemma_is("more"),
        "two more days",
    ),
    Precedence(
        "first and last before a number",
        lambda n: _sorts(n) & n.parent.article.exists & ~n.lemma_is("own") | _is_adjective(n) & n.parent.is_indefinite,
        lambda n: _is_quantifier(n) & (n.pos_is(Pos.NUM) | n.lemma_is("few")) & n.parent.article.exists,
        "the first three pages",
    ),
    Precedence(
        "determiner before a number",
        lambda n: _is_quantifier(n) & n.pos_is(Pos.DET),
        lambda n: (n.category == Pos.NUM) | n.role_is(Rel.QUANT) & n.pos_is(Pos.X),
        "all three files",
    ),
    Precedence(
        "quantifier before attributes",
        _is_quantifier,
        lambda n: n.is_modifier & ~_is_quantifier(n),
        "three small files",
    ),
    Precedence(
        "fixed pair next to its noun",
        _is_attribute,
        lambda n: _is_adjective(n) & _makes_a_compound(n),
        "an external hard disk",
    ),
    Precedence(
        "ordinal before a superlative",
        lambda n: _sorts(n) & (n.degree != Degree.SUP),
        lambda n: n.degree == Degree.SUP,
        "the second largest city",
    ),
    Precedence(
        "early or late before an ordinal",
        lambda n: _is_attribute(n) & n.lemma_is("early", "late", "mid") & n.parent.lemma_is("century"),
        lambda n: n.is_modifier,
        "the late nineteenth century",
    ),
    Precedence(
        "count before other",
        lambda n: (
            _is_adjective(n) & n.lemma_is("many", "several", "numerous", "countless", "various", "certain", "few")
        ),
        lambda n: n.lemma_is("other"),
        "numerous other examples",
    ),
    Precedence(
        "sorting word before attributes",
        lambda n: _sorts(n) | _is_attribute(n) & n.pos_is(Pos.NUM, Pos.DET),
        lambda n: n.is_modifier & ~_sorts(n),
        "the best new tool",
    ),
    Precedence(
        "measure before a kind",
        lambda n: _is_noun(n) & (n.quantifier.exists | n.pos_is(Pos.PROPN)),
        lambda n: (
            _is_noun(n) & ~n.quantifier.exists & n.pos_is(Pos.NOUN) | _is_adjective(n) & n.class_is(WordClass.KIND)
        ),
        "a 30-day free trial; the Boston public library",
    ),
    Precedence(
        "measure before origin",
        lambda n: _is_noun(n) & n.quantifier.exists,
        lambda n: _is_adjective(n) & n.class_is(WordClass.ORIGIN, WordClass.MATERIAL, WordClass.COLOR),
        "a ten-day European tour",
    ),
    Precedence(
        "adjective before a noun",
        lambda n: _is_attribute(n) & ~n.nominal,
        _is_noun,
        "a new file name",
    ),
    Precedence(
        "adjectives by their class",
        _is_adjective,
        _is_adjective,
        "a beautiful old wooden table",
        provided=lambda one, other: (_rank(one) < _rank(other)) & (_rank(one) != WordClass.NONE),
    ),
    Precedence(
        "quality before a time",
        lambda n: _is_adjective(n) & n.class_is(WordClass.QUALITY) & ~n.lemma_is(words.TIMING),
        lambda n: _is_adjective(n) & n.lemma_is(words.TIMING),
        "a tense overnight recount",
        habit=True,
    ),
    Precedence(
        "warmth before other qualities",
        lambda n: _is_adjective(n) & n.lemma_is(words.OF_WARMTH),
        lambda n: _is_adjective(n) & n.class_is(WordClass.QUALITY) & ~n.lemma_is(words.OF_WARMTH),
        "a cool, dry place",
    ),
    Precedence(
        "moisture after other qualities",
        lambda n: _is_adjective(n) & n.class_is(WordClass.QUALITY) & ~n.lemma_is(words.OF_MOISTURE),
        lambda n: _is_adjective(n) & n.lemma_is(words.OF_MOISTURE),
        "a soft, damp cloth",
    ),
    Precedence(
        "amount before a word of degree",
        lambda n: (n.slot == Slot.BEFORE) & ~n.parent.is_verbal & (n.nominal | n.lemma_is(words.OF_AMOUNT)),
        lambda n: n.lemma_is("as", "too", "so", "more", "less") & ~n.parent.nominal,
        "twice as likely; far too long",
    ),
    Precedence(
        "adverb before a measure",
        lambda n: (n.slot == Slot.BEFORE) & n.is_adverb & ~n.parent.nominal & ~n.parent.is_verbal,
        lambda n: n.nominal,
        "again six months later",
    ),
    Precedence(
        "participle before origin and kind",
        lambda n: _is_attribute(n) & n.is_verbal,
        lambda n: _is_adjective(n) & (_rank(n) >= WordClass.COLOR),
        "a signed legal document",
    ),
    Precedence(
        "quality before a participle",
        lambda n: _is_adjective(n) & (_rank(n) <= WordClass.QUALITY),
        lambda n: _is_attribute(n) & n.is_verbal,
        "a large hidden file",
    ),
)
