"""Equity at showdown: the share of the pot that each hand or range wins on average."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...checks import Floats
from ...errors import InputError, UnreadableError
from ...language import Text, tr
from ..combos import Range
from ..deck import Cards
from ..games import HOLDEM, Game, read_game
from ..notation.card_text import CardText, read_cards
from .known_hands import known_outcomes
from .many_ranges import many_range_outcomes
from .matchups import preflop_outcomes
from .one_unknown import one_unknown_outcomes
from .outcomes import Chances, Outcomes, chances
from .sampling import sampled_chances
from .spots import MOST_HANDS, Spot, read_spot
from .two_ranges import two_range_outcomes

CANNOT_BE_DEALT = Text("hands: these ranges need the same cards, so they cannot be dealt together. Widen one.")


class Showdown(NamedTuple):
    chances: Chances
    margin: float  # 0 when exact.


class Question(NamedTuple):
    """The arguments of `read_spot`, as a key for a cache."""

    hands: tuple[str, ...]
    seats: tuple[int, ...]
    board: Cards
    dead: Cards
    game: Game | None


def hand_equity(hands: Sequence[str], board: CardText = "", dead: CardText = "", game: str = "") -> Floats:
    """Each player's share of the pot: the mean, over all deals, of the part of it that they take.

    `hands` has 2 to 10 texts: two cards, four to six for Omaha, a range or "random". `board` has 0, 3, 4 or 5 cards,
    and `dead` cards are out of the deck. `game` is "holdem", "omaha", "omaha hi-lo", "short deck" or "short deck
    trips"; by default the hands decide.

    >>> hand_equity(["AhKh", "QsQd"]).round(4).tolist()
    [0.4621, 0.5379]
    """
    return showdown(question(hands, board, dead, game)).chances.equity.copy()


def hand_win_tie(hands: Sequence[str], board: CardText = "", dead: CardText = "", game: str = "") -> Floats:
    """A row for each player: the chance of the whole pot, of a part of it, and of none.

    `hands`, `board`, `dead` and `game` are as in `hand_equity`.

    >>> hand_win_tie(["AcAs", "KhKd"])[0].round(4).tolist()
    [0.8106, 0.0038, 0.1855]
    """
    _, win, tie, lose = showdown(question(hands, board, dead, game)).chances
    return np.column_stack([win, tie, lose])


def hand_equity_margin(hands: Sequence[str], board: CardText = "", dead: CardText = "", game: str = "") -> float:
    """0 if `hand_equity` is exact for these `hands`, `board`, `dead` and `game`, or else two of its standard errors.

    >>> hand_equity_margin(["AhKh", "QQ+, AK"])
    0.0
    """
    return showdown(question(hands, board, dead, game)).margin


def question(
    hands: Sequence[str], board: CardText = "", dead: CardText = "", game: str = "", seats: Sequence[int] = ()
) -> Question:
    """The arguments, checked and hashable. `seats` are the positions by which a message names the hands."""
    if isinstance(hands, str) or not isinstance(hands, Sequence) or not all(isinstance(text, str) for text in hands):
        raise UnreadableError(tr('hands must be a list with a text for each player, such as ["AhKh", "QQ+"].'))
    if not 2 <= len(hands) <= MOST_HANDS:
        count = tr("1 player") if len(hands) == 1 else tr("{count:,} players", count=len(hands))
        message = Text('hands has {count}. It needs 2 to {most}, one in each cell. Write an unknown hand as "random".')
        raise InputError(message.format(count=count, most=MOST_HANDS))
    places = tuple(seats or range(len(hands)))
    return Question(tuple(hands), places, read_cards(board, "board"), read_cards(dead, "dead"), read_game(game))


def showdown(asked: Question) -> Showdown:
    """The result is shared with later calls, so it must not be changed."""
    if not (solved := _solved(asked)):
        raise InputError(str(CANNOT_BE_DEALT))
    return solved


def exact_outcomes(spot: Spot, effort: float = 1) -> Outcomes | None:
    """None if they would take more than that share of the usual limit of work."""
    hands, ranges, board, dead, game, _ = spot
    if game == HOLDEM and not board and not dead and len(hands or ranges) == 2:
        return preflop_outcomes(*(ranges or map(Range.of_hand, hands)))
    if hands:
        return known_outcomes(hands, board, dead, game) if all(hands) else one_unknown_outcomes(spot, effort)
    if len(ranges) > 2:
        return many_range_outcomes(ranges, board, dead, game.ranking, effort)
    return two_range_outcomes(ranges[0], ranges[1], board, dead, game.ranking)


# A sheet asks for the same spot once for each player, and again for wins and ties.
@lru_cache(maxsize=256)
def _solved(asked: Question) -> Showdown | None:
    spot = read_spot(*asked)
    if (outcomes := exact_outcomes(spot)) is not None:
        return Showdown(chances(outcomes), 0.0) if outcomes.any() else None
    sampled = sampled_chances(spot)
    return Showdown(*sampled) if sampled else None
