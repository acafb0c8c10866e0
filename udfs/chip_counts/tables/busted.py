"""Players in a table who are out. Those who are already paid must not be paid again."""

import re

from pokersheets.core.errors import shown
from pokersheets.core.language import Text

from ..account import OUT_WITH_MONEY
from ..listing import notices_of, text_of
from ..words.headers import Role, is_money, looks_like_number, words
from ..words.places import span_of
from ..words.wording import is_unpaid, says_out, says_paid
from .table import FoundTable

_GONE = Text("{where} ({name}) is already out, and was left out of the deal.")
_PAID_BUT_IN = Text(
    "{where} is marked as paid, but has chips. Delete the row if that player is out. If the mark is for the buy-in, "
    "call the column Buy-in."
)
_SEVERAL_BUSTED = Text(
    "{where} is one of several with no chips, who may have been paid already. Delete those rows, or mark them Out. If "
    "they all busted in the last hand, give the stacks with --stacks."
)
MONEY_AMONG_CHIPS = Text("{where} has money among chips: {text}. Delete it if that player is out, or else the sign.")
_STILL_IN = re.compile(r"active|playing|still in|alive|activ[oa]|jugando|en juego")
_NO = re.compile(r"(?i)no?|false|falso|0")
_UNTICKED = re.compile(r"(?i)no?|false|falso|[-–0., $€£]*")


def holds_winnings(table: FoundTable) -> bool:
    """Whether its prize column has what each player has won so far, and not the ladder."""
    if not {Role.STACK, Role.PRIZE} <= table.columns.keys():
        return False
    paid = [
        number for number in table.rows if _has(table, number, Role.PRIZE) and not table.label_of(table.name(number))
    ]
    are_players = all(table.name(number) and not _has(table, number, Role.STACK) for number in paid)
    return bool(paid) and are_players and any(_has(table, number, Role.STACK) for number in table.rows)


def still_in(table: FoundTable, numbers: list[int]) -> tuple[list[int], list[str]]:
    """The rows of those who are in the deal, and a notice of the others."""
    with_winnings = _with_winnings_as_stacks(table, numbers)
    below_them = [number for number in numbers if with_winnings and number > with_winnings[0]]
    numbers = sorted(set(numbers) - {*with_winnings, *below_them})
    playing = {number for number in numbers if _has(table, number, Role.STACK)}
    _refuse_busted_with_chips(table, sorted(playing))
    has_winnings = holds_winnings(table)
    # If players with chips have places too, those are ranks and not finishes. If all are Paid, that is the buy-in.
    places_are_finishes = has_winnings or not any(table.values(number, Role.PLACE) for number in playing)
    marked = [number for number in sorted(playing) if _is_marked_paid(table, number)]
    if 0 < len(marked) < len(playing):
        raise table.refusal(marked[0], _PAID_BUT_IN)

    def is_gone(number: int) -> bool:
        # A stack that cannot be read is an error, unless it is itself a word such as Out.
        if not all(looks_like_number(cell) or _is_no_stack(cell) for cell in table.values(number, Role.STACK)):
            return False
        has_finished = places_are_finishes and any(map(span_of, table.values(number, Role.PLACE)))
        is_paid = (has_winnings and _has(table, number, Role.PRIZE)) or (not marked and _is_marked_paid(table, number))
        return has_finished or is_paid or bool(_marks_of_out(table, number))

    idle = [number for number in numbers if number not in playing and playing]
    gone = set(filter(is_gone, idle))
    busted = [at for at in idle if at not in gone and any(map(looks_like_number, table.values(at, Role.STACK)))]
    if len(busted) > 1:
        raise table.refusal(busted[0], _SEVERAL_BUSTED)
    notices = notices_of(OUT_WITH_MONEY, table.named(with_winnings))
    notices += notices_of(_GONE, table.named(sorted((gone | set(below_them)) - set(with_winnings))))
    return [number for number in numbers if number not in gone], notices


def _is_no_stack(cell: object) -> bool:
    return says_out(cell) or says_paid(cell) or is_unpaid(cell)


def _has(table: FoundTable, number: int, role: Role) -> bool:
    """Whether it has an amount of that role, and not 0."""
    return any(looks_like_number(cell) and re.search("[1-9]", text_of(cell)) for cell in table.values(number, role))


def _status(table: FoundTable, number: int) -> list[object]:
    """The cells that say that the player is out or paid."""
    names = {*table.columns.get(Role.NAME, [])[:1], *table.columns.get(Role.SURNAME, [])}
    cells = (cell for column, cell in enumerate(table.rows[number]) if column not in names)
    return [cell for cell in cells if says_out(cell) or says_paid(cell)]


def _marks_of_out(table: FoundTable, number: int) -> list[str]:
    """A word such as Out in a cell or after the name, a tick under it, or a No under a header such as Active."""
    marks = [*_status(table, number), *re.findall(r"[(\[]([^()]+)[)\]]$", table.name(number))]
    found = [text_of(mark) for mark in marks if says_out(mark)]
    for header, cell in zip(table.header, table.rows[number], strict=False):
        is_ticked = says_out(header) and not _UNTICKED.fullmatch(text_of(cell))
        if is_ticked or (_STILL_IN.fullmatch(words(header)) and _NO.fullmatch(text_of(cell))):
            found.append(f"{header}: {text_of(cell)}")
    return found


def _is_marked_paid(table: FoundTable, number: int) -> bool:
    is_ticked = any(not _UNTICKED.fullmatch(text_of(cell)) for cell in table.values(number, Role.PAID))
    return is_ticked or any(map(says_paid, _status(table, number)))


def _with_winnings_as_stacks(table: FoundTable, numbers: list[int]) -> list[int]:
    """Below those who are still in, a lobby lists the others by rank, with their winnings in the column of chips."""
    money = [number for number in numbers if any(map(is_money, table.values(number, Role.STACK)))]
    chips = [number for number in sorted(set(numbers) - set(money)) if _has(table, number, Role.STACK)]
    if not money or not chips:
        return []
    for number in money:
        is_ranked = table.values(number, Role.PLACE) or text_of(table.rows[number][0]).rstrip(".").isdigit()
        if number < chips[-1] or not is_ranked:
            raise table.refusal(number, MONEY_AMONG_CHIPS, text=shown(table.text(number)))
    return money


def _refuse_busted_with_chips(table: FoundTable, playing: list[int]) -> None:
    # Ranks and a ladder start at 1. The places of those who are out do not.
    spans = {number: span for number in playing for span in map(span_of, table.values(number, Role.PLACE)) if span}
    if 0 < len(spans) < len(playing) and not any(1 in span for span in spans.values()):
        why = Text("{where} has a finishing place, but also a stack. Delete the row if that player is out.")
        raise table.refusal(min(spans), why)
    for number in playing:
        for cell in _marks_of_out(table, number):
            why = Text("{where} says {word}, but has a stack. Delete the row or the word, whichever is wrong.")
            raise table.refusal(number, why, word=shown(cell))
