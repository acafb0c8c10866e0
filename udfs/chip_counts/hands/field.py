"""Signs in a history that its last hand does not list everyone who is still in."""

import re
from collections.abc import Sequence

from pokersheets.core.errors import InputError

from ..account import Account, Figure
from ..listing import Entry, row_name
from .actions import Act, Action, actions_in
from .hand import Hand, Player, seats_of

_SEATED = re.compile(r"(?i)(?:total number of players|players in round) ?: (\d{1,2})\b")
_TOURNAMENT = re.compile(r"(?i)(?:tournament|torne[io]+|trny) ?(?:#|:|n\.?º) ?(\d+)")
_HANDS_TO_LOOK_BACK = 100


def state_missing_seats(hand: Hand, seated: list[Player], actions: Sequence[Action], account: Account) -> None:
    names = {player.name for player in seated}
    for action in actions:
        if action.act in (Act.ANTE, Act.BLIND, Act.FOLD) and action.player not in names:
            account.lacks(Entry(hand.play[action.row], row_name(action.row)))
    for row, line in hand.header.items():
        if (stated := _SEATED.match(line)) and int(stated[1]) > len(seated):
            account.lacks(Entry(line, row_name(row)))


def state_other_tables(hands: Sequence[Hand], account: Account) -> None:
    """Looks for other tables: a finish in a place below this table's size, with no new chips here since."""
    last = hands[-1]
    for row, line in last.header.items():
        if not _SEATED.match(line):
            account.reads_field(line, row_name(row))
    players = seats_of(last)
    for hand in reversed(hands[-_HANDS_TO_LOOK_BACK:]):
        try:
            seated = seats_of(hand) if _tournament(hand) == _tournament(last) else []
            actions = list(actions_in(hand.play, {player.name for player in seated})) if seated else []
        except InputError:
            return
        if seated and _tournament(hand) and _names(seated).isdisjoint(_names(players)):
            account.lacks(Entry(hand.seats[0][1], seated[0].where))
        # Another table cannot empty without sending a player here, and with them more chips.
        if seated and sum(one.stack for one in seated) != sum(one.stack for one in players):
            return
        for action in actions:
            if action.act is Act.FINISH and action.amount > len(seated):
                account.states(Figure.PLACE, float(action.amount), row_name(action.row))


def _names(players: list[Player]) -> set[str]:
    """Bovada's mark for the owner of the file moves from one position to the next."""
    return {player.name.removesuffix(" [ME]") for player in players}


def _tournament(hand: Hand) -> str:
    found = _TOURNAMENT.search(" ".join(hand.header.values()))
    return found[1] if found else ""
