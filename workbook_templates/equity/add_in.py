"""Calling the add-in so that a failure is put in words."""

from collections.abc import Sequence

from ..kit import Area, Expr, Flow, T, Term, fx

OK = "OK"

_MISSING = T(
    "The pokersheets add-in is not running, so nothing can be calculated. Install it with pokersheets install excel "
    "(or libreoffice), or run pokersheets doctor, and open this file again.",
    "El complemento pokersheets no está en marcha y no se puede calcular nada. Instálalo con pokersheets install excel "
    "(o libreoffice), o ejecuta pokersheets doctor, y vuelve a abrir este archivo.",
)
_ERROR_IN_A_CELL = T(
    "One of the yellow cells holds an error. Clear it and type the cards again.",
    "Una de las celdas amarillas contiene un error. Bórrala y vuelve a escribir las cartas.",
)


def results_of(call: Expr, workings: Flow, height: int, width: int) -> Area:
    """The answer to a call, or blanks, on the hidden sheet.

    The page shows it through plain formulas. LibreOffice calculates every array formula anew when a file opens, so
    without the add-in an array on the page would lose its saved values. Those formulas must also depend on a call
    that is not an array, or LibreOffice would leave their old values there after the cards change.
    """
    return workings.take(height).part(height=height, width=width).array(fx.IFERROR(call, ""))


def why_unanswered(function: str, arguments: Sequence[Term], workings: Flow) -> Expr:
    """What to say when a call gave no answer.

    The test for the add-in shares a formula with the inputs. In a cell of its own it would keep its saved value.
    """
    is_missing = fx.ISERROR(fx.POT_ODDS_RATIO(1, 1))
    why = fx.IFERROR(fx.POKER_WHY(function, *arguments), fx.IF(is_missing, _MISSING, _ERROR_IN_A_CELL))
    reason = workings.take()[0].put(why)
    return fx.IF(reason.eq(OK), _MISSING, reason)
