"""Bankroll: the risk of going broke, and the swings of a schedule of tournaments."""

from dataclasses import replace
from typing import Any

from pokersheets import core
from pokersheets.core.checks import HIGHEST_ROI, Floats
from pokersheets.core.language import Text

from ..arguments import single
from ..arguments.common import PRIZES, amount, optional
from ..arguments.percent_slips import amount_unlike_share, needing_sign
from ..arguments.ratio_lists import ratios
from ..arguments.records import cells_of_entries, record_of
from ..arguments.schedules import ladders, per_kind, schedule_of, tournament_of
from ..arguments.seats import NumberList, ladder_in_place
from ..cells import Result, Rows, column
from ..declaration import Argument, Example, Function, Topic, on_first_use

_RISK = Argument("risk", needing_sign(1, 1), Text("The risk of ruin that you accept, as 0.05 or 5%."))
_WIN_RATE_AND_STD_DEV = (
    amount("win_rate", Text("Your average win in one period, such as 5 big blinds in 100 hands.")),
    amount("std_dev", Text("The standard deviation for that same period, in the same unit.")),
)

_LADDER = PRIZES.with_help(
    Text("Every paid place from first down: money, or shares of the prize pool that total 100%.")
)
_ENTRY = (
    amount("entrants", Text("The number of entries in the tournament.")),
    amount("buy_in", Text("The part of an entry that goes to the prizes: the 10 of 10 + 1.")),
    Argument(
        "fee", amount_unlike_share, Text("The part that the house keeps: the 1 of 10 + 1. Write 0 if there is none.")
    ),
    Argument(
        "roi",
        needing_sign(2, HIGHEST_ROI),
        Text("Your average profit over the whole cost of an entry, as 0.2 or 20%. It may be 0 or negative."),
    ),
)
_BOUNTY = Argument(
    "bounty",
    amount_unlike_share,
    Text("In a progressive knockout, the part of an entry that goes on your head, beside buy_in and fee."),
    optional=True,
)
_BOUNTIES = replace(_BOUNTY, kind=per_kind(_BOUNTY.kind))
_KINDS = (
    Argument("prizes", ladders, Text("Every paid place, as money or as shares. A column for each kind of tournament.")),
    *(replace(argument, kind=per_kind(argument.kind)) for argument in _ENTRY),
)
_COUNTS = Argument(
    "tournaments", per_kind(single.amount), Text("How many you play. For several kinds, a count for each.")
)
_SCHEDULE = (*_KINDS, _COUNTS)
_MIX = replace(
    _COUNTS, help=Text("For several kinds of tournament, how many you play of each. Omit it for one."), optional=True
)
_PERCENTILES = Argument("percentiles", ratios, Text("One fraction, or a row or column of them, from 0.1% to 99.9%."))
_SAMPLING = (
    optional("runs", Text("How often to play the schedule for downswings. By default 10,000.")),
    optional("seed", Text("A whole number that picks the sample. By default 1.")),
)
_SIT_AND_GO = (column(45, 27, 18), 9, 10, 1, 0.1)
# Formulas look rows up by these labels, so they are the same in every language.
_VARIANCE_EXAMPLE: Rows = [
    ["Buy-ins and fees", 11_000],
    ["Expected profit", 1100],
    ["Standard deviation", 520.717],
    ["Chance of a loss", 0.017],
    ["Profit, 5th percentile", 250],
    ["Profit, 25th percentile", 745],
    ["Profit, median", 1096],
    ["Profit, 75th percentile", 1447],
    ["Profit, 95th percentile", 1960],
    ["Worst downswing, median (sampled)", 317],
    ["Worst downswing, 95th percentile (sampled)", 570],
    ["Worst downswing, 99th percentile (sampled)", 724],
    ["Runs sampled", 10_000],
]


def _finish_probs(prizes: NumberList, **entry: Any) -> Result:
    return prizes.result(tournament_of(prizes.values, **entry).finish_probs * (prizes.values > 0))


def _risk_of_ruin(bankroll: float, **terms: Any) -> float:
    return core.tournament_risk_of_ruin(bankroll, schedule_of(**terms))


def _buy_ins_needed(risk: float, **terms: Any) -> int:
    return core.buy_ins_needed(risk, schedule_of(**terms))


def _roi_interval(confidence: float = 0.95, **lists: Any) -> Rows:
    return [list(core.roi_interval(*record_of(**lists), confidence))]


def _like(percentiles: NumberList, values: Floats) -> Result:
    return percentiles.result(values, player=1 if percentiles.size == 1 else None)


def _profit(percentiles: NumberList, **terms: Any) -> Result:
    return _like(percentiles, core.profit_percentiles(percentiles.values, schedule_of(**terms)))


def _downswing(percentiles: NumberList, runs: int | None = None, seed: int = 1, **terms: Any) -> Result:
    return _like(percentiles, core.downswing_percentiles(percentiles.values, schedule_of(**terms), runs, seed))


def _variance(runs: int | None = None, seed: int = 1, **terms: Any) -> Rows:
    from pokersheets.core.bankroll.downswing import checked_runs

    schedule = schedule_of(**terms)
    downswings = core.downswing_percentiles([0.5, 0.95, 0.99], schedule, runs, seed).tolist()
    profits = core.profit_percentiles([0.05, 0.25, 0.5, 0.75, 0.95], schedule).tolist()
    totals = [schedule.cost, schedule.expected_profit, schedule.std_dev, core.chance_of_loss(schedule)]
    figures = [*totals, *profits, *downswings, checked_runs(runs, schedule)]
    return [[label, figure] for (label, _), figure in zip(_VARIANCE_EXAMPLE, figures, strict=True)]


