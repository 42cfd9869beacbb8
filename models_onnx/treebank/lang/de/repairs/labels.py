"""Labels and parts of speech that contradict their word: it has the right head, and plays another part there."""

import re

from models_onnx.treebank.conventions import Context, When
from models_onnx.treebank.lang.de import vocabulary
from models_onnx.treebank.repairs import repair
from models_onnx.treebank.repairs.names import merge_label
from models_onnx.treebank.trees import NOMINAL, Word, is_verb
from pipeline.forest.codes import Pos
from pipeline.lang.de import words

ENDING = re.compile("e[mnrs]?$")
_OPENING_LABELS = {"DET": "det", "NUM": "nummod", "PROPN": "flat", "ADV": "advmod"}


@repair(When.TREE)
def unlabelled_first_word(word: Word, head: Word, context: Context) -> None:
    """The first word of a phrase is a bare `dep` of the next."""
    if word.label != "dep" or head.at != word.at + 1:
        return
    if word.upos == "CCONJ" and head.head and head.head.head:
        word.attach(head.head, "cc")
    elif head.upos in NOMINAL:
        word.attach(head.head if head.label == "nummod" and word.upos == "DET" else head)
        is_declined = word.upos == "ADJ" and ENDING.search(word.form)
        word.label = "amod" if is_declined else _OPENING_LABELS.get(word.upos, "dep")


@repair(When.TREE)
def prefix_as_subordinator(word: Word, verb: Word, context: Context) -> None:
    """The "lahm" of "legten den Verkehr lahm" follows its verb, so it introduces no clause."""
    if word.label == "mark" and word.upos in ("ADV", "ADJ") and is_verb(verb):
        if word.at > verb.at:
            word.label, word.subtype = "compound", "prt"
        elif word.opens and word.at + 1 == verb.at and verb.label == "root":  # "Hinzu kommt"
            word.label = "advmod"


@repair(When.TREE)
def comparison_as_subordinator(word: Word, head: Word, context: Context) -> None:
    """After the copula, the "wie" of "ist wie ein Traum" is a preposition."""
    compares = word.label == "mark" and word.lower in words.COMPARING
    if compares and any(copula.at < word.at < head.at for copula in head.children("cop")):
        word.label = "case"


@repair(When.TREE)
def subordinator_as_conjunction(word: Word, head: Word, context: Context) -> None:
    """ "weil" and "dass" do not coordinate."""
    if word.label != "cc" or word.lower not in vocabulary.SUBORDINATORS:
        return
    clause = head if word.at < head.at else next((kid for kid in head.kids if kid.at > word.at and is_verb(kid)), None)
    if clause and (is_verb(clause) or clause.child("cop")):
        word.attach(clause, "mark")
        if word.lower not in vocabulary.COMPLEMENTISERS and clause.label != "root":
            clause.label = "advcl"


@repair(When.TREE)
def opening_conjunction(word: Word, head: Word, context: Context) -> None:
    """In "Denn er kommt", the first word stands before the first position."""
    if word.lower == "denn" and word.opens:
        word.upos = "CCONJ"


@repair(When.TREE)
def preposition_as_adverb(word: Word, head: Word, context: Context) -> None:
    """A preposition is a `case` of its noun: "seit Ende Mai", "östlich der Stadt"."""
    if word.upos == "ADP" and word.label in ("dep", "advmod") and head.upos in NOMINAL and not word.kids:
        if word.at < head.at and word.lower not in ("ca.", "über", "bis"):
            word.label = "case"
    elif word.lower in words.GENITIVE and word.label == "advmod" and len(word.kids) == 1:
        noun = word.kids[0]
        if noun.upos in NOMINAL and noun.at > word.at and noun.child("det") and not noun.child("case"):
            noun.attach(head, "nmod" if head.upos in NOMINAL else "obl")
            word.attach(noun, "case")
            word.upos = "ADP"


