"""The rows of the log as numbers on the hidden tab, each with its state."""

from enum import IntEnum
from typing import NamedTuple

from pokersheets.core.checks import MOST_PLAYERS

from ..kit import Area, Expr, Workings, count_of, first_of, fx, join
from ..kit.formulas import through
from .filled_down import FilledDown, LongColumn
from .log_tab import Log, LogColumn
from .pasted_text import UNREADABLE, amount_in, date_in

LARGEST_AMOUNT = 1_000_000_000
_FIRST_DAY, _LAST_DAY = 29_221, 73_051  # 1980 and 2100.
# Sit-and-gos go up to this size, and one place twice in a day is ordinary in them.
_LARGEST_SIT_AND_GO = 180
_MOST_IN_A_DAY = 100


class State(IntEnum):
    """The state of one row of the log. Faults are negative."""

    REPEATED = 2
    SOUND = 1
    EMPTY = 0
    BAD_DATE = -1
    BAD_COST = -2
    BAD_ENTRANTS = -3
    BAD_PLACE = -4
    BAD_WINNINGS = -5
    UNPAID_WINNER = -6


class LogRows(NamedTuple):
    """A cell for each row of the log. An empty row has amounts of 0, and the day of the row above."""

    states: Area
    days: Area
    costs: Area
    entrants: Area
    winnings: Area
    is_in_order: Area  # Whether the rows are sorted by date, in either direction.
    is_newest_first: Area  # Whether the date falls from row to row more often than it rises.
    length: Area

    def used(self, column: Area) -> Expr:
        """The column down to the last entry only, so that a short log is quick to calculate."""
        return through(column[0], fx.INDEX(column, self.length))


def read_entries(log: Log, workings: Workings, columns: FilledDown) -> LogRows:
    entrants, days, costs, winnings, states = map(columns.column, ("entrants", "day", "cost", "winnings", "state"))
    # Row n of the hidden tab reads row n of the log's block.
    typed = {field: log.cell(fx.ROW(), field) for field in LogColumn}
    currency = workings.figure("currency sign", _currency_sign(log))
    has_only_spaces = fx.IFERROR(fx.TRIM(join(*typed.values())).eq(""), False)
    entrants.cells.put(
        first_of(
            (fx.COUNTA(log.cell(fx.ROW(), 0)).eq(0), 0),
            (fx.IF(fx.ISNUMBER(typed[LogColumn.DATE]), False, has_only_spaces), 0),
            otherwise=fx.MAX(1, amount_in(typed[LogColumn.ENTRANTS], "", UNREADABLE)),
        )
    )
    is_empty = entrants.here.eq(0)
    days.cells.put(fx.IF(is_empty, days.above, date_in(typed[LogColumn.DATE])))
    costs.cells.put(fx.IF(is_empty, 0, amount_in(typed[LogColumn.COST], currency, UNREADABLE)))
    winnings.cells.put(fx.IF(is_empty, 0, amount_in(typed[LogColumn.WINNINGS], currency, 0)))

    before = days.cells.part(row=-1, height=columns.rows)
    later = columns.total("steps forward in time", fx.SUMPRODUCT((days.cells > before) * (before > 0)))
    earlier = columns.total("steps back in time", count_of(days.cells < before))
    in_order = workings.figure("in order of date", fx.MIN(later, earlier).eq(0))

    # No figure needs the place, so a word there is no fault. A number can show that columns were mixed up.
    place = fx.IF(fx.ISNUMBER(typed[LogColumn.PLACE]), typed[LogColumn.PLACE], 0)
    is_repeated = _is_repeated(days, entrants, place, in_order, columns)
    states.cells.put(
        first_of(
            (is_empty, State.EMPTY),
            (_is_outside(days.here, _FIRST_DAY, _LAST_DAY), State.BAD_DATE),
            (_is_outside(costs.here, 0, LARGEST_AMOUNT), State.BAD_COST),
            (_is_outside(entrants.here, 2, MOST_PLAYERS) | (entrants.here > fx.INT(entrants.here)), State.BAD_ENTRANTS),
            (_is_outside(place, 0, entrants.here) | (place > fx.INT(place)), State.BAD_PLACE),
            (_is_outside(winnings.here, 0, LARGEST_AMOUNT), State.BAD_WINNINGS),
            (place.eq(1) & winnings.here.eq(0), State.UNPAID_WINNER),
            (is_repeated, State.REPEATED),
            otherwise=State.SOUND,
        )
    )

    is_newest_first = workings.figure("newest first", earlier > later)
    last = fx.SUMPRODUCT(fx.MAX((entrants.cells > 0) * fx.ROW(entrants.cells))) - (entrants.cells.top - 1)
    length = columns.total("rows in use", fx.MAX(1, last))
    return LogRows(
        states.cells, days.cells, costs.cells, entrants.cells, winnings.cells, in_order, is_newest_first, length
    )


def _is_outside(number: Expr, lowest: float, highest: Expr | float) -> Expr:
    return (number < lowest) | (number > highest)


def _currency_sign(log: Log) -> Expr:
    """The one sign that amounts in text may have. Another makes its row unreadable, so no two currencies are added."""

    def is_used(sign: str) -> Expr:
        return fx.OR(*(fx.ISNUMBER(fx.MATCH(f"*{sign}*", column, 0)) for column in columns))

    entries = [(log.cell(3, field), log.cell(log.rows + 2, field)) for field in (LogColumn.COST, LogColumn.WINNINGS)]
    columns = [through(*ends) for ends in entries]
    return first_of((is_used("$"), "$"), (is_used("€"), "€"), otherwise="£")


def _is_repeated(days: LongColumn, entrants: LongColumn, place: Expr, in_order: Area, columns: FilledDown) -> Expr:
    """Whether a row above has the same day, field and place, as when two exports overlap."""
    marks = columns.column("day, field and place")
    mark = (fx.INT(days.here) % 10_000 * 100_000 + entrants.here % 100_000) * 100_000 + place
    marks.cells.put(fx.IF(entrants.here > _LARGEST_SIT_AND_GO, fx.IF(place > 0, mark, 0), 0))
    # In a sorted log a duplicate must be nearby, so searching only there keeps the time linear.
    start = fx.IF(in_order, fx.MAX(1, fx.ROW() - marks.with_first.top - _MOST_IN_A_DAY), 1)
    earlier = through(fx.INDEX(marks.with_first, start), marks.above)
    return fx.IF(marks.here > 0, fx.ISNUMBER(fx.MATCH(marks.here, earlier, 0)), False)
