"""From the pool to the ladder of prizes that is posted, dealt and paid."""

from typing import Any

from pokersheets.core.deal import ladder as core
from pokersheets.core.deal.inputs import LADDER
from pokersheets.core.deal.rulebook.prizes import LADDER_FAULTS, MOST_PLACES, POSTED_FAULTS, PRIZE_FAULTS, SAVE_FAULTS
from pokersheets.core.deal.rules import ROWS
from pokersheets.core.deal.terms import CENT, HALF_CENT, YesOrNo
from pokersheets.core.tournament.places_paid import ENTRIES_FOR_ANOTHER_PLACE, PERCENT_PAID

from ...kit import Area, Expr, Term, Text, Workings, cents, count_of, first_of, fx, join
from ...kit.banner import stop
from .entries import TypedInputs
from .prize_pool import PrizePoolCells
from .rounding import odd_part, ratio, rounded
from .rules import INDEX, Rules

_NO_ROOM = Text("Every place of this sheet is paid already, so there is no row for the bubble.")
_TYPE_THEM = Text("Type the prizes on the Prizes tab.")
_TYPE_OR_SUGGEST = Text("On the Prizes tab, type the prizes or their percentages, or ask for a suggestion.")


class LadderCells:
    """`prizes` has the money for each place, with any save that is not only being tried."""

    def __init__(self, workings: Workings, entries: TypedInputs, rules: Rules, pool: PrizePoolCells) -> None:
        self._workings, self._entries, self._pool = workings, entries, pool
        self.facts = facts = self._typed_facts()
        self.before_save, unit = self._before_save(facts)
        self._save(unit)
        self.places_paid = workings.figure("places paid", count_of(self.prizes > 0))
        self.total = workings.figure("all the prizes", cents(fx.SUM(self.prizes)))
        # The running total is what is rounded, so that paying by place makes or loses no cent.
        running = workings.block(len(self.prizes) + 1, label="prizes above")
        running.fill_down(fx.SUM(running.sliding_row().part(row=-1), self.prizes.sliding_row().part(row=-1)))
        self._cents = workings.column("in cents", lambda total: fx.ROUND(cents(total) * 100, 0), running)
        above = self._cents.part(height=len(self.prizes))
        self.posted = workings.column("prize, in whole cents", lambda total: (total.part(row=1) - total) / 100, above)
        facts |= {"places_posted": self.places_paid, "first_posted": self.prizes[0]}
        for name, prizes in (("seats_before_save", self.before_save), ("seats_posted", self.prizes)):
            is_seat = (prizes > 0) * (abs(prizes - facts["seat_value"]) < HALF_CENT)
            facts[name] = workings.figure(name, count_of(is_seat))
        none = first_of((facts["places_with_money"] > 0, ""), (pool.prizes > 0, _TYPE_OR_SUGGEST), otherwise=_TYPE_THEM)
        is_full = (self.save > 0) & (facts["places_with_money"] >= len(self.prizes))
        self.faults = [
            *rules.stops((*PRIZE_FAULTS, *LADDER_FAULTS), facts),
            none,
            *rules.stops((*SAVE_FAULTS, *POSTED_FAULTS), facts),
            stop(is_full, join(entries.where("SaveAmount"), ": ", _NO_ROOM)),
        ]

    def differ(self, place: Expr, tied: Expr) -> Expr:
        return self.of(place) > self.of(place + tied - 1)

    def of(self, place: Expr) -> Expr:
        # The cell below the last prize is empty.
        rows = len(self.prizes) + 1
        return fx.SUM(fx.INDEX(self.prizes.part(height=rows), fx.MIN(place, rows)))

    def share(self, place: Expr, tied: Term = 1, turn: Term = 1) -> Expr:
        """What one of the `tied` players gets. Spare cents go to the first in `turn`, which counts from 1."""
        before, after = (fx.INDEX(self._cents, fx.MIN(last, len(self._cents))) for last in (place, place + tied))
        return fx.INT((after - before + tied - turn) / tied) / 100

    def _typed_facts(self) -> dict[str, Any]:
        workings, entries, pool, figure = self._workings, self._entries, self._pool, self._workings.figure
        has_amounts, has_percents = (figure(f"has {name}", fx.SUM(entries.values[name]) > 0) for name in LADDER)
        given, typed = (
            workings.column("prize, as typed", lambda *both: fx.IF(has_amounts, *both), *(lists[n] for n in LADDER))
            for lists in (entries.typed, entries.values)
        )
        listed, seat_value = figure("their total", fx.SUM(typed)), entries.number("SeatValue")
        places = fx.IF(
            seat_value > 0,
            fx.ROUNDUP(fx.ROUND(pool.prizes / seat_value, 9), 0),
            entries.number(
                "PlacesPaid",
                fx.MIN(_usual_places_paid(pool.entries), fx.IF(pool.count[0] > 0, pool.count[0], pool.entries)),
            ),
        )
        asked_unit = figure("round prizes to", entries.number("RoundPrizesTo", CENT))
        # Below the last prize is an empty cell.
        return {
            INDEX: entries.places,
            ROWS: dict.fromkeys(LADDER, entries.places),
            "place": entries.places,
            "typed": typed,
            "has_amounts": has_amounts,
            "has_percents": has_percents,
            "suggests": figure("suggests prizes", entries.chose("SuggestPrizes", YesOrNo.YES)),
            "is_gap": workings.column("is a gap", lambda prize: prize.eq("") & fx.ISNUMBER(prize.part(row=1)), given),
            "rises": _rises(workings, typed, 0),
            "top": typed[0],
            "listed": listed,
            "listed_percent": fx.IF(listed > 10, listed, listed * 100),
            "pool": pool.prizes,
            "people": pool.count[0],
            "seat_value": seat_value,
            "has_places_paid": entries.has("PlacesPaid"),
            "places_paid": figure("places to pay", places),
            "round_prizes_to": asked_unit,
            "prize_unit": figure("in whole cents", fx.MAX(CENT, cents(asked_unit))),
        }

    def _before_save(self, facts: dict[str, Any]) -> tuple[Area, Area]:
        """The prizes, and their unit."""
        workings, entries, pool, places = self._workings, self._entries, self._pool.prizes, self._entries.places
        paid, seat_value = facts["places_paid"], facts["seat_value"]
        on_curve = workings.figure("suggests a curve", facts["suggests"] & seat_value.eq(0))
        in_seats = workings.figure("suggests seats", facts["suggests"] & (seat_value > 0))

        def weight(place: Area, percent: Area) -> Expr:
            return fx.IF(on_curve, fx.IF(place <= paid, 1 / (place + core.CURVE_OFFSET), 0), percent)

        weights = workings.column("weight", weight, places, entries.values["PrizePercents"])
        total = workings.figure("all the weights", fx.SUM(weights))
        units = workings.listed("round units", core.ROUND_UNITS)
        roomy = workings.figure(
            "largest unit", fx.ROUND(ratio(pool / (paid + core.CURVE_OFFSET), total) / core.UNITS_IN_LAST_PRIZE, 6)
        )
        usual_unit = fx.MAX(
            fx.IF(self._pool.is_whole, 1, CENT),
            fx.IF(on_curve, fx.INDEX(units, fx.MAX(1, count_of(units <= roomy))), CENT),
        )
        unit = workings.figure(
            "unit of the prizes", fx.IF(entries.has("RoundPrizesTo"), facts["prize_unit"], usual_unit)
        )
        odd = workings.figure("odd part for first prize", fx.IF(on_curve, odd_part(pool, unit), 0))
        rate = workings.figure("shared by weight", pool - odd)
        exact = workings.column("exact prize", lambda own: ratio(own, total) * rate, weights)

        def prize(place: Area, typed: Area, worked_out: Area) -> Expr:
            seat = cents(fx.MAX(0, fx.MIN(seat_value, pool - (place - 1) * seat_value)))
            by_weight = fx.IF(place.eq(1), cents(worked_out + odd), worked_out)
            return first_of((facts["has_amounts"], typed), (in_seats, seat), otherwise=by_weight)

        worked_out = rounded(workings, "prize", exact, places, unit).amounts
        prizes = workings.column("before any save", prize, places, facts["typed"], worked_out)
        facts["places_meant"] = count_of(weights > 0)
        facts["places_with_money"] = workings.figure("places with money", count_of(prizes > 0))
        return prizes, unit

    def _save(self, unit: Area) -> None:
        """The top prizes pay for the save in proportion. Their contributions are rounded, so no prize can grow."""
        workings, entries, places, before = self._workings, self._entries, self._entries.places, self.before_save
        paid = self.facts["places_with_money"]
        self.save = save = workings.figure("save", cents(entries.number("SaveAmount")))
        payers = workings.figure("prizes that pay for it", entries.number("SaveFromTop", 1))
        top = workings.figure("their total", fx.SUMPRODUCT((places <= payers) * before))
        exact = workings.column(
            "gives to the save", lambda place, own: fx.IF(place <= payers, ratio(own * save, top), 0), places, before
        )
        self.with_save = workings.column(
            "with the save",
            lambda place, own, given: fx.IF(place.eq(paid + 1), save, fx.ROUND(own - given, 6)),
            places,
            before,
            rounded(workings, "save", exact, places, unit).amounts,
        )
        save_paid = workings.figure("save that is paid", fx.IF(entries.chose("SaveIsTrial", YesOrNo.YES), 0, save))
        self.prizes = workings.column("ladder", lambda *both: fx.IF(save_paid > 0, *both), self.with_save, before)
        self.facts |= {"save": save, "save_paid": save_paid, "payers": payers, "top_prizes": top}
        self.facts["last_before_save"] = workings.figure("last prize before it", fx.INDEX(before, fx.MAX(1, paid)))
        self.facts["rises_after_save"] = _rises(workings, self.with_save, HALF_CENT)


def _rises(workings: Workings, prizes: Area, tolerance: float) -> Area:
    def rises(prize: Area) -> Expr:
        above = prize.part(row=-1)  # Above the first is a label.
        return fx.IF(fx.ISNUMBER(above), prize > above + tolerance, False)

    return workings.column("rises", rises, prizes)


def _usual_places_paid(entries: Area) -> Expr:
    small_game = fx.SUM(1, *(fx.IF(entries >= least, 1, 0) for least in ENTRIES_FOR_ANOTHER_PLACE))
    return fx.MIN(fx.MAX(small_game, fx.ROUNDUP(entries * PERCENT_PAID / 100, 0)), fx.INT(entries), MOST_PLACES)
