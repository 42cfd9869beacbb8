"""Words that no dictionary lists, but which are regularly made from words that one does.

Their suffix or last part settles their forms, so they are no guesses.
"""

import re
from collections.abc import Iterator

from pipeline.forest.codes import Pos
from pipeline.grammar.lexicon import LayeredLexicon
from pipeline.grammar.paradigm import Paradigm
from pipeline.grammar.word_tables import NO_CELLS, Cells

_NOUN_SUFFIXES = Paradigm("""
            gender  plural  base       example
    ung     f       en      verb       Vergoldung
    ation   f       en      -ieren     Fixation
    igkeit  f       en      adjective  Fehlerhaftigkeit
    keit    f       en      adjective  Wartbarkeit
    heit    f       en      adjective  Verspieltheit
    ität    f       en      adjective  Modularität
    schaft  f       en      noun       Mieterschaft
    in      f       nen     person     Testerin
    er      m       -       verb       Nehmer
    chen    n       -       noun       Fensterchen
""")
_ADJECTIVE_SUFFIX = re.compile("(ig|isch|lich|bar|sam|haft|los|mäßig|artig|iv|al|ell|är|ös)$")
_LINKING = re.compile("(e?s|e?n|er|e|-)$")  # "Arbeit|s|zeit"
_WITHOUT_UMLAUT = str.maketrans("äöü", "aou")
_SHORTEST_PART, _LONGEST_PART = 3, 30


def last_parts(word: str, shortest: int) -> Iterator[str]:
    """What may be the head of a compound, longest first."""
    cuts = range(max(2, len(word) - _LONGEST_PART), len(word) - shortest + 1)
    return (word[cut:] for cut in cuts)


class Derivation:
    def __init__(self, lexicon: LayeredLexicon) -> None:
        self._nouns, self._verbs, self._adjectives = map(lexicon.lemmas, (Pos.NOUN, Pos.VERB, Pos.ADJ))

    def _is_verb_stem(self, stem: str) -> bool:
        """ "vergold", "samml"."""
        infinitives = (stem + "en", stem + "n", stem.removesuffix("l") + "eln")
        return any(infinitive in self._verbs for infinitive in infinitives)

    def _is_noun_stem(self, stem: str) -> bool:
        """ "Fenster", "Farb", "Häus"."""
        plain = stem.translate(_WITHOUT_UMLAUT)
        return any(
            noun.capitalize() in self._nouns
            for noun in (stem, stem + "e", stem + "ie", stem + "ik", plain, plain + "e")
        )

    def is_first_part(self, part: str) -> bool:
        """Whether a compound or a derived word may begin so."""
        stems = {part.lower(), _LINKING.sub("", part.lower())}
        return any(
            self._is_noun_stem(stem) or self._is_verb_stem(stem) or stem in self._adjectives
            for stem in stems
            if len(stem) >= _SHORTEST_PART
        )

    def _is_base(self, stem: str, kind: str) -> bool:
        if kind == "verb":
            return self._is_verb_stem(stem) or self._is_verb_stem(stem.translate(_WITHOUT_UMLAUT))
        if kind == "-ieren":
            return stem + "ieren" in self._verbs
        if kind == "adjective":
            return stem in self._adjectives or self.is_derived_adjective(stem)
        if kind == "person":
            return stem.endswith(("er", "or", "ist", "ent", "ant", "eur")) and self._is_noun_stem(stem)
        return self._is_noun_stem(stem)

    def noun_suffix(self, noun: str) -> Cells:
        """The `gender` and the `plural` ending that a noun's suffix gives it, if it stands on a known word."""
        for suffix, row in _NOUN_SUFFIXES.rows.items():
            if noun.endswith(suffix) and noun[0].isupper():
                stem = noun.removesuffix(suffix).lower()
                if any(self._is_base(base, row["base"]) for base in (stem, *last_parts(stem, shortest=4))):
                    return row
        return NO_CELLS

    def is_adjective(self, word: str) -> bool:
        """A listed one, or a present participle."""
        return word in self._adjectives or (word.endswith("nd") and word.removesuffix("d") in self._verbs)

    def is_derived_adjective(self, adjective: str) -> bool:
        """ "wartbar", "dreiminütig", "54-jährig"."""
        if not (suffix := _ADJECTIVE_SUFFIX.search(adjective)):
            return False
        stem = adjective[: suffix.start()]
        return any(map(self.is_first_part, (stem, *last_parts(stem, shortest=4))))

    def is_derived_verb(self, stem: str) -> bool:
        """A verb that is made from a noun or an adjective is weak: "scannen", "verschlanken"."""
        return (stem + "ung").capitalize() in self._nouns or self.is_first_part(stem)
