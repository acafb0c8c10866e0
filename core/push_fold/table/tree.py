"""The ways a hand can go before the flop, with seats from 0 in order of action.

At a decision a player may pass (fold, or check if there is nothing to call), go all-in, or call an all-in and keep the
rest. Those with chips left then check the hand down. An outcome is an ending with the order in which its hands finish.

The tree is in sequence form. A sequence is one seat's own moves so far, and is named by the last of them: move `m` at
decision `d` is number `m * decisions + d`. After those comes the empty sequence of each seat.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...cards.deck import Indexes
from ...checks import Floats
from ..three_way.chances import ORDERS

MOST_ALL_IN = 3
FOLDED = MOST_ALL_IN  # As a place, it is behind everyone at the showdown.
PASS, ALL_IN, CALL = 0, 1, 2


class Betting(NamedTuple):
    """A moment of the hand. Chips are in big blinds, and count each player's own ante."""

    most: tuple[float, ...]  # What each seat has to bet, in all.
    put: tuple[float, ...]  # What each has put in.
    live: tuple[int, ...]  # Those who have not folded.
    waiting: tuple[int, ...]  # Those who have yet to answer the bet, in turn.
    bet: float
    full_raise: float = 1.0  # A smaller all-in does not let those who have acted raise again.
    acted: tuple[int, ...] = ()
    # This player's place among the three at showdown is reserved once they have called. Otherwise two more all-ins
    # would force them to fold even aces.
    keeps_place: int | None = None

    @property
    def faces_all_in(self) -> bool:
        """Whether the bet is some player's all-in. To call any other bet would need play after the flop."""
        return any(self.put[seat] == self.most[seat] == self.bet for seat in self.acted)

    def staying(self, seat: int, bet: float) -> int:
        """How many others have a place at the showdown, if the bet is this once `seat` has acted."""
        return sum(
            self.put[other] >= self.most[other]
            or (self.put[other] >= bet and other not in self.waiting)
            or (other == self.keeps_place and other in self.acted)
            for other in self.live
            if other != seat
        )

    def at_risk(self, seat: int) -> float:
        return min(self.most[seat], max([self.most[other] for other in self.live if other != seat], default=0))

    def moves(self, may_call: bool) -> list[int]:
        """The moves open to the player whose turn it is. A call for the whole effective stack counts as ALL_IN."""
        seat = self.waiting[0]
        at_risk = self.at_risk(seat)
        if at_risk <= self.put[seat]:
            return [PASS]
        calls = may_call and self.put[seat] < self.bet < at_risk and self.faces_all_in
        closed = calls and seat in self.acted and self.bet - self.put[seat] < self.full_raise
        pushes = not closed and self.staying(seat, max(self.bet, self.most[seat])) < MOST_ALL_IN
        return [PASS, *[ALL_IN] * pushes, *[CALL] * (calls and self.staying(seat, self.bet) < MOST_ALL_IN)]

    def after(self, move: int) -> "Betting":
        seat = self.waiting[0]
        if move != PASS:
            return self.after_bet(self.most[seat] if move == ALL_IN else self.bet)
        stays = self.put[seat] >= self.most[seat] or (
            self.put[seat] >= min(self.bet, self.at_risk(seat)) and self.staying(seat, self.bet) < MOST_ALL_IN
        )
        live = self.live if stays else tuple(other for other in self.live if other != seat)
        return Betting(
            self.most, self.put, live, self.waiting[1:], self.bet, self.full_raise, self.acted, self.keeps_place
        )

    def after_bet(self, total: float) -> "Betting":
        seat, waiting = self.waiting[0], self.waiting[1:]
        if total > self.bet:
            turn = self.live.index(seat)
            waiting = self.live[turn + 1 :] + self.live[:turn]
        put, raised = (*self.put[:seat], total, *self.put[seat + 1 :]), max(self.full_raise, total - self.bet)
        acted = (*self.acted, seat)
        return Betting(self.most, put, self.live, waiting, max(self.bet, total), raised, acted, self.keeps_place)


class Showdowns(NamedTuple):
    """The endings in which the same number of players are left."""

    endings: slice
    outcomes: slice
    seats: Indexes  # [player, ending]
    sequences: Indexes  # [player, ending]
    orders: Indexes  # [player, order with that player named first]: the same order, with the players as they sit.


class Tree(NamedTuple):
    moments: list[Betting]  # [decision]
    offered: NDArray[np.bool_]  # [move, decision]
    decider: Indexes  # [decision]
    before: Indexes  # [seat, decision]: each seat's sequence so far.
    parent: Indexes  # [decision]: the decider's.
    rounds: list[Indexes]  # The decisions that are a player's second, then those that are a third, and so on.
    last: Indexes  # [seat, ending]: each seat's sequence.
    live: NDArray[np.bool_]  # [seat, ending]
    all_in: NDArray[np.bool_]  # [seat, ending]
    called: Floats  # [seat, ending]: what a player who is not all-in put in by choice.
    ending: Indexes  # [outcome]
    places: NDArray[np.int8]  # [seat, outcome]
    showdowns: list[Showdowns]

    @property
    def sequences(self) -> int:
        return self.offered.size + len(self.last)

    @property
    def bets_before(self) -> NDArray[np.bool_]:
        """[seat, decision]: whether the seat's last move so far put chips in."""
        return np.asarray((self.before >= len(self.decider)) & (self.before < self.offered.size))

    def first_moves(self, sequences: Indexes) -> Indexes:
        """From sequences of the first decider: the move at decision 0 that each began with, as a sequence."""
        for _ in self.rounds:
            earlier = self.parent[sequences % len(self.parent)]
            sequences = np.where((sequences < self.offered.size) & (earlier < self.offered.size), earlier, sequences)
        return sequences

    def entered(self, decision: int) -> tuple[int, ...]:
        """Those before the decider who have not folded, then the decider."""
        return tuple(seat for seat in self.moments[decision].live if seat <= self.decider[decision])


