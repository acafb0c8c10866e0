"""The rulebook, applied in the order of core/deal/reckoning.py."""

from typing import Any

from pokersheets.core.deal.inputs import BOUGHT, CELLS, INPUTS, LADDER, NOTES, PRIZES, SET_UP
from pokersheets.core.deal.rulebook import deal, doubts, people, warnings
from pokersheets.core.deal.rules import CHECK_MODULUS, LOWEST_CHECK
from pokersheets.core.deal.terms import HALF_CENT, Method

from ...kit import Area, Expr, Text, count_of, each, fx, join, phrase
from ...kit.banner import stop
from ...kit.frames import frame_of
from .calculator import Calculator
from .rules import first_message, first_row

START = Text(
    "For a deal, type each player's name and stack on the Deal tab, and the prizes on the Prizes tab. Buy-ins, and "
    "who is out and paid, go on the Players tab if you want to keep them."
)
_CONFIRM = Text("If all that is right, type {number} under Checked ({where}).")
_NO_LINE = Text("The last prize of this sheet is shared, and the Pay tab has no line for the second player.")
_NEEDS_ADD_IN = Text(
    "This sheet needs the pokersheets add-in, in Excel for Windows or in LibreOffice, and it does not answer. "
    "Install it, or use the plain deal sheet. On a Mac, use LibreOffice."
)
_ICM_MISSES = Text(
    "The ICM values do not total the prizes. Check for a mistyped stack. If there is none, this application cannot "
    "calculate the sheet: open it in Excel or LibreOffice."
)


class Checks:
    """`pool_fault` hides the pool, `ladder_fault` the prizes and `input_fault` the methods. `fault` stops payment."""

    def __init__(self, night: Calculator) -> None:
        workings, rules, seats, cells = night.workings, night.rules, night.seats, night.cell_faults
        roster = night.roster.facts | night.finishers.roster_facts | {"won": night.ledger.won, "due": night.ledger.due}
        roster |= {name: night.ladder.facts[name] for name in ("save", "save_paid")}
        roster["taken_as_paid"] = night.finishers.taken_as_paid
        table = _deal_facts(night)

        def in_a_deal(label: str, messages: list[Expr]) -> Expr:
            return fx.IF(seats.is_deal, first_message(workings, label, messages), "")

        # The pool's checks do not read the prizes, so a prize may be a formula of the pool with no circular reference.
        of_pool = [*BOUGHT, *(name for name, one in CELLS.items() if one.tab in (PRIZES, SET_UP))]
        before_pool = first_message(
            workings,
            "faults in the cells of the pool",
            [*cells.of_layout(), *cells.of_inputs(of_pool), *rules.stops(people.ROSTER_FAULTS, roster)],
        )
        is_blank = (night.pool.entries + night.entries.number("PrizePool") + seats.players).eq(0)
        start = fx.IF(is_blank & ~night.ladder.facts["has_amounts"], START, "")
        self.pool_fault = first_message(workings, "faults in the pool", [before_pool, *night.pool.faults])
        in_ladder = [before_pool, *cells.of_inputs(LADDER), start, self.pool_fault, *night.ladder.faults]
        self.ladder_fault = first_message(workings, "faults in the prizes", in_ladder)
        # The values are never rescaled, so their total is a real check.
        icm_misses = fx.IFERROR(night.amounts.icm_miss > 0.001 + night.pot.owed * 1e-12, True)
        self.input_fault = first_message(
            workings,
            "faults in the input",
            [
                before_pool,
                *cells.of_inputs(name for name in INPUTS if name not in (*of_pool, *LADDER)),
                *seats.faults,
                fx.IF(seats.players.eq(1) & night.finishers.count.eq(0), START, ""),
                self.ladder_fault,
                *rules.stops(people.PLACE_FAULTS, roster),
                stop(
                    night.finishers.last_line > len(night.ladder.prizes),
                    join(night.entries.where("OutInPlace"), ": ", _NO_LINE),
                ),
                in_a_deal(
                    "faults in the terms",
                    [
                        *rules.stops(deal.TERM_FAULTS, table),
                        stop(icm_misses, _NEEDS_ADD_IN if night.add_in else _ICM_MISSES),
                    ],
                ),
            ],
        )
        in_steps = (*deal.AGREEMENT_FAULTS, *deal.ADJUSTMENT_FAULTS, *deal.TIP_FAULTS, *deal.PAYOUT_FAULTS)
        doubt, confirmed = _doubts(night, roster, table)
        self.fault = first_message(
            workings,
            "faults",
            [
                self.input_fault,
                in_a_deal("faults in the deal", rules.stops(in_steps, table)),
                *rules.stops(people.PAID_FAULTS, roster),
                in_a_deal("faults in the cash", rules.stops(deal.CASH_FAULTS, night.ledger.cash_facts)),
                doubt,
            ],
        )
        self.warnings = _in_turn(
            night,
            [
                *rules.messages(warnings.NIGHT_WARNINGS, roster),
                *rules.messages(warnings.DEAL_WARNINGS, table, seats.is_deal),
                *confirmed,
            ],
        )
        remarks = rules.messages(warnings.REMARKS, table, seats.is_deal)
        self.remarks = workings.listed("remarks", (fx.IFERROR(remark, "") for remark in remarks))


