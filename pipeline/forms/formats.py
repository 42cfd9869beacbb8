"""The lemma of a numeral with a `Format`, which is the same in every language."""

import datetime
import re
from decimal import Decimal

from pipeline.forest.codes import Format

_AMOUNT = r"-?(?:0|[1-9][0-9]{0,29})(?:\.[0-9]{1,30})?"
_SHAPES = {
    Format.DIGITS: (_AMOUNT, "a number such as -12345.5, of up to 30 digits on each side of the point"),
    Format.WORDS: (r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]{1,15})?", "a number such as 21 or -1.5, of up to 15 digits"),
    Format.ORDINAL: (r"0|[1-9][0-9]{0,14}", "a whole number such as 3, of up to 15 digits"),
    Format.DATE: (r"[0-9]{4}-[0-9]{2}-[0-9]{2}", "a day of the calendar, such as 2027-03-01"),
    Format.TIME: (r"(?:[01]?[0-9]|2[0-3]):[0-5][0-9]", "a time from 00:00 to 23:59"),
    Format.MONEY: (_AMOUNT + " [A-Z]{3}", "an amount and an ISO 4217 currency, such as 12345.5 EUR"),
}


def amount_of(lemma: str) -> Decimal:
    return Decimal(lemma.partition(" ")[0])


def currency_of(lemma: str) -> str:
    return lemma.partition(" ")[2]


def time_of(lemma: str) -> datetime.time:
    return datetime.time.fromisoformat(lemma.zfill(5))


def _exists(lemma: str, format: int) -> bool:
    if format == Format.MONEY:
        from babel.numbers import is_currency

        return is_currency(currency_of(lemma))
    if format == Format.DATE:
        try:
            datetime.date.fromisoformat(lemma)
        except ValueError:
            return False
    return True


def misfit(lemma: str, format: int) -> str:
    """Why the lemma does not fit its format; empty if it does."""
    shape, wanted = _SHAPES[format]
    if re.fullmatch(shape, lemma) and _exists(lemma, format):
        return ""
    return f"{lemma[:40]!r} does not fit Format={Format.names()[format].title()}, which takes {wanted}"
