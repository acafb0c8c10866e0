"""Many fields that differ in a few stacks, valued together. What the other players contribute is worked out once.

It is the race of `race`, with the clocks counted one by one. One pass gives the chance that k of the players before
each have rung. Another, from the far end, gives the prize to expect from there. Every term is positive.
"""

from collections.abc import Iterator

import numpy as np

from ...checks import Floats
from . import race, subsets
from .time_grid import NEGLIGIBLE, even_grid, latest_end

# This many numbers are held at once, which bounds the memory and keeps the work in the processor's cache.
_ROOM = 400_000


def table_values(tables: Floats, others: Floats, prizes: Floats) -> Floats:
    """The value of each of `tables[seat, case]`, when the same `others`, if any, sit at other tables.

    There is a prize for each player. A stack of 0 gets 0: who finishes where among those is for the caller to say.
    """
    sure = float(prizes[-1])
    at_stake = prizes[: max(1, np.count_nonzero(prizes > sure))] - sure
    if len(others):
        values = _beside_others(tables, others, at_stake)
    else:
        cases = _parts(tables.shape[1], 2 ** len(tables))
        values = np.hstack([subsets.values(tables[:, part], at_stake) for part in cases])
    return np.where(tables > 0, values + sure, 0)


def _beside_others(tables: Floats, others: Floats, prizes: Floats) -> Floats:
    total = others.sum() + tables.sum(axis=0).max()
    shares = tables / total
    distinct, counts = np.unique(others / total, return_counts=True)
    end = NEGLIGIBLE / shares[shares > 0].min()
    if len(prizes) <= len(others):
        end = min(end, latest_end(distinct, counts.astype(np.float64), len(prizes)))
    times, weights = even_grid(len(tables) + len(others), len(prizes), end)
    ladder = race.prizes_behind(distinct, counts.astype(np.float64), prizes, times, min(len(tables), len(prizes)))
    per_share = np.empty_like(shares)
    for part in _parts(shares.shape[1], len(tables) * ladder.size):
        waiting, ahead, to_expect = passes(shares[:, part, None] * times, ladder[:, None])
        per_share[:, part] = (np.einsum("pkct,pkct->pct", ahead, to_expect) * waiting) @ weights
    values: Floats = shares * per_share
    return values


def all_in_values(stacks: Floats, prizes: Floats, player: int) -> Floats:
    """[`player` or the opponent; before, after winning, after losing; opponent], for an all-in with each opponent.

    Stacks are above 0, and there is a prize for each, the last of them 0. The column of `player` itself is 0.
    """
    total, places = stacks.sum(), max(1, int(np.count_nonzero(prizes)))
    own, rivals = stacks[player], np.delete(stacks, player)
    stake = np.minimum(own, rivals) * np.array([[0], [1], [-1]])
    pair = np.array([own + stake, rivals - stake]) / total
    # Whoever loses may be the last to ring, and so is no help in filling the places.
    end = latest_end(np.sort(stacks) / total, np.ones(len(stacks)), places + 1)
    times, weights = even_grid(len(stacks), places, end)
    per_share = np.zeros_like(pair)
    for part in _parts(len(times), len(rivals) * places):
        _, ahead, to_expect = passes(rivals[:, None] / total * times[part], prizes[:places, None])
        if_first = np.einsum("pkt,pkt->pt", ahead, to_expect)
        if_second = np.einsum("pkt,pkt->pt", ahead[:, :-1], to_expect[:, 1:])
        waiting = np.exp(-pair[..., None] * times[part])
        per_share += (waiting * (if_second + waiting[::-1] * (if_first - if_second))) @ weights[part]
    values = pair * per_share
    return np.insert(np.array([values[0], values[1, [0, 2, 1]]]), player, 0, axis=2)


def passes(exposure: Floats, ladder: Floats) -> tuple[Floats, Floats, Floats]:
    """From share * time [player, ...] and the prize behind k players [k, ...]: the chance that each has yet to ring
    [player, ...], and the two passes [player, k, ...]."""
    waiting, rung = np.exp(-exposure), -np.expm1(-exposure)
    # With the players and the ladder reversed, the second pass is the same sum as the first, so they run side by side.
    stays, moves = (np.stack([chance, chance[::-1]], axis=1) for chance in (waiting, rung))
    both = np.empty((len(exposure), len(ladder), *stays.shape[1:]))
    both[0, :, 0], both[0, :, 1] = 0, ladder[::-1]
    both[0, 0, 0] = 1
    moved = np.empty_like(both[0, 1:])
    for before, after, stay, move in zip(both, both[1:], stays, moves, strict=False):
        np.multiply(before, stay, out=after)
        after[1:] += np.multiply(before[:-1], move, out=moved)
    return waiting, both[:, :, 0], both[::-1, ::-1, 1]


def _parts(length: int, work_for_each: int) -> Iterator[slice]:
    size = max(1, _ROOM // (2 * work_for_each))
    return (slice(start, start + size) for start in range(0, length, size))
