"""French nouns. Columns: `gender`, `plural`, `feminine`, `invariable`, `head`."""

import re
from typing import NamedTuple

from pipeline.forest.codes import Gender, Number, Pos
from pipeline.grammar.lexicon import LayeredLexicon, first, gender_of, word_cache
from pipeline.grammar.paradigm import Paradigm
from pipeline.lang.fr.morphology.adjectives import Adjectives
from pipeline.lang.fr.morphology.endings import is_plain_word, lowered, regular_plural, with_capital_of

# A noun that is made from a known word with one of these is no guess.
_SUFFIXES = Paradigm("""
            gender  base  example
    age     m       er    réadressage
    ement   m       er    dézippement
    ation   f       er    conteneurisation
    eur     m       er    visionneur
    euse    f       er    visionneuse
    ateur   m       er    virtualisateur
    abilité f       er    maintenabilité
""")
_PARTS = re.compile("([ -])")
_SHORTEST_PREFIX, _SHORTEST_HEAD, _LONGEST_HEAD, _MOST_PARTS = 2, 5, 30, 31


class Noun(NamedTuple):
    gender: int
    plural: str
    feminine: str = ""  # of a masculine that names a person or an animal
    guessed: bool = False

    def behind(self, prefix: str) -> "Noun":
        return self._replace(plural=prefix + self.plural, feminine=self.feminine and prefix + self.feminine)


