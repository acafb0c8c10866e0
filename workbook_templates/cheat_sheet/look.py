"""What the pages of the cheat sheet share in their look."""

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Border, Color, PatternFill, Side

from ..kit import Area, Expr, fx, join, styles
from ..kit.area import Content

SUITS = "♠♥♣♦"
RED_SUITS = "♥♦"
BAND = "F1F4F6"

CENTERED = styles.NUMBER.but(align="center")
INDENTED = styles.TEXT.but(indent=1, shrink=True)
LEAD = styles.NOTE.but(size=11, color=styles.INK, vertical="center")
WARNING = styles.BANNER.but(bold=False, color=styles.AMBER, fill=styles.PALE_AMBER)
GROUP_HEADER = styles.HEADER.but(align="center", fill=styles.GREEN)


def put_cards(cell: Area, cards: str) -> None:
    """Write cards in one cell, each in the colour of its suit. The kit has one colour a cell."""
    red, black = (InlineFont("Calibri", sz=10, color=Color(color)) for color in (styles.RED, styles.INK))
    runs = [TextBlock(red if word[-1] in RED_SUITS else black, f"{word} ") for word in cards.split()]
    cell.sheet.worksheet[cell.address] = CellRichText(runs)


def put_reasoning(cell: Area, words: str, formula: str) -> None:
    """Words, and under them a formula that stands out."""
    plain = InlineFont("Calibri", sz=10, color=Color(styles.INK))
    bold = InlineFont("Calibri", sz=10, b=True, color=Color(styles.GREEN))
    cell.sheet.worksheet[cell.address] = CellRichText(TextBlock(plain, f"{words}\n"), TextBlock(bold, formula))


def group_header(row: Area, first: Area, last: Area, text: Content) -> None:
    """A heading in `row` over the columns from `first` to `last`."""
    row.part(column=first.left - row.left, width=last.left - first.left + 1).merged(text, GROUP_HEADER)


def percent_text(share: Expr, decimals: int = 1) -> Expr:
    """Such as 19.1%. The format strings of TEXT differ from one language of Excel to the next."""
    return join(fx.FIXED(share * 100, decimals), "%")


def rule_before(column: Area) -> None:
    """A line down the left of a column of a ruled table, to part one group of columns from the last."""
    border = Border(left=Side("thin", color=styles.GREY), bottom=Side("thin", color=styles.RULE))
    for cell in column:
        cell.sheet.worksheet[cell.address].border = border


def shade(area: Area, color: str) -> None:
    """Change the background, and keep the rest of each cell's style."""
    for cell in area:
        cell.sheet.worksheet[cell.address].fill = PatternFill("solid", fgColor=color)
