"""Regional terms, preferred terms, and the list of words that a glossary lacks."""

import csv
import io
import json
import pickle

import pytest

from amalgam import AmalgamError, Realizer
from tests.helpers import manifest, read_output, realize, run_here, sentences
from tests.shorthand import form


def glossary(folder, *rows):
    (path := folder / "terms.csv").write_text("\n".join(["lang,lemma,pos,gender,instead_of", *rows]), encoding="utf-8")
    return path


def write_rows(path, rows):
    path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return path


def said_in(terms, text, *tags):
    return sentences(pickle.loads(pickle.dumps(Realizer(terms=terms))), [form(tag, text) for tag in tags])


def test_a_regional_row_wins_in_its_region(tmp_path):
    terms = glossary(tmp_path, "de-CH,E-Mail,NOUN,n", "de,E-Mail,NOUN,f", "de_at,Blorf,NOUN,n", "de-CH,Blorf,NOUN,f")
    assert said_in(terms, "(E-Mail N Def Title)", "de", "de-ch", "de-AT") == ["Die E-Mail", "Das E-Mail", "Die E-Mail"]
    assert said_in(terms, "(Blorf N Def Title)", "de-AT", "de-CH") == ["Das Blorf", "Die Blorf"]


def test_a_words_only_row_holds_everywhere_but_replaces_only_in_its_region(tmp_path):
    terms = glossary(tmp_path, "de-CH,Velo,NOUN,m,Fahrrad")
    assert said_in(terms, "(Velo N Def Title)", "de", "de-CH") == ["Der Velo", "Der Velo"]
    assert said_in(terms, "(Fahrrad N Def Title)", "de", "de-CH") == ["Das Fahrrad", "Der Velo"]


def test_everything_agrees_with_the_preferred_term(tmp_path):
    terms = glossary(
        tmp_path, "de,App,NOUN,f,Programm|Anwendung", "de,anzeigen,VERB,,zeigen", "fr,application,NOUN,f,logiciel"
    )
    german = "(zeigen V Pres :subj x=(Programm N Def Neut Topic <b> :mod (neu A)) :obj (Name N :poss x))"
    assert said_in(terms, german, "de") == ["Die <b>neue App</b> zeigt ihren Namen an."]
    assert said_in(terms, "(installer V Pres Perf Pass :obj (logiciel N Def))", "fr") == [
        "L'application a été installée."
    ]
    assert said_in(terms, "(Programm X Title :appos (Programm NAME))", "de") == ["Programm Programm"]


def test_a_region_may_prefer_what_the_language_forbids(tmp_path):
    terms = glossary(tmp_path, "de,App,NOUN,f,Programm|Anwendung", "de-AT,Programm,NOUN,n,App")
    for lemma in ("App", "Programm", "Anwendung"):
        assert said_in(terms, f"({lemma} N Def Title)", "de", "de-AT") == ["Die App", "Das Programm"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["de,App,NOUN,,Programm", "de,Tool,NOUN,,Programm"], "line 3: 'Programm' is already replaced by 'App'"),
        (["de,App,NOUN,,Programm", "de,Programm,NOUN,,App"], "would be replaced by itself"),
        (["de-CH,App,NOUN,f", "de_ch,App,NOUN,n"], "line 3: 'App' conflicts with line 2"),
        (["de,{1},X,,{0}"], "a literal is never replaced"),
    ],
)
def test_contradictions_are_refused(tmp_path, rows, message):
    with pytest.raises(AmalgamError, match=message):
        Realizer(terms=glossary(tmp_path, *rows))


def test_the_manifest_counts_replacements_and_a_new_one_redoes_the_shard(tmp_path):
    rows = [form("de", "(Programm N Def :poss (Programm N Dem))"), form("de", "(Programm N)"), form("de", "(App N)")]
    source, out = write_rows(tmp_path / "in.jsonl", rows), tmp_path / "out"
    realize(source, out, "--terms", glossary(tmp_path, "de,App,NOUN,f"))
    assert manifest(out)["replacements"] == 0
    realize(source, out, "--terms", glossary(tmp_path, "de,App,NOUN,f,Programm"))
    assert manifest(out)["replacements"] == 3
    assert read_output(out)["warnings"].to_pylist()[1:] == [["term replaced: Programm → App"], []]


def test_unknown_lists_terms_of_several_words_and_its_cells_stay_text(tmp_path):
    lemmas = ["007", "1E5", "a;=1+1", "=Qq", "'Qq", "carte de dégel"]
    rows = [form("fr", "(x N)") for _ in lemmas]
    for row, lemma in zip(rows, lemmas):
        row["nodes"][0]["lemma"] = lemma
    source = write_rows(tmp_path / "in.jsonl", rows)
    listed = run_here("unknown", source).stdout
    cells = {row["lemma"] for row in csv.DictReader(io.StringIO(listed))}
    assert cells == {"'007", "'1E5", "a;'=1+1", "'=Qq", "''Qq", "carte de dégel"}
    assert not any(cell.startswith("=") for row in csv.reader(io.StringIO(listed), delimiter=";") for cell in row)
    (terms := tmp_path / "terms.csv").write_text(listed, encoding="utf-8")
    assert len(run_here("unknown", source, "--terms", terms).stdout.splitlines()) == 1


@pytest.mark.parametrize(
    ("lang", "entry", "text", "sentence"),
    [
        ("de", "blorfen,VERB,,object,dative", "(blorfen V Title :obj (Kind N Def))", "Dem Kind blorfen"),
        ("fr", "zarper,VERB,,infinitive,à", "(zarper V Title :comp (lire V))", "Zarper à lire"),
        ("fr", "zarpe,ADJ,,side,before", "(page N Def Title :mod (zarpe A))", "La zarpe page"),
        ("fr", "hyzarp,NOUN,m,elides,no", "(hyzarp N Def Title)", "Le hyzarp"),
        ("fr", "Zarpie,PROPN,f,article,yes", "(grandir V Pres :subj (Zarpie NAME))", "La Zarpie grandit."),
        ("de", "Zarpei,PROPN,f,article,yes", "(wachsen V Pres :subj (Zarpei NAME))", "Die Zarpei wächst."),
        ("fr", "data centre,NOUN,m,head,centre", "(data_centre N Def Plur Title)", "Les data centres"),
    ],
)
def test_a_regional_row_can_say_what_the_lexicon_can(tmp_path, lang, entry, text, sentence):
    *cells, column, value = entry.split(",")
    rows = [f"lang,lemma,pos,gender,{column}", ",".join([lang, *cells, ""]), ",".join([f"{lang}-CH", *cells, value])]
    (terms := tmp_path / "terms.csv").write_text("\n".join(rows), encoding="utf-8")
    regional, general = said_in(terms, text, f"{lang}-CH", lang)
    assert regional == sentence != general
