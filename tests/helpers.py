import json
import subprocess
import sys
from pathlib import Path

import pyarrow as pa
import pyarrow.dataset as ds
import pytest

from amalgam import SCHEMA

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


def forms(rows=None, prefix=""):
    """So many valid forms, of both languages, with distinct ids."""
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


def manifest(folder):
    return json.loads((folder / "_manifest.json").read_text())


def sentences(realizer, rows):
    return realizer.realize(rows)["sentence"].to_pylist()


def plain(sentence):
    return sentence and sentence.replace("\u00a0", " ")
