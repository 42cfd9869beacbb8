"""German treebanks differ in how they write a few constructions. Here each gets one shape."""

import re

from models_onnx.treebank.analysis.units import merge
from models_onnx.treebank.analysis.verbs import is_verbal
from models_onnx.treebank.conventions import Context
from models_onnx.treebank.lang.de.vocabulary import MONTHS
from models_onnx.treebank.trees import NOMINAL, Role, Sentence, Word, is_verb
from pipeline.forest.codes import Pos
from pipeline.lang.de import paradigms, words

_MODAL_LEMMAS = {"möchten": "mögen", "möchte": "mögen", "mögten": "mögen"}
_CLOSERS = {pair["first"]: pair["later"] for pair in paradigms.PAIRED_CONJUNCTIONS.rows.values()}
_LONGEST_CUT_LIST = 10  # tokens


def normalize(context: Context) -> None:
    sentence = context.sentence
    _merge_cut_compounds(sentence)
    _pair_conjunctions(sentence)
    for word in sentence.words():
        if not (head := word.head):
            continue
        word.lemma = _MODAL_LEMMAS.get(word.lemma, word.lemma)
        if word.subtype == "prt":
            _join_prefix(word, head, context)
        elif word.key in words.COMPARING and word.label == "cc" and head.head:
            _read_comparison(word, head, head.head)
        elif word.label == "mark" and word.key != "zu" and not (is_verbal(head) or head.child("cop", "aux")):
            word.label = "case"
            head.label = "obl" if head.label == "advcl" else head.label
        elif word.label == "amod" and word.upos == "PROPN" and word.key == word.lemma:
            word.upos = "ADJ"  # "des Weißen Hauses"
        elif word.key == "so" and word.label == "advmod" and _is_consequence(word, head):
            word.label, head.label = "mark", "advcl"
        elif word.label == "amod" and head.upos == "PROPN" and _is_foreign(word, head, context):
            head.form, head.lemma = f"{word.form} {head.form}", f"{word.form} {head.lemma}"
            head.absorb(word)
        elif word.lemma in MONTHS:
            _head_date(word, head)
        elif word.upos == "ADJ" and word.lemma.endswith("end") and any(kid.key == "sich" for kid in word.kids):
            word.upos, word.lemma, word.form = "VERB", word.lemma[:-1], word.lemma  # "die sich öffnende Tür"
            word.tags = {"VerbForm": "Part", "Tense": "Pres"}


def _join_prefix(prefix: Word, verb: Word, context: Context) -> None:
    """A separable verb is one lemma, whether or not the treebank's has the prefix."""
    said = prefix.key
    has_it = verb.key.startswith(said) and context.morphology.prefix(verb.key) == said
    lemma = verb.key if has_it else said + verb.key
    if is_verbal(verb) and not verb.said(Role.PARTICLE) and context.morphology.entry(lemma, Pos.VERB).separable:
        verb.lemma = lemma
        verb.absorb(prefix, Role.PARTICLE)
    else:
        prefix.label, prefix.upos = "advmod", "ADV"


def _read_comparison(word: Word, standard: Word, compared: Word) -> None:
    """Some treebanks make "als" and "wie" conjunctions."""
    if not any(kid.key == "sowohl" for kid in compared.walk()):
        word.label = "mark" if is_verb(standard) else "case"
        if standard.label == "conj":
            standard.label = "advcl" if is_verb(standard) else "obl"


def _is_foreign(attribute: Word, name: Word, context: Context) -> bool:
    """The "New" of "New York" is no German adjective, so it is part of the name."""
    is_unknown = context.morphology.entry(attribute.key, Pos.ADJ).guessed and not attribute.key.endswith(("e", "er"))
    is_cited = attribute.form == attribute.lemma and attribute.lemma.istitle() and attribute.lemma.isalpha()
    return is_cited and is_unknown and not attribute.kids and attribute.at + 1 == min(name.own)


def _is_consequence(so: Word, clause: Word) -> bool:
    """The "so" of "so dass" is half of the subordinator."""
    precedes_dass = any(mark.key in ("dass", "daß") and mark.at == so.at + 1 for mark in clause.children("mark"))
    return precedes_dass and clause.label in ("advcl", "ccomp")


