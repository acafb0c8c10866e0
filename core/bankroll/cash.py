"""Risk of ruin where results are many and small, so that the bankroll drifts like a Brownian motion."""

import math

from .. import checks
from ..errors import InputError, shown
from ..language import Text, tr


def risk_of_ruin(bankroll: float, win_rate: float, std_dev: float) -> float:
    """The chance of ever losing the `bankroll`: exp(-2 * win_rate * bankroll / std_dev ** 2), or 1 without an edge.

    `win_rate` and `std_dev` are for one period, such as 100 hands, and in the unit of the bankroll.

    >>> round(risk_of_ruin(2000, 5, 100), 4)
    0.1353
    """
    money = checks.amount(bankroll, "bankroll")
    edge = checks.number(win_rate, "win_rate")
    variance = checks.positive(std_dev, "std_dev") ** 2
    return math.exp(-2 * edge * money / variance) if edge > 0 else 1.0


def bankroll_needed(risk: float, win_rate: float, std_dev: float) -> float:
    """The bankroll whose risk of ruin is `risk`: -ln(risk) * std_dev ** 2 / (2 * win_rate).

    `win_rate` and `std_dev` are for one period, such as 100 hands, and the result is in their unit.

    >>> round(bankroll_needed(0.05, 5, 100))
    2996
    """
    accepted = checked_risk(risk)
    edge = checks.number(win_rate, "win_rate")
    variance = checks.positive(std_dev, "std_dev") ** 2
    if edge < checks.SMALLEST_AMOUNT:
        message = Text("win_rate: at {edge}, any bankroll is lost in the end. It must be more than 0.")
        raise InputError(message.format(edge=shown(edge)))
    return abs(math.log(accepted)) * variance / (2 * edge)


def checked_risk(risk: float) -> float:
    """A risk of ruin to aim for."""
    accepted = checks.probability(risk, "risk")
    if accepted == 0:
        raise InputError(
            tr("risk: no bankroll has a risk of 0. It must be more than 0, such as 5%; is its cell empty?")
        )
    return accepted
