"""A list with no header. The players' lines share one shape, and a line of another shape is never a player."""

import re

from pokersheets.core.errors import InputError
from pokersheets.core.language import Text

from ..page import NumberedRows, Page
from ..tables.table import ListedTable
from ..words.headers import Role
from ..words.lines import Lead, Line, line_of
from .players import fill_players
from .prizes import ladder_in

_ONLY_MONEY = Text("{where} is a prize or a result, and there are no stacks: {text}. Give the chip counts too.")


def listed_tables(page: Page, rows: NumberedRows, *, stacks_wanted: bool) -> list[ListedTable]:
    """A table of prizes and one of players, from those rows of the page. Either may be empty."""
    lines = _with_bare_ranks([line_of(number, cells) for number, cells in rows.items()])
    prizes = ladder_in(page, lines, stacks_wanted)
    players = ListedTable(page, min(rows, default=0), {Role.NAME: [0], Role.STACK: [1], Role.BOUNTY: [2]})
    try:
        fill_players(players, [line for line in lines if line.number not in prizes.rows], rows.keys())
        for line in lines if stacks_wanted and not players.rows else ():
            if line.number in prizes.rows or line.is_result:
                raise line.refusal(page, _ONLY_MONEY)
    except InputError as doubt:
        # Where the stacks come from elsewhere, a list that cannot give the names need not.
        if not stacks_wanted:
            return [prizes]
        players.doubt = doubt
    return [prizes, players]


def _with_bare_ranks(lines: list[Line]) -> list[Line]:
    """One name may start with a number, as 50 Cent does. Where most do, the numbers are ranks."""
    named = [line for line in lines if line.amount is not None and line.name and not line.is_fact]
    ranked = {
        line.number: line._replace(lead=Lead.RANK, rank=found[1], name=found[2])
        for line in named
        if line.lead is Lead.NONE and (found := re.fullmatch(r"(\d{1,3}) (.*[^\W\d].*)", line.name)) and not line.place
    }
    is_ranked = len(ranked) > 1 and 2 * len(ranked) > sum(not line.place for line in named)
    return [ranked.get(line.number, line) for line in lines] if is_ranked else lines
