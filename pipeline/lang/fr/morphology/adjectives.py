"""French adjectives. Columns: `feminine`, `plural`, `feminine_plural`, `invariable`."""

import re

from pipeline.forest.codes import Gender, Number, Pos
from pipeline.grammar.lexicon import LayeredLexicon, first
from pipeline.grammar.word_tables import Cells
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology.endings import (
    cell_name,
    is_plain_word,
    lowered,
    masculines,
    regular_feminine,
    regular_plural,
    with_capital_of,
)
from pipeline.lang.fr.morphology.entries import Entry, WordClass, shared_entry
from pipeline.lang.fr.paradigms import CLOSED_CLASS

_ROMAN_NUMERAL = re.compile("[IVXLC]+(e|er|ème)?")
_NATIVE_ENDING = re.compile("(e|é|i|u|al|el|if|eux|eur|ant|ent|ien|éen|ais|ois|ain|in|ier|on|un|ond|at|ard)$")
_ADJECTIVE_SUFFIXES = ("ique", "iste", "aire", "phe", "phone", "phile", "phobe")


def regular_forms(lemma: str, listed: Cells) -> dict[str, str]:
    """All four forms, of which the rules make those that are not listed."""
    feminine = listed.get("feminine") or regular_feminine(lemma)
    return {
        "masculine": lemma,
        "feminine": feminine,
        "plural": listed.get("plural") or regular_plural(lemma),
        "feminine_plural": listed.get("feminine_plural") or regular_plural(feminine),
    }


def irregular_forms(lemma: str, forms: Cells) -> Cells:
    """Those of the forms that the rules would not make."""
    regular = regular_forms(lemma, {"feminine": forms.get("feminine", "")}) | {"feminine": regular_feminine(lemma)}
    return {name: form for name, form in forms.items() if form and form != regular[name]}


class Adjectives:
    def __init__(self, lexicon: LayeredLexicon) -> None:
        self._lexicon = lexicon
        self._prefixes = lexicon.data.having("in_compounds", "prefix")

    def entry(self, lemma: str) -> Entry:
        word_class = (
            WordClass.PRENOMINAL if self._lexicon.is_among(words.PRENOMINAL, lemma, Pos.ADJ) else WordClass.NONE
        )
        return shared_entry(word_class=word_class, guessed=not self._is_known(lemma))

    def _is_listed(self, word: str) -> bool:
        return self._lexicon.knows(word, Pos.ADJ) or self._lexicon.lists(word.lower(), Pos.ADJ)

    def _head(self, lemma: str) -> str:
        """The known adjective that it ends in, after a prefix or a hyphen: "franco-allemand", "extracellulaire"."""
        rests = [lemma[cut:] for cut in range(2, min(len(lemma) - 3, 12)) if lemma[:cut] in self._prefixes]
        return next((head for head in (lemma, lemma.rpartition("-")[2], *rests) if self._is_listed(head)), "")

    def _is_known(self, lemma: str) -> bool:
        if not lemma[0].isalpha() or _ROMAN_NUMERAL.fullmatch(lemma) or self._head(lemma) or self._is_fixed(lemma):
            return True
        stem = re.sub("(ant|able)$", "", lemma.removeprefix("in"))  # "paramétrable"
        return self._lexicon.lists(stem + "er", Pos.VERB) or bool(self.masculine_of(lemma, Gender.FEM))

    def _is_fixed(self, lemma: str) -> bool:
        """ "hors-norme", "en commun", and colours of two words: "vert foncé", "bleu-vert"."""
        opening, *others = re.split("[ -]", lemma)
        role = self._lexicon.stated(opening, Pos.NONE).get("in_compounds")
        return bool(others) and role in ("colour", "preposition")

    def masculine_of(self, word: str, gender: int) -> str:
        """The lemma, if `word` is a dictionary's adjective in the singular of this gender."""
        listed = self._lexicon.dictionary("adjectives")
        if self._lexicon.stated(word.lower(), Pos.NONE).get("in_compounds") == "preposition":
            return ""
        candidates = (lemma for lemma in (word, *masculines(word)) if lemma and lemma.lower() in listed)
        return next((lemma for lemma in candidates if self.form(lemma, gender, Number.SING) == word), "")

    def form(self, lemma: str, gender: int, number: int) -> str:
        if lemma in CLOSED_CLASS:
            return CLOSED_CLASS[lemma, cell_name(gender, number)]
        if lemma[0].isdigit():  # "1er", "1re"
            return lemma.removesuffix("er") + "re" if lemma.endswith("1er") and gender == Gender.FEM else lemma
        if (lemma, Pos.ADJ) not in self._lexicon.glossary:
            if self._is_fixed(lemma) or _ROMAN_NUMERAL.fullmatch(lemma):
                return lemma
            opening, space, rest = lemma.partition(" ")
            if space and opening and rest and not self._is_listed(lemma):  # "prêtes à l'emploi", "bien connues"
                if self._lexicon.lists(opening, Pos.ADJ) and not self._lexicon.lists(rest, Pos.ADJ):
                    return self.form(opening, gender, number) + space + rest
                return opening + space + self.form(rest, gender, number) if self._is_modified(opening, rest) else lemma
            head = self._head(lemma)
            if head and head != lemma:
                return lemma.removesuffix(head) + self.form(head, gender, number)
            if not head and self.masculine_of(lemma, Gender.FEM):  # cited in the feminine
                return regular_plural(lemma) if number == Number.PLUR else lemma
            if not head and not (is_plain_word(lemma) and _NATIVE_ENDING.search(lemma) and not self._is_noun(lemma)):
                return lemma  # "des gants moutarde", "une voisine trendy"
        return self._listed_form(lemma, cell_name(gender, number))

    def _is_modified(self, opening: str, rest: str) -> bool:
        """ "bien connu", but not "bon marché"."""
        return self._is_listed(rest) and (not self._is_listed(opening) or self._is_invariable(opening))

    def _is_invariable(self, word: str) -> bool:
        return self._lexicon.facts(word, Pos.ADJ).get("invariable") == "yes"

    def _is_noun(self, word: str) -> bool:
        return (
            word.endswith("e") and word in self._lexicon.dictionary("nouns") and not word.endswith(_ADJECTIVE_SUFFIXES)
        )

    def _listed_form(self, lemma: str, name: str) -> str:
        stated = self._lexicon.stated(lemma, Pos.ADJ)
        facts = {**self._lexicon.listed(lowered(lemma), "adjectives"), **stated}
        if "feminine" in stated and "feminine_plural" not in stated:
            facts.pop("feminine_plural", None)
        is_term = (lemma, Pos.ADJ) in self._lexicon.glossary
        if first(stated if is_term and "feminine" in stated else facts, "invariable") == "yes":
            return lemma
        return with_capital_of(lemma, regular_forms(lemma, facts)[name])
