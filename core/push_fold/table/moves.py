"""What a move gains in money, when the rest of the hand is played at equilibrium."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ...cards.combos import COMBOS, combo_classes
from ...cards.notation.range_reader import RangeInput
from ...checks import Floats
from ...errors import InputError, UnreadableError, shown
from ...language import Text, tr
from . import nash
from .game import PreflopGame
from .hand_gains import HandGains
from .hands import Hands, classes, combos, evened, fits_beside, names_suits
from .outcomes import payoffs_by_icm
from .search import rest_of_hand
from .sequences import TREMBLE, Sequences
from .setting import Table
from .spot import FOUR_IN_THE_POT, Bet, PreflopSpot, all_in_spot, move_spot
from .thorough import ThoroughGains
from .tree import ALL_IN, CALL, PASS, Tree, decision_numbers, grow

_MOVES = {"all-in": ALL_IN, "call": CALL}


class Solved(NamedTuple):
    tree: Tree
    payoffs: Floats  # [seat, 1, outcome]
    starts: Floats  # [seat, combo]: the range that each has played so far, folds included.
    plays: Floats  # [move, decision, class]


def all_in_ev(table: Table, seat: int, ranges: Sequence[RangeInput | None], hand: RangeInput) -> float:
    """The money that `seat` of `table` gains with `hand` by going all-in, over folding. A range gets its average.

    `ranges` has an item for each stack. Before `seat` it is the range that a player went all-in with, or None for a
    fold. After `seat` it is the range that they call with, or None for the equilibrium. All-in and fold are the only
    moves.

    >>> bubble = Table.of([40_000, 15_000, 5000, 40_000], [50, 30, 20], big_blind=1000)
    >>> round(all_in_ev(bubble, 3, ["random", None, None, None], "QQ"), 1)
    2.2
    """
    return all_in_gains(table, seat, ranges).of(hand)


def all_in_ev_chart(table: Table, seat: int, ranges: Sequence[RangeInput | None]) -> Floats:
    """13 by 13: `all_in_ev` of each starting hand, or NaN for one whose cards those who are all-in must hold.

    `table`, `seat` and `ranges` are as in `all_in_ev`.

    >>> chart = all_in_ev_chart(Table.of([10, 10], [20], big_blind=1), 0, [None, "none"])
    >>> round(float(chart[12, 12]), 2)  # The blinds are won, and the small blind is not lost.
    1.5
    """
    return all_in_gains(table, seat, ranges).chart()


def move_ev(
    table: Table,
    seat: int,
    move: str,
    hand: RangeInput,
    bets: Sequence[Bet] | None = None,
    ranges: Sequence[RangeInput | None] | None = None,
) -> float:
    """The money that `seat` of `table` gains with `hand` by `move`, over folding, or over checking if that is free.

    `move` is "all-in", or "call": match an all-in, and keep any chips that are left. `bets` and `ranges` have an item
    for each stack. Before `seat`, a bet is what the player raised or called to, without their ante, or "all-in", or
    None for a fold. The range is what they did it with; for an all-in, or the call of one, None is the equilibrium.
    After `seat`, a range is what the player calls an all-in with.

    >>> table = Table.of([20, 20, 20], [60], big_blind=1)
    >>> round(move_ev(table, 2, "all-in", "T5o", bets=[2, None, None], ranges=["72o", None, None]), 2)
    3.5
    """
    return move_gains(table, seat, move, bets, ranges).of(hand)


def move_ev_chart(
    table: Table,
    seat: int,
    move: str,
    bets: Sequence[Bet] | None = None,
    ranges: Sequence[RangeInput | None] | None = None,
) -> Floats:
    """13 by 13: `move_ev` of each starting hand, or NaN for one whose cards those in the pot must hold.

    `table`, `seat`, `move`, `bets` and `ranges` are as in `move_ev`.

    >>> chart = move_ev_chart(Table.of([5, 20], [25], big_blind=1), 1, "call", ["all-in", None], ["random", None])
    >>> round(float(chart[0, 0]), 2)  # Aces win 85.2% of 10 chips, and it costs 4 to call.
    4.52
    """
    return move_gains(table, seat, move, bets, ranges).chart()


def all_in_gains(table: Table, seat: int, ranges: Sequence[RangeInput | None]) -> HandGains:
    return _gains(all_in_spot(table, seat, ranges))[ALL_IN]


def move_gains(
    table: Table, seat: int, move: str, bets: Sequence[Bet] | None, ranges: Sequence[RangeInput | None] | None
) -> HandGains:
    if move not in _MOVES:
        raise UnreadableError(tr('move: {move} must be "all-in" or "call", in quotes.', move=shown(move)))
    spot = move_spot(table, seat, bets, ranges)
    now, wanted = spot.now, _MOVES[move]
    if wanted == CALL and now.at_risk(spot.seat) <= now.bet:
        wanted = ALL_IN
    if wanted == CALL and not (now.faces_all_in and now.put[spot.seat] < now.bet):
        message = Text(
            "move: there is no all-in to call. What a limp or the call of a raise is worth depends on play after the "
            "flop, which is not counted."
        )
        raise InputError(str(message))
    if wanted not in now.moves(may_call=True):
        raise InputError(FOUR_IN_THE_POT.format(name="move"))
    return _gains(spot)[wanted]


# A sheet may ask for each hand and each move from a cell of its own.
@lru_cache(maxsize=32)
def _gains(spot: PreflopSpot) -> list[HandGains]:
    """What each hand gains, for each move in turn."""
    possible = _possible_hands(spot)
    tree, payoffs, starts, by_class = solved(spot.at_turn_of(spot.seat))
    reads = {seat: np.frombuffer(each) for seat, each in enumerate(spot.ranges) if each and seat > spot.seat}
    by_combo = any(map(names_suits, [*starts, *reads.values()]))
    hands = combos() if by_combo else classes()

    def among_hands(weights: Floats) -> Floats:
        return weights if by_combo else evened(weights)

    plays = _with_reads(tree, hands, by_class, {seat: among_hands(each) for seat, each in reads.items()})
    found = ThoroughGains(tree, payoffs, np.array([among_hands(each) for each in starts]), hands)(plays[None])
    each_combo = np.arange(COMBOS) if by_combo else combo_classes()
    chances = np.maximum(found.likelihood[0, 0, each_combo], 1e-9) * possible
    return [HandGains(gains[each_combo].astype(np.float64), chances) for gains in found.gains[0, :, 0]]


@lru_cache(maxsize=8)
def solved(spot: PreflopSpot) -> Solved:
    """A range that is given for a later seat is a read that the others do not have, so it plays no part here."""
    table, tree = spot.table, grow(spot.now, spot.may_call)
    starts = np.ones((len(table.seats), COMBOS))
    for seat in range(spot.seat):
        weights = _range_so_far(spot, seat)
        starts[seat] = weights / weights.mean()
    payoffs = payoffs_by_icm(tree, table.game, table.stakes)
    if len(tree.moments) == 1:
        plays = np.ones((len(tree.offered), 1, len(classes().dealt))) / len(tree.offered)
    elif len(tree.offered) <= CALL and _follows_the_charts(spot):
        numbers = decision_numbers(len(table.seats))
        plays = nash.solved(table, 0).plays[:, [numbers[tree.entered(each)] for each in range(len(tree.moments))]]
    else:
        by_class = np.array([evened(each) for each in starts])
        plays = nash.accepted(
            rest_of_hand(PreflopGame(tree, payoffs / nash.unit(table), tree.offered[None], by_class))
        ).plays
    return Solved(tree, payoffs, starts, plays)


def _range_so_far(spot: PreflopSpot, seat: int) -> Floats:
    """[combo]: the range that a player's action so far shows."""
    if given := spot.ranges[seat]:
        return np.frombuffer(given)
    before, after = spot.history[seat : seat + 2]
    if len(before.moves(spot.may_call)) == 1:
        return np.ones(COMBOS)
    if seat not in after.live:
        # Against a raise or a limp too, a fold is taken to be of the hands that would fold to an all-in.
        return _in_the_charts(spot, seat, PASS, nash.nearest(spot.table, 0).solution.plays)
    if spot.at_turn_of(seat).is_push_or_fold and after.put[seat] >= before.at_risk(seat):
        return _in_the_charts(spot, seat, ALL_IN, nash.solved(spot.table, 0).plays)
    tree, _, _, plays = solved(spot.at_turn_of(seat))
    move = CALL if after.put[seat] < before.at_risk(seat) else ALL_IN
    return np.asarray(Sequences(tree).as_played(plays[None])[0, move, 0, combo_classes()])


