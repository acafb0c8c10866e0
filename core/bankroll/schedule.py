"""Tournaments to be played: one kind or several, and how many of each."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from .. import checks
from ..errors import InputError
from ..language import Text
from .tournament import Tournament

MOST_TOURNAMENTS = 100_000


@dataclass(frozen=True)
class Schedule:
    """Each kind of tournament with its count. Make one with `Schedule.of`.

    >>> sit_and_go = Tournament.of([45, 27, 18], entrants=9, buy_in=10, fee=1, roi=0.1)
    >>> round(Schedule.of([(sit_and_go, 1000)]).expected_profit)
    1100
    """

    entries: tuple[tuple[Tournament, int], ...]

    @classmethod
    def of(cls, entries: Sequence[tuple[Tournament, int]]) -> "Schedule":
        """The schedule of these `entries`: pairs of a `Tournament` and the times it is played, which may be 0."""
        if len(entries) > checks.MOST_KINDS:
            message = Text("The schedule has too many kinds of tournament. The limit is {most}.")
            raise InputError(message.format(most=checks.MOST_KINDS))
        counted = [(kind, checks.whole(count, "tournaments", 0, MOST_TOURNAMENTS)) for kind, count in entries]
        schedule = cls(tuple((kind, count) for kind, count in counted if count))
        checks.whole(schedule.length, "tournaments", 1, MOST_TOURNAMENTS)
        return schedule

    @property
    def length(self) -> int:
        return sum(count for _, count in self.entries)

    @property
    def cost(self) -> float:
        """Every buy-in and fee."""
        return sum(count * kind.cost for kind, count in self.entries)

    @property
    def expected_profit(self) -> float:
        return sum(count * kind.cost * kind.roi for kind, count in self.entries)

    @property
    def std_dev(self) -> float:
        """The standard deviation of the profit over the whole schedule."""
        return math.sqrt(sum(count * kind.variance for kind, count in self.entries))
