"""All the formulas, and what the tabs show of them. Nothing that could be paid is shown while there is a fault."""

from collections.abc import Callable

from ...kit import Area, Book, Expr, Term, Text, cents, first_of, fx, in_context, join, phrase, when_number
from .calculator import Calculator
from .checks import Checks
from .entries import Room
from .rounding import ratio
from .status import StatusLines

SEAT = in_context("won in a satellite", "Seat")
_MONEY_WITH_A_SIGN = in_context("money, with a sign such as $", "{sign}{amount}")
_SIGNS = "$€£¥₹₽₩₱₫₪₺₴₦฿₿₡₲"


class Results(Calculator):
    """Its own columns have a cell for each row of the table, and are blank where there is nothing to show."""

    def __init__(self, book: Book, room: Room, *, add_in: bool) -> None:
        super().__init__(book, room, add_in=add_in)
        workings, seats, pot, amounts = self.workings, self.seats, self.pot, self.amounts
        self.checks = Checks(self)
        self.status = StatusLines(self, self.checks)
        self.is_payable = workings.figure("can be paid", self.checks.fault.eq(""))
        self.has_deal = workings.figure("a deal can be paid", self.is_payable & seats.is_deal)
        self.has_pool = workings.figure("the pool can be shown", self.checks.pool_fault.eq(""))
        self.has_ladder = workings.figure("the prizes can be shown", self.checks.ladder_fault.eq(""))

        currency = self.entries.typed["Currency"]
        is_sign = currency.ne("") & fx.ISNUMBER(fx.FIND(fx.RIGHT(currency, 1), _SIGNS))
        leads = is_sign if str(_MONEY_WITH_A_SIGN).startswith("{sign}") else False
        self._before = workings.figure("before an amount", fx.IF(leads, currency, ""))
        self._after = workings.figure("after an amount", fx.IF(currency.eq(self._before), "", join(" ", currency)))

        self.stack = self._shown(True, seats.stacks)
        self.chip_share, self.icm, self.chip_chop, self.even = (
            self._shown(self.checks.input_fault.eq(""), column)
            for column in (amounts.share, amounts.icm, amounts.chip_chop, amounts.even)
        )
        self.payout = self._shown(self.is_payable, amounts.payout)
        self.tip_share = self._shown(self.is_payable & (amounts.tip > 0), amounts.tip_share)
        kept = workings.figure("kept after the tip", 1 - ratio(amounts.tip, amounts.tipped))
        self.gain = self._payable(
            "gain",
            lambda payout, icm, settled: cents(payout - icm * fx.IF(settled, 1, kept)),
            amounts.icm,
            amounts.is_settled,
        )
        self.gives = self._payable(
            "gives", lambda _, given, share: fx.IF(pot.play_for * share > 0, given, ""), amounts.gives, amounts.share
        )
        self.if_they_win = self._payable(
            "if they win", lambda payout, given: when_number(given, payout + pot.play_for), self.gives
        )
        self.seat = self._payable("seat", self._seat, self.places.takes_seat, self.ledger.cash).named("SeatAndCash")

    def money(self, amount: Expr) -> Expr:
        """An amount in a sentence, with the currency on the side where the language puts it."""
        return join(self._before, fx.FIXED(amount, 2), self._after)

    def in_order(self, column: Area) -> list[Expr]:
        """Its cells by finishing place, and then blanks."""
        return [when_number(row, fx.INDEX(column, row)) for row in self.places.in_order]

    def _shown(self, condition: Term, column: Area) -> Area:
        return self.workings.column(
            "shown", lambda has, cell: fx.IF(has & condition, cell, ""), self.seats.has_stack, column
        )

    def _payable(self, label: str, formula: Callable[..., Term], *sources: Area) -> Area:
        return self.workings.column(
            label, lambda payout, *cells: when_number(payout, formula(payout, *cells)), self.payout, *sources
        )

    def _seat(self, _: Area, takes: Area, cash: Area) -> Expr:
        amount = self.money(abs(cash))
        return first_of(
            (self.pot.seats.eq(0), ""),
            (~takes, phrase(Text("No seat, is paid {amount}"), amount=amount)),
            (cash < 0, phrase(Text("Seat, pays in {amount}"), amount=amount)),
            (cash > 0, phrase(Text("Seat, and is paid {amount}"), amount=amount)),
            otherwise=SEAT,
        )
