"""What each outcome of a hand is worth if more hands are played before ICM takes over.

The tables that a hand can leave are solved together, a hand further on each time. There are too many to solve them all,
so the likeliest are, and each of the rest differs from ICM as much as the solved table that is most like it.
"""

import numpy as np

from ...cards.deck import Indexes
from ...checks import Floats
from .gains import QuickGains
from .outcomes import allowed_moves, distinct, outcomes, still_to_win
from .regrets import Search
from .setting import Games, Stakes
from .tree import push_or_fold

MOST_HANDS_AHEAD = 6
# The tables that are solved one hand ahead, and how that grows with each hand after it.
_FIRST_TABLES = 40
_GROWTH = 3
_STEPS_TO_RANK = 6
_STEPS_TO_VALUE = 15
# A line that is never played still decides those that are, so it must not be ranked last.
_TREMBLE = 0.02
# This many decisions, over all the games, are solved at a time, which fits the processor's cache.
_BATCH = 300
_MOST_SECONDS = 10


def payoffs(
    games: Games, stakes: Stakes, hands_ahead: int, likelihood: Floats, tables: float = _FIRST_TABLES
) -> Floats:
    """[seat, game, outcome]. `likelihood` is the chance of coming to each game, and `tables` how many to solve next."""
    after = outcomes(push_or_fold(len(games.stacks)), games, stakes)
    left, which = distinct(after)
    worth = still_to_win(left, stakes)
    if hands_ahead:
        chances = _played_out(after.won + worth[:, which], games, stakes, _STEPS_TO_RANK, _TREMBLE)
        reached = np.bincount(which.ravel(), (chances * likelihood[:, None]).ravel()).astype(np.float64)
        # A small blind is dead for one hand only.
        later = stakes._replace(small_blind=stakes.small_blind or 0.5)
        worth += _gain_over_icm(left, worth, later, hands_ahead, reached, tables)
    return np.asarray(after.won + worth[:, which])


def most_hands_ahead(seats: int, stakes: Stakes) -> int:
    """How many can be solved in about ten seconds."""
    outcome_count, paid = len(push_or_fold(seats).ending), int(np.count_nonzero(stakes.prizes))
    icm = seats * min(seats, paid) * (1 + np.sqrt(paid) / 5) / 25 if stakes.other_stacks else 2**seats / 400
    microseconds = 800 + outcome_count * (12 + 10 * icm)
    solved = _FIRST_TABLES * np.cumsum(_GROWTH ** np.arange(MOST_HANDS_AHEAD, dtype=np.float64))
    return int(np.count_nonzero(solved * microseconds < _MOST_SECONDS * 1e6))


def _gain_over_icm(left: Games, icm: Floats, stakes: Stakes, hands: int, reached: Floats, tables: float) -> Floats:
    players = np.count_nonzero(left.stacks, axis=0)
    playable = players > 1
    likeliest = np.argsort(-reached * playable, kind="stable")[: int(np.ceil(tables))]
    solved = np.isin(np.arange(len(reached)), likeliest) & playable
    gains = np.zeros(icm.shape)
    for size in np.unique(players[solved]).tolist():
        group = np.flatnonzero(playable & (players == size))
        # Whoever was first to act posts the next big blind.
        seats: Indexes = np.roll(np.nonzero(left.stacks[:, group].T)[1].reshape(-1, size).T, -1, axis=0)
        stacks, chosen = left.stacks[seats, group], solved[group]
        games = Games(stacks[:, chosen], left.bounties[seats, group][:, chosen])
        share = chosen.sum() / solved.sum()
        later = payoffs(games, stakes, hands - 1, reached[group][chosen], tables * share * _GROWTH)
        values = (later * _played_out(later, games, stakes, _STEPS_TO_VALUE)).sum(axis=2)
        nearest = _nearest(np.sqrt(stacks), np.sqrt(games.stacks))
        nearest[chosen] = np.arange(chosen.sum())
        gains[seats, group] = (values - icm[seats, group][:, chosen])[:, nearest]
    return gains


def _nearest(points: Floats, known: Floats) -> Indexes:
    """For each column of `points`, the nearest column of `known`."""
    lengths = (known**2).sum(axis=0) / 2
    parts = np.array_split(points.T, 1 + points.shape[1] * known.shape[1] // 200_000)
    return np.concatenate([(part @ known - lengths).argmax(axis=1) for part in parts])


def _played_out(payoffs: Floats, games: Games, stakes: Stakes, steps: int, tremble: float = 0.0) -> Floats:
    """[game, outcome]: its chance, after so many steps toward an equilibrium."""
    tree, allowed = push_or_fold(len(payoffs)), allowed_moves(games.stacks, stakes)
    chances, size = [], max(1, _BATCH // allowed.shape[2])
    for start in range(0, payoffs.shape[1], size):
        part = slice(start, start + size)
        search = Search(QuickGains(tree, payoffs[:, part]), allowed[part])
        search.advance(steps)
        chances.append(search.gains(search.plays + 2 * tremble * (search.evenly - search.plays)).chances)
    return np.vstack(chances)
