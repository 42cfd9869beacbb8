"""Files as upstream really writes them give the sentences of a clean one."""

import gzip
import json
import unicodedata
from itertools import pairwise

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.feather as feather
import pyarrow.parquet as pq
import pytest

from amalgam import AmalgamError
from amalgam.tools.conversion import convert
from pipeline.forms.notation import from_penman, to_penman
from pipeline.forms.penman_text import records
from pipeline.forms.rows import Unreadable
from tests.generated import random_form
from tests.helpers import amalgam, forms, read_output, sentences, write_arrow
from workers.inputs import Reader, readable_sources, tables

CLEAN = forms()
LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in CLEAN.to_pylist())


def retyped(text, index, lists):
    node = pa.struct([("feats", text), ("note", pa.int8()), ("pos", text), ("lemma", text)])
    edge = pa.struct([("marker", text), ("dep", index), ("rel", text), ("head", index)])
    types = {"edges": lists(edge), "nodes": lists(node), "root": index, "lang": text, "id": text}
    return pa.Table.from_pylist(CLEAN.to_pylist(), pa.schema(types))


def untidy():
    def spaced(text):
        return text and f" {unicodedata.normalize('NFD', text)} "

    rows = CLEAN.to_pylist()
    for row in rows:
        row["lang"] = {"de": " de-DE", "fr": "FR"}[row["lang"]]
        for node in row["nodes"]:
            node["lemma"] = node["lemma"] if node["pos"] == "X" else spaced(node["lemma"])
            node |= {"pos": spaced(node["pos"]), "feats": spaced(node["feats"].replace("|", " | ")) or "_"}
        for edge in row["edges"]:
            edge |= {"rel": spaced(edge["rel"]), "marker": spaced(edge["marker"]) or ""}
    return pa.Table.from_pylist(rows)


def write_stream(path):
    with pa.ipc.new_stream(path, CLEAN.schema) as writer:
        writer.write_batch(CLEAN.to_batches()[0][:0])
        writer.write_table(CLEAN, max_chunksize=7)


