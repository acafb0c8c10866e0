"""The profit at the end of a schedule, without sampling: the distribution of one entry, convolved with itself."""

import math

import numpy as np

from .. import checks
from ..checks import Floats, Numbers
from ..errors import InputError, at_position, shown
from ..language import tr
from .lattice import FFT_SIZE, common_unit, damped_transform, points_below
from .schedule import Schedule

RAREST_PERCENTILE = 0.001
# Every number up to 12 divides this, so a prize worth some entries of a short schedule falls on a point.
_POINTS = 110_880
# The damping shrinks aliasing by exp(-20). Undoing it magnifies float noise, but by less than exp(10).
_DAMPING = 20.0
# By Maurer's inequality, the prizes total this many root mean squares below their mean with a chance under exp(-50).
_LOWEST_DEVIATIONS = 10.0
_FLOAT_NOISE = 1e-8


def chance_of_loss(schedule: Schedule) -> float:
    """The chance that the prizes won over the `schedule` total less than its buy-ins and fees.

    >>> from .tournament import Tournament
    >>> coin_flip = Tournament.of([20], entrants=2, buy_in=10, fee=0, roi=0)
    >>> round(chance_of_loss(Schedule.of([(coin_flip, 2)])), 6)
    0.25
    """
    if schedule.cost <= _least_won(schedule):
        return 0.0
    totals, at_most = _distribution(schedule, schedule.cost)
    losing = np.count_nonzero(totals < schedule.cost * (1 - 1e-11))
    return float(at_most[losing - 1]) if losing else 0.0


def profit_percentiles(percentiles: Numbers, schedule: Schedule) -> Floats:
    """The profit after the `schedule` at each of the `percentiles`. At 0.05, one player in 20 does this badly or worse.

    >>> from .tournament import Tournament
    >>> coin_flip = Tournament.of([20], entrants=2, buy_in=10, fee=0, roi=0)
    >>> profit_percentiles([0.05, 0.5, 0.95], Schedule.of([(coin_flip, 100)])).tolist()
    [-160.0, 0.0, 160.0]
    """
    shares = checked_percentiles(percentiles)
    # By Cantelli's inequality no percentile lies above this, however skewed the prizes are.
    highest = schedule.cost + schedule.expected_profit + schedule.std_dev / math.sqrt(RAREST_PERCENTILE)
    always_first = sum(count * float(kind.outcomes()[0][-1]) for kind, count in schedule.entries)
    totals, at_most = _distribution(schedule, min(highest, always_first))
    points = np.minimum(at_most.searchsorted(shares - _FLOAT_NOISE), len(totals) - 1)
    return np.round(totals[points] - schedule.cost, 9) + 0.0


def checked_percentiles(percentiles: Numbers) -> Floats:
    """Fractions that stop short of the very best and worst, which no long schedule comes near."""
    shares = checks.amounts(percentiles, "percentiles")
    for index, share in enumerate(shares.tolist()):
        label = at_position("percentiles", index) if len(shares) > 1 else "percentiles"
        if not RAREST_PERCENTILE <= checks.probability(share, label) <= 1 - RAREST_PERCENTILE:
            raise InputError(tr("{label}: {share} must be from 0.1% to 99.9%.", label=label, share=shown(share)))
    return shares


def _least_won(schedule: Schedule) -> float:
    """A total of prizes below which results are impossible, or too rare to count."""
    mean = schedule.cost + schedule.expected_profit
    squares = sum(count * (kind.variance + (kind.cost * (1 + kind.roi)) ** 2) for kind, count in schedule.entries)
    return max(0.0, mean - _LOWEST_DEVIATIONS * math.sqrt(squares))


def _distribution(schedule: Schedule, highest: float) -> tuple[Floats, Floats]:
    """Evenly spaced totals of prizes up to `highest`, and the chance of winning at most each.

    Where the prizes have a common unit that is coarse enough, the totals are its multiples and the chances are exact.
    Otherwise each prize is split between two totals so as to keep its mean.
    """
    outcomes = [(*kind.outcomes(), count) for kind, count in schedule.entries]
    lowest = _least_won(schedule)
    finest = max(highest - lowest, 1e-6 * highest) / _POINTS
    unit = common_unit(np.concatenate([amounts for amounts, _, _ in outcomes]))
    step = max(unit, finest)
    first = math.floor(lowest / step)
    length = math.ceil(highest / step) - first + 2
    damping = _DAMPING / FFT_SIZE
    # In logarithms, because the damping of a long schedule's total is far below the smallest float.
    logarithm = np.full(FFT_SIZE // 2 + 1, damping * first, dtype=np.complex128)
    with np.errstate(divide="ignore", under="ignore"):
        for amounts, chances, count in outcomes:
            transform = damped_transform(*points_below(amounts / step), chances, damping)
            logarithm.real += count * np.log(np.abs(transform))
            logarithm.imag += count * np.angle(transform)
        damped = np.roll(np.fft.irfft(np.exp(logarithm)), -(first % FFT_SIZE))[:length]
    at_most = np.cumsum(damped * np.exp(damping * np.arange(length)))
    return (np.arange(length) + float(first)) * step, np.maximum.accumulate(at_most.clip(0, 1))
