"""One player's range as the 13 by 13 chart."""

from itertools import product

from ..kit import Area, Expr, Flow, T, first_of, fx, join, phrase, styles
from .add_in import results_of, why_unanswered
from .showdown import ROW_HEIGHT, Spot

_RANKS = "AKQJT98765432"
_SIDE = len(_RANKS)
_HAND = styles.Style(size=9, align="center", wrap=True, border="box", color=styles.GREY)
_PAIR = _HAND.but(bold=True, fill="F1F4F6")
_SHADES = (
    (1, styles.Highlight(styles.PAPER, styles.GREEN, bold=True)),
    (0.5, styles.Highlight(styles.INK, "8FCBA5")),
)
_FAINT = styles.Highlight(styles.INK, "D3EBDB")


def draw_range_chart(band: Flow, spot: Spot, workings: Flow) -> None:
    top = band.take()
    top.part(width=_SIDE - 2).put(T("Range chart for seat", "Tabla del rango del asiento"), styles.HEADING)
    seat = top.part(column=_SIDE - 2, width=2).merged(2, styles.input_of(styles.NUMBER.but(align="center")))
    seat.named("ChartSeat").validate_number(1, len(spot.hands), whole=True)
    chart = band.take(_SIDE)
    foot = band.take(3)
    top.through(foot).row_height(ROW_HEIGHT)

    # INDEX would take seat 0 for all the seats, and seat 1.5 for seat 1.
    is_a_seat = fx.IF(fx.ISNUMBER(seat), fx.AND(seat >= 1, seat <= len(spot.hands), seat.eq(fx.INT(seat))), False)
    held = workings.take()[0].put(fx.IF(is_a_seat, fx.IFERROR(fx.TRIM(fx.INDEX(spot.hands, seat)), ""), ""))
    gone = join(spot.board, " ", spot.dead)
    grid = results_of(fx.RANGE_GRID(held, gone), workings, _SIDE, _SIDE)
    combos = workings.take()[0].put(fx.IFERROR(fx.RANGE_COMBOS(held, gone), "")).named("ChartCombos")
    possible = workings.take()[0].put(fx.IFERROR(fx.RANGE_COMBOS("random", gone), ""))
    answered = workings.take()[0].put(fx.AND(fx.ISNUMBER(combos), fx.COUNT(grid) > 0))
    shares = workings.take(_SIDE).fill(fx.IF(answered, share, 0) for share in grid).named("ChartShares")

    _draw_hands(chart.named("RangeChart"), shares)
    last = len(spot.hands)
    caption = first_of(
        (answered, _caption(combos, possible)),
        (fx.NOT(is_a_seat), T(f"Choose a seat from 1 to {last}.", f"Elige un asiento del 1 al {last}.")),
        (held.eq(""), T("That seat has no hand.", "Ese asiento no tiene mano.")),
        otherwise=why_unanswered("RANGE_GRID", (held, gone), workings),
    )
    foot.merged(caption, styles.BANNER.but(bold=False, size=10)).named("ChartCaption")
    foot.highlight(fx.NOT(fx.ISNUMBER(combos)), styles.CAUTION)


def _draw_hands(chart: Area, shares: Area) -> None:
    for cell, share, (row, column) in zip(chart, shares, product(range(_SIDE), repeat=2), strict=True):
        suffix = "" if row == column else "s" if row < column else "o"
        name = _RANKS[min(row, column)] + _RANKS[max(row, column)] + suffix
        part = join(name, fx.CHAR(10), fx.FIXED(share * 100, 0), "%")
        cell.put(fx.IF(fx.AND(share > 0, share < 1), part, name), _HAND if suffix else _PAIR)
    here = chart.relative()
    share_here = fx.INDEX(shares, fx.ROWS(_from_corner(chart, here)), fx.COLUMNS(_from_corner(chart, here)))
    for least, shade in _SHADES:
        chart.highlight(share_here >= least, shade)
    chart.highlight(share_here > 0, _FAINT)


def _from_corner(chart: Area, here: Expr) -> Expr:
    return Expr(lambda context: f"{chart[0].render(context)}:{here.render(context)}")


def _caption(combos: Area, possible: Area) -> Expr:
    return phrase(
        T(
            "Combos: {combos} of {possible} ({share}%), once the board and the dead cards are out. Suited hands are "
            "above the diagonal. A percentage is what weights and those cards leave of a hand.",
            "Combos: {combos} de {possible} ({share}%), sin la mesa ni las cartas muertas. Las manos del mismo palo "
            "van sobre la diagonal. El porcentaje es lo que queda de una mano tras los pesos y esas cartas.",
        ),
        combos=fx.ROUND(combos, 2),
        possible=possible,
        share=fx.FIXED(100 * combos / fx.MAX(1, possible), 1),
    )
