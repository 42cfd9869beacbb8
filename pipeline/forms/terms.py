"""A user's glossary, as the lexicon reads it, and what a language lets it say."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Term = Mapping[str, str]  # a column of the lexicon -> its value
Glossary = Mapping[tuple[str, int], Term]  # (lemma, part of speech) -> term, for one language


@dataclass(frozen=True)
class GlossaryFormat:
    genders: Mapping[str, str]  # a name that users may give a gender, such as its article -> m, f or n
    forms: Mapping[str, tuple[str, ...]]  # part of speech -> the names of its forms
    # Part of speech -> column -> the values that training tries against corrected sentences, besides gender and plural.
    taught: Mapping[str, Mapping[str, tuple[str, ...]]] = field(default_factory=dict)