WRITERS = {
    "stream.arrows": write_stream,
    "lz4.feather": lambda path: feather.write_feather(CLEAN, path, "lz4", chunksize=10),
    "zstd.feather": lambda path: feather.write_feather(CLEAN, path, "zstd"),
    "groups.parquet": lambda path: pq.write_table(CLEAN, path, row_group_size=9),
    "pandas.parquet": lambda path: CLEAN.to_pandas().astype({"lang": "category", "root": float}).to_parquet(path),
    "pandas.feather": lambda path: CLEAN.to_pandas().to_feather(path),
    "pandas.jsonl": lambda path: CLEAN.to_pandas().to_json(path, orient="records", lines=True),
    "polars.arrow": lambda path: pl.from_arrow(CLEAN).cast({"lang": pl.Categorical}).write_ipc(path),
    "polars.arrows": lambda path: pl.from_arrow(CLEAN).write_ipc_stream(path),
    "polars.parquet": lambda path: pl.from_arrow(CLEAN).write_parquet(path),
    "duckdb.parquet": lambda path: duckdb.from_arrow(CLEAN).write_parquet(str(path)),
    "large.arrow": lambda path: write_arrow(path, retyped(pa.large_string(), pa.uint64(), pa.large_list)),
    "views.arrow": lambda path: write_arrow(path, retyped(pa.string_view(), pa.int8(), pa.list_view)),
    "dictionaries.arrow": lambda path: write_arrow(
        path, retyped(pa.dictionary(pa.int16(), pa.string()), pa.uint16(), pa.list_)
    ),
    "untidy name é.arrow": lambda path: write_arrow(path, untidy()),
    "windows.jsonl": lambda path: path.write_bytes(("\ufeff" + LINES.replace("\n", "\r\n\r\n")).encode()),
    "packed.jsonl.gz": lambda path: path.write_bytes(gzip.compress(LINES.encode())),
    "forms.penman": lambda path: path.write_text("\ufeff" + "\r\n".join(map(to_penman, CLEAN.to_pylist())), "utf-8"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("forms")
    for name, write in WRITERS.items():
        write(folder / name)
    return folder


def whole(path):
    return pa.concat_tables(table for source in readable_sources([str(path)]) for _, table in tables(source, 25))


@pytest.mark.parametrize("name", WRITERS)
def test_a_file_gives_the_sentences_of_a_clean_one(realizer, folder, name):
    assert sentences(realizer, whole(folder / name)) == sentences(realizer, CLEAN)


def test_all_of_them_go_into_one_output(realizer, folder, tmp_path):
    (folder / ".hidden").write_text("x")
    (folder / "_SUCCESS").write_text("x")
    (folder / "empty.arrow").touch()
    write_arrow(folder / "no rows.arrow", forms(0))
    amalgam("realize", folder, "--output", tmp_path / "out")
    result = read_output(tmp_path / "out")
    assert result["sentence"].to_pylist() == sentences(realizer, CLEAN) * len(WRITERS)
    assert result["id"].to_pylist() == CLEAN["id"].to_pylist() * len(WRITERS)


@pytest.mark.parametrize("kind", [pa.null(), pa.int32(), pa.float64()])
def test_a_marker_that_is_always_null_may_have_any_type(realizer, kind):
    edge = pa.struct([("head", pa.int64()), ("rel", pa.string()), ("dep", pa.int64()), ("marker", kind)])
    table = CLEAN[:3].set_column(4, "edges", pa.array(CLEAN["edges"][:3].to_pylist(), pa.list_(edge)))
    assert sentences(realizer, table) == sentences(realizer, CLEAN[:3])


@pytest.mark.parametrize(
    "wrap", [pa.Table.to_pylist, pa.Table.to_pandas, pl.from_arrow, duckdb.from_arrow, pa.Table.to_reader]
)
def test_the_api_takes_dicts_and_arrow_streams(realizer, wrap):
    assert sentences(realizer, wrap(CLEAN)) == sentences(realizer, CLEAN)


def test_other_columns_pass_through_untouched(realizer):
    extra = {"note": [" e\u0301 ", None], "when": pd.to_datetime(["2020-01-01"] * 2), "tags": [[1], []]}
    table = pa.table(dict(zip(CLEAN.column_names, CLEAN[:2].columns)) | {"id": [7, 7]} | extra)
    result = realizer.realize(table)
    assert result.column_names[:7] == ["id", "lang", "sentence", "error", "error_code", "source_file", "source_row"]
    assert result.select(["id", *extra]).equals(table.select(["id", *extra]))


@pytest.mark.parametrize("name", ["many.jsonl", "many.parquet", "many.arrow"])
def test_rows_can_be_read_from_anywhere_in_any_order(tmp_path, name):
    convert(readable_sources([str(write_arrow(tmp_path / "source.arrow", forms(4500)))]), tmp_path / name)
    (source,), reader = readable_sources([str(tmp_path / name)]), Reader()
    for first in (4100, 1990, 2010, 0):
        assert reader.rows(source, first, 20)["id"].to_pylist() == [str(row) for row in range(first, first + 20)]


def test_a_broken_line_costs_only_itself(realizer, tmp_path):
    good = LINES.splitlines()[0].encode()
    (tmp_path / "a.jsonl").write_bytes(b"\n".join([good, good[:40], b"\xff", b"[" * 100_000, b"3", good]))
    assert realizer.realize(whole(tmp_path / "a.jsonl"))["error_code"].to_pylist() == [
        None,
        *["malformed_row"] * 4,
        None,
    ]


@pytest.mark.parametrize("name", ["stream.arrows", "lz4.feather", "groups.parquet", "packed.jsonl.gz"])
def test_a_truncated_file_is_named(folder, tmp_path, name):
    (tmp_path / name).write_bytes((folder / name).read_bytes()[:-8])
    with pytest.raises(AmalgamError, match=name):
        whole(tmp_path / name)


def canonical(row):
    return row | {"edges": sorted(row["edges"], key=str)}


def test_conversion_loses_nothing(tmp_path):
    rows = [random_form(seed) | {"a note": " x :: y\n", "n": seed, "tags": ["1"]} for seed in range(200)]
    for row, lemma in zip(rows, ['a "b" (c)', "\\", "#x", "1:2", "a~b", "n0", "\t\u2028"]):
        row["nodes"][0]["lemma"] = lemma
    (tmp_path / "0.jsonl").write_text("\n".join(map(json.dumps, rows)))
    names = ["0.jsonl", "1.penman", "2.arrow", "3.parquet", "4.jsonl"]
    for source, target in pairwise(names):
        amalgam("convert", tmp_path / source, "--output", tmp_path / target)
    assert [canonical(json.loads(line)) for line in (tmp_path / "4.jsonl").read_text().split("\n")[:-1]] == list(
        map(canonical, rows)
    )


def test_conversion_refuses_what_the_target_cannot_hold(tmp_path):
    (tmp_path / "a.jsonl").write_text(json.dumps(CLEAN.to_pylist()[0] | {"edges": []}))
    assert "row 0" in amalgam("convert", tmp_path / "a.jsonl", "--output", tmp_path / "a.penman", status=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["a.jsonl"]


def test_a_broken_graph_does_not_swallow_the_next():
    text = "# ::id 1\n(a / x :pos X :mod (b / y\n\n(a / x :pos X :mod c)\n(a / x :mod (a / y))\n(a / x :pos X)\n"
    *broken, good = map(from_penman, records(text.splitlines(keepends=True)))
    assert [type(row) for row in broken] == [Unreadable] * 3
    assert broken[0].fields == {"id": 1}
    assert good["nodes"] == [{"lemma": "x", "pos": "X", "feats": ""}]
