"""The English function words that the analyser knows."""

from models_onnx.treebank.analysis.pronouns import Person
from pipeline.grammar.language import word_set
from pipeline.lang.en import words
from pipeline.lang.en.paradigms import PERSONAL

_PERSONS = {
    "2pl": Person("2", "Plur"),
    "1sg": Person("1"),
    "2sg": Person("2"),
    "masculine": Person("3", gender="Masc"),
    "feminine": Person("3", gender="Fem"),
    "neuter": Person("3"),
    "1pl": Person("1", "Plur"),
    "3pl": Person("3", "Plur"),
}


def _pronouns(*columns: str) -> dict[str, Person]:
    return {PERSONAL[row, column].lower(): who for row, who in _PERSONS.items() for column in columns}


PRONOUNS = _pronouns("subject", "object", "determiner")
REFLEXIVES = _pronouns("reflexive")
ARTICLES = {"the": "Def", "a": "Ind", "an": "Ind", "this": "Dem", "these": "Dem", "that": "Dem", "those": "Dem"}
MODALS = word_set("can could may might must shall should ought need dare")
AUXILIARIES = word_set("be have do will would get")
CONTRACTED = {"'ll": "will", "wo": "will", "ca": "can", "'d": "would", "'ve": "have", "n't": "not", "'re": "be"}
RELATIVES = word_set("that which who whom whose where when why whereby wherein")
QUESTION_WORDS = word_set("what which who whom whose where when why how")
SUBORDINATING_ADVERBS = word_set("when whenever where wherever once")
TWO_WORDS = word_set(
    "such_as instead_of rather_than due_to because_of prior_to regardless_of together_with along_with apart_from"
    " next_to more_than less_than at_least at_most no_longer not_only"
)
GRADED_LEMMAS = word_set("more most less least further latter later earlier better best fewer")
OBJECT_CONTROL = (
    words.FROM_AFTER_OBJECT
    | words.PERCEIVING
    | words.ING_WITHOUT_OBJECT
    | word_set(
        "ask tell let make have help get want need expect force cause persuade convince urge order invite remind teach"
        " instruct prompt lead set configure"
    )
)
