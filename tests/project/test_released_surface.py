"""What the manual shows keeps working. released_surface.json only ever grows: run this file to add what is new."""

import dataclasses
import inspect
import io
import json
import re
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path

import openpyxl
import pytest
from typer.main import get_command

from pokersheets import core
from pokersheets.cli.app import app, main
from pokersheets.udfs import call
from pokersheets.udfs.registry import functions
from pokersheets.workbook_templates.catalog import EVERY_WORKBOOK

ROOT = Path(__file__).parents[2]
RECORD = Path(__file__).with_name("released_surface.json")
# Under these headings the order counts, and a new item must be optional and last.
IN_ORDER = ("function", "lambda", "python", "tuple")
PAGES_THAT_LIST_NAMES = {
    "deal-sheet.xlsx": "deal-sheet.md",
    "deal-sheet-add-in.xlsx": "deal-sheet.md",
    "odds-cheat-sheet.xlsx": "cheat-sheet.md",
    "equity.xlsx": "cheat-sheet.md",
    "results.xlsx": "results-log.md",
}
# Between them, these use every choice of an option and bring out every key of the JSON.
DEALS = (
    "--stacks 50;30;20 --prizes 500;300;200 --method icm --odd-to player",
    "--stacks 50;30;20 --prizes 500;300;200 --method chip-chop --heads 9;9;9 --heads-rule apart",
    "--stacks 50;30;20 --prizes 500;300;200 --method capped-chop --heads 9;9;9 --heads-rule own",
    "--stacks 50;30;20 --prizes 500;300;200 --method even --heads 9;9;9 --heads-rule chips",
    "--stacks 50;30;20 --prizes 500;300;200 --method blend --blend 70%",
    "--stacks 50;30;20 --prizes 500;300;200 --method negotiated --agreed 400;320;280",
    "--stacks 50;30;20 --prizes 503;300;200 --round-to 10 --odd-to tip",
    "--stacks 50;30;20 --prizes 500;500 --seat-value 500 --takes-seat yes;;no",
    "--stacks 50;30;0 --names Ann;Bob;Cy --prizes 50%;30%;20% --pool 1000 --out-in-place ;;3",
)


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def in_backticks(text):
    return set(re.findall(r"`([\w-]+)", text))


def worksheet_functions():
    for name, function in functions().items():
        yield f"function {name}", [f"[{one.name}]" if one.optional else one.name for one in function.arguments]


def parameters(function):
    found = inspect.signature(function).parameters.values()
    marks = {inspect.Parameter.KEYWORD_ONLY: "=", inspect.Parameter.POSITIONAL_ONLY: "/"}
    return [(one.name if one.default is one.empty else f"[{one.name}]") + marks.get(one.kind, "") for one in found]


def python_names():
    yield "python udfs.call", parameters(call)
    for name in core.__all__:
        public = getattr(core, name)
        if not inspect.isclass(public):
            yield f"python {name}", parameters(public)
        elif issubclass(public, Exception):
            yield f"bases {name}", [base.__name__ for base in public.__bases__]
        elif issubclass(public, tuple):
            yield f"tuple {name}", public._fields
        elif hasattr(public, "of"):
            # Such a class is made by `of`, and only the attributes that its docstring shows are public.
            members = {*vars(public), *(field.name for field in dataclasses.fields(public))}
            yield f"python {name}.of", parameters(public.of)
            yield f"attributes {name}", sorted(members & set(re.findall(r"[.`](\w+)", public.__doc__)))
        else:
            yield f"attributes {name}", sorted(field.name for field in dataclasses.fields(public))


def commands():
    root = get_command(app)
    for name, command in {"pokersheets": root, **root.commands}.items():
        yield f"command {name}", sorted(flag for one in command.params for flag in one.opts if flag.startswith("-"))


def json_keys():
    for options in DEALS:
        with redirect_stdout(io.StringIO()) as out, pytest.raises(SystemExit, match="0"):
            main(["deal", *options.split(), "--json", "--no-sheet"])
        printed = json.loads(out.getvalue())
        inner = {f"{key}.{one}" for key in ("players", "finishers") for row in printed.get(key, ()) for one in row}
        yield f"json {options}", sorted({*printed, *inner, f"method={printed['method']}"})


def workbooks():
    for template in EVERY_WORKBOOK:
        file_name = template.file_name.english
        names = openpyxl.load_workbook(io.BytesIO(template.build("en")), read_only=True).defined_names
        shown = in_backticks(page(PAGES_THAT_LIST_NAMES[file_name])) if file_name in PAGES_THAT_LIST_NAMES else set()
        # The manual shortens the list of the deal sheet's inputs. Each has a frame, which is part of the format too.
        shown |= {one for name in names if name.endswith("_Frame") for one in (name, name.removesuffix("_Frame"))}
        yield f"workbook {file_name}", sorted(shown & names.keys())
        for name in filter(lambda name: name.startswith("POKER."), names):
            declared = re.match(r"_xlfn\.LAMBDA\(((?:_xl(?:pm|op)\.\w+,)*)", names[name].attr_text)[1]
            found = re.findall(r"_xl(pm|op)\.(\w+)", declared)
            yield f"lambda {name}", [f"[{one}]" if kind == "op" else one for kind, one in found]


@cache
def surface():
    """Optional arguments are in brackets."""
    parts = (worksheet_functions, python_names, commands, json_keys, workbooks)
    return {key: " ".join(items) for part in parts for key, items in part()}


def breaks(released, current):
    def still_works(key):
        before, now = released[key].split(), current[key].split()
        if not key.startswith(IN_ORDER):
            return set(before) <= set(now)
        return now[: len(before)] == before and all(added.startswith("[") for added in now[len(before) :])

    return [key for key in released if key not in current or not still_works(key)]


@pytest.mark.slow
def test_the_surface_is_recorded_and_nothing_released_has_changed():
    released = json.loads(RECORD.read_text())
    assert breaks(released, surface()) == []
    assert surface() == released, "python tests/project/test_released_surface.py"


def test_the_record_holds_every_flag_and_json_key_in_the_manual():
    recorded = set(re.findall(r"[\w-]+", RECORD.read_text()))
    about_json = re.search(r"^#+ JSON\n(.*?)(?=^#|\Z)", page("command-line.md"), re.MULTILINE | re.DOTALL)[1]
    shown = in_backticks(about_json) | set(re.findall(r"--[a-z][\w-]*", page("command-line.md")))
    assert {"gain_against_icm", "--play-for"} <= shown
    assert shown - recorded <= {"null", "--help"}


@pytest.mark.parametrize("now", [{}, {"function F": "b a"}, {"function F": "a"}, {"function F": "a b c"}])
def test_a_break_would_be_noticed(now):
    assert breaks({"function F": "a b"}, now) == ["function F"]


if __name__ == "__main__":
    if broken := breaks(json.loads(RECORD.read_text()), surface()):
        raise SystemExit(f"These would break what was released: {broken}")
    RECORD.write_text(json.dumps(surface(), indent=2) + "\n")
