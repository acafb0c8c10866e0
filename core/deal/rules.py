"""A rule of a night, stated once for the core and the sheet, and how the core applies it.

A rule's test takes facts by name, and so does its text. A fact is one value, or a value for each row. The core passes
numpy arrays and the sheet passes cells, so a test uses only what both have: arithmetic, abs, <, >, &, | and ~.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from inspect import signature
from string import Formatter
from typing import Any, NamedTuple

import numpy as np

from ..errors import InputError
from ..language import Text

Facts = Mapping[str, Any]
# In a text, this stands for the `who` of every row that breaks the rule.
EVERYONE = "everyone"
# This fact lets a message point at a cell. For each input list, it maps the rows of the facts to that list's, from 0.
ROWS = "rows"

# The number that confirms doubts has four digits, and is a checksum of the figures that they quote.
CHECK_MODULUS, LOWEST_CHECK = 8999, 1000


@dataclass(frozen=True)
class Rule:
    is_broken: Callable[..., Any]
    text: Text  # About the first row that breaks it.
    at: str | tuple[str, ...] = ""  # The input to correct, or one for each row.

    @property
    def tested(self) -> list[str]:
        return list(signature(self.is_broken).parameters)

    @property
    def quoted(self) -> list[str]:
        return [name for _, name, _, _ in Formatter().parse(self.text.english) if name]

    @property
    def checksum_weights(self) -> dict[str, int]:
        """A weight for each figure in the text. They differ, so a figure moved to another cell changes the checksum."""
        figures = [name for _, name, spec, _ in Formatter().parse(self.text.english) if name and spec]
        return {name: 1 + sum(name.encode()) % 97 for name in figures}


class Stop(InputError):
    """A rule is broken. `at` is the input to correct, and `row` its row from 0 if it is one cell of a list."""

    def __init__(self, message: str, at: str = "", row: int | None = None) -> None:
        super().__init__(message)
        self.at, self.row = at, row


class Doubt(NamedTuple):
    """A likely slip, which stops payment until it is confirmed."""

    stop: Stop
    checksum: float


def messages(rules: Iterable[Rule], facts: Facts) -> list[str]:
    """The text of each rule that is broken."""
    return [_message(rule, facts, rows) for rule in rules if len(rows := _breaches(rule, facts))]


def enforce(rules: Iterable[Rule], facts: Facts) -> None:
    for rule in rules:
        if len(rows := _breaches(rule, facts)):
            raise _stop(rule, facts, rows)


def doubts(rules: Iterable[Rule], facts: Facts) -> list[Doubt]:
    found = []
    for rule in rules:
        if len(rows := _breaches(rule, facts)):
            figures = (
                weight * _of_row(facts[name], row) for name, weight in rule.checksum_weights.items() for row in rows
            )
            found.append(Doubt(_stop(rule, facts, rows), math.fsum(figures)))
    return found


def check_number(found: Iterable[Doubt]) -> int:
    """What to type under Checked. It changes with any of the figures in doubt, and so a confirmation lapses."""
    cents = math.floor(round(math.fsum(doubt.checksum for doubt in found) * 100, 4) + 0.5)
    return LOWEST_CHECK + cents % CHECK_MODULUS


def _breaches(rule: Rule, facts: Facts) -> np.ndarray:
    return np.flatnonzero(rule.is_broken(*(np.asarray(facts[name]) for name in rule.tested)))


def _stop(rule: Rule, facts: Facts, rows: np.ndarray) -> Stop:
    message = _message(rule, facts, rows)
    if isinstance(rule.at, tuple):
        return Stop(message, rule.at[rows[0]])
    in_list = facts.get(ROWS, {}).get(rule.at) if any(np.ndim(facts[name]) for name in rule.tested) else None
    return Stop(message, rule.at, None if in_list is None or in_list[rows[0]] < 0 else int(in_list[rows[0]]))


def _message(rule: Rule, facts: Facts, rows: np.ndarray) -> str:
    def quoted(name: str) -> Any:
        return ", ".join(facts["who"][row] for row in rows) if name == EVERYONE else _of_row(facts[name], rows[0])

    return rule.text.format(**{name: quoted(name) for name in rule.quoted})


def _of_row(fact: Any, row: int) -> Any:
    return fact[row] if isinstance(fact, list | np.ndarray) else fact
