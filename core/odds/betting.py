"""Sizing a bet, and how often it must work or be called."""

import math

import numpy as np

from .. import checks
from ..checks import Floats, Numbers
from ..errors import InputError, shown
from ..language import Text

MOST_BETS = 100
# A bet of this many pots is more likely a percentage without its sign.
BARE_PERCENTAGE = 10
# Geometric bets reach the stack only to the last digit, and nobody has 1e-14 chips behind.
_ALL_IN_NOISE = 1e-12
_NO_PERCENT_SIGN = Text(
    "sizes: {size} is a bet of {size} pots, after the stack is all in. "
    "For {size} percent of the pot, write {size}% or {share}."
)


def fold_equity_required(pot: float, risk: float, equity: float = 0.0, call: float | None = None) -> float:
    """How often a bet or raise must win the pot at once to break even: loss / (loss + pot), and at least 0.

    `pot` is all that a fold wins, with any bet that you raise. `risk` is what you add, `call` is what the opponent adds
    to see it (by default `risk`), and `equity` is your chance to win then. The loss when called is risk - equity * (pot
    + risk + call).

    >>> round(fold_equity_required(100, 100, equity=0.2), 4)
    0.2857
    """
    reward = checks.amount(pot, "pot")
    added = checks.positive(risk, "risk")
    matched = added if call is None else checks.positive(call, "call")
    loss = added - checks.probability(equity, "equity") * (reward + added + matched)
    return loss / (loss + reward) if loss > 0 else 0.0


def min_defense_freq(pot_before_bet: float, bet: float) -> float:
    """How often you must continue so that a pure bluff gains nothing: `pot_before_bet` / (`pot_before_bet` + `bet`).

    >>> min_defense_freq(100, 100)
    0.5
    """
    pot = checks.amount(pot_before_bet, "pot_before_bet")
    return pot / (pot + checks.positive(bet, "bet"))


def bluffs_per_value(pot_before_bet: float, bet: float) -> float:
    """The bluffs for each value hand in a balanced river bet: `bet` / (`pot_before_bet` + `bet`).

    >>> bluffs_per_value(100, 100)
    0.5
    """
    pot = checks.amount(pot_before_bet, "pot_before_bet")
    added = checks.positive(bet, "bet")
    return added / (pot + added)


def geometric_bet(pot: float, stack: float, bets: int) -> float:
    """The fraction of the pot to bet each time to get all-in: ((1 + 2 * stack / pot) ** (1 / bets) - 1) / 2.

    `pot` is the pot now, `stack` is the effective stack behind, and `bets` is how many bets are made and called.

    >>> round(geometric_bet(10, 130, 3), 4)
    1.0
    """
    start = checks.positive(pot, "pot")
    growth = math.log1p(2 * checks.positive(stack, "stack") / start)
    return math.expm1(growth / checks.whole(bets, "bets", 1, MOST_BETS)) / 2


def line_plan(pot: float, stack: float, sizes: Numbers) -> Floats:
    """A row for each street of called bets: the pot, the bet, the pot after the call and the stack left.

    `pot` and the effective `stack` are from before the first bet. `sizes` are fractions of the pot, and 0 is a check.

    >>> line_plan(10, 20, [0.5, 1]).tolist()
    [[10.0, 5.0, 20.0, 15.0], [20.0, 15.0, 50.0, 0.0]]
    """
    middle = checks.positive(pot, "pot")
    behind = checks.positive(stack, "stack")
    fractions = checks.amounts(sizes, "sizes")
    checks.count_within_limit(len(fractions), "sizes", MOST_BETS)
    noise = behind * _ALL_IN_NOISE
    streets = []
    for fraction in fractions.tolist():
        if not behind and fraction > BARE_PERCENTAGE:
            raise InputError(_NO_PERCENT_SIGN.format(size=shown(fraction), share=shown(fraction / 100)))
        bet = fraction * middle if fraction * middle < behind - noise else behind
        streets.append((middle, bet, middle + 2 * bet, behind - bet))
        middle, behind = streets[-1][2:]
    return np.array(streets)
