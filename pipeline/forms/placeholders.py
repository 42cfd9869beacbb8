"""printf takes unnumbered arguments in the order of the text, and the realizer is free to change that order."""

import re

import numpy as np

from pipeline.forest.codes import Array, Index, Mask
from pipeline.forest.strings import Strings

WARNING = "unnumbered placeholders, whose order may change: write %1$s, %2$s"

_URL_ESCAPE = re.compile("%[0-9A-Fa-f]{2}")
_UNNUMBERED = re.compile(r"%[-+#']*(?:[0-9]+|\*)?(?:\.(?:[0-9]+|\*))?(?:hh|ll|[hlLqjzt])?[diouxXeEfFgGaAcsp@]")


def _unnumbered(text: str) -> int:
    if "%" not in text:
        return 0
    text = text.replace("%%", "")
    return len(_UNNUMBERED.findall(_URL_ESCAPE.sub("", text) if "://" in text else text))


def at_risk(strings: Strings, rows: int, row: Index, *texts: Array) -> Mask:
    """The rows with two or more unnumbered placeholders. `row` and each of `texts` have a value for each node."""
    if "%" not in "".join(strings.texts):
        return np.zeros(rows, bool)
    counts = np.fromiter(map(_unnumbered, strings.texts), np.intp)
    return np.bincount(row, sum(counts[ids] for ids in texts), rows) > 1
