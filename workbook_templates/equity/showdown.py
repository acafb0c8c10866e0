"""The players, the board, and each player's chances."""

from dataclasses import dataclass

from pokersheets.core.cards.equity.spots import MOST_HANDS

from ..kit import Answer, Area, Column, Expr, Flow, Text, Workings, first_of, fx, join, phrase, styles
from ..kit.banner import OK, STOP, draw_banner, is_ok
from ..kit.cell_tests import is_empty

_EXAMPLE_HANDS = ("AhKh", "22+, A9s+, KTs+, QTs+, JTs, AJo+, KQo:0.5")
_GAMES = ("Hold'em", "Omaha", "Omaha hi-lo", "Short deck", "Short deck trips")
_EXAMPLE_BOARD = "Qh 7h 2c"
# Hands are formatted as text, or a spreadsheet would take 10-9 for a date.
_TYPED = styles.input_of(styles.USER_TEXT.but(indent=1))
_CHANCE = styles.NUMBER.but(number_format="0.00%", indent=1)


@dataclass(frozen=True)
class ShowdownCells:
    hands: Area
    board: Area
    dead: Area
    game: Area
    equities: Area
    status: Area
    is_omaha: Expr  # These two are FALSE until the hands have an answer.
    is_short_deck: Expr


def draw_showdown(band: Flow, banner: Area, workings: Workings) -> ShowdownCells:
    band.heading(Text("The cards: type in the cream cells"))
    game = _cards_field(band, Text("Game"), Text("Empty for hold'em or Omaha, by the cards")).validate_choice(_GAMES)
    board = _cards_field(band, Text("Board"), Text("3, 4 or 5 cards; empty before the flop"))
    dead = _cards_field(band, Text("Dead"), Text("Cards known to be out of the deck"))
    seats, hands, equities, wins, _, losses = band.table(
        [
            Column(Text("Seat"), styles.CENTERED.but(color=styles.GREY)),
            Column(Text("Hand or range"), _TYPED.but(size=10, wrap=True, shrink=False)),
            Column(Text("Equity"), _CHANCE.but(bold=True)),
            Column(Text("Win"), _CHANCE),
            Column(Text("Tie"), _CHANCE),
            Column(Text("Lose"), _CHANCE),
        ],
        MOST_HANDS,
    )
    seats.fill(range(1, MOST_HANDS + 1))
    hands.fill(_EXAMPLE_HANDS).named("Hands")
    arguments = (hands, board.put(_EXAMPLE_BOARD).named("Board"), dead.named("DeadCards"), game.named("Game"))
    status = _answer(arguments, equities.named("Equities"), wins.through(losses).named("WinTieLose"), banner, workings)

    # The add-in is asked which game it is, so every name that it accepts for a game works here too.
    not_ranges = (fx.AND(fx.NOT(is_empty(hand)), fx.ISERROR(fx.RANGE_COMBOS(hand))) for hand in hands)
    is_omaha = fx.OR(fx.ISERROR(fx.HAND_COUNT("flush", 7, game)), *not_ranges)
    is_short_deck = fx.HAND_COUNT("flush", 5, game) < fx.HAND_COUNT("flush")
    flags = (workings.cell(fx.IF(is_ok(status), fx.IF(flag, 1, 0), 0)).eq(1) for flag in (is_omaha, is_short_deck))
    return ShowdownCells(*arguments, equities, status, *flags)


def _answer(arguments: tuple[Area, ...], equities: Area, outcomes: Area, banner: Area, workings: Workings) -> Area:
    *cards, game = arguments
    shares = Answer(workings, "HAND_EQUITY", (*cards, 0, game), shape=(MOST_HANDS, 1))
    chances = Answer(workings, "HAND_WIN_TIE", arguments, shape=(MOST_HANDS, outcomes.width))
    margin = Answer(workings, "HAND_EQUITY_MARGIN", arguments)
    equities.fill(shares.cells())
    outcomes.fill(chances.cells())

    faults = ((fx.NOT(answer.ok), join(STOP, answer.state)) for answer in (shares, chances, margin))
    equity = equities.relative()
    equities.highlight(fx.AND(fx.ISNUMBER(equity), equity.eq(fx.MAX(equities))), styles.GOOD)
    return draw_banner(banner, "EquityStatus").put(first_of(*faults, otherwise=join(f"{OK}. ", _method(margin.kept()))))


def _cards_field(band: Flow, label: Text, remark: Text) -> Area:
    row = band.take()
    row[0].put(label, styles.TEXT.but(shrink=True))
    row.part(column=2, width=row.width - 2).merged(remark, styles.NOTE.but(vertical="center", indent=1))
    return row[1].style(_TYPED)


def _method(margin: Expr) -> Expr:
    sampled = Text("Sampled: each figure is within {points:.2f} points of the truth, 19 times in 20.")
    exact = Text("Exact: every possible deal is counted.")
    return fx.IF(margin > 0, phrase(sampled, points=fx.ROUNDUP(margin * 100, 2)), exact)
