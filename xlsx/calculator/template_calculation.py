"""Calculating one of our own workbooks. It goes to the engine unchecked, as its tests compare it with LibreOffice."""

import math
from typing import Any

from pokersheets.udfs.cells import NUM_ERROR

from ..file.addresses import Place, Position, positions, size
from ..file.archive import Parts, zipped
from ..file.sheet_xml import SheetXml
from . import embedded
from .calculation import Calculation, reporting_engine_failures


class TemplateCalculation(Calculation):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        with reporting_engine_failures():
            self.engine = embedded.template_engine(zipped(parts | self._with_fitted_arrays(), compress=False))
            embedded.evaluate(self.engine)

    def value(self, sheet: str, position: Position) -> Any:
        value = embedded.from_engine(self.engine.get_value(sheet, *position))
        return NUM_ERROR if isinstance(value, float) and not math.isfinite(value) else value

    def _value_to_save(self, formula: Place, cell: Position) -> Any:
        value = self.value(formula[0], cell)
        # A spreadsheet shows 15 digits, and more would only make the file larger.
        return 0.0 if value is None else float(f"{value:.15g}") if isinstance(value, float) else value

    def _with_fitted_arrays(self) -> Parts:
        """The sheets that have array formulas, with each made to fill exactly its range. The engine would spill it."""
        copies: dict[str, SheetXml] = {}
        for (name, position), formula in self._formulas.items():
            if formula.is_array:
                copy = copies[name] = copies.get(name) or SheetXml(self._parts[self._part_names[name]])
                # The array's saved values would block its own spill.
                for cell in positions(formula.extent):
                    copy.set_value(cell, None)
                fitted = "{}({},{},{})".format(embedded.FIT, formula.text, *size(formula.extent))
                copy.set_formula(position, fitted, formula.attributes)
        return {self._part_names[name]: copy.to_bytes() for name, copy in copies.items()}
