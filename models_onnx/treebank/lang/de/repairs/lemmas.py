"""Lemmas, and the features of a single word, that its form contradicts."""

import re
from typing import Any

from models_onnx.treebank.analysis.verbs import is_verbal
from models_onnx.treebank.conventions import Context, When
from models_onnx.treebank.lang.de import vocabulary
from models_onnx.treebank.lang.de.repairs.labels import ENDING
from models_onnx.treebank.repairs import repair
from models_onnx.treebank.trees import NOMINAL, Word, is_verb
from pipeline.forest.codes import Degree, Form, Gender, Number, Pos
from pipeline.lang.de import paradigms
from pipeline.lang.de.codes import Case
from pipeline.lang.de.morphology import WordClass, determiner_stem

_NO_UMLAUT = str.maketrans({"ä": "a", "ö": "o", "ü": "u", "ß": "ss"})
_DER = {*vocabulary.ARTICLES.values(), *vocabulary.RELATIVES.values(), "derer"}
_DETERMINER = re.compile("(ein|kein|dies|mein|dein|sein|ihr|unse?r|eue?r)(e[mnrs]?)?")
_DETERMINER_LEMMAS = {"dies": "dieser", "unsr": "unser", "eur": "euer"}
_PERSONAL = {
    form: lemma
    for lemma, forms in {
        "ich": "ich mich mir",
        "du": "du dich dir",
        "er": "er ihn ihm",
        "es": "es 's",
        "sie": "sie ihnen ihr",
        "sich": "sich",
        "wir": "wir uns",
        "ihr": "euch",
    }.items()
    for form in forms.split()
}
_DATIVES = ("mir", "dir", "ihm", "ihnen")


@repair(When.WORDS)
def uninflected_word(word: Word, head: Word, context: Context) -> None:
    """A word that does not inflect is its own lemma."""
    if word.lower == "anders" or (word.lower == "weniger" and word.tags.get("Case") != "Gen"):
        word.upos = "ADV"
    inflects = word.upos in ("NOUN", "PROPN", "PRON", "DET", "ADJ") or is_verbal(word)
    if inflects or "Fixed" in word.tags or word.lemma == word.form + "." or word.key in vocabulary.COMPLEMENTISERS:
        return
    keeps_capital = not word.opens and word.upos in (*NOMINAL, "ADV")
    word.lemma = word.lower if word.form.isalpha() and not keeps_capital else word.form
    if word.upos == "ADV":
        word.lemma = word.lower if word.opens else word.form
        word.tags.pop("Degree", None)


@repair(When.WORDS)
def determiner(word: Word, head: Word, context: Context) -> None:
    """An article or possessive is known by its form."""
    if word.label != "det":
        return
    if word.lower in ("dessen", "deren", "wessen"):
        word.upos, word.lemma = "PRON", "wer" if word.lower == "wessen" else "der"
        word.tags |= {"Case": "Gen", "Number": "Sing", "Gender": "Fem" if word.lower == "deren" else "Masc"}
        word.tags["PronType"] = word.tags.get("PronType", "Rel").replace("Art", "Rel")
    elif word.lower in _DER:
        word.upos, word.lemma, word.tags = "DET", "der", {"PronType": "Art"}
    elif found := _DETERMINER.fullmatch(word.lower):
        word.lemma = _DETERMINER_LEMMAS.get(found[1], found[1])
        word.lemma = "Ihr" if word.lemma == "ihr" and _is_polite(word, context) else word.lemma
        word.tags = {name: value for name, value in word.tags.items() if "psor" in name}
    elif _is_adjective(word):
        word.upos, word.label, word.lemma = "ADJ", "amod", ENDING.sub("", word.lower)
    else:
        _mend_quantifier(word)


def _is_adjective(word: Word) -> bool:
    """ "am selben Tag", "die allermeisten Fehler": it follows an article and is no known determiner."""
    stem, article = ENDING.sub("", word.lower), word.head and word.head.child("det")
    return article is not word and stem != word.lower and not determiner_stem(stem) and "Fixed" not in word.tags


def _is_polite(word: Word, context: Context) -> bool:
    """At the start of a sentence the capital says nothing."""
    opens = word.opens or context.sentence.tokens[word.at - 1].form in (":", "„", '"', "``")
    is_tagged_so = word.tags.get("Polite") == "Form" and word.tags.get("Number", "Plur") == "Plur"
    return word.form[0].isupper() and (not opens or is_tagged_so)


