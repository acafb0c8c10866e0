"""A showdown as it is typed: hands or ranges, a board, dead cards and a game, read and checked against each other."""

import re
from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from ...errors import InputError, UnreadableError, at_position, shown
from ...language import Text, tr
from ..combos import COMBOS, Range, combo_cards
from ..deck import FULL_BOARD, HOLDEM_HAND, NAMES, Cards
from ..games import HOLDEM, OMAHA, Game
from ..notation.card_text import LONGEST_CARD_TEXT, bracketed_cards, miscounted, refuse_repeats, written
from ..notation.range_reader import read_range

MOST_HANDS = 10

_Label: TypeAlias = Callable[[int], str]  # How a message names a player. Wording one is slow, so it waits for a fault.

_BOARD_SIZES = (0, 3, 4, FULL_BOARD)
_MIXED_GAMES = Text(
    "{omaha} is an Omaha hand, and {holdem} is hold'em. The two do not mix, and Omaha takes no range but random. "
    "For a range of two hands, write AhKh, QsQd."
)
_OMAHA_OR_RANGE = Text(
    '{name}: {text} could be an Omaha hand or a range. Give "omaha" as the game, or put commas between the hands.'
)
_BLOCKED = Text("{name}: {text} cannot be dealt: each of its hands needs a card that is out ({cards}). Widen it.")


class Spot(NamedTuple):
    hands: list[Cards]  # Each player's cards, or empty if anyone has a range. An unknown Omaha hand is ().
    ranges: list[Range]  # Each player's range after card removal, or empty if `hands` is filled.
    board: Cards
    dead: Cards  # With the cards that the game's deck lacks.
    game: Game = HOLDEM
    hand_size: int = HOLDEM_HAND

    def after(self, card: int) -> "Spot | None":
        """With one more card on the board. None if it cannot come."""
        ranges = [held.without((card,)) for held in self.ranges]
        if card in (*self.board, *self.dead, *chain(*self.hands)) or not all(len(held.combos) for held in ranges):
            return None
        return self._replace(ranges=ranges, board=(*self.board, card))


def read_spot(texts: Sequence[str], seats: Sequence[int], board: Cards, dead: Cards, game: Game | None = None) -> Spot:
    """`seats` are the positions of the texts, from 0, as a message should count them."""

    def label(player: int) -> str:
        return at_position("hands", seats[player])

    refuse_wrong_board(board)
    players = [_read_player(text, player, label, game or HOLDEM) for player, text in enumerate(texts)]
    known = {player: held for player, held in enumerate(players) if not isinstance(held, Range)}
    game = game or _game_by_size(known, texts, label)
    seen = (*board, *dead, *chain(*known.values()))
    if len(set(seen)) < len(seen) or min(seen, default=len(NAMES)) in game.ranking.removed:
        places = [("board", board), ("dead", dead), *((label(player), hand) for player, hand in known.items())]
        refuse_repeats(places)
        for place in places:
            game.ranking.refuse_removed(*place)
    size = _hand_size(players, texts, label, game)
    refuse_too_few_cards(len(players), size, len(dead), len(NAMES) - len(game.ranking.removed))
    out = dead + game.ranking.removed
    if len(known) == len(players) or game.plays_exactly_two:
        return Spot([known.get(player, ()) for player in range(len(players))], [], board, out, game, size)
    ranges = [held if isinstance(held, Range) else Range.of_hand(held) for held in players]
    return Spot([], _unblocked(ranges, texts, label, board + out), board, out, game)


def refuse_wrong_board(board: Cards) -> None:
    if len(board) not in _BOARD_SIZES:
        raise InputError(miscounted("board", board, tr("A board has 3, 4 or 5, or none before the flop.")))


def _read_player(text: str, player: int, label: _Label, game: Game) -> Cards | Range:
    if len(text) > LONGEST_CARD_TEXT or not (cards := bracketed_cards(text)):
        held = read_range(text, label(player), full_deck=not game.ranking.removed)
        if not len(held.combos):
            raise InputError(
                tr("{name}: every hand in {text} has a weight of 0.", name=label(player), text=shown(text))
            )
        return held
    if len(cards) not in HOLDEM.hand_sizes + OMAHA.hand_sizes:
        advice = tr("Give each player one cell with two cards, 4 to 6 for Omaha, or a range with commas between hands.")
        raise UnreadableError(miscounted(label(player), cards, advice))
    return cards


def _game_by_size(known: dict[int, Cards], texts: Sequence[str], label: _Label) -> Game:
    omaha = [player for player, hand in known.items() if len(hand) > HOLDEM_HAND]
    # AhKh QsQd is Omaha beside other Omaha hands, but beside random it could as well be a range.
    spaced = [player for player in omaha if 2 * len(re.findall(r"[^\s\[\]]+", texts[player])) == len(known[player])]
    if omaha and spaced == omaha and len(known) < len(texts):
        raise UnreadableError(_OMAHA_OR_RANGE.format(name=label(omaha[0]), text=shown(texts[omaha[0]])))
    return OMAHA if omaha else HOLDEM


def _hand_size(players: Sequence[Cards | Range], texts: Sequence[str], label: _Label, game: Game) -> int:
    # In Omaha, a random hand takes the size of the other hands.
    sizes = {
        player: HOLDEM_HAND if isinstance(held, Range) else len(held)
        for player, held in enumerate(players)
        if not (game.plays_exactly_two and isinstance(held, Range) and _is_any_hand(held))
    }
    first = next((player for player, size in sizes.items() if size in game.hand_sizes), None)
    for player, size in sizes.items():
        if first is not None and size == sizes[first]:
            continue
        if first is not None and game.plays_exactly_two and size == HOLDEM_HAND:
            raise InputError(_MIXED_GAMES.format(omaha=label(first), holdem=label(player)))
        wanted = game.hand_sizes if first is None else [sizes[first]]
        message = Text("{name}: {text} does not fit this game, in which each hand has {sizes} cards.")
        raise InputError(
            message.format(name=label(player), text=shown(texts[player]), sizes="/".join(map(str, wanted)))
        )
    return game.hand_sizes[0] if first is None else sizes[first]


def _is_any_hand(held: Range) -> bool:
    return len(held.combos) == COMBOS and held.weights.min() == held.weights.max()


def refuse_too_few_cards(players: int, size: int, dead: int, deck: int) -> None:
    if (most := deck - FULL_BOARD - players * size) < 0:
        message = Text("hands: the deck has cards for only {most} players with {size} each, and a board.")
        raise InputError(message.format(most=(deck - FULL_BOARD) // size, size=size))
    if dead > most:
        raise InputError(tr("dead: too few cards are left for the hands and the board. The most is {most}.", most=most))


def _unblocked(ranges: Sequence[Range], texts: Sequence[str], label: _Label, gone: Cards) -> list[Range]:
    """Card removal: drops each combo that holds a card that is gone, or a card of a player with one combo left."""
    live = list(ranges)
    unsettled = list(range(len(live)))
    while unsettled:
        for player in unsettled:
            live[player] = ranges[player].without(gone)
            if not len(live[player].combos):
                held = set(combo_cards()[:, ranges[player].combos].ravel().tolist())
                out = written(card for card in gone if card in held)
                raise InputError(_BLOCKED.format(name=label(player), text=shown(texts[player]), cards=out))
        settled = next((player for player in unsettled if len(live[player].combos) == 1), None)
        if settled is None:
            break
        unsettled.remove(settled)
        gone += tuple(combo_cards()[:, live[settled].combos[0]].tolist())
    return live
