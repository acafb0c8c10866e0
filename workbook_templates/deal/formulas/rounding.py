"""ROUND_PAYOUTS in plain formulas, for a unit of whole cents. It counts in whole millionths, as the core does."""

from typing import NamedTuple

from ...kit import Area, Expr, Term, Workings, cents, first_of, fx


class RoundedCells(NamedTuple):
    amounts: Area
    odd: Area  # The part of the total that is less than one unit.
    millionths: Area  # The amounts before rounding, in millionths.


def rounded(workings: Workings, label: str, amounts: Area, rows: Area, unit: Expr) -> RoundedCells:
    """`rows` numbers the amounts from 1."""
    step = workings.figure(f"{label}: unit in cents", fx.ROUND(unit * 100, 0))
    snapped = workings.column(f"{label}: millionths", millionths, amounts)
    units = workings.column(f"{label}: whole units", lambda exact: fx.INT(exact / (step * 1e4)), snapped)
    remainders = workings.column(f"{label}: remainder", lambda exact, whole: exact - whole * step * 1e4, snapped, units)
    left = workings.figure(f"{label}: cents left", fx.ROUND(cents(fx.SUM(amounts)) * 100, 0) - fx.SUM(units) * step)
    spare = workings.figure(f"{label}: units left", fx.INT(left / step))
    odd = workings.figure(f"{label}: odd part", (left - spare * step) / 100)

    def place_in_line(exact: Area, remainder: Area, row: Area) -> Expr:
        wins_the_tie = (snapped > exact) + snapped.eq(exact) * (rows < row)
        ahead = fx.SUMPRODUCT((remainders > remainder) + remainders.eq(remainder) * wins_the_tie)
        return fx.IF(exact > 0, ahead, len(rows) + 1)

    def paid(ahead: Area, whole: Area) -> Expr:
        return (
            whole * step + first_of((ahead < spare, step), (ahead.eq(spare), left - spare * step), otherwise=0)
        ) / 100

    line = workings.column(f"{label}: others ahead in line", place_in_line, snapped, remainders, rows)
    return RoundedCells(workings.column(f"{label}: rounded", paid, line, units), odd, snapped)


def millionths(amount: Term) -> Expr:
    return fx.ROUND(fx.ROUND(amount, 6) * 1e6, 0)


def odd_part(amount: Expr, unit: Expr) -> Expr:
    """The remainder of an amount in whole cents, divided by the unit. Excel's MOD fails on large amounts."""
    whole, step = fx.ROUND(amount * 100, 0), fx.ROUND(unit * 100, 0)
    return (whole - fx.INT(whole / step) * step) / 100


def ratio(part: Expr, whole: Expr) -> Expr:
    """0 where there is nothing to divide by."""
    return fx.IF(whole > 0, part / whole, 0)
