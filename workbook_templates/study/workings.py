"""The hidden tab, which holds every array formula.

Without the add-in, LibreOffice drops the saved values of an array formula and keeps those of a plain one. So what users
see is always a plain copy of an array.
"""

from functools import cached_property

from pokersheets.core.cards.combos import class_sizes

from ..kit import Area, Book, Expr, T

CHART_SIZE = 13


class Workings:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._sheet = book.sheet(T("Workings", "Cálculos"), [12] * CHART_SIZE, hidden=True)
        self._page = self._sheet.flow()

    def array(self, formula: Expr, height: int, width: int) -> Area:
        return self._block(height, width).array(formula)

    def constants(self, values: list[float]) -> Area:
        return self._block(1, len(values)).fill(values)

    def show(self, formula: Expr, place: Area) -> Area:
        """Put the result of an array formula in `place`, which has its shape."""
        return place.fill(self.array(formula, place.height, place.width))

    def keep(self, formula: Expr, height: int, width: int) -> Area:
        """A plain copy of an array formula's result, on this tab."""
        return self.show(formula, self._block(height, width))

    @cached_property
    def combos(self) -> Area:
        """How many of the 1,326 hands each cell of a chart stands for."""
        return self._block(CHART_SIZE, CHART_SIZE).fill(class_sizes().tolist())

    def move_to_end(self) -> None:
        workbook = self._book.workbook
        workbook.move_sheet(self._sheet.name, len(workbook.worksheets) - 1)
        workbook.active = 0

    def _block(self, height: int, width: int) -> Area:
        self._page.gap()
        return self._page.take(height).part(height=height, width=width)
