"""The inputs of the final table tab, and the same table in order of action, as the functions take it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..kit import (
    Area,
    Column,
    Expr,
    Flow,
    Inputs,
    Term,
    Text,
    Workings,
    count_of,
    first_of,
    fx,
    number_in,
    phrase,
    styles,
)
from ..kit.cell_tests import is_between, is_empty, says
from ..kit.styles import CHIPS
from .lobby import are_numbers

SEATS = 10
# Seat, position, player, stack, bounty, action, raise and range.
WIDTHS = (7, 9, 11, 10, 9, 12, 9, 19)
SEAT_NUMBER = styles.WHOLE.but(align="center")
SEAT = Text("Seat")
VERDICT = styles.BANNER.but(size=12, bold=True, align="center")
# Not translated: Spanish card rooms use these words.
_ACTIONS = ("Fold", "All-in", "Raise", "Call", "Limp")
_EXAMPLE_STACKS = (52_000, 31_000, 44_000, 24_000, 67_000, 36_000, 18_000)


class Seating(NamedTuple):
    """What is typed. Each list has a row for each seat, round the table."""

    positions: Area
    names: Area
    stacks: Area
    bounties: Area
    actions: Area
    raises: Area
    ranges: Area
    big_blind_seat: Area
    seat: Area
    hand: Area
    big_blind: Area
    blinds: tuple[Area, ...]  # The ante, the big blind ante and the small blind, as the functions take them.
    paid_at_knockout: Area


class InOrder(NamedTuple):
    """Unless noted, each has a row for each turn to act, with the big blind last."""

    turns: Area  # By seat: its turn to act.
    turn: Area  # One cell: the turn of the player who decides.
    stacks: Area
    bounties: Area
    bets: Area
    all_in: Area  # The turn's number, for those who are all-in before the player, and for the player.
    ranges: Area
    other_bets: Area  # One cell: how many have raised, called or limped.
    actions: Area  # By seat: its action.


def bounty_cells(cells: Area, name: str) -> None:
    cells.named(name).validate_number(prompt=Text("The whole amount on this player's head."))


def paid_at_knockout(band: Flow, inputs: Inputs, name: str) -> Area:
    label, prompt = Text("Bounty paid at once, if not half"), Text("100% if the bounties are not progressive.")
    return inputs.number(band, name, label, None, styles.PERCENT, lowest=0.01, highest=1, optional=True, prompt=prompt)


def show_question(verdict: Area, question: Area, name: str) -> None:
    """Colour the verdict while there is a question, which is named so that a conditional format can reach it."""
    verdict.highlight(question.named(name).ne(""), styles.CAUTION)


def draw_seating(page: Flow, workings: Workings, table: Inputs, spot: Inputs) -> Seating:
    """`table` gets what must hold of the table, and `spot` what must hold of the player's decision."""
    left, right = page.split(4, 4)

    def chips(name: str, label: Text, example: int | None, *, needed: bool = False, prompt: Text | None = None) -> Area:
        return table.number(left, name, label, example, CHIPS, positive=needed, optional=not needed, prompt=prompt)

    big_blind = chips("TableBigBlind", Text("Big blind"), 4000, needed=True)
    small_blind = chips("TableSmallBlind", Text("Small blind, if not half"), None, prompt=Text("0 if it is dead."))
    antes = (
        chips("TableAnte", Text("Ante from every player"), None),
        chips("TableBigBlindAnte", Text("Big blind ante"), 4000),
    )
    page.below(left)
    seats, positions, names, stacks, bounties, actions, raises, ranges = page.table(
        [
            Column(SEAT, SEAT_NUMBER),
            Column(Text("Position"), styles.CENTERED.but(color=styles.GREY)),
            Column(Text("Player"), styles.input_of(styles.USER_TEXT)),
            Column(Text("Stack"), styles.input_of(CHIPS)),
            Column(Text("Bounty"), styles.input_of(styles.MONEY)),
            Column(Text("Before you"), styles.input_of(styles.CENTERED)),
            Column(Text("Raise to"), styles.input_of(CHIPS)),
            Column(Text("Range, if you know it"), styles.input_of(styles.USER_TEXT.but(align="center"))),
        ],
        SEATS,
    )
    seats.fill(range(1, SEATS + 1))
    names.named("TablePlayers")
    stacks.fill(_EXAMPLE_STACKS).named("TableStacks").validate_number(prompt=Text("Chips before blinds and antes."))
    bounty_cells(bounties, "TableBounties")
    actions.fill([None] * 3 + ["All-in"]).named("TableActions").validate_choice(_ACTIONS)
    raises.named("TableRaises").validate_number(
        prompt=Text("All that they have bet, with their blind and without any ante.")
    )
    ranges.named("TableRanges").prompt(
        Text(
            "What they bet with, or would call your all-in with. A raise or a limp needs one. Empty is the equilibrium."
        )
    )
    table.require(are_numbers(bounties), Text("Type each bounty as a number, with no letters."))
    big_blind_seat = table.seat(right, "BigBlindSeat", Text("Seat of the big blind"), 6, stacks)
    seat = spot.seat(right, "TableSeat", Text("Your seat"), 5, stacks)
    hand = right.figure(Text("Your hand"), "AJo", styles.input_of(styles.USER_TEXT.but(align="right")))
    hand.named("TableHand").select()
    paid = paid_at_knockout(right, table, "PaidAtKnockout")
    blinds = (*antes, workings.cell(fx.IF(is_between(small_blind, 0, 0), "none", number_in(small_blind))))
    return Seating(
        positions, names, stacks, bounties, actions, raises, ranges, big_blind_seat, seat, hand, big_blind, blinds, paid
    )


