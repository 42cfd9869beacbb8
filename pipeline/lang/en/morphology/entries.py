"""What the stages are told of an English word."""

from functools import cache
from typing import NamedTuple

from pipeline.forest.codes import Codes
from pipeline.grammar.lexicon import first
from pipeline.grammar.word_tables import Cells


class WordClass(Codes):
    """Bundles store these numbers. In the lexicon's column `word_class` they go by their names, in lower case."""

    NONE = 0
    # Nouns and names
    PERSON = 1
    BODY = 2  # a company, court or council: it owns and acts as a person does, but is "it"
    PLACE = 3
    TIME = 4  # also an adverb: tomorrow
    MEASURE = 5
    # Adjectives, numbered in the order in which they precede a noun
    SORTING = 10  # first, next, same
    COUNTING = 11  # numerous, additional
    STATUS = 12  # former, main, possible
    OPINION = 13
    SIZE = 14
    QUALITY = 15  # any other
    AGE = 16
    COLOR = 17
    ORIGIN = 18
    MATERIAL = 19
    KIND = 20  # medical, wireless
    # Adverbs
    LINKING = 30  # however
    COMMENT = 31  # unfortunately
    STANCE = 32  # probably, still: before "not"
    FREQUENCY = 33  # always, already: before the verb
    FOCUS = 34  # only, even
    DEGREE = 35  # very
    RECENCY = 36  # soon, recently: before the verb or after it
    MANNER = 37  # quickly: likewise
    FINAL = 38  # well, together: after the verb
    DIRECTION = 39  # home, here


_WORD_CLASSES = {name.lower(): code for name, code in WordClass.numbers().items()}


def class_of(cells: Cells) -> int:
    return _WORD_CLASSES.get(first(cells, "word_class"), WordClass.NONE)


class Entry(NamedTuple):
    """The fields are forest columns."""

    gender: int = 0
    word_class: int = 0
    guessed: bool = False
    countable: bool = False  # a noun that cannot stand bare in the singular
    separable: bool = False  # a verb whose particle can follow the object
    has_degrees: bool = False  # -er and -est, and not more and most


shared_entry = cache(Entry)  # few are distinct, and one object for each lemma would keep the garbage collector busy
