"""What an all-in between two players risks, in prize money. `hero` and `villain` are indexes into the stacks, from 0.

Stacks of 0 have busted already, so whoever loses the all-in finishes above them.
"""

import math

import numpy as np

from .. import checks
from ..checks import Floats, Numbers
from ..errors import InputError, at_position, shown
from ..language import Text, tr
from .field import Field, amounts_beside
from .finishes import MOST_RESULT_CELLS
from .icm import solve
from .icm.batches import all_in_values
from .pots import stacks_after

# One row or column of bubble factors takes about as long as ICM for the whole field, and a grid has a row a player.
MOST_PLAYERS_IN_GRID = 50
MOST_PLAYERS_IN_LINE = 300

# A relative change in ICM value below this is mostly float noise, so nothing is divided by it.
_NO_CHANGE = 1e-9
# In floats 0.2 + 0.1 is not 0.3, but such a blind and ante must put that stack exactly all-in.
_FLOAT_NOISE = 1e-14
_NOTHING_AT_STAKE = Text(
    "prizes: hero's prize money is the same whether the all-in is won or lost, so no equity breaks even. "
    "Either the prizes left are all equal, or hero is already as good as sure of a top one."
)


def icm_required_equity(
    stacks: Numbers,
    prizes: Numbers,
    hero: int,
    villain: int,
    posted: Numbers | None = None,
    dead_money: Numbers | None = None,
    split: float = 0.0,
) -> float:
    """The equity at which calling villain's all-in is worth as much as folding: (fold - lose) / (win - lose).

    `stacks` are from before the hand, `prizes` run from first place down, and `hero` and `villain` are indexes from 0.
    `posted` is what each player has put in as blinds and antes. A big blind ante is no part of a bet, so it goes in
    `dead_money` instead, at the index of the player who paid it. `split` is the chance of a split pot. Under ICM that
    is worth more than the half of a win that equity counts.

    >>> round(icm_required_equity([4000, 4000, 1500, 500], [50, 30, 20], hero=0, villain=1), 3)
    0.758
    """
    return _break_evens(Field.of(stacks, prizes), hero, villain, posted, dead_money, split)[0]


def risk_premium(
    stacks: Numbers,
    prizes: Numbers,
    hero: int,
    villain: int,
    posted: Numbers | None = None,
    dead_money: Numbers | None = None,
    split: float = 0.0,
) -> float:
    """The equity that a call needs by ICM, less what it needs in chips.

    `stacks`, `prizes`, `hero`, `villain`, `posted`, `dead_money` and `split` are as in `icm_required_equity`.

    >>> round(risk_premium([4000, 4000, 1500, 500], [50, 30, 20], hero=0, villain=1), 3)
    0.258
    """
    in_money, in_chips = _break_evens(Field.of(stacks, prizes), hero, villain, posted, dead_money, split)
    return in_money - in_chips


def bubble_factors(stacks: Numbers, prizes: Numbers, hero: int | None = None, villain: int | None = None) -> Floats:
    """ICM value lost over value won in an all-in: a row for each hero and a column for each villain.

    `stacks` are chips and `prizes` run from first place down. `hero` or `villain`, an index from 0, keeps just that row
    or column. A factor is NaN for a player against themselves, and where nothing can be won.

    >>> bubble_factors([4000, 4000, 1500, 500], [50, 30, 20], hero=0).round(2).tolist()
    [[nan, 3.13, 1.17, 1.05]]
    """
    field = Field.of(stacks, prizes)
    heroes, villains = _one_or_all(field, hero, "hero"), _one_or_all(field, villain, "villain")
    _refuse_too_many(field, omitted=[hero, villain].count(None))
    live, at_stake = np.flatnonzero(field.stacks), _prizes_at_stake(field)
    chips, among_live = field.stacks[live], {seat: index for index, seat in enumerate(live.tolist())}
    rows, columns = ([among_live[seat] for seat in seats if seat in among_live] for seats in (heroes, villains))
    factors = np.full((len(heroes), len(villains)), math.nan)
    if rows and columns and len(live) > 1:
        now, won, lost = _all_in_values(chips, at_stake, rows, columns)
        can_win = (won - now > _NO_CHANGE * now) & (np.array(rows)[:, None] != columns)
        ratios = np.divide(now - lost, won - now, out=np.full(now.shape, math.nan), where=can_win)
        factors[np.ix_(np.isin(heroes, live), np.isin(villains, live))] = ratios
    return factors


