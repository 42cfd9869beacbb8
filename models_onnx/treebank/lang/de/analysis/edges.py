"""The edges that German marks by case, by "von", or by the shape of a clause."""

from models_onnx.treebank.conventions import Edge
from models_onnx.treebank.lang.de import vocabulary
from models_onnx.treebank.trees import NOMINAL, Role, Word, is_finite, is_verb
from pipeline.lang.de import words


def relate(word: Word, head: Word) -> Edge | None:
    marker, case = word.said_marker, word.tags.get("Case")
    if is_verb(word):
        return _relate_clause(word, head)
    if word.label == "pred":
        return None
    if word.subtype == "agent" and "Voice" in head.feats and marker in ("von", "durch", ""):
        return "subj", ""
    if head.upos in (*NOMINAL, "DET") and (word.subtype == "poss" or _is_genitive(word) or _stands_for_genitive(word)):
        return "poss", ""
    if marker:
        parts = marker.split()
        is_goal = case == "Acc" and (parts[0] in words.TWO_WAY or parts[-1] in words.TWO_WAY)
        return ("goal" if is_goal else "obl"), marker
    if word.upos in NOMINAL and word.label in ("obl", "obj") and (word.subtype == "arg" or case == "Dat"):
        return ("obj" if case == "Gen" else "iobj"), ""
    return None


def _is_genitive(word: Word) -> bool:
    """A noun needs a word that declines to show the case: "der Bau des Hauses", but "ein Glas Wein"."""
    if word.said_marker or word.label not in ("nmod", "det", "obl", "appos") or word.upos == "DET":
        return False
    declines = bool(word.said(Role.ARTICLE) or word.child("amod", "det")) or "Definite" in word.feats
    if "Case" not in word.tags:
        return word.label == "nmod" and declines
    return word.tags["Case"] == "Gen" and (declines or word.upos != "NOUN")


def _stands_for_genitive(word: Word) -> bool:
    """Where a genitive was possible and "von" was said, it has a meaning of its own: "der Weg vom Bahnhof"."""
    return word.said_marker == "von" and word.upos in NOMINAL and not (word.upos == "NOUN" and word.said(Role.ARTICLE))


def _relate_clause(clause: Word, head: Word) -> Edge | None:
    if correlate := clause.said(Role.CORRELATE):
        return "comp", vocabulary.DA_ADVERBS[correlate.key]
    if clause.complementiser == "um zu":
        return "purpose", ""
    if clause.said_marker or clause.label in ("csubj", "nsubj", "pred") or "VerbForm" in clause.feats:
        return None
    if clause.complementiser in ("dass", "ob", "zu") or clause.feats.get("Force") == "Int":
        return "comp", ""
    if not is_finite(clause):
        if head.lemma in vocabulary.TAKE_INFINITIVES:
            return "comp", ""
        return ("appos" if head.upos in NOMINAL else "dep"), ""
    if clause.label == "advcl" and clause.feats.get("Mood") != "Imp":
        return "advcl", ""  # "Fehlt die Datei, ..."
    is_reported = clause.feats.get("Mood") in ("Sub", "Cnd") or head.lemma in words.BRIDGE_VERBS
    return ("comp" if is_reported and clause.label == "ccomp" else "parataxis"), ""


def is_relative_pronoun(word: Word) -> bool:
    if word.key in ("der", "das", "welcher", "was"):
        is_owner = word.key == "der" and word.has_tag("PronType", "Rel") and not word.has_tag("PronType", "Art")
        return word.label != "det" or word.subtype == "poss" or is_owner
    return word.key == "wo" or word.key in vocabulary.WO_ADVERBS


def read_relative(clause: Word, pronoun: Word) -> Edge:
    if pronoun.key.startswith("wo"):
        return "obl", vocabulary.WO_ADVERBS.get(pronoun.key, "")
    name = clause.head
    if name and name.upos == "PROPN" and "Definite" not in name.feats:  # the pronoun shows what the name is
        name.feats |= {feature: pronoun.feats[feature] for feature in ("Gender", "Number") if feature in pronoun.feats}
    is_bare_oblique = pronoun.rel == "obl" and not pronoun.marker
    if is_bare_oblique or pronoun.rel in ("", "mod", "dep", "appos", "quant", "aside", "parataxis"):
        return ("obj" if clause.child("nsubj") or "Voice" in clause.feats else "subj"), ""
    return pronoun.rel, pronoun.marker
