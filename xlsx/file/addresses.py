"""Cells and ranges in A1 notation, and as rows and columns counted from 1."""

from openpyxl.utils.cell import get_column_letter, quote_sheetname, range_boundaries

Position = tuple[int, int]
Place = tuple[str, Position]  # A sheet, and a row and column on it.


def address(position: Position) -> str:
    return f"{get_column_letter(position[1])}{position[0]}"


def reference_to(place: Place) -> str:
    sheet, position = place
    return f"{sheet if sheet.isalpha() else quote_sheetname(sheet)}!{address(position)}"


def split_reference(reference: str) -> tuple[str, str]:
    """The sheet and the cells of a reference such as 'My sheet'!$A$1:$A$9."""
    sheet, _, cells = reference.rpartition("!")
    return sheet[1:-1].replace("''", "'") if sheet.startswith("'") else sheet, cells.replace("$", "")


def corners(reference: str) -> list[int]:
    """The left, top, right and bottom of a range such as A1:B2."""
    return [bound or 0 for bound in range_boundaries(reference)]


def size(reference: str) -> tuple[int, int]:
    """The height and width of a range such as A1:B2."""
    left, top, right, bottom = corners(reference)
    return bottom - top + 1, right - left + 1


def positions(reference: str) -> list[Position]:
    """The cells of a range such as A1:B2, row by row."""
    left, top, right, bottom = corners(reference)
    return [(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)]
