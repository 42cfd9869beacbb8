"""Where sentences differ from their references in words, whatever the order: the faults that no reordering excuses."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any

from models_onnx.evaluation.scoring import fold

RANKED, EXAMPLES = 40, 3
_WINDOW = 3  # words around a difference, in an example


def words_of(text: str | None) -> list[str]:
    return re.findall(r"\w+'?", fold(text).lower())


def _swaps(said: list[str], wanted: list[str]) -> Iterator[tuple[str, str, int, int]]:
    """Each word said in place of another, with where both stand. A word that has only moved is none."""
    extra, missing = Counter(said) - Counter(wanted), Counter(wanted) - Counter(said)
    for kind, start, end, wanted_start, wanted_end in SequenceMatcher(None, said, wanted, False).get_opcodes():
        if kind != "equal":
            ours, theirs = _take(said[start:end], extra), _take(wanted[wanted_start:wanted_end], missing)
            pairs = zip(ours, theirs) if len(ours) == len(theirs) else [(" ".join(ours), " ".join(theirs))]
            yield from ((one, other, start, wanted_start) for one, other in pairs)


def _take(words: list[str], available: Counter[str]) -> list[str]:
    taken = []
    for word in words:
        if available[word] > 0:
            available[word] -= 1
            taken.append(word)
    return taken


def _around(words: list[str], at: int) -> str:
    return " ".join(words[max(at - _WINDOW, 0) : at + _WINDOW + 1])


def word_differences(sentences: Sequence[str | None], references: Sequence[str]) -> dict[str, Any]:
    """The share of sentences with the reference's words in any order, and the commonest differences."""
    counts, same = Counter[tuple[str, str]](), 0
    examples: dict[tuple[str, str], list[dict[str, str]]] = defaultdict(list)
    for sentence, reference in zip(sentences, references):
        said, wanted = words_of(sentence), words_of(reference)
        if Counter(said) == Counter(wanted):
            same += 1
        elif sentence:
            for ours, theirs, at, wanted_at in _swaps(said, wanted):
                counts[ours, theirs] += 1
                if len(examples[ours, theirs]) < EXAMPLES:
                    examples[ours, theirs].append({"said": _around(said, at), "wanted": _around(wanted, wanted_at)})
    ranked = [
        {"said": ours, "wanted": theirs, "count": count, "examples": examples[ours, theirs]}
        for (ours, theirs), count in counts.most_common(RANKED)
    ]
    return {"same_words": round(100 * same / len(sentences), 2), "differences": ranked}
