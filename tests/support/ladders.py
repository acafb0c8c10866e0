"""Payout ladders of the usual shape."""

import numpy as np


def falling_ladder(pool, paid, decimals=2):
    """Prizes that fall as place ** -0.9 and total about the pool."""
    weights = np.arange(1, paid + 1) ** -0.9
    return np.round(pool * weights / weights.sum(), decimals).tolist()
