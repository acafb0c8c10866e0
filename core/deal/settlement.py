"""A deal, in five steps: share, adjust, tip, round and check. The deal sheet's formulas do the same."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..checks import SMALLEST_AMOUNT, Floats
from ..tournament.field import Field
from .methods import capped_chop, chip_chop, even_chop, icm_equity
from .names import looked_up, name_key
from .night import Night
from .places import Finishers, JustOut, just_out, seat_takers
from .pot import Pot, pot_of
from .rounding import nearest_unit, odd_part, round_payouts
from .rulebook.deal import ADJUSTMENT_FAULTS, AGREEMENT_FAULTS, PAYOUT_FAULTS, TERM_FAULTS, TIP_FAULTS
from .rules import Facts, enforce
from .seats import Flags, Seats
from .terms import CENT, HALF_CENT, HeadsRule, Method, OddTo


class Methods(NamedTuple):
    icm: Floats
    chip_chop: Floats
    capped_chop: Floats
    even: Floats


@dataclass(frozen=True)
class Settlement:
    """The amounts of a deal. Each array has one for each seat, and the methods include the bounties."""

    seats: Seats
    pot: Pot
    methods: Methods
    tip: float  # With the odd part, where that goes to it.
    odd: float
    tip_share: Floats
    payout: Floats
    gain: Floats  # The payout less what ICM would pay after the same tip.
    gives: Floats  # What each gives up to the money left to play for.
    takes_seat: Flags
    cash: Floats  # The payout less any seat.
    facts: dict[str, Any]  # For the doubts and the warnings.


class _Shares(NamedTuple):
    methods: Methods
    amounts: Floats  # By the method that was chosen.
    bounty: Floats
    is_agreed: Flags
    is_posted: Flags  # They are out and get the posted prize, which is neither tipped nor rounded.


class _Tip(NamedTuple):
    amount: float
    base: float  # What it comes off.
    shares: Floats


class _Rounded(NamedTuple):
    exact: Floats  # What was rounded; 0 for an amount that is paid as it stands.
    payout: Floats
    odd: Floats  # The part that is less than one unit, on the row that it fell to.
    odd_tip: float


def settle(night: Night, seats: Seats, prizes: Floats, finished: Finishers) -> Settlement:
    """The payouts, which with the tip and the money left to play for total the prizes left and the bounties."""
    out = just_out(seats, prizes, finished)
    pot = pot_of(night, seats, prizes, math.fsum(out.prize[seats.is_finisher]))
    facts = seats.facts | pot._asdict() | out._asdict() | _title_facts(night, seats) | {"finishers": finished.how_many}
    enforce(TERM_FAULTS, facts)

    shares = _share(night, seats, pot, out)
    deal = _adjust(shares, seats, facts)
    paid = looked_up(night.numbers("PaidOut"), seats.roster_rows)
    is_paid_as_agreed = shares.is_agreed & (paid > 0) & (abs(paid - deal) < HALF_CENT)
    is_settled = shares.is_posted | is_paid_as_agreed
    tip = _tip(deal, is_settled, pot)
    rounded = _round(night, deal - tip.shares, is_settled | (shares.is_agreed & (tip.amount == 0)), pot.unit)
    whole_tip = nearest_unit(tip.amount + rounded.odd_tip, CENT)
    tip_share = tip.shares + (rounded.odd_tip * rounded.exact / rounded.exact.sum() if rounded.odd_tip else 0)
    takes_seat, loses_tie = seat_takers(seats, out.standing, pot.seats)
    takes_seat |= seats.is_finisher & (pot.seat_value > 0) & (abs(out.prize - pot.seat_value) < HALF_CENT)
    facts |= {
        "tip_share": tip_share,
        "loses_tie_for_seat": loses_tie,
        "paid_out": math.fsum(rounded.payout) + whole_tip,
    }
    facts |= {"is_paid_as_agreed": is_paid_as_agreed, "asked_tip": tip.amount}
    facts = _check(night, seats, pot, shares, rounded, facts)

    kept = np.where(is_settled, 1, 1 - whole_tip / tip.base if tip.base > 0 else 1)
    return Settlement(
        seats=seats,
        pot=pot,
        methods=shares.methods,
        tip=whole_tip,
        odd=float(rounded.odd.sum()),
        tip_share=tip_share,
        payout=rounded.payout,
        gain=rounded.payout - shares.methods.icm * kept,
        gives=_by_method(night, _given_to_play_for(seats.stacks, pot)),
        takes_seat=takes_seat,
        cash=_in_cents(rounded.payout - takes_seat * pot.seat_value),
        facts=facts,
    )


def _share(night: Night, seats: Seats, pot: Pot, out: JustOut) -> _Shares:
    """Each player's amount under each method, and under the one that was chosen."""
    stacks, live = seats.stacks, seats.stacks > 0
    chip_share = stacks / stacks.sum()
    heads = pot.head if night.chose("HeadsRule", HeadsRule.OWN) else pot.heads_in_deal * chip_share
    bounty = pot.pooled_bounties * chip_share + heads
    ways = (icm_equity, chip_chop, capped_chop, even_chop)
    methods = Methods(*(np.where(live, way(stacks, pot.ladder, pot.play_for) + bounty, out.prize) for way in ways))
    is_negotiated = night.chose("Method", Method.NEGOTIATED)
    is_agreed = np.isfinite(seats.agreed) & is_negotiated
    is_posted = ~live & ~is_agreed
    if is_negotiated:
        amounts = _negotiated(np.where(is_posted, out.prize, _in_cents(seats.agreed)), methods.icm, pot.shared)
    else:
        amounts = _by_method(night, methods)
    return _Shares(methods, amounts, bounty, is_agreed, is_posted)


