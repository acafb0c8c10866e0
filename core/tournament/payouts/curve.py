"""The ideal prize of each tier of places, before any rounding.

Above the minimum cash, prizes fall as (place + 2) ** -steepness: about geometric at the final table, and a power law
below it, as posted structures are. Given first prize, the steepness is whatever spends the pool.

No one power fits a large field, whose final table is steeper and whose tail is flatter. There, each of the first nine
places falls by a further factor, so that first prize is about 11 times ninth, as in the median of real ladders.
"""

import math
from typing import NamedTuple

import numpy as np

from ...checks import Floats
from ...roots import rising_root
from . import round_amounts
from .requirements import Requirements

_TABLE = 9
_SHIFT = 2
# By the number of places paid: the usual steepness, and the usual minimum cash as a share of the average prize.
_USUAL_STEEPNESS = {150: 1.62, 1500: 1.44, 100_000: 1.2}
# In a large field: the steepness, and the logarithm of the extra factor by which ninth prize is below first.
_LARGE_FIELD_STEEPNESS = {1500: 1.15, 100_000: 1.05}
_FINAL_TABLE_FALL = {27: 0.85, 60: 1.1, 150: 1.0, 1500: 0.95, 100_000: 1.05}
# A field becomes a large one between these numbers of entrants, and of places paid.
_LARGE_ENTRANTS = (180, 400)
_LARGE_PAID = (_TABLE, 27)
_USUAL_MINIMUM = {2: 0.7, 3: 0.6, 4: 0.46, 6: 0.36, 9: 0.3}
# The least steepness. A first prize too low for it raises the last prize instead. At -1 prizes fall in a straight line.
_FLATTEST = 0.6
_FLATTEST_TO_KEEP_MIN_CASH = -1.0
_STEEPEST = 60.0


class Curve(NamedTuple):
    sizes: list[int]  # The places in each tier, from the top.
    prizes: list[float]
    last: int | None  # The round amount that the last tier should get, if it has one.


def ideal_curve(needs: Requirements) -> Curve:
    """Prizes that never rise, are at least `needs.least` if the pool allows, and total the pool."""
    sizes = _tier_sizes(needs.paid)
    if needs.paid == 1:
        return Curve(sizes, [needs.pool], None)
    shape = _Shape(sizes)
    steepness = _by_places(_USUAL_STEEPNESS, needs.paid)
    last = needs.least if needs.min_cash else _usual_minimum(needs, shape, steepness)
    if needs.first is None:
        heights = _usual_heights(needs, shape, steepness)
        top = (needs.pool - needs.paid * last) / float(heights @ sizes)
        return Curve(sizes, (last + top * heights).tolist(), last)
    flattest = _FLATTEST_TO_KEEP_MIN_CASH if needs.min_cash else _FLATTEST
    lowest = (needs.pool - needs.first * shape.total(flattest)) / (needs.paid - shape.total(flattest))
    if needs.paid == 2 or lowest >= last:
        return Curve(sizes, (lowest + (needs.first - lowest) * shape.heights(flattest)).tolist(), None)
    first_prizes_above_last = (needs.pool - needs.paid * last) / max(1, needs.first - last)
    steepness = rising_root(lambda tried: first_prizes_above_last - shape.total(tried), flattest, _STEEPEST)
    return Curve(sizes, (last + (needs.first - last) * shape.heights(steepness)).tolist(), last)


def _tier_sizes(paid: int) -> list[int]:
    """The final table one by one, the next by threes, then whole tables, more of them the further down."""
    sizes, placed = [], 0
    while placed < paid:
        tables = placed / _TABLE
        size = 1 if tables < 1 else 3 if tables < 2 else _TABLE * max(1, round_amounts.nearest(tables / 4, 1, 0.15))
        sizes.append(min(size, paid - placed))
        placed += size
    if paid > _TABLE + 3 and 2 * sizes[-1] < sizes[-2]:
        sizes[-2:] = [sum(sizes[-2:])]
    return sizes


def _usual_heights(needs: Requirements, shape: "_Shape", steepness: float) -> Floats:
    large = shape.heights(_by_places(_LARGE_FIELD_STEEPNESS, needs.paid), _by_places(_FINAL_TABLE_FALL, needs.paid))
    weight = float(np.interp(needs.entrants, _LARGE_ENTRANTS, (0, 1)) * np.interp(needs.paid, _LARGE_PAID, (0, 1)))
    return weight * large + (1 - weight) * shape.heights(steepness)


def _usual_minimum(needs: Requirements, shape: "_Shape", steepness: float) -> int:
    average, entry = needs.pool / needs.paid, needs.pool / needs.entrants
    minimum = _by_places(_USUAL_MINIMUM, needs.paid) * average
    if needs.paid > _TABLE:
        minimum = min(minimum, max(2 * entry, 0.6 * minimum))
    # Where many are paid, still try to give the entry back.
    minimum = max(minimum, min(entry, 0.6 * average) * (2 * needs.paid <= needs.entrants))
    if needs.first is not None:
        usual_first = minimum + (needs.pool - needs.paid * minimum) / shape.total(steepness)
        minimum *= min(1, needs.rest / (needs.pool - usual_first))
    affordable = needs.rest // needs.open_places // needs.unit * needs.unit
    rounded = round_amounts.nearest(minimum, needs.step_for(minimum), tolerance=0.07)
    return max(needs.least, min(rounded, affordable))


def _by_places(table: dict[int, float], paid: int) -> float:
    return float(np.interp(math.log(paid), np.log(list(table)), list(table.values())))


class _Shape:
    """The height of each tier, from 1 for first place to 0 for the last tier."""

    def __init__(self, sizes: list[int]) -> None:
        self._sizes = np.array(sizes, dtype=np.float64)
        middles = self._sizes.cumsum() - (self._sizes - 1) / 2
        self._depths: Floats = np.log((middles + _SHIFT) / (1 + _SHIFT))
        self._down_the_final_table: Floats = np.minimum((middles - 1) / (_TABLE - 1), 1)

    def heights(self, steepness: float, final_table_fall: float = 0.0) -> Floats:
        fallen = np.expm1(-(steepness or 1e-9) * self._depths - final_table_fall * self._down_the_final_table)
        heights: Floats = 1 - fallen / fallen[-1]
        return heights

    def total(self, steepness: float) -> float:
        return float(self._sizes @ self.heights(steepness))
