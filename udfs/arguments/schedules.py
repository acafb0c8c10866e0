"""Kinds of argument that describe a schedule: one value for every kind of tournament, or one for each."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pokersheets import core
from pokersheets.core.checks import MOST_KINDS, Floats
from pokersheets.core.errors import InputError, UnreadableError
from pokersheets.core.language import Text, tr

from ..cells import Grid
from ..declaration import Kind
from .number_lists import listed_cells
from .number_text import is_number
from .percent_slips import refuse_share
from .seats import ladder


class PerKind(NamedTuple):
    each: list[Any]  # None stands for a blank.
    is_open_ended: bool = False  # A range such as a whole column, which is blank for every further kind.

    def at(self, index: int) -> Any:
        if self.is_for_all:
            return self.each[0]
        return self.each[index] if index < len(self.each) else None

    @property
    def is_for_all(self) -> bool:
        return len(self.each) == 1 and not self.is_open_ended


class Ladders(NamedTuple):
    per_kind: PerKind
    cells_across: int  # The width of the range that they were read from.


def per_kind(kind: Kind) -> Callable[[Grid], PerKind]:
    """One value, or a list with a value for each kind of tournament."""

    def read(grid: Grid) -> PerKind:
        # One number stays whole: a fee of 0,50 must not be taken for a list.
        if not (grid.is_single and is_number(str(grid.cells[0]))):
            grid = listed_cells(grid)
        is_open_ended = len(grid.cells) > MOST_KINDS
        length = grid.filled_length() if is_open_ended else len(grid.cells)
        _refuse_too_many(grid.name, length)
        cells = (Grid(grid.label(index), [grid.cells[index]]) for index in range(length))
        return PerKind([None if cell.is_empty else kind(cell) for cell in cells], is_open_ended)

    return read


def ladders(grid: Grid) -> Ladders:
    """One ladder of prizes, or a block with a ladder in each column."""
    if grid.height == 1 or grid.width == 1:
        return Ladders(PerKind([ladder(grid)]), grid.width)
    _refuse_too_many(grid.name, grid.width)
    columns = (
        Grid(tr("{name}, column {number}", name=grid.name, number=at + 1), grid.cells[at :: grid.width], grid.height)
        for at in range(grid.width)
    )
    return Ladders(PerKind([None if column.is_empty else ladder(column) for column in columns]), grid.width)


def tournament_of(
    prizes: Floats, entrants: int, buy_in: float, fee: float, roi: float, bounty: float = 0.0
) -> "core.Tournament":
    refuse_share("fee", fee, "buy_in", buy_in)
    refuse_share("bounty", bounty, "buy_in", buy_in)
    return core.Tournament.of(prizes, entrants, buy_in, fee, roi, bounty)


def schedule_of(prizes: Ladders, tournaments: PerKind | None = None, **terms: PerKind) -> "core.Schedule":
    """`terms` are the rest of `core.Tournament.of`. A kind that is played 0 times, or is all blank, is skipped.

    Without `tournaments`, there must be one kind.
    """
    arguments = {"prizes": prizes.per_kind, **terms, "tournaments": tournaments or PerKind([1])}
    longest = max(arguments, key=lambda name: len(arguments[name].each))
    size = len(arguments[longest].each)
    for name, values in arguments.items():
        if not values.is_open_ended and len(values.each) not in (1, size):
            message = Text(
                "{longest} describes {size} kinds of tournament and {name} describes {other}. Give each argument one "
                "value, or one for each kind; prizes has a column for each."
            )
            raise UnreadableError(message.format(longest=longest, size=size, name=name, other=len(values.each)))
    if tournaments is None and size > 1:
        message = Text(
            "{longest} describes {size} kinds of tournament. Say in tournaments how many you play of each, or give "
            "one kind."
        )
        raise UnreadableError(message.format(longest=longest, size=size))
    if len(prizes.per_kind.each) < prizes.cells_across == size:
        message = Text(
            "prizes is one row of {size} cells, which could be one ladder or a first prize for each kind of "
            "tournament. Put one ladder in a column, or select a blank row under the first prizes."
        )
        raise UnreadableError(message.format(size=size))
    # A blank bounty is an ordinary tournament, so it cannot tell that a kind is unused.
    telling = [name for name, values in arguments.items() if size > 1 and name != "bounty" and not values.is_for_all]
    entries = []
    for index in range(size):
        given = {name: values.at(index) for name, values in arguments.items()}
        if (telling and all(given[name] is None for name in telling)) or given["tournaments"] == 0:
            continue
        try:
            entries.append(_entry(given))
        except InputError as error:
            where = tr("In tournament {number} of the schedule, {error}", number=index + 1, error=error)
            raise type(error)(where) if size > 1 else error from None
    return core.Schedule.of(entries)


def _entry(given: dict[str, Any]) -> tuple["core.Tournament", int]:
    given["bounty"] = given.get("bounty") or 0.0
    for name, value in given.items():
        if value is None:
            message = Text("{name} is blank. Fill it in, or set its tournaments to 0 to leave it out.")
            raise UnreadableError(message.format(name=name))
    count = given.pop("tournaments")
    return tournament_of(**given), count


def _refuse_too_many(name: str, kinds: int) -> None:
    if kinds > MOST_KINDS:
        message = Text("{name} describes {kinds:,} kinds of tournament. The limit is {most}.")
        raise InputError(message.format(name=name, kinds=kinds, most=MOST_KINDS))
