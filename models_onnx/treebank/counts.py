"""Helpers for compiling a lexicon from counts."""

from collections import Counter

Fact = tuple[str, str, str]  # topic, lemma, value
Evidence = dict[str, dict[str, Counter[str]]]  # topic -> lemma -> value -> count


def usual(counts: Counter[str] | None, least: int = 1, share: float = 0.5) -> str:
    """The most frequent value, if it was seen often enough and has more than its share; else the empty string."""
    if not counts:
        return ""
    value, count = max(counts.items(), key=lambda item: (item[1], item[0]))
    return value if count >= least and count > share * counts.total() else ""
