"""PENMAN as people and other tools write it."""

import penman
import pytest

from pipeline.forms.notation import from_penman, to_penman
from tests.helpers import sentences
from workers.inputs import readable_sources, tables

CAT = "(v / schlafen :pos VERB :Tense Pres\n    :subj (k / Katze :pos NOUN :Definite Def))\n"
ASLEEP = "Die Katze schläft."


def row(key, graph=CAT):
    return f"# ::id {key}\n# ::lang de\n{graph}"


@pytest.fixture
def read(realizer, tmp_path):
    def read(text, *columns):
        (tmp_path / "a.penman").write_bytes(text.encode(errors="surrogateescape"))
        ((_, table),) = tables(*readable_sources([str(tmp_path / "a.penman")]))
        found = [tuple(row.values()) for row in realizer.realize(table).select(columns).to_pylist()]
        return found if len(columns) > 1 else [value for (value,) in found]

    return read


def test_ids_stay_as_they_are_written(read):
    ids = ["1.1", "1.10", "1e3", "007", "-0", "true", "NaN", "7"]
    assert read("".join(map(row, ids)), "id") == ids
    assert read(row(7) + row(8), "id") == [7, 8]


@pytest.mark.parametrize(
    ("comments", "fields"),
    [
        ("# ::note std::vector", {"note": "std::vector"}),
        ("# ::note a :: b ::n 2", {"note": "a :: b", "n": 2}),
        ("#::note\ta\u2028b", {"note": "a\u2028b"}),
        ("# see std::vector", {}),
        ("# ::hash 12e4567", {"hash": "12e4567"}),
        ("# ::note a\n# ::note b", {"note": ["a", "b"]}),
        ("# ::root 0.1", {"input_root": 0.1}),
    ],
)
def test_metadata_is_read_whole(comments, fields):
    assert from_penman(f"{comments}\n{CAT}") == fields | from_penman(CAT)


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize(
    "broken",
    [
        CAT.replace("))", ")"),
        CAT.replace("))", ")))"),
        CAT.replace("Pres", "Pres)"),
        CAT.replace("Katze", '"Katze'),
        CAT.replace("Katze", "K\udce4tzchen"),
        CAT.replace(":pos VERB", ":pos VERB :pos NOUN"),
        CAT[1:],
        "(v / schlafen :subj\n",
        "",
    ],
)
def test_a_broken_graph_costs_its_row_alone(read, broken, gap):
    text = gap.join([row(1, broken), row(2), row(3), row(4, broken)])
    assert read(text, "id", "sentence", "error_code") == [
        (1, None, "malformed_row"),
        (2, ASLEEP, None),
        (3, ASLEEP, None),
        (4, None, "malformed_row"),
    ]


def test_graphs_need_no_metadata_or_line_between_them(read):
    one_line = CAT.replace("\n", "")
    text = CAT.replace("))", ")") + CAT + one_line + one_line + "\n" + CAT.replace(":subj ", ":subj\n")
    assert read(text, "error_code") == ["malformed_row", *["unknown_language"] * 4]


def test_metadata_without_a_graph_keeps_to_itself(read):
    text = "# ::id 1\n# ::note first\n\n# ::other x\n" + row(2)
    assert read(text, "id", "note", "other") == [(1, "first", None), (2, None, "x")]


def test_comments_and_gaps_make_no_rows(read):
    text = (
        "# Gr\udcfc\udcdfe (\n\n" + row(1, "\n" + CAT.replace("\n ", "\n# who?\n\n ")) + "\ufeff" + row(2) + "# end\n"
    )
    assert read(text, "id", "sentence") == [(1, ASLEEP), (2, ASLEEP)]


def test_alignments_are_dropped():
    aligned = '(v / sein~e.0 :pos~1 VERB~e.2 :Tense Pres~e.1,2 :obl.in~e.3 (k / "a~1"~e.4 :pos X) :subj k~e.4)'
    plain = from_penman('(v / sein :pos VERB :Tense Pres :obl.in (k / "a~1" :pos X) :subj k)')
    assert from_penman(aligned) == plain
    assert plain["nodes"][1]["lemma"] == "a~1"


@pytest.mark.parametrize(("h", "w"), [("h", "w"), ("n0", "n1")])
def test_inverted_roles_are_read_as_the_penman_library_reads_them(realizer, h, w):
    text = f"""({h} / Haus :pos NOUN :Definite Def :relcl {w}
        :obl.in-of~e.2 ({w} / wohnen :pos VERB :Tense Pres :subj (n2 / Paul :pos PROPN)))"""
    form, names = from_penman(text), [h, w, "n2"]
    edges = {(names[edge["head"]], edge["rel"], names[edge["dep"]]) for edge in form["edges"]}
    assert edges == {(head, role[1:].split(".")[0], dep) for head, role, dep in penman.decode(text).edges()}
    assert sentences(realizer, [form | {"lang": "de"}]) == ["Das Haus, in dem Paul wohnt."]


def test_what_the_first_release_wrote_reads_as_it_did():
    form = from_penman('# ::id "1.10"\n(n0 / "a~e.1" :pos X\n    :obl.out-of (n1 / b :pos X))')
    assert (form["id"], form["nodes"][0]["lemma"]) == ("1.10", "a~e.1")
    assert form["edges"] == [{"head": 0, "rel": "obl", "dep": 1, "marker": "out-of"}]


@pytest.mark.parametrize("marker", ["out-of", "out of", "in~e.3", "dash", "-", "a_b.c"])
def test_any_marker_is_written_so_that_it_reads_back(marker):
    form = from_penman(CAT) | {"no\u00a0break": 1, "edges": [{"head": 0, "rel": "obl", "dep": 1, "marker": marker}]}
    assert from_penman(to_penman(form).replace("\n    ", " ")) == form
