"""What each repair of the analyser pays: BLEU with all of them, less BLEU without that one.

    python -m benchmarks.studies.repairs de ../shared/corpora/de/*.dev.conllu.gz

The files are scored as one corpus, with the shipped models and with the oracle.
"""

import argparse
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import pyarrow as pa
from sacrebleu.metrics import BLEU

from models_onnx.evaluation.scoring import fold
from models_onnx.runtime.bundle import bundle_for
from models_onnx.training import linked
from models_onnx.treebank.analyzer import LINKED
from models_onnx.treebank.conventions import Context, Conventions, Repair
from models_onnx.treebank.lang import module_for
from models_onnx.treebank.reading import Block, parse, read_blocks
from models_onnx.treebank.steps import linked_form
from models_onnx.treebank.trees import Skipped, Word
from pipeline.engine import Voice

Rows = dict[int, dict[str, Any]]  # by the sentence's number


def analysed(blocks: dict[int, Block], conventions: Conventions, voice: Voice, lang: str) -> Rows:
    rows = {}
    for number, block in blocks.items():
        with suppress(Skipped):
            rows[number] = linked_form(parse(block), conventions, voice.morphology) | {"lang": lang}
    return rows


def said(rows: Rows, voice: Voice) -> list[dict[int, str]]:
    """By the models, and by the oracle."""
    if not rows:
        return [{}, {}]
    table = pa.Table.from_pylist(list(rows.values()), LINKED)
    outputs = (linked.run(table, voice, handed)["sentence"].to_pylist() for handed in ((), None))
    return [dict(zip(rows, map(fold, sentences))) for sentences in outputs]


def _state(word: Word) -> list[object]:
    family = [word, *word.kids, *word.chain, *([word.head] if word.head else [])]
    return [(one.head, one.lemma, one.upos, one.label, one.subtype, *one.tags.items()) for one in family]


def watched(repair: Repair, touched: set[str]) -> Repair:
    """Notes the sentences that the repair changes, so that only those are analysed again."""

    def mend(word: Word, head: Word, context: Context) -> None:
        before = _state(word), _state(head)
        repair.mend(word, head, context)
        if before != (_state(word), _state(head)):
            touched.add(context.sentence.id)

    return repair._replace(mend=mend)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang")
    parser.add_argument("files", nargs="+", type=Path)
    arguments = parser.parse_args()
    lang, conventions = arguments.lang, module_for(arguments.lang).CONVENTIONS
    voice = bundle_for(lang, {}).voice()
    blocks = dict(enumerate(block for path in arguments.files for block in read_blocks(path)))
    touched: dict[Repair, set[str]] = {repair: set() for repair in conventions.repairs}
    rows = analysed(blocks, replace(conventions, repairs=[watched(*one) for one in touched.items()]), voice, lang)
    sentences = said(rows, voice)
    references = {number: fold(parse(blocks[number]).text) for number in rows}

    def counts(outputs: dict[int, str], numbers: list[int]) -> list[int]:
        score = BLEU(force=True).corpus_score([outputs.get(n, "") for n in numbers], [[references[n] for n in numbers]])
        return [score.sys_len, score.ref_len, *score.counts, *score.totals]

    def bleu(totals: list[int]) -> float:
        return BLEU.compute_bleu(totals[2:6], totals[6:], *totals[:2]).score

    wholes = [counts(outputs, list(rows)) for outputs in sentences]
    print(f"{len(rows):,} sentences; BLEU {bleu(wholes[0]):.2f}, with the oracle {bleu(wholes[1]):.2f}\n")
    print("| repair | forms changed | BLEU | with the oracle |\n|---|--:|--:|--:|")
    for repair, ids in touched.items():
        others = replace(conventions, repairs=[one for one in conventions.repairs if one is not repair])
        again = {number: blocks[number] for number, row in rows.items() if row["id"] in ids}
        without = analysed(again, others, voice, lang)
        changed = [number for number in again if without.get(number) != rows[number]]
        gains = [0.0, 0.0]
        if changed:
            for at, outputs in enumerate(said({n: without[n] for n in changed if n in without}, voice)):
                parts = zip(wholes[at], counts(sentences[at], changed), counts(outputs, changed))
                gains[at] = bleu(wholes[at]) - bleu([whole - ours + theirs for whole, ours, theirs in parts])
        print(f"| {repair.name} | {len(changed)} | {gains[0]:+.3f} | {gains[1]:+.3f} |", flush=True)


if __name__ == "__main__":
    main()
