"""Ways to share the prizes among the players who are left.

`stacks` are chips, `prizes` run from first place down, and each method returns an amount for each stack.
Every method pays a stack of 0 the last place first. `play_for` comes off the top prizes before the deal, so the
result is what each player locks up now.
"""

import numpy as np

from ..checks import Floats, Numbers
from ..tournament.field import Field
from ..tournament.icm import icm_values


def icm_equity(stacks: Numbers, prizes: Numbers, play_for: float = 0.0) -> Floats:
    """What each stack is worth by ICM (Malmuth-Harville): the sum over places of prize * chance of that place.

    `stacks` are chips, `prizes` run from first place down, and `play_for` comes off the top prizes first.

    >>> icm_equity([5000, 3000, 2000], [50, 30, 20]).round(2).tolist()
    [38.39, 32.75, 28.86]
    """
    return Field.of(stacks, prizes, play_for).share(icm_values)


def chip_chop(stacks: Numbers, prizes: Numbers, play_for: float = 0.0) -> Floats:
    """Each player's money if all get the last prize still to be won, and the rest goes by chips.

    With n `stacks`, that is last prize + share of the chips * (`prizes` left - `play_for` - n * last prize).

    >>> chip_chop([5000, 3000, 2000], [50, 30, 20]).tolist()
    [40.0, 32.0, 28.0]
    """
    return Field.of(stacks, prizes, play_for).share(lambda chips, left: left[-1] + _by_chips(chips, left - left[-1]))


def capped_chop(stacks: Numbers, prizes: Numbers, play_for: float = 0.0) -> Floats:
    """A chip chop in which nobody gets more than first prize. What is over goes to the others, by chips.

    >>> capped_chop([8000, 1000, 1000], [100, 50, 20]).tolist()
    [100.0, 35.0, 35.0]
    """
    return Field.of(stacks, prizes, play_for).share(_capped)


def even_chop(stacks: Numbers, prizes: Numbers, play_for: float = 0.0) -> Floats:
    """Each player's money in an equal split: (`prizes` left - `play_for`) / the number of `stacks` with chips.

    >>> even_chop([5000, 3000], [70, 30]).tolist()
    [50.0, 50.0]
    """
    return Field.of(stacks, prizes, play_for).share(lambda chips, left: np.full(len(chips), left.mean()))


def chip_ev(stacks: Numbers, prizes: Numbers) -> Floats:
    """The money for each of the `stacks` by chips alone, with no floor: share of the chips * `prizes` left.

    >>> chip_ev([5000, 3000, 2000], [60, 30, 10]).tolist()
    [50.0, 30.0, 20.0]
    """
    return Field.of(stacks, prizes).share(_by_chips)


def _by_chips(stacks: Floats, prizes: Floats) -> Floats:
    return stacks * float(prizes.sum()) / float(stacks.sum())


def _capped(stacks: Floats, prizes: Floats) -> Floats:
    cap, falling = prizes[0] - prizes[-1], np.sort(stacks)[::-1]
    # Were only the top k stacks capped, the rest would get this much for a chip. The true rate is the highest of those.
    rates = ((prizes - prizes[-1]).sum() - cap * np.arange(len(stacks))) / falling[::-1].cumsum()[::-1]
    capped: Floats = prizes[-1] + np.minimum(cap, stacks * rates.max())
    return capped
