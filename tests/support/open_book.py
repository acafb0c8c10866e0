"""A workbook open in the embedded engine, with the methods of one open in LibreOffice, so a test can run in both."""

from pathlib import Path

import openpyxl
from openpyxl.utils.cell import coordinate_to_tuple, rows_from_range

from pokersheets.xlsx.calculator.template_calculation import TemplateCalculation
from pokersheets.xlsx.file.addresses import positions
from pokersheets.xlsx.file.archive import unzipped


class EmbeddedBook:
    """A `ref` is a defined name."""

    def __init__(self, path):
        self._names = openpyxl.load_workbook(path).defined_names
        self._calculation = TemplateCalculation(unzipped(Path(path).read_bytes()))
        self._engine = self._calculation.engine

    def set(self, ref, value):
        """Put in a value or a flat list, and clear the rest of the range."""
        sheet, cells = self._place(ref)
        values = iter(value if isinstance(value, list) else [value])
        for position in positions(cells):
            cell = next(values, None)
            cell = float(cell) if isinstance(cell, int) else cell
            # Each change costs the engine a walk over all that depends on it.
            if self._engine.get_value(sheet, *position) != cell or self._engine.get_formula(sheet, *position):
                self._engine.set_value(sheet, *position, cell)

    def set_formula(self, ref, text):
        sheet, cells = self._place(ref)
        self._engine.set_formula(sheet, *positions(cells)[0], text)

    def recalculate(self):
        self._engine.evaluate_all()

    def get(self, ref):
        sheet, cells = self._place(ref)
        rows = [[self._value(sheet, cell) for cell in row] for row in rows_from_range(cells)]
        return rows[0][0] if len(rows) == len(rows[0]) == 1 else rows

    def errors(self):
        """Among the formulas that the file came with."""
        return [problem.cell for problem in self._calculation.problems()]

    def _value(self, sheet, cell):
        value = self._calculation.value(sheet, coordinate_to_tuple(cell))
        return "" if value is None else value

    def _place(self, ref):
        [(sheet, cells)] = self._names[ref].destinations
        return sheet, cells.replace("$", "")
