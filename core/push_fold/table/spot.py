"""One seat's decision: what those before it have done, and with what."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from ... import checks
from ...cards.notation.range_reader import RangeInput, read_range
from ...errors import InputError, at_position, shown
from ...language import Text, tr
from ...tournament.field import refuse_another_count
from .setting import Table
from .tree import MOST_ALL_IN, PASS, Betting

# What a player raised or called to, in chips, or "all-in", or "call", or None for a fold.
Bet: TypeAlias = float | str | None

ALL_IN_WORD, CALL_WORD = "all-in", "call"
FOUR_ALL_IN = Text("{name}: that puts four players all-in, counting any who are by posting. The limit is 3.")
WALK = Text("{name}: nobody is all-in before the big blind, who then wins without a decision.")
FOUR_IN_THE_POT = Text(
    "{name}: that puts four players in the pot, counting a big blind who can check and anyone all-in by posting. "
    "The limit is 3."
)


class PreflopSpot(NamedTuple):
    """Seats are counted among the players dealt in. Equal spots share one solution."""

    table: Table
    history: tuple[Betting, ...]  # As it stood at each seat's turn, up to the one who decides.
    ranges: tuple[bytes | None, ...]  # The weights that were given, by combo, as bytes so that a cache can key them.
    may_call: bool  # Whether a player may call an all-in and keep the rest.

    @property
    def seat(self) -> int:
        return len(self.history) - 1

    @property
    def now(self) -> Betting:
        return self.history[-1]

    @property
    def is_push_or_fold(self) -> bool:
        """Whether everyone before has gone all-in or folded."""
        return all(self.now.put[seat] >= self.now.most[seat] for seat in self.now.acted)

    def at_turn_of(self, seat: int) -> "PreflopSpot":
        known = (*self.ranges[:seat], *[None] * (len(self.ranges) - seat))
        return PreflopSpot(self.table, self.history[: seat + 1], known, self.may_call)


def all_in_spot(table: Table, seat: int, ranges: Sequence[RangeInput | None]) -> PreflopSpot:
    """In a hand of all-in or fold, in which a range before the seat means an all-in."""
    _refuse_another_count(table, ranges, "ranges")
    decider = table.dealt_in(seat, "seat")
    weights = _weights(table, decider, ranges)
    history = [_opening(table)]
    for player in range(decider):
        now = history[-1]
        if weights[player] and now.staying(player, math.inf) >= MOST_ALL_IN:
            raise InputError(FOUR_ALL_IN.format(name="ranges"))
        history.append(now.after_bet(now.most[player]) if weights[player] else now.after(PASS))
    return _with_a_decision(PreflopSpot(table, tuple(history), weights, may_call=False), "ranges")


def move_spot(
    table: Table, seat: int, bets: Sequence[Bet] | None, ranges: Sequence[RangeInput | None] | None
) -> PreflopSpot:
    bets = [None] * table.size if bets is None else bets
    ranges = [None] * table.size if ranges is None else ranges
    _refuse_another_count(table, bets, "bets")
    _refuse_another_count(table, ranges, "ranges")
    decider = table.dealt_in(seat, "seat")
    weights, history = _weights(table, decider, ranges), [_opening(table)]
    for index, bet in enumerate(bets):
        if bet and (player := table.dealt_in(index, "bets")) >= decider and not _is_the_blind(table, player, bet):
            message = Text(
                "{label}: only those who act before seat can have bet. List stacks in order of action, and leave the "
                "others blank."
            )
            raise InputError(message.format(label=at_position("bets", index)))
    for player, index in enumerate(table.seats[:decider]):
        now, bet = history[-1], bets[index]
        history.append(now.after_bet(_total(table, now, bet, at_position("bets", index))) if bet else now.after(PASS))
        _refuse_range_that_does_not_fit(now, history[-1], weights[player], at_position("ranges", index))
        after = history[-1]
        if sum(after.put[each] >= min(after.most[each], after.bet) for each in after.live) > MOST_ALL_IN:
            raise InputError(FOUR_IN_THE_POT.format(name="bets"))
    return _with_a_decision(PreflopSpot(table, tuple(history), weights, may_call=True), "bets")


def _opening(table: Table) -> Betting:
    posted, to_bet = table.stakes.posts(np.array(table.stacks))
    everyone = tuple(range(len(table.stacks)))
    return Betting(tuple(to_bet.tolist()), tuple(posted.tolist()), everyone, everyone, round(table.stakes.ante + 1, 9))


def _refuse_another_count(table: Table, values: Sequence[object], name: str) -> None:
    refuse_another_count(1 if isinstance(values, str) else len(values), name, table.size)


def _weights(table: Table, decider: int, ranges: Sequence[RangeInput | None]) -> tuple[bytes | None, ...]:
    given: list[bytes | None] = [None] * len(table.seats)
    for index, text in enumerate(ranges):
        if text is not None:
            label, player = at_position("ranges", index), table.dealt_in(index, "ranges")
            if player == decider:
                raise InputError(
                    tr("{label} is the seat that decides. Leave it blank, and give the cards as hand.", label=label)
                )
            weights = read_range(text, label).spread()
            if player < decider and not weights.any():
                raise InputError(tr("{label} holds no hand. For a player who folded, leave it blank.", label=label))
            given[player] = weights.tobytes()
    return tuple(given)


def _is_the_blind(table: Table, player: int, bet: float | str) -> bool:
    blind = _opening(table).put[player] - table.stakes.ante
    return not isinstance(bet, str) and math.isclose(checks.amount(bet, "bets") / table.big_blind, blind)


def _total(table: Table, now: Betting, bet: float | str, label: str) -> float:
    """What the player whose turn it is has put in after this bet, with their ante."""
    player, ante = now.waiting[0], table.stakes.ante
    if bet == ALL_IN_WORD:
        return now.most[player]
    if bet == CALL_WORD:
        return min(now.bet, now.most[player])
    chips = checks.amount(bet, label)
    if round(chips / table.big_blind, 9) > round(table.stacks[player], 9):
        message = Text("{label}: {paid} is more than that player's stack of {stack} before the hand.")
        stack = round(table.stacks[player] * table.big_blind, 6)
        raise InputError(message.format(label=label, paid=shown(chips), stack=shown(stack)))
    total = round(chips / table.big_blind + ante, 9)
    if total >= now.most[player] - 1e-8:
        return now.most[player]
    # With an ante, an all-in is for a little less than the stack, which is what a caller is likely to type.
    if math.isclose(total, now.bet) or (now.faces_all_in and math.isclose(total, now.bet + ante)):
        return now.bet
    if total < now.bet:
        message = Text(
            "{label}: {bet} is less than the {call} that it took to call. Give all that the player has bet, in chips, "
            "or leave it blank for a fold."
        )
        call = round((now.bet - ante) * table.big_blind, 6)
        raise InputError(message.format(label=label, bet=shown(chips), call=shown(call)))
    if round(total - ante, 9) < 2:
        message = Text(
            "{label}: {bet} is neither a call nor a raise, which is to at least two big blinds. Give all that the "
            "player has bet, with their blind and without any ante."
        )
        raise InputError(message.format(label=label, bet=shown(chips)))
    return total


def _refuse_range_that_does_not_fit(before: Betting, after: Betting, weights: bytes | None, label: str) -> None:
    player = before.waiting[0]
    if weights and player not in after.live:
        message = Text('{label}: that player folded, as their bet is blank. Give the bet, or "all-in", or no range.')
        raise InputError(message.format(label=label))
    keeps_chips = player in after.acted and after.put[player] < after.most[player]
    if keeps_chips and not weights and (after.bet > before.bet or not before.faces_all_in):
        message = Text(
            "{label}: a player who raised, limped or called a raise needs a range, such as top 20%. The equilibrium "
            "has no such move."
        )
        raise InputError(message.format(label=label))


def _with_a_decision(spot: PreflopSpot, name: str) -> PreflopSpot:
    now = spot.now
    if now.live == (spot.seat,):
        raise InputError(WALK.format(name=name))
    if now.staying(spot.seat, math.inf) >= MOST_ALL_IN:
        raise InputError(FOUR_ALL_IN.format(name=name))
    if now.at_risk(spot.seat) <= now.put[spot.seat]:
        raise InputError(tr("seat: that player has nothing to add to what they posted, so there is no decision."))
    return spot
