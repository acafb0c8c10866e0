"""Exact Malmuth-Harville values for any number of players.

Give each player an exponential clock whose rate is their share of the chips, s. The clocks ring in exactly the
Malmuth-Harville finishing order, so

    value_i = integral of s_i exp(-s_i t) * sum over k of prize_(k+1) * P(k of the others have rung by t) dt.

The count of clocks is Poisson-binomial: a forward pass of its distribution and a backward pass of the prizes give
every player's sum at once.
"""

import numpy as np

from ..checks import Floats

_PANEL_NODES = 20


def icm_values(stacks: Floats, prizes: Floats) -> Floats:
    """The value of each stack. Stacks are above 0; prizes never rise, and there is one for each stack."""
    shares = stacks / stacks.sum()
    paid = prizes[: max(1, np.count_nonzero(prizes))]
    values = np.zeros(len(shares))
    for times, weights in _panels(shares, len(paid)):
        waiting = np.exp(-np.outer(shares, times))
        rung = -np.expm1(-np.outer(shares, times))
        ahead = np.zeros((len(shares), len(paid), len(times)))
        ahead[0, 0] = 1
        for player in range(len(shares) - 1):
            ahead[player + 1] = ahead[player] * waiting[player]
            ahead[player + 1, 1:] += ahead[player, :-1] * rung[player]
        worth = np.repeat(paid[:, None], len(times), axis=1)
        for player in reversed(range(len(shares))):
            values[player] += shares[player] * ((ahead[player] * worth).sum(axis=0) * waiting[player]) @ weights
            moved_down = worth[1:] * rung[player]
            worth *= waiting[player]
            worth[:-1] += moved_down
    return values


def _panels(shares: Floats, paid: int) -> list[tuple[Floats, Floats]]:
    """Gauss-Legendre panels in log time, each a few local widths long, until the last prize is gone."""
    roots, root_weights = np.polynomial.legendre.leggauss(_PANEL_NODES)
    points, weights = (roots + 1) / 2, root_weights / 2
    panels = [(points, weights)]
    log_time = 0.0
    while True:
        rates = shares * np.exp(log_time)
        waiting, rung = np.exp(-rates), -np.expm1(-rates)
        if rung.sum() - 8 * np.sqrt(rung @ waiting) - 12 > paid or waiting.sum() < 1e-15:
            return panels
        information = max(float((rates * rates * waiting / rung).sum()), 1e-9)
        length = min(1.0, 7 / np.sqrt(information))
        times = np.exp(log_time + length * points)
        panels.append((times, times * length * weights))
        log_time += length
