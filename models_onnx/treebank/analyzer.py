"""The analyser: treebank files in, one table of logical forms out."""

import multiprocessing
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa

from models_onnx.treebank import conjuncts, relations, structure, tokens
from models_onnx.treebank.conventions import Conventions, is_verb
from models_onnx.treebank.gold import GOLD, describe, landing_site
from models_onnx.treebank.lang import module_for
from models_onnx.treebank.trees import Block, Sentence, Skipped, Word, parse, read_blocks
from models_onnx.treebank.verbs import read_verbs
from pipeline.engine import problems_of
from pipeline.errors import AmalgamError
from pipeline.forest.codes import PARTS_OF_SPEECH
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


def analyze_sentence(sentence: Sentence, conventions: Conventions) -> dict[str, Any]:
    punctuation = tokens.Punctuation(sentence)
    tokens.merge_compounds(sentence)
    tokens.merge_labels(sentence, punctuation)
    tokens.remove_punctuation(sentence)
    tokens.merge_expressions(sentence)
    conjuncts.mend(sentence)
    conventions.normalize(sentence)
    structure.free_conjuncts(sentence, punctuation)
    structure.untangle(sentence)
    read_verbs(sentence, conventions)
    for word in sentence.words():
        if word.head and word.rel != "modal":  # it may have been absorbed by now
            (conventions.read_clause if is_verb(word) else conventions.read_phrase)(sentence, word)
    structure.lift_clauses(sentence)
    relations.find_relative_clauses(sentence, conventions)
    relations.find_questions(sentence, conventions, punctuation)
    relations.relate(sentence, conventions, punctuation)
    for verb in sentence.words():
        if is_verb(verb) and verb.rel != "modal":
            conventions.landmarks(verb)
    relations.bind_relative_pronouns(sentence, conventions)
    relations.share_subjects(sentence, conventions)
    structure.build_coordinations(sentence, conventions)
    structure.mark_quotations(sentence, punctuation)
    structure.mark_brackets(sentence, punctuation)
    structure.keep_root_marker(sentence)
    structure.mark_parataxis(sentence, punctuation)
    if punctuation.force and not any(kid.feats.get("Force") == punctuation.force for kid in sentence.root.kids):
        sentence.root.feats["Force"] = punctuation.force
    return _logical_form(sentence, punctuation)


def _part_of_speech(word: Word) -> str:
    if word.upos in ("PROPN", "X"):
        return "X" if re.search(r"[/\\_{}<>=@$%*]|\w\.\w\w|^[.-]", word.lemma) else "PROPN"
    return word.upos if word.upos in PARTS_OF_SPEECH else "ADV"


def _logical_form(sentence: Sentence, punctuation: tokens.Punctuation) -> dict[str, Any]:
    # The order of nodes must not give away that of the words.
    words = sorted(sentence.words(), key=lambda word: (word.lemma, word.rel, sorted(word.feats.items())))
    index = {word: at for at, word in enumerate(words)}
    owners = {at: word for word in words for at in word.own}
    nodes, edges, gold = [], [], []
    for word in words:
        feats = "|".join(f"{name}={value}" for name, value in sorted(word.feats.items()))
        nodes.append({"lemma": word.lemma, "pos": _part_of_speech(word), "feats": feats})
        links = [(kid.rel, kid, kid.marker) for kid in word.kids] + word.shared
        edges += [
            {"head": index[word], "rel": rel, "dep": index[node], "marker": marker or None}
            for rel, node, marker in sorted(links, key=lambda link: index.get(link[1], -1))
            if node in index and node is not word
        ]
        site = landing_site(word, owners) if word.rel in ("relcl", "comp") else None
        gold.append(describe(word, punctuation, index.get(site) if site else None))
    written = [token.form + " " * token.space_after for token in sentence.tokens]
    return {
        "id": sentence.id,
        "tokens": written,
        "root": index[sentence.root],
        "nodes": nodes,
        "edges": edges,
        "gold": gold,
    }


class _Analyzer:
    def __init__(self, lang: str, lexicon: Lexicon) -> None:
        self._lang = lang
        self._conventions = module_for(lang).CONVENTIONS(LANGUAGES[lang].morphology(lexicon, {}))

    def __call__(self, blocks: list[Block]) -> Analysis:
        rows, skipped, texts = [], Counter[str](), []
        for block in blocks:
            text = ""
            try:
                sentence = parse(block)
                text = sentence.text
                row = analyze_sentence(sentence, self._conventions)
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


def analyze(paths: Sequence[Path], lang: str, lexicon: Lexicon, progress: Progress = silent) -> Analysis:
    parts = list(over_chunks(paths, "analysing", progress, _Analyzer, lang, lexicon))
    skipped = sum((part.skipped for part in parts), Counter[str]())
    table = pa.concat_tables(part.table for part in parts)
    if not len(table):
        raise AmalgamError(f"{', '.join(map(str, paths))}: no usable sentence ({', '.join(skipped)})")
    return Analysis(table, skipped, [text for part in parts for text in part.skipped_texts])
