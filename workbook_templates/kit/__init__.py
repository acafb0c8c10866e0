"""The kit that every template is drawn with.

A template is a function from a language to the bytes of a workbook, listed in `catalog.py` as a `Template`:

    def build(language: Language) -> bytes:
        book = Book(language, T("Pot odds", "Odds del bote"))
        page = book.sheet(T("Odds", "Odds"), widths=[24, 14, 14]).flow()
        page.title(book.title)
        pot = page.field(T("Pot", "Bote"), 100, styles.input_of(styles.MONEY)).named("Pot").validate_number()
        bets, needed = page.table(
            [Column(T("Bet", "Apuesta"), styles.MONEY), Column(T("Needed", "Necesaria"), styles.PERCENT)], rows=3
        )
        bets.fill([25, 50, 100])
        needed.fill(bet / (pot + 2 * bet) for bet in bets)
        return book.save()

A `Flow` hands out `Area`s down the page, so no address is counted by hand. An Area is also a term in a formula. A `str`
or a `T` is always written as text; only an `Expr` is a formula. `save` calculates the workbook, with our functions, and
stores every value and chart cache; it fails if any cell is an error.

A page that needs the add-in draws its cells with `Inputs`, makes each call as an `Answer` on the `Workings` tab, and
has a `Status` to say why an answer is missing.
"""

from . import styles
from .add_in import Answer, Status
from .area import Area
from .book import Book, Sheet, Template
from .charts import Series, add_chart
from .flow import Column, Flow
from .formulas import Expr, Term, first_of, fx, join, percent_text, phrase
from .inputs import Inputs
from .language import LANGUAGES, Language, T
from .workings import Workings

__all__ = [
    "LANGUAGES",
    "Answer",
    "Area",
    "Book",
    "Column",
    "Expr",
    "Flow",
    "Inputs",
    "Language",
    "Series",
    "Sheet",
    "Status",
    "T",
    "Template",
    "Term",
    "Workings",
    "add_chart",
    "first_of",
    "fx",
    "join",
    "percent_text",
    "phrase",
    "styles",
]
