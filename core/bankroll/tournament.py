"""One kind of tournament, and how a player's ROI becomes the chance of each place.

The player finishes as the Independent Chip Model says of someone who starts with `skill` stacks against opponents with
one each: while m opponents are unplaced, the best place left goes to the player with chance skill / (skill + m). A
skill of 1 makes every place equally likely. The average prize rises with skill, so exactly one skill gives the ROI.
"""

import math
from dataclasses import dataclass

import numpy as np

from .. import checks
from ..checks import HIGHEST_ROI, Floats, Numbers
from ..errors import InputError, shown
from ..language import Text
from ..roots import rising_root
from ..tournament.field import checked_prizes
from .bounties import bounties_by_place

# No house keeps over 30% of the buy-ins, so a ladder that pays back less is missing some of its places.
_LEAST_PAID_BACK = 0.7
# Where the fee is given apart, only a little more comes out of the pool, as for the staff.
_LEAST_PAID_BACK_AFTER_FEE = 0.9
# Published ladders are rounded, so their shares miss 100% by a little.
_LADDER_ROUNDING = 0.01
_WIDEST_LOG_SKILL = 80.0


@dataclass(frozen=True, eq=False)
class Tournament:
    """What an entry costs and what it may win. Make one with `Tournament.of`.

    >>> Tournament.of([45, 27, 18], entrants=9, buy_in=10, fee=1, roi=0.1).finish_probs.round(4).tolist()
    [0.1378, 0.1331, 0.1281]
    """

    cost: float  # The buy-in, the fee and the bounty.
    roi: float
    prizes: Floats  # In money, from first place down.
    finish_probs: Floats  # One for each prize.
    bounty: float = 0.0
    every_place: Floats | None = None  # In a knockout, where unpaid places win money too, the chance of each.

    @classmethod
    def of(
        cls, prizes: Numbers, entrants: int, buy_in: float, fee: float, roi: float, bounty: float = 0.0
    ) -> "Tournament":
        """A tournament with that many `entrants`, for a player whose `roi` is their profit over the whole entry.

        An entry is the `buy_in`, which goes to the prizes, the house's `fee`, and in a progressive knockout the
        `bounty` on the player's head. `prizes` are money, or shares of entrants * buy_in that total 1.
        """
        ladder = checked_prizes(prizes)
        players = checks.whole(entrants, "entrants", 2, checks.MOST_PLAYERS)
        if (places := np.count_nonzero(ladder)) > players:
            message = Text("prizes pays {places:,} places, and there are only {players:,} entrants.")
            raise InputError(message.format(places=places, players=players))
        stake = checks.positive(buy_in, "buy_in")
        head = checks.amount(bounty, "bounty")
        rake = _checked_fee(fee, stake, head)
        money = _in_money(ladder, players * stake, _LEAST_PAID_BACK_AFTER_FEE if rake else _LEAST_PAID_BACK)
        _check_bounties_are_apart(float(money.sum()), players * stake, players * head)
        cost = stake + rake + head
        if (total := float(money.sum())) > (1 + HIGHEST_ROI) * players * cost:
            message = Text(
                "prizes total {total}, over 5 times the {paid} that the entrants pay. Give the prizes of this field "
                "and buy-in, or give them as shares."
            )
            raise InputError(message.format(total=shown(round(total, 2)), paid=shown(players * cost)))
        paid = money[:players]
        if head:
            paid = _to_length(paid, players) + head * bounties_by_place(players).means
        edge = _checked_roi(roi, paid[0] / cost - 1, (paid[-1] if len(paid) == players else 0) / cost - 1)

        def surplus(log_skill: float) -> float:
            return float(_finish_probs(math.exp(log_skill), players, len(paid)) @ paid) - cost * (1 + edge)

        log_skill = rising_root(surplus, -_WIDEST_LOG_SKILL, _WIDEST_LOG_SKILL)
        chances = _finish_probs(math.exp(log_skill), players, len(paid))
        return cls(cost, edge, money, _to_length(chances, len(money)), head, chances if head else None)

    def outcomes(self) -> tuple[Floats, Floats]:
        """Each amount that an entry can win, from the least up, and its chance."""
        if self.every_place is None:
            unpaid = 1 - float(self.finish_probs.sum())
            return merged(np.append(self.prizes, 0.0), np.append(self.finish_probs, unpaid if unpaid > 1e-12 else 0.0))
        bounties = bounties_by_place(len(self.every_place))
        amounts = _to_length(self.prizes, len(self.every_place)) + self.bounty * bounties.amounts
        return merged(amounts.ravel(), (self.every_place * bounties.chances).ravel())

    @property
    def variance(self) -> float:
        """The variance of the profit of one entry."""
        amounts, chances = self.outcomes()
        return float(chances @ (amounts - chances @ amounts) ** 2)


