"""Applying the rules to each call that a formula made, once the values of its arguments are known."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from pokersheets.core.language import tr

from ...file.addresses import Position
from ..embedded import as_rows
from .built_ins import BUILT_INS
from .contents import Contents, columns_of
from .forms import RangeForm, UntrustedError, UntrustedValueError, ValueType, first_error, key, refuse
from .guards import FormulaResult, Task, reason_for, side_by_side
from .plan import Step
from .references import CellRange, References
from .source import Source

_UNREAD = object()


class CallChecks:
    """`cells` must hold every formula's value before `finish` is called."""

    def __init__(self, source: Source, references: References, cells: Mapping[str, Mapping[Position, Any]]) -> None:
        self.references = references
        self._cells = cells
        columns = cache(lambda sheet: columns_of(cells[sheet]))
        self._contents = cache(lambda area: Contents(area, columns(area.sheet)))
        self._hidden_rows = cache(lambda sheet: source.sheets[sheet].hidden_rows())
        self._subtotals = cache(partial(_subtotals, source))

    def start(self, task: Task) -> None:
        """Check at once the calls that refer to no cells, so that their arrays can be freed."""
        assert task.outcome
        for call in task.plan.calls:
            if not _needs_cells(call):
                self._check(task, task.outcome, call)
                for part in call.parts:
                    task.outcome.arguments.pop(part.step, None)

    def finish(self, task: Task) -> str:
        """Why the formula is not trusted, or "". The cells that OFFSET and INDIRECT read are added to `task.reads`."""
        assert task.outcome
        for call in filter(_needs_cells, task.plan.calls):
            self._check(task, task.outcome, call)
        return task.outcome.untrusted or task.outcome.broken_rule

    def _check(self, task: Task, outcome: FormulaResult, call: Step) -> None:
        reaches = call.names[0] in ("OFFSET", "INDIRECT")
        # The last part of OFFSET or INDIRECT is the value that it read, which may be missing.
        if any(
            part.step is not None and part.step not in outcome.arguments
            for part in call.parts[: -1 if reaches else None]
        ):
            return  # Its branch was not taken.
        values = [
            outcome.arguments.get(part.step, _UNREAD)
            if part.step is not None
            else part.value
            if part.area is None
            else task.areas[part.area]
            for part in call.parts
        ]
        try:
            if reaches:
                self._check_reach(task, *values)
            else:
                self._apply_rule(call, values)
        except (UntrustedError, UntrustedValueError) as error:
            outcome.broken_rule = outcome.broken_rule or reason_for(error, call.names[0])

    def _apply_rule(self, call: Step, values: list[Any]) -> None:
        name, singles = call.names[0], []
        for at, (form, value) in enumerate(zip(call.forms, values, strict=True)):
            if not isinstance(form, RangeForm):
                singles.append(at)
            elif isinstance(value, CellRange | list):
                values[at] = self._contents(value) if isinstance(value, CellRange) else Contents.of_array(value)
                values[at].refuse(*form.refuses)
                if name == "SUBTOTAL":
                    self._check_subtotal(value)
        rule = BUILT_INS[name].rule
        for cells in zip(*side_by_side([values[at] for at in singles])[0], strict=True) if singles else [()]:
            error = first_error(cells)
            if rule and (not error or (call.forms[0] is key and not first_error(cells[1:]))):
                rule(*(dict(enumerate(values)) | dict(zip(singles, cells, strict=True))).values())

    def _check_subtotal(self, area: Any) -> None:
        if not isinstance(area, CellRange) or Contents(area, self._subtotals(area.sheet)).count(ValueType.NUMBER):
            raise UntrustedError(tr("{name} is not supported with these arguments", name="SUBTOTAL"))
        hidden = self._hidden_rows(area.sheet)
        if bisect_left(hidden, area.top) != bisect_left(hidden, area.bottom + 1):
            raise UntrustedError(tr("SUBTOTAL is not supported over hidden rows"))

    def _check_reach(self, task: Task, start: Any, *others: Any) -> None:
        """OFFSET or INDIRECT must have read the cells' final values, and not ones that were still to be calculated."""
        *moves, read = others
        if error := first_error((start, *moves)):
            return None if isinstance(read, dict) else refuse(error)
        if isinstance(start, CellRange):
            down, across, height, width = map(int, (*moves, *start.size[len(moves) - 2 :]))
            top, left = start.top + down, start.left + across
            area = CellRange(start.sheet, top, left, top + height - 1, left + width - 1)
        else:
            area = self.references.area(start, task.place[0])
        if min(area.top, area.left) < 1:
            refuse(min(moves))
        if read is _UNREAD and not (task.outcome and task.outcome.untrusted):
            return None  # Its branch was not taken.
        task.reads.append(area)
        rows, cells = as_rows(read), self._cells[area.sheet]
        is_whole = area.size == (len(rows), len(rows[0]))
        if not is_whole or [cell for row in rows for cell in row] != [cells.get(at) for _, at in area.places()]:
            raise UntrustedError(tr("the engine cannot calculate it"))
        if area.covers(CellRange(task.place[0], *task.place[1], *task.place[1])):
            raise UntrustedError(tr("it is part of a circular reference"))
        return None


def _needs_cells(call: Step) -> bool:
    return call.names[0] == "INDIRECT" or any(part.area is not None for part in call.parts)


def _subtotals(source: Source, sheet: str) -> Any:
    """The cells that hold a SUBTOTAL or an AGGREGATE, which a SUBTOTAL over them would leave out."""
    places = [place for place in source.formulas if place[0] == sheet]
    texts = {
        place[1]: source.formulas[place].text or source.text_of(place)[0]
        for place in places
        if source.formulas[place].attributes.get("t") != "dataTable"
    }
    return columns_of(
        {at: 1 for at, text in texts.items() if "SUBTOTAL(" in text.upper() or "AGGREGATE(" in text.upper()}
    )
