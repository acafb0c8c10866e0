"""Counterfactual regret minimization: predictive, discounted CFR+, at every decision at once."""

from functools import reduce

import numpy as np
from numpy.typing import NDArray

from ...cards.combos import CLASSES
from .gains import QuickGains
from .hands import Reals


class Search:
    """`plays[game, move, decision, class]` is the average of the steps so far, which is what nears an equilibrium."""

    def __init__(self, gains: QuickGains, allowed: NDArray[np.bool_]) -> None:
        self.gains = gains
        self.allowed = allowed[..., None].repeat(CLASSES, axis=3).astype(np.float32)
        self.evenly = self.allowed / self.allowed.sum(axis=1, keepdims=True)
        self.plays: Reals = self.evenly.copy()
        self._latest = self.evenly.copy()
        self._regrets = np.zeros_like(self.plays)
        self.steps = 0

    def advance(self, steps: int, correction: Reals | None = None) -> None:
        """Regrets are not weighted by reach, so a rare decision is solved as well as a common one."""
        latest, regrets, work = self._latest, self._regrets, np.empty_like(self._regrets)
        for step in range(self.steps + 1, self.steps + steps + 1):
            new = self.gains(latest).gains
            if correction is not None:
                new += correction
            # Passing gains 0, so it adds nothing to the average gain.
            new -= _over_moves(np.multiply(new[:, 1:], latest[:, 1:], out=work[:, 1:]))
            regrets += new
            np.maximum(regrets, 0, out=regrets)
            regrets *= step**1.5 / (step**1.5 + 1)
            # The next regret is expected to be like the last.
            np.maximum(np.add(new, regrets, out=latest), 1e-30, out=latest)
            latest *= self.allowed
            latest /= _over_moves(latest)
            np.subtract(latest, self.plays, out=work)
            work *= 4 / (step + 3)
            self.plays += work
        self.steps += steps


def _over_moves(values: Reals) -> Reals:
    """The sum over the moves. Along so short an axis, this is twice as quick as `sum`."""
    return np.asarray(reduce(np.add, values.swapaxes(0, 1))[:, None])
