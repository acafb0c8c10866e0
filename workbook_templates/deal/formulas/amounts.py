"""Each player's amount, in the steps of core/deal/settlement.py: share, adjust, tip and round."""

from pokersheets.core.checks import SMALLEST_AMOUNT
from pokersheets.core.deal.terms import HALF_CENT, HeadsRule, Method, OddTo

from ...kit import Area, Book, Expr, Workings, cents, count_of, first_of, fx
from .entries import TypedInputs
from .icm import AddInIcm, Race
from .places import Places
from .pot import PotCells
from .rounding import odd_part, ratio, rounded
from .seats import SeatCells


class Amounts:
    """The amounts are worked out even while the input has a fault. The status decides whether they show."""

    def __init__(
        self,
        book: Book,
        workings: Workings,
        entries: TypedInputs,
        seats: SeatCells,
        pot: PotCells,
        places: Places,
        *,
        add_in: bool,
    ) -> None:
        self._workings, self._entries, self._seats, self._pot = workings, entries, seats, pot
        self.share = workings.column("share", lambda stack: ratio(stack, seats.chips_counted), seats.stacks)
        icm = AddInIcm(workings, self.share, seats.stacks) if add_in else Race(book, self.share, seats.live)
        self._share(places, icm.values("with nothing left to play for", pot.full), icm.values("ICM", pot.lowered))
        self._adjust(self._negotiate(places))
        self._round(self._tip())

    def _share(self, places: Places, full_icm: Area, icm: Area) -> None:
        """`full_icm` is the ICM of the whole prizes, and `icm` that of the prizes less the money left to play for."""
        workings, pot, live = self._workings, self._pot, self._seats.live
        keeps_own = self._entries.chose("HeadsRule", HeadsRule.OWN)
        self.bounty = workings.column(
            "bounty",
            lambda share, head: share * pot.pooled_bounties + fx.IF(keeps_own, head, share * pot.heads_in_deal),
            self.share,
            pot.head,
        )
        self.sure_of = workings.column(
            "sure of", lambda share, out: fx.IF(share > 0, pot.last_prize, out), self.share, places.prize_if_out
        )
        for_the_live = workings.figure("for the players with chips", fx.SUM(pot.lowered))
        self.icm_miss = abs(fx.SUM(icm) - for_the_live)

        def with_bounty(label: str, amounts: list[Expr] | Area) -> Area:
            rows = zip(amounts, self.share, self.bounty, places.prize_if_out, strict=True)
            return workings.listed(
                label, (fx.IF(share > 0, amount + bounty, out) for amount, share, bounty, out in rows)
            )

        by_chips = for_the_live - live * pot.last_prize
        full_capped, capped = self._capped(pot.full), self._capped(pot.lowered)
        self.icm = with_bounty("ICM", icm)
        self.chip_chop = with_bounty("chip chop", [pot.last_prize + share * by_chips for share in self.share])
        self.capped_chop = with_bounty("capped chip chop", capped)
        self.even = with_bounty("even", [for_the_live / live] * len(self.share))

        def gives(share: Area, icm_before: Area, icm_after: Area, before: Area, after: Area) -> Expr:
            ways = icm_before - icm_after, share * pot.play_for, before - after, pot.play_for / live
            return fx.IF(share > 0, self._by_method(*ways), 0)

        self.gives = workings.column("gives to play for", gives, self.share, full_icm, icm, full_capped, capped)

    def _capped(self, prizes: Area) -> Area:
        """A chip chop in which nobody gets more than first prize. core/deal/methods.py explains the rate."""
        workings, shares, live = self._workings, self.share, self._seats.live
        last = workings.figure("last prize", fx.INDEX(prizes, fx.MAX(1, live)))
        cap, by_chips = prizes[0] - last, workings.figure("shared by chips", fx.SUM(prizes) - live * last)

        def rate(own: Area) -> Expr:
            uncapped = by_chips - cap * count_of(shares > own)
            return fx.IF(own > 0, uncapped / fx.SUMPRODUCT((shares <= own) * shares), 0)

        highest = workings.figure(
            "rate for a share", fx.MAX(workings.column("rate, if the rest are capped", rate, shares))
        )
        return workings.column("capped", lambda own: last + fx.MIN(cap, own * highest), shares)

    def _by_method(self, icm: Expr, chip_chop: Expr, capped: Expr, even: Expr, negotiated: Expr | None = None) -> Expr:
        blend = self._entries.number("Blend")
        by_method = {
            Method.ICM: icm,
            Method.CHIP_CHOP: chip_chop,
            Method.CAPPED_CHOP: capped,
            Method.EVEN: even,
            Method.BLEND: blend * icm + (1 - blend) * chip_chop,
            Method.NEGOTIATED: icm if negotiated is None else negotiated,
        }
        return fx.CHOOSE(self._entries.choice("Method"), *(by_method[method] for method in Method))

    def _negotiate(self, places: Places) -> Area:
        """Each player's amount before any adjustment."""
        workings, entries, seats = self._workings, self._entries, self._seats
        negotiated = workings.figure("is negotiated", entries.chose("Method", Method.NEGOTIATED))
        self.is_agreed = workings.column(
            "is agreed",
            lambda amount, has: fx.AND(negotiated, has, amount.ne("")),
            entries.typed["Agreed"],
            seats.has_stack,
        )
        self.is_posted = workings.column(
            "is paid as posted",
            lambda has, share, is_agreed: fx.AND(has, share.eq(0), ~is_agreed),
            seats.has_stack,
            self.share,
            self.is_agreed,
        )
        fixed = workings.column(
            "not shared by ICM",
            lambda is_agreed, amount, is_posted, prize: first_of(
                (is_agreed, cents(amount)), (is_posted, prize), otherwise=""
            ),
            self.is_agreed,
            entries.values["Agreed"],
            self.is_posted,
            places.prize_if_out,
        )
        weights = workings.column(
            "ICM of the others", lambda own, icm: fx.IF(fx.ISNUMBER(own), 0, icm), fixed, self.icm
        )
        rest = workings.figure("left for them", self._pot.shared - fx.SUM(fixed))
        self.open_seats, self.short = seats.players - fx.COUNT(fixed), fx.IF(negotiated, cents(rest), 0)
        rate = workings.figure("for each 1 of their ICM", ratio(fx.MAX(rest, 0), fx.SUM(weights)))

        def amount(icm: Area, chip_chop: Area, capped: Area, even: Area, own: Area) -> Expr:
            return self._by_method(icm, chip_chop, capped, even, fx.IF(fx.ISNUMBER(own), own, icm * rate))

        return workings.column("by the method", amount, self.icm, self.chip_chop, self.capped_chop, self.even, fixed)

    def _adjust(self, amounts: Area) -> None:
        workings, seats = self._workings, self._seats
        self.adjust = workings.column("adjustment", cents, seats.terms["Adjust"])
        weights = workings.column(
            "makes up the adjustments",
            lambda amount, share, own, is_agreed: fx.IF(fx.OR(share.eq(0), own.ne(""), is_agreed), 0, amount),
            amounts,
            self.share,
            seats.typed_terms["Adjust"],
            self.is_agreed,
        )
        self.adjusted, self.makes_it_up = fx.SUM(self.adjust), fx.SUM(weights)
        rate = workings.figure("given up, for each 1", ratio(self.adjusted, self.makes_it_up))
        self.deal = workings.column(
            "deal", lambda amount, own, weight: amount + own - weight * rate, amounts, self.adjust, weights
        )

    def _tip(self) -> Area:
        """What each player gives to the tip."""
        workings, pot = self._workings, self._pot
        self.is_paid_as_agreed = workings.column(
            "was paid as agreed",
            lambda is_agreed, paid, deal: fx.AND(is_agreed, paid > 0, abs(paid - deal) < HALF_CENT),
            self.is_agreed,
            self._seats.paid,
            self.deal,
        )
        self.is_settled = workings.column("gives no tip", fx.OR, self.is_posted, self.is_paid_as_agreed)
        self.tipped = workings.figure("the tip comes off", pot.shared - fx.SUMPRODUCT(self.is_settled * self.deal))
        by_percent = fx.ROUND(pot.in_units(pot.tip_percent * fx.MAX(self.tipped, 0)), 0) * pot.unit
        self.asked_tip = workings.figure("tip", cents(by_percent + cents(pot.tip_amount)))
        rate = workings.figure("tip rate", fx.MIN(1, ratio(self.asked_tip, self.tipped)))
        return workings.column("tips", lambda deal, settled: fx.IF(settled, 0, deal * rate), self.deal, self.is_settled)

    def _round(self, tips: Area) -> None:
        workings, entries, pot = self._workings, self._entries, self._pot
        after_tip = workings.column("after the tip", lambda deal, tip: _without_dust(deal - tip), self.deal, tips)
        # An agreed amount is paid as it was typed, unless a tip has changed it anyway.
        to_round = workings.column(
            "to round",
            lambda amount, settled, agreed: fx.IF(settled | (agreed & self.asked_tip.eq(0)), 0, amount),
            after_tip,
            self.is_settled,
            self.is_agreed,
        )
        paid, self.odd, self.millionths = rounded(workings, "payout", to_round, entries.seats, pot.unit)
        self.odd_tip = workings.figure("odd part to the tip", fx.IF(entries.chose("OddTo", OddTo.TIP), self.odd, 0))
        self.tip = workings.figure("tip, with the odd part", cents(self.asked_tip + self.odd_tip))
        has_odd = workings.column("has the odd part", lambda amount: odd_part(amount, pot.unit) > 0, paid)
        self.carries_odd = workings.column("keeps it", lambda has: has & self.odd_tip.eq(0), has_odd)
        self.payout = workings.column(
            "payout",
            lambda exact, amount, has, typed: cents(fx.IF(exact > 0, amount - fx.IF(has, self.odd_tip, 0), typed)),
            to_round,
            paid,
            has_odd,
            after_tip,
        )
        odd_rate = workings.figure("odd tip, for each 1", ratio(self.odd_tip, fx.SUM(to_round)))
        self.tip_share = workings.column("gives to tip", lambda tip, exact: tip + exact * odd_rate, tips, to_round)


def _without_dust(amount: Expr) -> Expr:
    return fx.IF(amount < SMALLEST_AMOUNT, 0, amount)
