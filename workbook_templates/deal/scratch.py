"""A hidden tab for working values: labelled cells down its left, and labelled columns beside them."""

from collections.abc import Callable, Iterable

from ..kit import Area, Book, Expr, Term, fx
from ..kit.area import Content

_LABEL_AND_VALUE = (30, 30)


class Scratch:
    def __init__(self, book: Book, name: str) -> None:
        self._sheet = book.sheet(name, _LABEL_AND_VALUE, hidden=True)
        self._cells = self._sheet.flow()
        self._next_column = len(_LABEL_AND_VALUE) + 2

    def cell(self, label: str, content: Content) -> Area:
        name, value = self._cells.take()
        name.put(label)
        return value.put(content)

    def empty_column(self, label: str, height: int) -> Area:
        header = Area(self._sheet, 1, self._next_column).put(label)
        self._next_column += 1
        return header.part(row=1, height=height)

    def listed(self, label: str, contents: Iterable[Content]) -> Area:
        values = list(contents)
        return self.empty_column(label, len(values)).fill(values)

    def column(self, label: str, formula: Callable[..., Content], *sources: Area) -> Area:
        """A column whose cell in each row is `formula` of the sources' cells in that row."""
        return self.listed(label, (formula(*cells) for cells in zip(*sources, strict=True)))

    def running_count(self, label: str, counts: Callable[[Area], Expr], source: Area) -> Area:
        """How many rows, down to each, are counted."""
        column = self.empty_column(label, len(source))
        # The header is text, which N() takes as 0.
        return column.fill(
            fx.N(cell.part(row=-1)) + fx.IF(counts(row), 1, 0) for cell, row in zip(column, source, strict=True)
        )


def when_number(cell: Expr, value: Term) -> Expr:
    """The value where the cell holds a number, and otherwise a blank."""
    return fx.IF(fx.ISNUMBER(cell), value, "")


def money(amount: Expr) -> Expr:
    """An amount inside a sentence. Unlike TEXT, FIXED needs no format that depends on the computer's language."""
    return fx.FIXED(amount, 2)


def cents(amount: Expr) -> Expr:
    """To the cent, after float noise is snapped away."""
    return fx.ROUND(fx.ROUND(amount, 6), 2)
