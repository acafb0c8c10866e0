"""The players, the board, and each player's chances."""

from dataclasses import dataclass

from pokersheets.core.cards.spots import MOST_HANDS

from ..kit import Answer, Area, Column, Expr, Flow, T, Workings, first_of, fx, join, phrase, styles
from ..kit.add_in import OK

_EXAMPLE_HANDS = ("AhKh", "22+, A9s+, KTs+, QTs+, JTs, AJo+, KQo:0.5")
_EXAMPLE_BOARD = "Qh 7h 2c"
# As text, or a spreadsheet would take 22-55 or 10-9 for something else.
_TYPED = styles.input_of(styles.USER_TEXT.but(indent=1))
_CHANCE = styles.NUMBER.but(number_format="0.00%", indent=1)


@dataclass(frozen=True)
class Spot:
    hands: Area
    board: Area
    dead: Area


def draw_showdown(band: Flow, banner: Area, workings: Workings) -> Spot:
    band.heading(T("The cards: type in the cream cells", "Las cartas: escribe en las celdas de color crema"))
    board = _cards_field(
        band, T("Board", "Mesa"), T("3, 4 or 5 cards; empty before the flop", "3, 4 o 5 cartas; vacía antes del flop")
    )
    dead = _cards_field(
        band, T("Dead", "Muertas"), T("Cards known to be out of the deck", "Cartas que sabes que ya no pueden salir")
    )
    seats, hands, equities, wins, _, losses = band.table(
        [
            Column(T("Seat", "Asiento"), styles.CENTERED.but(color=styles.GREY)),
            Column(T("Hand or range", "Mano o rango"), _TYPED.but(size=10, wrap=True, shrink=False)),
            Column(T("Equity", "Equity"), _CHANCE.but(bold=True)),
            Column(T("Win", "Gana"), _CHANCE),
            Column(T("Tie", "Empata"), _CHANCE),
            Column(T("Lose", "Pierde"), _CHANCE),
        ],
        MOST_HANDS,
    )
    seats.fill(range(1, MOST_HANDS + 1))
    spot = Spot(
        hands.fill(_EXAMPLE_HANDS).named("Hands"), board.put(_EXAMPLE_BOARD).named("Board"), dead.named("DeadCards")
    )
    _answer(spot, equities.named("Equities"), wins.through(losses).named("WinTieLose"), banner, workings)
    return spot


def _answer(spot: Spot, equities: Area, outcomes: Area, banner: Area, workings: Workings) -> None:
    arguments = (spot.hands, spot.board, spot.dead)
    shares = Answer(workings, "HAND_EQUITY", arguments, shape=(MOST_HANDS, 1))
    chances = Answer(workings, "HAND_WIN_TIE", arguments, shape=(MOST_HANDS, outcomes.width))
    margin = Answer(workings, "HAND_EQUITY_MARGIN", arguments)
    equities.fill(shares.cells())
    outcomes.fill(chances.cells())

    faults = ((fx.NOT(answer.ok), answer.state) for answer in (shares, chances, margin))
    message = first_of(*faults, otherwise=join(f"{OK}. ", _method(margin.kept())))
    status = banner.merged(message, styles.BANNER.but(bold=False)).named("EquityStatus")
    sound = fx.LEFT(status, len(OK)).eq(OK)
    banner.highlight(sound, styles.GOOD).highlight(fx.NOT(sound), styles.BAD)
    equity = equities.relative()
    equities.highlight(fx.AND(fx.ISNUMBER(equity), equity.eq(fx.MAX(equities))), styles.GOOD)


def _cards_field(band: Flow, label: T, remark: T) -> Area:
    row = band.take()
    row[0].put(label, styles.TEXT.but(shrink=True))
    row.part(column=2, width=row.width - 2).merged(remark, styles.NOTE.but(vertical="center", indent=1))
    return row[1].style(_TYPED)


def _method(margin: Expr) -> Expr:
    sampled = phrase(
        T(
            "Sampled: each figure is within {points} points of the truth, 19 times in 20.",
            "Por muestreo: cada cifra está a menos de {points} puntos de la real, 19 de cada 20 veces.",
        ),
        points=fx.FIXED(fx.ROUNDUP(margin * 100, 2), 2),
    )
    exact = T("Exact: every possible deal is counted.", "Exacto: se cuentan todos los repartos posibles.")
    return fx.IF(margin > 0, sampled, exact)
