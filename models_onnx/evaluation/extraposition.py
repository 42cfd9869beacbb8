"""Extraposition, measured: how often a treebank has it, and how well a model predicts it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from models_onnx.training import linked
from models_onnx.treebank.analyzer import Progress, over_chunks
from models_onnx.treebank.gold import landing_site
from models_onnx.treebank.reading import Block, parse
from models_onnx.treebank.trees import Sentence, Skipped, Word
from pipeline.engine import Voice
from pipeline.forest.codes import Rel
from pipeline.grammar.shared.extraposition import extraposable
from pipeline.grammar.work import Work

CLAUSE_TYPES = ("relative", "infinitival", "complement")
_HOSTS = ("NOUN", "PROPN", "PRON", "ADJ", "NUM", "DET")


def score_extraposition(table: pa.Table, voice: Voice) -> dict[str, dict[str, Any]]:
    """By clause type and overall. A wrong landing site is an error; the baseline never extraposes."""
    counts = np.zeros((3, len(CLAUSE_TYPES)), int)  # clauses, left in place, right
    earlier = [name for name in linked.decision_names(table) if name not in ("extraposition", "landing_site")]
    for part in linked.parts(table):
        clauses = np.zeros(0, np.intp)

        def watch(stage: str, work: Work, part: linked.Part = part) -> None:
            nonlocal clauses
            f = work.forest
            if stage == "Conversion":
                clauses = work.nodes.where(extraposable).ids
            elif stage == "Movement":
                real, given = (
                    part.oracle.site(work.nodes.of(clauses)),
                    f.source[f.parent[clauses]] * (f.origin[clauses] > 0),
                )
                kind = np.where(f.rel[clauses] == Rel.RELCL, 0, 1 + f.finite[clauses])
                for row, counted in enumerate((real >= 0, real == 0, real == given)):
                    counts[row] += np.bincount(kind[counted], minlength=len(CLAUSE_TYPES))

        linked.run_part(part, voice, earlier, watcher=watch)
    columns = dict(zip(CLAUSE_TYPES, counts.T.tolist())) | {"all": counts.sum(1).tolist()}
    return {
        kind: {
            "clauses": total,
            "baseline": round(100 * stay / total, 2) if total else None,
            "accuracy": round(100 * right / total, 2) if total else None,
            "errors_removed": round(100 * (right - stay) / (total - stay), 1) if total > stay else None,
        }
        for kind, (total, stay, right) in columns.items()
    }


def _clause_type(word: Word) -> str | None:
    """From universal labels and features alone, so that any language will do."""
    if word.label not in ("acl", "ccomp", "xcomp") or not word.head or word.head.upos not in _HOSTS:
        return None
    forms = {verb.tags.get("VerbForm") for verb in (word, *word.children("aux", "cop"))}
    opening = sorted((one for one in word.walk() if one.upos != "PUNCT"), key=lambda one: one.at)[:3]
    is_finite = "Fin" in forms or word.child("nsubj")
    if word.subtype == "relcl" or (
        is_finite and word.label == "acl" and any("Rel" in one.tags.get("PronType", "") for one in opening)
    ):
        return "relative"
    return "complement" if is_finite else "infinitival" if "Inf" in forms else None


def _clauses(sentence: Sentence) -> Iterator[tuple[str, bool]]:
    spoken = {word.at: word for word in sentence.tokens if word.upos != "PUNCT"}
    for clause in sentence.tokens:
        if (kind := _clause_type(clause)) and (head := clause.head):
            # In UD a predicate also heads its copula and the rest of that clause, which are no part of its phrase.
            copula = head.child("cop")
            verbs = head.children("cop", "aux") if copula else []
            crosses_verb = any(head.at < verb.at < clause.at for verb in verbs)
            yield kind, crosses_verb or landing_site(clause, spoken) is not None


def _count(blocks: list[Block]) -> Counter[tuple[str, bool]]:
    counts = Counter[tuple[str, bool]]()
    for block in blocks:
        with suppress(Skipped):
            counts.update(_clauses(parse(block)))
    return counts


def _counter() -> Any:
    return _count


def profile(path: Path, progress: Progress) -> dict[str, dict[str, Any]]:
    counts = sum(over_chunks([path], f"profiling {path.name}", progress, _counter), Counter[tuple[str, bool]]())
    totals = {kind: counts[kind, False] + counts[kind, True] for kind in CLAUSE_TYPES}
    return {
        kind: {"clauses": total, "extraposed": round(100 * counts[kind, True] / total, 2) if total else None}
        for kind, total in totals.items()
    }
