"""What the chosen seat's range holds on the board, as a table and a bar chart."""

from pokersheets.core.cards.hands.holdings import DRAWS, MADE, Holding
from pokersheets.core.language import in_context

from ..kit import Answer, Book, Column, Series, Text, Workings, add_chart, fx, join, number_in, phrase, styles
from ..kit.cell_tests import is_empty
from .range_chart import ChosenSeat, explain
from .showdown import ShowdownCells

_CAPTION = Text("Seat {seat} on {board}: {held}. Change the cards and the seat on the Equity tab.")
_ROW_HEIGHT = 15.5
_LONGEST_QUOTE = 150


def draw_holdings(book: Book, spot: ShowdownCells, chosen: ChosenSeat, workings: Workings) -> None:
    page = book.tab(Text("Holdings"), [32, 11, 11, 2, 92], landscape=True)
    page.title(Text("What the range holds on this board"))
    arguments = (chosen.held, spot.board, chosen.dead)
    answer = Answer(workings, "RANGE_BREAKDOWN", arguments, chosen.inputs, (len(Holding), 3))
    held = join(fx.LEFT(chosen.held, _LONGEST_QUOTE), fx.IF(fx.LEN(chosen.held) > _LONGEST_QUOTE, "…", ""))
    caption = phrase(_CAPTION, seat=chosen.seat, board=spot.board, held=held)
    hint = fx.IF(fx.AND(chosen.hint.eq(""), is_empty(spot.board)), Text("Type a flop on the Equity tab."), chosen.hint)
    explain(page.take().row_height(32), "HoldingsCaption", answer, caption, hint)

    table, _, right = page.split(3, 1, 1)
    names, combos, shares = table.table(
        [
            Column(Text("Holding"), styles.INDENTED),
            Column(Text("Combos"), styles.NUMBER.but(number_format="#,##0.0", indent=1)),
            Column(in_context("a part of a range", "Share"), styles.PERCENT.but(bold=True, indent=1)),
        ],
        len(Holding),
    )
    names.fill(holding.text for holding in Holding).row_height(_ROW_HEIGHT)
    cells = answer.cells()
    combos.fill(cells[1::3]).named("HoldingCombos")
    shares.fill(cells[2::3]).named("HoldingShares")
    rows = names.through(shares)
    rows.part(len(MADE), height=len(DRAWS), width=rows.width).shade(styles.BAND)
    rows.highlight(number_in(combos.relative(fixed_column=True)).eq(0), styles.Highlight(styles.GREY, bold=False))

    def bars(name: Text, kind: tuple[Holding, ...], color: str) -> Series:
        values = (number_in(share) if holding in kind else 0 for holding, share in zip(Holding, shares, strict=True))
        return Series(name, workings.listed(name.english, values), color)

    series = [bars(Text("Made hands"), MADE, styles.GREEN), bars(Text("Draws"), DRAWS, styles.BLUE)]
    add_chart(right.take(len(Holding) + 1), "bars", Text("Share of the range"), names, series, number_format="0%")
    page.below(table)
    page.gap(4)
    page.note(
        Text(
            "The made hands total 100%, and the draws overlap them. A pair that is only on the board is not the "
            "player's. The board, the dead cards and the other seats' known cards block combos."
        )
    )
