"""Inputs as data tools lay them out, and the names and URLs that lead to them."""

import gzip
import json

import duckdb
import polars as pl
import pyarrow.parquet as pq
import pytest

from tests.helpers import forms, read_output, realize, run_here, sentences, write_arrow
from workers.inputs import readable_sources, tables
from workers.storage import Place

DAYS = ["mon", "007", "a/b=ü", None]
WRITERS = {
    "pyarrow": lambda table, path: pq.write_to_dataset(table, path, ["lang", "day"]),
    "polars": lambda table, path: pl.from_arrow(table).write_parquet(path, partition_by=["lang", "day"]),
    "duckdb": lambda table, path: duckdb.from_arrow(table).to_parquet(str(path), partition_by=["lang", "day"]),
}


def rows_at(location):
    return [row for one in readable_sources([str(location)]) for _, table in tables(one) for row in table.to_pylist()]


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_hive_partitions_are_columns(realizer, paths, write):
    source, out = paths
    table = forms(4).append_column("day", [DAYS])
    write(table, source)
    realize(source, out)
    result = read_output(out).sort_by("id")
    assert result.select(["lang", "day"]) == table.select(["lang", "day"]).replace_schema_metadata()
    assert result["sentence"].to_pylist() == sentences(realizer, table)
    assert "nothing was left to do" in realize(source, out).stdout


def test_a_partition_counts_however_it_is_named_but_not_from_above(tmp_path):
    file = tmp_path / "run=5/forms/lang=de/day=mon/a.jsonl"
    file.parent.mkdir(parents=True)
    file.write_text(json.dumps(forms(1).drop_columns("lang").to_pylist()[0]))
    for location in (file, *file.parents[:3]):
        (row,) = rows_at(location)
        assert (row["lang"], row["day"], "run" in row) == ("de", "mon", False)


@pytest.mark.parametrize("name", ["A.JSONL", "A.JSONL.GZ", "A.Jsonl.Gz", "A.PENMAN", "A.PARQUET", "A.ARROW"])
def test_extensions_in_any_case(tmp_path, name):
    file = tmp_path / name
    plain = file.with_suffix("") if file.suffix.lower() == ".gz" else file
    run_here("convert", write_arrow(tmp_path / "forms.arrow", forms(2)), "--output", plain)
    if plain != file:
        file.write_bytes(gzip.compress(plain.read_bytes()))
    assert [row["id"] for row in rows_at(file)] == ["0", "1"]
    assert file.read_bytes().startswith(b"PAR1") == (name == "A.PARQUET")


@pytest.mark.parametrize("name", ["lauf#2", "übersetzung", "a b", "100%", "a+b"])
def test_a_url_names_the_folder_that_it_spells(name):
    assert Place.of(f"file:///x/{name}/").path == Place.of(f"file://localhost/x/{name}").path == f"/x/{name}"
    options = "region=x&endpoint_override=127.0.0.1:1&scheme=http"
    assert str(Place.of(f"s3://key:secret@bucket/{name}?{options}")) == f"s3://bucket/{name}"


def test_a_job_runs_between_file_urls(tmp_path):
    write_arrow(tmp_path / "lauf#2/a.arrow", forms(1))
    realize(f"file://{tmp_path}/lauf#2", (tmp_path / "wozu? übersetzung").as_uri())
    assert len(read_output(tmp_path / "wozu? übersetzung")) == 1
