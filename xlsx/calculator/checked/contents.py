"""What a range holds. Each column is indexed once, so that many formulas can ask about long ranges."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from typing import Any

from pokersheets.udfs.cells import Rows

from ...file.addresses import Position, reference_to
from .forms import UntrustedValueError, ValueType, kind_of
from .references import CellRange


class ColumnIndex(dict[int, Any]):
    """The values that are not blank, by row."""

    @cached_property
    def rows_by_kind(self) -> dict[ValueType, list[int]]:
        rows = defaultdict(list)
        for row in sorted(self):
            rows[kind_of(self[row])].append(row)
        return rows

    @cached_property
    def rows_by_number(self) -> dict[float, list[int]]:
        rows = defaultdict(list)
        for row in self.rows_by_kind.get(ValueType.NUMBER, []):
            rows[self[row]].append(row)
        return rows

    @cached_property
    def numbers(self) -> list[float]:
        return sorted(self.rows_by_number)


def columns_of(cells: Mapping[Position, Any]) -> dict[int, ColumnIndex]:
    columns: dict[int, ColumnIndex] = defaultdict(ColumnIndex)
    for (row, column), value in cells.items():
        if value is not None:
            columns[column][row] = value
    return dict(columns)


class Contents:
    """The values in a range of a sheet, or in an array. For an array, `area.sheet` is empty."""

    def __init__(self, area: CellRange, columns: Mapping[int, ColumnIndex]) -> None:
        self.area, self.size = area, area.size
        candidates = min(range(area.left, area.right + 1), columns.keys(), key=len)
        self._columns = {at: columns[at] for at in candidates if at in columns and area.left <= at <= area.right}

    @classmethod
    def of_array(cls, rows: Rows) -> "Contents":
        columns = {
            at: ColumnIndex({row: cell for row, cell in enumerate(cells, 1) if cell is not None})
            for at, cells in enumerate(zip(*rows, strict=True), 1)
        }
        return cls(CellRange("", 1, 1, len(rows), len(rows[0])), columns)

    @cached_property
    def first_column(self) -> "Contents":
        return Contents(self.area._replace(right=self.area.left), self._columns)

    @cached_property
    def first_row(self) -> "Contents":
        return Contents(self.area._replace(bottom=self.area.top), self._columns)

    def count(self, *kinds: ValueType) -> int:
        return sum(
            len(self._within(column.rows_by_kind.get(kind))) for column in self._columns.values() for kind in kinds
        )

    def refuse(self, *kinds: ValueType) -> None:
        """Refuse the formula if a cell holds one of these types of value, and name that cell."""
        for at, column in self._columns.items():
            for rows in map(column.rows_by_kind.get, kinds):
                if rows and (found := self._within(rows)):
                    place = self.area.sheet, (rows[found[0]], at)
                    raise UntrustedValueError(column[rows[found[0]]], place[0] and reference_to(place))

    @property
    def has_blanks(self) -> bool:
        return self.count(*ValueType) < self.size[0] * self.size[1]

    def has(self, amount: float) -> bool:
        return any(self._within(column.rows_by_number.get(amount)) for column in self._columns.values())

    def has_nearly(self, amount: float) -> bool:
        """Whether a number is so near to this one that some programs would take the two as equal."""
        margin = max(abs(amount) * 1e-13, 1e-11)
        listed = (column.numbers for column in self._columns.values())
        near = (
            numbers[bisect_left(numbers, amount - margin) : bisect_right(numbers, amount + margin)]
            for numbers in listed
        )
        return any(other != amount and self.has(other) for numbers in near for other in numbers)

    @cached_property
    def order(self) -> set[int]:
        """Holds 1 if a row or column of numbers is ascending, and -1 if strictly descending. Blanks may follow them."""
        listed = [
            (column, column.rows_by_kind.get(ValueType.NUMBER, [])) for _, column in sorted(self._columns.items())
        ]
        numbers = [column[rows[at]] for column, rows in listed for at in self._within(rows)]
        height, width = (len(numbers), 1) if self.size[1] == 1 else (1, len(numbers))
        start = self.area._replace(bottom=self.area.top + height - 1, right=self.area.left + width - 1)
        if not numbers or not self.count(*ValueType) == Contents(start, self._columns).count(ValueType.NUMBER) == len(
            numbers
        ):
            return set()
        falls = {after < before for before, after in pairwise(numbers)}
        return {order for order, breaks_it in ((1, True), (-1, False)) if breaks_it not in falls}

    def _within(self, rows: list[int] | None) -> range:
        """The indexes, in a sorted list of rows, of those that are inside the area."""
        return range(bisect_left(rows, self.area.top), bisect_right(rows, self.area.bottom)) if rows else range(0)
