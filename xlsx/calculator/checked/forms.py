"""The forms of argument. Each converts a value as every spreadsheet would, or refuses it where they differ.

A value is as the engine passes it: None for a blank, and a dict for an error.
"""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from enum import Enum, auto
from typing import Any, Literal, NamedTuple, NoReturn

from pokersheets.core.errors import shown
from pokersheets.core.language import tr

from ...file.addresses import size, split_reference
from ..embedded import ERROR_CODES

VALUE, NUM, DIV, NA = ({"type": "Error", "kind": kind} for kind in ("Value", "Num", "Div", "Na"))
NOISE = 2**-48  # LibreOffice takes numbers as equal when they differ by less than this share.

_IN_NO_CELL = "\uffff"
_HALF_UP = Context(15, ROUND_HALF_UP)
_PLAIN_NUMBER = re.compile(r"-?\d{1,15}(\.\d+)?", re.ASCII)
# By its language and region, a spreadsheet may read these as a number, a date, a time or a logical value.
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic"
_MAY_BE_NUMBER = re.compile(rf"(?=.*\d)(?:[\W\d]|[ap]m?|[et]|usd|eur|(?:{_MONTHS})[a-z]*)+|\s*(?:true|false)\s*", re.I)
_CRITERION = re.compile(r"(<>|[<>]=?|=|)(.*)", re.DOTALL)


class UntrustedError(Exception):
    """Why a formula is left for a spreadsheet application."""


def refuse(value: Any) -> NoReturn:
    raise UntrustedValueError(value)


class UntrustedValueError(Exception):
    """A function is not trusted with a value. The cell that holds it may follow."""

    def explained(self, name: str) -> UntrustedError:
        value, *cell = self.args
        if value is None:
            return UntrustedError(tr("{name} is not supported for an empty cell", name=name))
        written = ERROR_CODES.get(value["kind"]) if isinstance(value, dict) else shown(value)
        if any(cell):
            return UntrustedError(
                tr("{name} is not supported for {value} in {cell}", name=name, value=written, cell=cell[0])
            )
        return UntrustedError(tr("{name} is not supported for {value}", name=name, value=written))


class ValueType(Enum):
    """What a cell holds."""

    NUMBER = auto()
    LOGICAL = auto()
    MISSING = auto()  # #N/A, the one error that a formula can tell from the others.
    ERROR = auto()
    WORDS = auto()
    NUMBER_AS_TEXT = auto()
    EMPTY_TEXT = auto()


ERRORS = (ValueType.MISSING, ValueType.ERROR)
TEXTS = (ValueType.WORDS, ValueType.NUMBER_AS_TEXT, ValueType.EMPTY_TEXT)


def kind_of(value: Any) -> ValueType:
    if isinstance(value, str):
        return (
            ValueType.NUMBER_AS_TEXT
            if _MAY_BE_NUMBER.fullmatch(value)
            else ValueType.WORDS
            if value
            else ValueType.EMPTY_TEXT
        )
    if isinstance(value, dict):
        return ValueType.MISSING if value["kind"] == "Na" else ValueType.ERROR
    return ValueType.LOGICAL if isinstance(value, bool) else ValueType.NUMBER


def first_error(values: Iterable[Any]) -> Any:
    """Spreadsheets differ on which of two errors is passed on."""
    errors = [value for value in values if isinstance(value, dict)]
    if len(set(map(kind_of, errors))) > 1:
        raise UntrustedError(tr("it meets #N/A and another error at once"))
    return errors[0] if errors else None


def is_number(value: Any) -> bool:
    return type(value) in (float, int)


class RangeForm(NamedTuple):
    """An argument that takes cells or an array whole."""

    refuses: tuple[ValueType, ...] = ()
    lone: Callable[[Any], Any] | None = None  # The form of a value that is given in place of a range, if one may be.
    cells_only: bool = False  # Spreadsheets take only a reference here, and no array.


Form = Callable[[Any], Any] | RangeForm


def anything(value: Any) -> Any:
    """Any value, even an error."""
    return value


def branch(value: Any) -> Any:
    """A branch of IF or the like. It may become the result, so it is a range if the caller wants one."""
    return value


def plain(value: Any) -> Any:
    """Any value but an error, which becomes the result of the call."""
    return value


def number(value: Any) -> Any:
    if type(value) is not str:
        return float(value or 0)
    if _PLAIN_NUMBER.fullmatch(value):
        return float(value)
    return refuse(value) if _MAY_BE_NUMBER.fullmatch(value) else VALUE


def not_text(value: Any) -> Any:
    return refuse(value) if isinstance(value, str) else number(value)


def true_number(value: Any) -> Any:
    return value if is_number(value) else refuse(value)


def number_or_logical(value: Any) -> Any:
    return refuse(value) if value is None else not_text(value)


def not_logical(value: Any) -> Any:
    return refuse(value) if isinstance(value, bool) else value


def condition(value: Any) -> Any:
    if isinstance(value, str):
        return refuse(value) if _MAY_BE_NUMBER.fullmatch(value) else VALUE
    return bool(value)


