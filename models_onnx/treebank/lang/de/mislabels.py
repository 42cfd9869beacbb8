"""Labels that contradict their own word: it has the right head, and plays another part there."""

import re

from models_onnx.treebank.conventions import NOMINAL, is_verb
from models_onnx.treebank.trees import Sentence, Word
from pipeline.forest.codes import Pos
from pipeline.grammar.language import word_set
from pipeline.lang.de import words
from pipeline.lang.de.morphology import GermanMorphology

_SUBORDINATORS = word_set("dass daß ob weil wenn falls obwohl soweit sofern solange nachdem bevor ohne")
_OPENING_LABELS = {"DET": "det", "NUM": "nummod", "PROPN": "flat", "ADV": "advmod"}


def relabel_by_word(sentence: Sentence, morphology: GermanMorphology) -> None:
    for word in sentence.words():
        head = word.head
        if not head or head is sentence.top:
            continue
        if word.label == "dep" and head.at == word.at + 1:
            _label_neighbour(word, head)
        elif word.label == "mark" and word.upos in ("ADV", "ADJ") and is_verb(head) and _is_main_clause(word, head):
            word.label, word.subtype = "compound", "prt"  # "legten den Verkehr lahm"
        elif word.label == "mark" and word.lower in words.COMPARING and _follows_copula(word, head):
            word.label = "case"  # "ist wie ein Traum"
        elif word.label == "cc" and word.lower in _SUBORDINATORS:
            _make_subordinator(word, head)
        elif word.lower == "denn" and word.opens:
            word.upos = "CCONJ"
        if word.subtype == "arg" and _is_accusative(word) and not head.child("obj"):
            word.label, word.subtype = "obj", ""
        if word.lower in words.GENITIVE and word.label == "advmod":
            _read_preposition(word, head)
        if word.lower == "dadurch" and head.label == "advcl" and _precedes_dass(word, head):
            word.attach(head.head)  # "dadurch, dass": the correlate stands outside its clause
            head.label = "ccomp"
        if word.upos == "NOUN" and word.form.islower():
            _read_adjective(word, morphology)
        if word.label == "nsubj" and word.at < head.at and _is_heading(sentence, head):
            word.label = "parataxis"
        if word.label == "conj" and is_verb(word) and _continues_modal(word, head):
            word.tags = {"VerbForm": "Inf"}
        if head.lower in words.QUANTITY_PRONOUNS and word.at > head.at and word.form.endswith("es"):
            _read_quality(word, morphology)
        if word.upos == "NOUN" and head.upos == "PROPN" and word.at == head.at + 2 and word.child("det"):
            _read_epithet(word, morphology)
        if word.upos == "ADJ" and word.lemma.endswith("end") and any(kid.lower == "sich" for kid in word.kids):
            word.upos, word.lemma, word.form = "VERB", word.lemma[:-1], word.lemma  # "die sich öffnende Tür"
        if word.form == "Sie" and word.label == "obj" and word.at == head.at + 1 and not head.child("nsubj"):
            word.label = "nsubj"
        if is_verb(word) and word.child("nsubj") and _is_another_verb(word, morphology):
            word.lemma = word.lower


def _label_neighbour(word: Word, head: Word) -> None:
    """A treebank may leave the first word of a phrase unlabelled."""
    if word.upos == "CCONJ" and head.head and head.head.head:
        word.attach(head.head, "cc")
    elif head.upos in NOMINAL:
        word.attach(head.head if head.label == "nummod" and word.upos == "DET" else head)
        declined = word.upos == "ADJ" and re.search("e[mnrs]?$", word.form)
        word.label = "amod" if declined else _OPENING_LABELS.get(word.upos, "dep")


def _is_main_clause(word: Word, verb: Word) -> bool:
    return word.at > verb.at or (word.opens and word.at + 1 == verb.at and verb.label == "root")


def _follows_copula(word: Word, predicate: Word) -> bool:
    return any(copula.at < word.at < predicate.at for copula in predicate.children("cop"))


