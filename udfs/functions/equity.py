"""Equity: each player's share of the pot, now and after the next card, and each starting hand's."""

import math
from typing import TYPE_CHECKING

from pokersheets import core
from pokersheets.core.cards.notation.card_text import bracketed_cards, read_cards
from pokersheets.core.checks import Floats
from pokersheets.core.errors import InputError, shown
from pokersheets.core.language import Text

from ..arguments import cards
from ..arguments.cards import DEAD, HandList, with_game
from ..arguments.common import PLAYER
from ..arguments.seats import rows_by_seat
from ..cells import Result, Rows, column
from ..declaration import Argument, Example, Function, Topic
from ..one_thread import on_one_thread

if TYPE_CHECKING:
    from pokersheets.core.cards.equity.showdown import Question, Showdown

_HANDS_HELP = Text('A cell for each of 2 to 10 players: two cards ("AhKh"), 4 to 6 for Omaha, a range, or "random".')
_HANDS = Argument("hands", cards.hands, _HANDS_HELP)
_BOARD = Argument(
    "board", cards.cards, Text("The 3, 4 or 5 cards on the board. Omit it before the flop."), optional=True
)
_HAND_AS_BOARD = Text(
    "hands has 1 player, because {second} went in as the board. Put all the players in the first argument: "
    "={function}({{{first};{second}}}), or ={function}(A1:A2) with a hand in each cell."
)
_COIN_FLIP = column("AhKh", "QsQd")
# Only a king, or a full house with nines, eights or deuces, beats them; the other aces tie.
_ACES_ON_THE_RIVER = [
    [0.5 if row == at == 0 else int(1 in (row, at) or (row == at and row in (5, 6, 12))) for at in range(13)]
    for row in range(13)
]


def _question(function: str, hands: HandList, **cards: str) -> "Question":
    from pokersheets.core.cards.equity.showdown import question

    if len(hands.texts) == 1 and _looks_like_a_player(second := cards.get("board", ""), hands.texts[0]):
        raise InputError(_HAND_AS_BOARD.format(function=function, first=shown(hands.texts[0]), second=shown(second)))
    return question(hands.texts, **cards, seats=hands.seats.taken.tolist())


def _looks_like_a_player(board: str, hand: str) -> bool:
    try:
        return len(read_cards(board, "board")) in (2, len(bracketed_cards(hand) or ()) or 2)
    except InputError:
        return True


def _showdown(function: str, hands: HandList, **cards: str) -> "Showdown":
    from pokersheets.core.cards.equity.showdown import showdown

    return showdown(_question(function, hands, **cards))


def _hand_equity(hands: HandList, player: float | None = None, **cards: str) -> Result:
    return hands.seats.result(_showdown("HAND_EQUITY", hands, **cards).chances.equity, player)


def _hand_win_tie(hands: HandList, **cards: str) -> Rows:
    _, *columns = _showdown("HAND_WIN_TIE", hands, **cards).chances
    return rows_by_seat(hands.seats, [list(map(float, row)) for row in zip(*columns, strict=True)])


def _next_card_equity(hands: HandList, player: float | None = None, **cards: str) -> Rows:
    from pokersheets.core.cards.equity.next_card import next_card_equities

    index = 0 if player is None else hands.seats.index_of(player, "player")
    equities = next_card_equities(_question("NEXT_CARD_EQUITY", hands, **cards))
    return _with_blanks(equities[0] * math.nan if index is None else equities[index])


def _with_blanks(grid: Floats) -> Rows:
    return [["" if math.isnan(value) else value for value in row] for row in grid.tolist()]


FUNCTIONS = (
    Function(
        "HAND_EQUITY",
        Topic.CARDS,
        Text("Each player's share of the pot at showdown, in hold'em, Omaha, Omaha hi-lo or short deck."),
        with_game(
            _HANDS,
            _BOARD,
            DEAD,
            PLAYER.with_help(Text("A position in hands, from 1, to get that player alone. Omit it for all.")),
        ),
        _hand_equity,
        Example((_COIN_FLIP,), column(0.4621, 0.5379)),
        details=Text(
            "Known hands are exact, and so are two ranges. Three or more wide ranges, and most unknown Omaha hands, "
            "are sampled, alike every time; HAND_EQUITY_MARGIN says when."
        ),
    ),
    Function(
        "HAND_WIN_TIE",
        Topic.CARDS,
        Text("A row for each player: the chance to win alone, to tie and to lose."),
        with_game(_HANDS, _BOARD, DEAD),
        _hand_win_tie,
        Example((column("AcAs", "KhKd"),), [[0.8106, 0.0038, 0.1855], [0.1855, 0.0038, 0.8106]]),
        details=Text("In hi-lo, a win is a scoop, and a tie is any part of the pot."),
    ),
    Function(
        "HAND_EQUITY_MARGIN",
        Topic.CARDS,
        Text("0 if HAND_EQUITY and HAND_WIN_TIE are exact for these hands, or else their margin of error."),
        with_game(_HANDS, _BOARD, DEAD),
        lambda hands, **cards: _showdown("HAND_EQUITY_MARGIN", hands, **cards).margin,
        Example((_COIN_FLIP,), 0),
        details=Text("A sampled figure is within the margin of the true one 19 times in 20. 0.0007 is 0.07 points."),
    ),
    Function(
        "NEXT_CARD_EQUITY",
        Topic.CARDS,
        Text(
            "A player's exact equity after each next card: spades, hearts, diamonds, clubs down; ace to deuce across."
        ),
        with_game(
            _HANDS,
            Argument("board", cards.cards, Text("The 3 or 4 cards on the board.")),
            DEAD,
            PLAYER.with_help(Text("A position in hands, from 1. Omit it for the first player.")),
        ),
        _next_card_equity,
        Example(
            (column("AhKh", "9s9d"), "Jh9h2c3s"),
            [
                [0, 0, 0, 0, 0, "", 0, 0, 0, 0, 0, "", 0],
                ["", "", 1, "", 1, "", 1, 1, 1, 1, 1, 0, 0],
                [0, 0, 0, 0, 0, "", 0, 0, 0, 0, 0, 0, 0],
                [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ""],
            ],
        ),
        details=Text("A card that cannot come is blank."),
    ),
    Function(
        "EQUITY_GRID",
        Topic.CARDS,
        Text("The 13 by 13 chart of each starting hand's exact equity against a hand or a range, in hold'em."),
        (
            Argument("villain", cards.opponent_range, Text("The opponent's hand, range or 13 by 13 chart.")),
            _BOARD,
            DEAD,
        ),
        on_one_thread(lambda **arguments: _with_blanks(core.equity_grid(**arguments))),
        Example(("AsAh", "KsKh9d8c2s"), _ACES_ON_THE_RIVER),
        details=Text("Suited hands are above the diagonal. A hand that cannot be dealt is blank."),
    ),
)
