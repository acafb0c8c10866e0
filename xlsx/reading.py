"""The cell values of a user's workbook."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple

from openpyxl import load_workbook

from pokersheets.core import InputError
from pokersheets.core.language import tr
from pokersheets.udfs.cells import MOST_COLUMNS, MOST_ROWS, CellError, Money, Percent

from .calculator.checked_calculation import CheckedCalculation
from .file.addresses import Place, Position, corners
from .file.archive import unpack
from .file.integrity import refuse_damaged
from .file.package import defined_names, worksheet_parts
from .file.sheet_xml import Formula, SheetXml

# Rows are counted in the bytes, to refuse a huge tab before any time or memory goes on parsing it.
_ROW = re.compile(rb"<(?:\w+:)?row[\s>]")
_PERCENT_FORMAT = re.compile(r"[0#] ?%")
# In a format, [$ only starts the name of a currency or a locale, and _ leaves the width of a mark empty.
_MONEY_FORMAT = re.compile(r"(?<![\[_])(?<!_\\)[$€£¥₹]")


class Typed(NamedTuple):
    formula: str | None
    has_default_ink: bool  # Its font has no colour of its own, or is black.


class _Outline(NamedTuple):
    """What openpyxl's read-only mode does not tell of a tab. The tree that it comes from is too large to keep."""

    formulas: dict[Position, Formula]
    hidden_rows: list[int]
    merged_ranges: list[str]


