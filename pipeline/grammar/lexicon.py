"""One lexicon in layers, which all speak the same named columns. For each column, the first layer that fills it counts:

1. the user's glossary,
2. the language's `data/*.tsv`,
3. the compiled dictionaries, `data/*.tsv.gz`,
4. what the bundle has counted in its corpus.

What no layer knows, the language's morphology guesses from the word's head or ending.
"""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, ClassVar, TypeVar, cast

from pipeline.forest.codes import Gender, Pos
from pipeline.forms.terms import Glossary, GlossaryFormat
from pipeline.grammar import word_tables
from pipeline.grammar.word_data import WordData
from pipeline.grammar.word_tables import EMPTY_TABLE, HEADERS, NO_CELLS, Cells, StoredTables, WordTable

TABLES = {Pos.NOUN: "nouns", Pos.PROPN: "names", Pos.ADJ: "adjectives", Pos.VERB: "verbs"}
GENDERS = {"": Gender.NONE, "m": Gender.MASC, "f": Gender.FEM, "n": Gender.NEUT}  # the values of the column `gender`
PERSONS = ("1sg", "2sg", "3sg", "1pl", "2pl", "3pl")  # as in the column `present_1sg`

CACHED_WORDS, LONGEST_CACHED = 1 << 16, 48
Function = TypeVar("Function", bound=Callable[..., Any])
word_data = cache(WordData)


def word_cache(function: Function) -> Function:
    """Remember `function(word, *codes)`. Long words are not kept, so that the cache is bounded in bytes too."""
    cached = lru_cache(CACHED_WORDS)(function)

    def look_up(word: str, *codes: Any) -> Any:
        return cached(word, *codes) if len(word) <= LONGEST_CACHED else function(word, *codes)

    return cast(Function, look_up)


class LayeredLexicon:
    def __init__(
        self, folder: Path, corpus: Mapping[str, WordTable], glossary: Glossary, released: bool = False
    ) -> None:
        self.folder, self.glossary, self.data, self._corpus = folder, glossary, word_data(folder), corpus
        self.released = released

    def dictionary(self, table: str) -> WordTable:
        if self.released and table in self._corpus and table != "verbs":  # a bundle of format 1 brings its own
            return self._corpus[table]
        return word_tables.dictionary(self.folder, table)

    def corpus(self, table: str) -> WordTable:
        return self._corpus.get(table, EMPTY_TABLE)

    def stated(self, lemma: str, pos: int) -> Cells:
        """What the glossary and the language's data say."""
        term = self.glossary.get((lemma, pos), NO_CELLS)
        if facts := self.data.facts(lemma, pos):
            return {**{column: "|".join(values) for column, values in facts.items()}, **term}
        return term

    def listed(self, lemma: str, table: str) -> Cells:
        """What the dictionaries and the corpus say. Of several values in a dictionary, the corpus chooses its own."""
        compiled, counted = self.dictionary(table).cells(lemma), self.corpus(table).cells(lemma)
        if not counted or not compiled:
            return compiled or counted
        chosen = {column: cell for column, cell in counted.items() if cell in compiled.get(column, cell).split("|")}
        return {**compiled, **chosen}

    def facts(self, lemma: str, pos: int) -> Cells:
        """What all layers say."""
        listed = self.listed(lemma, TABLES[pos]) if pos in TABLES else NO_CELLS
        stated = self.stated(lemma, pos)
        return {**listed, **stated} if stated else listed

    def values(self, lemma: str, pos: int, column: str) -> tuple[str, ...]:
        cell = self.facts(lemma, pos).get(column)
        return tuple(cell.split("|")) if cell else ()

    def lists(self, lemma: str, pos: int) -> bool:
        """Whether a dictionary or the corpus has the word."""
        return pos in TABLES and (lemma in self.dictionary(TABLES[pos]) or lemma in self.corpus(TABLES[pos]))

    def knows(self, lemma: str, pos: int) -> bool:
        return self.lists(lemma, pos) or (lemma, pos) in self.glossary

    def lemmas(self, pos: int) -> set[str]:
        """All that `lists` holds for."""
        return self.dictionary(TABLES[pos]).lines.keys() | self.corpus(TABLES[pos]).lines.keys()


class WordForms:
    """What each language's morphology starts from."""

    DATA: ClassVar[Path]  # the folder of its word data and dictionaries
    GLOSSARY: ClassVar[GlossaryFormat]
    # Bundles of format 1 stored positional fields. For each table, a function of the lemma and those fields.
    FORMAT_1: ClassVar[Mapping[str, Callable[..., Cells]]] = {}

    def __init__(self, corpus: StoredTables, glossary: Glossary) -> None:
        self.lexicon = LayeredLexicon(self.DATA, self.corpus_tables(corpus), glossary, HEADERS not in corpus)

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
