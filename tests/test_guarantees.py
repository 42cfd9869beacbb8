"""What holds for every logical form: it is said faithfully, and the same however it is presented."""

import random
import re
from collections import Counter
from dataclasses import replace

import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from amalgam import SCHEMA, Realizer
from models_onnx.runtime.bundle import voices
from pipeline.engine import Engine
from pipeline.forest.codes import Kind, Pos, Slot
from pipeline.stages import run
from tests.generated import RandomModels, random_form, shuffled
from tests.helpers import CASES, sentences
from tests.shorthand import form

VOICES = voices({}, {})
FORMS = [random_form(seed, size=(4, 8, 14, 30)[seed % 4]) for seed in range(4000)]
TABLE = pa.Table.from_pylist(FORMS, SCHEMA)
POOL = [{name: row[name] for name in SCHEMA.names} for row in CASES + FORMS[:400]]


@pytest.mark.parametrize("seed", [None, 0, 1, 2])
def test_no_valid_graph_fails_even_with_random_models(seed):
    engine = Engine(VOICES if seed is None else lambda lang: replace(VOICES(lang), decider=RandomModels(seed)))
    result = engine.realize(TABLE)
    assert result["error"].drop_null().to_pylist() == []
    # Checked again from outside, on the text.
    for row, sentence in zip(FORMS, result["sentence"].to_pylist()):
        exact = Counter(node["lemma"] for node in row["nodes"] if node["lemma"] in ("{0}", "<b>", "1.000", "1,5"))
        assert all(sentence.count(lemma) == count for lemma, count in exact.items()), sentence
        marks = re.sub("[^()«»„“”‚‘’]", "", sentence)
        while (inner := re.sub(r"\(\)|«»|„“|‚‘|‘’|“”", "", marks)) != marks:
            marks = inner
        assert marks == "", sentence
        negations = sum("Polarity" in node["feats"] for node in row["nodes"])
        said = {"en": r"\bno|cannot", "de": "nicht|kein", "fr": r"\b(?:ne|n'|pas|non|aucun)"}[row["lang"]]
        assert len(re.findall(said, sentence, re.IGNORECASE)) >= negations, sentence


def _lose_word(n):
    n[n.lemma_is("Brot")].silence()


def _lose_negation(n):
    n[n.kind == Kind.NEGATION].silence()


def _move_negation(n):
    n[n.kind == Kind.NEGATION].move_under(n[n.lemma_is("Brot")])


def _double_word(n):
    n[n.lemma_is("Brot")].add(Kind.CONTENT, "Brot", slot=Slot.AFTER, head_slot=Slot.HEAD)


def _swap_conjuncts(n):
    n[n.is_conjunct].set(rank=5 - n[n.is_conjunct].op)


def _change_literal(n):
    n[n.pos_is(Pos.X)].set(lemma="{1}")


@pytest.mark.parametrize(
    "fault", [_lose_word, _lose_negation, _move_negation, _double_word, _swap_conjuncts, _change_literal]
)
def test_a_stage_that_breaks_the_guarantee_gives_an_error(realizer, monkeypatch, fault):
    def faulty(work, stage=run.STAGES["Clean-up"]):
        stage(work)
        fault(work.nodes)
        work.forest.order()

    monkeypatch.setitem(run.STAGES, "Clean-up", faulty)
    rows = [form("de", "(kaufen V Pres Neg :subj ({0} X) :obj (und C :op1 (Brot N) :op2 (Milch N)))"), CASES[0]]
    broken, sound = realizer.realize(rows).to_pylist()
    assert (broken["sentence"], broken["error_code"]) == (None, "unfaithful")
    assert sound["error"] is None


def test_a_row_that_crashes_a_stage_costs_only_itself(realizer, monkeypatch):
    def fragile(work, stage=run.STAGES["Ordering"]):
        if work.nodes.lemma_is("Apfel").any():
            raise IndexError("out of cheese")
        stage(work)

    expected = sentences(realizer, CASES)
    monkeypatch.setitem(run.STAGES, "Ordering", fragile)
    result = realizer.realize(CASES)
    assert result["sentence"].to_pylist() == [None if "Apfel" in sentence else sentence for sentence in expected]
    assert result["error"].drop_null().to_pylist() == ["IndexError: out of cheese"]


def test_the_order_of_nodes_edges_and_rows_changes_nothing(realizer):
    rng = random.Random(0)
    backwards = [shuffled(row, rng) for row in reversed(FORMS)]
    assert sentences(realizer, backwards)[::-1] == sentences(realizer, TABLE)


def test_batch_size_changes_neither_sentence_nor_confidence(realizer):
    in_pieces = pa.concat_tables(realizer.realize(TABLE[at : at + 250]) for at in range(0, len(TABLE), 250))
    assert in_pieces.drop_columns("source_row") == realizer.realize(TABLE).drop_columns("source_row")


@pytest.fixture(scope="module")
def alone():
    realizer = Realizer()
    return [realizer.realize([row]).select(["sentence", "confidence", "warnings"]).to_pylist()[0] for row in POOL]


@given(st.lists(st.integers(0, len(POOL) - 1), min_size=1, max_size=60), st.integers(1, 20), st.randoms())
def test_neighbours_slices_and_chunks_change_nothing(realizer, alone, picks, chunk, rng):
    table = pa.Table.from_pylist([shuffled(POOL[pick], rng) for pick in picks], SCHEMA)
    start = rng.randrange(len(picks))
    pieces = pa.Table.from_batches(table.to_batches(chunk))[start:]
    assert realizer.realize(pieces).select(["sentence", "confidence", "warnings"]).to_pylist() == [
        alone[pick] for pick in picks[start:]
    ]
