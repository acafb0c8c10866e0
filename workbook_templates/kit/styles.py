"""The look of the workbooks."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from openpyxl.cell.cell import Cell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Protection, Side
from openpyxl.styles.differential import DifferentialStyle

INK = "1F2933"
GREY = "5F6B76"
RULE = "D5DBE0"
PAPER = "FFFFFF"
FELT = "14532D"
GREEN = "1E7A46"
PALE_GREEN = "E3F3E8"
RED = "A61B1B"
PALE_RED = "FCE4E4"
AMBER = "7A4B00"
PALE_AMBER = "FFE9B8"
BLUE = "1D4E9E"
BAND = "F1F4F6"
CREAM = "FFFBE6"
SERIES_COLORS = (BLUE, "E0932B", "A7B1BA", GREEN, RED)


@dataclass(frozen=True)
class Style:
    number_format: str = "General"
    size: float = 11
    bold: bool = False
    italic: bool = False
    color: str = INK
    fill: str | None = None
    align: Literal["left", "center", "right"] = "left"
    vertical: Literal["top", "center", "bottom"] = "center"
    wrap: bool = False
    shrink: bool = False  # Smaller type rather than #### or cut text.
    indent: int = 0
    border: Literal["none", "under", "box"] = "none"
    locked: bool = True

    def but(self, **changes: Any) -> "Style":
        return replace(self, **changes)

    def apply(self, cell: Cell) -> None:
        line = Side("thin", color=RULE)
        sides = {"none": (), "under": ("bottom",), "box": ("left", "right", "top", "bottom")}[self.border]
        edges: dict[str, Any] = dict.fromkeys(sides, line)
        cell.font = Font("Calibri", size=self.size, bold=self.bold, italic=self.italic, color=self.color)
        cell.fill = PatternFill("solid", fgColor=self.fill) if self.fill else PatternFill()
        cell.border = Border(**edges)
        cell.alignment = Alignment(
            self.align, self.vertical, wrap_text=self.wrap, shrink_to_fit=self.shrink, indent=self.indent
        )
        cell.protection = Protection(locked=self.locked)
        cell.number_format = self.number_format


@dataclass(frozen=True)
class Highlight:
    """What a conditional format changes."""

    color: str | None = None
    fill: str | None = None
    bold: bool | None = None
    line_under: str | None = None

    def differential(self) -> DifferentialStyle:
        return DifferentialStyle(
            font=Font(color=self.color, bold=self.bold) if self.color or self.bold else None,
            fill=PatternFill("solid", bgColor=self.fill) if self.fill else None,
            border=Border(bottom=Side("thin", color=self.line_under)) if self.line_under else None,
        )


TEXT = Style()
TITLE = Style(size=18, bold=True, color=PAPER, fill=FELT, indent=1)
HEADING = Style(size=12, bold=True, color=FELT, border="under", vertical="bottom")
NOTE = Style(size=10, color=GREY, wrap=True, vertical="top")
HEADER = Style(size=10, bold=True, color=PAPER, fill=FELT, wrap=True)
BANNER = Style(fill=BAND, wrap=True, indent=1)
INDENTED = Style(indent=1, shrink=True)
LEAD = NOTE.but(size=11, color=INK, vertical="center")
WARNING = BANNER.but(color=AMBER, fill=PALE_AMBER)
GROUP_HEADER = HEADER.but(align="center", fill=GREEN)

NUMBER = Style(align="right", shrink=True)
WHOLE = NUMBER.but(number_format="#,##0")
MONEY = NUMBER.but(number_format="#,##0.00")
GAIN = NUMBER.but(number_format="+#,##0.00;-#,##0.00;0.00")
PERCENT = NUMBER.but(number_format="0.0%")
CENTERED = NUMBER.but(align="center")
RESULT_WHOLE = WHOLE.but(bold=True)
RESULT_MONEY = MONEY.but(bold=True)
RESULT_PERCENT = PERCENT.but(bold=True)
# Players also count chips in big blinds, so a small amount keeps its decimals.
CHIPS = NUMBER.but(number_format="[<1000]General;#,##0")
# What is typed into a cell of this format stays text, be it 007 or =1+1.
USER_TEXT = Style(number_format="@", shrink=True)

GOOD = Highlight(GREEN, PALE_GREEN)
CAUTION = Highlight(AMBER, PALE_AMBER)
BAD = Highlight(RED, PALE_RED)


def input_of(style: Style) -> Style:
    """The same, marked as a cell to type in, and unlocked."""
    return style.but(fill=CREAM, color=BLUE, border="box", locked=False)
