"""French word forms, from the layered lexicon where it knows them and by rule where it does not."""

import re
from pathlib import Path

from pipeline.forest.codes import Pos
from pipeline.forms.terms import Glossary, GlossaryFormat
from pipeline.grammar.lexicon import NOTHING, PERSONS, WordForms, gender_of, word_cache
from pipeline.grammar.word_tables import StoredTables
from pipeline.lang.fr.morphology import format_1
from pipeline.lang.fr.morphology.adjectives import Adjectives
from pipeline.lang.fr.morphology.elision import Elision
from pipeline.lang.fr.morphology.endings import cell
from pipeline.lang.fr.morphology.entries import Entry, WordClass, shared_entry
from pipeline.lang.fr.morphology.names import Names
from pipeline.lang.fr.morphology.nouns import Nouns
from pipeline.lang.fr.morphology.verbs import TENSES, Verbs, split

__all__ = ["Entry", "FrenchMorphology", "WordClass", "cell"]

_INFLECTIONS = {"[sx]$": "", "aux$": "al", "es?$": ""}  # an ending, and what the lemma has in its place


class FrenchMorphology(WordForms):
    DATA = Path(__file__).parents[1] / "data"
    GLOSSARY = GlossaryFormat(
        genders={"le": "m", "la": "f"},
        forms={
            "NOUN": ("feminine", "head"),
            "PROPN": ("head",),
            "ADJ": ("feminine", "feminine_plural"),
            "VERB": (
                *("participle", "present_participle", "auxiliary", "conjugation"),
                *(f"{tense}_{person}" for tense in TENSES for person in PERSONS),
            ),
        },
        taught={
            "VERB": dict.fromkeys(("infinitive", "infinitive_reflexive"), ("de", "à", "none")),
            "NOUN": {"infinitive": ("de", "à")},
            "ADJ": {"side": ("before", NOTHING), "infinitive": ("de", "à")},
        },
    )
    FORMAT_1 = format_1.TABLES

    def __init__(self, corpus: StoredTables, glossary: Glossary) -> None:
        super().__init__(corpus, glossary)
        self.elides = word_cache(Elision(self.lexicon).elides)
        self.adjectives, self.verbs = Adjectives(self.lexicon), Verbs(self.lexicon, self.elides)
        self.nouns = Nouns(self.lexicon, self.adjectives)
        self.names = Names(self.lexicon, self.nouns)
        self.noun = word_cache(self.nouns.form)
        self.adjective = word_cache(self.adjectives.form)
        self.verb = word_cache(self.verbs.form)
        self.entry = word_cache(self._entry)

    def _entry(self, lemma: str, pos: int) -> Entry:
        if pos == Pos.NOUN:
            noun = self.nouns.look_up(lemma)
            return shared_entry(noun.gender, guessed=noun.guessed)
        if pos == Pos.VERB:
            return self.verbs.entry(lemma)
        if pos == Pos.ADJ:
            return self.adjectives.entry(lemma)
        if pos == Pos.PROPN:
            return self.names.entry(lemma)
        return shared_entry(gender_of(self.lexicon.stated(lemma, pos)))

    @staticmethod
    def verb_head(lemma: str) -> str:
        """Of a verb of several words, the one that is conjugated: "mettre" of "mettre à jour"."""
        return split(lemma)[0]

    @staticmethod
    def verb_rest(lemma: str) -> str:
        """ "à jour"; empty for a verb of one word."""
        return split(lemma)[1]

    def lemma_of(self, word: str, pos: int) -> str | None:
        """If `word` is no lemma but looks like an inflected form of one, that lemma."""
        if pos == Pos.PROPN or self.lexicon.knows(word, pos):
            return None
        if pos == Pos.VERB:
            stems = [word[:-cut] + end for cut in (1, 2, 3, 4) for end in ("er", "ir", "re")]
        else:
            stems = [re.sub(ending, instead, word) for ending, instead in _INFLECTIONS.items()]
        return next((stem for stem in stems if self.lexicon.lists(stem, pos)), None)
