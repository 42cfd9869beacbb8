"""Helpers for compiling a lexicon from counts."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from pipeline.errors import AmalgamError

Fact = tuple[str, str, str]  # topic, lemma, value
Evidence = dict[str, dict[str, Counter[str]]]  # topic -> lemma -> value -> count


def usual(counts: Counter[str] | None, least: int = 1, share: float = 0.5) -> str:
    """The most frequent value, if it was seen often enough and has more than its share; else the empty string."""
    if not counts:
        return ""
    value, count = max(counts.items(), key=lambda item: (item[1], item[0]))
    return value if count >= least and count > share * counts.total() else ""


def by_suffix(words: Iterable[tuple[str, str]]) -> dict[str, str]:
    """For each ending of up to four letters, the commonest value among the words that have it."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for word, value in words:
        for size in range(1, min(len(word), 5)):
            counts[word[-size:]][value] += 1
    return {ending: value for ending, seen in counts.items() if (value := usual(seen, least=5, share=0.2))}


def package_folder(name: str) -> Path:
    spec = find_spec(name)
    if spec is None or not spec.submodule_search_locations:
        raise AmalgamError(f"training needs the package {name}: install Amalgam with its `train` extra")
    return Path(spec.submodule_search_locations[0])
