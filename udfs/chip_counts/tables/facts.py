"""Rows such as Entries or Big Blind, which have a name and a number as a player does."""

import re
from itertools import groupby

from pokersheets.core.deal.labels import Label
from pokersheets.core.errors import shown
from pokersheets.core.language import Text

from ..listing import text_of
from ..words.headers import Role, is_money, looks_like_number, words
from ..words.wording import is_fact_or_name, is_position, players_left
from .table import FoundTable

_FACT_OR_PLAYER = Text(
    "{where} ({name}) could be a player or a fact of the tournament. Change a player's name, or leave an empty row "
    "between a fact and the players."
)
_NO_NICKNAME = re.compile(
    r"prize ?pool|(?:next|min\w*|proximo|siguiente|starting|total|number) .+|.+ (?:inicial\w*|premios)"
)
_NICKNAME = re.compile(r"re ?buy|add ?on|level|nivel|blind|ciega")


def without_facts(table: FoundTable, numbers: list[int]) -> list[int]:
    """The rows that are players. A fact that touches them and could be one of them is an error."""
    loose = [number for number in numbers if number not in table.seated]
    notes = {number for number in loose if table.is_remark(number)}
    doubtful = {number for number in loose if number not in notes and _is_named_as_a_fact(table, number)}
    players = set(numbers) - notes - doubtful
    # Bovada names its players by their positions.
    has_positions = any(is_position(table.name(number)) for number in players)
    for _, run in groupby(enumerate(sorted(doubtful)), lambda pair: pair[1] - pair[0]):
        rows = [number for _, number in run]
        names = [table.name(number) for number in rows]
        neighbours = {rows[0] - 1, rows[-1] + 1}
        is_enclosed, is_touching = neighbours <= players, bool(neighbours & players)
        if all(map(is_fact_or_name, names)) and (is_enclosed or (has_positions and is_touching)):
            players.update(rows)
        elif is_touching:
            for number in rows:
                if _may_be_a_player(table, number, is_alone=len(rows) == 1 or is_enclosed):
                    raise table.refusal(number, _FACT_OR_PLAYER, name=shown(table.name(number)))
    return sorted(players)


def _is_named_as_a_fact(table: FoundTable, number: int) -> bool:
    name = table.name(number)
    return table.label_of(name) is Label.FACT or is_fact_or_name(name) or players_left(name) is not None


def _may_be_a_player(table: FoundTable, number: int, *, is_alone: bool) -> bool:
    name, stacks = table.name(number), table.values(number, Role.STACK)
    # Neither money nor blinds such as 500/1,000 are a stack.
    is_other_value = any(
        is_money(cell) or (re.search(r"\d[/:-]\d| [/-] ", text_of(cell)) and not looks_like_number(cell))
        for cell in stacks
    )
    if not stacks or is_other_value or _NO_NICKNAME.fullmatch(words(name)) or players_left(f"{name} 1"):
        return False
    return is_alone or is_fact_or_name(name) or bool(_NICKNAME.fullmatch(words(name)))
