"""German nouns. Columns: `gender`, `plural`, `genitive`, `dative` or `accusative` (of a weak noun), `word_class`.

A dictionary gives each column one value for each reading of the noun: "Band" is `n|m|f` with `Bänder|Bände|Bands`.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.forest.codes import Gender, Number, Pos
from pipeline.grammar.lexicon import GENDERS, LayeredLexicon, word_cache
from pipeline.grammar.word_tables import Cells
from pipeline.lang.de.codes import Case
from pipeline.lang.de.morphology.endings import Declension, adjective_ending
from pipeline.lang.de.morphology.entries import WORD_CLASSES, WordClass

SIBILANTS = ("s", "ß", "x", "z")
_SUFFIX = re.compile(".?ung|.?ion|.?heit|.?ität|.?schaft|haft|.?ling")  # "Umschuldung" is no kind of "Dung"
_TWO_SYLLABLES = re.compile("[aeiouäöüy][^aeiouäöüy]+[aeiouäöüy]", re.IGNORECASE)
_SHORTEST_MODIFIER, _SHORTEST_HEAD, _SHORTEST_SURE_HEAD, _LONGEST_HEAD = 2, 3, 4, 30
_UNHEARD_OF: Cells = {"gender": "m", "plural": "s"}  # for an ending that no listed noun has


class Noun(NamedTuple):
    gender: int
    plural: str
    genitive: str
    oblique: str  # the accusative and dative singular, which differ from the lemma in a weak noun: "dem Menschen"
    word_class: int = WordClass.NONE
    guessed: bool = False


def short_genitive(lemma: str, genitive: str) -> str:
    """ "des Tages", but "des Geburtstags": a longer word takes the plain -s."""
    if genitive != lemma + "es" or lemma.endswith((*SIBILANTS, "sch", "st")):
        return genitive
    return lemma + "s" if _TWO_SYLLABLES.search(lemma) else genitive


def regular_genitive(lemma: str, gender: int) -> str:
    if gender == Gender.FEM:
        return lemma
    return lemma + "es" if lemma.endswith(SIBILANTS) else lemma + "s"


def readings(cells: Cells) -> list[Cells]:
    """A dictionary's row, as one row for each reading."""
    if "|" not in cells.get("gender", ""):
        return [cells]
    columns = [cell.split("|") for cell in cells.values()]
    return [{column: value for column, value in zip(cells, values) if value} for values in zip(*columns)]


def _noun_from(lemma: str, cells: Cells) -> Noun:
    forms = (cells.get("plural", lemma), cells.get("genitive", lemma), cells.get("dative", lemma))
    return Noun(GENDERS[cells.get("gender", "")], *forms, WORD_CLASSES[cells.get("word_class", "")])


def _attach(modifier: str, head: str, capital: bool) -> str:
    return modifier + head if capital else modifier + head[0].lower() + head[1:]


