"""What a French lemma tree leaves open, settled by what is usual."""

from typing import Any

from models_onnx.treebank.analysis.verbs import is_verbal, shape_of
from models_onnx.treebank.lang.fr.analysis.phrases import person_of
from models_onnx.treebank.trees import Word
from pipeline.forest.codes import Form, Gender, Number, Tense


def guess(word: Word, head: Word, morphology: Any) -> None:
    if person_of(word) and word.label in ("expl", "nsubj", "dep") and word.subtype not in ("comp", "pv", "pass"):
        nouns = [kid for kid in head.children("nsubj") if not person_of(kid)]
        # "Le fichier existe-t-il ?", but "Il existe des fichiers."
        if nouns and not any(kid.key in ("un", "de", "du") for kid in nouns[0].children("det")):
            word.subtype = "echo"
    elif word.key == "que" and word.label == "advmod" and is_verbal(head):
        word.attach(head.child("obl", "advcl") or head)  # "ne peut servir que dans ce cas"
    elif word.key == "seul" and word.label == "advmod" and head.upos == "NOUN":
        word.label, word.upos = "quant", "ADJ"
    elif word.label == "nummod" and head.upos == "PROPN" and head.tags.get("Number") != "Plur":
        word.tags["Side"] = "After"


def spell(word: Word, morphology: Any) -> str:
    """The "il" and "a" of "il y a", the "les" of "tous les deux"."""
    is_plural, is_feminine = word.tags.get("Number") == "Plur", word.tags.get("Gender") == "Fem"
    if word.upos == "DET" and word.lemma == "le":
        return "les" if is_plural else ("le", "la")[is_feminine]
    if word.upos == "PRON" and word.lemma == "lui":
        return "il"
    if word.upos in ("ADJ", "DET", "PRON"):
        gender, number = Gender.FEM if is_feminine else Gender.MASC, Number.PLUR if is_plural else Number.SING
        return str(morphology.adjective(word.lemma, gender, number))
    if is_verbal(word):
        forms = {"Fin": Form.FINITE, "Past": Form.PAST_PARTICIPLE, "Pres": Form.PRESENT_PARTICIPLE}
        form = forms.get(shape_of(word), Form.INFINITIVE)
        return str(morphology.verb(word.lemma, form, Tense.PRES, 0, 2 if form == Form.FINITE else 0))
    return word.lemma


def marker_rank(marker: Word) -> int:
    """As in "jusqu'à", "avant de" and "alors que"."""
    if marker.key in ("jusque", "comme", "que") and marker.label == "case":
        return 0
    return 2 if marker.key in ("de", "à", "que") else 1
