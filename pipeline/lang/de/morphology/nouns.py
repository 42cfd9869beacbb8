"""German nouns. Columns: `gender`, `plural`, `genitive`, `dative` or `accusative` (of a weak noun), `word_class`,
`invariable`.

A dictionary gives each column one value for each reading of the noun: "Band" is `n|m|f` with `Bänder|Bände|Bands`.
"""

import re
from typing import NamedTuple

from pipeline.forest.codes import Gender, Number, Pos
from pipeline.grammar.lexicon import GENDERS, LayeredLexicon, first, gender_of, word_cache
from pipeline.grammar.word_tables import NO_CELLS, Cells
from pipeline.lang.de.codes import Case
from pipeline.lang.de.morphology.derivation import Derivation
from pipeline.lang.de.morphology.endings import Declension, adjective_ending
from pipeline.lang.de.morphology.entries import WORD_CLASSES, WordClass

SIBILANTS = ("s", "ß", "x", "z")
_SUFFIX = re.compile(".?ung|.?ion|.?heit|.?ität|.?schaft|haft|.?ling")  # "Umschuldung" is no kind of "Dung"
_TWO_SYLLABLES = re.compile("[aeiouäöüy][^aeiouäöüy]+[aeiouäöüy]", re.IGNORECASE)
_SHORTEST_MODIFIER, _SHORTEST_HEAD, _SHORTEST_SURE_HEAD, _LONGEST_HEAD = 2, 3, 4, 30
_PLAIN_WORD = re.compile(r"[A-ZÄÖÜ][^\W\d_]+$")  # not "250g", "mSv" or "im-config", which are best left alone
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
    plural, genitive, oblique = cells.get("plural", lemma), cells.get("genitive", lemma), cells.get("dative", lemma)
    return Noun(GENDERS[cells.get("gender", "")], plural, genitive, oblique, WORD_CLASSES[cells.get("word_class", "")])


def _attach(modifier: str, head: str, capital: bool) -> str:
    return modifier + head if capital else modifier + head[0].lower() + head[1:]


def dative_plural(plural: str) -> str:
    """ "den Kindern", but "den Frauen", "den Autos"."""
    return plural + "n" if plural.endswith(("e", "er", "el")) else plural


def _closest(choices: list[Cells], lemma: str, wanted: Cells) -> list[Cells]:
    """The readings that have the gender and then the plural wanted, as far as any has."""
    choices = [one for one in choices if gender_of(one) == gender_of(wanted)] or choices
    return [one for one in choices if one.get("plural", lemma) == wanted.get("plural")] or choices


