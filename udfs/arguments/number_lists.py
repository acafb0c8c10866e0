"""Lists of chips or money: splitting one text into its numbers, and refusing cells whose spellings disagree."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from datetime import date, time, timedelta

from pokersheets.core import checks
from pokersheets.core.language import Text

from ..cells import Grid, is_blank
from .number_text import Reading, is_number, read_number, tidy, unreadable
from .repeats import count_and_amount

LONGEST_LIST = 200_000
# Beside 850k, a number under 1,000 has probably lost its suffix if the next larger amount is this many times it.
_SUSPECT_GAP = 100

_SEPARATOR = re.compile(r"\r\n|[;/\n\r\t]|,\s")
_ONE_OR_SEVERAL = Text(
    "{name}: {value} could be one number or several, or be split in more than one way. "
    "Separate the numbers with semicolons, as in 5000; 3000; 2000, and write one number with no marks."
)
HEADING = Text("{name}: {value} is not a number. If it is a heading, start the range after it.")
_OTHER_MARKS = Text(
    "{name}: {value} could be {a} or {b}, because {other} uses its marks the other way. "
    "Write them all alike, or with no mark for thousands."
)
_LOST_THOUSANDS = Text(
    "{name}: {value} is a number under 1,000 beside the text {other}. A spreadsheet turns a pasted 850.000 into 850, "
    "so it may have lost its thousands. Type the values again as plain numbers."
)
_LOST_SUFFIX = Text(
    "{name}: {value} is very small beside {other}, so it may have lost its k or M. "
    "Add it, or write every amount in full."
)
_REPEATED = Text(
    "{name}: {value} stands for several amounts, as only prizes and other_stacks may. Write them one by one."
)
_AMONG_AMOUNTS = Text("{name}: {value} is a percentage among amounts. Write them all alike.")
_AMONG_CHIPS = Text("{name}: {value} is in big blinds, and {other} is not. Write them all alike.")
_OTHER_CURRENCY = Text("{name}: {value} is not in the currency of {other}. Use one.")


def listed_cells(grid: Grid) -> Grid:
    """A row or column as it is, and one text as a column of its numbers."""
    grid.refuse_block()
    if grid.is_single and isinstance(grid.cells[0], str):
        parts = split_list(grid.cells[0], grid.name)
        return Grid(grid.name, parts, height=len(parts))
    return grid


def split_list(text: str, name: str) -> list[str]:
    """The numbers in one text, still as text. An empty place between two separators is kept, as a blank."""
    text = checks.text_within_limit(text, name, LONGEST_LIST).strip().rstrip(";,")
    if not _SEPARATOR.search(text):
        return _split_on_bare_marks(tidy(text), name)
    parts = [part.strip() for part in _SEPARATOR.split(text)]
    for part in () if re.search(r"[;/\n\r\t]", text) else parts:
        # In "5000,3000, 2000" the first comma has lost its space.
        if re.fullmatch(r"0\d\d", part) or (re.fullmatch(r"\d+,\d+", part) and not read_number(part, name).grouped):
            raise unreadable(_ONE_OR_SEVERAL, name, text)
    return parts


def _split_on_bare_marks(text: str, name: str) -> list[str]:
    if sides := count_and_amount(text):
        # In "2 x 70,30" the comma may start the next amount. In "45 x 12,500" it plainly does not.
        if not re.fullmatch(r"\d\d?,\d{3}", sides[1]) and len(_split_on_bare_marks(sides[1], name)) > 1:
            raise unreadable(_ONE_OR_SEVERAL, name, text)
        return [text]
    splits = [parts for mark in " ," if _is_list(parts := text.split(mark))]
    if not splits:
        return [text]
    parts = splits[0]
    is_one = is_number(text)
    # A suffix belongs to the digits before the comma too: 2,500k is not 2 and 500k, nor 1,5M,1M three numbers.
    has_suffix = " " not in text and re.search(r"(?:^|,)\D{0,3}\d{1,3},\d{1,3}[kKmMbB]", text)
    if len(parts) == 2 and (has_suffix or (is_one and not read_number(text, name, big_blinds=True).bare)):
        return [text]
    # 1,500,2,300 cannot be one number, but it is as likely two as four.
    if has_suffix or is_one or re.fullmatch(r"\d{1,3}([, ])\d{3}(?:\1\d{3})*(?:\1\d{1,2}(?:\1\d{3})+)+", text):
        raise unreadable(_ONE_OR_SEVERAL, name, text)
    return parts


def _is_list(parts: Sequence[str]) -> bool:
    # Nobody lists a number as 000 or 050, so such a part is a group of thousands.
    return len(parts) > 1 and all(is_number(part) and not re.match(r"0\d", part) for part in parts)


def true_number(cell: object, label: str) -> float:
    """A cell that is not text, as a number."""
    if isinstance(cell, date | time | timedelta):
        raise unreadable(
            Text("{name}: {value} is a date or a time. Format it as a number, and retype it."), label, cell
        )
    return checks.number(cell, label)


def read_amounts(
    cells: Sequence[object], label: Callable[[int], str], *, is_range: bool = True, big_blinds: bool = False
) -> list[float | None]:
    """The chips or money in each cell, None for a blank. `label` names a cell, by its index, for a message."""
    values: list[float | None] = []
    texts: dict[int, Reading] = {}
    known: dict[str, Reading] = {}  # A tier repeats one text many times.
    for index, cell in enumerate(cells):
        if is_blank(cell):
            values.append(None)
        elif isinstance(cell, str):
            if cell not in known:
                if is_range and len(cells) > 1 and not re.search(r"\d", cell) and all(map(is_blank, cells[:index])):
                    raise unreadable(HEADING, label(index), cell)
                known[cell] = _read_text(cell, label(index), big_blinds)
            texts[index] = known[cell]
            values.append(known[cell].value)
        else:
            values.append(true_number(cell, label(index)))
    if texts:
        _refuse_contradictions(cells, values, texts, label)
        _refuse_lost_suffix(cells, values, texts, label)
    return values


def _read_text(text: str, label: str, big_blinds: bool) -> Reading:
    if count_and_amount(text):
        raise unreadable(_REPEATED, label, text)
    reading = read_number(text, label, big_blinds=big_blinds)
    checks.number(reading.value, label)
    return reading


def _refuse_lost_suffix(
    cells: Sequence[object], values: Sequence[float | None], texts: dict[int, Reading], label: Callable[[int], str]
) -> None:
    """Refuse 1.2 beside 850k. A short stack, or the foot of a ladder, is not so far below the next amount."""
    scaled = {index for index, reading in texts.items() if reading.scaled}
    if not scaled:
        return
    sizes = sorted({value for value in values if value})
    for index, value in enumerate(values):
        if value and 0 < value < min(1000, sizes[-1]) and index not in scaled:
            next_larger = sizes[bisect_right(sizes, value)]
            if next_larger >= _SUSPECT_GAP * value:
                raise unreadable(_LOST_SUFFIX, label(index), cells[index], other=cells[min(scaled)])


def _refuse_contradictions(
    cells: Sequence[object], values: Sequence[float | None], texts: dict[int, Reading], label: Callable[[int], str]
) -> None:
    user_of_mark = {reading.decimal_mark: cells[index] for index, reading in texts.items() if reading.decimal_mark}
    for index, one in texts.items():
        if other := user_of_mark.get(one.lone_mark):
            raise unreadable(_OTHER_MARKS, label(index), cells[index], a=one.value, b=one.value / 1000, other=other)
    if grouped := next((cells[index] for index, reading in texts.items() if reading.grouped), None):
        for index, value in enumerate(values):
            if value and 0 < value < 1000 and index not in texts:
                raise unreadable(_LOST_THOUSANDS, label(index), value, other=grouped)
    percents = [index for index, reading in texts.items() if reading.percent]
    # A cell formatted as a percentage holds a fraction, so a fraction may stand beside percent text.
    if percents and any(value and value > 1 for value in values):
        raise unreadable(_AMONG_AMOUNTS, label(percents[0]), cells[percents[0]])
    if in_blinds := [index for index, reading in texts.items() if reading.big_blinds]:
        for index, value in enumerate(values):
            if value and not (index in texts and texts[index].big_blinds):
                raise unreadable(_AMONG_CHIPS, label(in_blinds[0]), cells[in_blinds[0]], other=cells[index])
    signs = [(index, sign) for index, one in texts.items() if (sign := one.currency[-1:]) and not sign.isalpha()]
    for index, sign in signs:
        if sign != signs[0][1]:
            raise unreadable(_OTHER_CURRENCY, label(index), cells[index], other=cells[signs[0][0]])