@repair(When.TREE)
def adjective_as_noun(word: Word, head: Word, context: Context) -> None:
    """Declined adjectives without a noun: "vor kurzem", "etwas Neues", "Karl der Große"."""
    if word.upos not in ("NOUN", "PROPN"):
        return
    is_quality = head.lower in words.QUANTITY_PRONOUNS and word.at > head.at and not word.child("det", "case")
    is_epithet = head.upos == "PROPN" and word.at == head.at + 2 and word.child("det") and not word.child("case")
    is_epithet = is_epithet and word.label in ("appos", "flat")
    if not (is_quality or is_epithet or (word.form.islower() and word.upos == "NOUN")):
        return
    for lemma in (word.key, ENDING.sub("", word.lower)):
        if lemma not in (word.lower, "") and not context.morphology.entry(lemma, Pos.ADJ).guessed:
            word.upos, word.form, word.lemma = "ADJ", word.lower, lemma
            if is_quality:
                word.label = "amod"
            elif is_epithet:
                word.label = "appos"
                word.tags |= {"Gender": "Masc", "Number": "Sing"}
            return


@repair(When.TREE)
def heading_as_subject(word: Word, verb: Word, context: Context) -> None:
    """In "Ans Ende: Verschiebt die Folie", what stands before the colon is no subject."""
    follows_subject = word.label == "nsubj" and word.at < verb.at and is_verb(verb) and verb.form[0].isupper()
    if follows_subject and context.sentence.tokens[verb.at - 1].form == ":":
        word.label = "parataxis"


@repair(When.TREE)
def polite_subject_as_object(word: Word, verb: Word, context: Context) -> None:
    """The "Sie" of "Klicken Sie"."""
    if word.form == "Sie" and word.label == "obj" and word.at == verb.at + 1 and not verb.child("nsubj"):
        word.label = "nsubj"


@repair(When.TREE)
def genitive_name(word: Word, noun: Word, context: Context) -> None:
    """The name of "Bosniens Präsident" is a possessor."""
    if word.upos == "PROPN" and word.at < noun.at and noun.upos == "NOUN" and word.form == word.lemma + "s":
        word.label, word.tags["Case"] = "nmod", "Gen"


@repair(When.TREE)
def adjective_as_verb(word: Word, head: Word, context: Context) -> None:
    """The "tätig" of "ist tätig" is neither an infinitive nor a participle."""
    is_bare = is_verb(word) and word.lower == word.lemma and word.child("aux", "cop")
    if is_bare and (word.lemma[-1] != "n" or word.lemma in vocabulary.VERB_LIKE_ADJECTIVES):
        word.upos = "ADJ"


@repair(When.WORDS)
def command_as_infinitive(word: Word, head: Word, context: Context) -> None:
    """In "Wählen Sie Bereich auswählen", the verb takes no bare infinitive, so this one is a label."""
    is_bare = is_verb(word) and word.form == word.lemma and not word.child("mark", "aux", "nsubj", "cop")
    if is_bare and word.label == "xcomp" and head.lemma not in vocabulary.TAKE_INFINITIVES:
        merge_label(context.sentence, word)


@repair(When.WORDS)
def clause_adverb_as_degree(word: Word, predicate: Word, context: Context) -> None:
    """Away from the predicate, "so" and a prepositional phrase belong to the clause."""
    copula = predicate.child("cop")
    if not copula or (word.at > predicate.at and word.label != "advmod"):
        return
    is_far = word.label == "advmod" and not 0 < predicate.at - word.at < 3
    if is_far or (word.label in ("nmod", "obl") and word.child("case")):
        word.attach(copula)


@repair(When.WORDS)
def clause_negation(nicht: Word, word: Word, context: Context) -> None:
    """In "leider nicht" and "noch nicht ganz" it is the clause that is denied."""
    verb = word.head
    if nicht.lower != "nicht" or word.upos not in ("ADV", "ADJ") or word.label == "conj" or word.child("cop"):
        return
    earlier = [one for one in (word, *word.children("advmod"), *nicht.kids) if one.at < nicht.at]
    if verb and earlier and (is_verb(verb) or verb.child("cop")):
        for one in (*earlier, nicht):
            one.attach(verb)
