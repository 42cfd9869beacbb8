"""What can be wrong: with one row, or with a whole request."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class AmalgamError(ValueError):
    """A mistake in what the user gave. The message names the cause and is shown without a traceback."""


class Problem(NamedTuple):
    row: int
    code: str
    message: str


def unknown(what: str, value: str | None, known: Iterable[str]) -> str:
    """Name a value that is not among the known ones, and the nearest that is."""
    if not value:
        return f"the {what} is missing"
    by_case = {name.lower(): name for name in known}
    near = get_close_matches(value[:40].lower(), by_case, n=1)
    hint = f"did you mean {by_case[near[0]]!r}?" if near else f"expected one of {', '.join(by_case.values())}"
    return f"unknown {what} {value[:40]!r}; {hint}"
