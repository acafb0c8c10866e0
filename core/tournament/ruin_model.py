"""The gambler's ruin model: chips move between the players in small fair bets, and each busts on reaching 0.

The stacks then move as a Brownian motion in a triangle, or for more players in a simplex. Whoever is left last has
every chip, so the chance to win is the share of the chips, as in ICM. The other places differ.
"""

import numpy as np

from ..checks import Floats

MOST_PLAYERS = 10
# A walk takes about the square of the players in steps, so a smaller table gets more walks.
_WALKS_TIMES_STEPS = 1_200_000
_SEED = 1
# Walk on spheres: a step is as long as the shortest stack allows, but at least this part of the next shortest.
_SHORTEST_STEP = 0.2
_THETA_TERMS = 4


def ruin_values(stacks: Floats, prizes: Floats) -> Floats:
    """Stacks are above 0, with a prize for each. Exact for up to three players, and sampled for more."""
    rising = np.sort(stacks) / stacks.sum()
    values = np.sort(_sampled(rising, prizes) if len(stacks) > 3 else _last_three(rising[:, None], prizes)[:, 0])
    # Sampling must not tell equal stacks apart.
    _, group, counts = np.unique(stacks, return_inverse=True, return_counts=True)
    return np.asarray(np.add.reduceat(values, counts.cumsum() - counts) / counts)[group].clip(prizes[-1], prizes[0])


def _last_three(shares: Floats, prizes: Floats) -> Floats:
    """[player, case]: the exact value of each of three players or fewer, from shares of the chips that total 1."""
    if len(shares) < 3:
        return np.asarray(prizes[-1] + shares * (prizes[0] - prizes[-1]))
    # Measured from the shorter rival's side, two tiny stacks keep their digits.
    third = np.array([_out_first(shares[one], np.delete(shares, one, axis=0).min(axis=0)) for one in range(3)])
    return np.asarray(prizes[1] + shares * (prizes[0] - prizes[1]) - third * (prizes[1] - prizes[2]))


def _out_first(own: Floats, other: Floats) -> Floats:
    """The chance that the walk leaves an equilateral triangle by the side from 0 to 1, where `own` is 0.

    An elliptic function maps the triangle to a half plane, and that side to a half line, whose chance is an angle.
    """
    apex = np.exp(1j * np.pi / 3)
    point = np.append(other + own * apex, apex)
    odd = 2 * np.arange(_THETA_TERMS)[:, None] + 1
    terms = (-1) ** (odd // 2) * np.exp(1j * np.pi * apex * odd**2 / 4)
    zero, pole, twin = (
        (terms * np.sin(odd * np.pi * (point + shift) / (1 + apex))).sum(axis=0) for shift in (0, -1, 2)
    )
    mapped = zero**3 * np.conj(pole**2 * twin)
    return np.asarray(np.abs(np.angle(mapped[:-1] * np.conj(mapped[-1]))) / np.pi)


def _sampled(shares: Floats, prizes: Floats) -> Floats:
    """Simulates until three are left. Sums of fair bets average 0, so they serve as control variates."""
    # numpy promises that this generator never changes, so a saved workbook keeps its figures on any version.
    random, walks = np.random.RandomState(_SEED), np.arange(_WALKS_TIMES_STEPS // len(shares) ** 2)
    chips = np.repeat(shares[:, None], len(walks), axis=1)
    players = np.repeat(np.arange(len(shares))[:, None], len(walks), axis=1)
    won, fair_bets = np.zeros(chips.shape), np.zeros((2, *chips.shape))
    while len(chips) > 3:
        after, when_short = _until_one_busts(chips, random)
        fair_bets[0, players, walks] += after - chips
        fair_bets[1, players, walks] += when_short
        out = after.argmin(axis=0)
        won[players[out, walks], walks] = prizes[len(chips) - 1]
        after[out, walks], players[out, walks] = after[-1], players[-1]
        chips, players = after[:-1], players[:-1]
    won[players, walks] = _last_three(chips, prizes[:3])
    controls = np.vstack([np.ones(len(walks)), *fair_bets]).T
    return np.asarray(np.linalg.lstsq(controls, won.T, rcond=1e-6)[0][0])


def _until_one_busts(start: Floats, random: np.random.RandomState) -> tuple[Floats, Floats]:
    """The stacks then, and the sum of each player's bets, weighted by how short they were."""
    after, when_short = np.empty((2, *start.shape))
    chips, bets, walking = start.copy(), np.zeros(start.shape), np.arange(start.shape[1])
    while len(walking):
        direction = random.standard_normal(chips.shape)
        direction -= direction.mean(axis=0)
        direction /= np.sqrt(np.einsum("pw,pw->w", direction, direction) * (1 - 1 / len(chips)))
        shortest, next_shortest = np.minimum(chips[0], chips[1]), np.maximum(chips[0], chips[1])
        for stack in chips[2:]:
            shortest, next_shortest = (
                np.minimum(shortest, stack),
                np.minimum(next_shortest, np.maximum(shortest, stack)),
            )
        # Every direction is as likely. Where a bust cuts a step short, that side is made likelier, so the bet is fair.
        least_pace, paces = 1 / np.maximum(shortest, _SHORTEST_STEP * next_shortest), direction / chips
        forward, back = 1 / np.maximum(least_pace, -paces.min(axis=0)), 1 / np.maximum(least_pace, paces.max(axis=0))
        direction *= np.where(random.random_sample(len(walking)) * (forward + back) < back, forward, -back)
        bets += direction / (1 + len(chips) * chips) ** 2
        chips = (chips + direction) * (direction > (1e-9 - 1) * chips)
        if (done := ~chips.all(axis=0)).any():
            after[:, walking[done]], when_short[:, walking[done]] = chips[:, done], bets[:, done]
            chips, bets, walking = chips.compress(~done, axis=1), bets.compress(~done, axis=1), walking[~done]
    return after, when_short
