import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from unittest.mock import patch

import pyarrow as pa
import pyarrow.dataset as ds
import pytest

from amalgam import SCHEMA, cli

ROOT = Path(__file__).parents[1]
AMALGAM = Path(sys.executable).with_name("amalgam")
TREEBANK = ROOT / "examples/treebank.fr.conllu"
CORPORA = ROOT.parent / "shared/corpora"
CASES = [
    json.loads(line)
    for path in sorted(ROOT.glob("tests/cases/*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]

needs_corpora = pytest.mark.skipif(not CORPORA.exists(), reason="the corpora are not beside the checkout")


def amalgam(*arguments, status=0, **options):
    """Run the command as a user does."""
    done = subprocess.run([AMALGAM, *map(str, arguments)], capture_output=True, text=True, timeout=300, **options)
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stdout + done.stderr
    return done


def run_here(*arguments, status=0):
    """The same in this process, which saves a second of imports. Not for a job on Ray."""
    command, out, err = ["amalgam", *map(str, arguments)], StringIO(), StringIO()
    with patch("sys.argv", command), redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
        cli.main()
    assert (ended.value.code or 0) == status, out.getvalue() + err.getvalue()
    return subprocess.CompletedProcess(command, status, out.getvalue(), err.getvalue())


def realize(source, out, *options, status=0):
    """The job, where Ray is not what is tested."""
    return run_here("realize", source, "--output", out, "--local", *options, status=status)


def forms(rows=None, prefix=""):
    """So many valid forms, of several languages, with distinct ids."""
    cases = pa.Table.from_pylist(CASES, SCHEMA)
    rows = len(cases) if rows is None else rows
    table = cases.take(pa.array([row % len(cases) for row in range(rows)], pa.int64()))
    return table.set_column(0, "id", pa.array([f"{prefix}{row}" for row in range(rows)], pa.string()))


def write_arrow(path, table, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    with pa.ipc.new_file(path, table.schema, options=pa.ipc.IpcWriteOptions(**options)) as writer:
        writer.write_table(table)
    return path


def read_output(folder, **options):
    return ds.dataset(str(folder), **options).to_table()


def stamps(folder):
    return {path.name: path.stat().st_mtime_ns for path in folder.glob("*.parquet")}


def manifest(folder):
    return json.loads((folder / "_manifest.json").read_text())


def sentences(realizer, rows):
    return realizer.realize(rows)["sentence"].to_pylist()


def plain(sentence):
    return sentence and sentence.replace("\u00a0", " ")
