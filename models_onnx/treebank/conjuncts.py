"""Coordinations that parsers get wrong in any language."""

from itertools import pairwise

from models_onnx.treebank.conventions import NOMINAL, is_verb
from models_onnx.treebank.trees import Sentence, Word

_AND_SO_ON = ("etc", "usw")


def mend(sentence: Sentence) -> None:
    for word in sentence.words():
        for first, second in list(pairwise(word.kids)):
            if first.head is word is second.head:
                _join_siblings(first, second)
                _find_subject(word, first, second)
    said = [word for word in sentence.tokens if word.head]
    for earlier, word in pairwise(said):
        if word.lower.rstrip(".") in _AND_SO_ON and word.label != "conj" and not word.kids:
            _continue_list(earlier, word)


def _join_siblings(first: Word, second: Word) -> None:
    """ "les deuxième et troisième couplets": a phrase with a conjunction is a conjunct of its like."""
    conjunction = second.child("cc")
    alike = first.label == second.label and first.label in ("amod", "nummod", "nmod", "obl", "obj")
    if alike and conjunction and first.span()[1] + 1 == conjunction.at < second.at:
        second.attach(first, "conj")


def _find_subject(verb: Word, noun: Word, second: Word) -> None:
    """ "Eine Leiste erscheint und die Dateien werden angezeigt": the noun opens the second clause."""
    are_conjuncts = noun.label == second.label == "conj" and is_verb(verb) and is_verb(second)
    opens = noun.upos in NOMINAL and noun.child("cc") and not noun.child("case", "cop", "nsubj")
    if are_conjuncts and opens and verb.child("nsubj") and not second.child("cc", "nsubj", "mark"):
        for conjunction in noun.children("cc"):
            conjunction.attach(second)
        noun.attach(second, "nsubj")


def _continue_list(earlier: Word, and_so_on: Word) -> None:
    """ "le basque, le breton, etc." """
    last = earlier
    while last.label != "conj" and last.head and last.head.at < last.at:
        last = last.head
    if last.label == "conj" and last.head:
        and_so_on.attach(last.head, "conj")
