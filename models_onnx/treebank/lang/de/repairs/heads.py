"""Attachments that German grammar rules out, and that parsers often make."""

from models_onnx.treebank.analysis.references import relative_pronoun
from models_onnx.treebank.analysis.units import merge
from models_onnx.treebank.analysis.verbs import shape_of, top_of
from models_onnx.treebank.conventions import Context, When
from models_onnx.treebank.lang.de import vocabulary
from models_onnx.treebank.lang.de.repairs.labels import ENDING
from models_onnx.treebank.repairs import repair
from models_onnx.treebank.trees import NOMINAL, Word, is_verb
from pipeline.forest.codes import Form, Pos
from pipeline.lang.de import words


def _next_token(word: Word, context: Context) -> Word | None:
    following = context.sentence.tokens[word.at + 1 : word.at + 2]
    return following[0] if following and following[0].head else None


@repair(When.TREE)
def auxiliary_as_head(top: Word, head: Word, context: Context) -> None:
    """ "wird als Wert verwendet" is one clause, whose head is the participle."""
    if not is_verb(top) or top.lemma not in (*words.MODALS, "werden", "haben") or top.child("aux"):
        return
    for verb in top.children("ccomp", "xcomp", "conj", "advcl"):
        if not is_verb(verb) or verb.child("nsubj", "cc") or any(kid.lower != "zu" for kid in verb.children("mark")):
            continue
        inner = max([verb, *verb.children("aux")], key=lambda one: one.at)
        is_participle = inner.lower == context.morphology.verb(inner.lemma, Form.PAST_PARTICIPLE, 0, 0, 0)
        is_infinitive = inner.lower == inner.lemma and not verb.child("mark")
        fits = (
            is_infinitive if top.lemma in words.MODALS else is_participle or (is_infinitive and top.lemma == "werden")
        )
        first = verb.span()[0]
        is_parted = first > 0 and context.sentence.tokens[first - 1].form == "," and verb.label in ("conj", "advcl")
        if fits and not is_parted:
            for auxiliary in verb.children("aux"):
                auxiliary.tags = {}  # only the outermost verb is finite
            verb.replace(top)
            for kid in top.kids[:]:
                kid.attach(verb, "obj" if kid.label == "xcomp" and kid.upos in NOMINAL else None)
            top.attach(verb, "aux")
            verb.tags["VerbForm"] = "Inf" if verb.lower == verb.lemma else "Part"
            return


@repair(When.TREE)
def name_of_control(noun: Word, head: Word, context: Context) -> None:
    """The bare word after "die Schaltfläche" is its name."""
    if noun.lemma not in vocabulary.NAMED_NOUNS or not noun.child("det") or not (name := _next_token(noun, context)):
        return
    is_bare = name.form[0].isupper() and name.upos in ("NOUN", "PROPN") and not name.child("det", "amod", "case")
    if is_bare and name.label in ("obj", "obl", "nmod", "appos", "xcomp") and not name.dominates(noun):
        name.attach(noun, "appos")


@repair(When.TREE)
def article_of_quantity(article: Word, head: Word, context: Context) -> None:
    """ "ein paar" is one word."""
    word = _next_token(article, context) if article.lower == "ein" else None
    if not word or word.form not in ("paar", "bisschen", "bißchen", "wenig"):
        return
    if head is not word and not article.dominates(word):
        article.attach(word)
    if node := merge(context.sentence, article.at, word.at):
        node.upos, node.lemma, node.tags = "ADV", node.lower, {"Fixed": "Yes"}
        node.label = "advmod" if node.label in ("amod", "nmod") else node.label


@repair(When.TREE)
def first_of_two_nouns(word: Word, noun: Word, context: Context) -> None:
    """In "der Reihentyp Datum" the first noun has the article."""
    if word.label != "amod" or word.at + 1 != noun.at or word.form[-1] in "emnrs" or noun.upos != "NOUN":
        return
    is_noun = word.form[0].isupper() and not word.opens and not context.morphology.entry(word.form, Pos.NOUN).guessed
    if is_noun and word.space_after and noun.child("det"):
        word.replace(noun)
        word.upos, word.lemma = "NOUN", word.form
        for kid in noun.kids[:]:
            kid.attach(word)
        noun.attach(word, "appos")


@repair(When.TREE)
def attribute_of_attribute(word: Word, other: Word, context: Context) -> None:
    """The declined adjective of "die ersten fünf Jahre" belongs to the noun."""
    is_declined = word.upos == "ADJ" and word.lower != word.key and ENDING.search(word.form)
    is_attribute = other.label == "nummod" or (other.label == "amod" and other.lower[-2:] == word.lower[-2:])
    if is_declined and word.label == "amod" and is_attribute and other.head:
        word.attach(other.head)


