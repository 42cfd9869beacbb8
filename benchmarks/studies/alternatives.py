"""How often the original sentence is first, and how often among the alternatives. Arguments: CORPORA [dev|test]."""

import sys
import time
from pathlib import Path

from amalgam import SCHEMA, Realizer
from amalgam.commands.common import show_table
from models_onnx.evaluation.scoring import fold
from models_onnx.runtime.bundle import bundle_for
from models_onnx.treebank.analyzer import analyze
from pipeline.lang import LANGUAGES

WANTED = 4


def timed(realizer, forms):
    """The rows and their CPU time, once the models and caches are warm."""
    realizer.realize(forms)
    started = time.process_time()
    return realizer.realize(forms), time.process_time() - started


def measure(table):
    forms, references = table.select(SCHEMA.names), map(fold, table["reference"].to_pylist())
    (result, seconds), (_, plain_seconds) = timed(Realizer(alternatives=WANTED), forms), timed(Realizer(), forms)
    said = [[fold(one) for one in (row["sentence"], *row["alternatives"])] for row in result.to_pylist()]
    places = [some.index(reference) for some, reference in zip(said, references) if reference in some]
    shares = [100 * sum(place <= last for place in places) / len(said) for last in range(WANTED + 1)]
    return len(said), *shares, shares[-1] - shares[0], sum(map(len, said)) / len(said) - 1, seconds / plain_seconds


def main(corpora, split="test"):
    files = {lang: Path(corpora, lang, f"manuals.{split}.conllu.gz") for lang in LANGUAGES}
    rows = [
        (lang, *measure(analyze([file], lang, bundle_for(lang, {}).lexicon).table))
        for lang, file in files.items()
        if file.exists()
    ]
    within = (f"with {count}" for count in range(1, WANTED + 1))
    header = ("", "sentences", "first %", *within, "gain", "alternatives a row", "CPU time ×")
    show_table(f"The original sentence among the alternatives, manuals.{split}", header, rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
