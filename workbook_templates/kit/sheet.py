"""One tab of a workbook being drawn."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import Cell
from openpyxl.worksheet.worksheet import Worksheet

from pokersheets.xlsx.file.addresses import Position

from .styles import Style


@dataclass(frozen=True)
class Sheet:
    workbook: Workbook
    worksheet: Worksheet
    widths: Sequence[float]
    known_styles: dict[Style, Any]  # Shared by the workbook's tabs.
    open_ranges: list[str] = field(default_factory=list)
    # The formulas that were filled down. They go straight into the XML, as openpyxl takes long over each cell.
    filled_down: dict[Position, str] = field(default_factory=dict)
    shared_formulas: list[str] = field(default_factory=list)  # The range of each.

    @property
    def name(self) -> str:
        return self.worksheet.title

    def apply_style(self, style: Style, cell: Cell) -> None:
        # openpyxl hashes every font and border that it is given, which would take most of the time.
        styled: Any = cell
        if style in self.known_styles:
            styled._style = copy(self.known_styles[style])
        else:
            style.apply(cell)
            self.known_styles[style] = copy(styled._style)
