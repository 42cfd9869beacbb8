"""Tense, mood, number and gender, as the words of a clause or phrase show them together."""

from models_onnx.treebank.analysis.verbs import shape_of, top_of
from models_onnx.treebank.conventions import Context, When
from models_onnx.treebank.lang.fr.repairs.lemmas import full_form
from models_onnx.treebank.lang.fr.vocabulary import SUBJECT_CLITICS
from models_onnx.treebank.repairs import forms, repair
from models_onnx.treebank.repairs.forms import FIRST_PLURAL, SECOND_PLURAL, THIRD_PLURAL, THIRD_SINGULAR
from models_onnx.treebank.trees import Word, is_verb
from pipeline.forest.codes import Gender, Pos

_PERSONS = {
    "je": forms.FIRST_SINGULAR,
    "tu": forms.SECOND_SINGULAR,
    "nous": FIRST_PLURAL,
    "vous": SECOND_PLURAL,
    "ils": THIRD_PLURAL,
    "elles": THIRD_PLURAL,
}


@repair(When.AGREEMENT)
def tense_and_mood(verb: Word, head: Word, context: Context) -> None:
    """The form decides, together with the subject. Without one, "Ouvrez" is an order and "Ouvre" a caption."""
    top = top_of(verb)
    if not is_verb(verb) or verb.label == "aux" or shape_of(top) != "Fin":
        return
    subjects = [
        kid
        for kid in verb.children("nsubj", "csubj", "expl", "dep")
        if kid.label in ("nsubj", "csubj")
        or (full_form(kid) in SUBJECT_CLITICS and kid.subtype in ("", "subj", "echo"))
    ]
    subjects = [kid for kid in subjects if not (kid.lower == "-vous" and context.sentence.tokens[-1].form != "?")]
    person = None
    if subjects:
        is_plural = subjects[0].tags.get("Number") == "Plur"
        person = _PERSONS.get(full_form(subjects[0]), THIRD_PLURAL if is_plural else THIRD_SINGULAR)
    tense, mood = forms.likeliest_tense(top, person, context)
    persons = {one.person for one in forms.readings(top, context)}
    is_subordinate = verb.child("mark", "case") is not None
    if subjects or (verb.label == "conj" and top_of(head).tags.get("Mood") != "Imp"):
        mood = "" if mood == "Imp" else mood
    elif tense == "Pres" and persons and persons <= {FIRST_PLURAL, SECOND_PLURAL} and not is_subordinate:
        mood = "Imp"
    elif mood == "Imp" and THIRD_SINGULAR in persons:
        mood = ""
    top.tags |= {"Tense": tense, "Mood": mood, "Person": "3"}
    if mood == "Imp":
        forms.tag_person(top, min(persons & {FIRST_PLURAL, SECOND_PLURAL}, default=forms.SECOND_SINGULAR))


@repair(When.AGREEMENT)
def subject_number(subject: Word, verb: Word, context: Context) -> None:
    """A subject has its verb's number."""
    if subject.label != "nsubj" or subject.child("conj", "quant", "det") or verb.child("pred", "expl"):
        return
    persons = {one.person for one in forms.readings(top_of(verb), context)} if is_verb(verb) else set()
    if (THIRD_SINGULAR in persons) != (THIRD_PLURAL in persons) and full_form(subject) not in SUBJECT_CLITICS:
        subject.tags["Number"] = "Sing" if THIRD_SINGULAR in persons else "Plur"


@repair(When.AGREEMENT)
def noun_number_and_gender(noun: Word, head: Word, context: Context) -> None:
    """The article shows both, and a plural ending the number. "la ministre" overrides the lexicon."""
    if noun.upos != "NOUN":
        return
    article = next((kid for kid in noun.children("det") if kid.key in ("le", "un", "ce", "du")), None)
    plural = context.morphology.noun(noun.lemma).lower()
    if plural != noun.key and noun.lower in (plural, noun.key):
        noun.tags["Number"] = "Plur" if noun.lower == plural else "Sing"
    if article and "Number" in article.tags and (noun.lower != plural or plural == noun.key):
        noun.tags["Number"] = article.tags["Number"]
    if article and (gender := article.tags.get("Gender")) and not article.contracted:
        is_feminine = context.morphology.entry(noun.lemma, Pos.NOUN).gender == Gender.FEM
        if is_feminine != (gender == "Fem"):
            noun.tags |= {"Gender": gender, "OwnGender": "Yes"}
