"""Approved sentences: reading them from review files, and finding the forms that they belong to."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

import pyarrow as pa

from pipeline.engine import batches, graphs_of
from pipeline.errors import AmalgamError
from pipeline.forms.graphs import tidy
from pipeline.forms.keys import KEY, KEY_VERSION, keys_of
from pipeline.review import json_rows, spreadsheets, xliff
from pipeline.review.entries import Entry

FORMATS = {".xlf": "xliff", ".xliff": "xliff", ".csv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl"}
_READERS: dict[str, Callable[[Path], Iterator[Entry]]] = {
    "xliff": xliff.read,
    "csv": spreadsheets.read,
    "jsonl": json_rows.read,
}
FAULTS_SHOWN = 20


@dataclass
class Approved:
    sentences: dict[str, str] = field(default_factory=dict)  # by the form's key, as the reviewer left them
    origins: dict[str, str] = field(default_factory=dict)  # the file and line of each

    def digests(self) -> dict[str, str]:
        """Of each language's entries."""
        lines: dict[str, list[str]] = {}
        for key, sentence in sorted(self.sentences.items()):
            lines.setdefault(key.split("-")[1], []).append(f"{key} {sentence!a}")
        return {lang: sha256("\n".join(some).encode()).hexdigest() for lang, some in lines.items()}

    def sentence_for(self, key: str, protected: Sequence[str]) -> str:
        """Without spaces around it and with composed accents, unless that would change a literal or tag."""
        sentence = self.sentences[key]
        for spelling in (tidy(sentence), sentence):
            if not (lost := _lost(spelling, protected)):
                return spelling
        raise AmalgamError(f"{self.origins[key]}: the sentence has lost {', '.join(repr(one[:60]) for one in lost)}")

    def check(self, protected: dict[str, list[str]]) -> None:
        """Raises with every sentence that lacks a literal or tag of its form."""
        faults = []
        for key in filter(protected.__contains__, self.sentences):
            try:
                self.sentence_for(key, protected[key])
            except AmalgamError as error:
                faults.append(str(error))
        _refuse(faults)


def form_keys(table: pa.Table) -> list[str | None]:
    """For each row; None where it is not a valid form."""
    return [key for batch in batches(table) for key in keys_of(batch, graphs_of(batch))]


def _lost(sentence: str, protected: Sequence[str]) -> list[str]:
    lost = []
    # The longest first, so that "%1" is not found inside "%10".
    for part, wanted in sorted(Counter(protected).items(), key=lambda item: -len(item[0])):
        if sentence.count(part) < wanted:
            lost.append(part)
        sentence = sentence.replace(part, "\0", wanted)
    return lost


def format_of(path: Path) -> str:
    if path.suffix.lower() not in FORMATS:
        raise AmalgamError(f"{path}: a review file's name ends in .xlf, .csv or .jsonl")
    return FORMATS[path.suffix.lower()]


def read_approved(paths: Iterable[Path]) -> Approved:
    """The entries that were edited or marked approved. Raises with the lines of all that cannot be used."""
    approved, faults = Approved(), []
    for path in paths:
        for entry in _entries(path):
            origin = f"{path}, line {entry.line}"
            try:
                _enter(approved, entry, origin)
            except AmalgamError as error:
                faults.append(f"{origin}: {error}")
    _refuse(faults)
    return approved


def _entries(path: Path) -> Iterator[Entry]:
    read = _READERS["csv" if path.suffix.lower() in (".tsv", ".txt") else format_of(path)]
    try:
        yield from read(path)
    except OSError as error:
        raise AmalgamError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise AmalgamError(f'{path}: not UTF-8; save it as such (in a spreadsheet, as "CSV UTF-8")') from None
    except AmalgamError as error:
        raise AmalgamError(f"{path}{',' if str(error).startswith('line') else ':'} {error}") from None


def _enter(approved: Approved, entry: Entry, origin: str) -> None:
    if not entry.counts():
        return
    key = entry.key.lower()
    if not key:
        raise AmalgamError("it has no key; a row that was not a valid form must be mended upstream")
    if not (found := KEY.fullmatch(key)):
        raise AmalgamError(f"{entry.key[:40]!r} is not a key that `amalgam export` wrote")
    if int(found["version"]) > KEY_VERSION:
        raise AmalgamError(f"its key has version {found['version']}, and this release reads up to {KEY_VERSION}")
    if not entry.sentence.strip():
        raise AmalgamError("the sentence is empty; to leave a row out, delete it")
    if tidy(approved.sentences.setdefault(key, entry.sentence)) != tidy(entry.sentence):
        raise AmalgamError(f"the same form has another sentence in {approved.origins[key]}")
    approved.origins.setdefault(key, origin)


def _refuse(faults: list[str]) -> None:
    if faults:
        rest = [f"and {len(faults) - FAULTS_SHOWN:,} more"] if len(faults) > FAULTS_SHOWN else []
        raise AmalgamError("\n".join([*faults[:FAULTS_SHOWN], *rest]))
