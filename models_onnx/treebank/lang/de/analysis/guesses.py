"""What a German lemma tree leaves open, settled by what is usual."""

import re
from typing import Any

from models_onnx.treebank.analysis.verbs import is_verbal, set_shape, shape_of
from models_onnx.treebank.lang.de import vocabulary
from models_onnx.treebank.lang.de.vocabulary import ARTICLES, CASES, ENDINGS, GENDERS
from models_onnx.treebank.trees import NOMINAL, Word
from pipeline.forest.codes import Form, Gender, Number, Pos
from pipeline.lang.de import words
from pipeline.lang.de.codes import Case
from pipeline.lang.de.morphology import WordClass, determiner_stem

_USUAL_LABELS = {"DET": "det", "ADP": "case", "ADJ": "amod", "NUM": "nummod", "ADV": "advmod", "CCONJ": "cc"}


def guess(word: Word, head: Word, morphology: Any) -> None:
    _guess_label(word, head, morphology)
    _guess_side(word, head)
    _guess_conjunct(word, head)
    if word.upos == "NOUN":
        _guess_number(word, head)
    if (
        word.upos == "ADJ" and word.label != "amod" and _is_verb_lemma(word.lemma, morphology)
    ):  # "überrascht", cited as "überraschen"
        word.upos, word.tags = "VERB", {"VerbForm": "Part"}
    if is_verbal(word):
        _guess_verb_form(word, head, morphology)
    else:
        _guess_lemma(word, head, morphology)


def _guess_label(word: Word, head: Word, morphology: Any) -> None:
    """A label that says nothing, or that the word's class rules out, follows from that class."""
    if word.label == "dep" and head.upos in NOMINAL:
        word.label = "nmod" if word.tags.get("Case") == "Gen" else _USUAL_LABELS.get(word.upos, "dep")
        if word.label == "dep" and word.upos in ("NOUN", "PROPN") and not word.child("det", "case"):
            word.label, word.tags["Side"] = "nmod", "Before"
    elif word.label == "mark" and word.upos == "ADV" and not morphology.entry(word.key + head.key, Pos.VERB).guessed:
        word.label, word.subtype = "compound", "prt"
    elif word.label == "cc" and word.key in vocabulary.SUBORDINATORS:
        word.label = "mark"
    elif word.key == "paar" and word.upos != "NOUN":
        for article in [kid for kid in (*word.kids, *head.kids) if kid.key == "ein"]:
            word.absorb(article)
        word.lemma, word.form, word.upos, word.label = "ein paar", "ein paar", "ADV", "advmod"
        word.tags = {"Side": "Before"}
    elif (
        word.label == "advcl" and not word.child("mark") and any(kid.key in vocabulary.CONNECTIVES for kid in word.kids)
    ):
        word.label, word.tags["Side"] = "parataxis", "After"
    elif word.key == "so" and head.label in ("advcl", "ccomp") and any(kid.key in ("dass", "daß") for kid in head.kids):
        word.label, head.label = "mark", "advcl"
    elif word.label == "nmod" and word.child("case") and head.upos == "ADJ" and head.child("cop"):
        word.label = "obl"  # "ist mit dem Service zufrieden"
    if word.label in ("det", "amod") and head.label == "nummod" and head.head and "Case" in word.tags:
        word.attach(head.head)  # "die ersten fünf Jahre"


def _guess_side(word: Word, head: Word) -> None:
    """A number names a singular ("Seite 3"); a measure ("3 Millionen Euro") and a title precede their noun."""
    is_bare = word.label == "nmod" and word.upos == "NOUN" and not word.child("case", "det")
    if word.label == "nummod":
        is_singular = head.tags.get("Number") == "Sing" and head.lemma not in (*words.MEASURES, "Uhr")
        is_named = head.upos == "X" or (head.upos == "NOUN" and is_singular and word.lemma != "1")
        if word.lemma.isdigit() and is_named and head.lemma.isalpha():
            word.tags["Side"] = "After"
    elif word.label == "conj" and word.lemma.endswith("-") and word.at < head.at:  # "Justiz- und Innenpolitik"
        word.label = "compound"
        for conjunction in word.children("cc"):
            conjunction.tags["Side"] = "After"
    elif is_bare and word.tags.get("Case") != "Gen" and (word.child("nummod") or head.upos == "PROPN"):
        word.tags["Side"] = "Before"


def _guess_conjunct(word: Word, head: Word) -> None:
    """A phrase with a conjunction, and no conjunct of its own, is the conjunct of a like phrase."""
    has_conjunction = any(kid.key in ("und", "oder") for kid in word.children("cc")) and not word.child("conj")
    if has_conjunction and word.label in ("amod", "nmod", "obl", "advmod", "xcomp") and not word.child("compound"):
        labels = ("advmod", "obl", "nmod") if word.label in ("advmod", "obl", "nmod") else (word.label,)
        alike = [kid for kid in head.children(*labels) if kid is not word and kid.upos != "ADV" and not kid.child("cc")]
        if len(alike) == 1:
            word.attach(alike[0], "conj")
            word.tags["Side"] = "After"


