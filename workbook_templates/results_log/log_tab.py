"""The tab that is typed into. Its rows hold no formulas, so they can be cut, sorted, inserted and deleted."""

from enum import IntEnum
from typing import Any, NamedTuple

from openpyxl.styles import Protection
from openpyxl.utils.cell import get_column_letter

from ..kit import Area, Book, Column, Expr, Text, fx, phrase, styles
from ..kit.banner import draw_banner, is_ok

DATE_FORMAT = "yyyy\\-mm\\-dd"
# Each deleted row brings the end of the block one row nearer, so it starts this far below the last row that is read.
_SPARE_ROWS = 10_000
_LAST_COLUMN = 16_384
# The words in which the status names a row, in lower case. A highlight looks for them.
_ROW_NAMED = Text("row {row} of the log")


class LogColumn(IntEnum):
    """The columns of the log."""

    DATE = 1
    NAME = 2
    COST = 3
    ENTRANTS = 4
    PLACE = 5
    WINNINGS = 6


HEADINGS = {
    LogColumn.DATE: Text("Date"),
    LogColumn.NAME: Text("Tournament"),
    LogColumn.COST: Text("Cost"),
    LogColumn.ENTRANTS: Text("Entrants"),
    LogColumn.PLACE: Text("Place"),
    LogColumn.WINNINGS: Text("Winnings"),
}
_NAMES = ("Dates", "Tournaments", "Costs", "Entrants", "Places", "Winnings")
_STYLES = (
    styles.CENTERED.but(number_format=DATE_FORMAT),
    styles.USER_TEXT,
    styles.MONEY,
    styles.WHOLE,
    styles.WHOLE,
    styles.MONEY,
)


class Log(NamedTuple):
    """`block` runs from a locked blank row above the headings to another far below, so no cut or sort can move it."""

    block: Area
    rows: int
    banner: Area

    def cell(self, row: Expr | int, field: LogColumn | int) -> Expr:
        """Row 2 has the headings, and the entries start in row 3. A field of 0 is the whole row."""
        return fx.INDEX(self.block, row, field)


def draw_log(book: Book, rows: int) -> Log:
    page = book.tab(Text("Log"), [14, 36, 14, 13, 12, 15, 24], one_page=False)
    page.title(book.title)
    banner = draw_banner(page.take().row_height(36), "Status")
    page.note(
        Text(
            "A row for each entry, in any order and in one currency. Cost is all that you paid: buy-in, fee, bounty "
            "and rebuys. Winnings are the prize and the bounties, not the profit. Tournament, Place and Notes may "
            "stay empty."
        )
    )
    fence = page.take().row_height(4).style(styles.TEXT)
    columns = [*map(Column, HEADINGS.values(), _STYLES), Column(Text("Notes"), styles.USER_TEXT)]
    # Centred, a heading stays clear of its sort button.
    header = page.take().row_height(20).fill((column.header for column in columns), styles.HEADER.but(align="center"))
    header.repeat_when_printed()
    body = page.take(rows)
    body.freeze_before()
    body.select()
    for index, name in enumerate(_NAMES):
        body.column(index).named(name)
    spare = page.take(_SPARE_ROWS)
    end = page.take().style(styles.TEXT)
    worksheet = page.sheet.worksheet
    _style_whole_columns(worksheet, [styles.input_of(column.style) for column in columns])
    protection = worksheet.protection
    protection.sort = protection.autoFilter = protection.insertRows = protection.deleteRows = False
    protection.formatCells = False
    worksheet.auto_filter.ref = header.through(body).address
    worksheet.oddFooter.center.text = "&P / &N"  # type: ignore[union-attr]
    # Excel sorts a protected table only if its headings are open too.
    header.part(height=1 + rows + spare.height, width=_LAST_COLUMN).keep_open()
    shown = banner.part()
    is_named = fx.ISNUMBER(fx.FIND(phrase(_ROW_NAMED, row=fx.ROW()), fx.LOWER(shown)))
    body.highlight(is_named & is_ok(shown), styles.CAUTION).highlight(is_named, styles.BAD)
    return Log(fence.through(end[len(LogColumn) - 1]), rows, banner)


def _style_whole_columns(worksheet: Any, column_styles: list[styles.Style]) -> None:
    """A style for each cell would double the file. Excel deletes a row only if all of it is unlocked."""
    for number, style in enumerate(column_styles, start=1):
        style.apply(worksheet.column_dimensions[get_column_letter(number)])
    rest = worksheet.column_dimensions[get_column_letter(len(column_styles) + 1)]
    rest.min, rest.max, rest.protection = len(column_styles) + 1, _LAST_COLUMN, Protection(locked=False)
