"""What a range holds on one board, and how often it flops each holding."""

from functools import cache
from itertools import combinations
from math import comb, fsum
from typing import NamedTuple

import numpy as np

from ...checks import Floats
from ...errors import InputError
from ...language import tr
from ..combos import CLASSES, combo_classes
from ..deck import FULL_BOARD, HOLDEM_HAND, NAMES
from ..notation.card_text import CardText, miscounted, read_cards, refuse_repeats
from ..notation.range_reader import RangeInput
from ..ranges import live_range
from .classifier import holding_counts
from .holdings import Holding, read_holdings


class HoldingShare(NamedTuple):
    """A row of `range_breakdown`: a `holding` in English, the `combos` that have it, and their `share` of the range."""

    holding: str
    combos: float
    share: float


def range_breakdown(hand_range: RangeInput, board: CardText, dead: CardText = "") -> list[HoldingShare]:
    """A row for each holding: the combos of `hand_range` that have it on `board`, by weight, and their share of all.

    Combos with a `dead` card are left out. The 16 made hands come first, best first, and total 1; 5 draws follow.

    >>> range_breakdown("AA, KK, 77, AK", "Kh7h2c")[5]
    HoldingShare(holding='Set', combos=6.0, share=0.25)
    """
    combos, total = _combos_by_holding(hand_range, board, dead)
    return [HoldingShare(holding.text.english, combos[holding], combos[holding] / total) for holding in Holding]


def holding_combos(hand_range: RangeInput, board: CardText, dead: CardText, holding: str) -> float:
    """The combos that have one `holding`, which may be several rows of `range_breakdown`: "top pair or better"."""
    combos, _ = _combos_by_holding(hand_range, board, dead)
    return fsum(combos[one] for one in read_holdings(holding))


def _combos_by_holding(hand_range: RangeInput, board: CardText, dead: CardText) -> tuple[list[float], float]:
    """The weight of each column of `holding_counts`, and of the whole range."""
    showing, out = read_cards(board, "board"), read_cards(dead, "dead")
    if not 3 <= len(showing) <= FULL_BOARD:
        raise InputError(miscounted("board", showing, tr("Give 3, 4 or 5. Before the flop, use FLOP_PROB.")))
    refuse_repeats([("board", showing), ("dead", out)])
    live = live_range(hand_range, "range", showing + out)
    has = holding_counts(live.combos, np.array(showing, dtype=np.intp)[:, None])
    return [fsum(live.weights[column > 0].tolist()) for column in has.T], fsum(live.weights.tolist())


def flop_table(hand: RangeInput) -> dict[str, float]:
    """The chance that `hand`, two cards or a range, flops each holding, by the names and order of `range_breakdown`.

    >>> round(flop_table("AhKh")["Flush draw"], 4)
    0.1094
    """
    chances = _flop_chances(hand)
    return {holding.text.english: float(chances[holding]) for holding in Holding}


def flop_prob(hand: RangeInput, holding: str) -> float:
    """The chance that `hand`, two cards or a range, flops the `holding`: the flops that give it / C(50, 3).

    >>> round(flop_prob("88", "set"), 4), round(flop_prob("AKo", "top pair or better"), 4)
    (0.1078, 0.3276)
    """
    chances = _flop_chances(hand)
    return min(1.0, fsum(chances[one] for one in read_holdings(holding)))


def _flop_chances(hand: RangeInput) -> Floats:
    held = live_range(hand, "hand", ())
    by_class = np.bincount(combo_classes()[held.combos], held.weights, CLASSES)
    chances: Floats = by_class @ _flops_by_class() / held.weights.sum()
    return chances


@cache
def _flops_by_class() -> Floats:
    """[class, holding]. Over all flops, any combo of a starting hand does as the others do."""
    _, one_of_each = np.unique(combo_classes(), return_index=True)
    flops = np.array(list(combinations(range(len(NAMES)), 3)), dtype=np.intp).T
    return holding_counts(one_of_each, flops) / comb(len(NAMES) - HOLDEM_HAND, 3)
