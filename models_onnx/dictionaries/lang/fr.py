"""French: the dictionaries of `pyrealb` and Dicollecte, and `ablaut`'s conjugations."""

import json
import re
from os.path import commonprefix
from typing import Any

import ablaut

from models_onnx.dictionaries.endings import by_ending
from models_onnx.dictionaries.hunspell import read_words
from models_onnx.dictionaries.sources import Sources
from pipeline.grammar.lexicon import PERSONS
from pipeline.grammar.word_tables import Cells, Rows
from pipeline.lang.fr.morphology.adjectives import irregular_forms
from pipeline.lang.fr.morphology.endings import regular_plural
from pipeline.lang.fr.morphology.verbs import LONGEST_ENDING

_TENSES = {
    "present": "present",
    "imperfect": "imperfect",
    "past": "past_historic",
    "future": "future",
    "conditional": "conditional",
    "subjunctive": "subjunctive_present",
    "past_subjunctive": "subjunctive_imperfect",
    "imperative": "imperative",
}  # ours -> ablaut's
_LACKING = (None, "", "—")


def _conjugated(verb: str) -> dict[str, str]:
    """Every form by its column; empty if ablaut does not know the verb."""
    if verb.endswith("soudre") and verb != "résoudre":  # ablaut lacks them; they differ in the participle
        model = _conjugated("résoudre") | {"participle": "résous"}
        return {column: verb.removesuffix("soudre") + form.removeprefix("ré") for column, form in model.items()}
    try:
        table = ablaut.conjugate(verb, "fr")
    except ValueError:
        return {}
    participle = re.sub("^(in|oc|re)clu$", r"\g<0>s", table.past_participle)
    forms = {"infinitive": verb, "participle": participle, "present_participle": table.present_participle}
    for tense, name in _TENSES.items():
        row = getattr(table, name)
        persons = ("2sg", "1pl", "2pl") if tense == "imperative" else PERSONS
        # A defective verb still has to be said: "il faut" for any person.
        forms |= {f"{tense}_{person}": row[2] if form in _LACKING else form for person, form in zip(persons, row)}
    return {column: verb if form in _LACKING else form for column, form in forms.items()}


def _verbs(lemmas: set[str]) -> dict[str, Rows]:
    """Verbs that change the same endings share a conjugation, which is named for the shortest of them."""
    models: dict[tuple[tuple[str, str], ...], str] = {}
    verbs = {}
    for verb in sorted(lemmas, key=lambda verb: (len(verb), verb)):
        if "'" not in verb and (forms := _conjugated(verb)):
            stem = commonprefix(list(forms.values()))  # noqa: RUF071 (these are words, not paths)
            endings = tuple((column, form.removeprefix(stem)) for column, form in forms.items())
            verbs[verb] = {"conjugation": models.setdefault(endings, verb)}
    conjugations = {model: dict(endings) for endings, model in models.items()}
    guesses = {
        ending: cells
        for ending, cells in by_ending(verbs, LONGEST_ENDING, least=2).items()
        if len(ending) > 1 and ending.endswith(conjugations[cells["conjugation"]]["infinitive"])
    }
    return {"verbs": verbs, "conjugations": conjugations, "verb_endings": guesses}


def _declined(lemma: str, entry: dict[str, Any], declensions: dict[str, Any]) -> dict[tuple[str, str], str]:
    """pyrealb's forms of a word, by gender and number."""
    table = declensions.get(entry.get("tab", ""), {"ending": "", "declension": []})
    stem = lemma.removesuffix(table["ending"])
    return {(cell.get("g"), cell.get("n")): stem + cell["val"] for cell in reversed(table["declension"])}


def _pyrealb(sources: Sources) -> dict[str, dict[str, Cells]]:
    folder = sources.python("pyrealb") / "pyrealb/data"
    words = json.loads((folder / "lexicon-fr.json").read_text(encoding="utf-8"))
    declensions = json.loads((folder / "rules-fr.json").read_text(encoding="utf-8"))["declension"]
    words |= {lemma.replace("oe", "œ"): entry for lemma, entry in words.items() if "oeu" in lemma or "oei" in lemma}
    tables: dict[str, dict[str, Cells]] = {"nouns": {}, "adjectives": {}, "verbs": {}, "onsets": {}}
    for lemma, entries in words.items():
        if noun := entries.get("N"):
            forms = _declined(lemma, noun, declensions)
            plural = forms.get((noun.get("g"), "p")) or forms.get(("m", "p")) or forms.get(("f", "p")) or ""
            gender = noun["g"] if noun.get("g") in ("m", "f") else "m|f"  # "le tour", "la tour"
            tables["nouns"][lemma] = {"gender": gender, "plural": "" if plural == regular_plural(lemma) else plural}
        if adjective := entries.get("A"):
            forms = _declined(lemma, adjective, declensions)
            cells = {"feminine": ("f", "s"), "plural": ("m", "p"), "feminine_plural": ("f", "p")}
            listed = {name: forms.get(cell, "") for name, cell in cells.items()}
            tables["adjectives"][lemma] = irregular_forms(lemma, listed)
        if "V" in entries:
            tables["verbs"][lemma] = {}
        if lemma[0] == "h":
            aspirate = any(isinstance(entry, dict) and entry.get("h") for entry in entries.values())
            for stem in (lemma, lemma[:-2] if "V" in entries else lemma):
                tables["onsets"][stem] = {"elides": "no" if aspirate else "yes"}
    return tables


def compile_tables(sources: Sources) -> dict[str, Rows]:
    sources.python("ablaut")
    tables = _pyrealb(sources)
    folder = sources.debian("hunspell-fr-comprehensive", "1:7.0-1") / "usr/share/hunspell"
    words = list(read_words(folder / "fr.aff", folder / "fr.dic"))
    verbs = {word.lemma for word in words if any(re.match("po:v[0-3]", tag) for tag in word.tags)}
    genders = {lemma: {"gender": cells["gender"][0]} for lemma, cells in tables["nouns"].items()}
    return {**tables, "endings": by_ending(genders), **_verbs(verbs | set(tables["verbs"]))}
