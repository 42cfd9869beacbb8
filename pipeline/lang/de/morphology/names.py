"""German names. Columns: `gender`, `genitive`, `invariable`."""

from pipeline.forest.codes import Gender, Pos
from pipeline.grammar.lexicon import GENDERS, LayeredLexicon
from pipeline.lang.de.codes import Case
from pipeline.lang.de.morphology.entries import WORD_CLASSES, Entry, shared_entry
from pipeline.lang.de.morphology.nouns import SIBILANTS, Nouns


class Names:
    def __init__(self, lexicon: LayeredLexicon, nouns: Nouns) -> None:
        self._lexicon, self._nouns = lexicon, nouns

    def entry(self, lemma: str) -> Entry:
        facts = self._lexicon.facts(lemma, Pos.PROPN)
        return shared_entry(GENDERS[facts.get("gender", "")], WORD_CLASSES[facts.get("word_class", "")])

    def form(self, lemma: str, case: int, has_article: int, gender: int) -> str:
        """ "Annas Haus", "Hans' Haus", "des Rheins", "der Schweiz"."""
        facts = self._lexicon.facts(lemma, Pos.PROPN)
        if case != Case.GEN or facts.get("invariable") == "yes":
            return lemma
        if "genitive" in facts:
            return facts["genitive"]
        if not has_article:
            return lemma + "'" if lemma.endswith(SIBILANTS) else lemma + "s"
        if gender != Gender.FEM and self._lexicon.lists(lemma, Pos.NOUN):
            return self._nouns.look_up(lemma).genitive
        return lemma
