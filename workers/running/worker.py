"""What a worker does with a task: read, realize, commit."""

import resource
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, groupby
from typing import NamedTuple

import pyarrow as pa

from pipeline.engine import form_columns
from pipeline.forms.markup_fields import reads_markup
from pipeline.output import assemble
from workers.inputs import READ_ERRORS, Reader
from workers.inputs.reading import PIECE_BYTES
from workers.inputs.trees import as_forms
from workers.output.drafts import Draft
from workers.output.folder import Output
from workers.output.receipts import Receipt
from workers.output.shards import Shard
from workers.settings import Settings
from workers.storage import STORAGE_ERRORS, cause


@dataclass
class Setup:
    """All that a worker needs for a run. It is sent once to each."""

    settings: Settings
    schema: pa.Schema
    output: Output


@dataclass
class Report:
    committed: dict[str, Receipt] = field(default_factory=dict)
    unreadable: dict[str, str] = field(default_factory=dict)  # source -> cause
    cannot_write: str = ""
    seconds: float = 0
    peak_megabytes: int = 0


def peak_megabytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)


class Piece(NamedTuple):
    """Rows of one shard: all of them, unless they are very long."""

    shard: Shard
    first: int
    forms: pa.Table


class Worker:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._voices = setup.settings.voices()
        self._engine = setup.settings.engine(self._voices)
        self._reader = Reader()

    def run(self, shards: list[Shard]) -> Report:
        report, started = Report(), time.perf_counter()
        whole: list[Piece] = []
        for shard in shards:
            try:
                pieces = self._read(shard)
                first = next(pieces)
                if len(first.forms) == shard.rows:
                    whole.append(first)
                else:  # very long rows: only one piece is in memory at a time
                    tables = (self._rows(piece, self._realize([piece])) for piece in chain([first], pieces))
                    self._commit(shard, Draft(tables), report)
            except READ_ERRORS as error:
                report.unreadable[shard.source.name] = f"rows from {shard.first}: {cause(error)}"
            if shard is shards[-1] or sum(piece.forms.nbytes for piece in whole) > PIECE_BYTES:
                self._realize_together(whole, report)
                whole = []
        report.seconds, report.peak_megabytes = time.perf_counter() - started, peak_megabytes()
        return report

    def _read(self, shard: Shard) -> Iterator[Piece]:
        for first, forms in self._reader.pieces(shard.source, shard.first, shard.rows):
            if not shard.source.is_unchanged():
                raise OSError("it changed during the run")
            yield Piece(shard, first, as_forms(forms, shard.source, first, self._voices, self.setup.settings.lang))

    def _realize_together(self, pieces: list[Piece], report: Report) -> None:
        """Small files of one schema are realized as one batch."""
        for _, alike in groupby(pieces, key=lambda piece: (piece.forms.schema, reads_markup(piece.forms.schema))):
            result = self._realize(group := list(alike))
            for piece in group:
                try:
                    table = self._rows(piece, result[: len(piece.forms)])
                except pa.ArrowException as error:
                    report.unreadable[piece.shard.source.name] = cause(error)
                else:
                    self._commit(piece.shard, Draft([table]), report)
                result = result[len(piece.forms) :]

    def _realize(self, pieces: list[Piece]) -> pa.Table:
        joined = pa.concat_tables(form_columns(piece.forms) for piece in pieces)
        return self.setup.settings.review.realize(self._engine, joined)

    def _rows(self, piece: Piece, result: pa.Table) -> pa.Table:
        return assemble(piece.forms, result, self.setup.schema, piece.shard.source.name, piece.first)

    def _commit(self, shard: Shard, draft: Draft, report: Report) -> None:
        try:
            if not report.cannot_write:
                report.committed[shard.name] = self.setup.output.commit(shard.name, draft)
        except STORAGE_ERRORS as error:
            report.cannot_write = cause(error)
