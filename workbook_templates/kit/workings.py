"""A hidden tab, for what a page needs and does not show."""

from collections.abc import Sequence

from .area import Area, Content
from .book import Book
from .language import T


class Workings:
    def __init__(self, book: Book) -> None:
        self._page = book.sheet(T("Workings", "Cálculos"), [12], hidden=True).flow()

    def block(self, height: int = 1, width: int = 1) -> Area:
        self._page.take()
        return self._page.take(height).part(height=height, width=width)

    def cell(self, content: Content) -> Area:
        return self.block().put(content)

    def row(self, contents: Sequence[Content]) -> Area:
        return self.block(1, len(contents)).fill(contents)
