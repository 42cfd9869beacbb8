"""French adjectives. Columns: `feminine`, `plural`, `feminine_plural`, `invariable`."""

from pipeline.forest.codes import Gender, Pos
from pipeline.grammar.lexicon import LayeredLexicon
from pipeline.grammar.word_tables import Cells
from pipeline.lang.fr import words
from pipeline.lang.fr.morphology.endings import (
    cell_name,
    lowered,
    regular_feminine,
    regular_plural,
    with_capital_of,
)
from pipeline.lang.fr.morphology.entries import Entry, WordClass, shared_entry
from pipeline.lang.fr.paradigms import CLOSED_CLASS

_PREPOSITIONS = ("hors-", "sans-")  # "des pistes hors-norme"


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

    def entry(self, lemma: str) -> Entry:
        known = self._lexicon.knows(lemma, Pos.ADJ) or self._lexicon.lists(lowered(lemma), Pos.ADJ)
        word_class = WordClass.PRENOMINAL if lemma in words.PRENOMINAL else WordClass.NONE
        return shared_entry(word_class=word_class, guessed=not known and lemma[0].isalpha())

    def form(self, lemma: str, gender: int, number: int) -> str:
        if lemma in CLOSED_CLASS:
            return CLOSED_CLASS[lemma, cell_name(gender, number)]
        stated = self._lexicon.stated(lemma, Pos.ADJ)
        facts = {**self._lexicon.listed(lowered(lemma), "adjectives"), **stated}
        if "feminine" in stated and "feminine_plural" not in stated:
            facts.pop("feminine_plural", None)
        is_phrase = lemma.startswith(_PREPOSITIONS) and (lemma, Pos.ADJ) not in self._lexicon.glossary
        if is_phrase or facts.get("invariable") == "yes":
            return lemma
        if lemma[0].isdigit():  # "1er", "1re"
            return lemma.removesuffix("er") + "re" if lemma.endswith("1er") and gender == Gender.FEM else lemma
        return with_capital_of(lemma, regular_forms(lemma, facts)[cell_name(gender, number)])
