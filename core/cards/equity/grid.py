"""Each starting hand's equity against one hand or range."""

import numpy as np

from ...checks import Floats
from ..combos import CHART_SIDE, CLASSES, COMBOS, Range, combo_classes
from ..deck import HOLDEM_HAND, NAMES
from ..games import STANDARD
from ..notation.card_text import CardText, read_cards, refuse_repeats
from ..notation.range_reader import RangeInput
from ..ranges import live_range
from .matchups import preflop_counts_by_class
from .spots import refuse_too_few_cards, refuse_wrong_board
from .two_ranges import counts_by_combo


def equity_grid(villain: RangeInput, board: CardText = "", dead: CardText = "") -> Floats:
    """13 by 13: the exact `hand_equity` of each hold'em starting hand against `villain`, a hand or a range.

    Aces are top left and suited hands above the diagonal. A hand that the `board` and the `dead` cards block is NaN.

    >>> equity_grid("random")[0, :2].round(4).tolist()
    [0.852, 0.6704]
    """
    showing, out = read_cards(board, "board"), read_cards(dead, "dead")
    refuse_wrong_board(showing)
    refuse_repeats([("board", showing), ("dead", out)])
    refuse_too_few_cards(2, HOLDEM_HAND, len(out), len(NAMES))
    theirs = live_range(villain, "villain", showing + out)
    if showing or out:
        ours = Range(np.arange(COMBOS), np.ones(COMBOS)).without(showing + out)
        by_combo = counts_by_combo(ours.combos, theirs, showing, out, STANDARD)
        wins, losses, ties = (np.bincount(combo_classes()[ours.combos], counts, CLASSES) for counts in by_combo)
    else:
        wins, losses, ties = preflop_counts_by_class(theirs)
    deals = wins + losses + ties
    equities: Floats = (wins + ties / 2) / np.where(deals > 0, deals, np.nan)
    return equities.reshape(CHART_SIDE, CHART_SIDE)
