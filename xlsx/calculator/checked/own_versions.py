"""The operators and functions that the engine gets wrong, mostly by missing a spreadsheet's 15 digits or by taking
only the first cell of an array.
"""

import math
import operator
import re
from collections.abc import Callable
from decimal import ROUND_CEILING, ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_UP, ROUND_UP, Decimal
from itertools import chain
from typing import Any

from pokersheets.udfs.cells import Rows

from .forms import DIV, NA, NOISE, NUM, VALUE, condition, countable_text, first_error, is_number, refuse, taken, text
from .rules import refuse_sizes

_SIMPLY_ORDERED = re.compile(r"[a-z\d ]*", re.ASCII)


def add(left: float, right: float) -> float:
    total = left + right
    is_noise = abs(total) < NOISE * abs(left) and not (left % 1 == 0 and right % 1 == 0)
    return 0.0 if is_noise else total


def power(base: float, exponent: float) -> float:
    # Spreadsheets differ on 0^0, 0^-1 and the cube root of -8.
    if (base == 0 and exponent <= 0) or (base < 0 and exponent % 1):
        refuse(base)
    return math.pow(base, exponent) or (base and refuse(exponent))


def comparison(test: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    is_ordering = test not in (operator.eq, operator.ne)

    def compare(left: Any, right: Any) -> bool:
        if left is None or right is None:
            blank = type(right if left is None else left)()  # 0, "" or FALSE, to suit the other side.
            left, right = left or blank, right or blank
            if blank is None:
                return test(0, 0)
        if isinstance(left, str) and isinstance(right, str):
            left, right = left.lower(), right.lower()
            if is_ordering and left and right and not _SIMPLY_ORDERED.fullmatch(left + right):
                refuse(right if _SIMPLY_ORDERED.fullmatch(left) else left)
            return test(left, right)
        has_text = isinstance(left, str) or isinstance(right, str)
        if isinstance(left, bool) != isinstance(right, bool) and (is_ordering or not has_text):
            refuse(left if isinstance(left, bool) else right)  # LibreOffice takes TRUE as 1, and Excel does not.
        return test(isinstance(left, str), isinstance(right, str)) if has_text else test(add(left, -right), 0)

    return compare


def _decimal(amount: float) -> Decimal:
    """In binary, 4.35 is a little less than 87 times 0.05."""
    return Decimal(f"{amount:.15g}") if abs(amount) < 1e15 else Decimal(amount)


def _multiple(rounding: str, amount: float, unit: Decimal) -> float:
    count = _decimal(amount) / unit
    if abs(count) >= 1e15:
        return amount
    # Within rounding error of a boundary, spreadsheets round either way. Past ten digits, that hardly matters.
    step = (count * 2).to_integral_value() / 2
    gap = max(abs(count - step), abs(_decimal(amount / float(unit)) - step))
    digits = 11 if rounding in (ROUND_UP, ROUND_DOWN) else 14  # LibreOffice looks at fewer for these two.
    is_near = 0 < gap < abs(step) / 10**digits and abs(step) < 1e10
    if is_near and bool(step % 1) == (rounding == ROUND_HALF_UP):
        refuse(amount)
    return float(count.to_integral_value(rounding) * unit)


def _refuse_inexact_half(amount: float, unit: Decimal) -> None:
    """In binary, 1.005 is just under a half cent. Only for ROUND do all spreadsheets treat it as the half."""
    if abs(_decimal(amount) / unit) % 1 == Decimal("0.5") and abs(amount / float(unit)) % 1 != 0.5:
        refuse(amount)


def to_digits(rounding: str, amount: float, digits: float = 0) -> float:
    return _multiple(rounding, amount, Decimal(10) ** -int(digits))


def to_multiple(rounding: str, amount: float, unit: float) -> float:
    if unit <= 0 or (amount < 0 and rounding == ROUND_HALF_UP):
        refuse(min(unit, amount))
    if rounding == ROUND_HALF_UP:
        _refuse_inexact_half(amount, _decimal(unit))
    return _multiple(rounding, amount, _decimal(unit))


def to_math_multiple(rounding: str, amount: float, unit: float = 1, mode: float = 0) -> float:
    if mode and amount < 0:
        rounding = ROUND_CEILING if rounding == ROUND_FLOOR else ROUND_FLOOR
    return to_multiple(rounding, amount, unit)


def remainder(amount: float, divisor: float) -> Any:
    if not divisor:
        return DIV
    left = amount % divisor
    is_exact = amount % 1 == 0 and divisor % 2**-10 == 0 and abs(amount) < 1e15
    # MOD(4.35,0.05) is 0 in one spreadsheet and 0.05 in another.
    is_noise = amount != divisor and min(abs(left), abs(divisor - left)) < abs(amount) * 1e-11
    if is_noise and not is_exact and (left or divisor % 2**-10):
        refuse(amount)
    return left if is_exact else amount - math.floor(amount / divisor) * divisor


def quotient(amount: float, divisor: float) -> Any:
    return to_digits(ROUND_DOWN, amount / divisor) if divisor and remainder(amount, divisor) is not DIV else DIV


def logarithm(amount: float, base: float = 10) -> Any:
    if base == 1:
        refuse(base)
    return math.log10(amount) if base == 10 else math.log(amount) / math.log(base)


def angle(x: float, y: float) -> float:
    return math.atan2(y + 0.0, x) if x or y else refuse(x)


def fixed(amount: float, digits: float = 2, no_commas: bool = False) -> str:
    _refuse_inexact_half(amount, Decimal(10) ** -int(digits))
    rounded = to_digits(ROUND_HALF_UP, amount, digits)
    if amount < 0 and not rounded:
        refuse(amount)
    return f"{_decimal(rounded + 0.0):{'' if no_commas else ','}.{int(digits)}f}"


def position(sought: str, within: str, start: float = 1) -> Any:
    if not sought and start > len(within):
        refuse(sought)
    return within.find(sought, int(start) - 1) + 1 or VALUE


def position_in_any_case(sought: str, within: str, start: float = 1) -> Any:
    return position(sought.lower(), countable_text(within).lower(), start)


def replaced(whole: str, start: float, count: float, new: str) -> str:
    return whole[: int(start) - 1] + new + whole[int(start + count) - 1 :]


def substituted(whole: str, old: str, new: str, which: float = 0) -> str:
    pieces = whole.split(old) if old else [whole]
    if len(whole) + len(pieces) * len(new) > 1e6:
        refuse(whole)
    if not which:
        return new.join(pieces)
    if old[1:] and old[0] in old[1:]:
        refuse(old)  # Spreadsheets differ on counting matches that overlap.
    return old.join(pieces[: int(which)]) + new + old.join(pieces[int(which) :]) if which < len(pieces) else whole


def either(test: Any, yes: Any, no: Any = False) -> Any:
    chosen = test if isinstance(test, dict) else yes if test else no
    return refuse(chosen) if chosen is None else chosen  # In an array, Excel makes it 0 and LibreOffice keeps it.


def first_true(*pairs: Any) -> Any:
    for test, value in zip(pairs[::2], pairs[1::2], strict=True):
        if outcome := taken(condition, test):
            return outcome if isinstance(outcome, dict) else value
    return NA


def switch(value: Any, *cases: Any) -> Any:
    equals = comparison(operator.eq)
    for case, result in zip(cases[::2], cases[1::2], strict=False):
        for side in (value, case):
            if side is None or isinstance(side, dict) or isinstance(side, str) != isinstance(value, str):
                refuse(side)
        if equals(value, case):
            return result
    return cases[-1] if len(cases) % 2 else NA


def combinations(count: float, chosen: float) -> Any:
    return float(math.comb(int(count), int(chosen))) or NUM


def joined(separator: str, skip_empty: bool, *ranges: Rows) -> Any:
    cells = [cell for rows in ranges for row in rows for cell in row]
    if error := first_error(cells):
        return error
    return separator.join(piece for piece in map(text, cells) if piece or not skip_empty)


def sum_of_products(*arrays: Rows) -> Any:
    if len({(len(rows), len(rows[0])) for rows in arrays}) > 1:
        refuse_sizes()
    factors = [list(chain.from_iterable(rows)) for rows in arrays]
    if odd := [
        cell for cells in factors if set(map(type, cells)) - {float} for cell in cells if type(cell) in (dict, bool)
    ]:
        # LibreOffice counts TRUE as 1 here, and skips an error that is beside a text. Excel does neither.
        has_text = len(factors) > 1 and any(str in map(type, cells) for cells in factors)
        return (not has_text and first_error(odd)) or refuse(odd[0])
    factors = [[cell if type(cell) in (float, int) else 0.0 for cell in cells] for cells in factors]
    products = list(map(math.prod, zip(*factors, strict=True)))
    return without_noise(math.fsum(products), min(products))


def without_noise(total: Any, lowest: Any) -> Any:
    """A sum whose terms cancel, but for rounding error, is 0. `lowest` is the most negative term."""
    is_noise = is_number(total) and is_number(lowest) and abs(total) < min(-lowest * 1e-13, 1e-6)
    return 0.0 if is_noise else total


def guarded(function: Callable[..., Any], *values: Any) -> Any:
    """The result of one of these functions, with Python's failures as a spreadsheet's errors."""
    try:
        result = function(*values)
    except ZeroDivisionError:
        return DIV
    except (OverflowError, ValueError):
        return NUM
    return NUM if isinstance(result, float) and not math.isfinite(result) else result
