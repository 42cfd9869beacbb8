"""In one process, on one pinned core."""

import subprocess
import sys
import time
import tracemalloc
from itertools import product
from pathlib import Path
from statistics import median

import numpy as np
import pyarrow as pa
import pytest
from pyrealb import NP, PP, SP, VP, A, D, N, P, Pro, S, V, loadEn, loadFr
from threadpoolctl import threadpool_limits

from amalgam import SCHEMA, Realizer
from amalgam.tools.conversion import write_tables
from amalgam.tools.measuring import time_by_stage
from benchmarks.conftest import CORPORA
from models_onnx.runtime.bundle import bundle_for, voices
from models_onnx.runtime.encoding import matrix
from models_onnx.training.examples import collect
from models_onnx.training.fitting import fit
from models_onnx.training.trainer import Corpus
from models_onnx.treebank.analyzer import analyze
from pipeline.forest.strings import cached_traits
from pipeline.lang import LANGUAGES
from workers.inputs import readable_sources, tables
from workers.output.drafts import Draft
from workers.output.folder import Output
from workers.output.lock import locked
from workers.storage import Place

pytestmark = pytest.mark.usefixtures("forms", "one_core")
each_language = pytest.mark.parametrize("lang", LANGUAGES)


def rates(sentences, seconds):
    words = sum(len(sentence.split()) for sentence in sentences)
    return {"sentences/s": round(len(sentences) / seconds), "words/s": round(words / seconds)}


def test_pyrealb(measure):
    def sentence():
        pages = PP(P("de"), NP(D("le"), N("page").n("p"), A("ancien")))
        reading = SP(Pro("qui"), VP(V("préparer"), NP(D("un"), N("rapport"), A("complet"))))
        subject = NP(D("le"), N("auteur"), PP(P("de"), NP(D("le"), N("article"))))
        verb = VP(V("montrer").t("pc"), NP(D("le"), N("copie"), pages), PP(P("à"), NP(D("le"), N("lecteur"), reading)))
        return S(subject, verb).typ({"neg": True}).realize()

    measure(lambda: [sentence() for _ in range(2000)], rates, reset=loadFr)


def test_english_against_pyrealb(measure):
    """Both say the same 10,000 sentences. pyrealb is given the order and the function words, and builds its input."""
    people = ["author", "reader", "teacher", "child", "doctor", "driver", "farmer", "judge", "nurse", "owner"]
    things = ["copy", "letter", "report", "picture", "box", "answer", "map", "story", "list", "key"]
    adjectives = ["new", "old", "long", "short", "large", "small", "strange", "important", "useful", "wrong"]
    verbs = ["find", "see", "take", "want", "need", "open", "keep", "hide", "choose", "carry"]
    choices = list(product(people, verbs, adjectives, things))

    def theirs(person, verb, adjective, thing):
        goal = NP(D("the"), A(adjective), N(thing).n("p"))
        return S(NP(D("the"), N(person)), VP(V(verb).t("ps"), goal)).typ({"neg": True}).realize().strip()

    def ours(person, verb, adjective, thing):
        nodes = [
            {"lemma": verb, "pos": "VERB", "feats": "Tense=Past|Polarity=Neg"},
            {"lemma": person, "pos": "NOUN", "feats": "Definite=Def"},
            {"lemma": thing, "pos": "NOUN", "feats": "Definite=Def|Number=Plur"},
            {"lemma": adjective, "pos": "ADJ"},
        ]
        edges = [{"head": 0, "rel": "subj", "dep": 1}, {"head": 0, "rel": "obj", "dep": 2}]
        return {"lang": "en", "root": 0, "nodes": nodes, "edges": [*edges, {"head": 2, "rel": "mod", "dep": 3}]}

    def timed(work):
        start = time.process_time()
        return work(), time.process_time() - start

    def both():
        expected, their_seconds = timed(lambda: [theirs(*choice) for choice in choices])
        said, our_seconds = timed(lambda: realizer.realize(table)["sentence"].to_pylist())
        assert said == expected
        ratios.append(their_seconds / our_seconds)

    realizer, ratios = Realizer(), []
    table = pa.Table.from_pylist([ours(*choice) for choice in choices], SCHEMA)
    realizer.realize(table[:1])
    measure(both, lambda *_: {"times pyrealb": round(median(ratios), 1)}, reset=loadEn)


@each_language
@pytest.mark.parametrize("caches", ["cold", "warm"])
def test_realize(measure, forms, lang, caches):
    """Warm means that the first half has been seen; the second half is new either way."""
    half = len(forms[lang]) // 2

    def fresh_realizer():
        cached_traits.cache_clear()
        realizer = Realizer()
        realizer.realize(forms[lang][: half if caches == "warm" else 1])
        return (realizer,), {}

    measure(lambda realizer: realizer.realize(forms[lang][half:])["sentence"].to_pylist(), rates, fresh_realizer)


