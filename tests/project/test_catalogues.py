"""Every text for users has a translation. Run this file to add new texts to the catalogues, and drop old ones."""

import ast
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_file

from pokersheets.core.language import Text, catalogue, languages, number_text, speaking, tr

ROOT = Path(__file__).parents[2]
SOURCES = [
    path
    for folder in ("core", "udfs", "xlsx", "workbook_templates", "cli")
    for path in sorted((ROOT / folder).rglob("*.py"))
    if path != ROOT / "core/language.py"
]
MARKERS = {"tr": (1,), "Text": (1,), "in_context": ((1, "c"), 2)}
each_translation = pytest.mark.parametrize("language", languages()[1:])


@cache
def texts_in_the_code():
    """The files that hold each context and English text."""
    found = {}
    for path in [ROOT / "core/language.py", *SOURCES]:
        for _, english, _, context in extract_from_file("python", path, MARKERS):
            found.setdefault((context or "", english), {})[path.relative_to(ROOT).as_posix()] = None
    return found


def read(language):
    with (ROOT / f"core/locales/{language}.po").open("rb") as file:
        return {(one.context or "", one.id): one.string for one in pofile.read_po(file) if one.id and not one.fuzzy}


def write(language, translations):
    catalog = Catalog()
    for (context, english), files in texts_in_the_code().items():
        translation = translations.get((context, english), "")
        catalog.add(english, translation, [(name, None) for name in files], context=context or None).flags.clear()
    with (ROOT / f"core/locales/{language}.po").open("wb") as file:
        file.write(f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n'.encode())
        file.write(b'"Content-Type: text/plain; charset=utf-8\\n"\n\n')
        pofile.write_po(file, catalog, width=120, omit_header=True)


def placeholders(text):
    try:
        return sorted({(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None})
    except ValueError:
        return None


def faults(texts, translations):
    return [
        key for key in texts if not translations.get(key) or placeholders(translations[key]) != placeholders(key[1])
    ]


@each_translation
def test_every_text_is_translated_with_the_same_placeholders(language):
    assert faults(texts_in_the_code(), catalogue(language)) == [], "python tests/project/test_catalogues.py"


@pytest.mark.parametrize("spanish", [None, "", "Quedan {m}", "Quedan", "Quedan {n}", "Quedan {n:,.2f} {m}", "{n:,.2f"])
def test_a_missing_or_mismatched_translation_would_be_noticed(spanish):
    key = ("", "{n:,.2f} left")
    assert faults([key], {key: spanish}) == [key]
    assert faults([key], {key: "Quedan {n:,.2f}"}) == []


@each_translation
def test_the_catalogue_has_no_old_text(language):
    assert catalogue(language).keys() <= texts_in_the_code().keys()


def calls_of(names):
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
                yield f"{path.relative_to(ROOT)}:{node.lineno}", node


def test_each_text_is_a_literal_and_is_given_all_its_values():
    for where, call in calls_of({"tr", "Text"}):
        assert isinstance(call.args[0], ast.Constant), where
        given = {keyword.arg for keyword in call.keywords}
        if given and None not in given and call.func.id == "tr":
            assert {name for name, _ in placeholders(call.args[0].value)} == given, where


def test_no_error_or_printed_line_is_left_out_of_the_catalogue():
    def words(node):
        if isinstance(node, ast.Constant):
            return isinstance(node.value, str) and any(map(str.isalpha, node.value))
        parts = {ast.JoinedStr: ["values"], ast.IfExp: ["body", "orelse"], ast.BinOp: ["left", "right"]}
        found = (getattr(node, part) for part in parts.get(type(node), ()))
        return any(words(one) for part in found for one in (part if isinstance(part, list) else [part]))

    shown_to_users = calls_of({"InputError", "UnreadableError", "say", "complain", "working"})
    assert [where for where, call in shown_to_users if call.args and words(call.args[0])] == []


def test_numbers_take_the_marks_of_the_language():
    assert tr("{x:,.2f} of {name}", x=10491.5, name="1,2.3") == "10,491.50 of 1,2.3"
    with speaking("es"):
        assert tr("{x:,.2f} of {name}", x=10491.5, name="1,2.3") == "10.491,50 of 1,2.3"
        assert (number_text(2_500_000), number_text(0.191, ".1%")) == ("2.500.000", "19,1%")


def test_a_declared_text_follows_the_language_when_it_is_shown():
    prizes = Text("Prizes")
    with speaking("es"):
        assert str(prizes) == "Premios"
    assert (str(prizes), prizes.in_every_language()[:2]) == ("Prizes", ["Prizes", "Premios"])


if __name__ == "__main__":
    for language in languages()[1:]:
        write(language, read(language))
