"""From the pool to the ladder of prizes that is posted, dealt and paid."""

import math
from bisect import bisect_right
from typing import Any, NamedTuple

import numpy as np

from ..checks import Floats
from ..tournament.places_paid import places_for
from .inputs import LADDER
from .night import Night
from .prize_pool import PrizePool, smallest_unit
from .rounding import nearest_unit, odd_part, round_payouts
from .rulebook.prizes import LADDER_FAULTS, MOST_PLACES, POSTED_FAULTS, PRIZE_FAULTS, SAVE_FAULTS
from .rules import ROWS, enforce
from .terms import CENT, HALF_CENT, YesOrNo

# The suggested ladder pays place k in proportion to 1 / (k + CURVE_OFFSET): 49%, 30% and 21% for three places.
CURVE_OFFSET = 0.5
# It is rounded to the largest of these that goes UNITS_IN_LAST_PRIZE times into the last prize.
ROUND_UNITS = (CENT, 0.1, 1, 5, 10, 50, 100, 500, 1000, 5000, 10_000, 50_000, 100_000)
UNITS_IN_LAST_PRIZE = 5


class Ladder(NamedTuple):
    prizes: Floats  # From first place down, with any save. It is empty if no prizes are given.
    facts: dict[str, Any]


def prize_ladder(night: Night, pool: PrizePool) -> Ladder:
    """The prizes as typed, by percentages or suggested, and then amended by a save."""
    facts = _typed_facts(night, pool)
    enforce(PRIZE_FAULTS, facts)
    prizes, unit = _before_save(night, pool.prizes, facts)
    prizes = prizes[prizes > 0]
    save = nearest_unit(night.number("SaveAmount"), CENT) if len(prizes) else 0.0
    amended = _with_save(prizes, save, int(night.number("SaveFromTop", 1)), unit) if save else prizes
    is_paid = not night.chose("SaveIsTrial", YesOrNo.YES)
    posted, seat_value = amended if is_paid else prizes, facts["seat_value"]
    told = {
        "has_amounts": facts["has_amounts"],
        "last_before_save": prizes[-1:].sum(),
        "save": save,
        "save_paid": save * is_paid,
        "people": pool.people,
        "places_posted": len(posted),
        "first_posted": posted[:1].sum(),
        "seat_value": seat_value,
        "seats_before_save": seats_among(prizes, seat_value),
        "seats_posted": seats_among(posted, seat_value),
    }
    enforce(POSTED_FAULTS if len(posted) else (), told)
    return Ladder(posted, told)


def seats_among(prizes: Floats, seat_value: float) -> int:
    return int(np.count_nonzero(abs(prizes - seat_value) < HALF_CENT)) if seat_value else 0


def usual_places_paid(entries: float) -> int:
    return int(min(places_for(entries), entries, MOST_PLACES))


def _typed_facts(night: Night, pool: PrizePool) -> dict[str, Any]:
    has_amounts, has_percents = (night.numbers(name).any() for name in LADDER)
    name = "Prizes" if has_amounts else "PrizePercents"
    typed, is_filled = night.numbers(name), night.filled(name)
    total, seat_value, asked_unit = math.fsum(typed), night.number("SeatValue"), night.number("RoundPrizesTo", CENT)
    places = night.number("PlacesPaid", min(usual_places_paid(pool.entries), pool.people or pool.entries))
    return {
        ROWS: dict.fromkeys(LADDER, range(len(typed))),
        "place": np.arange(1, len(typed) + 1),
        "typed": typed,
        "has_amounts": has_amounts,
        "has_percents": has_percents,
        "suggests": night.chose("SuggestPrizes", YesOrNo.YES),
        "is_gap": ~is_filled[:-1] & is_filled[1:],
        "rises": typed > np.append(np.inf, typed[:-1]),
        "top": typed[:1].sum(),
        "listed": total,
        "listed_percent": total if total > 10 else total * 100,
        "pool": pool.prizes,
        "seat_value": seat_value,
        "has_places_paid": "PlacesPaid" in night.cells,
        "places_paid": math.ceil(round(pool.prizes / seat_value, 9)) if seat_value else places,
        "round_prizes_to": asked_unit,
        "prize_unit": max(CENT, nearest_unit(asked_unit, CENT)),
    }


def _before_save(night: Night, pool: float, facts: dict[str, Any]) -> tuple[Floats, float]:
    """The prizes, and their unit."""
    smallest = smallest_unit(night)
    asked = facts["prize_unit"] if "RoundPrizesTo" in night.cells else None
    places, seat_value = int(facts["places_paid"]), facts["seat_value"]
    if facts["suggests"] and seat_value:
        last = nearest_unit(pool - (places - 1) * seat_value, CENT)
        return np.array([*[seat_value] * (places - 1), last]), asked or smallest
    if not (facts["suggests"] or facts["has_percents"]):
        return facts["typed"], asked or smallest
    weights = 1 / (np.arange(1, places + 1) + CURVE_OFFSET) if facts["suggests"] else facts["typed"]
    shares = weights / math.fsum(weights)
    unit = asked or max(smallest, _round_unit(shares[-1] * pool) if facts["suggests"] else CENT)
    # In a suggestion first prize takes the odd part, so that the others are all round.
    odd = odd_part(pool, unit) if facts["suggests"] else 0.0
    prizes = round_payouts(shares * (pool - odd), unit)
    prizes[0] = nearest_unit(prizes[0] + odd, CENT)
    enforce(LADDER_FAULTS, {"places_meant": np.count_nonzero(weights), "places_with_money": np.count_nonzero(prizes)})
    return prizes, unit


def _round_unit(last_prize: float) -> float:
    return ROUND_UNITS[max(0, bisect_right(ROUND_UNITS, round(last_prize / UNITS_IN_LAST_PRIZE, 6)) - 1)]


def _with_save(prizes: Floats, save: float, payers: int, unit: float) -> Floats:
    """The top prizes give in proportion to their size. What each gives is rounded, so no prize can grow."""
    top, amended = math.fsum(prizes[:payers]), np.append(prizes, save)
    if 0 < payers <= len(prizes):
        amended[:payers] = (prizes[:payers] - round_payouts(prizes[:payers] * save / top, unit)).round(6)
    facts = {"save": save, "payers": payers, "places_with_money": len(prizes), "top_prizes": top}
    rises = amended > np.append(np.inf, amended[:-1]) + HALF_CENT
    enforce(SAVE_FAULTS, facts | {"place": np.arange(1, len(amended) + 1), "rises_after_save": rises})
    return amended