def _in_the_charts(spot: PreflopSpot, seat: int, move: int, plays: Floats) -> Floats:
    players = tuple(each for each in spot.history[seat].live if each <= seat)
    decision = decision_numbers(len(spot.ranges)).get(players)
    return np.ones(COMBOS) if decision is None else np.maximum(plays[move, decision, combo_classes()], TREMBLE)


def _follows_the_charts(spot: PreflopSpot) -> bool:
    """Whether all so far have played the charts. A table can have several equilibria, so theirs is then reused."""
    return spot.is_push_or_fold and all(
        np.allclose(
            np.frombuffer(given),
            _in_the_charts(spot, seat, ALL_IN, nash.nearest(spot.table, 0).solution.plays),
            atol=0.005,
        )
        for seat, given in enumerate(spot.ranges)
        if given
    )


def _with_reads(tree: Tree, hands: Hands, by_class: Floats, reads: dict[int, Floats]) -> Floats:
    """The plays, with each later seat that has a range calling an all-in with it."""
    plays = np.maximum(hands.from_classes(by_class), TREMBLE, dtype=np.float64)
    for decision, now in enumerate(tree.moments):
        seat = now.waiting[0]
        # A calling range says nothing of what a player opens or raises with.
        is_called = any(now.put[each] >= now.most[each] for each in now.live if each < seat or each in now.acted)
        if seat in reads and seat not in now.acted and is_called:
            plays[:, decision] = 0
            plays[[PASS, np.flatnonzero(tree.offered[:, decision])[-1]], decision] = 1 - reads[seat], reads[seat]
    return plays


def _possible_hands(spot: PreflopSpot) -> Floats:
    """[combo]: 1 if it can be dealt beside the ranges that were given for those in the pot."""
    given = [np.frombuffer(each) for each in spot.ranges[: spot.seat] if each]
    possible = np.ones(COMBOS)
    for first, second in combinations(given if len(given) > 1 else [*given, np.ones(COMBOS)], 2):
        possible *= fits_beside(first, second)
    if not possible.any():
        raise InputError(tr("ranges: the players who are in the pot cannot be dealt those hands together."))
    return possible
