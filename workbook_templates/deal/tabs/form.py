"""The cells that the organizer types in, and the results beside them, which are watched for being typed over."""

from collections.abc import Iterable
from typing import Any

from openpyxl.utils.cell import get_column_letter

from pokersheets.core.deal.inputs import CELLS, INPUTS, NOTES, Input, Kind, Value
from pokersheets.core.deal.night import Night
from pokersheets.core.deal.terms import Choice

from ...kit import Area, Column, Expr, Flow, Text, count_of, each, fx, in_context, join, phrase, styles
from ...kit.area import Content
from ...kit.banner import stop
from ...kit.frames import frame_around, frame_name
from ..formulas.entries import group_name
from ..formulas.faults import MOVED
from ..formulas.results import Results
from ..formulas.rules import first_message

HAIRLINE = 2  # The height of a row that is only there to be the edge of frames.
_WATCHED_BELOW = 100  # Rows under a list in which a paste that was too long is noticed.
_DATE_FORMAT = in_context("a date format, in Excel's English codes", "[$-409]d mmmm yyyy")
_OVERTYPED = Text(
    "{tab} tab, cell {cell}: a figure that the sheet works out was typed over. Undo that, or copy the cell beside it "
    "in that column over it."
)
_STYLES = {
    Kind.TEXT: styles.USER_TEXT,
    Kind.MONEY: styles.MONEY,
    Kind.CHANGE: styles.GAIN,
    Kind.PERCENT: styles.PERCENT.but(number_format="0.00%"),
    Kind.CHIPS: styles.WHOLE,
    Kind.WHOLE: styles.WHOLE,
}
REMARK = styles.NOTE.but(vertical="center", indent=1, wrap=False, shrink=True)


class Form:
    """Numbers have no validation, which in LibreOffice would refuse a formula. The status checks them instead."""

    def __init__(self, night: Night, results: Results) -> None:
        self.night, self._results = night, results
        self.inputs: dict[str, Area] = {}
        self._overtyped: list[Expr] = []

    def cell(self, area: Area, name: str, *, across: bool = False, style: styles.Style | None = None) -> Area:
        """One input. Its frame ends above and below it, or `across` on either side, in locked cells with no formula."""
        content = content_of(self.night.cells.get(name))
        cell = self._input(area.keep_open().merged(content, styles.input_of(style or style_of(CELLS[name]))), name)
        frame = cell.part(column=-1, width=3) if across else frame_around(cell)
        frame.named(frame_name(name), hidden=True)
        self._results.entries.addresses[name].put(cell.address)
        return cell

    def line(self, row: Area, name: str, remark: Expr | None = None) -> Area:
        """A label, the cell, an empty column and a remark. A tip that pops up would cover figures."""
        row[0].put(CELLS[name].label, styles.INDENTED)
        row.part(column=3, width=row.width - 3).merged(CELLS[name].remark if remark is None else remark, REMARK)
        return self.cell(row[1], name, across=True)

    def lists(self, group: dict[str, Input], columns: Iterable[Area]) -> None:
        """The lists of a group, side by side. The rows just above and below them must be empty."""
        entries = self._results.entries
        for name, area in zip(group, columns, strict=True):
            values = self.night.lists.get(name, [])
            self._input(area.fill(map(content_of, values), styles.input_of(_style_for(name, values))), name)
            frame_around(area).named(frame_name(name), hidden=True)
            entries.addresses[name].put(get_column_letter(area.left))
        first, *_, last = (self.inputs[name] for name in group)
        block = first.through(last).keep_open()
        above, below = block.part(row=-1, width=block.width), block.part(block.height, 0, _WATCHED_BELOW, block.width)
        entries.rows_above[group_name(group)].put(above.top)
        self._results.cell_faults.outside[group_name(group)].put(fx.IFERROR(fx.COUNTA(above, below), 0))

    def show(self, area: Area, source: Area) -> Area:
        """A column of results. Each cell has the same formula, so sorting the rows moves no figure."""
        area.fill([fx.INDEX(source, row_number(area))] * len(area))
        differs, tab = each(Expr(lambda _: area.full_address)).ne(source), area.sheet.name
        row = fx.SUMPRODUCT(fx.MAX(differs * fx.ROW(area)))
        message = phrase(_OVERTYPED, tab=tab, cell=join(get_column_letter(area.left), row))
        self._overtyped.append(fx.IFERROR(stop(count_of(differs) > 0, message), stop(True, phrase(MOVED, tab=tab))))
        return area

    def close(self) -> None:
        """Call it when every tab is drawn."""
        self._results.status.overtyped.put(first_message(self._results.workings, "figures typed over", self._overtyped))

    def _input(self, area: Area, name: str) -> Area:
        self.inputs[name], kind = area.named(name), INPUTS[name].kind
        return area if isinstance(kind, Kind) else area.validate_choice([one.label for one in kind], strict=False)


def list_table(page: Flow, columns: list[Column], rows: int, height: float, *, totals: bool = False) -> list[Area]:
    """A header, perhaps a row for totals, the edge of the frames, and the rows. Returns the body of each column."""
    skipped = 1 + totals
    first, *others = page.table(columns, rows + skipped)
    first.part(row=-1).repeat_when_printed()
    first.part(row=skipped - 1, width=page.width).row_height(HAIRLINE).style(styles.TEXT)
    if totals:
        first.part(width=page.width).row_height(height).style(styles.MONEY.but(bold=True, fill=styles.BAND))
    bodies = [column.part(row=skipped, height=rows) for column in (first, *others)]
    bodies[0].row_height(height).fill([row_number(bodies[0])] * rows).freeze_before()
    return bodies


def row_number(column: Area) -> Expr:
    """A cell's position in the column, from 1. Unlike `Workings.numbered`, it holds if rows are added above."""
    return fx.ROW() - fx.ROW(column.part(row=-1))


def column_for(name: str) -> Column:
    return Column(INPUTS[name].label, style_of(INPUTS[name]))


def style_of(one: Input) -> styles.Style:
    if one.kind is Kind.DATE:
        return date_style().but(align="left")
    return _STYLES[one.kind] if isinstance(one.kind, Kind) else styles.CENTERED.but(bold=True)


def date_style() -> styles.Style:
    return styles.NUMBER.but(number_format=str(_DATE_FORMAT))


def content_of(value: Value | None) -> Content:
    return value.label if isinstance(value, Choice) else value


def _style_for(name: str, values: list[Any]) -> styles.Style:
    if name in NOTES:
        return styles.CENTERED  # Not a text format, so that the status can see stacks pasted there.
    has_decimals = INPUTS[name].kind is Kind.CHIPS and any(isinstance(one, float) and one % 1 for one in values)
    return styles.MONEY if has_decimals else style_of(INPUTS[name])
