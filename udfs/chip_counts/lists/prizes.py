"""The prizes of a plain list: places with amounts, bare amounts under a heading, or results."""

import re

from pokersheets.core.deal.labels import Label
from pokersheets.core.language import Text

from ..page import Page
from ..tables.table import ListedTable
from ..words.headers import Role, is_money, is_percentage, looks_like_number
from ..words.lines import Lead, Line, line_of
from ..words.places import is_never_a_name, is_ordinal, span_of
from ..words.wording import is_footnote, is_prize_heading, is_remark, is_unpaid, label_of, names_stacks, without_remark

_UNREAD = Text("{where} is among the prizes, but has no amount that can be read: {text}. Write what it is worth.")
_NO_PLACE = Text(
    "{where} is among the prizes, but has no place: {text}. Write one like 4th or 5th - 8th, or delete it."
)
_TWO_AMOUNTS = Text("{where} has more than one amount for a place: {text}. Keep only the prizes for this tournament.")

_Ladder = dict[int, Line]  # By row. A line's name is its place, which a bare amount lacks.


def ladder_in(page: Page, lines: list[Line], stacks_wanted: bool) -> ListedTable:
    lines = [_as_prize(line) for line in _with_places_apart(lines, stacks_wanted)]
    ladder = _prize_lines(lines, stacks_wanted)
    ladder = dict(sorted((ladder | _results(lines, ladder, stacks_wanted)).items()))
    has_places = any(span_of(line.name) for line in ladder.values())
    columns = {Role.PRIZE: [1]} | ({Role.PLACE: [0]} if has_places else {})
    table = ListedTable(page, min(ladder, default=0), columns)
    table.rows = {number: (line.name, line.amount) for number, line in ladder.items()}
    # 12 000 is one amount, and shows that spaces group thousands. Without it, 120 240 may be two.
    is_spaced = any(re.search(r"\d 0\d\d", str(line.amount)) for line in ladder.values())
    # One name and amount below the prizes is no list of players.
    last = max(ladder, default=None)
    below = [line for line in lines if last and line.number > last and line.amount is not None and not line.is_fact]
    for line in lines:
        if line.number in ladder:
            why = _TWO_AMOUNTS if _has_two_amounts(ladder[line.number], is_spaced) else None
        elif line.number - 1 in ladder and _is_unread_prize(line, ladder[line.number - 1]):
            table.rows[line.number], why = (line.text, None), _UNREAD
        elif not stacks_wanted and line.amount is not None and (line.number - 1 in ladder or below == [line]):
            is_other = line.is_fact or line.is_news or line.is_result or line.lead is Lead.SEAT or line.position == 1
            why = None if is_other else _UNREAD if line.position else _NO_PLACE
        else:
            continue
        if why and not table.doubt:
            table.doubt = line.refusal(page, why)
    return table


def _results(lines: list[Line], ladder: _Ladder, stacks_wanted: bool) -> _Ladder:
    """Results are prizes where they fill the ladder's open places. Any others are only players who are out."""
    listed = [span for line in ladder.values() if (span := span_of(line.name))]
    if ladder and not listed:
        return {}
    starts, next_places = {span.start for span in listed}, {1, *(span.stop for span in listed)}
    ranked = [
        line for line in lines if line.lead is Lead.RANK and line.amount is not None and line.number not in ladder
    ]
    # With no currency sign, they must share one numbering with the ladder, as a list of stacks does not.
    is_one_list = bool(ladder) and not stacks_wanted and starts.isdisjoint(line.position for line in ranked)
    # In "3rd - $200 x 2" the last number is not the prize.
    new = [line for line in ranked if line.is_result or (is_one_list and not re.search(r"\d", line.name))]
    new = [line for line in new if line.position not in starts]
    if (stacks_wanted or ladder) and next_places.isdisjoint(line.position for line in new):
        return {}
    return {line.number: line._replace(name=str(line.position)) for line in new}


