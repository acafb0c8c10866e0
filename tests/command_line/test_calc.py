from pathlib import Path

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.packaging.relationship import Relationship
from openpyxl.workbook.external_link.external import ExternalBook, ExternalLink
from openpyxl.worksheet.formula import ArrayFormula

from pokersheets.xlsx.file.archive import unpack, zipped

SHEET = "xl/worksheets/sheet1.xml"
CHOP = "CHIP_CHOP(A1:A3,B1:B3)"


def write_book(formulas, edits=()):
    """Stacks in A and prizes in B, whose chip chop is 40, 32 and 28."""
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    sheet.title = "Día 1"
    for row in [(5000, 50), (3000, 30), (2000, 20)]:
        sheet.append(row)
    for cell, formula in formulas.items():
        sheet[cell] = formula
    sheet["A1"].comment = Comment("Counted twice", "Floor")
    chart = BarChart()
    chart.add_data(Reference(sheet, 1, 1, 1, 3))
    sheet.add_chart(chart)
    for target in ("file:///C:\\Elsewhere\\other.xlam", "file:///C:\\Elsewhere\\pokersheets.xlam"):
        link = ExternalLink(ExternalBook(id="rId1"))
        link.file_link = Relationship(type="externalLinkPath", Target=target, TargetMode="External", Id="rId1")
        workbook._external_links.append(link)
    workbook.save("book.xlsx")
    parts = unpack(Path("book.xlsx").read_bytes())
    for old, new in edits:
        assert old in parts[SHEET]
        parts[SHEET] = parts[SHEET].replace(old, new)
    parts["customXml/item1.xml"] = b"<mine/>"
    Path("book.xlsx").write_bytes(zipped(parts))


@pytest.fixture
def calc(run):
    def calc(formulas, edits=()):
        write_book(formulas, edits)
        result = run("calc", "book.xlsx", "--out", "out.xlsx")
        sheet = openpyxl.load_workbook("out.xlsx", data_only=True).active
        return result, lambda *cells: [sheet[cell].value for cell in cells]

    return calc


def test_values_are_saved_and_all_else_is_kept(calc):
    formulas = {
        "C1": "=CHIP_CHOP(A:A,B:B,2)",
        "C2": '=" <"&C1&"> "',
        "C3": "=C1>1",
        "C4": "=DATE(2026,1,2)",
        "C5": "=Z9",
    }
    result, values = calc(formulas)
    assert (result.code, values(*formulas)) == (0, [32, " <32> ", True, 46024, 0])
    before, after = (unpack(Path(name).read_bytes()) for name in ("book.xlsx", "out.xlsx"))
    assert {name for name in before if before[name] != after[name]} == {SHEET}
    assert before[SHEET].partition(b"</sheetData>")[2] == after[SHEET].partition(b"</sheetData>")[2]
    kept = openpyxl.load_workbook("out.xlsx").active
    assert {cell: kept[cell].value for cell in formulas} == formulas


def test_an_array_formula_fills_its_range_over_old_values(calc):
    _, values = calc(
        {"C1": ArrayFormula("C1:C4", f"={CHOP}"), "C2": 999, "D1": "=C2*2", "E1": ArrayFormula("E1:E2", f"={CHOP}")}
    )
    assert values("C1", "C2", "C3", "C4", "D1", "E2", "E3") == [40, 32, 28, "#N/A", 64, 32, None]


def test_a_spilled_formula_grows_to_its_result(calc):
    formulas = {"C1": ArrayFormula("C1:C2", f"={CHOP}"), "C2": 999, "D1": "=SUM(_xlfn.ANCHORARRAY(C1))"}
    result, values = calc(formulas, [(b'<c r="C1"', b'<c r="C1" cm="1"')])
    assert (result.code, values("C1", "C2", "C3", "D1")) == (0, [40, 32, 28, 100])
    assert openpyxl.load_workbook("out.xlsx").active["C1"].value.ref == "C1:C3"


def test_a_plain_formula_gives_one_value_as_in_excel(calc):
    result, values = calc({"C1": f"={CHOP}", "D1": "=SUM(C1:C3)", "E1": f"={CHOP}", "E2": "mine"})
    assert (result.code, values("C1", "C2", "D1", "E1", "E2")) == (0, [40, None, 40, 40, "mine"])


