"""Options and terminal output that the commands share."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from models_onnx.runtime.bundle import Bundle, bundle_for, read_bundles, voices
from pipeline.engine import Voice
from pipeline.errors import AmalgamError, unknown
from pipeline.forms.glossary import read_glossary
from pipeline.forms.language_tags import language_code
from pipeline.lang import LANGUAGES
from pipeline.text.style import read_style
from workers.storage import without_credentials

LOG_INTERVAL = 10  # seconds between progress lines without a terminal


def _tag(tag: str) -> str:
    if language_code(tag) not in LANGUAGES:
        raise typer.BadParameter(unknown("language", tag, LANGUAGES))
    return tag


def _language(tag: str) -> str:
    return language_code(_tag(tag))


Inputs = Annotated[
    list[str],
    typer.Argument(
        metavar="INPUT...", help="Files or folders, local or s3://: Arrow, Parquet, JSON Lines, PENMAN or CoNLL-U."
    ),
]
Treebanks = Annotated[list[Path], typer.Argument(metavar="TREEBANK...", help="CoNLL-U files, plain or gzipped.")]
Lessons = Annotated[
    list[str],
    typer.Argument(metavar="INPUT...", help="Treebanks (CoNLL-U), or forms with a `reference` column or --approved."),
]
Corrections = Annotated[
    list[Path] | None,
    typer.Option("--approved", metavar="FILE", help="A review file: its sentences are the references. Repeatable."),
]
Lang = Annotated[str, typer.Option(parser=_language, metavar="|".join(LANGUAGES), help="The language.")]
TreeLang = Annotated[
    str | None,
    typer.Option(parser=_tag, metavar="|".join(LANGUAGES), help="The language of CoNLL-U without `# lang`."),
]
Models = Annotated[
    list[Path] | None,
    typer.Option(metavar="DIR", help="A bundle, in place of the shipped one for its language. Repeatable."),
]
Terms = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="A glossary (CSV or TSV) that overrides the lexicon. Repeatable."),
]
Style = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A house style (TOML): quotation marks, spaces, form of address.")
]
Address = Annotated[
    str | None, typer.Option(metavar="HOST:PORT", help="A Ray cluster. Default: RAY_ADDRESS, else an embedded Ray.")
]
JsonFile = Annotated[Path | None, typer.Option("--json", metavar="FILE", help="Also write the results as JSON.")]


def load_voices(
    models: list[Path] | None, terms: list[Path] | None, style: Path | None = None
) -> Callable[[str], Voice]:
    return voices(read_bundles(models or ()), read_glossary(terms), read_style(style))


def load_bundle(lang: str, models: list[Path] | None) -> Bundle:
    given = read_bundles(models or ())
    if given and lang not in given:
        raise AmalgamError(f"--models has a bundle for {', '.join(given)}, but --lang is {lang}")
    return bundle_for(lang, given)


def printable(text: object) -> str:
    """Users' text cannot steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", lambda found: ascii(found[0])[1:-1], str(text))


def show(text: object = "") -> None:
    print(printable(text))


def warn(message: str) -> None:
    print(f"amalgam: {printable(without_credentials(message))}", file=sys.stderr, flush=True)


def show_table(title: str, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Plain aligned text, which also reads well in a log. Numbers go to the right."""
    body = [list(row) for row in rows]

    def cell(value: object) -> str:
        return (
            ""
            if value is None
            else f"{value:,.2f}"
            if isinstance(value, float)
            else f"{value:,}"
            if isinstance(value, int)
            else printable(value)
        )

    lines = [list(header), *([cell(value) for value in row] for row in body)]
    widths = [max(map(len, column)) for column in zip(*lines)]
    is_numeric = [any(isinstance(row[at], int | float) for row in body) for at in range(len(header))]
    print(f"\n{title}" if title else "")
    for line in lines:
        cells = (
            text.rjust(width) if right else text.ljust(width) for text, width, right in zip(line, widths, is_numeric)
        )
        print(("  " + "  ".join(cells)).rstrip())


def write_json(path: Path | None, value: Any) -> None:
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


@contextmanager
def progress() -> Iterator[Callable[[str, int, int], None]]:
    """Bars on a terminal, plain lines elsewhere; both on standard error."""
    if not sys.stderr.isatty():
        logged: dict[str, tuple[float, int]] = {}

        def log(what: str, done: int, total: int) -> None:
            when, said = logged.get(what, (-LOG_INTERVAL, -1))
            if time.monotonic() - when >= LOG_INTERVAL or done == total != said:
                logged[what] = (time.monotonic(), done)
                print(f"{time.strftime('%F %T')} {printable(what)}: {done:,} of {total:,}", file=sys.stderr, flush=True)

        yield log
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bars:
        tasks: dict[str, Any] = {}

        def draw(what: str, done: int, total: int) -> None:
            if what not in tasks:
                tasks[what] = bars.add_task(printable(what))
            bars.update(tasks[what], completed=done, total=total)

        yield draw


def show_skipped(skipped: Mapping[str, int], used: int) -> None:
    total = used + sum(skipped.values())
    for cause, count in sorted(skipped.items(), key=lambda item: -item[1]):
        show(f"  skipped, {cause}: {count:,} ({count / total:.2%})")
