"""The batch job, on real Ray where Ray has a part in what is tested."""

import json
import os
import shutil
import subprocess
import sys

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from tests.helpers import AMALGAM, forms, manifest, read_output, realize, run_here, sentences, stamps, write_arrow
from workers.inputs import Source
from workers.output import lock
from workers.output.shards import SHARD_ROWS, shard_names, shards_of, tasks_of
from workers.running.cores import usable_cores
from workers.storage import Place, without_credentials


def starts_ray(*arguments):
    """Runs the command and tells whether it so much as imported Ray."""
    script = "import sys, atexit, amalgam.cli; atexit.register(lambda: print('ray' in sys.modules)); amalgam.cli.main()"
    done = subprocess.run([sys.executable, "-c", script, *map(str, arguments)], capture_output=True, text=True)
    return done.returncode, done.stdout.split()[-1] == "True"


def test_rows_come_out_once_in_order_for_every_reader(realizer, paths):
    source, out = paths
    tables = {"a.arrow": forms(SHARD_ROWS + 50, "a"), "b c/d.arrow": forms(5, "d"), "e.arrow": forms(3, "e")}
    tables["e.arrow"] = tables["e.arrow"].append_column("page", pa.array([1, 2, 3], pa.int16()))
    for name, table in tables.items():
        write_arrow(source / name, table)
    # A user's own modules of these names must not reach the workers.
    for name in ("pipeline.py", "workers.py"):
        (source.parent / name).write_text("raise RuntimeError('the wrong module')")
    # Nor may Ray try to rebuild the environment because it has `uv run` above it.
    (source.parent / "uv").symlink_to(shutil.which("bash"))
    (source.parent / "run").write_text('"$@" || exit')
    command = ["./uv", "run", AMALGAM, "realize", "in", "--output", "out", "--workers", "2"]
    done = subprocess.run(command, cwd=source.parent, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr

    result, everything = read_output(out), pa.concat_tables(tables.values(), promote_options="default")
    assert result["sentence"].to_pylist() == sentences(realizer, everything)
    assert result.select(["id", "page"]).to_pylist() == everything.select(["id", "page"]).to_pylist()
    assert result.select(["source_file", "source_row"]).to_pylist()[-1] == {
        "source_file": str(source / "e.arrow"),
        "source_row": 2,
    }
    ids = everything["id"].to_pylist()
    assert pd.read_parquet(out)["id"].tolist() == ids
    assert pl.read_parquet(out / "*.parquet")["id"].to_list() == ids
    assert [key for (key,) in duckdb.sql(f"select id from '{out}/*.parquet'").fetchall()] == ids
    assert (len(stamps(out)), (out / "_SUCCESS").exists()) == (4, True)
    assert "realizing: 20,058 of 20,058" in done.stderr
    assert "complete: 20,058 of 20,058 rows" in run_here("status", out).stdout


def test_a_rerun_does_only_what_is_left(paths):
    source, out = paths
    for name in "abcd":
        write_arrow(source / f"{name}.arrow", forms(3, name))
    command = ("realize", source, "--output", out)
    realize(source, out)
    before = stamps(out)
    assert starts_ray(*command) == (0, False)
    assert stamps(out) == before

    write_arrow(source / "b.arrow", forms(2, "B"))
    (source / "c.arrow").unlink()
    write_arrow(source / "e.arrow", forms(1, "e"))
    (out / sorted(before)[3]).write_text("damaged")
    (out / "_notes.txt").write_text("mine")
    realize(source, out)
    assert " ".join(read_output(out)["id"].to_pylist()) == "a0 a1 a2 B0 B1 d0 d1 d2 e0"
    assert [name for name, stamp in stamps(out).items() if before.get(name) == stamp] == sorted(before)[:1]
    assert (out / "_notes.txt").read_text() == "mine"

    (source / "e.arrow").unlink()
    assert starts_ray(*command) == (0, False)
    assert len(read_output(out)) == 8


def test_a_local_job_needs_no_ray_and_takes_no_cluster(paths):
    source, out = paths
    write_arrow(source / "a.arrow", forms(1))
    assert "--local" in realize(source, out, "--address", "127.0.0.1:1", status=2).stderr
    assert starts_ray("realize", source, "--output", out, "--local") == (0, False)


@pytest.mark.parametrize(
    ("files", "most"),
    [
        ({"cpu.max": "50000 100000"}, 1),
        ({"cpu.max": "150000 100000"}, 2),
        ({"cpu.max": "max 100000"}, 10**6),
        ({"cpu/cpu.cfs_quota_us": "20000", "cpu/cpu.cfs_period_us": "100000"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 10**6),
    ],
)
def test_workers_follow_the_container_s_quota_and_cpuset(tmp_path, files, most):
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text + "\n")
    cores = os.sched_getaffinity(0)
    assert usable_cores(tmp_path) == min(most, len(cores))
    os.sched_setaffinity(0, {min(cores)})
    try:
        assert usable_cores(tmp_path) == 1
    finally:
        os.sched_setaffinity(0, cores)


def test_failed_rows_decide_between_0_and_3(paths):
    source, out = paths
    write_arrow(source / "a.arrow", forms(4).set_column(1, "lang", pa.array(["de", "xx", "de", "de"])))
    assert "unknown_language: 1" in realize(source, out, status=3).stdout
    assert (out / "_SUCCESS").exists()
    assert manifest(out)["errors"] == {"unknown_language": 1}
    realize(source, out, status=3)
    realize(source, out, "--max-error-rate", 0.25)


def test_unreadable_files_are_named_and_the_rest_is_done(paths):
    source, out = paths
    whole = write_arrow(source / "a.arrow", forms(3)).read_bytes()
    (source / "cut.arrow").write_bytes(whole[:200])
    write_arrow(source / "lacking.arrow", forms(3).drop_columns("root"))
    done = realize(source, out, source / "absent.arrow", status=1)
    for cause in ("cut.arrow: truncated", "lacking.arrow: missing column 'root'", "absent.arrow: no such file"):
        assert done.stderr.index(cause) < done.stderr.index("realizing")
    assert (len(read_output(out)), (out / "_SUCCESS").exists()) == (3, False)

    for name in ("cut.arrow", "lacking.arrow"):
        (source / name).unlink()
    realize(source, out)
    assert (out / "_SUCCESS").exists()


def test_input_without_rows_gives_a_dataset_without_rows(paths):
    source, out = paths
    write_arrow(source / "a.arrow", forms(0))
    assert starts_ray("realize", source, "--output", out) == (0, False)
    assert (len(read_output(out)), read_output(out).column_names[2]) == (0, "sentence")


def test_wrong_usage_is_refused_before_anything_is_written(paths):
    source, out = paths
    assert "no usable input" in realize(source, out, status=2).stderr
    write_arrow(source / "a.arrow", forms(1).append_column("page", pa.array([1])))
    write_arrow(source / "b.arrow", forms(1).append_column("page", pa.array(["i"])))
    assert "'page' is int64 in" in realize(source, out, status=2).stderr
    assert not out.exists()


@pytest.mark.parametrize("name", ["thesis.docx", "_manifest.json"])
def test_someone_else_s_folder_is_refused_untouched(paths, name):
    source, out = paths
    write_arrow(source / "a.arrow", forms(1))
    out.mkdir()
    (out / name).write_text("{}")
    assert name in realize(source, out, status=2).stderr
    assert os.listdir(out) == [name]


def test_a_folder_of_a_newer_format_is_refused(paths):
    source, out = paths
    out.mkdir()
    (out / "_manifest.json").write_text(json.dumps({"amalgam_output_format": 99}))
    assert "format 99" in realize(write_arrow(source / "a.arrow", forms(1)), out, status=2).stderr


def test_a_second_job_is_refused(paths):
    source, out = paths
    write_arrow(source / "a.arrow", forms(1))
    with lock.locked(Place.of(str(out)), "0" * 16):
        assert "another job" in realize(source, out, status=2).stderr


def test_an_earlier_job_s_workers_cannot_commit(tmp_path):
    place = Place.of(str(tmp_path))
    (tmp_path / f"{lock.STAGING}{'a' * 16}").mkdir()
    with lock.locked(place, "b" * 16), pytest.raises(FileNotFoundError):
        (place / "late.parquet").publish(b"", place / f"{lock.STAGING}{'a' * 16}")


def test_names_sort_as_their_paths_and_rows_do():
    deep = "/" + "folder/" * 60
    paths = ["/a/x", "/a b", "/a.arrow", "/a1", "/b/10", "/b/9", f"{deep}a", f"{deep}b" + "é" * 200]
    names = [name for path in paths for name in shard_names(path, 11 * SHARD_ROWS)]
    assert names == sorted(set(names))
    assert max(len(name.encode()) for name in names) <= 255


def test_tiny_files_share_tasks_and_a_huge_one_is_spread():
    tiny = [shard for at in range(10_000) for shard in shards_of(Source(Place.of(f"/{at}"), rows=3))]
    assert len(list(tasks_of(tiny))) == 20
    assert len(list(tasks_of(shards_of(Source(Place.of("/a"), rows=50 * SHARD_ROWS))))) == 50


def test_credentials_are_taken_out_of_messages():
    assert without_credentials("'s3://key:se/cret@bucket/a?token=x' failed") == "'s3://bucket/a' failed"


def test_a_script_that_shadows_a_package_is_told_so(tmp_path):
    (tmp_path / "pipeline.py").write_text("import amalgam")
    done = subprocess.run([sys.executable, "pipeline.py"], cwd=tmp_path, capture_output=True, text=True)
    assert "pipeline.py shadows it" in done.stderr
