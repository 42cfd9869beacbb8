"""Heads and labels that parsers get wrong in any language."""

from models_onnx.treebank.conventions import Context, When
from models_onnx.treebank.repairs import repair
from models_onnx.treebank.trees import NOMINAL, Word, is_verb
from pipeline.forest.codes import Mark

_PHRASES = ("amod", "nummod", "nmod", "obl", "obj", "advmod", "xcomp")


def previous_sibling(word: Word, head: Word) -> Word | None:
    at = head.kids.index(word)
    return head.kids[at - 1] if at else None


@repair(When.TREE)
def stray_conjunction(word: Word, head: Word, context: Context) -> None:
    """In "the second and third verses", the phrases on both sides of a conjunction are conjuncts."""
    if word.label != "cc" or word.upos != "CCONJ" or word.kids or (head.label == "conj" and word.at < head.at):
        return
    if any(word.lower == pair[0] for pair in context.conventions.paired_conjunctions):
        return
    nodes = sorted(context.sentence.words(), key=lambda node: node.at)
    at = nodes.index(word)
    if not 0 < at < len(nodes) - 1 or context.punctuation.beside(word.at, -1) > Mark.COMMA:
        return
    left, right = nodes[at - 1], nodes[at + 1]
    while left.head and left.head.head and left.head.at < word.at and not left.head.dominates(right):
        left = left.head
    while right.head and right.head.at > word.at and not right.head.dominates(left):
        right = right.head
    if right.dominates(left) or right.child("cc") not in (None, word):
        return
    if right.label == "conj" and right.head and right.head.at < word.at:
        word.attach(right)
    elif right.label == "acl" and left is right.head and left.upos == "ADJ":  # "helpful and well done"
        word.attach(right)
        right.label = "conj"
    elif right.label in _PHRASES and (left.label in _PHRASES or left is right.head) and not is_verb(right):
        word.attach(right)
        right.attach(left, "conj")


@repair(When.TREE)
def subject_of_second_clause(word: Word, head: Word, context: Context) -> None:
    """In "A bar appears and the files are shown", the files are no conjunct of the bar."""
    if word.label != "conj" or not (is_verb(word) and is_verb(head)) or word.child("cc", "nsubj", "mark"):
        return
    noun = previous_sibling(word, head)
    if (
        noun
        and noun.label == "conj"
        and noun.upos in NOMINAL
        and noun.child("cc")
        and head.child("nsubj")
        and not noun.child("case", "cop", "nsubj")
    ):
        for conjunction in noun.children("cc"):
            conjunction.attach(word)
        noun.attach(word, "nsubj")


@repair(When.AGREEMENT)
def range_is_no_list(word: Word, head: Word, context: Context) -> None:
    """In "from 2 July to 13 August", neither a conjunction nor a comma makes conjuncts."""
    if word.label != "conj" or is_verb(word) or not word.child("case") or word.child("cc"):
        return
    is_last = word is head.children("conj")[-1] or not head.child("case")
    if is_last and not context.punctuation.beside(word.span()[0], -1):
        word.label = "nmod"


@repair(When.AGREEMENT)
def crossing_edge(word: Word, head: Word, context: Context) -> None:
    """A phrase that another one cuts off from its head belongs higher up."""
    if word.label not in ("nmod", "obl", "advmod", "advcl", "appos", "dep", "parataxis") or abs(word.at - head.at) < 2:
        return
    if word.at < head.at and any(one.has_tag("PronType", "Rel") for one in (word, *word.kids)):
        return
    words = context.sentence.words()
    while head.head and head.head.head:
        low, high = sorted((word.at, head.at))
        if all(head.dominates(other) for other in words if low < other.at < high):
            break
        head = head.head
        word.attach(head, "obl" if word.label == "nmod" and is_verb(head) else word.label)
