"""How a sheet finds its inputs, whatever has been cut and pasted.

A cut drags every reference to a cell along with it, defined names included, and in Excel it also breaks those to the
cell that it lands on. So each input has a frame: its cells and the locked cell at either end. No cut moves a frame,
and the input is read by its position inside it. The deal sheet gives each frame a hidden name.
"""

from .area import Area
from .formulas import Expr, fx, name_of


def frame_around(column: Area) -> Area:
    return column.part(row=-1, height=column.height + 2)


def by_position(column: Area) -> list[Expr]:
    """Each cell of a column of inputs, read through a frame that has no name."""
    return [fx.INDEX(frame_around(column), index + 2, 1) for index in range(column.height)]


def frame_name(name: str) -> str:
    return f"{name}_Frame"


def frame_of(name: str) -> Expr:
    return name_of(frame_name(name))


def framed_cell(name: str) -> Expr:
    """An input of one cell, read through its named frame."""
    return fx.INDEX(frame_of(name), 2)
