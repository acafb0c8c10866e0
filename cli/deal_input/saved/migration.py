"""Bringing what was typed in an older format up to today's, with the same meaning."""

import math
from contextlib import suppress
from dataclasses import replace

from pokersheets.core.deal.inputs import CHIP_COUNTS, OWN_TERMS
from pokersheets.core.deal.labels import Label, label_kind, may_be_label
from pokersheets.core.deal.reckoning import reckon
from pokersheets.core.deal.rules import Stop, check_number
from pokersheets.core.errors import InputError
from pokersheets.udfs.cells import is_blank
from pokersheets.udfs.chip_counts.listing import Entry

from ..draft import EMPTY, Draft
from ..values import read_night


def migrate(draft: Draft, version: int) -> None:
    draft.name_the_players()
    if version < 2:
        _allow_what_version_1_paid(draft)
    if version < 3:
        _go_by_name(draft, "Roster", OWN_TERMS)
        _go_by_name(draft, "CountNames", CHIP_COUNTS)
        _write_in_what_re_entries_inherited(draft)
        _bring_in_the_save(draft)
    if version < 2:
        _let_agreed_amounts_stand_unused(draft)


def _go_by_name(draft: Draft, names: str, lists: tuple[str, ...]) -> None:
    """Before format 3 these lists were matched to the players by row. Now they need the names beside them."""
    rows = zip(draft.column("Players"), *map(draft.column, lists), strict=False)
    draft.lists[names] = [
        EMPTY if all(is_blank(one.value) for one in own) else Entry(name.value, "") for name, *own in rows
    ]


def _write_in_what_re_entries_inherited(draft: Draft) -> None:
    for own, of_entry in (("ReEntryFee", "EntryFee"), ("ReEntryBounty", "EntryBounty")):
        if draft.has("ReEntryPrice") and not draft.has(own) and draft.has(of_entry):
            draft.cells[own] = Entry(draft.cells[of_entry].value, draft.cells[own].where)


def _bring_in_the_save(draft: Draft) -> None:
    """Before format 3 a save was only shown. It now amends the prizes, unless the cash adds up only without it."""
    if not draft.has("SaveAmount"):
        return
    if draft.has("Prizes") and draft.has("RoundTo") and not draft.has("RoundPrizesTo"):
        draft.cells["RoundPrizesTo"] = Entry(draft.cells["RoundTo"].value, "")  # It was shown in the deal's unit.
    only_tried = replace(draft, cells=draft.cells | {"SaveIsTrial": Entry("yes", "")})
    if _stopped_at(draft) == "CashToPay" and _stopped_at(only_tried) is None:
        draft.cells = only_tried.cells


def _allow_what_version_1_paid(draft: Draft) -> None:
    """Format 1 took any name but a total for a player's, and prizes of 1 or less for money."""
    screen_names = (
        name for name in draft.texts("Players") if may_be_label(name) and label_kind(name) is not Label.TOTAL
    )
    draft.rename({name: f"“{name}”" for name in screen_names})
    with suppress(InputError):
        if 0 < (prizes := read_night(draft).numbers("Prizes")).max() <= 1:
            draft.cells["PrizePool"] = Entry(math.fsum(prizes), "")


def _let_agreed_amounts_stand_unused(draft: Draft) -> None:
    with suppress(InputError):
        doubts = reckon(read_night(draft)).doubts
        if [doubt.stop.at for doubt in doubts] == ["Agreed"]:
            draft.cells["Checked"] = Entry(check_number(doubts), "")


def _stopped_at(draft: Draft) -> str | None:
    try:
        reckon(read_night(draft))
    except InputError as error:
        return error.at if isinstance(error, Stop) else ""
    return None
