"""The money that a deal shares, before any player's amount is worked out."""

from pokersheets.core.deal.terms import CENT, HALF_CENT, HeadsRule, YesOrNo

from ...kit import Area, Expr, Workings, cents, count_of, fx
from .entries import TypedInputs, looked_up
from .finishers import FinisherCells
from .rounding import millionths
from .seats import SeatCells


class PotCells:
    """The figures are named as in core/deal/pot.py, and are facts for the rulebook. With no deal, all are 0."""

    def __init__(
        self, workings: Workings, entries: TypedInputs, seats: SeatCells, prizes: Area, finished: FinisherCells
    ) -> None:
        figure, places = workings.figure, entries.seats

        def term(name: str) -> Area:
            return figure(f"{name}, in a deal", fx.IF(seats.is_deal, entries.number(name), 0))

        self.round_to = figure("round to", entries.number("RoundTo"))
        self.unit = figure("unit", fx.MAX(CENT, cents(self.round_to)))
        self.ladder = workings.column(
            "prize left",
            lambda place, prize: fx.IF(place <= seats.left, prize, 0),
            places,
            prizes.part(height=len(places)),
        )
        self.first_prize, self.prizes_left = self.ladder[0], figure("prizes left", fx.SUM(self.ladder))
        self.finisher_prize = workings.column("has won", lambda row: looked_up(finished.prize, row), seats.roster_rows)

        heads = seats.terms["Heads"]
        self.counts_heads = figure("heads are in the deal", ~entries.chose("HeadsRule", HeadsRule.APART))
        self.head = workings.column("head, in the deal", lambda head: fx.IF(self.counts_heads, head, 0), heads)
        self.heads_in_deal = figure("heads in the deal", fx.SUM(self.head))
        self.heads_apart = figure("heads left apart", fx.SUM(heads) - self.heads_in_deal)
        self.pooled_bounties = term("Bounties")
        self.bounties = figure("bounties", self.pooled_bounties + self.heads_in_deal)
        self.owed = figure("prizes and bounties", self.prizes_left + fx.SUM(self.finisher_prize) + self.bounties)

        self.play_for_amount, self.play_for_percent = term("PlayFor"), term("PlayForPercent")
        units = self.in_units(self.play_for_percent * self.prizes_left)
        whole = fx.IF(entries.chose("PlayForRoundUp", YesOrNo.YES), fx.ROUNDUP(units, 0), fx.ROUND(units, 0))
        self.play_for = figure("left to play for", cents(whole * self.unit + cents(self.play_for_amount)))
        self.shared = figure("shared now", self.owed - self.play_for)
        self.tip_amount, self.tip_percent = term("Tip"), term("TipPercent")
        self._lower_the_top_prizes(workings, places, seats.live)

        self.seat_value = entries.number("SeatValue")
        self.seats = figure("seats", fx.IF(self.seat_value > 0, count_of(self.is_seat(self.ladder)), 0))

    def in_units(self, amount: Expr) -> Expr:
        return millionths(amount) / millionths(self.unit)

    def is_seat(self, prize: Expr) -> Expr:
        """Whether a prize is a satellite's seat. With no seat value, a prize of 0 would pass for one."""
        return abs(prize - self.seat_value) < HALF_CENT

    def _lower_the_top_prizes(self, workings: Workings, places: Area, live: Area) -> None:
        figure = workings.figure
        lowest = figure("lowest level", fx.INDEX(self.ladder, fx.MAX(2, live)))
        self.most_to_play_for = figure(
            "most to play for", fx.ROUND(fx.SUMPRODUCT((places <= live) * (self.ladder - lowest)), 6)
        )
        means = workings.listed(
            "the top prizes' mean, less what is left to play for",
            (
                fx.IF(place <= live, (fx.SUM(self.ladder[0].through(prize)) - self.play_for) / place, 0)
                for place, prize in zip(places, self.ladder, strict=True)
            ),
        )
        level = figure("level", fx.MAX(means, lowest))
        self.full, self.lowered = (
            workings.column(
                label, lambda place, prize, top=top: fx.IF(place <= live, fx.MIN(prize, top), 0), places, self.ladder
            )
            for label, top in (("prize still to be won", self.first_prize), ("less what is left to play for", level))
        )
        self.last_prize = figure("smallest prize to be won", fx.INDEX(self.lowered, fx.MAX(1, live)))
