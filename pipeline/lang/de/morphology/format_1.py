"""The German lexicon in a bundle of format 1, whose positional fields are given their names here."""

from collections.abc import Callable

from pipeline.grammar.word_tables import Cells


def _noun(lemma: str, gender: str, plural: str, genitive: str, oblique: str, adjectival: str) -> Cells:
    word_class = "adjectival" if adjectival else ""
    return {"gender": gender, "plural": plural, "genitive": genitive, "dative": oblique, "word_class": word_class}


def _ending(ending: str, gender: str, plural: str) -> Cells:
    return {"gender": gender, "plural": plural}


def _name(lemma: str, gender: str, unused: str) -> Cells:
    return {"gender": gender}


def _adjective(lemma: str, stem: str, comparative: str, superlative: str) -> Cells:
    return {"stem": stem, "comparative": comparative, "superlative": superlative}


def _verb(lemma: str, prefix: str, participle: str, auxiliary: str) -> Cells:
    return {"prefix": prefix, "participle": participle, "auxiliary": auxiliary}


TABLES: dict[str, Callable[..., Cells]] = {
    "nouns": _noun,
    "endings": _ending,
    "names": _name,
    "adjectives": _adjective,
    "verbs": _verb,
}
