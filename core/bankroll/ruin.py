"""The chance that a tournament player ever has less than one entry left.

The bankroll is a random walk, and its risk falls like exp(-decay * bankroll), where the mean of exp(-decay * profit)
is 1. That is the usual formula, but it is only a bound: play stops somewhere between one entry and nothing, not at 0.

The risk itself comes from the walk's ladder heights: its falls from one new low to the next. Let F be the transform of
one entry's profit, and G that of a fall. By the Wiener-Hopf factorization, log(1 - G) is the part of log(1 - F) below
0. Ruin is a run of falls that passes the bankroll, so its transform is that of their tail, divided by 1 - G.

In a mixed schedule each entry is of a kind drawn at random, and ruin is having less than the dearest of them.
"""

import math
from dataclasses import dataclass

import numpy as np

from .. import checks
from ..checks import Floats
from ..errors import InputError
from ..language import Text, tr
from ..roots import rising_root
from .cash import checked_risk
from .lattice import FFT_SIZE, common_unit, damped_transform, points_below
from .schedule import Schedule
from .tournament import Tournament, merged

# Over the span of the transform, the risk falls by a factor of at least e to this power.
_SPAN = 32.0
_LOWEST_EDGE = 1e-6


def tournament_risk_of_ruin(bankroll: float, tournament: Tournament | Schedule) -> float:
    """The chance that the `bankroll`, in money, is ever too small to enter again. It is 1 without an edge.

    `tournament` is played for ever. If it is a `Schedule`, its kinds are played in the proportions of their counts.

    >>> heads_up = Tournament.of([20], entrants=2, buy_in=10, fee=0, roi=0.2)
    >>> round(tournament_risk_of_ruin(20, heads_up), 4)
    0.4444
    """
    entry = _Entry.of(tournament)
    spare = checks.amount(bankroll, "bankroll") - entry.dearest
    if spare < -1e-12 * entry.dearest:
        return 1.0
    if entry.never_loses:
        return 0.0
    return _RiskCurve.of(entry).at(max(spare, 0.0)) if entry.roi > 0 else 1.0


def buy_ins_needed(risk: float, tournament: Tournament | Schedule) -> int:
    """The fewest whole buy-ins of the `tournament`, each with its fee, that keep the risk of ruin at or below `risk`.

    For a `Schedule`, they are buy-ins of its average cost.

    >>> buy_ins_needed(0.05, Tournament.of([20], entrants=2, buy_in=10, fee=0, roi=0.2))
    8
    """
    accepted = checked_risk(risk)
    entry = _Entry.of(tournament)
    fewest = math.ceil(entry.dearest / entry.cost - 1e-9)
    if entry.never_loses:
        return fewest
    if entry.roi <= 0:
        message = Text("roi: at {roi:.1%}, any bankroll is lost in the end. It must be more than 0.")
        raise InputError(message.format(roi=entry.roi))
    curve = _RiskCurve.of(entry)
    # The exponential bound is too low by less than the dearest entry, so this takes few steps.
    entries = max(fewest, math.floor(-math.log(accepted) / (curve.decay * entry.cost)))
    while curve.at(max(0.0, entries * entry.cost - entry.dearest)) > accepted * (1 + 1e-9):
        entries += 1
    return entries


@dataclass(frozen=True)
class _Entry:
    """One entry, drawn at random from a schedule."""

    cost: float  # On average.
    dearest: float
    roi: float
    profits: Floats  # From the worst up.
    chances: Floats
    money: Floats  # Every cost and every amount that can be won.

    @classmethod
    def of(cls, played: Tournament | Schedule) -> "_Entry":
        schedule = played if isinstance(played, Schedule) else Schedule.of([(played, 1)])
        costs = [kind.cost for kind, _ in schedule.entries]
        outcomes = [(*kind.outcomes(), kind.cost, count) for kind, count in schedule.entries]
        profits, chances = merged(
            np.concatenate([amounts - cost for amounts, _, cost, _ in outcomes]),
            np.concatenate([chances * count for _, chances, _, count in outcomes]),
        )
        money = np.concatenate([costs, *(amounts for amounts, _, _, _ in outcomes)])
        # Where the edges of several kinds cancel, float noise must not be taken for one.
        roi = round(schedule.expected_profit / schedule.cost, 14)
        return cls(schedule.cost / schedule.length, max(costs), roi, profits, chances, money)

    @property
    def never_loses(self) -> bool:
        return bool(self.profits[0] >= -1e-12 * self.cost)