class Nouns:
    def __init__(self, lexicon: LayeredLexicon) -> None:
        self._lexicon = lexicon
        self._dictionary, self._corpus = lexicon.dictionary("nouns"), lexicon.corpus("nouns")
        self._lemmas = lexicon.lemmas(Pos.NOUN)
        self.look_up = word_cache(self._look_up)

    def listed(self, lemma: str) -> Noun | None:
        spelling = lemma if lemma in self._lemmas else lemma.replace("ß", "ss")  # "Abschluß"
        if spelling not in self._lemmas:
            return None
        if spelling not in self._dictionary:
            return _noun_from(lemma, self._corpus[spelling])
        choices = readings(self._dictionary[spelling])
        counted = self._corpus.cells(spelling)
        chosen = next((one for one in choices if one.get("gender") == counted.get("gender")), choices[0])
        if counted.get("genitive") in (lemma + "s", lemma + "es"):  # usage decides between "Tags" and "Tages"
            chosen = {**chosen, "genitive": counted["genitive"]}
        return _noun_from(lemma, chosen)

    def _converted(self, lemma: str) -> Noun | None:
        """An adjective or a verb that is used as a noun."""
        if lemma.endswith(("e", "er")):
            twin = self.listed(lemma.removesuffix("r") if lemma.endswith("r") else lemma + "r")
            if twin and twin.word_class == WordClass.ADJECTIVAL:  # "Beamte" and "Beamter" are one noun
                return twin
        if lemma.endswith(("liche", "ige", "ische", "ende")) and self._lexicon.lists(lemma[:-1].lower(), Pos.ADJ):
            gender = Gender.MASC if lemma.endswith("ende") else Gender.NEUT  # "der Lernende", "das Wesentliche"
            return Noun(gender, lemma, lemma, lemma, WordClass.ADJECTIVAL)
        if lemma.lower() in self._lexicon.corpus("verbs"):  # "das Speichern"
            return Noun(Gender.NEUT, lemma, lemma + "s", lemma)
        return None

    def _splits(self, lemma: str) -> Iterator[int]:
        """Where the head of a compound may begin, longest first: "E-Mail-Konto", "Speicherkarte"."""
        last_part = max(lemma.rfind("-"), lemma.rfind(" ")) + 1
        if 0 < last_part < len(lemma):
            yield last_part
        first = max(last_part + _SHORTEST_MODIFIER, len(lemma) - _LONGEST_HEAD)
        for cut in range(first, len(lemma) - _SHORTEST_HEAD + 1):
            head = lemma[cut].upper() + lemma[cut + 1 :]
            if (head in self._lemmas or "ß" in head) and not _SUFFIX.fullmatch(lemma, cut):
                yield cut

    def _compound(self, lemma: str) -> Noun | None:
        """ "Speicherkarte" declines like "Karte"."""
        for cut in self._splits(lemma):
            modifier, head = lemma[:cut], lemma[cut].upper() + lemma[cut + 1 :]
            if noun := self.listed(head):
                capital = lemma[cut].isupper()
                return Noun(
                    noun.gender,
                    _attach(modifier, noun.plural, capital),
                    short_genitive(lemma, _attach(modifier, noun.genitive, capital)),
                    _attach(modifier, noun.oblique, capital),
                    noun.word_class,
                    guessed=len(head) < _SHORTEST_SURE_HEAD,
                )
        return None

    def _by_ending(self, lemma: str) -> Noun:
        """Like most nouns that end as it does."""
        endings = self._lexicon.dictionary("endings")
        usual = next((endings[lemma[-size:]] for size in (4, 3, 2, 1) if lemma[-size:] in endings), _UNHEARD_OF)
        gender = GENDERS[usual["gender"]]
        plural = lemma + usual.get("plural", "") if lemma[-1].isalpha() else lemma
        keeps_form = gender == Gender.FEM or not lemma[-1].islower() or lemma.endswith(SIBILANTS)
        return Noun(gender, plural, lemma if keeps_form else lemma + "s", lemma, guessed=True)

    def _look_up(self, lemma: str) -> Noun:
        noun = self.listed(lemma) or self._converted(lemma) or self._compound(lemma) or self._by_ending(lemma)
        stated = self._lexicon.stated(lemma, Pos.NOUN)
        if "gender" in stated or (lemma, Pos.NOUN) in self._lexicon.glossary:
            noun = noun._replace(guessed=False)
        return _as_stated(lemma, noun, stated) if stated else noun

    def form(self, lemma: str, gender: int, number: int, case: int, declension: int) -> str:
        """`declension` is what an adjective would take here; PLAIN for a noun that stands bare."""
        noun = self.look_up(lemma)
        if noun.word_class == WordClass.ADJECTIVAL:  # "ein Angestellter", "der Angestellte"
            stem = re.sub("e[rsn]?$", "", lemma)
            return stem + adjective_ending(gender, number, case, declension or Declension.STRONG)
        if number == Number.PLUR:
            takes_n = noun.word_class != WordClass.INVARIABLE and noun.plural.endswith(("e", "er", "el"))
            return noun.plural + "n" if case == Case.DAT and takes_n else noun.plural  # "den Kindern"
        if gender == Gender.FEM or case in (Case.NONE, Case.NOM):
            return lemma
        # "wegen Umbau", "mit Präsident Wulff"; but "mit Herrn Wulff"
        if declension == Declension.PLAIN and self._lexicon.stated(lemma, Pos.NOUN).get("declines_bare") != "yes":
            return lemma
        if case == Case.GEN:
            return lemma + "s" if noun.gender == Gender.FEM else noun.genitive
        return lemma if case == Case.ACC and gender == Gender.NEUT else noun.oblique


def _as_stated(lemma: str, noun: Noun, stated: Cells) -> Noun:
    """The noun, with what the glossary or the language's data says of it."""
    gender = GENDERS[stated.get("gender", "")] or noun.gender
    if stated.get("invariable") == "yes":
        return Noun(gender, lemma, lemma, lemma, WordClass.INVARIABLE)
    if gender != noun.gender:
        noun = Noun(gender, noun.plural, regular_genitive(lemma, gender), lemma)
    return noun._replace(
        plural=stated.get("plural", noun.plural),
        genitive=stated.get("genitive", noun.genitive),
        oblique=stated.get("dative") or stated.get("accusative") or noun.oblique,
    )
