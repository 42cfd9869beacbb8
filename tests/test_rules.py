"""What keeps the grammar honest: every rule is tried, every column has an owner, and stored numbers are frozen."""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from functools import cache

import numpy as np
import pyarrow as pa
import pytest

from amalgam import MARKUP_SCHEMA, SCHEMA
from models_onnx.runtime.bundle import voices
from pipeline.engine import Engine
from pipeline.forest.codes import Codes
from pipeline.grammar import rules
from pipeline.grammar.choosing import Forced
from pipeline.grammar.decisions import SIDE
from pipeline.grammar.features import is_attribute
from pipeline.grammar.tracing import Tracer
from pipeline.lang import LANGUAGES
from pipeline.stages.run import Hooks
from pipeline.text.style import read_style
from tests.generated import random_form
from tests.helpers import ROOT, sentences
from tests.localisation.styled import STYLE, STYLED
from tests.sentences import everything
from tests.shorthand import form
from tests.test_stages import VOICES, Fixed

ENGINE = Engine(VOICES)


def as_batch(rows):
    return pa.RecordBatch.from_pylist(rows, MARKUP_SCHEMA)


def traced(lang, rows, engine=ENGINE, keeps_habits=True):
    tracer = Tracer()
    hooks = Hooks(tracer=tracer, keeps_habits=keeps_habits)
    engine.realize_batch(as_batch([row for row in rows if row["lang"].startswith(lang)]), hooks)
    return tracer


@cache
def traced_tests(lang):
    tracer = traced(lang, everything())
    tracer.firings += traced(lang, STYLED, Engine(voices({}, {}, read_style(STYLE)))).firings
    return tracer


@pytest.mark.parametrize("owner", [*LANGUAGES, "shared"])
def test_every_rule_fires_in_a_test_sentence(owner):
    fired = set().union(*(traced_tests(lang).fired() for lang in LANGUAGES if owner in (lang, "shared")))
    if owner in LANGUAGES:  # a rule behind a habit serves the alternatives
        fired |= traced(owner, everything(), keeps_habits=False).fired()
    if owner == "shared":  # the shipped models hardly ever extrapose past a phrase that follows its verb
        eager = Engine(lambda lang: replace(VOICES(lang), decider=Fixed(lang, "landing_site", [0, 1])))
        fired |= traced("fr", everything(), eager).fired()
    own = "pipeline/(?!lang/)" if owner == "shared" else f"pipeline/lang/{owner}/"
    declared = [rule for rule in rules.DECLARED if re.match(own + r".*\.py", rule.file)]
    assert len(declared) > 50
    idle = [f"{rule}: {rule.example}" for rule in declared if rule not in fired]
    assert not idle, "Write a test sentence for each of these, or delete it:\n" + "\n".join(idle)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_column_is_written_by_its_own_stage_unless_a_rule_amends_it(lang):
    columns = LANGUAGES[lang].nodes.columns()
    firings = traced_tests(lang).firings + traced(lang, [random_form(seed) for seed in range(1500)]).firings
    trespasses = {
        f"{firing.step} changes {column}"
        for firing in firings
        for column in firing.changed
        if columns[column].stage != firing.stage and column not in firing.step.amends
    }
    assert not trespasses, "Name these columns in `amends`:\n" + "\n".join(sorted(trespasses))
    assert {column for firing in firings for column in firing.step.amends} <= set(columns)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_feature_names_an_attribute(lang):
    language = LANGUAGES[lang]
    parts = {part for decision in language.decisions for name in decision.features for part in name.split("&")}
    assert [part for part in parts if "." in part and not is_attribute(language.nodes, part.partition(".")[2])] == []


def test_a_mistyped_answer_is_refused_where_it_is_declared(monkeypatch):
    monkeypatch.setattr(rules, "DECLARED", [])
    with pytest.raises(ValueError, match=r"test_rules\.py:\d+\): unknown answer 'befor'; did you mean 'before'"):
        rules.Table(SIDE, rules.Rule("typo", rules.otherwise, "after|befor", "sehr groß"))
    with pytest.raises(ValueError, match="needs a name and an example"):
        rules.Rule("no example", rules.otherwise, "after", "")


