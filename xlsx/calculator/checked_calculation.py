"""Calculating a user's workbook. A formula that fails the checks in `checked` is left for a spreadsheet."""

import re
from typing import Any

from pokersheets.core import InputError
from pokersheets.core.language import tr

from ..file.addresses import Place, Position, address, positions, reference_to, size
from ..file.archive import DAMAGED, Parts
from ..file.integrity import refuse_damaged
from .calculation import Calculation, Problem, reporting_engine_failures
from .checked.plan import MOST_ARRAY_CELLS
from .checked.run import Progress, settled_run
from .checked.source import Source


class CheckedCalculation(Calculation):
    def __init__(self, parts: Parts, progress: Progress = lambda done, total: None) -> None:
        refuse_damaged(parts)
        super().__init__(parts)
        self._check_arrays()
        with reporting_engine_failures():
            self._run = settled_run(Source(parts, self._sheets, self._formulas), progress)

    def value(self, sheet: str, position: Position) -> Any:
        return self._run.value((sheet, position))

    def is_calculated(self, sheet: str, position: Position) -> bool:
        return (sheet, position) not in self._run.untrusted

    def saved(self) -> Parts:
        """A spill whose size has changed gets its new range, and its old cells are cleared."""
        for place, formula in self._formulas.items():
            if "ref" in formula.attributes and self._extent(place) != formula.extent:
                sheet = self._sheets[place[0]]
                for position in positions(formula.extent):
                    sheet.set_value(position, None)
                sheet.set_formula(formula.position, formula.text, formula.attributes | {"ref": self._extent(place)})
        return super().saved()

    def _value_to_save(self, formula: Place, cell: Position) -> Any:
        return self.value(formula[0], cell) if self.is_calculated(*formula) else None

    def _problem(self, place: Place) -> Problem | None:
        if not self.is_calculated(*place):
            reason = tr("not calculated: {cause}", cause=self._run.untrusted[place])
            return Problem(reference_to(place), reason, has_value=False, is_cause=place not in self._run.dependents)
        problem = super()._problem(place)
        return problem and problem._replace(reason=f"{problem.reason} {self._run.outcomes[place].refusal}".strip())

    def _extent(self, place: Place) -> str:
        """A spill that was not calculated keeps the cells that it had."""
        formula = self._formulas[place]
        has_spilled = formula.is_array and formula.is_dynamic and self.is_calculated(*place)
        return self._run.fills[place].cells if has_spilled else formula.extent

    def _check_arrays(self) -> None:
        arrays = [formula for formula in self._formulas.values() if "ref" in formula.attributes]
        if not all(
            re.fullmatch(rf"{address(one.position)}(:[A-Z]{{1,3}}\d+)?", one.extent) and min(size(one.extent)) > 0
            for one in arrays
        ):
            raise InputError(str(DAMAGED))
        sizes = (size(formula.extent) for formula in arrays)
        if sum(height * width for height, width in sizes) > MOST_ARRAY_CELLS:
            raise InputError(tr("Array formulas fill too many cells. The limit is {limit:,}.", limit=MOST_ARRAY_CELLS))
