"""The tournament workbook: a payout planner and a bubble sheet, calculated by the add-in."""

from ..kit import Book, Language, T, Template, Workings
from .bubble import draw_bubble
from .payouts import draw_payouts


def build(language: Language) -> bytes:
    book = Book(language, T("Tournament", "Torneo"))
    workings = Workings(book)
    draw_payouts(book, workings)
    draw_bubble(book, workings)
    return book.save()


TEMPLATE = Template(
    T("tournament.xlsx", "torneo.xlsx"),
    "a payout planner, and a bubble sheet with finishing chances and bubble factors",
    build,
    needs_add_in=True,
)
