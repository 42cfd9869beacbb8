"""Repairs of English parser errors."""

from models_onnx.treebank.analysis.units import merge
from models_onnx.treebank.analysis.verbs import top_of
from models_onnx.treebank.conventions import Context, When
from models_onnx.treebank.repairs import repair
from models_onnx.treebank.trees import Word
from pipeline.lang.en.morphology.endings import with_capital_of

_INSIDE_A_LABEL = ("to", "of", "as", "with", "and", "by", "in", "from", "for")


def _is_capitalised(word: Word) -> bool:
    return word.form[0].isupper() and not word.opens and word.upos not in ("PRON", "PUNCT") and word.head is not None


@repair(When.TOKENS)
def label_of_several_words(word: Word, head: Word, context: Context) -> None:
    """In "the Scroll Down button" and "Add to Dictionary", the capitals mark one name."""
    tokens = context.sentence.tokens
    if word is not tokens[word.at] or not _is_capitalised(word) or _is_capitalised(tokens[word.at - 1]):
        return
    last = word.at
    while last + 1 < len(tokens):
        step = 2 if tokens[last + 1].form in _INSIDE_A_LABEL and word.upos == "VERB" else 1
        if last + step >= len(tokens) or not _is_capitalised(tokens[last + step]):
            break
        last += step
    parts = tokens[word.at : last + 1]
    heads_outside = {part.head for part in parts if part.head not in parts}
    is_one_phrase = len(heads_outside) == 1 and context.sentence.top not in heads_outside
    if last > word.at and is_one_phrase and (node := merge(context.sentence, word.at, last)):
        node.upos, node.tags = "PROPN", {}
        if node.label in ("xcomp", "ccomp", "advcl"):
            node.label = "obj"


@repair(When.TOKENS)
def as_well_as(word: Word, head: Word, context: Context) -> None:
    """The parser hangs its three words anywhere; the last has the right place."""
    parts = context.sentence.tokens[max(word.at - 2, 0) : word.at + 1]
    if [part.lower for part in parts] == ["as", "well", "as"] and word.label in ("cc", "case"):
        word.lemma = "as well as"
        for part in parts[:2]:
            if part.head and not part.dominates(word):
                word.absorb(part)


@repair(When.TOKENS)
def range_of_numbers(word: Word, head: Word, context: Context) -> None:
    """In "30 to 40 systems" the parser hangs all on the second number."""
    tokens = context.sentence.tokens
    is_between = word.form == "to" and head.upos == "NUM" and head.at == word.at + 1
    if is_between and tokens[word.at - 1].upos == "NUM" and tokens[word.at - 1].head is head:
        merge(context.sentence, word.at - 1, head.at)


@repair(When.TREE)
def lowered_capital(word: Word, head: Word, context: Context) -> None:
    """A lemmatiser lowers "the Format menu" and "PDFs"."""
    if (word.opens and not word.form.isupper()) or word.upos in ("PRON", "AUX") or word.form.islower():
        return
    if word.upos == "NOUN" and word.tags.get("Number") == "Sing" and "Typo" not in word.tags:
        word.lemma = word.form
    elif word.lower.startswith(word.key):
        word.lemma = word.form[: len(word.lemma)]
    else:
        word.lemma = with_capital_of(word.form, word.lemma)


@repair(When.TREE)
def untagged_comparative(word: Word, head: Word, context: Context) -> None:
    """ "better" and "longer" as adverbs have their plain lemma, and no degree."""
    if word.upos in ("ADV", "ADJ") and word.lower != word.key and "Typo" not in word.tags:
        if word.lower == "longer" and any(kid.key == "no" for kid in (*word.kids, *head.kids)):
            word.lemma = word.lower
        elif word.lower.endswith(("er", "st", "worse")):
            word.tags["Degree"] = "Sup" if word.lower.endswith("st") else "Cmp"


@repair(When.AGREEMENT)
def number_shown_by_the_verb(word: Word, head: Word, context: Context) -> None:
    """In "all are", only the verb shows the plural; in "if it were", it shows the subjunctive."""
    top = top_of(head)
    if word.label != "nsubj" or word.child("conj") or head.child("expl"):
        return
    if word.upos in ("PRON", "DET", "NUM", "ADJ") and "Number" not in word.tags and top.lower in ("are", "were"):
        word.tags["Number"] = "Plur"
    elif top.lower == "were" and word.tags.get("Number") == "Sing" and head.label == "advcl":
        top.tags["Mood"] = "Sub"


@repair(When.TREE)
def name_with_another_lemma(word: Word, head: Word, context: Context) -> None:
    """A name, sign or number is written as it is."""
    if word.upos in ("PROPN", "X", "SYM", "NUM") and "Typo" not in word.tags:
        word.lemma = word.lower if word.upos == "NUM" and word.opens and word.form.istitle() else word.form


@repair(When.TREE)
def capitalised_verb_as_label(word: Word, head: Word, context: Context) -> None:
    """In "click Save" and "the Open dialog", the verb is a name."""
    is_clicked = word.label in ("xcomp", "ccomp", "advmod") and head.key in ("click", "select", "choose", "press")
    is_label = word.label in ("compound", "amod", "obj", "nmod", "appos", "obl") and word.upos == "VERB"
    if _is_capitalised(word) and (is_label or is_clicked) and not word.child("obj", "nsubj", "mark"):
        word.upos, word.lemma, word.tags = "PROPN", word.form, {}
        word.label = "obj" if is_clicked else word.label


@repair(When.TREE)
def plural_with_a_singular_lemma(word: Word, head: Word, context: Context) -> None:
    """The tagger calls "data" the plural of "datum", and "series" a plural whatever its verb says."""
    if word.upos == "NOUN" and word.tags.get("Number") == "Plur" and word.key == "datum":
        word.lemma, word.tags["Number"] = word.form.lower(), "Sing"
