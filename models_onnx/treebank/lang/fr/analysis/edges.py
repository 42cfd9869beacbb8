"""The edges that French marks by "de", "à" and "par", or by the shape of a clause."""

from models_onnx.treebank.conventions import Edge
from models_onnx.treebank.lang.fr import vocabulary
from models_onnx.treebank.trees import NOMINAL, Role, Word, is_finite, is_verb


def relate(word: Word, head: Word) -> Edge | None:
    marker = word.said_marker
    if is_verb(word):
        return _relate_clause(word, head)
    if word.label == "quant":
        return "quant", ""
    if word.subtype == "poss":
        return "poss", ""
    if word.label in ("pred", "xcomp"):
        return None
    if "Voice" in head.feats and _is_agent(word) and not any(kid.rel == "subj" for kid in head.kids):
        return "subj", ""
    if marker == "de" and head.upos in NOMINAL and word.upos in NOMINAL:
        return "poss", ""
    if word.lemma in ("y", "en") and not marker:
        return "obl", ""
    if word.lemma == "pro" and not marker and is_verb(head) and word.label != "nsubj":
        return ("iobj" if word.label in ("iobj", "obl") else "obj"), ""
    if marker == "à" and head.lemma in vocabulary.DATIVE_VERBS and word.subtype == "arg" and word.lemma != "pro":
        return "iobj", ""
    return None


def _is_agent(word: Word) -> bool:
    """Not every treebank has `obl:agent`; "par défaut" has no article."""
    if word.subtype == "agent":
        return word.said_marker in ("par", "de", "")
    return word.said_marker == "par" and word.said(Role.ARTICLE) is not None


def _relate_clause(clause: Word, head: Word) -> Edge | None:
    if clause.complementiser == "pour":
        return "purpose", ""
    if clause.complementiser == "de" and head.lemma in vocabulary.MEANINGFUL_DE:  # "vient de partir"
        return "obl", "de"
    if clause.said_marker or clause.label in ("csubj", "nsubj", "pred") or "VerbForm" in clause.feats:
        return None
    if clause.complementiser == "none":
        stands_apart = is_finite(clause) or clause.label == "parataxis"  # "… – voir le chapitre 2"
        if stands_apart and clause.feats.get("Force") != "Int":
            return "parataxis", ""
        if head.upos in NOMINAL and not is_finite(clause):
            return "appos", ""
    return "comp", ""


def is_relative_pronoun(word: Word) -> bool:
    return word.key in vocabulary.RELATIVES and word.upos != "DET"


def read_relative(clause: Word, pronoun: Word) -> Edge:
    marker, holder = pronoun.said_marker, pronoun.head or clause
    if pronoun.key == "dont" or (marker == "de" and not is_verb(holder)):
        return ("poss", "") if holder.upos in NOMINAL else ("obl", "de")
    if marker or pronoun.key == "où":
        return "obl", marker
    if not is_verb(holder):
        pronoun.attach(clause)
    if pronoun.key == "que":
        return ("pred" if holder.lemma == "être" else "obj"), ""
    return ("obj" if "Voice" in (pronoun.head or clause).feats else "subj"), ""
