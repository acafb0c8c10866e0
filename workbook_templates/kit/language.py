"""Text in the languages of the workbooks."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Language: TypeAlias = Literal["en", "es"]
LANGUAGES: tuple[Language, ...] = ("en", "es")


@dataclass(frozen=True)
class T:
    """One text, in English and in Spanish."""

    en: str
    es: str


def translated(text: T | str, language: Language) -> str:
    return text if isinstance(text, str) else text.en if language == "en" else text.es
