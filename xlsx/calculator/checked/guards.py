"""The callbacks in a rewritten formula, which check its arguments as the engine calculates it."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import chain, repeat
from operator import not_
from typing import Any

import formualizer

from pokersheets.core.language import tr
from pokersheets.udfs.cells import Rows

from ...file.addresses import Place, address
from .. import embedded
from ..embedded import as_rows, cell_of
from . import plan
from .built_ins import BUILT_INS, OPERATORS
from .forms import (
    Form,
    RangeForm,
    UntrustedError,
    UntrustedValueError,
    anything,
    branch,
    first_error,
    number,
    plain,
    refuse,
    taken,
)
from .own_versions import guarded, power, without_noise
from .plan import Part, Plan, Step
from .references import LAST_ROW, CellRange
from .rules import refuse_sizes

PART = "POKERSHEETS_PART"
MOST_CELLS_FOR_EACH = 20_000
LONGEST_TEXT = 32_767

_READY: dict[Form, set[type]] = {number: {float, bool}, plain: {float, int, bool, str, type(None)}}
_UNKNOWN = {"type": "Error", "kind": "NImpl"}


@dataclass
class FormulaResult:
    """What came of one evaluation of a formula."""

    rows: Rows = field(default_factory=list)
    untrusted: str = ""  # Why it was refused during the evaluation, if it was.
    broken_rule: str = ""  # Why it was refused afterwards, by one of the `rules`.
    refusal: str = ""  # Why one of our functions gave an error.
    arguments: dict[int | None, Any] = field(default_factory=dict)  # What each guard passed on.


@dataclass
class Task:
    """A formula that is given to the engine."""

    place: Place
    plan: Plan
    areas: list[CellRange]
    under_way: FormulaResult = field(default_factory=FormulaResult)
    outcome: FormulaResult | None = None  # The engine calculates no formula that is part of a circular reference.

    @cached_property
    def reads(self) -> list[CellRange]:
        return [area for number, area in enumerate(self.areas) if number not in self.plan.unread]


class Guards:
    """`finish` is called with each task as soon as its formula has a result."""

    def __init__(self, tasks: Sequence[Task], finish: Callable[[Task], None]) -> None:
        self._tasks, self._finish = tasks, finish

    def register(self, engine: formualizer.Workbook) -> None:
        actions: dict[str, Callable[..., Any]] = {
            plan.ARGUMENT: _argument,
            plan.FALLBACK: _fallback,
            plan.UNLESS_ERROR: _unless_error,
            plan.OWN: _own,
            plan.EACH: _for_each,
            plan.POKER: _poker,
        }
        for name, action in actions.items():
            engine.register_function(name, partial(self._step, action))
        engine.register_function(plan.SUM, without_noise)
        engine.register_function(plan.RESULT, self._result)
        engine.register_function(PART, self._part)

    def _step(self, action: Callable[..., Any], task_id: float, step_id: float, *values: Any) -> Any:
        task = self._tasks[int(task_id)]
        step = task.plan.steps[int(step_id)]
        try:
            result = action(task, step, *map(_checked, step.parts, values))
        except Exception as error:  # The engine would make it #VALUE!, which IFERROR hides.
            task.under_way.untrusted = task.under_way.untrusted or reason_for(error, step.names[0])
            return _UNKNOWN
        if action is _argument:
            task.under_way.arguments[int(step_id)] = result
        return result

    def _result(self, task_id: float, value: Any) -> Any:
        task = self._tasks[int(task_id)]
        outcome, task.under_way = task.under_way, FormulaResult()
        try:
            outcome.rows = [[_stored(cell) for cell in row] for row in as_rows(_checked(task.plan.result, value))]
        except UntrustedError as error:
            outcome.untrusted = outcome.untrusted or str(error)
        if outcome.untrusted:
            outcome.rows = [[_UNKNOWN]]
        task.outcome = outcome
        self._finish(task)
        return outcome.rows[0][0]

    def _part(self, task_id: float, _first_cell: Any, row: float, column: float) -> Any:
        """A later cell of an array's result. Its formula refers to the first cell, so that is calculated first."""
        outcome = self._tasks[int(task_id)].outcome
        return cell_of(outcome.rows, int(row), int(column)) if outcome else _UNKNOWN


