"""The prizes that go by place, and who comes ahead of whom: among those who are out, and for a satellite's seats."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple

import numpy as np

from ..checks import Floats
from .names import looked_up
from .night import Night
from .rounding import nearest_unit
from .rulebook.people import PLACE_FAULTS
from .rules import Facts, enforce
from .seats import Flags, Seats
from .terms import CENT


class Finishers(NamedTuple):
    """Those on the roster who have a place and no chips."""

    prize: Floats  # For each row of the roster; 0 for the others.
    how_many: int
    taken_as_paid: float  # The prizes of places that are already decided, but that nobody on the roster has.
    roster_facts: dict[str, Any]
    place_facts: dict[str, Any]


class JustOut(NamedTuple):
    """Those at the table who have no chips. Each array has a value for each seat."""

    standing: Floats  # For ranking, highest first: the stack, or a number below 0 for a player who is out.
    prize: Floats  # 0 for a player with chips.
    shares_place: Flags
    order_is_unknown: Flags


class PlacePrizes:
    """A ladder, to pay from by place. Its running total is what is rounded, so that no cent is made or lost."""

    def __init__(self, ladder: Floats) -> None:
        self._ladder = ladder
        self._cents = [0, *(round(nearest_unit(total, CENT) * 100) for total in ladder.cumsum().tolist())]

    def of(self, place: int) -> float:
        return float(self._ladder[place - 1 : place].sum())

    def differ(self, place: int, tied: int) -> bool:
        return self.of(place) > self.of(place + tied - 1)

    def share(self, place: int, tied: int = 1, turn: int = 1) -> float:
        """What one of the `tied` players gets. Spare cents go to the first in `turn`, which counts from 1."""
        before, after = (self._cents[min(last, len(self._ladder))] for last in (place - 1, place - 1 + tied))
        return (after - before + tied - turn) // tied / 100


def finishers(night: Night, roster: Facts, seats: Seats, ladder: Floats) -> Finishers:
    rows, prizes = np.arange(len(roster["place"])), PlacePrizes(ladder)
    is_seated, is_live = (np.isin(rows, seats.roster_rows[which]) for which in (slice(None), seats.stacks > 0))
    is_finisher, began = (roster["place"] > 0) & ~is_live, night.numbers("BeganHand")
    holders: dict[int, list[int]] = defaultdict(list)
    for row in np.flatnonzero(is_finisher).tolist():
        holders[int(roster["place"][row])].append(row)
    covered = Counter(place + turn for place, tied in holders.items() for turn in range(len(tied)))
    prize, by_mistake, is_taken = np.zeros(len(rows)), np.zeros(len(rows), dtype=bool), np.zeros(len(rows), dtype=bool)
    for place, tied in holders.items():
        prize[tied] = [prizes.share(place, len(tied), turn) for turn in range(1, len(tied) + 1)]
        by_mistake[tied] = prizes.differ(place, len(tied)) and not 0 < began[tied].min() == began[tied].max()
        is_taken[tied] = covered[place] > 1 and prizes.of(place) > 0
    facts = {
        "finishers": np.count_nonzero(is_finisher),
        "is_seated": is_seated,
        "is_live": is_live,
        "is_finisher": is_finisher,
        "live": np.count_nonzero(seats.stacks),
        "left": seats.left,
        "winners": np.count_nonzero(is_live & (roster["place"] == 1)),
        "shares_by_mistake": by_mistake,
        "place_is_taken": is_taken,
    }
    enforce(PLACE_FAULTS, {**roster, **facts})

    # Players go out from the last place up, so every place behind the table, or behind the best finisher, is past.
    places = np.arange(1, max(len(ladder), seats.left + 1) + 1)
    is_nameless = (places > (seats.left or min(holders, default=np.inf))) & ~np.isin(places, list(covered))
    lacks_one_player = (places == seats.left + 1) & (seats.left + 2 in holders)
    is_skipped = is_nameless & bool(holders) & ((places <= len(ladder)) | lacks_one_player)
    taken_as_paid = sum(prizes.share(place) for place in places[is_nameless].tolist())
    best = {"best_place": min(holders), "best": roster["who"][holders[min(holders)][0]]} if holders else {}
    of_places = best | {
        "place": places,
        "prize": [prizes.of(place) for place in places.tolist()],
        "is_skipped": is_skipped,
    }
    return Finishers(prize, int(is_finisher.sum()), taken_as_paid, facts, of_places)


def just_out(seats: Seats, ladder: Floats, finished: Finishers) -> JustOut:
    """Places those who just busted. The larger stack before the hand finishes higher, so all those must be given."""
    is_out, began = (seats.stacks == 0) & ~seats.is_finisher, np.nan_to_num(seats.began_hand)
    all_given, prizes = began[is_out].all(), PlacePrizes(ladder)
    standing = np.select([seats.is_finisher, is_out], [-2, -1 / (1 + began * all_given)], seats.stacks)
    prize, splits = looked_up(finished.prize, seats.roster_rows), np.zeros(len(standing), dtype=bool)
    place = int(np.count_nonzero(seats.stacks)) + 1
    for level in np.unique(standing[is_out])[::-1]:
        tied = np.flatnonzero(standing == level)
        prize[tied] = [prizes.share(place, len(tied), turn) for turn in range(1, len(tied) + 1)]
        splits[tied] = prizes.differ(place, len(tied))
        place += len(tied)
    return JustOut(standing, prize, splits & all_given, splits & ~all_given)


def seat_takers(seats: Seats, standing: Floats, count: int) -> tuple[Flags, Flags]:
    """Who takes one of `count` seats, and who misses one only by their row. Those marked Yes go first, and No last."""
    wish = np.where(seats.is_finisher, -2, seats.wish)
    line = np.lexsort((-standing, -wish))
    takes = np.zeros(len(standing), dtype=bool)
    takes[line[:count]] = True
    last = line[count - 1]
    return takes, ~takes & (wish == wish[last]) & (standing == standing[last]) & (count > 0)
