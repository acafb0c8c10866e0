"""Putting the deal workbook together."""

import gc
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from openpyxl.utils.cell import quote_sheetname

from pokersheets.core.deal.inputs import BANK_NOTES, CELLS, LADDER, Value
from pokersheets.core.deal.night import Night
from pokersheets.core.deal.rulebook.prizes import MOST_PLACES
from pokersheets.core.deal.terms import YesOrNo

from ..kit import Area, Book, Text
from .formulas.desk import Desk
from .formulas.entries import Room
from .formulas.results import Results
from .formulas.standings import Standings
from .tabs.agreement import draw_agreement
from .tabs.count import draw_count
from .tabs.deal import draw_deal
from .tabs.form import Form
from .tabs.pay import draw_pay
from .tabs.players import draw_players
from .tabs.prizes import draw_prizes
from .tabs.screen import draw_screen
from .tabs.set_up import draw_set_up

USUAL_ROOM = Room(table=30, roster=200, ladder=MOST_PLACES)
# The time to calculate the sheet grows with the square of its rows.
MOST_ROWS = 500
# Cash is paid in notes, so the sheet to download has no cents until it is asked for them.
DOWNLOAD = Night({"RoundTo": 1.0, "WholePrizes": YesOrNo.YES})

_USUAL_NOTES = (100.0, 50.0, 20.0, 10.0, 5.0, 1.0)


class InputCell(NamedTuple):
    """A cell of an input, by its name and its row from 0."""

    name: str
    row: int = 0


# A formula that the user typed, without its =, in pieces. A reference to an input is an InputCell, so it can follow it.
TypedFormulas = Mapping[InputCell, Sequence[str | InputCell]]


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Python would search the 30,000 cells for garbage again and again, and find none."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def room_for(night: Night) -> Room:
    """The ladder has a row for the bubble, and for the place behind the table."""
    table = max(USUAL_ROOM.table, night.rows("Players"), night.rows("CountNames"))
    places = int(night.filled(*LADDER).sum()) or MOST_PLACES
    ladder = max(USUAL_ROOM.ladder, night.rows("Prizes"), places + ("SaveAmount" in night.cells), table + 1)
    return Room(table, max(USUAL_ROOM.roster, night.rows("Roster")), ladder)


@_without_garbage_collection()
def deal_workbook(night: Night, *, add_in: bool, formulas: TypedFormulas | None = None) -> bytes:
    """The live workbook, for lists of up to MOST_ROWS. Only its ICM differs with the add-in."""
    book = Book(Text("Final table deal"))
    results = Results(book, room_for(night), add_in=add_in)
    form, desk, standings = Form(_with_defaults(night), results), Desk(results), Standings(results)
    draw_deal(book, form, results)
    draw_players(book, form, results, standings)
    draw_prizes(book, form, results, desk)
    draw_count(book, form, results)
    draw_screen(book, form, results, desk)
    draw_agreement(book, form, results)
    draw_pay(book, form, results, desk, standings)
    draw_set_up(book, form, results)
    form.close()
    typed = {}
    for (name, row), pieces in (formulas or {}).items():
        cell = form.inputs[name][row]
        typed[cell.sheet.name, (cell.top, cell.left)] = _written(pieces, cell, form)
    return book.save(typed)


def _written(pieces: Sequence[str | InputCell], cell: Area, form: Form) -> str:
    text = ""
    for piece in pieces:
        if isinstance(piece, InputCell):
            target = form.inputs[piece.name].part(row=piece.row)
            needs_tab = target.sheet is not cell.sheet and not text.endswith(":")
            text += f"{quote_sheetname(target.sheet.name)}!" * needs_tab + target.address
        else:
            text += piece
    return text


def _with_defaults(night: Night) -> Night:
    """The night with its defaults filled in, so that each drop-down list shows the choice that applies."""
    notes = [f"BankNote{n}" for n in BANK_NOTES]
    defaults: dict[str, Value] = {name: one.default for name, one in CELLS.items() if one.default is not None}
    if not night.cells.keys() & notes:
        defaults |= zip(notes, _USUAL_NOTES, strict=False)
    return Night(defaults | night.cells, night.lists)
