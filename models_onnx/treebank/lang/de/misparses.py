"""Attachments that German grammar rules out, and that parsers often make."""

from models_onnx.treebank.conventions import NOMINAL, is_verb
from models_onnx.treebank.tokens import merge
from models_onnx.treebank.trees import Sentence, Word
from pipeline.forest.codes import Form, Pos
from pipeline.grammar.language import word_set
from pipeline.lang.de import words
from pipeline.lang.de.morphology import GermanMorphology

# A bare word after one of these is its name: "die Schaltfläche Zusätze".
_NAMED = word_set(
    """Schaltfläche Symbol Dialog Dialogfenster Register Registerkarte Reiter Befehl Kommando Menü Untermenü Option
    Markierfeld Kontrollkästchen Listenfeld Symbolleiste Werkzeug Knopf Taste Abschnitt Eintrag"""
)
_NOMINATIVE = word_set("der die das ein eine dieser diese dieses jeder jede jedes kein keine")


def reattach(sentence: Sentence, morphology: GermanMorphology) -> None:
    for word in sentence.words():
        if word.head and is_verb(word) and word.lemma in (*words.MODALS, "werden", "haben"):
            _demote_auxiliary(sentence, word, morphology)
    for earlier, word in zip(sentence.tokens, sentence.tokens[1:]):
        if not (word.head and earlier.head):
            continue
        if earlier.lemma in _NAMED and earlier.child("det") and _could_name(word, earlier):
            word.attach(earlier, "appos")
        elif earlier.lower in ("dessen", "deren") and is_verb(earlier.head):
            noun = word.head if word.label == "amod" else word
            if noun.upos == "NOUN" and not noun.child("det"):
                earlier.attach(noun, "det")
        elif earlier.lower == "ein" and word.form in ("paar", "bisschen", "bißchen", "wenig"):
            _merge_quantity(sentence, earlier, word)
        elif word is earlier.head and _is_first_noun(earlier, word, morphology):
            _swap(earlier, word)


def _demote_auxiliary(sentence: Sentence, top: Word, morphology: GermanMorphology) -> None:
    """ "wird als Wert verwendet" is one clause, whose head is the participle."""
    for verb in top.children("ccomp", "xcomp", "conj", "advcl"):
        if not is_verb(verb) or verb.child("nsubj", "cc") or any(kid.lower != "zu" for kid in verb.children("mark")):
            continue
        inner = max([verb, *verb.children("aux")], key=lambda one: one.at)
        is_participle = inner.lower == morphology.verb(inner.lemma, Form.PAST_PARTICIPLE, 0, 0, 0)
        is_infinitive = inner.lower == inner.lemma and not verb.child("mark")
        fits = (
            is_infinitive if top.lemma in words.MODALS else is_participle or (is_infinitive and top.lemma == "werden")
        )
        first = verb.span()[0]
        is_parted = first > 0 and sentence.tokens[first - 1].form == "," and verb.label in ("conj", "advcl")
        if fits and not is_parted and not top.child("aux"):
            for auxiliary in verb.children("aux"):
                auxiliary.tags.pop("VerbForm", None)  # only the outermost verb is finite
            verb.replace(top)
            for kid in top.kids[:]:
                kid.attach(verb, "obj" if kid.label == "xcomp" and kid.upos in NOMINAL else None)
            top.attach(verb, "aux")
            verb.tags["VerbForm"] = "Inf" if verb.lower == verb.lemma else "Part"
            return


def _could_name(word: Word, noun: Word) -> bool:
    is_bare = word.form[0].isupper() and word.upos in ("NOUN", "PROPN") and not word.child("det", "amod", "case")
    return is_bare and word.label in ("obj", "obl", "nmod", "appos", "xcomp") and not word.dominates(noun)


def _merge_quantity(sentence: Sentence, article: Word, word: Word) -> None:
    if article.head is not word and not article.dominates(word):
        article.attach(word)
    if node := merge(sentence, article.at, word.at):
        node.upos, node.lemma, node.tags = "ADV", node.lower, {"Fixed": "Yes"}
        node.label = "advmod" if node.label in ("amod", "nmod") else node.label


def _is_first_noun(word: Word, noun: Word, morphology: GermanMorphology) -> bool:
    """ "der Reihentyp Datum": of two nouns the first has the article."""
    is_noun = word.form[0].isupper() and not word.opens and not morphology.entry(word.form, Pos.NOUN).guessed
    is_attribute = word.label == "amod" and word.form[-1] not in "emnrs"
    return is_noun and is_attribute and noun.upos == "NOUN" and word.space_after and noun.child("det") is not None


def _swap(first: Word, second: Word) -> None:
    first.replace(second)
    first.upos, first.lemma = "NOUN", first.form
    for kid in second.kids[:]:
        kid.attach(first)
    second.attach(first, "appos")


def find_subject(verb: Word, top: Word, persons: set[int]) -> Word | None:
    """ "Deshalb schützt eine Impfung nicht": a statement has a subject, so its only noun is no object."""
    opened = any(kid.at < top.at and kid.label in ("advmod", "obl") for kid in verb.kids)
    if not opened or verb.label == "conj" or verb.child("csubj", "expl", "ccomp") or not persons & {2, 5}:
        return None
    for noun in verb.children("obj"):
        article = noun.child("det")
        if noun.upos == "NOUN" and (not article or article.lower in _NOMINATIVE) and verb.feats.get("Mood") != "Imp":
            noun.label = "nsubj"
            return noun
    return None


def swap_relative_subject(pronoun: Word, clause: Word, noun: Word) -> None:
    """ "die Angst, die die Banden verbreiteten": the verb shows that the other noun is the subject."""
    other = clause.child("obj")
    if pronoun.label != "nsubj" or "Agrees" not in pronoun.tags or not other or "Voice" in clause.feats:
        return
    is_plural = pronoun.tags["Number"] == "Plur"
    if ("Number" in noun.feats) != is_plural == ("Number" in other.feats) and not noun.child("conj"):
        pronoun.label, other.label = "obj", "nsubj"
        del pronoun.tags["Agrees"]
