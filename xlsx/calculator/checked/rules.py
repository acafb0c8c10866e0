"""What must hold between the arguments of a call for the engine's answer to be trusted.

A rule gets each range as its Contents, and each other argument converted by its form. Only a lookup's key may be
an error.
"""

from decimal import Decimal
from typing import Any, NoReturn

from pokersheets.core.language import tr

from .contents import Contents
from .forms import (
    ERRORS,
    NA,
    VALUE,
    UntrustedError,
    ValueType,
    criterion_parts,
    first_error,
    is_number,
    kind_of,
    refuse,
)


def refuse_sizes() -> NoReturn:
    raise UntrustedError(tr("the sizes of its ranges do not fit together"))


def _refuse_near_miss(cells: Contents, amount: float) -> None:
    if cells.has_nearly(amount):
        raise UntrustedError(
            tr("it looks for {value:,.15g} among numbers that differ in the last digits. Round them", value=amount)
        )


def _comparable(sought: Any, cells: Contents) -> None:
    """LibreOffice takes TRUE as 1, a number as equal to one that is very near, and at times a number as text."""
    if isinstance(sought, bool):
        cells.refuse(ValueType.NUMBER, ValueType.NUMBER_AS_TEXT)
    elif is_number(sought):
        cells.refuse(ValueType.LOGICAL)
        _refuse_near_miss(cells, sought)
    elif isinstance(sought, str) and ("*" in sought or kind_of(sought) is ValueType.NUMBER_AS_TEXT):
        cells.refuse(ValueType.NUMBER, ValueType.LOGICAL)


def conditions(*pairs: Any, beside: tuple[Contents, ...] = ()) -> None:
    """The rule for criteria. `pairs` alternate a range and its criterion."""
    if len({cells.size for cells in pairs[::2]}) > 1:
        refuse_sizes()
    for cells, criterion in zip(pairs[::2], pairs[1::2], strict=True):
        if _takes_blanks(cells, criterion) and any(
            other.area[:2] != cells.area[:2] for other in (*pairs[::2], *beside)
        ):
            refuse(None)
        sign, operand = criterion_parts(criterion)
        if sign not in ("", "=", "<>"):
            cells.refuse(ValueType.LOGICAL)
        else:
            _comparable(operand, cells)
            if not isinstance(operand, str):
                cells.refuse(ValueType.NUMBER_AS_TEXT)


def _takes_blanks(cells: Contents, criterion: Any) -> bool:
    """Whether the criterion matches blanks in the range. The engine misses those after a tab's last row."""
    sign, operand = criterion_parts(criterion)
    return cells.has_blanks and (sign == "<>") != (operand == "")


def counted_conditions(*pairs: Any) -> None:
    """The rule for COUNTIFS."""
    conditions(*pairs)
    if all(map(_takes_blanks, pairs[::2], pairs[1::2])):
        refuse(None)


def one_condition(cells: Contents, criterion: Any, amounts: Contents | None = None) -> None:
    """The rule for SUMIF."""
    amounts_by_conditions(amounts or cells, cells, criterion)


def amounts_by_conditions(amounts: Contents, *pairs: Any) -> None:
    """The rule for SUMIFS."""
    if amounts.size != pairs[0].size:
        refuse_sizes()
    amounts.refuse(ValueType.LOGICAL, *ERRORS)
    conditions(*pairs, beside=(amounts,))


def match(sought: Any, cells: Contents, order: float = 1) -> None:
    if min(cells.size) > 1:
        refuse_sizes()
    _comparable(sought, cells)
    if order and not (is_number(sought) and order in cells.order):
        raise UntrustedError(tr("a lookup that is not exact is supported only among numbers that are in order"))


def vertical_lookup(sought: Any, table: Contents, column: float, is_sorted: bool = True) -> None:
    if column > table.size[1]:
        refuse(column)
    match(sought, table.first_column, is_sorted)


def horizontal_lookup(sought: Any, table: Contents, row: float, is_sorted: bool = True) -> None:
    if row > table.size[0]:
        refuse(row)
    if is_sorted and table.first_row.count(ValueType.NUMBER) < max(2, table.size[1]):
        refuse_sizes()
    match(sought, table.first_row, is_sorted)


def ordered_lookup(sought: Any, cells: Contents, results: Contents | None = None) -> None:
    """The rule for LOOKUP, which would take a blank for 0."""
    match(sought, cells)
    if (results and results.size != cells.size) or cells.count(ValueType.NUMBER) != max(cells.size):
        refuse_sizes()


def exact_lookup(sought: Any, cells: Contents, results: Contents, *_: Any) -> None:
    """The rule for XLOOKUP."""
    if results.size != cells.size:
        refuse_sizes()
    match(sought, cells, 0)


def index(cells: Contents, *at: float) -> None:
    if len(at) == 1 and min(cells.size) > 1:
        refuse_sizes()


def rank(amount: float, cells: Contents, *_: Any) -> None:
    _refuse_near_miss(cells, amount)
    if not cells.has(amount):
        refuse(amount)


def one_error(*arguments: Any) -> None:
    ranges = [one for one in arguments if isinstance(one, Contents)]
    first_error(error for error in (NA, VALUE) if any(cells.count(kind_of(error)) for cells in ranges))


def extreme(*arguments: Any) -> None:
    """The rule for MIN and MAX, which in LibreOffice pass over an error in an array."""
    one_error(*arguments)
    for cells in arguments:
        if isinstance(cells, Contents) and not cells.area.sheet:
            cells.refuse(*ERRORS)


def some_number(*arguments: Any) -> None:
    """Refuse a call with no number to work on, since spreadsheets then answer differently."""
    if not any(not isinstance(one, Contents) or one.count(ValueType.NUMBER, ValueType.LOGICAL) for one in arguments):
        refuse(None)


def formatted(amount: float, layout: str) -> None:
    """The rule for TEXT."""
    if layout[0] in "dmy":
        is_doubtful = not 61 <= amount < 2_958_465 or amount % 1 > 0.999
    else:
        digits = len(layout.partition(".")[2].rstrip("%")) + 2 * layout.endswith("%")
        scaled = abs(Decimal(amount)) * 10**digits
        # Spreadsheets differ on showing -0.00, and on rounding a half that is inexact in binary.
        is_doubtful = (
            (amount < 0 and scaled < 1) or 0 < abs(scaled % 1 - Decimal("0.5")) < scaled / 10**11 or scaled > 1e14
        )
    if is_doubtful:
        refuse(amount)


def at_most(*limits: tuple[int, int]) -> Any:
    """A rule that, of each two arguments given by position, the first is no greater than the second."""

    def rule(*values: float) -> None:
        for lesser, greater in limits:
            if values[lesser] > values[greater]:
                refuse(values[lesser])

    return rule
