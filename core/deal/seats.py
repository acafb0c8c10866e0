"""The table: who has a stack, and what the count by colour and the roster say of them, by name."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..checks import Floats
from ..errors import shown
from ..language import tr
from .inputs import CHIP_COUNTS, COLOURS, ROSTER, TABLE
from .labels import may_be_label
from .names import ABSENT, are_repeated, looked_up, rows_of
from .night import Night
from .rulebook.people import COUNT_FAULTS, SEAT_FAULTS
from .rules import ROWS, enforce
from .terms import YesOrNo

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Seats:
    """The players who have a stack typed. Each field has a value for each, and an amount that is not given is NaN."""

    names: list[str]
    table_rows: NDArray[np.int64]
    roster_rows: NDArray[np.int64]
    stacks: Floats
    is_finisher: Flags  # They have a place and no chips, so they get its prize and no term of theirs counts.
    agreed: Floats
    adjust: Floats
    head: Floats
    began_hand: Floats
    wish: NDArray[np.int64]  # For a seat in a satellite: 1 for Yes, -1 for No, and 0 to leave it to the stacks.

    @property
    def left(self) -> int:
        """How many have not finished. The deal shares that many of the top prizes."""
        return int(np.count_nonzero(~self.is_finisher))

    @property
    def facts(self) -> dict[str, Any]:
        return {
            ROWS: dict.fromkeys(TABLE, self.table_rows) | dict.fromkeys(ROSTER, self.roster_rows),
            "who": list(map(shown, self.names)),
            "stack": self.stacks,
            "counted": self.stacks.sum(),
            "players": len(self.names),
            "left": self.left,
            "live": np.count_nonzero(self.stacks),
            "is_finisher": self.is_finisher,
            "agreed": np.nan_to_num(self.agreed),
            "adjust": np.nan_to_num(self.adjust),
            "has_head": np.isfinite(self.head),
            "want_seats": np.count_nonzero(self.wish > 0),
            "refuse_seats": np.count_nonzero(self.wish < 0),
        }


def seats_of(night: Night) -> Seats:
    typed_names = night.column("Players")
    names = [name or tr("Player {n}", n=row) for row, name in enumerate(typed_names, start=1)]
    on_roster, in_count = (rows_of(typed_names, night.column(name)) for name in ("Roster", "CountNames"))
    by_colour, is_counted = (looked_up(column, in_count) for column in _count_by_colour(night))
    is_typed, typed = night.filled("Stacks"), night.numbers("Stacks")
    has_stack, stacks = is_typed | is_counted, np.where(is_typed, typed, by_colour)
    has_place = looked_up(night.numbers("OutInPlace") > 0, on_roster)
    facts = {
        ROWS: dict.fromkeys(TABLE, range(len(names))),
        "who": list(map(shown, names)),
        "is_label": [may_be_label(name or "") for name in typed_names],
        "is_repeated": are_repeated(typed_names),
        "has_name": night.filled("Players"),
        "has_agreed": night.filled("Agreed"),
        "has_stack": has_stack,
        "has_place": has_place,
        "is_typed": is_typed,
        "is_counted": is_counted,
        "typed_stack": typed,
        "by_colour": by_colour,
        "stack": stacks,
        "counts_buy_ins": night.filled("RosterBuyIns").any(),
        "is_on_roster": on_roster != ABSENT,
    }
    enforce(SEAT_FAULTS if has_stack.any() else (), facts)
    rows = np.flatnonzero(has_stack).astype(np.int64)
    is_finisher = (has_place & (stacks == 0))[rows]
    with_terms = np.where(is_finisher, ABSENT, on_roster[rows])

    def term(name: str) -> Floats:
        return np.array([*night.column(name), None], dtype=float)[with_terms]

    wishes = [{YesOrNo.YES: 1, YesOrNo.NO: -1, None: 0}[wish] for wish in night.column("TakesSeat")]
    return Seats(
        names=[names[row] for row in rows],
        table_rows=rows,
        roster_rows=on_roster[rows],
        stacks=stacks[rows],
        is_finisher=is_finisher,
        agreed=np.array(night.column("Agreed"), dtype=float)[rows],
        adjust=term("Adjust"),
        head=term("Heads"),
        began_hand=term("BeganHand"),
        wish=looked_up(np.array(wishes, dtype=np.int64), with_terms),
    )


def _count_by_colour(night: Night) -> tuple[Floats, Flags]:
    """The stack on each row of the count, and whether that row has one."""
    names, counts = night.column("CountNames"), np.array([night.numbers(name) for name in CHIP_COUNTS])
    values, is_counted = np.array([night.number(f"ChipValue{n}") for n in COLOURS]), night.filled(*CHIP_COUNTS)
    facts = {
        ROWS: {"CountNames": range(len(names))},
        "who": [shown(name or "") for name in names],
        "is_counted": is_counted,
        "has_name": night.filled("CountNames"),
        "is_repeated": are_repeated(names),
        "unvalued_chips": (values == 0) @ counts,
        "has_table": night.filled("Players", "Stacks").any(),
        "is_at_table": rows_of(names, night.column("Players")) != ABSENT,
        "has_place": looked_up(night.numbers("OutInPlace") > 0, rows_of(names, night.column("Roster"))),
    }
    enforce(COUNT_FAULTS, facts)
    return values @ counts, is_counted
