"""A prize structure such as a tournament director would post."""

from functools import lru_cache

import numpy as np

from ...checks import Floats
from .curve import ideal_curve
from .from_arguments import checked_requirements
from .requirements import Requirements
from .round_prizes import rounded_prizes


def payout_structure(
    pool: float,
    entrants: int,
    paid: float | None = None,
    first: float | None = None,
    min_cash: float | None = None,
    unit: float | None = None,
) -> Floats:
    """Round prizes, from first place down, that never rise and total the `pool` exactly.

    `paid` is how many places, or below 1 a share of the `entrants`. `first` is first prize, or below 1 its share of the
    pool. `min_cash` is the least prize, and `unit` the smallest note or coin. What is omitted is chosen to fit the
    rest.

    >>> payout_structure(1000, 10).tolist()
    [500.0, 300.0, 200.0]
    """
    needs = checked_requirements(pool, entrants, paid, first, min_cash, unit)
    sizes, prizes = _tiers(needs)
    return np.repeat(prizes / needs.ticks, sizes)


# A sheet may pick each prize out of the same structure from a cell of its own.
@lru_cache(maxsize=4)
def _tiers(needs: Requirements) -> tuple[list[int], Floats]:
    sizes, prizes = rounded_prizes(needs, ideal_curve(needs))
    return sizes, np.array(prizes, dtype=np.float64)
