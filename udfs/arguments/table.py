"""The arguments that describe one table before a hand."""

import re
from typing import Any, NamedTuple

import numpy as np

from pokersheets.core.checks import Floats, count_within_limit
from pokersheets.core.errors import InputError, UnreadableError, at_position, shown
from pokersheets.core.language import Text, tr

from ..cells import Grid, is_blank, is_zero
from ..declaration import Argument
from . import single
from .cards import MOST_FILLED_CELLS, hand_range, hand_text
from .common import PRIZES, STACKS, amount, optional
from .number_lists import LONGEST_LIST, listed_cells
from .repeats import count_and_amount
from .seats import NumberList, seats, seats_with_repeats

_ALL_IN = ("allin", "push", "shove", "jam")
_CALL = ("call", "pagar", "igualar")
_FOLD = ("fold", "-")
_NO_BLIND = ("none", "dead", "ninguna", "ninguno", "muerta")
_MOST_COUNTED = 10_001


def _small_blind(grid: Grid) -> str | float:
    """A dead blind is a word, because hosts pass a skipped argument as 0."""
    cell = single.single(grid)
    return "none" if isinstance(cell, str) and cell.strip().lower() in _NO_BLIND else single.amount(grid)


class OtherStacks(NamedTuple):
    chips: Floats
    may_be_a_count: bool  # It may be how many players there are: a lone whole number, or one and then an average.


def _other_stacks(grid: Grid) -> OtherStacks:
    chips = seats_with_repeats(grid).values
    is_short = len(chips) == 1 or (len(chips) == 2 and 10 * chips[0] < chips[1])
    may_be_a_count = (
        is_short
        and chips[0] in range(2, _MOST_COUNTED)
        and not any(isinstance(cell, str) and count_and_amount(cell) for cell in listed_cells(grid).cells)
    )
    return OtherStacks(chips, may_be_a_count)


def with_small_blind(terms: dict[str, Any]) -> dict[str, Any]:
    """The arguments as the core takes them."""
    return terms | {"small_blind": 0.0} if terms.get("small_blind") == "none" else terms


BIG_BLIND = amount("big_blind", Text("The big blind, in chips."))
BEFORE = (
    STACKS.with_help(Text("One table's chips before the hand, in order of action: the big blind is last.")),
    PRIZES.with_help(Text("The prizes from first place down. One prize counts chips alone.")),
    BIG_BLIND,
)
BLINDS = (
    optional("ante", Text("The ante that each player posts, in chips.")),
    optional("big_blind_ante", Text("The ante that the big blind posts for the table.")),
    Argument(
        "small_blind",
        _small_blind,
        Text('The small blind, or "none" if it is dead. Blank or 0 is half the big blind.'),
        optional=True,
    ),
)
AFTER = (
    *BLINDS,
    Argument(
        "bounties", seats, Text("The whole bounty on each head, shaped like stacks, or one for all."), optional=True
    ),
    Argument(
        "other_stacks",
        _other_stacks,
        Text('The chips of each player at other tables. "45 x 30k" is 45 players with 30,000 each.'),
        optional=True,
    ),
    Argument(
        "paid_at_knockout",
        single.ratio,
        Text("The share of a bounty that is paid at once. By default 50%; 100% if bounties are not progressive."),
        optional=True,
    ),
)


def beside_stacks(amounts: NumberList, stacks: NumberList) -> Floats:
    """A value for each seat up to the last one taken, and 0 for a blank."""
    refuse_another_size(amounts.name, amounts.size, stacks)
    paying = amounts.values > 0
    positions, values = amounts.taken[paying], amounts.values[paying]
    if not (seated := np.isin(positions, stacks.taken)).all():
        label, stray = at_position(amounts.name, int(positions[~seated][0])), shown(values[~seated][0])
        raise InputError(tr("{label}: {amount} is beside an empty seat.", label=label, amount=stray))
    by_seat = np.zeros(int(stacks.taken[-1]) + 1)
    by_seat[positions] = values
    return by_seat


def refuse_another_size(name: str, cells: int, stacks: NumberList) -> None:
    if cells != stacks.size:
        message = Text("{name} must have a cell beside each of the {seats:,} of stacks, and has {cells:,}.")
        raise UnreadableError(message.format(name=name, seats=stacks.size, cells=cells))


