"""A row of a review file, as it goes out and as it comes back."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, NamedTuple

from pipeline.errors import AmalgamError
from pipeline.forms.graphs import tidy

_YES = ("yes", "y", "true", "1", "x", "ok", "approved", "reviewed", "final", "ja", "oui", "wahr", "vrai")
_NO = ("", "no", "n", "false", "0", "nein", "non", "falsch", "faux")

Tags = list[tuple[str, str]]  # the `open` and `close` of each node that has either


@dataclass
class Outgoing:
    """`cells` has id, lang, sentence, approved, key and fingerprint, and whatever else the reviewer is shown."""

    cells: dict[str, Any]
    tags: Tags


class Entry(NamedTuple):
    line: int
    key: str
    sentence: str
    fingerprint: str  # of the sentence as it was exported
    mark: str  # what stands under `approved`

    def counts(self) -> bool:
        """Whether a reviewer has edited or approved it."""
        mark = self.mark.strip().lower()
        if mark in _YES:
            return True
        if mark not in _NO:
            raise AmalgamError(f"`approved` is {self.mark[:40]!r}; write yes, or leave it empty")
        if not self.fingerprint:
            raise AmalgamError("without its fingerprint, an edit cannot be seen; restore it, or mark the row approved")
        return fingerprint(self.sentence) != self.fingerprint.lower()


def fingerprint(sentence: str) -> str:
    """Blind to what tools change unasked: spaces at the ends, line ends and the composition of accents.

    A copy of the sentence would not do, since a reviewer's "replace all" would change the copy too.
    """
    text = "\n".join(tidy(sentence).splitlines())
    return "s" + blake2b(text.encode(), digest_size=4).hexdigest()
