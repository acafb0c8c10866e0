"""The strengths of hands in many separate deals at once."""

from collections.abc import Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from ..combos import combo_bits, combo_patterns
from ..deck import NAMES, RANKS, SUITS, Cards, Indexes, card_bits
from ..games import Game
from ..hands import evaluator, patterns
from ..hands.evaluator import Strengths
from .outcomes import Outcomes, tally

_SUIT_MASK = (1 << len(RANKS)) - 1


class Boards:
    """A full board for each deal, from the cards showing and `runout[card][deal]`."""

    def __init__(self, board: Cards, runout: Sequence[Indexes], game: Game) -> None:
        self._game = game
        self._pattern = np.array([patterns.number_of(board)], dtype=np.intp)
        bits = card_bits(np.array(board, dtype=np.intp)).sum(keepdims=True)
        bit_of_card = card_bits(np.arange(len(NAMES)))
        for size, cards in enumerate(runout, len(board)):
            self._pattern = patterns.with_rank(size).take((cards >> 2) * patterns.how_many(size) + self._pattern)
            bits = bits | bit_of_card.take(cards)
        # The suit with three cards on the board, if any; otherwise the first, which then makes no flush.
        can_flush = (patterns.mask_sizes() >= 3).view(np.int8)
        self._shift = sum(16 * suit * can_flush.take(_mask(bits >> 16 * suit)) for suit in range(1, len(SUITS)))
        self._suited = _mask(bits >> self._shift)

    def highs(self, combos: Indexes) -> Strengths:
        """[deal]: the strength of its combo, or of two cards of an Omaha hand."""
        held = _mask(combo_bits().take(combos) >> self._shift)
        flushes = evaluator.flush_strengths(held, self._suited, self._game)
        return np.maximum(self._look_up(evaluator.two_card_table(self._game), combos), flushes)

    def lows(self, combos: Indexes) -> Strengths:
        return self._look_up(evaluator.low_table(), combos)

    def outcomes(self, hands: Sequence[Sequence[Indexes]]) -> Outcomes:
        """Who wins, from each player's two-card combos (an Omaha hand has several): one for each deal, or for all."""
        kinds = (self.highs, self.lows) if self._game.splits_with_low else (self.highs,)
        highs, *lows = (np.broadcast_arrays(*(reduce(np.maximum, map(kind, twos)) for twos in hands)) for kind in kinds)
        return tally(np.array(highs), None, *map(np.array, lows))

    def _look_up(self, table: Strengths, combos: Indexes) -> Strengths:
        places: Indexes = (combo_patterns() * table.shape[1]).take(combos) + self._pattern
        return table.take(places)


def _mask(bits: NDArray[np.int64]) -> Indexes:
    return (bits & _SUIT_MASK).astype(np.intp, copy=False)