def _guess_number(noun: Word, head: Word) -> None:
    """Many nouns have one form for both numbers, so the words that agree with a noun outvote it."""
    agreeing = noun.children("det", "amod")
    if noun.label == "nsubj" and not noun.child("conj") and not head.child("cop"):
        agreeing += [head, *head.children("aux")]
    numbers = {word.tags["Number"] for word in agreeing if "Number" in word.tags}
    if len(numbers) == 1:
        noun.tags["Number"] = numbers.pop()


def _is_verb_lemma(lemma: str, morphology: Any) -> bool:
    is_new = lemma.endswith("en") and morphology.entry(lemma, Pos.ADJ).guessed and "ge" not in lemma
    is_verb = is_new or (lemma.endswith("n") and not morphology.entry(lemma, Pos.VERB).guessed)
    return (
        is_verb
        and morphology.verb(lemma, Form.PAST_PARTICIPLE, 0, 0, 0) != lemma
        and lemma not in vocabulary.VERB_LIKE_ADJECTIVES
    )


def _guess_verb_form(verb: Word, head: Word, morphology: Any) -> None:
    helpers = verb.children("aux", "cop")
    has_zu = any(kid.key == "zu" for kid in verb.children("mark"))
    if any(helper.subtype == "pass" for helper in helpers) and not has_zu:
        set_shape(verb, "Past")
    elif shape_of(verb) != "Fin" and verb.child("nsubj") and not helpers and not has_zu and verb.label != "xcomp":
        verb.tags = {"VerbForm": "Fin"}
    elif _has_infix(verb, morphology):
        verb.tags["Infix"] = "zu"


def _guess_lemma(word: Word, head: Word, morphology: Any) -> None:
    is_plural = word.tags.get("Number") == "Plur"
    if word.key == "dieser" and word.label != "det" and word.tags.get("Gender") == "Neut" and not is_plural:
        word.lemma = "dies"
    elif word.key == "mehr" and word.label == "det" and is_plural:
        word.lemma = "mehrere"
    elif word.key == "anderer" and word.label in ("advmod", "xcomp", "root") and "Case" not in word.tags:
        word.lemma, word.upos = "anders", "ADV"
    elif word.key == "selber" and word.label == "det":
        word.lemma, word.upos, word.label = "selb", "ADJ", "amod"
    elif word.key == "lieb" and word.label == "advmod":
        word.lemma, word.upos = "lieber", "ADV"
    elif word.upos == "PROPN" and word.child("compound") and word.lemma.isalpha() and word.lemma.islower():
        word.lemma = word.form = word.lemma.capitalize()
    elif word.upos == "ADJ" and word.label == "amod" and morphology.entry(word.lemma, Pos.ADJ).guessed:
        word.lemma = re.sub("(?<=nd|ig|ch|.t)e[mnrs]?$", "", word.lemma)  # a lemmatiser has left the ending on
    elif word.upos == "NOUN" and morphology.entry(word.lemma, Pos.NOUN).guessed:
        twin = morphology.entry(word.lemma + "e", Pos.NOUN)
        if twin.word_class == WordClass.ADJECTIVAL and not twin.guessed:  # cited bare: "Vorsitzend"
            word.lemma += "e"


def _has_infix(verb: Word, morphology: Any) -> bool:
    """A separable verb has its "zu" inside, where no node shows it."""
    first = verb.head if verb.label == "conj" and verb.head else verb
    if shape_of(verb) != "Inf" or not morphology.entry(verb.key, Pos.VERB).separable:
        return False
    if helpers := verb.children("aux", "cop") or first.children("aux", "cop"):
        return all(helper.lemma in ("sein", "haben") for helper in helpers)
    is_clause = first.label in ("xcomp", "ccomp", "csubj", "acl", "advcl")
    return is_clause and not (first.head and first.head.lemma in vocabulary.TAKE_INFINITIVES)


def spell(word: Word, morphology: Any) -> str:
    """The "allem" of "vor allem", the "der" of "Bund der Steuerzahler"."""
    case = word.tags.get("Case")
    row = "Plur" if word.tags.get("Number") == "Plur" else word.tags.get("Gender", "Neut").partition(",")[0]
    if case not in CASES or row not in (*GENDERS, "Plur"):
        return word.lemma
    if word.upos == "NOUN" and row == "Masc":  # "mit Herrn Wulff"
        return str(morphology.noun(word.lemma, Gender.MASC, Number.SING, getattr(Case, case.upper()), 0))
    if word.lemma == "der":
        return ARTICLES[row, case]
    if word.upos in ("DET", "PRON") and (stem := determiner_stem(word.lemma)) and stem != word.lemma:
        return stem + ENDINGS[row, case]
    return word.lemma


def marker_rank(marker: Word) -> int:
    """As in "bis zu", "als ob", "ohne dass" and "von … aus"."""
    if marker.key in ("bis", "als", "wie", "so", "außer", "sondern"):
        return 0
    if marker.key in words.CIRCUMPOSITION_ENDS or marker.key in (*vocabulary.COMPLEMENTISERS, "zu", "auch"):
        return 2
    return 1
