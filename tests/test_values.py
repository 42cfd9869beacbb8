"""No value of a dict or a JSON line changes in silence, and no row costs another."""

import json
import pickle
from base64 import b64encode
from datetime import date, datetime
from decimal import Decimal
from itertools import pairwise

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from amalgam import SCHEMA, AmalgamError, Realizer
from amalgam.tools.conversion import convert
from models_onnx.runtime.bundle import SHIPPED
from pipeline.engine import result_schema
from pipeline.forms.rows import MAX_COLUMNS, infer_schema
from pipeline.forms.schema import is_reserved
from pipeline.output import assemble, carried, output_schema
from tests.helpers import CASES, amalgam, forms, manifest, read_output, sentences, write_arrow
from workers.inputs import readable_sources, schema_of, tables

GOOD = {name: CASES[0][name] for name in SCHEMA.names}
SENTENCE = "Der Server prüft den Eintrag."


def nested(depth):
    return json.loads("[" * depth + "1" + "]" * depth)


def write_lines(path, rows):
    path.write_text("".join((row if isinstance(row, str) else json.dumps(row)) + "\n" for row in rows))
    return path


def realized(realizer, folder):
    """What a job makes of these files, through Parquet."""
    sources, parts = readable_sources([str(folder)]), []
    schema = output_schema({one.name: carried(schema_of(one.schema)) for one in sources}, result_schema(False))
    for source in sources:
        for first, table in tables(source):
            parts.append(assemble(table, realizer.realize(table).select(result_schema(False).names), schema, "", first))
    sink = pa.BufferOutputStream()
    pq.write_table(pa.concat_tables(parts), sink)
    return pq.read_table(pa.BufferReader(sink.getvalue()))


def decoded(column):
    values = column.to_pylist()
    return [value and json.loads(value) for value in values] if column.type == pa.json_() else values


MIXED = [
    [1, 2, "n/a", 2.75],
    [["a"], ["b"], "urgent"],
    [True, 1, None, 0],
    [True, 0.5],
    ["1", 1],
    [2**53 + 1, 0.5],
    [2**64, 1],
    [[1, "a"], [None]],
    [[2**53 + 1], [0.5]],
    [{"a": {"b": 1}}, {"a": {"b": "x"}}],
    [{"a": 1}, [["a", 1]]],
    [float("nan"), "x"],
    [{}, None],
    [{"a": [{}]}],
    [nested(200), 1],
    [{str(key): key for key in range(2_000)}],
]


@pytest.mark.parametrize("values", MIXED, ids=lambda values: str(values)[:30])
@pytest.mark.parametrize("given_as", ["dicts", "one file", "a file each"])
def test_values_that_share_no_type_come_out_as_json(realizer, tmp_path, values, given_as):
    rows = [GOOD | {"x": value} for value in values]
    for at, part in enumerate([[row] for row in rows] if given_as == "a file each" else [rows]):
        write_lines(tmp_path / f"{at}.jsonl", part)
    result = realizer.realize(rows) if given_as == "dicts" else realized(realizer, tmp_path)
    assert result["sentence"].to_pylist() == [SENTENCE] * len(rows)
    assert result["x"].type == pa.json_()
    assert repr(decoded(result["x"])) == repr(values)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([1, 2**63 - 1], [1, 2**63 - 1]),
        ([1, 2.75, float("nan")], [1.0, 2.75, float("nan")]),
        ([[], None, ["a"]], [[], None, ["a"]]),
        ([{"a": 1, "b": "x"}, {"b": "y", "a": 2}], [{"a": 1, "b": "x"}, {"a": 2, "b": "y"}]),
        ([{}, {"a": 1}, {"b": [0.5]}], [{"a": None, "b": None}, {"a": 1, "b": None}, {"a": None, "b": [0.5]}]),
    ],
)
def test_values_that_share_a_type_keep_it_across_files(realizer, tmp_path, values, expected):
    for at, value in enumerate(values):
        write_lines(tmp_path / f"{at}.jsonl", [GOOD | {"x": value}])
    for result in (realized(realizer, tmp_path), realizer.realize([GOOD | {"x": value} for value in values])):
        assert repr(result["x"].to_pylist()) == repr(expected)


