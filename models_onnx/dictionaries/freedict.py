"""The headwords of FreeDict's WikDict dictionaries, which are drawn from Wiktionary."""

import gzip
import re
from collections.abc import Iterator
from typing import NamedTuple

from models_onnx.dictionaries.sources import Sources

VERSION = "2022.12.07-2"
_HEADWORD = re.compile(r"^([^/<\n]+?) (?:/([^/\n]*)/[^<\n]*)?<([a-z, ]+)>$", re.MULTILINE)


class Headword(NamedTuple):
    lemma: str
    pronunciation: str
    tag: str  # "v", "adj", "n, fem"


def headwords(sources: Sources, pair: str) -> Iterator[Headword]:
    folder = sources.debian(f"dict-freedict-{pair}", VERSION)
    text = gzip.decompress((folder / f"usr/share/dictd/freedict-{pair}.dict.dz").read_bytes()).decode()
    return map(Headword._make, _HEADWORD.findall(text))
