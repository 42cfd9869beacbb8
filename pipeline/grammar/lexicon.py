"""One lexicon in layers, which all speak the same named columns. For each column, the first layer that fills it counts:

1. the user's glossary,
2. the language's `data/*.tsv`,
3. the compiled dictionaries, `data/*.tsv.gz`,
4. what the bundle has counted in its corpus.

What no layer knows, the language's morphology guesses from the word's head or ending.
"""

from collections.abc import Callable, Mapping, Set
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, TypeVar, cast

from pipeline.forest.codes import Gender, Pos
from pipeline.forms.terms import Glossary, GlossaryFormat
from pipeline.grammar import word_tables
from pipeline.grammar.word_data import ANY_POS, WordData, WordList
from pipeline.grammar.word_tables import EMPTY_TABLE, HEADERS, NO_CELLS, Cells, StoredTables, WordTable

TABLES = {Pos.NOUN: "nouns", Pos.PROPN: "names", Pos.ADJ: "adjectives", Pos.VERB: "verbs"}
GENDER_LETTERS = {"m": Gender.MASC, "f": Gender.FEM, "n": Gender.NEUT}
GENDERS = {"": Gender.NONE, **GENDER_LETTERS, "Masc": Gender.MASC, "Fem": Gender.FEM, "Neut": Gender.NEUT}
NOTHING = "-"  # in a glossary, it takes a fact away
PERSONS = ("1sg", "2sg", "3sg", "1pl", "2pl", "3pl")  # as in the column `present_1sg`

_ALL_PARTS = frozenset(getattr(Pos, name) for name in Pos.numbers()) - {ANY_POS}
CACHED_WORDS, LONGEST_CACHED = 1 << 16, 48
Function = TypeVar("Function", bound=Callable[..., Any])
word_data = cache(WordData)


def word_cache(function: Function) -> Function:
    """Remember `function(word, *codes)`. Long words are not kept, so that the cache is bounded in bytes too."""
    kept: dict[tuple[Any, ...], Any] = {}

    def look_up(*arguments: Any) -> Any:
        found = kept.get(arguments, kept)
        if found is kept:
            found = function(*arguments)
            if len(arguments[0]) <= LONGEST_CACHED:
                if len(kept) >= CACHED_WORDS:
                    kept.clear()  # frequent words are soon back, and this costs less than tracking their use
                kept[arguments] = found
        return found

    return cast(Function, look_up)


def first(cells: Cells, column: str) -> str:
    """Of several values, the first is the usual one."""
    return cells.get(column, "").partition("|")[0]


def gender_of(cells: Cells) -> int:
    return GENDERS[first(cells, "gender")]


