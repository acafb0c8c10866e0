"""Reading all that was typed into a saved deal sheet."""

from functools import cache, cached_property
from typing import Any

from pokersheets.core.deal.inputs import CELLS, FORMAT_VERSION, INPUTS, PRIZES
from pokersheets.core.errors import InputError, shown
from pokersheets.core.language import ENGLISH, Text, languages, tr
from pokersheets.udfs.cells import is_blank
from pokersheets.udfs.chip_counts.listing import Entry
from pokersheets.xlsx.file.addresses import Place, address
from pokersheets.xlsx.reading import Reader

from ..draft import Draft
from .formulas import carried_over
from .layout import Layout, cells_named, layout_of
from .migration import migrate

_ROWS_WATCHED = 100  # Below a list, for a paste that was too long.
# Our tabs that no defined name may point to, in every version and language.
_HIDDEN_TABS = ("Workings", "ICM workings", "Sets", "Cálculos", "Cálculos del ICM")


def is_deal_workbook(reader: Reader) -> bool:
    return {"FORMATVERSION", "STACKS", "PRIZES"} <= set(reader.names)


class SavedDeal:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._as_typed = cache(reader.as_typed)
        stamp = cells_named(reader, "FormatVersion")
        self.version: Any = self._reader.value(stamp[0]) if stamp else None
        if self.version not in range(1, FORMAT_VERSION + 1):
            why = Text("This deal sheet has format version {version}. Upgrade pokersheets to read it.")
            raise InputError(why.format(version=shown(self.version)))

    def draft(self, language: str | None = None) -> Draft:
        """In today's format. With no `language`, it keeps its own."""
        own = next((one for one in languages() if PRIZES.in_language(one) in self._reader.tabs), ENGLISH)
        draft = Draft(language=language or own)
        for name, places in self._layout.items():
            entries = [Entry(self._reader.value(place), where(place)) for place in places]
            if name in CELLS:
                draft.cells[name] = entries[0]
            else:
                draft.lists[name] = entries
            for place in places:
                if (typed := self._as_typed(place[0]).get(place[1])) and typed.formula:
                    draft.formulas[where(place)] = carried_over(typed.formula, place[0], self._reader, where)
        migrate(draft, self.version)
        return draft

    def own_things(self) -> list[str]:
        """What the user has added to the workbook, which a new sheet will not have."""
        reader, inputs = self._reader, {place for places in self._layout.values() for place in places}
        results = ("Status", "AgreementTerms", "WallFacts", "ShownPayouts", "CashDeskStatus", "FormatVersion")
        ours = {tab for tab, _ in inputs} | {tab for name in results for tab, _ in cells_named(reader, name)[:1]}
        found = [tr("the tab {tab}", tab=shown(tab)) for tab in reader.tabs if tab not in {*ours, *_HIDDEN_TABS}]
        found += [tr("comments")] * reader.has_comments + [tr("pictures")] * reader.has_pictures
        # Every cell that we write has its font colour set, so one with the default colour is the user's.
        margins = (
            (tab, at) for tab in sorted(ours) for at, typed in self._as_typed(tab).items() if typed.has_default_ink
        )
        return found + [where(place) for place in margins if place not in inputs][:3]

    @cached_property
    def _layout(self) -> Layout:
        """A list runs on into whatever was pasted past its ends, which the new sheet will have rows for."""
        layout = layout_of(self._reader, self.version)
        lists = {name: places for name, places in layout.items() if name not in CELLS}
        for tab in {places[0][0] for places in lists.values()} if self.version > 1 else ():
            columns = {name: places[0][1][1] for name, places in lists.items() if places[0][0] == tab}
            (_, (top, _)), *_, (_, (bottom, _)) = lists[next(iter(columns))]
            has_edge = self._reader.names.get(f"{next(iter(columns))}_Frame".upper()) is not None
            beyond = [*[top - 1] * has_edge, *range(bottom + 1, bottom + 1 + _ROWS_WATCHED)]
            filled = [
                row
                for row in beyond
                if any(not is_blank(self._reader.value((tab, (row, at)))) for at in columns.values())
            ]
            rows = range(min([top, *filled]), max([bottom, *filled]) + 1)
            layout |= {name: [(tab, (row, column)) for row in rows] for name, column in columns.items()}
        return {name: layout[name] for name in INPUTS if name in layout}


def where(place: Place) -> str:
    return tr("{tab} tab, cell {cell}", tab=place[0], cell=address(place[1]))
