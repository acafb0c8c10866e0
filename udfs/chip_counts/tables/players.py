"""The players in a page's tables. Any doubt is an error that names the row."""

import re
from itertools import pairwise

from pokersheets.core.errors import shown
from pokersheets.core.language import Text, tr

from ...cells import is_blank
from ..account import Account, Figure
from ..listing import Entry, Listing, amounts_of, text_of
from ..words.headers import (
    Role,
    is_in_big_blinds,
    is_numbering,
    is_percentage,
    is_share_of_chips,
    looks_like_number,
    words,
)
from ..words.places import is_never_a_name, span_of
from .busted import still_in
from .facts import without_facts
from .table import FoundTable, ListedTable, only_table
from .totals import body, last_is_sum, state_chip_totals

# Fewer stacks add up to the next one too often by chance.
_FEWEST_ABOVE_A_BARE_TOTAL = 3
_IN_BIG_BLINDS = Text(
    "{where}: the stacks are in big blinds, which may be rounded. Chip counts give a more exact deal."
)


def players_in(tables: list[FoundTable], account: Account, *, with_stacks: bool) -> Listing:
    """Without stacks, only the names are wanted: the stacks come from elsewhere."""
    tables = [table for table in tables if with_stacks or not _is_of_results(table)]
    table = only_table(tables, Role.STACK if with_stacks else Role.NAME)
    if table is None:
        for prizes in (table for table in tables if with_stacks and table.header and table.holds(Role.PRIZE)):
            why = Text("{where} has prizes but no column of stacks. Call one Chips, or give the stacks separately.")
            raise prizes.refusal(prizes.header_row, why)
        return Listing()
    if table.doubt:
        raise table.doubt
    table.seated |= {number for number in table.rows if _has_seat(table, number)}
    listed = [number for number in body(table, Role.STACK) if table.name(number) or table.values(number, Role.STACK)]
    listed = without_facts(table, listed)
    numbers, notices = still_in(table, listed)
    for number in sorted(table.page.hidden_rows & set(numbers)):
        raise table.refusal(number, Text("{where} is hidden. Show it if that player is still in, or else delete it."))
    stacks = []
    if with_stacks:
        table.mark_used(account, listed)
        account.reads_field(" ".join(map(text_of, table.header)), table.where(table.header_row))
        numbers = _without_bare_total(table, numbers)
        _refuse_prizes_as_players(table, numbers)
        amounts = table.amounts(Role.STACK, numbers)
        stacks = [Entry(amount, table.where(number)) for amount, number in zip(amounts, numbers, strict=True)]
        account.holds_stacks(entry.value for entry in table.column(Role.STACK, numbers))
        state_chip_totals(table, numbers, account)
        _state_numbering(table, [number for number in listed if table.name(number)] or numbers, numbers, account)
        _state_shares(table, numbers, account)
        if table.header and is_in_big_blinds(table.header[table.columns[Role.STACK][0]]):
            notices.append(_IN_BIG_BLINDS.format(where=table.where(table.header_row)))
    agreed = _unless_empty(table.column(Role.AGREED, numbers))
    return Listing(table.named(numbers), stacks, agreed=agreed, bounties=_bounties(table, numbers), notices=notices)


def _is_of_results(table: FoundTable) -> bool:
    """Whether the names beside its prizes are not the players left: only some prizes have one, or they are counts."""
    if Role.PRIZE not in table.columns or Role.STACK in table.columns:
        return False
    names = [table.name(number) for number in body(table, Role.PRIZE) if table.has_amount(table.rows[number])]
    return not all(names) or all(map(str.isdecimal, names))


def _has_seat(table: FoundTable, number: int) -> bool:
    """A row of totals may count the seats, so the word Total alone is never a seated player."""
    seats = table.values(number, Role.SEAT) if table.columns.get(Role.SEAT) != table.columns.get(Role.NAME) else []
    numbered = [*seats, *([] if Role.PRIZE in table.columns else table.values(number, Role.PLACE))]
    return any(text_of(seat).isdigit() for seat in numbered) and "total" not in words(table.name(number)).split()


