"""Other ways than ICM to turn chips into money, and the edge that would beat an offer."""

import math
from functools import lru_cache

import numpy as np

from .. import checks
from ..checks import Floats, Numbers
from ..errors import InputError, UnreadableError, shown
from ..language import Text, tr
from ..roots import rising_root
from . import ruin_model
from .field import Field, checked_player
from .icm import icm_values, solve

_MOST_PLAYERS = {"icm": checks.MOST_PLAYERS, "weitzman": 18, "ruin": ruin_model.MOST_PLAYERS}
_OTHER_NAMES = {"harville": "icm", "gambler's ruin": "ruin", "gamblers ruin": "ruin", "ruina": "ruin"}
_MOST_PLAYERS_FOR_AN_EDGE = 10_000
_WIDEST_FACTOR = 1e6


def model_equity(stacks: Numbers, prizes: Numbers, model: str) -> Floats:
    """What each of the `stacks` is worth, for `prizes` from first place down, by one `model` of three.

    - "icm": the next place down goes to a player in proportion to their stack.
    - "weitzman": the next to bust is picked in inverse proportion to their stack, which the others share equally.
    - "ruin": chips move in small fair bets. For more than three players it is sampled, with a fixed seed.

    >>> model_equity([5000, 3000, 2000], [600, 400], "ruin").round(2).tolist()
    [445.36, 330.33, 224.31]
    """
    name = " ".join(str(model).lower().replace("’", "'").split()).removeprefix("malmuth-")
    if (name := _OTHER_NAMES.get(name, name)) not in _MOST_PLAYERS:
        raise UnreadableError(tr('model: {model} must be "icm", "weitzman" or "ruin".', model=shown(model)))
    field = Field.of(stacks, prizes)
    if (players := np.count_nonzero(field.stacks)) > _MOST_PLAYERS[name]:
        message = Text("stacks has {players:,} players, and the limit for the {model} model is {most}.")
        raise InputError(message.format(players=players, model=name, most=_MOST_PLAYERS[name]))
    if name == "icm":
        return field.share(icm_values)
    return field.share(lambda chips, ladder: _remembered(name, tuple(chips), tuple(ladder)).copy())


def deal_edge_needed(stacks: Numbers, prizes: Numbers, player: int, offer: float) -> float:
    """The edge at which playing on is worth `offer` to `player`, an index from 0: ICM(stack * (1 + edge)) = offer.

    The other `stacks` stay as they are, and `prizes` run from first place down. An offer under ICM gives less than 0.

    >>> round(deal_edge_needed([2500, 1500, 1000], [10_000, 6000, 4000], player=1, offer=6742.91), 4)
    0.15
    """
    field, money = Field.of(stacks, prizes), checks.positive(offer, "offer")
    checks.count_within_limit(len(field.stacks), "stacks", _MOST_PLAYERS_FOR_AN_EDGE)
    seat = checked_player(field.stacks, player, "player")

    def surplus(log_factor: float) -> float:
        chips = field.stacks.copy()
        chips[seat] *= math.exp(log_factor)
        return float(Field(chips, field.prizes).share(solve)[seat]) - money

    widest, first, last = math.log(_WIDEST_FACTOR), field.prizes[0], field.prizes[np.count_nonzero(field.stacks) - 1]
    if not (last < money < first and surplus(-widest) < 0 < surplus(widest)):
        message = Text(
            "offer: no edge makes playing on worth {offer}. It must lie between {last}, which the player is sure of, "
            "and first prize, {first}."
        )
        raise InputError(message.format(offer=shown(money), last=shown(last), first=shown(first)))
    return round(math.expm1(rising_root(surplus, -widest, widest)), 12) + 0.0


# A sheet may ask for each player from a cell of its own.
@lru_cache(maxsize=16)
def _remembered(model: str, stacks: tuple[float, ...], prizes: tuple[float, ...]) -> Floats:
    return (_weitzman if model == "weitzman" else ruin_model.ruin_values)(np.array(stacks), np.array(prizes))


def _weitzman(stacks: Floats, prizes: Floats) -> Floats:
    """Everyone left gains the same from a bust, so the stacks depend on who is out, and not on the order."""
    bits = 1 << np.arange(len(stacks), dtype=np.intp)
    sets, chances, values = bits.sum(keepdims=True), np.ones(1), np.zeros(len(stacks))
    for left in range(len(stacks), 0, -1):
        still_in = (sets[:, None] & bits) > 0
        danger = still_in / (stacks + (~still_in @ stacks / left)[:, None])
        busts = danger * (chances / danger.sum(axis=1))[:, None]
        values += prizes[left - 1] * busts.sum(axis=0)
        sets, merged = np.unique((sets[:, None] ^ bits)[still_in], return_inverse=True)
        chances = np.bincount(merged, busts[still_in]).astype(np.float64)
    return values
