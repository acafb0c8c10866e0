"""The push chart and the call chart, from what each ending of the hand is worth."""

from dataclasses import dataclass
from functools import lru_cache

from ..cards.combos import CHART_SIDE
from ..cards.starting_hands import class_matchups
from ..checks import Floats
from .blind_battle import Payoffs
from .equilibrium import Gains, equilibrium

_CHART = (CHART_SIDE, CHART_SIDE)


@dataclass(frozen=True, eq=False)
class PushFold:
    """A heads-up equilibrium.

    `push` and `call` are how often each hand goes all-in, as read-only 13 by 13 charts: aces top left, suited hands
    above the diagonal. `push_share` and `call_share` are the parts of all 1,326 hands that do.
    """

    push: Floats
    call: Floats
    push_share: float
    call_share: float


# A sheet asks for the push chart and then for the call chart.
@lru_cache(maxsize=64)
def solve(payoffs: tuple[Payoffs, Payoffs]) -> PushFold:
    pusher, caller = payoffs
    combos, win, tie = class_matchups()
    # Card removal: the chance of the column's hand, for someone who holds the row's.
    facing = combos / combos.sum(axis=1, keepdims=True)
    push_called = win * pusher.pusher_wins + tie * pusher.tie + (1 - win - tie) * pusher.caller_wins
    call_made = win * caller.caller_wins + tie * caller.tie + (1 - win - tie) * caller.pusher_wins
    push, call = equilibrium(
        Gains(
            (pusher.no_call - pusher.no_push) / pusher.at_stake,
            facing * (push_called - pusher.no_call) / pusher.at_stake,
        ),
        Gains(0.0, facing * (call_made - caller.no_call) / caller.at_stake),
    )
    push.flags.writeable = call.flags.writeable = False
    dealt = combos.sum(axis=1)
    shares = (min(1.0, float((dealt * plays).sum() / dealt.sum())) for plays in (push, call))
    return PushFold(push.reshape(_CHART), call.reshape(_CHART), *shares)
