"""A night as it was found in files and options, before any of it is read as numbers."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pokersheets.core.deal.inputs import CELLS, OPTIONS, ROSTER, TABLE, flag_of, group_of
from pokersheets.core.deal.labels import may_be_label
from pokersheets.core.deal.names import name_key
from pokersheets.core.deal.rules import Stop
from pokersheets.core.language import ENGLISH, Text
from pokersheets.udfs.cells import is_blank
from pokersheets.udfs.chip_counts.listing import Entry, text_of

EMPTY = Entry(None, "")


class Reference(NamedTuple):
    """A cell reference in a formula that the user typed. It matches the `where` of the Entry read from that cell."""

    where: str


@dataclass
class Draft:
    """`cells` and `lists` go by the names of the inputs."""

    cells: dict[str, Entry] = field(default_factory=dict)
    lists: dict[str, list[Entry]] = field(default_factory=dict)
    formulas: dict[str, list[str | Reference] | None] = field(default_factory=dict)  # None where it cannot be kept.
    finishers: dict[str, int] = field(default_factory=dict)  # The place of each who went out in a file's last hand.
    notices: list[str] = field(default_factory=list)  # What the players should know of the files.
    language: str = ENGLISH  # For the sheet.

    def has(self, name: str) -> bool:
        entries = [self.cells.get(name, EMPTY)] if name in CELLS else self.lists.get(name, [])
        return not all(is_blank(entry.value) for entry in entries)

    def column(self, name: str) -> list[Entry]:
        """The list itself, made as long as its neighbours."""
        rows, column = max(len(self.lists.get(one, ())) for one in group_of(name)), self.lists.setdefault(name, [])
        column += [EMPTY] * (rows - len(column))
        return column

    def texts(self, name: str) -> list[str]:
        return [text_of(entry.value) for entry in self.column(name)]

    def seated_rows(self) -> list[int]:
        """The rows of the table that have a player."""
        rows = zip(*(self.column(name) for name in ("Players", "Stacks", "Agreed")), strict=True)
        return [row for row, entries in enumerate(rows) if not all(is_blank(entry.value) for entry in entries)]

    def name_the_players(self) -> None:
        """Names each stack that has no name Player 1 and so on, since the roster finds its players by name."""
        names, stacks = self.column("Players"), self.column("Stacks")
        for number, row in enumerate(self.seated_rows(), start=1):
            if is_blank(names[row].value) and not is_blank(stacks[row].value):
                names[row] = Entry(self.usual_name(number), names[row].where or stacks[row].where)

    def usual_name(self, number: int) -> str:
        return Text("Player {n}", n=number).in_language(self.language)

    def quote_screen_names(self) -> None:
        """Where a name such as Rebuy is known to be a player's, quotes keep the sheet from taking it for a label."""
        self.rename({name: f"“{name}”" for name in self.texts("Players") if may_be_label(name)})

    def rename(self, new_names: dict[str, str]) -> None:
        by_key = {name_key(old): new for old, new in new_names.items() if old}

        def renamed(entry: Entry) -> Entry:
            new = by_key.get(name_key(text_of(entry.value)))
            return entry if new is None else Entry(new, entry.where)

        for name in ("Players", "Roster", "CountNames"):
            self.lists[name] = list(map(renamed, self.column(name)))
        if "TitleGoesTo" in self.cells:
            self.cells["TitleGoesTo"] = renamed(self.cells["TitleGoesTo"])

    def put_on_roster(self, name: str, people: list[Entry], entries: list[Entry]) -> None:
        """Give each of these people their entry in that list of the roster. A blank clears theirs."""
        roster, column = self.column("Roster"), self.column(name)
        rows = {name_key(text): row for row, text in enumerate(self.texts("Roster")) if text}
        cells = enumerate(zip(*map(self.column, ROSTER), strict=True))
        free = max((row + 1 for row, found in cells if not all(is_blank(one.value) for one in found)), default=0)
        for person, entry in zip(people, entries, strict=True):
            row = rows.get(name_key(text_of(person.value)))
            if row is None and not is_blank(entry.value):
                row, free = free, free + 1
                roster[row : row + 1], column[row : row + 1] = [Entry(person.value, entry.where)], [EMPTY]
            if row is not None:
                column[row] = entry

    def keep_table_rows(self, rows: list[int | None]) -> None:
        """The table becomes these rows of the old one. None is an empty row."""
        old = {name: list(self.column(name)) for name in TABLE}
        self.lists |= {name: [EMPTY if row is None else column[row] for row in rows] for name, column in old.items()}

    def placed(self, stop: Stop) -> str:
        """The message, after the cell, the row or the option that it is about."""
        if not stop.at:
            return str(stop)
        entries = [self.cells.get(stop.at, EMPTY)] if stop.at in CELLS else self.lists.get(stop.at, [])
        filled = [entry for entry in entries if not is_blank(entry.value)]
        nearest = [*([] if stop.row is None else entries[stop.row : stop.row + 1]), *filled, *entries]
        where = next((entry.where for entry in nearest if entry.where), flag_of(stop.at) if stop.at in OPTIONS else "")
        return f"{where}: {stop}" if where else str(stop)


def unquoted(name: str) -> str:
    """A screen name as its file had it."""
    return name[1:-1] if name.startswith("“") and name.endswith("”") and may_be_label(name[1:-1]) else name
