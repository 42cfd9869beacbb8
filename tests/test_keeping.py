"""Rows are deleted only when their input is known to be gone or replaced, and redone only when they are stale."""

import json
import os
import shutil
import subprocess
import sys

import pyarrow.parquet as pq
import pytest

from tests.helpers import CASES, ROOT, forms, manifest, read_output, realize, run_here, stamps, write_arrow
from workers import settings
from workers.output.identity import differences
from workers.output.shards import shard_names

FRENCH = next(at for at, case in enumerate(CASES) if case["lang"] == "fr")
TERMS = "lang,lemma,pos,gender\nde,Server,NOUN,n\n"


def ids(out):
    return " ".join(read_output(out)["id"].to_pylist())


def contents(out):
    return {path.name: path.read_bytes() for path in out.iterdir()}


def write_parquet(path, table):
    path.parent.mkdir(parents=True, exist_ok=True)
    pq.write_table(table, path)
    return path


def write_lines(path, table):
    path.write_text("".join(json.dumps(row) + "\n" for row in table.to_pylist()))


def garble_pages(path):
    """The footer stays sound."""
    data = path.read_bytes()
    path.write_bytes(data[:4] + b"\xff" * 100 + data[104:])


def empty(folder):
    shutil.rmtree(folder)
    folder.mkdir()
    (folder / ".keep").touch()
    (folder / "self").symlink_to(".")


@pytest.fixture
def night(paths, tmp_path):
    """A finished job over files, a folder, and symlinks to a file and a folder on a mount."""
    source, out = paths
    write_parquet(source / "a.parquet", forms(1, "a").append_column("page", [[1]]))
    write_lines(source / "b.jsonl", forms(1, "b"))
    write_arrow(source / "c/deep/c.arrow", forms(1, "c"))
    (source / "d.arrow").symlink_to(write_arrow(tmp_path / "mount/d.arrow", forms(1, "d")))
    (source / "e").symlink_to(write_arrow(tmp_path / "mount/e/e.arrow", forms(1, "e")).parent)
    realize(source, out)
    return source, out


ACCIDENTS = {
    "zero bytes of Parquet": ("a.parquet", lambda path: path.write_bytes(b""), "is now empty"),
    "zero bytes of JSON Lines": ("b.jsonl", lambda path: path.write_bytes(b""), "is now empty"),
    "a blank line": ("b.jsonl", lambda path: path.write_bytes(b"\n"), "is now empty"),
    "cut short": ("a.parquet", lambda path: path.write_bytes(path.read_bytes()[:99]), "truncated"),
    "damaged pages": ("a.parquet", garble_pages, "rows from 0"),
    "a file's link dangles": ("d.arrow", lambda path: path.resolve().unlink(), "a symlink to"),
    "a folder's link dangles": ("e", lambda path: shutil.rmtree(path.resolve()), "a symlink to"),
    "an empty mount point": ("e", lambda path: empty(path.resolve()), "held inputs and is now empty"),
    "an emptied folder": ("c", empty, "held inputs and is now empty"),
}


@pytest.mark.parametrize(("name", "accident", "cause"), ACCIDENTS.values(), ids=ACCIDENTS)
def test_an_input_out_of_sight_keeps_its_rows_until_it_is_removed(night, name, accident, cause):
    source, out = night
    before = stamps(out)
    accident(source / name)
    write_arrow(source / "f.arrow", forms(1, "f"))
    for _ in ("tonight", "tomorrow"):
        (line,) = [line for line in realize(source, out, status=1).stdout.splitlines() if "not done" in line]
        assert line.startswith(f"not done: {source / name}: ")
        assert cause in line
        assert ids(out) == "a0 b0 c0 d0 e0 f0"
        assert before.items() < stamps(out).items()
        assert not (out / "_SUCCESS").exists()

    shutil.rmtree(source / name) if name == "c" else (source / name).unlink()
    said = realize(source, out).stdout
    assert f"deleted: 1 rows of {source / name}" in said
    assert "nothing was left to do" not in said
    assert ids(out).split() == [f"{letter}0" for letter in "abcdef" if letter != name[0]]


def test_a_mount_that_comes_back_costs_nothing(night, tmp_path):
    source, out = night
    before = stamps(out)
    (tmp_path / "mount").rename(tmp_path / "away")
    realize(source, out, status=1)
    (tmp_path / "away").rename(tmp_path / "mount")
    realize(source, out)
    assert (stamps(out), (out / "_SUCCESS").exists()) == (before, True)


def test_the_whole_input_out_of_sight(night):
    source, out = night
    before = stamps(out)
    shutil.rmtree(source)
    assert "no usable input" in realize(source, out, status=2).stderr
    source.mkdir()
    assert f"not done: {source}: the folder held inputs" in realize(source, out, status=1).stdout
    assert stamps(out) == before


def test_a_missing_or_mistyped_argument_deletes_nothing(paths):
    source, out = paths
    a, b = (write_arrow(source / f"{name}.arrow", forms(1, name)) for name in "ab")
    realize(a, out, b)
    realize(a, out, source / "b.arow", status=1)
    b.unlink()
    realize(a, out, b, status=1)
    assert ids(out) == "a0 b0"
    assert "no longer among the inputs" in realize(a, out).stdout
    assert ids(out) == "a0"


@pytest.mark.parametrize("silently", [False, True])
def test_kept_rows_that_would_be_stale_stop_the_job_untouched(night, tmp_path, silently):
    source, out = night
    before, stat = contents(out), (source / "a.parquet").stat()
    garble_pages(source / "a.parquet")
    if silently:
        os.utime(source / "a.parquet", ns=(stat.st_atime_ns, stat.st_mtime_ns))
    (tmp_path / "terms.csv").write_text(TERMS)
    said = realize(source, out, "--terms", tmp_path / "terms.csv", status=1).stdout
    assert "nothing was touched" in said
    assert f"not done: {source}/a.parquet" in said
    assert contents(out) == before


