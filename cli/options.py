"""Options that several commands share."""

from enum import StrEnum
from typing import Annotated, Literal

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for another program to read.")]


class LanguageChoice(StrEnum):
    en = "en"
    es = "es"


def language_of(choice: LanguageChoice) -> Literal["en", "es"]:
    return "es" if choice is LanguageChoice.es else "en"
