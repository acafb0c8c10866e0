"""The price of a call. A bet counts only as far as the caller can match it."""

from .. import checks
from ..errors import InputError
from ..language import tr


def pot_odds_required(pot_before_bet: float, bet: float, call: float | None = None) -> float:
    """The equity that a call needs to break even: call / (pot_before_bet + bet + call).

    `pot_before_bet` is the pot without the opponent's `bet`. `call` is what you put in, by default `bet`.

    >>> pot_odds_required(100, 50)
    0.25
    """
    reward, risk = _reward_and_risk(pot_before_bet, bet, call)
    return risk / (reward + risk)


def pot_odds_ratio(pot_before_bet: float, bet: float, call: float | None = None) -> float:
    """The odds that the pot lays you, as the 3 of 3:1: (pot_before_bet + bet) / call.

    `pot_before_bet` is the pot without the opponent's `bet`. `call` is what you put in, by default `bet`.

    >>> pot_odds_ratio(100, 50)
    3.0
    """
    reward, risk = _reward_and_risk(pot_before_bet, bet, call)
    return reward / risk


def call_ev(equity: float, pot_before_bet: float, bet: float, call: float | None = None) -> float:
    """What a call wins on average, against folding: equity * (pot_before_bet + bet + call) - call.

    `equity` is your chance to win. `pot_before_bet`, `bet` and `call` are as in `pot_odds_required`.

    >>> call_ev(0.1, 100, 50)
    -30.0
    """
    share = checks.probability(equity, "equity")
    reward, risk = _reward_and_risk(pot_before_bet, bet, call)
    return share * (reward + risk) - risk


def implied_odds_needed(equity: float, pot_before_bet: float, bet: float, call: float | None = None) -> float:
    """What you must win later, when you hit, to break even: max(0, call / equity - (pot_before_bet + bet + call)).

    `equity` is your chance to hit. `pot_before_bet`, `bet` and `call` are as in `pot_odds_required`.

    >>> implied_odds_needed(0.2, 100, 50)
    50.0
    """
    loss = -call_ev(equity, pot_before_bet, bet, call)
    if equity < checks.SMALLEST_AMOUNT:
        raise InputError(tr("equity: a hand that never hits cannot break even. It must be more than 0."))
    return max(0.0, loss / float(equity))


def _reward_and_risk(pot_before_bet: float, bet: float, call: float | None) -> tuple[float, float]:
    pot = checks.amount(pot_before_bet, "pot_before_bet")
    added = checks.positive(bet, "bet")
    return pot + added, added if call is None else checks.positive(call, "call")
