"""The bubble sheet: what each stack is worth, where it may finish, and what an all-in would risk."""

from typing import NamedTuple

from openpyxl.formatting.rule import ColorScale, FormatObject, Rule
from openpyxl.styles.colors import Color

from ..kit import Area, Book, Column, Flow, Series, T, add_chart, fx, join, styles
from ..study.page import RESULT_MONEY, RESULT_PERCENT, Call, Status, ask
from ..study.workings import Workings

_SEATS = 10
_WIDTHS = (8, 15, *[11] * _SEATS)
_EXAMPLE_STACKS = (412_000, 305_000, 268_000, 224_000, 190_000, 151_000, 121_000, 95_000, 74_000, 30_000)
_EXAMPLE_POSTED = (1000, 11_000, 6000, *[1000] * 7)
_EXAMPLE_PRIZES = (1600, 1000, 675, 500, 400, 300, 250, 200, 175)
_SEAT = T("Seat", "Asiento")
_NUMBER = styles.WHOLE.but(align="center")
_NAME = styles.TEXT.but(shrink=True)
_IN_A_GRID = styles.NUMBER.but(align="center", border="box")
_POINTS = styles.NUMBER.but(number_format="+0.0%;-0.0%;0.0%")
# Light enough throughout for dark type.
_CHANCE_COLORS = {0.0: styles.PAPER, 0.6: "6FBF8B"}
_PRESSURE_COLORS = {1.0: styles.PAPER, 1.6: "FFD98A", 2.8: "F08A7E"}
_CHART_ROWS = 13


class _Table(NamedTuple):
    names: Area  # As they are shown: blank for an empty seat, and the seat's number for a player with no name.
    stacks: Area
    posted: Area
    prizes: Area
    chip_shares: Area
    values: Area
    prize_shares: Area
    in_the_money: Area


def draw_bubble(book: Book, workings: Workings) -> None:
    page = book.sheet(T("Bubble", "Burbuja"), _WIDTHS).flow()
    status = Status(page, T("The bubble, by ICM", "La burbuja, según el ICM"))
    table = _table(page, workings)
    equity = Call("ICM_EQUITY", (table.stacks, table.prizes))
    workings.show(equity.value, table.values)
    page.gap(12)
    chart, _, all_in = page.split(7, 1, 4)
    _shares_chart(chart.take(_CHART_ROWS), table)
    needed = _all_in(all_in, table)
    page.below(chart, all_in)
    _finishes(page, workings, table)
    _bubble_factors(page, workings, table)
    page.note(
        T(
            "ICM counts only chips and prizes. It ignores skill, position, the blinds to come and future play, and "
            "slightly overvalues short stacks. List every player left in the tournament.",
            "El ICM solo cuenta fichas y premios. No mira la habilidad, la posición, las próximas ciegas ni el juego "
            "futuro, y sobrevalora un poco los stacks cortos. Incluye a todos los jugadores que quedan en el torneo.",
        )
    )
    status.watch((table.values, equity), needed)


def _table(page: Flow, workings: Workings) -> _Table:
    players, _, ladder = page.split(9, 1, 2)
    seats, typed_names, stacks, posted, chip_shares, prize_shares, gains, values, in_the_money = players.table(
        [
            Column(_SEAT, _NUMBER),
            Column(T("Player", "Jugador"), styles.input_of(styles.USER_TEXT)),
            Column(T("Stack", "Stack"), styles.input_of(styles.WHOLE)),
            Column(T("Blind and\nante", "Ciega y\nante"), styles.input_of(styles.WHOLE)),
            Column(T("Share of\nchips", "Parte de\nlas fichas"), styles.PERCENT),
            Column(T("Share of\nprizes", "Parte de\nlos premios"), styles.PERCENT),
            Column(T("Difference", "Diferencia"), _POINTS),
            Column(T("ICM value", "Valor ICM"), RESULT_MONEY),
            Column(T("Chance to cash", "Prob. de cobrar"), styles.PERCENT),
        ],
        _SEATS,
    )
    places, prizes = ladder.table(
        [Column(T("Place", "Puesto"), _NUMBER), Column(T("Prize", "Premio"), styles.input_of(styles.MONEY))], _SEATS
    )
    page.below(players, ladder)
    page.sheet.start_at(stacks)
    for numbers in (seats, places):
        numbers.fill(range(1, _SEATS + 1))
    typed_names.named("BubblePlayers")
    stacks.fill(_EXAMPLE_STACKS).named("BubbleStacks").validate_number(
        prompt=T("Chips before blinds and antes.", "Fichas antes de poner ciegas y antes.")
    )
    posted.fill(_EXAMPLE_POSTED).named("BubblePosted").validate_number(
        prompt=T("What this player has put in. Only the call uses it.", "Lo que ha puesto. Solo cuenta para el call.")
    )
    prizes.fill(_EXAMPLE_PRIZES).named("BubblePrizes").validate_number()
    names = workings.constants([0] * _SEATS)
    for seat, value in enumerate(values):
        name = typed_names[seat]
        names[seat].put(fx.IF(stacks[seat].eq(""), "", fx.IF(name.eq(""), join(_SEAT, " ", seats[seat]), name)))
        prize_shares[seat].put(fx.IF(fx.ISNUMBER(value), value / fx.SUM(values), ""))
        gains[seat].put(fx.IF(fx.ISNUMBER(value), prize_shares[seat] - chip_shares[seat], ""))
    values.named("BubbleValues")
    return _Table(names, stacks, posted, prizes, chip_shares, values, prize_shares, in_the_money.named("ChanceToCash"))