def in_order(seating: Seating, workings: Workings, has_chips: Area, table: Inputs, spot: Inputs) -> InOrder:
    last = workings.cell(fx.IF(is_between(seating.big_blind_seat, 1, SEATS), fx.INT(seating.big_blind_seat), SEATS))
    seats = workings.listed("seat of each turn", (fx.MOD(last + turn, SEATS) + 1 for turn in range(SEATS)))
    turns = workings.listed("turn of each seat", (fx.MOD(seat + SEATS - last, SEATS) + 1 for seat in range(SEATS)))
    turn = workings.cell(fx.IF(is_between(seating.seat, 1, SEATS), fx.INDEX(turns, fx.INT(seating.seat)), SEATS))
    playing = workings.column("has chips", lambda seat: fx.INDEX(has_chips, seat), seats)

    def by_turn(label: str, typed: Area) -> Area:
        def copy(seat: Area, plays: Area) -> Expr:
            cell = fx.INDEX(typed, seat)
            return fx.IF(fx.OR(plays.eq(0), is_empty(cell)), "", fx.IFERROR(cell, "?"))

        return workings.column(label, copy, seats, playing)

    table.require(fx.INDEX(has_chips, last) > 0, Text("The big blind's seat has no chips."))
    spot.require(fx.INDEX(playing, turn) > 0, Text("Your seat has no chips."))
    actions = _actions(seating, workings, has_chips, turns, turn, spot)
    bets = _bets(seating, workings, seats, actions, spot)
    all_in = workings.listed(
        "all-in so far", (fx.IF(fx.OR(turn.eq(at + 1), bet.eq("all-in")), at + 1, 0) for at, bet in enumerate(bets))
    )
    # A range beside a fold is ignored, so that it can stay there for another hand.
    ranges = workings.column(
        "range",
        lambda seat, typed: fx.IF(fx.INDEX(actions, seat).eq("fold"), "", typed),
        seats,
        by_turn("typed range", seating.ranges),
    )
    for position, plays, own in zip(seating.positions, has_chips, turns, strict=True):
        behind = fx.SUMPRODUCT(has_chips * (turns > own))
        names: list[tuple[Term, Term]] = [
            (behind.eq(0), Text("BB")),
            (behind.eq(1), Text("SB")),
            (behind.eq(2), Text("Button")),
        ]
        position.put(first_of((plays.eq(0), ""), *names, otherwise=""))
    seating.positions.part(column=-1, height=SEATS, width=2).highlight(
        seating.positions.part(column=-1).relative(fixed_column=True).eq(seating.seat),
        styles.Highlight(styles.GREEN, styles.PALE_GREEN, bold=True),
    )
    stacks, bounties = by_turn("stack", seating.stacks), by_turn("bounty", seating.bounties)
    return InOrder(turns, turn, stacks, bounties, bets, all_in, ranges, workings.cell(fx.COUNT(bets)), actions)


