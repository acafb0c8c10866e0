"""Worksheet functions as named LAMBDAs.

Each module has `PARTS`, which are helper LAMBDAs, and `FUNCTIONS`, which are bodies in the declared arguments' names. A
body becomes a part too, and sees "" for an omitted argument. The name that users call is written from the declaration.

The formulas keep to what Excel and IronCalc both do: tests of type, ROUND and INDEX get one value at a time.
A LET name that holds an error spoils only what uses it. So a test that cannot fail, such as `ROWS(seats) + who > 0`,
is there to pass on the error of an argument before any work is done.
"""

from pokersheets.udfs.declaration import Function
from pokersheets.udfs.registry import functions

from . import cells, deals, hands, icm, odds, tournaments
from .notation import PART_PREFIX, PREFIX

_BODIES = deals.FUNCTIONS | tournaments.FUNCTIONS | odds.FUNCTIONS | hands.FUNCTIONS
_SLOTS = ("first", "second", "third", "fourth")


def offered() -> list[Function]:
    """The functions that have a LAMBDA, in the order of the reference."""
    return [function for name, function in functions().items() if name in _BODIES]


def formulas() -> dict[str, str]:
    """Every name of the workbook, and its formula in the notation of this package."""
    parts = cells.PARTS | odds.PARTS | hands.parts() | icm.PARTS | deals.PARTS | tournaments.PARTS
    for function in offered():
        parts[function.name] = f"LAMBDA({', '.join(one.name for one in function.arguments)}, {_BODIES[function.name]})"
    public = {PREFIX + function.name: _public(function) for function in offered()}
    return public | {PART_PREFIX + name: formula for name, formula in parts.items()}


def _public(function: Function) -> str:
    arguments = function.arguments
    declared = ", ".join(f"[{one.name}]" if one.optional else one.name for one in arguments)
    passed = [f'IF(ISOMITTED({one.name}), "", {one.name})' if one.optional else one.name for one in arguments]
    if not function.cell_by_cell:
        return f"LAMBDA({declared}, _{function.name}({', '.join(passed)}))"
    answer = f"LAMBDA({', '.join(_SLOTS)}, _{function.name}({', '.join(_SLOTS[: len(arguments)])}))"
    needed = sum(not one.optional for one in arguments)
    padded = [*passed, *['""'] * (len(_SLOTS) - len(passed))]
    return f"LAMBDA({declared}, _EACH({answer}, {needed}, {', '.join(padded)}))"
