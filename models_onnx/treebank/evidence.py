"""Counting what a corpus shows of each word, for the lexicon."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from models_onnx.treebank.analyzer import Progress, over_chunks
from models_onnx.treebank.counts import Evidence
from models_onnx.treebank.lang import module_for
from models_onnx.treebank.trees import Block, Skipped, parse
from pipeline.grammar.language import Lexicon


class _Observer:
    def __init__(self, lang: str) -> None:
        self._observe = module_for(lang).observe

    def __call__(self, blocks: list[Block]) -> Counter[tuple[str, str, str]]:
        seen = Counter[tuple[str, str, str]]()
        for block in blocks:
            with suppress(Skipped):
                seen.update(fact for fact in self._observe(parse(block)) if "|" not in fact[1] + fact[2])
        return seen


def build_lexicon(paths: Sequence[Path], lang: str, progress: Progress) -> Lexicon:
    """The installed dictionaries, completed and corrected by what the treebanks show."""
    evidence: Evidence = defaultdict(lambda: defaultdict(Counter))
    for seen in over_chunks(paths, "reading words", progress, _Observer, lang):
        for (topic, lemma, value), count in seen.items():
            evidence[topic][lemma][value] += count
    tables = module_for(lang).compile_lexicon(evidence)
    return {name: dict(sorted(table.items())) for name, table in tables.items()}
