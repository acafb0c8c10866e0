"""The kit that every template is drawn with.

A template is a function that gives the bytes of a workbook, listed in `catalog.py` as a `Template`:

    def draw() -> bytes:
        book = Book(Text("Pot odds"))
        page = book.tab(Text("Odds"), widths=[24, 14, 14])
        page.title(book.title)
        pot = page.field(Text("Pot"), 100, styles.input_of(styles.MONEY)).named("Pot").validate_number()
        bets, needed = page.table(
            [Column(Text("Bet"), styles.MONEY), Column(Text("Needed"), styles.PERCENT)], rows=3
        )
        bets.fill([25, 50, 100])
        needed.fill(bet / (pot + 2 * bet) for bet in bets)
        return book.save()

A `Flow` hands out `Area`s down the page, so no address is counted by hand. An Area is also a term in a formula. A `str`
or a `Text` is always written as text; only an `Expr` is a formula. `save` calculates the workbook, with our functions,
and stores every value and chart cache; it fails if any cell is an error.

A page that needs the add-in draws its cells with `Inputs`, makes each call as an `Answer` on the `Workings` tab, and
has an `AddInStatus` to say why an answer is missing.
"""

from pokersheets.core.language import Text, in_context, tr

from . import styles
from .add_in import AddInStatus, Answer
from .area import Area
from .book import Book, Template
from .charts import Series, add_chart
from .flow import Column, Flow
from .formulas import (
    Expr,
    Term,
    cents,
    count_of,
    each,
    first_of,
    fx,
    join,
    name_of,
    number_in,
    percent_text,
    phrase,
    when_number,
)
from .inputs import Inputs
from .workings import Workings
