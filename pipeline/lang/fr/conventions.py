"""French's regions, style keys and ways with numbers."""

import datetime
from dataclasses import replace

from pipeline.grammar.language import Spelling
from pipeline.text.conventions import Conventions, Counting, Style

_NO_BREAK, _NARROW = "\u00a0", "\u202f"
# For each value of `spaces`: the space, and the marks that it goes before. Guillemets have it inside.
_SPACES = {
    "no-break": (_NO_BREAK, ";:!?"),
    "narrow": (_NARROW, ";:!?"),
    "colon": (_NO_BREAK, ":"),
    "none": ("", ""),
}
_SEVERAL = """deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize vingts? trente
    quarante cinquante soixante septante huitante octante nonante cents? mille millions? milliards?""".split()


def _spaced(spelling: Spelling, style: Style) -> Spelling:
    space, marks = _SPACES[str(style["spaces"])]

    def pair(quotes: tuple[str, str]) -> tuple[str, str]:
        opening, closing = quotes[0].strip(), quotes[1].strip()
        return (opening + space, space + closing) if opening in "«‹" else (opening, closing)

    quotes, inner = pair(spelling.quotes), pair(spelling.inner_quotes)
    return replace(spelling, quotes=quotes, inner_quotes=inner, space_before=dict.fromkeys(marks, space))


def _date(pattern: str, date: datetime.date) -> str:
    """ "1er mars", but "2 mars"."""
    return pattern.replace("d", "d'er'", 1) if date.day == 1 else pattern


def _time(pattern: str, time: datetime.time) -> str:
    """ "9 h 05", "14 h"."""
    return f"H{_NO_BREAK}'h'{_NO_BREAK}mm" if time.minute else f"H{_NO_BREAK}'h'"


CONVENTIONS = Conventions(
    keys={"spaces": tuple(_SPACES)},
    regions={"CA": {"spaces": "colon"}},
    spelling=_spaced,
    counting=Counting(
        takes_singular=lambda amount: amount < 2,
        decimal_mark=",",
        singular_words="zéro|une?",
        plural_words=f"(?:.*[- ])?(?:{'|'.join(_SEVERAL)})(?:[- ](?:et[- ])?une?)?",
        ordinal=lambda digits, category: digits + ("er" if category == "one" else "e"),
        date=_date,
        time=_time,
    ),
)
