"""Calculating one of our own workbooks. It goes to the engine unchecked, as its tests compare it with LibreOffice."""

import math
from typing import Any

from pokersheets.udfs.cells import NUM_ERROR

from ..file.addresses import Place, Position, positions, size
from ..file.archive import Parts, zipped
from ..file.sheet_xml import edited_sheets
from . import embedded
from .calculation import Calculation, reporting_engine_failures


class TemplateCalculation(Calculation):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        with reporting_engine_failures():
            self.engine = embedded.template_engine(zipped(self._with_fitted_arrays(), compress=False))
            embedded.evaluate(self.engine)

    def value(self, sheet: str, position: Position) -> Any:
        value = embedded.from_engine(self.engine.get_value(sheet, *position))
        return NUM_ERROR if isinstance(value, float) and not math.isfinite(value) else value

    def _value_to_save(self, formula: Place, cell: Position) -> Any:
        value = self.value(formula[0], cell)
        # A spreadsheet shows 15 digits, and more would only make the file larger.
        return 0.0 if value is None else float(f"{value:.15g}") if isinstance(value, float) else value

    def _with_fitted_arrays(self) -> Parts:
        """The parts, with each array formula made to fill exactly its range. The engine would let it spill."""
        with edited_sheets(parts := dict(self._parts)) as xml_of:
            for (tab, position), formula in self._formulas.items():
                if formula.is_array:
                    # The array's saved values would block its own spill.
                    for cell in positions(formula.extent):
                        xml_of(tab).set_value(cell, None)
                    fitted = "{}({},{},{})".format(embedded.FIT, formula.text, *size(formula.extent))
                    xml_of(tab).set_formula(position, fitted, formula.attributes)
        return parts