def _shares_chart(place: Area, table: _Table) -> None:
    series = [Series(T("Chips", "Fichas"), table.chip_shares), Series(T("Prizes", "Premios"), table.prize_shares)]
    title = T("Share of the chips against share of the prizes", "Parte de las fichas frente a parte de los premios")
    add_chart(place, "columns", title, table.names, series, number_format="0%")


def _all_in(band: Flow, table: _Table) -> tuple[Area, Call]:
    band.heading(T("Call or fold?", "¿Pagar o tirarse?"))
    villain = ask(band, T("Seat that is all in", "Asiento que va all-in"), "Villain", 1, styles.WHOLE)
    hero = ask(band, T("Seat that must decide", "Asiento que decide"), "Hero", 2, styles.WHOLE)
    for seat in (hero, villain):
        seat.validate_number(1, _SEATS, whole=True)
    hand = (table.stacks, table.prizes, hero, villain, table.posted)
    required = Call("ICM_REQUIRED_EQUITY", hand)
    in_chips = band.field(T("Equity needed, in chips", "Equity necesaria, en fichas"), None, styles.PERCENT)
    premium = band.field(T("Risk premium", "Prima de riesgo"), fx.RISK_PREMIUM(*hand), _POINTS).named("RiskPremium")
    needed = band.field(T("Equity needed to call", "Equity necesaria para pagar"), required.value, RESULT_PERCENT)
    in_chips.put(fx.IF(fx.ISNUMBER(needed.named("EquityNeeded")), needed - premium, ""))
    band.take()
    band.take(4).merged(
        T(
            "Call only with a hand that wins at least this often against the hands that would go all in. "
            "Everyone else is taken to fold.",
            "Paga solo con una mano que gane al menos esas veces contra las manos que irían all-in. "
            "Se supone que los demás se tiran.",
        ),
        styles.NOTE,
    )
    return needed, required


def _finishes(page: Flow, workings: Workings, table: _Table) -> None:
    page.gap()
    page.heading(T("Chance of each finishing place", "Probabilidad de terminar en cada puesto"))
    places, grid = _grid(page, table, T("Player / place", "Jugador / puesto"), "0.0%", _CHANCE_COLORS)
    chances = workings.array(fx.ICM_FINISH_PROBS(table.stacks, 0, _SEATS), _SEATS, _SEATS)
    places.fill(fx.IF(fx.COUNT(chances.column(0)) < place, "", place) for place in range(1, _SEATS + 1))
    grid.fill(fx.IF(places[at % _SEATS].eq(""), "", chance) for at, chance in enumerate(chances)).named("FinishChances")
    # The chance of first place is the share of the chips, with the stacks read as the add-in reads them.
    table.chip_shares.fill(chances.column(0))
    paid = join("<=", fx.COUNTA(table.prizes) - fx.COUNTIF(table.prizes, 0))
    for seat, cell in enumerate(table.in_the_money):
        cell.put(fx.IF(fx.ISNUMBER(table.values[seat]), fx.SUMIF(places, paid, grid.row(seat)), ""))


def _bubble_factors(page: Flow, workings: Workings, table: _Table) -> None:
    page.gap()
    page.heading(T("Bubble factors", "Factores de burbuja"))
    rivals, grid = _grid(page, table, T("Player / against", "Jugador / contra"), "0.00", _PRESSURE_COLORS)
    rivals.fill(table.names)
    factors = workings.array(fx.BUBBLE_FACTOR(table.stacks, table.prizes), _SEATS, _SEATS)
    # The diagonal has no formula. LibreOffice calculates a saved blank again, which fails without the add-in.
    grid.fill(None if at % (_SEATS + 1) == 0 else factor for at, factor in enumerate(factors)).named("BubbleFactors")
    page.gap(4)
    page.note(
        T(
            "Read along a player's row. At 2, losing an all-in to that opponent costs twice the prize money that "
            "winning it gains. At 1 there is no pressure. Blinds and antes are left out.",
            "Lee la fila de cada jugador. Con 2, perder un all-in contra ese rival cuesta el doble del dinero que da "
            "ganarlo. Con 1 no hay presión. No cuenta ciegas ni antes.",
        )
    )


def _grid(page: Flow, table: _Table, corner: T, number_format: str, colors: dict[float, str]) -> tuple[Area, Area]:
    """A heat map with a row for each seat. Returns its column headings and its cells."""
    header, body = page.take().row_height(18), page.take(_SEATS)
    header.part(width=2).merged(corner, styles.HEADER)
    for seat, name in enumerate(table.names):
        body.part(seat, width=2).merged(name, _NAME.but(border="under"))
    grid = body.part(column=2, height=_SEATS, width=_SEATS).style(_IN_A_GRID.but(number_format=number_format))
    scale = ColorScale([FormatObject("num", stop) for stop in colors], [Color(color) for color in colors.values()])
    page.sheet.worksheet.conditional_formatting.add(grid.address, Rule("colorScale", colorScale=scale))
    headings = header.part(column=2, width=_SEATS).style(styles.HEADER.but(align="center", wrap=False, shrink=True))
    return headings, grid
