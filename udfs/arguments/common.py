"""Arguments that functions of several topics share."""

from pokersheets.core.language import Text

from ..declaration import Argument
from . import single
from .seats import ladder, stacks


def amount(name: str, meaning: Text) -> Argument:
    """The commonest argument: one amount of chips or money, a count, or a position."""
    return Argument(name, single.amount, meaning)


def optional(name: str, meaning: Text) -> Argument:
    return Argument(name, single.amount, meaning, optional=True)


STACKS = Argument(
    "stacks", stacks, Text("Each player's chips, in one row or column. A blank is an empty seat; 0 has just busted.")
)
PRIZES = Argument(
    "prizes",
    ladder,
    Text("The prizes from first place down. 3 x 100 is three of 100. Places already paid are ignored."),
)
PLAYER = optional("player", Text("A position in stacks, from 1, for one player alone. Omit it for all."))
POT_BEFORE_BET = Argument(
    "pot_before_bet", single.pot, Text("The pot without the bet. After a bet of 50 into 100, it is 100, not 150.")
)
