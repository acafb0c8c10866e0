"""A whole night, from what was typed to what each person is due: by place, and by a deal if the table has stacks."""

import math
from dataclasses import dataclass

import numpy as np

from ..checks import Floats
from ..language import Text
from .inputs import NOTES
from .ladder import prize_ladder
from .names import ABSENT, looked_up
from .night import Night
from .places import Finishers, finishers
from .prize_pool import PrizePool, prize_pool
from .roster import roster_facts
from .rounding import nearest_unit
from .rulebook.deal import CASH_FAULTS
from .rulebook.doubts import CONFIRMED, DEAL_DOUBTS, PRIZE_DOUBTS, ROSTER_DOUBTS
from .rulebook.people import PAID_FAULTS
from .rulebook.warnings import DEAL_WARNINGS, NIGHT_WARNINGS, REMARKS
from .rules import Doubt, Facts, Stop, check_number, doubts, enforce, messages
from .seats import seats_of
from .settlement import Settlement, settle
from .terms import CENT

NO_PRIZES = Text("There are no prizes. Type them or their percentages, or ask for a suggestion.")


@dataclass(frozen=True)
class Reckoning:
    pool: PrizePool
    ladder: Floats
    save: float  # The last prize of the ladder if that is a save, or else 0.
    deal: Settlement | None
    due: Floats  # For each row of the roster, whether or not it has been paid.
    is_finisher: np.ndarray  # For each row of the roster.
    still_to_pay: float
    doubts: list[Doubt]
    is_confirmed: bool  # There are no doubts, or they have been confirmed. Until then nothing may be paid.
    warnings: list[str]
    remarks: list[str]


def reckon(night: Night) -> Reckoning:
    """Works out the whole night, or raises Stop at the first rule that it breaks."""
    roster = roster_facts(night)
    seats = seats_of(night)
    pool = prize_pool(night)
    ladder = prize_ladder(night, pool)
    if not len(ladder.prizes):
        raise Stop(str(NO_PRIZES), "Prizes")
    finished = finishers(night, roster, seats, ladder.prizes)
    deal = settle(night, seats, ladder.prizes, finished) if seats.names else None
    won, due = _due(roster, finished, deal)
    roster = {**roster, **finished.roster_facts, **ladder.facts, "won": won, "due": due}
    roster["taken_as_paid"] = finished.taken_as_paid
    enforce(PAID_FAULTS, roster)

    unpaid = math.fsum(ladder.prizes) - finished.taken_as_paid - math.fsum(roster["paid"])
    of_prizes = {**finished.place_facts, **ladder.facts, "held": pool.held, "pool": pool.prizes}
    found = doubts(ROSTER_DOUBTS, roster) + doubts(PRIZE_DOUBTS, of_prizes)
    warnings, remarks = messages(NIGHT_WARNINGS, roster), []
    if deal:
        unpaid += deal.pot.bounties - deal.tip
        _check_cash(night, deal, unpaid, roster)
        facts = deal.facts | {"issued": pool.chips_issued, "entries": pool.entries, "bounties_taken": pool.bounties}
        found += doubts(
            DEAL_DOUBTS, facts | {"in_notes": _largest_total_in_notes(night), "taken_as_paid": finished.taken_as_paid}
        )
        warnings, remarks = warnings + messages(DEAL_WARNINGS, facts), messages(REMARKS, facts)
    return Reckoning(
        pool=pool,
        ladder=ladder.prizes,
        save=ladder.facts["save_paid"],
        deal=deal,
        due=due,
        is_finisher=roster["is_finisher"],
        still_to_pay=nearest_unit(max(0.0, unpaid), CENT),
        doubts=found,
        is_confirmed=not found or night.number("Checked") == check_number(found),
        warnings=warnings + [CONFIRMED.format(doubt=doubt.stop) for doubt in found],
        remarks=remarks,
    )


def _due(roster: Facts, finished: Finishers, deal: Settlement | None) -> tuple[Floats, Floats]:
    """What each row of the roster has won: before the money left to play for, and with it for whoever took that."""
    won = finished.prize.copy()
    if not deal:
        return won, won
    is_listed = deal.seats.roster_rows != ABSENT
    won[deal.seats.roster_rows[is_listed]] = deal.payout[is_listed]
    return won, won + deal.pot.play_for * (finished.roster_facts["is_live"] & (roster["place"] == 1))


def _check_cash(night: Night, deal: Settlement, still_to_pay: float, roster: Facts) -> None:
    """The cash is as it was counted for the deal, so paying the deal does not upset the check."""
    paid_since = math.fsum(looked_up(roster["paid"], deal.seats.roster_rows)[deal.seats.stacks > 0])
    cash = {"has_cash": "CashToPay" in night.cells, "cash": night.number("CashToPay")}
    enforce(CASH_FAULTS, cash | {"cash_due": still_to_pay + deal.tip + paid_since})


def _largest_total_in_notes(night: Night) -> float:
    return max(math.fsum(note for note in night.column(name) if isinstance(note, float)) for name in NOTES)
