"""Conjuncts come to hang on a node for their conjunction."""

from models_onnx.treebank.analysis.punctuation import SEPARATORS
from models_onnx.treebank.conventions import Context, Conventions
from models_onnx.treebank.trees import Word, is_verb


def free_conjuncts(context: Context) -> None:
    """What follows a colon, or stands in brackets, is no conjunct."""
    punctuation = context.punctuation
    for word in context.sentence.words():
        if word.label == "conj" and word.head:
            first, last = word.span()
            in_brackets = any(word.head.at < a < first and last < b for a, b in punctuation.brackets)
            set_off = punctuation.beside(first, -1) in SEPARATORS and not word.child("cc")
            if in_brackets or set_off or word.at < word.head.at:
                word.label = "parataxis" if is_verb(word) or set_off else "appos"


def build_coordinations(context: Context) -> None:
    sentence = context.sentence
    for first in reversed(sentence.words()):
        if conjuncts := first.children("conj"):
            _coordinate(first, conjuncts, context.conventions)
    for word in sentence.words():
        if not word.rel and word.head is not sentence.top:
            word.rel = "mod"


def _take_conjunction(conjunct: Word) -> str:
    words = [kid for kid in conjunct.children("cc") if kid.at < conjunct.at and kid.form]
    for word in words:
        conjunct.absorb(word)
    return " ".join(word.key for word in words)


def _coordinate(first: Word, conjuncts: list[Word], conventions: Conventions) -> None:
    """The conjuncts of "A, B and C or D" are (A, B and C) and D."""
    trailing = [kid for kid in first.kids if kid.label != "conj" and kid.rel != "modal" and kid.at > conjuncts[-1].at]
    for kid in first.kids[:]:  # "reads and shows the file and stops"
        earlier = [one for one in conjuncts[:-1] if one.at < kid.at < conjuncts[-1].at and is_verb(one)]
        if earlier and is_verb(first) and kid.label != "conj" and kid.rel in ("obj", "obl", "purpose"):
            kid.attach(earlier[-1])
    opener = first.child("cc")
    unmarked = [one for one in conjuncts if not one.said_marker and one.upos in ("ADV", "ADJ", "VERB")]
    own_markers = bool(unmarked) and first.rel == "obl"
    whole, members = first, [first]
    for conjunct in conjuncts:
        if conjunct.said_marker != first.said_marker or own_markers:
            conjunct.marker = conjunct.said_marker
        members.append(conjunct)
        lemma = _take_conjunction(leftmost(conjunct))
        if not lemma and conjunct is not conjuncts[-1]:
            continue
        if opener and opener.head and (pair := conventions.paired_conjunctions.get((opener.key, lemma))):
            if conjunct is not conjuncts[-1] and lemma == opener.key:  # one word before each conjunct
                continue
            lemma = pair
            first.absorb(opener)
        whole = Word(first.at, "", lemma or ",", "CCONJ")
        whole.replace(members[0])
        members[0].marker = ""
        if own_markers and members[0] is first:
            first.marker, whole.marker = whole.marker, ""
        for number, member in enumerate(members, 1):
            member.attach(whole, "op")
            member.rel = f"op{number}"
        members = [whole]
    whole.said_marker = first.said_marker
    for kid in trailing:
        _share(kid, first, conjuncts[-1], whole)
    if first.rel.startswith("op") and whole.rel in ("subj", "obj"):
        _redirect(whole, first)


def _share(dependent: Word, first: Word, last: Word, whole: Word) -> None:
    """A dependent of the first conjunct that follows the last belongs to all: "reads and shows the file"."""
    if is_verb(first) and dependent.rel in ("obj", "pred") and is_verb(last):
        dependent.attach(last)
    elif not (is_verb(first) and dependent.rel == "subj"):
        dependent.attach(whole)
        for inner in dependent.walk() if dependent.rel == "relcl" else ():
            inner.shared = [(rel, whole if node is first else node, marker) for rel, node, marker in inner.shared]


def _redirect(whole: Word, first: Word) -> None:
    """Verbs that shared the first conjunct as their subject share all of them."""
    for word in whole.head.walk() if whole.head else ():
        if not whole.dominates(word):
            word.shared = [(rel, whole if node is first else node, marker) for rel, node, marker in word.shared]


def leftmost(word: Word) -> Word:
    """The word itself, or the first conjunct of a coordination."""
    while word.upos == "CCONJ" and not word.form:
        word = next(kid for kid in word.kids if kid.rel == "op1")
    return word
