"""Who comes ahead of whom at the table: among those who are out, for the seats of a satellite, and on the pages."""

from pokersheets.core.deal.terms import YesOrNo

from ...kit import Area, Expr, Workings, count_of, first_of, fx
from .entries import TypedInputs, position_of
from .ladder import LadderCells
from .pot import PotCells
from .seats import SeatCells

_FINISHED, _EMPTY = -2, -3  # The standings of a player who has a place, and of an empty row.


class Places:
    """The rulebook reads its attributes as facts, by their names."""

    def __init__(
        self, workings: Workings, entries: TypedInputs, seats: SeatCells, ladder: LadderCells, pot: PotCells
    ) -> None:
        self._workings, self._entries, self._seats = workings, entries, seats
        column, rows, began = workings.column, entries.seats, seats.terms["BeganHand"]
        is_out = column(
            "is just out",
            lambda has, stack, done: fx.AND(has, stack.eq(0), ~done),
            seats.has_stack,
            seats.stacks,
            seats.is_finisher,
        )
        all_given = workings.figure(
            "all who are out have a stack for the hand", fx.SUMPRODUCT(is_out * began.eq(0)).eq(0)
        )

        def standing_of(stack: Area, out: Area, start: Area, done: Area) -> Expr:
            by_hand = -1 / (1 + fx.IF(all_given, start, 0))
            return first_of((stack > 0, stack), (out, by_hand), (done, _FINISHED), otherwise=_EMPTY)

        standing = column("standing", standing_of, seats.stacks, is_out, began, seats.is_finisher)
        ahead = column("players ahead", lambda own: count_of(standing > own), standing)
        level = column("players level", lambda own: count_of(standing.eq(own)), standing)

        def prize(out: Area, own: Area, above: Area, tied: Area, row: Area, won: Area) -> Expr:
            return fx.IF(out, ladder.share(above + 1, tied, fx.SUMPRODUCT(standing.eq(own) * (rows <= row))), won)

        self.prize_if_out = column("prize, if out", prize, is_out, standing, ahead, level, rows, pot.finisher_prize)
        self.shares_place, self.order_is_unknown = (
            column(
                "splits unequal prizes",
                lambda out, above, tied, known=known: fx.IF(out & known, ladder.differ(above + 1, tied), False),
                is_out,
                ahead,
                level,
            )
            for known in (all_given, ~all_given)
        )
        self._hand_out_seats(pot, ahead)
        self._put_in_order(ahead)

    def _hand_out_seats(self, pot: PotCells, ahead: Area) -> None:
        column, rows, seats = self._workings.column, self._entries.seats, self._seats

        def claim_of(has: Area, done: Area, wish: Area, above: Area) -> Expr:
            """Lower is better: those marked Yes, then the unmarked, then No, each by standing."""
            group = first_of((wish.eq(position_of(YesOrNo.YES)), 0), (wish.eq(position_of(YesOrNo.NO)), 2), otherwise=1)
            return fx.IF(has & ~done, group, 3) * len(rows) + above

        wishes = seats.typed_terms["TakesSeat"]
        claims = column("claim to a seat", claim_of, seats.has_stack, seats.is_finisher, wishes, ahead)
        turns = column("turn for a seat", lambda own, row: _turn(claims, own, rows, row), claims, rows)
        self.takes_seat = column(
            "takes a seat",
            lambda turn, won: (turn <= pot.seats) | ((won > 0) & pot.is_seat(won)),
            turns,
            pot.finisher_prize,
        )
        last = self._workings.figure("claim of the last seat", fx.SUMPRODUCT(turns.eq(pot.seats) * (claims + 1)) - 1)
        self.loses_tie_for_seat = column(
            "loses a tie", lambda takes, claim: ~takes & claim.eq(last), self.takes_seat, claims
        )

    def _put_in_order(self, ahead: Area) -> None:
        """The winner or the title holder, then by chips, then those who played on and went out, then the rest."""
        workings, column, rows, seats = self._workings, self._workings.column, self._entries.seats, self._seats
        title, room = self._entries.typed["TitleGoesTo"], len(rows)
        has_title = column(
            "has the title", lambda stack, label: (stack > 0) & label.eq(title), seats.stacks, seats.labels
        )
        self.title_is_absent = title.ne("") & count_of(has_title).eq(0)

        def rank(stack: Area, typed: Area, titled: Area, above: Area) -> Expr:
            with_chips = first_of((typed.eq(1), -2), (typed > 0, room + typed), (titled, -1), otherwise=above)
            return fx.IF(stack > 0, with_chips, 3 * room + above)

        ranks = column("rank", rank, seats.stacks, seats.typed_place, has_title, ahead)
        self.place = column(
            "finishing place",
            lambda own, typed: fx.IF(typed > 0, typed, 1 + count_of(ranks < own)),
            ranks,
            seats.typed_place,
        )
        lines = column("line on the pages", lambda own, row: _turn(ranks, own, rows, row), ranks, rows)
        self.in_order = workings.column(
            "row, for each line", lambda line: fx.IF(line <= seats.players, fx.MATCH(line, lines, 0), ""), rows
        )


def _turn(keys: Area, own: Area, rows: Area, row: Area) -> Expr:
    """The place in line, from 1: the lower key first, then the earlier row."""
    return fx.SUMPRODUCT((keys < own) + keys.eq(own) * (rows <= row))
