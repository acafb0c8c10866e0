"""Whether the deal can be paid, and what to check first. The warnings mirror core/deal_warnings.py."""

from collections.abc import Callable, Iterator

from pokersheets.core.deal_warnings import LOST_THOUSANDS_RATIO
from pokersheets.core.settlement import HALF_CENT, Method

from ..kit import Area, Expr, T, Term, fx, join, phrase
from .amounts import Amounts
from .banner import OK, WARNING
from .deal_tab import DealTab
from .entries import Entries
from .faults import first_message, first_row, row_label, stop
from .plain_icm import SEATS
from .pool import Pool
from .scratch import Scratch, cents, money

_WARNINGS_SHOWN = 4

_NEEDS_ADD_IN = T(
    "This sheet needs the pokersheets add-in, which does not answer. Install it, or use the plain deal sheet.",
    "Esta hoja necesita el complemento pokersheets, que no responde. Instálalo o usa la hoja sin complemento.",
)
_TOO_MANY_FOR_ICM = T(
    f"ICM for more than {SEATS} players needs the add-in deal sheet. Chip chop and even split work here.",
    f"El ICM con más de {SEATS} jugadores necesita la hoja con complemento. Por fichas y a partes iguales funcionan "
    "aquí.",
)


class Status:
    def __init__(self, scratch: Scratch, deal_tab: DealTab, entries: Entries, pool: Pool, amounts: Amounts) -> None:
        self._scratch, self._deal_tab, self._entries, self._pool, self._amounts = (
            scratch,
            deal_tab,
            entries,
            pool,
            amounts,
        )

    def fault(self, in_input: Area, *, add_in: bool) -> Area:
        """The first thing that stops payment."""
        entries, pool, amounts = self._entries, self._pool, self._amounts
        gap = cents(amounts.rest)
        over = T(
            "The agreed amounts are {gap} over the {pool} that there is to share.",
            "Los importes acordados superan en {gap} los {pool} que hay para repartir.",
        )
        short = T(
            "The agreed amounts are {gap} short of the {pool} that there is to share.",
            "A los importes acordados les faltan {gap} para los {pool} que hay para repartir.",
        )
        sums = {"gap": money(fx.ABS(gap)), "pool": money(pool.shared)}
        negotiated = entries.method_is(Method.NEGOTIATED)
        above_first = self._about_first_seat(
            "calculated above first prize",
            lambda payout, share, agreed: fx.AND(agreed.eq(""), self._is_above_first(fx.N(payout), share)),
            (amounts.payout, amounts.share, amounts.agreed),
            T(
                "would get more than first prize. Choose another method or a smaller unit, or agree that amount.",
                "cobraría más que el primer premio. Elige otro método o una unidad menor, o acuerda ese importe.",
            ),
        )
        paid_out = fx.SUM(amounts.payout) + pool.tip
        return first_message(
            self._scratch,
            "faults in the deal",
            [
                in_input,
                stop(fx.AND(negotiated, gap < 0), phrase(over, **sums)),
                stop(fx.AND(negotiated, gap > 0, amounts.open_seats.eq(0)), phrase(short, **sums)),
                stop(fx.COUNT(amounts.payout) < entries.players, _NEEDS_ADD_IN if add_in else _TOO_MANY_FOR_ICM),
                stop(above_first.ne(""), above_first),
                # Nothing that is typed gets here: it guards against a formula that was overwritten.
                stop(
                    fx.ABS(paid_out - pool.shared) > fx.MAX(0.0075, pool.shared * 1e-15),
                    T(
                        "The payouts do not total the pool. Start from a new copy.",
                        "Los pagos no suman el total. Empieza con una copia nueva.",
                    ),
                ),
            ],
        )

    def text(self, fault: Area, *, add_in: bool) -> Expr:
        scratch, pool = self._scratch, self._pool
        warnings = scratch.listed("warnings", self._warnings(add_in))
        count = scratch.running_count("warnings so far", lambda warning: warning.ne(""), warnings)
        shown = (
            fx.IFERROR(join(WARNING, fx.INDEX(warnings, fx.MATCH(number + 1, count, 0))), "")
            for number in range(_WARNINGS_SHOWN)
        )
        unshown = count[-1] - _WARNINGS_SHOWN
        more = fx.IF(unshown > 0, phrase(T(" And {n} more.", " Y {n} más."), n=unshown), "")
        balance = join(
            phrase(T(". Pay {paid} now", ". Paga {paid} ahora"), paid=money(pool.shared - pool.tip)),
            fx.IF(pool.tip > 0, phrase(T(" + {tip} tip", " + {tip} de propina"), tip=money(pool.tip)), ""),
            fx.IF(
                pool.play_for > 0, phrase(T(" + {x} left to play for", " + {x} en juego"), x=money(pool.play_for)), ""
            ),
            fx.IF(pool.tip + pool.play_for > 0, join(" = ", money(pool.owed)), ""),
            T(". The deal balances.", ". El acuerdo cuadra."),
        )
        return fx.IF(fault.eq(""), join(OK, balance, *shown, more), fault)

    def _warnings(self, add_in: bool) -> Iterator[Term]:
        scratch, entries, pool, amounts = self._scratch, self._entries, self._pool, self._amounts
        counted, issued = entries.chips_counted, entries.chips_issued
        miscount = T(
            "{counted} chips were counted, but {issued} were issued.",
            "Se han contado {counted} fichas, pero se emitieron {issued}.",
        )
        yield fx.IF(
            fx.AND(issued > 0, fx.ABS(counted - issued) >= 0.5),
            phrase(miscount, counted=fx.FIXED(counted, 0), issued=fx.FIXED(issued, 0)),
            "",
        )
        largest = scratch.cell("largest stack", fx.MAX(entries.stacks))

        def has_lost_thousands(cell: Area) -> Expr:
            stack = fx.N(cell)
            far_below = fx.OR(largest >= LOST_THOUSANDS_RATIO * stack, stack > fx.INT(stack))
            return fx.AND(stack > 0, stack < 1000, largest >= 1000, far_below)

        yield self._about_first_seat(
            "tiny stack",
            has_lost_thousands,
            (amounts.chips,),
            T(
                "has a tiny stack. A pasted 850.000 can turn into 850.",
                "tiene muy pocas fichas. Al pegar, 850,000 puede convertirse en 850.",
            ),
        )
        yield self._about_first_seat(
            "paid with no chips",
            lambda chips, payout: fx.AND(fx.N(chips).eq(0), fx.N(payout) > 0),
            (amounts.chips, amounts.payout),
            T("has no chips and is paid.", "no tiene fichas y cobra."),
        )
        yield self._about_first_seat(
            "above first prize",
            lambda payout, share: self._is_above_first(fx.N(payout), share),
            (amounts.payout, amounts.share),
            T("gets more than first prize.", "cobra más que el primer premio."),
        )
        yield self._about_first_seat(
            "above first prize on winning",
            lambda payout, share: fx.AND(
                fx.N(share) > 0,
                self._is_above_first(fx.N(payout) + pool.play_for, share),
                fx.NOT(self._is_above_first(fx.N(payout), share)),
            ),
            (amounts.payout, amounts.share),
            T(
                "would end with more than first prize by winning the rest.",
                "superaría el primer premio si gana el resto.",
            ),
        )
        yield self._about_first_seat(
            "below the sure prize",
            lambda payout, deal, sure: fx.N(payout) + fx.N(deal) * pool.tip_rate < fx.N(sure) - HALF_CENT,
            (amounts.payout, amounts.deal, amounts.sure_of),
            T("gets less than the prize that they are sure of.", "cobra menos que el premio que tiene asegurado."),
        )
        yield fx.IF(
            fx.COUNT(entries.agreed) > fx.COUNT(amounts.agreed),
            T(
                "The agreed amounts are ignored, because the method is not Negotiated.",
                "Los importes acordados no cuentan, porque el método no es Negociado.",
            ),
            "",
        )
        calculated = scratch.column(
            "chips, where pay is calculated",
            lambda chips, agreed: fx.IF(agreed.eq(""), chips, ""),
            amounts.chips,
            amounts.agreed,
        )

        def differs_from_twin(chips: Area, payout: Area) -> Expr:
            twin_payout = fx.INDEX(amounts.payout, fx.MATCH(chips, calculated, 0))
            return fx.IF(fx.COUNT(chips, payout).eq(2), fx.ABS(fx.N(twin_payout) - payout) > HALF_CENT, False)

        yield self._about_first_seat(
            "unequal pay",
            differs_from_twin,
            (calculated, amounts.payout),
            T(
                "has the same stack as an earlier row, but rounding pays them less.",
                "tiene las mismas fichas que una fila anterior, pero el redondeo le paga menos.",
            ),
        )
        yield self._about_first_seat(
            "same name",
            lambda seat, name: fx.IF(
                name.eq(""), False, fx.IFERROR(fx.MATCH(_literally(name), entries.names, 0) < seat, False)
            ),
            (entries.seats, entries.names),
            T("is listed twice.", "figura dos veces."),
        )
        yield fx.IF(amounts.has_icm, "", _NEEDS_ADD_IN if add_in else _TOO_MANY_FOR_ICM)

    def _is_above_first(self, amount: Expr, share: Area) -> Expr:
        return amount - fx.N(share) * self._pool.bounties > self._pool.first_prize + HALF_CENT

    def _about_first_seat(self, label: str, holds: Callable[..., Expr], sources: tuple[Area, ...], what: T) -> Area:
        seat = first_row(self._scratch, label, holds, self._entries.seats, *sources)
        return self._scratch.cell(
            label, fx.IF(seat > 0, join(row_label(self._deal_tab, self._entries, seat), " ", what), "")
        )


def _literally(name: Expr) -> Expr:
    """MATCH takes ~, * and ? as wildcards."""
    for wildcard in "~*?":
        name = fx.SUBSTITUTE(name, wildcard, f"~{wildcard}")
    return name
