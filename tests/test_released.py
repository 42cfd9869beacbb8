"""What users stored keeps opening. The files in `released/` were written by the release that brought their format,
and are never written again. `test_keeping.py` resumes the output folder, and `test_keys.py` pins the key."""

import pyarrow as pa
import pytest

from amalgam import SCHEMA, Realizer
from models_onnx.evaluation.scoring import Scorer
from tests.helpers import ROOT, plain, read_output, realize, sentences
from tests.sentences import batch

RELEASED = ROOT / "tests/released"
SPELLINGS = ["arrow", "jsonl", "penman"]
GLOSSARY_1 = ["--terms", RELEASED / "glossary-1/terms.csv"]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_logical_form_1_and_glossary_1(spelling, tmp_path):
    realize(RELEASED / f"logical-form-1/forms.{spelling}", tmp_path, *GLOSSARY_1)
    rows = read_output(tmp_path).to_pydict()
    assert rows["sentence"] == rows["reference"] == ["Die Größe der Flyouts fehlt.", "Öffnen Sie das Flyout."]
    assert rows["warnings"] == [[], []]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_logical_form_2_glossary_2_and_a_style(spelling, tmp_path):
    options = ["--terms", RELEASED / "glossary-2/terms.csv", "--style", RELEASED / "style-1/style.toml"]
    realize(RELEASED / f"logical-form-2/forms.{spelling}", tmp_path, *options)
    said = [plain(sentence) for sentence in read_output(tmp_path)["sentence"].to_pylist()]
    assert len(said) == 24 and None not in said
    assert {
        "Wollen Sie die App «%s» schliessen?",
        "Das E-Mail wurde um 14:30 Uhr gesendet.",
        "Cliquez sur l’<b>onglet</b>.",
        "Le courriel a été envoyé à 14 h 30.",
    } < set(said)


@pytest.mark.parametrize("kind", ["xlf", "csv", "jsonl"])
def test_a_review_file(kind, tmp_path):
    review = ["--approved", RELEASED / f"review-1/review.{kind}"]
    realize(RELEASED / "logical-form-1/forms.arrow", tmp_path, *GLOSSARY_1, *review)
    rows = read_output(tmp_path).to_pydict()
    assert rows["sentence"] == ["Die Größe der Flyouts fehlt.", "Öffnen Sie bitte das Flyout."]
    assert rows["approved"] == [False, True]


@pytest.mark.parametrize(("bundle", "bleu_when_released"), [("bundle-1", 74.3), ("bundle-2", 91.7)])
def test_a_bundle_scores_within_one_bleu_of_what_it_did(bundle, bleu_when_released):
    rows = batch(ROOT / "tests/cases/fr.jsonl") + batch(ROOT / "tests/batches/fr-shared.jsonl")
    said = sentences(Realizer(RELEASED / bundle), pa.Table.from_pylist(rows, SCHEMA))
    assert Scorer(row["accept"][0] for row in rows).bleu(said) >= bleu_when_released - 1