def test_formulas_as_excel_saves_them(calc):
    edits = [
        (b"<f>FIRST</f>", b'<f t="shared" ref="C1:C2" si="0">[2]!POT_ODDS_RATIO(A1,1000)</f>'),
        (b"<f>SECOND</f>", b'<f t="shared" si="0"/>'),
    ]
    result, values = calc({"C1": "=FIRST", "C2": "=SECOND", "C3": "=_xludf.POT_ODDS_RATIO(1,1)"}, edits)
    assert (result.code, values("C1", "C2", "C3")) == (0, [6, 4, 2])


def test_each_failure_is_reported_by_cell(calc):
    result, values = calc(
        {"C1": "=POT_ODDS_RATIO(-1,5)", "C2": "=1/0", "C3": "=CHIP_CHOP(C1:C2,B1:B3,1)", "C4": "=1+1"}
    )
    assert (result.code, values("C1", "C2", "C3", "C4")) == (1, ["#NUM!", "#DIV/0!", "#VALUE!", 2])
    assert result.err.splitlines() == [
        "'Día 1'!C1: #NUM! POT_ODDS_RATIO: pot_before_bet: -1 is negative. It must be 0 or more.",
        "'Día 1'!C2: #DIV/0!",
        "'Día 1'!C3: #VALUE! CHIP_CHOP: stacks, position 1 holds the error #NUM!. Fix that cell first.",
        "Wrote out.xlsx, but 3 of 4 formulas failed.",
    ]


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("=IFERROR(MY_MACRO(A1),0)", "the function MY_MACRO is not supported"),
        ("=[1]!POT_ODDS_RATIO(1,1)", "belongs to another add-in"),
        ("=[1]Prizes!A1", "it refers to another workbook"),
        ("='[1]Day 2'!A1", "it refers to another workbook"),
        ("=1+", "it could not be read"),
        ("=C1+1", "circular"),
    ],
)
def test_what_is_unknown_gets_no_value_and_nor_does_what_rests_on_it(calc, formula, reason):
    result, values = calc({"C1": formula, "D1": "=IFERROR(SUM(C:C),5)", "E1": "=D1+1", "F1": '="MY_MACRO("&"[1]x!"'})
    assert values("C1", "D1", "E1", "F1") == [None, None, None, "MY_MACRO([1]x!"]
    assert result.code == 1
    assert reason in result.err.splitlines()[0]
    assert "E1: not calculated: it depends on 'Día 1'!D1" in result.err


def test_a_cause_is_listed_before_the_cells_that_depend_on_it(calc):
    result, _ = calc({"C1": "=C9", "C9": "=MY_MACRO()"})
    assert [line.partition(":")[0] for line in result.err.splitlines()[:2]] == ["'Día 1'!C9", "'Día 1'!C1"]


def test_reports_in_spanish(run, refusal):
    write_book({"C1": "=MY_MACRO(A1)", "D1": "=C1+1"})
    assert run("calc", "book.xlsx", "--out", "out.xlsx", "--lang", "es").err.splitlines()[:2] == [
        "'Día 1'!C1: sin calcular: no se admite la función MY_MACRO",
        "'Día 1'!D1: sin calcular: depende de 'Día 1'!C1",
    ]
    assert run("eval", "=1234.5", "--lang", "es").out == "1234,5\n"
    assert "La fórmula da #DIV/0!" in refusal("eval", "=1/0", "--lang", "es")


def test_refusals(refusal):
    write_book({})
    assert "--force" in refusal("calc", "book.xlsx", "--out", "book.xlsx")
    Path("notes.xlsx").write_text("not a workbook")
    assert "not an .xlsx" in refusal("calc", "notes.xlsx", "--out", "out.xlsx")
    write_book({"C1": ArrayFormula("C:C", "=1")})
    assert "damaged" in refusal("calc", "book.xlsx", "--out", "out.xlsx")
    write_book({"C1": ArrayFormula("C1:Z1000000", "=1")})
    assert "limit" in refusal("calc", "book.xlsx", "--out", "out.xlsx")
