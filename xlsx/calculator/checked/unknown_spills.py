"""A spill that is not calculated has no known size, so it may fill any empty cells below and to the right of it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping

import numpy as np

from ...file.addresses import Place, Position
from .dependents import resting_on
from .references import LAST_ROW, CellRange


def resting_on_any_size(
    sources: Iterable[Place],
    reads: Mapping[Place, Iterable[CellRange]],
    fills: Mapping[Place, CellRange],
    spills: set[Place],
    constants: Mapping[str, Iterable[Position]],
) -> dict[Place, Place]:
    """As `resting_on`, but a formula also depends on an uncalculated spill if it reads a cell that it might fill."""
    waiting = list(sources)
    doubtful, found = set(waiting), dict[Place, Place]()
    rooms: dict[str, _FreeSpace] = {}
    while waiting:
        found = resting_on(waiting, reads, fills) | found
        doubtful |= found.keys()
        unknown, spills, waiting = sorted(spills & doubtful), spills - doubtful, []
        for spill in unknown:
            sheet = spill[0]
            if sheet not in rooms:
                rooms[sheet] = _FreeSpace(sheet, [*constants[sheet], *(at for tab, at in fills if tab == sheet)], reads)
            readers = [place for place in rooms[sheet].take_readers(spill[1]) if place not in doubtful]
            found |= dict.fromkeys(readers, spill)
            doubtful.update(readers)
            waiting += readers
    return found


class _FreeSpace:
    """One sheet's filled cells, which stop a spill, and the ranges on it that formulas read."""

    def __init__(self, sheet: str, filled: list[Position], reads: Mapping[Place, Iterable[CellRange]]) -> None:
        self._filled_rows: dict[int, list[int]] = defaultdict(list)
        for row, column in sorted(filled):
            self._filled_rows[column].append(row)
        self._columns = sorted(self._filled_rows)
        pairs = [(place, area[1:]) for place, areas in reads.items() for area in areas if area.sheet == sheet]
        self._readers = [place for place, _ in pairs]
        self._edges = np.array([edges for _, edges in pairs], dtype=np.intp).reshape(-1, 4).T
        self._is_untaken = np.ones(len(pairs), dtype=bool)

    def take_readers(self, anchor: Position) -> list[Place]:
        """The formulas that read a cell which a spill from `anchor` could reach. Each is returned only once."""
        row, column = anchor
        starts, ends = self._free_steps(row, column)
        top, left, bottom, right = self._edges
        near = np.flatnonzero(self._is_untaken & (bottom >= row) & (right >= column) & (top < ends[0]))
        steps = np.searchsorted(starts, np.maximum(left[near], column), side="right") - 1
        reached = near[np.maximum(top[near], row) < np.array(ends)[steps]]
        self._is_untaken[reached] = False
        return [self._readers[index] for index in reached.tolist()]

    def _free_steps(self, row: int, column: int) -> tuple[list[int], list[int]]:
        """The staircase of free cells: from each column in the first list on, the first blocked row in the second."""
        starts, ends, end = [], [], LAST_ROW + 1
        for at in self._columns[bisect_left(self._columns, column) :]:
            rows = self._filled_rows[at]
            first = bisect_left(rows, row + (at == column))
            end = min([end, *rows[first : first + 1]])
            starts.append(at)
            ends.append(end)
            if end == row:
                break
        return starts, ends
