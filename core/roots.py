"""Solving for one unknown."""

from collections.abc import Callable

_HALVINGS = 64


def rising_root(function: Callable[[float], float], low: float, high: float) -> float:
    """Where a function goes from below 0 to above it, by bisection.

    >>> round(rising_root(lambda x: x * x - 2, 0, 2), 6)
    1.414214
    """
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if function(middle) < 0 else (low, middle)
    return (low + high) / 2