def _adjust(shares: _Shares, seats: Seats, facts: Facts) -> Floats:
    """The players with no adjustment make up the others', in proportion to their amounts."""
    adjust = np.nan_to_num(_in_cents(seats.adjust))
    weights = shares.amounts * (np.isnan(seats.adjust) & ~shares.is_agreed & ~shares.is_posted)
    total = math.fsum(adjust)
    deal: Floats = shares.amounts + adjust - (total * weights / weights.sum() if weights.any() else 0)
    enforce(ADJUSTMENT_FAULTS, {**facts, "adjusted": total, "makes_it_up": weights.sum(), "deal": deal})
    return deal


def _tip(deal: Floats, is_settled: Flags, pot: Pot) -> _Tip:
    """The tip comes off the amounts in proportion, but not off a posted prize or an agreed amount already paid."""
    base = pot.shared - math.fsum(deal[is_settled])
    amount = nearest_unit(pot.tip_percent * max(base, 0), pot.unit) + nearest_unit(pot.tip_amount, CENT)
    enforce(TIP_FAULTS, {"asked_tip": amount, "tipped": base})
    return _Tip(amount, base, deal * ~is_settled * (min(1.0, amount / base) if base > 0 else 0.0))


def _round(night: Night, amounts: Floats, stands: Flags, unit: float) -> _Rounded:
    amounts = np.where(amounts < SMALLEST_AMOUNT, 0, amounts)
    exact = np.where(stands, 0, amounts)
    rounded = round_payouts(exact, unit)
    odd = np.array([odd_part(amount, unit) for amount in rounded.tolist()])
    to_tip = odd * night.chose("OddTo", OddTo.TIP)
    return _Rounded(exact, _in_cents(np.where(exact > 0, rounded - to_tip, amounts)), odd, float(to_tip.sum()))


