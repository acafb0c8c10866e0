"""Kinds of argument that hold cards, hands and ranges of hands, or a table of hand frequencies."""

import re
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from pokersheets.core.cards.combos import CHART_SIDE
from pokersheets.core.cards.games import read_game
from pokersheets.core.cards.notation.card_text import not_cards
from pokersheets.core.checks import Floats
from pokersheets.core.errors import InputError, UnreadableError, shown
from pokersheets.core.language import Text

from ..cells import Grid, Percent, is_blank, is_zero
from ..declaration import Argument
from . import single
from .misplaced import ending_in
from .number_lists import HEADING, listed_cells, true_number
from .number_text import read_number, unreadable
from .seats import NumberList

MOST_FILLED_CELLS = 2_000

_TYPED_AS_A_TIME = 22 / 24  # A spreadsheet stores the weighted pair 22:50 as a time, a fraction of at least this.
_TWO_RANKS = re.compile("[2-9]{2}")
_TENS = 1010
_SHARE_OR_HAND = Text(
    "{name}: {value} could be a percentage or a hand. For the best hands, write top {value}%. "
    "For the hand, write {hand}s, {hand}o or both."
)
_BARE_SHARE = Text("{name}: {value} is not a hand. For the best hands, write top {value}%.")
_NOT_A_CHART = Text("{name} is {rows:,} by {columns:,} cells. A chart of weights must be 13 by 13, without headings.")
_CHART_AS_PLAYER = Text("{name} needs one cell for each player. To use a chart, put RANGE_TEXT of it in that cell.")
_NOT_A_LINE = Text("{name} must be one row or one column, a cell a player. Join single cards with A2:A7&B2:B7.")
_NOT_A_HAND = Text(
    "{name}: {value} is not a hand or a range of hands, such as AhKh, 22+ or top 15%. "
    "If the spreadsheet changed what you typed to a date or a number, format the cell as text and type it again."
)


@dataclass(frozen=True)
class HandList:
    """A row or column with a cell for each player, in which a blank is an empty seat."""

    texts: list[str]
    seats: NumberList  # For laying out results; its values are not used.


def cards(grid: Grid, between_cells: str = " ") -> str:
    """Cards in one cell, or spread over several."""
    filled = _filled(grid)
    for index, cell in filled.items():
        if not isinstance(cell, str):
            raise not_cards(grid.label(index), cell)
    return between_cells.join(map(str, filled.values()))


def hand_range(grid: Grid) -> str | Floats:
    """A range of hands in one cell or spread over several, or a 13 by 13 chart of weights."""
    filled = _filled(grid)
    if grid.height == grid.width == CHART_SIDE and all(map(_is_weight, filled.values())):
        weights = np.zeros(len(grid.cells))
        for index, cell in filled.items():
            weights[index] = cell if isinstance(cell, bool) else single.ratio(Grid(grid.label(index), [cell]))
        return weights.reshape(CHART_SIDE, CHART_SIDE)
    if not grid.is_single and any(isinstance(cell, int | float) and 0 < cell <= 1 for cell in filled.values()):
        raise UnreadableError(_NOT_A_CHART.format(name=grid.name, rows=grid.height, columns=grid.width))
    return ", ".join(_hand_or_range(grid, index) for index in filled)


def opponent_range(grid: Grid) -> str | Floats:
    """As `hand_range`, but the text 75 alone is refused too: of an opponent, it more likely means 75%."""
    return hand_text(grid, 0) if grid.is_single else hand_range(grid)


def hands(grid: Grid) -> HandList:
    if grid.height > 1 and grid.width > 1:
        is_chart = grid.height == grid.width == CHART_SIDE
        raise UnreadableError((_CHART_AS_PLAYER if is_chart else _NOT_A_LINE).format(name=grid.name))
    taken = list(_filled(grid))
    return HandList([hand_text(grid, index) for index in taken], NumberList.in_grid(grid, np.zeros(len(taken)), taken))


