"""Forms with a `reference` in, the same table out as the treebank analyser gives."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from typing import Any

import pyarrow as pa

from models_onnx.alignment.landmarks import Landmarks
from models_onnx.alignment.matching import Node, Unaligned, match
from models_onnx.alignment.reference import Reference, words_in
from models_onnx.alignment.wording import as_forced, shown_answers
from models_onnx.treebank.analyzer import LINKED, Analysis, Progress, silent
from pipeline.engine import Engine, Voice, batches
from pipeline.forest.codes import Array
from pipeline.forms.schema import lengths
from pipeline.grammar.choosing import Decider, Question
from pipeline.grammar.decisions import AGGREGATION
from pipeline.grammar.nodes import Nodes
from pipeline.grammar.work import Work
from pipeline.stages.run import Hooks

MAX_WORDS = 150  # of a reference
SENTENCES_A_DOCUMENT = 100  # forms name no documents, so blocks of neighbours are held out together


@dataclass
class _Repeating:
    """It says every word that a coordination could drop, so that each can be looked for."""

    models: Decider

    def knows(self, decision: str) -> bool:
        return self.models.knows(decision)

    def weigh(self, question: Question) -> Array | None:
        return None if question.decision.name == AGGREGATION.name else self.models.weigh(question)


def _trees(n: Nodes) -> dict[int, list[Node]]:
    """By row."""
    f, trees = n.forest, defaultdict(list)
    words = {text: words_in(f.strings.texts[text]) for text in {0, *f.text.tolist()}}
    said = (f.text * ~(f.silent | f.fused)).tolist()
    places = (f.at - f.start[f.roots()[f.sentence]]).tolist()
    nodes = [Node(*fields) for fields in zip(range(f.size), f.kind.tolist(), (words[text] for text in said), places)]
    for node, parent, row in zip(nodes[1:], f.parent[1:].tolist(), f.sentence[1:].tolist()):
        trees[row].append(node)
        if parent:
            node.parent = nodes[parent]
            node.parent.children.append(node)
    return trees


def _linked_rows(table: pa.Table, forms: pa.RecordBatch, voice: Voice) -> list[dict[str, Any] | str]:
    """For each row its `tokens` and `gold`, or why it has none."""
    references = [Reference(text) for text in table["reference"].to_pylist()]
    answers = shown_answers(Engine(lambda _: voice), forms, references)
    works: list[Work] = []
    hooks = Hooks(watcher=lambda _, work: works.append(work), forced=as_forced(answers, [one.row for one in answers]))
    repeating = replace(voice, decider=_Repeating(voice.decider))
    errors = Engine(lambda _: repeating).realize_batch(forms, hooks)["error_code"].to_pylist()
    if not works:
        return [f"not a valid form ({error})" for error in errors]

    trees, landmarks = _trees(works[-1].nodes), Landmarks(works[-1].nodes)
    noted: dict[int, dict[str, str]] = defaultdict(dict)
    for answer in answers:
        noted[answer.source][answer.decision] = answer.name
    rows: list[dict[str, Any] | str] = []
    first = 1  # the `source` of the row's first node
    for row, (reference, size) in enumerate(zip(references, lengths(forms["nodes"]).tolist())):
        try:
            if errors[row]:
                raise Unaligned(f"not a valid form ({errors[row]})")
            if len(reference.words) > MAX_WORDS:
                raise Unaligned(f"the reference has over {MAX_WORDS} words")
            found = landmarks.describe(trees[row], match(trees[row], reference), reference)
            gold = [found[source] for source in range(first, first + size)]
            for source, node in enumerate(gold, first):
                node["answers"] = list(noted[source].items())
                node["site"] = node["site"] - first if node.get("site") else None
            rows.append({"tokens": reference.tokens, "gold": gold})
        except Unaligned as cause:
            rows.append(str(cause))
        first += size
    return rows


def align(table: pa.Table, voice: Voice, progress: Progress = silent) -> Analysis:
    """For one language's rows, in the columns `analyzer.FORMS`. The voice's models only supply a first guess."""
    parts, skipped, texts, first = [], Counter[str](), [], 0
    for forms in batches(table):
        part, linked = table[first : first + len(forms)], []
        for number, (row, found) in enumerate(zip(part.to_pylist(), _linked_rows(part, forms, voice)), first):
            if isinstance(found, str):
                skipped[found] += 1
                texts.append(row["reference"])
            else:
                linked.append(row | found | {"document": f"rows {number // SENTENCES_A_DOCUMENT}"})
        parts.append(pa.Table.from_pylist(linked, LINKED))
        first += len(forms)
        progress("aligning", first, len(table))
    return Analysis(pa.concat_tables(parts), skipped, texts)