def _state_numbering(table: FoundTable, listed: list[int], playing: list[int], account: Account) -> None:
    """A column of ranks, or one with no header that counts the rows, shows whether any are missing."""
    if isinstance(table, ListedTable):
        account.numbers(table.ranks)
    if isinstance(table, ListedTable) or not playing:
        return
    in_names = {at: found[1] for at in listed if (found := re.match(r"(\d{1,4})[.)] ", table.name(at)))}
    if in_names.keys() >= set(playing):
        account.numbers([Entry(int(rank), table.where(number)) for number, rank in in_names.items()])
    for column in range(len(table.rows[playing[0]])):
        header = table.header[column] if column < len(table.header) else None
        is_counter = is_blank(header) and column < min(table.columns.get(Role.NAME, table.columns[Role.STACK]))
        if not (is_counter or is_numbering(header) or column in table.columns.get(Role.PLACE, [])):
            continue
        cells = {number: text_of(table.value(number, column)).strip("=T") for number in listed}
        # A program may count from 0.
        start = int(cells[listed[0]] == "0")
        spans = {at: span_of(str(int(cell[:7]) + start) if cell.isdecimal() else cell) for at, cell in cells.items()}
        if all(len(spans.get(number) or ()) == 1 for number in playing):
            account.numbers([Entry(span[0], table.where(number)) for number, span in spans.items() if span])
            account.uses(table.page, listed, [column])


def _state_shares(table: FoundTable, numbers: list[int], account: Account) -> None:
    for column in (column for column, header in enumerate(table.header) if is_share_of_chips(header)):
        cells = [Entry(table.value(number, column), table.where(number)) for number in numbers]
        if cells and all(looks_like_number(cell.value) for cell in cells):
            total = sum(filter(None, amounts_of(cells, text_of(table.header[column]))))
            is_fraction = is_percentage(cells[0].value) or total < 1.1
            # Each may be rounded to a whole percent.
            account.states(
                Figure.SHARE, total * (100 if is_fraction else 1), table.where(table.header_row), len(cells) / 2
            )


def _bounties(table: FoundTable, numbers: list[int]) -> list[Entry]:
    heads = _unless_empty(table.column(Role.BOUNTY, numbers))
    for head in heads:
        if not is_blank(head.value) and not looks_like_number(head.value):
            why = Text("{where}: the bounty {value} is not an amount. Fix it, or rename the column.")
            raise head.refusal(why, value=shown(text_of(head.value)))
    amounts_of(heads, tr("bounty"))
    return heads


def _unless_empty(column: list[Entry]) -> list[Entry]:
    return [] if all(is_blank(entry.value) for entry in column) else column


def _refuse_prizes_as_players(table: FoundTable, numbers: list[int]) -> None:
    """Below the players, rows called 1 and 2 are a ladder. So are 3rd and 2nd, where it runs upwards."""
    places = {number: span_of(table.name(number)) or range(0) for number in numbers}
    ordinals = [number for number in numbers if is_never_a_name(table.name(number))]
    starts = [one for one, below in pairwise(numbers) if (places[one], places[below]) == (range(1, 2), range(2, 3))]
    starts += ordinals if any(2 in places[number] for number in ordinals) else []
    if starts and not places[numbers[0]]:
        why = Text("{where} looks like the start of the prizes. Put the headers Place and Prize above it.")
        raise table.refusal(min(starts), why)


def _without_bare_total(table: FoundTable, numbers: list[int]) -> list[int]:
    has_names = any(map(table.name, numbers))
    if last_is_sum(table, Role.STACK, numbers):
        if has_names:
            numbers = numbers[:-1]
        elif len(numbers) > _FEWEST_ABOVE_A_BARE_TOTAL:
            why = Text("{where} is the sum of the stacks above it. Delete it, or add a column of names.")
            raise table.refusal(numbers[-1], why)
    for number in numbers:
        if has_names and not table.name(number):
            raise table.refusal(number, Text("{where} has a stack but no name. Type the name, or delete the row."))
    return numbers
