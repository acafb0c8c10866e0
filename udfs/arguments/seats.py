"""Kinds of argument that hold a list: a value for each seat, or a ladder of prizes."""

import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pokersheets.core import checks
from pokersheets.core.checks import Floats
from pokersheets.core.errors import InputError, UnreadableError, at_position
from pokersheets.core.language import Text

from ..cells import Grid, Result, Rows, is_blank
from .number_lists import listed_cells, read_amounts
from .repeats import count_and_amount, expand_repeats

_PLAIN_NUMBERS = {float, int}
_PLAIN_CELLS = {float, int, str, type(None)}
_MOST_REMEMBERED_CELLS = 20_000
_ONE_STACK = Text(
    "{name} is one cell, as if that player had already won. Give every player's stack. To fill a formula down, "
    "say whose row it is in player: =ICM_EQUITY($A$1:$A$9, $B$1:$B$9, ROWS($A$1:A1))."
)

_Filled: TypeAlias = tuple[Floats, NDArray[np.intp]]


@dataclass(frozen=True)
class NumberList:
    """A row or column of numbers that remembers its blanks. Among stacks, a blank is an empty seat."""

    name: str
    values: Floats  # Those of the cells that are not blank.
    taken: NDArray[np.intp]  # Where they are in the range, from 0.
    size: int
    is_row: bool
    is_whole_column: bool

    @classmethod
    def in_grid(cls, grid: Grid, values: Floats, taken: Sequence[int] | NDArray[np.intp]) -> "NumberList":
        places = np.asarray(taken, dtype=np.intp)
        return cls(grid.name, values, places, len(grid.cells), grid.width > 1, grid.is_whole_column)

    def index_of(self, position: float, label: str) -> int | None:
        """Where the seat at a position in the range, from 1, is among `values`. None if that seat is empty."""
        seat = checks.whole(position, label, 1, self.size) - 1
        index = int(self.taken.searchsorted(seat))
        return index if index < len(self.taken) and self.taken[index] == seat else None

    @property
    def result_size(self) -> int:
        return int(self.taken[-1]) + 1 if self.is_whole_column else self.size

    def with_empty_as_zero(self) -> Floats:
        """The values up to the last one, with 0 for an empty seat, so that each keeps its position in the range."""
        values = np.zeros(int(self.taken[-1]) + 1)
        values[self.taken] = self.values
        return values

    def result(self, values: Floats, player: float | None = None) -> Result:
        """One value for each taken seat, laid out like the range; or the value of one `player`."""
        if player is not None:
            index = self.index_of(player, "player")
            return "" if index is None else float(values[index])
        cells: NDArray[np.generic] = values
        if len(values) < self.result_size:
            cells = np.full(self.result_size, "", dtype=object)
            cells[self.taken] = values
        rows: Rows = cells.reshape((1, -1) if self.is_row else (-1, 1)).tolist()
        return rows


def rows_by_seat(seats: NumberList, rows: Rows) -> Rows:
    """Spreads a row for each taken seat over the whole range, with a blank row for each empty seat."""
    row_at = dict(zip(seats.taken.tolist(), rows, strict=True))
    return [row_at.get(seat) or [""] * len(rows[0]) for seat in range(seats.result_size)]


def seats(grid: Grid, *, big_blinds: bool = False) -> NumberList:
    """Chips or money for each seat: a row, a column, or one text that lists them."""
    return _seats_in(listed_cells(grid), big_blinds)


def _seats_in(grid: Grid, big_blinds: bool = False) -> NumberList:
    values, taken = _filled_cells(grid, big_blinds)
    _check_amounts(values, taken, grid.name)
    return NumberList.in_grid(grid, values, taken)


def _check_amounts(values: Floats, positions: NDArray[np.intp], name: str) -> None:
    try:
        checks.amounts(values, name)
    except InputError:
        # Name the position in the range, which counts the empty seats too.
        if len(values) <= checks.MOST_PLAYERS:
            for seat, value in zip(positions.tolist(), values.tolist(), strict=True):
                checks.amount(value, at_position(name, seat))
        raise


