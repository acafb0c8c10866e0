"""What a director requires of a structure, and whether it can be met.

Money is counted in whole ticks, which are cents unless the unit is finer.
"""

from dataclasses import dataclass

_MOST_WITH_SMALL_CHANGE = 5


@dataclass(frozen=True)
class Requirements:
    ticks: int  # How many make one dollar, euro or the like.
    pool: int
    entrants: int
    paid: int
    first: int | None
    min_cash: int | None
    unit: int

    @property
    def least(self) -> int:
        """The smallest prize that is allowed."""
        return -(-(self.min_cash or 1) // self.unit) * self.unit

    @property
    def rest(self) -> int:
        """The pool less any first prize that was given."""
        return self.pool - (self.first or 0)

    @property
    def open_places(self) -> int:
        return self.paid - (self.first is not None)

    @property
    def odd_part(self) -> int:
        """What no multiple of the unit can pay. One prize carries it."""
        return self.rest % self.unit

    def step_for(self, prize: float) -> int:
        """The finest step that suits a prize of this size: small change is only for small prizes."""
        return self.ticks if prize > _MOST_WITH_SMALL_CHANGE * self.ticks and self.ticks % self.unit == 0 else self.unit

    def is_short(self) -> bool:
        """There is too little money for the places."""
        if self.open_places == 1:
            return self.rest < (self.min_cash or 1)
        if self.min_cash and self.least - self.unit + self.odd_part >= self.min_cash and self.open_places:
            # The prize that carries the odd part may be the last, and reach the minimum by it.
            return self.rest - self.odd_part < self.open_places * self.least - self.unit
        return self.rest < self.open_places * self.least

    def is_overfull(self) -> bool:
        """There is more money than the places can take without passing first prize."""
        if self.first is None:
            return False
        if self.open_places == 0:
            return self.rest > 0
        most = self.first - self.first % self.unit
        return self.rest - (self.open_places - 1) * most > self.first

    def can_be_met(self) -> bool:
        too_low = self.first is not None and self.first < (self.least if self.paid > 2 else self.min_cash or 1)
        return not (too_low or self.is_short() or self.is_overfull())
