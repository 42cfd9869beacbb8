"""Numbers, regions, house style and placeholders. Single constructions are in `tests/grammar/`."""

import json
import pickle
import re
import subprocess
import sys
from decimal import Decimal

import pytest
from babel import Locale

from amalgam import AmalgamError, Realizer
from models_onnx.evaluation.scoring import fold
from pipeline.lang import LANGUAGES
from tests.helpers import CASES, ROOT, read_output, realize, run_here, sentences, stamps
from tests.localisation.styled import STYLE, STYLED
from tests.sentences import LOCALISATION
from tests.shorthand import form


@pytest.fixture(scope="module")
def said(realizer):
    return dict(zip((case["id"] for case in LOCALISATION), sentences(realizer, LOCALISATION)))


@pytest.mark.parametrize("case", LOCALISATION, ids=lambda case: case["id"])
def test_case(said, case):
    normal = str if case.get("exact") else fold
    assert normal(said[case["id"]]) in map(normal, case["accept"])


def test_house_style_also_after_pickling():
    styled = sentences(pickle.loads(pickle.dumps(Realizer(style=STYLE))), STYLED)
    assert [(sentence, row["accept"]) for row, sentence in zip(STYLED, styled) if sentence not in row["accept"]] == []


def numeral(lang, lemma, format, pos="NUM"):
    node = {"lemma": lemma, "pos": pos, "feats": f"Format={format}|Force=Fragment"}
    return {"id": "", "lang": lang, "root": 0, "nodes": [node], "edges": []}


def test_the_region_chooses_the_format(realizer):
    wanted = {
        ("de_at.UTF-8", "2027-01-11", "Date"): "11. Jänner 2027",
        ("de-Latn-AT", "2027-01-11", "Date"): "11. Jänner 2027",
        ("de-XX", "2027-01-11", "Date"): "11. Januar 2027",
        ("de-1996", "2027-01-11", "Date"): "11. Januar 2027",
        ("fr-BE", "92", "Words"): "nonante-deux",
        ("fr-FR", "92", "Words"): "quatre-vingt-douze",
        ("fr-CH", "71", "Words"): "septante-et-un",
        ("fr", "-0.05", "Words"): "moins zéro virgule zéro cinq",
        ("fr", "1200 JPY", "Money"): "1\u202f200\u00a0JPY",
        ("fr-CA", "12345.5", "Digits"): "12\u00a0345,5",
        ("de", "1" * 30 + ".00000001", "Digits"): ".".join(["111"] * 10) + ",00000001",
        ("de", "9" * 15, "Words"): " ".join(
            f"neunhundertneunundneunzig {power}" for power in ("Billionen", "Milliarden", "Millionen")
        )
        + " neunhundertneunundneunzigtausendneunhundertneunundneunzig",
    }
    assert sentences(realizer, [numeral(*row) for row in wanted]) == list(wanted.values())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_language_counts_as_cldr_does(lang):
    for amount in map(Decimal, "0 0.5 1 1.0 1.5 1.99 2 2.0 21 101 1000000".split()):
        assert LANGUAGES[lang].conventions.counting.takes_singular(amount) == (
            Locale(lang).plural_form(amount) == "one"
        )


def test_a_lemma_that_does_not_fit_its_format_costs_its_row(realizer):
    misfits = {
        "Digits": ["1,5", "1e5", "007", "NaN", "drei", "٣", "1" * 31],
        "Words": ["1" * 16],
        "Ordinal": ["-1", "1.5", "3."],
        "Date": ["2027-02-30", "0000-01-01", "1.3.2027", "20270301"],
        "Time": ["24:00", "14:60", "1430"],
        "Money": ["12", "12 EUX", "EUR 12", "12 €"],
    }
    rows = [numeral("de", lemma, format) for format, lemmas in misfits.items() for lemma in lemmas]
    *bad, noun, good = realizer.realize(
        [*rows, numeral("de", "3", "Words", "NOUN"), numeral("de", "3", "Words")]
    ).to_pylist()
    assert {row["error_code"] for row in bad} == {"bad_lemma"}
    assert bad[0]["error"].startswith("node 0: '1,5' does not fit Format=Digits, which takes a number such as")
    assert (noun["error_code"], good["sentence"]) == ("bad_feature", "drei")


