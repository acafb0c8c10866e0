"""The roster: one row for each person, for the whole night."""

from pokersheets.core.deal.inputs import BOUGHT, PLAYERS, ROSTER

from ...kit import Book, Column, Text, fx, styles
from ..formulas.results import Results
from ..formulas.standings import Standings
from .form import Form, column_for, list_table
from .pages import NET, PRIZE, ROW_NUMBER, TO_PAY, TOTAL, total_of, working_tab

_WIDTHS: list[float] = [4, 24, 9.5, 11, 9.5, 11, 14, 14, 13, 13, 11, 13, 13]
_HINT = styles.NOTE.but(size=9, vertical="bottom", indent=1)
# Each hint, after the number of columns that it spans.
_HINTS = (
    (2, Text("Optional. Spell names as on the Deal tab.")),
    (3, Text("How many. Buy-ins past the first are re-entries.")),
    (2, Text("Type the place, pay the Prize, then type it here.")),
    (4, Text("For a deal: a knockout, ICM plus 200, two out in one hand, a satellite.")),
    (2, Text("Net is the prize less what they put in.")),
)


def draw_players(book: Book, form: Form, results: Results, standings: Standings) -> None:
    rows = len(standings.net)
    page = working_tab(book, PLAYERS, Text("Players tonight"), _WIDTHS, results.status.text, rows=rows)
    hints, column = page.take().row_height(26), 0
    for width, hint in _HINTS:
        hints.part(column=column, width=width).merged(hint, _HINT)
        column += width
    columns = [ROW_NUMBER, *map(column_for, ROSTER), Column(PRIZE, TO_PAY), Column(NET, styles.GAIN)]
    numbers, *inputs, prizes, nets = list_table(page, columns, rows, 16.5, totals=True)
    form.lists(ROSTER, inputs)
    form.show(prizes, standings.prize).named("RosterPrizes")
    form.show(nets, standings.net).named("Net")
    totals = numbers.named("ExtrasRows").part(row=-2, width=page.width)
    totals[1].put(TOTAL, styles.TEXT.but(bold=True, fill=styles.BAND))
    for name in (*BOUGHT, "PaidOut", "Heads"):
        cell = totals[form.inputs[name].left - 1].put(total_of(results.entries.typed[name]))
        if name in BOUGHT:
            cell.style(styles.RESULT_WHOLE.but(fill=styles.BAND))
    totals[prizes.left - 1].put(total_of(standings.prize))
    is_paid = fx.SUM(form.inputs["PaidOut"].relative()) >= fx.SUM(prizes.relative())
    prizes.highlight(fx.ISNUMBER(prizes.relative()) & is_paid, styles.Highlight(styles.GREY, styles.BAND))
    inputs[0].select()