def test_a_table_without_rows_replaces_and_a_new_empty_file_is_harmless(night):
    source, out = night
    write_arrow(source / "c/deep/c.arrow", forms(0))
    (source / "new.jsonl").touch()
    assert "c.arrow: it has changed" in realize(source, out).stdout
    assert ids(out) == "a0 b0 d0 e0"


def test_a_name_that_is_not_utf_8_costs_only_its_file(night):
    source, out = night
    odd = source / os.fsdecode(b"gr\xfc\xdfe.arrow")
    shutil.copy(source / "d.arrow", odd)
    (out / os.fsdecode(b"_\xfc")).touch()
    for arguments in ([], [odd]):
        said = realize(source, out, *arguments, status=1).stdout
        assert r"gr\xfc\xdfe.arrow: its name is not UTF-8" in said
        assert manifest(out)["rows_committed"] == 5
    assert "not UTF-8" in realize(source, out / odd.name, status=2).stderr


def test_a_file_reached_twice_is_read_once_under_its_own_name(paths):
    source, out = paths
    file = write_arrow(source / "2026/a.arrow", forms(1))
    for link, target in {"0-latest": "2026", "self": ".", "0.arrow": file, "results": out}.items():
        (source / link).symlink_to(target)
    for _ in range(2):
        realize(source / "0-latest", out, source, file)
        assert read_output(out)["source_file"].to_pylist() == [str(file)]


@pytest.fixture
def two_languages(paths):
    source, out = paths
    write_arrow(source / "de.arrow", forms(1))
    write_arrow(source / "fr.arrow", forms()[FRENCH : FRENCH + 1])
    realize(source, out)

    def redone(*options):
        before = stamps(out)
        realize(source, out, *options)
        return [name.split("--")[-2] for name, stamp in sorted(stamps(out).items()) if before[name] != stamp]

    return redone


def test_a_change_redoes_the_shards_of_its_language(two_languages, tmp_path, monkeypatch):
    (tmp_path / "terms.csv").write_text(TERMS)
    options = ["--terms", tmp_path / "terms.csv"]
    assert two_languages(*options) == ["de.arrow"]
    assert read_output(tmp_path / "out")["sentence"][0].as_py() == "Das Server prüft den Eintrag."
    options += ["--models", ROOT / "tests/released/bundle-1"]
    assert two_languages(*options) == ["fr.arrow"]

    grammars = shutil.copytree(ROOT / "pipeline/lang", tmp_path / "lang")
    monkeypatch.setattr(settings, "GRAMMARS", grammars)
    assert two_languages(*options) == []
    (grammars / "fr/data").mkdir(exist_ok=True)
    (grammars / "fr/data/more.tsv").write_text("lemma\n")
    assert two_languages(*options) == ["fr.arrow"]
    assert two_languages(*options, "--spans") == ["de.arrow", "fr.arrow"]


def test_a_new_language_redoes_only_the_rows_that_waited_for_it(two_languages, paths):
    out = paths[1]
    recorded = manifest(out)
    for aspect in ("models", "grammars"):
        del recorded["identity"][aspect]["fr"]
    (out / "_manifest.json").write_text(json.dumps(recorded))
    assert two_languages() == ["fr.arrow"]


def test_an_option_that_is_not_used_makes_nothing_stale():
    old = {"release": "1", "glossaries": {}}
    assert differences(old, old | {"style": None, "approved": {"fr": "x"}}, ["de"]) == []
    assert differences(old, old | {"style": "x", "approved": {"fr": "x"}}, ["fr"]) == ["approved", "style"]


def test_a_job_reads_only_the_bundles_of_its_rows(paths):
    source, out = paths
    write_arrow(source / "de.arrow", forms(1))
    script = "import sys, amalgam.cli; sys.addaudithook(lambda e, a: e == 'open' and print(a[0])); amalgam.cli.main()"
    command = [sys.executable, "-c", script, "realize", source, "--output", out, "--local"]
    opened = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert {path.split("/")[-2] for path in opened if path.endswith(".onnx")} == {"de"}


def test_a_folder_of_the_first_release_opens_and_resumes(paths, tmp_path):
    source, out = paths
    released = ROOT / "tests/released/output-1"
    assert "complete: 3 of 3 rows" in run_here("status", released, "--check").stdout
    assert "0 of 3 sentences changed" in run_here("diff", released, released).stdout

    # The same folder, as if that release had made it from a file here, with today's bundles.
    file = write_arrow(source / "a.arrow", forms(3))
    realize(write_arrow(tmp_path / "x.arrow", forms(0)), tmp_path / "today")
    today, old = manifest(tmp_path / "today")["identity"], manifest(released)
    ((shard, receipt),), (name,) = old["shards"].items(), shard_names(str(file), 3)
    (about,) = old["inputs"].values()
    stamp = {"format": "ipc", "size": file.stat().st_size, "modified": file.stat().st_mtime_ns}
    old["inputs"] = {str(file): about | stamp}
    old["shards"] = {name: receipt}
    old["identity"] |= {"release": today["release"], "models": today["models"]}
    out.mkdir()
    shutil.copy(released / shard, out / name)
    (out / "_manifest.json").write_text(json.dumps(old))

    before = stamps(out)
    write_arrow(source / "b.arrow", forms(2, "b"))
    assert "complete: 5 of 5 rows" in realize(source, out).stdout
    assert before.items() < stamps(out).items()
    assert manifest(out)["shards"][name]["languages"] == ["de"]
