"""Dates and amounts that a paste left as text. They are read alike in every language, or not at all."""

from ..kit import Expr, Term, first_of, fx, join

UNREADABLE = -1
_NOTHING = "||-|\N{EN DASH}|\N{EM DASH}|"


def date_in(cell: Expr) -> Expr:
    """Text must have the year first, as in 2026-03-05 18:30, since 03/05 is two different days."""
    text = fx.SUBSTITUTE(fx.SUBSTITUTE(fx.LEFT(fx.TRIM(cell), 16), "/", "-"), "T", " ")
    read = fx.IF(fx.MID(text, 5, 1).eq("-"), fx.IFERROR(fx.VALUE(text), fx.VALUE(fx.LEFT(text, 10))), UNREADABLE)
    # AM or PM may have been cut off with the seconds, or may be unknown in the spreadsheet's language.
    after_the_hour = join(fx.LOWER(fx.MID(fx.TRIM(cell), 15, 9)), " ")
    has_am, has_pm = (fx.ISNUMBER(fx.FIND(mark, after_the_hour)) for mark in ("am ", "pm "))
    day, time = fx.VALUE(fx.LEFT(text, 10)), fx.VALUE(fx.TRIM(fx.MID(text, 11, fx.FIND(":", text) - 8)))
    by_twelve_hours = day + time % 0.5 + fx.IF(has_pm, 0.5, 0)
    has_twelve_hours = fx.AND(fx.MID(text, 5, 1).eq("-"), fx.OR(has_am, has_pm))
    read = fx.IF(has_twelve_hours, fx.IFERROR(by_twelve_hours, read), read)
    return fx.IF(fx.ISNUMBER(cell), cell, fx.IFERROR(read, UNREADABLE))


def amount_in(cell: Expr, currency: Term, if_blank: float) -> Expr:
    """Text is digits, with the log's currency sign or none. A last mark before one or two digits is the decimal one."""
    text = fx.TRIM(fx.SUBSTITUTE(fx.SUBSTITUTE(cell, currency, ""), "\N{NO-BREAK SPACE}", " "))
    marked = fx.SUBSTITUTE(text, ",", ".")
    # With a 1 in front to keep any zeros, only plain digits survive a round trip through VALUE. 10+1 and 1e3 do not.
    digits = join("1", fx.SUBSTITUTE(marked, ".", ""))
    is_plain = join(fx.VALUE(digits), "").eq(digits)
    ending = fx.RIGHT(join("000", marked), 4)
    whole = fx.VALUE(fx.MID(digits, 2, 20))
    number = first_of(
        (fx.NOT(is_plain), UNREADABLE),
        (fx.MID(ending, 2, 1).eq("."), whole / 100),
        (fx.MID(ending, 3, 1).eq("."), whole / 10),
        # Any other mark must stand before thousands, as it does not in 0.125 or 5.5000.
        (fx.ISERROR(fx.FIND(".", marked)), whole),
        (fx.AND(fx.LEFT(ending, 1).eq("."), whole >= 1000), whole),
        otherwise=UNREADABLE,
    )
    read = fx.IF(fx.ISNUMBER(fx.FIND(join("|", text, "|"), _NOTHING)), if_blank, number)
    return fx.IF(fx.ISNUMBER(cell), cell, fx.IF(fx.ISBLANK(cell), if_blank, fx.IFERROR(read, UNREADABLE)))
