"""How good the sentences are, how good each decision is, and where the loss lies."""

from collections import defaultdict
from typing import Any

import numpy as np
import pyarrow as pa

from models_onnx.evaluation.differences import word_differences
from models_onnx.evaluation.extraposition import score_extraposition
from models_onnx.evaluation.scoring import Scorer
from models_onnx.runtime.bundle import Bundle
from models_onnx.training import linked
from models_onnx.treebank.analyzer import Analysis, Progress
from pipeline.engine import Voice
from pipeline.forest.codes import Array
from pipeline.grammar.choosing import Decision, Question
from pipeline.lang import LANGUAGES

LENGTHS = ((1, 10), (11, 20), (21, 30), (31, None))


def choices(voice: Voice, question: Question) -> Array:
    """What the models answer, among what applies."""
    weights = voice.decider.weigh(question)
    return question.applicable.argmax(1) if weights is None else ((weights + 1e-5) * question.applicable).argmax(1)


def confusions(table: pa.Table, voice: Voice) -> dict[str, Array]:
    """For each decision, counts by (unforced, right answer, given answer). Earlier decisions are the oracle's."""
    counts: dict[str, Any] = defaultdict(int)

    def hear(part: linked.Part, question: Question) -> None:
        right, size = part.oracle.answer(question), len(question.decision.answers)
        unforced, given = np.zeros(len(right), np.intp), question.applicable.argmax(1)
        if len(question.unforced):
            unforced[question.unforced], given[question.unforced] = 1, choices(voice, question.rows(question.unforced))
        cells = ((unforced * size + right) * size + given)[right >= 0]
        counts[question.decision.name] += np.bincount(cells, minlength=2 * size * size).reshape(2, size, size)

    linked.run(table, voice, None, hear, one_step=voice.decider.knows("landing_site"))
    return counts


def percent(part: float, whole: float) -> float | None:
    return round(100 * float(part) / float(whole), 2) if whole else None


def _accuracy(confusion: Array) -> dict[str, Any]:
    total = int(confusion.sum())
    return {
        "examples": total,
        "accuracy": percent(confusion.trace(), total),
        "baseline": percent(confusion.sum(1).max(), total),
    }


def _decision_report(decision: Decision, counts: Array | None, bundle: Bundle) -> dict[str, Any]:
    counts = np.zeros((2, len(decision.answers), len(decision.answers)), int) if counts is None else counts
    confusion = counts.sum(0)
    model = bundle.models.get(decision.name)
    return {
        "stage": decision.stage,
        "rule": decision.rule
        or ("" if model else "too few unforced examples in training; the first answer that applies is taken"),
        **_accuracy(confusion),
        "unforced": _accuracy(counts[1]),
        "answers": {
            answer: {
                "examples": int(real),
                "precision": percent(hits, given),
                "recall": percent(hits, real),
                "f": percent(2 * hits, real + given),
            }
            for answer, hits, real, given in zip(
                decision.answers, confusion.diagonal(), confusion.sum(1), confusion.sum(0)
            )
            if real or given
        },
        "trees": model and model.about["trees"],
        "branching_nodes": model and model.about["branching_nodes"],
        "features_used": model and len(model.about["importance"]),
        "features_offered": len(decision.features),
    }


def _sentence_report(scorer: Scorer, sentences: list[str | None]) -> dict[str, Any]:
    lengths = [len(reference.split()) for reference in scorer.references]
    by_length = {}
    for low, high in LENGTHS:
        if rows := [row for row, length in enumerate(lengths) if low <= length <= (high or length)]:
            scores = Scorer(scorer.references[row] for row in rows).scores([sentences[row] for row in rows])
            del scores["signatures"]
            by_length[f"{low}-{high}" if high else f"{low}+"] = scores
    return scorer.scores(sentences) | {"by_length": by_length}


def evaluate(analysis: Analysis, bundle: Bundle, progress: Progress) -> dict[str, Any]:
    """A sentence that the analyser skipped counts as a failed row."""
    table, voice = analysis.table, bundle.voice()
    one_step = voice.decider.knows("landing_site")
    scorer = Scorer(table["reference"].to_pylist() + analysis.skipped_texts)

    def sentences(handed: list[str] | None) -> list[str | None]:
        said = linked.run(table, voice, handed, one_step=one_step)["sentence"].to_pylist()
        return said + [None] * len(analysis.skipped_texts)

    steps = 3 + len(bundle.models)
    progress("evaluating", 0, steps)
    said = sentences([])
    ours = _sentence_report(scorer, said)
    progress("evaluating", 1, steps)
    ceiling = _sentence_report(scorer, sentences(None))
    counts = confusions(table, voice)
    losses = []
    for done, name in enumerate(bundle.models, 3):
        progress("evaluating", done, steps)
        bleu = scorer.bleu(sentences([name]))
        losses.append({"decision": name, "bleu": bleu, "gain": round(bleu - ours["bleu"], 2)})
    progress("evaluating", steps, steps)
    unused = "extraposition" if one_step else "landing_site"
    decisions = [decision for decision in LANGUAGES[bundle.lang].decisions if decision.name != unused]
    return {
        "language": bundle.lang,
        "bundle": bundle.checksum,
        "skipped": dict(analysis.skipped),
        "models": ours,
        "oracle": ceiling,
        **word_differences(said, scorer.references),
        "decisions": {one.name: _decision_report(one, counts.get(one.name), bundle) for one in decisions},
        "losses": sorted(losses, key=lambda loss: -loss["gain"]),
        "extraposition": score_extraposition(table, voice),
    }
