"""What tells a team which sentences to trust: validation, confidence, warnings, spans, glossaries and diff."""

import json

import numpy as np
import pytest

from amalgam import AmalgamError, Realizer
from models_onnx.evaluation.scoring import Scorer
from models_onnx.runtime.bundle import bundle_for
from models_onnx.treebank.analyzer import analyze
from tests.helpers import CASES, CORPORA, amalgam, forms, needs_corpora, realize, run_here, sentences, write_arrow
from tests.shorthand import form

HEADER = "lang,lemma,pos,gender,plural,forms,invariable\n"


def write_rows(path, rows):
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def test_validate_lists_every_problem_with_its_place(tmp_path):
    row = form("de", "(lesen V Pres :subj (Kind N) :obj (Buch N))")
    row["nodes"][1]["feats"], row["edges"][1]["rel"] = "Numbr=Plur", "object"
    lines = run_here("validate", write_rows(tmp_path / "a.jsonl", [CASES[0], row]), status=1).stdout.splitlines()
    assert all("a.jsonl: row 1" in line for line in lines[:2])
    assert "node 1: unknown feature 'Numbr'; did you mean 'Number'?" in lines[0]
    assert "edge 1: unknown relation 'object'; did you mean 'obj'?" in lines[1]
    assert lines[2] == "2 rows, 2 errors, 0 warnings"


def test_validate_warns_of_the_suspect_and_of_nothing_else(tmp_path):
    row = form("fr", "(dormir V Pres :subj (chats N Pres :quant (les D) :relcl (pleuvoir V Pres)))")
    text = run_here("validate", write_rows(tmp_path / "a.jsonl", [*CASES, row])).stdout
    for remark in (
        "did you mean 'chat'",
        "an article has no node",
        "only a verb shows",
        "no edge back",
        "0 errors, 4 warnings",
    ):
        assert remark in text


def test_validate_warns_of_a_feature_or_relation_on_the_wrong_word(tmp_path):
    noun = "(chat N Def Cmp Loose :mod (manger V Pres))"
    row = form("fr", f"(dormir V Pres :modal (possible A) :subj {noun} :obl x=(jour N :relcl (long A :dep x)))")
    text = run_here("validate", write_rows(tmp_path / "a.jsonl", [row])).stdout
    for remark in ("Degree has no effect", "Restrictive belongs", "can be a `modal`", "is a clause", "is no `mod`"):
        assert remark in text


def test_warnings_name_guesses(realizer):
    known, unknown = realizer.realize([CASES[0], form("de", "(fehlen V Pres :subj (Xqzzy N Def))")]).to_pylist()
    assert known["warnings"] == []
    assert unknown["warnings"] == ["unknown word, gender and inflection guessed: Xqzzy"]


def test_spans_point_at_each_node_s_words():
    rows = [
        form("de", "(anzeigen V Pres :subj (😀 X) :obj (Größe N Def))"),
        form("fr", "(aimer V Pres Q :subj (pro P Masc) :obj (eau N Def))"),
    ]
    found = [
        [(span["node"], row["sentence"][span["start"] : span["end"]]) for span in row["spans"]]
        for row in Realizer(spans=True).realize(rows).to_pylist()
    ]
    assert found == [[(1, "😀"), (0, "zeigt"), (2, "Größe"), (0, "an")], [(0, "Aime"), (1, "il"), (2, "eau")]]


@needs_corpora
@pytest.mark.parametrize("lang", ["de", "fr"])
def test_confidence_is_calibrated_and_says_more_than_length(realizer, lang):
    table = analyze([CORPORA / lang / "manuals.dev.conllu.gz"], lang, bundle_for(lang, {}).lexicon).table
    result = realizer.realize(table)
    said, references = result["sentence"].to_pylist(), table["reference"].to_pylist()
    assert np.mean(Scorer(references).exact(said)) == pytest.approx(np.mean(result["confidence"]), abs=0.06)
    rows = [row for row in np.argsort(result["confidence"]) if 12 <= len(references[row].split()) <= 18]
    worst, *_, best = (
        Scorer(references[row] for row in fifth).bleu(said[row] for row in fifth) for fifth in np.array_split(rows, 5)
    )
    assert best - worst > 15


