"""Two output folders, side by side."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

import pyarrow.parquet as pq

from models_onnx.evaluation.scoring import Scorer
from pipeline.errors import AmalgamError
from pipeline.forms.language_tags import language_code
from workers.output.folder import data_files
from workers.output.manifest import MANIFEST, read_manifest
from workers.storage import Place

_COLUMNS = ("id", "lang", "sentence", "error_code", "reference")


def _rows(location: str) -> Iterator[tuple[tuple[str, int], dict[str, Any]]]:
    """Keyed by id and, since ids may repeat, by how many rows had it before."""
    place = Place.of(location)
    manifest = read_manifest(place)
    if manifest is None:
        raise AmalgamError(f"{place} is not an output folder: it has no {MANIFEST}")
    seen = Counter[str]()
    for name in sorted(data_files(place, manifest)):
        with (place / name).open() as source:
            file = pq.ParquetFile(source)
            rows = file.read([column for column in _COLUMNS if column in file.schema_arrow.names]).to_pylist()
        for row in rows:
            seen[key := str(row["id"])] += 1
            yield (key, seen[key]), row


def word_changes(old: str, new: str) -> list[tuple[str, str]]:
    """Runs of words, each "same", "removed" or "added"."""
    before, after = old.split(" "), new.split(" ")
    runs = []
    for action, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        parts = [("same", before[a:b])] if action == "equal" else [("removed", before[a:b]), ("added", after[c:d])]
        runs += [(kind, " ".join(words)) for kind, words in parts if words]
    return runs


def compare(old_location: str, new_location: str) -> dict[str, Any]:
    old_rows = dict(_rows(old_location))
    changes, compared, only_new = [], 0, 0
    scored: dict[str, list[tuple[str, str | None, str | None]]] = {}
    for key, new in _rows(new_location):
        if (old := old_rows.pop(key, None)) is None:
            only_new += 1
            continue
        compared += 1
        if old["sentence"] != new["sentence"]:
            before, after = (row["sentence"] or f"<{row['error_code']}>" for row in (old, new))
            changes.append(
                {"id": new["id"], "old": old["sentence"], "new": new["sentence"], "words": word_changes(before, after)}
            )
        if isinstance(reference := new.get("reference") or old.get("reference"), str):
            scored.setdefault(language_code(new["lang"] or ""), []).append(
                (reference, old["sentence"], new["sentence"])
            )
    scores = {}
    for lang, rows in sorted(scored.items()):
        references, olds, news = zip(*rows)
        scorer = Scorer(references)
        scores[lang] = {"old": scorer.scores(list(olds)), "new": scorer.scores(list(news))}
    counts = {"compared": compared, "changed": len(changes), "only_old": len(old_rows), "only_new": only_new}
    return counts | {"scores": scores, "changes": changes}
