"""The one way into a worksheet function: read the cells by kind, compute, and shape the result."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NoReturn, cast

import numpy as np

from pokersheets.core.checks import count_within_limit
from pokersheets.core.errors import InputError, UnreadableError
from pokersheets.core.language import Text, tr

from .cells import NUM_ERROR, VALUE_ERROR, Cell, CellError, Grid, Result, Rows, is_blank, is_zero
from .declaration import Argument, Function
from .registry import find

MOST_CELL_BY_CELL = 100_000


def call(name: str, *args: object) -> Any:
    """Calculate the worksheet function `name`, as a cell would. Bad input raises InputError.

    Each of `args` is a cell value (None for blank or omitted) or a list of rows. So is the result, with "" for a blank.

    >>> call("POT_ODDS_REQUIRED", 100, [[50], [None], [200]])
    [[0.25], [''], [0.4]]
    """
    return _calculate(find(name), args, _reraise)


def answer(name: str, *args: object) -> Result:
    """What a cell shows: as `call`, but bad input gives a CellError, for just that cell where there are several."""
    try:
        return _calculate(find(name), args, _error_value)
    except Exception as error:
        # Even for our own fault: a host would show the traceback as text, which a SUM skips. POKER_WHY reports it.
        return _error_value(error)


def _reraise(error: InputError) -> NoReturn:
    raise error


def _error_value(error: Exception) -> CellError:
    return NUM_ERROR if isinstance(error, InputError) and not isinstance(error, UnreadableError) else VALUE_ERROR


def _calculate(function: Function, args: Sequence[object], on_bad_cell: Callable[[InputError], Cell]) -> Result:
    declared = function.arguments
    if len(args) > len(declared):
        raise UnreadableError(tr("{call} takes at most {most} arguments.", call=function.signature, most=len(declared)))
    padded = [*args, *[None] * (len(declared) - len(args))]
    grids = [Grid.of(argument.name, value) for argument, value in zip(declared, padded, strict=True)]
    # A host that cuts whole columns short may give them either height of a sheet.
    tallest = max((grid.height for grid in grids if grid.is_whole_column), default=0)
    grids = [grid.with_height(tallest) if grid.is_whole_column and grid.height < tallest else grid for grid in grids]
    if function.cell_by_cell and not all(grid.is_single for grid in grids):
        return _cell_by_cell(function, grids, on_bad_cell)
    return _shaped(function.compute(**_read(function, grids)))


def _read(function: Function, grids: Sequence[Grid]) -> dict[str, Any]:
    values = {}
    for argument, grid in zip(function.arguments, grids, strict=True):
        if function.sees_raw_cells and argument.optional:
            values[argument.name] = argument.kind(grid)
        elif (value := _read_argument(argument, grid)) is not None:
            values[argument.name] = value
    return values


def _read_argument(argument: Argument, grid: Grid) -> Any:
    """The value of an argument, or None if it is omitted."""
    if argument.optional and (grid.is_empty or (grid.is_single and is_zero(grid.cells[0]))):
        return None
    _require(argument, grid)
    grid.refuse_errors()
    value = argument.kind(grid)
    return None if argument.optional and is_zero(value) else value


def _require(argument: Argument, grid: Grid) -> None:
    if grid.is_empty:
        raise UnreadableError(tr("{name} is empty, and it is needed. {help}", name=grid.name, help=argument.help))


def _cell_by_cell(function: Function, grids: Sequence[Grid], on_bad_cell: Callable[[InputError], Cell]) -> Rows:
    height, width = _common_shape([grid for grid in grids if not grid.is_single])
    for argument, grid in zip(function.arguments, grids, strict=True):
        if not argument.optional:
            _require(argument, grid)
        if grid.is_single:
            _read_argument(argument, grid)
    cells: list[Any] = []
    for index in range(height * width):
        try:
            cells.append(_one_cell(function, grids, index))
        except InputError as error:
            cells.append(on_bad_cell(type(error)(tr("At position {n}, {error}", n=index + 1, error=error))))
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _common_shape(ranges: Sequence[Grid]) -> tuple[int, int]:
    first = ranges[0]
    for other in ranges[1:]:
        if (other.height, other.width) != (first.height, first.width):
            why = Text("{name} is {shape} cells and {other} is {its}. Ranges must have one shape.")
            raise UnreadableError(why.format(name=first.name, shape=first.shape, other=other.name, its=other.shape))
    height = first.height
    if first.is_whole_column:
        height = max(1, math.ceil(max(grid.filled_length() for grid in ranges) / first.width))
    count_within_limit(height * first.width, first.name, MOST_CELL_BY_CELL)
    return height, first.width


def _one_cell(function: Function, grids: Sequence[Grid], index: int) -> Result:
    singles = [grid if grid.is_single else Grid(grid.name, [grid.cells[index]]) for grid in grids]
    for grid in singles:
        grid.refuse_errors()
    pairs = zip(function.arguments, singles, strict=True)
    if any(is_blank(grid.cells[0]) for argument, grid in pairs if not argument.optional):
        return ""
    return _shaped(function.compute(**_read(function, singles)))


def _shaped(result: Any) -> Result:
    if isinstance(result, str | list):
        return result
    if isinstance(result, np.ndarray):
        finite, cells = bool(np.isfinite(result).all()), result.reshape(len(result), -1).tolist()
    else:
        finite, cells = math.isfinite(result), result.item() if isinstance(result, np.generic) else result
    if not finite:
        raise InputError(tr("The result is too large to calculate. Check the sizes of the arguments."))
    return cast(Result, cells)
