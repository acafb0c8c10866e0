"""The money that a deal shares, before any player's amount is worked out."""

import math
from typing import NamedTuple

import numpy as np

from ..checks import Floats
from ..tournament.field import most_to_play_for
from .ladder import seats_among
from .night import Night
from .rounding import nearest_unit, next_unit
from .seats import Seats
from .terms import CENT, HeadsRule, YesOrNo


class Pot(NamedTuple):
    """The rules in `rulebook` read these fields by name."""

    ladder: Floats  # A prize for each seat: the top ones for those who have not finished, and then 0.
    first_prize: float
    prizes_left: float
    round_to: float
    unit: float
    counts_heads: bool
    head: Floats  # The bounty on each head, where it is in the deal.
    heads_in_deal: float
    heads_apart: float
    pooled_bounties: float
    bounties: float  # All that are in the deal.
    owed: float  # To all at the table, finishers included.
    play_for_amount: float
    play_for_percent: float
    play_for: float
    most_to_play_for: float
    shared: float
    tip_amount: float
    tip_percent: float
    seat_value: float
    seats: int


def pot_of(night: Night, seats: Seats, prizes: Floats, to_finishers: float) -> Pot:
    ladder = np.zeros(len(seats.stacks))
    ladder[: min(seats.left, len(prizes))] = prizes[: seats.left]
    unit, prizes_left = max(CENT, nearest_unit(night.number("RoundTo"), CENT)), math.fsum(ladder)
    counts_heads, typed_heads = not night.chose("HeadsRule", HeadsRule.APART), np.nan_to_num(seats.head)
    head = typed_heads * counts_heads
    bounties = night.number("Bounties") + float(head.sum())
    owed = prizes_left + to_finishers + bounties
    amount, percent = night.number("PlayFor"), night.number("PlayForPercent")
    rounded = next_unit if night.chose("PlayForRoundUp", YesOrNo.YES) else nearest_unit
    play_for = rounded(percent * prizes_left, unit) + nearest_unit(amount, CENT)
    seat_value = night.number("SeatValue")
    return Pot(
        ladder=ladder,
        first_prize=float(ladder[0]),
        prizes_left=prizes_left,
        round_to=night.number("RoundTo"),
        unit=unit,
        counts_heads=counts_heads,
        head=head,
        heads_in_deal=float(head.sum()),
        heads_apart=float(typed_heads.sum() - head.sum()),
        pooled_bounties=night.number("Bounties"),
        bounties=bounties,
        owed=owed,
        play_for_amount=amount,
        play_for_percent=percent,
        play_for=play_for,
        most_to_play_for=most_to_play_for(ladder, int(np.count_nonzero(seats.stacks))),
        shared=owed - play_for,
        tip_amount=night.number("Tip"),
        tip_percent=night.number("TipPercent"),
        seat_value=seat_value,
        seats=seats_among(ladder, seat_value),
    )
