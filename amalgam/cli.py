"""The `amalgam` command. Each command imports what it needs when it runs, so that all of them start quickly."""

import inspect
import sys
from importlib.metadata import version
from typing import Annotated

import pyarrow as pa
import typer

from amalgam.commands import batch, explaining, forms, insight, models, review
from amalgam.commands.common import warn
from pipeline.errors import AmalgamError

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    epilog="Example: amalgam realize forms/ --output sentences/",
)


def _show_version(asked: bool) -> None:
    if asked:
        print(version("amalgam-realizer"))
        raise typer.Exit


@app.callback()
def amalgam(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the release.")
    ] = False,
) -> None:
    """Turn logical forms into German and French sentences."""


for _command in (
    *(batch.realize, batch.status, review.export, batch.diff, batch.bench),
    *(forms.say, forms.validate, forms.convert, forms.unknown, explaining.explain),
    *(models.analyze, models.train, insight.evaluate, insight.inspect, insight.profile),
):
    # A docstring's last paragraph is its example; "\b" keeps it from being wrapped.
    _text, _, _example = (inspect.getdoc(_command) or "").rpartition("\n\n")
    app.command(help=_text, epilog=f"\b\nExample:\n  {_example}")(_command)


def main() -> None:
    """Mistakes end in a message and status 2, failures of storage in status 1; neither in a traceback."""
    try:
        app()
    except AmalgamError as error:
        warn(str(error))
        sys.exit(2)
    except (OSError, pa.ArrowInvalid) as error:
        warn(str(error))
        sys.exit(1)
