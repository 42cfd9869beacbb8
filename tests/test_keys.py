"""The form's key is a stored format."""

import random

import pyarrow as pa
import pytest

from pipeline.forms.rows import infer_schema, to_batch
from pipeline.review.approved import form_keys
from tests.helpers import CASES, forms
from tests.shorthand import form

READING = "(lesen V Pres :subj x=(Kind N Def Plur) :obl.in (Buch N Def :poss x))"


def keys(*rows):
    return form_keys(pa.Table.from_batches([to_batch(rows, infer_schema(rows))]))


def tagged(row, node, **tags):
    return row | {"nodes": [one | tags if at == node else one for at, one in enumerate(row["nodes"])]}


def shuffled(row, seed):
    chance = random.Random(seed)
    order = chance.sample(range(len(row["nodes"])), len(row["nodes"]))
    edges = [edge | {"head": order.index(edge["head"]), "dep": order.index(edge["dep"])} for edge in row["edges"]]
    chance.shuffle(edges)
    return row | {"root": order.index(row["root"]), "nodes": [row["nodes"][at] for at in order], "edges": edges}


def test_keys_of_version_1_never_change():
    listed = form("fr-CA", "(et C :op1 (été N Def) :op2 (%s X))")
    assert keys(form("de", READING), tagged(form("de", READING), 2, open="<b>", close="</b>"), listed) == [
        "k1-de-00d034f540572c94",
        "k1-de-43cc302358b40029",
        "k1-fr-26f03c80c27a2096",
    ]


def test_neither_order_nor_batch_changes_a_key():
    rows = forms().to_pylist()
    expected = keys(*rows)
    assert keys(*(shuffled(row, seed) for seed, row in enumerate(rows))) == expected
    assert [keys(row)[0] for row in rows[::10]] == expected[::10]
    assert len(set(expected)) == len({str((case["lang"], case["nodes"], case["edges"])) for case in CASES})


def test_spelling_that_means_the_same_has_the_same_key():
    row = form("de-CH", "(öffnen V Pres Neg :subj (Kind N))")
    nodes = [{"lemma": " o\u0308ffnen", "pos": "VERB", "feats": "Polarity=Neg | Tense=Pres", "open": ""}]
    other = row | {"id": "x", "lang": "DE_ch", "note": 1, "nodes": [*nodes, row["nodes"][1] | {"feats": "_"}]}
    assert keys(row) == keys(other)


def test_any_difference_of_meaning_changes_the_key():
    edits = [("lesen", "malen"), ("Pres", "Past"), ("Buch N", "Buch NAME"), (".in", ".an"), ("obl", "goal")]
    edits += [
        (":poss x", ":poss (Kind N Def Plur)"),
        (" :poss x", ""),
        ("Def Plur) :obl.in (Buch N Def", "Def) :obl.in (Buch N Def Plur"),
    ]
    row = form("de", READING)
    rows = [row, row | {"lang": "de-CH"}, row | {"lang": "fr"}, *(form("de", READING.replace(*one)) for one in edits)]
    rows += [tagged(row, 1, open="_"), tagged(row, 1, close="_"), tagged(row, 2, open="_"), tagged(row, 2, open="_ ")]
    assert len(set(keys(*rows)) - {None}) == len(rows)


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("(und C :op{} (Tee N) :op{} (Brot N))", "12", "21"),
        (
            "(sehen V :subj x=(Kind N :mod (alt A)) :obj y=(Kind N) :obl (Tag N :poss {}) :dep (Hut N :poss {}))",
            "xy",
            "yx",
        ),
    ],
)
def test_the_same_nodes_joined_otherwise_have_another_key(text, one, other):
    assert keys(form("de", text.format(*one))) != keys(form("de", text.format(*other)))


def test_a_bad_row_has_no_key_and_costs_no_other_its_own():
    row = form("de", READING)
    bad = [row | {"root": 9}, row | {"edges": []}, row | {"lang": None}, row | {"nodes": []}, "text"]
    assert keys(*bad, row) == [None] * len(bad) + keys(row)
    assert keys(row | {"nodes": []}) == [None]
