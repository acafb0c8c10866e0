"""Exact ICM in plain formulas, for any number of rows. docs/methods.md derives it.

As in core/tournament/icm, each player has an exponential clock whose rate is their share of the chips. Time is
integrated on a fixed grid, and a player's place is found by a discrete Fourier transform. At the angle a, a clock that
has not rung with chance w has the factor cos(a) (1 + i lead tan(a)), where lead = 1 - 2w. An empty row drops out.
The sums over time do not depend on the prizes, which makes a second ladder almost free.
"""

import math

from ...kit import Area, Book, Expr, Text, Workings, fx, number_in

MOST_ROWS = 60

_TAB = Text("ICM workings")
_START = -3.3  # The first u, where time = exp(u - exp(-u)). That time is all but 0.
_END = 30  # The race is over when the chance that the two shortest stacks both wait is exp(-_END).


class AddInIcm:
    """In place of the race, for the sheet that calls the add-in."""

    def __init__(self, workings: Workings, shares: Area, stacks: Area) -> None:
        self._workings, self._shares = workings, shares
        self._chips = workings.column("chips", lambda stack: fx.IF(stack > 0, stack, ""), stacks)

    def values(self, _label: str, prizes: Area) -> Area:
        answer = fx.IFERROR(fx.ICM_EQUITY(self._chips, prizes), "")
        found = self._workings.block(len(self._chips), label="ICM_EQUITY").array(answer)
        # Without the add-in the call is never recalculated. So each cell reads the inputs too, or it would go stale.
        return self._workings.column(
            "ICM, or 0", lambda value, share: fx.IF(share * prizes[0] > 0, number_in(value), 0), found, self._shares
        )


class Race:
    """`shares` are of the chips, and `live` counts those above 0."""

    def __init__(self, book: Book, shares: Area, live: Expr) -> None:
        self._workings = workings = Workings(book, _TAB)
        self._shares, self._live, rows = shares, live, len(shares)
        self._window = rows | 1  # Odd, so that no tangent is infinite.
        self._angles = [math.pi * turn / self._window for turn in range(self._window // 2 + 1)]
        self._places = workings.listed("place, from 0", range(rows))

        times, weights = self._grid(96 if rows <= 30 else 128)
        leads = workings.block(len(times), rows, "lead, by time and player")
        for row, share in enumerate(shares):
            leads.column(row).fill_down(1 - 2 * fx.EXP(-fx.MIN(100, times.sliding_row() * share)))
        # The sums over time, for each player and angle, of the product of the other players' factors.
        self._real, self._imaginary = (workings.block(rows, len(self._angles), part) for part in ("real", "imaginary"))
        columns = [leads.column(row) for row in range(rows)]
        self._real.column(0).fill(fx.SUMPRODUCT((1 - lead) * weights) / 2 for lead in columns)
        self._imaginary.column(0).fill([0] * rows)
        for index, angle in list(enumerate(self._angles))[1:]:
            tangent = workings.figure(f"tangent {index}", math.tan(angle))
            real, imaginary = self._product(leads, weights, tangent, (rows - 1) * math.log(math.cos(angle)))
            for row, (share, lead) in enumerate(zip(shares, columns, strict=True)):
                slope = lead * tangent  # Leaving the player out is a division by 1 + i slope.
                for sums, part in ((self._real, real + imaginary * slope), (self._imaginary, imaginary - real * slope)):
                    sums.part(row, index).put(
                        fx.IF(share > 0, fx.SUMPRODUCT((1 - lead) * part / (1 + slope**2)) / 2, 0)
                    )

    def values(self, label: str, prizes: Area) -> Area:
        """What each player's stack is worth. `prizes` has one for each player with chips, and then 0."""
        workings, places = self._workings, self._places
        sure = workings.figure(f"{label}: sure of", fx.INDEX(prizes, fx.MAX(1, self._live)))
        at_stake = workings.column(
            f"{label}: at stake", lambda at, prize: fx.IF(at < self._live, prize - sure, 0), places, prizes
        )
        # The ladder's Fourier transform. Each angle but 0 also counts for its mirror image.
        cosines, sines = (
            workings.block(1, len(self._angles), f"{label}: transform").fill(
                fx.SUMPRODUCT(at_stake * wave((len(places) - 1 - 2 * places) * angle))
                * (2 if angle else 1)
                / self._window
                for angle in self._angles
            )
            for wave in (fx.COS, fx.SIN)
        )

        def value(row: int, share: Area) -> Expr:
            per_share = fx.SUMPRODUCT(self._real.row(row), cosines) - fx.SUMPRODUCT(self._imaginary.row(row), sines)
            return fx.IF(share > 0, sure + share * per_share, 0)

        return workings.listed(label, (value(row, share) for row, share in enumerate(self._shares)))

    def _grid(self, count: int) -> tuple[Area, Area]:
        """The times, and their weights by the trapezoid rule. The step follows the stacks, so the count is fixed."""
        workings, empty = self._workings, len(self._shares) - self._live
        shortest = fx.IF(self._live > 1, fx.SMALL(self._shares, empty + 1) + fx.SMALL(self._shares, empty + 2), 1)
        step = workings.figure(
            "step", (fx.LN(_END / workings.figure("two shortest", shortest)) + 0.1 - _START) / (count - 1)
        )
        points = workings.listed("u", (_START + index * step for index in range(count)))
        times = workings.column("time", lambda u: fx.EXP(u - fx.EXP(-u)), points)
        return times, workings.column("weight", lambda u, time: step * time * (1 + fx.EXP(-u)), points, times)

    def _product(self, leads: Area, weights: Area, tangent: Area, log_cosines: float) -> tuple[Area, Area]:
        """The product of every player's factor at each time, weighted: its real and imaginary parts."""
        workings = self._workings
        phases = workings.column("phase", lambda lead: fx.SUMPRODUCT(fx.ATAN(lead * tangent)), leads)

        def real_part(weight: Area, lead: Area, phase: Area) -> Expr:
            return weight * fx.EXP(fx.SUMPRODUCT(fx.LN(1 + (lead * tangent) ** 2)) / 2 + log_cosines) * fx.COS(phase)

        real = workings.column("real", real_part, weights, leads, phases)
        return real, workings.column("imaginary", lambda part, phase: part * fx.TAN(phase), real, phases)
