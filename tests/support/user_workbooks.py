"""Small workbooks, as a user might give them to `calc`."""

import io

import openpyxl

from pokersheets.xlsx.calculator.checked_calculation import CheckedCalculation
from pokersheets.xlsx.file.archive import unpack, zipped

SHEET = "xl/worksheets/sheet1.xml"


def workbook_parts(cells, edits=(), change=lambda workbook: None):
    """One tab, called Tab. `edits` replace bytes of its XML, for what openpyxl cannot write."""
    workbook = openpyxl.Workbook()
    workbook.active.title = "Tab"
    for cell, value in cells.items():
        workbook.active[cell] = value
    change(workbook)
    workbook.save(content := io.BytesIO())
    parts = unpack(content.getvalue())
    for old, new in edits:
        assert old in parts[SHEET]
        parts[SHEET] = parts[SHEET].replace(old, new)
    return parts


def outcome(parts):
    """The value that is saved in each cell, and why any formula was not calculated."""
    calculation = CheckedCalculation(parts)
    sheet = openpyxl.load_workbook(io.BytesIO(zipped(calculation.saved())), data_only=True).active
    values = {cell.coordinate: cell.value for row in sheet.iter_rows() for cell in row if cell.value is not None}
    return values, {one.cell.removeprefix("Tab!"): one.reason for one in calculation.problems() if not one.has_value}
