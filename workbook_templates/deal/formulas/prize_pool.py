"""From what the players bought to the prize pool."""

from pokersheets.core.deal.inputs import BOUGHT, BOUNTIES, CHIPS, COUNTS, FEES, PRICES, PURCHASES
from pokersheets.core.deal.rulebook.prizes import POOL_FAULTS
from pokersheets.core.deal.terms import YesOrNo

from ...kit import Area, Workings, cents, count_of, each, fx
from .entries import TypedInputs
from .rules import INDEX, Rules


class PrizePoolCells:
    """A column has a row for each kind of purchase."""

    def __init__(self, workings: Workings, entries: TypedInputs, rules: Rules) -> None:
        self._workings, self._entries, figure, number = workings, entries, workings.figure, entries.number
        facts = self._counts()
        self.count, self.is_on_roster = facts["count"], facts["is_on_roster"]
        self.price, fee, bounty, chips = (self._prices(names) for names in (PRICES, FEES, BOUNTIES, CHIPS))
        priced = [entries.has(name) for name in PRICES]
        has_price = workings.listed("has a price", [priced[0], priced[0] | priced[1], *priced[2:]])
        self.has_prices, typed_pool = figure("has prices", fx.OR(*priced)), number("PrizePool")

        self.entries = figure("entries", self.count[0] + self.count[1])
        self.taken, self.fees, self.bounties = (
            figure(label, cents(fx.SUMPRODUCT(self.count, column)))
            for label, column in (("taken in", self.price), ("house fees", fee), ("for bounties", bounty))
        )
        left = fx.MAX(0, self.taken - self.fees - self.bounties)
        self.is_whole = figure("is in whole units", entries.chose("WholePrizes", YesOrNo.YES))
        for_staff = fx.ROUND(number("StaffShare") * left, 6)
        self.staff = figure("for staff", fx.ROUND(for_staff, fx.IF(self.is_whole, 0, 2)))
        raised = figure("raised for prizes", fx.IF(self.has_prices, left - self.staff, typed_pool))
        self.held, self.added = number("HeldFromPool"), number("AddedToPool")
        self.overlay = figure("overlay", cents(fx.MAX(0, number("Guarantee") - self.bounties - raised + self.held)))
        self.prizes = figure("prize pool", cents(raised - self.held + self.overlay + self.added))
        issued = fx.SUMPRODUCT(self.count * (chips + chips.eq(0) * chips[0]))
        self.chips_issued = figure("chips issued", fx.IF(self.count[0] * chips[0] > 0, issued, 0))
        self.faults = rules.stops(
            POOL_FAULTS,
            facts
            | {INDEX: workings.listed("row", range(1, len(COUNTS) + 1))}
            | {"purchase": workings.listed("purchase", PURCHASES), "price": self.price, "fee": fee, "bounty": bounty}
            | {"has_price": has_price, "has_prices": self.has_prices, "staff_share": number("StaffShare")}
            | {"guarantee": number("Guarantee"), "entries": self.entries, "typed_pool": typed_pool, "raised": raised}
            | {"held": self.held, "added": self.added, "pool": self.prizes},
        )

    def _counts(self) -> dict[str, Area]:
        """How many of each purchase: from the roster where it has that column, or else as typed."""
        workings, entries = self._workings, self._entries
        buy_ins, rebuys, add_ons = (entries.values[name] for name in BOUGHT)
        players = count_of(each(buy_ins) > 0)
        is_on_roster = workings.listed("is on the roster", (count_of(entries.has(n)) > 0 for n in (BOUGHT[0], *BOUGHT)))
        on_roster = workings.listed(
            "on the roster", [players, fx.SUM(buy_ins) - players, fx.SUM(rebuys), fx.SUM(add_ons)]
        )
        typed = workings.listed("as typed", map(entries.number, COUNTS))
        return {
            "is_typed": workings.listed("is typed", map(entries.has, COUNTS)),
            "is_on_roster": is_on_roster,
            "typed_count": typed,
            "count": workings.column("how many", fx.IF, is_on_roster, on_roster, typed),
        }

    def _prices(self, names: tuple[str, ...]) -> Area:
        """A re-entry with no price is charged as an entry."""
        entries = self._entries
        entry, re_entry, *others = map(entries.number, names)
        is_own = entries.has(names[1]) | entries.has("ReEntryPrice")
        return self._workings.listed(names[0], [entry, fx.IF(is_own, re_entry, entry), *others])
