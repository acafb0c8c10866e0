"""The entries in order of date, whatever the order of their rows: the profit so far, and the falls from each peak.

A log that is newest first is followed backward. Its worst downswing is the same from either end.
"""

from ..kit import Area, Expr, Workings, fx, join
from .entries import LogRows
from .filled_down import FilledDown

_MINUTES_A_DAY = 1440
_BEFORE_EVERY_KEY = -1e14
# Each row packs three amounts for every stake into one text of fixed-width fields, as a column for each would treble
# the file. An amount is in cents, plus this offset, which gives them all the same number of digits.
_PADDING = 5 * 10**14
_DIGITS = len(str(_PADDING))
_PROFIT, _FALL, _WORST = _AMOUNTS = range(3)
_STAKE_LENGTH = len(_AMOUNTS) * _DIGITS


class Timeline:
    def __init__(self, entries: LogRows, stake_starts: Area, workings: Workings, columns: FilledDown) -> None:
        self._is_newest_first = entries.is_newest_first
        self._direction = workings.figure("direction", fx.IF(entries.is_newest_first, -1, 1))
        self._row_limit = columns.rows + 1
        self._stakes = len(stake_starts)

        # A key is the minute and the row in one number, so entries of the same minute keep the order of their rows.
        keys, turns = columns.column("key", ""), columns.column("key in turn", _BEFORE_EVERY_KEY)
        row = fx.ROW() - (keys.cells.top - 1)
        minute = fx.ROUND(entries.days.relative() * _MINUTES_A_DAY, 0)
        keys.cells.put(fx.IF(entries.states.relative() > 0, self._direction * minute * self._row_limit + row, ""))
        count = columns.total("keys", fx.COUNT(keys.cells))
        as_they_stand = fx.IF(fx.ISNUMBER(keys.here), keys.here, turns.above)
        when_sorted = fx.IF(row > count, turns.above, fx.SMALL(entries.used(keys.cells), row))
        turns.cells.put(fx.IF(entries.is_in_order, as_they_stand, when_sorted))
        self._turns = turns.with_first

        is_idle, turn = turns.here.eq(turns.above), turns.here % self._row_limit
        cost = fx.INDEX(entries.costs, turn)
        loss = cost - fx.INDEX(entries.winnings, turn)
        falls = columns.column("below the peak")
        falls.cells.put(fx.IF(is_idle, falls.above, fx.MAX(0, falls.above + loss)))
        self.worst_downswing = fx.MAX(falls.cells)

        texts = columns.column("profit, fall and worst fall, by stake", str(_PADDING) * len(_AMOUNTS) * self._stakes)
        skipped, cents = (fx.MATCH(cost, stake_starts, 1) - 1) * _STAKE_LENGTH, fx.ROUND(100 * loss, 0)
        profit, fall, worst = (_padded(texts.above, skipped + (at * _DIGITS + 1)) for at in _AMOUNTS)
        fall = fx.MAX(_PADDING, fall + cents)
        written = (fx.FIXED(amount, 0, True) for amount in (profit - cents, fall, fx.MAX(fall, worst)))
        rest = fx.MID(texts.above, skipped + (_STAKE_LENGTH + 1), _STAKE_LENGTH * self._stakes)
        texts.cells.put(fx.IF(is_idle, texts.above, join(fx.LEFT(texts.above, skipped), *written, rest)))
        self._texts = texts.with_first

    def worst_downswing_at(self, stake: int) -> Expr:
        return _money(self._texts[-1], stake, _WORST)

    def totals_at(self, day: Expr) -> Expr:
        """The packed running totals at the start of this day, for `profit_before`."""
        key = (self._direction * (day * _MINUTES_A_DAY - 0.5) + 0.5) * self._row_limit
        return fx.INDEX(self._texts, fx.MATCH(key, self._turns, 1))

    def profit_before(self, totals: Expr, stake: int | None = None) -> Expr:
        """The profit up to the day of those `totals`, at one stake or at them all."""
        stakes = range(self._stakes) if stake is None else [stake]
        reached, whole = (fx.SUM(*(_money(text, at, _PROFIT) for at in stakes)) for text in (totals, self._texts[-1]))
        return fx.IF(self._is_newest_first, whole - reached, reached)


def _padded(text: Expr, start: Expr | int) -> Expr:
    return fx.VALUE(fx.MID(text, start, _DIGITS))


def _money(text: Expr, stake: int, amount: int) -> Expr:
    return (_padded(text, stake * _STAKE_LENGTH + amount * _DIGITS + 1) - _PADDING) / 100
