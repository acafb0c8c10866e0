"""The tables in a page of rows. Each runs from its header to the next one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pokersheets.core.errors import InputError
from pokersheets.udfs.cells import is_blank
from pokersheets.workbook_templates.deal.listing import Entry

from .headers import Columns, Role, columns_of, looks_like_number


@dataclass
class Table:
    tab: str  # Empty for a text file.
    header_row: int
    columns: Columns
    width: int | None  # For a text file, where a row with more cells has split a number or a name.
    hidden_rows: set[int]
    rows: dict[int, Sequence[Any]] = field(default_factory=dict)
    has_header: bool = True

    def where(self, number: int) -> str:
        return f"{self.tab} tab, row {number}" if self.tab else f"Row {number}"

    def cell(self, number: int, column: int) -> Entry:
        cells = self.rows[number]
        return Entry(cells[column] if column < len(cells) else None, self.where(number))

    def holds(self, role: Role) -> bool:
        """Whether a column of that role has anything like an amount in it."""
        values = (self.cell(number, column).value for column in self.columns.get(role, []) for number in self.rows)
        if len(self.columns) == 1:
            # A title such as "Chip counts" looks like a header too.
            return any(map(looks_like_number, values))
        return not all(map(is_blank, values))

    def refuse_split_rows(self) -> None:
        for number, cells in self.rows.items():
            if self.width is not None and not all(map(is_blank, cells[self.width :])):
                raise InputError(
                    f"{self.where(number)} has more cells than the header. "
                    "Put quotation marks round any number or name that holds the separator."
                )


def tables_in(rows: Mapping[int, Sequence[Any]], tab: str = "", hidden_rows: set[int] | None = None) -> list[Table]:
    filled = {number: cells for number, cells in sorted(rows.items()) if not _is_empty(cells)}
    tables: list[Table] = []
    for number, cells in filled.items():
        columns = columns_of(cells)
        if columns and not (tables and columns == tables[-1].columns):
            tables.append(Table(tab, number, columns, None if tab else len(cells), hidden_rows or set()))
        elif tables and not columns:
            tables[-1].rows[number] = cells
    if not tables and filled and all(map(_is_name_and_number, filled.values())):
        columns = {Role.NAME: [0], Role.STACK: [1]}
        return [Table(tab, min(filled), columns, None, hidden_rows or set(), dict(filled), has_header=False)]
    for table in tables:
        if Role.STACK in table.columns and Role.NAME not in table.columns:
            _find_names(table)
    return tables


def _find_names(table: Table) -> None:
    """With no header for the names, take the first column of words, or else the seats."""
    taken = {column for role, columns in table.columns.items() if role is not Role.SEAT for column in columns}
    players = [
        number for number in table.rows if looks_like_number(table.cell(number, table.columns[Role.STACK][0]).value)
    ]

    def is_words(column: int) -> bool:
        values = [table.cell(number, column).value for number in players]
        are_words = all(isinstance(value, str) and value.strip() and not looks_like_number(value) for value in values)
        return are_words and len(set(values)) == len(values) > 1

    width = max(map(len, table.rows.values()), default=0)
    found = [column for column in range(width) if column not in taken and is_words(column)]
    if columns := found or table.columns.get(Role.SEAT):
        table.columns = table.columns | {Role.NAME: columns}


def _is_empty(cells: Sequence[Any]) -> bool:
    """Also a line that is only drawn, and a comment."""
    filled = [cell for cell in cells if not is_blank(cell)]
    if all(isinstance(cell, str) and re.fullmatch(r"[-=_:+ ]{3,}|```\w*", cell) for cell in filled):
        return True
    return str(filled[0]).startswith("# ") and not columns_of(cells) and not any(map(looks_like_number, filled))


def _is_name_and_number(cells: Sequence[Any]) -> bool:
    if len(cells) < 2 or not all(map(is_blank, cells[2:])):
        return False
    # Beside 1st or 2nd, the number would be a prize.
    return isinstance(cells[0], str) and cells[0][:1].isalpha() and looks_like_number(cells[1])