def hand_text(grid: Grid, index: int) -> str:
    """A player's hand or range. A spreadsheet stores a typed 99 or 15% as a number, and 25 may be 25% or 5-2."""
    cell = grid.cells[index]
    if isinstance(cell, str):
        if _TWO_RANKS.fullmatch(cell.strip()):
            return _pair(int(cell), grid.label(index))
        return cell
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        if isinstance(cell, Percent) or (0 < cell < _TYPED_AS_A_TIME and round(cell * 1000, 9).is_integer()):
            return f"top {cell * 100:.12f}".rstrip("0").rstrip(".") + "%"
        if 1 < cell <= 109 or cell == _TENS:
            return _pair(cell, grid.label(index))
    raise UnreadableError(_NOT_A_HAND.format(name=grid.label(index), value=shown(cell)))


def _hand_or_range(grid: Grid, index: int) -> str:
    """As `hand_text`, but text with the higher rank first is that hand: "72" is written like "AK"."""
    cell = grid.cells[index]
    if isinstance(cell, str) and _TWO_RANKS.fullmatch(ranks := cell.strip()) and ranks[0] > ranks[1]:
        return cell
    return hand_text(grid, index)


def _pair(number: float, label: str) -> str:
    """The pair that a number spells. Any other number is refused, with the ways to write what it may mean."""
    digits = f"{number:.12g}"
    if number == _TENS or (_TWO_RANKS.fullmatch(digits) and digits[0] == digits[1]):
        return digits
    if _TWO_RANKS.fullmatch(digits):
        hand = "".join(sorted(digits, reverse=True))
        raise UnreadableError(_SHARE_OR_HAND.format(name=label, value=digits, hand=hand))
    raise UnreadableError((_BARE_SHARE if number <= 100 else _NOT_A_HAND).format(name=label, value=digits))


def table_values(grid: Grid) -> list[float | Decimal]:
    """Counts, percentages or fractions. Text keeps the digits it was written with, since they show its precision."""
    grid = listed_cells(grid)
    filled = _filled(grid, zero_is_blank=False)
    values = [_table_value(cell, grid.label(index), groups_thousands=False) for index, cell in filled.items()]
    # 3.744 is a count only beside other counts, of which the largest are over a million.
    if max(values, default=0) > 1000:
        return [_table_value(cell, grid.label(index), groups_thousands=True) for index, cell in filled.items()]
    if any(isinstance(cell, str) and "%" in cell for cell in filled.values()):
        return [value.scaleb(2) if isinstance(value, Decimal) else value * 100 for value in values]
    return values


def _table_value(cell: object, label: str, *, groups_thousands: bool) -> float | Decimal:
    if not isinstance(cell, str):
        return true_number(cell, label)
    if not re.search(r"\d", cell):
        raise unreadable(HEADING, label, cell)
    reading = read_number(cell, label, groups_thousands=groups_thousands)
    if reading.grouped or not (digits := re.fullmatch(r"\s*([0-9]*[.,]?[0-9]+)\s*%?\s*", cell)):
        return reading.value
    return Decimal(digits[1].replace(",", ".")).scaleb(-2 if reading.percent else 0)


def _filled(grid: Grid, *, zero_is_blank: bool = True) -> dict[int, object]:
    """The cells that are not blank, by index. A formula that refers to an empty cell shows 0, which is never a card."""
    filled = {}
    for index, cell in enumerate(grid.cells):
        if not (cell is None or is_blank(cell) or (zero_is_blank and is_zero(cell))):
            filled[index] = cell
            if len(filled) > MOST_FILLED_CELLS:
                message = Text("{name} has too many filled cells. The limit is {limit:,}.")
                raise InputError(message.format(name=grid.name, limit=MOST_FILLED_CELLS))
    return filled


def _is_weight(cell: object) -> bool:
    return not isinstance(cell, str) or bool(re.fullmatch(r"\s*[0-9]*[.,]?[0-9]+\s*%?\s*", cell[:100]))


DEAD = Argument("dead", cards, Text("Cards that are known to be out of the deck."), optional=True)
_GAME = Argument(
    "game",
    single.text,
    Text('"holdem", "omaha", "omaha hi-lo", "short deck" or "short deck trips". Omit it for hold\'em or Omaha high.'),
    optional=True,
)


def with_game(*arguments: Argument) -> tuple[Argument, ...]:
    return ending_in(_GAME, read_game, *arguments)
