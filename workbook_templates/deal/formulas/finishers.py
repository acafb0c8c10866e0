"""Those on the roster who have a place and no chips, and the prizes that go to them by place."""

from typing import Any

from pokersheets.core.checks import LARGEST_AMOUNT

from ...kit import Area, Expr, Workings, count_of, each, fx
from .entries import TypedInputs, looked_up
from .ladder import LadderCells
from .roster import Roster
from .rules import INDEX
from .seats import SeatCells


class FinisherCells:
    """`is_nameless` has a row for each place. The other columns have one for each person on the roster."""

    def __init__(
        self, workings: Workings, entries: TypedInputs, roster: Roster, seats: SeatCells, ladder: LadderCells
    ) -> None:
        column, people, began = workings.column, entries.people, entries.values["BeganHand"]
        self.seat = column(
            "row at the table",
            lambda row, name: fx.IF(name.eq(""), 0, fx.IFERROR(fx.MATCH(row, seats.roster_rows, 0), 0)),
            people,
            roster.names,
        )
        self.chips = column("their chips", lambda seat: looked_up(seats.stacks, seat), self.seat)
        self.place = place = column(
            "finished in", lambda own, chips: fx.IF(chips > 0, 0, own), roster.place, self.chips
        )
        self.count = workings.figure("finishers", count_of(place > 0))
        tied = column("with that place", lambda own: fx.IF(own > 0, count_of(place.eq(own)), 0), place)
        self.turn = column(
            "turn among them",
            lambda own, level, row: fx.IF(level > 1, fx.SUMPRODUCT(place.eq(own) * (people <= row)), level),
            place,
            tied,
            people,
        )
        self.prize = column(
            "prize for the place", lambda own, *tie: fx.IF(own > 0, ladder.share(own, *tie), 0), place, tied, self.turn
        )

        self.line = column("line at the desk", lambda own, turn: own + turn - 1, place, self.turn)
        self.last_line = workings.figure("last line with a prize", fx.SUMPRODUCT(fx.MAX((self.prize > 0) * self.line)))

        def by_mistake(own: Area, level: Area, stack: Area) -> Expr:
            were_not_level = stack.eq(0) | (fx.SUMPRODUCT(place.eq(own) * began.ne(stack)) > 0)
            return fx.IF(level > 1, ladder.differ(own, level) & were_not_level, False)

        def holders(at: Area, first: Expr) -> Expr:
            """How many finishers with a place better than `first` hold place `at`, alone or through a tie."""
            return fx.SUMPRODUCT((place < first) * (place + tied > at))

        is_live = each(self.chips) > 0
        self.roster_facts: dict[str, Any] = {
            "finishers": self.count,
            "is_seated": each(self.seat) > 0,
            "is_live": is_live,
            "is_finisher": each(place) > 0,
            "live": seats.live,
            "left": seats.left,
            "winners": workings.figure("winners", count_of(is_live & roster.place.eq(1))),
            "shares_by_mistake": column("shares by mistake", by_mistake, place, tied, began),
            "place_is_taken": column(
                "place is taken",
                lambda own: fx.IF(own > 0, (ladder.of(own) > 0) & (holders(own, own) > 0), False),
                place,
            ),
        }

        # Players go out from the last place up, so each place below the table, or the best finisher, is decided.
        best = workings.figure(
            "best place", fx.IF(self.count > 0, fx.SMALL(place, len(place) - self.count + 1), LARGEST_AMOUNT)
        )
        frontier = workings.figure("last place in play", fx.IF(seats.left > 0, seats.left, best))
        places = entries.places
        self.is_nameless = column(
            "is past, with no name",
            lambda at: (at > frontier) & fx.IF(self.count > 0, holders(at, at + 1).eq(0), True),
            places,
        )
        self.taken_as_paid = workings.figure("taken as paid", fx.SUMPRODUCT(self.is_nameless * ladder.posted))
        has_next = workings.figure("the next place but one is taken", count_of(place.eq(seats.left + 2)) > 0)
        lacks_one_player = each(places).eq(seats.left + 1) & has_next
        self.place_facts: dict[str, Any] = {
            INDEX: places,
            "place": places,
            "prize": ladder.prizes,
            "best_place": best,
            "best": fx.INDEX(roster.names, fx.MATCH(best, place, 0)),
            "is_skipped": each(self.is_nameless) & (self.count > 0) & ((each(ladder.prizes) > 0) | lacks_one_player),
        }
