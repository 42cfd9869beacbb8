"""Learning from forms and their sentences, with no treebank."""

import csv
import json

import pyarrow as pa
import pytest

from amalgam import Realizer
from models_onnx.alignment.aligner import align
from models_onnx.alignment.implied_terms import implied_terms
from models_onnx.runtime.bundle import Bundle, bundle_for
from models_onnx.training import linked
from models_onnx.training.material import Material
from models_onnx.training.trainer import train
from models_onnx.treebank.analyzer import FORMS, analyze
from tests.helpers import TREEBANK, amalgam, read_output, sentences, write_arrow
from tests.shorthand import form


def pairs(lang, *examples):
    return pa.Table.from_pylist([form(lang, text) | {"reference": said} for text, said in examples], FORMS)


READS = "(lesen V Perf Pres :subj (Kind N Def) :obj x=(Buch N Def :relcl (fehlen V Pres :subj x)) :mod (dort ADV))"
SPEAKS = "(parler V Pres :subj (pro P 1) :obl.à (et C :op1 (Paul NAME) :op2 (Anne NAME)) :obl.dans (train N Def))"


@pytest.mark.parametrize(
    ("lang", "text", "reference"),
    [
        ("de", READS, "Dort hat das Kind das Buch gelesen, das fehlt."),
        ("de", READS, "Das Kind hat dort das Buch gelesen, welches fehlt."),
        ("fr", SPEAKS, "Je parle à Paul et à Anne dans le train."),
        ("fr", SPEAKS, "Dans le train, je parle à Paul et Anne."),
    ],
)
def test_the_oracle_says_an_aligned_reference_again(lang, text, reference):
    voice = bundle_for(lang, {}).voice()
    table = align(pairs(lang, (text, reference)), voice).table
    assert linked.run(table, voice, None, one_step=True)["sentence"].to_pylist() == [reference]


def test_what_cannot_be_aligned_is_counted_by_its_cause():
    sleeps = "(dormir V Pres :subj (chat N Def))"
    examples = ("Le chat dort.", "Le tigre dort.", "Le chat dort, mais les souris dansent toute la nuit sous la table.")
    found = align(pairs("fr", *((sleeps, said) for said in examples)), bundle_for("fr", {}).voice())
    assert found.table["reference"].to_pylist() == ["Le chat dort."]
    assert found.skipped == {
        "the reference lacks a word of the form": 1,
        "the reference has many words that the form lacks": 1,
    }


def test_corrections_imply_a_gender_a_plural_a_marker_and_an_adjective_s_place():
    corrected = pairs(
        "fr",
        ("(ouvrir V Pres :subj (on P) :obj (dashboard N Dem))", "On ouvre cette dashboard."),
        ("(lire V Pres :subj (on P) :obj (plurax N Def Plur))", "On lit les pluraces."),
        ("(zorbiter V Pres :subj x=(pro P 1 Plur) :comp (lire V :subj x))", "Nous zorbitons à lire."),
        ("(voir V Pres :subj (on P) :obj (maison N Ind :mod (fantastique A)))", "On voit une fantastique maison."),
        ("(dormir V Pres :subj (chat N Def))", "Le chat dort."),
    )
    assert implied_terms(corrected, bundle_for("fr", {})) == {
        ("dashboard", "NOUN"): {"gender": "f"},
        ("plurax", "NOUN"): {"plural": "pluraces"},
        ("zorbiter", "VERB"): {"infinitive": "à"},
        ("fantastique", "ADJ"): {"side": "before"},
    }


def test_a_guess_that_spoils_another_sentence_is_not_implied():
    sleeps = "(dormir V Pres :subj (chat N Def))"
    assert implied_terms(pairs("fr", (sleeps, "La chat dort."), (sleeps, "Le chat dort.")), bundle_for("fr", {})) == {}


def test_train_evaluate_and_inspect_take_forms_with_references(tmp_path):
    forms = analyze([TREEBANK], "fr", bundle_for("fr", {}).lexicon).table.select(FORMS.names)
    stranger = pairs("fr", ("(dormir V Pres :subj (chat N Def))", "Il pleut."))
    path = write_arrow(tmp_path / "forms.arrow", pa.concat_tables([forms, stranger]))
    trained = amalgam("train", path, "--lang", "fr", "--output", tmp_path / "bundle").stdout
    assert "skipped, the reference lacks a word of the form: 1 (0.62%)" in trained
    options = ("--lang", "fr", "--models", tmp_path / "bundle")
    amalgam("evaluate", path, *options, "--json", tmp_path / "scores.json")
    assert json.loads((tmp_path / "scores.json").read_text())["models"]["bleu"] > 90
    amalgam("inspect", path, *options, "--output", tmp_path / "report")
    assert (tmp_path / "report/index.html").exists()


def test_forms_without_sentences_are_refused(tmp_path):
    path = write_arrow(tmp_path / "forms.arrow", pairs("fr", ("(chat N Def)", "")).drop_columns("reference"))
    refusal = amalgam("train", path, "--lang", "fr", "--output", tmp_path / "bundle", status=2).stderr
    assert "no valid fr form has a `reference` or an approved sentence" in refusal


def test_an_adapted_bundle_keeps_the_base_s_models_for_the_base_s_text(tmp_path):
    text = "({} V Pres :subj ({} N Def) :obj ({} N Def) :obl.dans ({} N Def))"
    tale = (text.format("cacher", "roi", "trésor", "château"), "Le roi cache le trésor dans le château.")
    manual = (text.format("copier", "serveur", "fichier", "dossier"), "Dans le dossier, le serveur copie le fichier.")
    base = train(Material("fr", pairs=pairs("fr", *[tale] * 60)))
    train(Material("fr", pairs=pairs("fr", *[manual] * 60)), base).write(tmp_path, card="")
    assert "fronting" in Bundle.read(tmp_path).domains[1].models
    assert sentences(Realizer(tmp_path), [form("fr", tale[0]), form("fr", manual[0])]) == [tale[1], manual[1]]


def test_the_whole_loop(tmp_path):
    """Realize, export, correct, approve, train; the correction then holds for another sentence too."""
    rows = pairs("de", ("(fehlen V Pres :subj (Flyout N Def))", ""), ("(schlafen V Pres :subj (Katze N Def))", ""))
    forms, night, review = tmp_path / "forms", tmp_path / "night", tmp_path / "review.csv"
    write_arrow(forms / "a.arrow", rows.drop_columns("reference"))
    amalgam("realize", forms, "--output", night, "--alternatives", 3, "--local")
    amalgam("export", night, "--output", review, "--worst", "50%")
    with review.open(encoding="utf-8-sig", newline="") as file:
        (entry,) = csv.DictReader(file)
    assert "Flyout" in entry["sentence"] != "Die Flyout fehlt."
    with review.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([entry.keys(), (entry | {"sentence": "Die Flyout fehlt."}).values()])

    amalgam("realize", forms, "--output", night, "--approved", review, "--local")
    assert read_output(night)["sentence"].to_pylist() == ["Die Flyout fehlt.", "Die Katze schläft."]
    amalgam("train", forms, "--approved", review, "--lang", "de", "--base", "shipped", "--output", tmp_path / "ours")
    ours = Realizer(tmp_path / "ours", terms=tmp_path / "ours/implied-terms.csv")
    another = form("de", "(öffnen V Pres :subj (pro P 1) :obj (Flyout N Ind))")
    assert sentences(ours, [another]) == ["Ich öffne eine Flyout."]
