"""The strength of a hand: 1 for the worst five cards, up to 7,462 for a royal flush from a full deck.

A hand is as strong as the better of two look-ups: its plain strength, by its rank pattern, and its flush strength, by
the mask of a suit. Tables for more than five cards take the best of the tables for one card fewer.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..deck import FULL_BOARD, HOLDEM_HAND, RANKS, Cards, Indexes, suit_masks
from ..games import STANDARD, Game, Ranking
from . import patterns
from .categories import Category

Strengths: TypeAlias = NDArray[np.int16]

FLUSH_CARDS = 5
_ACE = 1 << len(RANKS) - 1
_LOW_RANKS = "A2345678"
_CATEGORY_SHIFT = 39


class _FiveCards(NamedTuple):
    plain: Strengths  # By pattern.
    flush: Strengths  # By mask; 0 unless it holds five ranks.
    category: Indexes  # By strength.


def strength(cards: Cards, ranking: Ranking = STANDARD) -> int:
    """The strength of the best five of five to seven cards."""
    best_flush = max(flush_table(ranking)[mask] for mask in suit_masks(cards))
    return int(max(plain_table(len(cards), ranking)[patterns.number_of(cards)], best_flush))


def strength_on_board(hand: Cards, board: Cards, game: Game) -> int:
    if not game.plays_exactly_two:
        return strength(hand + board, game.ranking)
    return max(strength(two + three, game.ranking) for two in combinations(hand, 2) for three in combinations(board, 3))


def strongest(ranking: Ranking = STANDARD) -> int:
    """The strength of a royal flush, which is the number of different hands."""
    return len(category_table(ranking)) - 1


def category_of(hand_strength: int, ranking: Ranking = STANDARD) -> Category:
    return Category(int(category_table(ranking)[hand_strength]))


def category_table(ranking: Ranking = STANDARD) -> Indexes:
    """[strength]: its category."""
    return _five_cards(ranking).category


@cache
def plain_table(size: int, ranking: Ranking) -> Strengths:
    """[pattern] of five to seven cards: its strength if there is no flush."""
    return _five_cards(ranking).plain if size == 5 else _best_with_one_more(plain_table(size - 1, ranking), size - 1)


@cache
def flush_table(ranking: Ranking = STANDARD) -> Strengths:
    """[mask]: the strength of its best flush, or 0 where it holds fewer than five ranks."""
    return _best_of_submasks(_five_cards(ranking).flush)


@cache
def holdem_table(ranking: Ranking = STANDARD) -> Strengths:
    """[pattern of the hand, pattern of the board]: plain strength."""
    return _with_two_more(plain_table(HOLDEM_HAND + FULL_BOARD, ranking), FULL_BOARD)


@cache
def omaha_table(ranking: Ranking) -> Strengths:
    """[pattern of two cards of the hand, pattern of the board]: plain strength with exactly three of the board."""
    return _two_with_three(plain_table(5, ranking))


def two_card_table(game: Game) -> Strengths:
    return (omaha_table if game.plays_exactly_two else holdem_table)(game.ranking)


@cache
def low_table() -> Strengths:
    """As `omaha_table`, for the low: a better one is stronger, and 0 is no five different ranks of eight or under."""
    held = patterns.counts(5)[[RANKS.index(rank) for rank in _LOW_RANKS]] > 0
    strengths = (1 << len(_LOW_RANKS)) - (1 << np.arange(len(_LOW_RANKS))) @ held
    return _two_with_three(np.where(held.sum(axis=0) == 5, strengths, 0).astype(np.int16))


def flush_strengths(held: Indexes, on_board: Indexes, game: Game) -> Strengths:
    """From the masks, in one suit, of two cards of a hand and of a full board. 0 is no flush."""
    if not game.plays_exactly_two:
        return flush_table(game.ranking).take(held | on_board)
    starts, table = _omaha_flushes(game.ranking)
    places: Indexes = starts.take(held) + on_board
    return table.take(places)


@cache
def _omaha_flushes(ranking: Ranking) -> tuple[Indexes, Strengths]:
    """[mask of two cards]: where their row starts; and the rows, by the mask of the board. The first is no flush."""
    twos, threes, flushes = patterns.masks(2), patterns.masks(3), flush_table(ranking)
    starts = np.zeros(len(flushes), dtype=np.intp)
    starts[twos] = len(flushes) * np.arange(1, len(twos) + 1)
    columns = np.zeros((len(flushes), len(twos) + 1), dtype=np.int16)
    columns[threes, 1:] = flushes[threes[:, None] | twos]
    return starts, _best_of_submasks(columns).T.ravel()


def _two_with_three(five_cards: Strengths) -> Strengths:
    by_three = _with_two_more(five_cards, 3).T
    return np.ascontiguousarray(_best_with_one_more(_best_with_one_more(by_three, 3), 4).T)


def _with_two_more(table: Strengths, size: int) -> Strengths:
    """[pattern of two, pattern of `size`], from a table by the patterns of both together."""
    by_last_rank = table[patterns.with_rank(size + 1)]
    first = patterns.with_rank(size)
    return np.concatenate([by_last_rank[high].take(first[: high + 1]) for high in range(len(RANKS))])


def _best_with_one_more(table: Strengths, size: int) -> Strengths:
    best = np.zeros((patterns.how_many(size + 1), *table.shape[1:]), dtype=np.int16)
    for larger in patterns.with_rank(size):
        best[larger] = np.maximum(best[larger], table)
    return best


def _best_of_submasks(table: Strengths) -> Strengths:
    best = table.copy()
    for rank in range(len(RANKS)):
        without, with_it = best.reshape(-1, 2, 1 << rank, *table.shape[1:]).swapaxes(0, 1)
        np.maximum(with_it, without, out=with_it)
    return best


@cache
def _five_cards(ranking: Ranking) -> _FiveCards:
    counts = patterns.counts(5)
    bits = 1 << np.arange(len(RANKS), dtype=np.int64)
    singles, pairs, trips, quads = (bits @ (counts == times) for times in (1, 2, 3, 4))
    different = np.count_nonzero(counts, axis=0)
    possible = (different > 1) & ~counts[: ranking.lowest_rank].any(axis=0)
    unpaired, ace_low = possible & (different == 5), singles == _ACE | 0b1111 << ranking.lowest_rank
    straight = unpaired & ((singles == (singles & -singles) * 0b11111) | ace_low)
    shapes = {
        Category.FOUR_OF_A_KIND: quads > 0,
        Category.FULL_HOUSE: different == 2,
        Category.STRAIGHT: straight,
        Category.THREE_OF_A_KIND: trips > 0,
        Category.TWO_PAIR: different == 3,
        Category.PAIR: different == 4,
    }
    order = np.array(ranking.order, dtype=np.intp)
    place = order.argsort().astype(np.int64)
    category = place[np.select(list(shapes.values()), list(shapes), Category.HIGH_CARD)]
    suited_category = place[np.where(straight, Category.STRAIGHT_FLUSH, Category.FLUSH)]
    # Masks compare as their highest ranks do, so within a category the larger groups go in the higher bits.
    ranks = np.where(unpaired & ace_low, 0, (quads | trips) << 26 | pairs << 13 | singles)
    plain_scores = category << _CATEGORY_SHIFT | ranks
    flush_scores = (suited_category << _CATEGORY_SHIFT | ranks)[unpaired]
    ladder = np.sort(np.concatenate([np.array([-1], dtype=np.int64), plain_scores[possible], flush_scores]))
    flush = np.zeros(1 << len(RANKS), dtype=np.int16)
    flush[singles[unpaired]] = ladder.searchsorted(flush_scores)
    plain = np.where(possible, ladder.searchsorted(plain_scores), 0).astype(np.int16)
    return _FiveCards(plain, flush, order[ladder.clip(0) >> _CATEGORY_SHIFT])
