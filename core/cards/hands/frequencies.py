"""How many hands of five, six or seven cards fall in each category."""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from ... import checks
from ...errors import InputError
from ...language import tr
from ..deck import NAMES, SUITS, ranks_left, suit_masks
from ..games import HOLDEM, STANDARD, Ranking, read_game
from . import evaluator, patterns
from .categories import ROYAL_FLUSH, Category, read_category
from .evaluator import FLUSH_CARDS

HAND_SIZES = (5, 6, 7)


class HandFrequency(NamedTuple):
    """A row of `hand_table`: a `category`, how many `hands` make it, its `probability`, and the `odds_against` it."""

    category: str
    hands: int
    probability: float
    odds_against: float


def hand_count(category: str, cards: int = 5, game: str = "") -> int:
    """The hands of 5 to 7 `cards` whose best five are of the `category`, in the deck and order of hands of the `game`.

    Straight flushes include royal flushes.

    >>> hand_count("full house"), hand_count("flush", 7), hand_count("flush", game="short deck")
    (3744, 4047644, 480)
    """
    return counts_by_label(*_deal(cards, game))[read_category(category)]


def hand_prob(category: str, cards: int = 5, game: str = "") -> float:
    """The chance that 5 to 7 `cards` of the `game`'s deck make the `category` and no better: `hand_count` / all hands.

    >>> round(hand_prob("pair"), 4)
    0.4226
    """
    return hand_count(category, cards, game) / all_hands(*_deal(cards, game))


def hand_table(cards: int = 5, game: str = "") -> list[HandFrequency]:
    """A row for each of the nine categories in 5 to 7 `cards`, the `game`'s best first. Odds against are (1 - p) / p.

    >>> hand_table()[1]
    HandFrequency(category='Four of a kind', hands=624, probability=0.00024009603841536616, odds_against=4164.0)
    """
    size, ranking = _deal(cards, game)
    total, by_label = all_hands(size, ranking), counts_by_label(size, ranking)
    counts = [(category.label, by_label[category.label]) for category in reversed(ranking.order)]
    return [HandFrequency(label, count, count / total, (total - count) / count) for label, count in counts]


def hand_size(cards: object) -> int:
    return checks.whole(cards, "cards", HAND_SIZES[0], HAND_SIZES[-1])


def all_hands(size: int, ranking: Ranking = STANDARD) -> int:
    return comb(len(NAMES) - len(ranking.removed), size)


@cache
def counts_by_label(size: int, ranking: Ranking = STANDARD) -> dict[str, int]:
    """How many hands make each category, and a royal flush. It counts by rank pattern, then corrects for flushes."""
    plain, strengths = evaluator.plain_table(size, ranking), evaluator.strongest(ranking) + 1
    by_strength = np.bincount(plain, patterns.ways(size, ranks_left(ranking.removed)), strengths)
    off_suit = ranks_left(ranking.removed, without_suit=0)
    for suited in range(FLUSH_CARDS, size + 1):
        in_deck = patterns.masks(suited) & suit_masks(ranking.removed)[0] == 0
        keys = patterns.mask_keys(suited)[in_deck, None] + patterns.keys(size - suited)
        before = plain[patterns.keys(size).searchsorted(keys)]
        after = np.maximum(before, evaluator.flush_table(ranking)[patterns.masks(suited)[in_deck], None])
        ways = np.tile(len(SUITS) * patterns.ways(size - suited, off_suit), len(keys))
        by_strength += np.bincount(after.ravel(), ways, strengths) - np.bincount(before.ravel(), ways, strengths)
    by_category = np.bincount(evaluator.category_table(ranking), by_strength)
    return {ROYAL_FLUSH: int(by_strength[-1])} | {category.label: int(by_category[category]) for category in Category}


def _deal(cards: object, game_name: str) -> tuple[int, Ranking]:
    size, game = hand_size(cards), read_game(game_name) or HOLDEM
    if game.plays_exactly_two and size != 5:
        raise InputError(tr("cards: Omaha does not play the best five of 6 or 7 cards, so it has a table for 5 only."))
    return size, game.ranking
