"""Push or fold: the small blind goes all-in or folds, and the big blind calls or folds. Solved, never looked up."""

import numpy as np

from .. import checks
from ..checks import Numbers
from ..deal.methods import icm_equity
from ..errors import InputError, shown
from ..language import Text, tr
from ..tournament.field import checked_player, checked_prizes, checked_stacks
from .blind_battle import BlindBattle
from .blinds import MOST_AT_A_TABLE, MOST_BIG_BLINDS, checked_ante, checked_small_blind, refuse_stacks_in_another_unit
from .charts import PushFold, solve

# ICM values are right to about 1e-13 of first prize, and the chart needs a few digits of their differences.
_LEAST_AT_STAKE = 1e-9


def push_fold_charts(stack_bb: float, ante_bb: float = 0.0) -> PushFold:
    """The small blind's pushes and the big blind's calls at the heads-up Nash equilibrium, in chips.

    `stack_bb` is the smaller stack before posting, and `ante_bb` is what each player antes. Both are in big blinds.

    >>> charts = push_fold_charts(10)
    >>> round(charts.push_share, 3), round(charts.call_share, 3)
    (0.583, 0.374)
    """
    stack = checks.positive(stack_bb, "stack_bb")
    if stack > MOST_BIG_BLINDS:
        message = Text("stack_bb: {stack} is over the limit of {most:,}. Count it in big blinds.")
        raise InputError(message.format(stack=shown(stack), most=MOST_BIG_BLINDS))
    ante = checked_ante(ante_bb, "ante_bb", 1.0)
    battle = BlindBattle(np.array([stack, stack]), small_blind=0.5, big_blind=1.0, ante=ante)
    return solve(battle.payoffs(lambda chips: chips))


def icm_push_fold_charts(
    stacks: Numbers,
    prizes: Numbers,
    pusher: int,
    caller: int,
    big_blind: float,
    *,
    ante: float = 0.0,
    big_blind_ante: float = 0.0,
    small_blind: float | None = None,
) -> PushFold:
    """The small blind's pushes and the big blind's calls in ICM prize money, once everyone else has folded.

    `stacks` are from before anything is posted, and `prizes` run from first place down. `pusher` and `caller` are the
    indexes, from 0, of the small blind and the big blind. Every player with chips pays `ante`, so it needs a single
    table, and the caller pays `big_blind_ante`. `small_blind` is by default half of `big_blind`, and 0 is a dead one.

    >>> bubble = icm_push_fold_charts([6000, 2000, 1500, 500], [50, 30, 20], pusher=0, caller=1, big_blind=200)
    >>> round(bubble.push_share, 2), round(bubble.call_share, 2)
    (1.0, 0.02)
    """
    chips, ladder = checked_stacks(stacks), checked_prizes(prizes)
    blinds = [checked_player(chips, pusher, "pusher"), checked_player(chips, caller, "caller")]
    if blinds[0] == blinds[1]:
        raise InputError(tr("pusher and caller are the same player. Choose the small blind and the big blind."))
    big = checks.positive(big_blind, "big_blind")
    refuse_stacks_in_another_unit(chips, big)
    small = checked_small_blind(small_blind, big)
    # Whoever has already busted finishes below anyone who busts in this hand.
    in_order = np.concatenate([chips[blinds], np.delete(chips, blinds)])
    antes = checked_ante(ante, "ante", big), checked_ante(big_blind_ante, "big_blind_ante", big)
    battle = BlindBattle(in_order[in_order > 0], small, big, *antes)
    if battle.ante and len(battle.stacks) > MOST_AT_A_TABLE:
        message = Text(
            "ante: {players:,} players are more than one table, and only one table's antes are in the pot. Move those "
            "antes into the big blind's stack, and give their total as big_blind_ante."
        )
        raise InputError(message.format(players=len(battle.stacks)))
    if (battle.stacks[2:] <= battle.ante).any():
        message = Text("stacks: {stack} is all-in for the ante and cannot fold. This is for the blinds alone.")
        raise InputError(message.format(stack=shown(battle.stacks[2:].min())))
    payoffs = battle.payoffs(lambda after: icm_equity(after, ladder))
    if min(player.at_stake for player in payoffs) < _LEAST_AT_STAKE * ladder[0]:
        raise InputError(tr("prizes: one of the blinds wins the same whatever happens. The prizes left must differ."))
    return solve(payoffs)
