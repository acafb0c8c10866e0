"""The band that says whether something can be paid: green, amber with a warning, or red."""

from ..kit import Area, Expr, T, fx, styles

OK = "OK"
WARNING = T(" Check: ", " Revisa: ")
STOP = T("Stop. ", "Alto. ")


def draw_banner(area: Area, name: str) -> Area:
    """Merge and name the area. Returns its cell."""
    cell = area.merged(None, styles.BANNER.but(fill=styles.PALE_AMBER, color=styles.AMBER)).named(name)
    area.highlight(fx.AND(is_ok(cell), fx.ISERROR(fx.FIND(WARNING, cell))), styles.GOOD)
    area.highlight(fx.LEFT(cell, fx.LEN(STOP)).eq(STOP), styles.BAD)
    return cell


def is_ok(status: Expr) -> Expr:
    return fx.LEFT(status, len(OK)).eq(OK)
