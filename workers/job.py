"""The batch job: whatever is left to do for these inputs and this output."""

import os
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from hashlib import sha256
from importlib.metadata import version
from itertools import takewhile
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from models_onnx.runtime.bundle import bundle_for, read_bundles
from pipeline.engine import result_schema
from pipeline.errors import AmalgamError
from pipeline.forms.glossary import read_glossary
from pipeline.lang import LANGUAGES
from pipeline.output import carried, output_schema
from workers import folder, lock
from workers.cluster import Cluster, ClusterError, realize_shards
from workers.folder import Manifest, Output, Receipt
from workers.formats import is_outdated
from workers.inputs import Source, find_sources, schema_of, surveyed
from workers.interrupts import Interrupts
from workers.shards import Shard, shards_of, tasks_of
from workers.storage import STORAGE_ERRORS, Place, cause
from workers.worker import Report, Setup

DONE, INCOMPLETE, USAGE, TOO_MANY_ERRORS = 0, 1, 2, 3
DRIVER_SCAN_BYTES = 32 << 20  # files without an index are surveyed by workers when there is more than this
_SURVEY_FIELDS = ("size", "modified", "format", "rows", "schema", "entries")


@dataclass
class Options:
    inputs: Sequence[str]
    output: str
    models: Sequence[Path] = ()
    terms: Sequence[Path] | None = None
    spans: bool = False
    workers: int | None = None
    address: str | None = None
    max_error_rate: float = 0.01


@dataclass
class Observer:
    warn: Callable[[str], None] = lambda message: None
    progress: Callable[[str, int, int], None] = lambda what, done, total: None


@dataclass
class Ledger:
    """What the manifest says, kept up to date as shards are committed."""

    identity: dict[str, object]
    sources: list[Source]
    shards: list[Shard]
    receipts: dict[str, Receipt]
    started: float
    problems: dict[str, str]
    ray: str
    realized: int = 0
    timing: dict[str, float] = field(default_factory=dict)

    def manifest(self, state: str, exit_status: int | None = None) -> Manifest:
        errors = Counter[str]()
        for receipt in self.receipts.values():
            errors.update(receipt["errors"])
        seconds = time.time() - self.started
        schemas = {schema: at for at, schema in enumerate(dict.fromkeys(source.schema for source in self.sources))}
        return {
            "state": state,
            "exit_status": exit_status,
            "started": datetime.fromtimestamp(self.started, UTC).isoformat(timespec="seconds"),
            "seconds": round(seconds, 2),
            "rows": sum(source.rows for source in self.sources),
            "rows_committed": sum(receipt["rows"] for receipt in self.receipts.values()),
            "rows_failed": errors.total(),
            "errors": dict(errors.most_common()),
            "rows_this_run": self.realized,
            "rows_per_second": round(self.realized / max(seconds, 1e-3)),
            "ray": self.ray,
            "timing": {name: round(value, 2) for name, value in self.timing.items()},
            "problems": self.problems,
            "identity": self.identity,
            "shards_planned": len(self.shards),
            "inputs": {
                source.name: {name: getattr(source, name) for name in _SURVEY_FIELDS}
                | {"schema": schemas[source.schema]}
                for source in self.sources
            },
            "input_schemas": list(schemas),
            "shards": self.receipts,
        }


def run_job(options: Options, observer: Observer) -> Manifest:
    """Returns the final manifest. Raises AmalgamError for wrong usage, before anything in the output has changed."""
    output = Output(Place.of(options.output), os.urandom(8).hex())
    interrupts = Interrupts()
    with interrupts.handled(), Cluster(options.address, options.workers, interrupts) as cluster:
        return _Job(options, observer, output, cluster).run()


