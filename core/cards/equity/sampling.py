"""Ranges or unknown Omaha hands that are too many to enumerate: their chances from a sample of deals.

The deals of one batch are not independent, but batches are, so the margin of error is measured between batches.
"""

from math import comb
from typing import Any

import numpy as np

from ..combos import Range
from .dealer import Dealer
from .outcomes import Chances, chances
from .spots import Spot

DEALS = 2_000_000
WIDEST_MARGIN = 0.005

_BATCHES = 80
_MOST_LOOK_UPS = 24_000_000  # One for each two cards of a hand, so Omaha may get fewer deals.
_STANDARD_ERRORS = 2  # The true value is within this many, 19 times in 20.


def sampled_chances(spot: Spot) -> tuple[Chances, float] | None:
    """The chances, and the margin of error of the least certain. None if the ranges can hardly be dealt together."""
    # The order of dealing must not depend on the seats. Omaha hands are sorted too, with the unknown ones last.
    keys: list[Any] = [*map(_order_of_dealing, spot.ranges), *((not hand, sorted(hand)) for hand in spot.hands)]
    order = sorted(range(len(keys)), key=keys.__getitem__)
    hands = [spot.hands[seat] for seat in order if spot.hands]
    dealer = Dealer(spot._replace(hands=hands, ranges=[spot.ranges[seat] for seat in order if spot.ranges]))
    deals = min(DEALS, _MOST_LOOK_UPS // (len(keys) * comb(spot.hand_size, 2)))
    if (draws := dealer.draws_for_a_batch(deals, _BATCHES)) is None:
        return None
    batches = np.array([batch for _ in range(_BATCHES) if (batch := dealer.play_batch(draws)).any()])
    if len(batches) < _BATCHES // 2:
        return None
    # Back to the order of the seats. Players with the same range have the same chances, so they share their samples.
    same = np.array([[keys[seat] == key for key in keys] for seat in order])
    to_seats = same / same.sum(axis=0)
    estimate = np.array(chances(batches.sum(axis=0))) @ to_seats
    each = np.array([chances(batch) for batch in batches]) @ to_seats
    shares = batches.reshape(len(batches), -1).sum(axis=1) / batches.sum()
    variance = ((shares[:, None, None] * (each - estimate)) ** 2).sum(axis=0) * len(batches) / (len(batches) - 1)
    # By the rule of three, what never came up in n deals may still have a chance of 3 / n.
    margin = max(_STANDARD_ERRORS * float(variance.max()) ** 0.5, 3 / deals)
    return (Chances(*estimate), margin) if margin <= WIDEST_MARGIN else None


def _order_of_dealing(held: Range) -> tuple[bool, float, bool, bytes, bytes]:
    """Narrow ranges first, since wide ones fit round them. The seats play no part, so swapping two changes nothing."""
    relative = held.weights / held.weights.max()
    width = len(relative) > 1, float(relative.sum()), bool(relative.min() == 1)
    return *width, held.combos.astype(">i2").tobytes(), relative.astype(">f8").tobytes()