def reason_for(error: Exception, name: str) -> str:
    if isinstance(error, UntrustedValueError):
        return str(error.explained(name))
    return str(error) if isinstance(error, UntrustedError) else tr("the engine cannot calculate it")


def side_by_side(values: Sequence[Any]) -> tuple[list[Sequence[Any]], int]:
    """The cells of each value row by row, all stretched to one size, and its width."""
    grids = [as_rows(value) for value in values]
    height, width = max(map(len, grids)), max(len(rows[0]) for rows in grids)
    if height * width > plan.MOST_ARRAY_CELLS or any(
        len(rows) not in (1, height) or len(rows[0]) not in (1, width) for rows in grids
    ):
        refuse_sizes()
    flat: list[Sequence[Any]] = []
    for rows in grids:
        cells = list(chain.from_iterable(rows if len(rows[0]) == width else (row * width for row in rows)))
        flat.append(cells if len(rows) == height else cells * height)
    return flat, width


def _checked(part: Part, value: Any) -> Any:
    if isinstance(value, list):
        if len(value) > 1 or len(value[0]) > 1:
            if not part.is_many:
                raise UntrustedError(tr("it gives several values where one is wanted"))
            return value
        value = value[0][0]
    if isinstance(value, dict) and value["kind"] not in embedded.ERROR_CODES:
        raise UntrustedError(tr("the engine cannot calculate it"))
    return value


def _stored(cell: Any) -> Any:
    is_odd = isinstance(cell, dict) and cell["kind"] not in embedded.ERROR_CODES
    if (
        is_odd
        or (isinstance(cell, float) and not math.isfinite(cell))
        or (isinstance(cell, str) and len(cell) > LONGEST_TEXT)
    ):
        raise UntrustedError(tr("the engine cannot calculate it"))
    return 0.0 if cell is None else cell


def _in_form(form: Form, part: Part, value: Any) -> Any:
    if isinstance(form, RangeForm):
        if isinstance(value, dict) and not form.lone:
            refuse(value)
        return as_rows(value) if isinstance(value, list | dict) or part.is_reference else (form.lone or refuse)(value)
    return embedded.each(partial(taken, form), value)


def _argument(_: Task, step: Step, value: Any) -> Any:
    form = step.forms[0]
    value = _in_form(form, step.parts[0], value)
    if (
        isinstance(form, RangeForm)
        and form.lone is not anything
        and isinstance(value, list)
        and len(value) == len(value[0]) == 1
    ):
        # The engine takes a range of one cell for a literal, so SUM would count the text "2". A blank row stops it.
        return [*value, [None]] if form.lone else refuse(value[0][0])
    return value


def _fallback(task: Task, step: Step, value: Any) -> Any:
    """IFERROR must not hide a failure that got past the guards."""
    if any(guard is not None and guard not in task.under_way.arguments for guard in step.after):
        raise UntrustedError(tr("the engine cannot calculate it"))
    return value


def _unless_error(task: Task, step: Step, value: Any) -> Any:
    """An error among the arguments is the result. The engine may change it, or not look at that argument."""
    return first_error(map(task.under_way.arguments.get, step.after)) or _fallback(task, step, value)


