"""The deal sheet that `deal` writes: which kind, under what name, and never over something that it would lose."""

from dataclasses import replace
from pathlib import Path

from pokersheets.core.deal.inputs import CELLS
from pokersheets.core.deal.names import name_key
from pokersheets.core.deal.night import Night
from pokersheets.core.deal.reckoning import Reckoning
from pokersheets.core.errors import InputError, shown
from pokersheets.core.language import Text, speaking, tr
from pokersheets.workbook_templates.deal.formulas import icm
from pokersheets.workbook_templates.deal.static_workbook import static_workbook
from pokersheets.workbook_templates.deal.workbook import MOST_ROWS, InputCell, TypedFormulas, deal_workbook

from .deal_input.draft import Draft, Reference
from .deal_input.files import opened
from .deal_input.saved.sheet import SavedDeal, is_deal_workbook
from .deal_input.sources import Request
from .deal_input.values import night_as_typed
from .files import write_file, write_under_free_name
from .terminal import working

USUAL_NAME = Path("deal.xlsx")

_WOULD_LOSE = Text("{path} is not replaced, because the new sheet would lack {things}. Give --out another name.")
_ANOTHER_NIGHT = Text(
    "{path} is not replaced, because it is another night's sheet: it has other players, payments, an event or a date. "
    "Give --out another name, or give that file as FILE to go on with it."
)
_THE_LAST_NIGHT = Text("{path} is not replaced, because it holds the last night. Give --out another name.")


class SheetFile:
    def __init__(self, request: Request, draft: Draft, source: SavedDeal | None) -> None:
        self._request, self._draft, self._source = request, draft, source

    def write(self, reckoning: Reckoning | None, out: Path | None, add_in: bool, force: bool) -> tuple[Path, list[str]]:
        """Returns its path, and what the user should know of it. A night that is stopped has no `reckoning`."""
        night, (formulas, unkept) = night_as_typed(self._draft), _placed_formulas(self._draft)
        left_behind = [*(self._source.own_things() if self._source else ()), *unkept]
        # With no name given, the only file that may be replaced is the one that was read.
        target = out or (USUAL_NAME if force and self._is_source(USUAL_NAME) else None)
        if target and target.exists():
            self._refuse_to_lose(target, night, left_behind)
        with working(tr("Writing the deal sheet")), speaking(self._draft.language):
            content, remarks = _workbook(night, reckoning, formulas, add_in=add_in)
        if target:
            write_file(target, content, force=force)
        path = target or write_under_free_name(USUAL_NAME, content)
        if left_behind:
            remarks.append(Text("Only {file} has {things}.", file=self._request.file, things="; ".join(left_behind)))
        return path, list(map(str, remarks))

    def _is_source(self, path: Path) -> bool:
        file = self._request.file
        return bool(self._source and file and file.exists() and path.exists() and path.samefile(file))

    def _refuse_to_lose(self, target: Path, night: Night, left_behind: list[str]) -> None:
        if self._is_source(target):
            things, is_another_night = left_behind, self._request.new_night
        elif not target.stat().st_size or isinstance(workbook := opened(target), bytes):
            return
        elif is_deal_workbook(workbook):
            old = SavedDeal(workbook)
            things, is_another_night = old.own_things(), _is_another_night(old.draft(), night)
        else:
            things, is_another_night = [tr("the tab {tab}", tab=shown(workbook.tabs[0]))], False
        if things:
            raise InputError(_WOULD_LOSE.format(path=target, things="; ".join(things)))
        if is_another_night:
            raise InputError((_THE_LAST_NIGHT if self._is_source(target) else _ANOTHER_NIGHT).format(path=target))


def _is_another_night(saved: Draft, new: Night) -> bool:
    """A recount has no player whom the saved night lacks. It keeps the roster, the event and the date."""
    old = night_as_typed(saved)

    def people(night: Night, *lists: str) -> set[str]:
        return {name_key(name) for one in lists for name in night.column(one) if name}

    def records(night: Night) -> set[tuple[object, ...]]:
        lists = ("RosterBuyIns", "RosterRebuys", "RosterAddOns", "OutInPlace", "PaidOut")
        rows = (
            (name, one, value)
            for one in lists
            for name, value in zip(night.column("Roster"), night.column(one), strict=True)
        )
        return {(name_key(name), one, value) for name, one, value in rows if value is not None}

    anonymous = {name_key(saved.usual_name(number)) for number in range(1, old.rows("Players") + 1)}
    known, seated = people(old, "Players", "Roster") - anonymous, people(new, "Players")
    return (
        bool(known and not (seated and seated <= people(old, "Players", "Roster")))
        or not records(old) <= records(new)
        or any(old.cells[name] != new.cells.get(name) for name in old.cells.keys() & {"Event", "EventDate"})
    )


def _placed_formulas(draft: Draft) -> tuple[TypedFormulas, list[str]]:
    """The typed formulas that can go into the new sheet, and a few words on each that leaves only its value."""
    spots = {entry.where: InputCell(name) for name, entry in draft.cells.items()}
    spots |= {
        entry.where: InputCell(name, row) for name, column in draft.lists.items() for row, entry in enumerate(column)
    }
    placed, unkept = {}, []
    for where, pieces in draft.formulas.items():
        if where not in spots:
            continue
        references = [piece.where for piece in pieces or () if isinstance(piece, Reference)]
        is_in_one_list = ":" not in (pieces or ()) or all(
            spots[one].name not in CELLS for one in references if one in spots
        )
        if pieces and is_in_one_list and all(one in spots for one in references):
            placed[spots[where]] = [spots[one.where] if isinstance(one, Reference) else one for one in pieces]
        else:
            unkept.append(tr("the formula in {where}", where=where))
    return placed, unkept


def _workbook(
    night: Night, reckoning: Reckoning | None, formulas: TypedFormulas, *, add_in: bool
) -> tuple[bytes, list[Text]]:
    """The simplest workbook that serves the field, and what the user should know about it."""
    players, is_too_long = night.rows("Players"), night.rows("Prizes") > MOST_ROWS + 1
    # Prizes past MOST_ROWS are long paid, but without them the rest would not total a pool, nor a save come last.
    needs_all = not reckoning or reckoning.pool.prizes or not reckoning.deal or night.number("SaveAmount")
    if players > MOST_ROWS or (is_too_long and needs_all):
        if not reckoning:
            raise InputError(tr("A sheet of fixed figures cannot be written while it is stopped."))
        remark = Text("Past {most} rows it holds fixed figures, not formulas.", most=MOST_ROWS)
        return static_workbook(night, reckoning), [remark]
    add_in = add_in or players > icm.MOST_ROWS
    remarks = [Text("A spreadsheet needs the add-in to calculate it (pokersheets install).")] if add_in else []
    if is_too_long:
        remarks.append(Text("It lists the top {most} prizes; the rest are already paid.", most=MOST_ROWS))
        night = replace(night, lists=night.lists | {"Prizes": night.column("Prizes")[:MOST_ROWS], "PrizePercents": []})
    return deal_workbook(night, add_in=add_in, formulas=formulas), remarks
