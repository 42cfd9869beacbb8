"""From dependency labels to the logical form's relations, and the edges that make the tree a graph."""

from itertools import pairwise

from models_onnx.treebank.conventions import NOMINAL, Conventions, is_finite, is_verb, make_personal, subject_of
from models_onnx.treebank.tokens import Punctuation
from models_onnx.treebank.trees import Sentence, Word
from pipeline.forest.codes import Mark

_CLAUSAL = ("acl", "advcl", "ccomp", "xcomp", "csubj")


def relate(sentence: Sentence, conventions: Conventions, punctuation: Punctuation) -> None:
    for word in sentence.words()[1:]:
        if word.head and not word.rel and word.label != "conj":
            word.rel, word.marker = conventions.relate(word, word.head) or _by_label(word, word.head)
            if word.rel == "appos" and punctuation.beside(word.span()[0], -1) == Mark.COMMA:
                word.rel = "aside"
    for word in sentence.words():
        # "a second one hangs on the first"
        for earlier, later in pairwise([kid for kid in word.kids if kid.rel == "appos" and kid.at > word.at]):
            later.attach(earlier)


def _by_label(word: Word, head: Word) -> tuple[str, str]:
    label, marker = word.label, word.said_marker
    passive = "Voice" in head.feats
    if label in ("nsubj", "csubj") and is_verb(head):
        if word is not head.child("nsubj", "csubj"):
            return "dep", marker
        if not marker:
            return ("obj" if passive else "subj"), ""
    if label == "pred" or (label == "xcomp" and (not is_verb(word) or "VerbForm" in word.feats)):
        return "pred", marker
    if is_verb(word):
        if "VerbForm" in word.feats and not marker:
            return ("mod" if label in ("acl", "amod") or not is_verb(head) else "advcl"), ""
        if marker:
            return "advcl", marker
        return ("comp" if label in (*_CLAUSAL, "obj", "obl", "nmod") and label != "advcl" else "parataxis"), ""
    if marker:
        return "obl", marker
    if label == "obj" and is_verb(head):
        return ("pred" if passive and head.child("nsubj") else "obj"), ""
    if label == "iobj":
        return "iobj", ""
    if label in ("nummod", "det") or (word.upos == "DET" and word.at < head.at):
        return ("quant" if word.at < head.at else "appos"), ""
    if label in ("vocative", "dislocated") or (label == "appos" and is_verb(head)):
        return "aside", ""
    if label == "parataxis":
        return "parataxis", ""
    if label == "appos" and "Definite" in word.feats:
        return "appos", ""
    if word.upos in ("ADJ", "ADV", "INTJ", "CCONJ", "DET"):
        return "mod", ""
    if head.upos in NOMINAL and word.upos in NOMINAL:
        return ("appos" if word.at > head.at else "mod"), ""
    return ("obl" if label in ("obl", "nmod", "advmod", "obj") else "dep"), ""


def opening_words(clause: Word) -> list[Word]:
    """The first two nodes of a clause, past a conjunction."""
    inside = [word for kid in clause.kids if kid.label not in ("conj", "cc") for word in kid.walk()]
    return sorted((word for word in inside if word.at < clause.at), key=lambda word: word.at)[:2]


def find_relative_clauses(sentence: Sentence, conventions: Conventions) -> None:
    """Mark each relative clause and its pronoun, whatever the treebank called them."""
    for clause in sentence.words():
        head = clause.head
        if not is_finite(clause) or not head or head is sentence.top:
            continue
        opening = opening_words(clause)
        pronoun = next((word for word in opening if conventions.relative_pronoun(word)), None)
        if pronoun is None or (pronoun.at > clause.gold.get("lead_at", pronoun.at) and not clause.subtype):
            continue
        if clause.label == "conj":
            if head.rel != "relcl":
                continue
        elif clause.label == "acl" or clause.subtype == "cleft" or (head.upos in NOMINAL and head.at < pronoun.at):
            conventions.mend_relative(clause, pronoun, head)
            if pronoun.lower in conventions.clause_pronouns:  # "..., was"
                clause.attach(_clause_of(head) or head if head.upos in ("NOUN", "PROPN") else head)
            elif is_verb(head) and (predicate := head.child("pred")) and predicate.upos in NOMINAL:  # "c'est lui qui"
                clause.attach(predicate)
            elif head.upos not in NOMINAL or not conventions.could_refer(pronoun, head):
                clause.attach(_antecedent(sentence, clause, pronoun, conventions) or head)
        elif "Rel" in pronoun.tags.get("PronType", "") and pronoun.lemma not in conventions.question_words:
            if not (noun := _antecedent(sentence, clause, pronoun, conventions)):
                continue
            clause.attach(noun, "acl")
        else:
            continue
        clause.rel = "" if clause.label == "conj" else "relcl"
        clause.gold["pronoun"] = pronoun
        pronoun.feats.pop("PronType", None)