def _all_in_values(chips: Floats, prizes: Floats, heroes: list[int], villains: list[int]) -> Floats:
    """[before, after winning or after losing, hero, villain]: hero's value."""
    if len(villains) > 1:
        return np.stack([all_in_values(chips, prizes, hero)[0] for hero in heroes], axis=1)
    if len(heroes) > 1:
        return all_in_values(chips, prizes, villains[0])[1, :, :, None]
    hero, villain = heroes[0], villains[0]
    won = np.zeros(len(chips))
    won[hero] += min(chips[hero], chips[villain])
    won[villain] -= min(chips[hero], chips[villain])
    return np.array([[[Field(after, prizes).share(solve)[hero]]] for after in (chips, chips + won, chips - won)])


def _one_or_all(field: Field, player: int | None, name: str) -> list[int]:
    return list(range(len(field.stacks))) if player is None else [_seat(field, player, name)]


def _seat(field: Field, player: int, name: str) -> int:
    return checks.whole(player, name, 0, len(field.stacks) - 1)


def _refuse_too_many(field: Field, omitted: int) -> None:
    most = (checks.MOST_PLAYERS, MOST_PLAYERS_IN_LINE, MOST_PLAYERS_IN_GRID)[omitted]
    if (players := np.count_nonzero(field.stacks)) > most:
        message = Text(
            "stacks has {players:,} players; the limit is {most:,}. Give both hero and villain for any field."
        )
        raise InputError(message.format(players=players, most=most))
    if omitted == 2:
        refuse_too_large_a_grid(len(field.stacks))


def refuse_too_large_a_grid(seats: int) -> None:
    if seats**2 > MOST_RESULT_CELLS:
        message = Text("stacks has {seats:,} seats, too many for a grid. Leave out the empty and busted ones.")
        raise InputError(message.format(seats=seats))


def _prizes_at_stake(field: Field) -> Floats:
    """What the players with chips play for, above the prize that they are all sure of."""
    prizes = field.prizes[: np.count_nonzero(field.stacks)]
    at_stake: Floats = prizes - prizes[-1]
    return at_stake


def _break_evens(
    field: Field, hero: int, villain: int, posted: Numbers | None, dead_money: Numbers | None, split: float
) -> tuple[float, float]:
    """The equity that a call needs in prize money, and in chips."""
    chips = field.stacks
    hero, villain = _seat(field, hero, "hero"), _seat(field, villain, "villain")
    if hero == villain:
        raise InputError(tr("hero and villain are the same player. Give two different positions."))
    for name, seat in (("hero", hero), ("villain", villain)):
        if chips[seat] == 0:
            label = at_position("stacks", seat)
            raise InputError(tr("{label}: {name} has 0 chips, so there is no all-in to call.", label=label, name=name))
    put_in, dead = amounts_beside(chips, posted, "posted"), amounts_beside(chips, dead_money, "dead_money")
    _refuse_posts_past_a_stack(chips, put_in, dead, hero, villain)
    to_bet = chips - dead
    folded = put_in.copy()
    folded[villain] = to_bet[villain]
    called = folded.copy()
    called[hero] = max(put_in[hero], min(to_bet[hero], to_bet[villain]))
    endings = [
        stacks_after(to_bet, bets, float(dead.sum()), winner, loser)[chips > 0]
        for bets, winner, loser in ((folded, villain, hero), (called, hero, villain), (called, villain, hero))
    ]
    me = np.count_nonzero(chips[:hero])
    endings.append((endings[1] + endings[2]) / 2)
    fold, win, lose, tie = (float(Field(after, _prizes_at_stake(field)).share(solve)[me]) for after in endings)
    if win - lose <= _NO_CHANGE * win:
        raise InputError(_NOTHING_AT_STAKE.format())
    in_chips = (endings[0][me] - endings[2][me]) / (endings[1][me] - endings[2][me])
    in_money = (fold - lose - checks.probability(split, "split") * (tie - (win + lose) / 2)) / (win - lose)
    return min(1.0, max(0.0, in_money)), float(in_chips)


def _refuse_posts_past_a_stack(stacks: Floats, put_in: Floats, dead: Floats, hero: int, villain: int) -> None:
    paid = put_in + dead
    for seat in np.flatnonzero((paid > 0) & (paid >= stacks * (1 - _FLOAT_NOISE))).tolist():
        label = at_position(tr("posted with dead_money") if dead[seat] else "posted", seat)
        if paid[seat] > stacks[seat] * (1 + _FLOAT_NOISE):
            message = Text("{label}: {paid} is more than that player's stack of {stack} before the hand.")
            raise InputError(message.format(label=label, paid=shown(paid[seat]), stack=shown(stacks[seat])))
        if seat == hero:
            raise InputError(tr("{label}: hero is all in already, so there is nothing to call.", label=label))
        if seat != villain:
            message = Text("{label}: {paid} puts a third player all in. This counts two only.")
            raise InputError(message.format(label=label, paid=shown(paid[seat])))
