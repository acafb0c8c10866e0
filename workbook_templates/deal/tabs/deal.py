"""The first tab: the table, tonight's terms, and the methods side by side. Nine players fit a screen of 1366 by 768."""

from pokersheets.core.deal.inputs import CELLS, DEAL, NOTES, TABLE

from ...kit import Area, Book, Column, Expr, Flow, Text, fx, number_in, styles
from ..formulas.desk import PAID
from ..formulas.results import Results
from .form import Form, column_for, list_table
from .pages import CHIP_CHOP, EVEN, ICM, ROW_NUMBER, TO_PAY, TOTAL, if_used, payout_or_value, total_of, working_tab

_WIDTHS: list[float] = [3.5, 18, 11, 4, 4, 4, 10.5, 10, 7.5, 11, 11, 11, 12, 9.5, 11, 9, 8.5, 7]
_SMALL_LABEL = styles.NOTE.but(size=9, vertical="bottom", align="right")
# The terms that the players negotiate, in one row. Each takes this many columns.
_TERMS = {"Method": 1, "RoundTo": 1, "PlayFor": 3, "PlayForPercent": 1, "Tip": 1, "TipPercent": 1, "Bounties": 1}
_TERMS |= {"CashToPay": 1, "TitleGoesTo": 2, "Checked": 1}
_WITH_A_TOTAL = ("IcmDeal", "ChipChop", "EvenChop", "Payout", "GivesToPlayFor", "GivesToTip")


def draw_deal(book: Book, form: Form, results: Results) -> None:
    rows, by_colour = len(results.payout), results.seats.by_colour
    page = working_tab(book, DEAL, book.title, _WIDTHS, results.status.text, rows=rows, status_name="Status")
    _draw_terms(page, form, fx.IF(results.has_ladder & (results.pot.prizes_left > 0), results.pot.prizes_left, ""))
    page.gap(4)
    shown: dict[str, tuple[Area, Column]] = {
        "CountedByColour": (by_colour, Column(if_used(by_colour, Text("Counted by colour")), styles.WHOLE)),
        "ChipShare": (results.chip_share, Column(Text("Chip share"), styles.PERCENT)),
        "IcmDeal": (results.icm, Column(ICM, styles.MONEY)),
        "ChipChop": (results.chip_chop, Column(CHIP_CHOP, styles.MONEY)),
        "EvenChop": (results.even, Column(EVEN, styles.MONEY)),
        "Payout": (results.payout, Column(payout_or_value(results), TO_PAY)),
        "GainAgainstIcm": (results.gain, Column(Text("Against\nICM"), styles.GAIN)),
        "TotalIfWins": (results.if_they_win, Column(if_used(results.gives, Text("Total if they win")), styles.MONEY)),
        "GivesToPlayFor": (results.gives, Column(if_used(results.gives, Text("Leaves in play")), styles.MONEY)),
        "GivesToTip": (results.tip_share, Column(if_used(results.tip_share, Text("Gives\nto tip")), styles.MONEY)),
    }
    columns = [ROW_NUMBER, *map(column_for, TABLE), *(column for _, column in shown.values())]
    # The total is above the players, where it stays in view.
    numbers, *areas, paid = list_table(page, [*columns, Column("", styles.CENTERED)], rows, 16.5, totals=True)
    header, totals = (numbers.named("DealRows").part(row=row, width=page.width) for row in (-3, -2))
    header.row_height(28).part(column=3, width=len(NOTES)).fill([None] * len(NOTES)).merged(
        Text("Notes"), styles.HEADER.but(align="center")
    )
    form.lists(TABLE, areas[: len(TABLE)])
    drawn = dict(zip(shown, areas[len(TABLE) :], strict=True))
    for name, (source, _) in shown.items():
        form.show(drawn[name], source).named(name)
        if name in _WITH_A_TOTAL:
            totals[drawn[name].left - 1].put(total_of(source))
    form.show(paid, _who_was_paid(results))
    totals[1].put(TOTAL, styles.TEXT.but(bold=True, fill=styles.BAND))
    totals[2].put(total_of(results.stack), styles.RESULT_WHOLE.but(fill=styles.BAND))
    totals[form.inputs["Agreed"].left - 1].put(total_of(results.entries.typed["Agreed"]))
    gain = drawn["GainAgainstIcm"]
    gain.highlight(number_in(gain.relative()) > 0, styles.Highlight(styles.GREEN))
    gain.highlight(number_in(gain.relative()) < 0, styles.Highlight(styles.RED))
    drawn["Payout"].highlight(paid.relative().ne(""), styles.Highlight(styles.GREY, styles.BAND))
    form.inputs["Players"].select()


def _who_was_paid(results: Results) -> Area:
    return results.workings.column("has been paid", lambda paid: fx.IF(paid > 0, PAID, ""), results.seats.paid)


def _draw_terms(page: Flow, form: Form, prizes_left: Expr) -> None:
    labels, cells, column = page.take().row_height(26), page.take().row_height(18), 1
    for name, width in _TERMS.items():
        is_text = name in ("Method", "TitleGoesTo")
        label = _SMALL_LABEL.but(align="left", indent=1) if is_text else _SMALL_LABEL
        labels.part(column=column, width=width).merged(CELLS[name].label, label)
        form.cell(cells.part(column=column, width=width), name)
        column += width
    labels.part(column=column, width=2).merged(Text("Prizes left"), _SMALL_LABEL)
    cells.part(column=column, width=2).merged(prizes_left, styles.RESULT_MONEY)