def _antecedent(sentence: Sentence, clause: Word, pronoun: Word, conventions: Conventions) -> Word | None:
    """Where the tree gives none that fits: the nearest noun before the clause that does."""
    start = clause.span()[0]
    nouns = [word for word in sentence.words() if word.upos in ("NOUN", "PROPN") and word.at < start]
    return max(
        (noun for noun in nouns if conventions.could_refer(pronoun, noun)), key=lambda noun: noun.at, default=None
    )


def bind_relative_pronouns(sentence: Sentence, conventions: Conventions) -> None:
    """The pronoun becomes an edge back to the noun."""
    for clause in sentence.words():
        pronoun = clause.gold.pop("pronoun", None)
        noun = clause.head.head if clause.head and clause.label == "conj" else clause.head
        if pronoun is None or noun is None or not (holder := pronoun.head):
            continue
        rel, marker = conventions.read_relative(clause, pronoun)
        holder = pronoun.head
        holder.shared.append((rel, noun, marker))
        clause.gold["wh_at"] = pronoun.at
        for kid in pronoun.children("conj"):
            kid.rel, kid.label = "dep", "dep"
        holder.absorb(pronoun)


def find_questions(sentence: Sentence, conventions: Conventions, punctuation: Punctuation) -> None:
    for clause in filter(is_verb, sentence.words()):
        is_main = clause is sentence.root or (clause.label == "conj" and clause.head is sentence.root)
        if "pronoun" in clause.gold or (is_main and punctuation.force != "Int"):
            continue
        asking = [word for word in opening_words(clause) if word.lemma in conventions.question_words]
        asking = [word for word in asking if word.label != "cc" and _clause_of(word) is clause]
        if asking and (is_main or (not clause.said_marker and clause.label != "xcomp")):
            asking[0].feats["PronType"] = "Int"
            if clause.label in ("ccomp", "csubj", "acl"):
                clause.feats["Force"] = "Int"


def _clause_of(word: Word) -> Word | None:
    above = word.head
    while above and not (is_verb(above) and (above.label != "xcomp" or is_finite(above))):
        above = above.head
    return above


def share_subjects(sentence: Sentence, conventions: Conventions) -> None:
    """Aggregation, control and raising: a verb gets the subject that it leaves unsaid."""
    for verb in filter(is_verb, sentence.words()):
        head = verb.head
        if verb.rel == "modal" or not head:
            continue
        deep = "obj" if "Voice" in verb.feats else "subj"
        if not subject_of(verb) and "expl_at" not in verb.gold:
            if (controller := _controller(verb, head, conventions)) and not verb.dominates(controller):
                raises = head.lemma in conventions.raising_verbs and verb.rel == "comp" and controller.head is head
                if raises and not head.child("conj") and not verb.child("conj"):
                    controller.attach(verb)
                    controller.rel = deep
                else:
                    verb.shared.append((deep, controller, ""))
            elif verb.feats.get("Mood") == "Imp" or "Speaker" in verb.tags:
                _add_addressee(verb)
            elif is_finite(verb) and not verb.gold.get("impersonal"):
                verb.feats["Ellipsis"] = "Subj"
        for kid in verb.kids[:]:
            if kid.lemma == "pro" and "Reflexive" in kid.tags and (subject := subject_of(verb)) and subject is not kid:
                verb.shared.append((kid.rel or "obl", subject, kid.marker))  # "bringt es mit sich"
                verb.gold["mention_at"] = kid.at
                verb.absorb(kid)


def _controller(verb: Word, head: Word, conventions: Conventions) -> Word | None:
    if not is_verb(head):
        return None
    if verb.label == "conj":
        earlier = [head, *(kid for kid in head.children("conj") if kid.at < verb.at and is_verb(kid))]
        alike = (
            one for one in reversed(earlier) if (one.feats.get("Mood") == "Imp") == (verb.feats.get("Mood") == "Imp")
        )
        return next(filter(None, map(subject_of, alike)), None)
    if is_finite(verb) or verb.rel not in ("comp", "purpose", "advcl"):
        return None
    if verb.rel == "comp" and head.lemma in conventions.object_control:
        return next((kid for kid in head.kids if kid.rel in ("obj", "iobj")), None)
    subject = subject_of(head)
    return None if is_verb(subject) else subject


def _add_addressee(verb: Word) -> None:
    """The pronoun that the verb's ending stands for: "Komm!", "Bin gleich da."."""
    person = verb.gold.get("person", 4)
    you = Word(verb.at, "", "pro", "PRON", rel="subj", label="nsubj")
    make_personal(you, 1 if person in (0, 3) else 2, "Plur" if person > 2 else "Sing")
    you.attach(verb)
