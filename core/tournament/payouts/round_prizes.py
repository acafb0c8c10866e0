"""From the ideal curve to amounts that can be posted.

Each tier has a few round amounts near its ideal. A beam search climbs from the last tier to the top and picks one for
each, and the highest prize that is free takes exactly what is left. It weighs distance from the curve, amounts of many
digits, and pay jumps that shrink on the way up.
"""

import heapq
import math
from typing import NamedTuple

from . import round_amounts
from .curve import Curve
from .requirements import Requirements

_BEAM = 120
# The penalties that the search adds up. A prize that is _TOLERANCE off its ideal costs 1.
_TOLERANCE = 0.04
_PER_DIGIT = 2.0
_SMALL_CHANGE = 4.0
_SHRINKING_JUMP = 2.5
_NO_JUMP = 5.0


class _Climb(NamedTuple):
    """Prizes chosen for the lowest tiers."""

    outlook: float  # The cost so far, and about what it will cost to place the money that is left.
    cost: float
    spent: int
    jump: int
    prizes: tuple[int, ...]  # From the top down.


def rounded_prizes(needs: Requirements, curve: Curve) -> tuple[list[int], list[int]]:
    """The number of places in each tier, and its prize."""
    fixed = [] if needs.first is None else [needs.first]
    if needs.open_places <= 1:
        return [1] * needs.paid, [*fixed, needs.rest][: needs.paid]
    sizes, ideals = curve.sizes[len(fixed) :], curve.prizes[len(fixed) :]
    if prizes := _search(needs, sizes, ideals, curve.last):
        return curve.sizes, [*fixed, *prizes]
    return [1] * needs.paid, [*fixed, *_place_by_place(needs, sizes, ideals)]


def _search(needs: Requirements, sizes: list[int], ideals: list[float], last: int | None) -> tuple[int, ...] | None:
    tolerances = [max(_TOLERANCE * ideal, needs.unit / 2) for ideal in ideals]
    climbs = [_Climb(0, 0, 0, 0, ())]
    for tier in range(len(sizes) - 1, 0, -1):
        choices = [last] if last and tier == len(sizes) - 1 else _choices(needs, ideals[tier])
        costs = {prize: _cost(needs, prize, ideals[tier], tolerances[tier]) for prize in choices}
        due = math.fsum(size * ideal for size, ideal in zip(sizes[tier:], ideals[tier:], strict=True))
        give = math.fsum((size * tolerance) ** 2 for size, tolerance in zip(sizes[:tier], tolerances, strict=False))
        places_above = sum(sizes[:tier])
        best: dict[tuple[int, int], _Climb] = {}
        for climb in climbs:
            for prize, own_cost in costs.items():
                spent = climb.spent + prize * sizes[tier]
                jump = prize - climb.prizes[0] if climb.prizes else 0
                if jump < 0 or needs.rest - spent < prize * places_above:
                    continue
                cost = climb.cost + own_cost + _jump_cost(climb, jump)
                if (rival := best.get((spent, prize))) is None or cost < rival.cost:
                    outlook = cost + (spent - due) ** 2 / give + _leftover_cost(needs.rest - spent, ideals[tier - 1])
                    best[spent, prize] = _Climb(outlook, cost, spent, jump, (prize, *climb.prizes))
        climbs = heapq.nsmallest(_BEAM, best.values())
    endings = []
    for climb in climbs:
        top = needs.rest - climb.spent
        jump = top - climb.prizes[0]
        cost = climb.cost + _cost(needs, top, ideals[0], tolerances[0]) + _jump_cost(climb, jump)
        # The digits of the top prize count twice, as it is the one that people quote.
        cost += _PER_DIGIT * round_amounts.digits_to_say(top)
        if needs.first is None or top <= needs.first:
            endings.append((cost + _SHRINKING_JUMP * ((needs.first or math.inf) - top < jump), (top, *climb.prizes)))
    return min(endings)[1] if endings else None


def _choices(needs: Requirements, ideal: float) -> list[int]:
    """The round amounts on either side of the ideal, coarse and fine."""
    steps = round_amounts.steps(needs.unit, ideal / 250, ideal / 2) or [needs.unit]
    near = {(int(ideal // step) + side) * step for step in steps for side in (0, 1)}
    near |= {(int(ideal // step) + side) * step for step in steps[-2:] for side in (-1, 2)}
    return sorted(prize for prize in near if needs.least <= prize <= (needs.first or needs.pool))


def _cost(needs: Requirements, prize: int, ideal: float, tolerance: float) -> float:
    small_change = prize % needs.step_for(prize)
    off_curve = ((prize - ideal) / tolerance) ** 2
    return off_curve + _PER_DIGIT * round_amounts.digits_to_say(prize) + _SMALL_CHANGE * bool(small_change)


def _leftover_cost(left: int, next_ideal: float) -> float:
    """Money that is less round than the prizes still to be chosen must make one of them less round."""
    return _PER_DIGIT * math.log10(max(1, next_ideal / 10 / round_amounts.roundest_step(left)))


def _jump_cost(climb: _Climb, jump: int) -> float:
    if not climb.prizes:
        return 0
    return _NO_JUMP * (jump == 0) + _SHRINKING_JUMP * (jump < climb.jump)


def _place_by_place(needs: Requirements, sizes: list[int], ideals: list[float]) -> list[int]:
    """For requirements so tight that no whole tiers meet them: round down, then hand out units from the top."""
    unit, odd = needs.unit, needs.odd_part
    most = (needs.first or needs.pool) // unit
    least = needs.least // unit
    floors = [min(most, max(least, int(ideal // unit))) for ideal in ideals]
    units = [floor for floor, size in zip(floors, sizes, strict=True) for _ in range(size)]
    left = needs.rest // unit - sum(units)
    while left:
        if left > 0:
            chosen = [at for at, count in enumerate(units) if count < most][:left]
        else:
            chosen = [at for at, count in enumerate(units) if count > least][left:]
        if not chosen:
            units[-1] += left  # One unit short: the odd part brings this prize up to the minimum.
            break
        each = int(left / len(chosen))
        for at in chosen:
            moved = min(most, max(least, units[at] + each)) - units[at]
            units[at] += moved
            left -= moved
    prizes = [count * unit for count in units]
    room = (at for at, prize in enumerate(prizes) if prize + odd <= (needs.first or needs.pool))
    prizes[-1 if units[-1] < least else next(room)] += odd
    return prizes
