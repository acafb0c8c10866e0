"""Finds the holdings of many hold'em hands on many boards at once.

A hand on a board gets a code: its made hand in the high bits, and a low bit for each draw. What ranks alone decide is
found once for each pair of rank patterns, and suits then correct it.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...checks import Floats
from ..combos import combo_bits, combo_cards, combo_patterns
from ..deck import FULL_BOARD, HOLDEM_HAND, RANKS, SUITS, Indexes, card_bits
from ..games import STANDARD
from . import evaluator, patterns
from .categories import Category
from .evaluator import FLUSH_CARDS
from .holdings import DRAWS, MADE, Holding

_FLOP = 3
_OVER_SECOND = 1 << len(DRAWS)  # A pocket pair has at most one rank of the board above it.
_MADE_SHIFT = len(DRAWS) + 1
_CODES = len(MADE) << _MADE_SHIFT
_BIT = {draw: 1 << place for place, draw in enumerate(DRAWS)}
_RANK_BITS = 1 << np.arange(len(RANKS))


def holding_counts(combos: Indexes, boards: Indexes) -> Floats:
    """[combo, holding]: the `boards[card, board]` that it can be dealt with and has that holding on.

    The last column is POCKET_PAIR_OVER_SECOND.
    """
    board_bits = card_bits(boards).sum(axis=0)
    codes = np.where(combo_bits()[combos, None] & board_bits == 0, _codes(combos, boards, board_bits), _CODES)
    by_code = np.array([np.bincount(row, minlength=_CODES + 1)[:_CODES] for row in codes], dtype=np.float64)
    every = np.arange(_CODES)
    has = [every >> _MADE_SHIFT == made for made in MADE] + [every & _BIT[draw] != 0 for draw in DRAWS]
    has.append(has[Holding.MIDDLE_POCKET_PAIR] & (every & _OVER_SECOND != 0))
    counts: Floats = by_code @ np.array(has).T
    return counts


def _codes(combos: Indexes, boards: Indexes, board_bits: NDArray[np.int64]) -> NDArray[np.int16]:
    """[combo, board]: the code of that hand on that board."""
    size = len(boards)
    keys, of_board = np.unique(patterns.RANK_KEYS[boards >> 2].sum(axis=0), return_inverse=True)
    by_ranks = _codes_by_ranks(patterns.keys(size).searchsorted(keys), size)
    codes: NDArray[np.int16] = by_ranks.take(of_board, axis=1).take(combo_patterns()[combos], axis=0)

    showing = (boards & 3 == np.arange(len(SUITS))[:, None, None]).sum(axis=1, dtype=np.int8)
    first, second = combo_cards()[:, combos] & 3
    # The most cards of one suit, with a hole card among them.
    suited = np.maximum(showing[first], showing[second]) + (1 + (first == second)).astype(np.int8)[:, None]
    if size < FULL_BOARD:
        has_straight_draw = codes & (_BIT[Holding.OPEN_ENDED] | _BIT[Holding.GUTSHOT]) != 0
        flush_draw = suited == FLUSH_CARDS - 1
        codes |= flush_draw * np.int16(_BIT[Holding.FLUSH_DRAW])
        codes |= (flush_draw & has_straight_draw) * np.int16(_BIT[Holding.FLUSH_AND_STRAIGHT_DRAW])
    if size == _FLOP:
        codes |= (suited == FLUSH_CARDS - 2) * np.int16(_BIT[Holding.BACKDOOR_FLUSH_DRAW])

    flushes = hand, board = np.nonzero((suited >= FLUSH_CARDS) | (showing.max(axis=0) >= FLUSH_CARDS))
    mask = (combo_bits()[combos[hand]] | board_bits[board]) >> 16 * showing.argmax(axis=0)[board] & _RANK_BITS.sum()
    flush = np.where(_straights()[mask] > 0, Holding.STRAIGHT_FLUSH, Holding.FLUSH)
    codes[flushes] = np.minimum(codes[flushes] >> _MADE_SHIFT, flush) << _MADE_SHIFT | codes[flushes] % (
        1 << _MADE_SHIFT
    )
    return codes


def _codes_by_ranks(board_patterns: Indexes, size: int) -> NDArray[np.int16]:
    """[pattern of the hand, board], as if there were no suits."""
    high, low = (ranks[:, None] for ranks in np.tril_indices(len(RANKS)))
    counts = patterns.counts(size)[:, board_patterns]
    on_board = _RANK_BITS @ (counts > 0)
    both = patterns.keys(HOLDEM_HAND)[:, None] + patterns.keys(size)[board_patterns]
    strengths = evaluator.plain_table(size + HOLDEM_HAND, STANDARD)[
        patterns.keys(size + HOLDEM_HAND).searchsorted(both)
    ]
    category = evaluator.category_table()[strengths]
    pocket, high_hits, low_hits = high == low, counts[high[:, 0]], counts[low[:, 0]]
    paired_rank = np.where(high_hits > 0, high, low)
    ranks_above = patterns.mask_sizes()[on_board >> paired_rank + 1]
    hits = high_hits + low_hits > 0
    made = {
        Holding.FOUR_OF_A_KIND: category == Category.FOUR_OF_A_KIND,
        Holding.FULL_HOUSE: category == Category.FULL_HOUSE,
        Holding.STRAIGHT: category == Category.STRAIGHT,
        Holding.SET: pocket & hits,
        Holding.TRIPS: np.maximum(high_hits, low_hits) > 1,
        Holding.TWO_PAIR: np.minimum(high_hits, low_hits) > 0,
        Holding.OVERPAIR: pocket & (ranks_above == 0),
        Holding.UNDERPAIR: pocket & (on_board % (1 << low) == 0),
        Holding.MIDDLE_POCKET_PAIR: pocket,
        Holding.TOP_PAIR: hits & (ranks_above == 0),
        Holding.SECOND_PAIR: hits & (ranks_above == 1),
        Holding.LOW_PAIR: hits,
        Holding.ACE_HIGH: high == len(RANKS) - 1,
    }
    codes = np.select(list(made.values()), list(made), Holding.NO_MADE_HAND) << _MADE_SHIFT
    codes |= (pocket & (ranks_above <= 1)) * _OVER_SECOND
    if size < FULL_BOARD:
        held = on_board | 1 << high | 1 << low
        # A rank is an out if it makes a straight, and a better one than it makes on the board.
        outs = sum(_straights()[held | rank] > _straights()[on_board | rank] for rank in _RANK_BITS)
        draws = np.where(outs > 1, _BIT[Holding.OPEN_ENDED], outs * _BIT[Holding.GUTSHOT])
        codes |= np.where(_straights()[held] > 0, 0, draws)
    return np.asarray(codes, dtype=np.int16)


@cache
def _straights() -> evaluator.Strengths:
    """[mask]: 0 if it holds no straight, and more for a higher one."""
    suited = evaluator.flush_table(STANDARD)
    return np.where(evaluator.category_table()[suited] == Category.STRAIGHT_FLUSH, suited, 0)
