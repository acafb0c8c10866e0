"""What the band at the top of each tab says."""

from ...kit import Area, Expr, Term, Text, count_of, first_of, fx, join, phrase
from ...kit.banner import OK, WARNING, is_stop
from .calculator import Calculator
from .checks import START, Checks

_WARNINGS_SHOWN = 3
_BY_PLACE = Text(". There is no deal, so the Pay tab pays by place. Still to pay: {amount:,.2f}.")
_LADDER_IS_READY = Text(". Places paid: {places}. The prizes total {total:,.2f}.")


class StatusLines:
    """`fault` is the first that the checks found, or else `overtyped`: a result on a tab that was typed over."""

    def __init__(self, night: Calculator, checks: Checks) -> None:
        figure, ledger, ladder = night.workings.figure, night.ledger, night.ladder
        self.overtyped = figure("a figure was typed over", None)
        self.fault = figure("first fault of all", fx.IF(checks.fault.eq(""), self.overtyped, checks.fault))
        unshown = count_of(checks.warnings.ne("")) - _WARNINGS_SHOWN
        warnings = join(
            *(fx.IF(text.eq(""), "", join(WARNING, text)) for text in list(checks.warnings)[:_WARNINGS_SHOWN]),
            fx.IF(unshown > 0, phrase(Text(" And {n} more, on the Agreement tab."), n=unshown), ""),
        )
        deal = join(
            _balance(night),
            _if_any(ledger.owed_by_place, Text(" The Pay tab also owes {amount:,.2f} by place.")),
            *(fx.IF(remark.eq(""), "", join(" ", fx.LEFT(remark, 120))) for remark in checks.remarks),
        )
        seats = phrase(Text(" {n} of the prizes are seats."), n=ladder.facts["seats_posted"])
        by_place = join(
            phrase(_BY_PLACE, amount=ledger.still_to_pay), fx.IF(ladder.facts["seats_posted"] > 0, seats, "")
        )
        self.payable = figure("what can be paid", join(OK, fx.IF(night.seats.is_deal, deal, by_place), warnings))
        has_begun = night.seats.is_deal | (night.finishers.count > 0)
        self.text = figure(
            "status", first_of((self.fault.ne(""), self.fault), (has_begun, self.payable), otherwise=START)
        )

        ready = join(OK, phrase(_LADDER_IS_READY, places=ladder.places_paid, total=ladder.total))
        self.of_prizes = figure(
            "status of the prizes",
            first_of(
                (is_stop(self.fault), self.fault), (checks.ladder_fault.ne(""), checks.ladder_fault), otherwise=ready
            ),
        )


def _balance(night: Calculator) -> Expr:
    pot, tip, cash, in_play = night.pot, night.amounts.tip, night.ledger.cash_to_pay, night.ledger.in_play
    paid = night.workings.figure("paid to those at the table", fx.SUM(night.seats.paid))
    seats = night.workings.figure("seats to hand out", fx.SUMPRODUCT(night.places.takes_seat * night.seats.paid.eq(0)))
    satellite = phrase(
        Text(". Seats to hand out: {seats}. Take in {taken:,.2f} and pay {paid:,.2f} now"),
        seats=seats,
        taken=abs(fx.SUMPRODUCT((cash < 0) * cash)),
        paid=fx.SUMPRODUCT((cash > 0) * cash),
    )
    return join(
        fx.IF(pot.seats > 0, satellite, phrase(Text(". Pay {paid:,.2f} now"), paid=fx.SUM(cash))),
        _if_any(paid, Text(" + {amount:,.2f} already paid")),
        _if_any(tip, Text(" + {amount:,.2f} tip")),
        _if_any(in_play, Text(" + {amount:,.2f} left to play for")),
        fx.IF((paid + tip + in_play > 0) & pot.seats.eq(0), join(" = ", fx.FIXED(pot.owed, 2)), ""),
        Text(". The deal balances."),
    )


def _if_any(amount: Area, text: Text) -> Term:
    return fx.IF(amount > 0, phrase(text, amount=amount), "")
