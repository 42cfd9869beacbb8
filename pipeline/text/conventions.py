"""What a language declares about its regions, its house styles and its numbers; and the locale that results."""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pipeline.grammar.language import Spelling

Value = str | bool | None
Style = Mapping[str, Value]

# Each pair of quotation marks, with the pair that goes inside it.
QUOTES = {"„“": "‚‘", "»«": "›‹", "«»": "‹›", "“”": "‘’", "‘’": "“”", "‚‘": "„“", "›‹": "»«", "‹›": "«»"}
QUOTES |= {'""': "''", "''": '""'}

# Every language has these keys. The first value is the default; None leaves it to the language, or to the form.
COMMON_KEYS: Mapping[str, tuple[Value, ...]] = {
    "quotes": (None, *QUOTES),
    "inner_quotes": (None, *QUOTES),
    "apostrophe": (None, "’", "'"),
    "address": (None, "formal", "informal"),
}


def exactly_one(amount: Decimal) -> bool:
    """ "1 file", but "1.0 files"."""
    return str(amount) == "1"


@dataclass(frozen=True)
class Counting:
    """How a language counts, and what its running text adds to CLDR."""

    takes_singular: Callable[[Decimal], bool] = exactly_one  # of an amount without its sign
    # For a numeral that has no `Format`, and so is spelled in the language's own way. Words are regular expressions.
    decimal_mark: str = "."
    singular_words: str = ""
    plural_words: str = ""
    adds_cents: bool = True  # to a whole amount of money: "20,00 €", but "$20"
    # From a number and its CLDR category: "2" and "two" give "2nd".
    ordinal: Callable[[str, str], str] = lambda digits, category: digits
    # From CLDR's pattern to the one for this value.
    date: Callable[[str, datetime.date], str] = lambda pattern, date: pattern
    time: Callable[[str, datetime.time], str] = lambda pattern, time: pattern


@dataclass(frozen=True)
class Conventions:
    keys: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)  # its own style keys; the default comes first
    regions: Mapping[str, Style] = field(default_factory=dict)  # what a region, such as "CH", sets them to
    spelling: Callable[["Spelling", Style], "Spelling"] = lambda spelling, style: spelling  # what they do to marks
    counting: Counting = Counting()

    @property
    def all_keys(self) -> Mapping[str, tuple[Value, ...]]:
        return {**COMMON_KEYS, **self.keys}


@dataclass(frozen=True)
class Locale:
    """What all rows of one forest share. Rules ask for it with `n.styled("sharp_s", False)`."""

    lang: str
    region: str  # empty for the plain language
    style: Style  # has every key of the language
    spelling: "Spelling"
