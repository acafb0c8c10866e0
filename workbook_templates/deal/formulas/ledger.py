"""What each person is due, what they were paid, and what is still to pay."""

from ...kit import Area, Expr, Workings, cents, count_of, each, fx
from .amounts import Amounts
from .entries import TypedInputs, looked_up
from .finishers import FinisherCells
from .ladder import LadderCells
from .places import Places
from .pot import PotCells
from .roster import Roster
from .seats import SeatCells


class Ledger:
    """`won` and `due` have a row for each person on the roster, and the other columns for each row of the table."""

    def __init__(
        self,
        workings: Workings,
        entries: TypedInputs,
        roster: Roster,
        seats: SeatCells,
        ladder: LadderCells,
        finished: FinisherCells,
        pot: PotCells,
        places: Places,
        amounts: Amounts,
    ) -> None:
        column, figure = workings.column, workings.figure
        wins = column("won the rest", lambda stack, place: (stack > 0) & place.eq(1), seats.stacks, seats.typed_place)
        self.in_play = figure("still in play", fx.IF(count_of(wins) > 0, 0, pot.play_for))
        self.seat_due = column(
            "due", lambda payout, won: cents(payout + fx.IF(won, pot.play_for, 0)), amounts.payout, wins
        )
        self.due = column("is due", lambda *own: looked_up(self.seat_due, *own), finished.seat, finished.prize)
        self.won = each(self.due) - pot.play_for * (each(finished.chips) > 0) * each(roster.place).eq(1)

        def less_seat(amount: Expr, takes: Area) -> Expr:
            return fx.ROUND(amount - fx.IF(takes, pot.seat_value, 0), 2)

        self.cash = column("cash", less_seat, amounts.payout, places.takes_seat)
        # A seat is handed over with the first payment.
        self.cash_to_pay = column(
            "cash still to pay",
            lambda due, paid, takes: fx.IF(paid > 0, cents(due - paid), less_seat(due, takes)),
            self.seat_due,
            seats.paid,
            places.takes_seat,
        )
        self.paid = figure("paid so far", fx.SUM(roster.paid) + finished.taken_as_paid)
        self.still_to_pay = figure(
            "still to pay", cents(fx.MAX(0, ladder.total + pot.bounties - amounts.tip - self.paid))
        )
        self.owed_by_place = figure(
            "owed to finishers who are not at the table",
            cents(fx.SUMPRODUCT(finished.seat.eq(0) * (finished.prize - roster.paid))),
        )
        # The cash is as it was counted for the deal, so paying the deal does not upset the check.
        paid_since = fx.SUMPRODUCT((seats.stacks > 0) * seats.paid)
        self.cash_facts = {
            "has_cash": entries.has("CashToPay"),
            "cash": entries.number("CashToPay"),
            "cash_due": figure("cash due", self.still_to_pay + amounts.tip + paid_since),
        }