def _make_subordinator(word: Word, head: Word) -> None:
    clause = head if word.at < head.at else next((kid for kid in head.kids if kid.at > word.at and is_verb(kid)), None)
    if clause and (is_verb(clause) or clause.child("cop")):
        word.attach(clause, "mark")
        if word.lower not in ("dass", "daß", "ob") and clause.label != "root":
            clause.label = "advcl"


def _precedes_dass(word: Word, clause: Word) -> bool:
    return any(word.at < mark.at and mark.lower == "dass" for mark in clause.children("mark"))


def _is_accusative(noun: Word) -> bool:
    """ "den Text" can be no dative: the plural would end in -n."""
    has_den = any(kid.lower in ("den", "einen", "diesen", "jeden") for kid in noun.children("det"))
    return has_den and noun.upos == "NOUN" and not noun.form.endswith(("n", "s")) and not noun.child("case")


def _read_preposition(word: Word, head: Word) -> None:
    """ "östlich der Stadt" is a preposition with its noun."""
    noun, *others = word.kids or [word]
    if not others and noun.upos in NOMINAL and noun.at > word.at and noun.child("det") and not noun.child("case"):
        noun.attach(head, "nmod" if head.upos in NOMINAL else "obl")
        word.attach(noun, "case")
        word.upos = "ADP"


def _read_adjective(word: Word, morphology: GermanMorphology) -> None:
    """ "vor kurzem", "durch den manuellen": a declined word in lower case is no noun."""
    stem = re.sub("e[mnrs]?$", "", word.form)
    for lemma in (word.lemma, stem):
        if lemma != word.form and lemma.islower() and not morphology.entry(lemma, Pos.ADJ).guessed:
            word.upos, word.lemma = "ADJ", lemma
            return


def _is_heading(sentence: Sentence, verb: Word) -> bool:
    """ "Ans Ende: Verschiebt die Folie": what stands before the colon is no subject."""
    return is_verb(verb) and verb.form[0].isupper() and sentence.tokens[verb.at - 1].form == ":"


def _continues_modal(verb: Word, first: Word) -> bool:
    """ "Sie können X öffnen und Y speichern": after its object, the second verb is an infinitive too."""
    has_modal = any(one.lemma in words.MODALS and one.at < first.at for one in first.children("aux"))
    is_last = any(kid.at < verb.at for kid in verb.children("obj", "obl", "advmod"))
    return has_modal and is_last and verb.lower == verb.lemma and not verb.child("nsubj", "aux", "mark")


def _read_quality(word: Word, morphology: GermanMorphology) -> None:
    """ "etwas Neues" has an adjective."""
    lemma = word.lemma.lower() if word.lemma != word.form else word.lower[:-2]
    if not morphology.entry(lemma, Pos.ADJ).guessed and not word.child("det", "case"):
        word.upos, word.label, word.form, word.lemma = "ADJ", "amod", word.lower, lemma


def _read_epithet(word: Word, morphology: GermanMorphology) -> None:
    """ "Karl der Große"."""
    lemma = re.sub("en?$", "", word.lower)
    if word.label in ("appos", "flat") and lemma != word.lower and not morphology.entry(lemma, Pos.ADJ).guessed:
        word.upos, word.label, word.form, word.lemma = "ADJ", "appos", word.lower, lemma
        word.tags |= {"Gender": "Masc", "Number": "Sing"}


def _is_another_verb(word: Word, morphology: GermanMorphology) -> bool:
    """ "führen Sie" is a form of "führen", although "fahren" has it too."""
    is_known = word.lower.endswith("en") and not morphology.entry(word.lower, Pos.VERB).guessed
    differs = re.sub("[äöü]", lambda vowel: "aou"["äöü".index(vowel[0])], word.lower) == word.lemma != word.lower
    return is_known and differs and any(kid.form == "Sie" for kid in word.children("nsubj"))
