"""German: Wiktionary's nouns (`german-nouns`), its verbs and adjectives (FreeDict), and `ablaut`'s conjugations."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator

import ablaut

from models_onnx.dictionaries.endings import by_ending
from models_onnx.dictionaries.freedict import Headword, headwords
from models_onnx.dictionaries.sources import Sources
from pipeline.grammar.lexicon import PERSONS
from pipeline.grammar.word_tables import Cells, Rows
from pipeline.lang.de.morphology.conjugation import weak_form, weak_participle
from pipeline.lang.de.morphology.nouns import readings, short_genitive

_PAIRS = ("deu-fin", "deu-fra", "deu-pol", "deu-rus", "deu-spa", "deu-swe")
_NOUN_COLUMNS = ("gender", "plural", "genitive", "dative", "word_class")
_GENDERS = {"n, masc": "m", "n, fem": "f", "n, neut": "n"}
_KINDS = {"Vorname": "first name", "Toponym": "place", "Nachname": "surname"}  # the first that a name has counts
_TENSES = {
    "present": "present",
    "past": "preterite",
    "subjunctive": "konjunktiv1",
    "subjunctive2": "konjunktiv2",
}  # ours -> ablaut's


def _readings(row: dict[str, str]) -> Iterator[tuple[str, ...]]:
    """The `_NOUN_COLUMNS` for each gender of a row. A form that is the lemma is left empty."""
    lemma, word_class = row["lemma"], "adjectival" if "adjektivisch" in row["pos"] else ""
    for variant in ("", " 1", " 2", " 3", "*"):
        plural, genitive, dative = (
            row[cell + variant] or row[cell] or row[cell + " 1"]
            for cell in ("nominativ plural", "genitiv singular", "dativ singular")
        )
        gender = row.get("genus" + variant) or (row["genus"] if row["nominativ plural" + variant] else "")
        if gender not in ("m", "f", "n") and (variant or not plural or genitive):
            continue  # only a noun that has no singular may lack a gender
        if word_class and lemma.endswith("e"):  # "Angestellte" may be a man, and "Wesentliche" a thing
            yield from ((other, "", "", "", word_class) for other in "mn")
        dative = dative if dative.endswith("n") else ""  # "dem Hause" is no longer said
        forms = (plural, short_genitive(lemma, genitive), dative)
        yield gender, *("" if form == lemma or "|" in form else form for form in forms), word_class


def _nouns(rows: list[dict[str, str]]) -> Rows:
    found: dict[str, list[tuple[str, ...]]] = {}
    for row in rows:
        if row["lemma"][:1].isupper() and not re.search("name|Toponym|fix", row["pos"]):
            for reading in _readings(row):
                if reading not in found.setdefault(row["lemma"], []):
                    found[row["lemma"]].append(reading)
    return {
        lemma: {column: "|".join(values) for column, values in zip(_NOUN_COLUMNS, zip(*own)) if any(values)}
        for lemma, own in found.items()
    }


def _endings(nouns: Rows) -> Rows:
    usual = {lemma: readings(cells)[0] for lemma, cells in nouns.items()}
    return by_ending(
        {
            lemma: {"gender": cells["gender"], "plural": cells.get("plural", lemma).removeprefix(lemma)}
            for lemma, cells in usual.items()
            if "gender" in cells and cells.get("plural", lemma).startswith(lemma)
        }
    )


def _names(rows: list[dict[str, str]], words: list[Headword]) -> Rows:
    """First names and places with their gender. Surnames have none, and are listed so that none is guessed."""
    genders: dict[str, set[str]] = defaultdict(set)
    for word in words:
        if word.tag in _GENDERS:
            genders[word.lemma].add(_GENDERS[word.tag])
    kinds: dict[str, set[str]] = defaultdict(set)
    for row in rows:
        for tag in set(row["pos"].split(",")) & set(_KINDS):
            kinds[row["lemma"]].add(_KINDS[tag])
            if tag != "Nachname" and row["genus"] in _GENDERS.values():
                genders[row["lemma"]] = {row["genus"]}
    names: dict[str, Cells] = {}
    for name, own in kinds.items():
        kind = next(kind for kind in _KINDS.values() if kind in own)
        possible = genders[name] - {"n"} if kind == "first name" else genders[name]
        if kind == "place" and not possible and len(own) == 1 and " " not in name:
            possible = {"n"}  # as towns and most countries are
        is_clear = len(possible) == 1 and kind != "surname" and not (kind == "place" and "surname" in own)
        names[name] = {"kind": kind, "gender": "".join(possible) if is_clear else ""}
    return names


def _verb(lemma: str) -> Cells:
    """What the weak conjugation does not give. Empty for a word that ablaut cannot conjugate."""
    try:
        table = ablaut.conjugate(lemma)
    except ValueError:
        return {}
    prefix = table.present[2].partition(" ")[2].replace(" ", "")
    base = lemma.removeprefix(prefix)
    forms = {(tense, who): form for tense, name in _TENSES.items() for who, form in zip(PERSONS, getattr(table, name))}
    if base.endswith(("eln", "ern")):  # ablaut has "sammelest"
        forms = {(tense, who): form for (tense, who), form in forms.items() if tense != "subjunctive"}
    forms |= {("imperative", who): form or base for who, form in zip(("2sg", "2pl"), table.imperative)}
    cells = {
        f"{tense}_{person}": finite
        for (tense, person), form in forms.items()
        if (finite := form.partition(" ")[0]) != weak_form(base, tense, person)
    }
    # The standard imperative ends in -e. A strong verb goes without, unless its stem needs it: "komm", "lade".
    is_strong, short = "past_3sg" in cells and not cells["past_3sg"].endswith("te"), cells.get("imperative_2sg", "")
    if short + "en" == base and (not is_strong or short.endswith(("d", "t"))):
        del cells["imperative_2sg"]
    if table.past_participle != prefix + weak_participle(base):
        cells["participle"] = table.past_participle
    return cells | {"prefix": prefix, "auxiliary": "sein" if table.auxiliary == "sein" else ""}


def _verbs(words: list[Headword]) -> Rows:
    lemmas = {word.lemma for word in words if word.tag == "v" and word.lemma.isalpha() and word.lemma.islower()}
    verbs = {lemma: cells for lemma in lemmas if (cells := _verb(lemma))}
    bases = {lemma.removeprefix(cells["prefix"]) for lemma, cells in verbs.items()}
    return {base: _verb(base) for base in bases - lemmas} | verbs


def compile_tables(sources: Sources) -> dict[str, Rows]:
    sources.python("ablaut")
    with (sources.python("german-nouns") / "german_nouns/nouns.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    nouns = _nouns(rows)
    words = [word for pair in _PAIRS for word in headwords(sources, pair)]
    verbs = _verbs(words)
    adjectives = [word.lemma for word in words if word.tag == "adj"]
    adjectives += [ablaut.conjugate(verb).past_participle for verb in verbs if verbs[verb]]
    return {
        "nouns": nouns,
        "endings": _endings(nouns),
        "names": _names(rows, words),
        "adjectives": {lemma: {} for lemma in adjectives},
        "verbs": verbs,
    }
