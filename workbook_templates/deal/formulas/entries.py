"""What was typed, made safe to calculate with, and where each input is."""

from functools import partial
from typing import NamedTuple

from pokersheets.core.checks import LARGEST_AMOUNT
from pokersheets.core.deal.inputs import CELLS, COLOUR_COUNT, GROUPS, INPUTS, LADDER, NOTES, ROSTER, TABLE, Input, Kind
from pokersheets.core.deal.terms import Choice

from ...kit import Area, Expr, Term, Text, Workings, each, first_of, fx, join, phrase
from ...kit.frames import frame_of, framed_cell

BAD = "bad"
_NO_BREAK_SPACE = "\u00a0"  # Web pages are full of them.
_LONGEST_NAME = 200


class Room(NamedTuple):
    """How many rows each group of lists has. The count by colour has as many as the table."""

    table: int
    roster: int
    ladder: int


class TypedInputs:
    """`typed` has a blank, a text, a number, the position of a choice from 1, or BAD.

    `values` has the numbers alone, within their limits and with 0 for the rest, so a cell is sound if the two agree.
    The tabs fill in `addresses` as they draw each input.
    """

    def __init__(self, workings: Workings, room: Room) -> None:
        self._workings = workings
        self.seats, self.people, self.places = (workings.listed("row", range(1, rows + 1)) for rows in room)
        self.rows = (
            dict.fromkeys(TABLE | COLOUR_COUNT, self.seats)
            | dict.fromkeys(ROSTER, self.people)
            | dict.fromkeys(LADDER, self.places)
        )
        self.typed: dict[str, Area] = {}
        self.values: dict[str, Area] = {}
        for name, one in INPUTS.items():
            if one.kind is not Kind.DATE and name not in NOTES:
                self._read(name, one)
        # Each holds the address of a single input, or the column letter of a list.
        self.addresses = {name: workings.figure(f"{name} is at", None) for name in INPUTS}
        self.rows_above = {group_name(group): workings.figure("row above a list", None) for group in GROUPS}

    def has(self, name: str) -> Expr:
        """Whether it is filled in. For a list, row by row."""
        return (self.typed[name] if name in CELLS else each(self.typed[name])).ne("")

    def number(self, name: str, if_blank: Expr | float | None = None) -> Expr:
        """A single input, 0 if it is wrong."""
        default = CELLS[name].default
        blank = default if if_blank is None and isinstance(default, float) else if_blank
        return self.values[name] if blank is None else fx.IF(self.has(name), self.values[name], blank)

    def choice(self, name: str) -> Expr:
        """The position in its list of what was chosen, from 1. The first is the default."""
        return fx.MAX(1, self.typed[name])

    def chose(self, name: str, choice: Choice) -> Expr:
        return self.choice(name).eq(position_of(choice))

    def keys(self, name: str) -> Area:
        """A list of names, as MATCH can compare them: it would take *, ? and ~ for wildcards."""

        def key(typed: Area) -> Expr:
            text = fx.LEFT(fx.LOWER(typed), _LONGEST_NAME)
            for wildcard, stand_in in zip("*?~", "∗⁇∼", strict=True):
                text = fx.SUBSTITUTE(text, wildcard, stand_in)
            return text

        return self._workings.column(f"{name}, to compare", key, self.typed[name])

    def where(self, name: str, row: Expr | None = None) -> Expr:
        """Such as "Deal tab, cell C9". For a list with no `row`, or with row 0, it names the whole range."""
        tab, address = INPUTS[name].tab, self.addresses[name]
        if name in CELLS:
            return phrase(Text("{tab} tab, cell {cell}"), tab=tab, cell=address)
        above = self.rows_above[group_name(next(group for group in GROUPS if name in group))]
        cells = join(address, above + 1, ":", address, above + len(self.rows[name]))
        whole = phrase(Text("{tab} tab, cells {cells}"), tab=tab, cells=cells)
        if row is None:
            return whole
        return fx.IF(row > 0, phrase(Text("{tab} tab, cell {cell}"), tab=tab, cell=join(address, above + row)), whole)

    def _read(self, name: str, one: Input) -> None:
        workings = self._workings
        if name in CELLS:
            typed = workings.figure(name, self._as_typed(framed_cell(name), one))
        else:
            # The first cell of a frame is its edge.
            rows = len(self.rows[name])
            typed = workings.numbered(name, lambda at: self._as_typed(fx.INDEX(frame_of(name), at), one), rows, first=2)
        self.typed[name] = typed
        if isinstance(one.kind, Kind) and one.kind is not Kind.TEXT:
            value = partial(_within_limits, kind=one.kind)
            self.values[name] = workings.cell(value(typed)) if name in CELLS else workings.column("or 0", value, typed)

    def _as_typed(self, cell: Expr, one: Input) -> Expr:
        text = fx.TRIM(fx.SUBSTITUTE(cell, _NO_BREAK_SPACE, " "))
        if one.kind is Kind.TEXT:
            return fx.IFERROR(text, "")
        if isinstance(one.kind, Kind):
            value = fx.IF(fx.ISNUMBER(cell), cell, BAD if one.kind is Kind.PERCENT else self._number_in(cell, text))
        else:
            word = join("|", fx.SUBSTITUTE(fx.SUBSTITUTE(fx.LOWER(text), "-", " "), "_", " "), "|")
            known = ((fx.ISNUMBER(fx.FIND(word, f"|{'|'.join(one.spellings)}|")), position_of(one)) for one in one.kind)
            value = first_of(*known, otherwise=BAD)
        return fx.IFERROR(fx.IF(text.eq(""), "", value), BAD)

    def _number_in(self, cell: Expr, text: Expr) -> Expr:
        """A text such as 42k, 2.5M or 2,5M. Written with an exponent, it cannot be taken for a date or a time.

        Three digits after the mark could be thousands or decimals, so that is BAD.
        """
        # Each formula finds the decimal mark. A cell of its own would keep the mark of the computer that saved it.
        mark = fx.MID(join(0.5, ""), 2, 1)
        scaled = fx.SUBSTITUTE(fx.SUBSTITUTE(join(fx.LOWER(text), "e0"), "ke0", "e3"), "me0", "e6")
        third_decimal = fx.MID(cell, fx.FIND(".", fx.SUBSTITUTE(cell, ",", ".")) + 3, 1)
        number = fx.VALUE(fx.SUBSTITUTE(fx.SUBSTITUTE(scaled, ".", mark), ",", mark))
        return fx.IF(fx.ISNUMBER(fx.VALUE(third_decimal)), BAD, number)


def group_name(group: dict[str, Input]) -> str:
    """A group of lists goes by the name of its first."""
    return next(iter(group))


def position_of(choice: Choice) -> int:
    return list(type(choice)).index(choice) + 1


def row_of(key: Expr, keys: Area) -> Expr:
    """The first row that has this name, or 0."""
    return fx.IF(key.eq(""), 0, fx.IFERROR(fx.MATCH(key, keys, 0), 0))


def repeats_a_name(workings: Workings, keys: Area, rows: Area) -> Expr:
    """For each row, whether an earlier row has its name."""
    first = each(workings.column("first row with the name", lambda key: row_of(key, keys), keys))
    return (first > 0) & (first < rows)


def looked_up(column: Area, row: Expr, otherwise: Term = 0) -> Expr:
    return fx.IF(row > 0, fx.INDEX(column, row), otherwise)


def _within_limits(typed: Area, kind: Kind) -> Expr:
    # MAX and SUM skip a text.
    at_least = fx.MAX(fx.SUM(typed), -LARGEST_AMOUNT) if kind is Kind.CHANGE else fx.MAX(typed, 0)
    return fx.MIN(fx.INT(at_least) if kind is Kind.WHOLE else at_least, LARGEST_AMOUNT)
