"""French treebanks differ in how they write a few constructions. Here each gets one shape."""

import re

from models_onnx.treebank.analysis import verbs
from models_onnx.treebank.analysis.verbs import is_verbal, shape_of
from models_onnx.treebank.conventions import Context
from models_onnx.treebank.lang.fr import vocabulary
from models_onnx.treebank.trees import Word, is_verb
from pipeline.lang.fr import words


def normalize(context: Context) -> None:
    for word in context.sentence.words():
        if not (head := word.head):
            continue
        if "Fixed" in word.tags:  # whether its last word elides depends on the next: "plus d'", "ainsi qu'"
            word.lemma = vocabulary.written(re.sub(r"(qu| d)'$", r"\1e", word.key))
            word.lemma = re.sub(" s'$", " si", word.lemma)
        if word.key in vocabulary.BOUNDS:
            _read_bound(word, head)
        elif word.label == "aux" and (word.lemma not in ("être", "avoir") or not is_verbal(head)):
            if word.lemma not in words.MODALS and not head.child("cop"):
                word.label = "cop"  # "fait lire" is a verb with its complement
        elif word.label == "mark" and not (is_verbal(head) or head.child("cop", "aux")):
            word.label = "case"
        elif word.subtype == "cleft" and word.child("mark") and (head.child("case") or head.upos == "ADV"):
            word.attach(head.child("cop") or head, "ccomp")  # "c'est à Paris que" has no relative pronoun


def _read_bound(bound: Word, head: Word) -> None:
    """The "plus de" of "plus de 200 personnes" is one adverb on the number, wherever the treebank hung its "de"."""
    for noun in bound.children("obl", "nmod") if bound.label != "advmod" else ():  # "plus" as the head
        if noun.child("nummod") and _has(noun, "de") and not bound.child("det"):
            noun.replace(bound)
            for kid in bound.kids[:]:
                kid.attach(noun)
            bound.attach(noun, "advmod")
            head = noun
            break
    number = head if head.upos == "NUM" else head.child("nummod")
    if bound.label != "advmod" or not number or bound.children("obl", "nmod"):
        return
    holders = [bound, number, *([number.head] if number.head and number.label == "nummod" else [])]
    if de := next((kid for holder in holders for kid in holder.kids if kid.key == "de" and not kid.kids), None):
        bound.absorb(de)
        bound.attach(number)
        bound.lemma, bound.upos, bound.tags = f"{bound.key} de", "ADV", {"Fixed": "Yes"}


def head_clauses(context: Context) -> None:
    sentence = context.sentence
    for word in sentence.words():
        if is_verb(word) and shape_of(word) == "Past":
            for copula in word.children("cop"):
                if copula.lemma == "être" and not any(kid.subtype == "outer" for kid in word.kids):
                    copula.label, copula.subtype = "aux", "pass"
    verbs.promote_copulas(sentence, _belongs_to_clause)
    for word in sentence.words():
        _promote_modal(word)
    for word in reversed(sentence.words()):
        _demote_modal(word)
    for word in sentence.words():
        _gather_clitic(word)
        _demote_quantifier(word)


def _belongs_to_clause(kid: Word, predicate: Word, copula: Word) -> bool:
    if is_verb(predicate) and kid.label != "conj":
        return _belongs_to_outer_verb(kid, predicate, copula)
    if kid.key == "plus" and _has(predicate, "ne") and not _has(predicate, "pas"):  # "n'est plus valide"
        return True
    if kid.key in ("dont", "où", "y", "en") and kid.upos != "ADP":
        return kid.key != "dont" or predicate.upos not in ("NOUN", "PRON")
    return verbs.belongs_to_clause(kid, predicate, copula, vocabulary.DEGREE_ADVERBS)


def _belongs_to_outer_verb(kid: Word, predicate: Word, copula: Word) -> bool:
    """In "le but est de partir" and "le fait lire", the predicate is a clause with dependents of its own."""
    if kid.subtype in ("outer", "caus") or kid.label == "cc":
        return True
    if shape_of(predicate) == "Fin" or (predicate.child("nsubj") and predicate.child("mark") and kid.label == "aux"):
        return False
    if kid.label == "mark":
        return copula.lemma != "être" or kid.key not in ("de", "à")
    return kid.label in ("nsubj", "expl", "aux", "advcl", "parataxis") or kid.key in (
        "ne",
        "pas",
        *vocabulary.RELATIVES,
    )


def _has(word: Word, lemma: str) -> bool:
    return any(kid.key == lemma for kid in word.kids)


def _restrictor(verb: Word) -> Word | None:
    """The "que" of "ne peut que partir"."""
    return next((kid for kid in verb.children("advmod") if kid.key == "que"), None)


def _promote_modal(verb: Word) -> None:
    """Some treebanks make a modal an auxiliary. It becomes the head, so that `_demote_modal` has one shape to judge."""
    modal = next((kid for kid in verb.children("aux") if kid.lemma in words.MODALS), None)
    if modal and _restrictor(verb) and shape_of(modal) == "Fin":
        modal.replace(verb)
        modal.upos = "VERB"
        for kid in [kid for kid in verb.kids if kid.label in ("nsubj", "expl", "mark", "cc") or kid.key == "ne"]:
            kid.attach(modal)
        verb.attach(modal, "xcomp")


def _demote_modal(modal: Word) -> None:
    """In "peut venir" the infinitive is the head, unless it has its own negation or "que" restricts it."""
    if modal.lemma not in words.MODALS or not is_verbal(modal) or modal.label == "aux":
        return
    verb = next(filter(is_verb, modal.children("xcomp", "ccomp")), None)
    if verb is None or verb.child("mark", "nsubj") or _has(verb, "ne"):
        return
    if _has(modal, "ne") and (que := _restrictor(modal) or _restrictor(verb)):
        que.attach(verb)
        return
    verbs.set_shape(modal, shape_of(modal))
    verb.replace(modal)
    for kid in modal.kids[:]:
        kid.attach(verb)
        if kid.label == "aux":
            kid.tags["OverModal"] = "Yes"
    modal.attach(verb, "aux")


def _gather_clitic(word: Word) -> None:
    """In "en voit la fin" the clitic stands with its verb, whatever it completes."""
    head = word.head
    if word.upos != "PRON" or word.key not in ("en", "y") or head is None or word.kids:
        return
    while head.head and not is_verb(head):
        head = head.head
    if is_verb(head):
        word.attach(head, "obl")


def _demote_quantifier(head: Word) -> None:
    """In a logical form, the noun of "beaucoup de fichiers" is the head."""
    if head.key not in vocabulary.PARTITIVES or is_verb(head) or not head.head:
        return
    if head.label == "advmod" and head.key != "combien":
        return
    for noun in head.children("obl", "nmod"):
        de = noun.child("case")
        if de and de.key == "de" and noun.upos == "NOUN":
            noun.absorb(de)
            noun.replace(head)
            noun.label = "obl" if noun.label == "advmod" else noun.label
            for kid in head.kids[:]:
                if kid.label not in ("det", "advmod", "amod"):
                    kid.attach(noun)
            head.attach(noun, "quant")
            head.subtype = "partitive"
            return
