"""The totals of some entries and the interval of their ROI. The method is that of `core.bankroll.record`."""

from statistics import NormalDist
from typing import NamedTuple

from pokersheets.core.bankroll.record import LADDER_FACTOR, LADDER_POWER, WINS_FOR_HALF_WEIGHT

from ..kit import Area, Expr, Term, Workings, fx
from .entries import LogRows

Z = round(NormalDist().inv_cdf(0.975), 12)


class Sums(NamedTuple):
    """Sums over some entries. An entry's `ladder` is its cost² times K, which core/bankroll/record.py defines."""

    entries: Expr
    cashes: Expr
    cost: Expr
    winnings: Expr
    squared_cost: Expr
    squared_winnings: Expr
    cost_by_winnings: Expr
    ladder: Expr
    squared_ladder_by_entrants: Expr


def figures_of(entries: LogRows, starts: Area, is_ready: Expr, workings: Workings) -> tuple["Figures", list["Figures"]]:
    """The figures of the whole log and of each stake. For speed, a stake's sums are differences of cumulative sums."""
    costs, winnings, entrants = map(entries.used, (entries.costs, entries.winnings, entries.entrants))
    ladder = costs**2 * (1 + LADDER_FACTOR * entrants**LADDER_POWER)
    terms = (
        *((entrants > 0) * 1, (winnings > 0) * 1, costs, winnings),
        *(costs**2, winnings**2, costs * winnings, ladder, ladder**2 * entrants),
    )
    stakes, biggest_wins, below = [], [], None
    for index, start in enumerate(starts):
        picked = [(costs < starts[index + 1]) * term if index + 1 < len(starts) else term for term in terms]
        cells = [
            workings.figure(f"{name}, to stake {index + 1}", fx.IF(is_ready, fx.SUMPRODUCT(term), 0))
            for name, term in zip(Sums._fields, picked, strict=True)
        ]
        sums = Sums(*(cell - lower for cell, lower in zip(cells, below, strict=True))) if below else Sums(*cells)
        biggest = fx.SUMPRODUCT(fx.MAX((costs >= start) * Sums(*picked).winnings))
        biggest_wins.append(workings.figure("biggest win", fx.IF(is_ready, biggest, 0)))
        stakes.append(Figures(sums, biggest_wins[-1], workings))
        below = cells
    return Figures(Sums(*cells), fx.MAX(*biggest_wins), workings), stakes


class Figures:
    """Hidden cells, which are 0 until there is something to show.

    `seen` is the observed return, 1 + ROI. A "swing" is K for the whole record: if the true return is m, the
    variance of `seen` is m * swing - m² * squares.
    """

    def __init__(self, sums: Sums, biggest_win: Expr, workings: Workings) -> None:
        def figure(label: str, condition: Expr, formula: Expr) -> Area:
            return workings.figure(label, fx.IF(condition, formula, 0))

        self.count, self.cost = workings.figure("entries", sums.entries), workings.figure("cost", sums.cost)
        self.profit = sums.winnings - self.cost
        self.has_entries = self.count > 0
        self.has_roi = has_roi = self.cost > 0
        self.cashes = figure("cashes", self.has_entries, sums.cashes / self.count)
        self.seen = seen = figure("return", has_roi, sums.winnings / self.cost)
        self.squares = squares = figure("squares", has_roi, sums.squared_cost / self.cost**2)
        ladder = figure("swing of the ladders", has_roi, sums.ladder / self.cost**2)
        deviations = (sums.squared_winnings - 2 * seen * sums.cost_by_winnings) / self.cost**2 + seen**2 * squares
        own = figure("own swing", has_roi, fx.IF(seen > 0, deviations / seen + seen * squares, ladder))
        wins = figure("usual wins", has_roi, sums.ladder**2 / sums.squared_ladder_by_entrants)
        self.usual_swing = figure(
            "usual swing", has_roi, ladder + (own - ladder) * wins / (wins + WINS_FOR_HALF_WEIGHT)
        )
        self.swing = figure("swing", has_roi, fx.MAX(own, self.usual_swing))
        self.correction = figure("half the biggest win", has_roi, biggest_win / self.cost / 2)
        self.roi = seen - 1
        self.low = figure("low", has_roi, self._end(seen - self.correction, -1) - 1)
        self.high = figure("high", has_roi, self._end(seen, 1) - 1)

    def _end(self, centre: Expr, side: int) -> Expr:
        leading, middle = 1 + Z**2 * self.squares, centre + Z**2 / 2 * self.swing
        return (middle + side * fx.SQRT(fx.MAX(0, middle**2 - leading * centre**2))) / leading

    def shown(self, figure: Term) -> Expr:
        return fx.IF(self.has_entries, figure, "")

    def shown_with_roi(self, figure: Term) -> Expr:
        return fx.IF(self.has_roi, figure, "")
