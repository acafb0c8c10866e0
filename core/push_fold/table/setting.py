"""One table before a hand: its stacks and everything that they play for."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ... import checks
from ...checks import Floats, Numbers
from ...errors import InputError, at_position, shown
from ...language import Text, tr
from ...tournament.field import Field, amounts_beside, checked_stacks
from ..blinds import MOST_AT_A_TABLE, MOST_BIG_BLINDS, checked_ante, checked_small_blind, refuse_stacks_in_another_unit
from .tree import MOST_ALL_IN

MOST_OTHER_STACKS = 10_000
# In big blinds. Stacks are counted to a thousandth of this, so that float noise does not make one cover its equal.
_SMALLEST_STACK = 1e-6


class Games(NamedTuple):
    """Several tables with as many seats, to be solved as a batch. Each array is [seat, game]."""

    stacks: Floats
    bounties: Floats


class Stakes(NamedTuple):
    """What stays the same from hand to hand. Chips are in big blinds."""

    small_blind: float
    ante: float
    big_blind_ante: float
    prizes: tuple[float, ...]  # One for each player with chips, at any table.
    other_stacks: tuple[float, ...]
    other_bounties: float  # On all the heads at other tables.
    paid_at_knockout: float

    def posts(self, stacks: Floats) -> tuple[Floats, Floats]:
        """From `stacks[seat, ...]`: what each has put in, and the most that each can bet, less any big blind ante.

        A big blind who cannot pay everything pays their own ante, then the blind, then the big blind ante.
        """
        due = np.full(stacks.shape, self.ante)
        due[-2] += self.small_blind
        due[-1] += 1
        posted, to_bet = np.minimum(stacks, due), stacks.copy()
        to_bet[-1] = np.maximum(posted[-1], stacks[-1] - self.big_blind_ante)
        return posted.round(9), to_bet.round(9)


@dataclass(frozen=True)
class Table:
    """The players of one hand. Make one with `Table.of`. Equal tables share one solution.

    >>> Table.of([3000, 0, 2000, 1000], [50, 30, 20], big_blind=200).seats
    (0, 2, 3)
    """

    seats: tuple[int, ...]  # The indexes, among the stacks given, of the players dealt in.
    stacks: tuple[float, ...]  # Those players' stacks, in big blinds.
    bounties: tuple[float, ...]
    stakes: Stakes
    size: int  # How many stacks were given.
    busted_prize: float  # What a stack of 0 has won.
    big_blind: float  # In chips.

    @classmethod
    def of(
        cls,
        stacks: Numbers,
        prizes: Numbers,
        big_blind: float,
        *,
        ante: float = 0.0,
        big_blind_ante: float = 0.0,
        small_blind: float | None = None,
        bounties: Numbers | None = None,
        other_stacks: Numbers | None = None,
        paid_at_knockout: float = 0.5,
    ) -> "Table":
        """The table for `nash_chart`, `move_ev` and the other decisions.

        `stacks` are from before posting, in order of action, so the big blind is last. A 0 is not dealt in. `prizes`
        run from first place down. Each player posts `ante`, and the big blind posts `big_blind_ante` for the table.
        `small_blind` is by default half of `big_blind`, and 0 is a dead one, for this hand alone.
        `bounties` has the whole amount on each head, of which `paid_at_knockout` goes to the winner at once.
        `other_stacks` are the players at other tables, who each carry this table's average bounty.
        """
        chips, big = checked_stacks(stacks), checks.positive(big_blind, "big_blind")
        others = np.zeros(0) if other_stacks is None else checks.amounts(other_stacks, "other_stacks")
        checks.count_within_limit(len(others), "other_stacks", MOST_OTHER_STACKS)
        seats, ladder = np.flatnonzero(chips), Field.of(np.append(chips, others), prizes).prizes
        in_blinds = _in_big_blinds(chips, big)[seats]
        refuse_stacks_in_another_unit(chips, big)
        playing = len(seats) + np.count_nonzero(others)
        heads = _checked_bounties(bounties, chips)[seats]
        _refuse_tiny_other_stacks(others[others > 0], big)
        stakes = Stakes(
            checked_small_blind(small_blind, big) / big,
            checked_ante(ante, "ante", big) / big,
            checked_ante(big_blind_ante, "big_blind_ante", big) / big,
            tuple(ladder[:playing].tolist()),
            tuple((others[others > 0] / big).tolist()),
            float(heads.mean() * np.count_nonzero(others)),
            checks.probability(paid_at_knockout, "paid_at_knockout"),
        )
        if ladder[0] == ladder[playing - 1] and not heads.any():
            raise InputError(tr("prizes: every player left wins the same, so every play is as good as any other."))
        if (forced := np.count_nonzero(np.equal(*stakes.posts(in_blinds)))) > MOST_ALL_IN:
            message = Text(
                "stacks: {players} players are all-in just by posting, and the limit is 3. Are the stacks and the "
                "blinds in the same unit?"
            )
            raise InputError(message.format(players=forced))
        busted = float(ladder[playing:].mean()) if playing < len(ladder) else 0.0
        return cls(
            tuple(seats.tolist()), tuple(in_blinds.tolist()), tuple(heads.tolist()), stakes, len(chips), busted, big
        )

    @property
    def game(self) -> Games:
        return Games(np.array(self.stacks)[:, None], np.array(self.bounties)[:, None])

    def dealt_in(self, index: int, name: str) -> int:
        """Where the stack at an index, from 0, comes among those with chips."""
        if (given := checks.whole(index, name, 0, self.size - 1)) not in self.seats:
            raise InputError(tr("{name}: position {position} of stacks has no chips.", name=name, position=given + 1))
        return self.seats.index(given)


def _in_big_blinds(chips: Floats, big_blind: float) -> Floats:
    stacks = chips / big_blind
    if not 2 <= (players := np.count_nonzero(chips)) <= MOST_AT_A_TABLE:
        message = Text(
            "stacks: a table has 2 to 10 players with chips, and this has {players:,}. Those at other tables go in "
            "other_stacks."
        )
        raise InputError(message.format(players=players))
    if np.sort(stacks)[-2] > MOST_BIG_BLINDS:
        message = Text(
            "stacks: two or more are over {most:,} big blinds. Give the stacks and big_blind in the same unit."
        )
        raise InputError(message.format(most=MOST_BIG_BLINDS))
    for seat in np.flatnonzero((chips > 0) & (stacks < _SMALLEST_STACK)).tolist():
        message = Text("{label}: {stack} is under a millionth of the big blind. Give both in the same unit.")
        raise InputError(message.format(label=at_position("stacks", seat), stack=shown(chips[seat])))
    return stacks


def _refuse_tiny_other_stacks(others: Floats, big_blind: float) -> None:
    if len(others) == 1 and others[0] < big_blind:
        message = Text(
            "other_stacks: {stack} would be one player with less than a big blind. For a number of players, give "
            'their average stack too, as in "45 x 30k".'
        )
        raise InputError(message.format(stack=shown(others[0])))
    if len(others) > 2 and others.max() < big_blind:
        message = Text("other_stacks: every one is less than the big blind of {big}. Give both in the same unit.")
        raise InputError(message.format(big=shown(big_blind)))


def _checked_bounties(bounties: Numbers | None, chips: Floats) -> Floats:
    heads = amounts_beside(chips, bounties, "bounties")
    for seat in np.flatnonzero((heads > 0) & (chips == 0)).tolist():
        message = Text("{label}: {amount} is on a player with no chips. Add what is left of it to the winner's bounty.")
        raise InputError(message.format(label=at_position("bounties", seat), amount=shown(heads[seat])))
    return heads
