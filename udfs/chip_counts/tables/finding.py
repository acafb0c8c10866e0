"""The tables under the headers of a page. Each runs from its header to the next one in the same columns."""

import re
from collections.abc import Sequence
from typing import Any

from pokersheets.core.language import Text

from ...cells import is_blank
from ..listing import text_of
from ..page import NumberedRows, Page
from ..words.headers import Columns, Role, columns_of, looks_like_number, words
from ..words.lines import line_of
from ..words.places import is_never_a_name, is_ordinal, span_of
from ..words.wording import is_footnote, without_remark
from .table import AMOUNTS, FoundTable, taken


def tables_in(page: Page) -> tuple[list[FoundTable], NumberedRows]:
    """The tables, and the rows that are under no header."""
    rows = {number: cells for number, cells in sorted(page.rows.items()) if not _is_empty(cells)}
    # A lone word such as "Chips" in the first column is the heading of a plain list.
    if not any(_filled(cells) != [0] and columns_of(cells) for cells in rows.values()):
        return [], rows
    loose: dict[int, Sequence[Any]] = {}
    tables: list[FoundTable] = []
    running: list[FoundTable] = []
    for number, cells in rows.items():
        if _is_prize_in_words(cells):
            running = []
        if columns := columns_of(cells):
            if any(list(map(words, cells)) == list(map(words, table.header)) for table in running):
                continue
            # A player may be called Nick Stack.
            is_header = not any(table.has_amount(cells) and _overlap(table.columns, columns) for table in running)
            started = FoundTable(page, number, columns, cells) if is_header else None
        else:
            columns = _start_of_ladder(cells, running)
            started = FoundTable(page, number, columns, rows={number: cells}) if columns else None
        if started:
            running = [table for table in running if _goes_on_beside(table, started.columns, cells)]
        for table in running:
            table.rows[number] = cells
        if started:
            tables.append(started)
            running.append(started)
        if not running:
            loose[number] = cells
    for table in tables:
        _read_under_title(table)
        if Role.STACK in table.columns and Role.NAME not in table.columns:
            _find_names(table)
        if Role.PRIZE in table.columns and Role.PLACE not in table.columns:
            _find_places(table)
        if page.is_text and table.header:
            _doubt_split_cells(table)
        # A title that only looks like a header hides nothing.
        if len(table.columns) == 1 and not any(map(table.holds, AMOUNTS)):
            loose |= table.rows
    return tables, loose


def _is_prize_in_words(cells: Sequence[Any]) -> bool:
    """A line such as `1st: $9,000` ends the tables above it, and is read as part of a plain list."""
    line = line_of(0, [without_remark(text_of(cells[filled[0]]))]) if len(filled := _filled(cells)) == 1 else None
    return bool(line and line.amount and line.place and is_ordinal(line.name))


def _doubt_split_cells(table: FoundTable) -> None:
    lengths = {len(cells) for cells in table.rows.values() if len(cells) > 1}
    for number, cells in table.rows.items():
        if not all(map(is_blank, cells[len(table.header) :])) and not is_footnote(cells[0]):
            why = Text("{where} has more cells than the header. Put quotes round each cell.")
        elif _splits_a_number(table, cells, is_ragged=len(lengths) > 1):
            why = Text("{where} seems to have a number split in two. Put quotes round it.")
        else:
            continue
        table.doubt = table.doubt or table.refusal(number, why)


def _splits_a_number(table: FoundTable, cells: Sequence[str], *, is_ragged: bool) -> bool:
    """As 25,500 does when the header has a column to spare."""
    for column in table.amount_columns:
        if re.fullmatch(r"0\d\d", "".join(cells[column : column + 1])):
            return True
        if len(pair := cells[column : column + 2]) == 2 and re.fullmatch(r"\D{0,3}\d{1,3} \d{3}", " ".join(pair)):
            is_unnamed = all(map(is_blank, table.header[column + 1 : column + 2]))
            if pair[1].startswith("0") or (column + 1 not in taken(table.columns) and (is_ragged or is_unnamed)):
                return True
    return False


def _overlap(one: Columns, other: Columns) -> bool:
    return min(taken(one)) <= max(taken(other)) and min(taken(other)) <= max(taken(one))


