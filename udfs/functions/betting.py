"""Betting: how often a bet must work or be called, and how to size it."""

from functools import partial

from pokersheets.core.language import Text
from pokersheets.core.odds import betting

from ..arguments import single
from ..arguments.common import POT_BEFORE_BET
from ..arguments.percent_slips import amount_unlike_share, needing_sign, with_bet_as_amount
from ..arguments.ratio_lists import ratios
from ..arguments.seats import NumberList, rows_by_seat
from ..cells import Rows, column
from ..declaration import Argument, Example, Function, Topic

_POT = Argument("pot", single.pot, Text("The pot now, before the first bet."))
_STACK = Argument("stack", single.amount, Text("The smaller of the two stacks, without what is already in the pot."))
_BET = Argument("bet", amount_unlike_share, Text("The bet, as far as the other player can match it."))
_SIZES = partial(ratios, each=needing_sign(betting.BARE_PERCENTAGE))
_CALL_HELP = Text("What the opponent adds to call. By default the risk; if you raise their 50 to 175, this is 125.")


def _line_plan(pot: float, stack: float, sizes: NumberList) -> Rows:
    return rows_by_seat(sizes, betting.line_plan(pot, stack, sizes.values).tolist())


FUNCTIONS = (
    Function(
        "FOLD_EQUITY_REQUIRED",
        Topic.BETTING,
        Text("How often the opponent must fold for a bluff, a semi-bluff or a raise to break even."),
        (
            _POT.with_help(Text("All that you win if they fold. If you raise a bet of 50 into 100, this is 150.")),
            Argument(
                "risk", amount_unlike_share, Text("What you add with this bet or raise, as far as they can match it.")
            ),
            Argument("equity", single.ratio, Text("Your chance to win if called. Omit it for a bluff."), optional=True),
            Argument("call", single.amount, _CALL_HELP, optional=True),
        ),
        with_bet_as_amount(betting.fold_equity_required, "risk", "pot"),
        Example((100, 100, 0.2), 0.2857),
        details=Text("It is 0 when the bet gains even if it is always called. It compares the bet with giving up."),
        cell_by_cell=True,
    ),
    Function(
        "MIN_DEFENSE_FREQ",
        Topic.BETTING,
        Text("How often you must call or raise so that a pure bluff gains nothing: pot / (pot + bet)."),
        (POT_BEFORE_BET, _BET),
        with_bet_as_amount(betting.min_defense_freq),
        Example((100, 50), 0.6667),
        cell_by_cell=True,
    ),
    Function(
        "BLUFFS_PER_VALUE",
        Topic.BETTING,
        Text("The bluffs for each value hand in a balanced river bet: bet / (pot + bet)."),
        (POT_BEFORE_BET, _BET),
        with_bet_as_amount(betting.bluffs_per_value),
        Example((100, 100), 0.5),
        details=Text("0.5 is one bluff for two value hands, so a third of the bets are bluffs."),
        cell_by_cell=True,
    ),
    Function(
        "GEOMETRIC_BET",
        Topic.BETTING,
        Text("The fraction of the pot to bet each time so that the last called bet is exactly all-in."),
        (_POT, _STACK, Argument("bets", single.amount, Text("The bets to get all-in with, such as 3 from the flop."))),
        betting.geometric_bet,
        Example((10, 130, 3), 1),
        cell_by_cell=True,
    ),
    Function(
        "LINE_PLAN",
        Topic.BETTING,
        Text("Plays out a line of called bets. A row for each street: pot, bet, pot after the call, stack left."),
        (
            _POT,
            _STACK,
            Argument("sizes", _SIZES, Text("Each bet as a fraction of the pot, such as 0.75 or 75%. 0 is a check.")),
        ),
        _line_plan,
        Example((10, 60, column(0.5, 0.75, 1)), [[10, 5, 20, 55], [20, 15, 50, 40], [50, 40, 130, 0]]),
        details=Text("No bet is more than the stack left. A blank size gives a blank row."),
    ),
)
