"""Forms to measure: distinct corpus sentences where the corpora are at hand, else generated ones."""

import json
import os
from pathlib import Path

import pytest

from amalgam.tools.samples import generated_forms
from models_onnx.runtime.bundle import bundle_for
from models_onnx.treebank.analyzer import FORMS, analyze

CORPORA = Path(os.environ.get("AMALGAM_CORPORA", "../shared/corpora"))
FIGURES = Path("build/figures.json")
SENTENCES = 40_000

_figures = {"forms": "corpus sentences" if CORPORA.exists() else "generated forms, because there are no corpora"}


@pytest.fixture(scope="session")
def forms():
    def of(lang):
        lexicon = bundle_for(lang, {}).lexicon
        if not CORPORA.exists():
            return generated_forms({lang: lexicon}, SENTENCES)
        table = analyze([CORPORA / lang / "encyclopedia.train.conllu.gz"], lang, lexicon).table
        return table.select(FORMS.names)[:SENTENCES].combine_chunks()

    return {lang: of(lang) for lang in ("en", "de", "fr")}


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
