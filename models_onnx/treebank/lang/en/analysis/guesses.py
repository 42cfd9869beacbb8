"""What an English lemma tree leaves open, settled by what is usual."""

from typing import Any

from models_onnx.treebank.analysis.verbs import is_verbal, shape_of
from models_onnx.treebank.trees import Word

_PARTICIPLES = {"Past": "participle", "Pres": "present_participle"}
_MARKERS = ("in order", "so", "as", "such", "because", "instead", "out", "for", "whether")


def guess(word: Word, head: Word, morphology: Any) -> None:
    is_label = head.upos == "PROPN" or (not head.child("det") and word.lemma.isdigit() and word.lemma != "1")
    if word.label == "nummod" and is_label and head.tags.get("Number") == "Sing" and head.label != "compound":
        word.tags["Side"] = "After"  # "page 5"
    elif word.subtype == "desc":  # "Mr. Smith"
        word.tags["Side"] = "Before"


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
