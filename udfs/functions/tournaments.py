"""Tournaments: finishing places, the cost of an all-in, bounties and payouts."""

import math
from collections.abc import Callable

import numpy as np

from pokersheets import core
from pokersheets.core import checks
from pokersheets.core.checks import Floats
from pokersheets.core.language import Text
from pokersheets.core.tournament import all_ins, finishes

from ..arguments import single
from ..arguments.common import PLAYER, PRIZES, STACKS, amount, optional
from ..arguments.percent_slips import amount_unlike_share, needing_sign, refuse_share
from ..arguments.seats import NumberList, rows_by_seat, seats
from ..arguments.table import beside_stacks
from ..cells import Result, Rows, column
from ..declaration import Argument, Example, Function, Topic, on_first_use

_HERO = amount("hero", Text("The position in stacks, from 1, of the player who must call or fold."))
_VILLAIN = amount("villain", Text("The position in stacks, from 1, of the player who is all in."))
_ALL_IN = (
    STACKS.with_help(Text("The chips of each player before the hand, in one row or column. A blank is an empty seat.")),
    PRIZES,
    _HERO,
    _VILLAIN,
    Argument(
        "posted",
        seats,
        Text("The blinds and antes put in, shaped like stacks. A big blind ante goes in dead_money instead."),
        optional=True,
    ),
    Argument(
        "dead_money",
        seats,
        Text("A big blind ante, beside its payer, shaped like stacks. It does not count toward a call."),
        optional=True,
    ),
    Argument(
        "split", needing_sign(1, 1), Text("The chance of a split pot, from HAND_WIN_TIE. By default 0."), optional=True
    ),
)
_BUBBLE = (column(4000, 4000, 1500, 500), column(50, 30, 20))


def _finish_probs(stacks: NumberList, player: float | None = None, places: float | None = None) -> Rows:
    width = len(stacks.values) if places is None else checks.whole(places, "places", 1, checks.MOST_PLAYERS)
    if player is not None:
        index = stacks.index_of(player, "player")
        return [[""] * width if index is None else finishes.icm_finish_probs(stacks.values, index, width)[0].tolist()]
    finishes.refuse_too_many_chances(stacks.result_size, width)
    return rows_by_seat(stacks, finishes.icm_finish_probs(stacks.values, None, width).tolist())


def _for_an_all_in(method: Callable[..., float]) -> Callable[..., Result]:
    def compute(
        stacks: NumberList, prizes: Floats, hero: float, villain: float, split: float = 0, **paid_in: NumberList
    ) -> Result:
        if None in (stacks.index_of(hero, "hero"), stacks.index_of(villain, "villain")):
            return ""
        # An empty seat counts as a player who busted earlier. That changes no value, and messages keep their positions.
        chips = stacks.with_empty_as_zero()
        by_seat = {name: beside_stacks(paid, stacks) for name, paid in paid_in.items()}
        return method(chips, prizes, int(hero) - 1, int(villain) - 1, split=split, **by_seat)

    return compute


def _bubble_factor(
    stacks: NumberList, prizes: Floats, hero: float | None = None, villain: float | None = None
) -> Result:
    named = {name: position for name, position in (("hero", hero), ("villain", villain)) if position is not None}
    indexes = {name: stacks.index_of(position, name) for name, position in named.items()}
    if not named:
        all_ins.refuse_too_large_a_grid(stacks.result_size)
    if None in indexes.values():
        factors = np.full((1, 1 if len(named) == 2 else len(stacks.values)), math.nan)
    else:
        factors = all_ins.bubble_factors(stacks.values, prizes, **indexes)
    cells = np.where(np.isnan(factors), "", factors.astype(object))
    if len(named) == 2:
        factor: float | str = cells.item()
        return factor
    if named:
        return stacks.result(cells.ravel())
    columns = rows_by_seat(stacks, cells.T.tolist())
    return rows_by_seat(stacks, [list(row) for row in zip(*columns, strict=True)])


def _pko_equity(stacks: NumberList, prizes: Floats, bounty_pool: float, player: float | None = None) -> Result:
    refuse_share("bounty_pool", bounty_pool, "prizes", float(prizes.sum()))
    return stacks.result(finishes.pko_equity(stacks.values, prizes, bounty_pool), player)


def _model_equity(stacks: NumberList, prizes: Floats, model: str, player: float | None = None) -> Result:
    return stacks.result(core.model_equity(stacks.values, prizes, model), player)


def _deal_edge_needed(stacks: NumberList, prizes: Floats, player: float, offer: float) -> Result:
    index = stacks.index_of(player, "player")
    return "" if index is None else core.deal_edge_needed(stacks.values, prizes, index, offer)


