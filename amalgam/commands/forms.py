"""Commands for those who write logical forms. None of them needs Ray."""

import io
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import pyarrow as pa
import typer

from amalgam.commands.common import Inputs, Models, Style, Terms, TreeLang, load_voices, printable, show, warn
from amalgam.commands.review import Alternatives
from pipeline.engine import Voice
from pipeline.errors import AmalgamError


def say(
    form: Annotated[
        str,
        typer.Argument(metavar="FORM", help="A form in PENMAN, trees in CoNLL-U, a .conllu file; - is standard input."),
    ],
    lang: TreeLang = None,
    models: Models = None,
    terms: Terms = None,
    style: Style = None,
    alternatives: Alternatives = 0,
) -> None:
    """Print the sentence of one logical form, or that of each tree. PENMAN needs --lang or `# ::lang`.

    amalgam say --lang fr '(v / dormir :pos VERB :Tense Pres :subj (c / chat :pos NOUN :Definite Def))'
    """
    from pipeline.engine import Engine
    from pipeline.review.reviewing import Review

    voices, errors = load_voices(models, terms, style), []
    for table in _said_forms(sys.stdin.read() if form == "-" else form, lang, voices):
        results = Review(alternatives).realize(Engine(voices), table)
        for key, result in zip(table["id"].to_pylist(), results.to_pylist()):
            if result["error"]:
                place = "" if key is None else f"{key}: "
                errors.append(f"{place}{result['error_code']}: {result['error']}")
            else:
                show("\n".join([result["sentence"], *result.get("alternatives", ())]))
    if errors:
        raise AmalgamError("\n".join(errors))


def _said_forms(text: str, lang: str | None, voices: Callable[[str], Voice]) -> Iterator[pa.Table]:
    from models_onnx.treebank.reading import sized_sentences
    from models_onnx.treebank.rows import analysed, tree_batch
    from pipeline.forms.notation import from_penman
    from pipeline.forms.rows import Unreadable, infer_schema, to_batch
    from workers.formats import CONLLU
    from workers.inputs import forms, readable_sources

    if "\n" not in text and text.lower().removesuffix(".gz").endswith(CONLLU):
        yield from (table for source in readable_sources([text]) for _, table in forms(source, voices, lang))
    elif re.search(r"^\d+\t", text, re.MULTILINE):
        trees = [tree for tree, _ in sized_sentences(io.BytesIO(text.encode(errors="surrogateescape")))]
        yield analysed(pa.table(tree_batch(trees)), voices, lang, "tree")
    else:
        row = from_penman(text)
        if isinstance(row, Unreadable):
            raise AmalgamError(row.reason)
        if not (lang := lang or row.get("lang")):
            raise AmalgamError("name the language with --lang")
        rows = [row | {"id": None, "lang": lang}]
        yield pa.table(to_batch(rows, infer_schema(rows)))


def validate(inputs: Inputs, models: Models = None, terms: Terms = None, lang: TreeLang = None) -> None:
    """List every problem of every row, and warn of what is legal but suspect.

    Rows, nodes and edges count from 0. Exit status: 0 without errors, even with warnings; 1 with errors.

    amalgam validate forms/
    """
    from pipeline.engine import checked
    from pipeline.forms.advice import suspect
    from pipeline.forms.near_misses import near_misses
    from workers.inputs import find_sources, forms, surveyed

    voices, counts = load_voices(models, terms), Counter[str]()
    sources = [source if source.error else surveyed(source) for source in find_sources(inputs)]
    for source in sources:
        try:
            if source.error:
                raise AmalgamError(f"{source.name}: {source.error}")
            for first, table in forms(source, voices, lang):
                counts["rows"] += len(table)
                found = checked(
                    table, lambda graphs: graphs.problems + suspect(graphs, lambda lang: voices(lang).morphology)
                )
                misses = [miss.problem for miss in near_misses(table)]
                for row, code, message in sorted([*found, *misses], key=lambda problem: problem.row):
                    level = "warning" if code.startswith("suspect") else "error"
                    counts[level] += 1
                    show(f"{source.name}: row {first + row} (id {table['id'][row].as_py()}): {level} {code}: {message}")
        except AmalgamError as error:
            counts["error"] += 1
            show(error)
    if all(source.error for source in sources):
        raise AmalgamError("no usable input")
    show(f"{counts['rows']:,} rows, {counts['error']:,} errors, {counts['warning']:,} warnings")
    raise typer.Exit(1 if counts["error"] else 0)


def convert(
    inputs: Inputs,
    output: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Its ending chooses the format: .arrow, .parquet, .jsonl or .penman. Default: the last argument.",
        ),
    ] = None,
    lang: TreeLang = None,
) -> None:
    """Convert logical forms between PENMAN, JSON Lines, Arrow and Parquet, or make them of CoNLL-U.

    amalgam convert forms.penman --output forms.arrow
    """
    from amalgam.tools import conversion
    from workers.inputs import readable_sources

    if output is None:
        if len(inputs) != 2 or Path(inputs[1]).exists():  # never overwrite what may have been meant as input
            raise AmalgamError("name the file to write with --output")
        inputs, output = inputs[:1], Path(inputs[1])
    show(f"{conversion.convert(readable_sources(inputs), output, lang):,} rows written to {output}")


def unknown(inputs: Inputs, models: Models = None, terms: Terms = None, lang: TreeLang = None) -> None:
    """List the words that would be guessed, most frequent first, as a glossary to fill in.

    amalgam unknown forms/ > terms.csv
    """
    from amalgam.tools import unknown_words
    from pipeline.engine import batches, graphs_of
    from workers.inputs import forms, readable_sources

    voices, counts = load_voices(models, terms), unknown_words.Counts()
    for source in readable_sources(inputs):
        for _, table in forms(source, voices, lang):
            for batch in batches(table):
                counts += unknown_words.unknown_words(graphs_of(batch), voices)
    unknown_words.write(sys.stdout, counts, voices, printable)
    warn(f"{len(counts):,} unknown words")
