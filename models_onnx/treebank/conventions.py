"""What a language tells the analyser. `lang/xx/__init__.py` names its own as `CONVENTIONS`."""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from models_onnx.treebank.analysis.punctuation import Punctuation
from models_onnx.treebank.trees import Sentence, Word

Edge = tuple[str, str]  # relation, marker


class When(Enum):
    """The points between the steps of analysis at which repairs run."""

    TOKENS = auto()  # punctuation is still in the tree
    TREE = auto()  # names and fixed expressions are single nodes; heads and labels are the treebank's
    WORDS = auto()  # the tree is in normal form, and copulas still hang on their predicates
    AGREEMENT = auto()  # each verb heads its clause and knows its chain
    CLAUSES = auto()  # function words have become features


class Repair(NamedTuple):
    """Mends one kind of parser error by word forms and order. It is tried on each word, given with its head."""

    name: str
    when: When
    mend: Callable[[Word, Word, "Context"], None]


@dataclass(frozen=True)
class Conventions:
    # Analysis proper, in the order in which it runs. It reads lemmas, features and relations.
    normalize: Callable[["Context"], None]  # brings the habits of treebanks to one shape
    head_clauses: Callable[["Context"], None]  # puts each verb at the head of its clause
    read_auxiliary: Callable[[Word, Word, Word, Word], int]  # see `analysis.verbs`
    read_clause: Callable[[Word, "Context"], None]  # turns a clause's function words into features
    read_phrase: Callable[[Word, "Context"], None]  # the same for any other word, whose lemma it also settles
    is_relative_pronoun: Callable[[Word], bool]
    relate: Callable[[Word, Word], Edge | None]  # a word's edge, where that is the language's own matter
    read_relative: Callable[[Word, Word], Edge]  # the edge that replaces a clause's pronoun

    # For lemma trees. The last argument of the first two is the morphology.
    guess: Callable[[Word, Word, Any], None]  # settles what only a word's form or place could have told
    spell: Callable[[Word, Any], str]  # inflects one part of a name or fixed expression
    marker_rank: Callable[[Word], int]  # of two markers on one word, the lower comes first
    contractions: Mapping[tuple[str, str], str]

    # For written sentences
    repairs: Sequence[Repair]
    record_answers: Callable[[Word, "Context"], None]  # fills `Word.gold`, once each word has its edge
    tenses: Sequence[tuple[str, str]]  # each (Tense, Mood) that a finite form can be, the likeliest first

    # Words
    modals: Set[str]
    raising_verbs: Set[str]
    object_control: Set[str]
    question_words: Set[str]
    paired_conjunctions: Mapping[tuple[str, ...], str]  # the two parts -> the lemma
    clause_pronouns: Set[str] = frozenset()  # relative pronouns that take up a whole clause
    has_impersonal_passive: bool = False
    has_open_compounds: bool = False  # their first part is a phrase of its own: "import and export filters"


@dataclass
class Context:
    """One sentence, and all that its analysis may consult."""

    sentence: Sentence
    conventions: Conventions
    morphology: Any
    punctuation: Punctuation
