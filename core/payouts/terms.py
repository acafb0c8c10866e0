"""What a director demands of a structure, and whether it can be met.

Money is counted in whole ticks, which are cents unless the unit is finer.
"""

import math
from bisect import bisect_left
from dataclasses import dataclass, replace
from fractions import Fraction

from .. import checks
from ..errors import InputError, shown
from ..rounding import LARGEST_POOL
from . import round_amounts

_CENTS = 100
_MILLIONTHS = 1_000_000
_USUAL_SHARE_PAID = Fraction(15, 100)
# Small games pay a larger share: from these many entrants, 2, 3, 4, 5 and 6 places.
_ENTRANTS_FOR_ANOTHER_PLACE = (5, 8, 16, 24, 32)
# When the places are ours to choose, the minimum cashes take no more of the pool than this.
_MOST_IN_MINIMUMS = 0.6
_MOST_WITH_SMALL_CHANGE = 5
# How far a first prize given as a share may move to be round, when there is no unit.
_SLIGHT = 0.005


@dataclass(frozen=True)
class Terms:
    ticks: int  # In 1 of the currency.
    pool: int
    entrants: int
    paid: int
    first: int | None
    min_cash: int | None
    unit: int

    @property
    def least(self) -> int:
        """The smallest prize that is allowed."""
        return -(-(self.min_cash or 1) // self.unit) * self.unit

    @property
    def rest(self) -> int:
        """The money that is ours to place."""
        return self.pool - (self.first or 0)

    @property
    def open_places(self) -> int:
        return self.paid - (self.first is not None)

    @property
    def odd_part(self) -> int:
        """What no multiple of the unit can pay. One prize carries it."""
        return self.rest % self.unit

    def step_for(self, prize: float) -> int:
        """The finest step that suits a prize of this size: small change is only for small prizes."""
        return self.ticks if prize > _MOST_WITH_SMALL_CHANGE * self.ticks and self.ticks % self.unit == 0 else self.unit

    def is_short(self) -> bool:
        """There is too little money for the places."""
        if self.open_places == 1:
            return self.rest < (self.min_cash or 1)
        if self.min_cash and self.least - self.unit + self.odd_part >= self.min_cash and self.open_places:
            # The prize that carries the odd part may be the last, and reach the minimum by it.
            return self.rest - self.odd_part < self.open_places * self.least - self.unit
        return self.rest < self.open_places * self.least

    def is_overfull(self) -> bool:
        """There is more money than the places can take without passing first prize."""
        if self.first is None:
            return False
        if self.open_places == 0:
            return self.rest > 0
        most = self.first - self.first % self.unit
        return self.rest - (self.open_places - 1) * most > self.first

    def can_be_met(self) -> bool:
        too_low = self.first is not None and self.first < (self.least if self.paid > 2 else self.min_cash or 1)
        return not (too_low or self.is_short() or self.is_overfull())

    def money(self, ticks: int) -> str:
        return shown(ticks / self.ticks)


def settle(
    pool: float, entrants: int, paid: float | None, first: float | None, min_cash: float | None, unit: float | None
) -> Terms:
    """Terms that can be met, or an InputError that says which demands clash."""
    total = checks.positive(pool, "pool")
    entries = checks.whole(entrants, "entrants", 1, checks.MOST_PLAYERS)
    ticks, step = _ticks_and_unit(unit)
    if total > (largest := LARGEST_POOL * _CENTS / ticks):
        raise InputError(
            f"pool: {shown(total)} is too large to count in such small parts. The limit is {shown(largest)}."
        )
    lowest = None if min_cash is None else math.ceil(_exact(checks.positive(min_cash, "min_cash")) * ticks)
    places = None if paid is None else _places(paid, entries)
    terms = Terms(ticks, _in_ticks(total, ticks, "pool"), entries, places or 1, None, lowest, step)
    options = [replace(terms, first=prize) for prize in _first_prizes(first, terms, unit is not None)]
    if places is None:
        options = [replace(option, paid=_chosen_places(option)) for option in options]
    for option in options:
        if option.can_be_met():
            return option
    raise InputError(_clash(options[0], chose_places=places is None))


def _exact(amount: float) -> Fraction:
    # A spreadsheet keeps 15 digits. Past them there is only noise.
    return Fraction(f"{amount:.15g}")


def _in_ticks(amount: float, ticks: int, name: str) -> int:
    if not (whole := math.floor(_exact(amount) * ticks + Fraction(1, 2))):
        raise InputError(f"{name}: {shown(amount)} is less than a cent. Give a larger amount, or a finer unit.")
    return whole


def _ticks_and_unit(unit: float | None) -> tuple[int, int]:
    if unit is None:
        return _CENTS, 1
    step = _exact(checks.positive(unit, "unit"))
    for ticks in (_CENTS, _MILLIONTHS):
        if (step * ticks).denominator == 1:
            return ticks, int(step * ticks)
    raise InputError(f"unit: {shown(unit)} has more than 6 decimals. Use a unit such as 0.01, 1 or 100.")


def _places(paid: float, entrants: int) -> int:
    asked = checks.positive(paid, "paid")
    if asked < 1:
        return max(1, math.ceil(round(asked * entrants, 7)))
    if not asked.is_integer() or asked > entrants:
        raise InputError(
            f"paid: {shown(asked)} must be a whole number of places, at most the {entrants:,} entrants, "
            "or a share below 1 such as 15%."
        )
    return int(asked)


def _first_prizes(first: float | None, terms: Terms, has_unit: bool) -> list[int | None]:
    """The amounts that meet the demand for first prize, best first. A share may be rounded either way."""
    if first is None:
        return [None]
    if (asked := checks.positive(first, "first")) >= 1:
        return [_in_ticks(asked, terms.ticks, "first")]
    share = _exact(asked) * terms.pool
    below = share // terms.unit * terms.unit
    neighbours = sorted({below, below + terms.unit * (share > below)}, key=lambda prize: (abs(prize - share), -prize))
    if not has_unit and share % terms.ticks:
        # Rounding must be slight for the other places too.
        tolerance = _SLIGHT * min(1.0, terms.pool / float(share) - 1)
        neighbours.insert(0, round_amounts.nearest(float(share), 1, tolerance))
    return [prize for prize in neighbours if prize]


def _chosen_places(terms: Terms) -> int:
    """The usual number of places, moved as far as the other demands need."""
    small_game = 1 + bisect_left(_ENTRANTS_FOR_ANOTHER_PLACE, terms.entrants + 1)
    wanted = max(small_game, math.ceil(_USUAL_SHARE_PAID * terms.entrants))
    if wanted > 3:
        wanted = min(wanted, max(3, int(_MOST_IN_MINIMUMS * terms.pool / terms.least)))
    if terms.first:
        wanted = max(wanted, math.ceil(1.5 * terms.rest / terms.first) + 1)
    choices = range(1, terms.entrants + 1)
    most = bisect_left(choices, True, key=lambda paid: replace(terms, paid=paid).is_short())
    fewest = 1 + bisect_left(choices, True, key=lambda paid: not replace(terms, paid=paid).is_overfull())
    return min(max(min(wanted, most), fewest), terms.entrants)


def _clash(terms: Terms, *, chose_places: bool) -> str:
    money, first = terms.money, terms.first
    if first is not None and first > terms.pool:
        return f"first: {money(first)} is more than the pool of {money(terms.pool)}."
    if first is not None and first < (terms.min_cash or 0):
        return (
            f"first: {money(first)} is less than min_cash, {money(terms.min_cash or 0)}. Raise one or lower the other."
        )
    in_units = f" in units of {money(terms.unit)}" if terms.unit > 1 else ""
    if first is not None and chose_places and terms.paid < terms.entrants:
        return (
            f"first: after {money(first)} for first, no number of places pays the other {money(terms.rest)} "
            f"with prizes from {money(terms.least)} to {money(first)}{in_units}. Change first, min_cash or unit."
        )
    if first is not None and (terms.is_overfull() or not terms.is_short()):
        cure = "Raise first, or pay more places" if terms.paid < terms.entrants else "Raise first"
        return (
            f"first: with {money(first)} for first and no prize above it, {_places_text(terms.paid)} cannot pay "
            f"the pool of {money(terms.pool)}{in_units}. {cure}."
        )
    if terms.min_cash and terms.min_cash >= terms.unit:
        name = "min_cash"
    else:
        name = "unit" if terms.unit > 1 else "paid" if first is None else "first"
    after_first = "" if first is None else f"after {money(first)} for first, "
    cures = ["Pay fewer places"] * (terms.open_places > 1) + [f"lower {name}"] * (name in ("min_cash", "unit"))
    cures += ["lower first"] * (first is not None)
    return (
        f"{name}: {after_first}{money(terms.rest)} cannot pay {_places_text(terms.open_places)} at least "
        f"{money(terms.least)}{in_units}. That takes {money(terms.open_places * terms.least)}. "
        f"{', or '.join(cures).capitalize()}."
    )


def _places_text(count: int) -> str:
    return "1 place" if count == 1 else f"{count:,} places"
