"""Printing. What users wrote is shown as it is: never as markup, and never as control codes."""

from rich.console import Console
from rich.text import Text


def plain(text: str, style: str = "") -> Text:
    """Text that the terminal shows literally."""
    return Text("".join(mark if mark.isprintable() or mark == "\n" else " " for mark in text), style=style)


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def say(text: str, style: str = "") -> None:
    console().print(plain(text, style), soft_wrap=True)


def complain(text: str, style: str = "red") -> None:
    console(stderr=True).print(plain(text, style), soft_wrap=True)
