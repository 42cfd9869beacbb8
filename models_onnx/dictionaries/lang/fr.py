"""French: the dictionaries of `pyrealb` and Dicollecte, and `ablaut`'s conjugations."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from os.path import commonprefix
from typing import Any

import ablaut

from models_onnx.dictionaries.endings import by_ending
from models_onnx.dictionaries.hunspell import Word, read_words
from models_onnx.dictionaries.sources import Sources
from pipeline.grammar.lexicon import PERSONS, first
from pipeline.grammar.word_tables import Cells, Rows
from pipeline.lang.fr.morphology.adjectives import irregular_forms
from pipeline.lang.fr.morphology.endings import regular_plural
from pipeline.lang.fr.morphology.verbs import LONGEST_ENDING, agreeing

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
_GENDERS = {"is:mas": "m", "is:fem": "f", "is:epi": "m|f"}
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
    tables: dict[str, dict[str, Cells]] = {"nouns": {}, "adjectives": {}, "verbs": {}}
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
    return tables


def _form(word: Word, *tags: str) -> str:
    """The first form that has these tags; the later ones are rarer."""
    return next((form for form, own in word.forms() if own.issuperset(tags)), "")


def _plurals_of_compounds(words: list[Word]) -> dict[str, str]:
    """Dicollecte lists "portes-fenêtres" apart from "porte-fenêtre"; both are the same without their -s and -x."""
    return {_singular_key(word.lemma): word.lemma for word in words if "is:pl" in word.tags and "-" in word.lemma}


def _singular_key(compound: str) -> str:
    return re.sub(r"[sx]\b", "", re.sub(r"aux\b", "al", compound.replace("eaux", "eau")))


def _noun_readings(word: Word, plurals: dict[str, str]) -> Iterator[tuple[str, Cells]]:
    """The noun, and its feminine as a noun of its own."""
    genders = [gender for tag, gender in _GENDERS.items() if tag in word.tags]
    if genders:
        plural = word.lemma if word.tags & {"is:inv", "is:pl"} else _form(word, "is:pl")
        if "-" in word.lemma and "is:inv" not in word.tags:
            plural = plurals.get(_singular_key(word.lemma), plural)
        yield word.lemma, {"gender": genders[0], "plural": plural}
    elif feminine := _form(word, "is:fem", "is:sg"):
        yield word.lemma, {"gender": "m", "plural": _form(word, "is:mas", "is:pl"), "feminine": feminine}
        for form, tags in word.forms():
            if tags >= {"is:fem", "is:sg"}:
                yield form, {"gender": "f", "plural": plurals.get(_singular_key(form), "")}


def _is_name(word: Word) -> bool:
    """Dicollecte has "Corse" as a noun that never changes, which would hide "les Corses"."""
    return word.lemma.istitle() and len(word.lemma) > 3 and "is:inv" in word.tags


def _nouns(words: list[Word], older: Rows) -> Rows:
    """Where Dicollecte allows several genders or plurals, pyrealb's is the usual one."""
    nouns = [word for word in words if "po:nom" in word.tags and not _is_name(word)]
    plurals, found = _plurals_of_compounds(nouns), defaultdict(list)
    for word in sorted(nouns, key=lambda word: "is:inv" not in word.tags):  # "des après-midi", as before 1990
        for lemma, cells in _noun_readings(word, plurals):
            found[lemma].append(cells)
    merged = dict(older)
    for lemma, readings in found.items():
        old = older.get(lemma, {})
        genders = [gender for cells in readings for gender in cells["gender"].split("|")]
        genders.sort(key=lambda gender: gender != old.get("gender"))
        own = [cells["plural"] or regular_plural(lemma) for cells in readings]
        usual = old.get("plural") or regular_plural(lemma)
        keeps_usual = old and "-" not in lemma and (usual in own or old["plural"] not in ("", lemma))
        plural = usual if keeps_usual else own[0]
        is_epicene = any(cells["gender"] == "m|f" for cells in readings)  # "la maire"
        feminine = next((cells["feminine"] for cells in readings if "feminine" in cells and not is_epicene), "")
        merged[lemma] = {
            "gender": "|".join(dict.fromkeys(genders)),
            "plural": "" if plural == regular_plural(lemma) else plural,
            "feminine": feminine,
        }
    return merged


def _adjectives(words: list[Word], older: Rows) -> Rows:
    adjectives: dict[str, Cells] = {}
    for word in (word for word in words if "po:adj" in word.tags and "is:pl" not in word.tags):
        if word.tags >= {"is:epi", "is:inv"}:  # "cool", even if some write "cools"
            adjectives[word.lemma] = {"invariable": "yes"}
        elif "is:epi" in word.tags:
            forms = {"feminine": word.lemma, "plural": _form(word, "is:pl")}
            adjectives.setdefault(word.lemma, irregular_forms(word.lemma, forms))
        elif feminine := _form(word, "is:fem", "is:sg") if "is:fem" not in word.tags else "":
            forms = {
                "feminine": feminine,
                "plural": _form(word, "is:mas", "is:pl"),
                "feminine_plural": _form(word, "is:fem", "is:pl"),
            }
            if adjectives.get(word.lemma, {}).get("invariable") != "yes":
                adjectives[word.lemma] = irregular_forms(word.lemma, forms)
    return {**older, **adjectives}


def _participles(verbs: dict[str, Rows]) -> Rows:
    """Every past participle is an adjective too: "terminé", "imparti"."""
    participles = {}
    for verb, cells in verbs["verbs"].items():
        endings = verbs["conjugations"][cells["conjugation"]]
        participle = verb.removesuffix(endings.get("infinitive", "")) + endings.get("participle", "")
        if participle != verb:
            forms = {cell: agreeing(participle, cell) for cell in ("feminine", "plural", "feminine_plural")}
            participles[participle] = irregular_forms(participle, forms)
    return participles


def _names(words: list[Word]) -> Rows:
    """First names and places, where their gender is clear."""
    kinds: dict[str, set[str]] = defaultdict(set)
    genders: dict[str, set[str]] = defaultdict(set)
    for word in words:
        if word.lemma[0].isupper() and (tags := word.tags & {"po:prn", "po:npr", "po:nom", "po:patr"}):
            kinds[word.lemma] |= tags
            if "po:patr" not in tags:
                genders[word.lemma] |= {gender for tag, gender in _GENDERS.items() if tag in word.tags}
    return {
        name: {"gender": "".join(own) if own in ({"m"}, {"f"}) else "", "kind": "first name" if is_first else ""}
        for name, own in genders.items()
        if (is_first := "po:prn" in kinds[name]) or own in ({"m"}, {"f"})
    }


def compile_tables(sources: Sources) -> dict[str, Rows]:
    sources.python("ablaut")
    older = _pyrealb(sources)
    folder = sources.debian("hunspell-fr-comprehensive", "1:7.0-1") / "usr/share/hunspell"
    words = list(read_words(folder / "fr.aff", folder / "fr.dic"))
    infinitives = {word.lemma for word in words if any(re.match("po:v[0-3]", tag) for tag in word.tags)}
    verbs, nouns = _verbs(infinitives | set(older["verbs"])), _nouns(words, older["nouns"])
    return {
        "nouns": nouns,
        "endings": by_ending({lemma: {"gender": first(cells, "gender")} for lemma, cells in nouns.items()}),
        "names": _names(words),
        "adjectives": {**_participles(verbs), **_adjectives(words, older["adjectives"])},
        **verbs,
    }