def _actions(seating: Seating, workings: Workings, has_chips: Area, turns: Area, turn: Area, spot: Inputs) -> Area:
    """By seat: all-in, raise, call, fold, or a blank."""

    def action(cell: Area, amount: Area) -> Expr:
        return first_of(
            (says(cell, "all-in", "all in", "x"), "all-in"),
            (says(cell, "call", "limp"), "call"),
            (says(cell, "fold"), "fold"),
            (fx.OR(says(cell, "raise"), fx.AND(is_empty(cell), fx.NOT(is_empty(amount)))), "raise"),
            otherwise=fx.IF(is_empty(cell), "", "?"),
        )

    actions = workings.column("action", action, seating.actions, seating.raises)
    spot.require(
        count_of(actions.eq("?")).eq(0),
        Text("Under “Before you”, choose Fold, All-in, Raise, Call or Limp, or leave it empty for a fold."),
    )
    spot.require(
        fx.SUMPRODUCT(actions.ne("") * turns.eq(turn)).eq(0),
        Text(
            "Your own seat has something under “Before you”. Clear it, or check “Your seat”. For an all-in over your "
            "own raise, use the Bubble tab."
        ),
    )

    def refuse(message: Text, is_fault: Callable[[Area, Area, Area], Expr]) -> None:
        found = workings.column("fault", lambda *row: fx.IF(is_fault(*row), 1, 0), actions, has_chips, turns)
        spot.require(fx.SUM(found).eq(0), phrase(message, seat=fx.MATCH(1, found, 0)))

    refuse(
        Text("Seat {seat} has bet but has no chips. Type their stack from before the hand."),
        lambda action, plays, _: fx.AND(action.ne(""), action.ne("fold"), plays.eq(0)),
    )
    refuse(
        Text(
            "Seat {seat} acts after you, so “Before you” must be empty there. Check your seat and the big blind's: "
            "play starts after the big blind."
        ),
        lambda action, plays, own: fx.AND(action.ne(""), plays > 0, own > turn),
    )
    spot.require(count_of(actions.eq("all-in")) < 3, Text("At most two players can be all-in before you."))
    spot.require(
        fx.OR(fx.SUMPRODUCT(actions.eq("call") + actions.eq("raise")).eq(0), are_numbers(seating.stacks)),
        Text("Type each stack as a number, with no letters."),
    )
    return actions


def _bets(seating: Seating, workings: Workings, seats: Area, actions: Area, spot: Inputs) -> Area:
    """The bets in order of action, for MOVE_EV. They are checked here, so that a message names the seat."""
    done = workings.column("action by turn", lambda seat: fx.INDEX(actions, seat), seats)
    stacks, raises = (
        workings.column("", lambda seat, typed=typed: fx.IFERROR(fx.N(fx.INDEX(typed, seat)), 0), seats)
        for typed in (seating.stacks, seating.raises)
    )
    sizes = workings.block(SEATS, label="bet so far")
    # Above the first is the label, which MAX skips.
    to_call = workings.column(
        "to call", lambda size: fx.IFERROR(fx.MAX(size.part(row=-1), seating.big_blind), 0), sizes
    )
    rows = list(zip(done, stacks, raises, to_call, strict=True))
    sizes.fill(
        fx.MAX(bet, first_of((action.eq("all-in"), stack), (action.eq("raise"), to), otherwise=0))
        for action, stack, to, bet in rows
    )
    bets = workings.listed(
        "bet",
        (
            first_of(
                (fx.OR(action.eq(""), action.eq("fold")), ""),
                (fx.OR(action.eq("all-in"), fx.IF(action.eq("call"), bet, to) >= stack), "all-in"),
                otherwise=fx.IF(action.eq("call"), bet, to),
            )
            for action, stack, to, bet in rows
        ),
    )

    def refuse(message: Text, faults: Iterable[Expr]) -> None:
        found = workings.listed("fault", (fx.IF(fault, 1, 0) for fault in faults))
        spot.require(fx.SUM(found).eq(0), phrase(message, seat=fx.INDEX(seats, fx.MATCH(1, found, 0))))

    refuse(
        Text(
            "Under “Raise to”, type all that seat {seat} has bet, in chips: two big blinds or more, more than the bet "
            "before, and at most their stack."
        ),
        (
            fx.AND(
                action.eq("raise"), fx.OR(to <= bet, to > stack, to < fx.MIN(stack, 2 * number_in(seating.big_blind)))
            )
            for action, stack, to, bet in rows
        ),
    )
    refuse(
        Text("Seat {seat} raised, limped or called a raise. Type the range that they do it with, such as top 20%."),
        (
            fx.AND(
                fx.ISNUMBER(bets[at]),
                is_empty(fx.INDEX(seating.ranges, seats[at])),
                fx.OR(action.eq("raise"), fx.SUMPRODUCT(bets.eq("all-in") * stacks.eq(bet)).eq(0)),
            )
            for at, (action, _, _, bet) in enumerate(rows)
        ),
    )
    return bets
