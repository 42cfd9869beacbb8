"""German word forms, from the layered lexicon where it knows them and by rule where it does not."""

import re
from pathlib import Path

from pipeline.forest.codes import Pos
from pipeline.forms.terms import Glossary, GlossaryFormat
from pipeline.grammar.lexicon import GENDERS, PERSONS, WordForms, word_cache
from pipeline.grammar.word_tables import StoredTables
from pipeline.lang.de import words
from pipeline.lang.de.morphology import format_1
from pipeline.lang.de.morphology.adjectives import Adjectives
from pipeline.lang.de.morphology.endings import Declension, determiner_stem
from pipeline.lang.de.morphology.entries import Entry, WordClass, shared_entry
from pipeline.lang.de.morphology.names import Names
from pipeline.lang.de.morphology.nouns import Nouns
from pipeline.lang.de.morphology.verbs import Verbs

__all__ = ["Declension", "Entry", "GermanMorphology", "WordClass", "determiner_stem"]

_INFLECTION = re.compile("e?[nmrst]?|st|ern|ten?")
_COMPOUND_DETERMINERS = ("derselbe", "derjenige")


class GermanMorphology(WordForms):
    DATA = Path(__file__).parents[1] / "data"
    GLOSSARY = GlossaryFormat(
        genders={"der": "m", "die": "f", "das": "n"},
        forms={
            "NOUN": ("genitive", "dative", "accusative"),
            "PROPN": ("genitive",),
            "ADJ": ("stem", "comparative", "superlative"),
            "VERB": (
                *("participle", "prefix", "auxiliary"),
                *(f"{tense}_{person}" for tense in ("present", "past") for person in PERSONS),
            ),
        },
    )
    FORMAT_1 = format_1.TABLES

    def __init__(self, corpus: StoredTables, glossary: Glossary) -> None:
        super().__init__(corpus, glossary)
        self.nouns, self.adjectives, self.verbs = Nouns(self.lexicon), Adjectives(self.lexicon), Verbs(self.lexicon)
        self.names = Names(self.lexicon, self.nouns)
        self.noun = word_cache(self.nouns.form)
        self.name = word_cache(self.names.form)
        self.adjective = word_cache(self.adjectives.form)
        self.verb = word_cache(self.verbs.form)
        self.prefix = self.verbs.prefix
        self._cached_entry = word_cache(self._entry)

    def entry(self, lemma: str, pos: int) -> Entry:
        return self._cached_entry(lemma, pos)

    def _entry(self, lemma: str, pos: int) -> Entry:
        if pos == Pos.NOUN:
            noun = self.nouns.look_up(lemma)
            return shared_entry(noun.gender, noun.word_class, noun.guessed)
        if pos == Pos.VERB:
            verb = self.verbs.look_up(lemma)
            with_sein = verb.auxiliary == "sein"
            return shared_entry(guessed=verb.guessed, separable=bool(verb.prefix), perfect_with_be=with_sein)
        if pos == Pos.PROPN:
            return self.names.entry(lemma)
        if pos in (Pos.DET, Pos.PRON, Pos.ADJ) and (stem := determiner_stem(lemma)):
            return shared_entry(
                word_class=WordClass.DETERMINING if stem in words.DETERMINING else WordClass.QUANTIFYING
            )
        if pos == Pos.ADJ:
            return self.adjectives.entry(lemma)
        if lemma in _COMPOUND_DETERMINERS:
            return shared_entry(word_class=WordClass.DETERMINING)
        return shared_entry(GENDERS[self.lexicon.stated(lemma, pos).get("gender", "")])

    def is_listed(self, noun: str) -> bool:
        return self.nouns.listed(noun) is not None

    def lemma_of(self, word: str, pos: int) -> str | None:
        """If `word` is no lemma but looks like an inflected form of one, that lemma."""
        if pos == Pos.PROPN or self.lexicon.knows(word, pos):
            return None
        stems = [word[:-cut] for cut in (1, 2, 3) if _INFLECTION.fullmatch(word[-cut:])]
        if pos == Pos.VERB:
            stems = [bare + end for stem in stems for bare in (stem, stem.removeprefix("ge")) for end in ("en", "n")]
        return next((stem for stem in stems if self.lexicon.lists(stem, pos)), None)
