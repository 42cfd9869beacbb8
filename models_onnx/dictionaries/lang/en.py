"""English: the dictionary of `pyrealb`, WordNet's classes of nouns, `ablaut`'s verbs and CMUdict's first sounds."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ablaut

from models_onnx.dictionaries.sources import Sources
from pipeline.grammar.word_tables import Cells, Rows
from pipeline.lang.en.morphology.nouns import regular_plural
from pipeline.lang.en.morphology.onsets import vowel_by_spelling
from pipeline.lang.en.morphology.verbs import REGULAR

_CLASSES = {"18": "person", "15": "place", "28": "time", "23": "measure"}  # by WordNet's number for each
_WORD = re.compile("[a-z]+(?:-[a-z]+)*")


def _wordnet(folder: Path, part: str) -> Iterator[tuple[str, str]]:
    """Each single word, with the class of its commonest sense."""

    def records(name: str) -> Iterator[list[str]]:
        return (line.split() for line in (folder / f"{name}.{part}").read_text().splitlines() if line[0] != " ")

    senses = {fields[0]: fields for fields in records("data")}
    for lemma, _, count, *rest in records("index"):
        for offset in rest[-int(count) :]:
            _, number, _, size, *members = senses[offset]
            if _WORD.fullmatch(lemma) and lemma in members[: 2 * int(size, 16)]:  # as a common word, and not a name
                yield lemma, _CLASSES.get(number, "")
                break


def _forms(lemma: str, entry: dict[str, Any], declensions: dict[str, Any]) -> list[str]:
    table = declensions.get(entry["tab"], {"ending": "", "declension": []})
    return [lemma.removesuffix(table["ending"]) + cell["val"] for cell in table["declension"]]


def _noun(lemma: str, entry: dict[str, Any], declensions: dict[str, Any]) -> Cells:
    forms = _forms(lemma, entry, declensions)
    plural = forms[1] if len(forms) > 1 else regular_plural(lemma)
    if entry["tab"] == "n6" or (len(forms) == 1 and lemma.endswith("ics")):  # it has no singular
        plural = lemma
    return {
        "plural": "" if plural == regular_plural(lemma) else plural,
        "countable": "" if entry.get("cnt") == "yes" else "no",
    }


def _strong_forms(lemma: str, entry: dict[str, Any], conjugations: dict[str, Any]) -> Cells:
    """Of two verbs that are spelled alike, ablaut may know only the regular one: "lead", "leave"."""
    table = conjugations.get(entry.get("tab", ""), {"ending": "", "t": {}})
    endings = {column: table["t"].get(name) for column, name in (("past", "ps"), ("participle", "pp"))}
    stem = lemma.removesuffix(table["ending"])
    forms = {column: stem + ending for column, ending in endings.items() if isinstance(ending, str)}
    return {column: form for column, form in forms.items() if not form.endswith("ed") or len(form) <= len(lemma)}


def _verb(lemma: str) -> Cells:
    try:
        table = ablaut.conjugate(lemma, "en")
    except ValueError:
        return {}
    forms = {"past": table.past, "participle": table.past_participle, "present_participle": table.present_participle}
    if lemma.endswith("o") and table.present_participle == lemma + "ing" and lemma[-2] not in "aeiou":
        forms["present_3sg"] = lemma + "es"
    guesses = ("", lemma + "ed", lemma + "ing")  # for a verb that it lacks, ablaut doubles no consonant
    is_doubled = REGULAR["past"](lemma) == lemma + lemma[-1] + "ed"
    forms = {column: form for column, form in forms.items() if form and not (is_doubled and form in guesses)}
    return {column: form for column, form in forms.items() if form != REGULAR[column](lemma)}


def _onsets(folder: Path) -> Rows:
    """The words whose first sound is not the one that their spelling suggests."""
    onsets = {}
    for line in (folder / "cmudict/data/cmudict.dict").read_text(encoding="utf-8").splitlines():
        word, sound, *_ = line.split()
        is_vowel = sound[0] in "AEIOU"
        if word.isalpha() and len(word) > 2 and is_vowel != vowel_by_spelling(word):
            onsets[word] = {"onset": "vowel" if is_vowel else "consonant"}
    return onsets


def compile_tables(sources: Sources) -> dict[str, Rows]:
    sources.python("ablaut")
    folder = sources.python("pyrealb") / "pyrealb/data"
    words = json.loads((folder / "lexicon-en.json").read_text(encoding="utf-8"))
    rules = json.loads((folder / "rules-en.json").read_text(encoding="utf-8"))
    declensions, conjugations = rules["declension"], rules["conjugation"]
    wordnet = sources.debian("wordnet-base", "1:3.0-37") / "usr/share/wordnet"

    nouns = {lemma: {"word_class": word_class} for lemma, word_class in _wordnet(wordnet, "noun")}
    adjectives: dict[str, Cells] = {}
    for lemma, entries in words.items():
        if "N" in entries and lemma[0].islower():
            nouns[lemma] = {**nouns.get(lemma, {}), **_noun(lemma, entries["N"], declensions)}
        if "A" in entries:
            adjectives[lemma] = {"degrees": "endings" if len(_forms(lemma, entries["A"], declensions)) > 1 else ""}
    verbs = {lemma for lemma, _ in _wordnet(wordnet, "verb")} | {lemma for lemma in words if "V" in words[lemma]}
    return {
        "nouns": nouns,
        "adjectives": adjectives,
        "verbs": {
            lemma: {**_verb(lemma), **_strong_forms(lemma, words.get(lemma, {}).get("V", {}), conjugations)}
            for lemma in verbs
            if _WORD.fullmatch(lemma)
        },
        "onsets": _onsets(sources.python("cmudict")),
    }
