"""Solving one game: CFR first, and the logit path if that leaves the strategies too exploitable.

Exploitability and losses are counted in the unit of `nash.unit`.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .game import PreflopGame, Solution
from .logit import logit_path, mended
from .regrets import Search

_TOLERANCE = 0.001
# Where neither search reaches the tolerance, the nearest solution is still taken within this many times it.
_LEEWAY = 5
_MOST_STEPS = 300
_FEWEST_STEPS = 10  # Between two measurements of exploitability.
# For its first 360 / seats iterations a chart aims for a tighter tolerance, which leaves fewer mixed hands. Small
# tables are cheap to solve, so that aim is tolerance * _AIM * seats ** 3.
_AIM = 0.0003
_STEPS_TO_AIM = 360
# After a given start, the exploitability is added over all the first moves, so the tolerance is this times seats ** 2.
_TOLERANCE_AFTER_A_MOVE = 0.0002


class Result(NamedTuple):
    solution: Solution
    is_equilibrium: bool


def whole_hand(game: PreflopGame, most_loss: float) -> Result:
    """No hand should lose over `most_loss` by a move of its chart."""
    seats = len(game.tree.last)

    def aim(steps: int) -> float:
        return _TOLERANCE * (_AIM * seats**3 if steps * seats < _STEPS_TO_AIM else 1)

    return _solve(game, aim, _TOLERANCE, most_loss)


def rest_of_hand(game: PreflopGame) -> Result:
    tolerance = _TOLERANCE_AFTER_A_MOVE * len(game.tree.last) ** 2
    return _solve(game, lambda _: tolerance, tolerance, np.inf)


def _solve(game: PreflopGame, aim: Callable[[int], float], tolerance: float, most_loss: float) -> Result:
    def shortfall(solution: Solution) -> tuple[bool, float]:
        return solution.gap > _LEEWAY * tolerance, max(solution.gap / tolerance, solution.worst / most_loss)

    best = _by_regrets(game, aim)
    plays = best.plays[None].astype(np.float32)
    # Often only a few rare decisions fall short, and a best response mends those.
    if best.gap < tolerance and best.worst > most_loss:
        best = min(best, mended(game, plays, game.thorough(plays), most_loss), key=shortfall)
    path = logit_path(game, plays, most_loss)
    while shortfall(best)[1] > 1 and (solution := next(path, None)):
        best = min(best, solution, key=shortfall)
    return Result(best, not shortfall(best)[0])


def _by_regrets(game: PreflopGame, aim: Callable[[int], float]) -> Solution:
    """The iterations use `QuickGains`, corrected by their error at the last check against `ThoroughGains`."""
    search = Search(game.quick, game.allowed)
    search.advance(_FEWEST_STEPS)
    correction = game.thorough(search.plays, coarse=True).gains - game.quick(search.plays).gains
    steps, next_check = 2 * _FEWEST_STEPS, 3 * _FEWEST_STEPS
    while True:
        search.advance(steps, correction)
        quick = game.quick(search.plays)
        plays = game.tidy(search.plays, quick.gains + correction)
        excess = game.judge(plays, quick.gains + correction, quick).gap / (0.7 * aim(search.steps))
        if excess < 1 or search.steps >= min(next_check, _MOST_STEPS):
            found = game.thorough(plays)
            solution = game.judge(plays, found.gains, found)
            if solution.gap < aim(search.steps) or search.steps >= _MOST_STEPS:
                return solution
            correction = found.gains - (quick if plays is search.plays else game.quick(plays)).gains
            next_check = search.steps + min(2 * search.steps, 100)
        # Exploitability falls no faster than 1 / iterations ** 3, so an earlier check would be wasted.
        steps = int(np.clip(search.steps * (max(excess, 1) ** (1 / 3) - 1), _FEWEST_STEPS, 2 * _FEWEST_STEPS))