def _refuse_a_count_of_players(others: OtherStacks, stacks: Floats, prizes: Floats) -> None:
    """Refuse 45 in other_stacks, meant as 45 players. It shows when more places are paid than players are given."""
    players, paid = np.count_nonzero(stacks) + len(others.chips), np.count_nonzero(prizes)
    if others.may_be_a_count and paid > players:
        message = Text(
            "other_stacks: {number} looks like a number of players, as {paid:,} places are paid. Give their average "
            'stack too, as in "{number} x 30k". If it is one player\'s stack, write "1 x {number}".'
        )
        raise InputError(message.format(number=f"{others.chips[0]:.0f}", paid=paid))


def table_terms(
    stacks: NumberList, bounties: NumberList | None = None, other_stacks: OtherStacks | None = None, **rest: Any
) -> Any:
    """The arguments of `Table.of`, with a 0 for each empty seat, so that messages keep their positions."""
    chips, heads = stacks.with_empty_as_zero(), None
    if bounties:
        heads = bounties.values[0] * (chips > 0) if bounties.size == 1 else beside_stacks(bounties, stacks)
    if other_stacks:
        _refuse_a_count_of_players(other_stacks, chips, rest["prizes"])
    others = other_stacks and other_stacks.chips
    return {"stacks": chips, "bounties": heads, "other_stacks": others, **with_small_blind(rest)}


def ranges(grid: Grid) -> tuple[dict[int, str], int]:
    """The range in each cell that has one, by index, and the number of cells. A formula shows a blank as 0."""
    grid.refuse_block()
    filled = (at for at, cell in enumerate(grid.cells[: grid.filled_length()]) if not _is_blank_or_zero(cell))
    return {index: hand_text(grid, index) for index in filled}, len(grid.cells)


def move(grid: Grid) -> str:
    word = single.text(grid)
    return "all-in" if _says_all_in(word) else "call" if word.lower() in _CALL else word


def bets(grid: Grid) -> tuple[dict[int, float | str], int]:
    """The amount, "all-in" or "call" in each cell that has one, by index, and the number of cells."""
    grid.refuse_block()
    cells = grid.cells
    if grid.is_single and isinstance(cells[0], str):
        cells = cells[0][:LONGEST_LIST].split(";")
        grid = Grid(grid.name, cells, len(cells))
    found: dict[int, float | str] = {}
    for index, cell in enumerate(cells[: grid.filled_length()]):
        if _says_all_in(cell):
            found[index] = "all-in"
        elif isinstance(cell, str) and cell.strip().lower() in (*_CALL, "limp"):
            found[index] = "call"
        elif not (_is_blank_or_zero(cell) or str(cell).strip().lower() in _FOLD):
            found[index] = single.amount(Grid(grid.label(index), [cell]))
    return found, len(cells)


def _says_all_in(cell: object) -> bool:
    return isinstance(cell, str) and re.sub(r"[\s\-‐‑–]", "", cell.lower()) in _ALL_IN


class HandCells(NamedTuple):
    """Several cells, each of which gets an answer of its own."""

    texts: dict[int, str]  # By index, row by row. The other cells are blank.
    height: int
    width: int


def hands(grid: Grid) -> str | Floats | HandCells:
    """One hand or range, a 13 by 13 chart of weights, or a hand in each of several cells."""
    filled = [at for at, cell in enumerate(grid.cells[: grid.filled_length()]) if not _is_blank_or_zero(cell)]
    if grid.is_single or (grid.height > 1 and grid.width > 1):
        whole = hand_range(grid)
        if grid.is_single or not isinstance(whole, str):
            return whole
    count_within_limit(len(filled), grid.name, MOST_FILLED_CELLS)
    height = max(filled, default=0) // grid.width + 1 if grid.is_whole_column else grid.height
    return HandCells({index: hand_text(grid, index) for index in filled}, height, grid.width)


def positions(grid: Grid) -> list[float]:
    """In cells of their own, or in one text, where a comma can only be a separator: 1,3 is two positions."""
    grid.refuse_block()
    found = []
    for index, cell in enumerate(grid.cells[: grid.filled_length()]):
        parts = re.split(r"[\s,;+&/]+|\b(?:and|y)\b", cell[:200]) if isinstance(cell, str) else [cell]
        found += [single.amount(Grid(grid.label(index), [part])) for part in parts if not _is_blank_or_zero(part)]
    return found


def _is_blank_or_zero(cell: object) -> bool:
    return is_blank(cell) or is_zero(cell)
