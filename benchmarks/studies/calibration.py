"""How well `confidence` is calibrated on the test files. Draws docs/calibration.svg."""

import sys
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

from amalgam import Realizer
from amalgam.commands.common import show_table
from models_onnx.evaluation.scoring import Scorer
from models_onnx.runtime.bundle import bundle_for
from models_onnx.treebank.analyzer import FORMS, analyze
from pipeline.lang import LANGUAGES


def main(corpora):
    plt.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": ""}
    figure, panels = plt.subplots(1, len(LANGUAGES), figsize=(11, 3.8), layout="constrained", sharey=True)
    rows = []
    for panel, (lang, language) in zip(panels, LANGUAGES.items()):
        panel.plot([0, 1], [0, 1], color="0.8")
        for name in ("manuals", "encyclopedia", "ewt" if lang == "en" else "gsd"):
            table = analyze([corpora / lang / f"{name}.test.conllu.gz"], lang, bundle_for(lang, {}).lexicon).table
            result = Realizer().realize(table.select(FORMS.names))
            said, references = result["sentence"].to_pylist(), table["reference"].to_pylist()
            confidence, exact = result["confidence"].to_numpy(), np.array(Scorer(references).exact(said))
            order = np.argsort(confidence, kind="stable")
            tenths = np.array_split(order, 10)
            panel.plot(
                [confidence[one].mean() for one in tenths], [exact[one].mean() for one in tenths], "o-", label=name
            )
            middling = [row for row in order if 12 <= len(references[row].split()) <= 18]
            worst, *_, best = (
                Scorer(references[row] for row in fifth).bleu(said[row] for row in fifth)
                for fifth in np.array_split(middling, 5)
            )
            rows.append((lang, name, float(confidence.mean()), float(exact.mean()), len(middling), worst, best))
        panel.set(title=language.name, xlabel="mean confidence of a tenth")
        panel.legend(frameon=False)
    panels[0].set_ylabel("share equal to the reference")
    figure.savefig("docs/calibration.svg", metadata={"Date": None, "Creator": None})
    header = ("", "", "confidence", "exact", "of 12-18 words", "BLEU, worst fifth", "best fifth")
    show_table("Confidence on the test files", header, rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
