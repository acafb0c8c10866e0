"""The 169 starting hands as a 13 by 13 chart, coloured by how much of each is played."""

from collections.abc import Sequence

from pokersheets.core.cards.starting_hands import HAND_CLASSES

from . import styles
from .area import Area
from .formulas import Expr, first_of, fx, join, number_in, through

SIDE = 13
ROW_HEIGHT = 27

_HAND = styles.Style(size=9, color=styles.GREY, align="center", wrap=True, border="box")


def draw_hand_chart(
    chart: Area, shares: Area, color: str, part_shades: Sequence[tuple[float, styles.Highlight]], noise: float = 0
) -> None:
    """A whole hand takes `color`, and a part of one takes the first shade whose share it exceeds.

    `shares` must be named, for the highlights to reach it. A share within `noise` of 0 or 1 counts as that. Where it
    is blank, so is the chart: a plain name would read as a hand that is not played.
    """
    chart.style(_HAND).row_height(ROW_HEIGHT)
    for cell, hand, share in zip(chart, HAND_CLASSES, shares, strict=True):
        part = join(hand, fx.CHAR(10), fx.MAX(1, fx.MIN(99, fx.ROUND(100 * share, 0))), "%")
        cell.put(first_of((share.eq(""), ""), (fx.AND(share > noise, share < 1 - noise), part), otherwise=hand))
    share_here = number_in(value_here(chart, shares))
    chart.highlight(share_here >= 1 - noise, styles.Highlight(styles.PAPER, color, bold=True))
    for least, shade in part_shades:
        chart.highlight(share_here > max(least, noise), shade)


def value_here(chart: Area, values: Area) -> Expr:
    """For a highlight on the chart: the cell of the named `values` that is in the same place."""
    so_far = through(chart[0], chart.relative())
    return fx.INDEX(values, fx.ROWS(so_far), fx.COLUMNS(so_far))
