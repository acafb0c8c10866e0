"""The results log: a player's own tournaments, and what they say about ROI and bankroll. It needs no add-in."""

from ..kit import Book, Template, Text, Workings
from .entries import read_entries
from .figures import figures_of
from .filled_down import FilledDown
from .log_tab import draw_log
from .profit_chart import ProfitCharts
from .results_tab import draw_results
from .stakes_tab import draw_stakes, draw_stakes_inputs
from .status import log_status
from .timeline import Timeline

ROWS = 5000
# People keep years of records in it, so its names and the order of its columns never change within a version.
FORMAT_VERSION = 1


def draw(rows: int = ROWS) -> bytes:
    book = Book(Text("Poker results"))
    log = draw_log(book, rows)
    results_page = book.tab(Text("Results"), [19] * 6)
    stakes_page = book.tab(Text("By stake"), [10, 13, 14, 15, 15, 12, 14, 14, 12, 14], landscape=True)
    workings = Workings(book)
    workings.figure("format version", FORMAT_VERSION).named("FormatVersion")
    stakes = draw_stakes_inputs(stakes_page, workings)
    columns = FilledDown(workings, rows, log.block)
    entries = read_entries(log, workings, columns)
    status = log_status(log, entries, workings, columns)
    figures, by_stake = figures_of(entries, stakes.starts, status.is_ready, workings)
    status.show(log, entries, figures)
    timeline = Timeline(entries, stakes.starts, workings, columns)
    charts = ProfitCharts(entries, timeline, status.is_ready, workings)
    draw_results(results_page, status, figures, timeline, charts, workings)
    draw_stakes(stakes, status, by_stake, timeline, charts, workings)
    return book.save()


TEMPLATE = Template(
    file_name=Text("results.xlsx"),
    purpose=Text("a log of your tournaments: your ROI, whether it shows a winner yet, and the risk to your bankroll"),
    draw=draw,
    needs_add_in=False,
)
