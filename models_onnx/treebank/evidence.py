"""Counting what a corpus shows of each word, for the lexicon."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from models_onnx.treebank.analyzer import Progress, over_chunks
from models_onnx.treebank.counts import Evidence
from models_onnx.treebank.lang import module_for
from models_onnx.treebank.reading import Block, parse
from models_onnx.treebank.trees import Skipped
from pipeline.grammar.lexicon import morphology_of
from pipeline.grammar.word_tables import Cells, StoredTables, dictionary, store
from pipeline.lang import LANGUAGES


class _Observer:
    def __init__(self, lang: str) -> None:
        self._observe = module_for(lang).observe

    def __call__(self, blocks: list[Block]) -> Counter[tuple[str, str, str]]:
        seen = Counter[tuple[str, str, str]]()
        for block in blocks:
            with suppress(Skipped):
                seen.update(fact for fact in self._observe(parse(block)) if "|" not in fact[1] + fact[2])
        return seen


def build_lexicon(
    paths: Sequence[Path], lang: str, progress: Progress, base: StoredTables | None = None
) -> StoredTables:
    """What the treebanks add to the dictionaries. A base bundle has seen more text, so its entries stand."""
    evidence: Evidence = defaultdict(lambda: defaultdict(Counter))
    for seen in over_chunks(paths, "reading words", progress, _Observer, lang) if paths else ():
        for (topic, lemma, value), count in seen.items():
            evidence[topic][lemma][value] += count
    tables = module_for(lang).compile_lexicon(evidence)
    forms = morphology_of(LANGUAGES[lang].morphology)
    for name, inherited in forms.corpus_tables(base or {}).items():
        compiled = dictionary(forms.DATA, name)
        if name in tables:
            tables[name] |= {lemma: cells for lemma, cells in inherited.items() if _adds(cells, compiled.get(lemma))}
    return store(tables)


def _adds(counted: Cells, compiled: Cells | None) -> bool:
    """A bundle of format 1 holds a copy of the dictionaries, which is not handed on."""
    return compiled is None or any(compiled.get(column) != cell for column, cell in counted.items())
