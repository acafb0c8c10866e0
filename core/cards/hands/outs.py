"""Outs, found by trying each card that can come next."""

from ...errors import InputError
from ...language import tr
from ..deck import FULL_BOARD, HOLDEM_HAND, NAMES, Cards
from ..games import HOLDEM, OMAHA
from ..notation.card_text import CardText, miscounted, read_cards, refuse_repeats
from .categories import ROYAL_FLUSH, Category, read_least_category
from .evaluator import category_of, strength, strength_on_board, strongest

_LEVELS = [*(category.label for category in Category), ROYAL_FLUSH]


def outs_list(hand: CardText, board: CardText, villain: CardText = "", at_least: str = "") -> list[str]:
    """The next cards, highest first, that put `hand` ahead of `villain` on a flop or turn `board`.

    A tie is not an out. With no villain, they raise the hand to a higher category, and not just the board.
    With `at_least`, a category, only the outs that make that hand or a better one are kept.

    >>> outs_list("AhKh", "Jh9h2c3s", villain="9s9d")
    ['Qh', 'Th', '8h', '7h', '6h', '5h', '4h']
    """
    ours, showing, theirs = read_cards(hand, "hand"), read_cards(board, "board"), read_cards(villain, "villain")
    game = HOLDEM if len(ours) == HOLDEM_HAND else OMAHA
    if len(ours) not in game.hand_sizes:
        raise InputError(miscounted("hand", ours, tr("A hand has 2, or 4 to 6 in Omaha.")))
    if len(showing) not in (3, 4):
        raise InputError(miscounted("board", showing, tr("Outs need a card to come: give the flop or the turn.")))
    if theirs and len(theirs) != len(ours):
        raise InputError(miscounted("villain", theirs, tr("Give one hand with as many cards as yours.")))
    refuse_repeats([("hand", ours), ("board", showing), ("villain", theirs)])
    goal = _LEVELS.index(read_least_category(at_least)) if at_least else 0

    def level(hand_strength: int) -> int:
        """A royal flush is a step above a straight flush only if it is the goal."""
        return goal if hand_strength == strongest() and _LEVELS[goal] == ROYAL_FLUSH else category_of(hand_strength)

    now, outs = level(strength_on_board(ours, showing, game)), []
    for card in sorted(set(range(len(NAMES))) - {*ours, *showing, *theirs}, reverse=True):
        next_board = (*showing, card)
        made = strength_on_board(ours, next_board, game)
        if theirs:
            is_out = made > strength_on_board(theirs, next_board, game)
        else:
            is_out = level(made) > now and _is_own(ours, made, next_board)
        if is_out and level(made) >= goal:
            outs.append(NAMES[card])
    return outs


def count_outs(hand: CardText, board: CardText, villain: CardText = "", at_least: str = "") -> int:
    """The number of cards in `outs_list`, for the same `hand`, `board`, `villain` and `at_least`.

    >>> count_outs("8c7d", "9h6s2c"), count_outs("8c7d", "9h6s2c", at_least="straight")
    (14, 8)
    """
    return len(outs_list(hand, board, villain, at_least))


def _is_own(hand: Cards, made: int, next_board: Cards) -> bool:
    """Whether the last card of the board helps this hand, rather than every hand alike."""
    category, card = category_of(made), next_board[-1]
    if category < Category.STRAIGHT or category == Category.FOUR_OF_A_KIND:
        # A card that matches only the board gives everyone the same pair, trips or quads.
        return any(held >> 2 == card >> 2 for held in hand)
    board_can_play = len(hand) == HOLDEM_HAND and len(next_board) == FULL_BOARD
    return not board_can_play or made > strength(next_board)
