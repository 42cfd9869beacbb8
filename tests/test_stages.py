"""What each stage leaves behind."""

import subprocess
import sys
from copy import deepcopy

import numpy as np
import pyarrow as pa
import pytest

from amalgam import SCHEMA
from models_onnx.runtime.bundle import voices
from pipeline.engine import Engine, Voice
from pipeline.forest.codes import Form, Kind, Label, Mark, Rel, Slot
from pipeline.lang.de.codes import Case, Position
from pipeline.stages.run import Hooks
from tests.helpers import ROOT
from tests.shorthand import form

VOICES = voices({}, {})
RELATIVE = "(kaufen V Perf Pres :subj (pro P 1) :obj x=(Buch N Def :relcl (empfehlen V Pres :subj (pro P 2) :obj x)))"


class Fixed:
    """Gives one decision fixed answers, and leaves the others to the shipped models."""

    def __init__(self, lang, name, weights):
        self.models, self.name, self.weights = VOICES(lang).decider, name, weights

    def knows(self, decision):
        return decision == self.name

    def weigh(self, question):
        if question.decision.name != self.name:
            return self.models.weigh(question)
        return np.tile(np.float32(self.weights), (len(question.nodes), 1))


def after(stage, lang, text, decider=None):
    seen, shipped = {}, VOICES(lang)
    voice = Voice(shipped.morphology, decider or shipped.decider, shipped.confidence)
    batch = pa.RecordBatch.from_pylist([form(lang, text)], SCHEMA)
    result = Engine(lambda _: voice).realize_batch(
        batch, Hooks(watcher=lambda name, work: seen.update({name: deepcopy(work.forest)}))
    )
    return seen[stage] if stage else result["sentence"][0].as_py()


def node(f, lemma):
    return f.select(f.lemma == f.strings.id(lemma))[0]


def test_degraphing_spells_a_shared_node_once():
    f = after(
        "Pre-processing", "fr", "(essayer V Pres :subj x=(chat N Def) :comp (laver V :subj x :obj (nez N :poss x)))"
    )
    assert sorted(f.kind[f.source == f.source[node(f, "chat")]]) == [Kind.CONTENT, Kind.GAP, Kind.PRONOUN]
    assert f.parent[node(f, "chat")] == node(f, "essayer")


def test_flesh_out_adds_labels_function_words_and_case():
    f = after("Flesh-out", "de", RELATIVE)
    assert (f.label[node(f, "empfehlen")], f.position[node(f, "empfehlen")]) == (Label.RELCL, Position.FINAL)
    assert f.case[node(f, "Buch")] == Case.ACC
    assert (f.kind[node(f, "haben")], f.kind[node(f, "der")]) == (Kind.AUXILIARY, Kind.ARTICLE)


def test_conversion_switches_heads():
    f = after("Conversion", "fr", "(lire V Pres :modal (pouvoir V) :subj (on P) :obj (page N Plur :quant (trop ADV)))")
    assert (f.parent[node(f, "page")], f.role[node(f, "trop")]) == (node(f, "trop"), Rel.OBJ)
    assert (f.form[node(f, "pouvoir")], f.form[node(f, "lire")]) == (Form.FINITE, Form.INFINITIVE)


def test_movement_raises_subjects_and_splits_prefixes():
    f = after("Movement", "de", "(anfangen V Pres :comp (brennen V :subj (Haus N Def)))")
    assert f.parent[node(f, "Haus")] == f.parent[node(f, "an")] == node(f, "anfangen")


@pytest.mark.parametrize("strategy", ["extraposition", "landing_site"])
def test_both_strategies_move_a_clause_only_when_told(strategy):
    free = "(ankommen V Perf Pres :subj x=(Buch N Def :relcl (empfehlen V Pres :subj (pro P 2) :obj x)))"
    assert after(None, "de", free, Fixed("de", strategy, [0, 1])) == "Das Buch ist angekommen, das du empfiehlst."
    assert after(None, "de", free, Fixed("de", strategy, [1, 0])) == "Das Buch, das du empfiehlst, ist angekommen."


