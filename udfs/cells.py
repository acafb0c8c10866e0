"""Cell values and ranges, as they are once an adapter has translated its host's."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeAlias

from pokersheets.core.checks import count_within_limit
from pokersheets.core.errors import UnreadableError, at_position
from pokersheets.core.language import tr

# The height of a sheet in .xlsx and in .xls.
_WHOLE_COLUMN_HEIGHTS = (1_048_576, 65_536)
MOST_CELLS = 2 * 1_048_576
# The limits for a file of chip counts.
MOST_ROWS = 100_000
MOST_COLUMNS = 100


@dataclass(frozen=True)
class CellError:
    """An error value such as #N/A, on its way into or out of a function."""

    code: str

    def refusal(self, name: str) -> UnreadableError:
        return UnreadableError(tr("{name} holds the error {code}. Fix that cell first.", name=name, code=self.code))


class Percent(float):
    """A fraction that its cell shows as a percentage."""


class Money(float):
    """A number that its cell shows with a currency sign."""


VALUE_ERROR = CellError("#VALUE!")
NUM_ERROR = CellError("#NUM!")

Cell: TypeAlias = float | str | CellError
Rows: TypeAlias = list[list[Any]]
Result: TypeAlias = Cell | Rows


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def is_zero(cell: object) -> bool:
    """Hosts pass 0 for a skipped argument, and a formula shows it for an empty cell. FALSE is not 0."""
    return isinstance(cell, int | float) and not isinstance(cell, bool) and cell == 0


def column(*cells: object) -> Rows:
    return [[cell] for cell in cells]


class Grid:
    """One argument: its name, its shape, and its cells row by row."""

    __slots__ = ("cells", "height", "name", "types", "width")

    def __init__(self, name: str, cells: list[Any], height: int = 1, width: int = 1) -> None:
        self.name = name
        self.cells = cells
        self.height = height
        self.width = width
        self.types = set(map(type, cells))

    @classmethod
    def of(cls, name: str, argument: object) -> "Grid":
        """From a cell value or a list of rows."""
        if not isinstance(argument, list | tuple):
            return cls(name, [argument])
        if not argument:
            return cls(name, [None])
        if not set(map(type, argument)) <= {list, tuple}:
            raise UnreadableError(tr("{name} must be one value or a list of rows, as in [[5], [3]].", name=name))
        height, width = len(argument), len(argument[0])
        count_within_limit(height * width, name, MOST_CELLS)
        if width == 1:
            # The usual range, read in one pass. A row of another length is reported below.
            with suppress(ValueError):
                return cls(name, [cell for (cell,) in argument], height)
        if len(set(map(len, argument))) > 1:
            raise UnreadableError(tr("{name} has rows of different lengths. It must be a rectangle.", name=name))
        return cls(name, list(chain.from_iterable(argument)), height, width) if width else cls(name, [None])

    @property
    def is_single(self) -> bool:
        return len(self.cells) == 1

    @property
    def is_empty(self) -> bool:
        return all(map(is_blank, self.cells))

    @property
    def is_whole_column(self) -> bool:
        return self.height in _WHOLE_COLUMN_HEIGHTS

    @property
    def shape(self) -> str:
        return tr("{rows:,} by {columns:,}", rows=self.height, columns=self.width)

    def label(self, index: int) -> str:
        """How a message names one of the cells."""
        return self.name if self.is_single else at_position(self.name, index)

    def filled_length(self) -> int:
        """The number of cells up to the last one that is not blank."""
        cells, length = self.cells, len(self.cells)
        while length and is_blank(last := cells[length - 1]):
            # A whole column ends in a million like blanks, so leap over them.
            leap = 1
            while leap < length and cells[max(0, length - 2 * leap) : length - leap].count(last) == leap:
                leap *= 2
            length -= leap
        return length

    def with_height(self, height: int) -> "Grid":
        """With blank rows added below."""
        return Grid(self.name, self.cells + [None] * (height - self.height) * self.width, height, self.width)

    def refuse_errors(self) -> None:
        if CellError in self.types:
            index, cell = next((index, cell) for index, cell in enumerate(self.cells) if isinstance(cell, CellError))
            raise cell.refusal(self.label(index))

    def refuse_block(self) -> None:
        if self.height > 1 and self.width > 1:
            why = tr("{name} is {shape} cells. It must be one row or one column.", name=self.name, shape=self.shape)
            raise UnreadableError(why)
