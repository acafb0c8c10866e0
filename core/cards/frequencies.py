"""How many hands of five, six or seven cards fall in each category."""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from .. import checks
from . import evaluator, patterns
from .categories import BEST_FIRST, ROYAL_FLUSH, Category, read_category
from .deck import NAMES, RANKS, SUITS, ranks_left
from .evaluator import FLUSH_CARDS, STRONGEST

HAND_SIZES = (5, 6, 7)


class HandFrequency(NamedTuple):
    category: str
    hands: int
    probability: float
    odds_against: float


def hand_count(category: str, cards: int = 5) -> int:
    """The hands of that many cards whose best five are of the category. Straight flushes include royal flushes.

    >>> hand_count("full house"), hand_count("flush", 7)
    (3744, 4047644)
    """
    return counts_by_label(hand_size(cards))[read_category(category)]


def hand_prob(category: str, cards: int = 5) -> float:
    """`hand_count` as a share of all the hands.

    >>> round(hand_prob("pair"), 4)
    0.4226
    """
    return hand_count(category, cards) / all_hands(hand_size(cards))


def hand_table(cards: int = 5) -> list[HandFrequency]:
    """A row for each of the nine categories, straight flush first.

    >>> hand_table()[1]
    HandFrequency(category='Four of a kind', hands=624, probability=0.00024009603841536616, odds_against=4164.0)
    """
    size = hand_size(cards)
    total = all_hands(size)
    counts = [(category.label, counts_by_label(size)[category.label]) for category in BEST_FIRST]
    return [HandFrequency(label, count, count / total, (total - count) / count) for label, count in counts]


def hand_size(cards: object) -> int:
    return checks.whole(cards, "cards", HAND_SIZES[0], HAND_SIZES[-1])


def all_hands(size: int) -> int:
    return comb(len(NAMES), size)


@cache
def counts_by_label(size: int) -> dict[str, int]:
    """Of the nine categories, and of the royal flush."""
    return counts_by_formula() if size == 5 else counts_by_evaluation(size)


def counts_by_formula() -> dict[str, int]:
    """Of five cards."""
    ranks, suits = len(RANKS), len(SUITS)
    runs = ranks - 3  # From the five high to the ace high.
    not_runs = comb(ranks, 5) - runs
    mixed_suits = suits**5 - suits
    counts = {
        Category.STRAIGHT_FLUSH: runs * suits,
        Category.FOUR_OF_A_KIND: ranks * (ranks - 1) * suits,
        Category.FULL_HOUSE: ranks * comb(suits, 3) * (ranks - 1) * comb(suits, 2),
        Category.FLUSH: not_runs * suits,
        Category.STRAIGHT: runs * mixed_suits,
        Category.THREE_OF_A_KIND: ranks * comb(suits, 3) * comb(ranks - 1, 2) * suits**2,
        Category.TWO_PAIR: comb(ranks, 2) * comb(suits, 2) ** 2 * (ranks - 2) * suits,
        Category.PAIR: ranks * comb(suits, 2) * comb(ranks - 1, 3) * suits**3,
        Category.HIGH_CARD: not_runs * mixed_suits,
    }
    return {ROYAL_FLUSH: suits} | {category.label: count for category, count in counts.items()}


def counts_by_evaluation(size: int) -> dict[str, int]:
    """Evaluates every hand, a class at a time: by rank pattern, then moving those that hold a flush."""
    plain = evaluator.plain_table(size)
    by_strength = np.bincount(plain, patterns.ways(size, ranks_left(())), STRONGEST + 1)
    for suited in range(FLUSH_CARDS, size + 1):
        keys = patterns.mask_keys(suited)[:, None] + patterns.keys(size - suited)
        before = plain[patterns.keys(size).searchsorted(keys)]
        after = np.maximum(before, evaluator.flush_table()[patterns.masks(suited), None])
        ways = np.tile(len(SUITS) * patterns.ways(size - suited, ranks_left((), without_suit=0)), len(keys))
        by_strength += np.bincount(after.ravel(), ways, STRONGEST + 1)
        by_strength -= np.bincount(before.ravel(), ways, STRONGEST + 1)
    by_category = np.bincount(evaluator.category_table(), by_strength)
    royals = {ROYAL_FLUSH: int(by_strength[STRONGEST])}
    return royals | {category.label: int(by_category[category]) for category in BEST_FIRST}