def test_no_model_can_strand_a_verb_after_a_relative_clause():
    said = after(None, "de", RELATIVE, Fixed("de", "landing_site", [1, 0]))
    assert said == "Ich habe das Buch gekauft, das du empfiehlst."


def test_of_equally_likely_landing_sites_the_highest_wins():
    text = "(sehen V Pres :subj (pro P 1) :obj (Dach N Def :poss x=(Haus N Def :relcl (brennen V Pres :subj x))))"
    f = after("Movement", "de", text, Fixed("de", "landing_site", [0.2, 0.8]))
    assert f.parent[node(f, "brennen")] == node(f, "sehen")


@pytest.mark.parametrize("weights", [[1, 0], [0, 1]])
def test_exactly_one_phrase_precedes_a_german_finite_verb(weights):
    text = "(lesen V Pres :subj (Kind N Def) :obj (Buch N Ind) :mod (heute ADV))"
    f = after("Ordering", "de", text, Fixed("de", "fronting", weights))
    assert (f.slot == Slot.FRONT).sum() == 1
    assert f.end[f.slot == Slot.FRONT] == f.at[node(f, "lesen")]


def test_clean_up_drops_only_what_is_repeated():
    text = "(reisen V Pres :subj (pro P 1) :obl.mit (und C :op1 (Anna NAME) :op2 (Ben NAME) :op3.ohne (Eva NAME)))"
    assert after(None, "de", text, Fixed("de", "aggregation", [0, 1])).count("mit") == 1
    assert "ohne Eva" in after(None, "de", text, Fixed("de", "aggregation", [0, 1]))
    assert after(None, "de", text, Fixed("de", "aggregation", [1, 0])).count("mit ") == 2


def test_no_model_can_take_away_a_clause_s_commas():
    f = after("Punctuation", "de", RELATIVE, Fixed("de", "punctuation_before", [1, 0]))
    assert f.mark_before[node(f, "empfehlen")] == Mark.COMMA


def test_no_model_can_put_non_on_a_graded_adjective():
    text = "(être V Pres :subj (mesure N Dem) :pred (et C :op1 (lent A) :op2 (fiable A Neg :mod (très ADV))))"
    prefers_non = Fixed("fr", "negation", [0, 0, 0, 1, 0])
    assert after(None, "fr", text, prefers_non) == "Cette mesure est lente et pas très fiable."


def test_no_model_can_put_a_lone_comma_between_french_verbs():
    text = "(partir V Perf Pres :subj (pro P Masc) :mod (déjà ADV))"
    assert after(None, "fr", text, Fixed("fr", "punctuation_after", [0, 1, 0])) == "Il est déjà parti."


def test_inflection_agrees_and_contracts():
    f = after("Inflection", "fr", "(parler V Pres :subj (pro P Plur) :obl.à (cheval N Def Plur))")
    assert [f.strings.texts[f.text[node(f, lemma)]] for lemma in ("parler", "à", "cheval")] == [
        "parlent",
        "aux",
        "chevaux",
    ]


def test_realizing_imports_neither_ray_nor_training_libraries():
    script = (
        "import sys, amalgam; from tests.helpers import CASES; amalgam.Realizer().realize(CASES);"
        "print(*{'ray', 'sklearn', 'skl2onnx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == ""


def test_an_extraposed_clause_follows_its_phrase_whatever_the_order_model_says():
    text = "(lire V Pres :subj (on P) :obj x=(livre N Def :relcl (manquer V Pres :subj x)))"
    f = after("Ordering", "fr", text, Fixed("fr", "landing_site", [0, 1]))
    assert f.origin[node(f, "manquer")] == node(f, "livre")
    assert f.at[node(f, "livre")] < f.at[node(f, "manquer")]
