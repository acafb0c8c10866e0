"""The payout planner: the terms, the structure in tiers as it would be posted, and its curve."""

from typing import NamedTuple

from ..kit import (
    AddInStatus,
    Answer,
    Area,
    Book,
    Column,
    Flow,
    Inputs,
    Series,
    Text,
    Workings,
    add_chart,
    count_of,
    fx,
    join,
    phrase,
    styles,
)

_TERMS_WIDTHS = (34, 16)
_TIER_WIDTHS = (15, 16, 13, 17)
# Enough for 5,000 places paid.
_TIERS = 38
# Each tier asks for the whole structure twice, which a larger field would make too slow to type in.
_MOST_ENTRANTS = 100_000
_CHART_POINTS = 17
_CHART_ROWS = 15
_ROW_HEIGHT = 19  # The same for all, though headings stand beside some tiers.
_FINAL_TABLE = 9
_TOO_MANY_TIERS = Text("The table ends at place {last}. For the rest, use PAYOUT_STRUCTURE in a sheet of your own.")


class _TierColumns(NamedTuple):
    firsts: Area
    lasts: Area
    prizes: Area
    totals: Area


def draw_payouts(book: Book, workings: Workings) -> None:
    page = book.tab(Text("Payouts"), (*_TERMS_WIDTHS, 2, *_TIER_WIDTHS))
    status = AddInStatus(page, Text("Payout planner"), "PayoutStatus")
    left, _, right = page.split(len(_TERMS_WIDTHS), 1, len(_TIER_WIDTHS))
    inputs = Inputs()
    entrants, buy_in, pool = _event(left, inputs)
    wishes = _wishes(left, inputs, workings, entrants, pool)
    structure = Answer(workings, "PAYOUT_STRUCTURE", (pool, entrants, *wishes), inputs)
    left.take()
    left.heading(Text("The result"))
    paid = left.figure(Text("Places paid"), structure.then(fx.ROWS(structure.formula)), styles.RESULT_WHOLE).named(
        "PlacesPaid"
    )
    tiers = _tiers(right, workings, structure, paid, pool)
    left.figure(Text("Share of the entrants paid"), structure.then(paid / entrants), styles.RESULT_PERCENT)
    left.figure(
        Text("Smallest prize, in buy-ins"),
        structure.then(fx.IF(fx.N(buy_in) > 0, fx.INDEX(structure.formula, paid, 1) / buy_in, "")),
        styles.RESULT_MONEY,
    )
    label = Text("Total in the table")
    left.figure(label, structure.then(fx.SUM(tiers.totals)), styles.RESULT_MONEY).named("TotalListed")
    left.take()
    _curve(left.take(_CHART_ROWS), workings, tiers)
    tiers.prizes.row_height(_ROW_HEIGHT)
    last = fx.MAX(tiers.lasts)
    warning = workings.cell(structure.then(fx.IF(last < paid, phrase(_TOO_MANY_TIERS, last=last), "")))
    status.watch(structure, warning=warning.named("TierWarning"))


def _event(band: Flow, inputs: Inputs) -> tuple[Area, Area, Area]:
    band.heading(Text("The event"))
    label = Text("Entrants, with re-entries")
    entrants = inputs.number(band, "Entrants", label, 850, styles.WHOLE, lowest=1, highest=_MOST_ENTRANTS, whole=True)
    buy_in = inputs.number(band, "BuyIn", Text("Buy-in that goes to the pool"), 100, styles.MONEY, optional=True)
    guarantee = inputs.number(band, "Guarantee", Text("Guaranteed pool"), 50_000, styles.MONEY, optional=True)
    money = fx.MAX(entrants * fx.N(buy_in), fx.N(guarantee))
    inputs.require(money > 0, Text("Type a buy-in or a guarantee."))
    pool = fx.IF(inputs.are_sound(), money, "")
    entrants.select()
    return entrants, buy_in, band.figure(Text("Prize pool"), pool, styles.RESULT_MONEY).named("Pool")


