"""Long columns of one formula, saved as Excel saves a formula that was filled down: once, and shared by the rest.

That keeps the file small and quick to write. Only the first row is calculated, so in the file as it comes every row
must have the same value.
"""

import re
from typing import NamedTuple

from pokersheets.xlsx.file.addresses import address
from pokersheets.xlsx.file.archive import unzipped, zipped
from pokersheets.xlsx.file.package import worksheet_parts
from pokersheets.xlsx.file.sheet_xml import SheetXml

from ..kit import Area, Expr, Workings, fx


class LongColumn(NamedTuple):
    cells: Area

    @property
    def here(self) -> Expr:
        """Its cell in the row of the formula."""
        return self.cells.relative()

    @property
    def above(self) -> Expr:
        return self.cells.part(row=-1).relative()

    @property
    def with_first(self) -> Area:
        """With the fixed cell that the first row has above it."""
        return self.cells.part(row=-1).through(self.cells)


class FilledDown:
    def __init__(self, workings: Workings, rows: int, inputs: Area) -> None:
        self._workings = workings
        self.rows = rows
        self._columns: list[Area] = []
        self._edited = workings.figure("0, after every edit", fx.IFERROR(0 * fx.COUNTA(inputs), 0))

    def total(self, label: str, number: Expr) -> Area:
        """A figure that reads long columns and nothing else.

        LibreOffice opens a shared formula as still to be calculated, and passes no edit on through it until it has
        been. So the figure depends on the inputs too, or it would keep its saved value.
        """
        return self._workings.figure(label, number + self._edited)

    def column(self, label: str, above_first: float | str = 0) -> LongColumn:
        """Put its formula in `cells`, which writes the first row."""
        cells = self._workings.block(self.rows + 1, label=label).put(above_first).part(row=1, height=self.rows)
        self._columns.append(cells)
        return LongColumn(cells)

    def applied_to(self, workbook: bytes) -> bytes:
        parts = unzipped(workbook)
        part = worksheet_parts(parts)[self._columns[0].sheet.name]
        xml = parts[part].decode()
        sheet = SheetXml(parts[part])
        formulas = {formula.position: formula.text for formula in sheet.formulas()}
        for number, column in enumerate(self._columns):
            first = column.top, column.left
            saved = re.search(rf'<c r="{address(first)}"([^>]*)>.*?<v>(.*?)</v>', xml)
            assert saved
            value = saved[2] if 't="str"' in saved[1] else float(saved[2])
            shared = {"t": "shared", "si": str(number)}
            for row in range(column.top, column.top + self.rows):
                cell = row, column.left
                sheet.set_value(cell, None)
                own = (formulas[first], shared | {"ref": column.address}) if cell == first else ("", shared)
                sheet.set_formula(cell, *own)
                sheet.set_value(cell, value)
        # Some readers load only the rows that the sheet says it has.
        last_row = str(self._columns[0].top + self.rows - 1).encode()
        filled = re.sub(
            rb'(<dimension ref="A1:[A-Z]+)(\d+)',
            lambda found: found[1] + max(found[2], last_row, key=int),
            sheet.to_bytes(),
        )
        return zipped(parts | {part: filled})
