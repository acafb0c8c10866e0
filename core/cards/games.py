"""The games, as data: a deck with its order of hands, a rule for which cards play, and a way to split the pot."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from ..errors import InputError, UnreadableError, shown
from ..language import Text, tr
from .deck import NAMES, RANKS, SUITS, Cards
from .hands.categories import Category, plain_name


@dataclass(frozen=True, eq=False)
class Ranking:
    """A deck and its order of hands. The ace also plays below the lowest rank, in a straight."""

    lowest_rank: int
    order: tuple[Category, ...]  # Worst first.

    @cached_property
    def removed(self) -> Cards:
        """The cards of a full deck that this one lacks. The solvers count them as dead."""
        return tuple(range(self.lowest_rank * len(SUITS)))

    def swapping(self, one: Category, other: Category) -> "Ranking":
        return replace(self, order=tuple({one: other, other: one}.get(category, category) for category in self.order))

    def refuse_removed(self, name: str, cards: Cards) -> None:
        if cards and min(cards) in self.removed:
            message = Text("{name}: short deck has no {card}. Its cards go from 6 to ace.")
            raise InputError(message.format(name=name, card=NAMES[min(cards)]))


STANDARD = Ranking(0, tuple(Category))
_SHORT = Ranking(RANKS.index("6"), tuple(Category)).swapping(Category.FLUSH, Category.FULL_HOUSE)


@dataclass(frozen=True)
class Game:
    ranking: Ranking = STANDARD
    hand_sizes: tuple[int, ...] = (2,)
    plays_exactly_two: bool = False  # As in Omaha: two hole cards and three of the board. Otherwise any five play.
    splits_with_low: bool = False  # Half the pot goes to the best low of eight or better, if there is one.


HOLDEM = Game()
OMAHA = Game(hand_sizes=(4, 5, 6), plays_exactly_two=True)
_HI_LO = replace(OMAHA, splits_with_low=True)
_OMAHA_HIGH = r"(?:omaha|plo)(?:high|hi|alta)?"
_OMAHA_HI_LO = r"(?:omaha|plo|o)(?:(?:hi|high)(?:lo|low)8?|hl|altabaja|8(?:orbetter)?)"
_SHORT_DECK = r"(?:shortdeck|6\+|6plus|sixplus|barajacorta)(?:holdem)?"

# Each name is a pattern for the letters and digits of what is typed, less any size of an Omaha hand.
_GAMES = {
    r"(?:texas)?holdem|texas|nlhe?": HOLDEM,
    _OMAHA_HIGH: OMAHA,
    _OMAHA_HI_LO: _HI_LO,
    "bigo": replace(_HI_LO, hand_sizes=(5,)),
    _SHORT_DECK: Game(_SHORT),
    f"{_SHORT_DECK}(?:trips|trio)": Game(_SHORT.swapping(Category.THREE_OF_A_KIND, Category.STRAIGHT)),
}
_SIZES = {"4": 4, "5": 5, "6": 6, "four": 4, "five": 5, "six": 6}


def read_game(text: object) -> Game | None:
    """None if no game is named, so that the size of the hands decides.

    >>> read_game("5-card Omaha Hi/Lo").hand_sizes
    (5,)
    """
    if text is None or text == "":
        return None
    name = re.sub(r"[^\w+]", "", plain_name(text))
    size = re.search(rf"(?:de)?({'|'.join(_SIZES)})(?:cards?|cartas)?", name)
    for pattern, game in _GAMES.items():
        if re.fullmatch(pattern, name):
            return game
        if size and _SIZES[size[1]] in game.hand_sizes and re.fullmatch(pattern, name.replace(size[0], "", 1)):
            return replace(game, hand_sizes=(_SIZES[size[1]],))
    advice = tr("Write holdem, omaha, omaha hi-lo, short deck or short deck trips.")
    raise UnreadableError(tr("game: {text} is not a game. {advice}", text=shown(text), advice=advice))