def _wishes(band: Flow, inputs: Inputs, workings: Workings, entrants: Area, pool: Area) -> list[Area]:
    band.take()
    band.heading(Text("Your terms, all optional"))

    def amount_or_share(
        name: str, labels: tuple[Text, Text], example: float | None, total: Area, *, whole: bool
    ) -> Area:
        """A cell for an amount and one for a percentage. In one cell, 100% would read as 1, and 20 may become 20%."""
        label, share_label = labels
        style = styles.WHOLE if whole else styles.MONEY
        amount = inputs.number(band, name, label, None, style, lowest=1, whole=whole, optional=True)
        share = inputs.number(band, f"{name}Share", share_label, example, styles.PERCENT, highest=1, optional=True)
        inputs.require(
            fx.OR(fx.N(amount).eq(0), fx.N(share).eq(0)),
            Text("Fill in “{label}” or the percentage under it, not both.", label=label),
        )
        return workings.cell(fx.IF(fx.N(share).eq(1), total, fx.N(amount) + fx.N(share)))

    paid = Text("Places to pay"), Text("or as % of the entrants")
    first = Text("First prize"), Text("or as % of the pool")
    return [
        amount_or_share("Paid", paid, 0.15, entrants, whole=True),
        amount_or_share("First", first, None, pool, whole=False),
        inputs.number(band, "MinCash", Text("Smallest prize"), None, styles.MONEY, optional=True),
        inputs.number(band, "PayUnit", Text("Pay in multiples of"), 5, styles.MONEY, optional=True),
    ]


def _tiers(band: Flow, workings: Workings, structure: Answer, paid: Area, pool: Area) -> _TierColumns:
    """A row for each run of equal prizes. Each uses INDEX, as the structure's length varies and an array's cannot."""
    places, prizes, shares, totals = band.table(
        [
            Column(Text("Place"), styles.TEXT.but(align="center", shrink=True)),
            Column(Text("Prize"), styles.RESULT_MONEY),
            Column(Text("Of the pool"), styles.PERCENT.but(number_format="0.00%")),
            Column(Text("Total"), styles.MONEY),
        ],
        _TIERS,
        ruled=False,
    )
    firsts, lasts = workings.block(1, _TIERS).put(structure.then(1)), workings.block(1, _TIERS)
    for tier in range(_TIERS):
        first, last, prize = firsts[tier], lasts[tier], prizes[tier]
        if tier:
            above = lasts[tier - 1]
            first.put(fx.IF(fx.ISNUMBER(above), fx.IF(above < paid, above + 1, ""), ""))
        for cell, formula in (
            (prize, fx.INDEX(structure.formula, first, 1)),
            (last, count_of(structure.formula >= prize)),
            (places[tier], fx.IF(last.eq(first), first, join(first, " – ", last))),
            (shares[tier], prize / pool),
            (totals[tier], prize * (last - first + 1)),
        ):
            cell.put(fx.IF(first.eq(""), "", formula))
    in_use = places.relative(fixed_column=True).ne("")
    places.through(totals).highlight(in_use, styles.Highlight(line_under=styles.RULE))
    return _TierColumns(firsts.named("TierFirstPlace"), lasts.named("TierLastPlace"), prizes.named("TierPrize"), totals)


def _curve(place: Area, workings: Workings, tiers: _TierColumns) -> None:
    """The final table place by place, then places ever further apart, down to the last one paid."""
    places, prizes = (workings.block(1, _CHART_POINTS) for _ in range(2))
    last = fx.MAX(tiers.lasts)
    for number, (shown, prize) in enumerate(zip(places, prizes, strict=True), start=1):
        way = max(0, number - _FINAL_TABLE) / (_CHART_POINTS - _FINAL_TABLE)
        spread = fx.MAX(number, fx.ROUND(_FINAL_TABLE * (last / _FINAL_TABLE) ** way, 0)) if way else number
        shown.put(fx.IF(last < number, "", spread))
        prize.put(fx.IF(shown.eq(""), "", fx.INDEX(tiers.prizes, fx.COUNTIF(tiers.firsts, join("<=", shown)))))
    chart = add_chart(
        place,
        "columns",
        Text("The prize curve"),
        places,
        [Series(Text("Prize"), prizes, styles.GREEN)],
        x_title=Text("Place (after 9th, a selection)"),
    )
    chart.gapWidth = 30
    chart.y_axis.scaling.min = 0
