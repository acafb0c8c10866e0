"""Whether the log can be read, and if not, the first row that cannot."""

from typing import NamedTuple

from ..kit import Area, Expr, Text, Workings, count_of, first_of, fx, join, percent_text, phrase
from ..kit.banner import OK, STOP, WARNING
from ..kit.formulas import through
from .entries import LogRows, State
from .figures import Figures
from .filled_down import FilledDown
from .log_tab import HEADINGS, Log, LogColumn

_FAULTS = {
    State.BAD_DATE: Text(
        "Date needs a date, such as 2026-03-05. If the row is a tracker's heading or total, delete it."
    ),
    State.BAD_COST: Text("Cost needs one amount, such as 11 for 10 + 1, or 0 for a freeroll. Use one currency."),
    State.BAD_ENTRANTS: Text("Entrants needs a whole number from 2 to 1,000,000. An estimate will do."),
    State.BAD_PLACE: Text("Place must be a whole number, and no more than Entrants. Are two columns swapped?"),
    State.BAD_WINNINGS: Text(
        "Winnings needs one amount, 0 or more: what you were paid, not your profit. Use one currency."
    ),
    State.UNPAID_WINNER: Text("Place is 1 and Winnings has nothing. For a ticket, type what it is worth."),
}
_IN_ROW = Text("Row {row} of the log: {fault}")
_OTHER_ROWS = Text(" Rows to fix: {count:,.0f}.")
_RESHAPED = Text("The log has lost its shape. Undo, or copy your rows into a new copy of this file.")
_MOVED = Text("The log's columns have moved. Put them back in this order: {headings}.")
_NO_HEADINGS = Text("Row {row} of the log is for the headings, and it holds an entry. Undo, or insert a row above it.")
_FULL = Text(
    "The log is read down to row {row}, and there is more below. Delete empty rows, or go on in a new copy of this "
    "file."
)
# Signs of mixed-up columns: nobody cashes in 95% of 30 entries, even heads-up, and few go 50 without a cash.
_FEWEST_TO_DOUBT, _MOST_CASHES, _LONGEST_WITHOUT = 30, 0.95, 50
_ALL_CASHED = Text(
    "Nearly every entry has winnings. Log the entries that won nothing too, and see that Winnings does not hold "
    "another column, such as the places."
)
_NONE_CASHED = Text("no entry has winnings. Are they in another column?")
_EMPTY = Text("Type or paste your tournaments on the Log tab. The Results and By stake tabs then fill in.")
_ALL_FREE = Text("Every entry so far was free. An ROI needs one that you paid for.")
_READ = Text(". Entries: {count:,.0f}. Profit: {profit:,.2f}. ROI: {roi}.")
_MANY_TO_SORT = 1000
_SLOW = Text(" Sort the log by date, and it will calculate faster.")
_REPEATED = Text(
    "row {row} of the log has the date, entrants and place of a row above. If it was pasted twice, delete it. If not, "
    "clear its place."
)


class LogStatus(NamedTuple):
    fault: Area  # A blank if there is none.
    repeated_row: Area
    is_ready: Area
    text: Area

    def show(self, log: Log, entries: LogRows, figures: Figures) -> None:
        read = phrase(_READ, count=figures.count, profit=figures.profit, roi=percent_text(figures.roi))
        doubt = first_of(
            (self.repeated_row > 0, join(WARNING, phrase(_REPEATED, row=self.repeated_row))),
            ((figures.count >= _LONGEST_WITHOUT) & figures.cashes.eq(0), join(WARNING, _NONE_CASHED)),
            otherwise="",
        )
        is_slow = fx.AND(fx.NOT(entries.is_in_order), figures.count > _MANY_TO_SORT)
        self.text.put(
            first_of(
                (self.fault.ne(""), join(STOP, self.fault)),
                (fx.NOT(self.is_ready), _EMPTY),
                (figures.cost.eq(0), _ALL_FREE),
                otherwise=join(OK, read, doubt, fx.IF(is_slow, _SLOW, "")),
            )
        )
        log.banner.put(self.text)


def log_status(log: Log, entries: LogRows, workings: Workings, columns: FilledDown) -> LogStatus:
    header_row = workings.figure("row of the headings", fx.IFERROR(fx.SUMPRODUCT(fx.ROW(log.cell(2, 1))), 0))

    def first_in(*states: State) -> Area:
        """The position among the entries of the first in one of these states, or 0."""
        found = fx.MIN(*(fx.IFERROR(fx.MATCH(state, entries.states, 0), log.rows + 1) for state in states))
        return columns.total(f"first {states[0].name.lower()}", found % (log.rows + 1))

    faulty, repeated = first_in(*_FAULTS), first_in(State.REPEATED)
    faulty_row, repeated_row = (workings.cell(fx.IF(at > 0, header_row + at, 0)) for at in (faulty, repeated))
    count = columns.total("rows with a fault", count_of(entries.states < 0))
    in_row = phrase(_IN_ROW, row=faulty_row, fault=fx.CHOOSE(0 - fx.INDEX(entries.states, faulty), *_FAULTS.values()))
    sound = columns.total("sound rows", count_of(entries.states > 0))
    cashes = columns.total("rows with winnings", count_of(entries.winnings > 0))
    has_its_shape = fx.AND(
        fx.COLUMNS(log.block).eq(len(LogColumn)), fx.ROWS(log.block) > log.rows + 2, fx.COUNTA(log.cell(1, 0)).eq(0)
    )
    beyond = through(log.cell(log.rows + 3, 1), log.cell(fx.ROWS(log.block), len(LogColumn)))
    fault = first_of(
        (fx.NOT(fx.IFERROR(has_its_shape, False)), _RESHAPED),
        (_has_moved_columns(log), _MOVED.format(headings=", ".join(map(str, HEADINGS.values())))),
        (_holds_an_entry(log), phrase(_NO_HEADINGS, row=header_row)),
        (fx.COUNTA(beyond) > 0, phrase(_FULL, row=header_row + log.rows)),
        (faulty > 0, join(in_row, fx.IF(count > 1, phrase(_OTHER_ROWS, count=count), ""))),
        ((sound >= _FEWEST_TO_DOUBT) & (cashes > _MOST_CASHES * sound), _ALL_CASHED),
        otherwise="",
    )
    cell = workings.figure("fault", fx.IFERROR(fault, _RESHAPED))
    is_ready = workings.figure("has figures", fx.IF(cell.eq(""), sound > 0, False))
    return LogStatus(cell, repeated_row, is_ready, workings.figure("status", None))


def _has_moved_columns(log: Log) -> Expr:
    """A tracker's headings may be pasted over ours, so only one of ours in another's place is a fault."""
    return fx.OR(
        *(fx.IFERROR(fx.MATCH(heading, log.cell(2, 0), 0), field).ne(field) for field, heading in HEADINGS.items())
    )


def _holds_an_entry(log: Log) -> Expr:
    """No heading over the date or the cost has a digit in it."""
    text = join(log.cell(2, LogColumn.DATE), log.cell(2, LogColumn.COST))
    return fx.OR(*(fx.ISNUMBER(fx.FIND(str(digit), text)) for digit in range(10)))
