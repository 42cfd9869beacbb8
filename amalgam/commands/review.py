"""The command that hands sentences to a reviewer, and the options that bring them back."""

import re
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any

import typer

from amalgam.commands.common import Models, Terms, show, warn
from pipeline.errors import AmalgamError, unknown
from pipeline.lang import LANGUAGES
from pipeline.review.alternatives import MAX_ALTERNATIVES

Alternatives = Annotated[
    int, typer.Option(min=0, max=MAX_ALTERNATIVES, metavar="N", help="Add up to N other sentences, best first.")
]
ApprovedFiles = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="An exported file; its edited and approved sentences stand. Repeatable."),
]
UNMATCHED_SHOWN = 5


def show_approvals(counts: dict[str, Any] | None) -> None:
    if counts:
        show(f"approved: {counts['used']:,} entries used, {counts['unmatched']:,} match no form")
        for origin in counts["first_unmatched"][:UNMATCHED_SHOWN]:
            show(f"  no form: {origin}")


def _share(text: str) -> Fraction | int:
    found = re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{1,9})?) ?%|([0-9]{1,12})", text.strip())
    if found and found[1] and 0 < Fraction(found[1]) <= 100:
        return Fraction(found[1]) / 100
    if found and found[2] and int(found[2]):
        return int(found[2])
    raise AmalgamError(f"--worst is {text[:40]!r}; it takes a share such as 5%, or a number of rows such as 200")


def export(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="An output folder.")],
    output: Annotated[Path, typer.Option(metavar="FILE", help="Its ending chooses the format: .xlf, .csv or .jsonl.")],
    worst: Annotated[
        str | None, typer.Option(metavar="5%|N", help="Only the least confident rows, the worst first.")
    ] = None,
    source: Annotated[str | None, typer.Option(metavar="COLUMN", help="The column with the source text.")] = None,
    source_lang: Annotated[str, typer.Option(metavar="TAG", help="Its language, for XLIFF.")] = "und",
    lang: Annotated[str | None, typer.Option(metavar="|".join(LANGUAGES), help="Only this language's rows.")] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace a file that holds a reviewer's work.")
    ] = False,
    models: Models = None,
    terms: Terms = None,
) -> None:
    """Write sentences for a reviewer's tools. `realize --approved` reads the file back.

    Only a job on CoNLL-U needs its --models and --terms again, to make the same forms.

    amalgam export sentences/ --output review.xlf --worst 5% --source english --source-lang en
    """
    from amalgam.tools.exporting import Export, Selection
    from pipeline.review.approved import format_of
    from workers.options import Options
    from workers.output.health import read_status
    from workers.settings import Settings
    from workers.storage import Place

    kind, share = format_of(output), None if worst is None else _share(worst)
    if not re.fullmatch("[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8})*", source_lang):
        raise AmalgamError(f"--source-lang is {source_lang[:40]!r}; it takes a language tag such as en or en-GB")
    if lang is not None and lang not in LANGUAGES:
        raise AmalgamError(f"--lang: {unknown('language', lang, LANGUAGES)}")
    manifest = read_status(folder)
    if manifest["state"] != "complete":
        warn(f"{folder} is {manifest['state']}")
    settings = Settings.read(Options([], folder, models or (), terms, lang=manifest["identity"].get("--lang")))
    rows = Export(Place.of(folder), manifest, Selection(share, lang, source, source_lang), settings)
    if output.exists() and not overwrite:
        _spare(output)
    rows.write(output)
    if kind == "xliff" and len(rows.languages) > 1:
        warn(f"the rows are in {' and '.join(rows.languages)}; if a tool wants one language a file, use --lang")
    show(f"{len(rows):,} rows written to {output}")


def _spare(path: Path) -> None:
    """The next export usually has the name of the last one, which may be the only copy of its corrections."""
    from pipeline.review.approved import read_approved

    try:
        count = len(read_approved([path]).sentences) if path.stat().st_size else 0
    except AmalgamError:
        raise AmalgamError(
            f"{path} exists, and is not an untouched export; choose another name, or --overwrite"
        ) from None
    if count:
        raise AmalgamError(f"{path} holds {count:,} edited or approved sentences; choose another name, or --overwrite")
