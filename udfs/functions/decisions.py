"""Decisions at a table: what to do with this hand, from this seat, for these prizes."""

from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from pokersheets import core
from pokersheets.core import checks
from pokersheets.core.checks import Floats
from pokersheets.core.errors import InputError, at_position
from pokersheets.core.language import Text, tr

from ..arguments import table as kinds
from ..arguments.common import amount, optional
from ..arguments.seats import NumberList
from ..cells import Result, Rows, column
from ..declaration import Argument, Example, Function, Topic
from ..one_thread import on_one_thread

if TYPE_CHECKING:
    from pokersheets.core.push_fold.table.hand_gains import HandGains

_Cell = TypeVar("_Cell")
_Hands = str | Floats | kinds.HandCells | None

_SEAT = amount("seat", Text("The position in stacks, from 1, of the player who decides."))
_HAND = Argument(
    "hand",
    kinds.hands,
    Text("Such as AhJd or AJo. Several cells get an answer each. Omit it for all hands, as 13 by 13 cells."),
    optional=True,
)
_HANDS_AHEAD = optional("hands_ahead", Text("How many more hands to play out before ICM takes over. By default none."))


def _index(stacks: NumberList, position: float, name: str) -> int:
    index = checks.whole(position, name, 1, stacks.size) - 1
    if index not in stacks.taken:
        raise InputError(tr("{name}: position {position} of stacks has no chips.", name=name, position=index + 1))
    return index


def _answers(gains: "HandGains", hand: _Hands) -> Result:
    """A hand whose cards the others must hold is a blank among several, and an error alone."""
    if hand is None:
        cells = gains.chart()
    elif isinstance(hand, kinds.HandCells):
        cells = np.full((hand.height, hand.width), np.nan)
        for index, text in hand.texts.items():
            cells.flat[index] = gains.average(text, at_position("hand", index))
    else:
        return gains.of(hand)
    return [["" if np.isnan(gain) else gain for gain in row] for row in cells.tolist()]


def _by_seat(name: str, given: tuple[dict[int, _Cell], int] | None, stacks: NumberList) -> list[_Cell | None]:
    """An item for each seat up to the last one taken."""
    typed, cells = given or ({}, stacks.size)
    kinds.refuse_another_size(name, cells, stacks)
    typed = {_index(stacks, index + 1, name): cell for index, cell in typed.items()}
    return [typed.get(index) for index in range(int(stacks.taken[-1]) + 1)]


@on_one_thread
def _all_in_ev(
    seat: float, ranges: tuple[dict[int, str], int] | None = None, hand: _Hands = None, **terms: Any
) -> Result:
    from pokersheets.core.push_fold.table.moves import all_in_gains

    stacks, table = terms["stacks"], core.Table.of(**kinds.table_terms(**terms))
    by_seat = _by_seat("ranges", ranges, stacks)
    return _answers(all_in_gains(table, _index(stacks, seat, "seat"), by_seat), hand)


@on_one_thread
def _move_ev(
    seat: float,
    move: str,
    bets: tuple[dict[int, float | str], int] | None = None,
    ranges: tuple[dict[int, str], int] | None = None,
    hand: _Hands = None,
    **terms: Any,
) -> Result:
    from pokersheets.core.push_fold.table.moves import move_gains

    stacks, table = terms["stacks"], core.Table.of(**kinds.table_terms(**terms))
    so_far = _by_seat("bets", bets, stacks), _by_seat("ranges", ranges, stacks)
    return _answers(move_gains(table, _index(stacks, seat, "seat"), move, *so_far), hand)


@on_one_thread
def _nash_chart(seat: float, all_in: list[float] | None = None, hands_ahead: int = 0, **terms: Any) -> Floats:
    stacks, table = terms["stacks"], core.Table.of(**kinds.table_terms(**terms))
    before = [_index(stacks, position, "all_in") for position in all_in or ()]
    return core.nash_chart(table, _index(stacks, seat, "seat"), before, hands_ahead)


@on_one_thread
def _nash_ranges(hands_ahead: int = 0, **terms: Any) -> Rows:
    from pokersheets.core.cards.notation.range_writer import write_range

    return [
        [seat + 1, ", ".join(str(other + 1) for other in all_in), share, write_range(chart)]
        for seat, all_in, share, chart in core.nash_ranges(core.Table.of(**kinds.table_terms(**terms)), hands_ahead)
    ]


