"""Players and prizes as they were found in a file or an option, and reading them with certainty."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple
from unicodedata import normalize

from pokersheets.core import checks
from pokersheets.core.errors import InputError, shown
from pokersheets.core.language import Text, tr

from ..arguments.number_lists import read_amounts
from ..cells import CellError, is_blank

LONGEST_TEXT = 200
_MOST_NOTICES = 5


class Entry(NamedTuple):
    value: Any
    where: str  # Such as "Row 4".

    def refusal(self, why: Text, **values: object) -> InputError:
        return InputError(why.format(where=self.where, name=shown(self.value), **values))


@dataclass(frozen=True)
class Listing:
    """`names`, `agreed` and `bounties` are either empty or have an entry for each stack."""

    names: list[Entry] = field(default_factory=list)
    stacks: list[Entry] = field(default_factory=list)
    prizes: list[Entry] = field(default_factory=list)
    agreed: list[Entry] = field(default_factory=list)
    bounties: list[Entry] = field(default_factory=list)
    finishers: dict[str, int] = field(default_factory=dict)  # The place of each player who is out and has been paid.
    notices: list[str] = field(default_factory=list)  # What the user should know of the file, such as a row left out.


class Wanted(NamedTuple):
    """What to read. The rest comes from elsewhere, so a fault in it does no harm."""

    names: bool = True
    stacks: bool = True
    prizes: bool = True
    players: int = 0  # How many there are, if the stacks are not wanted.
    tab: str | None = None  # The one to read, of several tabs or structures.
    before_hand: bool = True  # In a hand history, take the stacks before its last hand, and not those after it.
    one_table: bool = False  # In a hand history, accept its one table even if the tournament has others.


def row_name(number: int, tab: str = "") -> str:
    return tr("{tab} tab, row {n}", tab=tab, n=number) if tab else tr("Row {n}", n=number)


def notices_of(why: Text, entries: list[Entry]) -> list[str]:
    """A notice for each of the first few, so that a long file does not bury the deal."""
    notices = [why.format(where=entry.where, name=shown(entry.value)) for entry in entries[:_MOST_NOTICES]]
    if more := entries[_MOST_NOTICES:]:
        notices.append(tr("{where} and later rows: the same, for {n:,} in all.", where=more[0].where, n=len(entries)))
    return notices


def amounts_of(entries: list[Entry], what: str, *, big_blinds: bool = False) -> list[float | None]:
    def label(index: int) -> str:
        return f"{entries[index].where}, {what}"

    for index, entry in enumerate(entries):
        if isinstance(entry.value, CellError):
            raise entry.value.refusal(label(index))
    amounts = read_amounts([entry.value for entry in entries], label, is_range=False, big_blinds=big_blinds)
    return [None if amount is None else checks.amount(amount, label(index)) for index, amount in enumerate(amounts)]


def text_of(value: object) -> str:
    """A cell as a name. A spreadsheet has turned a name of digits into a number."""
    if is_blank(value):
        return ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return normalize("NFC", " ".join((value.code if isinstance(value, CellError) else str(value)).split()))


def checked_text(entry: Entry) -> str:
    return checks.text_within_limit(text_of(entry.value), entry.where, LONGEST_TEXT)
