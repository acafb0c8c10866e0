"""What the house keeps from week to week: its prices, rules, chips and bank notes. Short help is under them."""

from pokersheets.core.deal.inputs import (
    BANK_NOTES,
    CELLS,
    COLOURS,
    FORMAT_VERSION,
    INPUTS,
    PRICE_COLUMNS,
    PURCHASE_CELLS,
    PURCHASES,
    SET_UP,
)

from ...kit import Book, Expr, Flow, Text, fx, join, phrase, styles
from ...kit.frames import frame_of, framed_cell
from ..formulas.results import Results
from .form import HAIRLINE, REMARK, Form
from .pages import HOUSE, working_tab

_WIDTHS: list[float] = [28, 19, 17, 17, 19, *[13] * (len(COLOURS) - 4)]
_RULES = (
    "StaffShare",
    "Guarantee",
    "Currency",
    "WholePrizes",
    "SeatValue",
    "HeadsRule",
    "Blend",
    "PlayForRoundUp",
    "OddTo",
)
_PRICES = Text(
    "A price is all that the player pays: for 100 + 10, type 110, and 10 as the house fee. A re-entry with no price is "
    "charged as an entry. Empty chips are the starting stack."
)
_HELP = {
    Text("A night"): Text(
        "A deal needs only names and stacks on Deal, and the prizes on Prizes. To keep the whole night, list everyone "
        "on Players with their buy-ins. As each goes out in the money, type their place, pay their prize, and type "
        "what you paid. Never clear the row of someone who was paid in a deal."
    ),
    Text("Methods"): Text(
        "ICM values each stack by its chance of taking each place; it ignores skill, position and blinds. Chip chop "
        "gives everyone the smallest prize still to be won and shares the rest by chips; Capped holds that to first "
        "prize. Blend is part of each. Negotiated pays what is typed under Agreed, and shares the rest by ICM."
    ),
    Text("Terms"): Text(
        "Money left to play for comes off the top prizes; give its winner place 1 once they have been paid the deal. "
        "An adjustment is on top of the method, and the others make it up. A tip comes off each amount in proportion. "
        "Someone who is out gets the posted prize, with no tip and no rounding."
    ),
    Text("When it stops"): Text(
        "The band at the top names the tab and the cell to mend. If it only doubts a figure that is right, it gives a "
        "number to type under Checked. Cells take 42k, 2.5M, or a formula such as =12*25+31*100. The formulas are "
        "protected against slips, with no password."
    ),
}
_PLAIN = Text("It needs nothing installed. Its ICM is exact for every row.")
_ADD_IN = Text("This copy takes its ICM from the pokersheets add-in, so it needs the add-in to calculate.")


def draw_set_up(book: Book, form: Form, results: Results) -> None:
    title = Text("Set-up: what stays the same from week to week")
    page = working_tab(book, SET_UP, title, _WIDTHS, results.status.text, colour=HOUSE)
    page.note(_next_week(), styles.NOTE.but(vertical="center", indent=1)).named("NextWeek")
    _draw_prices(page, form)
    for name in _RULES:
        line = page.take().row_height(17)
        line[0].put(INPUTS[name].label, styles.INDENTED)
        line.part(column=2, width=page.width - 2).merged(INPUTS[name].remark, REMARK)
        form.cell(line[1], name, across=True)
    page.gap()
    _draw_row(
        page, form, Text("Colour of a chip"), [f"ChipColour{n}" for n in COLOURS], styles.USER_TEXT.but(align="right")
    )
    _draw_row(page, form, Text("Value of a chip"), [f"ChipValue{n}" for n in COLOURS])
    _draw_row(page, form, Text("Notes and coins to pay with"), [f"BankNote{n}" for n in BANK_NOTES])
    for heading, paragraph in _HELP.items():
        page.heading(heading)
        page.note(paragraph, styles.TEXT.but(vertical="top"))
    footer = page.take().row_height(24)
    made = join(_ADD_IN if results.add_in else _PLAIN, " ", Text("Made with pokersheets. Format version:"))
    footer.part(width=page.width - 1).merged(made, styles.NOTE.but(align="right", vertical="bottom"))
    footer[-1].put(FORMAT_VERSION, styles.NOTE.but(indent=1, vertical="bottom")).named("FormatVersion")
    form.inputs["EntryPrice"].select()


def _draw_prices(page: Flow, form: Form) -> None:
    grid, remark = page.split(1 + len(PRICE_COLUMNS), page.width - 1 - len(PRICE_COLUMNS))
    header = grid.take().row_height(28).style(styles.HEADER.but(align="right"))
    header.fill([None, *(label for _, label in PRICE_COLUMNS)])
    for label, (_, *names) in zip(PURCHASES, PURCHASE_CELLS, strict=True):
        _draw_row(grid, form, label, names)
    remark.take(grid.row - remark.row).merged(_PRICES, styles.NOTE.but(vertical="center", indent=1))
    page.below(grid)
    page.gap(6)


def _draw_row(page: Flow, form: Form, label: Text, names: list[str], style: styles.Style | None = None) -> None:
    line = page.take().row_height(17)
    line[0].put(label, styles.INDENTED)
    for column, name in enumerate(names, start=1):
        form.cell(line[column], name, style=style)
    page.gap(HAIRLINE)


def _next_week() -> Expr:
    """A note of how many inputs on each tab must be cleared for another night. Those with a default do not count."""
    tonight = {name: one for name, one in INPUTS.items() if one.tab is not SET_UP and one.default is None}
    counts = {
        tab: fx.SUM(*(fx.COUNTA(_cells_of(name)) for name, one in tonight.items() if one.tab is tab))
        for tab in dict.fromkeys(one.tab for one in tonight.values())
    }
    listed = join(*(fx.IF(count > 0, join(" ", tab, " (", count, ")"), "") for tab, count in counts.items()))
    to_clear = phrase(
        Text("For next week, save a copy and clear the cream cells that are filled on:{tabs}"), tabs=listed
    )
    return fx.IFERROR(fx.IF(fx.SUM(*counts.values()) > 0, to_clear, Text("Nothing is left from another night.")), "")


def _cells_of(name: str) -> Expr:
    return frame_of(name) if name not in CELLS else framed_cell(name)
