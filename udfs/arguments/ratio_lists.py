"""The kind of argument that lists small numbers, such as bet sizes or percentiles."""

import re

import numpy as np

from pokersheets.core import checks
from pokersheets.core.errors import InputError, UnreadableError, shown
from pokersheets.core.language import Text

from ..cells import Grid, is_blank
from ..declaration import Kind
from . import single
from .number_lists import listed_cells
from .seats import NumberList

LONGEST_RATIO_LIST = 1000
_COMMON_FRACTION = re.compile(r"(?<![\d.,/])\d+/\d+(?![\d.%/]|,\d)")


def ratios(grid: Grid, each: Kind = single.ratio) -> NumberList:
    """A row, a column or one text of numbers from 0 up, in which 75% is 0.75 and a blank keeps its place."""
    text = grid.cells[0] if grid.is_single and isinstance(grid.cells[0], str) else ""
    if fraction := _COMMON_FRACTION.search("/".join(part.strip() for part in text.split("/"))):
        message = Text("{name}: {text} could be a fraction or two numbers. Write it like 50%; 75%.")
        raise UnreadableError(message.format(name=grid.name, text=shown(fraction[0])))
    grid = listed_cells(grid)
    taken = [index for index, cell in enumerate(grid.cells[: grid.filled_length()]) if not is_blank(cell)]
    if not 1 <= len(taken) <= LONGEST_RATIO_LIST:
        message = Text("{name} has {count:,} values. It needs from 1 to {limit:,}.")
        raise InputError(message.format(name=grid.name, count=len(taken), limit=LONGEST_RATIO_LIST))
    cells = (Grid(grid.label(index), [grid.cells[index]]) for index in taken)
    values = np.array([checks.amount(each(cell), cell.name) for cell in cells])
    return NumberList.in_grid(grid, values, taken)
