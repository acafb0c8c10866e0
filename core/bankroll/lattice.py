"""Money on evenly spaced points, where a sum of random amounts is a product of Fourier transforms."""

import math

import numpy as np
from numpy.typing import NDArray

from ..checks import Floats

FFT_SIZE = 2**18
_MILLIONTHS = 1e6


def common_unit(amounts: Floats) -> float:
    """The largest amount that divides them all, such as a cent. 0 if they are not all whole millionths."""
    scaled = amounts * _MILLIONTHS
    whole = np.rint(scaled)
    if not np.allclose(scaled, whole, rtol=1e-12, atol=0):
        return 0.0
    return math.gcd(*map(int, whole.tolist())) / _MILLIONTHS


def points_below(positions: Floats) -> tuple[Floats, Floats]:
    """The point at or below each position, and how far past it the position lies. Float noise moves none down."""
    below = np.floor(positions + 1e-7)
    beyond = positions - below
    return below, np.where(beyond > 1e-7, beyond, 0.0)


def damped_transform(below: Floats, share_above: Floats, chances: Floats, damping: float) -> NDArray[np.complex128]:
    """The transform of chance * exp(-damping * point), with each chance split between a point and the next.

    A transform is periodic, so what lies far up comes back at the bottom. The damping makes that negligible.
    """
    points = np.concatenate([below, below + 1])
    weights = np.concatenate([chances * (1 - share_above), chances * share_above]) * np.exp(-damping * points)
    return np.fft.rfft(np.bincount((points % FFT_SIZE).astype(np.intp), weights, FFT_SIZE))
