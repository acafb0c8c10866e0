"""From what the players bought to the prize pool."""

import math
from typing import NamedTuple

import numpy as np

from ..checks import Floats
from .inputs import BOUGHT, BOUNTIES, CHIPS, COUNTS, FEES, PRICES, PURCHASES
from .night import Night
from .rounding import nearest_unit
from .rulebook.prizes import POOL_FAULTS
from .rules import enforce
from .terms import CENT, YesOrNo


class PrizePool(NamedTuple):
    """With prices, prizes = taken - fees - bounties - staff - held + overlay + added. An unknown figure is 0."""

    entries: float
    people: float  # The entries less the re-entries.
    chips_issued: float
    taken: float
    fees: float
    bounties: float
    staff: float
    held: float
    overlay: float
    added: float
    prizes: float


def prize_pool(night: Night) -> PrizePool:
    """A guarantee is met after money is held back, and money that is added comes on top of it."""
    facts = _counts(night)
    count, typed_pool = facts["count"], night.number("PrizePool")
    given = _prices(night)
    price, fee, bounty, chips = np.nan_to_num(given)
    has_price = np.isfinite(given[0])
    taken, fees, bounties = (nearest_unit(math.fsum(count * each), CENT) for each in (price, fee, bounty))
    left = max(0.0, taken - fees - bounties)
    staff = nearest_unit(night.number("StaffShare") * left, smallest_unit(night))
    raised = left - staff if has_price.any() else typed_pool
    held, added, guarantee = (night.number(name) for name in ("HeldFromPool", "AddedToPool", "Guarantee"))
    overlay = nearest_unit(max(0.0, guarantee - bounties - raised + held), CENT)
    prizes, entries = nearest_unit(raised - held + overlay + added, CENT), float(count[:2].sum())
    enforce(
        POOL_FAULTS,
        facts
        | {"purchase": list(PURCHASES), "price": price, "fee": fee, "bounty": bounty, "has_price": has_price}
        | {"has_prices": has_price.any(), "staff_share": night.number("StaffShare"), "guarantee": guarantee}
        | {"entries": entries, "typed_pool": typed_pool, "raised": raised, "held": held, "added": added}
        | {"pool": prizes},
    )
    issued = math.fsum(count * np.where(chips > 0, chips, chips[0])) if count[0] and chips[0] else 0.0
    return PrizePool(entries, float(count[0]), issued, taken, fees, bounties, staff, held, overlay, added, prizes)


def smallest_unit(night: Night) -> float:
    return 1.0 if night.chose("WholePrizes", YesOrNo.YES) else CENT


def _counts(night: Night) -> dict[str, np.ndarray]:
    """How many of each purchase: from the roster where it has that column, or else as typed."""
    buy_ins, rebuys, add_ons = map(night.numbers, BOUGHT)
    players = np.count_nonzero(buy_ins)
    is_on_roster = np.array([night.filled(name).any() for name in (BOUGHT[0], *BOUGHT)])
    typed = np.array([night.number(name) for name in COUNTS])
    return {
        "is_typed": np.array([name in night.cells for name in COUNTS]),
        "is_on_roster": is_on_roster,
        "typed_count": typed,
        "count": np.where(is_on_roster, [players, buy_ins.sum() - players, rebuys.sum(), add_ons.sum()], typed),
    }


def _prices(night: Night) -> Floats:
    """The price, fee, bounty and chips of each purchase, or NaN. A re-entry with no price is charged as an entry."""
    given = np.array([[night.number(name, np.nan) for name in names] for names in (PRICES, FEES, BOUNTIES, CHIPS)])
    if np.isnan(given[0, 1]):
        given[:, 1] = np.where(np.isnan(given[:, 1]), given[:, 0], given[:, 1])
    return given