class _Job:
    def __init__(self, options: Options, observer: Observer, output: Output, cluster: Cluster) -> None:
        self.options, self.observer, self.output, self.cluster = options, observer, output, cluster
        self.started = time.time()
        given = read_bundles(options.models)
        self.bundles = {lang: bundle_for(lang, given) for lang in LANGUAGES}
        self.glossaries = read_glossary(options.terms)

    def run(self) -> Manifest:
        place = self.output.place
        earlier = folder.read_manifest(place)
        if not lock.is_locked(place):  # else the lock has the better message
            folder.data_files(place, earlier)
        sources, problems = self._survey(earlier)
        schema = self._schema(sources)
        with lock.locked(place, self.output.run):
            earlier = folder.read_manifest(place)
            shards = [shard for source in sources for shard in shards_of(source)]
            ledger = Ledger(self._identity(schema), sources, shards, {}, self.started, problems, self.cluster.kind)
            stale = self._take_stock(ledger, earlier)
            left = [shard for shard in shards if shard.name not in ledger.receipts]
            if earlier and not left and not stale and self._is_as_recorded(ledger, earlier):
                return earlier | {"rows_this_run": 0}
            # In this order, a crash at any point leaves no file that the manifest describes wrongly.
            (place / folder.SUCCESS).delete()
            with ThreadPoolExecutor(8) as pool:
                list(pool.map(lambda name: (place / name).delete(), stale))
            self.output.write_manifest(ledger.manifest("running"))
            try:
                if left:
                    self._realize(left, schema, ledger)
                elif not shards:
                    self.output.commit(folder.EMPTY, schema.empty_table())
            except KeyboardInterrupt:
                ledger.problems["job"] = "interrupted"
            except ClusterError as error:
                ledger.problems["job"] = str(error)
            return self._finish(ledger)

    def _survey(self, earlier: Manifest | None) -> tuple[list[Source], dict[str, str]]:
        sources = find_sources(self.options.inputs, self.output.place)
        if any(source.name.startswith(f"{self.output.place}/") for source in sources):
            raise AmalgamError(f"the output folder {self.output.place} cannot also hold the input")
        for at, source in enumerate(sources):
            if earlier and (known := _recorded(source, earlier)):
                sources[at] = replace(source, **known | {"schema": earlier["input_schemas"][known["schema"]]})
        new = [source for source in sources if not source.schema and not source.error]
        scan = sum(source.size for source in new) <= DRIVER_SCAN_BYTES
        with ThreadPoolExecutor(1 if all(source.place.is_local for source in new) else 16) as pool:
            list(pool.map(lambda source: surveyed(source, scan), new))
        if unindexed := [source for source in new if not source.schema and not source.error]:
            size = len(unindexed) // 200 + 1
            groups = (unindexed[at : at + size] for at in range(0, len(unindexed), size))
            for group, results in self.cluster.map(_survey_all, groups):
                for at, source in enumerate(group or ()):
                    vars(source).update(
                        {"error": str(results)} if isinstance(results, Exception) else vars(results[at])
                    )
        problems = {source.name: source.error for source in sources if source.error}
        for name, error in problems.items():
            self.observer.warn(f"cannot read {name}: {error}")
        if len(problems) == len(sources):
            raise AmalgamError("no usable input")
        return [source for source in sources if not source.error], problems

    def _schema(self, sources: list[Source]) -> pa.Schema:
        # A file without rows has no say in the types, unless no file has any.
        speaking = [source for source in sources if source.rows] or sources[:1]
        distinct = {source.schema: source.name for source in reversed(speaking)}
        ordered = dict.fromkeys(source.schema for source in speaking)
        schema = output_schema(
            {distinct[one]: carried(schema_of(one)) for one in ordered}, result_schema(self.options.spans)
        )
        for column in schema:
            try:
                pq.write_table(pa.schema([column]).empty_table(), pa.BufferOutputStream())
            except pa.ArrowException:
                raise AmalgamError(
                    f"column {column.name!r} has type {column.type}, which Parquet cannot store"
                ) from None
        return schema

    def _identity(self, schema: pa.Schema) -> dict[str, object]:
        """If any of this changes, every shard is redone."""
        terms = sorted(repr((lang, entry)) for lang, glossary in self.glossaries.items() for entry in glossary.items())
        return {
            "release": version("amalgam-realizer"),
            "models": {lang: bundle.checksum for lang, bundle in self.bundles.items()},
            "terms": sha256("\n".join(terms).encode()).hexdigest() if terms else None,
            "schema": [f"{column.name}: {column.type}" for column in schema],
        }

    def _take_stock(self, ledger: Ledger, earlier: Manifest | None) -> list[str]:
        """Enter the shards that are still good into the ledger, and return the files that are not."""
        files = folder.data_files(self.output.place, earlier)
        if not earlier or earlier["identity"] != ledger.identity:
            return list(files)
        for shard in ledger.shards:
            if shard.name in files and _recorded(shard.source, earlier):
                receipt = earlier["shards"].get(shard.name)
                if not receipt or receipt["bytes"] != files[shard.name]:
                    receipt = self.output.receipt(shard.name, files[shard.name])
                if receipt and receipt["rows"] == shard.rows:
                    ledger.receipts[shard.name] = receipt
        return [name for name in files if name not in ledger.receipts and (ledger.shards or name != folder.EMPTY)]

    def _exit_status(self, ledger: Ledger) -> int:
        if ledger.problems or len(ledger.receipts) < len(ledger.shards):
            return INCOMPLETE
        failed = sum(sum(receipt["errors"].values()) for receipt in ledger.receipts.values())
        rows = sum(source.rows for source in ledger.sources)
        return TOO_MANY_ERRORS if failed and failed / rows > self.options.max_error_rate else DONE

    def _is_as_recorded(self, ledger: Ledger, earlier: Manifest) -> bool:
        status = self._exit_status(ledger)
        same_inputs = len(earlier["inputs"]) == len(ledger.sources) and all(
            _recorded(one, earlier) for one in ledger.sources
        )
        same_outcome = (earlier["exit_status"], earlier["problems"]) == (status, ledger.problems)
        marked = (self.output.place / folder.SUCCESS).info().is_file
        return (
            same_inputs and same_outcome and earlier["identity"] == ledger.identity and marked == (status != INCOMPLETE)
        )

    def _realize(self, shards: list[Shard], schema: pa.Schema, ledger: Ledger) -> None:
        total = sum(shard.rows for shard in shards)
        self.observer.progress("realizing", 0, total)
        setup = self.cluster.ray.put(Setup(self.bundles, self.glossaries, self.options.spans, schema, self.output))
        ledger.timing = {
            "ray_startup_seconds": self.cluster.startup_seconds,
            "worker_seconds": 0,
            "worker_peak_megabytes": 0,
        }
        tasks = takewhile(lambda _: "output" not in ledger.problems, tasks_of(shards))
        began = due = time.monotonic()
        recorded = len(ledger.receipts)
        for task, report in self.cluster.map(realize_shards, tasks, self.output.run, [setup]):
            if task:
                self._enter(task, report, ledger)
                ledger.timing["realizing_seconds"] = time.monotonic() - began
            self.observer.progress("realizing", ledger.realized, total)
            if (now := time.monotonic()) > due and len(ledger.receipts) > recorded and "output" not in ledger.problems:
                self._record(ledger, "running")
                # A large manifest is written less often, so that it never takes more than a twentieth of the time.
                due, recorded = now + max(1, 20 * (time.monotonic() - now)), len(ledger.receipts)

    def _enter(self, task: list[Shard], report: Report | ClusterError, ledger: Ledger) -> None:
        if isinstance(report, ClusterError):
            problems = {shard.source.name: f"rows from {shard.first} were not realized: {report}" for shard in task}
        else:
            ledger.receipts |= report.committed
            ledger.realized += sum(receipt["rows"] for receipt in report.committed.values())
            ledger.timing["worker_seconds"] += report.seconds
            ledger.timing["worker_peak_megabytes"] = max(ledger.timing["worker_peak_megabytes"], report.peak_megabytes)
            problems = report.unreadable | (
                {"output": f"cannot write: {report.cannot_write}"} if report.cannot_write else {}
            )
        for name, problem in problems.items():
            if name not in ledger.problems:
                ledger.problems[name] = problem
                self.observer.warn(f"{name}: {problem}")

    def _record(self, ledger: Ledger, state: str, status: int | None = None) -> None:
        try:
            self.output.write_manifest(ledger.manifest(state, status))
            if state == "complete":
                self.output.publish(folder.SUCCESS, b"")
        except STORAGE_ERRORS as error:
            ledger.problems.setdefault("output", f"cannot write: {cause(error)}")

    def _finish(self, ledger: Ledger) -> Manifest:
        status = self._exit_status(ledger)
        self._record(ledger, "incomplete" if status == INCOMPLETE else "complete", status)
        status = self._exit_status(ledger)  # recording can fail too
        return ledger.manifest("incomplete" if status == INCOMPLETE else "complete", status)


def _recorded(source: Source, manifest: Manifest) -> dict | None:
    """What the manifest knows of this file, if the file has not changed since."""
    known = manifest["inputs"].get(source.name)
    if known and is_outdated(known["format"], schema_of(manifest["input_schemas"][known["schema"]])):
        return None
    return known if known and (known["size"], known["modified"]) == (source.size, source.modified) else None


def _survey_all(sources: list[Source]) -> list[Source]:
    return [surveyed(source) for source in sources]


def read_status(location: str) -> Manifest:
    place = Place.of(location)
    running = lock.is_locked(place)
    manifest = folder.read_manifest(place)
    if manifest is None:
        raise AmalgamError(f"{place} has no {folder.MANIFEST}: no job has written there")
    if manifest["state"] == "running" and not running:
        manifest |= {"state": "interrupted", "exit_status": INCOMPLETE}
    return manifest
