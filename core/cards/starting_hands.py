"""The 169 starting hands, and how each does against each other before the flop."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..checks import Floats
from .combos import class_sizes, combo_classes
from .deck import RANKS, Indexes
from .equity.matchups import BOARDS, model_counts

RANKING_FILE = Path(__file__).with_name("ranking.npz")  # From equity/build_ranking.py.

_ACES_FIRST = RANKS[::-1]

# In chart order, row by row: aces top left, suited hands above the diagonal.
HAND_CLASSES = tuple(
    down + across if row == column else f"{down}{across}s" if row < column else f"{across}{down}o"
    for row, down in enumerate(_ACES_FIRST)
    for column, across in enumerate(_ACES_FIRST)
)


class ClassMatchups(NamedTuple):
    """Each is 169 by 169, in the order of HAND_CLASSES, and read-only."""

    combos: Floats  # The pairs of combos that share no card.
    win: Floats  # The row's mean chance, over those pairs, to win alone.
    tie: Floats  # Its mean chance to tie.


@cache
def class_matchups() -> ClassMatchups:
    """How each starting hand does against each other, all-in before the flop.

    >>> aces, kings = HAND_CLASSES.index("AA"), HAND_CLASSES.index("KK")
    >>> [round(float(table[aces, kings]), 4) for table in class_matchups()]
    [36.0, 0.8171, 0.0046]
    """
    sizes = class_sizes()
    by_class = model_counts().take(combo_classes().argsort(), axis=2)
    wins, losses, ties = np.add.reduceat(by_class, sizes.cumsum() - sizes, axis=2)
    boards = wins + losses + ties
    matchups = ClassMatchups(sizes[:, None] * boards / BOARDS, wins / boards, ties / boards)
    for table in matchups:
        table.flags.writeable = False
    return matchups


@cache
def best_classes_first() -> Indexes:
    """The places in the chart, by equity against three random hands."""
    with np.load(RANKING_FILE) as table:
        return np.argsort(-table["equities"])
