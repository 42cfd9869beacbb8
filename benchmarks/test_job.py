"""The whole job on Ray. The sentences repeat, since no corpus here has millions."""

import json
import subprocess
import sys
import time
from base64 import b64encode
from pathlib import Path

import pyarrow as pa
import pytest

from amalgam import Realizer
from amalgam.tools.conversion import write_tables
from workers.inputs import Source
from workers.output import folder, lock
from workers.output.drafts import Draft
from workers.output.ledger import Ledger
from workers.output.manifest import read_manifest
from workers.output.shards import SHARD_ROWS, shards_of, tasks_of
from workers.storage import Place


def repeated(table, rows):
    return pa.concat_tables([table] * (rows // len(table) + 1))[:rows]


@pytest.mark.parametrize(("rows", "workers"), [(100_000, 1), (1_000_000, 1), (1_000_000, 2)])
def test_job(measure, forms, tmp_path, rows, workers):
    source = tmp_path / "forms.arrow"
    write_tables(source, forms["fr"].schema, [repeated(forms["fr"], rows)])
    command = [Path(sys.executable).with_name("amalgam"), "realize", source, "--output", tmp_path / "out"]

    def figures(_, seconds):
        timing = json.loads((tmp_path / "out/_manifest.json").read_text())["timing"]
        return {"sentences/s": round(rows / seconds), "worker peak MB": timing["worker_peak_megabytes"]}

    measure(lambda: subprocess.run([*command, "--workers", str(workers)], check=True, capture_output=True), figures)
    source.unlink()


def test_the_same_million_in_process(measure, forms):
    realizer, table = Realizer(), repeated(forms["fr"], 1_000_000)
    measure(lambda: realizer.realize(table), lambda _, seconds: {"sentences/s": round(len(table) / seconds)})


def test_planning_and_committing_100_000_empty_shards(measure, forms, tmp_path):
    """The driver's part of a job of two billion rows. Committing is the workers' part, timed here for comparison."""
    output, laps = folder.Output(Place.of(str(tmp_path)), "0" * 16), {}
    empty = Realizer().realize(forms["fr"][:0])
    schema = b64encode(forms["fr"].schema.serialize()).decode()

    def lap(name, work):
        start = time.perf_counter()
        result = work()
        laps[f"{name}, s"] = round(time.perf_counter() - start, 2)
        return result

    def job():
        sources = [Source(Place.of(f"/forms/{at}.arrow"), rows=10 * SHARD_ROWS, schema=schema) for at in range(10_000)]
        tasks = lap("planning", lambda: list(tasks_of(shard for source in sources for shard in shards_of(source))))
        shards = [shard for task in tasks for shard in task]
        receipts = lap(
            "committing", lambda: {shard.name: output.commit(shard.name, Draft([empty])) for shard in shards}
        )
        ledger = Ledger({"models": {}}, sources, shards, receipts, time.time(), {}, "embedded")
        lap("writing the manifest", lambda: output.write_manifest(ledger.manifest("complete", 0)))
        lap("listing on a rerun", lambda: folder.data_files(output.place, read_manifest(output.place)))

    with lock.locked(output.place, output.run):
        measure(job, lambda *_: laps)