def stacks(grid: Grid) -> NumberList:
    """As `seats`, but they may all be in big blinds, and there must be room for more than one player."""
    listed = seats(grid, big_blinds=True)
    if listed.size == 1:
        raise UnreadableError(_ONE_STACK.format(name=grid.name))
    return listed


def seats_with_repeats(grid: Grid) -> NumberList:
    """As `seats`, but `45 x 30k` takes 45 of them. It is for lists that no other argument must line up with."""
    grid = listed_cells(grid)
    cells = grid.cells[: grid.filled_length()] if str in grid.types else []
    if not any(map(count_and_amount, {cell for cell in cells if isinstance(cell, str)})):
        return _seats_in(grid)
    sources, expanded = zip(*expand_repeats(cells, grid.label), strict=True)
    checks.count_within_limit(len(expanded), grid.name)
    values, taken = _read_each(expanded, lambda index: grid.label(sources[index]), big_blinds=False)
    _check_amounts(values, np.array(sources, dtype=np.intp)[taken], grid.name)
    return replace(NumberList.in_grid(grid, values, taken), size=len(grid.cells) + len(expanded) - len(cells))


def ladder(grid: Grid) -> Floats:
    """A list with no gaps, such as the prizes from first place down. Blanks after its end are ignored."""
    return ladder_in_place(grid).values


def ladder_in_place(grid: Grid) -> NumberList:
    """A ladder that remembers its range, for a result of the same shape."""
    listed = seats_with_repeats(grid)
    if listed.taken[-1] >= len(listed.taken):
        gap = list(map(is_blank, listed_cells(grid).cells)).index(True)
        why = Text("{name} is blank, and there are values after it. Fill it in or close the gap.")
        raise UnreadableError(why.format(name=at_position(grid.name, gap)))
    return listed


def _filled_cells(grid: Grid, big_blinds: bool) -> _Filled:
    """A sheet may pass the same range from a cell for each player, so each usual kind of range has a quick way."""
    if grid.types <= _PLAIN_NUMBERS and (values := _plain_numbers(grid.cells)) is not None:
        return values, np.arange(len(values))
    cells = grid.cells[: grid.filled_length()]
    if grid.types <= _PLAIN_CELLS:
        taken = [seat for seat, cell in enumerate(cells) if cell is not None and cell != ""]
        filled = cells if len(taken) == len(cells) else [cells[seat] for seat in taken]
        if str not in set(map(type, filled)) and (values := _plain_numbers(filled)) is not None:
            return values, np.arange(len(cells)) if filled is cells else np.array(taken, dtype=np.intp)
        if 1 < len(cells) <= _MOST_REMEMBERED_CELLS:
            values, seats_taken = _read_remembered(grid.name, tuple(cells), big_blinds)
            return values.copy(), seats_taken.copy()
    checks.count_within_limit(len(cells) - cells.count(None) - cells.count(""), grid.name)
    return _read_each(cells, grid.label, big_blinds)


def _plain_numbers(cells: Sequence[float]) -> Floats | None:
    """None if one is too large for a float. Reading them one by one then names it."""
    values = np.empty(len(cells))
    try:
        struct.pack_into(f"{len(cells)}d", values.data, 0, *cells)  # Twice as fast as np.array.
    except (struct.error, OverflowError):
        return None
    return values


@lru_cache(maxsize=8)
def _read_remembered(name: str, cells: tuple[float | str | None, ...], big_blinds: bool) -> _Filled:
    """The cells must hold no boolean: True == 1, so the cache would confuse the two."""
    return _read_each(cells, partial(at_position, name), big_blinds)


def _read_each(cells: Sequence[object], label: Callable[[int], str], big_blinds: bool) -> _Filled:
    amounts = read_amounts(cells, label, big_blinds=big_blinds)
    taken = [seat for seat, amount in enumerate(amounts) if amount is not None]
    return np.array([amounts[seat] for seat in taken], dtype=np.float64), np.array(taken, dtype=np.intp)
