"""Deals: sharing the prizes among the players who are left."""

from collections.abc import Callable

from pokersheets import core
from pokersheets.core.checks import Floats
from pokersheets.core.language import Text

from ..arguments import single
from ..arguments.common import PLAYER, PRIZES, STACKS
from ..arguments.percent_slips import amount_unlike_share, refuse_share
from ..arguments.seats import NumberList, seats
from ..cells import Result, column
from ..declaration import Argument, Example, Function, Topic

_PLAY_FOR = Argument(
    "play_for",
    amount_unlike_share,
    Text(
        "Money left to play for. It comes off the top prizes, lowering them to one level, but not below the last prize."
    ),
    optional=True,
)
_FINAL_TABLE = (column(2_500_000, 1_500_000, 1_000_000), column(10_000, 6_000, 4_000))


def _for_each_seat(method: Callable[..., Floats]) -> Callable[..., Result]:
    def compute(stacks: NumberList, prizes: Floats, player: float | None = None, **terms: float) -> Result:
        refuse_share("play_for", terms.get("play_for", 0), "prizes", float(prizes.sum()))
        return stacks.result(method(stacks.values, prizes, **terms), player)

    return compute


def _round_payouts(amounts: NumberList, unit: float) -> Result:
    return amounts.result(core.round_payouts(amounts.values, unit))


FUNCTIONS = (
    Function(
        "ICM_EQUITY",
        Topic.DEALS,
        Text("What each stack is worth in prize money by the Independent Chip Model. Exact, never sampled."),
        (STACKS, PRIZES, PLAYER, _PLAY_FOR),
        _for_each_seat(core.icm_equity),
        Example(_FINAL_TABLE, column(7678.57, 6550, 5771.43), decimals=2),
        details=Text("With `play_for`, the result is what each player locks up now."),
    ),
    Function(
        "CHIP_CHOP",
        Topic.DEALS,
        Text("A deal by chips: everyone gets the smallest prize still to be won, and the rest goes by chips."),
        (STACKS, PRIZES, PLAYER, _PLAY_FOR),
        _for_each_seat(core.chip_chop),
        Example(_FINAL_TABLE, column(8000, 6400, 5600)),
        details=Text("On the bubble the smallest prize is 0. A big leader can get more than first prize."),
    ),
    Function(
        "EVEN_CHOP",
        Topic.DEALS,
        Text("A deal in equal shares, whatever the stacks."),
        (STACKS, PRIZES, PLAYER, _PLAY_FOR),
        _for_each_seat(core.even_chop),
        Example((*_FINAL_TABLE, 0, 2000), column(6000, 6000, 6000)),
    ),
    Function(
        "CHIP_EV",
        Topic.DEALS,
        Text("Each player's share of the chips times the prizes left, with no guaranteed minimum."),
        (STACKS, PRIZES, PLAYER),
        _for_each_seat(core.chip_ev),
        Example(_FINAL_TABLE, column(10_000, 6000, 4000)),
    ),
    Function(
        "ROUND_PAYOUTS",
        Topic.DEALS,
        Text("Rounds amounts to a unit that can be paid, and keeps their total to the cent."),
        (
            Argument("amounts", seats, Text("The amounts to pay, in one row or column. A blank stays blank.")),
            Argument("unit", single.amount, Text("The smallest note or coin to pay in, such as 0.01, 1, 5 or 100.")),
        ),
        _round_payouts,
        Example((column(7678.57, 6550, 5771.43), 100), column(7700, 6500, 5800)),
        details=Text(
            "Each amount is rounded down. What is left goes out a unit at a time, largest remainder first; ties go to "
            "the larger amount, then to the earlier row. A last part of a unit goes to the next in line."
        ),
    ),
)
