"""A user's glossary, as the languages' morphologies read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Term:
    gender: int = 0
    plural: str = ""
    forms: Mapping[str, str] = field(default_factory=dict)  # by the names in FORM_NAMES
    invariable: bool = False


Glossary = Mapping[tuple[str, int], Term]  # (lemma, part of speech) -> term, for one language

PERSONS = ("1sg", "2sg", "3sg", "1pl", "2pl", "3pl")
FORM_NAMES = {
    "NOUN": ("genitive", "dative", "accusative"),
    "PROPN": ("genitive",),
    "ADJ": ("feminine", "feminine_plural", "stem", "comparative", "superlative"),
    "VERB": (
        "participle",
        "prefix",
        "auxiliary",
        *(f"{tense}_{person}" for tense in ("present", "past") for person in PERSONS),
    ),
}
