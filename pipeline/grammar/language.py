"""What a language declares."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from pipeline.forms.terms import Glossary
from pipeline.grammar.choosing import Decision
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.paradigm import Paradigm
from pipeline.grammar.rules import Precedence, Rules, Table
from pipeline.text.conventions import Conventions

Lexicon = Mapping[str, Mapping[str, str]]  # table -> lemma -> entry, as compiled into a bundle
Subjects = Sequence[Rules[Any]]


def word_set(words: str) -> frozenset[str]:
    """Words apart by spaces; an underscore is a space inside one."""
    return frozenset(word.replace("_", " ") for word in words.split())


class Morphology(Protocol):
    @property
    def entry(self) -> Callable[[str, int], Any]:
        """From a lemma and its part of speech to the language's own `Entry`."""

    def lemma_of(self, word: str, pos: int) -> str | None:
        """If `word` is no lemma but looks like an inflected form of one, that lemma."""


@dataclass(frozen=True)
class Spelling:
    quotes: tuple[str, str]
    inner_quotes: tuple[str, str]
    space_before: Mapping[str, str]  # mark -> the space that goes before it
    dash: str = " – "  # with the spaces around it
    stops_inside_quotes: bool = False  # a comma or full stop precedes a closing quotation mark


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    nodes: type[Nodes]  # with its own columns and predicates
    slots: Sequence[int]  # from left to right
    decisions: tuple[Decision, ...]
    morphology: Callable[[Lexicon, Glossary], Morphology]
    spelling: Spelling
    genders: tuple[int, ...]

    # For checking a logical form
    marks_comp: bool  # a `comp` edge may have a marker
    articles: Collection[str]  # these two are never expected as nodes
    function_words: Collection[str]
    sample_prepositions: Sequence[str]  # for the forms that `bench` makes up

    # What the shared rules need to know
    impersonal_verbs: Collection[str]  # raise no subject
    plural_conjunctions: Collection[str]
    paired_conjunctions: Paradigm  # columns `first` and `later`: what each conjunct opens with
    repeated_conjunctions: Collection[str]  # said between all conjuncts, not only the last two
    joint_prepositions: Collection[str]  # said once for a whole coordination

    # Its share of each stage. The stage's own module says when that runs.
    flesh_out: Subjects
    conversion: Subjects
    movement: Subjects
    ordering: Subjects  # these give every word a slot
    precedence: Sequence[Precedence[Any]]
    clean_up: Subjects
    commas: Table[Any]  # answers `always` and `never`
    inflection: Subjects
    readings: Subjects = ()  # in stage 1, straight after the lexicon: other ways to write the same form
    punctuation: Subjects = ()
    spellings: Subjects = ()  # in stage 1, before the lexicon: other ways to spell the same lemma
    shares_equal_modals: bool = False  # two nodes for one modal may be said once: "may copy or sell"
    comparison_markers: Collection[str] = ()  # with these, a standard leaves the attribute or adverb that it hangs on
    conventions: Conventions = field(default_factory=Conventions)  # regions, style keys and numbers
