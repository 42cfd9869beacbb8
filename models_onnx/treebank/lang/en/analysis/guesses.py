"""What an English lemma tree leaves open, settled by what is usual."""

from typing import Any

from models_onnx.treebank.analysis.verbs import is_verbal, shape_of
from models_onnx.treebank.trees import Word
from pipeline.forest.codes import Pos

_PARTICIPLES = {"Past": "participle", "Pres": "present_participle"}
_MARKERS = ("in order", "so", "as", "such", "because", "instead", "out", "for", "whether")


def guess(word: Word, head: Word, morphology: Any) -> None:
    is_label = head.upos == "PROPN" or (
        head.upos == "NOUN" and not head.child("det") and word.lemma.isdigit() and word.lemma != "1"
    )
    if (
        word.upos == "ADJ"
        and not morphology.lexicon.lists(word.lemma, Pos.ADJ)
        and morphology.lexicon.lists(word.lemma.title(), Pos.ADJ)
    ):
        word.form = word.lemma = word.lemma.title()  # "American"
    if word.label == "goeswith":  # the head's lemma is the whole word
        head.absorb(word)
    elif _is_first_half(word, head):
        _hyphenate(word, head, morphology)
    elif word.label == "nummod" and is_label and head.tags.get("Number") == "Sing" and head.label != "compound":
        word.tags["Side"] = "After"  # "page 5"
    elif word.subtype == "desc":  # "Mr. Smith"
        word.tags["Side"] = "Before"


def _is_first_half(word: Word, head: Word) -> bool:
    """The "user" of "user-defined" has nothing but its hyphen."""
    has_hyphen = [kid.lemma for kid in word.kids] == ["-"] and word.kids[0].at > word.at
    return has_hyphen and word.label in ("compound", "amod", "advmod", "obl", "nmod", "nummod", "dep")


def _hyphenate(first: Word, head: Word, morphology: Any) -> None:
    is_attribute = is_verbal(head) and head.label == "amod"
    head.form = head.lemma = f"{spell(first, morphology)}-{spell(head, morphology) if is_attribute else head.lemma}"
    if is_attribute:
        head.upos, head.tags = "ADJ", {}
    first.absorb(first.kids[0])
    head.absorb(first)


def spell(word: Word, morphology: Any) -> str:
    """The "according" of "according to", the "States" of "United States"."""
    if is_verbal(word) and shape_of(word) in _PARTICIPLES:
        return str(morphology.verb(word.lemma, _PARTICIPLES[shape_of(word)]))
    if word.upos in ("NOUN", "PROPN") and word.tags.get("Number") == "Plur":
        return str(morphology.nouns.plural_of_name(word.lemma))
    return word.lemma


def marker_rank(marker: Word) -> int:
    """As in "out of", "so that" and "in order for … to"."""
    if marker.key in _MARKERS:
        return _MARKERS.index(marker.key)
    return len(_MARKERS) + (marker.key in ("to", "of", "that"))
