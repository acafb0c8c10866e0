"""The input of `pokersheets deal`: a file, with the options over it."""

import datetime
from dataclasses import dataclass, field, replace
from pathlib import Path

from pokersheets.core import checks
from pokersheets.core.errors import InputError, at_position, shown
from pokersheets.core.settlement import Method
from pokersheets.udfs import kinds
from pokersheets.udfs.cells import Grid, is_blank
from pokersheets.udfs.number_lists import split_list
from pokersheets.workbook_templates.deal.inputs import DealInputs, Value, method_named
from pokersheets.workbook_templates.deal.listing import LONGEST_TEXT, Entry, Listing
from pokersheets.workbook_templates.deal.saved import SavedDeal, is_deal_workbook
from pokersheets.workbook_templates.kit import Language
from pokersheets.workbook_templates.xlsx.package import OLD_OR_LOCKED, read_file
from pokersheets.workbook_templates.xlsx.reading import Reader

from .chip_counts.players_and_prizes import players_in, prizes_in
from .chip_counts.tables import Table, tables_in
from .chip_counts.text_file import text_rows

_NO_STACKS = (
    "No stacks were found. Give --stacks, or a file with a header such as Chips, Stack or Fichas above the stacks."
)
_NO_PRIZES = "No prizes were found. Give --prizes, or a file with a header such as Prize, Payout or Premio above them."
# The option that replaces each cell of a saved sheet.
_OPTION_FOR_CELL = {
    "Event": "event",
    "EventDate": "date",
    "Currency": "currency",
    "Method": "method",
    "Blend": "blend",
    "RoundTo": "round-to",
    "PlayFor": "play-for",
    "PlayForPercent": "play-for",
    "Bounties": "bounties",
    "Tip": "tip",
    "TipPercent": "tip",
    "CashToPay": "cash",
}

Options = dict[str, str]  # Those that were given, by their names without the dashes.


@dataclass
class _Found:
    listing: Listing = field(default_factory=Listing)
    cells: dict[str, Value] = field(default_factory=dict)
    language: Language = "en"


def deal_inputs(path: Path | None, options: Options, language: Language | None) -> tuple[DealInputs, list[str]]:
    """The deal, and a warning for each row of the file that was left out."""
    found = _from_file(path, options) if path else _Found()
    listing = _with_list_options(found.listing, options)
    language = language or found.language
    seats, prizes = listing.seats(language), listing.ladder()
    if not seats or not prizes:
        raise InputError(_NO_PRIZES if seats else _NO_STACKS)
    cells = found.cells | dict(
        _cell(option, options[option]) for option in options if option in _OPTION_FOR_CELL.values()
    )
    if "method" not in options and ("agreed" in options or "blend" in options):
        cells["Method"] = Method.NEGOTIATED if "agreed" in options else Method.BLEND
    left_out = [
        f"{where} ({shown(name)}) was left out. If it is a player, change the name." for name, where in listing.left_out
    ]
    return DealInputs(seats, prizes, cells, language), left_out


def _from_file(path: Path, options: Options) -> _Found:
    content = read_file(path)
    if not content.startswith((b"PK\x03\x04", OLD_OR_LOCKED)):
        return _Found(_from_tables(tables_in(text_rows(content)), options))
    reader = Reader(content)
    if is_deal_workbook(reader):
        saved = SavedDeal(reader)
        cells = saved.cells(skip=lambda name: _OPTION_FOR_CELL.get(name) in options)
        return _Found(saved.listing(), cells, saved.language)
    tabs = [options["tab"]] if "tab" in options else reader.visible_tabs
    tables = [table for tab in tabs for table in tables_in(reader.rows(tab), tab, reader.hidden_rows(tab))]
    return _Found(_from_tables(tables, options))


def _from_tables(tables: list[Table], options: Options) -> Listing:
    """What an option replaces is not read, so a fault in it does no harm."""
    players = players_in(tables, with_stacks="stacks" not in options)
    count = len(_listed(options, "stacks") if "stacks" in options else players.stacks)
    return players if "prizes" in options else replace(players, prizes=prizes_in(tables, count))


def _with_list_options(listing: Listing, options: Options) -> Listing:
    if "prizes" in options:
        listing = replace(listing, prizes=_listed(options, "prizes"))
    if not options.keys() & {"stacks", "names", "agreed"}:
        return listing
    # An option lists the players, so the empty rows of a saved sheet must not count.
    columns = {"names": listing.names, "stacks": listing.stacks, "agreed": listing.agreed, "notes": listing.notes}
    taken = sorted(
        {row for key in ("names", "stacks") for row, entry in enumerate(columns[key]) if not is_blank(entry.value)}
    )
    for key, column in columns.items():
        kept = [column[row] for row in taken] if any(not is_blank(entry.value) for entry in column) else []
        columns[key] = _listed(options, key) if key in options else kept
    count = len(columns["stacks"])
    if count == 0:
        raise InputError(_NO_STACKS)
    if "agreed" in options:
        columns["agreed"] += [Entry(None, "--agreed")] * (count - len(columns["agreed"]))
    for key, column in columns.items():
        if column and len(column) != count:
            source = f"--{key}" if key in options else "the file"
            raise InputError(f"There are {count} stacks, but {source} has {key} for {len(column)} players.")
    return replace(listing, **columns)


def _listed(options: Options, option: str) -> list[Entry]:
    text = options[option]
    if option == "names":
        parts = text.split(next((mark for mark in ";\n" if mark in text), ","))
    else:
        parts = split_list(text, f"--{option}")
    return [Entry(part, at_position(f"--{option}", index)) for index, part in enumerate(parts)]


def _cell(option: str, text: str) -> tuple[str, Value]:
    label = f"--{option}"
    names = [name for name, its_option in _OPTION_FOR_CELL.items() if its_option == option]
    if option == "method":
        return names[0], method_named(text, label)
    if option in ("event", "currency", "date"):
        if len(text) > LONGEST_TEXT:
            raise InputError(f"{label} is too long. The limit is {LONGEST_TEXT} characters.")
        return names[0], _date_or_text(text) if option == "date" else text
    grid = Grid(label, [text])
    if option == "blend" or ("%" in text and len(names) == 2):
        return names[-1], checks.probability(kinds.ratio(grid), label)
    return names[0], checks.amount(kinds.amount(grid), label)


def _date_or_text(text: str) -> Value:
    """Only the ISO form is taken as a date: 01/02/2026 has two meanings, so it stays as it was written."""
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        return text
