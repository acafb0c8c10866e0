"""The risk of ruin, averaged over every ROI that the record leaves possible.

Each return m on a grid is weighted by how likely it makes the record: the binomial quasi-likelihood, whose variance is
the interval's. Anyone may be a loser, but a high ROI is rare, so above 0 the weight also falls as a normal curve does.

A loser is ruined for certain. A winner's risk is exp(-2 edge * bankroll / variance), with the variance of a player who
breaks even, times the cube root of m. That is right where one prize is paid, and errs on the high side for a ladder.
"""

from ..kit import Area, Expr, Workings, fx
from .figures import Figures

# The grid has this many points on each side of breaking even. They crowd toward it, where the risk changes fastest.
_POINTS = 50
# The standard deviation of the prior on ROI, as a share of one entry's, and its cap. That makes it 15 points of ROI
# for 9 players, and 40 for 180.
_SPREAD_OF_SKILL = 0.1
_WIDEST_SPREAD = 0.5
_LEAST_VARIANCE = 0.5
_NEGLIGIBLE = -300


def risk_of_ruin(figures: Figures, buy_ins: Area, is_asked: Area, workings: Workings) -> Expr:
    """`buy_ins` is the bankroll, in entries of the average cost."""

    def figure(label: str, formula: Expr) -> Area:
        return workings.figure(label, fx.IF(is_asked, formula, 0))

    variance = figure("variance of an entry", fx.MAX(_LEAST_VARIANCE, figures.usual_swing / figures.squares - 1))
    spread = figure("spread of skill", fx.MIN(_WIDEST_SPREAD, _SPREAD_OF_SKILL * fx.SQRT(variance)))
    highest = figure("highest return", figures.swing / figures.squares)
    # The dearer entries make most of the variance, so the bankroll is counted in the cost-weighted mean cost.
    spare = figure("spare entries", fx.MAX(0, buy_ins / (figures.squares * figures.count) - 1))
    steps = [(index + 0.5) / _POINTS for index in range(-_POINTS, _POINTS)]
    returns = workings.listed("return", (round(1 + step * abs(step), 6) for step in steps))
    widths = workings.listed("width", map(abs, steps))

    def log_weight(one: Area) -> Expr:
        likelihood = (figures.seen * fx.LN(one) + (highest - figures.seen) * fx.LN(1 - one / highest)) / figures.swing
        return fx.IF(one < highest, likelihood - (fx.MAX(0, one - 1) / spread) ** 2 / 2, "")

    logs = workings.column("log of weight", log_weight, returns)
    top = figure("top log of weight", fx.MAX(logs))
    weights = workings.column(
        "weight", lambda log, width: fx.IF(fx.ISNUMBER(log), width * _exp(log - top), 0), logs, widths
    )
    risks = workings.column(
        "risk",
        lambda one: fx.IF(is_asked, _exp(-2 * fx.MAX(0, one - 1) * spare / variance / one ** (1 / 3)), 0),
        returns,
    )
    return figure("risk of ruin", fx.SUMPRODUCT(weights, risks) / fx.SUM(weights))


def _exp(power: Expr) -> Expr:
    """Some programs give an error where the result would be too small to hold."""
    return fx.EXP(fx.MAX(_NEGLIGIBLE, power))
