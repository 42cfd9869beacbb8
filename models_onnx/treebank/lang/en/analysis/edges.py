"""The edges that English marks by "of", "to" and "by", or by the shape of a clause."""

from models_onnx.treebank.conventions import Edge
from models_onnx.treebank.lang.en import vocabulary
from models_onnx.treebank.trees import NOMINAL, Word, is_finite, is_verb
from pipeline.lang.en import words


def relate(word: Word, head: Word) -> Edge | None:
    marker = word.said_marker
    if is_verb(word):
        return _relate_clause(word, head)
    if word.subtype == "poss":
        return "poss", ""
    if word.label in ("pred", "xcomp"):
        return None
    if "Voice" in head.feats and word.subtype == "agent" and not any(kid.rel == "subj" for kid in head.kids):
        return "subj", ""
    if marker == "of" and word.label == "nmod" and head.upos in (*NOMINAL, "DET") and word.upos in NOMINAL:
        return "poss", ""
    if marker == "to" and word.lemma == "pro" and head.lemma in words.EITHER_DATIVE and head.child("obj"):
        return "iobj", ""
    if word.label == "iobj" and not head.child("obj", "ccomp") and "Voice" not in head.feats:
        return "obj", ""  # "asks her to wait"
    if word.label in ("compound", "amod") and not marker and not is_verb(head):
        return ("mod" if word.at < head.at or word.label == "amod" else "appos"), ""
    if word.label == "nummod" and word.at < head.at and head.tags.get("Number") == "Sing" and not _counts(word, head):
        return "mod", ""  # "the 2007 documentary"
    if word.label in ("nmod", "obl") and not marker and word.child("nummod") and head.said_marker:
        return "obl", ""  # "two days before the meeting"
    if word.label == "list":
        return "parataxis", ""
    return None


def _counts(number: Word, noun: Word) -> bool:
    return number.key in words.SINGULAR_QUANTIFIERS or noun.key in words.SYMBOLS or noun.upos != "NOUN"


def _relate_clause(clause: Word, head: Word) -> Edge | None:
    said = clause.complementiser
    if clause.subtype == "relcl" and is_finite(clause) and not clause.said_marker:
        _leave_a_gap(clause, head)
        return "relcl", ""
    if clause.label in ("csubj", "nsubj", "pred") or "VerbForm" in clause.feats:
        return None
    if clause.said_marker:
        completes = clause.label != "advcl" or (not is_verb(head) and clause.said_marker in words.PREPOSITIONS)
        return ("comp", clause.said_marker) if completes and not is_finite(clause) else None
    if said == "so that" or (said.endswith("to") and clause.label == "advcl" and is_verb(head)):
        return "purpose", ""
    if clause.label in ("parataxis", "appos", "list", "discourse"):
        return "parataxis", ""
    if clause.label == "advcl" and said == "none" and "Force" not in clause.feats:
        return "parataxis", ""
    if clause.label == "xcomp" and head.lemma == "be":
        return "pred", ""
    return "comp", ""


def _gap_holder(clause: Word) -> Word:
    """In "the file that you want to open", the innermost verb lacks the object."""
    below = clause.child("xcomp")
    return _gap_holder(below) if below and is_verb(below) and not below.child("obj") else clause


def _leave_a_gap(clause: Word, noun: Word) -> None:
    """A relative clause with no pronoun: "the book you read", "the book you asked for"."""
    holder = _gap_holder(clause)
    if stranded := next((kid for kid in holder.kids if kid.upos == "ADP" and not kid.kids), None):
        holder.shared.append(("obl", noun, stranded.key))
        holder.absorb(stranded)
    elif not clause.child("nsubj", "csubj"):
        clause.shared.append(("obj" if "Voice" in clause.feats else "subj", noun, ""))
    elif holder.lemma == "be" and not holder.child("pred"):
        holder.shared.append(("pred", noun, ""))
    elif not holder.child("obj", "pred") and "Voice" not in holder.feats and noun.key not in ("way", "time", "reason"):
        holder.shared.append(("obj", noun, ""))


def is_relative_pronoun(word: Word) -> bool:
    is_demonstrative = word.key == "that" and (word.upos != "PRON" or word.has_tag("PronType", "Dem"))
    return word.key in vocabulary.RELATIVES and not is_demonstrative


def read_relative(clause: Word, pronoun: Word) -> Edge:
    holder = pronoun.head or clause
    if clause.tags.get("Loose") == "Yes":
        is_simple = holder is clause and not clause.child("conj") and clause.head and clause.head.upos in NOMINAL
        if is_simple and clause.rel == "relcl":
            clause.rel = "aside"
        else:
            clause.feats["Restrictive"] = "No"
    if pronoun.key == "whose" or (pronoun.said_marker == "of" and not is_verb(holder)):
        return "poss", ""
    if pronoun.said_marker or pronoun.upos == "ADV" or not is_verb(holder):
        return "obl", pronoun.said_marker
    if pronoun.label == "nsubj":
        return ("obj" if "Voice" in holder.feats else "subj"), ""
    return ("pred" if holder.lemma == "be" else "obj"), ""
