"""The hidden columns that have a cell for each row of the log. Each is one shared formula."""

from typing import NamedTuple

from ..kit import Area, Expr, Workings, fx


class LongColumn(NamedTuple):
    cells: Area

    @property
    def here(self) -> Expr:
        """Its cell in the row of the formula."""
        return self.cells.relative()

    @property
    def above(self) -> Expr:
        return self.cells.part(row=-1).relative()

    @property
    def with_first(self) -> Area:
        """The column with the constant above its first row, which is that row's `above`."""
        return self.cells.part(row=-1).through(self.cells)


class FilledDown:
    def __init__(self, workings: Workings, rows: int, inputs: Area) -> None:
        self._workings = workings
        self.rows = rows
        self._edited = workings.figure("0, after every edit", fx.IFERROR(0 * fx.COUNTA(inputs), 0))

    def total(self, label: str, number: Expr) -> Area:
        """A figure that reads long columns and nothing else.

        LibreOffice opens a shared formula as still to be calculated, and passes no edit on through it until it has
        been. So the figure depends on the inputs too, or it would keep its saved value.
        """
        return self._workings.figure(label, number + self._edited)

    def column(self, label: str, above_first: float | str = 0) -> LongColumn:
        """A new column. The caller puts the formula for its first row in `cells`."""
        cells = self._workings.block(self.rows + 1, label=label).put(above_first).part(row=1, height=self.rows)
        return LongColumn(cells.share_first_formula())
