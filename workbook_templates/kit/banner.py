"""The band that says whether a page can be trusted. The start of its text sets its colour."""

from pokersheets.core.language import Text

from . import styles
from .area import Area
from .formulas import Expr, Term, fx, join, starts_with

OK = "OK"  # Green, or amber with a WARNING in it.
WARNING = Text(" Check: ")
STOP = Text("Stop. ")  # Red. Any other text is a hint, in grey.


def draw_banner(area: Area, name: str | None = None) -> Area:
    """Merge the area. Returns its cell."""
    cell = area.merged(None, styles.BANNER)
    area.highlight(is_stop(cell), styles.BAD)
    area.highlight(fx.ISNUMBER(fx.FIND(WARNING, join(" ", cell))), styles.CAUTION)
    area.highlight(is_ok(cell), styles.GOOD)
    return cell.named(name) if name else cell


def is_ok(status: Expr) -> Expr:
    return fx.LEFT(status, len(OK)).eq(OK)


def is_stop(status: Expr) -> Expr:
    return starts_with(status, STOP)


def stop(condition: Term, message: Term, otherwise: Term = "") -> Expr:
    return fx.IF(condition, join(STOP, message), otherwise)
