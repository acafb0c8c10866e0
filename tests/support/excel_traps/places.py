"""A workbook's formulas, and the cells that a reference in one of them stands for."""

import re
from functools import cached_property
from typing import NamedTuple

from openpyxl.utils.cell import range_boundaries
from openpyxl.worksheet.formula import ArrayFormula

from pokersheets.xlsx.file.addresses import split_reference

from .syntax import Node, parsed

_CELLS = re.compile(r"[A-Z]{1,3}\d+(:[A-Z]{1,3}\d+)?|[A-Z]{1,3}:[A-Z]{1,3}|\d+:\d+")


class Rectangle(NamedTuple):
    sheet: str
    left: int
    top: int
    right: int
    bottom: int

    @property
    def is_one_cell(self):
        return (self.left, self.top) == (self.right, self.bottom)


class Formula(NamedTuple):
    where: str
    sheet: str
    text: str
    tree: Node
    fills: Rectangle | None = None  # None for a formula that is in no cell.
    is_array: bool = False


class Places:
    def __init__(self, workbook):
        self.workbook = workbook
        self.names = {name.upper(): defined.attr_text for name, defined in workbook.defined_names.items()}
        self.sheet_names = set(workbook.sheetnames)
        self._known = {}

    def rectangle(self, reference, sheet):
        """None if it is neither cells nor the name of some."""
        if (reference, sheet) not in self._known:
            own_sheet, cells = split_reference(self.names.get(reference.upper(), reference))
            found = None
            if _CELLS.fullmatch(cells):
                left, top, right, bottom = range_boundaries(cells)
                found = Rectangle(own_sheet or sheet, left or 1, top or 1, right or 16_384, bottom or 1_048_576)
            self._known[reference, sheet] = found
        return self._known[reference, sheet]

    @cached_property
    def in_cells(self):
        found = []
        for sheet in self.workbook:
            for cell in (cell for row in sheet.iter_rows() for cell in row if cell.data_type == "f"):
                is_array = isinstance(cell.value, ArrayFormula)
                text, cells = (cell.value.text, cell.value.ref) if is_array else (cell.value, cell.coordinate)
                where, fills = f"{sheet.title}!{cell.coordinate}", self.rectangle(cells, sheet.title)
                found.append(Formula(where, sheet.title, text, parsed(text), fills, is_array))
        return found

    @cached_property
    def in_highlights(self):
        return [
            Formula(f"{sheet.title}!{formatting.sqref}", sheet.title, text, parsed(text))
            for sheet in self.workbook
            for formatting in sheet.conditional_formatting
            for rule in formatting.rules
            for text in rule.formula
        ]

    @cached_property
    def formulas(self):
        in_names = (Formula(name, "", text, parsed(text)) for name, text in self.names.items())
        return [*self.in_cells, *self.in_highlights, *in_names]
