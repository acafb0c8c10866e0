"""What a user's workbook holds before it is calculated: its constants, its formulas and its settings."""

from collections.abc import Iterable, Mapping
from typing import Any

from pokersheets.core.language import tr
from pokersheets.udfs.cells import CellError

from ...file.addresses import Place, Position, corners
from ...file.archive import Parts
from ...file.package import shared_texts, table_parts, workbook_setting
from ...file.sheet_xml import Formula, SheetXml
from ...file.trees import is_true
from .. import embedded
from .built_ins import DATES
from .forms import UntrustedError
from .plan import MOST_ARRAY_CELLS
from .references import LAST_COLUMN, LAST_ROW, CellRange


class Source:
    """The engine is given only the cells, so each setting that changes a result must be checked here."""

    def __init__(self, parts: Parts, sheets: Mapping[str, SheetXml], formulas: Mapping[Place, Formula]) -> None:
        self.parts, self.sheets, self.formulas = parts, sheets, formulas
        self.fills = {place: _area(place[0], formula.extent) for place, formula in formulas.items()}
        self.constants: dict[str, dict[Position, Any]] = {}
        self.unreadable: dict[Place, str] = {}
        texts = shared_texts(parts)
        # An array leaves its old values in the cells that it fills.
        old = {
            cell
            for place, formula in formulas.items()
            if "ref" in formula.attributes
            for cell in self.fills[place].places()
        }
        for name, sheet in sheets.items():
            self.constants[name] = {}
            for position, value in sheet.constants(texts):
                if (name, position) not in old:
                    self._add_constant((name, position), value)
        self.last_row = max((row for cells in self.constants.values() for row, _ in cells), default=1)
        self._shared = {
            (place[0], formula.attributes.get("si")): place
            for place, formula in formulas.items()
            if formula.text and formula.attributes.get("t") == "shared"
        }
        self._starts_in_1904 = is_true(workbook_setting(parts, "workbookPr", "date1904"))
        self._rounds_as_shown = workbook_setting(parts, "calcPr", "fullPrecision") in ("0", "false")
        self._as_lotus = {name for name, sheet in sheets.items() if sheet.calculates_as_lotus}

    def _add_constant(self, place: Place, value: Any) -> None:
        if value is None or (isinstance(value, CellError) and value.code not in embedded.STANDARD_ERRORS):
            self.unreadable[place] = tr("it could not be read")
            self.fills[place] = CellRange(place[0], *place[1], *place[1])
        else:
            self.constants[place[0]][place[1]] = embedded.for_engine(value)

    def text_of(self, place: Place) -> tuple[str, tuple[int, int]]:
        """A cell's formula, and how many rows and columns it is from the cell that the text was written for."""
        formula = self.formulas[place]
        if formula.attributes.get("t") == "dataTable":
            raise UntrustedError(tr("it is a data table"))
        first = place if formula.text else self._shared.get((place[0], formula.attributes.get("si")), place)
        return self.formulas[first].text, (place[1][0] - first[1][0], place[1][1] - first[1][1])

    def refuse_settings(self, sheet: str, functions: set[str]) -> None:
        if self._rounds_as_shown:
            raise UntrustedError(tr('the workbook is set to "Precision as displayed"'))
        if sheet in self._as_lotus:
            raise UntrustedError(tr("its tab is set to calculate as Lotus 1-2-3 does"))
        if self._starts_in_1904 and functions & {*DATES, "TEXT"}:
            raise UntrustedError(tr("the workbook is set to count dates from 1904"))

    def blocked(self, spills: Iterable[Place], fills: Mapping[Place, CellRange]) -> list[Place]:
        """Those of the spills that have something in their way."""
        too_large = [place for place in spills if not _fits(fills[place])]
        if too_large or sum(area.size[0] * area.size[1] for area in fills.values()) > MOST_ARRAY_CELLS + len(fills):
            return too_large or list(spills)
        owners: dict[Place, Place | None] = {}
        for place, area in fills.items():
            for cell in area.places():
                owners[cell] = None if cell in owners else place
        fixed = [_area(sheet, table.get("ref", "A1")) for sheet, table in table_parts(self.parts)]
        fixed += [_area(name, cells) for name, sheet in self.sheets.items() for cells in sheet.merged_ranges()]
        return [
            place
            for place in spills
            if any(area.meets(fills[place]) for area in fixed)
            or any(owners[cell] != place or cell[1] in self.constants[cell[0]] for cell in fills[place].places())
        ]


def _fits(area: CellRange) -> bool:
    return area.bottom <= LAST_ROW and area.right <= LAST_COLUMN


def _area(sheet: str, cells: str) -> CellRange:
    left, top, right, bottom = corners(cells)
    return CellRange(sheet, top, left, bottom, right)
