"""French nouns. Columns: `gender`, `plural`, `invariable`."""

from typing import NamedTuple

from pipeline.forest.codes import Gender, Pos
from pipeline.grammar.lexicon import GENDERS, LayeredLexicon
from pipeline.lang.fr.morphology.endings import lowered, regular_plural, with_capital_of

_SHORTEST_PREFIX, _SHORTEST_HEAD, _LONGEST_HEAD = 2, 5, 30


class Noun(NamedTuple):
    gender: int
    plural: str
    guessed: bool = False


class Nouns:
    def __init__(self, lexicon: LayeredLexicon) -> None:
        self._lexicon = lexicon

    def _listed(self, lemma: str) -> Noun | None:
        if not self._lexicon.lists(lemma, Pos.NOUN):
            return None
        cells = self._lexicon.listed(lemma, "nouns")
        usual_gender = cells.get("gender", "").partition("|")[0]
        return Noun(GENDERS[usual_gender], cells.get("plural") or regular_plural(lemma))

    def _capitalized(self, lemma: str) -> Noun | None:
        noun = self._listed(lowered(lemma))
        return noun and noun._replace(plural=with_capital_of(lemma, noun.plural))

    def _guessed_gender(self, lemma: str) -> int:
        """ "mot de passe" follows its first part, "sous-dossier" and "microtransaction" their last, others the end."""
        cuts = range(max(_SHORTEST_PREFIX, len(lemma) - _LONGEST_HEAD), len(lemma) - _SHORTEST_HEAD + 1)
        for head in (lemma.partition(" ")[0], *(lemma[cut:] for cut in cuts)):
            if noun := self._listed(head):
                return noun.gender
        endings = self._lexicon.dictionary("endings")
        usual = (endings[lemma[-size:]]["gender"] for size in (4, 3, 2, 1) if lemma[-size:] in endings)
        return next(map(GENDERS.__getitem__, usual), Gender.MASC)

    def look_up(self, lemma: str) -> Noun:
        noun = self._listed(lemma) or self._capitalized(lemma)
        noun = noun or Noun(self._guessed_gender(lemma), regular_plural(lemma), guessed=True)
        stated = self._lexicon.stated(lemma, Pos.NOUN)
        is_stated = "gender" in stated or (lemma, Pos.NOUN) in self._lexicon.glossary
        return Noun(
            GENDERS[stated.get("gender", "")] or noun.gender,
            lemma if stated.get("invariable") == "yes" else stated.get("plural", noun.plural),
            noun.guessed and not is_stated,
        )

    def plural(self, lemma: str) -> str:
        return self.look_up(lemma).plural
