"""The 1,326 two-card combos, and the 169 classes of the starting-hand chart that they fall into."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..checks import Floats
from .deck import NAMES, RANKS, Cards, Indexes, card_bits

COMBOS = 1326
CHART_SIDE = len(RANKS)
CLASSES = CHART_SIDE**2


class Range(NamedTuple):
    """The combos that a player may hold, in rising order, and a weight above 0 for each."""

    combos: Indexes
    weights: Floats

    @classmethod
    def of_hand(cls, hand: Cards) -> "Range":
        return cls(np.array([combo_of(hand)], dtype=np.intp), np.ones(1))

    def without(self, cards: Cards) -> "Range":
        if not cards:
            return self
        live = combo_bits()[self.combos] & card_bits(np.array(cards, dtype=np.intp)).sum() == 0
        return Range(self.combos[live], self.weights[live])

    def by_class(self) -> Floats:
        """[class]: the mean weight of its combos."""
        return np.bincount(combo_classes()[self.combos], self.weights, CLASSES) / class_sizes()

    def spread(self) -> Floats:
        """[combo]: its weight, 0 if it is not in the range."""
        weights = np.zeros(COMBOS)
        weights[self.combos] = self.weights
        return weights


def combo_of(hand: Cards) -> int:
    return max(hand) * (max(hand) - 1) // 2 + min(hand)


def combos_of(one: Indexes, other: Indexes) -> Indexes:
    """As `combo_of`, for many pairs of cards."""
    high = np.maximum(one, other)
    combos: Indexes = (high * (high - 1) >> 1) + np.minimum(one, other)
    return combos


@cache
def combo_cards() -> Indexes:
    """[card, combo]: the two cards of each combo, the higher first."""
    return np.array(np.tril_indices(len(NAMES), -1), dtype=np.intp)


@cache
def combo_bits() -> NDArray[np.int64]:
    bits: NDArray[np.int64] = card_bits(combo_cards()).sum(axis=0)
    return bits


@cache
def combo_patterns() -> Indexes:
    """[combo]: the number of its rank pattern."""
    high, low = combo_cards() >> 2
    numbers: Indexes = high * (high + 1) // 2 + low
    return numbers


@cache
def combo_classes() -> Indexes:
    """[combo]: its place in the chart, row by row, with aces top left and suited hands above the diagonal."""
    high, low = CHART_SIDE - 1 - (combo_cards() >> 2)
    high_suit, low_suit = combo_cards() & 3
    places: Indexes = np.where(high_suit == low_suit, high * CHART_SIDE + low, low * CHART_SIDE + high)
    return places


def class_sizes() -> Indexes:
    return np.bincount(combo_classes())


def disjoint(first: Indexes, second: Indexes) -> NDArray[np.bool_]:
    """[first, second]: whether two combos can be dealt together."""
    # Bytes are compared many times faster than the combos' bits could be.
    (high, low), (other_high, other_low) = (combo_cards()[:, combos].astype(np.int8, "C") for combos in (first, second))
    apart: NDArray[np.bool_] = high[:, None] != other_high
    for ours, theirs in ((high, other_low), (low, other_high), (low, other_low)):
        apart &= ours[:, None] != theirs
    return apart


def with_suits(new_suits: Sequence[int]) -> Indexes:
    """[combo]: what it becomes when each suit is changed for `new_suits[suit]`."""
    return combos_of(*combo_cards() & ~3 | np.array(new_suits, dtype=np.intp)[combo_cards() & 3])
