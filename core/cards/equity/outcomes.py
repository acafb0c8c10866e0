"""Showdowns tallied by who wins them.

Every method gives its answer as `Outcomes`: a weight for each set of winners, where bit 0 of the index stands for the
first player. Wins, ties and shares of the pot all follow from that. Where the pot is split high and low,
there are three rows of them: for one half, for the other, and for the players who take any part.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...checks import Floats
from ..hands.evaluator import Strengths

Outcomes: TypeAlias = Floats


class Chances(NamedTuple):
    """Each has a value for each player."""

    equity: Floats
    win: Floats
    tie: Floats
    lose: Floats


def winners(strengths: Strengths) -> NDArray[np.unsignedinteger]:
    """[...]: the set of players who have the best of `strengths[player, ...]`."""
    players = len(strengths)
    bits = (1 << np.arange(players)).astype(np.uint8 if players <= 8 else np.uint16)
    is_best = (strengths == strengths.max(axis=0)).view(np.uint8)
    flagged = is_best * bits.reshape(players, *[1] * (strengths.ndim - 1))
    sets: NDArray[np.unsignedinteger] = np.bitwise_or.reduce(flagged, axis=0)
    return sets


def tally(strengths: Strengths, weights: Floats | None = None, lows: Strengths | None = None) -> Outcomes:
    """The weight that each set of winners gets from the showdowns `strengths[player, ...]`. In `lows`, 0 is no low."""

    def counted(sets: NDArray[np.unsignedinteger]) -> Outcomes:
        flat_weights = None if weights is None else weights.ravel()
        return np.bincount(sets.ravel(), flat_weights, 1 << len(strengths)).astype(np.float64)

    high = winners(strengths)
    if lows is None:
        return counted(high)
    low = np.where(lows.any(axis=0), winners(lows), high)
    return np.array([counted(high), counted(low), counted(high | low)])


def heads_up(first_wins: float, second_wins: float, ties: float) -> Outcomes:
    return np.array([0, first_wins, second_wins, ties], dtype=np.float64)


def chances(outcomes: Outcomes) -> Chances:
    worth = _worth(outcomes.shape[-1].bit_length() - 1)
    share, win, tie, lose = worth @ (outcomes if outcomes.ndim == 1 else outcomes[-1])
    if outcomes.ndim > 1:
        share = worth[0] @ outcomes[:-1].mean(axis=0)
    # Each player's own total, so that a certainty is exactly 1 whatever the order of the sums.
    total = win + tie + lose
    return Chances(share / total, win / total, tie / total, lose / total)


@cache
def _worth(players: int) -> Floats:
    """[field of Chances, player, set of winners]: what that result adds to their equity, wins, ties or losses."""
    among = np.arange(1 << players) >> np.arange(players)[:, None] & 1
    sharing = among.sum(axis=0)
    return np.array([among / sharing.clip(1), among * (sharing == 1), among * (sharing > 1), 1 - among])