def _doubts(night: Calculator, roster: dict[str, Any], table: dict[str, Any]) -> tuple[Expr, list[Expr]]:
    """A stop until the organizer confirms the doubtful figures, and after that a warning for each."""
    workings, rules, entries = night.workings, night.rules, night.entries
    of_prizes = night.ladder.facts | night.finishers.place_facts | {"held": night.pool.held}
    always = rules.findings(doubts.ROSTER_DOUBTS, roster) + rules.findings(doubts.PRIZE_DOUBTS, of_prizes)
    in_a_deal = rules.findings(doubts.DEAL_DOUBTS, table)
    found = always + in_a_deal
    holds = workings.listed(
        "is in doubt", [*(one.is_broken for one in always), *(one.is_broken & night.seats.is_deal for one in in_a_deal)]
    )
    texts, checksums = (
        workings.listed(label, (fx.IF(held, part, otherwise) for held, part in zip(holds, parts, strict=True)))
        for label, parts, otherwise in (
            ("doubt", [join(one.placed, " ") for one in found], ""),
            ("its checksum", [one.checksum for one in found], 0),
        )
    )
    in_cents = workings.figure("checksum", fx.INT(fx.ROUND(fx.SUM(checksums) * 100, 4) + 0.5))
    number = workings.figure("check number", LOWEST_CHECK + in_cents - fx.INT(in_cents / CHECK_MODULUS) * CHECK_MODULUS)
    message = join(*texts, phrase(_CONFIRM, number=number, where=entries.where("Checked")))
    confirmed = [
        fx.IF(held, phrase(doubts.CONFIRMED, doubt=one.text), "") for held, one in zip(holds, found, strict=True)
    ]
    return stop((count_of(holds) > 0) & entries.number("Checked").ne(number), message), confirmed


def _in_turn(night: Calculator, texts: list[Expr]) -> Area:
    """A column of the texts that are not blank, with no gaps between them."""
    workings = night.workings
    listed = workings.listed("warnings", (fx.IFERROR(text, "") for text in texts))
    count = workings.running_count("warnings so far", lambda text: text.ne(""), listed)
    turns = range(1, len(texts) + 1)
    return workings.listed("in turn", (fx.IFERROR(fx.INDEX(listed, fx.MATCH(turn, count, 0)), "") for turn in turns))


def _deal_facts(night: Calculator) -> dict[str, Any]:
    workings, entries, seats, amounts, pool = night.workings, night.entries, night.seats, night.amounts, night.pool
    figure, rows = workings.figure, entries.seats

    def is_paid_less(stack: Area, exact: Area, payout: Area) -> Expr:
        twins = seats.stacks.eq(stack) * amounts.millionths.eq(exact)
        return fx.IF(exact > 0, fx.SUMPRODUCT(twins * (amounts.payout > payout + HALF_CENT)) > 0, False)

    first = first_row(workings, "row with a stack", each(seats.has_stack), rows)
    last = figure("last row with a stack", fx.SUMPRODUCT(fx.MAX(seats.has_stack * rows)))
    return {
        **seats.facts,
        **vars(night.pot),
        **vars(night.places),
        **vars(amounts),
        "finishers": night.finishers.count,
        "taken_as_paid": night.finishers.taken_as_paid,
        "issued": pool.chips_issued,
        "entries": pool.entries,
        "bounties_taken": pool.bounties,
        "largest": figure("largest stack", fx.MAX(seats.stacks)),
        "has_decimals": workings.column("has decimals", lambda stack: stack > fx.INT(stack), seats.stacks),
        "is_first": each(rows).eq(first),
        "is_last": each(rows).eq(last),
        "in_notes": figure("in the notes", fx.MAX(*(fx.IFERROR(fx.SUM(frame_of(name)), 0) for name in NOTES))),
        "is_by_chips": figure(
            "goes by chips", entries.chose("Method", Method.CHIP_CHOP) | entries.chose("Method", Method.BLEND)
        ),
        "is_ignored": entries.has("Agreed") & ~each(amounts.is_agreed),
        "over": -amounts.short,
        "paid_out": fx.SUM(amounts.payout) + amounts.tip,
        "is_paid_less": workings.column("is paid less", is_paid_less, seats.stacks, amounts.millionths, amounts.payout),
    }
