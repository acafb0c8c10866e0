"""A tree with its payoffs, and the exploitability of strategies in it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...checks import Floats
from .gains import QuickGains
from .hands import Reals, classes
from .sequences import SWAP, Evaluation
from .thorough import ThoroughGains
from .tree import MOST_ALL_IN, PASS, Tree

# A hand that makes its best move at least 90% of the time is rounded to make it always.
_STRAY = 0.1
# A bet by a smaller share of hands is only a tremble, so the decisions after it are not judged.
_COMES_UP = 1e-5
_FINER_TABLES = (16, 24, 48)
_WORK_OF_A_STEP = 250_000  # Three-way endings, times the table's size cubed.


class Solution(NamedTuple):
    plays: Floats  # [move, decision, class]
    chances: Floats  # [outcome]
    gap: float  # The exploitability: what better moves would gain in a hand, added over the seats.
    worst: float  # The most that any hand loses by a move that it makes.


class PreflopGame:
    """`starts[seat, class]` are the ranges so far, each averaging 1. Without them it is a whole hand."""

    def __init__(self, tree: Tree, payoffs: Floats, allowed: NDArray[np.bool_], starts: Floats | None = None) -> None:
        self.tree, self.allowed, self.starts = tree, allowed, starts
        self._payoffs, self.thorough = payoffs, ThoroughGains(tree, payoffs, starts)
        self.quick = self._quick_within(_WORK_OF_A_STEP)
        self._barred = np.where(allowed[..., None], 0, np.float32(1e9))

    def finer(self) -> QuickGains:
        return self._quick_within(30 * _WORK_OF_A_STEP)

    def _quick_within(self, work: int) -> QuickGains:
        """A range that was given may be nothing like the usual ones, so it gets as fine a table as the work allows."""
        three_way = np.count_nonzero(self.tree.live.sum(axis=0) == MOST_ALL_IN)
        sizes = [size for size in _FINER_TABLES if size**3 * three_way <= work and self.starts is not None]
        return QuickGains(self.tree, self._payoffs, self.starts, *sizes[-1:])

    def losses(self, gains: Reals) -> Reals:
        """What each move loses against the best one. It is huge for a move that is not allowed."""
        gains = gains - self._barred
        return np.asarray(gains.max(axis=1, keepdims=True) - gains)

    def tidy(self, plays: Reals, gains: Reals) -> Reals:
        """For a chart, drop the traces that CFR's early iterations leave in the average strategy."""
        if self.starts is not None:
            return plays
        usual = plays > 1 - _STRAY
        settled = (usual & (self.losses(gains) == 0)).any(axis=1, keepdims=True)
        return self.rounded(np.where(settled, usual, plays))

    def rounded(self, plays: Reals) -> Reals:
        """For a chart, round to whole percents."""
        if self.starts is not None:
            return plays
        rounded = plays.round(2)
        rounded[:, PASS] = 1 - rounded[:, PASS + 1 :].sum(axis=1)
        return rounded

    def judge(self, plays: Reals, gains: Reals, found: Evaluation) -> Solution:
        tree, losses, reach = self.tree, self.losses(gains)[0] * self.allowed[0, ..., None], found.reach[0]
        held = self.quick.sequences.ranges(plays, self.starts)[0] * classes(np.float32).dealt
        shares = held.sum(axis=1)
        by_decision = ((plays[0] * losses).sum(axis=0) * held[tree.parent] * found.likelihood[0]).sum(axis=1)
        if self.starts is not None:
            # The user may ask about any first move, so each counts in full, however seldom it is made.
            reach = reach / np.maximum(shares[tree.first_moves(tree.before[tree.decider[0]])], SWAP)
        gap = float(by_decision / shares[tree.parent] @ reach)
        worst = float(
            (losses * (plays[0] > 0.004))[
                :, (shares[tree.before] > _COMES_UP).all(axis=0, where=tree.bets_before)
            ].max()
        )
        return Solution(plays[0].astype(np.float64).round(6), found.chances[0], gap, worst)
