"""What each hand gains by each move, roughly but quickly enough for each iteration of CFR.

It leaves out the cards of those who fold, and takes a coarse three-way table. `payoffs[seat, game, outcome]` is money.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from ...cards.combos import CLASSES
from ...cards.deck import Indexes
from ...checks import Floats
from ..three_way.chances import three_way
from .hands import Reals, classes
from .sequences import TREMBLE, Evaluation, Scatter, Sequences
from .tree import Showdowns, Tree

_VECTORS = 10
# For each of three players, the other two.
RIVALS = [1, 0, 0], [2, 2, 1]


def centred(payoffs: Floats) -> Floats:
    """[game, outcome, seat], less each seat's average. An error in a chance then costs only what is at stake."""
    return np.asarray(payoffs - payoffs.mean(axis=2, keepdims=True)).transpose(1, 2, 0)


def own_payoffs(money: Reals, group: Showdowns) -> Reals:
    """[game, player, ending, 1 or payoff, order with that player first]. The ones sum to the chance of the ending."""
    endings = group.seats.shape[1]
    by_ending = money[:, group.outcomes].reshape(len(money), endings, -1, money.shape[2])
    own = by_ending[:, np.arange(endings)[:, None], group.orders[:, None], group.seats[..., None]]
    return np.stack([np.ones_like(own), own], axis=3)


class QuickGains:
    """For several games with the same tree. Single precision is twice as quick, and is ample."""

    def __init__(self, tree: Tree, payoffs: Floats, starts: Floats | None = None, size: int = _VECTORS) -> None:
        """`size` is that of the three-way table."""
        self._size = size
        self.tree, self.sequences = tree, Sequences(tree)
        self._starts = None if starts is None else starts.astype(np.float32)
        money = centred(payoffs)
        # A last column of ones, so that each sum of payoffs comes with the sum of their chances.
        self._money = np.concatenate([money, np.ones_like(money[..., :1])], axis=2, dtype=np.float32)
        self._groups = [
            (group, own_payoffs(self._money, group), Scatter(group.sequences.ravel())) for group in tree.showdowns
        ]
        # To a player who folds, or wins without a showdown, every hand is worth the same.
        seats, endings = np.nonzero(~tree.live | (tree.live.sum(axis=0) == 1))
        columns = np.array([np.full(len(seats), len(tree.last)), seats])
        self._flat_cells = endings * (len(tree.last) + 1) + columns
        rows = tree.sequences * np.arange(2 * len(money)).reshape(-1, 2, 1)
        self._flat_bins = (rows + tree.last[seats, endings]).ravel()

    def __call__(self, plays: Reals) -> Evaluation:
        tree, games = self.tree, len(plays)
        ranges = self.sequences.ranges(plays, self._starts)
        vectors: Reals = (ranges.reshape(-1, CLASSES) @ _tables(self._size).to_vectors).reshape(
            games, tree.sequences, -1
        )
        shares = vectors[..., -1].astype(np.float64)
        chance, reach = shares.take(tree.last, axis=1).prod(axis=1), self.sequences.reach(shares)
        # All but the heads-up totals are added up in the basis of the three-way table, with a last vector of ones.
        in_basis = np.zeros((games, 2, tree.sequences, self._size + 1), dtype=np.float32)
        orders, worth, heads_up = [], [], None
        for group, own, scatter in self._groups:
            players, endings = group.seats.shape
            # An ending is weighted by its chance given the player's move, since its own chance could underflow.
            weight = np.maximum(chance[:, None, group.endings] / reach[1].take(group.sequences, axis=1), 1e-12)
            weighted = own * weight.astype(np.float32)[..., None, None]
            if players == 1:
                odds: Reals = np.ones((games, endings, 1), dtype=np.float32)
            elif players == 2:
                held = ranges.take(scatter.targets, axis=1) / vectors[:, scatter.targets, -1:]
                versus, odds = _heads_up(held, scatter.rows.reshape(2, endings))
                heads_up = scatter, weighted @ versus
            else:
                each = np.divide(vectors[..., :-1], vectors[..., -1:], dtype=np.float32).take(group.sequences, axis=1)
                versus = three_way(self._size).against(each.take(RIVALS[0], axis=1), each.take(RIVALS[1], axis=1))
                scatter.add(in_basis[..., :-1], weighted @ versus)
                odds = np.maximum(versus[:, 0] @ each[:, 0, :, :, None], TREMBLE)[..., 0]
            orders.append(odds.reshape(games, -1))
            worth.append((odds[:, :, None] @ self._money[:, group.outcomes].reshape(*odds.shape, -1))[:, :, 0])
        by_ending = (np.concatenate(worth, axis=1) * chance[..., None]).reshape(games, -1)
        flat = np.bincount(self._flat_bins, by_ending.take(self._flat_cells, axis=1).ravel(), 2 * shares.size)
        in_basis[..., -1] = flat.reshape(games, 2, -1) / reach[1][:, None]
        totals = (in_basis.reshape(-1, self._size + 1) @ _tables(self._size).from_vectors).reshape(
            games, 2, -1, CLASSES
        )
        if heads_up:
            heads_up[0].add(totals, heads_up[1])
        chances = np.concatenate(orders, axis=1) * chance.take(tree.ending, axis=1)
        gains, likelihood = self.sequences.back_up(totals, plays, reach, best=False)
        return Evaluation(gains, likelihood, reach[0], chances / chances.sum(axis=1)[:, None])


class _Tables(NamedTuple):
    """They include the chance of being dealt each class, so that they apply straight to how often it is played."""

    to_vectors: Reals  # [class, vector of the three-way table, and last the share of hands]
    from_vectors: Reals  # [vector, class]
    heads_up: Reals


@cache
def _tables(size: int) -> _Tables:
    hands = classes(np.float32)
    basis = np.column_stack([three_way(size).basis, np.ones_like(hands.dealt)])
    return _Tables(basis * hands.dealt[:, None], basis.T.copy(), hands.heads_up * hands.dealt[:, None])


def _heads_up(held: Reals, which: Indexes) -> tuple[Reals, Reals]:
    """From `held[game, which[player, ending]]`: [game, player, ending, order, class] and [game, ending, order]."""
    versus = (
        (held.reshape(-1, CLASSES) @ _tables(_VECTORS).heads_up)
        .reshape(len(held), -1, 3, CLASSES)
        .take(which[::-1], axis=1)
    )
    first = held.take(which[0], axis=1) * classes(np.float32).dealt
    return versus, np.maximum(versus[:, 0] @ first[..., None], TREMBLE)[..., 0]
