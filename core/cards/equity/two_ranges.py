"""Exact outcomes of two ranges, on any street and with any dead cards.

For every pair of combos we count the runouts on which one beats the other. The count is a sum of small tables: one by
rank pattern, which ignores flushes, and a correction for each suit, by the views that the suit has of the two combos.
"""

from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...checks import Floats
from ..combos import Range, disjoint
from ..deck import FULL_BOARD, HOLDEM_HAND, NAMES, SUITS, Cards, Indexes, ranks_left, suit_masks
from ..games import Ranking
from ..hands import patterns
from ..hands.evaluator import Strengths
from .outcomes import Outcomes, heads_up
from .runouts import FlushRunouts, board_patterns, flush_runouts
from .suit_views import Views, views_of

Counts: TypeAlias = NDArray[np.signedinteger]

_CELLS_AT_ONCE = 1 << 19  # Small enough to stay in the processor's cache.
_MOST_IN_A_BYTE = 127
_UNBEATABLE = 10_000


def two_range_outcomes(first: Range, second: Range, board: Cards, dead: Cards, ranking: Ranking) -> Outcomes:
    """The ranges hold no card of `board` or `dead`."""
    return heads_up(*counts_by_combo(first.combos, second, board, dead, ranking) @ first.weights)


def counts_by_combo(ours: Indexes, theirs: Range, board: Cards, dead: Cards, ranking: Ranking) -> Floats:
    """[wins, losses or ties, our combo]: the number of runouts, weighted by their combos."""
    rows, columns, weights, wanted = ours, theirs.combos, theirs.weights, np.arange(len(ours))
    either = np.union1d(rows, columns)
    if is_square := len(either) ** 2 < 2 * len(rows) * len(columns):
        # The ranges overlap so much that one table for both is less work than one for each.
        rows, columns, weights, wanted = either, either, theirs.spread()[either], either.searchsorted(ours)
    wins = win_counts(rows, columns, board, dead, ranking)
    beaten = wins if is_square else win_counts(columns, rows, board, dead, ranking)
    runouts = comb(len(NAMES) - len(board) - len(dead) - 2 * HOLDEM_HAND, FULL_BOARD - len(board))
    together = disjoint(rows, columns).view(np.int8)
    wins, losses = wins * together, np.ascontiguousarray(beaten.T) * together
    ties = together.astype(wins.dtype) * runouts - wins - losses
    return np.array([np.einsum("ij,j->i", counts, weights)[wanted] for counts in (wins, losses, ties)])


def win_counts(winners: Indexes, losers: Indexes, board: Cards, dead: Cards, ranking: Ranking) -> Counts:
    """[winner, loser]: the runouts on which the one combo beats the other. It means nothing if they share a card."""
    gone = board + dead
    # The tables by combo are large, so they take the narrowest numbers that hold the runouts.
    kind = {0: np.int32, 3: np.int16}.get(len(board), np.int8)
    rows, columns = views_of(winners, None, ranking), views_of(losers, None, ranking)
    wins = _by_combo(_plain_wins(rows, columns, board, gone).astype(kind), rows, columns)
    corrections: dict[tuple[object, ...], Counts] = {}
    for suit in range(len(SUITS)):
        gone_mask = suit_masks(gone)[suit]
        if not (every_runouts := list(flush_runouts(board, suit, gone_mask))):
            continue
        rows, columns = views_of(winners, suit, ranking), views_of(losers, suit, ranking)
        # Suits that see the same cards share one correction.
        seen = (*(part.tobytes() for views in (rows, columns) for part in (views.pattern, views.mask)), gone_mask)
        if (key := (*seen, suit_masks(board)[suit])) not in corrections:
            left = ranks_left(gone, without_suit=suit)
            each = [_flush_correction(rows, columns, runouts, left) for runouts in every_runouts]
            corrections[key] = np.sum(each, axis=0).astype(kind)
        wins += _by_combo(corrections[key], rows, columns)
    return wins


def _by_combo(table: Counts, rows: Views, columns: Views) -> Counts:
    return table.take(columns.of_combo, axis=1).take(rows.of_combo, axis=0)


def _plain_wins(rows: Views, columns: Views, board: Cards, gone: Cards) -> Counts:
    """[row, column]: wins if there were no flushes."""
    full = board_patterns(board)
    ours, theirs = rows.plain_strengths(full).T, np.ascontiguousarray(columns.plain_strengths(full).T)
    left = ranks_left(gone).astype(np.int8)[:, None, None] - rows.off_suit[:, :, None] - columns.off_suit[:, None]
    wins = np.empty((rows.size, columns.size), dtype=np.int32)
    step = max(1, _CELLS_AT_ONCE // theirs.size)
    for start in range(0, rows.size, step):
        some = slice(start, start + step)
        ways = patterns.ways(FULL_BOARD - len(board), left[:, some])
        ways *= ours[:, some, None] > theirs[:, None]
        wins[some] = ways.sum(axis=0, dtype=np.int32)
    return wins


def _flush_correction(rows: Views, columns: Views, runouts: FlushRunouts, left: Indexes) -> Counts:
    """[row, column]: the wins that flushes add on these runouts, less those that they take away."""
    correction = np.zeros((rows.size, columns.size), dtype=np.int32)
    # A view that holds a card of the runout is made too weak to win and too strong to lose.
    ours, theirs = _strengths(rows, runouts, blocked=0), _strengths(columns, runouts, blocked=_UNBEATABLE)
    first_row, first_column = rows.short_of(runouts.needed), columns.short_of(runouts.needed)
    for down, across in (np.s_[first_row:, :], np.s_[:first_row, first_column:]):
        if correction[down, across].size:
            changes = _changes(ours[..., down], theirs[..., across])
            taken = rows.off_suit[:, down, None] + columns.off_suit[:, None, across]
            changes *= patterns.ways(runouts.off_suit, left.astype(np.int8)[:, None, None] - taken)
            correction[down, across] = changes.sum(axis=0, dtype=np.int32)
    return correction


def _strengths(views: Views, runouts: FlushRunouts, blocked: int) -> Strengths:
    """[0 without flushes or 1 with them, off-suit pattern, mask, view]"""
    strengths = np.empty((2, *runouts.patterns.T.shape, views.size), dtype=np.int16)
    strengths[0] = np.moveaxis(views.plain_strengths(runouts.patterns.T), 0, -1)
    np.maximum(strengths[0], np.ascontiguousarray(views.flush_strengths(runouts).T), out=strengths[1])
    is_blocked = (runouts.masks[:, None] & views.mask != 0).astype(np.int16)
    strengths *= 1 - is_blocked
    strengths += blocked * is_blocked
    return strengths


def _changes(ours: Strengths, theirs: Strengths) -> NDArray[np.int16]:
    """[off-suit pattern, row, column]: the masks on which flushes make a win, less those on which they undo one."""
    if ours.shape[-1] > theirs.shape[-1]:
        # numpy is quick only along a long last axis.
        return _changes(-theirs, -ours).swapaxes(1, 2)
    _, off_suit_patterns, masks, rows = ours.shape
    changes = np.zeros((off_suit_patterns, rows, theirs.shape[-1]), dtype=np.int16)
    step = min(_MOST_IN_A_BYTE, max(1, _CELLS_AT_ONCE // changes[0].size))
    for pattern, total in enumerate(changes):
        for start in range(0, masks, step):
            some = np.s_[:, pattern, start : start + step]
            beats = ours[some][..., None] > theirs[some][..., None, :]
            before, after = beats.view(np.int8).sum(axis=1, dtype=np.int8)
            total += after - before
    return changes
