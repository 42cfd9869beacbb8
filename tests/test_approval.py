"""`export`, a reviewer's edits, and `--approved`."""

import csv
import json
import pickle
import re

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from translate.storage.xliff2 import Xliff2File

from amalgam import AmalgamError, Realizer
from pipeline.review import spreadsheets, xliff
from pipeline.review.approved import form_keys, read_approved
from pipeline.review.entries import Outgoing, fingerprint
from tests.helpers import amalgam, forms, manifest, read_output, realize, run_here, stamps, write_arrow
from tests.shorthand import form
from tests.test_keys import shuffled, tagged
from workers.survey import DRIVER_BYTES

KEY = "k1-de-0123456789abcdef"
ROWS = [
    form("de", "(fehlen V Pres :subj (Datei N Def))") | {"id": "007", "english": "The file is missing.", "key": "a"},
    form("de", "(kopieren V Pres :subj (%1 X) :obj (%10 X))") | {"id": "copy", "english": "=HYPERLINK(1)"},
    form("fr", "(dormir V Pres :subj (chat N Def))") | {"id": "cat"},
    shuffled(form("de", "(fehlen V Pres :subj (Datei N Def))"), 1) | {"id": "again"},
    form("de", "(fehlen V Pres)") | {"id": "bad", "root": 7},
]
ANY_ERRORS = ("--max-error-rate", 1)


def write_lines(path, rows):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.fixture
def night(paths):
    realize(write_lines(paths[0] / "a.jsonl", ROWS), paths[1], *ANY_ERRORS)
    return paths[1]


def export(folder, name, *options):
    run_here("export", folder, "--output", folder.parent / name, *options)
    return folder.parent / name


def approve(folder, path, status=0):
    return realize(folder.parent / "in", folder, "--approved", path, *ANY_ERRORS, status=status)


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file) if path.suffix == ".csv" else map(json.loads, file))


def review(path, edits, marked=(), **dialect):
    """As a reviewer's tool would; both are by the row's place."""
    if path.suffix == ".xlf":
        store = Xliff2File.parsefile(str(path))
        for at, sentence in edits.items():
            store.units[at].target = sentence
        for at in marked:
            store.units[at].markapproved()
        path.write_bytes(bytes(store))
        return path
    rows = rows_of(path)
    for at, sentence in edits.items():
        rows[at]["sentence"] = sentence
    for at in marked:
        rows[at]["approved"] = "WAHR" if path.suffix == ".csv" else True
    if path.suffix == ".jsonl":
        return write_lines(path, rows)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), **dialect)
        writer.writeheader()
        writer.writerows(rows)
    return path


@pytest.mark.parametrize("name", ["r.xlf", "r.csv", "r.jsonl"])
def test_only_what_was_edited_or_marked_holds(night, name):
    before = read_output(night)["sentence"].to_pylist()
    path = export(night, name)
    assert read_approved([path]).sentences == {}
    review(path, {0: 'Es fehlt; die "Datei" & <mehr>, leider. '}, [2], delimiter=";")
    assert "approved: 2 entries used, 0 match no form" in approve(night, path).stdout
    after, ours = read_output(night).to_pydict(), 'Es fehlt; die "Datei" & <mehr>, leider.'
    assert after["sentence"] == [ours, before[1], before[2], ours, None]
    assert after["approved"] == [True, False, True, True, False]
    assert after["confidence"][0] == 1
    # The next export carries the approvals on.
    assert list(read_approved([export(night, "next-" + name)]).sentences.values()) == [ours, before[2]]


def test_a_changed_file_redoes_the_shards_of_its_language(paths):
    write_lines(paths[0] / "de.jsonl", ROWS[:1]), write_lines(paths[0] / "fr.jsonl", ROWS[2:3])
    realize(*paths)
    path = review(export(paths[1], "r.csv"), {0: "Eins."})
    approve(paths[1], path)
    before = stamps(paths[1])
    assert "1 entries used" in approve(paths[1], review(path, {}, delimiter=",")).stdout
    assert stamps(paths[1]) == before
    approve(paths[1], review(path, {1: "Deux."}))
    assert [stamps(paths[1])[name] == before[name] for name in sorted(before)] == [True, False]
    assert read_output(paths[1])["sentence"].to_pylist() == ["Eins.", "Deux."]
    (paths[0] / "fr.jsonl").unlink()
    assert f"1 entries used, 1 match no form\n  no form: {path}, line 3" in approve(paths[1], path).stdout
    assert manifest(paths[1])["approved"]["unmatched"] == 1