def test_rows_without_a_format_do_not_import_babel():
    script = (
        "import sys, json, amalgam; said = amalgam.Realizer().realize(json.loads(sys.argv[1]))['sentence'];"
        "print(said.null_count, {'babel', 'unicode_rbnf'} & set(sys.modules))"
    )
    rows = [form(lang, "(Datei N <b> :quant (3 NUM))") for lang in ("de", "de-DE", "de-CH")]
    assert subprocess.check_output([sys.executable, "-c", script, json.dumps(rows)], cwd=ROOT) == b"0 set()\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[de]\nquote = "»«"', r"\[de\]: unknown key 'quote'; did you mean 'quotes'"),
        ('[fr]\nspaces = "narow"', "did you mean 'narrow'"),
        ("[fr]\nsharp_s = true", "unknown key 'sharp_s'"),
        ('[de-CH]\nsharp_s = "true"', "true or false"),
        ("[de-CH]\nsharp_s = 1", "true or false"),
        ('[de]\naddress = ["formal"]', "unknown value of address"),
        ("[de-HC]", "unknown region 'de-HC'; did you mean 'de-"),
        ("[deu]", "did you mean 'de'"),
        ("[de-CH]\n[de_ch]", "repeats an earlier table"),
        ('quotes = "»«"', "must stand under"),
        ("[de\n", "not TOML.*line 1"),
    ],
)
def test_a_wrong_style_is_refused(tmp_path, text, message):
    (path := tmp_path / "style.toml").write_text(text, encoding="utf-8-sig")
    with pytest.raises(AmalgamError, match=message):
        Realizer(style=path)


def test_a_change_of_style_redoes_the_shards_of_its_language(paths, tmp_path):
    source, out = paths
    source.mkdir()
    for lang in ("de", "fr"):
        (source / f"{lang}.jsonl").write_text(json.dumps(form(lang, "(x X Quoted Title)")), encoding="utf-8")
    realize(source, out)
    before = stamps(out)
    (style := tmp_path / "style.toml").write_text('[de]\nquotes = "»«"', encoding="utf-8")
    realize(source, out, "--style", style)
    assert sorted(read_output(out)["sentence"].to_pylist()) == ["«\u00a0x\u00a0»", "»x«"]
    assert len(before.items() & stamps(out).items()) == 1


def test_say_takes_a_region_and_a_style():
    size = "(g / Größe :pos NOUN :Force Title :Quoted Yes)"
    assert run_here("say", size, "--lang", "de-CH").stdout == "«Grösse»\n"
    assert run_here("say", size, "--lang", "de", "--style", STYLE).stdout == "»Größe«\n"


def test_two_unnumbered_placeholders_get_a_warning(realizer, tmp_path):
    risky = [("%s", "%d"), ("%-5.2f", "%lu"), ("%s/%s", "x"), ("%.*s", "%@")]
    safe = [("%1$s", "%2$d"), ("%s", "100%%s"), ("%s", "https://a.example/b%20dd"), ("{0}", "{1}"), ("%s", "5% du")]
    rows = [form("fr", "(copier V Title :obj (a X) :obl.vers (b X))") | {"id": "r"} for _ in risky + safe]
    for row, literals in zip(rows, risky + safe):
        row["nodes"][1]["lemma"], row["nodes"][2]["lemma"] = literals
    warned = [any("%1$s" in one for one in row) for row in realizer.realize(rows)["warnings"].to_pylist()]
    assert warned == [True] * len(risky) + [False] * len(safe)
    (path := tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    assert run_here("validate", path).stdout.count("warning suspect_placeholder") == len(risky)


def test_the_guides_style_gives_regions_the_plain_languages_text(realizer, tmp_path):
    (text,) = re.findall(
        "```toml\n(.*?)```", (ROOT / "docs/guide-localisation.md").read_text(encoding="utf-8"), re.DOTALL
    )
    (style := tmp_path / "style.toml").write_text(text, encoding="utf-8")
    rows = [row for row in CASES + STYLED if row["lang"] in ("de", "fr")]
    regional = [row | {"lang": {"de": "de-CH", "fr": "fr-CA"}[row["lang"]]} for row in rows]
    assert sentences(Realizer(style=style), regional) == sentences(realizer, rows) != sentences(realizer, regional)


def test_the_subject_that_a_style_adds_is_in_no_span():
    (row,) = Realizer(style=STYLE, spans=True).realize([form("de-AT", "(warten V Imp)")]).to_pylist()
    assert (row["sentence"], row["spans"]) == ("Warten Sie.", [{"node": 0, "start": 0, "end": 6}])