def test_late_rows_have_a_say_in_the_type(realizer, tmp_path):
    rows = [GOOD | {"x": 1, "id": 1, "m": {"a": 1}}] * 2_000 + [GOOD | {"x": "s", "id": "s", "m": {"b": 2}}] * 5
    result = realized(realizer, write_lines(tmp_path / "a.jsonl", rows))
    assert result["error"].null_count == len(rows)
    assert result.select(["id", "x", "m"]).to_pylist()[1_999:2_001] == [
        {"id": "1", "x": "1", "m": {"a": 1, "b": None}},
        {"id": "s", "x": '"s"', "m": {"a": None, "b": 2}},
    ]


def test_a_job_does_not_trust_the_types_that_the_first_release_recorded(tmp_path):
    path, out = write_lines(tmp_path / "a.jsonl", [GOOD | {"x": x} for x in (1, 2, "n/a", 2.75)]), tmp_path / "out"
    amalgam("realize", path, "--output", out)
    recorded = manifest(out)
    recorded["input_schemas"][0] = b64encode(SCHEMA.append(pa.field("x", pa.int64())).serialize()).decode()
    (out / "_manifest.json").write_text(json.dumps(recorded))
    amalgam("realize", path, "--output", out)
    assert decoded(read_output(out)["x"]) == [1, 2, "n/a", 2.75]


def test_text_gives_way_to_an_arrow_file(realizer, tmp_path):
    write_arrow(tmp_path / "a.arrow", forms(1).append_column("x", pa.array([date(2026, 1, 2)])))
    write_lines(tmp_path / "b.jsonl", [GOOD | {"id": 7, "x": 5}])
    result = realized(realizer, tmp_path)
    assert (result["id"].to_pylist(), decoded(result["x"])) == (["0", "7"], ["2026-01-02", 5])


LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "a"])
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from("ab"), inner), max_leaves=4
)


@given(st.lists(VALUES, max_size=4))
def test_the_type_does_not_depend_on_the_chunks(values):
    rows, schema = [{"x": value} for value in values], None
    for row in rows:
        schema = infer_schema([row], schema)
    assert (schema or infer_schema([])) == infer_schema(rows)


def test_python_values_pass_through(realizer):
    values = {"when": datetime(2026, 1, 2, 3), "price": Decimal("1.50"), "raw": b"\xff", "n": np.int8(3)}
    result = realizer.realize([GOOD | values, GOOD | {"price": Decimal("100.125")}, GOOD | {"n": print}])
    assert result.select(list(values)).to_pylist()[0] == values
    assert result["price"][1].as_py() == Decimal("100.125")
    assert result["error_code"].to_pylist() == [None, None, "malformed_row"]


def test_the_nulls_of_pandas_are_nulls(realizer):
    rows = [GOOD | {"n": pd.NA, "when": pd.NaT}, GOOD | {"n": 1, "when": pd.Timestamp("2026-01-02")}]
    result = realizer.realize(rows).select(["error", "n", "when"])
    assert result.to_pydict() == {"error": [None, None], "n": [None, 1], "when": [None, datetime(2026, 1, 2)]}


