"""The race of `race` for a few tables and a few places paid, with a step for each place and none for each player.

The chance that just k clocks have rung is the chance that none has, times the sum over each k of them of the product of
their odds. One pass builds those sums from the players before each, and another from those after. Every term is
positive.
"""

from functools import cache

import numpy as np

from ...checks import Floats
from .time_grid import end_for_a_few_tables, even_grid

# A clock has all but surely rung by then. Its odds stop there, so that a product of one for each place cannot overflow.
_MOST_EXPOSURE = 40.0
_MOST_PLACES = 8


def is_quicker(players: int, places: int) -> bool:
    """Whether this takes less time than `waves`, by measurement."""
    return places <= min(_MOST_PLACES, players // 3)


def values(stacks: Floats, prizes: Floats) -> Floats:
    """The value of each of the rising stacks."""
    shares, (before, after) = stacks / stacks.sum(), _triangles(len(stacks))
    times, weights = even_grid(len(shares), len(prizes), end_for_a_few_tables(shares, len(prizes)))
    exposure = np.multiply.outer(shares, times)
    capped = np.minimum(exposure, _MOST_EXPOSURE)
    odds, work = np.expm1(capped), np.empty_like(capped)
    # [k, player, time]: the sums over k players before, and the prize to expect behind k of them.
    ahead, to_expect = np.empty((2, len(prizes), *odds.shape))
    ahead[0], to_expect[-1] = 1, prizes[-1]
    for k in range(1, len(prizes)):
        np.dot(before, np.multiply(odds, ahead[k - 1], out=work), out=ahead[k])
        np.dot(after, np.multiply(odds, to_expect[-k], out=work), out=to_expect[-k - 1])
        to_expect[-k - 1] += prizes[-k - 1]
    expected = np.einsum("kpt,kpt->pt", ahead, to_expect) * np.exp(-capped.sum(axis=0))
    # A player's own clock is never capped, since it may be summed over a very long time.
    if exposure[-1, -1] > _MOST_EXPOSURE:
        expected *= np.exp(capped - exposure)
    return np.asarray(shares * (expected @ weights))


@cache
def _triangles(players: int) -> tuple[Floats, Floats]:
    """Matrices that sum over the players before each, and over those after. A product is quicker than cumsum."""
    before = np.tri(players, k=-1)
    return before, before.T.copy()
