"""The inputs of `train`, `evaluate` and `inspect`: treebanks, or forms with reference or approved sentences."""

import csv
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa

from models_onnx.training.material import Material
from models_onnx.treebank.analyzer import FORMS
from pipeline.engine import problems_of
from pipeline.errors import AmalgamError
from pipeline.forms.graphs import language_code
from pipeline.forms.schema import MARKUP
from pipeline.forms.spreadsheet_cells import guarded_lemma
from pipeline.review.approved import Approved, form_keys, read_approved
from workers.inputs import Source, find_sources, surveyed, tables

_FORM_FORMATS = ("ipc", "stream", "parquet", "jsonl", "penman")
_NAMED_FILES = 10


def read_material(inputs: Sequence[str], lang: str, approved: Sequence[Path], warn: Callable[[str], None]) -> Material:
    treebanks, sources = [], []
    for location in inputs:
        is_file = "://" not in location and not Path(location).is_dir()
        for source in find_sources([location]):
            source = source if source.error else surveyed(source)
            if source.format in _FORM_FORMATS and not source.error:
                sources.append(source)
            elif source.format not in _FORM_FORMATS and (is_file or (source.format and source.place.is_local)):
                treebanks.append(Path(location if is_file else source.place.path))  # whatever its name ends in
            else:
                raise AmalgamError(f"{source.name}: {source.error or 'a treebank must be a local file'}")
    if approved and not sources:
        raise AmalgamError("--approved needs the forms that its sentences belong to")
    if not sources:
        return Material(lang, treebanks)

    corrections = read_approved(approved)
    rows = [row for source in sources for row in _pairs(source, lang, corrections)]
    if not rows:
        raise AmalgamError(f"no valid {lang} form has a `reference` or an approved sentence")
    if unused := sum(source.rows for source in sources) - len(rows):
        warn(
            f"{unused:,} rows are left out: they have no reference or approved sentence, are not {lang}, or are invalid"
        )
    names = [Path(source.name).name for source in sources[:_NAMED_FILES]] + [path.name for path in approved]
    return Material(lang, treebanks, pa.Table.from_pylist(rows, FORMS), names)


def _pairs(source: Source, lang: str, approved: Approved) -> Iterator[dict[str, Any]]:
    for _, table in tables(source):
        if approved.sentences:
            references = [approved.sentences.get(key or "") for key in form_keys(table)]
        else:
            references = [None] * len(table)
        if "reference" in table.schema.names:
            references = [sentence or given for sentence, given in zip(references, table["reference"].to_pylist())]
        invalid = {problem.row for problem in problems_of(table)}
        usable = [at for at, text in enumerate(references) if isinstance(text, str) and text and at not in invalid]
        for at in usable:
            (row,) = table[at : at + 1].select(FORMS.names[:-1]).to_pylist()
            if language_code(row["lang"]) == lang:
                yield _plain(row, lang, references[at] or "")


def _plain(row: dict[str, Any], lang: str, reference: str) -> dict[str, Any]:
    """In the contract's own types, and without markup, which teaches nothing."""
    for tag in (node[name] for node in row["nodes"] for name in MARKUP if node.get(name)):
        reference = reference.replace(tag, "", 1)
    nodes = [node | {"feats": node.get("feats") or ""} for node in row["nodes"]]
    edges = [
        {"head": int(edge["head"]), "rel": edge["rel"], "dep": int(edge["dep"]), "marker": edge.get("marker") or None}
        for edge in row["edges"] or ()
    ]
    form = {"id": str(row["id"]), "lang": lang, "root": int(row["root"]), "nodes": nodes, "edges": edges}
    return form | {"reference": reference}


def write_terms(path: Path, lang: str, terms: Mapping[tuple[str, str], Mapping[str, str]]) -> None:
    """A glossary, with a column for each fact that some word has."""
    facts = sorted({column for cells in terms.values() for column in cells})
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["lang", "lemma", "pos", *facts])
        for (lemma, pos), cells in terms.items():
            writer.writerow([lang, guarded_lemma(lemma), pos, *(cells.get(column, "") for column in facts)])
