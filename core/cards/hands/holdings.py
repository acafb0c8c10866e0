"""What two cards can hold on a board, in a player's terms, and the names of those holdings."""

from enum import IntEnum
from typing import Self

from ...errors import UnreadableError, shown
from ...language import Text, in_context
from .categories import OR_BETTER, plain_name, singulars


class Holding(IntEnum):
    """The made hands, best first, of which a hand is exactly one; then the draws, of which it may be several.

    They count from 0. Each is known by its name in every language, and by its aliases.
    """

    text: Text
    aliases: list[str]

    def __new__(cls, text: Text, aliases: str) -> Self:
        holding = int.__new__(cls, len(cls.__members__))
        holding._value_, holding.text, holding.aliases = int(holding), text, aliases.split(", ")
        return holding

    STRAIGHT_FLUSH = Text("Straight flush"), "escalera color"
    FOUR_OF_A_KIND = Text("Four of a kind"), "quad, 4 of a kind, poquer"
    FULL_HOUSE = Text("Full house"), "boat, fullhouse"
    FLUSH = Text("Flush"), "made flush"
    STRAIGHT = Text("Straight"), "made straight"
    SET = in_context("a holding", "Set"), "trio de mano"
    TRIPS = Text("Trips"), "trio con pareja en mesa"
    TWO_PAIR = Text("Two pair"), "2 pair, dobles, dobles parejas, dos parejas, doble par, dos pares"
    OVERPAIR = Text("Overpair"), "over pair, sobrepar"
    TOP_PAIR = Text("Top pair"), "pareja alta, pareja maxima, par alto, par mayor"
    MIDDLE_POCKET_PAIR = Text("Middle pocket pair"), "pocket pair below top pair, pp below top pair"
    SECOND_PAIR = Text("Second pair"), "middle pair, 2nd pair, pareja media, par medio, segundo par"
    LOW_PAIR = Text("Low pair"), "bottom pair, weak pair, par bajo"
    UNDERPAIR = Text("Underpair"), "under pair"
    ACE_HIGH = Text("Ace high"), "a high"
    NO_MADE_HAND = Text("No made hand"), "nothing, air, nada, aire"
    FLUSH_DRAW = Text("Flush draw"), "flushdraw, fd, proyecto color"
    OPEN_ENDED = Text("Open-ended"), "oesd, open ender, open ended straight draw, proyecto de escalera abierta"
    GUTSHOT = Text("Gutshot"), "gut shot, inside straight draw, gutshot straight draw, escalera interna"
    FLUSH_AND_STRAIGHT_DRAW = Text("Flush and straight draw"), "combo draw, both, proyecto combinado"
    BACKDOOR_FLUSH_DRAW = Text("Backdoor flush draw"), "backdoor, backdoor flush, bdfd, backdoor de color"


MADE = tuple(holding for holding in Holding if holding < Holding.FLUSH_DRAW)
DRAWS = tuple(holding for holding in Holding if holding not in MADE)
# Counted after the holdings, but never shown: the middle pocket pairs that beat second pair, as 99 does on K-7-2.
POCKET_PAIR_OVER_SECOND = len(Holding)

_GROUPS = {
    "three of a kind, 3 of a kind, trio": (Holding.SET, Holding.TRIPS),
    "pair, one pair, pareja, pareja simple, una pareja, par": MADE[Holding.OVERPAIR : Holding.ACE_HIGH],
    "high card, no pair, carta alta": (Holding.ACE_HIGH, Holding.NO_MADE_HAND),
    "straight draw, proyecto de escalera": (Holding.OPEN_ENDED, Holding.GUTSHOT),
}
_UNKNOWN = Text('holding: {text} is not a holding. Write one of: {names}. "Top pair or better" adds them up.')


def read_holdings(text: object) -> tuple[int, ...]:
    """The holdings that a name stands for. They never overlap, so their figures add up.

    >>> [Holding(holding).name for holding in read_holdings("Color o mejor")]
    ['STRAIGHT_FLUSH', 'FOUR_OF_A_KIND', 'FULL_HOUSE', 'FLUSH']
    """
    name, or_better = OR_BETTER.subn("", plain_name(text))
    known = {alias: group for aliases, group in _GROUPS.items() for alias in aliases.split(", ")}
    for holding in Holding:
        known |= dict.fromkeys([*map(plain_name, holding.text.in_every_language()), *holding.aliases], (holding,))
    for group in filter(None, map(known.get, singulars(name))):
        if not or_better:
            return group
        if group[-1] is Holding.SECOND_PAIR:
            return (*MADE[: Holding.MIDDLE_POCKET_PAIR], POCKET_PAIR_OVER_SECOND, Holding.SECOND_PAIR)
        if group[-1] in MADE:
            return MADE[: group[-1] + 1]
    names = ", ".join(str(holding.text).lower() for holding in Holding)
    raise UnreadableError(_UNKNOWN.format(text=shown(text), names=names))
