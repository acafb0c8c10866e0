"""The worst downswing of a schedule. It depends on the order of the results, so the schedule is played many times."""

import numpy as np

from .. import checks
from ..checks import Floats, Numbers
from ..errors import InputError
from ..language import Text
from .profit import checked_percentiles
from .schedule import Schedule

USUAL_RUNS = 10_000
USUAL_SEED = 1
FEWEST_RUNS = 100
MOST_RUNS = 1_000_000
MOST_DRAWS = 200_000_000
_LARGEST_SEED = 2**32 - 1


def downswing_percentiles(
    percentiles: Numbers, schedule: Schedule, runs: int | None = None, seed: int = USUAL_SEED
) -> Floats:
    """The worst fall from a peak during the `schedule`, at each of the `percentiles`, which are fractions.

    It plays the schedule `runs` times, by default 10,000. The same `seed` gives the same sample.

    >>> from .tournament import Tournament
    >>> coin_flip = Tournament.of([20], entrants=2, buy_in=10, fee=0, roi=0)
    >>> downswing_percentiles([0.1, 0.5, 0.9], Schedule.of([(coin_flip, 2)])).tolist()
    [0.0, 10.0, 20.0]
    """
    shares = checked_percentiles(percentiles)
    worst = _worst_downswings(schedule, checked_runs(runs, schedule), checks.whole(seed, "seed", 1, _LARGEST_SEED))
    return np.round(np.quantile(worst, shares, method="inverted_cdf"), 9)


def checked_runs(runs: int | None, schedule: Schedule) -> int:
    """The runs asked for. By default the usual number, or as many as the limit allows a very long schedule."""
    allowed = MOST_DRAWS // schedule.length
    if runs is None:
        return min(USUAL_RUNS, allowed)
    asked = checks.whole(runs, "runs", FEWEST_RUNS, MOST_RUNS)
    if asked > allowed:
        message = Text("runs: {asked:,} is too many for {length:,} tournaments. The limit is {allowed:,}.")
        raise InputError(message.format(asked=asked, length=schedule.length, allowed=allowed))
    return asked


def _worst_downswings(schedule: Schedule, runs: int, seed: int) -> Floats:
    # numpy promises that this generator never changes, so a saved workbook keeps its figures on any version.
    random = np.random.RandomState(seed)
    kinds = []
    for kind, _ in schedule.entries:
        amounts, chances = kind.outcomes()
        kinds.append((kind.cost - amounts[0], amounts[1:] - amounts[0], np.append(np.cumsum(chances)[:-1], 1.0)))
    below_peak, worst = np.zeros(runs), np.zeros(runs)
    for index in _order_of_play(schedule):
        usual_loss, better_by, thresholds = kinds[index]
        draws = random.random_sample(runs)
        below_peak += usual_loss
        # Most entries win nothing, and only the others need a search of the ladder.
        cashed = np.flatnonzero(draws >= thresholds[0])
        below_peak[cashed] -= better_by[thresholds.searchsorted(draws[cashed], side="right") - 1]
        np.maximum(below_peak, 0, out=below_peak)
        np.maximum(worst, below_peak, out=worst)
    return worst


def _order_of_play(schedule: Schedule) -> list[int]:
    """The kind of each tournament in turn, with every kind spread evenly over the schedule."""
    counts = [count for _, count in schedule.entries]
    times = np.concatenate([(np.arange(count) + 0.5) / count for count in counts])
    order: list[int] = np.repeat(np.arange(len(counts)), counts)[times.argsort(kind="stable")].tolist()
    return order
