"""Built-in functions, tables and names in a user's workbook. LibreOffice vouches for each expected value."""

import datetime
import math
import re
import time

import openpyxl
import pytest
from openpyxl.utils.datetime import to_excel
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.table import Table

from pokersheets.xlsx.calculator.checked.built_ins import BUILT_INS
from pokersheets.xlsx.calculator.checked_calculation import CheckedCalculation
from pokersheets.xlsx.calculator.one_formula import result_of
from pokersheets.xlsx.file.archive import unpack
from support import ROOT
from support.user_workbooks import outcome, workbook_parts

ROWS = [
    ["Name", "Chips", "Day", "Share #"],
    ["Seat A", 5000, datetime.date(2026, 1, 31), 0.6],
    ["Seat BB", 3000, datetime.date(2026, 2, 28), "2"],
    ["É", 3000, datetime.date(2024, 2, 29), 0.4],
]
NAMES = {
    "Stacks": "Data!$B$2:$B$4",
    "Growing": "OFFSET(Data!$B$2,0,0,COUNT(Data!$B:$B),1)",
    "Rate": "0.5",
}
# Each is typed in row 3, beside the second player.
EXPECTED = {
    "B2:B4*2": 6000,
    "Stacks/SUM(Stacks)": 3 / 11,
    "IF(B:B>4000,1,2)": 2,
    "ROUND(Stacks/7,0)": 429,
    "SUM(Players[Chips])": 11_000,
    "Players[[#This Row],[Chips]]*2": 6000,
    "VLOOKUP(Players[[#This Row],[Name]],Players[],2,FALSE)": 3000,
    "SUM(Players[Share '#])": 1,
    "SUM(Growing)": 11_000,
    "Rate*2": 4,
    "SUMPRODUCT(--(LEN(A2:A4)>1))": 2,
    'SUMPRODUCT((LEFT(A2:A4,4)="Seat")*B2:B4)': 8000,
    "SUMPRODUCT((YEAR(C2:C4)=2026)*B2:B4)": 8000,
    "SUMPRODUCT(1/COUNTIF(B2:B4,B2:B4))": 2,
    'SUM(SUMIF(A2:A4,{"Seat A","É"},B2:B4))': 8000,
    "SUMPRODUCT(LARGE(B2:B4,ROW(1:2)))": 8000,
    "SUMPRODUCT(LN(B2:B4/1000))": math.log(45),
    "SUMPRODUCT(ATAN(B2:B4/3000))": math.atan(5 / 3) + math.pi / 2,
    "SUMPRODUCT(SQRT(ABS(B2:B4-3004))*EXP(E2:E4))": math.sqrt(1996) + 4,
    "IF(ISERROR(LN(E2))*ISERROR(SQRT(-1))*ISERROR(ATAN(A2))*ISERROR(EXP(1000)),1,2)": 1,
    "SUMPRODUCT(N(B2:B4<4000))": 2,
    "SUMPRODUCT(B2:B4,D2:D4)": 4200,
    'COUNTIF(D2:D4,"<50%")': 1,
    "IF(0.1+0.2=0.3,1,2)": 1,
    "0.3-0.1-0.2": 0,
    '(0.1+0.2)&"#N/A"': "0.3#N/A",
    "INT(4.35*100)": 435,
    "FLOOR(4.35,0.05)": 4.35,
    "CEILING(2.1,0.3)": 2.1,
    "_xlfn.FLOOR.MATH(-2.5,1,1)": -2,
    "SUM(0.1,0.2,-0.3)": 0,
    'IF(SUM({100.1;200.2;-300.3})=0,"Balanced","No")': "Balanced",
    'COUNTIF(D2:D4,">"&(0.1*6))': 0,
    "ROUND(1.005,2)+MROUND(12.5,5)": 16.01,
    "FIXED(1234.5,2)": "1,234.50",
    "SUM(B2:INDEX(B:B,3))": 8000,
    'SEARCH("é","JOSÉ")': 4,
    'SUMPRODUCT((A:A="É")*1,B:B)': 3000,
    "SUMPRODUCT(B:B,D:D)": 4200,
    'INDEX(E:E,MATCH("É",A:A,0))&"."': ".",
    'INDEX(A:A,300)&"."': ".",
    'IFERROR(VLOOKUP("Nobody",A:B,2,FALSE),"none")': "none",
    '_xlfn.IFNA(VLOOKUP(E1,A2:B4,2,FALSE),"none")': "none",
    'IF(ISERROR(RIGHT("a",1/0)),1,2)': 1,
    "VLOOKUP(4000,{0,1;3000,2;5000,3},2)": 2,
    "RANK(B3,Stacks)+SUBTOTAL(109,Players[Chips])": 11_002,
    'SUM(INDIRECT("Data!B2:B"&ROW()))': 8000,
    "+".join(["B2"] * 200): 1_000_000,
    "LOWER(A4)": "é",
    "1-(2-3)-8/(4/2)*-B2%+2^(3^2)": 714,
}
CLOSELY = {
    formula: value if isinstance(value, str) else pytest.approx(value, rel=1e-12, abs=0)
    for formula, value in EXPECTED.items()
}
# LibreOffice 7.4 has no XLOOKUP, so it vouches for the older way to write each of these.
NEWER = {
    '_xlfn.XLOOKUP("seat bb",A:A,B:B)': 'INDEX(B:B,MATCH("seat bb",A:A,0))',
    '_xlfn.XLOOKUP("é",A2:A4,B2:B4,"none")': 'IFERROR(INDEX(B2:B4,MATCH("é",A2:A4,0)),"none")',
    "_xlfn.XLOOKUP(3000,Stacks,A2:A4)": "INDEX(A2:A4,MATCH(3000,Stacks,0))",
    '_xlfn.XLOOKUP(4000,B2:B4,A2:A4,"none")': 'IFERROR(INDEX(A2:A4,MATCH(4000,B2:B4,0)),"none")',
    '_xlfn.XLOOKUP(E1,E2:E4,A2:A4,"none")': 'IFERROR(INDEX(A2:A4,MATCH(E1,E2:E4,0)),"none")',
    '_xlfn.XLOOKUP("Chips",A1:D1,A2:D2)': 'INDEX(A2:D2,MATCH("Chips",A1:D1,0))',
    "ISNA(_xlfn.XLOOKUP(1,B2:B4,A2:A4))": "ISNA(MATCH(1,B2:B4,0))",
    "SUMPRODUCT(_xlfn.XLOOKUP(A2:A3,A2:A4,B2:B4))": "SUM(B2:B3)",
    '_xlfn.XLOOKUP("Seat A",A:A,E:E)&""': 'INDEX(E:E,2)&""',
}


