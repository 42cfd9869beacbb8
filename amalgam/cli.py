"""The `amalgam` command. Each command imports what it needs when it runs, so that all of them start quickly."""

import inspect
import sys
from collections.abc import Callable
from importlib.metadata import version
from itertools import chain
from typing import Annotated, Any

import pyarrow as pa
import typer
from typer.core import TyperGroup

from amalgam.commands import batch, explaining, forms, insight, models, review
from amalgam.commands.common import warn
from pipeline.errors import AmalgamError

_BY_USER: dict[str, tuple[Callable[..., None], ...]] = {
    "For the operator": (batch.realize, batch.status, batch.bench),
    "For those who write forms": (forms.say, forms.validate, forms.convert),
    "For the reviewer": (review.export, explaining.explain, batch.diff),
    "For the linguist": (
        forms.unknown,
        models.analyze,
        models.train,
        insight.evaluate,
        insight.inspect,
        insight.profile,
    ),
}


class _GroupedByUser(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for title, commands in _BY_USER.items():
            names = [command.__name__ for command in commands]
            with formatter.section(title):
                formatter.write_dl([(name.ljust(8), self.commands[name].get_short_help_str(120)) for name in names])


app = typer.Typer(
    cls=_GroupedByUser,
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
    """Turn logical forms into English, German and French sentences."""


for _command in chain.from_iterable(_BY_USER.values()):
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
