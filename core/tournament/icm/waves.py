"""The race of `race` for a few tables, with the clocks counted by a Fourier transform.

At one time, each clock has rung or not. At the angle a that is a factor cos(a) + i * lead * sin(a), where lead is the
chance that it has rung less the chance that it has not. The product over the players, divided by one player's factor,
is the transform of how many of the others have rung. An odd number of angles keeps every factor away from 0.

The players are taken in small groups. A group's factor is linear in the elementary symmetric polynomials of its leads,
so one matrix product gives it at every angle, and only the groups are multiplied and divided.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...checks import Floats
from .time_grid import end_for_a_few_tables, even_grid

# The work grows with the square of the players. Past this, `race` is quicker.
MOST_PLAYERS = 130
# Groups of about the root of the players are quickest, but each member more can double the rounding error.
_LARGEST_GROUP = 6


class _Transform(NamedTuple):
    """The first two hold complex numbers as pairs of reals, since what they multiply or give is real."""

    to_angles: Floats  # [degree, angle]: from a group's symmetric polynomials to its factor.
    from_angles: Floats  # [degree, angle]: back, for a group with one player left out.
    by_place: NDArray[np.complex128]  # [angle, place]: what the prize of each place adds to the angle's term.


def values(stacks: Floats, prizes: Floats) -> Floats:
    """The value of each of the rising stacks."""
    shares, size, transform = stacks / stacks.sum(), _group_size(len(stacks)), _transform(len(stacks))
    times, weights = even_grid(len(shares), len(prizes), end_for_a_few_tables(shares, len(prizes)))
    # Clocks that never ring fill up the groups.
    rates = np.zeros(len(shares) + -len(shares) % size)
    rates[: len(shares)] = shares
    waiting = np.exp(np.multiply.outer(-rates, times))
    leads = (1 - 2 * waiting).reshape(size, -1)  # [member, (group, time)]
    symmetric = np.zeros((size + 1, leads.shape[1]))
    symmetric[0] = 1
    for members, lead in enumerate(leads, start=1):
        symmetric[1 : members + 1] += lead * symmetric[:members]
    factors = (symmetric.T @ transform.to_angles).view(np.complex128).reshape(-1, len(times), len(transform.by_place))
    # By Parseval, the expected prize is a sum over the angles.
    terms = factors.prod(axis=0) * (transform.by_place[:, : len(prizes)] @ prizes)
    outside = np.multiply(np.reciprocal(factors, out=factors), terms, out=factors)
    by_degree = transform.from_angles @ outside.view(np.float64).reshape(leads.shape[1], -1).T
    # Synthetic division takes each member out of their own group. It is stable, as no lead is over 1 in size.
    divided = by_degree[:, None].repeat(size, axis=1)
    for degree in range(size - 1, 0, -1):
        divided[degree - 1] -= leads * divided[degree]
    expected = np.einsum("dmx,dx->mx", divided, symmetric[:-1]).reshape(waiting.shape)
    return np.asarray(shares * ((waiting * expected) @ weights)[: len(shares)])


def _group_size(players: int) -> int:
    return min(_LARGEST_GROUP, round(players**0.5))


@cache
def _transform(players: int) -> _Transform:
    half, size = players // 2, _group_size(players)
    angles = np.pi * np.arange(half + 1) / (2 * half + 1)
    degrees = np.arange(size + 1)[:, None]
    to_angles = np.cos(angles) ** (size - degrees) * (1j * np.sin(angles)) ** degrees
    from_angles = (to_angles[:-1] / np.cos(angles)).conj()
    turns = np.exp(1j * angles[:, None] * (players + -players % size - 1 - 2 * np.arange(players)))
    # Each angle but 0 also counts for its mirror image.
    scales = np.where(angles > 0, 2, 1) / (2 * half + 1)
    return _Transform(to_angles.view(np.float64), from_angles.view(np.float64), np.asarray(turns * scales[:, None]))