def write_book(path, formulas):
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    sheet.title = "Data"
    for row in ROWS:
        sheet.append(row)
    sheet.add_table(Table(displayName="Players", ref="A1:D4"))
    for name, text in NAMES.items():
        workbook.defined_names[name] = DefinedName(name, attr_text=text)
    sheet.defined_names["Rate"] = DefinedName("Rate", attr_text="2")
    cells = [sheet.cell(3, 6 + index, f"={formula}").coordinate for index, formula in enumerate(formulas)]
    workbook.save(path)
    return dict(zip(formulas, cells, strict=True))


def calculated(path, formulas):
    cells = write_book(path, formulas)
    calculation = CheckedCalculation(unpack(path.read_bytes()))
    assert calculation.problems() == []
    return {formula: calculation.values(f"Data!{cell}")[0] for formula, cell in cells.items()}


def test_calc_gives_what_a_spreadsheet_does(tmp_path):
    assert calculated(tmp_path / "book.xlsx", EXPECTED) == CLOSELY


def test_libreoffice_agrees(office, tmp_path):
    cells = write_book(tmp_path / "book.xlsx", EXPECTED)
    with office.open(tmp_path / "book.xlsx") as book:
        book.recalculate()
        assert {formula: book.get(cell) for formula, cell in cells.items()} == CLOSELY


def test_xlookup(office, tmp_path):
    cells = write_book(tmp_path / "older.xlsx", NEWER.values())
    with office.open(tmp_path / "older.xlsx") as book:
        book.recalculate()
        assert calculated(tmp_path / "book.xlsx", NEWER) == {
            newer: book.get(cells[older]) for newer, older in NEWER.items()
        }


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be changed")
@pytest.mark.parametrize("zone", ["EAST-13", "WEST+11"])
def test_now_is_local_time(monkeypatch, zone):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        ours, today = result_of("=NOW()"), result_of("=NOW()-TODAY()")
        local = to_excel(datetime.datetime.now())
    time.tzset()
    assert ours == pytest.approx(local, abs=0.002)
    assert 0 <= today < 1


def test_where_excel_and_libreoffice_differ_it_follows_excel():
    """The manual's list."""
    cells = {"A1": "=Z1", "A2": '=A1&""', "A3": "=SQRT(-1)", "A5": '=FIND("","a")'}
    assert outcome(workbook_parts(cells)) == ({"A1": 0, "A2": "0", "A3": "#NUM!", "A5": 1}, {})


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("=ROUND(ICM_EQUITY({5000;3000;2000},{50;30;20}),2)", [[38.39], [32.75], [28.86]]),
        ('=LEN({"a","bb"})', [[1, 2]]),
        ("=0.1+0.2=0.3", True),
    ],
)
def test_eval_answers_for_each_value(formula, expected):
    assert result_of(formula) == expected


def test_the_manual_lists_the_trusted_functions():
    table = (
        (ROOT / "docs/calc.md").read_text(encoding="utf-8").partition("| Kind | Functions |")[2].partition("\n\n")[0]
    )
    assert set(re.findall(r"\b[A-Z][A-Z\d.]*\b", table)) == BUILT_INS.keys()
