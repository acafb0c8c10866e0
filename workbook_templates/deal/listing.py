"""Players and prizes as they were found in a file or an option, and reading them with certainty."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pokersheets.core import checks
from pokersheets.core.errors import InputError, shown
from pokersheets.core.settlement import Seat
from pokersheets.udfs.cells import CellError, is_blank
from pokersheets.udfs.number_lists import read_amounts

from ..kit import Language
from ..xlsx.reading import Percent
from .inputs import TOTAL_LABELS, default_name

LONGEST_TEXT = 200


class Entry(NamedTuple):
    value: Any
    where: str  # Such as "Row 4".


@dataclass(frozen=True)
class Listing:
    """`names`, `agreed` and `notes` are either empty or have an entry for each stack."""

    names: list[Entry] = field(default_factory=list)
    stacks: list[Entry] = field(default_factory=list)
    prizes: list[Entry] = field(default_factory=list)
    agreed: list[Entry] = field(default_factory=list)
    notes: list[Entry] = field(default_factory=list)
    left_out: list[Entry] = field(default_factory=list)  # Rows that were not taken for players.

    def seats(self, language: Language) -> list[Seat]:
        stacks = amounts_of(self.stacks, "stack")
        agreed = amounts_of(self.agreed, "agreed amount") or [None] * len(stacks)
        names, notes = (
            [_checked_text(entry) for entry in texts] or [""] * len(stacks) for texts in (self.names, self.notes)
        )
        seats: list[Seat] = []
        for entry, name, stack, amount, note in zip(self.stacks, names, stacks, agreed, notes, strict=True):
            if stack is None and (name or amount is not None):
                who = shown(name) if name else "an agreed amount"
                raise InputError(f"{entry.where}: {who} has no stack. Type the stack, or clear the row.")
            if name.lower().replace(":", "") in TOTAL_LABELS:
                raise InputError(f"{entry.where}: {shown(name)} is a total, not a player. Clear the row.")
            if stack is not None:
                seats.append(Seat(name or default_name(len(seats) + 1, language), stack, amount, note))
        return seats

    def ladder(self) -> list[float]:
        """The prizes, from first place down."""
        for entry in self.prizes:
            written = f"{entry.value * 100:g}%" if isinstance(entry.value, Percent) else entry.value
            if isinstance(written, str) and "%" in written:
                raise InputError(f"{entry.where}, prize: {shown(written)} is a percentage. A deal needs the money.")
        ladder: list[float] = []
        for index, (entry, prize) in enumerate(zip(self.prizes, amounts_of(self.prizes, "prize"), strict=True)):
            if prize is None:
                continue
            if index > len(ladder):
                where = self.prizes[len(ladder)].where
                raise InputError(f"{where}: the prize is empty, but there are more after it. Fill it in.")
            if ladder and prize > ladder[-1]:
                raise InputError(
                    f"{entry.where}: the prize {shown(prize)} is more than the {shown(ladder[-1])} before it. "
                    "List the prizes from first place down."
                )
            ladder.append(prize)
        return ladder


def amounts_of(entries: list[Entry], what: str) -> list[float | None]:
    def label(index: int) -> str:
        return f"{entries[index].where}, {what}"

    for index, entry in enumerate(entries):
        if isinstance(entry.value, CellError):
            raise InputError(f"{label(index)}: the cell holds {entry.value.code}. Mend it in the spreadsheet first.")
    amounts = read_amounts([entry.value for entry in entries], label, is_range=False)
    return [None if amount is None else checks.amount(amount, label(index)) for index, amount in enumerate(amounts)]


def text_of(value: object) -> str:
    """A cell as a name. A spreadsheet has turned a name of digits into a number."""
    if is_blank(value):
        return ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return " ".join((value.code if isinstance(value, CellError) else str(value)).split())


def _checked_text(entry: Entry) -> str:
    text = text_of(entry.value)
    if len(text) > LONGEST_TEXT:
        raise InputError(f"{entry.where}: {shown(text)} is too long. The limit is {LONGEST_TEXT} characters.")
    return text
