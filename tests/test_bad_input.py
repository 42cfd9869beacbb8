from copy import deepcopy

import pyarrow as pa
import pytest

from amalgam import SCHEMA, AmalgamError
from pipeline.forms.schema import MAX_NODES
from tests.helpers import CASES, forms, sentences

GOOD = {name: CASES[0][name] for name in SCHEMA.names}


def changed(path, value):
    row = target = deepcopy(GOOD)
    for key in path[:-1]:
        target = target[key]
    target[path[-1]] = value
    return row


def chain(size, rel="poss"):
    nodes = [{"lemma": "Haus", "pos": "NOUN", "feats": "Definite=Def"}] * size
    edges = [{"head": (dep - 1) * (rel == "poss"), "rel": rel, "dep": dep} for dep in range(1, size)]
    return GOOD | {"nodes": nodes, "edges": edges}


@pytest.mark.parametrize(
    ("row", "code", "message"),
    [
        (changed(["edges", 1, "dep"], 9), "bad_edge", "edge 1: dep 9 is not an index"),
        (changed(["edges", 0, "head"], -1), "bad_edge", "edge 0: head -1"),
        (changed(["edges", 0, "head"], None), "bad_edge", "edge 0: head None"),
        (changed(["edges", 0, "dep"], 0), "bad_edge", "itself"),
        (changed(["edges", 0], None), "bad_edge", "edge 0"),
        (changed(["edges", 0, "rel"], "subject"), "bad_relation", "did you mean 'subj'"),
        (changed(["edges", 0, "rel"], "op1"), "bad_relation", "CCONJ"),
        (changed(["edges", 0, "marker"], "mit"), "bad_marker", "subj cannot have the marker 'mit'"),
        (changed(["edges"], None), "unreachable_node", "node 1: 'Server'"),
        (changed(["root"], 3), "bad_root", "root: 3"),
        (changed(["root"], None), "bad_root", "root: None"),
        (
            changed(["nodes", 2, "feats"], "Numbr=Plur"),
            "bad_feature",
            "node 2: unknown feature 'Numbr'; did you mean 'Number'",
        ),
        (changed(["nodes", 2, "feats"], "Number=Dual"), "bad_feature", "'Dual'"),
        (changed(["nodes", 2, "feats"], "Number=Sing|Number=Plur"), "bad_feature", "two values"),
        (changed(["nodes", 1, "pos"], "noun"), "bad_pos", "did you mean 'NOUN'"),
        (changed(["nodes", 1, "lemma"], " "), "bad_lemma", "node 1"),
        (changed(["nodes", 1, "lemma"], "a" * 10_001), "too_large", "node 1"),
        (changed(["nodes"], []), "no_nodes", "none"),
        (changed(["nodes"], None), "no_nodes", "none"),
        (changed(["lang"], "nl"), "unknown_language", "'nl'"),
        (changed(["lang"], None), "unknown_language", "missing"),
        (chain(MAX_NODES + 1), "too_large", "1001 nodes"),
        (changed(["root"], "first"), "malformed_row", "root"),
        (changed(["nodes", 0, "lemma"], "\ud800"), "malformed_row", "nodes"),
        ("a string", "malformed_row", "not an object"),
    ],
)
def test_a_bad_row_costs_only_itself(realizer, row, code, message):
    before, bad, after = realizer.realize([GOOD, row, GOOD]).to_pylist()
    assert (bad["sentence"], bad["error_code"], bad["confidence"]) == (None, code, 0)
    assert message in bad["error"]
    assert before["sentence"] == after["sentence"] == "Der Server prüft den Eintrag."
    assert realizer.realize([row])["error_code"].to_pylist() == [code]


@pytest.mark.parametrize("rel", ["poss", "obl"])
def test_the_largest_row_is_realized_deep_or_wide(realizer, rel):
    assert sentences(realizer, [chain(MAX_NODES, rel)])[0].count("Haus") == MAX_NODES


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (forms(2).drop_columns("edges"), "missing column 'edges'"),
        (forms(2).set_column(2, "root", pa.array(["0", "0"])), "'root' has type string"),
        (forms(2).set_column(3, "nodes", pa.array([[{"pos": "X"}]] * 2)), "lacks the field 'lemma'"),
        (forms(2).append_column("sentence", pa.array(["a", "b"])), "'sentence' has the name of an output column"),
        (forms(2).append_column("amalgam_x", pa.array([1, 2])), "'amalgam_x'"),
        (forms(2).replace_schema_metadata({"amalgam.logical_form": "3"}), "newer"),
        ("forms.arrow", "expected a table"),
    ],
)
def test_a_table_that_cannot_hold_forms_is_refused_by_name(realizer, table, message):
    with pytest.raises(AmalgamError, match=message):
        realizer.realize(table)


def test_no_rows_give_no_rows(realizer):
    assert realizer.realize(forms(0)).schema == realizer.realize(forms(1)).schema
    assert len(realizer.realize([])) == 0
