"""The equilibrium of a whole table: who goes all-in with what, and what each stack is then worth."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ... import checks
from ...cards.combos import CHART_SIDE
from ...checks import Floats
from ...errors import InputError
from ...language import Text, tr
from . import future
from .game import PreflopGame, Solution
from .hands import classes
from .outcomes import allowed_moves, still_to_win
from .search import Result, whole_hand
from .setting import Table
from .spot import FOUR_ALL_IN, WALK
from .tree import ALL_IN, MOST_ALL_IN, PASS, decision_numbers, push_or_fold

# A hand may lose at most this part of the table's worth by a move of its chart. With close stacks CFR is slow to settle
# even the common decisions, so there the bound is tight enough to start the logit path.
_MOST_LOSS = 0.01
_MOST_LOSS_WHEN_CLOSE = 0.0003
_CLOSE_STACKS = 1.3


class Decision(NamedTuple):
    """What `seat` plays when the seats in `all_in` are all-in, and the others before it have folded.

    Seats are indexes into the stacks, from 0. `chart` is how often each hand goes all-in, with aces top left and suited
    hands above the diagonal, and `share` is the part of all 1,326 hands that does.
    """

    seat: int
    all_in: tuple[int, ...]
    share: float
    chart: Floats


def nash_chart(table: Table, seat: int, all_in: Sequence[int] = (), hands_ahead: int = 0) -> Floats:
    """13 by 13: how often `seat` of `table` goes all-in, when those in `all_in` have and the rest before it folded.

    Each outcome is valued by ICM, or by playing `hands_ahead` more hands first.

    >>> bubble = Table.of([6000, 2000, 1500, 500], [50, 30, 20], big_blind=200)
    >>> nash_chart(bubble, seat=1, all_in=[0]).diagonal()[[0, 12]].tolist()  # Aces and deuces.
    [1.0, 0.0]
    """
    decision = decision_numbers(len(table.seats))[players_all_in(table, seat, all_in, "all_in")]
    return np.array(solved(table, hands_ahead).plays[ALL_IN, decision]).reshape(CHART_SIDE, CHART_SIDE)


def nash_ranges(table: Table, hands_ahead: int = 0) -> list[Decision]:
    """Every decision that can come up at `table`: first the pushes, then the calls, then the overcalls.

    Each outcome is valued by ICM, or by playing `hands_ahead` more hands first.

    >>> push, call = nash_ranges(Table.of([10, 10], [1], big_blind=1))
    >>> round(push.share, 2), call.all_in, round(call.share, 2)
    (0.58, (0,), 0.37)
    """
    tree, decisions = push_or_fold(len(table.seats)), []
    all_in = solved(table, hands_ahead).plays[ALL_IN]
    allowed = np.append(allowed_at(table), np.ones(len(table.seats), dtype=bool))
    for players, decision in decision_numbers(len(table.seats)).items():
        if allowed[tree.before[:, decision]].all() and allowed_at(table)[ALL_IN, decision]:
            plays = all_in[decision]
            *before, seat = (table.seats[player] for player in players)
            share = min(1.0, round(float(plays @ classes().dealt), 12))
            decisions.append(Decision(seat, tuple(before), share, plays.reshape(CHART_SIDE, CHART_SIDE).copy()))
    return decisions


def fgs_equity(table: Table, hands: int) -> Floats:
    """The value of each stack at `table` by future game simulation.

    `hands` hands, this one included, are played at equilibrium before ICM takes over.

    >>> fgs_equity(Table.of([10, 10, 10], [50, 30, 20], big_blind=1), hands=1).round(1).tolist()
    [33.9, 33.1, 33.0]
    """
    ahead = checks.whole(hands, "hands", 1, 1000) - 1
    _refuse_too_deep(table, ahead, "hands", counted_from=1)
    values = np.full(table.size, table.busted_prize)
    values[list(table.seats)] = payoffs_at(table, ahead)[:, 0] @ solved(table, ahead).chances
    return values


def players_all_in(table: Table, seat: int, all_in: Sequence[int], name: str) -> tuple[int, ...]:
    """Those who are all-in before `seat`, then `seat` itself, counted among the players dealt in.

    A player who is all-in by posting is one of them, listed or not.
    """
    numbers, allowed = decision_numbers(len(table.seats)), allowed_at(table)
    decider, listed = table.dealt_in(seat, "seat"), [table.dealt_in(index, name) for index in all_in]
    if max(listed, default=-1) >= decider:
        message = Text("{name}: position {late} does not act before seat {seat}. List stacks in order of action.")
        raise InputError(message.format(name=name, late=table.seats[max(listed)] + 1, seat=table.seats[decider] + 1))
    if len(set(listed)) < len(listed):
        raise InputError(tr("{name} has the same position twice.", name=name))
    players: tuple[int, ...] = ()
    for player in range(decider + 1):
        decision = numbers.get((*players, player))
        if player == decider or player in listed or (decision is not None and not allowed[PASS, decision]):
            if len(players) == MOST_ALL_IN or (decision is not None and not allowed[ALL_IN, decision]):
                raise InputError(FOUR_ALL_IN.format(name=name))
            players += (player,)
    if players == (len(table.seats) - 1,):
        raise InputError(WALK.format(name=name))
    return players


def solved(table: Table, hands_ahead: int) -> Solution:
    ahead = checks.whole(hands_ahead, "hands_ahead", 0, 1000)
    _refuse_too_deep(table, ahead, "hands_ahead", counted_from=0)
    return accepted(nearest(table, ahead))


def accepted(result: Result) -> Solution:
    if not result.is_equilibrium:
        message = Text(
            "No equilibrium was found for this table, so there is no chart. That can happen with very deep stacks; "
            "a slightly different stack or blind usually has one."
        )
        raise InputError(str(message))
    return result.solution


# A sheet asks about the same table from many cells.
@lru_cache(maxsize=64)
def nearest(table: Table, hands_ahead: int) -> Result:
    """The best that the search finds, which may not be an equilibrium."""
    payoffs = payoffs_at(table, hands_ahead) / unit(table)
    is_close = max(table.stacks) < _CLOSE_STACKS * min(table.stacks)
    most_loss = (_MOST_LOSS_WHEN_CLOSE if is_close else _MOST_LOSS) * max(sum(table.stacks), 100)
    return whole_hand(PreflopGame(push_or_fold(len(table.seats)), payoffs, allowed_at(table)[None]), most_loss)


def unit(table: Table) -> float:
    """In money, what the search counts as 1: a big blind, or a hundredth of the table's worth if that is less."""
    worth = float(still_to_win(table.game, table.stakes).sum()) - len(table.seats) * table.stakes.prizes[-1]
    return worth / max(sum(table.stacks), 100)


@lru_cache(maxsize=16)
def allowed_at(table: Table) -> NDArray[np.bool_]:
    """[move, decision]: whether this table's stacks allow it."""
    return np.asarray(allowed_moves(table.game.stacks, table.stakes)[0])


@lru_cache(maxsize=16)
def payoffs_at(table: Table, hands_ahead: int) -> Floats:
    return future.payoffs(table.game, table.stakes, hands_ahead, np.ones(1))


def _refuse_too_deep(table: Table, hands_ahead: int, name: str, counted_from: int) -> None:
    if hands_ahead > (most := future.most_hands_ahead(len(table.seats), table.stakes)):
        message = Text("{name}: {asked:,} would take too long for this table. The most that it allows is {most}.")
        raise InputError(message.format(name=name, asked=hands_ahead + counted_from, most=most + counted_from))
