"""Malmuth-Harville values by methods that share nothing with the engine. Stacks are above 0."""

from fractions import Fraction
from itertools import permutations

import numpy as np


def chances_by_permutations(stacks, places=None):
    """In exact fractions, the chance of each player, down, to take each of the top places, across."""
    chips = [Fraction(stack) for stack in stacks]
    places = len(chips) if places is None else min(places, len(chips))
    chances = [[Fraction(0)] * places for _ in chips]
    for order in permutations(range(len(chips)), places):
        chance, left = Fraction(1), sum(chips)
        for player in order:
            chance *= chips[player] / left
            left -= chips[player]
        for place, player in enumerate(order):
            chances[player][place] += chance
    return chances


def by_permutations(stacks, prizes):
    """In exact fractions, the value of each stack. It is quick up to 7 players."""
    rows = chances_by_permutations(stacks, len(prizes))
    return [sum(chance * Fraction(prize) for chance, prize in zip(row, prizes, strict=False)) for row in rows]


def chances_by_groups(stacks, counts, places):
    """The chances of one player of each group, where `counts` players hold each of the `stacks`.

    It follows how many of each group are placed, so it suits a few groups of any size, or up to 18 lone players.
    """
    stacks, counts = np.asarray(stacks, dtype=float), np.asarray(counts, dtype=np.int64)
    strides = np.cumprod([1, *(counts[:-1] + 1)])
    states, reached = np.zeros(1, dtype=np.int64), np.ones(1)
    chances = np.zeros((len(stacks), places))
    for place in range(places):
        chips = (counts - states[:, None] // strides % (counts + 1)) * stacks
        flow = reached[:, None] * chips / chips.sum(axis=1, keepdims=True)
        chances[:, place] = np.ascontiguousarray(flow.T).sum(axis=1) / counts
        possible = flow > 1e-40
        states, merged = np.unique((states[:, None] + strides)[possible], return_inverse=True)
        reached = np.bincount(merged, flow[possible])
    return chances


def by_groups(stacks, prizes):
    """The value of each stack, from `chances_by_groups`."""
    distinct, group, counts = np.unique(stacks, return_inverse=True, return_counts=True)
    prizes = np.asarray(prizes, dtype=float)[: len(stacks)]
    return (chances_by_groups(distinct, counts, len(prizes)) @ prizes)[group]


def by_duels(stacks, players=None):
    """The values for the prizes n - 1, ..., 1, 0, which pay 1 for each opponent outlasted: a sum of duels."""
    stacks = np.asarray(stacks, dtype=float)
    chosen = stacks if players is None else stacks[players]
    return np.array([(stack / (stack + stacks)).sum() - 0.5 for stack in chosen])


def by_convolution(stacks, prizes, player, step=0.05):
    """One player's value for any stacks and prizes, up to a few hundred players.

    It integrates the race of exponential clocks on a fine even grid in log time, and adds the opponents one by one.
    """
    shares = np.asarray(stacks, dtype=float) / np.sum(stacks)
    prizes = np.asarray(prizes, dtype=float)[: len(shares)]
    times = np.exp(np.arange(-round(38 / step), np.log(45 / shares[player]) / step) * step)
    ahead = np.zeros((len(prizes), len(times)))
    ahead[0] = 1
    for share in np.delete(shares, player):
        overtaken = ahead[:-1] * -np.expm1(-share * times)
        ahead *= np.exp(-share * times)
        ahead[1:] += overtaken
    exposure = shares[player] * times
    return step * float((prizes @ ahead * exposure * np.exp(-exposure)).sum())
