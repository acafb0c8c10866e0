"""The embedded engine, formualizer, with our functions registered in it."""

import math
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context
from functools import partial
from typing import Any

import formualizer

from pokersheets.core import InputError
from pokersheets.udfs.cells import CellError, Rows
from pokersheets.udfs.dispatch import answer, call
from pokersheets.udfs.registry import functions

ERROR_CODES = {
    "Null": "#NULL!",
    "Div": "#DIV/0!",
    "Value": "#VALUE!",
    "Ref": "#REF!",
    "Name": "#NAME?",
    "Num": "#NUM!",
    "Na": "#N/A",
}
STANDARD_ERRORS = frozenset(ERROR_CODES.values())
_ERROR_KINDS = {code: kind for kind, code in ERROR_CODES.items()}
_NUMBER = re.compile(r" *[-+]?\d*\.?\d+ *")
_NOT_AVAILABLE = {"type": "Error", "kind": "Na"}

_STACK_BYTES = 64 * 2**20
_SECONDS_A_TICK, _SECONDS_TO_STOP = 0.1, 0.3

# FIT(value, height, width) is what Excel shows when an array formula is entered over a range of that size.
FIT = "POKERSHEETS_FIT"

# The engine's own versions look at only one cell of a range, so SUMPRODUCT(--ISNUMBER(A1:A9)) would be wrong.
CELL_TESTS: dict[str, Callable[[Any], bool]] = {
    "ISBLANK": lambda cell: cell is None,
    "ISNUMBER": lambda cell: isinstance(cell, int | float) and not isinstance(cell, bool),
    "ISTEXT": lambda cell: isinstance(cell, str),
    "ISNONTEXT": lambda cell: not isinstance(cell, str),
    "ISLOGICAL": lambda cell: isinstance(cell, bool),
    "ISERROR": lambda cell: isinstance(cell, dict),
    "ISNA": lambda cell: isinstance(cell, dict) and cell["kind"] == "Na",
    "ISERR": lambda cell: isinstance(cell, dict) and cell["kind"] != "Na",
}
# The engine's own versions of these take no range.
_CELL_MATHS: dict[str, Callable[[float], float]] = {
    "LN": math.log,
    "ATAN": math.atan,
    "EXP": math.exp,
    "SQRT": math.sqrt,
    "ABS": math.fabs,
}


def new_engine() -> formualizer.Workbook:
    """An empty workbook, without our functions."""
    engine = formualizer.Workbook(config=_configuration())
    engine.set_temporal_egress("serial")
    return engine


def template_engine(content: bytes) -> formualizer.Workbook:
    """One of our own workbooks, ready to calculate."""
    engine = formualizer.Workbook.from_bytes(content, config=_configuration())
    engine.set_temporal_egress("serial")
    for name in functions():
        engine.register_function(name, partial(_answer, name))
    for name, test in CELL_TESTS.items():
        engine.register_function(name, partial(each, test), min_args=1, max_args=1, allow_override_builtin=True)
    for name, function in _CELL_MATHS.items():
        engine.register_function(name, partial(_of_numbers, function), allow_override_builtin=True)
    engine.register_function(FIT, _fit)
    return engine


def _configuration() -> formualizer.WorkbookConfig:
    """Use one thread. The engine's workers steal work while they wait for our callbacks, and overflow their stacks."""
    evaluation = formualizer.EvaluationConfig()
    evaluation.enable_parallel = False
    return formualizer.WorkbookConfig(eval_config=evaluation, enable_changelog=False)


def evaluate(engine: formualizer.Workbook, tick: Callable[[], None] = lambda: None) -> None:
    """Calculate every formula, calling `tick` now and then.

    It is done in another thread, since in this one the engine would take Ctrl-C for a #VALUE! and go on.
    """
    done: Future[None] = Future()

    def work() -> None:
        try:
            engine.evaluate_all()
            done.set_result(None)
        except BaseException as error:  # A panic in the engine is no Exception.
            done.set_exception(RuntimeError(error))

    usual = threading.stack_size(_STACK_BYTES)
    try:
        threading.Thread(target=copy_context().run, args=[work], daemon=True).start()
        while not wait([done], _SECONDS_A_TICK).done:
            tick()
    finally:
        threading.stack_size(usual)
        if not done.done():
            engine.cancel()
            wait([done], _SECONDS_TO_STOP)
    done.result()


def from_engine(value: Any) -> Any:
    """A value or rows as the engine gives them, with its errors as CellError."""
    return each(_error_in, value)


def for_engine(value: Any) -> Any:
    return each(_error_out, value)


def answer_and_refusal(name: str, *cells: Any) -> tuple[Any, str]:
    """What one of our functions gives the engine, and why, if that is an error."""
    try:
        return call(name, *cells), ""
    except InputError as error:
        return for_engine(answer(name, *cells)), f"{name}: {error}"


def _answer(name: str, *args: Any) -> Any:
    return for_engine(answer(name, *map(from_engine, args)))


def each(change: Callable[[Any], Any], value: Any) -> Any:
    """Change one value, or every cell of some rows."""
    return [[change(cell) for cell in row] for row in value] if isinstance(value, list) else change(value)


def _of_numbers(function: Callable[[float], float], value: Any) -> Any:
    try:
        return [list(map(function, row)) for row in value] if isinstance(value, list) else function(value)
    except (TypeError, ValueError, OverflowError) as error:
        if isinstance(value, list):
            return each(partial(_of_numbers, function), value)
        if value is None or (isinstance(value, str) and _NUMBER.fullmatch(value)):
            return _of_numbers(function, float(value or 0))
        failure = {"type": "Error", "kind": "Value" if isinstance(error, TypeError) else "Num"}
        return value if isinstance(value, dict) else failure


def _error_in(cell: Any) -> Any:
    return CellError(ERROR_CODES.get(cell["kind"]) or cell["kind"]) if isinstance(cell, dict) else cell


def _error_out(cell: Any) -> Any:
    return {"type": "Error", "kind": _ERROR_KINDS[cell.code]} if isinstance(cell, CellError) else cell


def cell_of(rows: Rows, row: int, column: int) -> Any:
    """What an array formula shows in this cell of its range. A single row or column is repeated."""
    row, column = row if len(rows) > 1 else 0, column if len(rows[0]) > 1 else 0
    return rows[row][column] if row < len(rows) and column < len(rows[0]) else _NOT_AVAILABLE


def as_rows(value: Any) -> Rows:
    return value if isinstance(value, list) else [[value]]


def _fit(value: Any, height: float, width: float) -> Rows:
    rows = as_rows(value)
    return [[cell_of(rows, row, column) for column in range(int(width))] for row in range(int(height))]
