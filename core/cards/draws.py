"""Outs, found by trying each card that can come next."""

from ..errors import InputError
from .categories import Category
from .deck import FULL_BOARD, HOLDEM_HAND, NAMES, OMAHA_HAND, Cards, CardText, counted, read_cards, refuse_repeats
from .evaluator import category_of, strength, strength_on_board


def outs_list(hand: CardText, board: CardText, villain: CardText = "") -> list[str]:
    """The next cards, highest first, after which the hand is ahead of `villain`; a tie is not an out.

    With no villain, those that raise the hand to a higher category, and not just the board.

    >>> outs_list("AhKh", "Jh9h2c3s", villain="9s9d")
    ['Qh', 'Th', '8h', '7h', '6h', '5h', '4h']
    """
    ours, showing, theirs = read_cards(hand, "hand"), read_cards(board, "board"), read_cards(villain, "villain")
    if len(ours) not in (HOLDEM_HAND, OMAHA_HAND):
        raise InputError(f"hand: {counted(ours)}. A hand has 2, or 4 in Omaha.")
    if len(showing) not in (3, 4):
        raise InputError(f"board: {counted(showing)}. Outs need a card to come, so give the flop or the turn: 3 or 4.")
    if theirs and len(theirs) != len(ours):
        raise InputError(f"villain: {counted(theirs)}. Give one hand of {len(ours)} cards, like yours.")
    refuse_repeats([("hand", ours), ("board", showing), ("villain", theirs)])
    unseen = [card for card in reversed(range(len(NAMES))) if card not in ours + showing + theirs]
    if theirs:
        return [NAMES[card] for card in unseen if _is_ahead(ours, theirs, (*showing, card))]
    now = category_of(strength_on_board(ours, showing))
    return [NAMES[card] for card in unseen if _improves(ours, now, showing, card)]


def count_outs(hand: CardText, board: CardText, villain: CardText = "") -> int:
    """The number of cards in `outs_list`.

    >>> count_outs("8c7d", "9h6s2c")
    14
    """
    return len(outs_list(hand, board, villain))


def _is_ahead(ours: Cards, theirs: Cards, board: Cards) -> bool:
    return strength_on_board(ours, board) > strength_on_board(theirs, board)


def _improves(hand: Cards, now: Category, board: Cards, card: int) -> bool:
    next_board = (*board, card)
    made = strength_on_board(hand, next_board)
    category = category_of(made)
    if category <= now:
        return False
    if category < Category.STRAIGHT or category == Category.FOUR_OF_A_KIND:
        # A card that matches only the board gives everyone the same pair, trips or quads.
        return any(held >> 2 == card >> 2 for held in hand)
    board_can_play = len(hand) == HOLDEM_HAND and len(next_board) == FULL_BOARD
    return not board_can_play or made > strength(next_board)
