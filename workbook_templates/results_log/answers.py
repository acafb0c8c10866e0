"""The answers in words: whether the record shows a winner, the risk to the bankroll, and a fair markup."""

from ..kit import Area, Expr, Text, Workings, first_of, fx, join, percent_text, phrase
from .figures import Figures, Z

# No verdict is given on fewer entries, since the interval's coverage is tested only from here on.
_FEWEST_TO_TELL = 50
_MOST_TO_COUNT = 100_000

_WINNER = Text("Yes. With 95% confidence, your true ROI is between {low} and {high}.")
_LOSER = Text(
    "No: so far the record shows a losing player. With 95% confidence, your true ROI is between {low} and {high}."
)
_UNDECIDED = Text("It is too soon to say. Your true ROI could be anywhere from {low} to {high}.")
_TOO_FEW = Text("It is too soon to say. That takes at least {fewest} entries, however they go.", fewest=_FEWEST_TO_TELL)
_MORE_TO_WIN = Text("If you keep your ROI of {roi}, about {more:,.0f} more entries would show a winner.")
_MORE_TO_LOSE = Text("If you keep your ROI of {roi}, about {more:,.0f} more entries would show a losing player.")
_TOO_MANY = Text("At your ROI of {roi}, even {most:,.0f} more entries would not tell.")
_RISK = Text(
    "The risk of ever losing it is {risk}, if you keep to games like these at {cost:,.2f} an entry and take nothing "
    "out. That counts the chance that your true ROI is not the one you have seen."
)
_TINY_RISK = Text("under {risk:.1%}", risk=0.001)
_MARKUP = Text(
    "A buyer of your action breaks even at a markup somewhere from {low:,.2f} to {high:,.2f}. Your results so far "
    "would make it {seen:,.2f}."
)
_NO_MARKUP = Text("The record does not yet show that any markup above 1 is worth paying.")


def verdict(figures: Figures, workings: Workings) -> Expr:
    ends = {"low": percent_text(figures.low), "high": percent_text(figures.high)}
    is_clear = (figures.low > 0) | (figures.high < 0)
    more, roi = _more_entries(figures, workings), percent_text(figures.roi)
    outlook = first_of(
        (more > _MOST_TO_COUNT, phrase(_TOO_MANY, roi=roi, most=_MOST_TO_COUNT)),
        (figures.roi > 0, phrase(_MORE_TO_WIN, roi=roi, more=more)),
        otherwise=phrase(_MORE_TO_LOSE, roi=roi, more=more),
    )
    return first_of(
        (fx.NOT(is_clear), join(phrase(_UNDECIDED, **ends), " ", outlook)),
        (figures.count < _FEWEST_TO_TELL, _TOO_FEW),
        (figures.low > 0, phrase(_WINNER, **ends)),
        otherwise=phrase(_LOSER, **ends),
    )


def _more_entries(figures: Figures, workings: Workings) -> Area:
    """How many more entries it would take for the interval to exclude 0, rounded up to two significant digits.

    In a record t times as long, the margin is 1 / √t of today's and the correction 1 / t: a quadratic in √t.
    """
    edge, margin = abs(figures.roi), Z * fx.SQRT(fx.MAX(0, figures.swing - figures.squares))
    correction = fx.IF(figures.roi > 0, figures.correction, 0)
    times = ((margin + fx.SQRT(margin**2 + 4 * edge * correction)) / (2 * edge)) ** 2
    needed = fx.MAX(1, fx.MAX(_FEWEST_TO_TELL, figures.count * times) - figures.count)
    exact = workings.figure("more entries", fx.IF(edge > 1e-6, fx.ROUNDUP(needed, 0), 10 * _MOST_TO_COUNT))
    return workings.cell(fx.ROUNDUP(exact, 2 - fx.LEN(fx.FIXED(exact, 0, True))))


def risk_in_words(risk: Expr, cost: Expr) -> Expr:
    return phrase(_RISK, risk=fx.IF(risk < 0.001, _TINY_RISK, percent_text(risk)), cost=cost)


def markup(figures: Figures) -> Expr:
    ends = phrase(_MARKUP, low=1 + figures.low, high=1 + figures.high, seen=figures.seen)
    is_proven = (figures.low > 0) & (figures.count >= _FEWEST_TO_TELL)
    return fx.IF(is_proven, ends, join(ends, " ", _NO_MARKUP))