def merged(amounts: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Each different amount that has any weight, from the least up, and its share of the weight."""
    distinct, places = np.unique(amounts, return_inverse=True)
    totals = np.bincount(places, weights)
    return distinct[totals > 0], totals[totals > 0] / totals.sum()


def _to_length(values: Floats, length: int) -> Floats:
    return np.pad(values[:length], (0, max(0, length - len(values))))


def _finish_probs(skill: float, entrants: int, places: int) -> Floats:
    opponents = entrants - 1.0 - np.arange(places)
    chances = skill / (skill + opponents)
    chances[1:] *= np.cumprod(opponents / (skill + opponents))[:-1]
    return chances


def _checked_fee(fee: float, buy_in: float, bounty: float) -> float:
    rake = checks.amount(fee, "fee")
    if rake > buy_in + bounty:
        message = Text(
            "fee: {fee} is more than the buy_in of {buy_in}. It is only what the house keeps. A bounty is not a fee: "
            "give it as bounty, the last argument."
        )
        raise InputError(message.format(fee=shown(rake), buy_in=shown(buy_in)))
    return rake


def _in_money(ladder: Floats, pool: float, least_paid_back: float) -> Floats:
    total = float(ladder.sum())
    if abs(total - 1) <= _LADDER_ROUNDING:
        return ladder * pool
    if abs(total / 100 - 1) <= _LADDER_ROUNDING < abs(total / pool - 1):
        message = Text(
            "prizes total {total} and entrants times buy_in is {pool}, so they may be percentages. Write percentages "
            "as 50% or 0.5. If they are money, leave the fee out of buy_in, or give every amount in cents."
        )
        raise InputError(message.format(total=shown(round(total, 2)), pool=shown(pool)))
    if total < least_paid_back * pool:
        message = Text(
            "prizes total {total}, and entrants times buy_in is {pool}. List every paid place, as money or as shares "
            "that total 100%. What the house keeps belongs in fee, and what goes on a head in bounty."
        )
        raise InputError(message.format(total=shown(round(total, 4)), pool=shown(pool)))
    return ladder.copy()


def _check_bounties_are_apart(total: float, buy_ins: float, bounties: float) -> None:
    """A lobby's prize pool often counts the bounties, and would pass for a guarantee."""
    if abs(total - buy_ins - bounties) < min(_LADDER_ROUNDING * total, bounties / 4):
        message = Text(
            "prizes total {total}, which is the buy-ins and the bounties together. Leave the bounties out of prizes, "
            "so that they total {pool}."
        )
        raise InputError(message.format(total=shown(round(total, 2)), pool=shown(round(buy_ins, 2))))


def _checked_roi(roi: float, always_first: float, always_last: float) -> float:
    edge = checks.number(roi, "roi")
    if not -1 < edge <= HIGHEST_ROI:
        message = Text(
            "roi: {edge} is {percent}%. It must be above -100% and at most 400%. For {edge} percent, write {edge}% or "
            "{fraction}."
        )
        raise InputError(message.format(edge=shown(edge), percent=shown(100 * edge), fraction=shown(edge / 100)))
    if not always_last < edge < always_first:
        message = Text(
            "roi: {edge:.1%} cannot be reached with these prizes. It must lie between {always_last:.1%}, for always "
            "finishing last, and {always_first:.1%}, for always winning."
        )
        raise InputError(message.format(edge=edge, always_last=always_last, always_first=always_first))
    return edge
