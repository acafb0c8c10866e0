"""Each person's prize and net, and everyone in order of finish, for a league's table."""

from pokersheets.core.deal.inputs import BOUGHT

from ...kit import Area, Expr, Term, cents, count_of, first_of, fx
from .entries import looked_up
from .results import Results

_NO_PLACE = 1e7  # Sorts after every place.


class Standings:
    """`prize` and `net` have a row for each person on the roster."""

    def __init__(self, results: Results) -> None:
        workings, roster, seats, finished = results.workings, results.roster, results.seats, results.finishers
        self.prize = workings.column(
            "prize shown",
            lambda due, seat, place: fx.IF(results.is_payable & (seat + place > 0), due, ""),
            results.ledger.due,
            finished.seat,
            finished.place,
        )
        has_net = workings.figure(
            "has a net", fx.AND(results.is_payable, roster.counts_buy_ins, results.pool.has_prices)
        )
        entry, re_entry, rebuy, add_on = results.pool.price
        # Rebuys that were typed only as a total belong to nobody, so no net would be right.
        is_whole = workings.figure(
            "all that was bought is on the roster",
            has_net & fx.SUMPRODUCT((1 - results.pool.is_on_roster) * results.pool.count).eq(0),
        )

        # Until there is a deal or a winner, someone with no place may still be playing.
        is_over = workings.figure("the night is decided", seats.is_deal | (count_of(finished.place.eq(1)) > 0))

        def net(name: Area, finish: Area, due: Area, buy_ins: Area, rebuys: Area, add_ons: Area) -> Expr:
            put_in = fx.IF(buy_ins > 0, entry + (buy_ins - 1) * re_entry, 0) + rebuys * rebuy + add_ons * add_on
            return fx.IF(fx.AND(is_whole, name.ne(""), is_over | (finish > 0)), cents(due - put_in), "")

        bought = (results.entries.values[name] for name in BOUGHT)
        self.net = workings.column("net", net, roster.names, finished.place, results.ledger.due, *bought)
        place = workings.column(
            "final place", lambda seat, own: looked_up(results.places.place, seat, own), finished.seat, finished.place
        )

        # The people are the rows of the roster, and then those of the table who are not on it.
        listed, everyone = len(place), len(place) + len(seats.stacks)
        keys = workings.block(everyone, label="order of finish")

        def key(is_there: Expr, own: Area) -> Expr:
            return fx.IF(is_there, fx.IF(own > 0, fx.MIN(own, _NO_PLACE), _NO_PLACE) * 2 * everyone + fx.ROW(), "")

        name, has_stack, on_roster = (one.sliding_row() for one in (roster.names, seats.has_stack, seats.roster_rows))
        keys.part(height=listed).fill_down(key(name.ne(""), place.sliding_row()))
        at_table = keys.part(row=listed, height=everyone - listed)
        at_table.fill_down(key(has_stack & on_roster.eq(0), results.places.place.sliding_row()))
        count = workings.figure("people in the results", fx.IF(results.is_payable, fx.COUNT(keys), 0))
        person = workings.numbered(
            "person on each line",
            lambda line: fx.IF(count >= line, fx.MATCH(fx.SMALL(keys, line), keys, 0), 0),
            everyone,
        )

        self._person, self._listed = person, listed
        self._columns = (
            (place, results.places.place),
            (roster.names, seats.labels),
            (self.prize, results.ledger.seat_due),
            (self.net, None),
        )

    def __len__(self) -> int:
        return len(self._person)

    def line(self, number: Expr) -> list[Expr]:
        """The place, the name, the prize and the net on that line of the results."""
        row = fx.INDEX(self._person, number)

        def cell(of_roster: Area, of_table: Area | None) -> Expr:
            other: Term = "" if of_table is None else fx.INDEX(of_table, row - self._listed)
            return first_of((row.eq(0), ""), (row <= self._listed, fx.INDEX(of_roster, row)), otherwise=other)

        place, *others = (cell(*sources) for sources in self._columns)
        return [fx.IF(place.eq(0), "", place), *others]
