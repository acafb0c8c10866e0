"""What every calculation of a workbook does: finding its formulas, and saving their values into its parts."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import formualizer

from pokersheets.core import InputError
from pokersheets.core.language import tr
from pokersheets.udfs.cells import CellError

from ..file.addresses import Place, Position, positions, reference_to, split_reference
from ..file.archive import Parts
from ..file.package import worksheet_parts
from ..file.sheet_xml import SheetXml


class Problem(NamedTuple):
    cell: str
    reason: str
    has_value: bool  # False where it is left for a spreadsheet application to calculate.
    is_cause: bool = True  # False where it only depends on another problem.


class Calculation(ABC):
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._part_names = worksheet_parts(parts)
        self._sheets = {name: SheetXml(parts[part]) for name, part in self._part_names.items()}
        self._formulas = {
            (name, formula.position): formula for name, sheet in self._sheets.items() for formula in sheet.formulas()
        }

    @property
    def formula_count(self) -> int:
        return len(self._formulas)

    @abstractmethod
    def value(self, sheet: str, position: Position) -> Any: ...

    @abstractmethod
    def _value_to_save(self, formula: Place, cell: Position) -> Any:
        """What to save in one of the cells that a formula fills."""

    def values(self, reference: str) -> list[Any]:
        """The values of a range such as 'My sheet'!$A$1:$A$9, row by row."""
        sheet, cells = split_reference(reference)
        return [self.value(sheet, position) for position in positions(cells)]

    def problems(self) -> list[Problem]:
        return [problem for place in self._formulas if (problem := self._problem(place))]

    def saved(self) -> Parts:
        """The parts of the workbook, with a value beside every formula that could be calculated."""
        for place in self._formulas:
            for position in self._result_cells(place):
                self._sheets[place[0]].set_value(position, self._value_to_save(place, position))
        changed = {name for name, _ in self._formulas}
        return self._parts | {self._part_names[name]: self._sheets[name].to_bytes() for name in changed}

    def _problem(self, place: Place) -> Problem | None:
        values = (self.value(place[0], position) for position in self._result_cells(place))
        error = next((value for value in values if isinstance(value, CellError)), None)
        return Problem(reference_to(place), error.code, has_value=True) if error else None

    def _extent(self, place: Place) -> str:
        return self._formulas[place].extent

    def _result_cells(self, place: Place) -> list[Position]:
        return positions(self._extent(place)) if "ref" in self._formulas[place].attributes else [place[1]]


@contextmanager
def reporting_engine_failures() -> Iterator[None]:
    try:
        yield
    except (formualizer.ExcelEvaluationError, formualizer.FormualizerHostError, OSError, RuntimeError) as error:
        raise InputError(tr("The workbook could not be calculated: {cause}", cause=error)) from error
