"""printf takes unnumbered arguments in the order of the text, and the realizer is free to change that order."""

import re

import numpy as np

from pipeline.forest.codes import Mask
from pipeline.forms.graphs import Graphs

WARNING = "unnumbered placeholders, whose order may change: write %1$s, %2$s"

_URL_ESCAPE = re.compile("%[0-9A-Fa-f]{2}")
_UNNUMBERED = re.compile(r"%[-+#']*(?:[0-9]+|\*)?(?:\.(?:[0-9]+|\*))?(?:hh|ll|[hlLqjzt])?[diouxXeEfFgGaAcsp@]")


def _unnumbered(text: str) -> int:
    text = text.replace("%%", "")
    return len(_UNNUMBERED.findall(_URL_ESCAPE.sub("", text) if "://" in text else text))


def at_risk(g: Graphs) -> Mask:
    """The valid rows that have two or more unnumbered placeholders, in lemmas and markup."""
    suspects = [text for text in g.strings.texts if "%" in text]
    if not any(found := list(map(_unnumbered, suspects))):
        return np.zeros(len(g.lang), bool)
    counts = np.zeros(len(g.strings.texts), np.intp)
    counts[g.strings.ids(suspects)] = found
    by_node = counts[g.lemma] + counts[g.opening] + counts[g.closing]
    return (np.bincount(g.row, by_node, len(g.lang)) > 1) & (g.lang != "")
