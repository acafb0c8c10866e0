"""A formula as it is given to the engine, and what each of its callbacks stands for."""

import itertools
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pokersheets.core.language import tr

from ...file.addresses import Place
from .forms import Form, UntrustedError
from .references import LAST_ROW, CellRange

ARGUMENT, FALLBACK, UNLESS_ERROR, OWN, EACH, POKER, SUM, RESULT = (
    f"POKERSHEETS_{name}" for name in ("ARGUMENT", "FALLBACK", "UNLESS_ERROR", "OWN", "EACH", "POKER", "SUM", "RESULT")
)
MOST_ARRAY_CELLS = 2_000_000


class Part(NamedTuple):
    """A subexpression of a rewritten formula."""

    text: str  # A format string. {0} is the formula's first range, and {id}, {row} and {column} are its own.
    is_many: bool = False  # It may be several values.
    area: int | None = None  # The number of its range, if it is a plain reference.
    within: int | None = None  # The number of a range that contains it, as for the result of INDEX.
    is_reference: bool = False
    value: Any = None  # Its value, if it is a literal.
    step: int | None = None  # The number of the step that guards it.


class Step(NamedTuple):
    """One callback from the engine. A chain of operators shares one, with a name for each."""

    names: tuple[str, ...]
    forms: tuple[Form, ...] = ()
    parts: tuple[Part, ...] = ()
    after: tuple[int | None, ...] = ()  # The guards that must have been passed.


@dataclass
class Plan:
    """How to calculate the formulas of one shape. Areas are given by their numbers."""

    result: Part = field(default=Part(""))
    steps: list[Step] = field(default_factory=list)
    calls: list[Step] = field(default_factory=list)  # To check once the values are known.
    functions: set[str] = field(default_factory=set)
    asks_own_place: bool = False
    unread: set[int] = field(default_factory=set)  # Only their place or size is asked for.
    own_cell: set[int] = field(default_factory=set)  # Reduced to one cell by implicit intersection.
    cut_short: set[int] = field(default_factory=set)  # Whole columns, to end one row after the last that is used.
    joined: list[tuple[int, int]] = field(default_factory=list)  # The two sides of each range operator (:).

    def placed(self, areas: list[CellRange], place: Place, last_row: int) -> list[CellRange]:
        """The areas of one formula of this shape, as the engine is to see them."""
        heights = {area.size[0] for area in areas} if self.cut_short else ()
        for number in self.cut_short:
            # It is cut to a height that no other range has, so that a mismatch of sizes is still noticed.
            bottom = next(row for row in itertools.count(last_row + 1) if row not in heights)
            areas[number] = areas[number]._replace(bottom=min(bottom, LAST_ROW))
        for number in self.own_cell:
            area, (row, column) = areas[number], place[1]
            is_tall, is_wide = (side > 1 for side in area.size)
            areas[number] = CellRange(area.sheet, *(row if is_tall else area.top, column if is_wide else area.left) * 2)
            if (is_tall and is_wide) or not area.covers(areas[number]):
                raise UntrustedError(tr("it gives several values where one is wanted"))
        # The cells between the two sides must be among those that the formula is known to read.
        if not all(areas[one].covers(areas[other]) or areas[other].covers(areas[one]) for one, other in self.joined):
            raise UntrustedError(tr("it combines ranges in a way that is not supported"))
        return areas