def _is_day(word: Word) -> bool:
    is_number = re.fullmatch(r"\d\d?\.?", word.lemma) and word.label != "conj"
    return bool(is_number) or (word.upos == "ADJ" and word.tags.get("NumType") == "Ord")


def _head_date(month: Word, head: Word) -> None:
    """In "am 12. Oktober" the month is the head, and the day its attribute."""
    day = next((kid for kid in month.kids if _is_day(kid) and not kid.child("conj")), None)
    if not day and _is_day(head) and not month.child("case", "det") and month.label != "conj":
        day = head
        month.replace(day)
    elif not day or (day.child("case") and month.child("case")):
        return
    for kid in day.kids[:]:
        kid.attach(month)
    day.attach(month, "amod")
    month.tags = day.tags | month.tags
    if day.lemma.isdigit():
        day.lemma = day.form = day.lemma + "."
    day.upos = "ADJ"


def _merge_cut_compounds(sentence: Sentence) -> None:
    """Rot-, Grün- und Blaukanal is one compound, which inflects at its end."""
    tokens, done = sentence.tokens, -1
    for first in tokens:
        if first.at <= done or not _is_cut(first, tokens):
            continue
        run = tokens[first.at : first.at + _LONGEST_CUT_LIST]
        rest = [word for word in run if word.form not in (",", "-") and not _is_cut(word, tokens)]
        if len(rest) < 2 or rest[0].upos != "CCONJ" or rest[1].upos not in (*NOMINAL, "ADJ"):
            continue
        last = next((word for word in sentence.words() if rest[1].at in word.own), None)
        if last and (node := merge(sentence, first.at, max(last.own))):
            done = rest[1].at
            node.form = re.sub(r" -(?=,| )|(?<=-) (?=,)", lambda gap: gap[0].strip(), node.form).replace("- ,", "-,")
            node.form = re.sub(r"-(?=(und|oder) )", "- ", node.form)
            node.lemma, node.upos, node.tags = node.form.removesuffix(last.form) + last.lemma, last.upos, last.tags
            if node.label in ("compound", "dep") and last.label != "conj":
                node.label = last.label


def _is_cut(word: Word, tokens: list[Word]) -> bool:
    if word.form.endswith("-"):
        return len(word.form) > 2
    following = tokens[word.at + 1 : word.at + 3]
    if len(following) < 2 or following[0].form != "-" or word.upos not in ("NOUN", "PROPN", "ADJ", "X"):
        return False
    return following[1].form == "," or following[1].upos == "CCONJ"


def _pair_conjunctions(sentence: Sentence) -> None:
    """Each half of "sowohl … als auch" is the `cc` of its conjunct, wherever the treebank hung it."""
    for second in sentence.words():
        if second.label != "conj" or not (first := second.head):
            continue
        for closer in second.children("cc", "case", "mark"):
            if opener := _opener(closer, first, second):
                opener.attach(first, "cc")
                closer.label = "cc"
                also = next((word for word in second.walk() if word.key == "auch" and not word.kids), None)
                if also and closer.key in (*words.COMPARING, "sondern"):
                    also.attach(second, "cc")
                break


def _opener(closer: Word, first: Word, second: Word) -> Word | None:
    """ "nicht nur" is two words, of which "nur" comes to stand for both."""
    if closer.key.partition(" ")[0] not in ("als", "wie", "noch", "oder", "sondern"):
        return None
    clause = first if is_verbal(first) else first.head or first
    nearby = [word for word in clause.walk() if not second.dominates(word) and word is not first]
    if closer.key == "sondern":
        has_auch = any(word.key == "auch" for word in second.kids)
        pairs = ((nur, nicht) for nur in nearby if nur.key == "nur" and nur.head for nicht in nur.kids + nur.head.kids)
        for nur, nicht in pairs if has_auch else ():
            if nicht.key == "nicht" and not nur.dominates(first):
                nur.absorb(nicht)
                nur.lemma = nur.form = "nicht nur"
                return nur
        return None
    closing = closer.key.replace("wie", "als").partition(" ")[0]
    return next((word for word in nearby if _CLOSERS.get(word.key, "").startswith(closing) and not word.kids), None)
