"""The chance that a draw comes in."""

import re
from typing import NamedTuple

from .. import checks
from ..errors import InputError, UnreadableError, shown
from ..language import Text, tr


class _Draw(NamedTuple):
    cards_to_come: int
    unseen: int


_DRAWS = {"flop-river": _Draw(2, 47), "flop-turn": _Draw(1, 47), "turn-river": _Draw(1, 46)}
_BY_CARDS_TO_COME = {"2": "flop-river", "1": "turn-river"}
# Also as the Spanish cheat sheet heads its columns: "Del flop al river".
_STREETS = re.compile(r"(?:del[ -])?(flop|turn) ?(?:to|al?|-(?:to|al?)-|[-–—→⟶➔➜⇒>]|--?>|=>| ) ?(turn|river)")
_FLOAT_NOISE = 1e-12


def outs_hit_prob(outs: float, streets: str | int = "flop-river", unseen: int | None = None) -> float:
    """The chance of at least one of the `outs`: 1 - C(unseen - outs, n) / C(unseen, n), with n cards to come.

    `streets` is "flop-river", "flop-turn", "turn-river" or n. `unseen` is by default 47 on the flop and 46 on the turn.

    >>> round(outs_hit_prob(9), 4)
    0.3497
    """
    draw = _draw(streets, unseen)
    return _hit(_checked_outs(outs, draw), draw)


def outs_rule_estimate(outs: float, streets: str | int = "flop-river") -> float:
    """The chance to hit by the rule of 4 and 2: min(1, 0.02 * `outs` * cards to come).

    `streets` is "flop-river", "flop-turn", "turn-river" or the number of cards to come.

    >>> outs_rule_estimate(9)
    0.36
    """
    draw = _draw(streets, None)
    return min(1.0, _checked_outs(outs, draw) * 2 * draw.cards_to_come / 100)


def outs_needed(equity: float, streets: str | int = "flop-river", unseen: int | None = None) -> int:
    """The fewest whole outs whose `outs_hit_prob`, with the same `streets` and `unseen` cards, reaches `equity`.

    >>> outs_needed(0.25, "flop-turn")
    12
    """
    target = checks.probability(equity, "equity") * (1 - _FLOAT_NOISE)
    draw = _draw(streets, unseen)
    return next(outs for outs in range(draw.unseen + 1) if _hit(outs, draw) >= target)


def _hit(outs: float, draw: _Draw) -> float:
    first = outs / draw.unseen
    if draw.cards_to_come == 1:
        return first
    return first + (1 - first) * min(1.0, outs / (draw.unseen - 1))


def _checked_outs(outs: float, draw: _Draw) -> float:
    count = checks.amount(outs, "outs")
    if count > draw.unseen:
        raise InputError(tr("outs: {outs} is more than the {left} unseen cards.", outs=shown(count), left=draw.unseen))
    return count


def _draw(streets: str | int, unseen: int | None) -> _Draw:
    text = " ".join(streets.lower().split()) if isinstance(streets, str) else shown(streets)
    match = _STREETS.fullmatch(text)
    draw = _DRAWS.get("-".join(match.groups()) if match else _BY_CARDS_TO_COME.get(text, ""))
    if draw is None:
        doubtful = Text("streets: {text} has two meanings. {advice}")
        message = doubtful if text in ("flop", "turn", "river") else Text("streets: {text} is not understood. {advice}")
        advice = tr('Write "flop-river", "flop-turn" or "turn-river", or the cards to come: 2 or 1.')
        raise UnreadableError(message.format(text=shown(streets), advice=advice))
    if unseen is None:
        return draw
    return draw._replace(unseen=checks.whole(unseen, "unseen", draw.cards_to_come, 52))
