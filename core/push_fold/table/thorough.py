"""What each hand gains by each move, with the cards of those who fold counted.

Each fold makes the other players' hands, and the boards, more or less likely. The same sums measure the charts'
exploitability and give the answers in money, so the two agree.
"""

import numpy as np
from numpy.typing import NDArray

from ...checks import Floats
from ..three_way.chances import ROUGH, ranks_held
from .folds import rank_tilts
from .gains import centred, own_payoffs
from .hands import Hands, Reals, classes
from .sequences import Evaluation, Scatter, Sequences
from .showdowns import LEAST_CHANCE, Deals, heads_up, three_handed, watched
from .tree import Showdowns, Tree

# When only the first decision is asked about, a likelier ending gets a three-way table of higher rank.
_COARSE = 16
_LIKELY_ENOUGH_FOR_ROUGH = 0.001
_LIKELY_ENOUGH_FOR_WHOLE = 0.15


class ThoroughGains:
    """For one game. `starts[seat, hand]` are the ranges so far, or None for a whole hand, where all decisions count."""

    def __init__(self, tree: Tree, payoffs: Floats, starts: Floats | None = None, hands: Hands | None = None) -> None:
        """Give `hands` for an answer in money. The first decider then gets exact odds, and plays on at their best."""
        self._tree, self._sequences, self._starts = tree, Sequences(tree), starts
        self._hands, self._for_money = hands or classes(np.float32), hands is not None
        self._money = centred(payoffs).astype(self._hands.dealt.dtype)
        self._own = [own_payoffs(self._money, group)[0] for group in tree.showdowns]
        self._scatters = [Scatter(group.sequences.ravel()) for group in tree.showdowns]
        # A player who has not folded points to an extra, empty sequence, and so adds nothing to a sum over folds.
        self._folds = np.where(tree.live, tree.sequences, tree.last)
        self._folded_in, self._folded_seats = np.nonzero((~tree.live & (tree.last < tree.offered.size)).T)
        self._to_folds = Scatter(tree.last[self._folded_seats, self._folded_in])

    def __call__(self, plays: Reals, coarse: bool = False) -> Evaluation:
        """`coarse` is quicker, and will do for a first correction of the quick gains."""
        tree, hands, precision = self._tree, self._hands, self._hands.dealt.dtype
        plays = plays.astype(precision)
        ranges = self._sequences.ranges(plays, self._starts)[0] * hands.dealt
        shares = ranges.sum(axis=1, dtype=np.float64)
        ranges /= shares[:, None].astype(precision)
        # [sequence, hand]: how holding the hand scales the chance that another seat plays so.
        log_lift = np.log(np.maximum(ranges @ hands.removal, LEAST_CHANCE))
        log_folds, folded = self._over_folds(log_lift), self._over_folds(ranges)
        # The folded hands block one another too. The sum counts each pair twice, once a hand and itself is taken out.
        blocking = (folded * log_folds).sum(axis=1) - self._over_folds((ranges * log_lift).sum(axis=1))
        chance = shares[tree.last].prod(axis=0) * np.exp(blocking / 2)
        own_ranks = hands.by_class(ranges).astype(np.float32) @ ranks_held()
        ranks = self._over_folds(own_ranks).astype(np.float32)
        # Together the folds tilt two players' hands further than they do one at a time.
        further = rank_tilts(ranks, seen=4) - self._over_folds(rank_tilts(own_ranks, seen=4))
        log_folds += hands.from_classes(further @ ranks_held().T)
        reach, despite_folds = self._sequences.reach(shares[None]), np.exp(log_folds)
        sizes, whole = self._table_sizes(chance, reach[1][0])
        sizes = np.minimum(sizes, _COARSE) if coarse else sizes
        totals = np.zeros((1, 2, tree.sequences, len(hands.dealt)), dtype=precision)
        orders, seen_folded = [], None
        for group, own, scatter in zip(tree.showdowns, self._own, self._scatters, strict=True):
            held, is_first = ranges[group.sequences] * despite_folds[group.endings], group.seats == tree.decider[0]
            deals = Deals(hands, ranges, group.sequences, held, ranks[group.endings], sizes[group.endings])
            if len(held) == 1:
                sums, odds = own.repeat(held.shape[-1], axis=-1), held[0].sum(axis=1)
            elif len(held) == 2:
                sums, odds = heads_up(deals, own)
                seen_folded = (
                    (group, watched(deals, whole[group.endings] & ~is_first.any(axis=0))) if ranks.any() else None
                )
            else:
                sums, odds = three_handed(deals, own, whole[group.endings] & is_first)
            weight = (chance[group.endings] / reach[1][0, group.sequences]).clip(1e-12).astype(precision)
            sums *= (weight[..., None] * despite_folds[group.endings])[:, :, None]
            scatter.add(totals, sums[None])
            orders.append(np.maximum(odds, LEAST_CHANCE).ravel())
            log_folds[group.endings] += log_lift[group.sequences].sum(axis=0)
        chances = np.concatenate(orders) * chance[tree.ending]
        if len(self._folded_in):
            self._to_folds.add(totals, self._folding(ranges, log_lift, log_folds, chances, reach[1][0], seen_folded))
        gains, likelihood = self._sequences.back_up(totals, plays, reach, best=self._for_money)
        return Evaluation(gains, likelihood, reach[0], chances[None] / chances.sum())

    def _over_folds(self, by_sequence: Reals) -> Reals:
        """[ending, ...]: the sum over those who have folded."""
        padded = np.concatenate([by_sequence, np.zeros_like(by_sequence[:1])])
        total: Reals = padded[self._folds[0]]
        for sequences in self._folds[1:]:
            total += padded[sequences]
        return total

    def _table_sizes(self, chance: Floats, reach: Floats) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
        """[ending]: the size of its three-way table, and whether the first decider gets the whole one."""
        if self._starts is None:
            return np.full(len(chance), ROUGH), np.zeros(len(chance), dtype=bool)
        given_first_move = chance / reach[self._tree.first_moves(self._tree.last[self._tree.decider[0]])]
        sizes = np.where(given_first_move > _LIKELY_ENOUGH_FOR_ROUGH, ROUGH, _COARSE)
        return sizes, self._for_money & (given_first_move > _LIKELY_ENOUGH_FOR_WHOLE)

    def _folding(
        self,
        ranges: Reals,
        log_lift: Reals,
        log_everyone: Reals,
        chances: Floats,
        reach: Floats,
        seen_folded: tuple[Showdowns, Reals] | None,
    ) -> Reals:
        """[1, fold, chance or money, hand]: what a fold is worth with each hand, whose cards the others cannot hold."""
        tree, seats, endings = self._tree, self._folded_seats, self._folded_in
        folds, firsts = tree.last[seats, endings], np.flatnonzero(np.diff(tree.ending, prepend=-1))
        chance = np.add.reduceat(chances, firsts)
        worth = np.add.reduceat(chances[:, None] * self._money[0], firsts) / chance[:, None]
        rows = np.empty((len(folds), 2, log_lift.shape[1]), dtype=log_lift.dtype)
        weight, money, held = rows[:, 0], rows[:, 1], ranges[folds]
        np.exp(log_everyone[endings] - log_lift[folds], out=weight)
        weight /= np.einsum("fh,fh->f", weight, held)[:, None] + 1e-30
        money[:] = worth[endings, seats, None]
        if seen_folded:
            group, odds = seen_folded
            some = slice(*endings.searchsorted([group.endings.start, group.endings.stop]).tolist())
            among_pairs = endings[some] - group.endings.start
            payoffs = self._money[0, group.outcomes].reshape(-1, 3, len(tree.last))[among_pairs, :, seats[some]]
            by_hand = (payoffs[:, None] @ odds[among_pairs])[:, 0]
            money[some] += by_hand - (by_hand * weight[some] * held[some]).sum(axis=1, keepdims=True)
        weight *= (chance[endings] / reach[folds]).astype(weight.dtype)[:, None]
        money *= weight
        return rows[None]
