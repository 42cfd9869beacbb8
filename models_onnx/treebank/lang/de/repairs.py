"""Bringing the habits and common faults of German treebanks to one shape."""

import re

from models_onnx.treebank.conventions import NOMINAL, is_verb
from models_onnx.treebank.tokens import merge
from models_onnx.treebank.trees import Sentence, Word
from pipeline.forest.codes import Form, Pos
from pipeline.lang.de import words
from pipeline.lang.de.morphology import GermanMorphology

_RENAMED = {"möchten": "mögen", "möchte": "mögen", "mögten": "mögen"}


def relabel(sentence: Sentence, morphology: GermanMorphology) -> None:
    for word in sentence.words():
        head = word.head
        if not head:
            continue
        word.lemma = _RENAMED.get(word.lemma, word.lemma)
        if word.subtype == "prt" and head.upos in ("VERB", "AUX") and "Split" not in head.tags:
            _join_prefix(morphology, head, word)
        elif word.lower in words.COMPARING and word.label == "cc" and head.head:
            read_comparison(word, head, head.head)
        elif word.lower == "auch" and (earlier := sentence.tokens[word.at - 1]).lower in ("als", "wie"):
            if any(token.lower == "sowohl" for token in sentence.tokens[: word.at]) and earlier.head:
                word.attach(earlier.head, "cc")
        elif word.label == "mark" and word.lower != "zu" and not (is_verb(head) or head.child("cop")):
            word.label = "case"
            head.label = "obl" if head.label == "advcl" else head.label
        elif word.upos == "ADP" and word.label in ("dep", "advmod") and head.upos in NOMINAL and not word.kids:
            word.label = "case" if word.at < head.at and word.lower not in ("ca.", "über", "bis") else word.label
        elif word.upos == "PROPN" and word.at < head.at and head.upos == "NOUN" and word.form == word.lemma + "s":
            word.label, word.tags["Case"] = "nmod", "Gen"  # "Bosniens Präsident"
        elif is_verb(word) and word.lower == word.lemma and word.tags.get("VerbForm") in ("Part", "Inf"):
            _restore_infinitive(morphology, word)
        if word.label == "amod" and head.label == "nummod" and head.head and re.search("e[mnrs]?$", word.form):
            word.attach(head.head)  # "die ersten fünf Jahre"
        if is_verb(word) and word.child("det") and word.form[0].isupper():  # "beim Ziehen"
            word.upos, word.lemma = "NOUN", word.form.removesuffix("s")


def gather_first_position(verb: Word, top: Word) -> None:
    """ "Auch das Essen dort ist gut": what precedes a verb in second position is one phrase."""
    before = [kid for kid in verb.kids if kid.at < top.at and kid.label not in ("cc", "discourse")]
    is_second = top.at < verb.at or any(kid.at > top.at and kid.label in ("pred", "obj", "nsubj") for kid in verb.kids)
    nouns = [kid for kid in before if kid.upos in NOMINAL]
    if not is_second or "lead_at" in verb.gold or not nouns or any(is_verb(kid) for kid in before):
        return
    for kid in before:
        if (
            kid is not nouns[0]
            and kid.label in ("advmod", "obl", "nmod")
            and kid.lower not in words.OPENING_CONJUNCTIONS
        ):
            kid.attach(nouns[0], "nmod" if kid.label == "obl" else kid.label)


def merge_truncated(sentence: Sentence) -> None:
    """ "Rot-, Grün- und Blaukanal" is one compound, which inflects at its end."""
    tokens, done = sentence.tokens, -1
    for first in tokens:
        if first.at <= done or len(first.form) < 3 or not first.form.endswith("-"):
            continue
        rest = [word for word in tokens[first.at : first.at + 8] if word.form != "," and not word.form.endswith("-")]
        if len(rest) > 1 and rest[0].lower in ("und", "oder", "bzw.", "sowie") and rest[1].upos in ("NOUN", "ADJ"):
            last, done = rest[1], rest[1].at
            if last.head and (node := merge(sentence, first.at, last.at)):
                node.lemma, node.upos, node.tags = node.form.removesuffix(last.form) + last.lemma, last.upos, last.tags
                node.label = last.label if node.label in ("compound", "dep") and last.label != "conj" else node.label


def pair_conjunctions(sentence: Sentence) -> None:
    """ "entweder" belongs to the first conjunct of its "oder", wherever the treebank put it."""
    closers = {opener: closer.split()[0] for opener, closer in words.PAIRED_CONJUNCTIONS.values()}
    for opener in sentence.tokens:
        if opener.lower in closers and opener.head and not opener.kids:
            later = (one for one in sentence.tokens[opener.at :] if one.lower == closers[opener.lower] and one.head)
            closer = next(later, None)
            if (
                closer
                and (second := closer.head)
                and second.label == "conj"
                and second.head
                and second.head is not opener
            ):
                closer.label = "cc"
                opener.attach(second.head, "cc")


def read_comparison(word: Word, standard: Word, compared: Word) -> None:
    """Some treebanks make "als" and "wie" conjunctions."""
    if not any(kid.lower == "sowohl" for kid in compared.walk()):
        word.label = "mark" if is_verb(standard) else "case"
        if standard.label == "conj":
            standard.label = "advcl" if is_verb(standard) else "obl"


def _join_prefix(morphology: GermanMorphology, verb: Word, prefix: Word) -> None:
    lemma = prefix.lower + verb.lemma.lower().removeprefix(prefix.lower * (not verb.lower.startswith(prefix.lower)))
    if morphology.entry(lemma, Pos.VERB).separable:
        verb.lemma = lemma
        verb.tags["Split"], verb.gold["prefix_at"] = "Yes", prefix.at
        verb.absorb(prefix)
    else:
        prefix.label, prefix.upos = "advmod", "ADV"


def _is_bare(verb: Word) -> bool:
    """ "kann hinzufügen", "Ebene hinzufügen": no "zu" is due here, so this one belongs to the prefix."""
    first = verb.head if verb.label == "conj" and verb.head else verb
    if helpers := verb.children("aux") or first.children("aux"):
        return any(helper.lemma not in ("sein", "haben") for helper in helpers)
    return first.label == "root"


def _restore_infinitive(morphology: GermanMorphology, verb: Word) -> None:
    """A lemmatiser may leave "ge" or "zu" inside a verb."""
    for infix, form in (("ge", Form.PAST_PARTICIPLE), ("zu", Form.MARKED_INFINITIVE)):
        for found in re.finditer(f"(?<=..){infix}", verb.lemma):
            lemma = verb.lemma[: found.start()] + verb.lemma[found.end() :]
            is_known = not morphology.entry(lemma, Pos.VERB).guessed
            if (
                is_known
                and morphology.verb(lemma, form, 0, 0, 0) == verb.lower
                and (not _is_bare(verb) if infix == "zu" else verb.tags["VerbForm"] == "Part")
            ):
                verb.lemma = lemma
                return
