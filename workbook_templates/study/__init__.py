"""The study workbook: betting, bankroll, tournament variance and push or fold, calculated by the add-in."""

from ..kit import Book, Language, T, Template, Workings
from .betting import draw_betting
from .cash import draw_cash
from .push_fold import draw_heads_up, draw_icm
from .tournaments import draw_tournaments


def build(language: Language) -> bytes:
    book = Book(language, T("Poker study", "Estudio de póker"))
    workings = Workings(book)
    draw_betting(book, workings)
    draw_cash(book, workings)
    draw_tournaments(book, workings)
    draw_heads_up(book, workings)
    draw_icm(book, workings)
    return book.save()


TEMPLATE = Template(
    T("study.xlsx", "estudio.xlsx"),
    "bet sizing, bankroll, tournament variance and push or fold charts",
    build,
    needs_add_in=True,
)
