"""One table that was found on a page: its rows, and what each column holds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from pokersheets.core.deal.labels import Label
from pokersheets.core.errors import InputError
from pokersheets.core.language import Text

from ...cells import is_blank
from ..account import Account
from ..listing import Entry, amounts_of, row_name, text_of
from ..page import Page
from ..words.headers import Columns, Role, looks_like_number
from ..words.wording import is_marked_as_note, is_remark, is_unpaid, label_of, without_remark

AMOUNTS = (Role.STACK, Role.PRIZE)
_WHAT = {
    Role.STACK: Text("stack"),
    Role.PRIZE: Text("prize"),
    Role.NAME: Text("name"),
    Role.AGREED: Text("agreed"),
    Role.BOUNTY: Text("bounty"),
}


@dataclass
class FoundTable:
    page: Page
    header_row: int
    columns: Columns
    header: Sequence[Any] = ()  # Empty if it has none.
    rows: dict[int, Sequence[Any]] = field(default_factory=dict)
    doubt: InputError | None = None  # Why it cannot be read. It is raised only if the table is needed.
    seated: set[int] = field(default_factory=set)  # Rows that are players whatever their names.

    def __post_init__(self) -> None:
        # These are called many times for each row.
        self.where: Callable[[int], str] = cache(partial(row_name, tab=self.page.tab))
        self.label_of: Callable[[object], Label | None] = cache(label_of)

    @property
    def width(self) -> int:
        return max(map(len, self.rows.values()), default=0)

    @property
    def amount_columns(self) -> set[int]:
        return {column for role in AMOUNTS for column in self.columns.get(role, [])}

    def refusal(self, number: int, why: Text, **values: object) -> InputError:
        return InputError(why.format(where=self.where(number), **values))

    def value(self, number: int, column: int) -> Any:
        cells = self.rows[number]
        return cells[column] if column < len(cells) else None

    def values(self, number: int, role: Role) -> list[Any]:
        """The row's filled cells of that role."""
        cells = (self.value(number, column) for column in self.columns.get(role, []))
        return [cell for cell in cells if not is_blank(cell)]

    def name(self, number: int) -> str:
        columns = (self.columns[role][0] for role in (Role.NAME, Role.SURNAME) if role in self.columns)
        return " ".join(text_of(self.value(number, column)) for column in columns).strip()

    def text(self, number: int) -> str:
        return " ".join(filter(None, map(text_of, self.rows[number])))

    def is_remark(self, number: int) -> bool:
        """A row of words. In several cells, only one that is marked as a footnote: the others may lack an amount."""
        filled = [cell for cell in self.rows[number] if not is_blank(cell)]
        if self.has_amount(self.rows[number]) or not filled:
            return False
        if len(filled) == 1:
            return is_remark(self.text(number))
        # A comma splits a sentence into cells, but does not leave an error value or a lone word in one.
        return is_marked_as_note(self.text(number)) and all(
            isinstance(cell, str) and " " in cell for cell in filled[1:]
        )

    def mark_used(self, account: Account, numbers: Iterable[int], *, but_for: Role | None = None) -> None:
        """Marks these rows as read in every column that has a header, even a header that we do not know."""
        # A word with a number after it, such as Buy-in 50, is a fact beside the table and heads nothing.
        headers = enumerate(zip(self.header, [*self.header[1:], None], strict=False))
        columns = taken(self.columns) | {
            at for at, pair in headers if not is_blank(pair[0]) and not any(map(looks_like_number, pair))
        }
        if self.header:
            account.uses(self.page, [self.header_row], columns)
        columns -= set(self.columns.get(but_for, [])) if but_for else set()
        account.uses(self.page, numbers, columns)

    def named(self, numbers: list[int]) -> list[Entry]:
        return [Entry(self.name(number), self.where(number)) for number in numbers]

    def place(self, number: int) -> Entry:
        """From the column of places that is nearest to the prizes."""
        nearest = min(self.columns[Role.PLACE], key=lambda column: abs(column - self.columns[Role.PRIZE][0]))
        first, lasts = self.value(number, nearest), self.values(number, Role.LAST_PLACE)
        return Entry(f"{text_of(first)} - {text_of(lasts[0])}" if lasts else first, self.where(number))

    def column(self, role: Role, numbers: list[int]) -> list[Entry]:
        """Empty if it has no such column."""
        columns = [[self.value(number, column) for number in numbers] for column in self.columns.get(role, [])]
        if role is not Role.STACK:
            columns = [[_amount_in(cell, role) for cell in column] for column in columns]
        filled = [column for column in columns if not all(map(is_blank, column))]
        if any(column != filled[0] for column in filled):
            why = Text("{where}: two columns could hold the {what}. Rename or delete the other.")
            if role is Role.PRIZE:
                why = Text("{where} heads more than one amount for a place. Keep only the prizes for this tournament.")
            raise self.refusal(self.header_row, why, what=_WHAT[role])
        return [Entry(*pair) for pair in zip((filled or columns or [[]])[0], map(self.where, numbers), strict=False)]

    def amounts(self, role: Role, numbers: list[int]) -> list[float | None]:
        return amounts_of(self.column(role, numbers), str(_WHAT[role]), big_blinds=role is Role.STACK)

    def holds(self, role: Role) -> bool:
        """Whether a column of that role has anything like an amount in it."""
        if self.doubt and not self.header:
            return role in self.columns
        values = (value for number in self.rows for value in self.values(number, role))
        # A title such as "Chip counts" looks like a header too.
        return any(len(self.columns) > 1 or looks_like_number(value) for value in values)

    def has_amount(self, cells: Sequence[Any]) -> bool:
        return any(column < len(cells) and looks_like_number(cells[column]) for column in self.amount_columns)


@dataclass
class ListedTable(FoundTable):
    """One made from the lines of a plain list. Its columns are their parts, and not the page's columns."""

    ranks: list[Entry] = field(default_factory=list)  # The numbers before the names.

    def mark_used(self, account: Account, numbers: Iterable[int], *, but_for: Role | None = None) -> None:
        account.uses(self.page, numbers)


def _amount_in(cell: object, role: Role) -> object:
    """A dash is no money, and a prize may have a remark after it."""
    if is_unpaid(cell):
        return None
    return without_remark(cell) if role is Role.PRIZE and isinstance(cell, str) else cell


def taken(columns: Columns) -> set[int]:
    return {column for found in columns.values() for column in found}


def only_table(tables: list[FoundTable], role: Role) -> FoundTable | None:
    """The one table that holds a role. One with a header is preferred, and then one that can be read."""
    found = [table for table in tables if table.holds(role)]
    found = [table for table in found if table.header] or [table for table in found if not table.doubt] or found
    if len(found) > 1 and (found[0].header or not found[0].doubt):
        why = Text("There are two tables with a {what} column: {where}, and {other}. Keep one, or pick one with --tab.")
        raise found[0].refusal(found[0].header_row, why, what=_WHAT[role], other=found[1].where(found[1].header_row))
    return found[0] if found else None
