"""The payout planner: the terms, the structure in tiers as it would be posted, and its curve."""

from typing import NamedTuple

from pokersheets.core.checks import MOST_PLAYERS

from ..kit import Area, Book, Column, Expr, Flow, Series, T, add_chart, fx, join, phrase, styles
from ..study.page import RESULT_MONEY, RESULT_PERCENT, RESULT_WHOLE, Call, Status, ask
from ..study.workings import Workings

_TERMS_WIDTHS = (36, 16)
_TIER_WIDTHS = (15, 16, 11, 17)
# Enough for 5,000 places paid.
_TIERS = 38
_CHART_POINTS = 17
_CHART_ROWS = 15
_ROW_HEIGHT = 18  # The same for all, though headings stand beside some tiers.
_FINAL_TABLE = 9
_COUNT_OR_SHARE = styles.NUMBER.but(number_format="[>=1]#,##0;0.0%")
_AMOUNT_OR_SHARE = styles.NUMBER.but(number_format="[>=1]#,##0.00;0.0%")
_TOO_MANY_TIERS = T(
    "The table ends at place {last}. For the rest, use PAYOUT_STRUCTURE in a sheet of your own.",
    "La tabla termina en el puesto {last}. Para el resto, usa PAYOUT_STRUCTURE en una hoja propia.",
)


class _Tiers(NamedTuple):
    firsts: Area
    lasts: Area
    prizes: Area
    totals: Area


def draw_payouts(book: Book, workings: Workings) -> None:
    page = book.sheet(T("Payouts", "Premios"), (*_TERMS_WIDTHS, 2, *_TIER_WIDTHS)).flow()
    status = Status(page, T("Payout planner", "Estructura de premios"))
    left, _, right = page.split(len(_TERMS_WIDTHS), 1, len(_TIER_WIDTHS))
    entrants, buy_in, pool = _event(left)
    structure = Call("PAYOUT_STRUCTURE", (pool, entrants, *_wishes(left)))
    left.take()
    left.heading(T("The result", "El resultado"))
    paid = left.field(T("Places paid", "Puestos pagados"), fx.ROWS(structure.value), RESULT_WHOLE).named("PlacesPaid")
    tiers = _tiers(right, workings, structure.value, paid, pool)
    left.field(T("Share of the entrants paid", "Parte de los inscritos que cobra"), paid / entrants, RESULT_PERCENT)
    left.field(
        T("Smallest prize, in buy-ins", "Premio mínimo, en buy-ins"),
        fx.IF(fx.N(buy_in) > 0, fx.INDEX(structure.value, paid, 1) / buy_in, ""),
        RESULT_MONEY,
    )
    listed = left.field(T("Total in the table", "Total de la tabla"), fx.SUM(tiers.totals), RESULT_MONEY)
    listed.named("TotalListed")
    left.take()
    _curve(left.take(_CHART_ROWS), workings, tiers)
    page.below(left, right)
    tiers.prizes.row_height(_ROW_HEIGHT)
    last = fx.MAX(tiers.lasts)
    warning = page.note(fx.IFERROR(fx.IF(last < paid, phrase(_TOO_MANY_TIERS, last=last), ""), ""), styles.BANNER)
    warning.named("TierWarning").highlight(warning.ne(""), styles.BAD)
    status.watch((tiers.prizes, structure))


def _event(band: Flow) -> tuple[Area, Area, Area]:
    band.heading(T("The event", "El torneo"))
    entrants = ask(band, T("Entrants, with re-entries", "Inscritos, con reentradas"), "Entrants", 850, styles.WHOLE)
    buy_in = ask(band, T("Buy-in that goes to the pool", "Buy-in que va a premios"), "BuyIn", 100, styles.MONEY)
    guarantee = ask(band, T("Guaranteed pool", "Garantizado"), "Guarantee", 50_000, styles.MONEY)
    # A sum reads a number pasted as text, or fails on it, where MAX alone would pass it over.
    money = fx.MAX(entrants * buy_in, guarantee + 0)
    pool = band.field(T("Prize pool", "Bolsa de premios"), money, RESULT_MONEY).named("Pool")
    entrants.validate_number(1, MOST_PLAYERS, whole=True)
    buy_in.validate_number()
    guarantee.validate_number()
    band.sheet.start_at(entrants)
    return entrants, buy_in, pool