class Nouns:
    def __init__(self, lexicon: LayeredLexicon, adjectives: Adjectives) -> None:
        self._lexicon, self._adjectives = lexicon, adjectives
        self._prefixes = lexicon.data.having("in_compounds", "prefix")
        self._leading = lexicon.data.having("in_compounds", "leading adjective")
        self.look_up = word_cache(self._look_up)

    def _listed(self, lemma: str) -> Noun | None:
        if not self._lexicon.lists(lemma, Pos.NOUN):
            return None
        cells = self._lexicon.listed(lemma, "nouns")
        feminine = cells.get("feminine", "")
        if not feminine and lemma.istitle():  # "Français" goes like "français"
            feminine = self._lexicon.listed(lemma.lower(), "nouns").get("feminine", "").capitalize()
        return Noun(gender_of(cells), cells.get("plural") or regular_plural(lemma), feminine)

    def _capitalized(self, lemma: str) -> Noun | None:
        if lemma == lowered(lemma) or (noun := self.look_up(lowered(lemma))).guessed:
            return None
        feminine = noun.feminine and with_capital_of(lemma, noun.feminine)
        return noun._replace(plural=with_capital_of(lemma, noun.plural), feminine=feminine)

    def _is_known(self, word: str) -> bool:
        return bool(word) and not self.look_up(word).guessed

    def head_of(self, parts: list[str]) -> int:
        """In words with their separators: the first, unless a number or an adjective leads: "Premier ministre"."""
        for at in range(0, len(parts) - 2, 2):
            word = parts[at].lower()
            leads = word in self._leading and self._is_known(parts[at + 2]) and len(parts[at + 2]) > 2
            if word[:1].isalpha() and not leads:
                return at
        return len(parts) - 1

    def _phrase(self, lemma: str) -> Noun | None:
        """The head and its adjectives change: "disques durs", "cartes de crédit", "mots-clés"."""
        parts = _PARTS.split(lemma)
        if not 1 < len(parts) <= _MOST_PARTS or not all(parts):
            return None
        stated = self._lexicon.stated(lemma, Pos.NOUN).get("head")
        at = parts.index(stated) if stated in parts else self.head_of(parts)
        head = self.look_up(parts[at])
        if lemma[0].isdigit() and at > 0:  # "31 janvier 2025", "22 h"
            return Noun(head.gender, lemma, guessed=head.guessed)
        if "-" in parts[at : at + 2] and not stated and (head.guessed or self._is_verb_form(parts[at])):
            return Noun(Gender.MASC, lemma, guessed=True)  # "des lave-mains"
        plural, feminine = list(parts), list(parts)
        plural[at], feminine[at] = head.plural, head.feminine or parts[at]
        for other in range(0, len(parts), 2):
            word = parts[other]
            if other != at and (masculine := self._adjectives.masculine_of(word, head.gender)):
                plural[other] = self._adjectives.form(masculine, head.gender, Number.PLUR)
                feminine[other] = self._adjectives.form(masculine, Gender.FEM, Number.SING)
            elif other > at:
                if other == at + 2 == len(parts) - 1 and parts[other - 1] == "-" and self._is_known(word):
                    plural[other] = self.look_up(word).plural
                break
        has_feminine = head.feminine or "|" in self._lexicon.dictionary("nouns").cells(parts[at]).get("gender", "")
        return Noun(head.gender, "".join(plural), "".join(feminine) if has_feminine else "", head.guessed)

    def _is_verb_form(self, word: str) -> bool:
        return self._lexicon.stated(word, Pos.NONE).get("in_compounds") == "verb"

    def _prefixed(self, lemma: str) -> Noun | None:
        """ "sous-dossier" and "microtransaction" follow their last part."""
        if len(lemma) > _LONGEST_HEAD * 2:
            return None
        for cut in range(_SHORTEST_PREFIX, min(len(lemma) - 2, 12)):
            prefix, hyphen = lemma[:cut], "-" if lemma[cut] == "-" else ""
            rest = lemma[cut + len(hyphen) :]
            if prefix in self._prefixes and (hyphen or (len(rest) >= _SHORTEST_HEAD and self._listed(rest))):
                return self.look_up(rest).behind(prefix + hyphen)
        return None

    def _derived(self, lemma: str) -> Noun | None:
        for suffix, row in _SUFFIXES.rows.items():
            if lemma.endswith(suffix) and self._lexicon.lists(lemma.removesuffix(suffix) + row["base"], Pos.VERB):
                return Noun(gender_of(row), regular_plural(lemma))
        if lemma in self._lexicon.dictionary("adjectives"):
            feminine = self._adjectives.form(lemma, Gender.FEM, Number.SING)  # "un binaire"
            if feminine != lemma:
                return Noun(Gender.MASC, self._adjectives.form(lemma, Gender.MASC, Number.PLUR), feminine)
        return None

    def _guess(self, lemma: str) -> Noun:
        """The gender of the longest noun that it ends in, or of most nouns that end as it does."""
        cuts = range(max(_SHORTEST_PREFIX, len(lemma) - _LONGEST_HEAD), len(lemma) - _SHORTEST_HEAD + 1)
        endings = self._lexicon.dictionary("endings")
        genders = [noun.gender for cut in cuts if (noun := self._listed(lemma[cut:]))]
        genders += [gender_of(endings[lemma[-size:]]) for size in (4, 3, 2, 1) if lemma[-size:] in endings]
        plural = lemma + "s" if lemma.endswith("al") else regular_plural(lemma)  # new words go like "festivals"
        return Noun(genders[0] if genders else Gender.MASC, plural if is_plain_word(lemma) else lemma, guessed=True)

    def _look_up(self, lemma: str) -> Noun:
        stated = self._lexicon.stated(lemma, Pos.NOUN)
        is_counted_only = _PARTS.search(lemma) and lemma not in self._lexicon.dictionary("nouns")
        noun = None if is_counted_only else self._listed(lemma)  # rules know compounds better than a parser does
        noun = noun or self._capitalized(lemma) or self._prefixed(lemma) or self._phrase(lemma) or self._derived(lemma)
        if not noun or noun.guessed:
            noun = self._listed(lemma) or noun or self._guess(lemma)
        is_stated = "gender" in stated or (lemma, Pos.NOUN) in self._lexicon.glossary
        is_invariable = first(stated, "invariable") == "yes"
        return Noun(
            gender_of(stated) or noun.gender,
            lemma if is_invariable else stated.get("plural", noun.plural),
            "" if is_invariable else stated.get("feminine", noun.feminine),
            noun.guessed and not is_stated,
        )

    def form(self, lemma: str, gender: int = Gender.NONE, number: int = Number.PLUR) -> str:
        """The feminine of "candidat" is "candidate"; that of "ministre" and of "tour" is the word itself."""
        noun = self.look_up(lemma)
        if gender == Gender.FEM and noun.gender != Gender.FEM and noun.feminine:
            lemma, noun = noun.feminine, self.look_up(noun.feminine)
        return noun.plural if number == Number.PLUR else lemma
