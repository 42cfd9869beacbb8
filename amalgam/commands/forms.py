"""Commands for those who write logical forms. None of them needs Ray."""

import csv
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from amalgam.commands.common import Inputs, Lang, Models, Terms, load_voices, printable, show, warn
from amalgam.realizer import Realizer
from pipeline.errors import AmalgamError


def say(
    form: Annotated[
        str, typer.Argument(metavar="FORM", help="One logical form in PENMAN; - reads it from standard input.")
    ],
    lang: Lang,
    models: Models = None,
    terms: Terms = None,
) -> None:
    """Print the sentence of one logical form.

    amalgam say --lang fr '(v / dormir :pos VERB :Tense Pres :subj (c / chat :pos NOUN :Definite Def))'
    """
    from pipeline.forms.notation import from_penman
    from pipeline.forms.rows import Unreadable

    row = from_penman(sys.stdin.read() if form == "-" else form)
    if isinstance(row, Unreadable):
        raise AmalgamError(row.reason)
    result = Realizer(models, terms=terms).realize([row | {"lang": lang}]).to_pylist()[0]
    if result["error"]:
        raise AmalgamError(f"{result['error_code']}: {result['error']}")
    show(result["sentence"])


def validate(inputs: Inputs, models: Models = None, terms: Terms = None) -> None:
    """List every problem of every row, and warn of what is legal but suspect.

    Rows, nodes and edges count from 0. Exit status: 0 without errors, even with warnings; 1 with errors.

    amalgam validate forms/
    """
    from pipeline.engine import checked
    from pipeline.forms.advice import suspect
    from pipeline.forms.near_misses import near_misses
    from workers.inputs import find_sources, surveyed, tables

    voices, counts = load_voices(models, terms), Counter[str]()
    sources = [source if source.error else surveyed(source) for source in find_sources(inputs)]
    for source in sources:
        try:
            if source.error:
                raise AmalgamError(f"{source.name}: {source.error}")
            for first, table in tables(source):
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
) -> None:
    """Convert logical forms between PENMAN, JSON Lines, Arrow and Parquet.

    amalgam convert forms.penman --output forms.arrow
    """
    from amalgam.tools import conversion
    from workers.inputs import readable_sources

    if output is None:
        if len(inputs) != 2 or Path(inputs[1]).exists():  # never overwrite what may have been meant as input
            raise AmalgamError("name the file to write with --output")
        inputs, output = inputs[:1], Path(inputs[1])
    show(f"{conversion.convert(readable_sources(inputs), output):,} rows written to {output}")


def unknown(inputs: Inputs, models: Models = None, terms: Terms = None) -> None:
    """List the words that would be guessed, most frequent first, as a glossary to fill in.

    amalgam unknown forms/ > terms.csv
    """
    from pipeline.engine import batches, graphs_of
    from pipeline.forest.codes import FEATURES, Pos
    from pipeline.forms.advice import guessed_words
    from pipeline.forms.glossary import COLUMNS
    from workers.inputs import readable_sources, tables

    voices, counts = load_voices(models, terms), Counter[tuple[str, str, int]]()
    for source in readable_sources(inputs):
        for _, table in tables(source):
            for batch in batches(table):
                counts += guessed_words(graphs_of(batch), lambda lang: voices(lang).morphology)
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow([*COLUMNS, "count", "guess"])
    for (lang, lemma, pos), count in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
        gender = ("", *FEATURES["Gender"][1])[voices(lang).morphology.entry(lemma, pos).gender]
        # A spreadsheet would run "=..." as a formula; the glossary's reader drops the space again.
        text = " " * (lemma[0] in "=+-@") + printable(lemma)
        writer.writerow([lang, text, Pos.names()[pos], "", "", "", "", count, gender])
    warn(f"{len(counts):,} unknown words")
