"""The analyser: treebank files in, one table of logical forms out."""

import multiprocessing
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa

from models_onnx.treebank.gold import GOLD
from models_onnx.treebank.lang import module_for
from models_onnx.treebank.reading import Block, comments, parse, read_blocks
from models_onnx.treebank.steps import linked_form
from models_onnx.treebank.trees import Skipped
from pipeline.engine import problems_of
from pipeline.errors import AmalgamError
from pipeline.forms.language_tags import language_code
from pipeline.forms.schema import SCHEMA
from pipeline.grammar.language import Lexicon
from pipeline.lang import LANGUAGES

FORMS = SCHEMA.append(pa.field("reference", pa.string()))
LINKED = pa.schema([*FORMS, ("document", pa.string()), ("tokens", pa.list_(pa.string())), ("gold", pa.list_(GOLD))])
CHUNK = 2_000  # sentences in one worker's task

Progress = Callable[[str, int, int], None]  # what, done, total


def silent(what: str, done: int, total: int) -> None:
    """Progress that nobody watches."""


@dataclass
class Analysis:
    table: pa.Table  # of LINKED
    skipped: Counter[str]  # by reason
    skipped_texts: list[str]


class _Analyzer:
    def __init__(self, lang: str, lexicon: Lexicon, lemma_trees: bool) -> None:
        self._lang, self._lemma_trees = lang, lemma_trees
        self._conventions = module_for(lang).CONVENTIONS
        self._morphology = LANGUAGES[lang].morphology(lexicon, {})

    def __call__(self, blocks: list[Block]) -> Analysis:
        rows, skipped, texts = [], Counter[str](), []
        for block in blocks:
            text = ""
            try:
                sentence = parse(block, self._lemma_trees)
                text = sentence.text
                if language_code(comments(block.lines).get("lang") or self._lang) != self._lang:
                    raise Skipped("its `# lang` names another language")
                row = linked_form(sentence, self._conventions, self._morphology)
                rows.append(row | {"lang": self._lang, "reference": text, "document": block.document or block.name})
            except Skipped as reason:
                skipped[str(reason)] += 1
                texts.append(text)
        table = pa.Table.from_pylist(rows, LINKED)
        invalid = {problem.row: problem.code for problem in problems_of(table)}
        skipped.update(f"gives an invalid form ({code})" for code in invalid.values())
        texts += [rows[row]["reference"] for row in invalid]
        return Analysis(
            table.filter(pa.array([row not in invalid for row in range(len(rows))], pa.bool_())), skipped, texts
        )


_job: Any = None


def _start(make: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
    global _job
    _job = make(*arguments)


def _run(blocks: list[Block]) -> Any:
    return _job(blocks)


def over_chunks(
    paths: Sequence[Path], what: str, progress: Progress, make: Callable[..., Any], *arguments: Any
) -> Iterator[Any]:
    """`make(*arguments)(blocks)` for the sentences of the files, a chunk at a time, on all cores."""
    blocks = [block for path in paths for block in read_blocks(path)]
    if not blocks:
        raise AmalgamError(f"{', '.join(map(str, paths))}: no sentences")
    chunks = [blocks[at : at + CHUNK] for at in range(0, len(blocks), CHUNK)]
    if len(chunks) <= 2:
        yield from map(make(*arguments), chunks)
        return
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(min(len(chunks), os.cpu_count() or 1), context, _start, (make, arguments)) as pool:
        for done, result in enumerate(pool.map(_run, chunks), 1):
            progress(what, done, len(chunks))
            yield result


def analyze(
    paths: Sequence[Path], lang: str, lexicon: Lexicon, progress: Progress = silent, lemma_trees: bool = False
) -> Analysis:
    """Lemma trees are skipped unless they are asked for: they have no sentence to learn from or to score against."""
    parts = list(over_chunks(paths, "analysing", progress, _Analyzer, lang, lexicon, lemma_trees))
    skipped = sum((part.skipped for part in parts), Counter[str]())
    table = pa.concat_tables(part.table for part in parts)
    if not len(table):
        raise AmalgamError(f"{', '.join(map(str, paths))}: no usable sentence ({', '.join(skipped)})")
    return Analysis(table, skipped, [text for part in parts for text in part.skipped_texts])