def _goes_on_beside(table: FoundTable, columns: Columns, cells: Sequence[Any]) -> bool:
    """Whether a table runs past the header of another."""
    # Names with no header are to the left of their stacks.
    unnamed = _filled(next(iter(table.rows.values()), ()))[:1] if list(table.columns) == [Role.STACK] else []
    if not (table.rows or len(table.columns) > 1) or _overlap({Role.NAME: unnamed} | table.columns, columns):
        return False
    filled = set(_filled(cells))
    return bool(filled & table.amount_columns) or not filled & taken(table.columns)


def _filled(cells: Sequence[Any]) -> list[int]:
    return [column for column, cell in enumerate(cells) if not is_blank(cell)]


def _start_of_ladder(cells: Sequence[Any], running: list[FoundTable]) -> Columns:
    """Under the players, a row such as `1st, 500` begins the prizes, though they have no header."""
    filled = _filled(cells)
    if len(filled) != 2 or not any(table.rows and Role.STACK in table.columns for table in running):
        return {}
    place, prize = (cells[column] for column in filled)
    for roles in (table.columns for table in running):
        if Role.PRIZE in roles or (Role.PLACE in roles and Role.NAME not in roles):
            return {}
    is_first = is_never_a_name(place) and 1 in (span_of(place) or ())
    return {Role.PLACE: filled[:1], Role.PRIZE: filled[1:]} if is_first and looks_like_number(prize) else {}


def _read_under_title(table: FoundTable) -> None:
    """A lone "Chip counts" or "Payouts" may be the title of several columns, and not the header of the first."""
    if len(_filled(table.header)) != 1:
        return
    [(role, [column])] = table.columns.items()
    numbers = {at for cells in table.rows.values() for at in _filled(cells) if looks_like_number(cells[at])}
    if not (beyond := sorted(at for at in numbers if at > column)):
        return
    below = [table.value(number, column) for number in table.rows]
    counts_up = [span_of(cell) for cell in below[:2]] == [range(1, 2), range(2, 3)]
    if len(beyond) == 1 and (column not in numbers or counts_up):
        table.columns, table.header = {role: beyond}, ()
    else:
        why = Text("{where} has one heading over several columns. Give each a header, such as Chips, Place or Prize.")
        table.doubt = table.refusal(table.header_row, why)


def _find_places(table: FoundTable) -> None:
    """With no header for the places, a span such as 3-4 must still pay each of them."""
    prize = table.columns[Role.PRIZE][0]
    paying = [number for number in table.rows if looks_like_number(table.value(number, prize))]
    for column in sorted(set(range(table.width)) - taken(table.columns), key=lambda column: abs(column - prize)):
        if re.search("table|seat|mesa|asiento", " ".join(map(words, table.header[column : column + 1]))):
            continue
        values = [table.value(number, column) for number in paying]
        spans = list(map(span_of, values))
        # Beside players, bare numbers could be their seats.
        numbers_them = Role.STACK not in table.columns and column < prize and len(set(spans)) == len(spans)
        mostly_places = 2 * sum(map(bool, spans)) > len(spans)
        if mostly_places and (numbers_them or any(map(is_ordinal, values))):
            table.columns = table.columns | {Role.PLACE: [column]}
            return


def _find_names(table: FoundTable) -> None:
    """With no header for the names, take the first column of words, or else the seats."""
    others = {column for role, columns in table.columns.items() if role is not Role.SEAT for column in columns}
    players = [number for number in table.rows if looks_like_number(table.value(number, table.columns[Role.STACK][0]))]

    def is_words(column: int) -> bool:
        values = [table.value(number, column) for number in players]
        # A few names may be all digits.
        are_words = 2 * sum(isinstance(value, str) and not looks_like_number(value) for value in values) >= len(values)
        return are_words and not any(map(is_blank, values)) and len(set(values)) == len(values) > 1

    found = [column for column in range(table.width) if column not in others and is_words(column)]
    if columns := found or table.columns.get(Role.SEAT):
        table.columns = table.columns | {Role.NAME: columns}


def _is_empty(cells: Sequence[Any]) -> bool:
    """Also a line that is only drawn, and a comment."""
    filled = [cell for cell in cells if not is_blank(cell)]
    if all(isinstance(cell, str) and re.fullmatch(r"[-=_:+ ]{3,}|```\w*", cell) for cell in filled):
        return True
    return str(filled[0]).startswith("# ") and not columns_of(cells) and not any(map(looks_like_number, filled))
