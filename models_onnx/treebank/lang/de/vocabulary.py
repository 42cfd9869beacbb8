"""The words that only the analyser needs: function words here, open lists in `data/`."""

from pathlib import Path

from models_onnx.treebank.analysis.pronouns import POLITE, Person
from pipeline.grammar.word_data import WordData
from pipeline.lang.de import paradigms, words

_DATA = WordData(Path(__file__).with_name("data"))
RAISING_VERBS = _DATA.having("verb", "raising")
OBJECT_CONTROL = _DATA.having("verb", "object control")
IMPERSONAL_VERBS = _DATA.having("verb", "impersonal")
UNWILLED_VERBS = {*_DATA.having("verb", "unwilled"), *words.MODALS}
TAKE_INFINITIVES = {*words.BARE_INFINITIVE, *words.EITHER_INFINITIVE}
NAMED_NOUNS = _DATA.having("noun", "named")
MONTHS = _DATA.having("noun", "month")
VERB_LIKE_ADJECTIVES = _DATA.having("adjective", "like a verb")
CONNECTIVES = _DATA.having("adverb", "connective")
DEGREE_ADVERBS = _DATA.having("adverb", "degree")


def _pronominal_adverbs(stem: str) -> dict[str, str]:
    """Each with its preposition: "darauf", "womit"."""
    return {stem + ("r" if word[0] in "aeiouü" else "") + word: word for word in words.ADVERB_FORMING}


DA_ADVERBS = _pronominal_adverbs("da")
WO_ADVERBS = _pronominal_adverbs("wo")
QUESTION_WORDS = {"wer", "was", "welcher", *WO_ADVERBS, *_DATA.having("adverb", "question")}
SUBORDINATORS = "dass daß ob weil wenn falls obwohl soweit sofern solange nachdem bevor ohne".split()
COMPLEMENTISERS = {"dass": "dass", "daß": "dass", "ob": "ob"}
FUSED = {short: pair for pair, short in paradigms.CONTRACTIONS.cells().items()} | {
    preposition + "s": (preposition, "das") for preposition in ("auf", "für", "durch", "um", "vor", "über", "unter")
}

PERSONAL = {
    "ich": Person("1"),
    "du": Person("2"),
    "er": Person("3", gender="Masc"),
    "sie": Person("3", gender="Fem"),
    "es": Person("3", gender="Neut"),
    "sich": Person("3", gender="Masc"),
    "wir": Person("1", "Plur"),
    "ihr": Person("2", "Plur"),
    "Sie": POLITE,
}
OWNERS = {
    "mein": Person("1"),
    "dein": Person("2"),
    "sein": Person("3", gender="Masc"),
    "unser": Person("1", "Plur"),
    "euer": Person("2", "Plur"),
    "ihr": Person("3", "Plur"),
    "Ihr": POLITE,
}

# The realizer's paradigms by the names of UD's features: (gender or "Plur", case) -> form.
GENDERS = ("Masc", "Fem", "Neut")
CASES = ("Nom", "Acc", "Dat", "Gen")
ARTICLES, RELATIVES, ENDINGS = (
    {(row, case): table[at][column] for at, row in enumerate((*GENDERS, "Plur")) for column, case in enumerate(CASES)}
    for table in (list(one.lines().values()) for one in (paradigms.ARTICLE, paradigms.RELATIVE, paradigms.STRONG))
)
