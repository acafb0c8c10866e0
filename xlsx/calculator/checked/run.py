"""One calculation of a user's workbook: the value of each formula that can be trusted, and why the others cannot."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial

import formualizer

from pokersheets.core.language import tr
from pokersheets.udfs.cells import CellError

from ...file.addresses import Place, address, reference_to
from .. import embedded
from .call_checks import CallChecks
from .dependents import resting_on
from .forms import UntrustedError
from .formula_rewrite import plan_for
from .guards import PART, FormulaResult, Guards, Task
from .references import CellRange, References
from .source import Source
from .unknown_spills import resting_on_any_size

Progress = Callable[[int, int], None]  # Called with the number of formulas done, and the total.

_MOST_ROUNDS = 10


class Run:
    """`fills` is the area that each formula is taken to fill. A spill may turn out to need another."""

    def __init__(
        self, source: Source, fills: dict[Place, CellRange], untrusted: dict[Place, str], progress: Progress
    ) -> None:
        self.fills = fills
        self.untrusted = source.unreadable | untrusted
        self._source = source
        self._cells = {sheet: dict(constants) for sheet, constants in source.constants.items()}
        self._checks = CallChecks(source, References(source.parts, list(self._cells), self._spills()), self._cells)
        tasks = self._planned(progress)
        reads = {task.place: task.reads for task in tasks}
        hopeless = resting_on(self.untrusted, reads, fills)
        tasks = [task for task in tasks if task.place not in hopeless]
        engine = self._calculate(tasks, progress)
        self.outcomes: dict[Place, FormulaResult] = {task.place: task.outcome for task in tasks if task.outcome}
        self._keep_values()
        doubts = {}
        for task in tasks:
            if not task.outcome:
                is_circular = embedded.from_engine(engine.get_value(task.place[0], *task.place[1])) == CellError("Circ")
                why = tr("it is part of a circular reference") if is_circular else tr("the engine cannot calculate it")
                self.untrusted.setdefault(task.place, why)
            elif doubt := self._checks.finish(task):
                doubts[task.place] = doubt
        causes = resting_on_any_size(self.untrusted | doubts, reads, fills, set(_dynamic(source)), source.constants)
        self.dependents = {place for place, cause in causes.items() if cause != place and place not in self.untrusted}
        rested = {place: tr("it depends on {cell}", cell=reference_to(causes[place])) for place in self.dependents}
        self.untrusted = doubts | rested | self.untrusted

    def value(self, place: Place) -> object:
        return embedded.from_engine(self._cells[place[0]].get(place[1]))

    def _spills(self) -> dict[Place, CellRange]:
        return {place: self.fills[place] for place, formula in self._source.formulas.items() if formula.is_array}

    @contextmanager
    def _unless_untrusted(self, place: Place) -> Iterator[None]:
        try:
            yield
        except UntrustedError as error:
            self.untrusted[place] = str(error)
        except RecursionError:
            self.untrusted[place] = tr("it is nested too deeply, or a name in it refers to itself")

    def _planned(self, progress: Progress) -> list[Task]:
        tasks, plan_once = [], cache(plan_for)
        last_row = max(self._source.last_row, *(area.bottom for area in self.fills.values()), 1)
        for count, (place, formula) in enumerate(self._source.formulas.items()):
            if not count % 1000:
                progress(0, len(self._source.formulas))
            if place in self.untrusted:
                continue
            with self._unless_untrusted(place):
                text, shift = self._source.text_of(place)
                shape, areas = self._checks.references.shape(text, place, shift)
                plan = plan_once(shape, tuple(area.size for area in areas), is_array=formula.is_array)
                self._source.refuse_settings(place[0], plan.functions)
                if plan.asks_own_place and self.fills[place].size != (1, 1) and not formula.is_dynamic:
                    raise UntrustedError(tr("{name} is not supported with these arguments", name="ROW, COLUMN"))
                tasks.append(Task(place, plan, plan.placed(areas, place, last_row)))
        return tasks

    def _calculate(self, tasks: list[Task], progress: Progress) -> formualizer.Workbook:
        engine = embedded.new_engine()
        done: set[Place] = set()

        def finish(task: Task) -> None:
            done.add(task.place)
            self._checks.start(task)

        Guards(tasks, finish).register(engine)
        for sheet in self._cells:
            engine.add_sheet(sheet)
        for sheet, constants in self._cells.items():
            for (row, column), value in constants.items():
                engine.set_value(sheet, row, column, value)
        written = cache(CellRange.__str__)
        readable: set[int] = set()
        for number, task in enumerate(tasks):
            sheet, (row, column) = task.place
            text = task.plan.result.text.format(
                *map(written, task.areas), id=number, row=row, column=column, areas=task.areas
            )
            with self._unless_untrusted(task.place):
                if id(task.plan) not in readable:
                    _check_depth(text)
                    readable.add(id(task.plan))
                engine.set_formula(sheet, row, column, text)
                for _, (at, across) in self.fills[task.place].places()[1:]:
                    part = f"={PART}({number},{address((row, column))},{at - row},{across - column})"
                    engine.set_formula(sheet, at, across, part)
        embedded.evaluate(engine, lambda: progress(len(done), len(tasks)))
        return engine

    def _keep_values(self) -> None:
        for (sheet, (top, left)), outcome in self.outcomes.items():
            value_at = partial(embedded.cell_of, outcome.rows)
            for _, (row, column) in self.fills[sheet, (top, left)].places():
                self._cells[sheet][row, column] = value_at(row - top, column - left)


def settled_run(source: Source, progress: Progress) -> Run:
    """Calculate until each spill's range fits its result. One run is usually enough, as the file has the ranges."""
    fills, untrusted = dict(source.fills), dict[Place, str]()
    spills = _dynamic(source)
    for rounds in range(_MOST_ROUNDS + len(spills) + 1):
        run = Run(source, fills, untrusted, progress)
        wanted = {place: _area_of(place, run.outcomes[place]) for place in spills if _has_result(run, place)}
        changed = {place: area for place, area in wanted.items() if area != fills[place]}
        if not changed:
            break
        fills = fills | changed
        for place in changed if rounds >= _MOST_ROUNDS else source.blocked(changed, fills):
            untrusted[place] = tr("its result has no room to spill")
            fills[place] = source.fills[place]
    return run


def _dynamic(source: Source) -> list[Place]:
    return [place for place, formula in source.formulas.items() if formula.is_array and formula.is_dynamic]


def _has_result(run: Run, place: Place) -> bool:
    return place in run.outcomes and not run.outcomes[place].untrusted


def _area_of(place: Place, outcome: FormulaResult) -> CellRange:
    sheet, (row, column) = place
    return CellRange(sheet, row, column, row + len(outcome.rows) - 1, column + len(outcome.rows[0]) - 1)


def _check_depth(formula: str) -> None:
    try:
        formualizer.parse(formula)
    except formualizer.ParserError:
        raise UntrustedError(tr("it is nested too deeply, or a name in it refers to itself")) from None
