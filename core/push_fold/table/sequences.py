"""The two walks over a tree: down it for each sequence's range, and back up for what each move is worth.

`plays[game, move, decision, hand]` is how often a hand makes a move. Totals are [game, chance or money, sequence,
hand], over the endings that a sequence leads to, and given that the others let the player make it.
"""

from typing import NamedTuple

import numpy as np

from ...cards.deck import Indexes
from ...checks import Floats
from .hands import Reals
from .tree import ALL_IN, CALL, PASS, Tree

# Every hand makes every move at least this often, so that no range is empty and every decision has an answer.
TREMBLE = 1e-6
# A player who may call or go all-in trembles between the two this often. An equilibrium leaves beliefs open off its
# path, and this makes the others put a move that no hand prefers down to the hands that play on, not to any two cards.
SWAP = 0.005


class Evaluation(NamedTuple):
    gains: Reals  # [game, move, decision, hand]: over passing.
    likelihood: Reals  # [game, decision, hand]: how the others' play scales the chance of holding that hand there.
    reach: Floats  # [game, decision]: the chance of coming to it.
    chances: Floats  # [game, outcome]


class Scatter:
    """Adds rows [game, row, chance or money, ...] to the totals of the sequence that each belongs to."""

    def __init__(self, sequences: Indexes) -> None:
        self.targets, self.rows = np.unique(sequences, return_inverse=True)
        self._order = sequences.argsort(kind="stable")
        self._starts = sequences[self._order].searchsorted(self.targets)
        # A product is several times quicker than reduceat, until the matrix grows large.
        small = len(self.targets) * len(sequences) < 40_000
        self._matrix = (self.targets[:, None] == sequences).astype(np.float32) if small else None

    def add(self, totals: Reals, rows: Reals) -> None:
        flat = rows.reshape(len(rows), len(self._order), -1)
        if self._matrix is None:
            sums = np.add.reduceat(flat.take(self._order, axis=1), self._starts, axis=1)
        else:
            sums = self._matrix @ flat
        totals[:, :, self.targets] += sums.reshape(len(rows), len(self.targets), 2, -1).swapaxes(1, 2)


class Sequences:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self._swapping = np.flatnonzero(tree.offered.sum(axis=0) > CALL)
        self._to_parents = [Scatter(tree.parent[decisions]) for decisions in tree.rounds]
        self._with_ranges = np.flatnonzero((tree.parent >= tree.offered.size) & (tree.decider < tree.decider[0]))
        # A player who cannot go all-in can call, or there would be no decision.
        self._playing_on = np.where(tree.offered[ALL_IN], ALL_IN, CALL) * len(tree.parent) + np.arange(len(tree.parent))

    def as_played(self, plays: Reals, out: Reals | None = None) -> Reals:
        # Double precision can hold a far smaller tremble, which keeps an answer against given ranges exact.
        played = np.maximum(plays, TREMBLE if plays.dtype == np.float32 else TREMBLE**2, out=out)
        if len(self._swapping):
            both = played[:, ALL_IN:, self._swapping]
            played[:, ALL_IN:, self._swapping] = both + SWAP * (both[:, ::-1] - both)
        return played

    def ranges(self, plays: Reals, starts: Reals | None) -> Reals:
        """[game, sequence, hand]: how often it is played. `starts[seat, hand]` is by default any two cards."""
        tree = self.tree
        ranges = np.empty((len(plays), tree.sequences, plays.shape[-1]), dtype=plays.dtype)
        ranges[:, tree.offered.size :] = 1 if starts is None else starts
        moves = self.as_played(plays, out=ranges[:, : tree.offered.size].reshape(plays.shape))
        for decisions in tree.rounds if starts is None else [self._with_ranges, *tree.rounds]:
            moves[:, :, decisions] *= ranges.take(tree.parent[decisions], axis=1)[:, None]
        return ranges

    def reach(self, shares: Floats) -> tuple[Floats, Floats]:
        """From the share of hands [game, sequence]: the chance of coming to each decision, and to each sequence."""
        tree, sequences = self.tree, shares.copy()
        decisions = shares.take(tree.before, axis=1).prod(axis=1)
        moves = sequences[:, : tree.offered.size].reshape(len(shares), *tree.offered.shape)
        moves *= (decisions / shares.take(tree.parent, axis=1))[:, None]
        return decisions, sequences

    def back_up(self, totals: Reals, plays: Reals, reach: tuple[Floats, Floats], best: bool) -> tuple[Reals, Reals]:
        """The gains and the likelihood. With `best`, a player's later moves are the best, whatever `plays` says."""
        tree = self.tree
        by_move = totals[:, :, : tree.offered.size].reshape(len(plays), 2, *plays.shape[1:])
        for later, to_parents in zip(tree.rounds[::-1], self._to_parents[::-1], strict=True):
            values = _averages(by_move.take(later, axis=3))
            rows = np.empty((len(plays), len(later), 2, plays.shape[3]), dtype=totals.dtype)
            if best:
                value = np.where(tree.offered[:, later, None], values, -np.inf).max(axis=1)
            else:
                value = np.multiply(values, plays.take(later, axis=2), out=values).sum(axis=1)
            weight = (reach[0][:, later] / reach[1][:, tree.parent[later]]).astype(totals.dtype)
            np.multiply(totals[:, 0].take(self._playing_on[later], axis=1), weight[..., None], out=rows[:, :, 0])
            np.multiply(rows[:, :, 0], value, out=rows[:, :, 1])
            to_parents.add(totals, rows)
        gains = _averages(by_move)
        gains[:, ALL_IN:] -= gains[:, PASS, None]
        gains[:, PASS] = 0
        return gains, totals[:, 0].take(self._playing_on, axis=1)


def _averages(totals: Reals) -> Reals:
    # A hand that the others' ranges rule out has a chance near 0, of either sign.
    chances: Reals = np.maximum(totals[:, 0], 0.01)
    return np.divide(totals[:, 1], chances, out=chances)
