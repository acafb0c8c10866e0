"""Finishing places and bounties."""

import numpy as np

from .. import checks
from ..checks import Floats, Numbers
from ..errors import InputError
from ..language import Text
from .field import Field, checked_stacks
from .icm import icm_values, place_chances

MOST_RESULT_CELLS = 1_000_000


def icm_finish_probs(stacks: Numbers, player: int | None = None, places: int | None = None) -> Floats:
    """The chance of each finish by ICM: a row for each of the `stacks`, and a column for each of the top `places`.

    `player`, an index from 0, keeps just that row. By default all places are given. Stacks of 0 share the last ones.

    >>> icm_finish_probs([5000, 3000, 2000], player=0).round(3).tolist()
    [[0.5, 0.339, 0.161]]
    """
    chips = checked_stacks(stacks)
    columns = len(chips) if places is None else checks.whole(places, "places", 1, checks.MOST_PLAYERS)
    seat = None if player is None else checks.whole(player, "player", 0, len(chips) - 1)
    wanted = chips if seat is None else chips[seat : seat + 1]
    refuse_too_many_chances(len(wanted), columns)
    live = chips[chips > 0]
    chances = np.zeros((len(wanted), columns))
    if len(live) < len(chips):
        chances[wanted == 0, len(live) : len(chips)] = 1 / (len(chips) - len(live))
    if wanted.any():
        among_live = None if seat is None else int(np.count_nonzero(chips[:seat]))
        chances[wanted > 0, : len(live)] = place_chances(live, min(columns, len(live)), among_live)
    return chances


def refuse_too_many_chances(rows: int, places: int) -> None:
    if rows * places > MOST_RESULT_CELLS:
        message = Text(
            "places: {rows:,} rows by {places:,} places is over {most:,} cells. Ask for fewer, or for one player."
        )
        raise InputError(message.format(rows=rows, places=places, most=MOST_RESULT_CELLS))


def pko_equity(stacks: Numbers, prizes: Numbers, bounty_pool: float) -> Floats:
    """What each stack is worth in a progressive knockout: its ICM value + its share of the chips * `bounty_pool`.

    `stacks` are chips and `prizes` run from first place down. The pool is all the bounty money not yet paid.

    >>> pko_equity([5000, 3000, 2000], [50, 30, 20], 100).round(2).tolist()
    [88.39, 62.75, 48.86]
    """
    chips = checked_stacks(stacks)
    bounties = checks.amount(bounty_pool, "bounty_pool")
    return Field.of(chips, prizes).share(icm_values) + bounties * chips / float(chips.sum())
