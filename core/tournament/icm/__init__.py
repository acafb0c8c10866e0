"""Exact Malmuth-Harville values and finishing chances for any number of players.

A final table is summed over the sets of players already placed (`subsets`). A larger field is an integral over the time
of a race: `waves` for a few tables, and `race` for more. All get the stacks in rising order, so the order of
the seats never changes a digit.
"""

from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from ...checks import Floats
from . import race, subsets, waves

# A field at the limit takes 24 MB for its stacks, prizes and values, and functools.lru_cache cannot count bytes.
_MOST_BYTES_REMEMBERED = 32_000_000
_MOST_FIELDS_REMEMBERED = 256


def icm_values(stacks: Floats, prizes: Floats) -> Floats:
    """The value of each stack. Stacks are above 0; prizes never rise, and there is one for each stack.

    Recent fields are remembered, because a sheet asks for the same one from a cell for each player.
    """
    return _remembered(stacks, prizes).copy()


def _field_key(stacks: Floats, prizes: Floats) -> tuple[bytes, bytes]:
    return stacks.tobytes(), prizes[: np.count_nonzero(prizes)].tobytes()


def _field_bytes(values: Floats) -> int:
    """The stacks and the prizes in the key are each as large as the values, at most."""
    return max(3 * values.nbytes, _MOST_BYTES_REMEMBERED // _MOST_FIELDS_REMEMBERED)


@cached(LRUCache(_MOST_BYTES_REMEMBERED, getsizeof=_field_bytes), key=_field_key, lock=Lock())
def _remembered(stacks: Floats, prizes: Floats) -> Floats:
    return solve(stacks, prizes)


def solve(stacks: Floats, prizes: Floats) -> Floats:
    """As `icm_values`, for a field that nobody will ask for again."""
    # Everyone is sure of the last prize, so it takes no part in the sums and gathers no rounding error.
    sure = float(prizes[-1])
    at_stake = prizes[: np.count_nonzero(prizes > sure)] - sure
    if len(at_stake) == 0:
        return np.full(len(stacks), sure)
    if len(stacks) <= waves.MOST_PLAYERS:
        rising, method = np.sort(stacks), subsets if len(stacks) <= subsets.MOST_PLAYERS else waves
        values, rank = method.values(rising, at_stake), rising.searchsorted(stacks)
    else:
        rising, rank, counts = np.unique(stacks, return_inverse=True, return_counts=True)
        values = race.values(rising, counts.astype(np.float64), at_stake)
    # Rounding in the last digit must not put a larger stack behind a smaller one, or anyone outside the prizes.
    in_order: Floats = np.maximum.accumulate(values)
    return np.asarray(np.minimum(np.maximum(in_order, 0) + sure, prizes[0]).take(rank))


def place_chances(stacks: Floats, places: int, player: int | None = None) -> Floats:
    """A row for each player, or for the one at that index, and a column for each of the top places.

    Stacks are above 0, and there are no more places than stacks.
    """
    wanted = stacks if player is None else stacks[player : player + 1]
    if len(stacks) <= subsets.MOST_PLAYERS:
        rising = np.sort(stacks)
        chances = subsets.chances(rising, places)[rising.searchsorted(wanted)]
    else:
        rising, counts = np.unique(stacks, return_counts=True)
        chances = race.chances(rising, counts.astype(np.float64), places, rising.searchsorted(wanted))
    return np.clip(chances, 0, 1)
