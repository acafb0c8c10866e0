"""The times at which the race is sampled.

The integrand sharpens as the field grows, so one fixed grid gives numbers that look right and are not. Its local width
in log time is at least 1 / sqrt(information), where the information is Fisher's: what the state of all the clocks
tells of log time. Gauss-Legendre panels are laid so that each spans the same number of widths.
"""

import math
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from ...checks import Floats

# Whatever has a chance under exp(-NEGLIGIBLE), or 2e-16, is left out.
NEGLIGIBLE = 36.0

_PANEL_NODES = 32
_PANEL_WIDTHS = 12.0
# Even a lone clock changes over a unit of log time.
_LEAST_INFORMATION = 12.0
# The rates total 1, so no field changes faster than a Poisson count does. One panel in plain time resolves this much.
_OPENING = 40.0
_SURVEY_STEP = 0.125
# The even grid starts at this u. Past the frequency _BLUNTEST + _PER_ROOT_EVENT * sqrt(k), the transform of the wait
# for k events is under 1e-14.
_EARLIEST = -3.4
_BLUNTEST = 19.0
_PER_ROOT_EVENT = 7.5
_MOST_INFORMATION = 0.65  # No clock gives more Fisher information than this.


class TimeGrid(NamedTuple):
    """Nodes and weights, a row for each panel."""

    times: Floats
    weights: Floats

    @property
    def end(self) -> float:
        return float(self.times[-1, -1])


def reach(variance: Floats) -> Floats:
    """How far from its mean a count of independent events can be, by Bernstein's inequality."""
    return NEGLIGIBLE / 3 + np.sqrt(NEGLIGIBLE**2 / 9 + 2 * NEGLIGIBLE * variance)


def time_grid(shares: Floats, counts: Floats, places: int) -> TimeGrid:
    """Panels from the start until the top places are taken. `counts` players hold each of the rising `shares`."""
    points, point_weights = _unit_panel()
    log_times, widths = _survey(shares, counts, places)
    panels = math.ceil(widths[-1] / _PANEL_WIDTHS)
    edges = np.interp(np.linspace(0, widths[-1], panels + 1), widths, log_times)
    lengths = (edges[1:] - edges[:-1])[:, None]
    times = np.exp(edges[:-1, None] + lengths * points)
    return TimeGrid(
        np.vstack([_OPENING * points, times]), np.vstack([_OPENING * point_weights, times * lengths * point_weights])
    )


def even_grid(players: int, places: int, end: float) -> tuple[Floats, Floats]:
    """Times and weights for any field of this size, up to `end`: the trapezoid rule in u, for t = exp(u - e^-u).

    Its error is the integrand's Fourier transform at 2 pi / step. No place is sharper than the wait for as many events.
    """
    step = 2 * math.pi / (_BLUNTEST + _PER_ROOT_EVENT * math.sqrt(min(places, _MOST_INFORMATION * players)))
    return _even_steps(step, math.ceil((math.log(end) - _EARLIEST) / step) + 2)


@lru_cache(maxsize=64)
def _even_steps(step: float, steps: int) -> tuple[Floats, Floats]:
    even = _EARLIEST + step * np.arange(steps, dtype=np.float64)
    bend = np.exp(-even)
    times = np.exp(even - bend)
    weights = step * times * (1 + bend)
    times.flags.writeable = weights.flags.writeable = False
    return times, weights


def _survey(shares: Floats, counts: Floats, places: int) -> tuple[Floats, Floats]:
    """Log times from the opening to the end, and the number of local widths that have passed by each."""
    start = math.log(_OPENING)
    steps = max(0, math.ceil((math.log(latest_end(shares, counts, places)) - start) / _SURVEY_STEP))
    log_times = start + _SURVEY_STEP * np.arange(steps + 1, dtype=np.float64)
    rates, players = _pooled(shares, counts)
    # Pooling rings the clocks a little early. Slowing them by 1% more than makes up for it.
    exposure = np.outer(0.99 * np.exp(log_times), rates)
    waiting, rung = np.exp(-exposure), -np.expm1(-exposure)
    fewest_rung = rung @ players - reach((rung * waiting) @ players)
    over = (fewest_rung > places) | (waiting @ players < math.exp(-NEGLIGIBLE))
    last = int(over.argmax()) if over.any() else steps
    density = np.sqrt((exposure**2 * waiting / rung)[: last + 1] @ players + _LEAST_INFORMATION)
    return log_times[: last + 1], _SURVEY_STEP * (density.cumsum() - (density + density[0]) / 2)


def latest_end(shares: Floats, counts: Floats, places: int) -> float:
    """While a top place is open, places fill at least as fast as the shortest stacks alone would fill them."""
    before = counts.cumsum() - counts
    among_shortest = np.clip(counts.sum() - places + 1 - before, 0, counts)
    return (places + math.sqrt(2 * NEGLIGIBLE * places) + NEGLIGIBLE) / float((among_shortest * shares).sum())


def end_for_a_few_tables(shares: Floats, places: int) -> float:
    """A prize is open only while enough clocks wait, and no set of them is likelier to than the shortest stacks."""
    last_waiting = len(shares) - places + 1
    return (NEGLIGIBLE + math.log(math.comb(len(shares), last_waiting))) / float(shares[:last_waiting].sum())


def _pooled(shares: Floats, counts: Floats) -> tuple[Floats, Floats]:
    """Shares that are close, as their mean and their number."""
    pool = (np.log(shares / shares[0]) / _SURVEY_STEP).astype(np.intp)
    players = np.bincount(pool, counts).astype(np.float64)
    used = players > 0
    return np.bincount(pool, counts * shares)[used] / players[used], players[used]


@cache
def _unit_panel() -> tuple[Floats, Floats]:
    roots, weights = np.polynomial.legendre.leggauss(_PANEL_NODES)
    return (roots + 1) / 2, weights / 2