def grow(start: Betting, may_call: bool) -> Tree:
    """The rest of the hand. The first decision is number 0, and a player with one move has none."""
    seats = len(start.most)
    moments: list[Betting] = []
    choices: list[list[int]] = []
    # Until the decisions are counted, a sequence is 3 * decision + move, and the empty ones are below 0.
    before: list[tuple[int, ...]] = []
    endings: list[tuple[Betting, tuple[int, ...]]] = []

    def play(now: Betting, so_far: tuple[int, ...]) -> None:
        while now.waiting and len(moves := now.moves(may_call)) == 1:
            now = now.after(PASS)
        if not now.waiting:
            endings.append((now, so_far))
            return
        seat, decision = now.waiting[0], len(moments)
        moments.append(now)
        choices.append(moves)
        before.append(so_far)
        for move in moves:
            play(now.after(move), (*so_far[:seat], 3 * decision + move, *so_far[seat + 1 :]))

    play(start._replace(keeps_place=start.waiting[0]), tuple(range(-seats, 0)))
    offered = np.array([[move in each for each in choices] for move in range(max(map(max, choices)) + 1)])

    def numbered(sequences: list[tuple[int, ...]]) -> Indexes:
        raw = np.array(sequences, dtype=np.intp).T.copy()
        return np.where(raw < 0, offered.size + seats + raw, raw % 3 * len(moments) + raw // 3)

    endings.sort(key=lambda each: len(each[0].live))
    decider = np.array([each.waiting[0] for each in moments], dtype=np.intp)
    so_far, last = numbered(before), numbered([each for _, each in endings])
    parent = so_far[decider, np.arange(len(moments))]
    put = np.array([each.put for each, _ in endings]).T
    acted, live = (
        np.array([[seat in players for players in lists] for seat in range(seats)])
        for lists in ([each.acted for each, _ in endings], [each.live for each, _ in endings])
    )
    all_in = acted & (put >= np.array(start.most)[:, None])
    rounds = _rounds(parent, offered.size)
    return Tree(
        moments, offered, decider, so_far, parent, rounds, last, live, all_in, put * acted, *_showdowns(live, last)
    )


@cache
def push_or_fold(seats: int) -> Tree:
    """A whole hand of all-in or fold. It serves any stacks, once the moves that they rule out are barred."""
    everyone = tuple(range(seats))
    return grow(Betting((2.0,) * seats, (0.0,) * (seats - 1) + (1.0,), everyone, everyone, bet=1.0), may_call=False)


@cache
def decision_numbers(seats: int) -> dict[tuple[int, ...], int]:
    """Of `push_or_fold`, by those who are all-in and then the decider: the pushes, the calls, then the overcalls."""
    tree = push_or_fold(seats)
    numbers = {tree.entered(decision): decision for decision in range(len(tree.moments))}
    return dict(sorted(numbers.items(), key=lambda item: (len(item[0]), item[0])))


def _rounds(parent: Indexes, moves: int) -> list[Indexes]:
    rounds, latest = [], parent >= moves
    while (latest := (parent < moves) & latest[parent % len(parent)]).any():
        rounds.append(np.flatnonzero(latest))
    return rounds


def _showdowns(live: NDArray[np.bool_], last: Indexes) -> tuple[Indexes, NDArray[np.int8], list[Showdowns]]:
    sizes, outcomes = live.sum(axis=0), 0
    ending, places, groups = [], [], []
    for size in np.unique(sizes).tolist():
        endings, count = np.flatnonzero(sizes == size), len(ORDERS[size])
        players = np.nonzero(live[:, endings].T)[1].reshape(-1, size).T.copy()
        ranked = np.full((len(live), len(endings), count), FOLDED, dtype=np.int8)
        ranked[players, np.arange(len(endings))] = np.transpose(ORDERS[size])[:, None]
        orders = [
            [ORDERS[size].index((*order[1 : player + 1], order[0], *order[player + 1 :])) for order in ORDERS[size]]
            for player in range(size)
        ]
        columns, rows = slice(int(endings[0]), int(endings[-1]) + 1), slice(outcomes, outcomes + len(endings) * count)
        groups.append(Showdowns(columns, rows, players, last[players, endings], np.array(orders, dtype=np.intp)))
        ending.append(endings.repeat(count))
        places.append(ranked.reshape(len(live), -1))
        outcomes = rows.stop
    return np.concatenate(ending), np.hstack(places), groups
