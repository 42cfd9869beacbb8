"""What a worker does with a task: read, realize, commit."""

import resource
import sys
import time
from dataclasses import dataclass, field
from itertools import groupby

import pyarrow as pa

from pipeline.engine import form_columns
from pipeline.forms.markup_fields import reads_markup
from pipeline.output import assemble
from workers.inputs import READ_ERRORS, Reader
from workers.inputs.trees import as_forms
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


class Worker:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._voices = setup.settings.voices()
        self._engine = setup.settings.engine(self._voices)
        self._reader = Reader()

    def run(self, shards: list[Shard]) -> Report:
        report, started = Report(), time.perf_counter()
        # Small files of one schema are realized as one batch.
        for _, alike in groupby(
            self._read(shards, report), key=lambda pair: (pair[1].schema, reads_markup(pair[1].schema))
        ):
            group = list(alike)
            joined = pa.concat_tables(form_columns(forms) for _, forms in group)
            result = self.setup.settings.review.realize(self._engine, joined)
            for shard, forms in group:
                try:
                    table = assemble(forms, result[: len(forms)], self.setup.schema, shard.source.name, shard.first)
                except pa.ArrowException as error:
                    report.unreadable[shard.source.name] = cause(error)
                else:
                    self._commit(shard, table, report)
                result = result[len(forms) :]
        report.seconds, report.peak_megabytes = time.perf_counter() - started, peak_megabytes()
        return report

    def _read(self, shards: list[Shard], report: Report) -> list[tuple[Shard, pa.Table]]:
        found = []
        for shard in shards:
            try:
                forms = self._reader.rows(shard.source, shard.first, shard.rows)
                if not shard.source.is_unchanged():
                    raise OSError("it changed during the run")
                lang = self.setup.settings.lang
                found.append((shard, as_forms(forms, shard.source, shard.first, self._voices, lang)))
            except READ_ERRORS as error:
                report.unreadable[shard.source.name] = f"rows from {shard.first}: {cause(error)}"
        return found

    def _commit(self, shard: Shard, table: pa.Table, report: Report) -> None:
        try:
            if not report.cannot_write:
                report.committed[shard.name] = self.setup.output.commit(shard.name, table)
        except STORAGE_ERRORS as error:
            report.cannot_write = cause(error)