LINE = json.dumps(GOOD)[:-1]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (GOOD | {"root": 0.7}, "root: 0.7 is not a whole number"),
        (GOOD | {"root": False}, "root: False"),
        (GOOD | {"edges": [GOOD["edges"][0], GOOD["edges"][1] | {"dep": 2.5}]}, "edges[1]: dep: 2.5"),
        (GOOD | {"edges": {}}, "edges: expected a list"),
        (GOOD | {"nodes": ["Haus"]}, "nodes[0]: expected an object"),
        (GOOD | {"\ud800": 1}, "is not valid text"),
        (GOOD | {"error": 1, "input_error": 2}, "'error' has the name of an output column"),
        (GOOD | {str(key): 1 for key in range(MAX_COLUMNS + 1)}, "limit of 1000"),
        (LINE + ', "root": 1}', "'root' has two values"),
        (LINE + ', "x": {"a": 1, "a": true}}', "'a' has two values"),
        (LINE + ', "x": 1e999}', "1e999 is too large"),
    ],
    ids=lambda value: str(value)[-25:].encode("ascii", "replace").decode(),
)
def test_a_row_that_would_change_is_refused_alone(realizer, tmp_path, row, message):
    path = write_lines(tmp_path / "a.jsonl", [GOOD | {"root": 0.0}, row, GOOD | {"late": 1}])
    before, bad, after = realized(realizer, path).to_pylist()
    assert (bad["id"], bad["error_code"]) == (GOOD["id"], "malformed_row")
    assert message in bad["error"]
    assert (before["sentence"], after["sentence"], after["late"]) == (SENTENCE, SENTENCE, 1)


def test_a_key_with_an_output_name_is_renamed(realizer, tmp_path, caplog):
    path = write_lines(tmp_path / "a.jsonl", [GOOD, GOOD | {"error": "theirs", "amalgam_unreadable": "x"}])
    row = realized(realizer, path).to_pylist()[1]
    assert (row["sentence"], row["error"], row["input_error"]) == (SENTENCE, None, "theirs")
    assert "it becomes 'input_error'" in caplog.text


def test_every_output_name_is_reserved():
    assert all(map(is_reserved, output_schema({}, result_schema(True)).names[2:]))


def with_field(column, at, **fields):
    return GOOD | {column: [item | fields if place == at else item for place, item in enumerate(GOOD[column])]}


@pytest.mark.parametrize(
    ("row", "warnings"),
    [
        (with_field("nodes", 0, features="Polarity=Neg"), ["ignored field, perhaps feats: features"]),
        (with_field("nodes", 1, Feats={"Number": "Plur"}), ["ignored field, perhaps feats: Feats"]),
        (with_field("nodes", 0, Polarity="Neg"), ["ignored field, perhaps feats: Polarity"]),
        (with_field("edges", 1, markr="mit"), ["ignored field, perhaps marker: markr"]),
        (with_field("nodes", 0, xpos="VVFIN", id=4, features=""), []),
        (with_field("edges", 0, depth=1, weight=0.5), []),
    ],
)
def test_a_near_miss_warns_on_its_row_alone(realizer, row, warnings):
    for table in ([GOOD, row], pa.Table.from_pylist([GOOD, row])):
        result = realizer.realize(table)
        assert result["sentence"].to_pylist() == [SENTENCE] * 2
        assert result["warnings"].to_pylist() == [[], warnings]


def test_validate_warns_of_a_near_miss(tmp_path):
    path = write_lines(tmp_path / "a.jsonl", [GOOD, with_field("nodes", 2, features="Number=Plur")])
    warning, total = amalgam("validate", path).stdout.splitlines()
    assert "row 1" in warning
    assert warning.endswith("warning suspect_field: node 2: the field 'features' is ignored; did you mean 'feats'?")
    assert total == "2 rows, 0 errors, 1 warnings"


