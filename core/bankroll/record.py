"""What a player's own results say about their ROI.

A short record has usually missed the top prizes, so its own deviation is far too small. The variance comes from the
ladders instead. With a true return m, which is 1 + ROI, an entry's is cost² (m K - m²), where K is the ladder's mean
squared prize over its mean prize, in entries. K is close to a power of the entrants, so the results log can have it
too.

The record's own variance takes over as it grows long enough to have seen the top prizes, and at once if it is the
larger. The interval is every m within z deviations of the observed return, like Wilson's score interval. The
low end leaves out half of the biggest win, as a continuity correction: without it, one shot at a high stake could prove
a winner.
"""

import math
from statistics import NormalDist

import numpy as np

from .. import checks
from ..checks import Floats, Numbers
from ..errors import InputError, at_position, shown
from ..language import Text, tr

# K is 1 + LADDER_FACTOR * entrants ** LADDER_POWER, fitted to the usual structure with a fee of a tenth.
LADDER_FACTOR = 0.55
LADDER_POWER = 0.66
# The record's own variance has half the weight when an average player would have won this many of its tournaments.
WINS_FOR_HALF_WEIGHT = 5.0


def roi_interval(
    costs: Numbers, winnings: Numbers, entrants: Numbers, confidence: float = 0.95
) -> tuple[float, float, float]:
    """The ROI of a record, and the low and high ends of the interval that holds the true ROI with this `confidence`.

    Each list has a number for each entry. `costs` include the fee and the bounty, and a freeroll's is 0. `winnings` are
    the prize and the bounties, with nothing taken off. `entrants` is the size of the field.

    >>> [round(roi, 2) for roi in roi_interval([10] * 100, [20, 0, 20, 0, 20] * 20, [2] * 100)]
    [0.2, -0.01, 0.38]
    """
    paid, won, fields = _checked_record(costs, winnings, entrants)
    z = NormalDist().inv_cdf((1 + _checked_confidence(confidence)) / 2)
    paid, won = paid / paid.sum(), won / paid.sum()
    seen, squares = float(won.sum()), float(paid @ paid)
    # The variance of the whole record's return is m * swing - m² * squares.
    by_ladder = paid**2 * (1 + LADDER_FACTOR * fields**LADDER_POWER)
    ladder = float(by_ladder.sum())
    own = float(((won - seen * paid) ** 2).sum()) / seen + seen * squares if seen else ladder
    wins = ladder**2 / float(by_ladder**2 @ fields)
    swing = max(own, ladder + (own - ladder) * wins / (wins + WINS_FOR_HALF_WEIGHT))

    def end(centre: float, side: int) -> float:
        leading, middle = 1 + z**2 * squares, centre + z**2 * swing / 2
        return (middle + side * math.sqrt(max(0.0, middle**2 - leading * centre**2))) / leading

    return seen - 1, end(seen - float(won.max()) / 2, -1) - 1, end(seen, 1) - 1


def _checked_record(costs: Numbers, winnings: Numbers, entrants: Numbers) -> tuple[Floats, Floats, Floats]:
    paid, won = checks.amounts(costs, "costs"), checks.amounts(winnings, "winnings")
    fields = checks.amounts(entrants, "entrants")
    refuse_other_length("costs", len(paid), len(won))
    refuse_other_length("entrants", len(fields), len(won))
    for index in np.flatnonzero((fields < 2) | (fields > checks.MOST_PLAYERS) | (fields % 1 > 0)).tolist():
        checks.whole(fields[index], at_position("entrants", index), 2, checks.MOST_PLAYERS)
    if not paid.any():
        raise InputError(tr("costs are all 0. An ROI needs at least one entry that was paid for."))
    return paid, won, fields


def refuse_other_length(name: str, length: int, entries: int) -> None:
    if length != entries:
        message = Text("{name} has {length:,} values and winnings has {entries:,}. Give each entry one in both.")
        raise InputError(message.format(name=name, length=length, entries=entries))


def _checked_confidence(confidence: float) -> float:
    share = checks.probability(confidence, "confidence")
    if not 0.5 <= share <= 0.99:
        raise InputError(tr("confidence: {share} must be from 50% to 99%.", share=shown(share)))
    return share
