"""Push or fold: equilibrium charts for the small blind against the big blind."""

import re
from typing import Any

from pokersheets import core
from pokersheets.core.checks import Floats
from pokersheets.core.errors import InputError, UnreadableError, shown
from pokersheets.core.language import Text

from ..arguments import single
from ..arguments.common import PRIZES, STACKS, amount
from ..arguments.seats import NumberList
from ..arguments.table import BIG_BLIND, BLINDS, with_small_blind
from ..cells import Grid, column
from ..declaration import Argument, Example, Function, Topic

_LAYOUT = Text(
    "The result is 13 by 13 cells. Aces are top left, suited hands above the diagonal and offsuit hands below it. 1 is "
    "always and 0 is never; a few hands lie between."
)


def _side(grid: Grid) -> str:
    side = single.single(grid)
    if not isinstance(side, str) or side.strip().lower() not in ("push", "call"):
        message = Text('{name}: {side} must be "push" or "call", in quotes.')
        raise UnreadableError(message.format(name=grid.name, side=shown(side)))
    return side.strip().lower()


def _big_blinds(grid: Grid) -> float:
    """A number of big blinds, which text may write as 12.5 BB."""
    cell = single.single(grid)
    return single.ratio(Grid(grid.name, [re.sub(r"(?i)bbs?$", "", cell.strip())]) if isinstance(cell, str) else grid)


def _chart(stack_bb: float, side: str = "push", ante_bb: float = 0.0) -> Floats:
    charts = core.push_fold_charts(stack_bb, ante_bb)
    return charts.push if side == "push" else charts.call


def _icm_chart(
    stacks: NumberList, prizes: Floats, pusher: float, caller: float, side: str = "push", **blinds: Any
) -> Floats:
    players = _player(stacks, pusher, "pusher"), _player(stacks, caller, "caller")
    charts = core.icm_push_fold_charts(stacks.values, prizes, *players, **with_small_blind(blinds))
    return charts.push if side == "push" else charts.call


def _player(stacks: NumberList, position: float, name: str) -> int:
    index = stacks.index_of(position, name)
    if index is None:
        message = Text("{name}: position {position} of stacks is an empty seat. Choose one with chips.")
        raise InputError(message.format(name=name, position=shown(position)))
    return index


_PICTURE_AT_10 = """
    #############
    #############
    #############
    ############.
    ###########..
    ##########...
    ###########..
    ###..######..
    ##.....####..
    ##.......###.
    ##........#~.
    ##.........#.
    ##..........#
"""
_PUSHES_AT_10 = [[{"#": 1, "~": 0.71, ".": 0}[mark] for mark in row] for row in _PICTURE_AT_10.split()]
_TENS_OR_BETTER = [[int(down == across < 5) for across in range(13)] for down in range(13)]
_SIDE = Argument(
    "side", _side, Text('"push" (the default) for the small blind, or "call" for the big blind.'), optional=True
)

FUNCTIONS = (
    Function(
        "PUSH_FOLD_CHART",
        Topic.PUSH_FOLD,
        Text("How often to go all-in or call with each hand, heads-up, in chips: the Nash equilibrium."),
        (
            Argument("stack_bb", _big_blinds, Text("The smaller stack before posting, in big blinds.")),
            _SIDE,
            Argument("ante_bb", _big_blinds, Text("Each player's ante in big blinds, such as 0.125."), optional=True),
        ),
        _chart,
        Example((10,), _PUSHES_AT_10, decimals=2),
        details=_LAYOUT,
    ),
    Function(
        "ICM_PUSH_FOLD_CHART",
        Topic.PUSH_FOLD,
        Text("The equilibrium of all-in or fold between the blinds, by ICM, once everyone else has folded."),
        (
            STACKS.with_help(Text("The chips of every player left, before blinds and antes are posted.")),
            PRIZES,
            amount("pusher", Text("The position of the small blind in stacks, from 1.")),
            amount("caller", Text("The position of the big blind in stacks, from 1.")),
            BIG_BLIND,
            _SIDE,
            *BLINDS,
        ),
        _icm_chart,
        Example((column(6000, 2000, 1500, 500), column(50, 30, 20), 1, 2, 200, "call"), _TENS_OR_BETTER, decimals=2),
        details=_LAYOUT,
    ),
)
