"""French word forms: the user's glossary first, then the bundle's lexicon, then rules.

Lexicon tables: `nouns` (gender|plural), `endings` (gender, by suffix), `names` (gender|class), `adjectives`
(feminine|plural|feminine plural), `verbs` (the name of a pattern), `patterns` (the infinitive's ending, then the
endings of each of TENSES) and `onsets` (1 where a word elides, 0 where it does not).
"""

import re
import unicodedata
from functools import lru_cache

import ablaut

from pipeline.forest.codes import Codes, Form, Gender, Mood, Number, Pos, Tense
from pipeline.forest.strings import CACHE_SIZE
from pipeline.forms.terms import PERSONS, Glossary
from pipeline.grammar.language import Entry, Lexicon
from pipeline.lang.fr import words

GENDERS = {"": Gender.NONE, "m": Gender.MASC, "f": Gender.FEM}
TENSES = (
    "present imperfect past_historic future conditional subjunctive_present subjunctive_imperfect "
    "imperative participles"
).split()
_FEMININE = (
    ("e", "e"), ("el", "elle"), ("eil", "eille"), ("en", "enne"), ("on", "onne"), ("er", "ère"), ("eux", "euse"),
    ("teur", "trice"), ("rieur", "rieure"), ("eur", "euse"), ("if", "ive"), ("et", "ette"), ("eau", "elle"),
    ("a", "a"), ("o", "o"), ("y", "y"),
)  # fmt: skip


class WordClass(Codes):
    NONE, PRENOMINAL, COUNTRY, PLACE, PLURAL_COUNTRY = range(5)


def cell(gender: int, number: int) -> int:
    return (gender == Gender.FEM) + 2 * (number == Number.PLUR)


def regular_plural(word: str) -> str:
    """ "réseaux", "locaux", "prix"; an abbreviation stays."""
    first, space, rest = word.partition(" ")
    if not first[-1].islower() or first[-1] in "sxz" or not re.search("[aeiouyéè]", first.lower()):
        return word
    plural = first + "x" if first.endswith(("au", "eu")) else first[:-1] + "ux" if first.endswith("al") else first + "s"
    return plural + space + rest


def regular_feminine(word: str) -> str:
    if not word[-1].islower():
        return word
    return next((word[: -len(end)] + new for end, new in _FEMININE if word.endswith(end)), word + "e")


def conjugate(verb: str) -> dict[str, list[str]]:
    """By the names in TENSES; empty if this is no infinitive."""
    if verb in ("absoudre", "dissoudre"):  # ablaut lacks them; they go like "résoudre" but for the participle
        model = conjugate("résoudre") | {"participles": ["résous", "résolvant"]}
        return {name: [verb[:-6] + form[2:] for form in forms] for name, forms in model.items()}
    try:
        found = ablaut.conjugate(verb.lower(), "fr")
    except ValueError:
        return {}
    table = {name: getattr(found, name) for name in TENSES[:-1]}
    table["participles"] = [re.sub("^(in|oc|re)clu$", r"\g<0>s", found.past_participle), found.present_participle]
    # A defective verb still has to be said: "il faut" for any person.
    return {
        name: [next(one for one in (form, *forms[2:3], verb) if one and one != "—") for form in forms]
        for name, forms in table.items()
    }


def _like(model: str, form: str) -> str:
    """The form, with the lemma's capital."""
    return form[0].upper() + form[1:] if model[0].isupper() else form


def _lowered(lemma: str) -> str:
    return lemma[0].lower() + lemma[1:]


