"""Exact outcomes of known hands, in any game and on any street.

A flush never ties with another kind of hand, so the winners of a runout are those of its rank pattern or those of its
mask in a suit. Only the best hand of each kind is needed to tell which.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations

import numpy as np

from ...checks import Floats
from ..combos import combo_bits, combo_of, combo_patterns
from ..deck import FULL_BOARD, HOLDEM_HAND, SUITS, Cards, Indexes, ranks_left, suit_masks
from ..games import HOLDEM, Game
from ..hands import evaluator, patterns
from ..hands.evaluator import FLUSH_CARDS, Strengths
from .outcomes import Outcomes, tally
from .runouts import board_patterns, full_patterns

_SUIT_SHIFTS = 16 * np.arange(len(SUITS))


def known_outcomes(hands: Sequence[Cards], board: Cards, dead: Cards, game: Game = HOLDEM) -> Outcomes:
    """The number of runouts that each set of players wins."""
    gone = (*board, *dead, *chain.from_iterable(hands))
    # [combo, player]: each way to choose two cards of a hand. A hold'em hand has only one.
    twos = np.array([[combo_of(two) for two in combinations(hand, 2)] for hand in hands], dtype=np.intp).T
    plain = _best(evaluator.two_card_table(game).take(combo_patterns().take(twos), axis=0))
    lows = _best(evaluator.low_table().take(combo_patterns().take(twos), axis=0)) if game.splits_with_low else None
    best_plain = plain.max(axis=0)
    won_plain = patterns.ways(FULL_BOARD - len(board), ranks_left(gone)).astype(np.float64)
    if board:
        won_plain = np.bincount(board_patterns(board), won_plain, len(best_plain)).astype(np.float64)
    flushes, won_by_flush, their_lows = [], [], []
    for flush, full, won in _flush_runouts(twos, board, gone, game):
        won *= best_plain.take(full) < flush.max(axis=0)[:, None]
        won_plain -= np.bincount(full.ravel(), won.ravel(), len(won_plain))
        if lows is None:
            flushes.append(flush)
            won_by_flush.append(won @ np.ones(full.shape[1]))
        else:
            flushes.append(flush.repeat(full.shape[1], axis=1))
            won_by_flush.append(won.ravel())
            their_lows.append(lows.take(full.ravel(), axis=1))
    all_lows = None if lows is None else np.concatenate([lows, *their_lows], axis=1)
    return tally(np.concatenate([plain, *flushes], axis=1), np.concatenate([won_plain, *won_by_flush]), all_lows)


def _best(by_two_cards: Strengths) -> Strengths:
    best: Strengths = by_two_cards[0] if len(by_two_cards) == 1 else by_two_cards.max(axis=0)
    return best


def _flush_runouts(twos: Indexes, board: Cards, gone: Cards, game: Game) -> Iterator[tuple[Strengths, Indexes, Floats]]:
    """For each number of cards to come in one suit, the masks that can make someone a flush, in all suits at once.

    Gives their flushes, as [player, mask], and as [mask, pattern of the other cards] the full patterns and the ways.
    """
    held = (combo_bits().take(twos)[..., None] >> _SUIT_SHIFTS).astype(np.uint16).astype(np.intp)
    showing, gone_masks = np.array([suit_masks(board), suit_masks(gone)], dtype=np.intp)
    most_held = patterns.mask_sizes().take(held).max(axis=(0, 1))
    if game.plays_exactly_two:
        most_held[most_held < HOLDEM_HAND] = -FULL_BOARD
    fewest = FLUSH_CARDS - most_held - patterns.mask_sizes().take(showing)
    in_deck = 1 - patterns.mask_ranks().take(gone_masks, axis=1)
    off_suit_left = in_deck.sum(axis=1, keepdims=True) - in_deck
    to_come, suits = FULL_BOARD - len(board), list(zip(gone_masks.tolist(), fewest.tolist(), strict=True))
    for suited in range(max(0, int(fewest.min())), to_come + 1):
        drawn = patterns.masks(suited)
        possible = [(drawn & out == 0).nonzero()[0] if suited >= least else drawn[:0] for out, least in suits]
        live, of_each_suit = np.concatenate(possible), [len(some) for some in possible]
        masks = drawn.take(live) | showing.repeat(of_each_suit)
        flush = _best(evaluator.flush_strengths(held.repeat(of_each_suit, axis=2), masks, game))
        ways = patterns.ways(to_come - suited, off_suit_left).T.astype(np.float64, order="C")
        full = full_patterns(patterns.key_of(board), suited, to_come - suited)
        yield flush, full.take(live, axis=0), ways.repeat(of_each_suit, axis=0)
