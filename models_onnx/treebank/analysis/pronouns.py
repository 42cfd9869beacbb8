"""Personal pronouns, which all have the lemma `pro`."""

from typing import NamedTuple

from models_onnx.treebank.trees import Word


class Person(NamedTuple):
    person: str
    number: str = "Sing"
    gender: str = ""
    is_polite: bool = False

    def tags(self) -> dict[str, str]:
        tags = {"Person": self.person, "Number": self.number, "Gender": self.gender}
        return tags | {"Polite": "Form" if self.is_polite else ""}


POLITE = Person("2", is_polite=True)


def tagged_person(word: Word, default: Person) -> Person:
    """Features come first: treebanks disagree on which pronouns share a lemma."""
    person, number, gender = (
        word.tags[name] if word.tags.get(name) in values else usual
        for name, values, usual in (
            ("Person", ("1", "2", "3"), default.person),
            ("Number", ("Sing", "Plur"), default.number),
            ("Gender", ("Masc", "Fem", "Neut"), default.gender),
        )
    )
    if word.tags.get("Polite") == "Form" or default.is_polite:
        return POLITE
    return Person(person, number, gender if person == "3" else "")


def make_personal(word: Word, who: Person) -> None:
    word.upos, word.lemma = "PRON", "pro"
    word.feats |= {name: value for name, value in who.tags().items() if value not in ("", "Sing")}