def converted(folder, rows, names):
    write_lines(folder / "0.jsonl", rows)
    for source, target in pairwise(["0.jsonl", *names, "9.jsonl"]):
        convert(readable_sources([str(folder / source)]), folder / target)
    return [json.loads(line) for line in (folder / "9.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("values", MIXED, ids=lambda values: str(values)[:30])
def test_mixed_values_survive_every_conversion(tmp_path, values):
    rows = converted(tmp_path, [GOOD | {"x": value} for value in values], ["1.arrow", "2.parquet", "3.penman"])
    assert repr([row["x"] for row in rows]) == repr(values)


def test_conversion_keeps_extra_fields_or_names_them(tmp_path, caplog):
    rows = [GOOD | {"nodes": [node | {"span": span} for node in GOOD["nodes"]]} for span in ([1, 2], "none")]
    assert converted(tmp_path, rows, ["1.arrow", "2.parquet"]) == rows
    convert(readable_sources([str(tmp_path / "0.jsonl")]), tmp_path / "a.penman")
    assert "no place for the field 'span' of nodes" in caplog.text


def test_conversion_does_not_round_an_index(tmp_path):
    path = write_arrow(tmp_path / "a.arrow", forms(1).set_column(2, "root", pa.array([0.7])))
    with pytest.raises(AmalgamError, match=r"0\.7"):
        convert(readable_sources([str(path)]), tmp_path / "b.arrow")


def test_polars_categoricals_are_read_at_any_depth(realizer, tmp_path):
    extra = {"tags": [["a"], None, ["b", None]], "m": [{"k": "u"}, None, {"k": None}], "pair": [["a"], ["c"], ["b"]]}
    word = pl.Categorical
    types = {"tags": pl.List(word), "m": pl.Struct({"k": word}), "pair": pl.Array(word, 1), "id": word}
    types["nodes"] = pl.List(pl.Struct({"lemma": word, "pos": word, "feats": word}))
    frame = pl.from_arrow(forms(3)).hstack(pl.DataFrame(extra)).cast(types)
    frame = pl.concat([frame[:1], frame[1:]], rechunk=False)
    frame.write_ipc(tmp_path / "a.arrow", record_batch_size=2)
    frame.write_parquet(tmp_path / "a.parquet")
    for result in (realizer.realize(frame), *(realized(realizer, path) for path in tmp_path.iterdir())):
        assert result["sentence"].to_pylist() == sentences(realizer, forms(3))
        assert result.select(list(extra)).to_pydict() == extra


@pytest.mark.parametrize("view", [pa.list_view, pa.large_list_view])
def test_list_views_pass_through_whole(realizer, tmp_path, view):
    values = [[[1, 2]], None, [[], [3]]]
    column = pa.array(values, view(view(pa.int8()))).take([2, 1, 0])
    table = forms(3).append_column("x", column)
    assert realizer.realize(table[1:])["x"].to_pylist() == values[1::-1]
    assert realized(realizer, write_arrow(tmp_path / "a.arrow", table))["x"].to_pylist() == values[::-1]


def test_a_map_passes_through(realizer):
    table = forms(2).append_column("x", pa.array([None, {"a": 1}], pa.map_(pa.string(), pa.int8())))
    assert realizer.realize(table)["x"].to_pylist() == [None, [("a", 1)]]


def test_a_used_realizer_is_pickled_with_its_files(tmp_path):
    (tmp_path / "terms.csv").write_text("lang,lemma,pos,gender\nde,Server,NOUN,n\n")
    realizer = Realizer(SHIPPED / "de", terms=tmp_path / "terms.csv", spans=True)
    expected = realizer.realize([GOOD])
    (tmp_path / "terms.csv").unlink()
    assert expected["sentence"].to_pylist() == ["Das Server prüft den Eintrag."]
    assert pickle.loads(pickle.dumps(realizer)).realize([GOOD]) == expected


def test_a_dict_of_numpy_columns_is_a_table(realizer):
    table = forms(5).append_column("tags", pa.array([["a"]] * 5)).append_column("n", pa.array(range(5), pa.int8()))
    columns = {name: table[name].to_numpy() for name in table.column_names}
    assert realizer(columns) == realizer.realize(table)
    assert realizer(columns | {"grid": np.ones((5, 1, 2))})["grid"][0].as_py() == [[1, 1]]
    with pytest.raises(AmalgamError, match="missing column 'edges'"):
        realizer({name: column for name, column in columns.items() if name != "edges"})
