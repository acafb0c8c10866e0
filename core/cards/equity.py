"""Equity at showdown: the share of the pot that each hand or range wins on average."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..checks import Floats
from ..errors import InputError, UnreadableError, at_position, shown
from .combos import Range
from .deck import HOLDEM_HAND, Cards, CardText, read_cards
from .known_hands import known_outcomes
from .many_ranges import many_range_outcomes
from .matchups import preflop_outcomes
from .outcomes import Chances, Outcomes, chances
from .sampling import sampled_chances
from .spots import MOST_HANDS, Spot, read_spot
from .two_ranges import two_range_outcomes


class Showdown(NamedTuple):
    chances: Chances
    margin: float  # 0 when exact.


def hand_equity(hands: Sequence[str], board: CardText = "", dead: CardText = "") -> Floats:
    """The share of the pot of each of 2 to 10 players, who hold two cards, four for Omaha, or a range.

    >>> hand_equity(["AhKh", "QsQd"]).round(4).tolist()
    [0.4621, 0.5379]
    """
    return showdown(hands, board, dead).chances.equity.copy()


def hand_win_tie(hands: Sequence[str], board: CardText = "", dead: CardText = "") -> Floats:
    """A row for each player: the chance to win alone, to tie and to lose.

    >>> hand_win_tie(["AcAs", "KhKd"])[0].round(4).tolist()
    [0.8106, 0.0038, 0.1855]
    """
    _, win, tie, lose = showdown(hands, board, dead).chances
    return np.column_stack([win, tie, lose])


def hand_equity_margin(hands: Sequence[str], board: CardText = "", dead: CardText = "") -> float:
    """0 if the equities are exact. If they are sampled, how far each may be from the truth, 19 times in 20.

    >>> hand_equity_margin(["AhKh", "QQ+, AK"])
    0.0
    """
    return showdown(hands, board, dead).margin


def showdown(
    hands: Sequence[str], board: CardText = "", dead: CardText = "", seats: Sequence[int] | None = None
) -> Showdown:
    """The result is shared with later calls, so it must not be changed. `seats` number the hands for a message."""
    if isinstance(hands, str) or not isinstance(hands, Sequence):
        raise UnreadableError(f'hands: {shown(hands)} is not a list with a text for each player, as ["AhKh", "QQ+"].')
    if not 2 <= len(hands) <= MOST_HANDS:
        players = "1 player" if len(hands) == 1 else f"{len(hands):,} players"
        raise InputError(
            f'hands has {players}. It needs 2 to {MOST_HANDS}, one in each cell. Write an unknown hand as "random".'
        )
    places = tuple(range(len(hands)) if seats is None else seats)
    for place, text in zip(places, hands, strict=True):
        if not isinstance(text, str):
            raise UnreadableError(f"{at_position('hands', place)}: {shown(text)} must be text, such as AhKh or QQ+.")
    solved = _solved(tuple(hands), places, read_cards(board, "board"), read_cards(dead, "dead"))
    if solved is None:
        raise InputError(
            "hands: these ranges need the same cards, so they can never or hardly ever be dealt together. Widen some."
        )
    return solved


# A sheet asks for the same spot once for each player, and again for wins and ties.
@lru_cache(maxsize=256)
def _solved(hands: tuple[str, ...], seats: tuple[int, ...], board: Cards, dead: Cards) -> Showdown | None:
    spot = read_spot(hands, seats, board, dead)
    if (outcomes := _exact_outcomes(spot)) is not None:
        return Showdown(chances(outcomes), 0.0) if outcomes.any() else None
    sampled = sampled_chances(spot.ranges, board, dead)
    return Showdown(*sampled) if sampled else None


def _exact_outcomes(spot: Spot) -> Outcomes | None:
    hands, ranges, board, dead = spot
    in_the_table = not board and not dead
    if hands:
        if in_the_table and len(hands) == 2 and len(hands[0]) == HOLDEM_HAND:
            return preflop_outcomes(*map(Range.of_hand, hands))
        return known_outcomes(hands, board, dead)
    if len(ranges) > 2:
        return many_range_outcomes(ranges, board, dead)
    first, second = ranges
    return preflop_outcomes(first, second) if in_the_table else two_range_outcomes(first, second, board, dead)
