"""From the arguments as given to requirements that can be met, choosing what was left open."""

import math
from bisect import bisect_left
from dataclasses import replace
from fractions import Fraction

from ... import checks
from ...checks import LARGEST_POOL
from ...errors import InputError, shown
from ...language import Text, tr
from ..places_paid import places_for
from . import round_amounts
from .conflict_messages import conflict_message
from .requirements import Requirements

_CENTS = 100
_MILLIONTHS = 1_000_000
# When the number of places is not given, the minimum cashes take no more of the pool than this.
_MOST_IN_MINIMUMS = 0.6
# How far a first prize given as a share may move to be round, when there is no unit.
_SLIGHT = 0.005


def checked_requirements(
    pool: float, entrants: int, paid: float | None, first: float | None, min_cash: float | None, unit: float | None
) -> Requirements:
    """Requirements that can be met, or an InputError that says which of them conflict."""
    total = checks.positive(pool, "pool")
    entries = checks.whole(entrants, "entrants", 1, checks.MOST_PLAYERS)
    ticks, step = _ticks_and_unit(unit)
    if total > (largest := LARGEST_POOL * _CENTS / ticks):
        message = Text("pool: {total} is too large to count in such small parts. The limit is {largest}.")
        raise InputError(message.format(total=shown(total), largest=shown(largest)))
    lowest = None if min_cash is None else math.ceil(_exact(checks.positive(min_cash, "min_cash")) * ticks)
    places = None if paid is None else _places(paid, entries)
    needs = Requirements(ticks, _in_ticks(total, ticks, "pool"), entries, places or 1, None, lowest, step)
    options = [replace(needs, first=prize) for prize in _first_prizes(first, needs, unit is not None)]
    if places is None:
        options = [replace(option, paid=_chosen_places(option)) for option in options]
    for option in options:
        if option.can_be_met():
            return option
    raise InputError(conflict_message(options[0], chose_places=places is None))


def _exact(amount: float) -> Fraction:
    # A spreadsheet keeps 15 digits. Past them there is only noise.
    return Fraction(f"{amount:.15g}")


def _in_ticks(amount: float, ticks: int, name: str) -> int:
    if not (whole := math.floor(_exact(amount) * ticks + Fraction(1, 2))):
        message = Text("{name}: {amount} is less than a cent. Give a larger amount, or a finer unit.")
        raise InputError(message.format(name=name, amount=shown(amount)))
    return whole


def _ticks_and_unit(unit: float | None) -> tuple[int, int]:
    if unit is None:
        return _CENTS, 1
    step = _exact(checks.positive(unit, "unit"))
    for ticks in (_CENTS, _MILLIONTHS):
        if (step * ticks).denominator == 1:
            return ticks, int(step * ticks)
    raise InputError(tr("unit: {unit} has more than 6 decimals. Use a unit such as 0.01, 1 or 100.", unit=shown(unit)))


def _places(paid: float, entrants: int) -> int:
    asked = checks.positive(paid, "paid")
    if asked < 1:
        return max(1, math.ceil(round(asked * entrants, 7)))
    if not asked.is_integer() or asked > entrants:
        message = Text("paid: {asked} must be a whole number, at most the {entrants:,} entrants, or a share like 15%.")
        raise InputError(message.format(asked=shown(asked), entrants=entrants))
    return int(asked)


def _first_prizes(first: float | None, needs: Requirements, has_unit: bool) -> list[int | None]:
    """The amounts that meet the request for first prize, best first. A share may be rounded either way."""
    if first is None:
        return [None]
    if (asked := checks.positive(first, "first")) >= 1:
        return [_in_ticks(asked, needs.ticks, "first")]
    share = _exact(asked) * needs.pool
    below = share // needs.unit * needs.unit
    neighbours = sorted({below, below + needs.unit * (share > below)}, key=lambda prize: (abs(prize - share), -prize))
    if not has_unit and share % needs.ticks:
        # Rounding must be slight for the other places too.
        tolerance = _SLIGHT * min(1.0, needs.pool / float(share) - 1)
        neighbours.insert(0, round_amounts.nearest(float(share), 1, tolerance))
    return [prize for prize in neighbours if prize]


def _chosen_places(needs: Requirements) -> int:
    """The usual number of places, moved as far as the other requirements need."""
    wanted = places_for(needs.entrants)
    if wanted > 3:
        wanted = min(wanted, max(3, int(_MOST_IN_MINIMUMS * needs.pool / needs.least)))
    if needs.first:
        wanted = max(wanted, math.ceil(1.5 * needs.rest / needs.first) + 1)
    choices = range(1, needs.entrants + 1)
    most = bisect_left(choices, True, key=lambda paid: replace(needs, paid=paid).is_short())
    fewest = 1 + bisect_left(choices, True, key=lambda paid: not replace(needs, paid=paid).is_overfull())
    return min(max(min(wanted, most), fewest), needs.entrants)
