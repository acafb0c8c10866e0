"""The players of a hand, as it began or as it ended."""

import re
from collections.abc import Sequence

from pokersheets.core.errors import InputError, shown
from pokersheets.core.language import Text, tr

from ...arguments.number_text import has_currency
from ..account import Account
from ..listing import Entry, Listing, Wanted, notices_of
from ..words.seats import seat_line
from .actions import Act, Action, actions_in
from .field import state_missing_seats, state_other_tables
from .hand import Hand, Player, seats_of
from .pot import has_ended, stacks_after

_TOURNAMENT = re.compile(r"(?i)tourn|torne|trny|buy-?in|sit ?& ?go")
_MOST_LINES = 2000


def players_of(hands: Sequence[Hand], wanted: Wanted, account: Account) -> Listing:
    """The players of the last hand, with their stacks before or after it."""
    hand = hands[-1]
    if len(hand.play) > _MOST_LINES:
        raise InputError(
            tr("The hand from row {n} is too long. The limit is {most:,} rows.", n=hand.row, most=_MOST_LINES)
        )
    seated = seats_of(hand)
    players = [player for player in seated if player.stack]
    actions = list(actions_in(hand.play, {player.name for player in seated}))
    state_missing_seats(hand, seated, actions, account)
    if not wanted.one_table:
        state_other_tables(hands, account)
    notices = _notices_of_seats(hand, seated)
    if wanted.before_hand or wanted.players == len(players):
        source = tr("These are the stacks before the last hand (row {n}), and of one table only.", n=hand.row)
    elif not has_ended(actions):
        source = tr(
            "The last hand (row {n}) has no result, so these are the stacks before it, at one table.", n=hand.row
        )
    else:
        source = tr("These are the stacks after the last hand (row {n}), and of one table only.", n=hand.row)
        after = _after(hand, players, actions)
        finishers = _places(players, after)
        out = [
            tr("{name} went out in that hand, in place {n}.", name=shown(name), n=n) for name, n in finishers.items()
        ]
        return _listing([player for player in after if player.stack], finishers, [source, *out, *notices])
    return _listing(players, {}, [source, *notices])


def _after(hand: Hand, players: list[Player], actions: Sequence[Action]) -> list[Player]:
    # Rake, jackpots and insurance are not all written down.
    if _is_cash_game(hand):
        why = Text(
            "The hand from row {n} is of a cash game, so only the stacks before it are known. Add --before-hand, or in "
            "CHIP_COUNTS leave out after_hand."
        )
        raise InputError(why.format(n=hand.row))
    before = {player.name: player.stack for player in players}
    stacks = stacks_after(before, actions) if len(before) == len(players) else None
    if stacks is None:
        why = Text(
            "The chips of the hand from row {n} do not add up. Copy it again, or take the stacks before it: add "
            "--before-hand, or in CHIP_COUNTS leave out after_hand."
        )
        raise InputError(why.format(n=hand.row))
    # A progressive bounty passes in part to the winner's own head, and not every site says so.
    if not any(action.act in (Act.NEW_BOUNTY, Act.FIXED_BOUNTY) for action in actions):
        for player in players:
            if player.bounty and not stacks[player.name]:
                why = Text(
                    "{where}: {name} went out, and the hand does not say what became of the bounty. Copy the seat "
                    "lines of the next hand, or type each name, stack and bounty."
                )
                raise Entry(player.name, player.where).refusal(why)
    heads = {action.player: f"{action.amount:.2f}" for action in actions if action.act is Act.NEW_BOUNTY}
    return [
        player._replace(stack=stacks[player.name], bounty=heads.get(player.name, player.bounty)) for player in players
    ]


def _places(before: list[Player], after: list[Player]) -> dict[str, int]:
    """Of those who bust in one hand, whoever began it with more chips finishes higher. Equal stacks share a place."""
    out = [player for player, now in zip(before, after, strict=True) if not now.stack]
    best = len(before) - len(out) + 1
    return {player.name: best + sum(other.stack > player.stack for other in out) for player in out}


def _notices_of_seats(hand: Hand, seated: list[Player]) -> list[str]:
    out = [Entry(player.name, player.where) for player in seated if not player.stack]
    notices = notices_of(Text("{where} ({name}) had no chips before the hand, and was left out."), out)
    if _is_cash_game(hand):
        notices.append(tr("This seems to be a cash game. Its stacks are money, and were taken for chips."))
    return notices


def _is_cash_game(hand: Hand) -> bool:
    is_money = any(has_currency(seat.stack) for _, line in hand.seats if (seat := seat_line(line)))
    return is_money and not any(map(_TOURNAMENT.search, hand.header.values()))


def _listing(players: list[Player], finishers: dict[str, int], notices: list[str]) -> Listing:
    return Listing(
        names=[Entry(player.name, player.where) for player in players],
        stacks=[Entry(float(player.stack), player.where) for player in players],
        bounties=[Entry(player.bounty, player.where) for player in players] * any(player.bounty for player in players),
        finishers=finishers,
        notices=notices,
    )
