"""The manual's first ICM formula, filled down as a spreadsheet would."""

import re

import pytest
from openpyxl.formula.translate import Translator

from pokersheets.xlsx.file.archive import zipped
from support import ROOT
from support.results import flat
from support.user_workbooks import outcome, workbook_parts

FINAL_TABLE = {"A1": 2_500_000, "A2": 1_500_000, "A3": 1_000_000, "B1": 10_000, "B2": 6000, "B3": 4000}
VALUES = pytest.approx([7678.57, 6550, 5771.43], abs=0.005)
CELLS = ("C1", "C2", "C3")


def filled_down(formula):
    return workbook_parts(FINAL_TABLE | {cell: Translator(formula, "C1").translate_formula(cell) for cell in CELLS})


def first_in_the_manual():
    return re.search(r"=ICM_EQUITY\(.*\)", (ROOT / "docs/icm.md").read_text(encoding="utf-8"))[0]


def test_in_calc():
    values, _ = outcome(filled_down(first_in_the_manual()))
    assert [values[cell] for cell in CELLS] == VALUES
    values, _ = outcome(filled_down("=ICM_EQUITY(A1,$B$1:$B$3)"))
    assert [values[cell] for cell in CELLS] == ["#VALUE!"] * 3


@pytest.mark.slow
def test_in_libreoffice(office_with_addin, tmp_path):
    (path := tmp_path / "filled.xlsx").write_bytes(zipped(filled_down(first_in_the_manual())))
    with office_with_addin.open(path) as book:
        book.recalculate()
        assert flat(book.get("C1:C3")) == VALUES
