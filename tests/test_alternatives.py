"""`--alternatives`. No test depends on which way one close choice falls."""

import pickle

import pyarrow as pa
import pytest

from amalgam import SCHEMA, AmalgamError, Realizer
from pipeline import engine
from pipeline.errors import Problem
from pipeline.forms.notation import from_penman
from pipeline.forms.schema import MARKUP_SCHEMA
from pipeline.review import alternatives
from tests.helpers import forms, plain, read_output, realize, run_here, stamps, write_arrow
from tests.sentences import everything
from tests.shorthand import form
from tests.test_keys import shuffled, tagged

PENMAN = """(k / kaufen :pos VERB :Tense Pres :subj (a / Kind :pos NOUN :Definite Def) :mod (h / heute :pos ADV)
    :obj (b / Buch :pos NOUN :Definite Ind) :obl.in (s / Stadt :pos NOUN :Definite Def))"""


@pytest.fixture(scope="module")
def rows():
    return [{name: row[name] for name in (*SCHEMA.names, "accept")} for row in everything()[::4]]


@pytest.fixture(scope="module")
def four():
    return pickle.loads(pickle.dumps(Realizer(alternatives=4)))


@pytest.fixture(scope="module")
def result(four, rows):
    return four.realize(rows)


def others(table):
    return table["alternatives"].to_pylist()


def test_they_are_distinct_and_change_nothing_else(realizer, rows, result):
    assert result.drop_columns("alternatives") == realizer.realize(rows)
    assert max(map(len, others(result))) == 4
    for sentence, rest in zip(result["sentence"].to_pylist(), others(result)):
        assert len({sentence, *rest}) == 1 + len(rest)


def test_the_best_come_first_and_are_often_right(rows, result):
    assert others(Realizer(alternatives=1).realize(rows[:60])) == [rest[:1] for rest in others(result)[:60]]
    full = [row for row in result.to_pylist() if len(row["alternatives"]) >= 2]
    first, last = (sum(plain(row["alternatives"][at]) in map(plain, row["accept"]) for row in full) for at in (0, -1))
    assert first > last


def test_the_first_sentence_keeps_to_a_habit_and_an_alternative_may_break_it(four):
    quoting = form("fr", "(dire V Perf Pres :subj (pro P Masc) :obj (venir V Pres Quoted :subj (pro P 1)))")
    (row,) = four.realize([quoting]).to_pylist()
    assert plain(row["sentence"]) == "Il a dit : « Je viens. »"
    assert "« Je viens », a-t-il dit." in map(plain, row["alternatives"])


def test_neither_the_batch_nor_the_order_of_nodes_changes_them(four, rows, result, monkeypatch):
    monkeypatch.setattr(alternatives, "BATCH_NODES", 1_000)
    assert others(four.realize([shuffled(row, 1) for row in rows[::-5]])) == others(result)[::-5]


def test_no_rerun_is_larger_than_a_batch(four, monkeypatch):
    sizes, read = [], engine.graphs_of
    monkeypatch.setattr(alternatives, "BATCH_NODES", 100)
    monkeypatch.setattr(engine, "graphs_of", lambda batch: sizes.append(len(batch["nodes"].flatten())) or read(batch))
    four.realize(forms())
    assert max(sizes[2:]) < 130 < sum(sizes[2:])  # after the sentences, with and without habits


def test_an_unfaithful_one_is_left_out(four, monkeypatch):
    assert any(others(four.realize(forms())))
    check, run, reruns = engine.faithfulness.check, engine.Engine.realize_batch, []
    monkeypatch.setattr(engine.Engine, "realize_batch", lambda *given: reruns.append(given[2:]) or run(*given))
    monkeypatch.setattr(
        engine.faithfulness,
        "check",
        lambda *given: (
            [Problem(row, "unfaithful", "") for row in given[2].nonzero()[0]] if reruns[-1] else check(*given)
        ),
    )
    assert not any(others(four.realize(forms())))


def test_a_bad_or_crashing_row_costs_only_itself(four, rows, result, monkeypatch):
    def crashing(graphs, *rest):
        if "Absturz" in graphs.strings.texts:
            raise IndexError
        return run(graphs, *rest)

    run = engine.run_stages
    monkeypatch.setattr(engine, "run_stages", crashing)
    found = four.realize([form("de", "(Absturz N)"), rows[0] | {"root": 99}, *rows[:6]])
    assert found["error_code"].to_pylist()[:2] == ["internal_error", "bad_root"]
    assert others(found) == [[], [], *others(result)[:6]]
    assert len(four.realize([])) == 0


def test_polars_types_are_read(four):
    import polars

    assert others(four.realize(polars.from_arrow(forms()))) == others(four.realize(forms()))


def test_they_have_markup_just_as_the_sentence_does(four):
    table = pa.Table.from_pylist(
        [tagged(from_penman(PENMAN), 1, open="<b>") | {"id": "1", "lang": "de"}], MARKUP_SCHEMA
    )
    for forms_, count in ((table, 1), (table.replace_schema_metadata(SCHEMA.metadata), 0)):
        assert {one.count("<b>") for one in others(four.realize(forms_))[0]} == {count}


def test_say_prints_one_a_line():
    first, *rest = run_here("say", "--lang", "de", PENMAN, "--alternatives", 2).stdout.splitlines()
    assert run_here("say", "--lang", "de", PENMAN).stdout == first + "\n"
    assert [sorted(one.lower()) for one in rest] == [sorted(first.lower())] * 2


@pytest.mark.parametrize("wanted", [-1, 21, 1.5, "3"])
def test_their_number_has_a_limit(wanted):
    with pytest.raises(AmalgamError, match="from 0 to 20"):
        Realizer(alternatives=wanted)


def test_another_number_redoes_the_shards(paths, four):
    source, out = write_arrow(paths[0] / "a.arrow", forms()), paths[1]
    realize(source, out, "--alternatives", 1)
    assert "made with other --alternatives" in realize(source, out, "--alternatives", 4).stdout
    assert others(read_output(out)) == others(four.realize(forms()))
    before = stamps(out)
    realize(source, out, "--alternatives", 4)
    assert stamps(out) == before


def test_the_name_is_reserved_only_with_the_option(realizer, four):
    table = forms(1).append_column("alternatives", pa.array(["mine"]))
    assert others(realizer.realize(table)) == ["mine"]
    with pytest.raises(AmalgamError, match="'alternatives' has the name of an output column"):
        four.realize(table)
    assert four.realize(table.to_pylist())["input_alternatives"].to_pylist() == ["mine"]
