"""Arguments that functions of several topics share."""

from . import kinds
from .declaration import Argument
from .seats import ladder, seats

STACKS = Argument(
    "stacks", seats, "The chips of each player, in one row or column. A blank is an empty seat; 0 has just busted."
)
PRIZES = Argument("prizes", ladder, "The prizes from first place down. Places beyond the players left are ignored.")
PLAYER = Argument(
    "player", kinds.amount, "A position in stacks, from 1, to get that player alone. Omit it for all.", optional=True
)
POT_BEFORE_BET = Argument(
    "pot_before_bet", kinds.amount, "The pot without the bet. If an opponent bets 50 into 100, this is 100, not 150."
)
