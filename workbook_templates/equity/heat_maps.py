"""Two heat maps: each starting hand against the chosen seat, and a player's equity after each next card."""

from pokersheets.core.cards.deck import RANKS
from pokersheets.core.cards.starting_hands import HAND_CLASSES

from ..kit import (
    Answer,
    Area,
    Book,
    Expr,
    Flow,
    Inputs,
    Text,
    Workings,
    fx,
    join,
    percent_text,
    phrase,
    styles,
    when_number,
)
from ..kit.banner import is_ok
from ..kit.cell_tests import is_empty
from ..kit.hand_chart import SIDE, value_here
from .range_chart import ChosenSeat, explain
from .showdown import ShowdownCells

_WIDTHS = (5.8,) * SIDE
_ROW_HEIGHT = 24.5
_SUITS = "♠♥♦♣"
_COMBOS_ON_THE_RIVER = 47 * 46 // 2
# For each tenth of the pot, from red through cream to green.
_SHADES = ("EE8A80", "F2A193", "F6B9A6", "FAD1B9", "FDE9CC", "EDF0CD", "CDE4BC", "ADD8AC", "8DCB9B", "6DBE8B")
_EQUITY = styles.CENTERED.but(number_format="0%", size=10, border="box")
_EDGE = styles.CENTERED.but(bold=True, fill=styles.BAND, border="box")


def draw_heat_maps(book: Book, spot: ShowdownCells, chosen: ChosenSeat, workings: Workings) -> None:
    page = book.tab(Text("Heat maps"), [*_WIDTHS, 2, 4, *_WIDTHS], landscape=True)
    page.title(Text("Heat maps: green is more equity, and red is less"))
    left, _, right = page.split(SIDE, 1, SIDE + 1)
    _starting_hands(left, spot, chosen, workings)
    _next_cards(right, spot, workings)


def _starting_hands(band: Flow, spot: ShowdownCells, chosen: ChosenSeat, workings: Workings) -> None:
    band.heading(Text("Each starting hand against the range"))
    answer = Answer(workings, "EQUITY_GRID", (chosen.held, spot.board, spot.dead), chosen.inputs, (SIDE, SIDE))
    caption = Text("Heads-up against seat {seat}, with the board and the dead cards of the Equity tab.")
    explain(band.take().row_height(32), "GridCaption", answer, phrase(caption, seat=chosen.seat), chosen.hint)
    chart = band.take(SIDE).row_height(_ROW_HEIGHT).named("HandEquityChart")
    equities = answer.kept().named("HandEquities")
    texts = (
        join(hand, fx.CHAR(10), percent_text(equity, 0)) for hand, equity in zip(HAND_CLASSES, equities, strict=True)
    )
    chart.fill(map(when_number, equities, texts), _EQUITY.but(size=9, wrap=True, shrink=False))
    _shade(chart, value_here(chart, equities))


def _next_cards(band: Flow, spot: ShowdownCells, workings: Workings) -> None:
    band.heading(Text("Each next card"))
    banner = band.take()
    inputs = Inputs()
    label, last = Text("Show the equity of seat"), len(spot.hands)
    seat = inputs.number(band, "NextCardSeat", label, 1, styles.CENTERED, lowest=1, highest=last, whole=True, span=2)
    seat.row_height(_ROW_HEIGHT).select()
    arguments = (spot.hands, spot.board, spot.dead, seat, spot.game)
    answer = Answer(workings, "NEXT_CARD_EQUITY", arguments, inputs, (len(_SUITS), SIDE))
    band.take().fill(["", *RANKS[::-1]], _EDGE)
    rows = band.take(len(_SUITS))
    for edge, suit in zip(rows.column(0), _SUITS, strict=True):
        edge.put(suit, _EDGE.but(color=styles.RED) if suit in "♥♦" else _EDGE)
    equities = rows.part(0, 1, len(_SUITS), SIDE).fill(answer.cells(), _EQUITY).named("NextCardEquities")
    _shade(equities, equities.relative())

    now = workings.cell(fx.IF(inputs.are_sound(), fx.INDEX(spot.equities, seat), ""))
    caption = phrase(Text("On {board}, seat {seat} has {now}."), board=spot.board, seat=seat, now=percent_text(now))
    caption = fx.IF(
        fx.ISNUMBER(now), join(caption, Text(" A card that cannot come is blank.")), Text("That seat has no hand.")
    )
    board_is_full = fx.IFERROR(fx.RANGE_COMBOS("random", spot.board) <= _COMBOS_ON_THE_RIVER, False)
    no_card = fx.AND(is_ok(spot.status), fx.OR(is_empty(spot.board), board_is_full))
    hint = fx.IF(no_card, Text("Type a flop or a turn on the Equity tab."), "")
    explain(banner, "NextCardCaption", answer, caption, hint)


def _shade(chart: Area, equity: Expr) -> None:
    for tenths, color in reversed(list(enumerate(_SHADES))):
        chart.highlight(fx.AND(fx.ISNUMBER(equity), equity >= tenths / len(_SHADES)), styles.Highlight(fill=color))
