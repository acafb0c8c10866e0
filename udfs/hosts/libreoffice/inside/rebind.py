"""Binds the calls of our functions that LibreOffice did not recognise when it opened a workbook.

Version 7.4 does not find an extension's functions by their plain names in an .xlsx, and no version follows Excel's link
to the add-in. Only the open document changes, and it is not marked as modified.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from .names import FUNCTIONS_SERVICE, add_in_links, respelled

_FORMULA_CELLS = 16  # com.sun.star.sheet.CellFlags.FORMULA
_CALC_A1 = 0  # com.sun.star.sheet.AddressConvention.OOO


def rebind(document: Any, names: Sequence[str]) -> None:
    bound = partial(_bound, frozenset(names), add_in_links(document.ExternalDocLinks.ElementNames))
    found = [(cell, formula) for sheet in document.Sheets for cell, formula in _unbound_cells(sheet, bound)]
    scopes = [document, *document.Sheets]
    defined = [(name, formula) for scope in scopes for name in scope.NamedRanges if (formula := bound(name.Content))]
    if not found and not defined:
        return
    parser = document.createInstance("com.sun.star.sheet.FormulaParser")
    parser.CompileEnglish, parser.FormulaConvention = True, _CALC_A1  # As the API gives formulas.
    with _unnoticed(document):
        for name, formula in defined:
            name.setContent(formula)
        for cell, formula in found:
            if formula.startswith("{"):
                _rebind_array(cell, formula[1:-1])
            else:
                # Unlike a formula as text, tokens are accepted on a protected sheet.
                cell.setTokens(parser.parseFormula(formula, cell.CellAddress))
        document.calculateAll()


def _bound(ours: frozenset[str], links: set[int], formula: str) -> str | None:
    """The formula as it must be entered again, or None if there is nothing to bind."""
    lowered = formula.lower()
    if "_" not in formula or not any(name.lower() in lowered for name in ours):
        return None
    # The API gives a bound function under the name of its service, in capitals.
    if formula == respelled(formula, ours, links, f"{FUNCTIONS_SERVICE.upper()}."):
        return None
    return respelled(formula, ours, links)


def _unbound_cells(sheet: Any, bound: Callable[[str], str | None]) -> Iterator[tuple[Any, str]]:
    for block in sheet.queryContentCells(_FORMULA_CELLS):
        for top, row in enumerate(block.getFormulaArray()):
            for left, formula in enumerate(row):
                if plain := bound(formula):
                    yield block.getCellByPosition(left, top), plain


def _rebind_array(cell: Any, formula: str) -> None:
    sheet = cell.Spreadsheet
    cells = sheet.createCursorByRange(cell)
    cells.collapseToCurrentArray()
    if (cells.RangeAddress.StartColumn, cells.RangeAddress.StartRow) != (cell.CellAddress.Column, cell.CellAddress.Row):
        return
    protected = sheet.isProtected()
    try:
        sheet.unprotect("")
    except Exception:
        return  # It has a password.
    try:
        cells.setArrayFormula(formula)
    finally:
        if protected:
            sheet.protect("")


@contextmanager
def _unnoticed(document: Any) -> Iterator[None]:
    """No calculation after each cell, nothing to undo, and no question on closing."""
    automatic, modified = document.isAutomaticCalculationEnabled(), document.isModified()
    document.UndoManager.lock()
    document.enableAutomaticCalculation(False)
    try:
        yield
    finally:
        document.enableAutomaticCalculation(automatic)
        document.UndoManager.unlock()
        document.setModified(modified)
