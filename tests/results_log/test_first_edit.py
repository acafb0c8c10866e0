"""LibreOffice opens a shared formula as still to be calculated, and then passes on no edit through it.

A total that kept its saved value would stay stale. So nothing here is read, or recalculated, before the edit.
"""

import random

import openpyxl
import pytest

from pokersheets.workbook_templates.results_log import draw
from pokersheets.xlsx.file.archive import unzipped, zipped
from pokersheets.xlsx.file.package import worksheet_parts
from pokersheets.xlsx.file.sheet_xml import SheetXml
from support.results import flat
from support.results_log import NEW_YEAR, filled, log_of, record

CAPACITY = 40
ROWS = record(30)
CELLS = ("Log!A2", "Results!A1:F14", "By stake!A1:J11", "Workings!A1:AC300")
NEW_VALUES = {"A": NEW_YEAR + 5, "B": "Turbo", "C": 77, "D": 5000, "E": 9999, "F": 1234}
EDITS = [
    *((f"Log!{letter}{row}", value) for letter, value in NEW_VALUES.items() for row in (6, 35)),
    ("Log!A6:F35", random.Random(1).sample(ROWS, len(ROWS))),
    ("Log!A6:F35", ROWS[::-1]),
    ("Log!A45:F45", ROWS[3]),
    ("Bankroll", 900),
    ("CostFromNow", 5),
    ("StakeStarts", [12]),
]


def as_excel_saves(workbook, calculated):
    """With the formulas still shared, each beside its value, and no request to calculate on opening."""
    parts, values = unzipped(workbook), openpyxl.load_workbook(calculated, data_only=True)
    for name, part in worksheet_parts(parts).items():
        sheet = SheetXml(parts[part])
        for formula in list(sheet.formulas()):
            cell = values[name].cell(*formula.position)
            value = openpyxl.utils.datetime.to_excel(cell.value) if cell.is_date and cell.value else cell.value
            sheet.set_value(formula.position, "" if value is None else value)
        parts[part] = sheet.to_bytes()
    settings = parts["xl/workbook.xml"].replace(b' fullCalcOnLoad="1"', b"")
    return zipped(
        parts | {"xl/workbook.xml": settings.replace(b"<workbookPr", b'<fileVersion appName="xl"/><workbookPr')}
    )


@pytest.fixture(scope="module")
def folder(office, tmp_path_factory):
    folder, blank = tmp_path_factory.mktemp("first_edit"), draw(CAPACITY)
    (folder / "blank.xlsx").write_bytes(blank)
    with log_of(office, blank, ROWS, folder) as book:
        book.save_as(folder / "libreoffice.xlsx")
        book.save_as(folder / "libreoffice.ods")
    (folder / "excel.xlsx").write_bytes(as_excel_saves(filled(blank, ROWS), folder / "libreoffice.xlsx"))
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("name", ["blank.xlsx", "excel.xlsx", "libreoffice.xlsx", "libreoffice.ods"])
def test_the_first_edit_reaches_every_cell(office, folder, name):
    for cells, value in EDITS:
        with office.open(folder / name) as book:
            book.set(cells, value)
            shown = flat([book.get(area) for area in CELLS])
            book.recalculate()
            assert shown == pytest.approx(flat([book.get(area) for area in CELLS])), cells
