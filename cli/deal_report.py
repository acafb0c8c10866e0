"""A night's money, as a table for people and as JSON for programs."""

import math
from itertools import compress
from typing import Any

from rich import box
from rich.table import Table

from pokersheets.core.deal.names import looked_up
from pokersheets.core.deal.night import Night
from pokersheets.core.deal.rounding import nearest_unit
from pokersheets.core.deal.settlement import Settlement
from pokersheets.core.deal.terms import CENT, HeadsRule
from pokersheets.core.language import Text, in_context, number_text, tr

from .deal_input.draft import unquoted
from .deal_input.outcome import Outcome
from .terminal import plain, print_table, say

MOST_ROWS_PRINTED = 200
_MOST_PRIZES_PRINTED = 30


def as_json(outcome: Outcome | None, warnings: list[str], sheet: str | None) -> dict[str, Any]:
    """The keys for a deal, a satellite, a pool, a roster or an odd part are there only in a night that has one."""
    found: dict[str, Any] = {"players": []}
    if outcome:
        night, reckoning = outcome
        if reckoning.deal:
            found |= _deal_as_json(night, reckoning.deal)
        if reckoning.pool.prizes:
            found |= {"pool": reckoning.pool.prizes, "overlay": reckoning.pool.overlay}
        if reckoning.pool.prizes or night.number("SaveAmount") or not reckoning.deal:
            found["prizes"] = reckoning.ladder.tolist()
        if _keeps_the_night(night):
            found |= {"finishers": _finishers(outcome), "still_to_pay": reckoning.still_to_pay}
        if reckoning.remarks:
            found["remarks"] = reckoning.remarks
    return found | {"warnings": warnings, "sheet": sheet}


def print_night(outcome: Outcome) -> None:
    night, reckoning = outcome
    _print_pool(outcome)
    if reckoning.deal:
        _print_deal(night, reckoning.deal)
    for one in _finishers(outcome):
        if one["prize"]:
            paid = Text("Place {place}: {name} has been paid {prize:,.2f}.")
            say((paid if one["paid"] else Text("Place {place}: {name} is owed {prize:,.2f}.")).format(**one))
    if _keeps_the_night(night):
        say(tr("Still to pay: {amount:,.2f}", amount=reckoning.still_to_pay))
    for remark in reckoning.remarks:
        say(remark)


def _keeps_the_night(night: Night) -> bool:
    return bool(night.filled("OutInPlace", "PaidOut").any())


def _finishers(outcome: Outcome) -> list[dict[str, Any]]:
    night, reckoning = outcome
    rows = zip(*map(night.column, ("Roster", "OutInPlace", "PaidOut")), reckoning.due.tolist(), strict=True)
    found = [
        {"name": unquoted(name), "place": int(place), "prize": prize, "paid": paid or 0.0}
        for name, place, paid, prize in compress(rows, reckoning.is_finisher)
    ]
    return sorted(found, key=lambda one: one["place"])


def _deal_as_json(night: Night, deal: Settlement) -> dict[str, Any]:
    pot, stacks = deal.pot, deal.seats.stacks
    columns = {
        "stack": stacks,
        "chip_share": stacks / stacks.sum(),
        "icm": deal.methods.icm,
        "chip_chop": deal.methods.chip_chop,
        "even": deal.methods.even,
        "payout": deal.payout,
        "gain_against_icm": deal.gain,
        "gives_to_play_for": deal.gives,
        "gives_to_tip": deal.tip_share,
        **({"takes_seat": deal.takes_seat, "cash": deal.cash} if pot.seats else {}),
    }
    return {
        "players": [
            {"name": unquoted(name)} | {key: values[row].item() for key, values in columns.items()}
            for row, name in enumerate(deal.seats.names)
        ],
        "method": night.choice("Method").value,
        "prizes_left": pot.prizes_left,
        "bounties": pot.bounties,
        "play_for": pot.play_for,
        "tip": deal.tip,
        "round_to": pot.round_to,
        **({"odd_part": deal.odd} if deal.odd else {}),
    }


