"""Cards as people type them."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from ...checks import text_within_limit
from ...errors import InputError, UnreadableError, shown
from ...language import Text
from ..deck import NAMES, Cards

CardText: TypeAlias = str | Sequence[str]

LONGEST_CARD_TEXT = 1_000

_HOW_TO_WRITE = Text("Write a rank (2 to 9, T or 10, J, Q, K, A) and then a suit (c, d, h, s), as in Ah Kd 10c.")
_BY_NAME = {name.lower(): card for card, name in enumerate(NAMES)}
# Pasted suit symbols often bring an invisible mark that chooses their colour.
_PLAIN_SIGNS = str.maketrans("♣♧♦♢♥♡♠♤–—−", "ccddhhss---", "\ufe0e\ufe0f\u200b\u200e\u200f\ufeff")


def plain_text(text: str) -> str:
    """In lower case, with letters for suit symbols and one kind of dash."""
    return text.lower() if text.isascii() else text.translate(_PLAIN_SIGNS).lower()


def spelled_cards(text: str) -> Cards | None:
    """The cards of a plain text that holds only cards and spaces, or else None."""
    words = text.replace("10", "t").split()
    try:
        return tuple([_BY_NAME[word[at : at + 2]] for word in words for at in range(0, len(word), 2)])
    except KeyError:
        return None


def bracketed_cards(text: str) -> Cards | None:
    """The cards of one hand as a hand history writes it, [Ah Kd] or [Ah, Kd], or else None."""
    parts = [spelled_cards(part) for part in plain_text(text).strip().strip("[]").split(",")]
    if len(parts) == 1:
        return parts[0]
    # A comma between pairs of cards, or with no brackets, separates the hands of a range.
    singles = [part[0] for part in parts if part and len(part) == 1]
    return tuple(singles) if len(singles) == len(parts) and text.lstrip().startswith("[") else None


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
        raise not_cards(name, text)
    text_within_limit(text, name, LONGEST_CARD_TEXT)
    cards: Cards = ()
    # Hand histories put the board in brackets.
    for word in re.split(r"[\s,;|/\[\]]+", text):
        if (spelled := spelled_cards(plain_text(word))) is None:
            raise not_cards(name, word)
        cards += spelled
    refuse_repeats([(name, cards)])
    return cards


def written(cards: Iterable[int]) -> str:
    return " ".join(NAMES[card] for card in cards)


def refuse_repeats(places: Iterable[tuple[str, Cards]]) -> None:
    """Refuse a card that is used twice. Each place is its name for a message, and its cards."""
    first_place: dict[int, str] = {}
    for place, cards in places:
        for card in cards:
            if card in first_place:
                twice = Text("{place}: {card} is there twice. A card can be used only once.")
                shared = Text("{place}: {card} is also in {first}. A card can be used only once.")
                message = twice if first_place[card] == place else shared
                raise InputError(message.format(place=place, card=NAMES[card], first=first_place[card]))
            first_place[card] = place


def not_cards(name: str, value: object) -> UnreadableError:
    message = Text("{name}: {value} cannot be read as cards. {advice}")
    return UnreadableError(message.format(name=name, value=shown(value), advice=_HOW_TO_WRITE))


def miscounted(name: str, cards: Cards, advice: str) -> str:
    """The message for a hand or a board of the wrong size."""
    fault = Text("{name}: {cards} is 1 card.") if len(cards) == 1 else Text("{name}: {cards} is {count} cards.")
    return f"{fault.format(name=name, cards=shown(written(cards)), count=len(cards))} {advice}"
