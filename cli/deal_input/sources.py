"""A file, with the options over it, as one draft of a night."""

from dataclasses import dataclass
from pathlib import Path

from pokersheets.core.deal.inputs import CELLS, LADDER, SET_UP
from pokersheets.core.deal.terms import Method
from pokersheets.core.errors import InputError
from pokersheets.core.language import ENGLISH, Text, tr
from pokersheets.udfs.arguments.repeats import expand_repeats
from pokersheets.udfs.chip_counts.listing import Entry
from pokersheets.udfs.chip_counts.words.headers import is_money

from .draft import Draft
from .files import Source, listing_in, opened, prizes_from
from .options import Options, listed, take_cell_options, take_list_options
from .saved.sheet import SavedDeal, is_deal_workbook
from .values import is_percentage, values_of

_NO_STACKS = Text(
    "No stacks were found. Give --stacks, or a file with a header such as Chips, Stack or Fichas above the stacks."
)
_NO_PRIZES = Text(
    "No prizes were found. Give --prizes, or a file with a header such as Prize, Payout or Premio above them."
)
_SUGGESTION = {"SuggestPrizes", "PlacesPaid"}


@dataclass(frozen=True)
class Request:
    file: Path | None
    options: Options
    prizes_file: Path | None = None
    tab: str | None = None
    before_hand: bool = False
    new_night: bool = False
    checked: bool = False
    language: str | None = None

    @property
    def gives_prizes(self) -> bool:
        return bool(self.prizes_file or self.options.keys() & {"Prizes", *_SUGGESTION})


def gather(request: Request) -> tuple[Draft, SavedDeal | None]:
    """The draft, and the saved sheet that it came from if it did."""
    options, source = request.options, opened(request.file) if request.file else None
    if "Prizes" in options and request.prizes_file:
        raise InputError(tr("--prizes and --prizes-from both give the prizes. Keep one."))
    sheet = SavedDeal(source) if source and not isinstance(source, bytes) and is_deal_workbook(source) else None
    if request.new_night and not sheet:
        raise InputError(tr("--new-night needs a saved deal sheet, to take the set-up from."))
    if sheet:
        draft = sheet.draft(request.language)
    else:
        draft = Draft(language=request.language or ENGLISH) if source is None else _from_chip_counts(source, request)
    if request.new_night:
        _keep_only_the_set_up(draft)
    take_cell_options(draft, options)
    take_list_options(draft, options)
    _take_prizes(draft, request, are_money=bool(sheet) and not request.gives_prizes)
    if not sheet:
        _require_enough(draft, request)
    return draft, sheet


def _from_chip_counts(source: Source, request: Request) -> Draft:
    listing = listing_in(
        source,
        tab=request.tab,
        stacks_given=len(listed(request.options, "Stacks")) if "Stacks" in request.options else None,
        prizes_given=request.gives_prizes,
        before_hand=request.before_hand,
    )
    lists = {"Players": listing.names, "Stacks": listing.stacks, "Agreed": listing.agreed, "Prizes": listing.prizes}
    draft = Draft(
        lists={name: list(entries) for name, entries in lists.items()},
        finishers=listing.finishers,
        notices=list(listing.notices),
        language=request.language or ENGLISH,
    )
    draft.name_the_players()
    if listing.bounties:
        draft.put_on_roster("Heads", draft.column("Players"), listing.bounties)
    if draft.has("Agreed"):
        draft.cells["Method"] = Entry(Method.NEGOTIATED.value, "")
    # The reader has told the players from the labels already.
    draft.quote_screen_names()
    return draft


def _keep_only_the_set_up(draft: Draft) -> None:
    """Keeps the Set-up tab, and how the house rounds and works out its prizes."""
    habits = ("RoundTo", "RoundPrizesTo", "SuggestPrizes")
    draft.cells = {name: entry for name, entry in draft.cells.items() if CELLS[name].tab is SET_UP or name in habits}
    draft.lists = {"PrizePercents": draft.column("PrizePercents")}


def _take_prizes(draft: Draft, request: Request, *, are_money: bool) -> None:
    options = request.options
    if request.gives_prizes:
        draft.lists |= {"Prizes": listed(options, "Prizes") if "Prizes" in options else [], "PrizePercents": []}
        if not options.keys() & _SUGGESTION:
            draft.cells.pop("SuggestPrizes", None)
    if request.prizes_file:
        second = prizes_from(opened(request.prizes_file), len(draft.seated_rows()), request.tab)
        draft.lists["Prizes"] = list(second.prizes)
        draft.notices += second.notices
    if are_money:
        return
    tiers = draft.column("Prizes")
    expanded = expand_repeats([entry.value for entry in tiers], lambda index: tiers[index].where)
    prizes = [Entry(value, tiers[index].where) for index, value in expanded]
    are_of_the_pool = "PrizePool" in options and not any(is_money(prize.value) for prize in prizes)
    name = "PrizePercents" if any(map(is_percentage, prizes)) or are_of_the_pool else "Prizes"
    values_of(name, prizes)
    draft.lists |= {"Prizes": [], name: prizes}


def _require_enough(draft: Draft, request: Request) -> None:
    """With no stacks it is the start of the night, when a pool alone is given a suggested ladder."""
    has_prizes = any(map(draft.has, (*LADDER, "SuggestPrizes")))
    has_pool = any(map(draft.has, ("PrizePool", "EntryPrice")))
    if draft.has("Stacks"):
        if not has_prizes:
            raise InputError(str(_NO_PRIZES))
    elif draft.seated_rows() or (request.file and request.gives_prizes) or not (has_prizes or has_pool):
        raise InputError(str(_NO_STACKS))
    elif not has_prizes:
        draft.cells["SuggestPrizes"] = Entry("yes", "")
