"""The trusted operators and built-in functions. The tests call each one at random, and compare with LibreOffice."""

import math
import operator
from collections.abc import Callable
from decimal import ROUND_CEILING, ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_UP, ROUND_UP
from functools import partial
from typing import Any

from ..embedded import CELL_TESTS
from . import own_versions as own
from . import rules
from .forms import (
    ERRORS,
    TEXTS,
    Between,
    Form,
    RangeForm,
    ValueType,
    anything,
    branch,
    condition,
    countable_text,
    criterion,
    is_number,
    key,
    latin_text,
    moment,
    not_logical,
    number,
    number_or_logical,
    number_text,
    plain,
    reference_text,
    search_text,
    subtotal_kind,
    text,
    text_format,
    true_number,
    whole_number,
)


class BuiltIn:
    """The last `optional` arguments may be left out, and the last `repeats` given again and again.

    `version` is our own, in place of the engine's. `rule` checks the arguments together.
    """

    def __init__(
        self,
        *forms: Form,
        optional: int = 0,
        repeats: int = 0,
        version: Callable[..., Any] | None = None,
        rule: Callable[..., None] | None = None,
    ) -> None:
        self.forms, self.optional, self.repeats, self.version, self.rule = forms, optional, repeats, version, rule

    def forms_for(self, count: int) -> tuple[Form, ...] | None:
        """The form of each argument, or None if there cannot be that many."""
        more = count - len(self.forms)
        if more <= 0:
            return self.forms[:count] if -more <= self.optional else None
        if self.repeats and more % self.repeats == 0:
            return self.forms + self.forms[-self.repeats :] * (more // self.repeats)
        return None


def _each(names: str, built_in: BuiltIn) -> dict[str, BuiltIn]:
    return dict.fromkeys(names.split(), built_in)


def _by_rounding(roundings: dict[str, str], version: Any, *forms: Form, optional: int = 0) -> dict[str, BuiltIn]:
    return {name: BuiltIn(*forms, optional=optional, version=partial(version, way)) for name, way in roundings.items()}


_is_error, _is_missing = CELL_TESTS["ISERROR"], CELL_TESTS["ISNA"]

_COUNT, _POSITION, _SHIFT = Between(0, 32_767), Between(1, 1_048_576), Between(-10_000, 10_000)
_DIGITS, _AMOUNT = Between(-9, 12), Between(-1e12, 1e12, "kept")
_POSITIVE = Between(1e-9, 1e14, "kept")
_OPEN_CHANCE, _ANGLE = Between(1e-9, 1 - 1e-9, "kept"), Between(-1e6, 1e6, "kept")
# Dates start in March 1900, because Excel has a 29 February 1900 and LibreOffice does not.
_DAY, _WHOLE_DAY = Between(61, 2_900_000), Between(61, 2_900_000, "refused")

# LibreOffice counts TRUE in a range as 1, and Excel skips it.
_NUMBERS = RangeForm((ValueType.LOGICAL,), lone=number_or_logical)
_SAMPLE = RangeForm((ValueType.LOGICAL, *ERRORS), lone=true_number)
_LIST = RangeForm((ValueType.LOGICAL, *ERRORS))
_TRUTHS = RangeForm(ERRORS + TEXTS, lone=number_or_logical)
_CELLS, _TABLE, _VALUES = RangeForm(cells_only=True), RangeForm(), RangeForm(lone=plain)

_COMPARISONS = {"=": "eq", "<>": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
OPERATORS = {
    "+": BuiltIn(number, number, version=own.add),
    "-": BuiltIn(number, number, version=lambda left, right: own.add(left, -right)),
    "*": BuiltIn(number, number, version=operator.mul),
    "/": BuiltIn(number, number, version=operator.truediv),
    "^": BuiltIn(number, number, version=own.power),
    "&": BuiltIn(text, text, version=operator.add),
    **{
        sign: BuiltIn(plain, plain, version=own.comparison(getattr(operator, test)))
        for sign, test in _COMPARISONS.items()
    },
}

_ARITHMETIC = {
    "PI": BuiltIn(),
    "ABS": BuiltIn(number, version=abs),
    "SIGN": BuiltIn(number),
    "SQRT": BuiltIn(number, version=math.sqrt),
    "EXP": BuiltIn(number, version=math.exp),
    "LN": BuiltIn(number, version=math.log),
    "LOG10": BuiltIn(number, version=math.log10),
    "LOG": BuiltIn(number, number, optional=1, version=own.logarithm),
    "POWER": OPERATORS["^"],
    **{name: BuiltIn(_ANGLE, version=getattr(math, name.lower())) for name in ("SIN", "COS", "TAN")},
    "ATAN": BuiltIn(number, version=math.atan),
    "ATAN2": BuiltIn(number, number, version=own.angle),
    "MOD": BuiltIn(number, number, version=own.remainder),
    "QUOTIENT": BuiltIn(true_number, true_number, version=own.quotient),
    "FACT": BuiltIn(Between(0, 170)),
    "COMBIN": BuiltIn(Between(0, 1000), Between(0, 1000), version=own.combinations),
    "PERMUT": BuiltIn(Between(1, 170), Between(0, 170), rule=rules.at_most((1, 0))),
    **_by_rounding(
        {"ROUND": ROUND_HALF_UP, "ROUNDUP": ROUND_UP, "ROUNDDOWN": ROUND_DOWN}, own.to_digits, number, _DIGITS
    ),
    **_by_rounding({"TRUNC": ROUND_DOWN}, own.to_digits, number, _DIGITS, optional=1),
    **_by_rounding({"INT": ROUND_FLOOR}, own.to_digits, number),
    **_by_rounding({"FLOOR": ROUND_FLOOR, "CEILING": ROUND_CEILING}, own.to_multiple, number, number),
    **_by_rounding({"MROUND": ROUND_HALF_UP}, own.to_multiple, true_number, true_number),
    **_by_rounding(
        {"FLOOR.MATH": ROUND_FLOOR, "CEILING.MATH": ROUND_CEILING},
        own.to_math_multiple,
        number,
        number,
        number,
        optional=2,
    ),
}
_TOTALS = {
    **_each("MIN MAX", BuiltIn(_NUMBERS, repeats=1, rule=rules.extreme)),
    **_each("SUM AVERAGE", BuiltIn(_NUMBERS, repeats=1, rule=rules.one_error)),
    **_each("PRODUCT SUMSQ MEDIAN", BuiltIn(_SAMPLE, repeats=1, rule=rules.some_number)),
    **_each("STDEV STDEV.S STDEV.P STDEVP VAR VAR.S VAR.P VARP", BuiltIn(_SAMPLE, repeats=1, rule=rules.some_number)),
    "COUNT": BuiltIn(RangeForm((ValueType.LOGICAL,), lone=true_number), repeats=1),
    "COUNTA": BuiltIn(RangeForm(lone=number_or_logical, cells_only=True), repeats=1),
    "COUNTBLANK": BuiltIn(_CELLS),
    "SUMPRODUCT": BuiltIn(RangeForm(lone=true_number), repeats=1, version=own.sum_of_products),
    "SUBTOTAL": BuiltIn(subtotal_kind, RangeForm((ValueType.LOGICAL, *ERRORS), cells_only=True), repeats=1),
    **_each("LARGE SMALL", BuiltIn(_LIST, whole_number)),
    **_each("RANK RANK.EQ", BuiltIn(number, _LIST._replace(cells_only=True), condition, optional=1, rule=rules.rank)),
    **_each("PERCENTILE PERCENTILE.INC", BuiltIn(_LIST, Between(0, 1, "kept"))),
    **_each("QUARTILE QUARTILE.INC", BuiltIn(_LIST, Between(0, 4))),
    "COUNTIF": BuiltIn(_CELLS, criterion, rule=rules.conditions),
    "COUNTIFS": BuiltIn(_CELLS, criterion, repeats=2, rule=rules.counted_conditions),
    **_each("SUMIF AVERAGEIF", BuiltIn(_CELLS, criterion, _CELLS, optional=1, rule=rules.one_condition)),
    **_each(
        "SUMIFS AVERAGEIFS MAXIFS MINIFS",
        BuiltIn(_CELLS, _CELLS, criterion, repeats=2, rule=rules.amounts_by_conditions),
    ),
}
_CHANCES = {
    **_each("NORM.DIST NORMDIST", BuiltIn(_AMOUNT, _AMOUNT, _POSITIVE, condition)),
    "NORM.S.DIST": BuiltIn(_AMOUNT, condition),
    "NORMSDIST": BuiltIn(_AMOUNT),
    **_each("NORM.INV NORMINV", BuiltIn(_OPEN_CHANCE, _AMOUNT, _POSITIVE)),
    **_each("NORM.S.INV NORMSINV", BuiltIn(_OPEN_CHANCE)),
    **_each("BINOM.DIST BINOMDIST", BuiltIn(_COUNT, _COUNT, _OPEN_CHANCE, condition, rule=rules.at_most((0, 1)))),
    "HYPGEOM.DIST": BuiltIn(
        _COUNT, *[Between(1, 1000)] * 3, condition, rule=rules.at_most((0, 1), (0, 2), (1, 3), (2, 3))
    ),
}
_LOGIC = {
    **_each("TRUE FALSE NA", BuiltIn()),
    "IF": BuiltIn(condition, branch, branch, optional=1, version=own.either),
    "IFERROR": BuiltIn(anything, branch, version=lambda value, other: other if _is_error(value) else value),
    "IFNA": BuiltIn(anything, branch, version=lambda value, other: other if _is_missing(value) else value),
    "CHOOSE": BuiltIn(_POSITION, branch, repeats=1),
    "IFS": BuiltIn(anything, anything, repeats=2, version=own.first_true),
    "SWITCH": BuiltIn(anything, anything, anything, repeats=1, version=own.switch),
    **_each("AND OR XOR", BuiltIn(_TRUTHS, repeats=1, rule=rules.some_number)),
    "NOT": BuiltIn(condition, version=operator.not_),
    "N": BuiltIn(plain, version=lambda value: 0.0 if isinstance(value, str) else number(value)),
    **{name: BuiltIn(anything, version=test) for name, test in CELL_TESTS.items()},
    # These two refuse TRUE and FALSE, which LibreOffice holds as numbers.
    "ISNUMBER": BuiltIn(anything, version=lambda value: is_number(not_logical(value))),
    "ISLOGICAL": BuiltIn(anything, version=lambda value: bool(not_logical(value)) and False),
    **_each("ISEVEN ISODD", BuiltIn(whole_number)),
}
_TEXTS = {
    "LEN": BuiltIn(countable_text, version=len),
    "LEFT": BuiltIn(countable_text, _COUNT, optional=1, version=lambda whole, count=1: whole[: int(count)]),
    "RIGHT": BuiltIn(
        countable_text, _COUNT, optional=1, version=lambda whole, count=1: whole[::-1][: int(count)][::-1]
    ),
    "MID": BuiltIn(
        countable_text, _POSITION, _COUNT, version=lambda whole, at, count: whole[int(at) - 1 :][: int(count)]
    ),
    "REPLACE": BuiltIn(countable_text, _POSITION, _COUNT, text, version=own.replaced),
    "SUBSTITUTE": BuiltIn(text, text, text, _POSITION, optional=1, version=own.substituted),
    "REPT": BuiltIn(text, Between(0, 1000)),
    "TRIM": BuiltIn(text, version=lambda whole: " ".join(filter(None, whole.split(" ")))),
    "UPPER": BuiltIn(latin_text, version=str.upper),
    "LOWER": BuiltIn(latin_text, version=str.lower),
    "PROPER": BuiltIn(latin_text, version=str.title),
    "EXACT": BuiltIn(text, text),
    "FIND": BuiltIn(countable_text, countable_text, _POSITION, optional=1, version=own.position),
    "SEARCH": BuiltIn(search_text, latin_text, _POSITION, optional=1, version=own.position_in_any_case),
    "CONCATENATE": BuiltIn(text, repeats=1),
    "CONCAT": BuiltIn(_VALUES, repeats=1, version=partial(own.joined, "", True)),
    "TEXTJOIN": BuiltIn(text, condition, _VALUES, repeats=1, version=own.joined),
    "VALUE": BuiltIn(number_text, version=float),
    "TEXT": BuiltIn(true_number, text_format, rule=rules.formatted),
    "FIXED": BuiltIn(_AMOUNT, Between(0, 9), condition, optional=2, version=own.fixed),
    "CHAR": BuiltIn(Between(9, 126)),
}
DATES = {
    **_each("TODAY NOW", BuiltIn()),
    "DATE": BuiltIn(Between(1950, 9000), Between(-120, 120), Between(-1000, 1000)),
    **_each("YEAR MONTH DAY", BuiltIn(_DAY)),
    "WEEKDAY": BuiltIn(_DAY, Between(1, 3), optional=1),
    **_each("EDATE EOMONTH", BuiltIn(Between(4000, 2_900_000), Between(-120, 120))),
    "DAYS": BuiltIn(_WHOLE_DAY, _WHOLE_DAY),
}
_TIMES = {
    "TIME": BuiltIn(Between(0, 23, "refused"), Between(0, 59, "refused"), Between(0, 59, "refused")),
    **_each("HOUR MINUTE SECOND", BuiltIn(moment)),
}
_LOOKUPS = {
    "MATCH": BuiltIn(key, _TABLE, Between(-1, 1, "refused"), optional=1, rule=rules.match),
    "VLOOKUP": BuiltIn(key, _TABLE, _POSITION, condition, optional=1, rule=rules.vertical_lookup),
    "HLOOKUP": BuiltIn(key, _TABLE, _POSITION, condition, optional=1, rule=rules.horizontal_lookup),
    "LOOKUP": BuiltIn(key, _TABLE, _TABLE, optional=1, rule=rules.ordered_lookup),
    "XLOOKUP": BuiltIn(key, _TABLE, _TABLE, plain, optional=1, rule=rules.exact_lookup),
    "INDEX": BuiltIn(_TABLE, _POSITION, _POSITION, optional=1, rule=rules.index),
    "OFFSET": BuiltIn(_CELLS, _SHIFT, _SHIFT, Between(1, 100_000), Between(1, 100), optional=2),
    "INDIRECT": BuiltIn(reference_text),
    **_each("ROW COLUMN", BuiltIn(_CELLS, optional=1)),
    **_each("ROWS COLUMNS", BuiltIn(_TABLE)),
}
BUILT_INS = _ARITHMETIC | _TOTALS | _CHANCES | _LOGIC | _TEXTS | DATES | _TIMES | _LOOKUPS
