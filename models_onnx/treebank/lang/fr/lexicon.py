"""The French lexicon: pyrealb's dictionary, and what the corpus shows."""

import json
from collections.abc import Iterator
from os.path import commonpath
from typing import Any

from models_onnx.treebank.counts import Evidence, Fact, by_suffix, package_folder, usual
from models_onnx.treebank.trees import Sentence
from pipeline.lang.fr.morphology import WordClass, conjugate, regular_feminine, regular_plural

LEXICON_CREDIT = "the French dictionary of `pyrealb`, by Guy Lapalme (CC BY-SA 4.0), completed from the data above."

_GENDER_SHOWN = dict.fromkeys(("le", "un", "ce", "cet"), "m") | dict.fromkeys(("la", "une", "cette", "sa"), "f")


def observe(sentence: Sentence) -> Iterator[Fact]:
    for before, word in zip([None, *sentence.tokens], sentence.tokens):
        lemma, tags = word.lemma.lower(), word.tags
        if word.upos == "NOUN":
            yield "noun", lemma, tags.get("Gender", "")[:1].lower()
            if (article := word.child("det")) and article.lower in _GENDER_SHOWN and word.lower == lemma:
                yield "gender", lemma, _GENDER_SHOWN[article.lower]
            if article and article.lower in ("les", "des", "ces", "ses"):
                yield "plural", lemma, word.lower
        elif word.upos == "ADJ":
            yield "adjective", lemma, ""
            if word.head and word.label == "amod" and word.head.upos == "NOUN":
                yield f"{word.head.tags.get('Gender')} {word.head.tags.get('Number')}", lemma, word.lower
        elif word.upos in ("VERB", "AUX"):
            yield "verb", lemma, ""
        elif word.upos == "PROPN" and before and before.contracted and before.lower in ("le", "les"):
            yield "place", f"{before.lower.capitalize()} {word.form}", ""
        if before and word.form[0] in "hHyY" and before.lower in ("l'", "d'", "le", "la", "de"):
            yield "onset", word.form.partition("-")[0], "1" if before.lower.endswith("'") else "0"


def _forms(lemma: str, entry: dict[str, Any], declensions: dict[str, Any]) -> dict[tuple[str, str], str]:
    table = declensions.get(entry.get("tab", ""), {"ending": "", "declension": []})
    stem = lemma.removesuffix(table["ending"])
    return {(cell.get("g"), cell.get("n")): stem + cell["val"] for cell in reversed(table["declension"])}


def _adjective_entry(lemma: str, feminine: str, plural: str, feminine_plural: str) -> str:
    regular = (regular_feminine(lemma), regular_plural(lemma), regular_plural(feminine or regular_feminine(lemma)))
    return "|".join("" if form == rule else form for form, rule in zip((feminine, plural, feminine_plural), regular))


def _conjugations(verbs: set[str]) -> dict[str, dict[str, str]]:
    """ablaut takes a millisecond for a French verb, which is ten sentences' time; so known verbs are done here."""
    patterns: dict[str, str] = {}
    by_verb = {}
    for verb in sorted(verbs):
        table = conjugate(verb) if verb.isalpha() else {}
        stem = commonpath([verb, *(form for forms in table.values() for form in forms)])
        endings = "|".join(
            [verb[len(stem) :], *(",".join(form[len(stem) :] for form in forms) for forms in table.values())]
        )
        by_verb[verb] = patterns.setdefault(endings, verb) if table else ""
    return {"verbs": by_verb, "patterns": {name: endings for endings, name in patterns.items()}}


def compile_lexicon(evidence: Evidence) -> dict[str, dict[str, str]]:
    folder = package_folder("pyrealb") / "data"
    dictionary = json.loads((folder / "lexicon-fr.json").read_text(encoding="utf-8"))
    declensions = json.loads((folder / "rules-fr.json").read_text(encoding="utf-8"))["declension"]
    dictionary |= {
        lemma.replace("oe", "œ"): entry for lemma, entry in dictionary.items() if "oeu" in lemma or "oei" in lemma
    }
    nouns, adjectives, onsets = {}, {}, {}
    for lemma, entries in dictionary.items():
        if noun := entries.get("N"):
            forms = _forms(lemma, noun, declensions)
            either = usual(evidence["gender"].get(lemma)) or "m"  # "le tour", "la tour"
            gender = usual(evidence["gender"].get(lemma), 5, 0.8) or (
                noun["g"] if noun.get("g") in ("m", "f") else either
            )
            plural = forms.get((noun.get("g"), "p")) or forms.get(("m", "p")) or forms.get(("f", "p")) or ""
            plural = usual(evidence["plural"].get(lemma), 3, 0.7) or plural
            nouns[lemma] = f"{gender}|{'' if plural == regular_plural(lemma) else plural}"
        if adjective := entries.get("A"):
            forms = _forms(lemma, adjective, declensions)
            adjectives[lemma] = _adjective_entry(
                lemma, *(forms.get(cell, "") for cell in (("f", "s"), ("m", "p"), ("f", "p")))
            )
        if lemma[0] == "h":
            aspirate = any(isinstance(entry, dict) and entry.get("h") for entry in entries.values())
            for stem in (lemma, lemma[:-2] if "V" in entries else lemma):
                onsets[stem] = "0" if aspirate else "1"
    endings = by_suffix((lemma, entry[0]) for lemma, entry in nouns.items())

    for lemma, tagged in evidence["noun"].items():
        gender = usual(evidence["gender"].get(lemma)) or usual(tagged, 3)
        if lemma not in nouns and gender in ("m", "f"):
            plural = usual(evidence["plural"].get(lemma))
            nouns[lemma] = f"{gender}|{'' if plural == regular_plural(lemma) else plural}"
    for lemma in evidence["adjective"]:
        if lemma not in adjectives:
            cells = ("Fem Sing", "Masc Plur", "Fem Plur")
            adjectives[lemma] = _adjective_entry(lemma, *(usual(evidence[cell].get(lemma), 2) for cell in cells))
    onsets |= {word: onset for word, seen in evidence["onset"].items() if word not in onsets and (onset := usual(seen))}
    verbs = {*evidence["verb"], *(lemma for lemma, entries in dictionary.items() if "V" in entries)}
    return {
        "nouns": nouns,
        "endings": endings,
        "adjectives": adjectives,
        **_conjugations(verbs),
        "onsets": onsets,
        "names": dict.fromkeys(evidence["place"], f"|{WordClass.PLACE}"),
    }
