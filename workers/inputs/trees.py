"""Analysing the rows of an input that holds trees."""

from collections.abc import Callable
from posixpath import basename

import pyarrow as pa

from pipeline.engine import Voice
from workers.inputs.source import Source


def as_forms(table: pa.Table, source: Source, first: int, voices: Callable[[str], Voice], lang: str | None) -> pa.Table:
    """Rows of a source, from `first` on. A folder `lang=de/` counts for more than the job's `lang`."""
    if source.format != "conllu":
        return table
    from models_onnx.treebank.rows import analysed  # other jobs need no analyser

    return analysed(table, voices, source.partition.get("lang") or lang, basename(source.name), first)
