"""The bubble sheet: what each stack is worth, where it may finish, and what an all-in would risk."""

from itertools import product
from typing import NamedTuple

from ..kit import (
    Answer,
    Area,
    Book,
    Column,
    Flow,
    Inputs,
    Series,
    Text,
    Workings,
    add_chart,
    fx,
    join,
    styles,
    when_number,
)
from ..kit.cell_tests import is_empty
from ..kit.styles import CHIPS
from .call_or_fold import POINTS, Players, draw_call_or_fold, other_tables
from .lobby import decision_tab, draw_lobby, repeated
from .seating import SEAT, SEAT_NUMBER, SEATS, bounty_cells

_WIDTHS = (7, 13, *[10.5] * 12)
_TABLE_COLUMNS = 10
_EXAMPLE_STACKS = (412_000, 305_000, 268_000, 224_000, 190_000, 151_000, 121_000, 95_000, 74_000, 30_000)
_EXAMPLE_POSTED = (1000, 11_000, 6000, *[1000] * 7)
_EXAMPLE_PRIZES = (1600, 1000, 675, 500, 400, 300, 250, 200, 175)
_NAME = styles.TEXT.but(shrink=True)
_IN_A_GRID = styles.NUMBER.but(align="center", border="box")
# The whole scale is light enough for dark text.
_CHANCE_COLORS = {0.0: styles.PAPER, 0.6: "6FBF8B"}
_PRESSURE_COLORS = {1.0: styles.PAPER, 1.6: "FFD98A", 2.8: "F08A7E"}
_CHART_ROWS = 8
_ROW = 18


class _SeatColumns(NamedTuple):
    names: Area  # As they are shown: blank for an empty seat, and the seat's number for a player with no name.
    stacks: Area
    posted: Area
    bounties: Area
    chip_shares: Area
    prize_shares: Area
    values: Area
    in_the_money: Area


def draw_bubble(book: Book, workings: Workings) -> None:
    status, lobby_band, page = decision_tab(book, Text("Bubble"), _WIDTHS, Text("The bubble, by ICM"), "BubbleStatus")
    left, right = page.split(_TABLE_COLUMNS, len(_WIDTHS) - _TABLE_COLUMNS)
    table, inputs = _table(left, workings), Inputs()
    lobby = draw_lobby(lobby_band, workings, inputs, "Bubble", table.stacks, _EXAMPLE_PRIZES)
    field = workings.listed(
        "field", [*(fx.IF(is_empty(cell), "", cell) for cell in table.stacks), *other_tables(lobby)]
    )
    players = Players(table.stacks, table.posted, table.bounties, field, lobby)
    equity = _values(workings, table, players, inputs)
    _shares_chart(left.take(_CHART_ROWS), table)
    needed, warning = draw_call_or_fold(right, workings, players, Inputs(inputs))
    page.take(1 + SEATS + _CHART_ROWS).row_height(_ROW).row(0).row_height(30)
    _finishes(page, workings, table, players, equity)
    _bubble_factors(page, workings, table, players, equity)
    page.note(
        Text(
            "ICM counts only chips and prizes. It ignores skill, position, the blinds to come and future play, and "
            "slightly overvalues short stacks. Bounties count only in the equity needed to call. The players at other "
            "tables are given equal stacks, and this table's average bounty."
        )
    )
    status.watch(equity, needed, warning=warning)


def _table(band: Flow, workings: Workings) -> _SeatColumns:
    seats, typed_names, stacks, posted, bounties, chip_shares, prize_shares, gains, values, in_the_money = band.table(
        [
            Column(SEAT, SEAT_NUMBER),
            Column(Text("Player"), styles.input_of(styles.USER_TEXT)),
            Column(Text("Stack"), styles.input_of(CHIPS)),
            Column(Text("Blind, plus\nown ante"), styles.input_of(CHIPS)),
            Column(Text("Bounty"), styles.input_of(styles.MONEY)),
            Column(Text("Share of\nchips"), styles.PERCENT),
            Column(Text("Share of\nprizes"), styles.PERCENT),
            Column(Text("Difference"), POINTS),
            Column(Text("ICM value"), styles.RESULT_MONEY),
            Column(Text("Chance\nto cash"), styles.PERCENT),
        ],
        SEATS,
    )
    typed_names.select()
    seats.fill(range(1, SEATS + 1))
    typed_names.named("BubblePlayers")
    stacks.fill(_EXAMPLE_STACKS).named("BubbleStacks").validate_number(prompt=Text("Chips before blinds and antes."))
    posted.fill(_EXAMPLE_POSTED).named("BubblePosted").validate_number(
        prompt=Text("What this player has put in, less any big blind ante. Only the call uses it.")
    )
    bounty_cells(bounties, "BubbleBounties")
    names = workings.block(1, SEATS)
    for seat, value in enumerate(values):
        name, unnamed = typed_names[seat], join(SEAT, " ", seats[seat])
        names[seat].put(
            fx.IF(is_empty(stacks[seat]), "", fx.IF(fx.ISERROR(name), unnamed, fx.IF(is_empty(name), unnamed, name)))
        )
        gains[seat].put(when_number(value, prize_shares[seat] - chip_shares[seat]))
    values.named("BubbleValues")
    return _SeatColumns(
        names, stacks, posted, bounties, chip_shares, prize_shares, values, in_the_money.named("ChanceToCash")
    )