def test_two_codes_cannot_share_a_number():
    with pytest.raises(ValueError, match="number of its own"):
        type("Twins", (Codes,), {"ONE": 1, "OTHER": 1})


def test_a_new_relation_slot_kind_or_feature_changes_no_sentence(realizer, tmp_path):
    for package in ("amalgam", "pipeline", "workers", "models_onnx"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("bundles", "__pycache__"))
    (tmp_path / "models_onnx/bundles").symlink_to(ROOT / "models_onnx/bundles")

    def edit(path, pattern, new, times):
        text, count = re.subn(pattern, new, path.read_text(encoding="utf-8"))
        assert count == times
        path.write_text(text, encoding="utf-8")

    codes = tmp_path / "pipeline/forest/codes.py"
    edit(codes, r"(class (?:Rel|Slot|Kind|Label|Pos)\(Codes\):\n)", r"\1    UNUSED = 60\n", times=5)
    edit(codes, r'(    "Number": \()', r'    "Unused": ("guessed", ("Yes",)),\n\1', times=1)
    for lang in LANGUAGES:
        edit(tmp_path / f"pipeline/lang/{lang}/codes.py", r"(    Slot.ARTICLE,)", r"    Slot.UNUSED,\n\1", times=1)
    rows = [{name: row[name] for name in SCHEMA.names} for row in everything()]
    script = (
        "import json, sys, amalgam; from pipeline.forest.codes import Rel; assert Rel.UNUSED;"
        "print(json.dumps(amalgam.Realizer().realize(json.load(sys.stdin))['sentence'].to_pylist()))"
    )
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, input=json.dumps(rows), text=True)
    assert json.loads(said) == sentences(realizer, rows)


def test_a_language_is_loaded_when_its_first_row_comes():
    script = (
        "import sys, json, amalgam; amalgam.Realizer().realize([json.loads(sys.argv[1])]);"
        "print(*{name.split('.')[2] for name in sys.modules if name.startswith('pipeline.lang.')})"
    )
    row = json.dumps(form("fr", "(dormir V Pres :subj (chat N Def))"))
    assert subprocess.check_output([sys.executable, "-c", script, row], cwd=ROOT, text=True).split() == ["fr"]


def test_the_core_imports_no_language():
    sources = [
        path for top in ("pipeline", "models_onnx", "workers", "amalgam") for path in ROOT.glob(f"{top}/**/*.py")
    ]
    named = re.compile(rf"""lang\.({"|".join(LANGUAGES)})\b|== ["']({"|".join(LANGUAGES)})["']""")
    core = [path for path in sources if "lang" not in path.relative_to(ROOT).parts]
    assert [path for path in core if named.search(path.read_text(encoding="utf-8"))] == []


READING = """(und C :op1 (kommen V Perf Pres :subj x=(Kind N Def Topic :relcl (fehlen V Past :subj x)))
    :op2 (kaufen V Pres :subj (Anna NAME) :mod (dort ADV)
        :obl.für (Paul NAME) :obl.mit (Eva NAME) :obj (Buch N Def)))"""


@pytest.mark.parametrize("decision", ["fronting", "order", "landing_site", "relative_form", "punctuation_before"])
def test_a_forced_answer_changes_that_sentence_alone(decision):
    row, heard = form("de", READING), []
    hooks = Hooks(lambda choice: heard.append((choice, choice.question.keys)))
    (usual,) = ENGINE.realize_batch(as_batch([row]), hooks)["sentence"].to_pylist()
    choice, keys = next(pair for pair in heard if pair[0].question.decision.name == decision)
    closest = choice.question.unforced[choice.sureness[choice.question.unforced].argmin()]
    # The key still names the choice in another batch, and in another row of it.
    forced = Forced(np.array([2]), keys[[closest]], choice.runners_up[[closest]])
    other = form("de", "(schlafen V Pres :subj (Katze N Def))")
    said = ENGINE.realize_batch(as_batch([other, row, row]), Hooks(forced=forced))["sentence"].to_pylist()
    assert said[1] == usual
    assert said[2] not in (usual, None)