def _mend_quantifier(word: Word) -> None:
    stem = determiner_stem(ENDING.sub("", word.lower))
    if "Fixed" in word.tags:
        return
    if word.lower in paradigms.PRONOUNS or word.lower in ("all", "ein", "viel", "wenig", "mehr", "etwas", "nichts"):
        word.lemma = word.lower
    elif stem == word.lower:  # "sind sich einig"
        word.upos, word.lemma = "ADJ" if word.label != "det" else word.upos, stem
    elif stem:
        word.lemma = stem + "er" if stem != "wenig" else stem
    elif word.lower.startswith(("letzter", "erster")):
        word.lemma = word.lower


@repair(When.WORDS)
def pronoun(word: Word, head: Word, context: Context) -> None:
    """So is a pronoun."""
    if word.upos not in ("PRON", "DET") or word.label == "det":
        return
    form, is_plural = word.lower, word.tags.get("Number") == "Plur" or word.lower == "ihnen"
    if form not in _PERSONAL:
        if form in _DER and form != "das":
            word.lemma = "der"
            word.tags["Gender"] = "Fem" if form == "deren" else word.tags.get("Gender", "").replace("Neut", "Masc")
        else:
            _mend_quantifier(word)
        return
    word.upos, word.lemma, word.subtype = "PRON", _PERSONAL[form], word.subtype.replace("poss", "")
    if form in ("sie", "ihnen") and _is_polite(word, context):
        word.lemma = "Sie"
    elif form == "ihr" and word.label == "nsubj":
        word.lemma = "ihr"
    is_dative = form in _DATIVES or (form, word.lemma) == ("ihr", "sie")
    case = word.tags.get("Case") if word.child("case") or word.label != "obj" else "Acc"
    word.tags = {"Case": "Dat" if is_dative else case or "Nom"}
    if word.lemma == "sie" and is_plural and form != "ihr":
        word.tags["Number"] = "Plur"


@repair(When.WORDS)
def inflected_label(word: Word, head: Word, context: Context) -> None:
    """In "die Methode Flatten", the bare word after a noun is a name, and stays as it is written."""
    follows_noun = word.upos == "NOUN" and word.label in ("appos", "flat") and head.at + 1 == word.at
    if follows_noun and word.form != word.lemma and not word.child("det", "amod"):
        word.upos, word.lemma = "PROPN", word.form


@repair(When.WORDS)
def noun_lemma(word: Word, head: Word, context: Context) -> None:
    """A lemmatiser cuts too much ("Gründerkris"), too little ("Fahrzeuge"), or takes another word."""
    if word.upos != "NOUN":
        return
    if word.form[0].isupper() and word.form.replace("-", "").isalpha():
        word.lemma = _noun_lemma(word, context.morphology)
    if word.key.replace("ß", "ss") == word.lower.replace("ß", "ss").removesuffix("."):
        word.lemma = word.form
    elif word.lemma[0].isupper() != word.form[0].isupper() and not word.opens:
        word.lemma = word.form[0] + word.lemma[1:]


def _noun_lemma(word: Word, morphology: Any) -> str:
    form, lemma, is_plural = word.form, word.lemma, word.tags.get("Number") == "Plur"
    plain_form, plain_lemma = word.lower.translate(_NO_UMLAUT), word.key.translate(_NO_UMLAUT)
    if not plain_form.startswith(plain_lemma[: max(len(plain_lemma) - 4, 1)]):
        start = word.lower.rfind(word.key)  # some treebanks cite a compound by its last part
        lemma = form[: start + len(lemma)] if start > 0 else form
    if morphology.is_listed(lemma):
        return lemma
    if form == lemma and is_plural and morphology.noun(lemma, 0, Number.PLUR, Case.NOM, 1) != form:
        for stem in (form[:-cut] for cut in (1, 2, 3) if len(form) - cut > 2):
            plurals = (morphology.noun(stem, 0, Number.PLUR, case, 1) for case in (Case.NOM, Case.DAT))
            if form in plurals and not morphology.entry(stem, Pos.NOUN).guessed:
                return stem
    elif form.startswith(lemma + "e"):
        longer = morphology.entry(lemma + "e", Pos.NOUN)
        if not longer.guessed and (
            longer.word_class == WordClass.ADJECTIVAL or (form == lemma + "e" and not is_plural)
        ):
            return lemma + "e"
    return lemma


