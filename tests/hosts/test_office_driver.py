"""The driver that the other LibreOffice tests rely on."""

import openpyxl
import pytest
from openpyxl.workbook.defined_name import DefinedName

from pokersheets.udfs.cells import CellError
from support.libreoffice import OfficeError


@pytest.fixture
def book(office, tmp_path):
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    sheet.title = "Final table"
    for row in [[1, "=SUM(Stacks)"], [2, "=1/A3"], [4]]:
        sheet.append(row)
    sheet.protection.sheet = True
    workbook.defined_names["Stacks"] = DefinedName("Stacks", attr_text="'Final table'!$A$1:$A$3")
    workbook.save(tmp_path / "book.xlsx")
    with office.open(tmp_path / "book.xlsx") as opened:
        yield opened


def test_a_flat_list_fills_a_name_from_the_top_and_clears_the_rest(book):
    book.set("Stacks", [10, "=20"])
    assert book.recalculate() > 0
    assert book.get("'Final table'!A1:B3") == [[10, 10], ["=20", CellError("#DIV/0!")], ["", ""]]
    assert book.errors() == ["Final table!B2"]


def test_formulas_are_typed_as_in_excel(book):
    book.set_formula("C1", "=SUM('Final table'!A1,INDEX({10,20;30,40},2,1))")
    book.set_formula("D1:D3", "=A1*2")
    book.set_formula("E1:F2", "={1,2;3,4}*A2", array=True)
    assert book.get("C1:F3") == [[31, 2, 2, 4], ["", 4, 6, 8], ["", 8, "", ""]]


def test_rows_are_deleted_and_a_copy_is_saved(book, tmp_path):
    book.delete_rows("Final table", 2, 1)
    book.save_as(tmp_path / "copy.xlsx")
    book.save_as(tmp_path / "copy.pdf")
    assert openpyxl.load_workbook(tmp_path / "copy.xlsx", data_only=True).active["B1"].value == 5
    assert (tmp_path / "copy.pdf").read_bytes().startswith(b"%PDF")


def test_a_wrong_request_is_reported(book):
    with pytest.raises(OfficeError, match="too few"):
        book.set("Stacks", [1, 2, 3, 4])
