"""Numbers, dates and money as a locale writes them. Babel is imported by the first row that has a `Format`."""

import datetime
import decimal
import re
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from pipeline.forest.codes import Format, Number
from pipeline.forms import formats
from pipeline.forms.language_tags import cldr_regions
from pipeline.text.conventions import Counting

ALONE = "spellout-numbering"  # CLDR's rule set for a number that agrees with nothing
_CACHED = 1 << 14
_DIGITS = re.compile(r"[-−+±~<>]?(?P<whole>(?:0|[1-9][0-9]*)(?:[\s'’][0-9]{3})*)(?P<rest>(?:[.,][0-9]+)*)")
_RANGE = re.compile(r"[0-9.,]+ ?[-–] ?([0-9.,]+)")
_LETTER_AT_DIGIT = re.compile(r"(?<=[A-Za-z])(?=[0-9])")


@cache
def _cldr(lang: str, region: str) -> Any:
    from babel import Locale

    return Locale(lang, region if region in cldr_regions(lang) else None)


@cache
def _speller(lang: str, region: str) -> Any:
    from unicode_rbnf import RbnfEngine

    regional = f"{lang}_{region}"
    return RbnfEngine.for_language(regional if regional in RbnfEngine.get_supported_languages() else lang)


@lru_cache(_CACHED)
def in_words(lang: str, region: str, lemma: str, rule_set: str = ALONE) -> str:
    def spelled(amount: Decimal | int) -> str:
        return _speller(lang, region).format_number(amount, ruleset_names=[rule_set]).text

    if lemma.startswith("-"):  # the library would drop a negative number's fraction
        return spelled(-2).removesuffix(spelled(2)) + in_words(lang, region, lemma[1:], rule_set)
    whole, _, fraction = lemma.partition(".")
    if not fraction:
        return spelled(int(whole))
    # The library would take 1.0 for 1, and in some languages has no plain rule set for a fraction.
    sample = _speller(lang, region).format_number(Decimal("2.2")).text
    return " ".join([spelled(int(whole)), *sample.split()[1:-1], *(in_words(lang, region, one) for one in fraction)])


def _by_pattern(pattern: Any, amount: Decimal, locale: Any, least: int = 0, **options: Any) -> str:
    """With every digit of the amount: nothing is rounded."""
    from babel.numbers import parse_pattern

    places = max(least, len(f"{amount:f}".partition(".")[2]))
    exact = parse_pattern(pattern.pattern)
    exact.frac_prec = (places, places)
    with decimal.localcontext(prec=100):
        return exact.apply(amount, locale, **options)


def _money(lemma: str, locale: Any, counting: Counting) -> str:
    from babel.numbers import get_currency_precision

    amount, currency = formats.amount_of(lemma), formats.currency_of(lemma)
    pattern, cents = locale.currency_formats["standard"], get_currency_precision(currency)
    if "." not in lemma and not counting.adds_cents:
        cents = 0
    text = _by_pattern(pattern, amount, locale, cents, currency=currency, currency_digits=False)
    return _LETTER_AT_DIGIT.sub("\u00a0", text)  # CLDR's currency spacing, which Babel leaves out: "CHF 12.00"


@lru_cache(_CACHED)
def written(lang: str, region: str, counting: Counting, lemma: str, format: int) -> str:
    """For a lemma that fits its format. Where the text agrees with a noun, a language's own rule changes it later."""
    if format == Format.WORDS:
        return in_words(lang, region, lemma)
    from babel import dates

    locale = _cldr(lang, region)
    if format == Format.DIGITS:
        return _by_pattern(locale.decimal_formats[None], formats.amount_of(lemma), locale)
    if format == Format.ORDINAL:
        return counting.ordinal(lemma, locale.ordinal_form(int(lemma)))
    if format == Format.DATE:
        date = datetime.date.fromisoformat(lemma)
        return dates.format_date(date, counting.date(locale.date_formats["long"].pattern, date), locale)
    if format == Format.TIME:
        time = formats.time_of(lemma)
        return dates.format_time(time, counting.time(locale.time_formats["short"].pattern, time), locale=locale)
    return _money(lemma, locale, counting)


def _amount_in(text: str, decimal_mark: str) -> Decimal | None:
    """Of digits as a language spells them, without their sign. The other mark is a decimal one unless it groups."""
    if range_ := _RANGE.fullmatch(text):
        text = range_[1]
    if not (found := _DIGITS.fullmatch(text)):
        return None
    whole, fraction = re.sub("[^0-9]", "", found["whole"]), ""
    for mark, digits in re.findall("([.,])([0-9]+)", found["rest"]):
        if fraction:
            return None  # 1.2.3
        if mark != decimal_mark and len(digits) == 3 and whole != "0":
            whole += digits
        else:
            fraction = "." + digits
    return Decimal(whole + fraction)


def number_after(counting: Counting, lemma: str, format: int) -> int:
    """The `Number` of a noun that this numeral counts; none where it does not count, or cannot be read."""
    if format in (Format.DATE, Format.TIME, Format.ORDINAL):
        return Number.NONE
    amount = formats.amount_of(lemma).copy_abs() if format else _amount_in(lemma, counting.decimal_mark)
    if amount is not None:
        return Number.SING if counting.takes_singular(amount) else Number.PLUR
    if re.fullmatch(counting.singular_words, lemma.lower()):
        return Number.SING
    return Number.PLUR if re.fullmatch(counting.plural_words, lemma.lower()) else Number.NONE