def _values(workings: Workings, table: _SeatColumns, players: Players, inputs: Inputs) -> Answer:
    field, lobby = players.field, players.lobby
    equity = Answer(workings, "ICM_EQUITY", (field, lobby.prizes), inputs, (len(field), 1))
    table.values.fill(map(lobby.settled, equity.cells()[:SEATS]))
    # The players at other tables are all worth as much as the first of them.
    pool = workings.cell(
        fx.SUM(table.values) + fx.IF(lobby.others > 0, equity.then(lobby.others * equity.cells()[SEATS], 0), 0)
    )
    table.prize_shares.fill(when_number(value, value / pool) for value in table.values)
    table.in_the_money.fill(
        when_number(value, fx.ICM_EQUITY(field, repeated(lobby.paid, 1), seat))
        for seat, value in enumerate(table.values, start=1)
    )
    return equity


def _shares_chart(place: Area, table: _SeatColumns) -> None:
    series = [Series(Text("Chips"), table.chip_shares), Series(Text("Prizes"), table.prize_shares)]
    title = Text("Share of the chips against share of the prizes")
    add_chart(place, "columns", title, table.names, series, number_format="0%").y_axis.scaling.min = 0


def _finishes(page: Flow, workings: Workings, table: _SeatColumns, players: Players, equity: Answer) -> None:
    page.heading(Text("Chance of each finishing place"))
    places, grid = _grid(page, table, Text("Player / place"), "0.0%", _CHANCE_COLORS)
    left = fx.COUNT(table.values) + players.lobby.others
    places.fill(equity.then(fx.IF(left < place, "", place)) for place in range(1, SEATS + 1))
    grid.named("FinishChances")
    for seat, value in enumerate(table.values):
        # For an empty seat the call is made for the chip leader, so that its result keeps its shape.
        player = workings.cell(
            fx.IF(fx.ISNUMBER(value), seat + 1, fx.IFERROR(fx.MATCH(fx.MAX(table.values), table.values, 0), 1))
        )
        chances = Answer(workings, "ICM_FINISH_PROBS", (players.field, player, SEATS), shape=(1, SEATS)).cells()
        grid.row(seat).fill(
            when_number(value, when_number(place, chance)) for place, chance in zip(places, chances, strict=True)
        )
    # The chance of first place is the share of the chips, with the stacks read as the add-in reads them.
    table.chip_shares.fill(grid.column(0))


def _bubble_factors(page: Flow, workings: Workings, table: _SeatColumns, players: Players, equity: Answer) -> None:
    page.gap(_ROW)
    page.heading(Text("Bubble factors"))
    rivals, grid = _grid(page, table, Text("Player / against"), "0.00", _PRESSURE_COLORS)
    rivals.fill(table.names)
    lobby = players.lobby
    alone = Answer(workings, "BUBBLE_FACTOR", (table.stacks, lobby.prizes), shape=(SEATS, SEATS)).cells()
    for (hero, villain), cell, factor in zip(product(range(SEATS), repeat=2), grid, alone, strict=True):
        # The whole grid is too large to calculate for a big field, so there each pair has a call of its own.
        in_a_field = fx.IFERROR(fx.BUBBLE_FACTOR(players.field, lobby.prizes, hero + 1, villain + 1), "")
        are_shown = fx.AND(equity.ok, fx.COUNT(table.values[hero], table.values[villain]).eq(2))
        cell.put(fx.IF(are_shown, fx.IF(lobby.others > 0, in_a_field if hero != villain else "", factor), ""))
    grid.named("BubbleFactors")
    page.note(
        Text(
            "Read along a player's row. At 2, losing an all-in to that opponent costs twice the prize money that "
            "winning it gains. At 1 there is no pressure. Blinds and antes are left out."
        )
    ).row_height(_ROW)


def _grid(
    page: Flow, table: _SeatColumns, corner: Text, number_format: str, colors: dict[float, str]
) -> tuple[Area, Area]:
    """A heat map with a row for each seat. Returns its column headings and its cells."""
    header, body = page.take().row_height(18), page.take(SEATS).row_height(_ROW)
    header.part(width=2).merged(corner, styles.HEADER)
    for seat, name in enumerate(table.names):
        body.part(seat, width=2).merged(name, _NAME.but(border="under"))
    grid = body.part(column=2, height=SEATS, width=SEATS).style(_IN_A_GRID.but(number_format=number_format))
    grid.heat_map(colors)
    headings = header.part(column=2, width=SEATS).style(styles.HEADER.but(align="center", wrap=False, shrink=True))
    return headings, grid