@on_one_thread
def _fgs_equity(hands: int, **terms: Any) -> Result:
    stacks: NumberList = terms["stacks"]
    given = kinds.table_terms(**terms)
    core.Table.of(**given)  # Its messages count positions as the user does.
    # An empty seat must not share the prizes of those who have just busted.
    seated = {name: given[name][stacks.taken] for name in ("stacks", "bounties") if given[name] is not None}
    return stacks.result(core.fgs_equity(core.Table.of(**given | seated), hands))


_BUBBLE = (column(40_000, 15_000, 5000, 40_000), column(50, 30, 20), 1000)

FUNCTIONS = (
    Function(
        "ALL_IN_EV",
        Topic.PUSH_FOLD,
        Text("The money that a seat gains by pushing or calling all-in, over folding. Above 0, go all-in."),
        (
            *kinds.BEFORE,
            _SEAT,
            Argument(
                "ranges",
                kinds.ranges,
                Text(
                    "Shaped like stacks. Before seat, the range that a player went all-in with; blank is a fold. After "
                    "seat, the range that they call with; blank is the equilibrium."
                ),
                optional=True,
            ),
            _HAND,
            *kinds.AFTER,
        ),
        _all_in_ev,
        Example((*_BUBBLE, 4, column("random", "", "", ""), "QQ"), 2.2, decimals=1),
        details=Text("Split pots, side pots and bounties count. Up to three players can be all-in."),
    ),
    Function(
        "MOVE_EV",
        Topic.PUSH_FOLD,
        Text("The money that a seat gains by going all-in or calling one, after any raises or limps, over folding."),
        (
            *kinds.BEFORE,
            _SEAT,
            Argument(
                "move", kinds.move, Text('"all-in", or "call": match an all-in and keep any chips that are left.')
            ),
            Argument(
                "bets",
                kinds.bets,
                Text(
                    "Shaped like stacks. Before seat, what each player raised or called to, with their blind and "
                    'without any ante, or "all-in", "call" or "limp". Blank is a fold.'
                ),
                optional=True,
            ),
            Argument(
                "ranges",
                kinds.ranges,
                Text(
                    "Shaped like stacks. Before seat, the range that a player bet with, which a raise or a limp needs. "
                    "After seat, the range that they call an all-in with. Blank is the equilibrium."
                ),
                optional=True,
            ),
            _HAND,
            *kinds.AFTER,
        ),
        _move_ev,
        Example(
            (column(20, 20, 20), 60, 1, 3, "all-in", column(2, "", ""), column("72o", "", ""), "T5o"), 3.5, decimals=2
        ),
        details=Text(
            "Where there is nothing to call, the gain is over checking. Everyone plays the rest of the hand at "
            "equilibrium, and those with chips left check it down. Up to three players reach the showdown."
        ),
    ),
    Function(
        "NASH_CHART",
        Topic.PUSH_FOLD,
        Text("How often a seat goes all-in with each hand, as 13 by 13 cells, when the whole table plays perfectly."),
        (
            *kinds.BEFORE,
            _SEAT,
            Argument(
                "all_in",
                kinds.positions,
                Text('The positions that are all-in before seat, such as 2 or "1, 3". The others before it folded.'),
                optional=True,
            ),
            *kinds.AFTER,
            _HANDS_AHEAD,
        ),
        _nash_chart,
        Example((*_BUBBLE, 4, 1), [[int(down == across < 2) for across in range(13)] for down in range(13)]),
        details=Text("For 2 to 10 players, of whom up to three go all-in. Suited hands lie above the diagonal."),
    ),
    Function(
        "NASH_RANGES",
        Topic.PUSH_FOLD,
        Text("Every push, call and overcall of a table, a row each: seat, who is all-in, share of hands and range."),
        (*kinds.BEFORE, *kinds.AFTER, _HANDS_AHEAD),
        _nash_ranges,
        Example((column(1000, 5000), 100, 1000), [[1, "", 1, "any two"], [2, "1", 1, "any two"]]),
        details=Text("The pushes come first. Each row is the `NASH_CHART` of its seat, as text."),
    ),
    Function(
        "FGS_EQUITY",
        Topic.PUSH_FOLD,
        Text("What each stack is worth once position and the coming blinds count: future game simulation."),
        (
            *kinds.BEFORE,
            amount("hands", Text("How many hands of push or fold to play, this one included, before ICM takes over.")),
            *kinds.AFTER,
        ),
        _fgs_equity,
        Example(
            (column(10, 20, 30, 23, 12), column(37.5, 25, 18.75, 12.5, 6.25), 1, 1, 0.25),
            column(15.5, 21.2, 24.8, 22.2, 16.2),
            decimals=1,
        ),
        details=Text("The result is shaped like `stacks`. A depth that would take over about ten seconds is an error."),
    ),
)
