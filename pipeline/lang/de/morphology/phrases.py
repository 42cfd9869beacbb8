"""Nouns and names of several words, which inflect inside: "im Roten Meer", "des Stands der Technik".

Column: `head`, the word that declines as a noun.
"""

import re
from typing import NamedTuple

from pipeline.forest.codes import Number, Pos
from pipeline.grammar.lexicon import LayeredLexicon, word_cache
from pipeline.lang.de.codes import Case
from pipeline.lang.de.morphology.adjectives import Adjectives
from pipeline.lang.de.morphology.endings import Declension, adjective_ending

_ENDING = re.compile("e[rsn]?$")
_MOST_WORDS = 16


class Phrase(NamedTuple):
    before: tuple[str, ...]  # words before the head that stay as they are
    stems: tuple[str, ...]  # of the adjectives before the head
    head: str
    after: tuple[str, ...]
    between: tuple[str, ...] = ()  # an adjective from a town has no ending: "der Neuen Zürcher Zeitung"

    def around(self, head: str, gender: int, number: int, case: int, declension: int) -> str:
        """With this form of its head, and adjectives that agree."""
        ending = adjective_ending(gender, number, case, declension or Declension.STRONG)
        return " ".join([*self.before, *(stem + ending for stem in self.stems), *self.between, head, *self.after])

    def is_cited_as(self, lemma: str, gender: int, number: int = Number.SING) -> bool:
        """ "Rotes Meer" and "Rote Meer" fit a neuter; "Roter Meer" is something else."""
        cited = (self.around(self.head, gender, number, Case.NOM, one) for one in (Declension.STRONG, Declension.WEAK))
        return lemma in cited


class Phrases:
    def __init__(self, lexicon: LayeredLexicon, adjectives: Adjectives) -> None:
        self._lexicon, self._adjectives = lexicon, adjectives
        self.parse = word_cache(self._parse)

    def is_first_name(self, word: str) -> bool:
        return self._lexicon.dictionary("names").cells(word).get("kind") == "first name"

    def _adjective_stem(self, word: str) -> str:
        """Of "Rotes" and "Hohe"; but not of "Genfer" or "Reiner", which are made from a town or name a man."""
        stem = _ENDING.sub("", word)
        is_adjective = stem != word and not self.is_first_name(word) and self._adjectives.is_stem(stem.lower())
        return stem if is_adjective else ""

    def _parse(self, lemma: str, pos: int) -> Phrase:
        words = lemma.split(" ")
        if len(words) > _MOST_WORDS or not all(words):
            return Phrase((), (), lemma, ())
        stated = self._lexicon.stated(lemma, pos).get("head")
        at = words.index(stated) if stated in words else self._head_of(words, pos)
        has_town = at > 1 and words[at - 1].endswith("er") and not self._adjective_stem(words[at - 1])
        start = end = at - 1 if has_town else at
        while start > 0 and self._adjective_stem(words[start - 1]):
            start -= 1
        stems = tuple(map(self._adjective_stem, words[start:end]))
        return Phrase(tuple(words[:start]), stems, words[at], tuple(words[at + 1 :]), tuple(words[end:at]))

    def _head_of(self, words: list[str], pos: int) -> int:
        """A name's first noun ("Universität Wien"); a noun's last before a complement ("Home Office", "Tag X")."""
        nouns = [
            at
            for at, word in enumerate(words)
            if word[0].isupper()
            and not word.endswith(("-", "-,"))
            and (word == words[-1] or not self._is_attribute(word, words[at + 1]))
        ]
        if not nouns:
            return len(words) - 1
        at = nouns[0]
        if at > 0 and words[at].endswith("er") and at + 1 in nouns:  # "Neue Zürcher Zeitung"
            at += 1
        while pos == Pos.NOUN and at + 1 in nouns:
            at += 1
        return at

    def _is_attribute(self, word: str, following: str) -> bool:
        if not following[0].isupper() and not self._adjective_stem(following):
            return False
        return bool(self._adjective_stem(word)) or self._adjectives.is_from_place(word)
