"""What `train --base` gains: an encyclopedia-only bundle, adapted with 2,000 and with 20,000 manual sentences."""

import sys
import tempfile
from itertools import groupby
from pathlib import Path

from amalgam.commands.common import progress, show_table
from models_onnx.evaluation.scoring import Scorer
from models_onnx.training import linked
from models_onnx.training.trainer import train
from models_onnx.treebank.analyzer import analyze
from models_onnx.treebank.reading import read_blocks


def bleu(bundle, path):
    table = analyze([path], bundle.lang, bundle.lexicon).table
    return Scorer(table["reference"].to_pylist()).bleu(linked.run(table, bundle.voice())["sentence"].to_pylist())


def main(corpora, lang="fr"):
    folder = corpora / lang
    tests = [folder / f"{name}.test.conllu.gz" for name in ("manuals", "encyclopedia")]
    with progress() as report, tempfile.TemporaryDirectory() as scratch:
        base = train([folder / "encyclopedia.train.conllu.gz"], lang, progress=report)
        rows = [(0, 0, *(bleu(base, test) for test in tests))]
        blocks = list(read_blocks(folder / "manuals.train.conllu.gz"))
        for size in (2_000, 20_000):
            # Every so many sentences, so that each manual is in the sample.
            sample = (blocks[at * len(blocks) // size] for at in range(size))
            own = Path(scratch, "own.conllu")
            with own.open("w", encoding="utf-8") as file:
                for _, document in groupby(sample, key=lambda block: block.document):
                    file.write("# newdoc\n" + "".join(block.lines + "\n\n" for block in document))
            bundle = train([own], lang, base, progress=report)
            new = len(bundle.models) - len(bundle.manifest["training"]["kept_from_base"])
            rows.append((size, new, *(bleu(bundle, test) for test in tests)))
    show_table(f"BLEU on the {lang} test files", ("manual sentences", "new models", "manuals", "encyclopedia"), rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
