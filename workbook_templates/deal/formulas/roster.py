"""What the roster says by itself, for each of its rows."""

from functools import reduce
from operator import or_
from typing import Any

from pokersheets.core.deal.inputs import BOUGHT, OWN_TERMS, ROSTER
from pokersheets.core.deal.rules import ROWS
from pokersheets.core.deal.terms import HeadsRule

from ...kit import Expr, Workings, count_of, each, fx
from .entries import TypedInputs, repeats_a_name
from .rules import INDEX


class Roster:
    def __init__(self, workings: Workings, entries: TypedInputs) -> None:
        self.names, self.keys = entries.typed["Roster"], entries.keys("Roster")
        self.place, self.paid = entries.values["OutInPlace"], entries.values["PaidOut"]
        self.counts_buy_ins = workings.figure("counts buy-ins", count_of(entries.has("RosterBuyIns")) > 0)
        is_repeated = repeats_a_name(workings, self.keys, entries.people)
        bought = [entries.values[name] for name in BOUGHT]
        prices = (entries.number(name) for name in ("EntryPrice", "RebuyPrice", "AddOnPrice"))
        all_buy_ins = workings.figure("all the buy-ins", fx.SUM(bought[0]))
        heads_matter = workings.figure(
            "heads matter", ~(self.counts_buy_ins & entries.chose("HeadsRule", HeadsRule.APART))
        )
        self.facts: dict[str, Any] = {
            INDEX: entries.people,
            ROWS: dict.fromkeys(ROSTER, entries.people),
            "who": self.names,
            "has_name": entries.has("Roster"),
            "is_filled": any_of(*map(entries.has, ROSTER)),
            "is_repeated": is_repeated,
            "has_buy_ins": entries.has("RosterBuyIns"),
            "counts_buy_ins": self.counts_buy_ins,
            "has_term": any_of(*(entries.has(name) & (heads_matter if name == "Heads" else 1) for name in OWN_TERMS)),
            "place": self.place,
            "paid": self.paid,
            "adjust": entries.values["Adjust"],
            "bought": workings.column("most bought", fx.MAX, *bought),
            "counts_a_price": any_of(
                *(each(n).eq(price) & (price > 0) for n, price in zip(bought, prices, strict=True))
            ),
            "is_total": (each(bought[0]) > 0) & (2 * each(bought[0])).eq(all_buy_ins),
        }


def any_of(*conditions: Expr) -> Expr:
    return reduce(or_, conditions)
