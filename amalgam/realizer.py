"""The realizer in this process, without Ray."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from models_onnx.runtime.bundle import Bundle, read_bundles, voices
from pipeline.engine import Engine
from pipeline.errors import AmalgamError
from pipeline.forms.glossary import Glossaries, read_glossary
from pipeline.forms.rows import infer_schema, to_batch
from pipeline.forms.schema import SCHEMA
from pipeline.output import assemble, carried, output_schema
from pipeline.review.reviewing import Review
from pipeline.text.style import HouseStyle, read_style

StrPath = str | PathLike[str]
Paths = StrPath | Sequence[StrPath] | None
_State = tuple[dict[str, Bundle], Glossaries, bool, HouseStyle, Review]


class Realizer:
    """Turns logical forms into sentences. Make one and keep it: it holds the models and caches of word forms.

    `models` are bundle folders that replace the shipped ones for their languages, `terms` are glossary files,
    `style` is a TOML file with a house style, and `spans` adds the column of that name.
    `alternatives` adds up to so many other sentences, and `approved` are exported files that a reviewer has corrected.
    """

    def __init__(
        self,
        models: Paths = None,
        *,
        terms: Paths = None,
        spans: bool = False,
        style: StrPath | None = None,
        alternatives: int = 0,
        approved: Paths = None,
    ) -> None:
        house = read_style(None if style is None else Path(style))
        review = Review.read(alternatives, _paths(approved or None))
        self.__setstate__((read_bundles(_paths(models)), read_glossary(_paths(terms or None)), spans, house, review))

    def __getstate__(self) -> _State:
        """The contents of the user's files, which the receiving machine may not have, and nothing that was loaded."""
        bundles, glossaries, spans, house, review = self._state
        return {lang: replace(bundle) for lang, bundle in bundles.items()}, glossaries, spans, house, review

    def __setstate__(self, state: _State) -> None:
        bundles, glossaries, spans, house, self._review = self._state = state
        self._engine = Engine(voices(bundles, glossaries, house), spans)

    def __call__(self, batch: Any) -> pa.Table:
        """The same as `realize`, so that `dataset.map_batches(Realizer())` works in Ray Data."""
        return self.realize(batch)

    def realize(self, table: Any) -> pa.Table:
        """One output row for each input row, in order; a bad row comes back with an `error`.

        Takes a pyarrow table, a list of dicts, a dict of NumPy columns, or anything with Arrow's stream interface
        (pandas, Polars, DuckDB).
        Raises AmalgamError if a column is missing or has the wrong type, or an approved sentence has lost a literal.
        """
        forms = _as_table(table)
        schema = output_schema({"the input": carried(forms.schema)}, self._review.extended(self._engine.schema))
        return assemble(forms, self._review.realize(self._engine, forms), schema, None, 0)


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
    if isinstance(forms, Mapping) and forms and all(isinstance(column, np.ndarray) for column in forms.values()):
        return _from_columns(forms)
    if isinstance(forms, str | bytes | Mapping) or not hasattr(forms, "__iter__"):
        raise AmalgamError(f"expected a table or a list of dicts, not {type(forms).__name__}")
    return _from_rows(list(forms))


def _from_rows(rows: list[Any]) -> pa.Table:
    return pa.Table.from_batches([to_batch(rows, infer_schema(rows))])


def _from_columns(columns: Mapping[str, np.ndarray]) -> pa.Table:
    """Columns of Python objects are read as dicts are. The others have a type, and keep it."""
    if len({column.shape[:1] for column in columns.values()}) > 1:
        raise AmalgamError("the columns differ in length")
    typed = {name: pa.array(column) for name, column in columns.items() if column.dtype != object and column.ndim == 1}
    loose = {name: map(_as_lists, column) for name, column in columns.items() if name not in typed}
    table = _from_rows([dict(zip(loose, values)) for values in zip(*loose.values())])
    found = dict(zip(table.column_names, table.columns)) | typed
    # In the caller's order, and without the contract's columns that the caller lacks.
    names = [name for name in columns if name in found]
    names += [name for name in found if name not in columns and name not in SCHEMA.names]
    return pa.table({name: found[name] for name in names})


def _as_lists(value: Any) -> Any:
    """Arrow takes a tensor only as nested lists."""
    return value.tolist() if isinstance(value, np.ndarray) and value.ndim > 1 else value
