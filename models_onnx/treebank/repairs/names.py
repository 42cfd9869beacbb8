"""Labels of buttons and commands, which a parser takes for phrases, and abbreviations, whose stop it cuts off."""

from models_onnx.treebank.analysis.punctuation import QUOTES
from models_onnx.treebank.analysis.units import merge
from models_onnx.treebank.conventions import Context, When
from models_onnx.treebank.repairs import repair
from models_onnx.treebank.trees import Sentence, Word

_LONGEST_LABEL = 6  # words
_LONGEST_ABBREVIATION = 4  # letters
_NOT_FOR_NAMES = ("det", "case", "mark", "cc", "aux", "cop", "expl", "xcomp", "ccomp", "acl", "advcl", "amod", "advmod")


@repair(When.TOKENS)
def abbreviation(word: Word, head: Word, context: Context) -> None:
    """The stop of "ca. 4" ends no sentence."""
    following = context.sentence.tokens[word.at + 1 : word.at + 3]
    if len(following) == 2 and following[0].form == "." and word.form.isalpha():
        goes_on = following[1].form.islower() or following[1].form.isdigit() or "Abbr" in word.tags
        if (goes_on or following[1].form in ",)") and len(word.form) <= _LONGEST_ABBREVIATION:
            word.lemma = word.form + "."


@repair(When.TOKENS)
def quoted_label(word: Word, head: Word, context: Context) -> None:
    """In quotation marks, "Save as" is one name, however it was parsed."""
    sentence = context.sentence
    for first, last in context.punctuation.quotes:
        inside = sentence.tokens[first + 1 : last]
        if not first < word.at < last or len(inside) > _LONGEST_LABEL:
            continue
        tops = [
            one for one in sentence.words() if first < one.at < last and one.head and not first < one.head.at < last
        ]
        is_clause = any(one.label == "nsubj" and one.head and first < one.head.at < last for one in inside)
        is_label = (inside[0].form[0].isupper() and not word.child("det")) or len(tops) > 1
        if word in tops and is_label and not is_clause and (node := merge(sentence, first + 1, last - 1)):
            _make_name(node)


@repair(When.TOKENS)
def capitalised_verb(word: Word, head: Word, context: Context) -> None:
    """In "click on Apply", a verb with a capital inside a sentence names a command."""
    sentence = context.sentence
    if word.upos == "VERB" and word.form.istitle() and head is not sentence.top:
        follows_word = word.at > 0 and sentence.tokens[word.at - 1].form not in (*QUOTES, *".:;!?(")
        if follows_word and not word.child("nsubj", "det", "aux"):
            merge_label(sentence, word, word.at)


def merge_label(sentence: Sentence, word: Word, first: int = 0) -> None:
    """Make a name of a word and its nearest dependents."""
    named = [part for kid in word.kids if kid.label not in ("conj", "cc", "punct", "advcl") for part in kid.walk()]
    positions = sorted(at for part in (word, *named) if part.at >= first and part.upos != "PUNCT" for at in part.own)
    if len(positions) > _LONGEST_LABEL or positions != list(range(positions[0], positions[-1] + 1)):
        positions = [word.at]
    if node := merge(sentence, positions[0], positions[-1]):
        _make_name(node)


def _make_name(node: Word) -> None:
    node.upos = "PROPN"
    if node.label in _NOT_FOR_NAMES:
        node.label = "appos" if node.head and node.head.upos in ("NOUN", "PROPN") else "obj"
