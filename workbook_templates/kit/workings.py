"""A hidden tab, for what the pages need and do not show: single cells down its left, and columns beside them."""

from collections.abc import Callable, Iterable

from pokersheets.core.language import Text

from .area import Area, Content
from .book import Book
from .formulas import Expr, fx

_NAME = Text("Workings")
_LABEL_AND_VALUE = (30, 30)
_FIRST_COLUMN = len(_LABEL_AND_VALUE) + 2
# The columns go in bands, one under another. Short rows compress better, as deflate looks back only 32 KB.
_BAND_WIDTH, _BAND_GAP = 32, 3


class Workings:
    """The labels are for a maintainer who shows the tab."""

    def __init__(self, book: Book, name: Text = _NAME) -> None:
        self._cells = book.tab(name, _LABEL_AND_VALUE, hidden=True)
        self._next_column, self._band_top, self._band_height = _FIRST_COLUMN, 1, 0

    def figure(self, label: str, content: Content) -> Area:
        name, value = self._cells.take()
        name.put(label)
        return value.put(content)

    def cell(self, content: Content) -> Area:
        return self.figure("", content)

    def block(self, height: int = 1, width: int = 1, label: str = "") -> Area:
        if self._next_column >= _FIRST_COLUMN + _BAND_WIDTH:
            self._band_top += self._band_height + _BAND_GAP
            self._next_column, self._band_height = _FIRST_COLUMN, 0
        header = Area(self._cells.sheet, self._band_top, self._next_column).put(label)
        self._next_column, self._band_height = self._next_column + width, max(self._band_height, height)
        return header.part(row=1, height=height, width=width)

    def listed(self, label: str, contents: Iterable[Content]) -> Area:
        values = list(contents)
        return self.block(len(values), label=label).fill(values)

    def column(self, label: str, formula: Callable[..., Expr], *sources: Area) -> Area:
        """A column whose cell in each row is `formula` of that row of each source."""
        (rows,) = {source.height for source in sources}
        return self.block(rows, label=label).fill_down(formula(*(source.sliding_row() for source in sources)))

    def numbered(self, label: str, formula: Callable[[Expr], Expr], rows: int, first: int = 1) -> Area:
        """A column whose cell in each row is `formula` of that row's number."""
        column = self.block(rows, label=label)
        return column.fill_down(formula(fx.ROW() - (column.top - first)))

    def running_count(self, label: str, counts: Callable[[Area], Expr], source: Area) -> Area:
        """How many rows, down to each, are counted."""
        column = self.block(len(source), label=label)
        # Above the first is the label, which SUM skips.
        return column.fill_down(fx.SUM(column.sliding_row().part(row=-1), fx.IF(counts(source.sliding_row()), 1, 0)))
