"""Text that a spreadsheet would take for a formula, a number or a date goes behind an apostrophe."""

import re

NOT_KEPT_AS_TEXT = re.compile(
    r"""\s*[-=+@'].* | [\t\r].*  # a formula, or the guard itself
    | (?![1-9][0-9]{0,10}$|0$) [ (.$€£]*[0-9][\W0-9]*+ [^\W0-9]*+ [\W0-9]*+  # 007, 1e5, 50 %, 1. März 2027
    | (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[-/ ][-/, 0-9]+
    | true | false | wahr | falsch | vrai | faux""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


def guarded(text: str) -> str:
    return f"'{text}" if NOT_KEPT_AS_TEXT.fullmatch(text) else text


def guarded_lemma(text: str) -> str:
    """Also after a semicolon or tab, where a spreadsheet that does not split at commas would begin a new cell."""
    return re.sub(r"""(?<=[;\t])(?=[\s"]*[-=+@'])""", "'", guarded(text))


def unguarded_lemma(cell: str) -> str:
    text = re.sub("(?:^|(?<=[;\t]))'", "", cell)
    return text if guarded_lemma(text) == cell else cell
