"""Texts for users, in their language. The code is in English, and each other language is one file in locales/."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from numbers import Real
from pathlib import Path
from string import Formatter

ENGLISH = "en"
_LOCALES = Path(__file__).with_name("locales")

_language = ContextVar("language", default=ENGLISH)


class Text:
    """A text that is translated when it is shown, for one that is declared before the language is known."""

    def __init__(self, english: str, /, **values: object) -> None:
        self.english = english
        self.context = ""
        self._values = values

    def __str__(self) -> str:
        translation = _translated(self.english, self.context)
        return _LocalNumbers().vformat(translation, (), self._values) if self._values else translation

    def __repr__(self) -> str:
        return f"Text({self.english!r})"

    def format(self, **values: object) -> str:
        """Translated, with these values in its {placeholders}."""
        return _LocalNumbers().vformat(_translated(self.english, self.context), (), self._values | values)

    def in_language(self, language: str) -> str:
        with speaking(language):
            return str(self)

    def in_every_language(self) -> list[str]:
        return [self.in_language(language) for language in languages()]


def tr(english: str, /, **values: object) -> str:
    """A text in the current language. Numbers among the values get that language's decimal and thousands marks."""
    return str(Text(english, **values))


def in_context(context: str, english: str) -> Text:
    """For English that has two translations, such as Stack in a sentence and at the head of a column."""
    text = Text(english)
    text.context = context
    return text


def number_text(number: float, spec: str = ",.15g") -> str:
    """A number, formatted as `format` would, with the marks of the current language."""
    marks = str(in_context("a number, for its thousands and decimal marks", "1,234.5"))
    return format(number, spec).translate({ord(","): marks[1:-5], ord("."): marks[-2]})


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def current_language() -> str:
    return _language.get()


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.stem for path in _LOCALES.glob("*.po")))


@cache
def catalogue(language: str) -> dict[tuple[str, str], str]:
    """Translations by context and English. The .po file is read as it is, so no compiled copy can go stale."""
    import polib

    return {(entry.msgctxt or "", entry.msgid): entry.msgstr for entry in polib.pofile(_LOCALES / f"{language}.po")}


def _translated(english: str, context: str) -> str:
    language = _language.get()
    return english if language == ENGLISH or not english else catalogue(language).get((context, english)) or english


class _LocalNumbers(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return number_text(value, format_spec) if isinstance(value, Real) else format(str(value), format_spec)  # type: ignore[arg-type]
