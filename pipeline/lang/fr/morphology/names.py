"""French names. Columns: `gender`, `word_class`, `head`, and the dictionary's `kind`."""

import re

from pipeline.forest.codes import Gender, Pos
from pipeline.grammar.lexicon import LayeredLexicon, gender_of
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology.entries import WORD_CLASSES, Entry, WordClass, shared_entry
from pipeline.lang.fr.morphology.nouns import Nouns

_MOST_PARTS = 9


class Names:
    def __init__(self, lexicon: LayeredLexicon, nouns: Nouns) -> None:
        self._lexicon, self._nouns = lexicon, nouns

    def entry(self, lemma: str) -> Entry:
        facts = self._lexicon.facts(lemma, Pos.PROPN)
        gender, word_class = (
            gender_of(facts) or self._gender_of_phrase(lemma),
            WORD_CLASSES[facts.get("word_class", "")],
        )
        if self._lexicon.is_among(words.NAMES_WITH_ARTICLE, lemma, Pos.PROPN):
            is_plural = facts.get("number") == "plural"
            return shared_entry(gender or Gender.MASC, WordClass.PLURAL_COUNTRY if is_plural else WordClass.COUNTRY)
        return shared_entry(gender, WordClass.PLACE if facts.get("article") == "inside" else word_class)

    def _gender_of_phrase(self, name: str) -> int:
        """That of the title, first name or head: "Mme Morel", "Marie-Claire Morel", "la place Bellecour"."""
        parts = re.split("([ -])", name)
        if len(parts) == 1 or not all(parts):
            return Gender.NONE
        opening = self._lexicon.facts(parts[0], Pos.PROPN)
        if opening.get("kind") in ("title", "first name"):
            return gender_of(opening)
        if " " not in name:  # "Aix-la-Chapelle"
            return Gender.NONE
        head = self._lexicon.stated(name, Pos.PROPN).get("head") or parts[self._nouns.head_of(parts[:_MOST_PARTS])]
        is_noun = head.lower() in self._lexicon.dictionary("nouns") and len(head) > 2
        return self._nouns.look_up(head.lower()).gender if is_noun else Gender.NONE
