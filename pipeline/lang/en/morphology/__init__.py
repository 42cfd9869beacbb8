"""English word forms, from the layered lexicon where it knows them and by rule where it does not."""

import re
from pathlib import Path

from pipeline.forest.codes import Pos
from pipeline.forms.terms import Glossary, GlossaryFormat
from pipeline.grammar.lexicon import WordForms, gender_of, word_cache
from pipeline.grammar.word_tables import StoredTables
from pipeline.lang.en.morphology.entries import Entry, WordClass, class_of, shared_entry
from pipeline.lang.en.morphology.modifiers import Modifiers
from pipeline.lang.en.morphology.nouns import Nouns
from pipeline.lang.en.morphology.onsets import Onsets
from pipeline.lang.en.morphology.verbs import REGULAR, Verbs

__all__ = ["EnglishMorphology", "Entry", "WordClass"]

# An ending, and what the lemma has in its place.
_INFLECTIONS = {
    Pos.NOUN: (("s$", ""), ("es$", ""), ("ies$", "y")),
    Pos.VERB: (("e?s$", ""), ("[sd]$", ""), ("ie[sd]$", "y"), ("ing$", "e"), (r"(?:(.)\1)?(?:ed|ing)$", r"\1")),
}


class EnglishMorphology(WordForms):
    DATA = Path(__file__).parents[1] / "data"
    GLOSSARY = GlossaryFormat(
        genders={"he": "m", "she": "f", "it": "n"},
        forms={
            "NOUN": ("onset",),
            "PROPN": ("onset",),
            "X": ("onset",),
            "ADJ": ("comparative", "superlative", "onset"),
            "VERB": (*REGULAR, "separable"),
        },
    )

    def __init__(self, corpus: StoredTables, glossary: Glossary) -> None:
        super().__init__(corpus, glossary)
        self.nouns, self.verbs, self.modifiers = Nouns(self.lexicon), Verbs(self.lexicon), Modifiers(self.lexicon)
        self.noun = word_cache(self.nouns.plural)
        self.verb = word_cache(self.verbs.form)
        self.starts_with_a_vowel = word_cache(Onsets(self.lexicon).starts_with_a_vowel)
        self.selected = word_cache(self.verbs.selected)
        self.entry = word_cache(self._entry)

    def _entry(self, lemma: str, pos: int) -> Entry:
        if pos == Pos.NOUN:
            return self.nouns.entry(lemma)
        if pos == Pos.PROPN:
            return self.nouns.name_entry(lemma)
        if pos == Pos.VERB:
            return self.verbs.entry(lemma)
        if pos in (Pos.ADJ, Pos.ADV, Pos.DET):
            return self.modifiers.entry(lemma, pos)
        stated = self.lexicon.glossary.get((lemma, pos), {}) if pos == Pos.X else self.lexicon.stated(lemma, pos)
        return shared_entry(gender_of(stated), class_of(stated))

    def lemma_of(self, word: str, pos: int) -> str | None:
        """If `word` is no lemma but looks like an inflected form of one, that lemma."""
        if pos not in _INFLECTIONS or self.lexicon.knows(word, pos) or self.lexicon.stated(word, pos):
            return None
        stems = (re.sub(ending, instead, word) for ending, instead in _INFLECTIONS[pos])
        return next((stem for stem in stems if self.lexicon.lists(stem, pos)), None)
