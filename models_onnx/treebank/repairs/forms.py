"""What a verb's form can be, by the language's own morphology."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from models_onnx.treebank.analysis.verbs import is_verbal, set_shape, shape_of
from models_onnx.treebank.conventions import Context, When
from models_onnx.treebank.repairs import repair
from models_onnx.treebank.trees import Role, Word
from pipeline.forest.codes import FEATURES, Form

FIRST_SINGULAR, SECOND_SINGULAR, THIRD_SINGULAR, FIRST_PLURAL, SECOND_PLURAL, THIRD_PLURAL = PERSONS = range(6)


class Reading(NamedTuple):
    tense: str
    mood: str
    person: int


def readings(verb: Word, context: Context) -> list[Reading]:
    """All that a finite form can be."""
    form = Form.FINITE_STEM if verb.said(Role.PARTICLE) else Form.FINITE
    return _finite_forms(context.morphology, context.conventions.tenses, verb.key, form).get(verb.lower, [])


@lru_cache(1 << 12)
def _finite_forms(
    morphology: Any, tenses: Sequence[tuple[str, str]], lemma: str, form: int
) -> dict[str, list[Reading]]:
    forms: dict[str, list[Reading]] = {}
    for tense, mood in tenses:
        for person in PERSONS:
            said = morphology.verb(lemma, form, _code("Tense", tense), _code("Mood", mood), person)
            forms.setdefault(said, []).append(Reading(tense, mood, person))
    return forms


def _code(feature: str, value: str) -> int:
    return FEATURES[feature][1].index(value) + 1 if value else 0


def likeliest_tense(verb: Word, person: int | None, context: Context) -> tuple[str, str]:
    """The tags' tense and mood if the form can be that, else the likeliest that it can be."""
    tagged = (verb.tags.get("Tense", "Pres"), verb.tags.get("Mood", "").replace("Ind", ""))
    found = readings(verb, context)
    possible = [one[:2] for one in found if one.person == person] or [one[:2] for one in found]
    return tagged if tagged in possible or not possible else possible[0]


def tag_person(verb: Word, person: int) -> None:
    verb.tags |= {"Person": "123"[person % 3], "Number": "Plur" if person >= FIRST_PLURAL else "Sing"}


@repair(When.WORDS)
def verb_form(verb: Word, head: Word, context: Context) -> None:
    """The tags say finite, infinitive or participle only where the form bears them out."""
    if not is_verbal(verb):
        return
    for name in ("Voice", "Aspect", "Polarity", "Reflex"):  # in a written sentence, other words say these
        verb.tags.pop(name, None)
    form, lemma, inflect = verb.lower, verb.key, context.morphology.verb
    fits = {
        "Inf": form in (lemma, inflect(lemma, Form.MARKED_INFINITIVE, 0, 0, 0)),
        "Past": any(form == inflect(lemma, Form.PAST_PARTICIPLE, 0, 0, cell) for cell in range(4)),
        "Pres": form == inflect(lemma, Form.PRESENT_PARTICIPLE, 0, 0, 0),
        "Fin": bool(readings(verb, context)),
    }
    clause = head if verb.label == "cop" else verb
    helpers = [kid for kid in clause.children("aux", "cop") if kid is not verb]
    shape = shape_of(verb) if "VerbForm" in verb.tags or "Mood" in verb.tags or clause.child("nsubj") else ""
    if shape in ("Past", "Pres"):
        shape = "Pres" if fits["Pres"] else "Past"
    if clause.child("nsubj") and clause.child("mark") and not helpers and fits["Fin"] and not fits["Inf"]:
        shape = "Fin"
    elif not fits.get(shape):
        shape = next((name for name, holds in fits.items() if holds), shape or "Fin")
    if shape == "Fin" and fits["Inf"] and not verb.child("nsubj") and verb.label in ("csubj", "xcomp"):
        shape = "Inf"
    if shape == "Fin" and verb.child("aux"):
        shape = "Inf" if form == lemma else "Past"
    set_shape(verb, shape)
