"""English treebanks differ in how they write a few constructions. Here each gets one shape."""

from itertools import pairwise

from models_onnx.treebank.analysis import verbs
from models_onnx.treebank.analysis.verbs import is_verbal, shape_of
from models_onnx.treebank.conventions import Context
from models_onnx.treebank.lang.en import vocabulary
from models_onnx.treebank.lang.en.analysis.guesses import spell
from models_onnx.treebank.trees import Role, Word, is_verb
from pipeline.forest.codes import Pos
from pipeline.lang.en.morphology import WordClass

_GRADING = (WordClass.DEGREE, WordClass.MANNER, WordClass.NONE)
_LAST_PARTS = {pair.split()[-1] for pair in vocabulary.TWO_WORDS}
_OF_THE_CLAUSE = ("not", "when", "where", "why", "though")


def normalize(context: Context) -> None:
    for word in context.sentence.words():
        if not (head := word.head):
            continue
        word.lemma = vocabulary.CONTRACTED.get(word.key, word.lemma)
        if word.label in ("case", "mark", "cc") and is_verb(word):  # "including"
            word.lemma, word.upos = spell(word, context.morphology), "ADP"
        if word.label in ("case", "mark", "advmod", "cc") and word.key in _LAST_PARTS:
            _gather_expression(word, head)
        if word.key in ("least", "most") and (at := word.child("case")) and at.key == "at" and len(word.kids) == 1:
            word.lemma, word.upos, word.label, word.subtype, word.tags = f"at {word.key}", "ADV", "advmod", "", {}
            word.absorb(at)
        if "VerbForm" in word.tags and "-" in word.lemma and word.upos == "PROPN" and word.child("obj", "aux", "mark"):
            word.upos = "VERB"  # "double-click"
        if word.label == "reparandum":
            word.attach(None)
        elif word.label == "aux":
            _read_auxiliary_label(word, head)
        elif word.subtype == "prt" and is_verb(head):
            head.lemma += f" {word.key}"
            head.absorb(word, Role.PARTICLE)
        elif word.label == "mark" and not (is_verbal(head) or head.child("cop", "aux")):
            word.label = "case"
        elif word.label == "ccomp" and word.upos in ("ADJ", "NOUN") and not word.child("cop", "aux", "mark"):
            _read_small_clause(word, head)
        elif word.label == "compound" and is_verb(word) and shape_of(word) in ("Inf", "Fin"):
            word.upos = "NOUN"  # "the run command"
        elif word.label == "amod" and word.key in ("many", "much") and not head.child("det"):
            word.label, word.upos = "det", "DET"
    for word in context.sentence.words():
        _nest_compound(word)


def _gather_expression(last: Word, head: Word) -> None:
    """ "such as" and "more than" are one word, wherever the treebank hung their first part."""
    beside = [*last.kids, *head.kids, *([head] if head.label == "advmod" else [])]
    first = next((one for one in beside if f"{one.key} {last.key}" in vocabulary.TWO_WORDS), None)
    if not first or first.label in ("obj", "nsubj", "conj") or any(kid is not last for kid in first.kids):
        return
    if first is head:
        last.replace(first)
    last.lemma = f"{first.key} {last.key}"
    last.tags.pop("Degree", None)
    if last.key in ("more than", "less than", "at least", "at most") and last.label == "advmod":
        last.upos = "ADV"
    last.absorb(first)


def _read_auxiliary_label(word: Word, head: Word) -> None:
    if word.key == "to":
        word.label = "mark"
    elif word.key not in vocabulary.AUXILIARIES | vocabulary.MODALS:
        word.label, word.upos = "advmod", "ADV"
    elif not is_verbal(head) and not head.child("cop"):
        word.label = "cop"


def _read_small_clause(predicate: Word, verb: Word) -> None:
    """In "makes it visible", one treebank has a clause where the other has an object and a predicative."""
    predicate.label = "xcomp"
    if subject := predicate.child("nsubj"):
        subject.attach(verb, "obj")


def _nest_compound(noun: Word) -> None:
    """In "file name extension" each noun hangs on the next."""
    parts = [kid for kid in noun.children("compound") if kid.at < noun.at]
    for earlier, later in pairwise(parts):
        if not is_verb(later):
            earlier.attach(later)


def head_clauses(context: Context) -> None:
    def moves(kid: Word, predicate: Word, copula: Word) -> bool:
        if is_verb(predicate) and kid.label != "conj":
            return _belongs_to_outer_verb(kid, predicate, copula)
        if kid.label == "advmod":
            word_class = context.morphology.entry(kid.key, Pos.ADV).word_class
            grades = (predicate.upos in ("ADJ", "ADV") and word_class in _GRADING) or word_class == WordClass.DEGREE
            return (
                not grades or (_stands_outside(kid, copula, context) and kid.key != "how") or kid.key in _OF_THE_CLAUSE
            )
        if kid.label == "obl" and _stands_outside(kid, copula, context):
            return True
        if kid.label == "advcl" and predicate.upos == "ADJ" and any(one.key in ("than", "that") for one in kid.kids):
            return False
        return verbs.belongs_to_clause(kid, predicate, copula, frozenset())

    verbs.promote_copulas(context.sentence, moves)


def _stands_outside(kid: Word, copula: Word, context: Context) -> bool:
    """A treebank hangs the clause's adverbials on the predicate too. What the copula parts from it is the clause's."""
    return context.sentence.is_written and kid.at < copula.at


def _belongs_to_outer_verb(kid: Word, predicate: Word, copula: Word) -> bool:
    """In "the aim is to leave", the predicate is a clause with dependents of its own."""
    has_outer_subject = any(one.subtype == "outer" for one in predicate.kids)
    if kid.subtype == "outer" or kid.label == "cc":
        return True
    if kid.label in ("nsubj", "csubj", "expl"):
        return not has_outer_subject
    return kid.at < copula.at and kid.key != "to"
