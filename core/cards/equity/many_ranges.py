"""Exact outcomes of three or more ranges, where they are few enough.

Every deal of one combo to each player gets its weight. Deals that look alike, to the rank patterns or to one suit, are
then merged, and each merged deal is played on each class of runout.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from ...checks import Floats
from ..combos import Range, combo_cards, disjoint, with_suits
from ..deck import FULL_BOARD, SUITS, Cards, Indexes, ranks_left, suit_masks
from ..games import Ranking
from ..hands import patterns
from ..hands.evaluator import Strengths
from .outcomes import Outcomes, tally, winners
from .runouts import FlushRunouts, board_patterns, flush_runouts
from .suit_views import Views, views_of

MOST_DEALS = 8_000_000
MOST_WORK = 800_000_000  # Merged deals, times their classes of runout, times the players.

_SETTING_UP_A_DEAL = 20  # Setting up a deal is as much work as playing it on this many classes of runout.
_CELLS_AT_ONCE = 1 << 16
_FLOAT_NOISE = 1e-13


class _Suit(NamedTuple):
    suit: int
    alike: int  # How many suits it stands for.
    views: list[Views]  # [player]
    runouts: list[FlushRunouts]


def many_range_outcomes(
    ranges: Sequence[Range], board: Cards, dead: Cards, ranking: Ranking, effort: float = 1
) -> Outcomes | None:
    """None if that is too much work, by limits that `effort` scales. The ranges hold no card of `board` or `dead`."""
    if prod(len(held.combos) for held in ranges) > MOST_DEALS * effort:
        return None
    gone = board + dead
    plain_views = [views_of(held.combos, None, ranking) for held in ranges]
    suits = list(_suits(ranges, board, dead, ranking))
    deals = _deal_weights(ranges)
    if _work(plain_views, suits, board, int(np.count_nonzero(deals))) > MOST_WORK * effort**2:
        return None
    outcomes = _plain_outcomes(_merged(deals, plain_views), plain_views, board, ranks_left(gone))
    for suit in suits:
        merged, left = _merged(deals, suit.views), ranks_left(gone, without_suit=suit.suit)
        for runouts in suit.runouts:
            outcomes += suit.alike * _flush_correction(merged, suit.views, runouts, left)
    # Where flushes take away all of an outcome, rounding must not leave a trace of it.
    return np.where(outcomes > _FLOAT_NOISE * outcomes.sum(), outcomes, 0)


def _suits(ranges: Sequence[Range], board: Cards, dead: Cards, ranking: Ranking) -> Iterator[_Suit]:
    """One of each set of suits that could be swapped for each other with no change to the spot."""
    masks = list(zip(suit_masks(board), suit_masks(dead), strict=True))
    weights = np.array([held.spread() for held in ranges])

    def can_swap(one: int, other: int) -> bool:
        swapped = with_suits([{one: other, other: one}.get(suit, suit) for suit in range(len(SUITS))])
        return masks[one] == masks[other] and np.array_equal(weights, weights[:, swapped])

    known = [card for held in ranges if len(held.combos) == 1 for card in combo_cards()[:, held.combos[0]].tolist()]
    models = Counter(next(model for model in range(suit + 1) if can_swap(model, suit)) for suit in range(len(SUITS)))
    for suit, alike in models.items():
        views = [views_of(held.combos, suit, ranking) for held in ranges]
        most_held = max(int(seen.suited[-1]) for seen in views)
        if runouts := list(flush_runouts(board, suit, suit_masks([*board, *dead, *known])[suit], most_held)):
            yield _Suit(suit, alike, views, runouts)


def _work(plain_views: Sequence[Views], suits: Sequence[_Suit], board: Cards, possible_deals: int) -> int:
    merged_deals = prod(seen.size for seen in plain_views)
    showdowns = min(merged_deals, possible_deals) * (len(board_patterns(board)) + _SETTING_UP_A_DEAL)
    for suit in suits:
        for runouts in suit.runouts:
            without_flush = prod(seen.short_of(runouts.needed) for seen in suit.views)
            with_flush = prod(seen.size for seen in suit.views) - without_flush
            showdowns += min(with_flush, possible_deals) * (runouts.patterns.size + _SETTING_UP_A_DEAL)
    return showdowns * len(plain_views)


def _deal_weights(ranges: Sequence[Range]) -> Floats:
    """[combo of the first player, of the second, ...]: 0 where two share a card."""
    weights = np.ones(())
    for player, held in enumerate(ranges):
        weights = weights[..., None] * held.weights
        for earlier in range(player):
            shape = [len(ranges[seat].combos) if seat in (earlier, player) else 1 for seat in range(player + 1)]
            weights *= disjoint(ranges[earlier].combos, held.combos).reshape(shape)
    return weights


def _merged(deals: Floats, views: Sequence[Views]) -> Floats:
    """[view of the first player, of the second, ...]: the total weight of the deals that look alike."""
    for player, seen in enumerate(views):
        if len(seen.of_combo) > 1:
            by_combo = np.moveaxis(deals, player, 0)
            by_view = np.zeros((seen.size, *by_combo.shape[1:]))
            for view, weights in zip(seen.of_combo.tolist(), by_combo, strict=True):
                by_view[view] += weights
            deals = np.moveaxis(by_view, 0, player)
    return deals


def _batches(
    merged: Floats, views: Sequence[Views], left: Indexes, to_draw: int, cells_each: int
) -> Iterator[tuple[tuple[Indexes, ...], Floats]]:
    """Some deals at a time: the view of each player, and [deal, pattern]: its weight times the ways to draw that."""
    possible = np.flatnonzero(merged)
    weights = merged.ravel()[possible]
    step = max(1, _CELLS_AT_ONCE // (cells_each + _SETTING_UP_A_DEAL))
    for start in range(0, len(possible), step):
        held = np.unravel_index(possible[start : start + step], merged.shape)
        taken = sum(seen.off_suit.take(view, axis=1) for seen, view in zip(views, held, strict=True))
        ways = patterns.ways(to_draw, left[:, None] - taken)
        yield held, np.multiply(ways.T, weights[start : start + step, None], order="C")


def _dealt(tables: Sequence[Strengths], held: Sequence[Indexes]) -> Strengths:
    """[player, deal, ...], from a table [view, ...] for each player."""
    return np.array([table.take(view, axis=0) for table, view in zip(tables, held, strict=True)])


def _plain_outcomes(merged: Floats, views: Sequence[Views], board: Cards, left: Indexes) -> Outcomes:
    full = board_patterns(board)
    plain = [seen.plain_strengths(full) for seen in views]
    outcomes = np.zeros(1 << len(views))
    for held, weights in _batches(merged, views, left, FULL_BOARD - len(board), len(full)):
        outcomes += tally(_dealt(plain, held), weights)
    return outcomes


def _flush_correction(merged: Floats, views: Sequence[Views], runouts: FlushRunouts, left: Indexes) -> Outcomes:
    """What flushes move from one set of winners to another on these runouts."""
    with_flush = merged.copy()
    with_flush[tuple(slice(seen.short_of(runouts.needed)) for seen in views)] = 0
    plain = [seen.plain_strengths(runouts.patterns.T) for seen in views]
    best = [np.maximum(table, seen.flush_strengths(runouts)[:, None]) for table, seen in zip(plain, views, strict=True)]
    drawn = runouts.masks
    correction = np.zeros(1 << len(views))
    for held, weights in _batches(with_flush, views, left, runouts.off_suit, runouts.patterns.size):
        before, after = winners(_dealt(plain, held)), winners(_dealt(best, held))
        in_hands = np.bitwise_or.reduce([seen.mask[view] for seen, view in zip(views, held, strict=True)])
        changed = np.flatnonzero((before != after) & (in_hands[:, None] & drawn == 0)[:, None])
        moved = weights.take(changed // len(drawn))
        correction += np.bincount(after.take(changed), moved, len(correction))
        correction -= np.bincount(before.take(changed), moved, len(correction))
    return correction
