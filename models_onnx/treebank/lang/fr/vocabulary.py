"""The words that only the analyser needs: function words here, open lists in `data/`."""

import re
from pathlib import Path

from models_onnx.treebank.analysis.pronouns import POLITE, Person
from pipeline.grammar.word_data import WordData
from pipeline.lang.fr import paradigms, words

_DATA = WordData(Path(__file__).with_name("data"))
OBJECT_CONTROL = _DATA.having("verb", "object control")
IMPERSONAL_VERBS = _DATA.having("verb", "impersonal")
MEANINGFUL_DE = _DATA.having("verb", "meaningful de")
DATIVE_VERBS = _DATA.having("verb", "dative")
PARTITIVES = {*_DATA.having("noun", "partitive"), *words.PARTITIVE_ADVERBS}
DEGREE_ADVERBS = _DATA.having("adverb", "degree")
BOUNDS = _DATA.having("adverb", "bound")
QUESTION_WORDS = {"qui", "que", "quoi", "quel", "lequel", *_DATA.having("adverb", "question")}


def _by_word(table: dict[str, Person]) -> dict[str, Person]:
    return {word: who for spellings, who in table.items() for word in spellings.split()}


# Any of a pronoun's forms may serve a treebank as its lemma.
PERSONAL = _by_word(
    {
        "je me moi": Person("1"),
        "tu te toi": Person("2"),
        "il le lui soi se": Person("3", gender="Masc"),
        "elle la": Person("3", gender="Fem"),
        "nous": Person("1", "Plur"),
        "vous": POLITE,
        "ils eux les leur": Person("3", "Plur", "Masc"),
        "elles": Person("3", "Plur", "Fem"),
    }
)
OWNERS = _by_word(
    {
        "mon ma mes": Person("1"),
        "ton ta tes": Person("2"),
        "son sa ses": Person("3"),
        "notre nos": Person("1", "Plur"),
        "votre vos": POLITE,
        "leur leurs": Person("3", "Plur"),
    }
)
ARTICLES = {"le": "Def", "un": "Ind", "de": "Ind", "des": "Ind", "ce": "Dem", "du": "Part", "de le": "Part"}
RELATIVES = ("qui", "que", "dont", "où", "quoi", "lequel")
SUBJECT_CLITICS = ("je", "tu", "il", "elle", "on", "nous", "vous", "ils", "elles", "ce")

# The realizer's paradigms: lemma -> masculine, feminine, masculine plural, feminine plural.
PARADIGMS = {lemma: list(forms) for lemma, forms in paradigms.CLOSED_CLASS.lines().items()}


def written(expression: str) -> str:
    """Several words as French writes them together: "à le moins" is "au moins", "de abord" is "d'abord"."""
    text = expression.replace("' ", "'")
    text = re.sub(r"\b(l|d|n|s|c|qu|jusqu)[ea] (?=[aeiouyàâéèêîôû])", r"\1'", text)
    for (preposition, article), short in paradigms.CONTRACTIONS.cells().items():
        text = re.sub(rf"\b{preposition} {article}\b", short, text)
    return text
