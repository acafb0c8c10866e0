"""What the tabs have in common."""

from collections.abc import Sequence

from ...kit import Area, Book, Column, Expr, Flow, Term, Text, first_of, fx, join, styles
from ...kit.banner import draw_banner
from ...kit.formulas import starts_with
from ...kit.frames import framed_cell
from ..formulas.results import Results
from .form import date_style

PLAYER, STACK, TOTAL, PAYOUT, PLACE = Text("Player"), Text("Stack"), Text("Total"), Text("Payout"), Text("Place")
ICM, CHIP_CHOP, EVEN, PRIZE, NET = Text("ICM"), Text("Chip chop"), Text("Even split"), Text("Prize"), Text("Net")
ROW_NUMBER = Column("#", styles.WHOLE.but(color=styles.GREY, size=9, align="center"))
MOST_ON_ONE_PAGE = 45  # Rows of a list, on any tab.
# The colours of the tabs.
TONIGHT, TO_SHOW, HOUSE = styles.GREEN, styles.BLUE, "A7B1BA"
BODY = styles.TEXT.but(size=12)
TO_PAY = styles.RESULT_MONEY.but(fill=styles.PALE_GREEN)


def working_tab(
    book: Book,
    name: Text,
    title: Text,
    widths: list[float],
    status: Expr,
    *,
    rows: int = 0,
    colour: str = TONIGHT,
    status_name: str | None = None,
) -> Flow:
    """A tab to type on, with a low title and the status above all else."""
    page = book.tab(name, widths, landscape=rows <= MOST_ON_ONE_PAGE, one_page=rows <= MOST_ON_ONE_PAGE, colour=colour)
    page.take().row_height(22).merged(title, styles.TITLE.but(size=14))
    draw_banner(page.take().row_height(58), status_name).put(status)
    return page


def draw_heading(page: Flow, title: Text, results: Results, date_span: int = 1) -> None:
    """The heading of a page to print: the title, the event and its date."""
    line, date = page.take().row_height(28), framed_cell("EventDate")
    event = results.entries.typed["Event"]
    line.part(width=page.width - date_span).merged(
        join(title, fx.IF(event.eq(""), "", join(": ", event))), styles.TITLE.but(size=16, shrink=True)
    )
    line.part(column=page.width - date_span, width=date_span).merged(
        fx.IFERROR(fx.IF(date.eq(""), "", date), ""),
        date_style().but(size=12, color=styles.PAPER, fill=styles.FELT, indent=1),
    )


def draw_if_ready(page: Flow, text: Term, fault: Expr, not_ready: Text, style: styles.Style, lines: int) -> Area:
    """A paragraph. While there is a fault, it shows that instead, in red."""
    cell = page.note(fx.IF(fault.eq(""), text, join(not_ready, fault)), style, lines)
    return cell.highlight(starts_with(cell, not_ready), styles.BAD)


def then_below(players: Sequence[Expr], count: Expr, *after: Term) -> list[Expr]:
    """A cell for each player's line, with the lines of `after` straight under the last player."""
    own_cells: list[Term] = [*players, *[""] * len(after)]
    return [
        first_of((count >= line, own), (count >= line - len(after), fx.CHOOSE(line - count, *after)), otherwise="")
        for line, own in enumerate(own_cells, start=1)
    ]


def payout_or_value(results: Results) -> Expr:
    """In a satellite the amount is not the cash to hand over, so it must not be called a payout."""
    return fx.IF(results.pot.seats > 0, Text("Value"), PAYOUT)


def total_of(column: Area) -> Expr:
    return fx.IF(fx.COUNT(column) > 0, fx.SUM(column), "")


def if_used(column: Area, header: Text) -> Expr:
    return fx.IF(fx.COUNT(column) > 0, header, "")
