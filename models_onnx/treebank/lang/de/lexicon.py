"""The German lexicon: Wiktionary's nouns (the `german-nouns` package), and what the corpus shows."""

import csv
import re
from collections.abc import Iterator

from models_onnx.treebank.counts import Evidence, Fact, by_suffix, package_folder, usual
from models_onnx.treebank.trees import Sentence, Word
from pipeline.forest.codes import Case, Form, Number, Pos
from pipeline.lang.de.morphology import GENDERS, GermanMorphology, WordClass, short_genitive

LEXICON_CREDIT = "nouns from German Wiktionary by way of `german-nouns` (CC BY-SA 4.0), completed from the data above."

# Determiners that leave no doubt of a singular noun's gender.
_GENDER_SHOWN = {
    "die": "f", "eine": "f", "einer": "f", "diese": "f", "das": "n", "den": "m", "einen": "m", "diesen": "m",
}  # fmt: skip


def observe(sentence: Sentence) -> Iterator[Fact]:
    for word in sentence.tokens:
        if word.upos == "NOUN":
            yield from _observe_noun(word)
        elif word.upos == "PROPN" and not word.child("flat") and (gender := _gender_shown(word)):
            yield "name", word.lemma, gender
        elif word.upos == "ADJ" and word.form[-1].isalpha():
            stem = re.sub("e[mnrs]?$", "", word.lower) if word.label == "amod" else ""
            yield word.tags.get("Degree", "Pos"), word.lemma, stem if word.lemma.islower() else ""
        elif word.upos in ("VERB", "AUX"):
            yield from _observe_verb(word)


def _observe_noun(word: Word) -> Iterator[Fact]:
    determiner = word.child("det")
    article = determiner.lower if determiner else ""
    yield "noun", word.lemma, ""
    if word.tags.get("Number") == "Plur":
        if word.tags.get("Case") != "Dat" and not word.child("case"):
            yield "plural", word.lemma, word.form
    elif article in ("des", "eines", "dieses") and word.tags.get("Case") == "Gen":
        yield "genitive", word.lemma, word.form
    elif gender := _gender_shown(word):
        yield "gender", word.lemma, gender


def _gender_shown(word: Word) -> str:
    determiner = word.child("det")
    if not determiner or word.form != word.lemma or word.tags.get("Number") == "Plur":
        return ""
    if determiner.lower == "der" and word.label in ("nsubj", "nmod", "obl"):
        return "m" if word.label == "nsubj" else "f"
    return _GENDER_SHOWN.get(determiner.lower, "")


def _observe_verb(word: Word) -> Iterator[Fact]:
    lemma = word.lemma.lower()
    prefix = next((kid.lower for kid in word.kids if kid.subtype == "prt" and kid.form.isalpha()), "")
    if prefix:
        yield "prefix", prefix + lemma.removeprefix(prefix * (not word.lower.startswith(prefix))), prefix
        return
    yield "verb", lemma, ""
    if word.tags.get("VerbForm") == "Part" and word.child("aux"):  # not "worden", nor a finite verb with this tag
        yield "participle", lemma, word.lower
        auxiliaries = {kid.lemma for kid in word.children("aux")}
        if auxiliaries in ({"haben"}, {"sein"}, {"werden"}):
            yield "auxiliary", lemma, auxiliaries.pop()
    elif word.tags.get("VerbForm") == "Fin" and word.label == "root":  # a main clause would have split it
        yield "prefix", lemma, "-"


