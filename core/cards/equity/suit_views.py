"""Combos as one suit sees them: their ranks, and which of their cards are of that suit.

To a flush in hearts, AhKs, AhKd and AhKc are one hand. The 1,326 combos make 338 such views, or 91 with no suit, so
ranges are compared view by view rather than combo by combo.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..combos import combo_cards, combo_patterns
from ..deck import RANKS, Indexes
from ..games import Ranking
from ..hands import evaluator
from ..hands.evaluator import Strengths
from .runouts import FlushRunouts


class Views(NamedTuple):
    """The different views among some combos, those with the fewest cards of the suit first."""

    of_combo: Indexes  # [combo]: its view.
    pattern: Indexes  # [view]
    mask: Indexes  # [view]: its cards of the suit.
    suited: Indexes  # [view]: how many those are.
    off_suit: NDArray[np.int8]  # [rank, view]: its other cards.
    ranking: Ranking

    @property
    def size(self) -> int:
        return len(self.pattern)

    def short_of(self, needed: int) -> int:
        """How many views, from the first, have fewer cards of the suit than are needed."""
        return int(self.suited.searchsorted(needed))

    def plain_strengths(self, board_patterns: Indexes) -> Strengths:
        """[view, ...]: its strength on each of these boards, if there were no flushes."""
        table = evaluator.holdem_table(self.ranking)
        # The first `take` copies whole rows or columns, so start with the one that copies less.
        if len(table) * board_patterns.size < self.size * table.shape[1]:
            return table.take(board_patterns, axis=1).take(self.pattern, axis=0)
        return table.take(self.pattern, axis=0).take(board_patterns, axis=1)

    def flush_strengths(self, runouts: FlushRunouts) -> Strengths:
        """[view, mask of the board]: the strength of its flush, or 0."""
        return evaluator.flush_table(self.ranking).take(self.mask[:, None] | runouts.masks)


def views_of(combos: Indexes, suit: int | None, ranking: Ranking) -> Views:
    cards = combo_cards()[:, combos]
    ranks = cards >> 2
    in_suit = cards & 3 == (-1 if suit is None else suit)
    pattern, mask, suited = combo_patterns()[combos], (in_suit << ranks).sum(axis=0), in_suit.sum(axis=0)
    _, first, of_combo = np.unique(suited << 20 | pattern << 13 | mask, return_index=True, return_inverse=True)
    off_suit = ((ranks[:, first] == np.arange(len(RANKS))[:, None, None]) & ~in_suit[:, first]).sum(
        axis=1, dtype=np.int8
    )
    return Views(of_combo, pattern[first], mask[first], suited[first], off_suit, ranking)
