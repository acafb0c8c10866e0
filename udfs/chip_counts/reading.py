"""From text or cells to a listing: a known export first, then tables under their headers, then a plain list."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pokersheets.core.errors import InputError
from pokersheets.core.language import tr

from ..cells import MOST_ROWS, is_blank
from .account import Account
from .exports import holdem_resources, summary, unreadable
from .hands import history, poker_now
from .hands.hand import Hand
from .hands.players import players_of
from .listing import Listing, Wanted
from .lists import listed_tables
from .page import Page, lines_of
from .tables.blinds import without_blinds
from .tables.finding import tables_in
from .tables.players import players_in
from .tables.prizes import pass_over_prizes, prizes_in
from .tables.separators import split_lines
from .tables.table import FoundTable
from .words.headers import Role

_LINES_TO_KNOW_A_HISTORY_BY = 2000


def read_text(text: str, wanted: Wanted) -> Listing:
    account = Account(wanted)
    text = text.removeprefix("\ufeff")
    unreadable.refuse(text)
    if listing := holdem_resources.read(text, wanted, account):
        return account.close(listing)
    lines = lines_of(text)
    # A hand history has no limit but the size of its file.
    if len(lines) > MOST_ROWS + 1 and not _hands(lines[:_LINES_TO_KNOW_A_HISTORY_BY]):
        raise InputError(tr("The file has too many rows. The limit is {most:,}.", most=MOST_ROWS))
    if listing := _read_export(lines, wanted, account):
        return account.close(listing)
    return account.close(_read_tables([Page(split_lines(lines), is_text=True)], wanted, account))


def read_pages(pages: Sequence[Page], wanted: Wanted) -> Listing:
    """Text that was pasted into one column of a page is read as text."""
    account, split = Account(wanted), []
    for page in pages:
        filled = {number: [cell for cell in cells if not is_blank(cell)] for number, cells in page.rows.items()}
        is_text = all(len(cells) < 2 and all(isinstance(cell, str) for cell in cells) for cells in filled.values())
        if log := poker_now.as_lines(filled):
            return read_text("\n".join(log), wanted)
        if is_text and any(filled.values()):
            lines = [_sole(filled.get(number)) for number in range(1, max(filled) + 1)]
            if len(pages) == 1 and (listing := _read_export(lines, wanted, account)):
                return account.close(listing)
            page = replace(page, rows=split_lines(lines), is_text=True)
        split.append(page)
    return account.close(_read_tables(split, wanted, account))


def _sole(cells: list[Any] | None) -> str:
    return " ".join(cells[0].splitlines()) if cells else ""


def _tidy(lines: list[str]) -> dict[int, str]:
    return {number: words for number, line in enumerate(lines, start=1) if (words := " ".join(line.split()))}


def _hands(lines: list[str]) -> list[Hand]:
    return [hand] if (hand := poker_now.last_hand(lines)) else history.hands_in(_tidy(lines))


def _read_export(lines: list[str], wanted: Wanted, account: Account) -> Listing | None:
    if len(lines) <= MOST_ROWS + 1 and (listing := summary.read(_tidy(lines), wanted, account)):
        return listing
    hands = _hands(lines)
    if hands and wanted.prizes:
        raise InputError(tr("A hand history has no prizes. Give them with --prizes, or --prizes-from and a summary."))
    return players_of(history.in_order(hands), wanted, account) if hands else None


def _read_tables(pages: Sequence[Page], wanted: Wanted, account: Account) -> Listing:
    tables = []
    for page in map(without_blinds, pages):
        account.opens(page)
        tables += _tables(page, wanted)
    players = players_in(tables, account, with_stacks=wanted.stacks) if wanted.names else Listing()
    if not wanted.stacks:
        for table in tables:
            if table.holds(Role.STACK) and not table.doubt:
                table.mark_used(account, table.rows, but_for=Role.PRIZE)
    if not wanted.prizes:
        pass_over_prizes(tables, account)
        return players
    return replace(players, prizes=prizes_in(tables, account))


def _tables(page: Page, wanted: Wanted) -> list[FoundTable]:
    headed, loose = tables_in(page)
    has_stacks = any(table.holds(Role.STACK) for table in headed)
    listed = listed_tables(page, loose, stacks_wanted=wanted.stacks and not has_stacks)
    return [*headed, *(table for table in listed if Role.PRIZE in table.columns or not has_stacks)]
