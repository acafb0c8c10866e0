"""Rows that sum up the others. Each is entered in the account, which checks it."""

import math
import re
from bisect import bisect

from pokersheets.core.deal.labels import Label

from ..account import Account, Figure
from ..words.headers import Role, is_money, looks_like_number, words
from ..words.places import span_of
from .table import FoundTable


def labelled(table: FoundTable, role: Role, *labels: Label) -> list[int]:
    """The rows with one of the labels for that column. The players and the prizes may end on different rows."""

    def has_label(number: int) -> bool:
        # A remark in another column does not make a named player a total.
        cells = [name] if (name := table.name(number)) and not looks_like_number(name) else table.rows[number]
        if role is Role.PRIZE and Role.PLACE in table.columns:
            place = table.place(number).value
            cells = [] if span_of(place) else [place, *cells]
        return any(table.label_of(cell) in labels for cell in cells)

    return [number for number in table.rows if number not in table.seated and has_label(number)]


def body(table: FoundTable, role: Role) -> list[int]:
    """The rows that are neither a total or an average, nor a lone remark below one."""
    summaries = set(labelled(table, role, Label.TOTAL, Label.AVERAGE, Label.PRIZE_POOL))
    last = max(summaries, default=max(table.rows, default=0))
    below = [number for number in table.rows if number > last]
    are_remarks = not any(table.values(number, role) and table.text(number) != table.name(number) for number in below)
    return [number for number in table.rows if number not in summaries and not (are_remarks and number > last)]


def last_is_sum(table: FoundTable, role: Role, numbers: list[int]) -> bool:
    """Whether the last row is a total with no label."""
    if len(numbers) < 3 or table.name(numbers[-1]):
        return False
    *above, last = _amounts(table, role, numbers)
    return last > 0 and math.isclose(sum(above), last)


def state_chip_totals(table: FoundTable, numbers: list[int], account: Account) -> None:
    """`numbers` are the players' rows. The total of one table among several is checked here."""
    stacks = _amounts(table, Role.STACK, numbers)
    are_money = any(is_money(cell) for number in numbers for cell in table.values(number, Role.STACK))
    for label, figure in ((Label.TOTAL, Figure.CHIPS), (Label.AVERAGE, Figure.AVERAGE)):
        start = 0
        for number in labelled(table, Role.STACK, label):
            cells = table.values(number, Role.STACK)
            if not cells or (not are_money and any(map(is_money, cells))):
                continue
            [stated], end = _amounts(table, Role.STACK, [number]), bisect(numbers, number)
            if not (_is_subtotal(table, number) and math.isclose(stated, sum(stacks[start:end]))):
                account.states_chips(figure, table.column(Role.STACK, [number])[0])
            table.mark_used(account, [number])
            start = end


def state_prize_totals(table: FoundTable, numbers: list[int], account: Account, scale: float) -> None:
    """A total may count a span such as 3rd-4th once. If it does not, the account checks it against the ladder."""
    in_cells = sum(_amounts(table, Role.PRIZE, numbers))
    for number in labelled(table, Role.PRIZE, Label.TOTAL, Label.PRIZE_POOL):
        [stated] = _amounts(table, Role.PRIZE, [number])
        if stated and not math.isclose(stated, in_cells):
            account.states(Figure.PRIZES, stated / scale, table.where(number), 0.005 / scale)
        table.mark_used(account, [number] * bool(stated))


def _amounts(table: FoundTable, role: Role, numbers: list[int]) -> list[float]:
    return [amount or 0.0 for amount in table.amounts(role, numbers)]


def _is_subtotal(table: FoundTable, number: int) -> bool:
    return any(re.search(r"\b(?:sub ?total|table|mesa)\b", words(cell)) for cell in table.rows[number])
