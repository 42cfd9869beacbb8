"""What `train --base` gains and forgets: an encyclopedia-only bundle, adapted on manuals as trees or as text."""

import sys
import tempfile
from itertools import groupby
from pathlib import Path

from amalgam.commands.common import progress, show_table
from models_onnx.evaluation.scoring import Scorer
from models_onnx.training import linked
from models_onnx.training.material import Material
from models_onnx.training.trainer import train
from models_onnx.treebank.analyzer import FORMS, analyze
from models_onnx.treebank.reading import read_blocks

SIZE = 20_000


def bleu(bundle, path):
    table = analyze([path], bundle.lang, bundle.lexicon).table
    return Scorer(table["reference"].to_pylist()).bleu(linked.run(table, bundle.voice())["sentence"].to_pylist())


def write_sample(source, target):
    """Every so many sentences, so that each manual is in the sample."""
    blocks = list(read_blocks(source))
    sample = (blocks[at * len(blocks) // SIZE] for at in range(SIZE))
    with target.open("w", encoding="utf-8") as file:
        for _, document in groupby(sample, key=lambda block: block.document):
            file.write("# newdoc\n" + "".join(block.lines + "\n\n" for block in document))


def main(corpora, lang="fr", split="test"):
    folder = corpora / lang
    tests = [folder / f"{name}.{split}.conllu.gz" for name in ("manuals", "encyclopedia")]
    with progress() as report, tempfile.TemporaryDirectory() as scratch:
        base = train(Material(lang, [folder / "encyclopedia.train.conllu.gz"]), progress=report)
        rows = [("nothing", 0, 0, *(bleu(base, test) for test in tests))]
        write_sample(folder / "manuals.train.conllu.gz", own := Path(scratch, "own.conllu"))
        pairs = analyze([own], lang, base.lexicon).table.select(FORMS.names)
        for name, material in (("trees", Material(lang, [own])), ("forms and text", Material(lang, pairs=pairs))):
            bundle = train(material, base, progress=report)
            training = bundle.manifest["training"]
            new = len(bundle.models) - len(training["kept_from_base"])
            rows.append((name, sum(training["skipped"].values()), new, *(bleu(bundle, test) for test in tests)))
    header = (f"{SIZE:,} manual sentences as", "skipped", "new models", "manuals", "encyclopedia")
    show_table(f"BLEU on the {lang} {split} files", header, rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