@repair(When.WORDS)
def name(word: Word, head: Word, context: Context) -> None:
    """A name is as it is written, but for the -s of a genitive."""
    if word.upos != "PROPN":
        return
    is_tagged_genitive = word.tags.get("Case") == "Gen"
    has_ending = is_tagged_genitive and word.form.endswith(word.tags.get("Last", word.lemma) + "s")
    word.lemma = word.form[:-1] if has_ending else word.form
    if is_tagged_genitive and not word.child("det") and word.form[-1] not in "sxz'’":
        word.tags["Case"] = "Nom"


@repair(When.WORDS)
def adjective(word: Word, head: Word, context: Context) -> None:
    """The form shows the degree, whether there is an ending, and whether the lemma is a verb's."""
    if word.upos != "ADJ" or "Fixed" in word.tags or word.lemma == word.form + ".":
        return
    form, inflect = word.lower if word.opens else word.form, context.morphology.adjective
    word.tags.pop("Degree", None)
    if not form[-1].isalpha():
        word.lemma = form
        return
    if word.key[0] == form[0].lower():
        word.lemma = form[0] + word.lemma[1:]
    stem = ENDING.sub("", form)
    is_attribute = word.label == "amod" or (word.label == "conj" and head.label == "amod")
    positive, *graded = (
        inflect(word.lemma, degree, Gender.FEM, Number.SING, Case.NOM, 1).removesuffix("e")
        for degree in (0, Degree.CMP, Degree.SUP)
    )
    for degree, graded_stem in zip(("Cmp", "Sup"), graded):
        if graded_stem != positive and (stem == graded_stem or (form == graded_stem and not is_attribute)):
            word.tags["Degree"] = degree
    is_unknown = form == word.lemma and form.islower() and context.morphology.entry(form, Pos.ADJ).guessed
    if (is_attribute and is_unknown) or (form != word.lemma and not {stem, form} & {positive, *graded}):
        word.lemma = stem if is_attribute else form
    is_declined = form != word.lemma and stem != form and stem in (positive, *graded)
    if is_declined and (form not in graded or is_attribute):
        word.tags.setdefault("Case", "Dat" if word.child("case") else "Nom")
    else:
        word.tags.pop("Case", None)


@repair(When.TREE)
def infix_in_lemma(verb: Word, head: Word, context: Context) -> None:
    """A lemmatiser may leave "ge" or "zu" inside a verb: "hochzuladen". But "hinzufügen" is a verb of its own."""
    if not is_verb(verb) or verb.lower != verb.lemma or verb.tags.get("VerbForm") not in ("Part", "Inf"):
        return
    morphology = context.morphology
    for found in re.finditer("(?<=..)(ge|zu)", verb.lemma):
        lemma = verb.lemma[: found.start()] + verb.lemma[found.end() :]
        if found[0] == "ge":
            form, is_due = Form.PAST_PARTICIPLE, verb.tags["VerbForm"] == "Part"
        else:
            form, is_due = Form.MARKED_INFINITIVE, not _is_bare(verb) and not _has_zu_prefix(verb)
        if (
            is_due
            and not morphology.entry(lemma, Pos.VERB).guessed
            and morphology.verb(lemma, form, 0, 0, 0) == verb.lower
        ):
            verb.lemma = lemma
            return


def _has_zu_prefix(verb: Word) -> bool:
    """Only "um" or "ohne" shows that "hinzugehen" is "hingehen" with its "zu"."""
    is_introduced = any(mark.lower in ("um", "ohne", "statt") for mark in verb.children("mark"))
    return verb.lemma.startswith("hinzu") and not verb.lemma.startswith("hinzuzu") and not is_introduced


def _is_bare(verb: Word) -> bool:
    """No "zu" is due under a modal or in a heading."""
    first = verb.head if verb.label == "conj" and verb.head else verb
    if helpers := verb.children("aux") or first.children("aux"):
        return any(helper.lemma not in ("sein", "haben") for helper in helpers)
    return first.label == "root"


@repair(When.WORDS)
def infinitive_with_infix(verb: Word, head: Word, context: Context) -> None:
    """The "zu" of "anzuzeigen" has no node."""
    if is_verb(verb) and verb.lower.count("zu") > verb.key.count("zu"):
        verb.tags["Infix"] = "zu"