def _as_prize(line: Line) -> Line:
    """A place's line, with no remark after its amount. A dash is a prize of nothing."""
    if line.amount is not None:
        return line
    start, _, end = line.text.rpartition(" ")
    if is_unpaid(end) and span_of(place := start.rstrip(":")):
        return line._replace(lead=Lead.NONE, name=place, amount="0", others=())
    bare = line_of(line.number, [without_remark(line.text)])
    is_prize = bare.amount is not None and (bare.place or bare.is_result or (not bare.name and is_money(bare.amount)))
    return bare._replace(text=line.text) if is_prize else line


def _prize_lines(lines: list[Line], stacks_wanted: bool) -> _Ladder:
    ladder: _Ladder = {}
    heading = None
    for line in lines:
        if line.amount is None:
            if names_stacks(line.text):
                heading = Role.STACK
            elif is_prize_heading(line.text) and not is_footnote(line.text):
                heading = Role.PRIZE
            continue
        is_prize = heading is Role.PRIZE or is_money(line.amount) or str(line.amount).endswith("%")
        # In cells, a place before two amounts is taken apart like a rank, a name and a stack.
        is_placed = line.lead is Lead.RANK and (is_prize or not stacks_wanted or is_ordinal(line.rank))
        if is_placed and looks_like_number(line.name):
            line = line._replace(lead=Lead.NONE, name=line.rank, others=[line.name, *line.others])
        if not line.name:
            belongs = heading is not Role.STACK and (is_prize or not stacks_wanted)
        elif places := line.place:
            is_likely = not stacks_wanted and re.fullmatch(r"\d{1,3}(?: ?- ?\d+)?", line.name)
            belongs = bool(is_prize or is_likely or (is_never_a_name(line.name) and (ladder or 1 in places)))
        else:
            is_total = label_of(line.name) in (Label.TOTAL, Label.PRIZE_POOL) and not names_stacks(line.name)
            belongs = bool(ladder) and is_total and (is_money(line.amount) or line.number - 1 in ladder)
        if belongs:
            ladder[line.number] = _in_money(line)
    return ladder


def _in_money(line: Line) -> Line:
    """Of a prize that is given both in money and as a share of the pool, the money."""
    numbers = [cell for cell in (*line.others, line.amount) if looks_like_number(cell)]
    money = [cell for cell in numbers if not is_percentage(cell)]
    return line._replace(amount=money[0], others=()) if len(numbers) == 2 and len(money) == 1 else line


def _has_two_amounts(line: Line, is_spaced: bool) -> bool:
    in_money = re.findall(r"[$€£] ?\d|\d ?[$€£](?!\d)", line.text)
    may_be_two = not is_spaced and not isinstance(line.gap, tuple) and re.search(r"\d \d", str(line.amount))
    return any(map(looks_like_number, line.others)) or len(in_money) > 1 or bool(may_be_two)


def _with_places_apart(lines: list[Line], stacks_wanted: bool) -> list[Line]:
    """As prizes, 1,500 over 2,300 would rise. They are places and amounts."""
    numeric = [line for line in lines if re.fullmatch(r"\d{1,3}(?:[, ]\d+)+", line.text) and not line.name]
    apart = {line.number: re.split("[, ]", line.text) for line in numeric}
    counts_up = len(apart) > 1 and all(cells[0] == str(place) for place, cells in enumerate(apart.values(), start=1))
    is_of_prizes = not stacks_wanted or any(line.amount is None and is_prize_heading(line.text) for line in lines)
    if not (counts_up and is_of_prizes):
        return lines
    return [
        line_of(line.number, apart[line.number])._replace(text=line.text) if line.number in apart else line
        for line in lines
    ]


def _is_unread_prize(line: Line, above: Line) -> bool:
    """Whether the line under a prize starts as one does, and then goes wrong."""
    if line.amount is not None and not above.is_result:
        return False
    if above.name and not above.is_result:
        return bool(span_of(re.split(r"[ :]", line.text)[0]))
    if not above.name:
        return bool(re.search(r"^\D?\d|^#", line.text)) and not is_remark(line.text) and not names_stacks(line.text)
    # A result with no digits after its rank is a player who won nothing.
    return line.lead is Lead.RANK and bool(re.search(r"[$€£] ?\d|#", line.name))