@pytest.mark.parametrize(
    ("lang", "entry", "text", "sentence"),
    [
        ("de", "Blorf,NOUN,f,Blörfe,,", "(Blorf N Def :obl.mit (Blorf N Plur))", "Die Blorf mit Blörfen."),
        ("de", "Server,NOUN,n,,genitive=Serveres,", "(Server N Def :poss (Server N Def))", "Das Server des Serveres."),
        ("de", "Kind,NOUN,,,,yes", "(Kind N Def Plur)", "Die Kind."),
        ("de", "cool,ADJ,,,,yes", "(Haus N Ind :mod (cool A))", "Ein cool Haus."),
        (
            "de",
            "downloaden,VERB,,,participle=downgeloadet,",
            "(downloaden V Perf Pres :subj (man P))",
            "Man hat downgeloadet.",
        ),
        ("de", "umfahren,VERB,,,prefix=um,", "(umfahren V Pres :subj (man P) :obj (pro P Masc))", "Man fährt ihn um."),
        ("de", "umfahren,VERB,,,prefix=-,", "(umfahren V Pres :subj (man P) :obj (pro P Masc))", "Man umfährt ihn."),
        ("fr", "scénario,NOUN,,scenarii,,", "(scénario N Def Plur)", "Les scenarii."),
        ("fr", "wifi,NOUN,f,,,", "(wifi N Def :mod (lent A))", "La wifi lente."),
        ("fr", "vert,ADJ,,,feminine=verde,", "(page N Def Plur :mod (vert A))", "Les pages verdes."),
        ("fr", "surfer,VERB,,,auxiliary=être,", "(surfer V Perf Pres :subj (pro P Fem))", "Elle est surfée."),
    ],
)
def test_a_term_overrides_the_lexicon(tmp_path, lang, entry, text, sentence):
    (tmp_path / "terms.csv").write_text(f"{HEADER}{lang},{entry}\n", encoding="utf-8")
    (result,) = Realizer(terms=tmp_path / "terms.csv").realize([form(lang, text)]).to_pylist()
    assert result["sentence"] == sentence
    assert not any("unknown" in warning for warning in result["warnings"])


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffLanguage;Lemma;Part of speech;GENDER\r\n;;;\r\nDE;Blorf ;noun;die\r\n\r\n",
        "lemma\tpos\tlang\tgender\tnote\nBlorf\tNOUN\tde-AT\tFem\ta, b; c\n",
        'Our terms,,,\n"lang","lemma","pos","gender"\n"de","Blorf","NOUN","f"\nde,Blorf,NOUN,f\n',
    ],
)
def test_glossaries_from_spreadsheets_work(tmp_path, text):
    (tmp_path / "terms.csv").write_bytes(text.encode())
    assert sentences(Realizer(terms=tmp_path / "terms.csv"), [form("de", "(Blorf N Def)")]) == ["Die Blorf."]


def test_a_glossary_may_have_columns_of_its_own(tmp_path):
    (tmp_path / "terms.csv").write_text("lang,lemma,pos,gender,Remarks\nde,Blorf,NOUN,f,asked the customer\n")
    done = amalgam("say", "--lang", "de", "--terms", tmp_path / "terms.csv", "(b / Blorf :pos NOUN :Definite Def)")
    assert done.stdout == "Die Blorf.\n"
    assert "the column 'remarks' is ignored" in done.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "de,A,NOUN,f\n\nde,A,NOUN,m\n", "line 4: 'A' conflicts with line 2"),
        (HEADER + "de,A,NOUN,x\n", "line 2: unknown gender 'x'"),
        (HEADER + "fr,a,NOUN,n\n", "line 2: French has no gender Neut"),
        (HEADER + "de,a,VERB,,,partciple=b\n", "did you mean 'participle'"),
        ("lang,lemma,pos,gendre\n", "line 1: unknown column 'gendre'; did you mean 'gender'"),
        ("de,A,NOUN\n", "no header"),
        (HEADER + "de,Tür,NOUN\n", "not UTF-8"),
    ],
)
def test_a_bad_glossary_names_its_line(tmp_path, text, message):
    (tmp_path / "terms.csv").write_bytes(text.encode("latin-1"))
    with pytest.raises(AmalgamError, match=message):
        Realizer(terms=tmp_path / "terms.csv")


def test_unknown_lists_a_glossary_that_reads_back(tmp_path):
    rows = [form("de", "(fehlen V Pres :subj (Xqzzy N :poss (=Qq N)))"), form("de", "(Xqzzy N)")]
    path = write_rows(tmp_path / "a.jsonl", rows)
    listed = run_here("unknown", path).stdout
    assert [line.split(",")[1:8:6] for line in listed.splitlines()[1:]] == [["Xqzzy", "2"], ["'=Qq", "1"]]
    (tmp_path / "terms.csv").write_text(listed)
    assert len(run_here("unknown", path, "--terms", tmp_path / "terms.csv").stdout.splitlines()) == 1


def test_diff_shows_changes_word_by_word_and_scores_them(realizer, tmp_path):
    table = forms(3).append_column("reference", [sentences(realizer, forms(3))])
    (tmp_path / "terms.csv").write_text(HEADER + "de,Server,NOUN,n\n")
    realize(write_arrow(tmp_path / "a.arrow", table), tmp_path / "old")
    realize(write_arrow(tmp_path / "b.arrow", table[:2]), tmp_path / "new", "--terms", tmp_path / "terms.csv")
    text = run_here("diff", tmp_path / "old", tmp_path / "new", "--json", tmp_path / "diff.json").stdout
    assert "0: [-Der-] {+Das+} Server prüft den Eintrag.\n1 of 2 sentences changed\n1 rows are only in OLD" in text
    scores = json.loads((tmp_path / "diff.json").read_text())["scores"]["de"]
    assert (scores["old"]["exact"], scores["new"]["exact"]) == (100, 50)


def test_bench_measures_generated_forms_and_says_so(tmp_path):
    text = amalgam("bench", "--rows", 200, "--workers", 1, "--json", tmp_path / "bench.json").stdout
    found = json.loads((tmp_path / "bench.json").read_text())
    assert "generated forms" in text
    assert found["jobs"][0]["sentences"] == found["in_process"]["sentences"] == 200
    assert "Ordering" in found["in_process"]["microseconds_by_stage"]
