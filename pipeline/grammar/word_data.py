"""A language's `data/*.tsv`: facts about words, which rules ask for by name.

Each file has a header, and one row for each word. `lemma` is the word, and `pos`, if given, limits the row to one part
of speech. Every other column is a fact; a cell may hold several values, apart by `|`. A word may have rows in several
files. Lines that start with `#` are comments.
"""

import csv
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipeline.forest.codes import Pos

ANY_POS = Pos.NONE
Facts = Mapping[str, tuple[str, ...]]  # column -> values


@dataclass(frozen=True, eq=False)
class WordList(Set[str]):
    """The lemmas that have one fact, each with the parts of speech for which it holds."""

    column: str
    value: str  # empty for any value
    members: Mapping[str, frozenset[int]]

    __hash__ = object.__hash__

    def __contains__(self, lemma: object) -> bool:
        return lemma in self.members

    def __iter__(self) -> Iterator[str]:
        return iter(self.members)

    def __len__(self) -> int:
        return len(self.members)

    @classmethod
    def _from_iterable(cls, lemmas: Iterable[Any]) -> frozenset[Any]:
        return frozenset(lemmas)


class WordData:
    def __init__(self, folder: Path) -> None:
        self._facts: dict[tuple[str, int], dict[str, tuple[str, ...]]] = defaultdict(dict)
        self._by_value: dict[tuple[str, str], list[tuple[str, int]]] = defaultdict(list)
        for path in sorted(folder.glob("*.tsv")):
            lines = (line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#"))
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
                self._add(path, row)

    def _add(self, path: Path, row: dict[str, str]) -> None:
        lemma, pos = row.pop("lemma"), row.pop("pos", None) or "NONE"
        if None in row or not hasattr(Pos, pos):
            raise ValueError(f"{path}: the row of {lemma!r} has too many cells, or an unknown part of speech")
        word = (lemma, getattr(Pos, pos))
        for column, cell in row.items():
            if cell:
                values = tuple(cell.split("|"))
                self._facts[word][column] = self._facts[word].get(column, ()) + values
                for value in ("", *values):
                    self._by_value[column, value].append(word)

    def facts(self, lemma: str, pos: int) -> Facts:
        return {**self._facts.get((lemma, ANY_POS), {}), **self._facts.get((lemma, pos), {})}

    def has(self, lemma: str, pos: int) -> bool:
        """Whether a row names the word with this very part of speech."""
        return (lemma, pos) in self._facts

    def lemmas(self) -> set[str]:
        return {lemma for lemma, _ in self._facts}

    def columns(self) -> dict[str, set[str]]:
        """Each column's values."""
        values: dict[str, set[str]] = defaultdict(set)
        for column, value in self._by_value:
            values[column] |= {value} - {""}
        return dict(values)

    def having(self, column: str, value: str = "") -> WordList:
        """The words with this value in this column, or with any value. A misspelt name fails here, at import."""
        if (column, value) not in self._by_value:
            raise KeyError(f"no word has {column}={value}")
        members: dict[str, frozenset[int]] = defaultdict(frozenset)
        for lemma, pos in self._by_value[column, value]:
            members[lemma] |= {pos}
        return WordList(column, value, dict(members))

    def values(self, column: str) -> dict[str, tuple[str, ...]]:
        """Each word that has this column, with its values."""
        return {lemma: self._facts[lemma, pos][column] for lemma, pos in self._by_value[column, ""]}