def _wishes(band: Flow) -> list[Area]:
    band.take()
    band.heading(T("Your terms (blank for the usual)", "Tus condiciones (en blanco, lo habitual)"))
    cells = [
        ask(
            band,
            T("Places to pay, or % of entrants", "Puestos a pagar, o % de inscritos"),
            "Paid",
            0.15,
            _COUNT_OR_SHARE,
        ),
        ask(
            band, T("First prize, or % of the pool", "Primer premio, o % de la bolsa"), "First", None, _AMOUNT_OR_SHARE
        ),
        ask(band, T("Smallest prize", "Premio mínimo"), "MinCash", None, styles.MONEY),
        ask(band, T("Pay in multiples of", "Pagar en múltiplos de"), "PayUnit", 5, styles.MONEY),
    ]
    return [cell.validate_number() for cell in cells]


def _tiers(band: Flow, workings: Workings, structure: Expr, paid: Area, pool: Area) -> _Tiers:
    """A row for each run of equal prizes. Each picks from the structure, whose length no fixed array could follow."""
    places, prizes, shares, totals = band.table(
        [
            Column(T("Place", "Puesto"), styles.TEXT.but(align="center", shrink=True)),
            Column(T("Prize", "Premio"), RESULT_MONEY),
            Column(T("Of the pool", "De la bolsa"), styles.PERCENT.but(number_format="0.00%")),
            Column(T("Total", "Total"), styles.MONEY),
        ],
        _TIERS,
        ruled=False,
    )
    firsts, lasts = workings.constants([1] * _TIERS), workings.constants([1] * _TIERS)
    for tier in range(_TIERS):
        first, last, prize = firsts[tier], lasts[tier], prizes[tier]
        if tier:
            above = lasts[tier - 1]
            first.put(fx.IF(fx.ISNUMBER(above), fx.IF(above < paid, above + 1, ""), ""))
        for cell, formula in (
            (prize, fx.INDEX(structure, first, 1)),
            (last, fx.SUMPRODUCT((structure >= prize) * 1)),
            (places[tier], fx.IF(last.eq(first), first, join(first, " – ", last))),
            (shares[tier], prize / pool),
            (totals[tier], prize * (last - first + 1)),
        ):
            cell.put(fx.IF(first.eq(""), "", formula))
    in_use = places.relative(fixed_column=True).ne("")
    places.through(totals).highlight(in_use, styles.Highlight(line_under=styles.RULE))
    return _Tiers(firsts.named("TierFirstPlace"), lasts.named("TierLastPlace"), prizes.named("TierPrize"), totals)


def _curve(place: Area, workings: Workings, tiers: _Tiers) -> None:
    """The final table place by place, then places ever further apart, down to the last one paid."""
    places, prizes = (workings.constants([0] * _CHART_POINTS) for _ in range(2))
    last = fx.MAX(tiers.lasts)
    for number, (shown, prize) in enumerate(zip(places, prizes, strict=True), start=1):
        way = max(0, number - _FINAL_TABLE) / (_CHART_POINTS - _FINAL_TABLE)
        spread = fx.MAX(number, fx.ROUND(_FINAL_TABLE * (last / _FINAL_TABLE) ** way, 0)) if way else number
        shown.put(fx.IF(last < number, "", spread))
        prize.put(fx.IF(shown.eq(""), "", fx.INDEX(tiers.prizes, fx.COUNTIF(tiers.firsts, join("<=", shown)))))
    chart = add_chart(
        place,
        "columns",
        T("The prize curve", "La curva de premios"),
        places,
        [Series(T("Prize", "Premio"), prizes, styles.GREEN)],
        x_title=T("Place", "Puesto"),
    )
    chart.gapWidth = 30
