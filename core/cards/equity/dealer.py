"""Random deals from ranges, with a fixed seed.

A deal must come up as often as the product of its weights, among deals that use no card twice. Dealing again to just
the player who clashes would favour those dealt first, and starting over is hopeless with ten tight ranges. So a batch
of deals grows one player at a time: a deal that clashes is dropped, and the rest are copied evenly to refill the batch.
"""

from collections.abc import Sequence
from itertools import chain, combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...checks import Floats
from ..combos import Range, combo_bits, combo_cards, combo_of, combos_of
from ..deck import FULL_BOARD, NAMES, Indexes, card_bits
from .batch_evaluator import Boards
from .outcomes import Outcomes
from .spots import Spot

Bits: TypeAlias = NDArray[np.int64]

_SEED = 52
_TRIAL_DRAWS = 200_000
_MOST_DRAWS = 60_000_000  # Hands drawn in all. Ranges that often clash get fewer deals rather than more time.
_FEWEST_IN_A_BATCH = 2_500  # A smaller batch could miss the likeliest deals of ranges that rarely fit together.


class Dealer:
    """Deals batches by sequential Monte Carlo. The players must come with known hands first, and unknown hands last."""

    def __init__(self, spot: Spot) -> None:
        # Unlike numpy's distributions, the raw stream is the same in every version.
        self._stream = np.random.PCG64(_SEED)
        self._spot, ranges = spot, spot.ranges
        single = [tuple(combo_cards()[:, held.combos[0]].tolist()) for held in ranges if len(held.combos) == 1]
        known = [*filter(None, spot.hands), *single]
        self._known = [[np.array([combo_of(two)], dtype=np.intp) for two in combinations(hand, 2)] for hand in known]
        gone = {*spot.board, *spot.dead, *chain(*known)}
        self._deck = np.array([card for card in range(len(NAMES)) if card not in gone], dtype=np.intp)
        self._deck_bits = card_bits(self._deck)
        # Any two cards fit every deal equally well, so such a player takes them from what the others leave.
        every_combo = len(self._deck) * (len(self._deck) - 1) // 2
        unknown = [held for held in ranges if len(held.combos) > 1]
        self._ranges = [_Alias(held) for held in unknown if len(held.combos) < every_combo or np.ptp(held.weights)]
        self._any_cards = len(unknown) - len(self._ranges) + spot.hands.count(())

    def draws_for_a_batch(self, deals: int, batches: int) -> list[int] | None:
        """How many hands to draw from each range, found by a trial, and last the size of the batch."""
        *_, fitting = self._deal_ranges([_TRIAL_DRAWS] * len(self._ranges))
        if not fitting.all():
            return None
        size = min(deals, _MOST_DRAWS / max(1, (1 / fitting).sum())) / batches
        return [round(size / share) for share in (*fitting, 1)] if size >= _FEWEST_IN_A_BATCH else None

    def play_batch(self, draws: Sequence[int]) -> Outcomes:
        """The outcomes of one batch, weighted by its estimate of the chance that the ranges can be dealt together."""
        hands, used, fitting = self._deal_ranges(draws[:-1])
        if not fitting.all():
            return np.zeros(1 << len(self._known) + len(self._ranges) + self._any_cards)
        if not hands:
            used = used.repeat(draws[-1])
        twos = [*self._known, *([combos] for combos in hands)]
        for _ in range(self._any_cards):
            cards = [self._deal_card(used) for _ in range(self._spot.hand_size)]
            twos.append([combos_of(*two) for two in combinations(cards, 2)])
        runout = [self._deal_card(used) for _ in range(FULL_BOARD - len(self._spot.board))]
        return Boards(self._spot.board, runout, self._spot.game).outcomes(twos) * float(fitting.prod() / len(used))

    def _deal_ranges(self, draws: Sequence[int]) -> tuple[list[Indexes], Bits, Floats]:
        """[player][deal]: the combo; [deal]: the cards it uses; [player]: the share of the draws that fitted."""
        hands: list[Indexes] = []
        used = np.zeros(1, dtype=np.int64)
        fitting = np.zeros(len(draws))
        for player, (held, count) in enumerate(zip(self._ranges, draws, strict=True)):
            offset = int(self._stream.random_raw()) % len(used)
            parents = ((np.arange(count, dtype=np.int64) * len(used) + offset) // count).astype(np.intp, copy=False)
            combos = held.draw(self._random_bits(count))
            before, bits = used.take(parents), combo_bits().take(combos)
            fits = np.flatnonzero(before & bits == 0)
            if not len(fits):
                break
            parents = parents.take(fits)
            hands = [*(earlier.take(parents) for earlier in hands), combos.take(fits)]
            used, fitting[player] = (before | bits).take(fits), len(fits) / count
        return hands, used, fitting

    def _deal_card(self, used: Bits) -> Indexes:
        """[deal]: a card that it has not used, which is then marked in `used`."""
        places = _below(len(self._deck), self._random_bits(len(used)))
        again = np.flatnonzero(used & self._deck_bits.take(places) != 0)
        while len(again):
            places[again] = redrawn = _below(len(self._deck), self._random_bits(len(again)))
            again = again.compress(used.take(again) & self._deck_bits.take(redrawn) != 0)
        used |= self._deck_bits.take(places)
        return self._deck.take(places)

    def _random_bits(self, count: int) -> Bits:
        """That many random numbers of 52 bits."""
        bits: Bits = (self._stream.random_raw(count) >> np.uint64(12)).view(np.int64)
        return bits


def _below(limit: int, random_bits: Bits) -> Indexes:
    """A whole number from 0 to just under a limit of at most 2,047."""
    return (random_bits * limit >> 52).astype(np.intp, copy=False)


class _Alias:
    """Walker's alias method: equal slots, each shared by at most two combos, so that one look-up draws by weight."""

    def __init__(self, held: Range) -> None:
        keep = (held.weights / held.weights.mean()).tolist()
        other = list(range(len(keep)))
        light, heavy = [slot for slot in other if keep[slot] < 1], [slot for slot in other if keep[slot] >= 1]
        while light and heavy:
            slot = light.pop()
            other[slot] = heavy[-1]
            keep[heavy[-1]] -= 1 - keep[slot]
            if keep[heavy[-1]] < 1:
                light.append(heavy.pop())
        self._combos, self._others = held.combos, held.combos[other]
        self._keep = (np.array(keep) * 2.0**52).astype(np.int64) if np.ptp(held.weights) else None

    def draw(self, random_bits: Bits) -> Indexes:
        slots = _below(len(self._combos), random_bits)
        if self._keep is None:
            return self._combos.take(slots)
        within_slot = random_bits * len(self._combos) & (1 << 52) - 1
        return np.where(within_slot < self._keep.take(slots), self._combos.take(slots), self._others.take(slots))