FUNCTIONS = (
    Function(
        "ICM_FINISH_PROBS",
        Topic.TOURNAMENTS,
        Text("The chance of each finishing place by ICM: a row for each player, a column for each place."),
        (
            STACKS,
            PLAYER,
            optional("places", Text("How many of the top places to show. Omit it for all.")),
        ),
        _finish_probs,
        Example(
            (column(5000, 3000, 2000),), [[0.5, 0.339, 0.161], [0.3, 0.375, 0.325], [0.2, 0.286, 0.514]], decimals=3
        ),
        details=Text("Places beyond the number of players have a chance of 0. Up to 1,000,000 cells."),
    ),
    Function(
        "ICM_REQUIRED_EQUITY",
        Topic.TOURNAMENTS,
        Text("The equity that hero needs to call villain's all-in, counting prize money rather than chips."),
        _ALL_IN,
        _for_an_all_in(all_ins.icm_required_equity),
        Example((*_BUBBLE, 1, 2), 0.758, decimals=3),
        details=Text("Everyone else folds. If hero folds too, villain takes what was posted."),
    ),
    Function(
        "RISK_PREMIUM",
        Topic.TOURNAMENTS,
        Text("The extra equity that hero needs to call an all-in because of the prizes, over what chips would ask."),
        _ALL_IN,
        _for_an_all_in(all_ins.risk_premium),
        Example((*_BUBBLE, 1, 2), 0.258, decimals=3),
    ),
    Function(
        "BUBBLE_FACTOR",
        Topic.TOURNAMENTS,
        Text("What hero stands to lose in an all-in with villain, over what hero stands to win. 1 is no pressure."),
        (
            STACKS,
            PRIZES,
            optional("hero", Text("A position in stacks, from 1. Omit it for every hero.")),
            optional("villain", Text("The opponent's position. Omit it for every opponent.")),
        ),
        _bubble_factor,
        Example((*_BUBBLE, 1, 2), 3.13, decimals=2),
        details=Text(
            "With both omitted it is the whole grid, hero down and villain across, for up to 50 players. With one "
            "omitted it is shaped like `stacks`, for up to 300. It is blank on the diagonal and where nothing can be "
            "won."
        ),
    ),
    Function(
        "PKO_EQUITY",
        Topic.TOURNAMENTS,
        Text("Each stack's value in a progressive knockout: ICM, plus its chip share of the bounties left."),
        (
            STACKS,
            PRIZES,
            Argument(
                "bounty_pool",
                amount_unlike_share,
                Text("All the bounty money not yet paid: both halves of every head."),
            ),
            PLAYER,
        ),
        _pko_equity,
        Example((column(5000, 3000, 2000), column(50, 30, 20), 100), column(88.39, 62.75, 48.86), decimals=2),
        details=Text("HoldemResources Calculator values a stack the same way."),
    ),
    Function(
        "MODEL_EQUITY",
        Topic.TOURNAMENTS,
        Text("What each stack is worth by ICM, by Weitzman's model or by gambler's ruin."),
        (STACKS, PRIZES, Argument("model", single.text, Text('"icm", "weitzman" or "ruin".')), PLAYER),
        _model_equity,
        Example((column(5000, 3000, 2000), column(600, 400), "ruin"), column(445.36, 330.33, 224.31), decimals=2),
        details=Text(
            "Weitzman takes up to 18 players and ruin up to 10. Ruin is exact for three. For more it is sampled with a "
            "fixed seed, and is right to about 0.1% of the prizes."
        ),
    ),
    Function(
        "DEAL_EDGE_NEEDED",
        Topic.DEALS,
        Text("The edge at which playing on is worth as much as an offer. 15% is playing like a stack 15% larger."),
        (
            STACKS,
            PRIZES,
            amount("player", Text("The position in stacks, from 1, of the player who has the offer.")),
            amount("offer", Text("All the money that the deal would pay that player.")),
        ),
        _deal_edge_needed,
        Example((column(2500, 1500, 1000), column(10_000, 6000, 4000), 2, 6742.91), 0.15),
        details=Text("It is 0 for an offer of the ICM value, and below 0 for a lower one."),
    ),
    Function(
        "PAYOUT_STRUCTURE",
        Topic.TOURNAMENTS,
        Text("A column of round prizes, from first place down, that never rise and total the pool exactly."),
        (
            amount("pool", Text("The money to pay out.")),
            amount("entrants", Text("The number of entries, re-entries included.")),
            Argument(
                "paid",
                single.amount_or_share,
                Text("The places to pay: a count, or a share of the entrants such as 15%. Omit it for the usual."),
                optional=True,
            ),
            Argument(
                "first",
                single.amount_or_share,
                Text("First prize: an amount, or a share of the pool such as 25%. Omit it to follow the usual curve."),
                optional=True,
            ),
            optional("min_cash", Text("The smallest prize. Omit it for about two buy-ins.")),
            optional("unit", Text("Make every prize a multiple of this. Omit it to round each by its size.")),
        ),
        on_first_use("payout_structure"),
        Example((1000, 10), column(500, 300, 200)),
        details=Text(
            "From tenth place down, prizes come in equal tiers. If the pool is not a multiple of `unit`, one top prize "
            "takes the odd part. What you omit is chosen to fit the rest."
        ),
    ),
)
