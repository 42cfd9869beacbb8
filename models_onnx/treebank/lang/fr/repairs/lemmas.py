"""Lemmas, and the features of a single word, that its form contradicts."""

import re

from models_onnx.treebank.analysis.verbs import is_verbal
from models_onnx.treebank.conventions import Context, When
from models_onnx.treebank.lang.fr import vocabulary
from models_onnx.treebank.repairs import repair
from models_onnx.treebank.trees import NOMINAL, Word
from pipeline.forest.codes import Gender, Number, Pos
from pipeline.lang.fr import words

_CELLS = (
    {"Number": "Sing"},
    {"Number": "Sing", "Gender": "Fem"},
    {"Number": "Plur"},
    {"Number": "Plur", "Gender": "Fem"},
)
_CLOSED = {
    form: (lemma, cell)
    for lemma, paradigm in vocabulary.PARADIGMS.items()
    for form, cell in reversed(list(zip(paradigm, _CELLS)))
}
_MASCULINE, _FEMININE = {"Number": "Sing", "Gender": "Masc"}, {"Number": "Sing", "Gender": "Fem"}
_ARTICLES = {
    "le": ("le", _MASCULINE),
    "la": ("le", _FEMININE),
    "l'": ("le", {"Number": "Sing"}),
    "l": ("le", {"Number": "Sing"}),
    "les": ("le", {"Number": "Plur"}),
    "un": ("un", _MASCULINE),
    "une": ("un", _FEMININE),
    "des": ("un", {"Number": "Plur"}),
    "de": ("de", {}),
    "d'": ("de", {}),
    "ce": ("ce", _MASCULINE),
    "cet": ("ce", _MASCULINE),
    "cette": ("ce", _FEMININE),
    "ces": ("ce", {"Number": "Plur"}),
    "du": ("du", _MASCULINE),
    "de la": ("du", _FEMININE),
    "de l'": ("du", {"Number": "Sing"}),
}


def full_form(word: Word) -> str:
    """The word without elision or the hyphens of inversion: "qu'" is "que", "-t-il" is "il"."""
    form = word.lower.removeprefix("-t-").removeprefix("-").removeprefix("t-") or word.lower
    if form.endswith("'"):
        return form[:-1] + ("i" if form.endswith("s'") and word.upos != "PRON" else "e")
    return "on" if form == "l'on" else form


@repair(When.WORDS)
def uninflected_word(word: Word, head: Word, context: Context) -> None:
    """A word that does not inflect is its own lemma."""
    if word.upos in ("NOUN", "ADJ", "PRON", "DET") or is_verbal(word) or "Fixed" in word.tags:
        return
    if word.lemma == word.form + ".":
        return
    is_spelled_number = word.upos == "NUM" and word.form.isalpha() and word.opens
    word.lemma = full_form(word) if word.upos not in NOMINAL or is_spelled_number else word.form
    word.lemma = "un" if word.lemma == "une" else word.lemma
    word.tags.pop("Degree", None)


@repair(When.WORDS)
def pronoun_or_determiner(word: Word, head: Word, context: Context) -> None:
    """Each is known by its form, with its person, number and gender."""
    form = full_form(word)
    if word.label == "det" and word.lower in _ARTICLES:
        word.lemma, shown = _ARTICLES[word.lower]
        word.tags = dict(shown)
    elif word.upos not in ("PRON", "DET") or "Fixed" in word.tags:
        return
    elif word.label == "det" and form in vocabulary.OWNERS:
        word.lemma, word.tags = form, {}
    elif form in vocabulary.PERSONAL and (word.upos == "PRON" or form == "vous"):
        word.upos, word.lemma, word.tags = "PRON", form, {}
        if form in ("lui", "leur") and word.label in ("obj", "dep", "expl") and not word.kids:
            word.label = "iobj"
        elif form not in vocabulary.SUBJECT_CLITICS and word.label in ("dep", "expl") and word.subtype in ("", "subj"):
            word.label = "obj"
        elif form not in vocabulary.SUBJECT_CLITICS and word.label == "nsubj":
            word.tags["Emph"] = "Yes"
    elif form in _CLOSED:
        word.lemma, shown = _CLOSED[form]
        word.tags |= shown
    else:
        word.lemma = form if form[0].isalpha() else word.form


@repair(When.WORDS)
def label_as_word(word: Word, head: Word, context: Context) -> None:
    """In "la barre Formatage" and "le bouton Nouveau", the word with the capital is a name."""
    if word.upos not in ("NOUN", "ADJ") or not word.form[0].isupper() or word.opens or "Fixed" in word.tags:
        return
    is_bare_noun = word.upos == "NOUN" and word.label in ("nmod", "appos", "flat") and not word.child("det", "case")
    if is_bare_noun or (word.label == "amod" and head.form.islower() and head.at + 1 == word.at):
        word.upos, word.lemma, word.label = "PROPN", word.form, "appos"


@repair(When.WORDS)
def noun_or_adjective_lemma(word: Word, head: Word, context: Context) -> None:
    """The lemma has the form's capitals, and is not another word's: "privé" from "priver", "m" from "mètre"."""
    if word.upos not in ("NOUN", "ADJ") or "Fixed" in word.tags or word.lemma == word.form + ".":
        return
    word.tags.pop("Degree", None)
    word.tags.pop("Definite", None)
    if word.form[:2].isupper() or not word.form[0].isalpha() or (word.lower == word.key and not word.opens):
        word.lemma = word.form
    elif word.form[0].isupper() and not word.opens:
        word.lemma = word.lemma[0].upper() + word.lemma[1:]
    elif word.form[1:].islower():
        word.lemma = word.lemma[0].lower() + word.lemma[1:]
    if word.upos == "NOUN":
        possible = [word.lemma, context.morphology.noun(word.lemma)]
    else:
        cells = [(gender, number) for gender in (Gender.MASC, Gender.FEM) for number in (Number.SING, Number.PLUR)]
        possible = [context.morphology.adjective(word.lemma, *cell) for cell in cells]
    if not any(word.lower in (form.lower(), *words.BEFORE_A_VOWEL.get(form, ())) for form in possible):
        bare = word.form.removesuffix("s") if word.tags.get("Number") == "Plur" and len(word.form) > 1 else word.form
        bare = bare.lower() if word.opens else bare
        word.lemma = re.sub("ée$", "é", bare) if word.upos == "ADJ" else bare


@repair(When.WORDS)
def noun_as_feminine_adjective(word: Word, head: Word, context: Context) -> None:
    """The "source" of "le fichier source" cannot agree with its masculine noun, so it is no form of "sourc"."""
    if word.label == "amod" and head.upos == "NOUN" and word.lower.removesuffix("s") == word.lemma + "e":
        entry = context.morphology.entry
        if not entry(word.lemma + "e", Pos.NOUN).guessed and entry(head.lemma, Pos.NOUN).gender == Gender.MASC:
            word.lemma += "e"