@dataclass(frozen=True)
class Between:
    """A number within limits."""

    lowest: float
    highest: float
    fractions: Literal["cut", "kept", "refused"] = "cut"

    def __call__(self, value: Any) -> Any:
        amount = number(value)
        if amount is VALUE:
            return VALUE
        if not self.lowest <= amount <= self.highest:
            refuse(value)
        if self.fractions == "kept":
            return amount
        # Spreadsheets differ on a fraction below zero, and on 2.9999999999999996.
        is_doubtful = amount % 1 and (self.fractions == "refused" or amount < 0 or amount % 1 > 1 - 1e-9)
        return refuse(value) if is_doubtful else float(math.floor(amount))


def whole_number(value: Any) -> Any:
    return refuse(value) if true_number(value) % 1 or abs(value) > 2e9 else value


def moment(value: Any) -> Any:
    """A time. Spreadsheets round a part of a second in their own ways."""
    seconds = Between(0, 1e5, "kept")(not_text(value)) * 86_400
    return seconds / 86_400 if abs(seconds - round(seconds)) < 1e-5 else refuse(value)


def subtotal_kind(value: Any) -> Any:
    """AVERAGE, COUNT, COUNTA, MAX, MIN or SUM."""
    return value if is_number(value) and value in (1, 2, 3, 4, 5, 9, 101, 102, 103, 104, 105, 109) else refuse(value)


def text(value: Any) -> Any:
    if not is_number(value):
        return not_logical(value) or ""
    if value and not 1e-4 <= abs(value) < 1e14:
        refuse(value)  # Spreadsheets write very small and large numbers in their own ways.
    return f"{_HALF_UP.create_decimal(repr(value)).normalize():f}" if value else "0"


def countable_text(value: Any) -> Any:
    """Spreadsheets count an emoji as one character or as two."""
    return refuse(value) if max(written := text(value), default="") > "\uffff" else written


def latin_text(value: Any) -> Any:
    """Text in which each letter has one upper and one lower case, so that all spreadsheets change its case alike."""
    written = text(value)
    return (
        written
        if all(mark.lower() == mark.upper() or (mark < "İ" and mark not in "ßµ") for mark in written)
        else refuse(value)
    )


def search_text(value: Any) -> Any:
    return refuse(value) if re.search(r"^$|[*?~]", written := latin_text(value)) else written


def number_text(value: Any) -> Any:
    """What VALUE reads."""
    return refuse(value) if value is None or isinstance(value, bool) else number(value)


def reference_text(value: Any) -> Any:
    """What INDIRECT reads: a cell, or a range of no great size."""
    cells = split_reference(text(value))[1]
    is_cells = re.fullmatch(r"[A-Z]{1,3}\d+(:[A-Z]{1,3}\d+)?", cells, re.IGNORECASE)
    return value if is_cells and min(size(cells)) > 0 and math.prod(size(cells)) <= 1e6 else refuse(value)


def text_format(value: Any) -> Any:
    amounts = r"[$€]?(#,##)?0(\.0{1,6})?%?|0{2,4}"
    dates = r"yyyy-mm(-dd)?|(dd?/mm?|mm?/dd?)/(yy|yyyy)|(dd? )?mmmm? yyyy|mmmm?|dddd?|yyyy"
    return value if isinstance(value, str) and re.fullmatch(f"{amounts}|{dates}", value) else refuse(value)


def key(value: Any) -> Any:
    """What a lookup looks for."""
    if value is None:
        return _IN_NO_CELL  # The engine would find a 0.
    return refuse(value) if isinstance(value, str) and re.search(r"[*?~]", latin_text(value)) else value


def criterion(value: Any) -> Any:
    """A condition of COUNTIF or the like, such as 5, ">=50%" or "Seat*"."""
    if not isinstance(value, str):
        return refuse(value) if isinstance(value, dict) else 0.0 if value is None else value
    sign, operand = criterion_parts(value)
    if not isinstance(operand, str):
        # The limit is moved by the rounding error, so that 0.1+0.2 is not above 0.3.
        return f"{sign or '='}{operand + abs(operand) * NOISE * {'>': 1, '<=': 1, '<': -1, '>=': -1}.get(sign, 0)!r}"
    is_doubtful = _MAY_BE_NUMBER.fullmatch(operand) or re.search(r"[?~\n]|^[#<>=\s]|\s$", latin_text(operand))
    return refuse(value) if is_doubtful or sign not in ("", "=", "<>") else value


def criterion_parts(value: Any) -> tuple[str, Any]:
    """The sign of a criterion, and what it compares with."""
    if not isinstance(value, str):
        return "", value
    sign, operand = _CRITERION.findall(value)[0]
    if re.fullmatch(r"-?\d*\.?\d+(%|e[-+]\d+)?", operand, re.ASCII):
        return sign, float(Decimal(operand[:-1]) / 100) if operand.endswith("%") else float(operand)
    return sign, operand


def taken(form: Any, value: Any) -> Any:
    """A value converted by its form. An error passes through, except as a criterion: Excel would search for it."""
    return value if isinstance(value, dict) and form is not criterion else form(value)
