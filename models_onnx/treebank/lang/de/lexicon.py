"""What a German corpus adds to the dictionaries: the words that they lack, and the usual one of several readings."""

import re
from collections.abc import Iterator

from models_onnx.treebank.counts import Evidence, Fact, usual
from models_onnx.treebank.trees import Sentence, Word
from pipeline.forest.codes import Form, Gender, Number, Pos
from pipeline.grammar.lexicon import GENDER_LETTERS
from pipeline.grammar.word_tables import Cells, store
from pipeline.lang.de.codes import Case
from pipeline.lang.de.morphology import Declension, GermanMorphology, WordClass
from pipeline.lang.de.morphology.nouns import readings
from pipeline.lang.de.morphology.verbs import EITHER_WAY

LEXICON_CREDIT = "counted in the data above. The dictionaries are part of Amalgam, whose NOTICE.md credits them."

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


def _usage(lemma: str, listed: Cells, evidence: Evidence) -> Cells:
    """Of a noun that the dictionary has: which reading is meant, and whether "Tags" or "Tages" is said."""
    first, *others = readings(listed)
    usage = {}
    for column in ("gender", "plural"):
        shown = usual(evidence[column].get(lemma))
        if shown != first.get(column) and any(shown == other.get(column) for other in others):
            usage[column] = shown
    if "plural" not in first and (plural := usual(evidence["plural"].get(lemma), 4, 0.6)) not in ("", lemma):
        usage["plural"] = plural
    genitive = usual(evidence["genitive"].get(lemma))
    if genitive != first.get("genitive") and genitive in (lemma + "s", lemma + "es"):
        usage["genitive"] = genitive
    return usage


def _new_noun(lemma: str, evidence: Evidence, guesser: GermanMorphology) -> Cells:
    """Of a noun that the dictionary lacks: what the corpus shows, completed by guesses. Empty if it shows little."""
    entry = guesser.entry(lemma, Pos.NOUN)
    least = 1 if entry.guessed else 2  # a compound's head weighs more than an ending
    gender = usual(evidence["gender"].get(lemma), least)
    plural, genitive = (usual(evidence[topic].get(lemma), least, 0.6) for topic in ("plural", "genitive"))
    if plural == lemma and not entry.guessed:  # mostly a singular with the wrong tag
        plural = ""
    if (either := usual(evidence["genitive"].get(lemma))) in (lemma + "s", lemma + "es"):
        genitive = either
    is_frequent = evidence["noun"][lemma].total() > 2
    if entry.word_class == WordClass.ADJECTIVAL or not (gender or plural or genitive or is_frequent):
        return {}
    gender = gender or next(letter for letter, code in GENDER_LETTERS.items() if code == (entry.gender or Gender.MASC))

    def guess(number: int, case: int) -> str:
        return guesser.noun(lemma, GENDER_LETTERS[gender], number, case, Declension.STRONG)

    forms = {
        "plural": plural or guess(Number.PLUR, Case.NOM),
        "genitive": genitive or guess(Number.SING, Case.GEN),
        "dative": guess(Number.SING, Case.DAT),
    }
    return {"gender": gender} | {column: form for column, form in forms.items() if form != lemma}


def _nouns(evidence: Evidence, guesser: GermanMorphology) -> dict[str, Cells]:
    listed = guesser.lexicon.dictionary("nouns")
    nouns = {
        lemma: _usage(lemma, listed[lemma], evidence) if lemma in listed else _new_noun(lemma, evidence, guesser)
        for lemma in evidence["noun"]
    }
    return {lemma: cells for lemma, cells in nouns.items() if cells}


def _adjectives(evidence: Evidence) -> dict[str, Cells]:
    adjectives: dict[str, Cells] = {}
    for lemma in {lemma for degree in ("Pos", "Cmp", "Sup") for lemma in evidence[degree]}:
        for degree in ("Pos", "Cmp", "Sup"):
            del evidence[degree][lemma][""]  # a form without an ending shows no stem
        stem, comparative, superlative = (
            usual(evidence[degree].get(lemma), 2, 0.7) for degree in ("Pos", "Cmp", "Sup")
        )
        adjectives[lemma] = {
            "stem": stem if stem != lemma and len(stem) >= len(lemma) - 2 else "",
            "comparative": comparative if comparative.endswith("er") else "",
            "superlative": superlative if superlative.endswith("st") else "",
        }
    return adjectives


def _verbs(evidence: Evidence, rules: GermanMorphology) -> dict[str, Cells]:
    verbs: dict[str, Cells] = {}
    for lemma in {*evidence["verb"], *evidence["prefix"]}:
        expected = rules.prefix(lemma).replace(" ", "")
        prefix = usual(evidence["prefix"].get(lemma), 2 if expected else 1, 0.6)
        if prefix == (expected or "-") or (prefix == "-" and expected not in EITHER_WAY):
            prefix = ""
        participle = usual(evidence["participle"].get(lemma), 3, 0.7)
        if participle == rules.verb(lemma, Form.PAST_PARTICIPLE, 0, 0, 0) or not participle.endswith(("t", "n")):
            participle = ""
        # "ist geöffnet" is no perfect: a verb that has a passive or takes haben is not given sein.
        seen = evidence["auxiliary"].get(lemma)
        auxiliary = "haben" if usual(seen, 2, 0.6) == "haben" or (seen and seen["werden"] > 2 + seen["sein"]) else ""
        verbs[lemma] = {"prefix": prefix, "participle": participle, "auxiliary": auxiliary}
    return verbs


def compile_lexicon(evidence: Evidence) -> dict[str, dict[str, Cells]]:
    adjectives = _adjectives(evidence)
    guesser = GermanMorphology(store({"adjectives": adjectives}), {})
    return {
        "nouns": _nouns(evidence, guesser),
        "names": {name: {"gender": shown} for name, seen in evidence["name"].items() if (shown := usual(seen, 2, 0.7))},
        "adjectives": adjectives,
        "verbs": _verbs(evidence, guesser),
    }