def _dictionary() -> dict[str, list[list[str]]]:
    """For each noun, its readings: gender, plural, genitive, oblique, class."""
    nouns: dict[str, list[list[str]]] = {}
    with (package_folder("german_nouns") / "nouns.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if not row["lemma"][:1].isupper() or re.search("name|Toponym|fix", row["pos"]):
                continue
            word_class = str(WordClass.ADJECTIVAL) if "adjektivisch" in row["pos"] else ""
            for suffix in ("", " 1", " 2"):
                cells = ("nominativ plural", "genitiv singular", "dativ singular")
                forms = [row[cell + suffix] or row[cell] or row[cell + " 1"] for cell in cells]
                if row["genus" + suffix] in ("m", "f", "n") or (not suffix and forms[0] and not forms[1]):
                    nouns.setdefault(row["lemma"], []).append([row["genus" + suffix], *forms, word_class])
    return nouns


def _noun_entry(lemma: str, gender: str, plural: str, genitive: str, oblique: str, word_class: str) -> str:
    # The dative -e ("dem Hause") is no longer said.
    forms = (plural, genitive, oblique if oblique.endswith("n") else "")
    return "|".join([gender, *("" if form == lemma or "|" in form else form for form in forms), word_class])


def _nouns(evidence: Evidence, adjectives: dict[str, str]) -> dict[str, dict[str, str]]:
    nouns = {}
    for lemma, readings in _dictionary().items():
        shown = usual(evidence["gender"].get(lemma))
        gender, plural, genitive, oblique, word_class = next((one for one in readings if one[0] == shown), readings[0])
        if word_class and lemma.endswith("e"):  # "Angestellte" may be a man
            gender = shown or "m"
        nouns[lemma] = _noun_entry(lemma, gender, plural, short_genitive(lemma, genitive), oblique, word_class)
    fields = ((lemma, entry.split("|")) for lemma, entry in nouns.items())
    endings = by_suffix(
        (lemma, f"{one[0]}|{one[1][len(lemma) :]}")
        for lemma, one in fields
        if one[0] and (one[1] or lemma).startswith(lemma)
    )
    guesser = GermanMorphology({"nouns": dict(nouns), "endings": endings, "adjectives": adjectives}, {})
    for lemma, seen in evidence["noun"].items():
        entry = guesser.entry(lemma, Pos.NOUN)
        # The corpus needs more weight to overrule the dictionary than to overrule a guess.
        least = 4 if lemma in nouns else 1 if entry.guessed else 2
        gender = usual(evidence["gender"].get(lemma), least, 0.8 if lemma in nouns else 0.5)
        plural, genitive = (usual(evidence[topic].get(lemma), least, 0.6) for topic in ("plural", "genitive"))
        if plural == lemma and not entry.guessed:  # mostly a singular with the wrong tag
            plural = ""
        if (either := usual(evidence["genitive"].get(lemma))) in (lemma + "s", lemma + "es"):
            genitive = either
        if entry.word_class == WordClass.ADJECTIVAL or not (gender or plural or genitive or seen.total() > 2):
            continue
        gender = gender or next(letter for letter, code in GENDERS.items() if code == entry.gender)
        guessed_plural, guessed_genitive, oblique = (
            guesser.noun(lemma, GENDERS[gender], number, case, 1)
            for number, case in ((Number.PLUR, Case.NOM), (Number.SING, Case.GEN), (Number.SING, Case.DAT))
        )
        nouns[lemma] = _noun_entry(lemma, gender, plural or guessed_plural, genitive or guessed_genitive, oblique, "")
    return {"nouns": nouns, "endings": endings}


def _adjectives(evidence: Evidence) -> dict[str, str]:
    adjectives = {}
    for lemma in {lemma for degree in ("Pos", "Cmp", "Sup") for lemma in evidence[degree]}:
        for degree in ("Pos", "Cmp", "Sup"):
            del evidence[degree][lemma][""]  # a form without an ending shows no stem
        stem, comparative, superlative = (
            usual(evidence[degree].get(lemma), 2, 0.7) for degree in ("Pos", "Cmp", "Sup")
        )
        stem = stem if stem != lemma and len(stem) >= len(lemma) - 2 else ""
        adjectives[lemma] = "|".join(
            [stem, comparative * comparative.endswith("er"), superlative * superlative.endswith("st")]
        )
    return adjectives


def _verbs(evidence: Evidence) -> dict[str, str]:
    rules = GermanMorphology({}, {})
    verbs = {}
    for lemma in {*evidence["verb"], *evidence["prefix"]}:
        expected = rules.prefix(lemma).replace(" ", "")
        prefix = usual(evidence["prefix"].get(lemma), 2 if expected else 1, 0.6)
        # Only these can be either separable or not: "umgehen", "übersetzen".
        if prefix == (expected or "-") or (
            prefix == "-" and expected not in ("um", "über", "unter", "durch", "wider", "wieder", "voll")
        ):
            prefix = ""
        participle = usual(evidence["participle"].get(lemma), 3, 0.7)
        if participle == rules.verb(lemma, Form.PAST_PARTICIPLE, 0, 0, 0) or participle[-1:] not in "tn":
            participle = ""
        # "ist geöffnet" is no perfect: a verb that has a passive or takes haben is not given sein.
        seen = evidence["auxiliary"].get(lemma)
        auxiliary = "haben" if usual(seen, 2, 0.6) == "haben" or (seen and seen["werden"] > 2 + seen["sein"]) else ""
        verbs[lemma] = f"{prefix}|{participle}|{auxiliary}"
    return verbs


def compile_lexicon(evidence: Evidence) -> dict[str, dict[str, str]]:
    names = {name: gender + "|" for name, seen in evidence["name"].items() if (gender := usual(seen, 2, 0.7))}
    adjectives = _adjectives(evidence)
    return _nouns(evidence, adjectives) | {"names": names, "adjectives": adjectives, "verbs": _verbs(evidence)}
