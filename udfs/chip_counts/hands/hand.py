"""One hand as it is written, and the players on its seat lines."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from pokersheets.core.errors import InputError
from pokersheets.core.language import Text, tr

from ..listing import Entry, amounts_of, row_name
from ..words.seats import seat_line

_MOST_SEATS = 30


@dataclass
class Hand:
    """The lines of one hand, by their rows in the file."""

    row: int
    header: dict[int, str] = field(default_factory=dict)
    seats: list[tuple[int, str]] = field(default_factory=list)  # Poker Now has them all on one row.
    play: dict[int, str] = field(default_factory=dict)  # All that comes after the seats.


class Player(NamedTuple):
    name: str
    stack: Decimal
    bounty: str | float | None
    where: str


def seats_of(hand: Hand) -> list[Player]:
    if len(hand.seats) > _MOST_SEATS:
        raise InputError(tr("The hand from row {n} has more seats than a table has. Copy it again.", n=hand.row))
    seats = []
    for number, line in hand.seats:
        if not (seat := seat_line(line)):
            why = Text("{where} ({name}) is a seat with no stack that can be read. Fix it, or delete it.")
            raise Entry(line, row_name(number)).refusal(why)
        seats.append((seat, row_name(number)))
    stacks = amounts_of([Entry(seat.stack, where) for seat, where in seats], tr("stack"))
    return [
        Player(seat.name, Decimal(str(stack)), seat.bounty, where)
        for (seat, where), stack in zip(seats, stacks, strict=True)
    ]