class FrenchMorphology:
    def __init__(self, lexicon: Lexicon, glossary: Glossary) -> None:
        self._nouns, self._endings, self._names, self._adjectives, self._verbs, self._onsets = (
            lexicon.get(table, {}) for table in ("nouns", "endings", "names", "adjectives", "verbs", "onsets")
        )
        self._patterns, self._glossary = lexicon.get("patterns", {}), glossary
        for name in ("entry", "noun", "adjective", "verb", "elides", "_table"):
            setattr(self, name, lru_cache(CACHE_SIZE)(getattr(self, name)))

    def entry(self, lemma: str, pos: int) -> Entry:
        term = self._glossary.get((lemma, pos))
        if pos == Pos.NOUN:
            gender, _, guessed = self._noun(lemma)
            return Entry((term and term.gender) or gender, guessed=guessed and not term)
        if pos == Pos.VERB:
            with_etre = term.forms["auxiliary"] == "être" if term and "auxiliary" in term.forms else None
            known = bool(term) or lemma in self._verbs
            return Entry(
                guessed=not known, perfect_with_be=lemma in words.ETRE_VERBS if with_etre is None else with_etre
            )
        if pos == Pos.ADJ:
            known = bool(term) or _lowered(lemma) in self._adjectives or not lemma[0].isalpha()
            return Entry(word_class=WordClass.PRENOMINAL * (lemma in words.PRENOMINAL), guessed=not known)
        if pos == Pos.PROPN:
            listed = self._name(lemma)
            return listed._replace(gender=term.gender) if term and term.gender else listed
        return Entry(term.gender if term else 0)

    def _name(self, lemma: str) -> Entry:
        if lemma in words.FEMININE_COUNTRIES or lemma in words.MASCULINE_COUNTRIES:
            return Entry(Gender.FEM if lemma in words.FEMININE_COUNTRIES else Gender.MASC, WordClass.COUNTRY)
        if lemma in words.PLURAL_COUNTRIES:
            return Entry(word_class=WordClass.PLURAL_COUNTRY)
        gender, _, word_class = self._names.get(lemma, "").partition("|")
        return Entry(GENDERS[gender], WordClass.PLACE if lemma in words.TOWNS_WITH_ARTICLE else int(word_class or 0))

    def lemma_of(self, word: str, pos: int) -> str | None:
        table = {Pos.NOUN: self._nouns, Pos.ADJ: self._adjectives, Pos.VERB: self._verbs}.get(pos, {})
        if word in table or (word, pos) in self._glossary:
            return None
        if pos == Pos.VERB:
            stems = [word[:-cut] + end for cut in (1, 2, 3, 4) for end in ("er", "ir", "re")]
        else:
            stems = [re.sub(ending, new, word) for ending, new in (("[sx]$", ""), ("aux$", "al"), ("es?$", ""))]
        return next((stem for stem in stems if stem in table), None)

    def _noun(self, lemma: str) -> tuple[int, str, bool]:
        """Gender, plural, and whether they are guesses."""
        if (entry := self._nouns.get(lemma) or self._nouns.get(_lowered(lemma))) is not None:
            gender, plural = entry.split("|")
            return GENDERS[gender], _like(lemma, plural) if plural else regular_plural(lemma), False
        # "sous-dossier" and "microtransaction" follow their last part, "mot de passe" its first.
        heads = [lemma.partition(" ")[0], *(lemma[cut:] for cut in range(max(2, len(lemma) - 30), len(lemma) - 4))]
        endings = (lemma[-size:] for size in (4, 3, 2, 1))
        found = [self._nouns[head][:1].strip("|") for head in heads if head in self._nouns]
        found += [self._endings[ending] for ending in endings if ending in self._endings]
        return GENDERS[found[0] if found else "m"], regular_plural(lemma), True

    def noun(self, lemma: str) -> str:
        """The plural."""
        term = self._glossary.get((lemma, Pos.NOUN))
        return lemma if term and term.invariable else (term and term.plural) or self._noun(lemma)[1]

    def adjective(self, lemma: str, gender: int, number: int) -> str:
        term, at = self._glossary.get((lemma, Pos.ADJ)), cell(gender, number)
        if lemma in words.PARADIGMS:
            return words.PARADIGMS[lemma][at]
        if at == 0 or (term.invariable if term else lemma.startswith(("hors-", "sans-"))):  # "des pistes hors-norme"
            return lemma
        if lemma[0].isdigit():  # "1er", "1re"
            return lemma[:-2] + "re" if lemma.endswith("1er") and gender == Gender.FEM else lemma
        feminine, plural, feminine_plural = self._adjectives.get(_lowered(lemma), "||").split("|")
        if term:
            feminine, plural = term.forms.get("feminine", feminine), term.plural or plural
            feminine_plural = term.forms.get("feminine_plural", "" if "feminine" in term.forms else feminine_plural)
        feminine = feminine or regular_feminine(lemma)
        return _like(
            lemma, (feminine, plural or regular_plural(lemma), feminine_plural or regular_plural(feminine))[at - 1]
        )

    def _table(self, lemma: str) -> dict[str, list[str]]:
        term = self._glossary.get((lemma, Pos.VERB))
        verb, space, rest = lemma.partition(" ")  # "faire face"
        if pattern := self._verbs.get(verb):
            ending, *rows = self._patterns[pattern].split("|")
            stem = verb.removesuffix(ending)
            table = {name: [stem + end + space + rest for end in row.split(",")] for name, row in zip(TENSES, rows)}
        else:
            table = {
                name: [_like(lemma, form) + space + rest for form in forms] for name, forms in conjugate(verb).items()
            }
        if not table or (term and term.invariable):
            return {}
        if term:
            table["participles"][0] = term.forms.get("participle", table["participles"][0])
            for name, tense in (("present", "present"), ("past", "past_historic")):
                table[tense] = [term.forms.get(f"{name}_{who}", form) for who, form in zip(PERSONS, table[tense])]
        return table

    def verb(self, lemma: str, form: int, tense: int, mood: int, person: int) -> str:
        """`person` counts from 0 (je) to 5 (ils); for a past participle it is the `cell` that it agrees with."""
        table = self._table(lemma)
        if form == Form.INFINITIVE or not table:
            return lemma
        if form == Form.PRESENT_PARTICIPLE:
            return table["participles"][1]
        if form == Form.PAST_PARTICIPLE:
            participle, space, rest = table["participles"][0].partition(" ")
            if person == 0 or participle == "été":
                return participle + space + rest
            stem = (
                re.sub("û$", "u", participle)
                if person % 2 == 0
                else re.sub("sous$", "sout", re.sub("û$", "u", participle))
            )
            agreed = stem + "e" * (person % 2)
            return agreed + "s" * (person > 1 and agreed[-1] != "s") + space + rest
        if mood == Mood.IMP and person in (1, 3, 4):
            return table["imperative"][(1, 3, 4).index(person)]
        if mood == Mood.CND:
            return table["conditional"][person]
        if mood:
            return table["subjunctive_imperfect" if tense in (Tense.IMP, Tense.PAST) else "subjunctive_present"][person]
        return table[("present", "present", "past_historic", "imperfect", "future")[tense]][person]

    def elides(self, word: str) -> bool:
        """Whether "le" becomes "l'" before this word: "l'homme", "le héros", "l'été", "le yaourt"."""
        first = re.split("[ -]", word, maxsplit=1)[0]
        onset = unicodedata.normalize("NFD", first[:1].lower())[:1]
        if not onset or onset not in "aeiouœæhy" or first in words.NO_ELISION:
            return False
        if re.fullmatch("II+e?|IVe?|IXe?", first):  # "le IIIe siècle" is read "troisième"
            return False
        if onset not in "hy":
            return True
        # An inflected form begins as its lemma does.
        stems = (first, *(first.lower()[:size] for size in range(min(len(first), 30), 3, -1)))
        known = next((self._onsets[stem] for stem in stems if stem in self._onsets), None)
        if known is not None:
            return known == "1"
        return first[0] == "h" or first in ("y", "yeux") or bool(re.match("Y[^aeiouéè]", first))
