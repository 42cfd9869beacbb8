"""What the stages are told of a French word."""

from functools import cache
from typing import NamedTuple

from pipeline.forest.codes import Codes


class WordClass(Codes):
    """Bundles store these numbers. In the lexicon's column `word_class` they go by their names, in lower case."""

    NONE, PRENOMINAL, COUNTRY, PLACE, PLURAL_COUNTRY = range(5)


WORD_CLASSES = {name.lower(): getattr(WordClass, name) for name in WordClass.names()} | {"": WordClass.NONE}


class Entry(NamedTuple):
    """The fields are forest columns."""

    gender: int = 0
    word_class: int = 0
    guessed: bool = False
    perfect_with_be: bool = False


shared_entry = cache(Entry)  # few are distinct, and one object for each lemma would keep the garbage collector busy
