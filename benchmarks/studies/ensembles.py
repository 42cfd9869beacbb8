"""What each shipped ensemble costs and gains on the dev files, against a single tree in its place."""

import sys
import time
from dataclasses import replace
from pathlib import Path

from amalgam.commands.common import progress, show_table
from models_onnx.evaluation.scoring import Scorer
from models_onnx.runtime.bundle import bundle_for
from models_onnx.training import linked
from models_onnx.training.examples import collect
from models_onnx.training.fitting import fit
from models_onnx.training.trainer import Corpus
from models_onnx.treebank.analyzer import analyze
from pipeline.lang import LANGUAGES


def tried(corpus, models, name, model, table):
    """BLEU with this model among the others, and the microseconds a sentence that its inference takes."""
    seconds, session = [], model.predict

    def predict(rows):
        start = time.process_time()
        result = session(rows)
        seconds.append(time.process_time() - start)
        return result

    timed = replace(model)
    timed.predict = predict
    said = linked.run(table, corpus.voice(models | {name: timed}))["sentence"].to_pylist()
    return Scorer(table["reference"].to_pylist()).bleu(said), 1e6 * sum(seconds) / len(table)


def compare(folder, lang, report):
    bundle = bundle_for(lang, {})
    training, dev = (
        analyze(sorted(folder.glob(f"*.{split}.conllu.gz")), lang, bundle.lexicon, report).table
        for split in ("train", "dev")
    )
    corpus = Corpus(lang, bundle.lexicon, training)
    ensembles = {name: model for name, model in bundle.models.items() if model.about["trees"] > 1}
    examples = collect(training, corpus.voice({}), "landing_site" in ensembles, list(ensembles))
    for decision in LANGUAGES[lang].decisions:
        if ensemble := ensembles.get(decision.name):
            tree = fit(decision, examples.pop(decision.name), corpus.documents, corpus.held_out, False).final
            (with_tree, tree_cost), (bleu, cost) = (
                tried(corpus, bundle.models, decision.name, model, dev) for model in (tree, ensemble)
            )
            yield lang, decision.name, ensemble.about["trees"], bleu - with_tree, cost, tree_cost


if __name__ == "__main__":
    with progress() as report:
        rows = [row for lang in LANGUAGES for row in compare(Path(sys.argv[1], lang), lang, report)]
    show_table("Ensembles", ("", "decision", "trees", "BLEU gained", "µs a sentence", "as one tree"), rows)
