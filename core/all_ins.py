"""What an all-in between two players risks, in prize money. `hero` and `villain` are indexes into the stacks, from 0.

Stacks of 0 have busted already, so whoever loses the all-in finishes above them. Split pots are not counted.
"""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from . import checks
from .checks import Floats, Numbers
from .errors import InputError, at_position, shown
from .field import Field
from .icm import solve

# Each all-in is a solution of the whole field, and a grid has one for each cell.
MOST_PLAYERS_IN_GRID = 50
MOST_PLAYERS_IN_LINE = 300

# A change in value under this part of the value itself has too few sure digits to divide by.
_NO_CHANGE = 1e-9


def icm_required_equity(
    stacks: Numbers, prizes: Numbers, hero: int, villain: int, posted: Numbers | None = None
) -> float:
    """The equity at which calling villain's all-in is worth as much as folding: (fold - lose) / (win - lose).

    `stacks` are from before the hand, and `posted` is what each player has put in as blinds and antes.

    >>> round(icm_required_equity([4000, 4000, 1500, 500], [50, 30, 20], hero=0, villain=1), 3)
    0.758
    """
    return _Decision.of(stacks, prizes, hero, villain, posted).equity_in_money()


def risk_premium(stacks: Numbers, prizes: Numbers, hero: int, villain: int, posted: Numbers | None = None) -> float:
    """The equity that a call needs by ICM, less what it needs counting chips alone.

    >>> round(risk_premium([4000, 4000, 1500, 500], [50, 30, 20], hero=0, villain=1), 3)
    0.258
    """
    decision = _Decision.of(stacks, prizes, hero, villain, posted)
    return decision.equity_in_money() - decision.equity_in_chips()


def bubble_factors(stacks: Numbers, prizes: Numbers, hero: int | None = None, villain: int | None = None) -> Floats:
    """Value lost over value won in an all-in: a row for each hero and a column for each villain, or for those given.

    It is NaN for a player against themselves, and where nothing can be won.

    >>> bubble_factors([4000, 4000, 1500, 500], [50, 30, 20], hero=0).round(2).tolist()
    [[nan, 3.13, 1.17, 1.05]]
    """
    field = Field.of(stacks, prizes)
    heroes, villains = _one_or_all(field, hero, "hero"), _one_or_all(field, villain, "villain")
    _refuse_too_many(field, omitted=[hero, villain].count(None))
    live = _Live.of(field)
    now = live.values(field.stacks)

    @cache
    def after(winner: int, loser: int) -> tuple[float, float]:
        chips = field.stacks.copy()
        stake = min(chips[winner], chips[loser])
        chips[winner] += stake
        chips[loser] -= stake
        values = live.values(chips)
        return float(values[winner]), float(values[loser])

    factors = np.full((len(heroes), len(villains)), math.nan)
    for row, me in enumerate(heroes):
        for column, other in enumerate(villains):
            if me != other and field.stacks[me] and field.stacks[other]:
                won = after(me, other)[0] - now[me]
                if won > _NO_CHANGE * now[me]:
                    factors[row, column] = (now[me] - after(other, me)[1]) / won
    return factors


def _one_or_all(field: Field, player: int | None, name: str) -> list[int]:
    return list(range(len(field.stacks))) if player is None else [_seat(field, player, name)]


def _seat(field: Field, player: int, name: str) -> int:
    return checks.whole(player, name, 0, len(field.stacks) - 1)


def _refuse_too_many(field: Field, omitted: int) -> None:
    most = (checks.MOST_PLAYERS, MOST_PLAYERS_IN_LINE, MOST_PLAYERS_IN_GRID)[omitted]
    if len(field.stacks) > most:
        asked = "one player against all the others" if omitted == 1 else "the whole grid"
        raise InputError(
            f"stacks has {len(field.stacks):,} players, and the limit for {asked} is {most:,}. "
            "Give both hero and villain, which works for any field."
        )


@dataclass(frozen=True)
class _Live:
    """The players who start the hand, and what they play for above the prize that they are all sure of."""

    seats: NDArray[np.bool_]
    prizes: Floats

    @classmethod
    def of(cls, field: Field) -> "_Live":
        prizes = field.prizes[: np.count_nonzero(field.stacks)]
        return cls(field.stacks > 0, prizes - prizes[-1])

    def values(self, stacks: Floats) -> Floats:
        values = np.zeros(len(stacks))
        values[self.seats] = Field(stacks[self.seats], self.prizes).share(solve)
        return values


@dataclass(frozen=True)
class _Decision:
    """Everyone's chips after hero folds, calls and wins, or calls and loses."""

    live: _Live
    hero: int
    outcomes: tuple[Floats, Floats, Floats]

    @classmethod
    def of(cls, stacks: Numbers, prizes: Numbers, hero: int, villain: int, posted: Numbers | None) -> "_Decision":
        field = Field.of(stacks, prizes)
        chips = field.stacks
        hero, villain = _seat(field, hero, "hero"), _seat(field, villain, "villain")
        if hero == villain:
            raise InputError("hero and villain are the same player. Give two different positions.")
        for name, seat in (("hero", hero), ("villain", villain)):
            if chips[seat] == 0:
                raise InputError(f"{at_position('stacks', seat)}: {name} has 0 chips, so there is no all-in to call.")
        put_in = np.zeros(len(chips)) if posted is None else _checked_posted(posted, chips, (hero, villain))
        if put_in[hero] == chips[hero]:
            raise InputError(f"{at_position('posted', hero)}: hero is all in already, so there is nothing to call.")
        called = put_in.copy()
        called[[hero, villain]] = chips[[hero, villain]]
        outcomes = _award(chips, put_in, villain), _award(chips, called, hero), _award(chips, called, villain)
        return cls(_Live.of(field), hero, outcomes)

    def equity_in_chips(self) -> float:
        fold, win, lose = (float(chips[self.hero]) for chips in self.outcomes)
        return (fold - lose) / (win - lose)

    def equity_in_money(self) -> float:
        fold, win, lose = (float(self.live.values(chips)[self.hero]) for chips in self.outcomes)
        if win - lose <= _NO_CHANGE * win:
            raise InputError(
                "prizes: hero's prize money is the same whether the all-in is won or lost, so no equity breaks even. "
                "Either the prizes left are all equal, or hero is already as good as sure of a top one."
            )
        return min(1.0, max(0.0, (fold - lose) / (win - lose)))


def _award(stacks: Floats, put_in: Floats, winner: int) -> Floats:
    """The stacks after the hand. The winner takes from each player no more than their own stack."""
    taken = np.minimum(put_in, stacks[winner])
    after: Floats = stacks - taken
    after[winner] += taken.sum()
    return after


def _checked_posted(posted: Numbers, stacks: Floats, in_the_hand: tuple[int, int]) -> Floats:
    put_in = checks.amounts(posted, "posted")
    if len(put_in) != len(stacks):
        raise InputError(f"posted has {len(put_in):,} values and stacks has {len(stacks):,}. Give one for each stack.")
    for seat in np.flatnonzero((put_in > 0) & (put_in >= stacks)).tolist():
        fault = f"{at_position('posted', seat)}: {shown(put_in[seat])}"
        if put_in[seat] > stacks[seat]:
            raise InputError(
                f"{fault} is more than that player's stack of {shown(stacks[seat])}. Give stacks from before the hand."
            )
        if seat not in in_the_hand:
            raise InputError(f"{fault} puts a third player all in. This counts an all-in between two players only.")
    return put_in
