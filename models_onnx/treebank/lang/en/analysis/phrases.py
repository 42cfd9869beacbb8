"""English phrases: prepositions, determiners, degree, negation, pronouns and number."""

from models_onnx.treebank.analysis.pronouns import make_personal
from models_onnx.treebank.conventions import Context
from models_onnx.treebank.lang.en import vocabulary
from models_onnx.treebank.lang.en.vocabulary import ARTICLES, PRONOUNS, REFLEXIVES
from models_onnx.treebank.trees import NOMINAL, Role, Word
from pipeline.forest.codes import Pos


def read_phrase(word: Word, context: Context) -> None:
    _read_prepositions(word)
    _read_degree(word, context)
    _read_determiners(word)
    if negation := next((kid for kid in word.children("advmod") if kid.key == "not" and not kid.kids), None):
        word.feats["Polarity"] = "Neg"
        word.absorb(negation, Role.NEGATION)
    if word.upos == "PRON" and word.key in PRONOUNS and (word.subtype == "poss" or "Poss" not in word.tags):
        make_personal(word, PRONOUNS[word.key])
    elif word.key in REFLEXIVES and (word.label in ("obj", "iobj") or word.said_marker):
        make_personal(word, REFLEXIVES[word.key])
        word.tags["Reflexive"] = "Yes"
    elif word.key in REFLEXIVES:  # "the file itself"
        word.upos, word.label = "ADV", "advmod"
    elif word.tags.get("Number") in ("Plur", "Ptan") and word.upos in (*NOMINAL, "ADJ", "DET"):
        word.feats["Number"] = "Plur"


def _read_prepositions(word: Word) -> None:
    for marker in word.children("case", "mark"):
        if marker.key in ("'s", "'", "s"):
            word.absorb(marker)
            word.label, word.subtype = (word.label, word.subtype) if word.label == "conj" else ("nmod", "poss")
    markers = word.children("case", "mark")
    word.said_marker = " ".join(marker.key for marker in markers)
    for marker in markers:
        word.absorb(marker, Role.MARKER)


def _read_degree(word: Word, context: Context) -> None:
    if word.upos not in ("ADJ", "ADV"):
        return
    grader = next((kid for kid in word.children("advmod") if kid.key in ("more", "most")), None)
    if word.tags.get("Degree") in ("Cmp", "Sup") and word.key not in vocabulary.GRADED_LEMMAS:
        word.feats["Degree"] = word.tags["Degree"]
    elif grader and not context.morphology.entry(word.lemma, getattr(Pos, word.upos)).has_degrees:
        word.feats["Degree"] = "Cmp" if grader.key == "more" else "Sup"
        word.absorb(grader)


def _read_determiners(word: Word) -> None:
    for kid in word.children("det"):
        if word.said(Role.ARTICLE) or kid.child("conj"):
            continue
        if kid.key == "no":
            word.feats["Polarity"] = "Neg"
            word.absorb(kid, Role.NEGATION)
        elif kid.key in ARTICLES:
            word.feats["Definite"] = ARTICLES[kid.key]
            if kid.key in ("that", "those"):
                word.feats["Deixis"] = "Remt"
            word.absorb(kid, Role.ARTICLE)
    # "the user's key" and "the key of the user" are one form.
    owners = (kid for kid in word.kids if kid.subtype == "poss" and kid.upos != "PRON")
    if (owner := next(owners, None)) and not word.said(Role.ARTICLE):
        word.feats["Definite"] = "Def"
        word.note(Role.ARTICLE, owner)
    elif word.upos == "NOUN" and not word.said(Role.ARTICLE) and word.tags.get("Definite") in ("Def", "Ind", "Dem"):
        word.feats["Definite"] = word.tags["Definite"]
