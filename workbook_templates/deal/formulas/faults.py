"""Faults that only a sheet can have: a cell that cannot be read, and rows that were moved or overrun."""

from collections.abc import Callable, Iterable, Iterator

from pokersheets.core.deal.inputs import CELLS, GROUPS, INPUTS, Input, Kind

from ...kit import Area, Expr, Term, Text, Workings, each, first_of, fx, join, phrase
from ...kit.banner import stop
from ...kit.frames import frame_of
from .entries import BAD, TypedInputs, group_name
from .rules import first_row

MOVED = Text("{tab} tab: rows or cells were inserted or deleted. Undo that, or start from a new copy.")
_NOT_WHOLE = Text("must be a whole number.")
_OVERRUN = Text(
    "{where}: something was typed or pasted just outside these cells, where it would not count. Clear it. For a "
    "longer list, pokersheets deal writes this sheet again with more rows."
)


class CellFaults:
    """`outside` is filled in by the tabs: for each group of lists, how many cells above and below it are not empty."""

    def __init__(self, workings: Workings, entries: TypedInputs) -> None:
        self._workings, self._entries = workings, entries
        self.outside = {group_name(group): workings.figure("cells outside a list", None) for group in GROUPS}

    def of_layout(self) -> Iterator[Expr]:
        entries = self._entries
        for tab in dict.fromkeys(one.tab for one in INPUTS.values()):
            frames = (frame_of(name) for name, one in CELLS.items() if one.tab is tab)
            changed = [(fx.ROWS(frame) * fx.COLUMNS(frame)).ne(3) for frame in frames]
            for group in (group for group in GROUPS if INPUTS[group_name(group)].tab is tab):
                # A list that has slid along its neighbours pairs a stack with the wrong name.
                first, *others = (fx.SUMPRODUCT(fx.ROW(frame_of(name))) for name in group)
                changed += [fx.ROWS(frame_of(name)).ne(len(entries.rows[name]) + 2) for name in group]
                changed += [other.ne(first) for other in others]
            yield stop(fx.IFERROR(fx.OR(*changed), True), phrase(MOVED, tab=tab))
        for name, count in self.outside.items():
            yield stop(count > 0, phrase(_OVERRUN, where=entries.where(name)))

    def of_inputs(self, names: Iterable[str]) -> Iterator[Expr]:
        entries = self._entries
        for name in (name for name in names if name in entries.typed and INPUTS[name].kind is not Kind.TEXT):
            one, typed, row = INPUTS[name], entries.typed[name], None
            cell: Expr = typed
            if name in CELLS:
                is_wrong = self._is_wrong(name, lambda area: area)
            else:
                row = first_row(self._workings, f"bad cell of {name}", self._is_wrong(name, each), entries.rows[name])
                is_wrong, cell = row > 0, fx.INDEX(typed, row)
            yield stop(is_wrong, join(entries.where(name, row), ": “", one.label, "” ", _what_is_wrong(cell, one)))
            if one.kind is Kind.PERCENT and name in CELLS:
                too_high = join(entries.where(name), ": “", one.label, "” ", Text("is over 100%."))
                yield stop(entries.values[name] > 1, too_high)

    def _is_wrong(self, name: str, read: Callable[[Area], Expr]) -> Expr:
        typed, values = read(self._entries.typed[name]), self._entries.values
        return typed.ne("") & typed.ne(read(values[name])) if name in values else typed.eq(BAD)


def _what_is_wrong(typed: Expr, one: Input) -> Term:
    if not isinstance(one.kind, Kind):
        return Text("must be chosen from the list.")
    not_a_number = {Kind.WHOLE: _NOT_WHOLE, Kind.PERCENT: Text("is not a percentage. Type one such as 10%.")}
    return first_of(
        (
            ~fx.ISNUMBER(typed),
            not_a_number.get(
                one.kind, Text("is not a number, or could mean two. Type it again, such as 42000 or 42k.")
            ),
        ),
        (typed < 0, Text("is negative.")),
        (typed > fx.INT(typed), _NOT_WHOLE),
        otherwise=Text("is too large."),
    )
