import json
import shutil

import numpy as np
import pytest

from amalgam import AmalgamError, Realizer
from models_onnx.runtime.bundle import SHIPPED, Bundle
from models_onnx.runtime.encoding import Categories, matrix, short
from models_onnx.runtime.model import Model
from models_onnx.training import fitting
from models_onnx.training.encoders import learn
from models_onnx.training.examples import Examples
from pipeline.forest.strings import mix
from pipeline.grammar.choosing import Decision
from pipeline.grammar.nodes import Nodes
from pipeline.lang import LANGUAGES
from tests.helpers import CASES, TREEBANK, amalgam, sentences
from tests.shorthand import form

LEARNED = [
    form("fr", "(refuser V Pres :subj x=(serveur N Def) :comp (copier V :subj x :obj (page N Def :mod (récent A))))"),
    form("fr", "(continuer V Pres :subj x=(serveur N Def) :comp (copier V :subj x :obj (liste N Ind)))"),
]
SAID = ["Le serveur refuse de copier la page récente.", "Le serveur continue à copier une liste."]


def test_train_then_realize(small_bundle):
    assert sentences(Realizer(small_bundle), LEARNED) == SAID
    card = (small_bundle / "MODEL_CARD.md").read_text(encoding="utf-8")
    assert "model-written" in card
    assert all(f"| {decision.name} |" in card for decision in LANGUAGES["fr"].decisions)


def test_the_same_corpus_gives_the_same_bundle(small_bundle, tmp_path):
    amalgam("train", TREEBANK, "--lang", "fr", "--output", tmp_path, "--licence", "model-written")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        path.name: path.read_bytes() for path in small_bundle.iterdir()
    }


def test_a_base_s_model_stays_unless_a_new_one_wins(small_bundle, tmp_path):
    # In this domain, "continuer" takes "de".
    text = TREEBANK.read_text(encoding="utf-8").replace("\tà\tà\t", "\tde\tde\t").replace(" à ", " de ")
    (tmp_path / "own.conllu").write_text(text, encoding="utf-8")
    amalgam("train", tmp_path / "own.conllu", "--lang", "fr", "--base", small_bundle, "--output", tmp_path / "bundle")
    kept = Bundle.read(tmp_path / "bundle").manifest["training"]["kept_from_base"]
    assert "infinitive_marker" not in kept
    assert "punctuation_before" in kept
    assert sentences(Realizer(tmp_path / "bundle"), LEARNED[1:]) == ["Le serveur continue de copier une liste."]


def test_training_never_overwrites_other_files(tmp_path):
    (tmp_path / "notes.txt").touch()
    assert (
        "neither empty nor a bundle"
        in amalgam("train", TREEBANK, "--lang", "fr", "--output", tmp_path, status=2).stderr
    )


@pytest.fixture(scope="module", params=[False, True], ids=["tree", "ensemble"])
def fitted(request):
    rng, rows = np.random.default_rng(0), 3000
    decision = Decision(
        "toy", 2, "", ("no", "yes"), ("node.lemma", "node.words", "node.pos", "node.op"), ensemble=request.param
    )
    features = {name: np.zeros(rows, np.int8) for name in decision.features}
    word, words = rng.integers(40, size=rows), rng.integers(20, size=rows)
    features |= {"node.lemma": mix(word, 1), "node.words": words, "node.pos": rng.integers(5, size=rows)}
    answer = ((word % 2 == 0) & (words > 5)) ^ (rng.random(rows) < 0.05)
    examples = Examples(features, answer.astype(int), np.ones((rows, 2), bool), np.arange(rows))
    return fitting.fit(decision, examples, np.arange(rows), np.arange(rows) % 10 < 3), examples


def test_onnx_gives_scikit_learn_s_probabilities(fitted):
    result, examples = fitted
    rows = matrix(result.final.encodings, examples.features, len(examples))
    assert result.final.predict(rows) == pytest.approx(result.estimator.predict_proba(rows), abs=1e-5)
    assert result.final.about["held_out_accuracy"] > 0.9


def test_an_export_that_disagrees_is_refused(fitted, monkeypatch):
    result, examples = fitted
    real = fitting.session
    monkeypatch.setattr(fitting, "session", lambda onnx: lambda rows: real(onnx)(rows * 0))
    with pytest.raises(fitting.ExportError):
        fitting.export(result.final, result.estimator, matrix(result.final.encodings, examples.features, len(examples)))


def test_a_row_never_sees_its_own_answer():
    rows = np.arange(1000)
    # Each category lies in one fold, and always has one answer: in fold, it would give that answer away.
    _, columns = learn("node.lemma", mix(rows // 4, 0), rows // 4 % 2, ("no", "yes"), rows // 4 % 5, rows)
    assert set(columns.ravel()) == {0.5}


def test_categories_are_found_and_strangers_get_the_last_row():
    hashes = mix(np.arange(2000), 0)
    known = np.argsort(short(hashes[:1000]))
    table = Categories(short(hashes[known]), np.append(known, -1)[:, None])
    assert table.look_up(hashes).ravel().tolist() == [*range(1000), *[-1] * 1000]


def edit_manifest(folder, **changes):
    path = folder / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text(encoding="utf-8")) | changes), encoding="utf-8")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (
            lambda folder: (folder / "infinitive_marker.onnx").write_bytes(b"x"),
            "marker.onnx does not match its checksum",
        ),
        (lambda folder: (folder / "infinitive_marker.npz").unlink(), "damaged: infinitive_marker.npz"),
        (lambda folder: (folder / "manifest.json").write_text("{"), "damaged: manifest.json"),
        (lambda folder: (folder / "manifest.json").unlink(), "not a bundle"),
        (lambda folder: edit_manifest(folder, format=99), "has format 99"),
    ],
)
def test_a_damaged_or_newer_bundle_is_refused_by_name(small_bundle, tmp_path, damage, message):
    folder = shutil.copytree(small_bundle, tmp_path / "copy")
    damage(folder)
    with pytest.raises(AmalgamError, match=message) as refusal:
        Realizer(folder)
    assert str(folder) in str(refusal.value)


def test_a_decision_that_a_bundle_lacks_takes_its_default(small_bundle, tmp_path):
    folder = shutil.copytree(small_bundle, tmp_path / "copy")
    edit_manifest(folder, decisions=[])
    assert Realizer(folder).realize(CASES)["error"].null_count == len(CASES)
    assert sentences(Realizer(folder), LEARNED[1:]) == ["Le serveur continue de copier une liste."]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_shipped_bundle_is_small_and_has_seen_only_training_files(lang):
    assert sum(path.stat().st_size for path in (SHIPPED / lang).iterdir()) < 25_000_000
    assert all(".train." in one["file"] for one in Bundle.read(SHIPPED / lang).manifest["training"]["data"])


def test_an_ensemble_s_shortcut_is_stored_and_is_right_where_it_is_sure(fitted):
    result, examples = fitted
    model = Model.from_files(result.final.files(), Nodes)
    assert bool(model.shortcut) == (result.final.about["trees"] > 1)
    quick = (model.shortcut or model).weigh(examples.features, len(examples), model.answers)
    sure = quick.max(1) >= 0.9
    assert sure.mean() > 0.5
    assert (quick.argmax(1) == examples.answer)[sure].mean() > 0.9
