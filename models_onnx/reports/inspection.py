"""Failure analysis: a static report that leads from each tree's leaves to the sentences that reach them."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from models_onnx.evaluation.report import choices, percent
from models_onnx.reports.pages import render
from models_onnx.reports.wording import ValueNamer, branches_in_words, feature_in_words, node_in_words
from models_onnx.runtime.bundle import Bundle
from models_onnx.runtime.encoding import matrix
from models_onnx.runtime.model import Model
from models_onnx.training import linked
from models_onnx.treebank.analyzer import Progress
from pipeline.errors import AmalgamError
from pipeline.forest.codes import Array
from pipeline.forest.runs import place_in_run
from pipeline.grammar.choosing import Decision, Question
from pipeline.lang import LANGUAGES

EXAMPLES_PER_LEAF = 4  # of right answers, and as many of wrong ones
EXAMPLES_PER_CELL = 25  # for an ensemble, which has no leaves to show
SIGNATURE = '<meta name="generator" content="amalgam inspect">'


def leaves(model: Model, question: Question) -> Array:
    """The leaf of a single tree that each node reaches."""
    tree = {name: np.array(model.about["tree"][name]) for name in ("left", "right", "column", "threshold")}
    rows = matrix(model.encodings, question.features, len(question.nodes))
    at = np.zeros(len(rows), np.intp)
    while len(moving := np.flatnonzero(tree["left"][at] >= 0)):
        here = at[moving]
        at[moving] = np.where(
            rows[moving, tree["column"][here]] <= tree["threshold"][here], tree["left"][here], tree["right"][here]
        )
    return at


@dataclass
class _Findings:
    decision: Decision
    model: Model
    confusion: Array
    # By leaf, or for an ensemble by cell of the confusion matrix: [wrong, right]
    counts: dict[int, list[int]] = field(default_factory=lambda: defaultdict(lambda: [0, 0]))
    examples: dict[int, list[list[Any]]] = field(default_factory=lambda: defaultdict(lambda: [[], []]))


class _Inspector:
    def __init__(self, table: pa.Table, bundle: Bundle) -> None:
        self.table, self.voice = table, bundle.voice()
        self.findings = {
            decision.name: _Findings(decision, model, np.zeros((len(decision.answers),) * 2, int))
            for decision in LANGUAGES[bundle.lang].decisions
            if (model := bundle.models.get(decision.name))
        }

    def hear(self, part: linked.Part, question: Question) -> None:
        found = self.findings.get(question.decision.name)
        if not found:
            return
        question = question.rows(question.unforced)
        question = question.rows(np.flatnonzero(part.oracle.answer(question) >= 0))
        if not len(question.nodes):
            return
        real, given = part.oracle.answer(question), choices(self.voice, question)
        np.add.at(found.confusion, (real, given), 1)
        is_tree = "tree" in found.model.about
        group = leaves(found.model, question) if is_tree else real * len(found.confusion) + given
        key = 2 * group + (real == given)
        for one, count in zip(*(part.tolist() for part in np.unique(key, return_counts=True))):
            found.counts[one // 2][one % 2] += count
        cap, order = EXAMPLES_PER_LEAF if is_tree else EXAMPLES_PER_CELL, np.argsort(key, kind="stable")
        namer, f = ValueNamer(question), question.nodes.forest
        shown = list(found.model.about["importance"]) if is_tree else _most_important(found.model)[:6]
        marked = [question.nodes, *([question.others["other"]] if "other" in question.others else [])]
        places = [part.oracle.position(nodes) for nodes in marked]
        paths = _tested_features(found.model) if is_tree else {}
        for row in order[place_in_run(key[order]) < cap].tolist():
            kept = found.examples[int(group[row])][int(real[row] == given[row])]
            if len(kept) < cap:
                sentence = part.first + int(f.sentence[question.nodes.ids[row]])
                values = {feature_in_words(name): namer.name(name, row) for name in paths.get(int(group[row]), shown)}
                words = [node_in_words(f, nodes.ids[row]) for nodes in marked]
                kept.append([sentence, [int(at[row]) for at in places], words, int(real[row]), int(given[row]), values])


def _most_important(model: Model) -> list[str]:
    return sorted(model.about["importance"], key=lambda name: -model.about["importance"][name])


def _columns(model: Model) -> list[tuple[Any, int]]:
    return [(encoding, column) for encoding in model.encodings for column in range(encoding.width)]


def _tested_features(model: Model) -> dict[int, list[str]]:
    """For each node of a tree, the features tested on the way to it."""
    tree, columns = model.about["tree"], _columns(model)
    paths: dict[int, list[str]] = {0: []}
    for node, (left, right, column) in enumerate(zip(tree["left"], tree["right"], tree["column"])):
        if left >= 0:
            paths[left] = paths[right] = list(dict.fromkeys([*paths[node], columns[column][0].feature]))
    return paths


def _page_data(found: _Findings, table: pa.Table) -> dict[str, Any]:
    model, data = found.model, {"answers": found.decision.answers, "counts": found.counts, "examples": found.examples}
    rows = sorted({example[0] for both in found.examples.values() for kept in both for example in kept})
    chosen = table.select(["id", "tokens"]).take(pa.array(rows, pa.int64())).to_pylist()
    data["sentences"] = {row: [one["id"], one["tokens"]] for row, one in zip(rows, chosen)}
    if tree := model.about.get("tree"):
        columns = _columns(model)
        tests = [
            branches_in_words(columns[column][0], columns[column][1], threshold) if left >= 0 else None
            for left, column, threshold in zip(tree["left"], tree["column"], tree["threshold"])
        ]
        data["tree"] = {
            "left": tree["left"],
            "right": tree["right"],
            "tests": tests,
            "training": tree["counts"],
            "answers": model.answers,
        }
    return data


def _summary(found: _Findings) -> dict[str, Any]:
    total, about = int(found.confusion.sum()), found.model.about
    return {
        "decision": found.decision,
        "about": about,
        "examples": total,
        "errors": total - int(found.confusion.trace()),
        "accuracy": percent(found.confusion.trace(), total),
        "baseline": percent(found.confusion.sum(1).max(), total),
    }


def check_folder(folder: Path) -> None:
    index = folder / "index.html"
    is_report = index.is_file() and SIGNATURE.encode() in index.read_bytes()
    if folder.exists() and not is_report and (folder.is_file() or any(folder.iterdir())):
        raise AmalgamError(f"{folder} is neither empty nor an earlier report; choose another --output")


def write_report(table: pa.Table, bundle: Bundle, folder: Path, progress: Progress) -> None:
    inspector = _Inspector(table, bundle)
    for part in linked.parts(table, "landing_site" in bundle.models):
        linked.run_part(part, inspector.voice, None, inspector.hear)
        progress("inspecting", part.first + len(part.forms), len(table))
    folder.mkdir(parents=True, exist_ok=True)
    for name, found in inspector.findings.items():
        used = np.flatnonzero(found.confusion.sum(0) + found.confusion.sum(1)).tolist()
        importance = [
            (feature_in_words(one), one, found.model.about["importance"][one]) for one in _most_important(found.model)
        ]
        values = {
            "confusion": found.confusion.tolist(),
            "used": used,
            "importance": importance,
            "data": _page_data(found, table),
        }
        (folder / f"{name}.html").write_text(render("decision.html", **_summary(found), **values), encoding="utf-8")
    language = LANGUAGES[bundle.lang]
    summaries = sorted(map(_summary, inspector.findings.values()), key=lambda summary: -summary["errors"])
    others = [decision for decision in language.decisions if decision.name not in inspector.findings]
    index = render("index.html", language=language.name, sentences=len(table), summaries=summaries, others=others)
    (folder / "index.html").write_text(index, encoding="utf-8")
