"""The players of a plain list: its lines of the commonest shape."""

import re
from collections import Counter
from collections.abc import Set
from itertools import pairwise

from pokersheets.core.deal.labels import Label
from pokersheets.core.language import Text

from ..listing import Entry
from ..page import Page
from ..tables.busted import MONEY_AMONG_CHIPS
from ..tables.table import ListedTable
from ..words.headers import is_money, looks_like_number, words
from ..words.lines import SPACE, Lead, Line, amounts_in
from ..words.places import is_ordinal
from ..words.wording import (
    is_fact_or_name,
    is_group,
    is_marked_as_note,
    is_only_a_title,
    is_title,
    label_of,
    names_stacks,
    reads_as_news,
)

_UNREAD = Text("{where} cannot be read as one name and one stack: {text}. Give each player a line like Name: 25000.")
_SEVERAL_NUMBERS = Text("{where} has several numbers: {text}. Put headers over them, such as Player, Seat and Chips.")
_AGAIN = Text("{where} lists a player again: {text}. Keep one count of the chips.")
_TITLE_OR_PLAYER = Text(
    "{where} could be a title, a note or a player: {text}. Delete it, or write the players in two columns under the "
    "headers Player and Chips."
)
_MONEY_OR_CHIPS = Text("{where} has money, which may be winnings: {text}. If these are stacks, put Chips above them.")
_UNLIKE = Text(
    "{where} is not a name and a stack like the other players: {text}. Write it like them if it is a player, "
    "or else delete it."
)
_UNKNOWN_HEADER = Text(
    "{where} is not a name and a stack, nor a known header: {text}. Fix it, or head the full stacks Chips."
)
_SPLITS_PLAYERS = Text("{where} starts another list: {text}. Keep only the chip counts for this deal.")


def fill_players(table: ListedTable, lines: list[Line], filled_rows: Set[int]) -> None:
    """Gives the table a row for each player, and for each total or fact that could be taken for one."""
    page = table.page
    lines = [line for line in lines if not (is_group(line.text) or _is_empty_seat(line))]
    # Big Blind may be a player, so it goes with them for now.
    facts = [line for line in lines if line.is_fact and not is_fact_or_name(line.name)]
    facts = [line for line in facts if line.amount is not None and not line.is_dated_title]
    lines = [line for line in lines if not line.is_fact or is_fact_or_name(line.name)]
    if not (players := _commonest_shape(lines)):
        for line in lines:
            if line.amount is None and re.search(r"\d", line.text):
                raise line.refusal(page, _UNREAD)
        return
    first, numbers = players[0], {line.number for line in players}
    _refuse_neighbours(page, players, [line for line in lines if line.number not in numbers])
    _refuse_other_readings(page, players)
    if not first.is_numbered:
        _refuse_doubtful_ends(page, players, filled_rows)
    is_headed = any(names_stacks(line.text) for line in lines if line.number <= first.number)
    if is_money(first.amount) and first.lead is not Lead.SEAT and not is_headed:
        raise first.refusal(page, _MONEY_OR_CHIPS)
    facts = [line for line in facts if line.shape == first.shape or label_of(line.name) is Label.TOTAL]
    table.header_row = first.number
    table.rows = {line.number: [line.name, line.amount, line.bounty, *line.others] for line in sorted(players + facts)}
    table.seated = numbers if first.is_numbered else set()
    table.ranks = [Entry(line.position, table.where(line.number)) for line in players if line.position]


def _is_empty_seat(line: Line) -> bool:
    return line.lead is Lead.SEAT and line.amount is None and words(line.name) in ("empty", "open", "vacio", "libre")


def _commonest_shape(lines: list[Line]) -> list[Line]:
    """Seats come before any other shape. Money is a stack only where no line has chips, and never after a rank."""
    amounts = [line for line in lines if line.amount is not None and not line.is_dated_title]
    amounts = [line for line in amounts if line.lead is Lead.SEAT] or amounts
    chips = [line for line in amounts if not is_money(line.amount)]
    candidates = chips or [line for line in amounts if line.lead is not Lead.RANK]
    counts = Counter(line.shape for line in candidates)
    shape = max(counts, key=lambda one: (counts[one], one[0] is Lead.RANK, one[1] != SPACE), default=None)
    return [line for line in candidates if line.shape == shape]