@repair(When.TREE)
def genitive_as_head(noun: Word, genitive: Word, context: Context) -> None:
    """In "bis Ende des Jahres", the noun after the preposition is the head."""
    if noun.label != "compound" or noun.upos != "NOUN" or noun.at > genitive.at:
        return
    if any(noun.at < kid.at < genitive.at for kid in genitive.children("det", "amod")):
        noun.replace(genitive)
        for kid in [kid for kid in genitive.kids if kid.at < noun.at]:
            kid.attach(noun)
        genitive.attach(noun, "nmod")
        genitive.tags["Case"] = "Gen"


@repair(When.TREE)
def phrase_as_compound(noun: Word, head: Word, context: Context) -> None:
    """The first half of "Rohstoff- und Energiekosten" is no part of the word before; nor is its preposition."""
    if noun.label != "compound" or not noun.child("conj") or noun.at < head.at:
        return
    for kid in head.children("case", "det", "amod"):
        if head.at < kid.at < noun.at:
            kid.attach(noun)
    if noun.child("case", "det"):
        noun.label = "obl" if is_verb(head) else "nmod"
    else:
        noun.label = "obj" if is_verb(head) else "conj"


@repair(When.AGREEMENT)
def first_position(verb: Word, head: Word, context: Context) -> None:
    """In "Auch das Essen dort ist gut", what precedes a verb in second position is one phrase."""
    top = top_of(verb)
    if not is_verb(verb) or verb.label == "aux" or shape_of(top) != "Fin" or verb.child("mark", "case"):
        return
    before = [kid for kid in verb.kids if kid.at < top.at and kid.label not in ("cc", "discourse")]
    is_second = top.at < verb.at or any(kid.at > top.at for kid in verb.children("pred", "obj", "nsubj", "xcomp"))
    if is_second and len(before) > 1 and before[0].upos == "ADV" and not before[0].kids:
        if before[0].lower in vocabulary.CONNECTIVES and before[1].upos == "PRON":  # "Also ich bin hier"
            before.pop(0).upos = "CCONJ"
        elif context.punctuation.beside(before[0].at, 1) and not is_verb(before[1]):  # "Naja, das Haus ist"
            before.pop(0).upos = "INTJ"
    nouns = [kid for kid in before if kid.upos in NOMINAL]
    if not is_second or not nouns or any(map(is_verb, before)):
        return
    for kid in before:
        is_loose = kid.label in ("advmod", "obl", "nmod") and kid.lower not in words.OPENING_CONJUNCTIONS
        if is_loose and kid is not nouns[0]:
            kid.attach(nouns[0], "nmod" if kid.label == "obl" else kid.label)


@repair(When.CLAUSES)
def relative_subject(clause: Word, noun: Word, context: Context) -> None:
    """In "die Angst, die die Banden verbreiteten", the verb shows that the other noun is the subject."""
    pronoun, other = clause.child("nsubj"), clause.child("obj")
    if clause.label != "acl" or not pronoun or not other or "Agrees" not in pronoun.tags or "Voice" in clause.feats:
        return
    is_plural = pronoun.tags["Number"] == "Plur"
    fits_other = ("Number" in noun.feats) != is_plural == ("Number" in other.feats) and not noun.child("conj")
    if fits_other and pronoun is relative_pronoun(clause, context.conventions):
        pronoun.label, other.label = "obj", "nsubj"
        del pronoun.tags["Agrees"]


@repair(When.CLAUSES)
def antecedent(clause: Word, noun: Word, context: Context) -> None:
    """A relative clause belongs to the nearest noun that has its pronoun's gender and number."""
    pronoun = relative_pronoun(clause, context.conventions) if clause.label == "acl" else None
    if not pronoun or (noun.upos in NOMINAL and _could_refer(pronoun, noun)) or noun.child("pred"):
        return
    if pronoun.lower in vocabulary.RELATIVES.values():
        start = clause.span()[0]
        nouns = [one for one in context.sentence.words() if one.upos in ("NOUN", "PROPN") and one.at < start]
        fitting = (one for one in nouns if _could_refer(pronoun, one))
        clause.attach(max(fitting, key=lambda one: one.at, default=noun))


def _could_refer(pronoun: Word, noun: Word) -> bool:
    rows = {row for (row, _), form in vocabulary.RELATIVES.items() if form == pronoun.lower}
    if not rows or noun.child("conj"):
        return True
    if "Agrees" in pronoun.tags:  # as a subject, it has its verb's number
        rows = rows & {"Plur"} if pronoun.tags["Number"] == "Plur" else rows - {"Plur"}
    if "Number" in noun.feats:
        return "Plur" in rows
    gender = noun.tags.get("Gender") if noun.upos == "NOUN" else None
    return gender in rows if gender else bool(rows - {"Plur"})
