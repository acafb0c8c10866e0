"""The formulas that depend on some cells, directly or not. The time is about linear in the number of formulas."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import product

from ...file.addresses import Place
from .references import CellRange


def resting_on(
    sources: Iterable[Place], reads: Mapping[Place, Iterable[CellRange]], fills: Mapping[Place, CellRange]
) -> dict[Place, Place]:
    """Each formula that depends on the `sources`, with the precedent through which it does."""
    waiting = list(sources)
    if not waiting:
        return {}
    readers: dict[CellRange, list[Place]] = defaultdict(list)
    for place, areas in reads.items():
        for area in areas:
            readers[area].append(place)
    # As in a segment tree, each area is cut into blocks whose sides are powers of two. A cell is in one of each size.
    blocks: dict[tuple[str, int, int], dict[tuple[int, int], list[CellRange]]] = defaultdict(lambda: defaultdict(list))
    for area in readers:
        for (tall, row), (wide, column) in product(_runs(area.top, area.bottom), _runs(area.left, area.right)):
            blocks[area.sheet, tall, wide][row, column].append(area)
    by_sheet = defaultdict(list)
    for (sheet, tall, wide), of_one_size in blocks.items():
        by_sheet[sheet].append((tall, wide, of_one_size))
    found: dict[Place, Place] = {}
    while waiting:
        source = waiting.pop()
        for sheet, (row, column) in fills[source].places():
            for tall, wide, of_one_size in by_sheet[sheet]:
                for area in of_one_size.pop(((row - 1) >> tall, (column - 1) >> wide), ()):
                    new = dict.fromkeys((place for place in readers.pop(area, ()) if place not in found), source)
                    found |= new
                    waiting += new
    return found


def _runs(first: int, last: int) -> Iterator[tuple[int, int]]:
    """The fewest dyadic intervals that make up these rows or columns, each as log2 of its length and its index."""
    start, end, power = first - 1, last, 0
    while start < end:
        if start % 2:
            yield power, start
        if end % 2:
            yield power, end - 1
        start, end, power = (start + 1) // 2, end // 2, power + 1
