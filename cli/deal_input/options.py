"""What the options of `pokersheets deal` put in the sheet's cells and lists."""

import datetime
from contextlib import suppress

from pokersheets.core.deal.inputs import (
    AS_PERCENT,
    CELLS,
    COLOUR_COUNT,
    COUNTS,
    INPUTS,
    PURCHASE_CELLS,
    ROSTER,
    Kind,
    flag_of,
)
from pokersheets.core.deal.names import ABSENT, name_key, rows_of
from pokersheets.core.deal.terms import Method
from pokersheets.core.errors import InputError, at_position, shown
from pokersheets.core.language import Text, tr
from pokersheets.udfs.arguments.number_lists import split_list
from pokersheets.udfs.cells import is_blank
from pokersheets.udfs.chip_counts.listing import Entry, text_of

from .draft import EMPTY, Draft
from .values import values_of

Options = dict[str, str]  # Those that were given, by the names of their inputs.


def listed(options: Options, name: str) -> list[Entry]:
    text, flag = options[name], flag_of(name)
    if INPUTS[name].kind is Kind.TEXT or not isinstance(INPUTS[name].kind, Kind):
        parts = text.split(next((mark for mark in ";\n" if mark in text), ","))
    else:
        parts = split_list(text, flag)
    return [Entry(part, at_position(flag, index)) for index, part in enumerate(parts)]


def take_cell_options(draft: Draft, options: Options) -> None:
    """What an option replaces is dropped unread, so a fault in it does no harm."""
    given: dict[str, Entry] = {}
    for name, text in options.items():
        if name in COUNTS:
            given |= _purchase(options, name)
        elif name in CELLS:
            if is_blank(text) and CELLS[name].kind not in (Kind.TEXT, Kind.DATE):
                raise InputError(tr("{option} is empty.", option=flag_of(name)))
            percent = AS_PERCENT.get(name, name)
            given |= dict.fromkeys((name, percent), EMPTY)
            value = _date_or_text(text) if CELLS[name].kind is Kind.DATE else text
            given[percent if "%" in text else name] = Entry(value, flag_of(name))
    for name, entry in given.items():
        values_of(name, [entry])
    if "Method" not in options and options.keys() & {"Agreed", "Blend"}:
        given["Method"] = Entry((Method.NEGOTIATED if "Agreed" in options else Method.BLEND).value, "")
    if "PlacesPaid" in options:
        given.setdefault("SuggestPrizes", Entry("yes", ""))
    if "SaveAmount" in options:
        given["SaveIsTrial"] = EMPTY
    draft.cells |= given


def take_list_options(draft: Draft, options: Options) -> None:
    """Each lists the players at the table, in order. What belongs on the roster goes there by name."""
    given = {name: listed(options, name) for name in options if name in (*ROSTER, "Players", "Stacks", "Agreed")}
    for name, entries in given.items():
        values_of(name, entries)
    rows = _seat_the_players(draft, given.pop("Players", None), given.pop("Stacks", None))
    for name, entries in given.items():
        _check_length(len(rows), max(len(rows), len(entries)), flag_of(name))
        entries += [EMPTY] * (len(rows) - len(entries))
        if name in ROSTER:
            draft.put_on_roster(name, [draft.column("Players")[row] for row in rows], entries)
        else:
            _put(draft.column(name), rows, entries)


def _seat_the_players(draft: Draft, names: list[Entry] | None, stacks: list[Entry] | None) -> list[int]:
    """Returns the rows of the table that the other options list."""
    rows = draft.seated_rows()
    old = [draft.texts("Players")[row] for row in rows] if names else []
    are_anonymous = all(name == draft.usual_name(number) for number, name in enumerate(old, start=1))
    if stacks:
        draft.lists |= {name: [] for name in COLOUR_COUNT}
    if stacks and (not rows or (names and not (are_anonymous and len(names) == len(rows)))):
        _check_length(len(stacks), len(names or stacks), flag_of("Players"))
        rows = _retype_the_table(draft, names or [EMPTY] * len(stacks))
    elif names:
        _check_length(len(stacks or rows), len(names), flag_of("Players"))
        _rename(draft, old, [text_of(name.value) for name in names])
    for name, entries in (("Players", names), ("Stacks", stacks)):
        if entries:
            _check_length(len(entries), len(rows), tr("the file"))
            _put(draft.column(name), rows, entries)
    draft.name_the_players()
    return rows


def _retype_the_table(draft: Draft, names: list[Entry]) -> list[int]:
    """An agreed amount and the notes stay with their player, on whatever row."""
    old_names = draft.texts("Players")
    old_rows = rows_of([text_of(name.value) for name in names], old_names).tolist()
    for row, agreed in enumerate(draft.column("Agreed")):
        if row not in old_rows and not is_blank(agreed.value):
            why = tr("an amount is agreed for {name}, who is not in --names.", name=shown(old_names[row]))
            raise InputError(f"{agreed.where}: {why}")
    draft.keep_table_rows([None if row == ABSENT else row for row in old_rows])
    return list(range(len(names)))


def _rename(draft: Draft, old: list[str], new: list[str]) -> None:
    """The stacks stay on their rows, so these are new names for the same players, who keep their terms."""
    were = list(map(name_key, old))
    is_reordered = any(key and key != own and key in were for key, own in zip(map(name_key, new), were, strict=True))
    if is_reordered and (draft.has("Roster") or draft.has("Agreed") or draft.has("CountNames")):
        raise InputError(tr("--names changes the order of the players. Give --stacks in that order too."))
    draft.rename(dict(zip(old, new, strict=True)))


def _put(column: list[Entry], rows: list[int], entries: list[Entry]) -> None:
    for row, entry in zip(rows, entries, strict=True):
        column[row] = entry


def _check_length(stacks: int, listed: int, source: str) -> None:
    if stacks != listed:
        why = Text("There are {count} stacks, but {source} lists {listed} players.")
        raise InputError(why.format(count=stacks, source=source, listed=listed))


def _purchase(options: Options, count: str) -> dict[str, Entry]:
    parts, names = listed(options, count), PURCHASE_CELLS[COUNTS.index(count)]
    if len(parts) > len(names):
        raise InputError(
            tr("{option} takes five numbers at most: how many; price; fee; bounty; chips.", option=flag_of(count))
        )
    return dict(zip(names, parts, strict=False))


def _date_or_text(text: str) -> datetime.date | str:
    """Only the ISO form is taken as a date: 01/02/2026 has two meanings, so it stays as it was written."""
    with suppress(ValueError):
        return datetime.date.fromisoformat(text)
    return text