@dataclass(frozen=True)
class _RiskCurve:
    """The risk by what is left after the dearest entry: a table at every `step` of money, then an exponential."""

    step: float
    decay: float
    table: Floats

    @classmethod
    def of(cls, entry: _Entry) -> "_RiskCurve":
        if entry.roi < _LOWEST_EDGE:
            raise InputError(tr("roi: {roi:.2g} is too close to 0. Use 0, or at least 0.0001%.", roi=entry.roi))
        profits, chances, cost = entry.profits, entry.chances, entry.dearest
        decay = _decay(profits, chances)
        # A fall to a new low is at most the worst loss, which must fit well inside the transform.
        finest = max(_SPAN / decay, -4 * float(profits[0])) / FFT_SIZE
        if finest > cost:
            # The edge is so thin that an entry more or less moves the risk by a ten-thousandth of itself.
            return cls(cost, decay, np.array([math.exp(-decay * cost / 2)]))
        unit = common_unit(entry.money)
        step = unit / (unit // finest) if unit >= finest else cost / (cost // finest)
        return cls(step, decay, _risk_table(profits / step, chances, decay * step))

    def at(self, spare: float) -> float:
        point = math.floor(spare / self.step + 1e-6)
        tabled = min(point, len(self.table) - 1)
        return min(1.0, float(self.table[tabled]) * math.exp(-self.decay * self.step * (point - tabled)))


def _decay(profits: Floats, chances: Floats) -> float:
    """The adjustment coefficient: the rate above 0 at which the mean of exp(-rate * profit) is 1."""
    highest = math.log(chances[0]) / profits[0]  # The worst result alone brings the mean to 1 here.
    return rising_root(lambda rate: float(chances @ np.expm1(-rate * profits)), 0.0, highest)


def _risk_table(profits: Floats, chances: Floats, decay: float) -> Floats:
    """The chance of ever falling by more than 0, 1, 2, ... points. Profits and decay are in points too."""
    below, beyond = points_below(profits)
    deepest = -int(below[0])
    # A prize between two points is split so as to keep the decay, which matters far more than the mean.
    share_above = np.expm1(-decay * beyond) / math.expm1(-decay)
    # Damped by half the decay, F stays below 1 in size, so the logarithm has no branch to cross.
    damping = decay / 2
    logarithm = np.fft.irfft(np.log(1 - damped_transform(below, share_above, chances, damping)))
    below_zero = np.append(0.0, logarithm[: -deepest - 1 : -1])
    # The series is cut at the deepest fall, which changes no term of its exponential up to there.
    undamp = np.exp(-damping * np.arange(1, deepest + 1))
    falls = -_series_exp(below_zero)[1:] * undamp
    tail = np.cumsum(falls[::-1])[::-1]
    ruin = np.fft.rfft(tail * math.exp(-damping) / undamp, FFT_SIZE)
    ruin /= np.fft.rfft(np.append(1.0, -falls / undamp), FFT_SIZE)
    length = min(FFT_SIZE, deepest + math.ceil(_SPAN / decay))
    table: Floats = np.fft.irfft(ruin)[:length] * np.exp(-damping * np.arange(length))
    return table


def _series_exp(series: Floats) -> Floats:
    """The exponential of a power series, to as many terms."""
    size = min(FFT_SIZE, 1 << (32 * len(series)).bit_length())
    return np.fft.irfft(np.exp(np.fft.rfft(series, size)))[: len(series)]
