"""Cells of a sheet, or words of an option, as the values of a night's inputs."""

import datetime
import math
from collections.abc import Callable
from typing import Any

from pokersheets.core import checks
from pokersheets.core.deal.inputs import CELLS, INPUTS, NOTES, Kind, Value
from pokersheets.core.deal.night import Night
from pokersheets.core.deal.terms import chosen
from pokersheets.core.errors import InputError, shown
from pokersheets.core.language import tr
from pokersheets.udfs.arguments import single
from pokersheets.udfs.arguments.number_text import read_number
from pokersheets.udfs.cells import CellError, Grid, Percent, is_blank
from pokersheets.udfs.chip_counts.listing import Entry, amounts_of, checked_text, text_of

from .draft import Draft


def read_night(draft: Draft) -> Night:
    """Refuses the first entry that cannot be read with certainty."""
    return _night(draft, values_of)


def night_as_typed(draft: Draft) -> Night:
    """What cannot be read stays as it was typed, so that a new sheet loses none of it and stops at it too."""

    def read_or_kept(name: str, entries: list[Entry]) -> list[Any]:
        try:
            return values_of(name, entries)
        except InputError:
            return [_as_typed(entry.value) for entry in entries]

    return _night(draft, read_or_kept)


def values_of(name: str, entries: list[Entry]) -> list[Any]:
    """None for a blank. The amounts of a list are checked against each other, as the cell rules say."""
    one = INPUTS[name]
    if name == "PrizePercents":
        return _as_fractions(amounts_of(entries, tr("prize")))
    if name in CELLS or one.kind not in (Kind.MONEY, Kind.CHIPS):
        return [None if is_blank(entry.value) else _value_of(name, entry) for entry in entries]
    # Stacks may be shares of the chips. Any other percentage would be taken for an amount below 1.
    for entry in filter(is_percentage, entries if name not in ("Stacks", "Prizes") else ()):
        raise InputError(tr("{where}: a percentage will not do here. Give the amount itself.", where=entry.where))
    return amounts_of(entries, str(one.label).lower(), big_blinds=name == "Stacks")


def is_percentage(entry: Entry) -> bool:
    value, where = entry
    return isinstance(value, Percent) or (isinstance(value, str) and "%" in value and read_number(value, where).percent)


def _night(draft: Draft, read: Callable[[str, list[Entry]], list[Any]]) -> Night:
    cells = {name: read(name, [entry])[0] for name, entry in sorted(draft.cells.items()) if not is_blank(entry.value)}
    return Night(cells, {name: read(name, entries) for name, entries in draft.lists.items()})


def _value_of(name: str, entry: Entry) -> Value | None:
    """The value of an entry that is not blank."""
    value, where = entry
    kind = INPUTS[name].kind
    if isinstance(value, CellError) and kind is not Kind.TEXT:
        raise value.refusal(where)
    match kind:
        case Kind.DATE if isinstance(value, datetime.date):
            return value.date() if isinstance(value, datetime.datetime) else value
        case Kind.TEXT if name in (*NOTES, "AgreementNote"):
            return _as_typed(value)
        case Kind.TEXT | Kind.DATE:
            return checked_text(entry)
        case Kind.PERCENT:
            return checks.probability(single.ratio(Grid(where, [value])), where)
        case Kind.CHANGE:
            return checks.number(single.amount(Grid(where, [value])), where)
        case Kind.MONEY | Kind.CHIPS | Kind.WHOLE:
            amount = checks.amount(single.amount(Grid(where, [value])), where)
            if kind is Kind.WHOLE and amount % 1:
                raise InputError(tr("{where}: {value} is not a whole number.", where=where, value=shown(amount)))
            return amount
        case choices:
            return chosen(choices, checked_text(entry), where)


def _as_typed(value: Any) -> str | float | None:
    if isinstance(value, Percent):
        return f"{value * 100:g}%"
    if isinstance(value, int | float) and not isinstance(value, bool):
        return float(value)
    return None if is_blank(value) else value if isinstance(value, str) else text_of(value)


def _as_fractions(percents: list[float | None]) -> list[float | None]:
    """50, 30 and 20 as the sheet shows them: 50%, 30% and 20%."""
    # A total over 10 is read as percentage points, so one over 1,000 would be divided twice.
    scale = 100 if 10 < math.fsum(filter(None, percents)) <= 1000 else 1
    return [percent and percent / scale for percent in percents]
