"""How each card that can come next changes the players' equities."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ... import checks
from ...checks import Floats
from ...errors import InputError
from ...language import Text, tr
from ..deck import NAMES, RANKS, SUITS
from ..notation.card_text import CardText, miscounted
from .outcomes import chances
from .showdown import CANNOT_BE_DEALT, Question, exact_outcomes, question
from .spots import read_spot

_EFFORT = 0.25  # Up to 49 cards can come, so each gets this share of the usual limit of work.
_TOO_WIDE = Text(
    "hands: these are too wide to count exactly for every next card. Narrow the ranges, use fewer players, "
    "or give the unknown Omaha hand its cards. HAND_EQUITY can sample one card at a time."
)


def next_card_equity(
    hands: Sequence[str], board: CardText, dead: CardText = "", player: int = 1, game: str = ""
) -> Floats:
    """4 by 13: the exact equity of one `player` once each card is added to a `board` of 3 or 4.

    `hands`, `dead` and `game` are as in `hand_equity`. Here the player counts from 1. Spades, hearts, diamonds and
    clubs go down, and ace to deuce across. A card that cannot come is NaN.

    >>> next_card_equity(["AhKh", "9s9d"], "Jh9h2c")[1, :4].round(4).tolist()
    [nan, nan, 0.7727, nan]
    """
    asked = question(hands, board, dead, game)
    equities: Floats = next_card_equities(asked)[checks.whole(player, "player", 1, len(hands)) - 1]
    return equities.copy()


@lru_cache(maxsize=16)
def next_card_equities(asked: Question) -> Floats:
    """[player, suit, rank]. The result is shared with later calls, so it must not be changed."""
    if len(asked.board) not in (3, 4):
        raise InputError(miscounted("board", asked.board, tr("A card must be to come: give the flop or the turn.")))
    spot = read_spot(*asked)
    equities = np.full((len(asked.hands), len(NAMES)), np.nan)
    for card in range(len(NAMES)):
        if after := spot.after(card):
            if (outcomes := exact_outcomes(after, _EFFORT)) is None:
                raise InputError(str(_TOO_WIDE))
            if outcomes.any():
                equities[:, card] = chances(outcomes).equity
    if np.isnan(equities).all():
        raise InputError(str(CANNOT_BE_DEALT))
    return equities[:, ::-1].reshape(-1, len(RANKS), len(SUITS)).swapaxes(1, 2)
