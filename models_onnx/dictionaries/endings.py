"""What the ending of a word says about it, for words that no dictionary lists."""

from collections import Counter, defaultdict

from models_onnx.treebank.counts import usual
from pipeline.grammar.word_tables import Cells, Rows


def by_ending(words: Rows, longest: int = 4, least: int = 5) -> dict[str, Cells]:
    """For each ending that at least `least` words agree on, the commonest row among the words that have it."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    rows = {}
    for word, cells in words.items():
        key = "|".join(cells.values())
        rows[key] = cells
        for size in range(1, min(len(word), longest + 1)):
            counts[word[-size:]][key] += 1
    return {ending: rows[key] for ending, seen in counts.items() if (key := usual(seen, least, share=0.2))}
