"""The glossary rows that corrections imply. Each guess at a word's facts is tried, and kept if it mends a sentence."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

import pyarrow as pa

from models_onnx.alignment.reference import Reference, words_in
from models_onnx.runtime.bundle import Bundle
from pipeline.engine import Engine
from pipeline.forest.codes import Pos
from pipeline.forms.graphs import tidy
from pipeline.forms.terminology import Terminology
from pipeline.grammar.lexicon import GENDERS, morphology_of
from pipeline.lang import LANGUAGES

MAX_CORRECTIONS = 400  # that are searched; from more, training itself learns
ROWS_A_WORD = 12  # on which a guess is tried, corrected rows first
Word = tuple[str, str]  # lemma, part of speech


class Guess(NamedTuple):
    word: Word
    column: str
    value: str


class _Trials:
    def __init__(self, pairs: pa.Table, bundle: Bundle) -> None:
        self.pairs, self.bundle = pairs, bundle
        self.texts = pairs["reference"].to_pylist()
        self.references = [Reference(text) for text in self.texts]
        self.said = self._realize(list(range(len(pairs))), [])
        self.words = [{(tidy(node["lemma"]), tidy(node["pos"])) for node in row} for row in pairs["nodes"].to_pylist()]
        wrong = (row for row, said in enumerate(self.said) if said and words_in(said) != self.references[row].words)
        self.corrected = list(wrong)[:MAX_CORRECTIONS]
        self.rows: dict[Word, list[int]] = defaultdict(list)
        for row in dict.fromkeys([*self.corrected, *range(len(pairs))]):
            for word in self.words[row]:
                if len(self.rows[word]) < ROWS_A_WORD:
                    self.rows[word].append(row)

    def _realize(self, rows: list[int], guesses: list[Guess]) -> list[str | None]:
        glossary = {(lemma, getattr(Pos, pos)): {column: value} for (lemma, pos), column, value in guesses}
        voice = self.bundle.voice(Terminology({"": glossary}))
        return Engine(lambda _: voice).realize(self.pairs.take(rows))["sentence"].to_pylist()

    def guesses(self) -> Iterator[Guess]:
        language = LANGUAGES[self.bundle.lang]
        taught = morphology_of(language.morphology).GLOSSARY.taught
        genders = [letter for letter in "mfn" if GENDERS[letter] in language.genders]
        for row in self.corrected:
            said = set(words_in(self.said[row] or ""))
            new_words = [word for word in re.findall(r"\w+(?:-\w+)*", self.texts[row]) if word.lower() not in said]
            for word in sorted(self.words[row]):
                lemma, pos = word
                if pos in ("NOUN", "PROPN", "X"):
                    yield from (Guess(word, "gender", gender) for gender in genders)
                if pos == "NOUN":
                    yield from (Guess(word, "plural", form) for form in get_close_matches(lemma, new_words, 2))
                for column, values in taught.get(pos, {}).items():
                    yield from (Guess(word, column, value) for value in values)

    def gains(self, guesses: list[Guess]) -> Iterator[tuple[Guess, int]]:
        """How many sentences each mends; nothing for one that spoils any. No two of the guesses share a row."""
        rows = [row for guess in guesses for row in self.rows[guess.word]]
        said = dict(zip(rows, self._realize(rows, guesses)))
        for guess in guesses:
            # A word's facts are features too, and may move other words by chance: only an adjective's place counts.
            depth = 2 if guess.word[1] == "ADJ" else 1
            scores = [
                (
                    self.references[row].likeness(said[row])[:depth],
                    self.references[row].likeness(self.said[row])[:depth],
                )
                for row in self.rows[guess.word]
            ]
            if all(new >= old for new, old in scores) and (mended := sum(new > old for new, old in scores)):
                yield guess, mended

    def rounds(self, guesses: list[Guess]) -> Iterator[list[Guess]]:
        """Guesses that can be tried together: none is about a word in the rows of another."""
        around = {word: set().union(*(self.words[row] for row in self.rows[word])) for word, _, _ in guesses}
        while guesses:
            taken, left, tried, nearby = [], [], set[Word](), set[Word]()
            for guess in guesses:
                if guess.word in nearby or not tried.isdisjoint(around[guess.word]):
                    left.append(guess)
                else:
                    taken.append(guess)
                    tried.add(guess.word)
                    nearby |= around[guess.word]
            yield taken
            guesses = left


def implied_terms(pairs: pa.Table, bundle: Bundle) -> dict[Word, dict[str, str]]:
    """For each word, the cells of its glossary row. Where two values mend as much, neither is kept."""
    trials = _Trials(pairs, bundle)
    found: dict[tuple[Word, str], dict[str, int]] = defaultdict(dict)
    for guesses in trials.rounds(list(dict.fromkeys(trials.guesses()))):
        for guess, mended in trials.gains(guesses):
            found[guess.word, guess.column][guess.value] = mended
    terms: dict[Word, dict[str, str]] = defaultdict(dict)
    for (word, column), values in sorted(found.items()):
        best = [value for value, mended in values.items() if mended == max(values.values())]
        if len(best) == 1:
            terms[word][column] = best[0]
    return dict(terms)
