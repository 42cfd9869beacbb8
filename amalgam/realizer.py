"""The realizer in this process, without Ray."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import pyarrow as pa

from models_onnx.runtime.bundle import read_bundles, voices
from pipeline.engine import Engine
from pipeline.errors import AmalgamError
from pipeline.forms.glossary import read_glossary
from pipeline.forms.rows import infer_schema, to_batch
from pipeline.output import assemble, carried, output_schema

StrPath = str | PathLike[str]
Paths = StrPath | Sequence[StrPath] | None


class Realizer:
    """Turns logical forms into sentences. Make one and keep it: it holds the models and caches of word forms.

    `models` are bundle folders that replace the shipped ones for their languages, `terms` are glossary files,
    and `spans` adds the column of that name.
    """

    def __init__(self, models: Paths = None, *, terms: Paths = None, spans: bool = False) -> None:
        self._engine = Engine(voices(read_bundles(_paths(models)), read_glossary(_paths(terms or None))), spans)

    def realize(self, table: Any) -> pa.Table:
        """One output row for each input row, in order; a bad row comes back with an `error`.

        Takes a pyarrow table, a list of dicts, or anything with Arrow's stream interface (pandas, Polars, DuckDB).
        Raises AmalgamError if a column is missing or has the wrong type.
        """
        forms = _as_table(table)
        schema = output_schema({"the input": carried(forms.schema)}, self._engine.schema)
        return assemble(forms, self._engine.realize(forms), schema, None, 0)


def _paths(given: Paths) -> list[Path]:
    return [Path(given)] if isinstance(given, str | PathLike) else [Path(one) for one in given or ()]


def _as_table(forms: Any) -> pa.Table:
    if isinstance(forms, pa.Table):
        return forms
    if hasattr(forms, "__arrow_c_stream__"):
        try:
            return pa.RecordBatchReader.from_stream(forms).read_all()
        except (pa.ArrowInvalid, pa.ArrowTypeError) as error:
            raise AmalgamError(f"the input has no Arrow form: {error}") from None
    if isinstance(forms, str | bytes | Mapping) or not hasattr(forms, "__iter__"):
        raise AmalgamError(f"expected a table or a list of dicts, not {type(forms).__name__}")
    rows = list(forms)
    return pa.Table.from_batches([to_batch(rows, infer_schema(rows))])