def _own(task: Task, step: Step, *values: Any) -> Any:
    if step.names[0] in OPERATORS:
        result = values[0]
        for sign, right in zip(step.names, values[1:], strict=True):
            try:
                result = _cell_by_cell(OPERATORS[sign].version, OPERATORS[sign].forms, (result, right))
            except UntrustedValueError as error:
                raise error.explained(f'"{sign}"') from None
        return result
    version = BUILT_INS[step.names[0]].version
    assert version
    if not any(isinstance(form, RangeForm) for form in step.forms):
        return _cell_by_cell(version, step.forms, values)
    arguments = list(map(_in_form, step.forms, step.parts, values))
    if failure := first_error(arguments):
        return failure
    arguments = [
        as_rows(value) if isinstance(form, RangeForm) else value
        for form, value in zip(step.forms, arguments, strict=True)
    ]
    # The last row of a column that was cut short stands for the million that follow it.
    is_cut = task.plan.cut_short and len(arguments[-1]) == task.areas[min(task.plan.cut_short)].bottom
    if is_cut and version(*(rows[-1:] for rows in arguments)) != 0:
        raise UntrustedError(tr("it works through a whole column or row. Give a range such as A2:A100"))
    return guarded(version, *arguments)


def _cell_by_cell(version: Any, forms: Sequence[Form], values: Sequence[Any]) -> Any:
    if list not in map(type, values):
        return _one_cell(version, forms, *values)
    columns, width = side_by_side(values)
    cells = None
    # Most arrays need no converting and give no error, and then they take a third of the time.
    if all(set(map(type, column)) <= _READY.get(form, set()) for form, column in zip(forms, columns, strict=True)):
        with suppress(ArithmeticError, ValueError):
            cells = list(map(version, *columns))
    if cells is None or math.inf in cells or -math.inf in cells:
        cells = list(map(partial(_one_cell, version, forms), *columns))
        if version in (power, not_) and (error := first_error(cells)):
            refuse(error)  # In an array, LibreOffice can get a number from an error here.
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _one_cell(version: Any, forms: Sequence[Form], *cells: Any) -> Any:
    arguments = list(map(taken, forms, cells))
    passes_errors = dict in map(type, arguments) and forms[0] is not anything and branch not in forms
    return first_error(arguments) if passes_errors else guarded(version, *arguments)


def _for_each(_: Task, step: Step, *values: Any) -> Any:
    """Broadcast one of the engine's own functions over arrays, by a formula for each cell in a scratch workbook."""
    singles = [at for at, form in enumerate(step.forms) if not isinstance(form, RangeForm)]
    columns, width = side_by_side([values[at] for at in singles])
    count = len(columns[0])
    if count > MOST_CELLS_FOR_EACH:
        raise UntrustedError(
            tr("it gives {name} over {limit:,} values at once", name=step.names[0], limit=MOST_CELLS_FOR_EACH)
        )
    engine = embedded.new_engine()
    arguments: list[Iterator[str]] = []
    for at, value in enumerate(values):
        rows = [[cell] for cell in columns[singles.index(at)]] if at in singles else as_rows(value)
        engine.add_sheet(sheet := f"Argument_{at}")
        engine.set_values_batch(sheet, 1, 1, rows)
        whole = f"{sheet}!A1:{address((len(rows), len(rows[0])))}"
        arguments.append(map(f"{sheet}!A{{}}".format, range(1, count + 1)) if at in singles else repeat(whole))
    engine.add_sheet("Results")
    engine.set_formulas_batch(
        "Results", 1, 1, [[f"={step.names[0]}({','.join(one)})"] for one in zip(*arguments, strict=False)]
    )
    engine.evaluate_all()
    errors = map(first_error, zip(*columns, strict=True))
    cells = [error or _stored(engine.get_value("Results", row, 1)) for row, error in enumerate(errors, 1)]
    return [cells[start : start + width] for start in range(0, count, width)]


def _poker(task: Task, step: Step, *values: Any) -> Any:
    arguments = map(embedded.from_engine, values)
    whole = (
        _full_height(one) if part.area in task.plan.cut_short else one
        for part, one in zip(step.parts, arguments, strict=True)
    )
    result, refusal = embedded.answer_and_refusal(step.names[0], *whole)
    task.under_way.refusal = task.under_way.refusal or refusal
    return result


def _full_height(rows: Rows) -> Rows:
    """Our functions know a whole column by its height, which may be that of an old .xls sheet."""
    return rows + [[None] * len(rows[0])] * ((65_536 if len(rows) <= 65_536 else LAST_ROW) - len(rows))
