"""German word forms, from the layered lexicon where it knows them and by rule where it does not."""

import re
from pathlib import Path

from pipeline.forest.codes import Number, Pos
from pipeline.forms.terms import Glossary, GlossaryFormat
from pipeline.grammar.lexicon import WordForms, first, gender_of, word_cache
from pipeline.grammar.word_tables import StoredTables
from pipeline.lang.de import words
from pipeline.lang.de.codes import Case, NounClass
from pipeline.lang.de.morphology import format_1
from pipeline.lang.de.morphology.adjectives import Adjectives
from pipeline.lang.de.morphology.derivation import Derivation
from pipeline.lang.de.morphology.endings import Declension, determiner_stem
from pipeline.lang.de.morphology.entries import Entry, WordClass, shared_entry
from pipeline.lang.de.morphology.names import Names
from pipeline.lang.de.morphology.nouns import Nouns, dative_plural
from pipeline.lang.de.morphology.phrases import Phrase, Phrases
from pipeline.lang.de.morphology.verbs import FINITE_COLUMNS, Verbs

__all__ = ["Declension", "Entry", "GermanMorphology", "WordClass", "determiner_stem"]

_INFLECTION = re.compile("e?[nmrst]?|st|ern|ten?")
_LONGEST_PREFIX = 3
_CLASSED_NOUNS = frozenset(map(str.lower, words.DATA.having("noun")))
_COMPOUND_DETERMINERS = ("derselbe", "derjenige")


class GermanMorphology(WordForms):
    DATA = Path(__file__).parents[1] / "data"
    GLOSSARY = GlossaryFormat(
        genders={"der": "m", "die": "f", "das": "n"},
        forms={
            "NOUN": ("genitive", "dative", "accusative", "head"),
            "PROPN": ("genitive", "head"),
            "ADJ": ("stem", "comparative", "superlative"),
            "VERB": (
                *("participle", "past", "prefix", "auxiliary"),
                *sorted(FINITE_COLUMNS),
            ),
        },
        taught={"VERB": {"infinitive": ("bare",), "object": ("dative", "genitive"), "auxiliary": ("haben", "sein")}},
    )
    FORMAT_1 = format_1.TABLES

    def __init__(self, corpus: StoredTables, glossary: Glossary) -> None:
        super().__init__(corpus, glossary)
        derivation = Derivation(self.lexicon)
        self.nouns, self.verbs = Nouns(self.lexicon, derivation), Verbs(self.lexicon, derivation)
        self.adjectives = Adjectives(self.lexicon, derivation)
        self.phrases = Phrases(self.lexicon, self.adjectives)
        self.names = Names(self.lexicon, self.nouns, self.phrases)
        self.noun = word_cache(self._noun)
        self.name = word_cache(self.names.form)
        self.adjective = word_cache(self.adjectives.form)
        self.verb = word_cache(self.verbs.form)
        self.noun_class = word_cache(self._noun_class)
        self.prefix = self.verbs.prefix
        self.entry = word_cache(self._entry)

    def _entry(self, lemma: str, pos: int) -> Entry:
        if pos == Pos.NOUN:
            phrase = self._phrase(lemma)
            noun = self.nouns.look_up(phrase.head if phrase else lemma)
            if phrase and (lemma, pos) in self.lexicon.glossary:
                return shared_entry(gender_of(self.lexicon.stated(lemma, pos)) or noun.gender)
            return shared_entry(noun.gender, noun.word_class, noun.guessed)
        if pos == Pos.VERB:
            verb = self.verbs.look_up(lemma)
            with_sein = verb.auxiliary.endswith("sein")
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
        return shared_entry(gender_of(self.lexicon.stated(lemma, pos)))

    def _phrase(self, noun: str) -> Phrase | None:
        """The parts of a noun of several words, unless it is declined as a whole."""
        if " " not in noun or self.lexicon.stated(noun, Pos.NOUN).get("invariable") == "yes":
            return None
        phrase = self.phrases.parse(noun, Pos.NOUN)
        return phrase if phrase.stems or phrase.after else None

    def _noun(self, lemma: str, gender: int, number: int, case: int, declension: int) -> str:
        """`declension` is what an adjective would take here; PLAIN for a noun that stands bare."""
        if not (phrase := self._phrase(lemma)):
            return self.nouns.form(lemma, gender, number, case, declension)
        if lemma[0].isdigit() and not phrase.stems:  # "des 5. Mai 2025"
            return lemma
        stated = self.lexicon.stated(lemma, Pos.NOUN)
        if number == Number.PLUR and "plural" in stated:
            phrase = self.phrases.parse(stated["plural"], Pos.NOUN)
            head = dative_plural(phrase.head) if case == Case.DAT else phrase.head
        elif case == Case.GEN and number != Number.PLUR and "genitive" in stated:
            return stated["genitive"]
        else:
            head = self.nouns.form(phrase.head, gender, number, case, Declension.STRONG if phrase.stems else declension)
        return phrase.around(head, gender, number, case, declension)

    def _noun_class(self, lemma: str) -> int:
        """A compound has the class of its head: "Kinderzimmer". A prefix makes another word: "Abzug"."""
        name = first(self.lexicon.stated(lemma, Pos.NOUN) or self.lexicon.stated(lemma, Pos.PROPN), "noun")
        # Most compounds have no head with a class, and looking for their head is slow.
        endings = [lemma[cut:].lower() for cut in range(_LONGEST_PREFIX + 1, len(lemma) - 2)]
        if not name and not _CLASSED_NOUNS.isdisjoint(endings):
            head = self.nouns.head(lemma)
            is_compound = len(lemma) - len(head) > _LONGEST_PREFIX
            name = first(self.lexicon.stated(head, Pos.NOUN), "noun") if is_compound else ""
        return getattr(NounClass, name.upper(), NounClass.NONE)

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
