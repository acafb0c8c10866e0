"""Where the inputs of a saved sheet are. A cut and paste drags a defined name or breaks it, so names will not do."""

import re
from collections import Counter

from pokersheets.core.deal.inputs import CELLS, INPUTS, LISTS
from pokersheets.core.errors import InputError
from pokersheets.core.language import Text, tr
from pokersheets.udfs.cells import MOST_ROWS
from pokersheets.workbook_templates.kit.frames import frame_name
from pokersheets.xlsx.file.addresses import Place, Position, positions, size, split_reference
from pokersheets.xlsx.reading import Reader

Layout = dict[str, list[Place]]  # The cells of each input that the sheet has.

_RANGE = re.compile(r"[A-Z]{1,3}\d{1,7}(:[A-Z]{1,3}\d{1,7})?")
_DELETED = Text("The cells called {name} have been deleted from the deal sheet. Use a new copy.")
# Formats 1 and 2 have no frames, so a name that a cut moved is restored to its home: the first cell it was written at.
_HOMES = {
    1: (
        "Event C4 EventDate C5 Currency C6 Method C7 Blend C8 RoundTo C9 TitleGoesTo C10 PlayFor H5 PlayForPercent H6 "
        "Bounties H7 Tip H8 TipPercent H9 CashToPay H10 Players B15 Stacks C15 Notes D15 Agreed I15 Payout K15",
        "Prizes B4 Entries F4 StartingChips F5 Rebuys F6 RebuyChips F7 AddOns F8 AddOnChips F9",
        "SaveAmount C3 SaveFromTop C4 SaveStatus A6",
    ),
    2: (
        "DealRows A8 Method B4 RoundTo C4 PlayFor D4 PlayForPercent G4 Players B8 Stacks C8 Notes D8 Notes2 E8 "
        "Notes3 F8 Agreed L8",
        "PrizeRows A4 Prizes B4 PrizePercents C4 PrizePool H7 RoundPrizesTo H8 SuggestPrizes H9 PlacesPaid H10",
        "CashNeeded C5 " + " ".join(f"BankNote{n} {column}4" for n, column in enumerate("EFGHIJK", 1)),
        "TakenIn B12 Entries B5 EntryPrice C5 EntryFee D5 EntryBounty E5 StartingChips F5 ReEntries B6 ReEntryPrice C6 "
        "ReEntryFee D6 ReEntryBounty E6 ReEntryChips F6 Rebuys B7 RebuyPrice C7 RebuyFee D7 RebuyBounty E7 "
        "RebuyChips F7 AddOns B8 AddOnPrice C8 AddOnFee D8 AddOnBounty E8 AddOnChips F8 StaffShare B9 Guarantee B10",
        "Event B4 EventDate B5 Currency B6 TitleGoesTo B7 Blend B9 PlayForRoundUp B10 Tip B11 TipPercent B12 OddTo B13 "
        "CashToPay B14 HeadsRule B16 Bounties B17 SeatValue B18",
        "ExtrasRows A5 Adjust D5 BeganHand E5 Heads F5 TakesSeat G5",
        "ColourRows A7 "
        + " ".join(f"ChipColour{n} {c}4 ChipValue{n} {c}5 ChipCount{n} {c}7" for n, c in enumerate("CDEFGHIJ", 1)),
        "SaveStatus A6 SaveAmount D3 SaveFromTop D4",
    ),
}


def cells_named(reader: Reader, name: str) -> list[Place]:
    """Empty if there is no such name, or it is broken."""
    tab, cells = split_reference(reader.names.get(name.upper(), ""))
    if not _RANGE.fullmatch(cells) or size(cells)[0] * size(cells)[1] > MOST_ROWS:
        return []
    return [(tab, position) for position in positions(cells)]


def layout_of(reader: Reader, version: int) -> Layout:
    layout = {name: cells_named(reader, name) for name in INPUTS if name.upper() in reader.names}
    for name in layout:
        frame = cells_named(reader, frame_name(name))
        if len(frame) == 3 or (len(frame) > 3 and name in LISTS):
            layout[name] = frame[1:-1]
    # A cut in Excel may have left another name in that home. The second pass restores that one.
    for displaced in (_displaced(layout) for _ in range(2)):
        for words in map(str.split, _HOMES.get(version, ())):
            homes = {name: positions(cell)[0] for name, cell in zip(words[::2], words[1::2], strict=True)}
            layout |= _sent_home(reader, layout, homes, displaced)
    for name in _displaced(layout):
        if not layout[name]:
            raise InputError(_DELETED.format(name=name))
        raise InputError(tr("The lists of the deal sheet are no longer on the same rows. Use a new copy."))
    return layout


def _displaced(layout: Layout) -> list[str]:
    """The inputs that have no cells, share one with another, or are on a tab whose lists are out of line."""
    users = Counter(place for places in layout.values() for place in places)
    spans = {
        name: (places[0][0], places[0][1][0], len(places))
        for name, places in layout.items()
        if name in LISTS and places
    }
    tabs = Counter(tab for tab, *_ in set(spans.values()))
    return [
        name
        for name, places in layout.items()
        if not places or any(users[place] > 1 for place in places) or (name in spans and tabs[spans[name][0]] > 1)
    ]


def _sent_home(reader: Reader, layout: Layout, homes: dict[str, Position], displaced: list[str]) -> Layout:
    """The home cells of the displaced inputs of one tab. It is empty if the tab's rows may have moved."""
    others = {name: layout.get(name) or cells_named(reader, name) for name in homes if name not in displaced}
    steady = [places for name, places in others.items() if places and places[0][1] == homes[name]]
    if not steady:
        return {}
    tab, last_row = steady[0][0][0], max(row for row, _ in homes.values())
    vacant = [homes[name] for name in homes.keys() & displaced]
    for name, places in others.items():
        row, column = homes[name]
        # Had the row above the last been deleted, the last would have moved up with its label.
        was_cut = places and places[0][1] in vacant and (row < last_row or reader.value((tab, (row, column - 1))))
        if places not in steady and not was_cut:
            return {}
    rows = max(len(places) for places in (*steady, cells_named(reader, "Payout")))
    return {
        name: [(tab, (top + row, column)) for row in range(1 if name in CELLS else rows)]
        for name, (top, column) in homes.items()
        if name in displaced
    }
