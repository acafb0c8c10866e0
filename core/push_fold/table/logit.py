"""The logit path, for games on which CFR cycles, such as a bubble of nearly equal stacks.

At a temperature, each hand picks its moves with odds of exp(gain / temperature). That has a smooth fixed point, the
logit quantal response equilibrium, which Anderson acceleration finds even where best responses spiral away from it.
Cooling leads it to a Nash equilibrium.
"""

from collections.abc import Iterator

import numpy as np

from ...cards.deck import Indexes
from .gains import QuickGains
from .game import PreflopGame, Solution
from .hands import Reals
from .sequences import Evaluation
from .tree import Tree

_HOTTEST = 0.12
_COLDEST = 0.0025
_COOLING = 0.6
_REHEATING = 7  # If the coldest solution is still too exploitable, cooling starts again from this much higher.
_STAGES = 30
_MOST_STEPS = 60
_MEMORY = 30
_MIXING = 0.1
_RARE = 0.001


def logit_path(game: PreflopGame, plays: Reals, most_loss: float) -> Iterator[Solution]:
    """A solution at each temperature, starting from `plays`. As a rule each is less exploitable than the last."""
    found, temperature, lines = game.thorough(plays), _HOTTEST, _lines(game.tree)
    gains, quick = found.gains, game.finer()
    for _ in range(_STAGES):
        gains, miss = _fixed_point(game, quick, gains, found.gains - quick(plays).gains, temperature, lines)
        plays = game.rounded(_logit(game, gains, temperature))
        found = game.thorough(plays)
        yield (solution := game.judge(plays, found.gains, found))
        if solution.worst > most_loss > 6 * temperature:
            yield mended(game, plays, found, most_loss)
        # A fixed point that was missed is tried again, but a little cooler, in case it lies where the path turns.
        temperature *= _COOLING if miss < 2 * temperature else 0.9
        if temperature < _COLDEST:
            temperature *= _REHEATING


def mended(game: PreflopGame, plays: Reals, found: Evaluation, most_loss: float) -> Solution:
    """Play a best response at the rare decisions that rounding has left wrong. They are too rare to move the rest."""
    for _ in range(2):
        losses = game.losses(found.gains)
        wrong = ((losses > most_loss) & (plays > 0)).any(axis=1) & (found.reach < _RARE)[..., None]
        plays = np.where(wrong[:, None], losses == 0, plays)
        found = game.thorough(plays)
    return game.judge(plays, found.gains, found)


def _lines(tree: Tree) -> Indexes:
    """[decision]: a number for the first bet that led to it. What follows one bet hardly depends on the others."""
    decisions = len(tree.decider)
    first_bet = np.where(tree.bets_before, tree.before % decisions, np.arange(decisions)).min(axis=0)
    return np.unique(first_bet, return_inverse=True)[1]


def _logit(game: PreflopGame, gains: Reals, temperature: float) -> Reals:
    odds = np.exp(-np.minimum(game.losses(gains) / np.float32(temperature), 30))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def _fixed_point(
    game: PreflopGame, quick: QuickGains, gains: Reals, correction: Reals, temperature: float, lines: Indexes
) -> tuple[Reals, float]:
    """Gains that are reproduced when everyone plays their logit response, or the nearest found, and the residual."""
    # Only the hands that are nearly indifferent must be right.
    margins = np.sort(game.losses(gains), axis=1)[0, 1]
    weights = (1 / (1 + np.square(margins / np.float32(6 * temperature))))[:, None]
    method = _Anderson(lines, (len(lines), gains.shape[1] - 1, gains.shape[3]))
    nearest, misses = gains.copy(), np.full(lines.max() + 1, np.inf)
    for _ in range(_MOST_STEPS):
        found = quick(_logit(game, gains, temperature)).gains + correction
        miss = ((found - gains) * game.allowed[..., None])[0, 1:].swapaxes(0, 1)
        sizes = np.zeros(len(misses))
        np.maximum.at(sizes, lines, np.abs(miss * weights).max(axis=(1, 2)))
        nearer, misses = (sizes < misses)[lines], np.minimum(sizes, misses)
        nearest[:, :, nearer] = gains[:, :, nearer]
        if sizes.max() < temperature / 5:
            return gains, float(sizes.max())
        gains = gains.copy()
        gains[0, 1:] += method.step(miss, weights).swapaxes(0, 1)
    return nearest, float(misses.max())


class _Anderson:
    """Anderson acceleration, for each line alone: the mix of the last steps with the least residual.

    Arrays are [decision, ...].
    """

    def __init__(self, lines: Indexes, shape: tuple[int, int, int]) -> None:
        self._lines, self._members = lines, (np.arange(lines.max() + 1)[:, None] == lines).astype(np.float32)
        self._moved, self._changed = np.zeros((2, shape[0], _MEMORY, shape[1] * shape[2]), dtype=np.float32)
        self._products = np.zeros((len(self._members), _MEMORY, _MEMORY))
        self._last: tuple[Reals, Reals] | None = None
        self._steps = 0

    def step(self, miss: Reals, weights: Reals) -> Reals:
        step, rows = _MIXING * miss, len(miss)
        if self._last:
            (last_step, last_miss), slot, products = self._last, self._steps % _MEMORY, self._products
            self._changed[:, slot] = ((miss - last_miss) * weights).reshape(rows, -1)
            self._moved[:, slot] = (last_step + _MIXING * (miss - last_miss)).reshape(rows, -1)
            both = np.stack([self._changed[:, slot], (miss * weights).reshape(rows, -1)], axis=2)
            newest, wanted = np.tensordot(self._members, self._changed @ both, 1).transpose(2, 0, 1)
            products[:, slot] = products[:, :, slot] = newest
            steadied = products + (1e-8 * products.trace(axis1=1, axis2=2) + 1e-20)[:, None, None] * np.eye(_MEMORY)
            mix = np.linalg.solve(steadied, wanted[..., None]).astype(np.float32)[self._lines]
            step = step - (mix.swapaxes(1, 2) @ self._moved).reshape(miss.shape)
        self._last, self._steps = (step, miss), self._steps + 1
        return step
