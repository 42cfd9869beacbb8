"""Large tables of words with named columns: the compiled dictionaries, and what a bundle has counted in its corpus.

A table is tab-separated text whose first column is the lemma. It is loaded as one dictionary from lemma to the rest of
its line, and a line is split only when its word is asked for.
"""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from hashlib import sha256
from operator import methodcaller
from pathlib import Path
from typing import Any

from pipeline.errors import AmalgamError

Cells = Mapping[str, str]  # column -> value; several values stand apart by `|`, and an empty cell is left out
Rows = Mapping[str, Cells]  # by lemma
StoredTables = Mapping[str, Mapping[str, str]]  # table -> lemma -> the rest of its line, as in a bundle's JSON

FORMAT_VERSION = 1
MANIFEST, SUFFIX = "dictionaries.json", ".tsv.gz"
HEADERS = "columns"  # the stored table that names the columns of the others
NO_CELLS: Cells = {}


class WordTable(Mapping[str, Cells]):
    def __init__(
        self, lines: Mapping[str, str], read: Callable[[str, str], Cells], columns: Sequence[str] = ()
    ) -> None:
        self.lines, self._read, self.columns = lines, read, columns

    @classmethod
    def with_header(cls, header: str, lines: Mapping[str, str]) -> "WordTable":
        columns = header.split("\t")

        def read(_: str, line: str) -> Cells:
            return {column: cell for column, cell in zip(columns, line.split("\t")) if cell}

        return cls(lines, read, columns)

    def cells(self, lemma: str) -> Cells:
        """Empty for a word that is not listed."""
        line = self.lines.get(lemma)
        return NO_CELLS if line is None else self._read(lemma, line)

    def __getitem__(self, lemma: str) -> Cells:
        return self._read(lemma, self.lines[lemma])

    def __contains__(self, lemma: object) -> bool:
        return lemma in self.lines

    def __iter__(self) -> Iterator[str]:
        return iter(self.lines)

    def __len__(self) -> int:
        return len(self.lines)


EMPTY_TABLE = WordTable.with_header("", {})


def as_lines(rows: Rows) -> tuple[str, dict[str, str]]:
    """The header, and each word's line in sorted order. Fuller columns come first, so that most lines end early."""
    filled: dict[str, int] = {}
    for cells in rows.values():
        for column, cell in cells.items():
            filled[column] = filled.get(column, 0) + bool(cell)
    columns = sorted(filter(filled.get, filled), key=lambda column: (-filled[column], column))
    lines = {lemma: "\t".join(rows[lemma].get(column, "") for column in columns).rstrip("\t") for lemma in sorted(rows)}
    return "\t".join(columns), lines


def store(tables: Mapping[str, Rows]) -> StoredTables:
    written = {name: as_lines(rows) for name, rows in sorted(tables.items())}
    headers = {name: header for name, (header, _) in written.items()}
    return {HEADERS: headers} | {name: lines for name, (_, lines) in written.items()}


def restore(stored: StoredTables) -> dict[str, WordTable]:
    return {name: WordTable.with_header(header, stored[name]) for name, header in stored.get(HEADERS, {}).items()}


@cache
def dictionary(folder: Path, name: str) -> WordTable:
    """One of a language's compiled tables, read once in a process. A table that the language lacks is empty."""
    if name not in manifest(folder)["tables"]:
        return EMPTY_TABLE
    path = folder / (name + SUFFIX)
    try:
        header, *rows = gzip.decompress(path.read_bytes()).decode().removesuffix("\n").split("\n")
    except (OSError, EOFError, zlib.error) as error:
        raise AmalgamError(f"the dictionary {path} is damaged ({error}): install Amalgam again") from None
    lines = {lemma: rest for lemma, _, rest in map(methodcaller("partition", "\t"), rows)}
    return WordTable.with_header(header.partition("\t")[2], lines)


@cache
def manifest(folder: Path) -> dict[str, Any]:
    """The `format`, the `sources` with their versions, and the size of each of the `tables`."""
    path = folder / MANIFEST
    return json.loads(path.read_bytes()) if path.exists() else {"format": FORMAT_VERSION, "sources": {}, "tables": {}}


@cache
def checksum(folder: Path) -> str:
    """Of all of a language's words: its compiled dictionaries and its `*.tsv`."""
    digest = sha256()
    for path in sorted([*folder.glob("*.tsv"), *folder.glob("*" + SUFFIX)]):
        digest.update(path.name.encode() + sha256(path.read_bytes()).digest())
    return digest.hexdigest()