def _print_deal(night: Night, deal: Settlement) -> None:
    seats, pot, methods = deal.seats, deal.pot, deal.methods
    amounts = {tr("ICM"): methods.icm, tr("Chip chop"): methods.chip_chop, tr("Even"): methods.even}
    amounts[tr("Payout")] = deal.payout
    if pot.seats:
        amounts |= {str(in_context("won in a satellite", "Seat")): deal.payout - deal.cash, tr("Cash"): deal.cash}
    if (paid := looked_up(night.numbers("PaidOut"), seats.roster_rows)).any():
        amounts[tr("Was paid")] = paid
    table = Table(box=box.SIMPLE, show_footer=True, pad_edge=False, collapse_padding=True)
    table.add_column(tr("Player"), tr("Total"))
    table.add_column(tr("Stack"), number_text(math.fsum(seats.stacks)), justify="right")
    for heading, values in amounts.items():
        table.add_column(heading, _money(values.sum()), justify="right", style="bold" if values is deal.payout else "")
    for row, name in enumerate(seats.names[:MOST_ROWS_PRINTED]):
        figures = (_money(values[row]) for values in amounts.values())
        table.add_row(plain(unquoted(name)), number_text(seats.stacks[row]), *figures)
    print_table(table)
    if (unprinted := len(seats.names) - MOST_ROWS_PRINTED) > 0:
        say(tr("The totals include {n:,} more players, who are in the sheet and in --json.", n=unprinted))
    say(tr("Payout: {method}, rounded to {unit:,.15g}.", method=night.choice("Method").label, unit=pot.round_to))
    has_won = (looked_up(night.numbers("OutInPlace"), seats.roster_rows) == 1) & (seats.stacks > 0)
    winners = list(map(unquoted, compress(seats.names, has_won)))
    own_heads = pot.heads_in_deal if night.chose("HeadsRule", HeadsRule.OWN) else 0
    _say_if_any(
        (pot.bounties - own_heads, Text("The amounts include {amount:,.2f} of bounties, shared by chips.")),
        (own_heads, Text("The amounts include the bounty on each player's own head, {amount:,.2f} in all.")),
        (pot.play_for * (not winners), Text("Another {amount:,.2f} is left to play for.")),
        (pot.play_for * len(winners), Text("{name} won the other {amount:,.2f}.", name="".join(winners))),
        (deal.tip, Text("A tip or fee of {amount:,.2f} has come off the payouts.")),
        (-deal.cash.clip(max=0).sum(), Text("Cash below 0 is paid in by the player: {amount:,.2f} in all.")),
    )


def _print_pool(outcome: Outcome) -> None:
    night, reckoning = outcome
    pool, ladder = reckoning.pool, reckoning.ladder
    _say_if_any(
        (pool.taken, Text("Taken in: {amount:,.2f}")),
        (pool.fees, Text("House fees: {amount:,.2f}")),
        (pool.bounties, Text("For bounties: {amount:,.2f}")),
        (pool.staff, Text("For staff: {amount:,.2f}")),
        (pool.held, Text("Held back: {amount:,.2f}")),
        (pool.overlay, Text("Overlay: {amount:,.2f}")),
        (pool.added, Text("Added: {amount:,.2f}")),
    )
    if not night.numbers("Prizes").any() or night.number("SaveAmount") or not reckoning.deal:
        most = _MOST_PRIZES_PRINTED if reckoning.deal else MOST_ROWS_PRINTED
        listed = "; ".join([*map(_money, ladder[:most]), *["..."] * (len(ladder) > most)])
        say(tr("The prize pool of {amount:,.2f} pays {prizes}", amount=math.fsum(ladder), prizes=listed))
    _say_if_any((reckoning.save, Text("The last prize is a save of {amount:,.2f}, which has come off the top prizes.")))


def _say_if_any(*sentences: tuple[float, Text]) -> None:
    for amount, sentence in sentences:
        if amount > 0:
            say(sentence.format(amount=amount))


def _money(amount: float) -> str:
    """Half a cent goes up, as it does in the sheet."""
    return number_text(nearest_unit(amount, CENT), ",.2f")
