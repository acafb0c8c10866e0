"""The players and prizes that every deal method starts from."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .. import checks
from ..checks import Floats, Numbers
from ..errors import InputError, at_position
from ..language import Text, tr

# Half of the 1e-6 that amounts are snapped to: 0.3 - 0.1 must allow 0.2.
_FLOAT_NOISE = 5e-7


def checked_stacks(stacks: Numbers) -> Floats:
    """Stacks of which at least one has chips."""
    chips = checks.amounts(stacks, "stacks")
    if not chips.any():
        raise InputError(tr("stacks: every stack is 0. At least one player must have chips."))
    return chips


def checked_prizes(prizes: Numbers) -> Floats:
    """Prizes that run from first place down and pay something."""
    ladder = checks.amounts(prizes, "prizes")
    rises = ladder[1:] > ladder[:-1]
    if rises.any():
        index = int(rises.argmax()) + 1
        message = Text(
            "{name}: {prize:,.15g} is more than the {above:,.15g} above it. List the prizes from first place down."
        )
        raise InputError(
            message.format(name=at_position("prizes", index), prize=ladder[index], above=ladder[index - 1])
        )
    if ladder[0] == 0:
        raise InputError(tr("prizes: every prize is 0. First prize must be more than 0."))
    return ladder


def checked_player(stacks: Floats, player: int, name: str) -> int:
    """The index, from 0, of a stack that has chips."""
    if not stacks[index := checks.whole(player, name, 0, len(stacks) - 1)]:
        raise InputError(tr("{name}: that player has no chips. Choose one who is still in.", name=name))
    return index


def refuse_another_count(count: int, name: str, seats: int) -> None:
    if count != seats:
        message = Text("{name} has {count:,} values and stacks has {seats:,}. Give one for each stack.")
        raise InputError(message.format(name=name, count=count, seats=seats))


def amounts_beside(stacks: Floats, amounts: Numbers | None, name: str) -> Floats:
    """An amount for each stack. If none are given, each is 0."""
    beside = np.zeros(len(stacks)) if amounts is None else checks.amounts(amounts, name)
    refuse_another_count(len(beside), name, len(stacks))
    return beside


def ladder_for(prizes: Numbers, players: int) -> Floats:
    """A prize for each player: places already paid are dropped, and missing places pay 0."""
    listed = checked_prizes(prizes)[:players]
    ladder = np.zeros(players)
    ladder[: len(listed)] = listed
    return ladder


def most_to_play_for(ladder: Floats, live: int) -> float:
    """The most that can be left in play. With more, the `live` players would lock up less than they are sure of."""
    return round(float((ladder[:live] - _lowest_level(ladder, live)).sum()), 6)


def _lowest_level(ladder: Floats, live: int) -> float:
    """The last prize still to be won, or for a lone player second prize."""
    return float(ladder[live - 1] if live > 1 else ladder[1:2].sum())


@dataclass(frozen=True)
class Field:
    """Checked stacks, and one prize for each."""

    stacks: Floats
    prizes: Floats

    @classmethod
    def of(cls, stacks: Numbers, prizes: Numbers, play_for: float = 0.0) -> "Field":
        """Check the input, and take `play_for` off the top prizes, which it lowers to one level."""
        chips = checked_stacks(stacks)
        ladder = ladder_for(prizes, len(chips))
        if set_aside := checks.amount(play_for, "play_for"):
            live = int(np.count_nonzero(chips))
            if set_aside > (most := most_to_play_for(ladder, live)) + _FLOAT_NOISE:
                message = Text("play_for: {amount:,.15g} is too much. The most allowed is {most:,.15g}.")
                raise InputError(message.format(amount=set_aside, most=most))
            # Were it taken from the top k alone, they would fall to their mean. The true level is the highest of those.
            level = ((ladder[:live].cumsum() - set_aside) / np.arange(1, live + 1)).max()
            ladder = np.minimum(ladder, max(level, _lowest_level(ladder, live)))
        return cls(chips, ladder)

    def share(self, method: Callable[[Floats, Floats], Floats]) -> Floats:
        """Pay busted players the last places, then apply `method(stacks, prizes)` to the players and prizes left."""
        live_count = np.count_nonzero(self.stacks)
        if live_count == len(self.stacks):
            return method(self.stacks, self.prizes)
        live = self.stacks > 0
        values = np.full(len(self.stacks), self.prizes[live_count:].mean())
        values[live] = method(self.stacks[live], self.prizes[:live_count])
        return values
