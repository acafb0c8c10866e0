"""The odds at a showdown, by hand, once the cards of those who folded are counted."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...cards.combos import CLASSES
from ...cards.deck import Indexes
from ..three_way.chances import ORDERS, Singles, three_way, wins_by_folded_rank
from ..three_way.tilt import STRICT_ORDERS, second_order, tilted, wins_by_second_order
from .folds import as_folded_cards, rank_tilts
from .gains import RIVALS
from .hands import Hands, Reals, classes

LEAST_CHANCE = 1e-9


class Deals(NamedTuple):
    """The cards of some endings with the same number of players."""

    hands: Hands
    ranges: Reals  # [sequence, hand]: the chance of each hand.
    sequences: Indexes  # [player, ending]
    held: Reals  # [player, ending, hand]: those chances, as the folds scale them.
    folded: Singles  # [ending, rank]: how many of each are folded.
    sizes: Indexes  # [ending]: of the three-way table.


def heads_up(deals: Deals, own: Reals) -> tuple[Reals, Reals]:
    """From `own_payoffs`: [player, ending, chance or money, hand], and the chance of each order [ending, order]."""
    held = deals.held
    odds = (held[::-1].reshape(-1, held.shape[-1]) @ deals.hands.heads_up).reshape(2, held.shape[1], 3, -1)
    if deals.folded.any():
        shifts = _heads_up_shifts(deals) * odds.sum(axis=2, keepdims=True)
        odds[:, :, 1:] += shifts
        odds[:, :, 0] -= shifts.sum(axis=2)
    return own @ odds, (odds[0] @ held[0, :, :, None])[..., 0]


def three_handed(deals: Deals, own: Reals, whole: NDArray[np.bool_]) -> tuple[Reals, Reals]:
    """As `heads_up`. Where `whole[player, ending]`, the rough table is made exact."""
    hands, held = deals.hands, deals.held
    by_class, tilts = hands.by_class(held).astype(np.float32), rank_tilts(deals.folded, seen=11)
    sums = np.empty((*own.shape[:3], CLASSES), dtype=held.dtype)
    orders = np.empty((len(tilts), len(ORDERS[3])), dtype=held.dtype)
    for size in np.unique(deals.sizes).tolist():
        table, some = three_way(size), deals.sizes == size
        vectors = by_class[:, some] @ table.basis
        odds = table.against(vectors[RIVALS[0]], vectors[RIVALS[1]])
        orders[some] = (odds[0] @ vectors[0, :, :, None])[..., 0]
        odds[whole[:, some]] = 0
        if tilts.any():
            shifts = tilted(tilts[some], vectors[RIVALS[0]], vectors[RIVALS[1]], size)
            odds[:, :, STRICT_ORDERS] += shifts
            orders[np.ix_(some, STRICT_ORDERS)] += (shifts[0] @ vectors[0, :, :, None])[..., 0]
        sums[:, some] = ((own[:, some] @ odds).reshape(-1, size) @ table.basis.T).reshape(3, -1, 2, CLASSES)
    if whole.any():
        rivals = (by_class[each][whole] for each in RIVALS)
        sums[whole] += own[whole] @ _against_two(CLASSES, *rivals)
    if hands.classes is None:
        return sums, orders
    return hands.from_classes(sums) * _suits_as_blockers(hands, held[RIVALS[0]], held[RIVALS[1]])[:, :, None], orders


def watched(deals: Deals, whole: NDArray[np.bool_]) -> Reals:
    """[ending, order, hand] of a showdown between two, given a third hand that is folded."""
    first, second = deals.hands.by_class(deals.held).astype(np.float32)
    sizes = np.where(whole, CLASSES, deals.sizes)
    odds = np.empty((len(sizes), len(ORDERS[2]), CLASSES), dtype=np.float32)
    for size in np.unique(sizes).tolist():
        odds[sizes == size] = _rivals_alone() @ _against_two(size, first[sizes == size], second[sizes == size])
    odds = np.maximum(odds, LEAST_CHANCE)
    return deals.hands.from_classes(odds / odds.sum(axis=1, keepdims=True))


def _heads_up_shifts(deals: Deals) -> Reals:
    """[player, ending, win or loss, hand]: what the folded ranks add to each chance, by the boards that they leave."""
    shown, which = np.unique(deals.sequences[::-1], return_inverse=True)
    rivals = deals.hands.by_class(deals.ranges[shown]).astype(np.float32)
    by_rank = (rivals @ _by_folded_rank()).reshape(len(shown), -1, 2, CLASSES)
    by_rank /= np.maximum(rivals @ classes(np.float32).removal, 0.01)[:, None, None]
    tilts = rank_tilts(deals.folded, seen=9)
    folded = np.column_stack([as_folded_cards(tilts, seen=9), second_order(tilts)])
    shifts = folded[:, None] @ by_rank.reshape(len(shown), -1, 2 * CLASSES)[which.reshape(2, -1)]
    return deals.hands.from_classes(shifts.reshape(2, -1, 2, CLASSES))


def _against_two(size: int, second: Singles, third: Singles) -> Singles:
    """[ending, order, class]: the odds of each class against two ranges."""
    table = three_way(size)
    odds = table.against(second @ table.basis, third @ table.basis)
    return (odds.reshape(-1, size) @ table.basis.T).reshape(len(odds), -1, CLASSES)


def _suits_as_blockers(hands: Hands, second: Reals, third: Reals) -> Reals:
    """The three-way table knows only suited from offsuit, so the suits of a range just scale the chance of a deal."""

    def together(among: Hands, one: Reals, other: Reals) -> Reals:
        lift = other @ among.removal
        return np.asarray((one @ among.removal) * lift * (one * lift).sum(axis=-1, keepdims=True))

    even = together(classes(), hands.by_class(second), hands.by_class(third))
    return together(hands, second, third) / np.maximum(hands.from_classes(even), 1e-12)


@cache
def _by_folded_rank() -> Singles:
    """[rival's class, (folded rank or the second order, win or loss, class)]"""
    wins = np.concatenate([wins_by_folded_rank(), wins_by_second_order()[None]])
    return np.stack([wins.transpose(2, 0, 1), wins.transpose(1, 0, 2)], axis=2).reshape(CLASSES, -1)


@cache
def _rivals_alone() -> Singles:
    """[order of the last two, order of all three]"""
    pairs = [(int(third < second), int(second < third)) for _, second, third in ORDERS[3]]
    return np.array([[pair == order for pair in pairs] for order in ORDERS[2]], dtype=np.float32)
