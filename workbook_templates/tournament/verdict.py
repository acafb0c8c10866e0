"""The final table tab's answer: the best move with one hand, each move in money, and the chart of all hands."""

from typing import NamedTuple

from pokersheets.core.cards.starting_hands import HAND_CLASSES

from ..kit import Answer, Area, Expr, Flow, Text, Workings, first_of, fx, join, number_in, phrase, styles
from ..kit.cell_tests import is_empty
from ..kit.hand_chart import SIDE, value_here
from .seating import SEATS, VERDICT, InOrder, Seating, show_question

ROWS = 3 + SIDE
_DEEP = 15  # In big blinds.
_HAND = styles.Style(size=8, color=styles.GREY, align="center", wrap=True, border="box")
_MOVE = styles.Style(bold=True, align="center", shrink=True, border="box")
_CALL = Text("Call. It wins {amount:,.2f} more than folding.")
_PUSH = Text("Push. It wins {amount:,.2f} more than folding.")
_PUSH_OVER_LIMPS = Text("Push. It wins {amount:,.2f} more than checking.")
_FOLD = Text("Fold. Going all-in loses {amount:,.2f}.")
_FOLD_TO_AN_ALL_IN = Text("Fold. Calling loses {amount:,.2f}.")
_CHECK = Text("Check. Going all-in loses {amount:,.2f}.")
_FOLD_OR_CALL = Text("Do not push: it loses {amount:,.2f} beside folding. A call may still be right.")
_FOLD_OR_RAISE = Text("Do not push: it loses {amount:,.2f} beside folding. A small raise may still be right.")


class Moves(NamedTuple):
    all_in: Answer
    call: Answer  # It is refused where there is no all-in to call.


def draw_verdict(
    band: Flow, workings: Workings, seating: Seating, order: InOrder, question: Area, gains: Moves, charts: Moves
) -> None:
    def shown(answer: Answer) -> list[Expr]:
        return [fx.IF(question.eq(""), cell, "") for cell in answer.cells()]

    banner, moves = band.take(2), band.take()
    all_in, call = (
        workings.cell(fx.IF(is_empty(seating.hand), "", shown(answer)[0])).named(name)
        for answer, name in zip(gains, ("TableAllInGain", "TableCallGain"), strict=True)
    )
    gain, calls = workings.cell(_better(all_in, call)).named("TableGain"), _calls(all_in, call)
    can_check = _can_check(seating, order)
    verdict = first_of(
        (question.ne(""), question),
        (fx.NOT(gains.all_in.ok), ""),
        (is_empty(seating.hand), Text("Type your hand, such as AJo or AhJd.")),
        (fx.AND(gain > 0, calls), phrase(_CALL, amount=gain)),
        (gain > 0, fx.IF(can_check, phrase(_PUSH_OVER_LIMPS, amount=gain), phrase(_PUSH, amount=gain))),
        (calls, phrase(_FOLD_TO_AN_ALL_IN, amount=-gain)),
        (can_check, phrase(_CHECK, amount=-gain)),
        (_faces_a_bet(order, charts), phrase(_FOLD_OR_CALL, amount=-gain)),
        (_may_raise_small(seating, order, charts), phrase(_FOLD_OR_RAISE, amount=-gain)),
        otherwise=phrase(_FOLD, amount=-gain),
    )
    banner.merged(verdict, VERDICT).named("TableVerdict")
    show_question(banner, question, "TableQuestion")
    banner.highlight(number_in(gain) > 0, styles.GOOD).highlight(fx.ISNUMBER(gain), styles.BAD)
    labels = (
        fx.IF(can_check, _in_money(Text("Check"), 0), _in_money(Text("Fold"), 0)),
        fx.IF(fx.ISNUMBER(call), _in_money(Text("Call"), call), fx.IF(can_check, "", Text("Call: not counted"))),
        _in_money(Text("All-in"), all_in),
    )
    for label, column, width, color in zip(
        labels, (0, 4, 9), (4, 5, 4), (styles.GREY, styles.BLUE, styles.GREEN), strict=True
    ):
        moves.part(column=column, width=width).merged(fx.IF(fx.ISNUMBER(gain), label, ""), _MOVE.but(color=color))
    _chart(band.take(SIDE), workings, *(workings.block(SIDE, SIDE).fill(shown(each)) for each in charts))


