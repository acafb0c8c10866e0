"""The prizes in a page's tables, from first place down."""

from pokersheets.core.errors import shown
from pokersheets.core.language import Text, tr

from ...cells import Percent
from ..account import Account
from ..listing import Entry, amounts_of, text_of
from ..words.headers import Role, in_another_unit, is_count_of_winners, is_in_percent, is_percentage, words
from ..words.places import ladder_by_place, span_of
from .busted import holds_winnings
from .table import FoundTable, only_table
from .totals import body, last_is_sum, state_prize_totals

_UNCLEAR_TIER = Text(
    "{where} may be a prize for several players. Keep two columns: Place, such as 5th - 8th, and Prize, with what "
    "each of them gets."
)


def prizes_in(tables: list[FoundTable], account: Account) -> list[Entry]:
    table = only_table([table for table in tables if not holds_winnings(table)], Role.PRIZE)
    if table is None:
        _refuse_other_amounts(tables)
        return []
    if table.doubt:
        raise table.doubt
    numbers = [number for number in body(table, Role.PRIZE) if not table.is_remark(number)]
    is_beside_players = {Role.STACK, Role.NAME} <= table.columns.keys()
    table.mark_used(account, [number for number in numbers if table.values(number, Role.PRIZE)])
    if is_beside_players and len(numbers) == len(table.rows) and last_is_sum(table, Role.PRIZE, numbers):
        numbers.pop()
    prizes = table.column(Role.PRIZE, numbers)
    _refuse_unclear_tiers(table, [number for number in numbers if table.values(number, Role.PRIZE)])
    if Role.PLACE in table.columns:
        places = [table.place(number) for number in numbers]
        table.mark_used(account, [at for at, place in zip(numbers, places, strict=True) if span_of(place.value)])
        prizes = ladder_by_place(places, prizes)
    scale = 1
    if table.header and is_in_percent(table.header[table.columns[Role.PRIZE][0]]):
        # Under a header such as Prize (%), 50 is 50%.
        amounts = amounts_of(prizes, tr("prize"))
        is_marked = any(is_percentage(prize.value) for prize in prizes)
        scale = 1 if is_marked or max(filter(None, amounts), default=0) <= 1 else 100
        prizes = [
            Entry(amount and Percent(amount / scale), where) for (_, where), amount in zip(prizes, amounts, strict=True)
        ]
    state_prize_totals(table, numbers, account, scale)
    return prizes


def _refuse_unclear_tiers(table: FoundTable, numbers: list[int]) -> None:
    """A prize for several players needs a span of places, and must be what each of them gets."""
    columns = table.columns[Role.PRIZE]
    is_total = any("total" in words(header).split() for at, header in enumerate(table.header) if at in columns)
    counts = [at for at, header in enumerate(table.header) if is_count_of_winners(header) and at not in columns]
    for number in numbers:
        size = len(span_of(table.place(number).value) or ()) if Role.PLACE in table.columns else 1
        stated = [text_of(table.value(number, at)) for at in counts if Role.STACK not in table.columns]
        if (is_total and size > 1) or (size and any(count.isdecimal() and count != str(size) for count in stated)):
            raise table.refusal(number, _UNCLEAR_TIER)


def pass_over_prizes(tables: list[FoundTable], account: Account) -> None:
    """Where the prizes come from elsewhere, a fault in these does no harm."""
    for table in tables:
        if Role.PRIZE in table.columns and Role.STACK not in table.columns:
            table.mark_used(account, [number for number in table.rows if _is_a_prize(table, number)])
        elif Role.PRIZE in table.columns:
            account.uses(table.page, table.rows, [*table.columns[Role.PRIZE], *table.columns.get(Role.PLACE, [])])


def _is_a_prize(table: FoundTable, number: int) -> bool:
    """A player who was typed in under the prizes is not one."""
    if Role.PLACE in table.columns:
        return bool(span_of(table.place(number).value))
    return table.has_amount(table.rows[number])


def _refuse_other_amounts(tables: list[FoundTable]) -> None:
    """Says why a column that looks like the prizes is not taken for them."""
    for table in tables:
        if holds_winnings(table):
            why = Text("{where}: the prizes here are only those of players who are out. Give those still to be won.")
            raise table.refusal(table.header_row, why)
        for header in table.header:
            if in_another_unit(header, Role.PRIZE):
                why = Text("{where}: the column {header} may not be the prizes in full. If it is, call it Prize.")
                raise table.refusal(table.header_row, why, header=shown(header))
