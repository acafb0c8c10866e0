"""A few dozen stacks that represent a whole field, to the precision of a double.

In a crowded band of shares, all that the race needs of a player is a smooth function of their share. So it is found at
Chebyshev points only: sums over the band become weighted sums over the points, and results are interpolated back.

A clock that is as likely rung as not is a sharp feature, which no fit follows unless a crowd of like clocks blurs it.
So a band never spans a stretch where stacks are few. Those stacks stand for themselves.
"""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import numpy as np

from ...checks import Floats

_POINTS = 16
# A crowd is this many stacks within this ratio.
_CROWD = 24
_CROWD_RATIO = 1.5
# A clock that runs for less than this many of its mean times comes nowhere near an even chance, and needs no crowd.
_FAINT = 0.15
# This many stacks are taken at a time, which bounds the memory and keeps the work in the processor's cache.
_BATCH = 4096


class ChebyshevBands:
    """`shares` and `counts` for the race to run on. A count is a weight, and need be neither whole nor positive."""

    def __init__(self, shares: Floats, counts: Floats, end: float) -> None:
        """`counts` players hold each of the rising `shares`, and the race ends at time `end`."""
        self.players = round(counts.sum())
        self._alone = np.ones(len(shares), dtype=bool)
        self._bands: list[tuple[slice, Floats]] = []
        # Clocks unlikely to ring by the end act linearly and fit one band. Above them the scale is logarithmic.
        scale = np.log1p(shares * end)
        points, fit = _chebyshev()
        chosen, weights = [], []
        for band in _crowded_bands(shares * end, scale):
            low = scale[band.start]
            span = max(scale[band.stop - 1] - low, 1e-9 * low)
            positions = (scale[band] - low) * (2 / span) - 1
            # Fitting per chip keeps the error of a tiny stack tiny, however many such stacks there are.
            chips = shares[band] * counts[band]
            moments = sum(np.einsum("ks,s->k", basis, chips[part]) for part, basis in _bases(positions))
            chosen.append(np.expm1(low + span * (points + 1) / 2) / end)
            weights.append(moments @ fit / chosen[-1])
            self._bands.append((band, positions))
            self._alone[band] = False
        self.shares: Floats = np.concatenate([*chosen, shares[self._alone]])
        self.counts: Floats = np.concatenate([*weights, counts[self._alone]])

    def spread(self, results: Floats) -> Floats:
        """From a result, or a row of results, for each of these shares to one for each real stack."""
        fit = _chebyshev()[1]
        spread = np.empty((len(self._alone), *results.shape[1:]))
        spread[self._alone] = results[len(self._bands) * _POINTS :]
        for number, (band, positions) in enumerate(self._bands):
            coefficients = fit @ results[number * _POINTS :][:_POINTS]
            for part, basis in _bases(positions):
                spread[band][part] = np.einsum("ks,k...->s...", basis, coefficients)
        return spread


def _crowded_bands(exposure: Floats, scale: Floats) -> Iterator[slice]:
    """Runs of stacks with a crowd all along them, cut to at most 1 on the scale."""
    if len(scale) <= _CROWD:
        return
    # Each gap between neighbours is bridged if any crowd spans it.
    crowds = exposure[:-_CROWD] * _CROWD_RATIO > exposure[_CROWD:]
    begun = np.concatenate([np.zeros(_CROWD, dtype=bool), crowds, np.zeros(_CROWD - 1, dtype=bool)]).cumsum()
    bridged = (begun[_CROWD:] > begun[:-_CROWD]) | (exposure[1:] < _FAINT)
    ends = np.flatnonzero(np.diff(bridged, prepend=False, append=False))
    for first, last in ends.reshape(-1, 2).tolist():
        marks = np.linspace(scale[first], scale[last], math.ceil(scale[last] - scale[first]) + 1)[1:-1]
        for start, stop in pairwise([first, *scale.searchsorted(marks).tolist(), last + 1]):
            if stop - start > _POINTS:
                yield slice(start, stop)


def _bases(positions: Floats) -> Iterator[tuple[slice, Floats]]:
    """Batches of positions, with each Chebyshev polynomial, down, at each of them, across."""
    for start in range(0, len(positions), _BATCH):
        part = slice(start, start + _BATCH)
        yield part, np.polynomial.chebyshev.chebvander(positions[part], _POINTS - 1).T.astype(np.float64, copy=False)


@cache
def _chebyshev() -> tuple[Floats, Floats]:
    """The points, and the matrix that turns values there into coefficients."""
    points = np.polynomial.chebyshev.chebpts1(_POINTS)
    return points, np.linalg.inv(np.polynomial.chebyshev.chebvander(points, _POINTS - 1)).astype(np.float64)
