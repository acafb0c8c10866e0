"""The function reference, as text. `python -m pokersheets.udfs.reference docs/functions.md` rewrites the page."""

import sys
from itertools import groupby
from pathlib import Path

from pokersheets.core.language import Text, tr

from .cells import Result
from .declaration import Function
from .registry import functions

_LARGEST_INLINE_RESULT = 12
_PREVIEW = 5
_HEAD = """\
<!-- Generated from the registry: python -m pokersheets.udfs.reference docs/functions.md -->

# Functions

Arguments in [brackets] may be left out. In the examples, `{1;2;3}` is a column; in your sheet, use a range such as
`B2:B9`. "Shaped like stacks" means a cell beside each stack. [Cell rules](cell-rules.md) says how blanks, text and
errors are read.
"""
_CELL_BY_CELL = Text("Takes ranges too, and answers cell by cell.")


def literal(value: object) -> str:
    """A cell value or a list of rows, as it is typed in an Excel formula."""
    if isinstance(value, list):
        return "{" + ";".join(",".join(map(literal, row)) for row in value) + "}"
    if isinstance(value, str):
        return '"' + value.replace('"', '""') + '"'
    return "" if value is None else f"{value:.15g}"


def example_formula(function: Function) -> str:
    return f"={function.name}({','.join(map(literal, function.example.arguments))})"


def example_result(result: Result) -> str:
    """The result of an example; of a large one, its size and first cells."""
    if isinstance(result, list) and len(result) * len(result[0]) > _LARGEST_INLINE_RESULT:
        corner = literal([row[:_PREVIEW] for row in result[:2]])
        return tr(
            "{rows} rows of {columns}, starting {corner}", rows=len(result), columns=len(result[0]), corner=corner
        )
    return literal(result)


def chapters() -> dict[str, list[Function]]:
    return {str(topic.value): list(group) for topic, group in groupby(functions().values(), lambda one: one.topic)}


def markdown() -> str:
    contents, sections = [_HEAD, "| Topic | Functions |", "|---|---|"], []
    for topic, group in chapters().items():
        contents.append(f"| {topic} | {', '.join(f'[{one.name}](#{one.name.lower()})' for one in group)} |")
        sections += ["", f"## {topic}", *(line for function in group for line in _section(function))]
    return "\n".join([*contents, *sections, ""])


def description(function: Function, *, details: bool = True) -> str:
    sentences = [function.help, details and function.details, function.cell_by_cell and _CELL_BY_CELL]
    return " ".join(map(str, filter(None, sentences)))


def _section(function: Function) -> list[str]:
    return [
        *("", f"### {function.name}", "", f"`{function.signature}`", "", description(function), ""),
        *(f"- `{argument.name}`: {argument.help}" for argument in function.arguments),
        *("", f"`{example_formula(function)}` gives `{example_result(function.example.result)}`"),
    ]


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(markdown(), encoding="utf-8", newline="\n")
