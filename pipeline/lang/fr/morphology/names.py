"""French names. Columns: `gender`, `word_class`."""

from pipeline.forest.codes import Gender, Pos
from pipeline.grammar.lexicon import GENDERS, LayeredLexicon
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology.entries import WORD_CLASSES, Entry, WordClass, shared_entry


class Names:
    def __init__(self, lexicon: LayeredLexicon) -> None:
        self._lexicon = lexicon

    def entry(self, lemma: str) -> Entry:
        facts = self._lexicon.facts(lemma, Pos.PROPN)
        gender, word_class = GENDERS[facts.get("gender", "")], WORD_CLASSES[facts.get("word_class", "")]
        if lemma in words.FEMININE_COUNTRIES:
            return shared_entry(gender or Gender.FEM, WordClass.COUNTRY)
        if lemma in words.MASCULINE_COUNTRIES:
            return shared_entry(gender or Gender.MASC, WordClass.COUNTRY)
        if lemma in words.PLURAL_COUNTRIES:
            return shared_entry(gender, WordClass.PLURAL_COUNTRY)
        return shared_entry(gender, WordClass.PLACE if lemma in words.TOWNS_WITH_ARTICLE else word_class)
