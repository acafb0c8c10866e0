"""The commands, and how a failure reaches the user. Each command imports what it needs when it runs."""

import io
import sys
from typing import Annotated

import typer

from pokersheets.core import InputError

from .calculate import calc, evaluate
from .deal import deal
from .doctor import doctor
from .functions import functions
from .install import install, uninstall
from .templates import templates
from .terminal import complain, say

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(deal)
app.command()(templates)
app.command("eval")(evaluate)
app.command()(calc)
app.command()(functions)
app.command()(install)
app.command()(uninstall)
app.command()(doctor)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"pokersheets {version('pokersheets')}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Exact poker functions for spreadsheets, and a deal sheet to pay from."""


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that an old Windows code page lacks must not stop the figures from printing.
            stream.reconfigure(errors="replace")
    try:
        app(arguments, prog_name="pokersheets", windows_expand_args=False)
    except InputError as error:
        complain(str(error))
        sys.exit(1)