class Reader:
    def __init__(self, content: bytes) -> None:
        self._content = content
        self._parts = unpack(content)
        refuse_damaged(self._parts)
        self._part_names = worksheet_parts(self._parts)
        self.names = defined_names(self._parts)
        self._rows: dict[str, dict[int, list[Any]]] = {}
        self._outlines: dict[str, _Outline] = {}
        self._struck_through: dict[str, set[Position]] = {}

    @cached_property
    def _workbook(self) -> Any:
        with _opening():
            return load_workbook(io.BytesIO(self._content), read_only=True, data_only=True, keep_links=False)

    @cached_property
    def _with_formulas(self) -> Any:
        with _opening():
            return load_workbook(io.BytesIO(self._content), read_only=True, keep_links=False)

    @property
    def visible_tabs(self) -> list[str]:
        return [tab for tab in self._part_names if self._workbook[tab].sheet_state == "visible"]

    @property
    def tabs(self) -> list[str]:
        return list(self._workbook.sheetnames)

    @property
    def has_comments(self) -> bool:
        return any(re.search(r"(?i)comments?\d*\.xml$", name) for name in self._parts)

    @property
    def has_pictures(self) -> bool:
        return any(name.startswith("xl/media/") for name in self._parts)

    def as_typed(self, tab: str) -> dict[Position, Typed]:
        """Each cell that is not empty, with a formula as its text."""
        sheet = self._with_formulas[tab]
        sheet.reset_dimensions()
        with _opening():
            return {
                (cell.row, cell.column): Typed(_formula_in(cell), _has_default_ink(cell))
                for cells in sheet.iter_rows()
                for cell in cells
                if cell.value is not None
            }

    def hidden_rows(self, tab: str) -> set[int]:
        return set(self._outline(tab).hidden_rows)

    def value(self, place: Place) -> Any:
        """The value of one cell. The workbook is calculated only if this very cell is a formula with no saved value."""
        tab, (row, column) = place
        formula = self._outline(tab).formulas.get((row, column))
        if formula and not formula.has_saved_value:
            return self._calculation.value(*place) if self._calculation.is_calculated(*place) else _no_value()
        return next(iter(self._saved_rows(tab).get(row, [])[column - 1 : column]), None)

    def rows(self, tab: str) -> dict[int, list[Any]]:
        """The rows that are not empty, by number. A formula gives its saved value, or else is calculated.

        Some libraries save 0 for every formula, so one that shows 0 is calculated too.
        """
        rows = self._saved_rows(tab)
        for formula in self._outline(tab).formulas.values():
            row, column = formula.position
            if column > MOST_COLUMNS:
                continue
            cells = rows.setdefault(row, [])
            cells += [None] * (column - len(cells))
            if not formula.has_saved_value or cells[column - 1] == 0:
                if self._calculation.is_calculated(tab, formula.position):
                    cells[column - 1] = self._calculation.value(tab, formula.position)
                elif not formula.has_saved_value:
                    cells[column - 1] = _no_value()
        self._mark_numbers_in_doubt(tab, rows)
        return rows

    def _mark_numbers_in_doubt(self, tab: str, rows: dict[int, list[Any]]) -> None:
        """A prize merged over two places may be for each or for both, and a struck-through stack may be gone."""
        merged = map(corners, self._outline(tab).merged_ranges)
        doubts = {(top, left): tr("a number merged over rows") for left, top, _, bottom in merged if bottom > top}
        doubts |= dict.fromkeys(self._struck_through[tab], tr("a number that is struck through"))
        for (row, column), why in doubts.items():
            if any(isinstance(cell, int | float) for cell in rows.get(row, [])[column - 1 : column]):
                rows[row][column - 1] = CellError(why)

    def _part(self, tab: str) -> bytes:
        if tab not in self._part_names:
            tabs = ", ".join(self._part_names)
            raise InputError(tr("The workbook has no tab called {tab}. It has: {tabs}.", tab=tab, tabs=tabs))
        return self._parts[self._part_names[tab]]

    def _outline(self, tab: str) -> _Outline:
        if tab not in self._outlines:
            sheet = SheetXml(self._part(tab))
            formulas = {formula.position: formula for formula in sheet.formulas()}
            self._outlines[tab] = _Outline(formulas, sheet.hidden_rows(), sheet.merged_ranges())
        return self._outlines[tab]

    def _saved_rows(self, tab: str) -> dict[int, list[Any]]:
        if tab not in self._rows:
            if len(_ROW.findall(self._part(tab))) > MOST_ROWS:
                raise InputError(tr("The {tab} tab has too many rows. The limit is {most:,}.", tab=tab, most=MOST_ROWS))
            sheet = self._workbook[tab]
            sheet.reset_dimensions()  # Some programs declare a size that would cut the table short.
            with _opening():
                rows, struck = {}, set()
                for number, cells in enumerate(sheet.iter_rows(), start=1):
                    if filled := [cell for cell in cells if cell.value is not None]:
                        rows[number] = [_value(cell) for cell in cells[:MOST_COLUMNS]]
                        struck |= {(number, cell.column) for cell in filled if cell.font.strike}
            self._rows[tab], self._struck_through[tab] = rows, struck
        return self._rows[tab]

    @cached_property
    def _calculation(self) -> CheckedCalculation:
        return CheckedCalculation(self._parts)


@contextmanager
def _opening() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of parts that it would drop if it saved.
            yield
    except Exception as error:  # A damaged part can fail in any way.
        raise InputError(tr("The workbook is damaged ({why}). Save it again as .xlsx.", why=error)) from error


def _no_value() -> CellError:
    return CellError(tr("a formula with no saved value"))


def _formula_in(cell: Any) -> str | None:
    return getattr(cell.value, "text", None) or str(cell.value) if cell.data_type == "f" else None


def _has_default_ink(cell: Any) -> bool:
    colour = cell.font.color
    return colour is None or colour.type != "rgb" or colour.rgb.endswith("000000")


def _value(cell: Any) -> Any:
    if cell.data_type == "e":
        return CellError(cell.value)
    if type(cell.value) not in (int, float):
        return cell.value
    if _PERCENT_FORMAT.search(cell.number_format):
        return Percent(cell.value)
    return Money(cell.value) if _MONEY_FORMAT.search(cell.number_format) else cell.value
