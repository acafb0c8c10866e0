"""Money on evenly spaced points, where a sum of random amounts is a product of Fourier transforms."""

from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from ..checks import Floats

FFT_SIZE = 2**18
_MOST_PARTS = 1_000_000


def common_unit(amounts: Floats) -> float:
    """The largest amount that divides them all, or 0 if none is at least a millionth of the smallest above 0.

    It comes from their ratios, so money converted at an exchange rate keeps its unit.

    >>> round(common_unit(np.array([0, 45, 27, 18]) / 1.08) * 1.08, 9)
    9.0
    """
    smallest = float(amounts[amounts > 0].min())
    parts = 1
    while True:
        counts = amounts / smallest * parts
        uneven = counts[~np.isclose(counts, np.rint(counts), rtol=1e-12, atol=0)]
        if not len(uneven):
            return smallest / parts
        finer = Fraction(float(uneven[0])).limit_denominator(_MOST_PARTS // parts).denominator
        if finer == 1:
            return 0.0
        parts *= finer


def points_below(positions: Floats) -> tuple[Floats, Floats]:
    """The point at or below each position, and how far past it the position lies. Float noise moves none down."""
    below = np.floor(positions + 1e-7)
    beyond = positions - below
    return below, np.where(beyond > 1e-7, beyond, 0.0)


def damped_transform(below: Floats, share_above: Floats, chances: Floats, damping: float) -> NDArray[np.complex128]:
    """The transform of chance * exp(-damping * point), with each chance split between a point and the next.

    The FFT is periodic, so amounts past its end wrap round to its start (aliasing). The damping makes that negligible.
    """
    points = np.concatenate([below, below + 1])
    weights = np.concatenate([chances * (1 - share_above), chances * share_above]) * np.exp(-damping * points)
    return np.fft.rfft(np.bincount((points % FFT_SIZE).astype(np.intp), weights, FFT_SIZE))
