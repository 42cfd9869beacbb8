"""From dependency labels to the logical form's relations."""

from itertools import pairwise

from models_onnx.treebank.conventions import Context, Edge
from models_onnx.treebank.trees import NOMINAL, Word, is_verb
from pipeline.forest.codes import Mark

_CLAUSAL = ("acl", "advcl", "ccomp", "xcomp", "csubj")


def relate(context: Context) -> None:
    sentence, conventions, punctuation = context.sentence, context.conventions, context.punctuation
    for word in sentence.words()[1:]:
        if word.head and not word.rel and word.label != "conj":
            word.rel, word.marker = conventions.relate(word, word.head) or _by_label(word, word.head)
            if word.rel == "appos" and punctuation.beside(word.span()[0], -1) == Mark.COMMA:
                word.rel = "aside"
    for word in sentence.words():
        # A second apposition hangs on the first.
        for earlier, later in pairwise([kid for kid in word.kids if kid.rel == "appos" and kid.at > word.at]):
            later.attach(earlier)


def _by_label(word: Word, head: Word) -> Edge:
    label, marker = word.label, word.said_marker
    passive = "Voice" in head.feats
    if label in ("nsubj", "csubj") and is_verb(head):
        if word is not head.child("nsubj", "csubj"):
            return "dep", marker
        if not marker:
            return ("obj" if passive else "subj"), ""
    if label == "pred" or (label == "xcomp" and (not is_verb(word) or "VerbForm" in word.feats)):
        return "pred", marker
    if is_verb(word):
        if "VerbForm" in word.feats and not marker:
            return ("mod" if label in ("acl", "amod") or not is_verb(head) else "advcl"), ""
        if marker:
            return "advcl", marker
        return ("comp" if label in (*_CLAUSAL, "obj", "obl", "nmod") and label != "advcl" else "parataxis"), ""
    if marker:
        return "obl", marker
    if label == "obj" and is_verb(head):
        return ("pred" if passive and head.child("nsubj") else "obj"), ""
    if label == "iobj":
        return "iobj", ""
    if label in ("nummod", "det") or (word.upos == "DET" and word.at < head.at):
        return ("quant" if word.at < head.at else "appos"), ""
    if label in ("vocative", "dislocated") or (label == "appos" and is_verb(head)):
        return "aside", ""
    if label == "parataxis":
        return "parataxis", ""
    if label == "appos" and "Definite" in word.feats:
        return "appos", ""
    if word.upos in ("ADJ", "ADV", "INTJ", "CCONJ", "DET"):
        return "mod", ""
    if head.upos in NOMINAL and word.upos in NOMINAL:
        return ("appos" if word.at > head.at else "mod"), ""
    return ("obl" if label in ("obl", "nmod", "advmod", "obj") else "dep"), ""