def _check(night: Night, seats: Seats, pot: Pot, shares: _Shares, rounded: _Rounded, facts: Facts) -> dict[str, Any]:
    """Stop at payouts that cannot be right. Returns all the facts of the deal."""
    stacks, payout, rows = seats.stacks, rounded.payout, np.arange(len(seats.stacks))
    smallest_prize = Field.of(stacks, pot.ladder, pot.play_for).prizes[np.count_nonzero(stacks) - 1]
    twin = _first_alike(zip(stacks.tolist(), rounded.exact.round(6).tolist(), strict=True))
    found = {
        **facts,
        **shares.methods._asdict(),
        "largest": stacks.max(),
        "has_decimals": stacks % 1 > 0,
        "is_first": rows == 0,
        "is_last": rows == rows[-1],
        "is_by_chips": night.choice("Method") in (Method.CHIP_CHOP, Method.BLEND),
        "is_agreed": shares.is_agreed,
        "is_ignored": np.isfinite(seats.agreed) & ~shares.is_agreed,
        "bounty": shares.bounty,
        "sure_of": np.where(stacks > 0, smallest_prize, facts["prize"]),
        "payout": payout,
        "is_paid_less": (rounded.exact > 0) & (payout[twin] > payout + HALF_CENT),
        "odd": rounded.odd.sum(),
        "odd_tip": rounded.odd_tip,
        "carries_odd": (rounded.odd > 0) & (rounded.odd_tip == 0),
    }
    enforce(PAYOUT_FAULTS, found)
    return found


def _title_facts(night: Night, seats: Seats) -> dict[str, bool]:
    holder = name_key(str(night.cells.get("TitleGoesTo", "")))
    in_play = {name_key(name) for name, stack in zip(seats.names, seats.stacks, strict=True) if stack > 0}
    return {"title_is_absent": bool(holder) and holder not in in_play}


def _by_method(night: Night, amounts: Methods) -> Floats:
    blend = night.number("Blend")
    return {
        Method.ICM: amounts.icm,
        Method.NEGOTIATED: amounts.icm,
        Method.CHIP_CHOP: amounts.chip_chop,
        Method.CAPPED_CHOP: amounts.capped_chop,
        Method.EVEN: amounts.even,
        Method.BLEND: blend * amounts.icm + (1 - blend) * amounts.chip_chop,
    }[night.choice("Method")]


def _given_to_play_for(stacks: Floats, pot: Pot) -> Methods:
    ladder, play_for = pot.ladder, pot.play_for
    live, by_chips = stacks > 0, play_for * stacks / stacks.sum()
    # While it all comes off first prize, ICM takes it by the chance of winning, which is the share of the chips.
    reaches_second = play_for > ladder[0] - ladder[1:2].sum()
    icm = icm_equity(stacks, ladder) - icm_equity(stacks, ladder, play_for) if reaches_second else by_chips
    capped = capped_chop(stacks, ladder) - capped_chop(stacks, ladder, play_for)
    return Methods(icm, by_chips, capped, play_for * live / live.sum())


def _negotiated(fixed: Floats, icm: Floats, shared: float) -> Floats:
    """The players with no fixed amount share what is left, in proportion to their ICM values."""
    is_open = np.isnan(fixed)
    rest = shared - float(fixed[~is_open].sum())
    (gap,) = _in_cents([rest])
    enforce(AGREEMENT_FAULTS, {"over": -gap, "short": gap, "open_seats": is_open.sum(), "shared": shared})
    weight = float(icm[is_open].sum())
    return np.where(is_open, max(rest, 0) * icm / weight if weight else 0.0, fixed)


def _in_cents(amounts: Iterable[float]) -> Floats:
    """NaN stays NaN. A half goes away from 0, as in a spreadsheet."""
    return np.array(
        [one if math.isnan(one) else math.copysign(nearest_unit(abs(one), CENT), one) + 0.0 for one in amounts]
    )


def _first_alike(keys: Iterable[object]) -> np.ndarray:
    """For each row, the first row with the same key."""
    first: dict[object, int] = {}
    return np.array([first.setdefault(key, row) for row, key in enumerate(keys)])
