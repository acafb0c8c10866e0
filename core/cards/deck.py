"""Cards as numbers, and as the text that people type.

A card is 4 * rank + suit, from 0 for 2c to 51 for As. A mask has a bit for each rank of one suit.
"""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError, UnreadableError, shown

Cards: TypeAlias = tuple[int, ...]
CardText: TypeAlias = str | Sequence[str]
Indexes: TypeAlias = NDArray[np.intp]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
FULL_BOARD = 5
HOLDEM_HAND = 2
OMAHA_HAND = 4
LONGEST_CARD_TEXT = 1_000
HOW_TO_WRITE_CARDS = "Write a rank (2 to 9, T or 10, J, Q, K, A) and then a suit (c, d, h, s), as in Ah Kd 10c."

_BY_NAME = {name.lower(): card for card, name in enumerate(NAMES)}
# Pasted suit symbols often bring an invisible mark that chooses their colour.
_PLAIN_SIGNS = str.maketrans("♣♧♦♢♥♡♠♤–—−", "ccddhhss---", "\ufe0e\ufe0f\u200b\u200e\u200f\ufeff")


def plain_text(text: str) -> str:
    """In lower case, with letters for suit symbols and one kind of dash."""
    return text.lower() if text.isascii() else text.translate(_PLAIN_SIGNS).lower()


def spelled_cards(text: str) -> Cards | None:
    """The cards of a plain text that holds only cards and spaces, or else None."""
    cards = []
    for word in text.replace("10", "t").split():
        for start in range(0, len(word), 2):
            if (card := _BY_NAME.get(word[start : start + 2])) is None:
                return None
            cards.append(card)
    return tuple(cards)


def read_cards(text: CardText | None, name: str) -> Cards:
    """The cards in a text or a list of texts, each of them once.

    >>> written(read_cards("A♥, 10c kd", "board"))
    'Ah Tc Kd'
    """
    if text is None or (isinstance(text, str) and not text):
        return ()
    if isinstance(text, list | tuple) and all(isinstance(part, str) for part in text):
        text = " ".join(text)
    if not isinstance(text, str):
        raise UnreadableError(f"{name}: {shown(text)} is not cards. {HOW_TO_WRITE_CARDS}")
    if len(text) > LONGEST_CARD_TEXT:
        raise InputError(f"{name} is a text of {len(text):,} characters. The limit is {LONGEST_CARD_TEXT:,}.")
    cards: Cards = ()
    # Hand histories put the board in brackets.
    for word in re.split(r"[\s,;|/\[\]]+", text):
        if (spelled := spelled_cards(plain_text(word))) is None:
            raise UnreadableError(f"{name}: {shown(word)} cannot be read as cards. {HOW_TO_WRITE_CARDS}")
        cards += spelled
    refuse_repeats([(name, cards)])
    return cards


def refuse_repeats(places: Iterable[tuple[str, Cards]]) -> None:
    """Refuse a card that is used twice. Each place is its name for a message, and its cards."""
    first_place: dict[int, str] = {}
    for place, cards in places:
        for card in cards:
            if card in first_place:
                again = "is there twice" if first_place[card] == place else f"is also in {first_place[card]}"
                raise InputError(f"{place}: {NAMES[card]} {again}. A card can be used only once.")
            first_place[card] = place


def written(cards: Iterable[int]) -> str:
    return " ".join(NAMES[card] for card in cards)


def counted(cards: Cards) -> str:
    """How a message gives the size of a hand or a board that has the wrong one."""
    return f"{shown(written(cards))} is {len(cards)} card{'' if len(cards) == 1 else 's'}"


def suit_masks(cards: Iterable[int]) -> list[int]:
    """The ranks that the cards hold in each suit."""
    masks = [0] * len(SUITS)
    for card in cards:
        masks[card & 3] |= 1 << (card >> 2)
    return masks


def card_bits(cards: Indexes) -> NDArray[np.int64]:
    """A bit for each card, with the mask of a suit in every 16 bits."""
    wide = cards.astype(np.int64)
    bits: NDArray[np.int64] = 1 << 16 * (wide & 3) + (wide >> 2)
    return bits


def ranks_left(gone: Iterable[int], without_suit: int | None = None) -> Indexes:
    """How many cards of each rank are still in the deck, leaving one suit aside if it is given."""
    left = [4 if without_suit is None else 3] * len(RANKS)
    for card in gone:
        if card & 3 != without_suit:
            left[card >> 2] -= 1
    return np.array(left, dtype=np.intp)
