"""German names. Columns: `gender`, `genitive`, `invariable`, `head`, and the dictionary's `kind`."""

from pipeline.forest.codes import Gender, Number, Pos
from pipeline.grammar.lexicon import LayeredLexicon, first, gender_of
from pipeline.lang.de.codes import Case
from pipeline.lang.de.morphology.endings import Declension
from pipeline.lang.de.morphology.entries import Entry, shared_entry
from pipeline.lang.de.morphology.nouns import SIBILANTS, Nouns, dative_plural
from pipeline.lang.de.morphology.phrases import Phrase, Phrases

_SHORTEST_HEAD, _SHORTEST_MODIFIER = 5, 3


def possessive(name: str) -> str:
    """ "Annas Haus", "Hans' Haus", "Maurice' Haus"."""
    return name + "'" if name.endswith((*SIBILANTS, "ce")) else name + "s"


class Names:
    def __init__(self, lexicon: LayeredLexicon, nouns: Nouns, phrases: Phrases) -> None:
        self._lexicon, self._nouns, self._phrases = lexicon, nouns, phrases

    def entry(self, lemma: str) -> Entry:
        gender = gender_of(self._lexicon.facts(lemma, Pos.PROPN))
        if not gender:
            gender = self._gender_of_phrase(lemma) if " " in lemma else self._gender_of_compound(lemma)
        return shared_entry(gender)

    def _gender_of_compound(self, name: str) -> int:
        """ "die Goethestraße", "der Rennweg"; but a town or a family is no kind of its last part: "Moosburg"."""
        if self._lexicon.lists(name, Pos.PROPN):
            return Gender.NONE
        if name in self._lexicon.dictionary("nouns"):  # "der Bundestag"
            return self._nouns.look_up(name).gender
        if not (head := self._nouns.head(name)):
            return Gender.NONE
        ends_names = first(self._lexicon.stated(head, Pos.NOUN), "heads_a_name")
        is_long = len(head) >= _SHORTEST_HEAD and len(name) - len(head) >= _SHORTEST_MODIFIER
        is_head = ends_names == "yes" or (is_long and ends_names != "no")
        return self._nouns.look_up(head).gender if is_head else Gender.NONE

    def _gender_of_phrase(self, name: str) -> int:
        """That of the title, first name or head: "Frau Roth", "Dr. Anna Roth", "die Europäische Union"."""
        opening = next((word for word in name.split(" ") if word and not word.endswith(".")), name)
        if title := self._title(opening):
            return title
        if self._phrases.is_first_name(opening):
            return gender_of(self._lexicon.facts(opening, Pos.PROPN))
        phrase = self._phrases.parse(name, Pos.PROPN)
        noun = self._nouns.look_up(phrase.head)
        is_foreign = self._lexicon.lists(phrase.head, Pos.NOUN) and phrase.head not in self._lexicon.dictionary("nouns")
        is_bare_name = not phrase.stems and not phrase.before
        is_bare_name &= is_foreign or self._lexicon.lists(phrase.head, Pos.PROPN)  # "Red Bull", "Fischer Verlag"
        if noun.guessed or (is_bare_name and self._lexicon.stated(phrase.head, Pos.NOUN).get("heads_a_name") != "yes"):
            return Gender.NONE
        return noun.gender if phrase.is_cited_as(name, noun.gender) else Gender.NONE

    def _title(self, word: str) -> int:
        is_title = self._lexicon.stated(word, Pos.NOUN).get("heads_a_name") == "title"
        return self._nouns.look_up(word).gender if is_title else Gender.NONE

    def form(
        self, lemma: str, case: int, has_article: int, gender: int, number: int = Number.SING, declension: int = 0
    ) -> str:
        """ "Annas Haus", "des Rheins", "der Schweiz", "dem Roten Kreuz", "den Niagarafällen", "Herrn Roth"."""
        facts = self._lexicon.facts(lemma, Pos.PROPN)
        if first(facts, "invariable") == "yes":
            return lemma
        if case == Case.GEN and "genitive" in facts:
            return facts["genitive"]
        phrase = self._phrases.parse(lemma, Pos.PROPN)
        declension = declension or (Declension.WEAK if has_article else Declension.STRONG)
        if phrase.stems and self._has_adjectives(lemma, phrase, gender, number):
            return phrase.around(self._head(phrase.head, gender, number, case), gender, number, case, declension)
        if phrase.stems:
            phrase = Phrase((), (), lemma, ())
        if phrase.after and self._title(phrase.head):
            title = self._nouns.form(phrase.head, gender, number, case, declension if has_article else Declension.PLAIN)
            name = phrase.around(title, gender, number, case, declension)
            return possessive(name) if case == Case.GEN and not has_article else name
        if not has_article:
            return possessive(lemma) if case == Case.GEN else lemma
        # "des jungen Wolf Biermann", "des 9. November"
        if lemma[0].isdigit() or (phrase.after and (not gender or self._phrases.is_first_name(phrase.head))):
            return lemma
        return phrase.around(self._head(phrase.head, gender, number, case), gender, number, case, declension)

    def _has_adjectives(self, lemma: str, phrase: Phrase, gender: int, number: int) -> bool:
        is_sure = not self._nouns.look_up(phrase.head).guessed or number == Number.PLUR
        is_term = "head" in self._lexicon.stated(lemma, Pos.PROPN)
        return (is_sure or is_term or bool(gender)) and phrase.is_cited_as(lemma, gender, number)

    def _head(self, head: str, gender: int, number: int, case: int) -> str:
        if number == Number.PLUR:
            return dative_plural(head) if case == Case.DAT and head[-2:].islower() else head
        if case != Case.GEN or gender == Gender.FEM or head.isupper():
            return head
        is_place = self._lexicon.dictionary("names").cells(head).get("kind") == "place"
        if is_place and gender == Gender.MASC and not self._lexicon.lists(head, Pos.NOUN):  # "des Rheins"
            return head if head.endswith(SIBILANTS) else head + "s"
        noun = self._nouns.look_up(head)
        is_compound = noun.gender == gender and not noun.guessed and not self._lexicon.lists(head, Pos.PROPN)
        return noun.genitive if self._lexicon.lists(head, Pos.NOUN) or is_compound else head
