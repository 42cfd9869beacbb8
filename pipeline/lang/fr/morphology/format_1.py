"""The French lexicon in a bundle of format 1, whose positional fields are given their names here."""

from collections.abc import Callable

from pipeline.grammar.word_tables import Cells


def _noun(lemma: str, gender: str, plural: str) -> Cells:
    return {"gender": gender, "plural": plural}


def _ending(ending: str, gender: str) -> Cells:
    return {"gender": gender}


def _name(lemma: str, gender: str, is_place: str) -> Cells:
    return {"gender": gender, "word_class": "place" if is_place else ""}


def _adjective(lemma: str, feminine: str, plural: str, feminine_plural: str) -> Cells:
    return {"feminine": feminine, "plural": plural, "feminine_plural": feminine_plural}


def _verb(lemma: str, pattern: str) -> Cells:
    """It says only that the verb exists; the dictionary conjugates it."""
    return {}


def _onset(word: str, elides: str) -> Cells:
    return {"elides": "yes" if elides == "1" else "no"}


TABLES: dict[str, Callable[..., Cells]] = {
    "nouns": _noun,
    "endings": _ending,
    "names": _name,
    "adjectives": _adjective,
    "verbs": _verb,
    "onsets": _onset,
}
