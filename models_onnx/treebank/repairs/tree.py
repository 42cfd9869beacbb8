"""Heads and labels that parsers get wrong in any language."""

from models_onnx.treebank.analysis.references import relative_pronoun
from models_onnx.treebank.conventions import Context, When
from models_onnx.treebank.repairs import repair
from models_onnx.treebank.trees import NOMINAL, Role, Word, is_finite, is_verb

_PHRASES = ("amod", "nummod", "nmod", "obl", "obj", "advmod")


def previous_sibling(word: Word, head: Word) -> Word | None:
    at = head.kids.index(word)
    return head.kids[at - 1] if at else None


def word_before(word: Word, context: Context) -> Word | None:
    """The node that precedes this one, past punctuation."""
    earlier = (one for one in context.sentence.words() if one.at < word.at and one.upos != "PUNCT")
    return max(earlier, key=lambda one: one.at, default=None)


@repair(When.TREE)
def conjunction_on_first_conjunct(word: Word, head: Word, context: Context) -> None:
    """A conjunction belongs to the phrase that follows it, which is a conjunct."""
    if word.label != "cc" or word.at < head.at or word.upos != "CCONJ":
        return
    following = next((kid for kid in head.kids if kid.span()[0] == word.at + 1), None)
    if following and (following.label == "conj" or (not is_verb(head) and following.label in _PHRASES)):
        word.attach(following)
        following.label = "conj"


@repair(When.TREE)
def sibling_conjunct(word: Word, head: Word, context: Context) -> None:
    """In "the second and third verses", a phrase with a conjunction is a conjunct of the one before it."""
    conjunction = word.child("cc")
    if word.label not in _PHRASES or not conjunction or conjunction.at > word.at:
        return
    first = previous_sibling(word, head)
    if first and first.span()[1] + 1 == conjunction.at:
        if first.label == word.label or {first.label, word.label} == {"advmod", "obl"}:
            word.attach(first, "conj")
    elif head.at + 1 == conjunction.at and not is_verb(head):
        word.label = "conj"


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


@repair(When.TREE)
def end_of_list(word: Word, head: Word, context: Context) -> None:
    """The "etc." after a list is its last conjunct."""
    if word.lower.rstrip(".") not in context.conventions.list_closers or word.label == "conj" or word.kids:
        return
    last = word_before(word, context)
    while last and last.label != "conj" and last.head and last.head.at < last.at:
        last = last.head
    if last and last.label == "conj" and last.head:
        word.attach(last.head, "conj")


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


@repair(When.CLAUSES)
def finite_conjunct(word: Word, head: Word, context: Context) -> None:
    """In "has learned to read, and writes", a finite conjunct goes with the nearest finite verb."""
    if word.label != "conj" or not is_finite(word) or is_finite(head) or word.said(Role.MARKER):
        return
    above: Word | None = head
    while above and not is_finite(above):
        above = above.head
    if above and above.head and above.at < word.at:
        word.attach(above.head if above.label == "conj" and is_finite(above.head) else above)


@repair(When.CLAUSES)
def unlabelled_relative_clause(clause: Word, head: Word, context: Context) -> None:
    """A clause that opens with a relative pronoun modifies a noun, whatever its label."""
    if clause.label in ("acl", "conj") or clause.subtype == "cleft" or head is context.sentence.top:
        return
    if not (pronoun := relative_pronoun(clause, context.conventions)):
        return
    if head.upos in NOMINAL and head.at < pronoun.at:
        clause.label = "acl"
    elif (
        pronoun.has_tag("PronType", "Rel")
        and pronoun.lemma not in context.conventions.question_words
        and (nouns := nouns_before(clause, context))
    ):
        clause.attach(nouns[0], "acl")


@repair(When.CLAUSES)
def relative_clause_without_noun(clause: Word, head: Word, context: Context) -> None:
    """A relative clause that hangs on a verb or an adjective belongs to the last noun before it."""
    if clause.label != "acl" or head.upos in NOMINAL or any(kid.upos in NOMINAL for kid in head.children("pred")):
        return
    pronoun = relative_pronoun(clause, context.conventions)
    if pronoun and pronoun.key not in context.conventions.clause_pronouns and (nouns := nouns_before(clause, context)):
        clause.attach(nouns[0])


def nouns_before(clause: Word, context: Context) -> list[Word]:
    """The nearest first."""
    start = clause.span()[0]
    nouns = [word for word in context.sentence.words() if word.upos in ("NOUN", "PROPN") and word.at < start]
    return sorted(nouns, key=lambda noun: -noun.at)
