import json
import re
import shutil

import pyarrow as pa
import pytest
from playwright.sync_api import sync_playwright

from amalgam import Realizer
from models_onnx.treebank.analyzer import FORMS
from pipeline.lang import LANGUAGES
from pipeline.stages.run import STAGES
from tests.helpers import ROOT, TREEBANK, amalgam, forms, run_here, sentences, write_arrow
from tests.sentences import batch
from tests.shorthand import form

HOSTILE = "</script><img/src=x/onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not path:
        pytest.skip("no Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])


@pytest.fixture
def page(browser):
    """A page that fails the test on any script error, dialog or request that leaves the disk."""
    page, troubles = browser.new_page(), []
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("dialog", lambda dialog: troubles.append(dialog.message))
    page.on("request", lambda request: request.url.startswith("file:") or troubles.append(request.url))
    yield page
    page.close()
    assert troubles == []


@pytest.fixture(scope="module")
def odd_treebank(tmp_path_factory):
    """Its markers are the other way round, so that the small bundle goes wrong; and one noun is markup."""
    path = tmp_path_factory.mktemp("treebank") / "odd.conllu"
    text = TREEBANK.read_text(encoding="utf-8").replace("\tà\tà\t", "\tde\tde\t").replace(" à ", " de ")
    path.write_text(text.replace("serveur", HOSTILE), encoding="utf-8")
    return path


def test_evaluate_finds_where_the_loss_is(odd_treebank, small_bundle, tmp_path):
    done = amalgam(
        "evaluate", odd_treebank, "--lang", "fr", "--models", small_bundle, "--json", tmp_path / "scores.json"
    )
    found = json.loads((tmp_path / "scores.json").read_text(encoding="utf-8"))
    assert found["models"]["bleu"] < found["oracle"]["bleu"]
    assert found["models"]["signatures"]["bleu"] in done.stdout
    # A bundle with no model of landing sites moves clauses step by step.
    assert set(found["decisions"]) == {one.name for one in LANGUAGES["fr"].decisions} - {"landing_site"}
    marker = found["decisions"]["infinitive_marker"]
    assert marker["baseline"] == marker["answers"]["de"]["precision"] == 100
    assert marker["accuracy"] == marker["answers"]["de"]["recall"] < 90
    assert found["decisions"]["reflexive"]["rule"]
    assert "infinitive_marker" in [loss["decision"] for loss in found["losses"][:2]]


def test_a_leaf_leads_to_its_sentences(odd_treebank, small_bundle, page, tmp_path):
    amalgam("inspect", odd_treebank, "--lang", "fr", "--models", small_bundle, "--output", tmp_path)
    page.goto((tmp_path / "index.html").as_uri())
    page.get_by_role("link", name="infinitive_marker").click()
    assert "goes with" in page.locator("#tree").inner_text()
    page.locator("#ranking button").first.click()
    assert page.locator("#tree .chosen").is_visible()
    assert page.locator("#path li").count() > 0
    assert "à" in page.locator("#distribution").inner_text()
    assert "à, should be de" in page.locator("#wrong li").first.inner_text()
    assert page.locator("#wrong mark").first.inner_text().endswith("er")

    shown = ""
    for leaf in page.locator("#ranking button").all():
        leaf.click()
        shown += page.locator("#panel").inner_text()
    assert HOSTILE in shown
    page.locator("#tree summary").first.click()
    assert not page.locator("#tree .chosen").is_visible()


def test_an_ensemble_s_page_shows_its_sentences_and_features(page, tmp_path):
    rows = [row | {"reference": row["accept"][0]} for row in batch(ROOT / "tests/batches/fr-1.jsonl")]
    forms = write_arrow(tmp_path / "forms.arrow", pa.Table.from_pylist(rows, FORMS))
    amalgam("inspect", forms, "--lang", "fr", "--output", tmp_path / "report")
    page.goto((tmp_path / "report/order.html").as_uri())
    page.locator("#ranking button").first.click()
    assert page.locator("#panel mark.other").count() > 0
    assert page.locator("#importance tr").count() > 5


def test_explain_shows_the_job_s_sentence_and_draws_only_what_changed(realizer, page, tmp_path):
    path = write_arrow(tmp_path / "forms.arrow", forms())
    text = run_here("explain", path, "--id", 21, "--stages", "--html", tmp_path / "a.html").stdout
    assert text.startswith(sentences(realizer, forms())[21])
    assert all(stage in text for stage in STAGES)
    assert "runner-up" in text
    assert "(n0 / auswählen" in text
    page.goto((tmp_path / "a.html").as_uri())
    trees = page.locator("svg").all_text_contents()
    assert len(set(trees)) == len(trees) == len(STAGES) - text.count("the same tree") < len(STAGES)
    assert page.locator("svg").last.locator(".changed", has_text="Wählen").count() == 1
    assert "no row has the id" in run_here("explain", path, "--id", "none", status=2).stderr


def test_explain_leads_with_the_alternatives_and_tells_equal_words_apart(page, tmp_path):
    circumstances = ":obl.nach (Start N Def) :mod (manchmal ADV) :obl.in (Sicherung N Def)"
    row = form("de", f"(ersetzen V Pres :subj (Datei N Def) :obj (Datei N Ind) {circumstances})")
    (said,) = Realizer(alternatives=20).realize([row]).to_pylist()
    (path := tmp_path / "a.jsonl").write_text(json.dumps(row | {"id": "1"}))
    others = re.findall("^    (.*)", run_here("explain", path, "--id", 1).stdout.split("(n0 / ")[0], re.MULTILINE)
    assert set(others) <= set(said["alternatives"])
    path.write_text(json.dumps(row | {"id": "1", "reference": others[1]}))
    text = run_here("explain", path, "--id", 1, "--html", tmp_path / "a.html").stdout
    head, rules = text.split("(n0 / ersetzen")[0], text.split("The rules behind each word\n")[1].split("\n\n")[0]
    assert f"reference: {others[1]}" in head
    assert re.findall("^    (.*)", head, re.MULTILINE) == [others[0], f"{others[1]}  (the reference)", *others[2:]]
    assert not re.search("Datei(?!/n[12])", "".join(re.findall(r"^  \w.*", head, re.MULTILINE)))
    assert len(rules.splitlines()) == len(said["sentence"].split()) == rules.count("form: ") + rules.count("  place: ")
    in_full = run_here("explain", path, "--id", 1, "--word", "Datei/n2").stdout
    assert re.findall("The rules behind (.*)", in_full) == ["Datei/n2"]
    assert re.search(r"form: .* \(pipeline/lang/de/.*py:\d+\)", in_full)
    assert "only" in run_here("explain", path, "--id", 1, "--word", "Haus", status=2).stderr
    page.goto((tmp_path / "a.html").as_uri())
    assert page.locator("#reference").inner_text() == f"Reference: {others[1]}"
    assert page.locator("#closest .said").first.inner_text() == others[0]
    assert page.locator("#closest .said").nth(1).locator("mark, .right").count() >= 2
    assert page.locator("svg").first.locator(".word", has_text="Datei").all_text_contents() == ["Datei/n1", "Datei/n2"]


def test_an_explanation_keeps_text_as_text(page, tmp_path):
    row = form("de", "(fehlen V Pres :subj (x X))") | {"id": HOSTILE, "reference": HOSTILE}
    row["nodes"][1]["lemma"] = HOSTILE + "\x1b[2J"
    (tmp_path / "a.jsonl").write_text(json.dumps(row))
    assert "\x1b" not in amalgam("explain", tmp_path / "a.jsonl", "--id", HOSTILE, "--html", tmp_path / "a.html").stdout
    page.goto((tmp_path / "a.html").as_uri())
    assert HOSTILE in page.locator("h1").inner_text()