@pytest.mark.parametrize("name", ["r.xlf", "r.csv", "r.jsonl"])
@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ({0: "Eins.", 3: "Zwei."}, r"line \d+: the same form has another sentence in .*, line \d+"),
        ({1: "Es kopiert %10."}, r"line \d+: the sentence has lost '%1'"),
        ({0: " "}, r"line \d+: the sentence is empty"),
        ({4: "Es fehlt."}, r"line \d+: it has no key"),
    ],
)
def test_a_wrong_correction_is_refused_with_its_line_and_touches_nothing(night, name, edits, message):
    path, before = review(export(night, name), edits), stamps(night)
    said = approve(night, path, status=2).stderr
    assert re.search(message, said)
    assert ROWS[max(edits)]["id"] in path.read_text().split("\n")[int(re.search(r"line (\d+)", said)[1]) - 1]
    assert stamps(night) == before


def test_the_realizer_takes_the_file_along(night):
    path = review(export(night, "r.csv"), {0: "Eins.", 1: "Nichts."})
    sent = pickle.dumps(Realizer(approved=path, alternatives=2, spans=True))
    path.unlink()
    first, second = pickle.loads(sent).realize(ROWS[2:4]).to_pylist()
    assert (first["approved"], bool(first["spans"])) == (False, True)
    assert [second[name] for name in ("sentence", "approved", "alternatives", "spans")] == ["Eins.", True, [], None]
    with pytest.raises(AmalgamError, match="line 3: the sentence has lost '%10', '%1'"):
        pickle.loads(sent).realize(ROWS)


def test_another_library_reads_the_xliff(night):
    store = Xliff2File.parsefile(
        str(export(night, "r.xlf", "--source", "english", "--source-lang", "en", "--lang", "de"))
    )
    assert (store.getsourcelanguage(), store.gettargetlanguage(), len(store.units)) == ("en", "de", 4)
    unit = store.units[0]
    assert (unit.source, unit.target, unit.isapproved()) == ("The file is missing.", "Die Datei fehlt.", False)
    assert [unit.getunitelement().findtext(f"*/*[@category='{name}']") for name in ("id", "input_key")] == ["007", "a"]


def test_a_spreadsheet_keeps_text_as_text(night):
    path = export(night, "r.csv", "--source", "english")
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    first, second, *_, bad = rows_of(path)
    assert (first["id"], second["source"], first["input_key"]) == ("'007", "'=HYPERLINK(1)", "a")
    assert bad["error"].startswith("root")


def test_the_worst_share_comes_worst_first_from_all_shards(paths):
    for name in "ab":
        write_arrow(paths[0] / f"{name}.arrow", forms(50, name))
    realize(*paths, "--alternatives", 2)
    worst = read_output(paths[1]).sort_by("confidence")[:7]
    for share in ("7%", "6.1 %", "7"):
        rows = rows_of(export(paths[1], "r.jsonl", "--worst", share))
        for name in ("id", "sentence", "warnings", "alternatives"):
            assert [row[name] for row in rows] == worst[name].to_pylist()
    assert [row["key"] for row in rows] == form_keys(forms().take([int(row["id"][1:]) % len(forms()) for row in rows]))


def test_export_refuses_what_it_cannot_do_right(night):
    def refusal(name, *options):
        return run_here("export", night, "--output", night.parent / name, *options, status=2).stderr

    assert "ends in .xlf" in refusal("r.xlsx")
    assert "such as 5%" in refusal("r.csv", "--worst", "0.05")
    assert "did you mean 'english'" in refusal("r.csv", "--source", "englsh")
    review(export(night, "r.csv"), {0: "Eins."})
    assert "holds 1 edited" in refusal("r.csv")
    export(night, "r.csv", "--overwrite")
    write_lines(night.parent / "in/a.jsonl", ROWS[::-1][1:])
    assert "a.jsonl has changed" in refusal("r.csv")
    (night.parent / "in/a.jsonl").unlink()
    assert "a.jsonl has changed or gone" in refusal("r.csv")


def test_columns_of_the_user_s_may_have_the_options_names(paths):
    mine = forms(1).append_column("approved", pa.array([True])).append_column("alternatives", pa.array([3]))
    realize(write_arrow(paths[0] / "a.arrow", mine), paths[1])
    (row,) = rows_of(path := export(paths[1], "r.jsonl"))
    assert [row[name] for name in ("approved", "input_approved", "input_alternatives")] == [False, True, 3]
    assert "'approved' has the name of an output column" in approve(paths[1], path, status=2).stderr


def test_a_refusal_makes_no_folder(night):
    assert "has lost" in approve(night.parent / "new", review(export(night, "r.csv"), {1: "Nichts."}), status=2).stderr
    assert not (night.parent / "new").exists()


def test_trees_have_keys_too(paths):
    paths[0].mkdir()
    tree = "1\t_\tchat\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\t_\tdormir\tVERB\t_\tTense=Pres\t0\troot\t_\t_\n\n"
    (paths[0] / "a.conllu").write_text(tree)
    realize(*paths, "--lang", "fr")
    realize(*paths, "--lang", "fr", "--approved", review(export(paths[1], "r.csv"), {0: "Il dort."}))
    assert read_output(paths[1])["sentence"].to_pylist() == ["Il dort."]