@each_language
def test_stages(measure, forms, lang):
    loaded, half = voices({}, {}), len(forms[lang]) // 2
    time_by_stage(forms[lang][:half], loaded)
    measure(lambda: time_by_stage(forms[lang][half:], loaded), lambda result, _: result)


def test_import_and_load_every_bundle(measure):
    form = {"root": 0, "nodes": [{"lemma": "x", "pos": "X"}], "edges": []}
    script = f"import amalgam; amalgam.Realizer().realize([{form} | {{'lang': lang}} for lang in {list(LANGUAGES)}])"
    command = [sys.executable, "-c", script]
    measure(lambda: subprocess.run(command, check=True), lambda _, seconds: round(seconds, 2), reset=lambda: None)


@pytest.mark.parametrize("suffix", ["arrow", "parquet"])
def test_reading(measure, forms, tmp_path, suffix):
    write_tables(tmp_path / f"forms.{suffix}", forms["fr"].schema, [forms["fr"]])
    (source,) = readable_sources([str(tmp_path)])
    measure(lambda: list(tables(source)), lambda _, seconds: {"µs a sentence": round(1e6 * seconds / source.rows, 1)})


def test_writing(measure, forms, tmp_path):
    result, output = Realizer().realize(forms["fr"][:20_000]), Output(Place.of(str(tmp_path)), "0" * 16)
    with locked(output.place, output.run):
        measure(
            lambda: output.commit("a", Draft([result])), lambda _, s: {"µs a sentence": round(1e6 * s / len(result), 1)}
        )


@pytest.mark.parametrize("size", [1, 10, 100, 1_000, 10_000, 100_000])
def test_batch_size(measure, forms, size):
    realizer, rows = Realizer(), min(100 * size, max(size, 20_000))
    table = pa.concat_tables([forms["fr"]] * 3)[:rows]
    realizer.realize(table)
    batches = [table[at : at + size] for at in range(0, rows, size)]
    measure(
        lambda: [realizer.realize(batch) for batch in batches],
        lambda _, seconds: {"sentences/s": round(rows / seconds)},
        reset=(lambda: None) if size == 1 else None,
    )


@pytest.mark.parametrize("shape", ["deep", "wide"])
@pytest.mark.parametrize("nodes", [10, 100, 1_000])
def test_sentence_size(measure, shape, nodes):
    words = [{"lemma": "page", "pos": "NOUN", "feats": "Definite=Def"}] * nodes
    edges = [{"head": (at - 1) * (shape == "deep"), "rel": "obl", "dep": at, "marker": "sur"} for at in range(1, nodes)]
    table = pa.Table.from_pylist(
        [{"lang": "fr", "root": 0, "nodes": words, "edges": edges}] * (100_000 // nodes), SCHEMA
    )
    realizer = Realizer()
    tracemalloc.start()
    realizer.realize(table)
    peak = tracemalloc.get_traced_memory()[1] >> 20
    tracemalloc.stop()
    measure(lambda: realizer.realize(table), lambda _, s: {"µs a node": round(10 * s, 1), "peak MB": peak})


@pytest.mark.parametrize("name", ["side", "order"])
def test_onnx_against_scikit_learn(measure, name):
    """A bundle holds no scikit-learn model, so a tree and an ensemble are grown here."""
    path = CORPORA / "fr/encyclopedia.dev.conllu.gz" if CORPORA.exists() else Path("examples/treebank.fr.conllu")
    lexicon = bundle_for("fr", {}).lexicon
    corpus = Corpus("fr", lexicon, analyze([path], "fr", lexicon).table)
    examples = collect(corpus.table, corpus.voice({}), False, [name])[name]
    decision = next(one for one in LANGUAGES["fr"].decisions if one.name == name)
    with threadpool_limits(1):
        fitted = fit(decision, examples, corpus.documents, corpus.held_out)
        rows = matrix(fitted.final.encodings, examples.features, len(examples))
        rows = np.resize(rows, (10_000, rows.shape[1]))
        fitted.final.predict(rows)

        def per_row(predict, batch):
            start = time.perf_counter()
            for _ in range(20):
                predict(batch)
            return round(1e6 * (time.perf_counter() - start) / 20 / len(batch), 2)

        engines = {"ONNX": fitted.final.predict, "scikit-learn": fitted.estimator.predict_proba}
        measure(
            lambda: {
                f"{who}, µs a row of {size}": per_row(engines[who], rows[:size])
                for size in (1, 10_000)
                for who in engines
            },
            lambda result, _: result | {"trees": fitted.final.about["trees"]},
        )
