"""Checks on the numbers that enter the core. Each returns the clean value or raises InputError."""

import math
from collections.abc import Sequence
from decimal import Decimal
from numbers import Real
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .errors import InputError, UnreadableError, at_position, shown
from .language import Text, tr

Floats: TypeAlias = NDArray[np.float64]
Numbers: TypeAlias = Sequence[float] | Floats

# A spreadsheet keeps 15 digits, so past this it cannot even count whole chips.
LARGEST_AMOUNT = 1e15
# Anything smaller is the noise of a subtraction, and would overflow a ratio.
SMALLEST_AMOUNT = 1e-9
# With 15 digits, a larger pool has no cents left to keep.
LARGEST_POOL = 1e13
MOST_PLAYERS = 1_000_000
MOST_KINDS = 50  # Kinds of tournament in one schedule.
HIGHEST_ROI = 4.0


def number(value: object, name: str) -> float:
    """A finite number of either sign, within the limit."""
    if type(value) is not float and (isinstance(value, bool) or not isinstance(value, Real | Decimal)):
        raise UnreadableError(tr("{name}: {value} is not a number.", name=name, value=shown(value)))
    try:
        real = float(value)
    except OverflowError:
        real = math.inf
    if math.isnan(real):
        raise InputError(tr("{name}: NaN cannot be counted. Give a finite number.", name=name))
    if abs(real) > LARGEST_AMOUNT:
        raise _refused(
            Text("{name}: {value} is too large. The limit is {most:,.0f}.", most=LARGEST_AMOUNT), name, value
        )
    return real


def amount(value: object, name: str) -> float:
    """Chips or money: 0 or more."""
    real = number(value, name)
    if real < 0:
        raise _refused(Text("{name}: {value} is negative. It must be 0 or more."), name, real)
    if 0 < real < SMALLEST_AMOUNT:
        raise _refused(Text("{name}: {value} is too small to count. Use 0, or at least 0.000000001."), name, real)
    return real + 0.0  # Turns -0.0 into 0.0.


def positive(value: object, name: str) -> float:
    """An amount that cannot be 0, because 0 is how hosts pass an empty cell."""
    real = number(value, name)
    if real <= 0:
        raise _refused(Text("{name}: {value} is not allowed. It must be more than 0; is its cell empty?"), name, real)
    return amount(real, name)


def probability(value: object, name: str) -> float:
    """A fraction from 0 to 1."""
    real = number(value, name)
    if not 0 <= real <= 1:
        why = tr("{name}: {value} is not a probability. It must be from 0 to 1.", name=name, value=shown(real))
        hint = tr("For {n} percent, write {n}% or {fraction}.", n=shown(real), fraction=shown(real / 100))
        raise InputError(f"{why} {hint}" if 1 < real <= 100 else why)
    return real


def whole(value: object, name: str, lowest: int, highest: int) -> int:
    """A whole number within bounds, both included."""
    real = number(value, name)
    if not (real.is_integer() and lowest <= real <= highest):
        why = Text("{name}: {value} must be a whole number from {low:,} to {high:,}.", low=lowest, high=highest)
        raise _refused(why, name, real)
    return int(real)


def amounts(values: Numbers, name: str) -> Floats:
    """A list of chips or money: not empty, and each 0 or more."""
    if isinstance(values, str) or not isinstance(values, Sequence | np.ndarray) or getattr(values, "ndim", 1) != 1:
        raise UnreadableError(tr("{name}: {value} is not one list of numbers.", name=name, value=shown(values)))
    if len(values) == 0:
        raise InputError(tr("{name} is empty. It needs at least one number.", name=name))
    count_within_limit(len(values), name)
    is_plain = values.dtype.kind in "fiu" if isinstance(values, np.ndarray) else set(map(type, values)) <= {float}
    numbers = values if is_plain else [number(value, at_position(name, index)) for index, value in enumerate(values)]
    array = np.asarray(numbers, dtype=np.float64)
    if not (array.min() >= SMALLEST_AMOUNT and array.max() <= LARGEST_AMOUNT):
        allowed = (array == 0) | ((array >= SMALLEST_AMOUNT) & (array <= LARGEST_AMOUNT))
        for index in np.flatnonzero(~allowed):
            amount(array[index], at_position(name, int(index)))
    return array


def count_within_limit(count: int, name: str, most: int = MOST_PLAYERS) -> None:
    if count > most:
        raise InputError(tr("{name} has {count:,} values. The limit is {most:,}.", name=name, count=count, most=most))


def text_within_limit(text: str, name: str, most: int) -> str:
    if len(text) > most:
        raise InputError(tr("{name} is too long. The limit is {most:,} characters.", name=name, most=most))
    return text


def _refused(why: Text, name: str, value: object) -> InputError:
    return InputError(why.format(name=name, value=shown(value)))
