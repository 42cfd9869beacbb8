"""Repairs of English parser errors."""

from models_onnx.treebank.conventions import Context, When
from models_onnx.treebank.repairs import repair
from models_onnx.treebank.trees import Word
from pipeline.lang.en.morphology.endings import with_capital_of


@repair(When.TREE)
def lowered_capital(word: Word, head: Word, context: Context) -> None:
    """A lemmatiser lowers "the Format menu" and "PDFs"."""
    if (word.opens and not word.form.isupper()) or word.upos in ("PRON", "AUX") or word.form.islower():
        return
    if word.lower.startswith(word.key):
        word.lemma = word.form[: len(word.lemma)]
    else:
        word.lemma = with_capital_of(word.form, word.lemma)


@repair(When.TREE)
def name_with_another_lemma(word: Word, head: Word, context: Context) -> None:
    """A name, sign or number is written as it is."""
    if word.upos in ("PROPN", "X", "SYM", "NUM") and "Typo" not in word.tags:
        word.lemma = word.form


@repair(When.TREE)
def capitalised_verb_as_label(word: Word, head: Word, context: Context) -> None:
    """In "click Save" and "the Open dialog", the verb is a name."""
    is_label = word.label in ("compound", "amod", "obj", "nmod", "appos", "obl") and not word.child("obj", "nsubj")
    if word.upos == "VERB" and word.form[0].isupper() and not word.opens and is_label:
        word.upos, word.lemma, word.tags = "PROPN", word.form, {}


@repair(When.TREE)
def plural_with_a_singular_lemma(word: Word, head: Word, context: Context) -> None:
    """The tagger calls "data" the plural of "datum", and "series" a plural whatever its verb says."""
    if word.upos == "NOUN" and word.tags.get("Number") == "Plur" and word.key == "datum":
        word.lemma, word.tags["Number"] = word.form.lower(), "Sing"
