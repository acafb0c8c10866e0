"""The bounties that go with each finishing place in a progressive knockout.

Whoever knocks a player out is paid half of that head, and carries the other half. The winner keeps their own. The
player who finishes in place j is knocked out by one who finishes higher, and those who go furthest have had the most
chips: it is the one in place k with a chance in proportion to k ** -_CHIP_LEAD. Working up from last place then gives
the mean and the variance of what each place collects.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..checks import Floats

# Fitted to whole tournaments of random all-ins. At 0, every player left would be as likely to make the knockout.
_CHIP_LEAD = 0.4
# log(1 - p) is summed to this many terms. That is enough, as only the winner has a chance p of over a half.
_TERMS = 8


class Bounties(NamedTuple):
    """A column for each place, from first down, and a row for each of three results. Amounts are in starting bounties.

    The results are no knockout, and two amounts that keep the mean and the variance of all the others.
    """

    amounts: Floats
    chances: Floats

    @property
    def means(self) -> Floats:
        means: Floats = (self.amounts * self.chances).sum(axis=0)
        return means


@lru_cache(maxsize=4)
def bounties_by_place(entrants: int) -> Bounties:
    """What each place collects in a field of that size. Every starting bounty is paid to someone.

    >>> bounties_by_place(2).means.tolist()
    [2.0, 0.0]
    """
    weights = np.arange(1.0, entrants + 1) ** -_CHIP_LEAD
    # The chance that place k knocks out place j is weights[k] * per_weight[j].
    per_weight = np.append(0.0, 1 / weights.cumsum()[:-1])
    means, variances = _moments(weights.tolist(), per_weight.tolist())
    none = np.exp(-sum(weights**power * _sum_below(per_weight**power) / power for power in range(1, _TERMS + 1)))
    means[0], variances[0], none[0] = 2 * means[0] + 1, 4 * variances[0], 0.0
    # Last place collects nothing, and any amount will do for results that have no chance.
    some = 1 - none
    mean = np.append(means[:-1] / some[:-1], 1.0)
    scale = np.append(variances[:-1] / means[:-1] + means[:-1] - mean[:-1], 0.0).clip(0)
    # The amounts are the nodes of two-point Gauss-Laguerre quadrature for a gamma distribution, so both are above 0.
    spread = np.sqrt(scale * (mean + scale))
    larger = (1 - spread / (mean + scale)) / 2
    amounts = np.stack([np.zeros(entrants), mean + scale - spread, mean + scale + spread])
    return Bounties(amounts, np.stack([none, some * (1 - larger), some * larger]))


def _moments(weights: list[float], per_weight: list[float]) -> tuple[Floats, Floats]:
    """The mean and the variance of what each place is paid for its knockouts, which is also what its head grows by."""
    means, variances = [], []
    paid = squares = squared_means = 0.0
    for weight, chance in zip(reversed(weights), reversed(per_weight), strict=True):
        means.append(weight * paid)
        variances.append(weight * squares - weight**2 * squared_means)
        half_head = (1 + means[-1]) / 2
        paid += chance * half_head
        squares += chance * (half_head**2 + variances[-1] / 4)
        squared_means += (chance * half_head) ** 2
    return np.array(means[::-1]), np.array(variances[::-1])


def _sum_below(values: Floats) -> Floats:
    """For each place, the total over all the places below it."""
    return np.append(values[:0:-1].cumsum()[::-1], 0.0)
