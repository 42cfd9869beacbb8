"""The extraposition study: both strategies, trained on each German domain, tested within and across domains."""

import sys
from dataclasses import replace
from itertools import product
from pathlib import Path

from amalgam.commands.common import progress, show, show_table, write_json
from models_onnx.evaluation.extraposition import score_extraposition
from models_onnx.runtime.bundle import bundle_for
from models_onnx.training.examples import collect
from models_onnx.training.fitting import fit
from models_onnx.training.trainer import MOVEMENT, Corpus
from models_onnx.treebank.analyzer import analyze
from pipeline.lang import LANGUAGES

DOMAINS = ("manuals", "encyclopedia")


def train_models(corpora, lexicon, report):
    """By (domain, strategy, whether it is an ensemble)."""
    decisions = {decision.name: decision for decision in LANGUAGES["de"].decisions}
    voices = {}
    for domain in DOMAINS:
        corpus = Corpus("de", lexicon, analyze([corpora / f"{domain}.train.conllu.gz"], "de", lexicon, report).table)
        for strategy, name in MOVEMENT.items():
            examples = collect(corpus.table, corpus.voice({}), strategy == "one-step", [name])[name]
            for boosted in (True, False):
                decision = replace(decisions[name], ensemble=boosted)
                model = fit(decision, examples, corpus.documents, corpus.held_out).final
                voices[domain, strategy, boosted] = corpus.voice({name: model})
                report("growing trees", len(voices), 8)
    return voices


def model_of(voice):
    (model,) = voice.decider.models.values()
    return model


def main(corpora):
    lexicon, results = bundle_for("de", {}).lexicon, []
    with progress() as report:
        voices = train_models(corpora, lexicon, report)
        for split, tested in product(("dev", "test"), DOMAINS):
            table = analyze([corpora / f"{tested}.{split}.conllu.gz"], "de", lexicon).table
            for (trained, strategy, boosted), voice in voices.items():
                about = {"split": split, "tested": tested, "trained": trained, "strategy": strategy}
                about |= {"model": "ensemble" if boosted else "tree", "nodes": model_of(voice).about["branching_nodes"]}
                results.append(about | {"scores": score_extraposition(table, voice)})
                report("testing", len(results), 32)
    header = ("clauses", "baseline", "accuracy", "errors removed", "relative", "baseline", "accuracy")
    rows = (
        [*list(one.values())[:-1], *one["scores"]["all"].values(), *list(one["scores"]["relative"].values())[:3]]
        for one in results
    )
    show_table("Extraposition", ("split", "tested on", "trained on", "strategy", "model", "nodes", *header), rows)

    shared = {}
    for strategy in MOVEMENT:
        first, second = (model_of(voices[domain, strategy, False]).about["importance"] for domain in DOMAINS)
        shared[strategy] = sorted(first.keys() & second.keys(), key=lambda name: -first[name] - second[name])
        show(f"\n{strategy}: the trees use {len(first)} and {len(second)} features, and share {len(shared[strategy])}:")
        show("  " + ", ".join(shared[strategy]))
    write_json(Path("build/study.json"), {"results": results, "shared_features": shared})


if __name__ == "__main__":
    main(Path(sys.argv[1]) / "de")