def limit_of_the_verdict(seating: Seating, order: InOrder, charts: Moves) -> Expr:
    """What the model leaves out of this very decision, or a blank."""
    return charts.all_in.then(
        first_of(
            (
                _can_check(seating, order),
                Text("A check is valued as if the hand were checked down, which flatters it."),
            ),
            (
                _faces_a_bet(order, charts),
                Text("A call or a small raise needs play after the flop, so neither is counted."),
            ),
            (
                order.other_bets > 0,
                Text("A call is valued as if the hand were checked down, which flatters a weak hand."),
            ),
            (
                _may_raise_small(seating, order, charts),
                Text("With over 15 big blinds a small raise is often better than either move. It is not counted."),
            ),
            otherwise="",
        )
    )


def _can_check(seating: Seating, order: InOrder) -> Expr:
    are_limps = fx.MAX(order.bets) <= seating.big_blind
    longer_all_ins = fx.SUMPRODUCT(
        order.bets.eq("all-in") * (order.stacks > seating.big_blind + number_in(seating.blinds[0]))
    )
    return fx.AND(order.turn.eq(SEATS), order.other_bets > 0, are_limps, longer_all_ins.eq(0))


def _may_raise_small(seating: Seating, order: InOrder, charts: Moves) -> Expr:
    stack = fx.MIN(number_in(fx.INDEX(order.stacks, order.turn)), fx.LARGE(order.stacks, 2))
    return fx.AND(fx.NOT(charts.call.ok), fx.IFERROR(stack > _DEEP * seating.big_blind, False))


def _faces_a_bet(order: InOrder, charts: Moves) -> Expr:
    """A raise or a limp, which cannot be called."""
    return fx.AND(order.other_bets > 0, fx.NOT(charts.call.ok))


def _better(all_in: Area, call: Area) -> Expr:
    return fx.IF(fx.ISNUMBER(all_in), fx.MAX(all_in, call), "")


def _calls(all_in: Area, call: Area) -> Expr:
    return fx.IF(fx.COUNT(all_in, call).eq(2), call >= all_in, False)


def _in_money(move: Text, gain: Expr | float) -> Expr:
    return join(move, "  ", fx.IF(fx.N(gain) > 0, "+", ""), fx.FIXED(gain, 2))


def _chart(chart: Area, workings: Workings, all_ins: Area, calls: Area) -> None:
    gains = workings.block(SIDE, SIDE).fill(map(_better, all_ins, calls)).named("TableChart")
    called = workings.block(SIDE, SIDE).fill(fx.IF(_calls(*pair), 1, 0) for pair in zip(all_ins, calls, strict=True))
    chart.style(_HAND)
    for cell, hand, gain in zip(chart, HAND_CLASSES, gains, strict=True):
        size = fx.ABS(gain)
        amount = fx.IF(
            size < 9950,
            fx.FIXED(gain, first_of((size < 1, 2), (size < 10, 1), otherwise=0), True),
            join(fx.FIXED(gain / 1000, 0, True), "k"),
        )
        cell.put(fx.IF(fx.ISNUMBER(gain), join(hand, fx.CHAR(10), fx.IF(gain > 0, "+", ""), amount), ""))
    gains_here = number_in(value_here(chart, gains)) > 0
    is_called = value_here(chart, called.named("TableChartCalls")) > 0
    chart.highlight(fx.AND(gains_here, is_called), styles.Highlight(styles.PAPER, styles.BLUE, bold=True))
    chart.highlight(gains_here, styles.Highlight(styles.PAPER, styles.GREEN, bold=True))