class LayeredLexicon:
    def __init__(self, folder: Path, corpus: Mapping[str, WordTable], glossary: Glossary) -> None:
        self.folder, self.glossary, self.data, self._corpus = folder, glossary, word_data(folder), corpus
        self._members: dict[WordList, Mapping[str, frozenset[int]]] = {}
        self._by_part: dict[WordList, Mapping[int, frozenset[str]]] = {}
        self._dictionaries: dict[str, WordTable] = {}
        self._stated: dict[tuple[str, int], Cells] = {}
        self._stated_lemmas = self.data.lemmas() | {lemma for lemma, _ in glossary}
        self._lemmas: dict[int, Set[str]] = {}

    def dictionary(self, table: str) -> WordTable:
        if table not in self._dictionaries:
            self._dictionaries[table] = word_tables.dictionary(self.folder, table)
        return self._dictionaries[table]

    def corpus(self, table: str) -> WordTable:
        return self._corpus.get(table, EMPTY_TABLE)

    def stated(self, lemma: str, pos: int) -> Cells:
        """What the glossary and the language's data say."""
        if lemma not in self._stated_lemmas:
            return NO_CELLS
        if (lemma, pos) not in self._stated:
            facts = {column: "|".join(dict.fromkeys(values)) for column, values in self.data.facts(lemma, pos).items()}
            self._stated[lemma, pos] = {**facts, **self.glossary.get((lemma, pos), NO_CELLS)}
        return self._stated[lemma, pos]

    def listed(self, lemma: str, table: str) -> Cells:
        """What the dictionary and the corpus say.

        Of a word that the dictionary has, the corpus may choose among several values, and fill columns that it lacks.
        """
        dictionary, counted = self.dictionary(table), self.corpus(table).cells(lemma)
        if lemma not in dictionary:
            return counted
        if not counted:
            return dictionary[lemma]
        cells = dict(dictionary[lemma])
        for column, cell in counted.items():
            if column not in dictionary.columns or cell in cells.get(column, "").split("|"):
                cells[column] = cell
        return cells

    def facts(self, lemma: str, pos: int) -> Cells:
        """What all layers say."""
        listed = self.listed(lemma, TABLES[pos]) if pos in TABLES else NO_CELLS
        stated = self.stated(lemma, pos)
        return {**listed, **stated} if stated else listed

    def values(self, lemma: str, pos: int, column: str) -> tuple[str, ...]:
        cell = self.facts(lemma, pos).get(column, NOTHING)
        return () if cell == NOTHING else tuple(cell.split("|"))

    def lists(self, lemma: str, pos: int) -> bool:
        """Whether a dictionary or the corpus has the word."""
        return pos in TABLES and lemma in self.lemmas(pos)

    def knows(self, lemma: str, pos: int) -> bool:
        """Whether any layer has the word as this part of speech."""
        return self.lists(lemma, pos) or (lemma, pos) in self.glossary or self.data.has(lemma, pos)

    def lemmas(self, pos: int) -> Set[str]:
        """All that `lists` holds for."""
        if pos not in self._lemmas:
            # Unlike a set, a dictionary of strings is passed over by the garbage collector.
            self._lemmas[pos] = {**self.dictionary(TABLES[pos]).lines, **self.corpus(TABLES[pos]).lines}.keys()
        return self._lemmas[pos]

    def is_among(self, words: WordList, lemma: str, pos: int) -> bool:
        return not self.members(words).get(lemma, frozenset()).isdisjoint((pos, ANY_POS))

    def by_part(self, words: WordList) -> Mapping[int, frozenset[str]]:
        """The `members` for each part of speech. Those that count for any stand under `ANY_POS`."""
        if words not in self._by_part:
            members = self.members(words)
            parts = frozenset().union(*members.values()) - {Pos.X}
            self._by_part[words] = {
                part: frozenset(lemma for lemma, own in members.items() if part in own) for part in parts
            }
        return self._by_part[words]

    def members(self, words: WordList) -> Mapping[str, frozenset[int]]:
        """A list's lemmas with their parts of speech, less and plus the terms that fill its column."""
        if not self.glossary:
            return words.members
        if words not in self._members:
            members = dict(words.members)
            for (lemma, pos), term in self.glossary.items():
                if cell := term.get(words.column):
                    parts = members.get(lemma, frozenset())
                    others = (_ALL_PARTS if ANY_POS in parts else parts) - {pos}
                    belongs = words.value in cell.split("|") if words.value else cell != NOTHING
                    members[lemma] = others | {pos} if belongs else others
            self._members[words] = members
        return self._members[words]


class WordForms:
    """What each language's morphology starts from."""

    DATA: ClassVar[Path]  # the folder of its word data and dictionaries
    GLOSSARY: ClassVar[GlossaryFormat]
    # Bundles of format 1 stored positional fields. For each table, a function of the lemma and those fields.
    FORMAT_1: ClassVar[Mapping[str, Callable[..., Cells]]] = {}

    def __init__(self, corpus: StoredTables, glossary: Glossary) -> None:
        self.lexicon = LayeredLexicon(self.DATA, self.corpus_tables(corpus), glossary)

    @classmethod
    def corpus_tables(cls, stored: StoredTables) -> dict[str, WordTable]:
        """A bundle's lexicon, of any format, with named columns."""
        if HEADERS in stored:
            return word_tables.restore(stored)
        return {name: _format_1(stored[name], read) for name, read in cls.FORMAT_1.items() if name in stored}


def morphology_of(declared: Callable[..., Any]) -> type[WordForms]:
    """A `Language.morphology`, as the class that it is."""
    return cast(type[WordForms], declared)


def _format_1(lines: Mapping[str, str], read: Callable[..., Cells]) -> WordTable:
    def cells(lemma: str, line: str) -> Cells:
        return {column: cell for column, cell in read(lemma, *line.split("|")).items() if cell}

    return WordTable(lines, cells)