def written(path, sentence, tags=()):
    cells = {"id": "1", "sentence": sentence, "approved": True, "key": KEY, "fingerprint": fingerprint(sentence)}
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".xlf":
            xliff.write(file, "en", "de", [Outgoing(cells, list(tags))])
        else:
            spreadsheets.write(file, list(cells), [Outgoing(cells, list(tags))])
    return path


PIECES = [*"'\"=-+@,; \t\r\n\x01&1é_", "<b>", "</b>", "]]>", "Wort", "true"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip))
def test_any_sentence_comes_back_as_it_went(tmp_path_factory, sentence):
    for name in ("any.xlf", "any.csv"):
        path = written(tmp_path_factory.getbasetemp() / name, sentence, [("<b>", "</b>"), ("_", ""), ("\x01", "\x01")])
        assert read_approved([path]).sentences == {KEY: sentence}


def test_tags_are_inline_codes_however_a_tool_saves_them(tmp_path):
    path = written(tmp_path / "r.xlf", "Im <b>_Menü</b> hier.", [("<b>", "</b>"), ("_", "")])
    (target,) = re.findall("<target.*</target>", text := path.read_text(encoding="utf-8"))
    assert re.fullmatch(r"<target[^>]*>Im <pc [^>]*><ph [^>]*/>Menü</pc> hier.</target>", target)
    split = """<target order="3"><sc id="pc-d1-1"/><mrk id="m"><ph id="ph-d3-1"/>Menü</mrk><ec startRef="pc-d1-1"
        /></target></segment>
        <ignorable><source> </source></ignorable><segment><source/><target order="1">Siehe</target>"""
    path.write_bytes(text.replace(target, split).replace("UTF-8", "UTF-16").encode("utf-16"))
    assert read_approved([path]).sentences == {KEY: "Siehe <b>_Menü</b>"}


def test_a_form_s_tags_survive_the_loop(paths):
    realize(write_lines(paths[0] / "a.jsonl", [tagged(ROWS[0], 1, open='<a href="x">', close="</a>")]), paths[1])
    path = export(paths[1], "r.xlf")
    assert Xliff2File.parsefile(str(path)).units[0].xmlelement.findtext("{*}target/{*}pc") == "Datei"
    path.write_text(path.read_text().replace("Datei</pc> fehlt.</target>", "Mappe</pc> ist fort.</target>"))
    approve(paths[1], path)
    assert read_output(paths[1])["sentence"].to_pylist() == ['Die <a href="x">Mappe</a> ist fort.']


def test_a_correction_that_loses_a_tag_is_refused(paths):
    realize(write_lines(paths[0] / "a.jsonl", [tagged(ROWS[0], 1, open="<b>", close="</b>")]), paths[1])
    path = review(export(paths[1], "r.csv"), {0: "Es fehlt die <b>Datei."})
    assert "line 2: the sentence has lost '</b>'" in approve(paths[1], path, status=2).stderr


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("r.xlf", '<!DOCTYPE x [<!ENTITY a "b">]><xliff/>', "XML entities"),
        ("r.xlf", '<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2"/>', "not XLIFF 2"),
        ("r.xlf", '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0">\n<file>', "not readable as XML.*line 2"),
        ("r.csv", "id,sentence\n1,Satz", "no header line"),
        ("r.csv", f"key,sentence\n{KEY},Satz", "line 2: without its fingerprint"),
        ("r.csv", f"key,sentence,approved\n{KEY},Satz,maybe", "line 2: `approved` is 'maybe'"),
        ("r.csv", f'key,sentence,approved\n{KEY},"Satz,x\n{KEY},Satz,x', "line 2: a quote is not closed"),
        ("r.csv", f"key,approved,sentence\n{KEY},x,Satz, zwei", "line 2: more cells"),
        ("r.csv", f"key,sentence,approved\n{KEY},Größe,x", "not UTF-8"),
        ("r.csv", f"key,sentence,approved\nk2{KEY[2:]},Satz,x", "version 2"),
        ("r.jsonl", '\n{"key": 1, "sentence": "a"}', "line 2: key is not text"),
        ("r.jsonl", "[", "line 1: not JSON"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(tmp_path, name, text, message):
    (tmp_path / name).write_text(text, encoding="latin-1")
    with pytest.raises(AmalgamError, match=message):
        Realizer(approved=tmp_path / name)


def test_the_loop_on_ray(night):
    path = review(export(night, "r.xlf"), {2: "Il dort."})
    # Too large for the driver to match alone.
    write_arrow(night.parent / "in/b.arrow", forms(1).append_column("padding", pa.array([" " * DRIVER_BYTES])))
    options = ("--approved", path, "--alternatives", 3, "--workers", 1, *ANY_ERRORS)
    assert "1 entries used" in amalgam("realize", night.parent / "in", "--output", night, *options).stdout
    row = read_output(night).drop_columns("padding").to_pylist()[2]
    assert (row["sentence"], row["approved"], row["alternatives"]) == ("Il dort.", True, [])
