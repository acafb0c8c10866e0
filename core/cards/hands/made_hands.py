"""What a hand and a board make."""

import re

from ...errors import InputError, UnreadableError
from ...language import Text, tr
from ..deck import FULL_BOARD, Cards
from ..games import HOLDEM, OMAHA, Game, Ranking, read_game
from ..notation.card_text import CardText, miscounted, read_cards, written
from .categories import ROYAL_FLUSH
from .evaluator import category_of, strength, strength_on_board, strongest
from .frequencies import HAND_SIZES

_FLOP = 3
_BARS, _BARS_AND_SPACES = r"[|/\[\]]", r"[|/\[\]\s,;]"
_OMAHA_OR_HOLDEM = Text(
    'cards could be an Omaha hand and a flop, or any seven cards. For Omaha, write "{hand} | {board}". '
    'Otherwise give "holdem" as the game.'
)


def hand_rank(cards: CardText, game: str = "") -> int:
    """The place of the best five of 5 to 7 `cards` among all hands: 1 is a royal flush. Equal ranks tie.

    A full deck has 7,462 different hands, and a short deck 1,404. In Omaha, `cards` are the hand and then the board.
    With no `game`, four to six cards before a bar and a board are Omaha.

    >>> hand_rank("Ah 2c 3d 4s 5h")
    1609
    """
    best, ranking = _strength(cards, game)
    return strongest(ranking) + 1 - best


def hand_name(cards: CardText, game: str = "") -> str:
    """What the `cards` make, in English, from "High card" to "Royal flush". They and `game` are as in `hand_rank`.

    >>> hand_name("Kh Kd 9c 9s Ks 2d 2h"), hand_name("Ah 6c 7d 8s 9h", "short deck")
    ('Full house', 'Straight')
    """
    best, ranking = _strength(cards, game)
    return ROYAL_FLUSH if best == strongest(ranking) else category_of(best, ranking).label


def _strength(text: CardText, game_name: str) -> tuple[int, Ranking]:
    cards, game = read_cards(text, "cards"), read_game(game_name)
    typed = text if isinstance(text, str) else " | ".join(text or ())
    barred, spaced = _group_sizes(typed, _BARS), _group_sizes(typed, _BARS_AND_SPACES)
    game = game or _game_by_grouping(cards, barred, spaced)
    game.ranking.refuse_removed("cards", cards)
    if game.plays_exactly_two and (len(cards) != 5 or barred == [4, 1]):
        size = _omaha_hand_size(cards, barred, spaced, game)
        return strength_on_board(cards[:size], cards[size:], game), game.ranking
    if len(cards) not in HAND_SIZES:
        raise InputError(miscounted("cards", cards, tr("Give 5, 6 or 7: the hand and the board together.")))
    return strength(cards, game.ranking), game.ranking


def _group_sizes(text: str, marks: str) -> list[int]:
    """The number of cards in each part of the text."""
    return [size for part in re.split(marks, text) if (size := len(read_cards(part, "cards")))]


def _game_by_grouping(cards: Cards, barred: list[int], spaced: list[int]) -> Game:
    """Omaha if a hand of its size is set apart from a flop. Seven cards in two words could be either game."""
    if _is_omaha_then_board(barred) or (len(cards) > max(HAND_SIZES) and _is_omaha_then_board(spaced)):
        return OMAHA
    if sorted(barred) == [3, 4] or sorted(spaced) == [3, 4]:
        is_hand_first = (barred if len(barred) == 2 else spaced)[0] == 4
        hand, board = (cards[:4], cards[4:]) if is_hand_first else (cards[3:], cards[:3])
        if strength_on_board(hand, board, OMAHA) != strength(cards):
            raise UnreadableError(_OMAHA_OR_HOLDEM.format(hand=written(hand), board=written(board)))
    return HOLDEM


def _is_omaha_then_board(sizes: list[int]) -> bool:
    is_card_by_card = sizes[1:] in ([1] * 3, [1] * 4, [1] * 5)
    return len(sizes) > 1 and sizes[0] in OMAHA.hand_sizes and (sizes[1] >= _FLOP or is_card_by_card)


def _omaha_hand_size(cards: Cards, barred: list[int], spaced: list[int], game: Game) -> int:
    """The hand ends at the first bar or bracket, or else at the first space. Failing those, it has the usual size."""
    size = next((first for first in barred[:1] + spaced[:1] if first in game.hand_sizes), game.hand_sizes[0])
    is_split_elsewhere = (len(barred) == 2 and barred[0] != size) or (spaced[:1] == [_FLOP])
    if is_split_elsewhere or not _FLOP <= len(cards) - size <= FULL_BOARD:
        advice = tr("In Omaha, give the hand and then a board of 3 to 5, as in Ah Kh Qs Js 9d | Th 8h 2c.")
        raise InputError(miscounted("cards", cards, advice))
    return size
