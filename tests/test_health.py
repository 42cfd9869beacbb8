"""A job says when it is unwell: `status --check`, `--min-rows`, and the manifest's totals."""

import json
import shutil
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from tests.helpers import forms, manifest, read_output, realize, run_here, write_arrow
from tests.shorthand import form


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    realize(write_arrow(folder / "a.arrow", forms(3)), folder / "out")
    return folder


@pytest.fixture
def out(finished, tmp_path):
    return shutil.copytree(finished / "out", tmp_path / "out")


def rewrite(out, **changes):
    (out / "_manifest.json").write_text(json.dumps(manifest(out) | changes))


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda out: next(out.glob("*.parquet")).unlink(), "1 shards are missing"),
        (lambda out: next(out.glob("*.parquet")).write_text("cut"), "another size"),
        (lambda out: (out / "_SUCCESS").unlink(), "_SUCCESS is missing"),
        (lambda out: rewrite(out, state="running", exit_status=None), "the job is interrupted"),
    ],
)
def test_check_fails_on_a_folder_that_is_not_whole(finished, out, harm, message):
    run_here("status", out, "--check")
    harm(out)
    run_here("status", out)
    assert message in run_here("status", out, "--check", status=1).stdout
    assert json.loads(run_here("status", out, "--check", "--json", status=1).stdout)["rows"] == 3
    realize(finished / "a.arrow", out)
    run_here("status", out, "--check")


def test_a_folder_is_stale_when_no_job_has_run(finished, out):
    rewrite(out, checked=(datetime.now(UTC) - timedelta(hours=27)).isoformat())
    run_here("status", out, "--check", "--max-age", "2d")
    assert "stale: the last job ran 1 day, 3:00" in run_here("status", out, "--max-age", "26h", status=1).stdout
    assert "nothing was left to do" in realize(finished / "a.arrow", out).stdout
    run_here("status", out, "--check", "--max-age", "26h")
    assert "such as 90m" in run_here("status", out, "--max-age", "yesterday", status=2).stderr


def test_min_rows_counts_the_rows_of_all_runs(finished, out, tmp_path):
    first = finished / "a.arrow"
    run_here("status", out, "--min-rows", 4, status=1)
    assert "3 rows are committed, fewer than --min-rows 4" in realize(first, out, "--min-rows", 4, status=1).stdout
    assert not (out / "_SUCCESS").exists()
    run_here("status", out, "--check", status=1)
    realize(first, out, write_arrow(tmp_path / "b.arrow", forms(1)), "--min-rows", 4)
    run_here("status", out, "--min-rows", 4)


@pytest.mark.parametrize(
    "changes",
    [
        {"shards": None},
        {"shards": {"a": {"rows": 1}}},
        {"inputs": {"/a": 3}},
        {"input_schemas": []},
        {"input_schemas": ["AAAA"]},
        {"rows": "many"},
        {"identity": {}},
        {"checked": "noon"},
    ],
)
def test_a_damaged_manifest_gets_a_message(finished, out, changes):
    rewrite(out, **changes)
    for command in (["status", out], ["diff", out, out], ["realize", finished / "a.arrow", "--output", out]):
        assert "_manifest.json is damaged" in run_here(*command, status=2).stderr


def test_totals_survive_a_crash_and_check_exits_as_the_job_did(paths):
    source, out = paths
    source.mkdir()
    guessed = form("de", "(fehlen V Pres :subj (Xqzzy N Def))")
    for name, row in {"a": guessed, "b": guessed | {"lang": "xx"}}.items():
        (source / f"{name}.jsonl").write_text(f"{json.dumps(guessed)}\n{json.dumps(row)}\n")
    realize(source, out, status=3)
    run_here("status", out, "--check", status=3)
    whole = manifest(out)
    assert whole["warnings"]["unknown word, gender and inflection guessed"] == 3
    assert whole["mean_confidence"] == pytest.approx(np.mean(read_output(out)["confidence"][:3]), abs=1e-3)

    rewrite(out, state="running", exit_status=None, shards={})
    realize(source, out, status=3)
    assert manifest(out)["rows_this_run"] == 0
    assert all(manifest(out)[key] == whole[key] for key in ("shards", "warnings", "mean_confidence"))
