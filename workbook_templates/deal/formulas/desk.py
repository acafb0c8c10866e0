"""The lines of the Pay tab: one for each place, deal or no deal, and then the tip and the money left to play for."""

from pokersheets.core.deal.inputs import BANK_NOTES
from pokersheets.core.deal.terms import HALF_CENT

from ...kit import Area, Expr, Term, Text, first_of, fx, join, phrase
from .entries import looked_up
from .results import SEAT, Results

PAID, ALREADY_PAID = Text("Paid"), Text("Already paid")
_TIP, _IN_PLAY = Text("Tip or fee"), Text("Left to play for")


class Desk:
    """The top lines are the players in the deal, from the table. The lines below are finishers, from the roster."""

    def __init__(self, results: Results) -> None:
        self._results, workings = results, results.workings
        column, seats, finished, places = workings.column, results.seats, results.finishers, results.entries.places
        self._last = workings.figure(
            "last line with a place",
            fx.IF(results.is_payable, fx.MAX(seats.left, results.ladder.places_paid, finished.last_line), 0),
        )
        self._past_the_last = workings.numbered("lines past it", lambda line: line - self._last, len(places) + 2)
        in_order, room = results.places.in_order, len(results.places.in_order)
        self._seat = column(
            "line: row at the table",
            lambda at: fx.IF(at <= seats.left, fx.INDEX(in_order, fx.MIN(at, room)), 0),
            places,
        )
        self._person = column(
            "line: row on the roster",
            lambda at: fx.IF((at > seats.left) & (at <= self._last), fx.IFERROR(fx.MATCH(at, finished.line, 0), 0), 0),
            places,
        )
        tip, in_play = results.amounts.tip, results.ledger.in_play
        extras = [
            (fx.IF(amount > 0, label, ""), fx.IF(amount > 0, amount, ""))
            for label, amount in ((_TIP, tip), (_IN_PLAY, in_play))
        ]
        (tip_name, tip_amount), (play_name, play_amount) = extras
        # With no tip, the money left to play for moves up a line.
        names, amounts = (
            (fx.IF(tip > 0, first, second), fx.IF(tip > 0, second, ""))
            for first, second in ((tip_name, play_name), (tip_amount, play_amount))
        )
        self.places = self._lines("place", results.places.place, finished.place, places)
        self.names = self._lines("name", seats.labels, results.roster.names, None, names)
        self.prizes = self._lines("prize", results.ledger.seat_due, finished.prize, results.ladder.posted, amounts)
        self._to_pay(amounts)

        def taker(person: Area, posted: Area) -> Expr:
            is_whole = abs(fx.INDEX(finished.prize, person) - posted) < HALF_CENT
            return fx.IF(person > 0, fx.IF(is_whole, fx.INDEX(results.roster.names, person), Text("Shared")), "")

        self.takers = column("who took each prize", taker, self._person, results.ladder.posted)
        typed = workings.listed("bank note", (fx.ROUND(results.entries.number(f"BankNote{n}"), 2) for n in BANK_NOTES))
        self.bank_notes = workings.block(1, len(BANK_NOTES), "in cents, from the largest").fill(
            fx.ROUND(fx.LARGE(typed, n) * 100, 0) for n in BANK_NOTES
        )

    def _to_pay(self, extras: tuple[Expr, Expr]) -> None:
        results, column = self._results, self._results.workings.column
        pot, is_nameless = results.pot, results.finishers.is_nameless
        paid = column(
            "line: was paid",
            lambda seat, person: looked_up(results.seats.paid, seat, looked_up(results.roster.paid, person)),
            self._seat,
            self._person,
        )

        def to_pay(seat: Area, was_paid: Area, nameless: Area, prize: Area) -> Expr:
            cash = fx.INDEX(results.ledger.cash_to_pay, seat)
            by_place = first_of(((was_paid > 0) | nameless, ""), (pot.is_seat(prize), 0), otherwise=prize)
            return fx.IF(seat > 0, fx.IF((was_paid > 0) & cash.eq(0), "", cash), by_place)

        cells = [one.sliding_row() for one in (self._seat, paid, is_nameless, self.prizes)]
        self.to_pay = self._then_extras("to pay", to_pay(*cells), extras)
        odd = phrase(Text("Includes the odd {odd:,.2f}"), odd=results.amounts.odd)
        at_the_table = column(
            "remark at the desk",
            lambda seat, has_odd: join(seat, fx.IF(has_odd, join(fx.IF(seat.eq(""), "", ". "), odd), "")),
            results.seat,
            results.amounts.carries_odd,
        )

        def remark(person: Area, seat: Area, was_paid: Area, nameless: Area, prize: Area) -> Expr:
            return first_of(
                (was_paid >= prize - HALF_CENT, fx.IF(was_paid > 0, PAID, "")),
                (was_paid > 0, phrase(Text("Paid {amount:,.2f} so far"), amount=was_paid)),
                (seat > 0, fx.INDEX(at_the_table, seat)),
                (nameless, ALREADY_PAID),
                (pot.is_seat(prize), SEAT),
                otherwise=fx.IF(person > 0, "", Text("Still to be won")),
            )

        self.remarks = self._then_extras("remark", remark(self._person.sliding_row(), *cells), ("", ""))

    def _lines(
        self, label: str, of_table: Area, of_roster: Area, of_place: Area | None, extras: tuple[Term, Term] = ("", "")
    ) -> Area:
        other: Term = "" if of_place is None else of_place.sliding_row()
        own = looked_up(of_table, self._seat.sliding_row(), looked_up(of_roster, self._person.sliding_row(), other))
        return self._then_extras(label, own, extras)

    def _then_extras(self, label: str, own: Expr, extras: tuple[Term, Term]) -> Area:
        """A column with `own` filled down the lines of the places, and the two `extras` on the lines after them."""
        workings = self._results.workings
        first, second = (workings.cell(fx.IF(self._results.is_payable, extra, "")) for extra in extras)

        def line(past: Area) -> Expr:
            return first_of((past <= 0, own), (past.eq(1), first), (past.eq(2), second), otherwise="")

        return workings.column(f"line: {label}", line, self._past_the_last)
