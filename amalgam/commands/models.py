"""From treebanks to logical forms and to bundles."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from amalgam.commands.common import (
    Corrections,
    Lang,
    Lessons,
    Models,
    Treebanks,
    load_bundle,
    progress,
    show,
    show_skipped,
    warn,
)
from pipeline.errors import AmalgamError


class Strategy(StrEnum):
    MULTI_STEP = "multi-step"
    ONE_STEP = "one-step"


def analyze(
    treebanks: Treebanks,
    lang: Lang,
    output: Annotated[Path, typer.Option(metavar="FILE", help="The Arrow IPC file to write.")],
    models: Models = None,
) -> None:
    """Turn Universal Dependencies trees into logical forms, with each sentence as `reference`.

    A tree needs no word forms and no order; its `reference` is then its `# text`, or empty.

    amalgam analyze corpus.conllu --lang de --output forms.arrow
    """
    from amalgam.tools.conversion import write_tables
    from models_onnx.treebank import analyzer

    with progress() as report:
        analysis = analyzer.analyze(treebanks, lang, load_bundle(lang, models).lexicon, report, lemma_trees=True)
    write_tables(output, analyzer.FORMS, [analysis.table.select(analyzer.FORMS.names)])
    skipped = analysis.skipped.total()
    share = skipped / (skipped + len(analysis.table))
    show(f"{len(analysis.table):,} logical forms written to {output}; {skipped:,} sentences skipped ({share:.2%})")
    for reason, count in analysis.skipped.most_common():
        show(f"  {reason}: {count:,}")


def train(
    inputs: Lessons,
    lang: Lang,
    output: Annotated[Path, typer.Option(metavar="BUNDLE", help="The folder to write.")],
    base: Annotated[
        str | None,
        typer.Option(
            metavar="BUNDLE", help="Keep this bundle's models unless new ones win. `shipped` is the built-in one."
        ),
    ] = None,
    strategy: Annotated[
        Strategy | None, typer.Option(help="How extraposition is decided. Default: as the base does, else one-step.")
    ] = None,
    licence: Annotated[str, typer.Option(help="The treebanks' licence, for the model card.")] = "",
    approved: Corrections = None,
) -> None:
    """Train a bundle of models on treebanks, or on forms with their right sentences.

    amalgam train corpus.conllu --lang de --base shipped --output my-bundle/
    """
    from amalgam.tools.material import read_material, write_terms
    from models_onnx.alignment.implied_terms import implied_terms
    from models_onnx.runtime.bundle import CARD, IMPLIED_TERMS, replaceable_files

    try:
        from models_onnx.training import card, trainer
    except ModuleNotFoundError as error:
        raise AmalgamError(f"training needs {error.name}: install Amalgam with its `train` extra") from None

    replaceable_files(output)
    parent = load_bundle(lang, None if base == "shipped" else [Path(base)]) if base else None
    chosen = strategy or (parent.manifest["extraposition_strategy"] if parent else Strategy.ONE_STEP)
    material = read_material(inputs, lang, approved or (), warn)
    with progress() as report:
        bundle = trainer.train(material, parent, str(chosen), licence, report)
    bundle.write(output, card.model_card(bundle))
    training = bundle.manifest["training"]
    kept = f", {len(training['kept_from_base'])} of them kept from the base" * bool(parent)
    skipped = sum(training["skipped"].values())
    show(f"{len(bundle.models)} models{kept}; {training['sentences']:,} sentences, {skipped:,} skipped")
    show_skipped(training["skipped"], training["sentences"])
    show(f"Scores are in {output / CARD}")
    if material.pairs and (terms := implied_terms(material.pairs, bundle)):
        write_terms(output / IMPLIED_TERMS, lang, terms)
        show(f"The sentences imply {len(terms):,} glossary rows. Check them, and use --terms {output / IMPLIED_TERMS}")