FUNCTIONS = (
    Function(
        "RISK_OF_RUIN",
        Topic.BANKROLL,
        Text("The chance of ever losing a cash-game bankroll. It is 100% for a player who does not win."),
        (
            amount("bankroll", Text("Your bankroll, in the unit of the win rate.")),
            *_WIN_RATE_AND_STD_DEV,
        ),
        on_first_use("risk_of_ruin"),
        Example((2000, 5, 100), 0.1353),
        details=Text("For tournaments, use `TOURNAMENT_RISK_OF_RUIN`."),
        cell_by_cell=True,
    ),
    Function(
        "BANKROLL_NEEDED",
        Topic.BANKROLL,
        Text("The cash-game bankroll that has a given risk of ruin, in the unit of the win rate."),
        (_RISK, *_WIN_RATE_AND_STD_DEV),
        on_first_use("bankroll_needed"),
        Example((0.05, 5, 100), 2995.73, decimals=2),
        details=Text("No bankroll is enough for a player who does not win, so that is an error."),
        cell_by_cell=True,
    ),
    Function(
        "ROI_INTERVAL",
        Topic.BANKROLL,
        Text(
            "From your own results, one row: your ROI, and the low and high ends of the range that holds the true one."
        ),
        (
            Argument(
                "costs", cells_of_entries, Text("What each entry cost, with fee and bounty, or one cost for all.")
            ),
            Argument(
                "winnings",
                cells_of_entries,
                Text("What each entry paid you, bounties included, before its cost is taken off. 0 for nothing."),
            ),
            Argument("entrants", cells_of_entries, Text("The size of each field, or one size for all.")),
            Argument(
                "confidence",
                needing_sign(1, 1),
                Text("How often the range should hold the true ROI, from 50% to 99%. By default 95%."),
                optional=True,
            ),
        ),
        _roi_interval,
        Example((11, column(0, 45, 0, 0, 18, 0, 27, 0, 0, 27), 9), [[0.0636, -0.714, 1.0463]]),
        details=Text(
            "A short record has usually missed the top prizes, so the range allows for those that fields of this size "
            "pay. A row that is blank in every list is skipped."
        ),
    ),
    Function(
        "TOURNAMENT_FINISH_PROBS",
        Topic.BANKROLL,
        Text("The chance of each paid place for a player with a given ROI. Their sum is the chance to cash."),
        (replace(_LADDER, kind=ladder_in_place), *_ENTRY, _BOUNTY),
        _finish_probs,
        Example(_SIT_AND_GO, column(0.1378, 0.1331, 0.1281)),
        details=Text(
            "The player finishes as ICM says of a stack that is larger or smaller than the others by just enough to "
            "give the ROI. The other tournament functions start from these chances. A prize of 0 is not a paid place, "
            "so its result is 0."
        ),
    ),
    Function(
        "TOURNAMENT_RISK_OF_RUIN",
        Topic.BANKROLL,
        Text("The chance that a bankroll is ever too small to enter again. It is 100% without an edge."),
        (amount("bankroll", Text("Your bankroll, in money.")), *_KINDS, _MIX, _BOUNTIES),
        _risk_of_ruin,
        Example((330, *_SIT_AND_GO), 0.0633),
        details=Text(
            "It is calculated, not sampled, and does not assume that results are normal. For a mixed schedule, give "
            "the kinds as in `TOURNAMENT_VARIANCE`: ruin is then having less than the dearest entry."
        ),
    ),
    Function(
        "TOURNAMENT_BUY_INS_NEEDED",
        Topic.BANKROLL,
        Text("The fewest whole buy-ins, each with its fee, that keep the risk of ruin at or below a given risk."),
        (_RISK, *_KINDS, _MIX, _BOUNTIES),
        _buy_ins_needed,
        Example((0.05, *_SIT_AND_GO), 33),
        details=Text("For a mixed schedule, they are buy-ins of its average cost. A bounty is part of that cost."),
    ),
    Function(
        "TOURNAMENT_VARIANCE",
        Topic.BANKROLL,
        Text("For a schedule of tournaments: expected profit, chance of a loss, percentiles and downswings."),
        (*_SCHEDULE, *_SAMPLING, _BOUNTIES),
        _variance,
        Example((*_SIT_AND_GO, 1000), _VARIANCE_EXAMPLE, decimals=3),
        details=Text(
            "It has 13 rows, each a label and a number. Only the downswings are sampled, and the seed keeps them the "
            "same at every recalculation. For several kinds of tournament, give `entrants`, `buy_in`, `fee`, `roi` and "
            "`tournaments` one value for each kind, or one for all."
        ),
    ),
    Function(
        "TOURNAMENT_PROFIT",
        Topic.BANKROLL,
        Text("Percentiles of the profit after a schedule. At 5%, one player in 20 does this badly or worse."),
        (_PERCENTILES, *_SCHEDULE, _BOUNTIES),
        _profit,
        Example((column(0.05, 0.5, 0.95), *_SIT_AND_GO, 1000), column(250, 1096, 1960)),
        details=Text("It is not sampled, and has the shape of `percentiles`. The schedule is `TOURNAMENT_VARIANCE`'s."),
    ),
    Function(
        "TOURNAMENT_DOWNSWING",
        Topic.BANKROLL,
        Text("Sampled percentiles of a schedule's worst downswing. At 95%, one player in 20 falls further."),
        (_PERCENTILES, *_SCHEDULE, *_SAMPLING, _BOUNTIES),
        _downswing,
        Example((column(0.5, 0.95), *_SIT_AND_GO, 1000), column(317, 570)),
        details=Text("Try another seed to see the sampling error. The schedule is `TOURNAMENT_VARIANCE`'s."),
    ),
)
