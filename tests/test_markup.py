"""Inline markup: whole and nested whatever the form, and the same through every format."""

import json
import random
import re
from dataclasses import replace

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from amalgam import MARKUP_SCHEMA, SCHEMA, Realizer
from models_onnx.runtime.bundle import voices
from pipeline.engine import Engine
from pipeline.text import markup
from tests.generated import RandomModels, random_form, shuffled
from tests.helpers import CASES, read_output, realize, run_here, sentences, write_arrow
from tests.sentences import BATCHES, batch
from tests.shorthand import form

VOICES = voices({}, {})
TAG = re.compile(r"⟦/?\d+⟧")
TAB = form("fr", "(ouvrir V Imp :subj (pro P Sie) :obj (onglet N Def <b>))")


def tagged(row, seed, spans=("", "Span=Phrase", "Span=Full", "Span=Word")):
    rng = random.Random(seed)

    def wrap(at, node):
        others = [feat for feat in (node.get("feats") or "").split("|") if not feat.startswith("Span=")]
        feats = "|".join([*others, rng.choice(spans)])
        return node | {"open": f"⟦{at}⟧", "close": f"⟦/{at}⟧", "feats": feats}

    return row | {"nodes": [wrap(at, node) if rng.random() < 0.5 else node for at, node in enumerate(row["nodes"])]}


def said_by(engine, rows):
    result = engine.realize(pa.Table.from_pylist(rows, MARKUP_SCHEMA))
    assert [(row["id"], error) for row, error in zip(rows, result["error"].to_pylist()) if error] == []
    return result["sentence"].to_pylist()


GENERATED = [random_form(seed, size=(4, 8, 14, 30)[seed % 4]) for seed in range(1200)]
NATURAL = CASES + [
    row
    for path in BATCHES
    for row in batch(path)
    if not any(node.get("open") or node.get("close") for node in row["nodes"])
]


@pytest.mark.parametrize("seed", [None, 1])
def test_random_tags_come_out_whole_and_nested(seed):
    engine = Engine(VOICES if seed is None else lambda lang: replace(VOICES(lang), decider=RandomModels(seed)))
    rows = [tagged(row, at) for at, row in enumerate(GENERATED + NATURAL)]
    for row, sentence in zip(rows, said_by(engine, rows)):
        given = [node[name] for node in row["nodes"] for name in ("open", "close") if name in node]
        assert sorted(TAG.findall(sentence)) == sorted(given), sentence
        assert not re.search(r"⟦\d+⟧\s|\s⟦/", sentence), sentence
        still_open = []
        for tag in TAG.findall(sentence):
            if "/" in tag:
                assert still_open.pop() == tag.replace("/", ""), sentence
            else:
                still_open.append(tag)


def test_grammar_looks_through_tags():
    """Around single words, since a wrapped phrase also keeps its clauses."""
    engine, rows = Engine(VOICES), GENERATED + NATURAL
    marked = said_by(engine, [tagged(row, at, ["Span=Word"]) for at, row in enumerate(rows)])
    assert [TAG.sub("", sentence) for sentence in marked] == said_by(engine, rows)


def test_the_order_of_nodes_does_not_move_tags(realizer):
    row = form("de", "(Datei N :mod (neu A :mod (sehr ADV <b>)) :mod (neu A :mod (sehr ADV <i>)))")
    assert len(set(sentences(realizer, [shuffled(row, random.Random(seed)) for seed in range(20)]))) == 1


def test_tags_that_cross_are_an_error(realizer, monkeypatch):
    def crossing(marked, extents=markup.extents):
        found = extents(marked)
        found.end[found.is_word] += 1
        return found

    monkeypatch.setattr(markup, "extents", crossing)
    row = form("de", "(lesen V Pres Word <a> :subj (Anna NAME Topic) :obj (Liste N Ind Full <b>))")
    assert realizer.realize([row])["error_code"].to_pylist() == ["unfaithful"]


def with_tags(opening, closing):
    return TAB | {"nodes": [*TAB["nodes"][:2], TAB["nodes"][2] | {"open": opening, "close": closing}]}


def test_every_format_keeps_tags_byte_for_byte(tmp_path):
    opening, closing = " <a href=\"x~1\" title='(e\u0301)'>\n# ", "\\</a>\t"
    path = tmp_path / "0.jsonl"
    path.write_text(json.dumps(with_tags(opening, closing) | {"id": "1"}), encoding="utf-8")
    for name in ("1.penman", "2.arrow", "3.parquet", "4.penman", "5.jsonl"):
        earlier, path = path, tmp_path / name
        assert run_here("convert", earlier, "--output", path).stderr == ""
        assert "0 errors, 0 warnings" in run_here("validate", path).stdout
        realize(path, tmp_path / f"out-{name}")
        assert read_output(tmp_path / f"out-{name}")["sentence"].to_pylist() == [f"Ouvrez l'{opening}onglet{closing}."]
    assert pq.read_schema(tmp_path / "3.parquet").metadata[b"amalgam.logical_form"] == b"2"


def test_explain_and_spans_show_markup(tmp_path):
    path = write_arrow(tmp_path / "in.arrow", pa.Table.from_pylist([TAB | {"id": "1"}], MARKUP_SCHEMA))
    explained = run_here("explain", path, "--id", "1").stdout
    assert ':open "<b>"' in explained
    assert "l'<b>onglet</b>" in explained
    (row,) = Realizer(spans=True).realize([TAB]).to_pylist()
    assert [row["sentence"][span["start"] : span["end"]] for span in row["spans"]] == ["Ouvrez", "onglet"]


def test_a_table_of_version_1_keeps_its_sentence_and_says_why(realizer, tmp_path):
    assert SCHEMA.field("nodes").type.value_type.names == ["lemma", "pos", "feats"]
    table = pa.Table.from_pylist([TAB], MARKUP_SCHEMA.with_metadata(SCHEMA.metadata))
    realize(write_arrow(tmp_path / "in.arrow", table), tmp_path / "out")
    for result in (realizer.realize(table), read_output(tmp_path / "out")):
        assert result["sentence"].to_pylist() == ["Ouvrez l'onglet."]
        assert "MARKUP_SCHEMA" in result["warnings"][0][0].as_py()


def test_a_bad_tag_costs_its_row_alone(realizer):
    good, number, long = realizer.realize([TAB, with_tags(7, None), with_tags("x" * 10_001, None)]).to_pylist()
    assert (good["sentence"], good["warnings"]) == ("Ouvrez l'<b>onglet</b>.", [])
    assert number["warnings"] == ["ignored field, perhaps markup as text: open"]
    assert long["error_code"] == "too_large"
