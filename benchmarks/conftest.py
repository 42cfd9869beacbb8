"""Forms to measure: distinct corpus sentences where the corpora are at hand, else generated ones."""

import gzip
import json
import os
from pathlib import Path

import pytest
from pyarrow import feather

from amalgam.tools.samples import generated_forms
from models_onnx.runtime.bundle import bundle_for
from models_onnx.treebank.analyzer import FORMS, analyze
from pipeline.lang import LANGUAGES

CORPORA = Path(os.environ.get("AMALGAM_CORPORA", "../shared/corpora"))
FIGURES = Path("build/figures.json")
SENTENCES = 40_000

_figures = {"forms": "corpus sentences" if CORPORA.exists() else "generated forms, because there are no corpora"}


def analysed(lang):
    """The first sentences of the encyclopedia. Analysing them takes minutes, so `build` keeps them."""
    kept = FIGURES.with_name(f"forms.{lang}.arrow")
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        with gzip.open(CORPORA / lang / "encyclopedia.train.conllu.gz", "rt", encoding="utf-8") as corpus:
            sentences = corpus.read().split("\n\n")[:SENTENCES]
        treebank = kept.with_suffix(".conllu")
        treebank.write_text("\n\n".join(sentences) + "\n\n", encoding="utf-8")
        table = analyze([treebank], lang, bundle_for(lang, {}).lexicon).table.select(FORMS.names)
        feather.write_feather(table, kept)
    return feather.read_table(kept).combine_chunks()


@pytest.fixture(scope="session")
def forms():
    if CORPORA.exists():
        return {lang: analysed(lang) for lang in LANGUAGES}
    return {lang: generated_forms({lang: bundle_for(lang, {}).lexicon}, SENTENCES) for lang in LANGUAGES}


@pytest.fixture
def one_core():
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    yield
    os.sched_setaffinity(0, cores)


@pytest.fixture
def measure(benchmark, request):
    """Times work once, since a second round would find warm caches; or the median of five, if `reset` undoes that.

    `figures` turns the outcome into rates.
    """

    def measure(work, figures, reset=None):
        result = benchmark.pedantic(work, setup=reset, rounds=5 if reset else 1)
        benchmark.extra_info = _figures[request.node.name[5:]] = figures(result, benchmark.stats["median"])
        return result

    return measure


def pytest_terminal_summary(terminalreporter):
    FIGURES.parent.mkdir(exist_ok=True)
    FIGURES.write_text(json.dumps(_figures, indent=1))
    terminalreporter.section("figures")
    for name, figures in _figures.items():
        terminalreporter.line(f"{name}: {figures}")