def _refuse_neighbours(page: Page, players: list[Line], others: list[Line]) -> None:
    """Among the players or next to them, a line may be one who is mistyped. The account judges those further off."""
    first, last = players[0], players[-1]
    step = min((below.number - above.number for above, below in pairwise(players)), default=1)
    stacks = [player.amount for player in players]
    has_results = first.lead is Lead.RANK and any(line.is_result for line in others)
    for line in others:
        is_next = first.number - step <= line.number <= last.number + step
        if first.number < line.number < last.number:
            is_explained = line.is_plainly_words and (names_stacks(line.text) or is_marked_as_note(line.text))
        elif line.is_numbered and line.lead is first.lead:
            # Below the results of a lobby come those who won nothing.
            has_won_nothing = has_results and line.amount is None and not re.search(r"\d|[:–-] ", line.name)
            is_explained = line.is_result or (has_won_nothing and not is_next)
        elif is_money(line.amount):
            is_explained = not is_next or line.shape != first.shape or line.is_news
        elif line.others and is_next and line.number < first.number and line.amount is None:
            if not (is_only_a_title(line.name) or names_stacks(line.name)) or any(map(is_title, line.others)):
                raise line.refusal(page, _UNKNOWN_HEADER)
            continue
        else:
            is_heading = line.number < first.number and line.is_title_over(stacks)
            is_worded = line.is_fact or line.is_plainly_words or (line.amount is not None and line.is_news)
            is_explained = not is_next or first.is_numbered or is_heading or is_worded
        if not is_explained:
            is_heading = not line.is_numbered and is_title(line.text)
            why = _SPLITS_PLAYERS if is_heading else _UNLIKE if first.name else _UNREAD
            raise line.refusal(page, MONEY_AMONG_CHIPS if is_money(line.amount) else why)


def _refuse_other_readings(page: Page, players: list[Line]) -> None:
    first = players[0]
    if first.lead is not Lead.SEAT and 2 * sum(looks_like_number(line.name) for line in players) > len(players):
        raise first.refusal(page, _SEVERAL_NUMBERS)
    # Such as Player 1, Player 2: names with no stacks.
    if first.gap == SPACE and all(line.amount == str(count) for count, line in enumerate(players, start=1)):
        raise first.refusal(page, _UNREAD)
    seats: set[tuple[str, str]] = set()
    for line in players:
        if any(map(looks_like_number, line.others)):
            raise line.refusal(page, _SEVERAL_NUMBERS)
        # A name may end in digits, as Fox 1984 does. Any other amount in it may be the stack, or another player's.
        if amounts_in(re.sub(r"(?i) \d+$| \([\d.,]+ ?bbs?\)", "", line.name)):
            raise line.refusal(page, _UNREAD)
        if not line.is_numbered and re.match(r"\d{1,4}\D", line.name) and is_ordinal(line.name):
            raise line.refusal(page, _TITLE_OR_PLAYER)
        if line.lead is Lead.SEAT and (line.rank, line.name) in seats:
            raise line.refusal(page, _AGAIN)
        seats.add((line.rank, line.name))


def _refuse_doubtful_ends(page: Page, players: list[Line], filled_rows: Set[int]) -> None:
    """With no numbering to set them apart, a title or a note that ends in a number has the players' own shape."""

    def has_gap(one: Line, other: Line) -> bool:
        return any(number not in filled_rows for number in range(*sorted((one.number, other.number))))

    for end, *rest in (players, players[::-1]):
        is_apart = len(rest) > 1 and has_gap(end, rest[0]) and not has_gap(rest[0], rest[1])
        is_title_like = bool(rest) and end is players[0] and end.is_title_over([line.amount for line in rest])
        is_news = end.is_news or (end.gap == SPACE and reads_as_news(end.name))
        is_odd = is_apart or is_title_like or is_news or re.fullmatch(r"[1-9]\d{0,2}", end.name)
        if is_odd and end.name and not is_fact_or_name(end.name):
            raise end.refusal(page, _TITLE_OR_PLAYER)