class Nouns:
    def __init__(self, lexicon: LayeredLexicon, derivation: Derivation) -> None:
        self._lexicon, self._derivation = lexicon, derivation
        self._dictionary, self._corpus = lexicon.dictionary("nouns"), lexicon.corpus("nouns")
        self._lemmas = lexicon.lemmas(Pos.NOUN)
        self._terms = {lemma for lemma, pos in lexicon.glossary if pos == Pos.NOUN}
        self.look_up = word_cache(self._look_up)

    def listed(self, lemma: str, gender: int = Gender.NONE) -> Noun | None:
        """The reading that has this gender, else the usual one: "der Band", "die Bände"."""
        spelling = lemma if lemma in self._lemmas else lemma.replace("ß", "ss")  # "Abschluß"
        if spelling not in self._lemmas:
            return None
        counted = self._corpus.cells(spelling)
        if spelling not in self._dictionary:
            converted = self._converted(lemma)  # a parser takes "Mitarbeitende" for an ordinary noun
            return converted if converted and converted.word_class else _noun_from(lemma, counted)
        choices = readings(self._dictionary[spelling])
        if len(choices) > 1:
            choices = [one for one in choices if gender and gender_of(one) == gender] or choices
            choices = _closest(_closest(choices, lemma, self._lexicon.stated(lemma, Pos.NOUN)), lemma, counted)
        noun = _noun_from(lemma, choices[0])
        if noun.plural == lemma and "plural" in counted:  # the dictionary has none: "Gewerbesteuern"
            noun = noun._replace(plural=counted["plural"])
        elif noun.plural == lemma and noun.gender == Gender.FEM and not noun.word_class:
            noun = noun._replace(plural=self._by_ending(lemma).plural)
        genitive = counted.get("genitive", noun.genitive)
        if genitive != noun.genitive and {genitive, noun.genitive} <= {lemma, lemma + "s", lemma + "es"}:
            return noun._replace(genitive=genitive)  # usage decides between "Tags" and "Tages"
        return noun

    def _converted(self, lemma: str) -> Noun | None:
        """An adjective or a verb that is used as a noun."""
        if lemma.endswith(("e", "er")):
            other = lemma.removesuffix("r") if lemma.endswith("r") else lemma + "r"
            twin = self.listed(other) if other in self._dictionary else None
            if twin and twin.word_class == WordClass.ADJECTIVAL:  # "Beamte" and "Beamter" are one noun
                return twin
        if lemma.endswith(("liche", "ige", "ische", "ende")) and self._derivation.is_adjective(lemma[:-1].lower()):
            gender = Gender.MASC if lemma.endswith("ende") else Gender.NEUT  # "der Lernende", "das Wesentliche"
            return Noun(gender, lemma, lemma, lemma, WordClass.ADJECTIVAL)
        if lemma.endswith("n") and self._lexicon.lists(lemma.lower(), Pos.VERB):  # "das Speichern"
            return Noun(Gender.NEUT, lemma, lemma + "s", lemma)
        return None

    def _verb_stem(self, lemma: str) -> Noun | None:
        """Most of these are masculine: "der Abgleich". But "Überlauf" goes like "Lauf"."""
        if not self._lexicon.lists(lemma.lower() + "en", Pos.VERB):
            return None
        if (head := self.head(lemma)) and self._lexicon.lists(head.lower() + "en", Pos.VERB):
            return None
        return Noun(Gender.MASC, lemma + "e", regular_genitive(lemma, Gender.MASC), lemma, guessed=True)

    def head(self, lemma: str) -> str:
        """The longest known noun that a compound ends in, if any: "Speicherkarte". But "Herd|art", not "Her|dart"."""
        last_part = max(lemma.rfind("-"), lemma.rfind(" ")) + 1
        earliest = max(last_part + _SHORTEST_MODIFIER, len(lemma) - _LONGEST_HEAD)
        cuts = range(earliest, len(lemma) - _SHORTEST_HEAD + 1)
        lemmas, terms = self._lemmas, self._terms
        longest = ""
        for cut in (last_part, *cuts) if 0 < last_part < len(lemma) else cuts:
            head = lemma[cut].upper() + lemma[cut + 1 :]
            is_noun = head in lemmas or head in terms or ("ß" in head and head.replace("ß", "ss") in lemmas)
            if is_noun and (cut == last_part or not _SUFFIX.fullmatch(lemma, cut)):
                if cut == last_part or self._derivation.is_first_part(lemma[last_part:cut]):
                    return head
                longest = longest or head
        return longest

    def _compound(self, lemma: str, gender: int) -> Noun | None:
        """ "Speicherkarte" declines like "Karte"."""
        if not (head := self.head(lemma)):
            return None
        noun = self.look_up(head, gender) if gender else self.look_up(head)
        modifier = lemma[: -len(head)]
        capital = lemma.endswith(head)
        # A short head may be chance, unless what precedes it is a word too: "Sturm|böe", but "Mens|ural".
        is_sure = len(head) >= _SHORTEST_SURE_HEAD or capital or self._derivation.is_first_part(modifier)
        return Noun(
            noun.gender,
            _attach(modifier, noun.plural, capital),
            short_genitive(lemma, _attach(modifier, noun.genitive, capital)),
            _attach(modifier, noun.oblique, capital),
            noun.word_class,
            guessed=not is_sure,
        )

    def _derived(self, lemma: str) -> Noun | None:
        """ "Vergoldung" and "Auftragnehmer" decline as their suffix says."""
        if not (suffix := self._derivation.noun_suffix(lemma)):
            return None
        gender = gender_of(suffix)
        return Noun(gender, lemma + suffix.get("plural", ""), regular_genitive(lemma, gender), lemma)

    def _by_ending(self, lemma: str) -> Noun:
        """Like most nouns that end as it does."""
        endings = self._lexicon.dictionary("endings")
        usual = next((endings[lemma[-size:]] for size in (4, 3, 2, 1) if lemma[-size:] in endings), _UNHEARD_OF)
        gender = gender_of(usual)
        if not _PLAIN_WORD.match(lemma.rpartition("-")[2].rpartition(" ")[2]):
            return Noun(gender, lemma, lemma, lemma, WordClass.INVARIABLE, guessed=True)
        if not lemma[-1].islower():  # "PDFs", "des PDF"
            return Noun(gender, lemma if lemma.endswith("S") else lemma + "s", lemma, lemma, guessed=True)
        keeps_form = gender == Gender.FEM or lemma.endswith(SIBILANTS)
        return Noun(gender, lemma + usual.get("plural", ""), lemma if keeps_form else lemma + "s", lemma, guessed=True)

    def _unlisted(self, lemma: str, gender: int) -> Noun:
        noun = self._converted(lemma) or self._verb_stem(lemma) or self._compound(lemma, gender)
        if noun and not noun.guessed:
            return noun
        return self._derived(lemma) or noun or self._by_ending(lemma)

    def _look_up(self, lemma: str, gender: int = Gender.NONE) -> Noun:
        """`gender` is that of the node, which chooses among readings."""
        noun = self.listed(lemma, gender) or self._unlisted(lemma, gender)
        stated = self._lexicon.stated(lemma, Pos.NOUN)
        if not stated and lemma not in self._terms:
            return noun
        if "gender" in stated or lemma in self._terms:
            noun = noun._replace(guessed=False)
        is_other_reading = gender == noun.gender and gender_of(stated) not in (Gender.NONE, gender)
        return _as_stated(lemma, noun, NO_CELLS if is_other_reading else stated)

    def form(self, lemma: str, gender: int, number: int, case: int, declension: int) -> str:
        """`declension` is what an adjective would take here; PLAIN for a noun that stands bare."""
        noun = self.look_up(lemma)
        if gender != noun.gender:
            noun = self.look_up(lemma, gender)
        if noun.word_class == WordClass.ADJECTIVAL:  # "ein Angestellter", "der Angestellte"
            stem = re.sub("e[rsn]?$", "", lemma)
            return stem + adjective_ending(gender, number, case, declension or Declension.STRONG)
        if noun.word_class == WordClass.INVARIABLE:
            return lemma
        if number == Number.PLUR:
            return dative_plural(noun.plural) if case == Case.DAT else noun.plural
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
    gender = gender_of(stated) or noun.gender
    if first(stated, "invariable") == "yes":
        return Noun(gender, lemma, lemma, lemma, WordClass.INVARIABLE)
    if gender != noun.gender:
        noun = Noun(gender, noun.plural, regular_genitive(lemma, gender), lemma)
    return noun._replace(
        word_class=WORD_CLASSES[first(stated, "word_class")] or noun.word_class,
        plural=stated.get("plural", noun.plural),
        genitive=stated.get("genitive", noun.genitive),
        oblique=stated.get("dative") or stated.get("accusative") or noun.oblique,
    )
