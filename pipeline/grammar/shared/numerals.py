"""Numerals with a `Format`, and the number of a noun that is counted."""

from functools import partial

from pipeline.forest.codes import Array, Format, Mask, Number, Pos, Rel, Shape, Slot, among
from pipeline.forest.texts import Texts
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.rules import Rules
from pipeline.text import numbers

LONGEST_SYMBOL = 3  # letters

formats, counting, places, symbols = Rules[Nodes](), Rules[Nodes](), Rules[Nodes](), Rules[Nodes]()


def in_words(numeral: Nodes, rule_set: str) -> Texts:
    """For a language's own rules: the numerals as one of CLDR's rule sets spells them."""
    locale = numeral.work.locale
    return numeral.value.changed(lambda value: numbers.in_words(locale.lang, locale.region, value, rule_set))


def _number_after(numeral: Nodes) -> Array:
    number_after = partial(numbers.number_after, numeral.language.conventions.counting)
    return numeral.forest.strings.apply(number_after, numeral.value.otherwise(numeral.lemma).ids, numeral.format)


@formats.rule("12345.5 is 12.345,5; 2027-03-01 is 1er mars 2027", lambda n: n.format != Format.NONE)
def a_format_is_written_as_the_locale_writes_it(numeral: Nodes) -> None:
    locale = numeral.work.locale
    written = partial(numbers.written, locale.lang, locale.region, numeral.language.conventions.counting)
    numeral.set(value=numeral.lemma, lemma=numeral.lemma.changed(written, numeral.format))
    numeral.set(shape=Shape.NUMBER)
    numeral[numeral.format == Format.WORDS].set(shape=Shape.LOWER)
    numeral[numeral.format == Format.ORDINAL].set(shape=Shape.ORDINAL)


@formats.rule("12,50 € wurden abgebucht.", lambda n: n.format == Format.MONEY, lambda n: n.number == Number.NONE)
def money_has_the_number_of_its_amount(money: Nodes) -> None:
    money.set(number=_number_after(money))


def _is_numeral(n: Nodes) -> Mask:
    return n.pos_is(Pos.NUM) & n.is_content & (n.format != Format.MONEY)


def _counts_a_noun(n: Nodes) -> Mask:
    return (n.whole.rel == Rel.QUANT) & n.whole.parent.pos_is(Pos.NOUN, Pos.ADJ)


def _is_whole_amount(numeral: Nodes) -> Mask:
    """Not the one of "one to three files", nor of "one of the files"."""
    noun = numeral.whole.parent
    goes_on = numeral.has(lambda n: n.pos_is(Pos.NUM, Pos.NOUN))
    return ~goes_on & ~(noun.is_determined & noun.plural)


@counting.rule("1 Datei, 3 Dateien; 1,5 heure", lambda n: n.pos_is(Pos.NUM), _is_numeral, _counts_a_noun)
def a_noun_takes_its_number_from_its_numeral(numeral: Nodes) -> None:
    number = _number_after(numeral)
    several = numeral[number == Number.PLUR].whole.parent
    several[~several.plural].set(counted=True)
    numeral[number == Number.SING].where(_is_whole_amount).whole.parent.set(number=Number.SING)
    several.set(number=Number.PLUR)


@places.rule(
    "la 1re édition; les 2e et 3e couplets",
    lambda n: n.format == Format.ORDINAL,
    lambda n: among(n.whole.rel, Rel.MOD, Rel.QUANT) & n.whole.parent.nominal,
)
def an_ordinal_stands_before_its_noun(ordinal: Nodes) -> None:
    ordinal.whole.set(slot=Slot.BEFORE)


@symbols.rule("500 Lj", lambda n: n.counted & n.guessed, lambda n: n.lemma.trait("chars") <= LONGEST_SYMBOL)
def a_short_unknown_word_that_is_counted_is_a_symbol(unit: Nodes) -> None:
    unit.set(text=unit.lemma)
