"""Our own templates and functions, through `calc`."""

import pytest
from openpyxl.worksheet.formula import ArrayFormula

from pokersheets.cli.app import main
from pokersheets.workbook_templates import results_log
from pokersheets.workbook_templates.catalog import TEMPLATES
from pokersheets.xlsx.calculator.checked_calculation import CheckedCalculation
from pokersheets.xlsx.file.archive import unpack, zipped
from support.templates import built, loaded
from support.user_workbooks import outcome, workbook_parts

CALCULATED = [template for template in TEMPLATES if template is not results_log.TEMPLATE]
COLUMNS = {"A3": 5000, "A4": 3000, "A5": 2000, "B1": 50, "B2": 30, "B3": 20, "C3": 100, "C4": 200}
WHOLE_COLUMNS = {
    "E1": "=ICM_EQUITY(A:A,B:B,3)",
    "E2": "=ICM_REQUIRED_EQUITY(A:A,B:B,3,4,C:C)",
    "E3": ArrayFormula("E3", "=SUM(POT_ODDS_REQUIRED(A:A,C:C))"),
    "E4": "=ROUND(POT_ODDS_REQUIRED(A3:A5,50),4)",
    "E5": "=ICM_EQUITY(A3:A5,B:B)*2",
    "F1": ArrayFormula("F1:F5", "=CHIP_CHOP(A:A,B:B)"),
}


@pytest.mark.slow
@pytest.mark.parametrize("template", CALCULATED, ids=lambda template: template.file_name.english)
def test_a_template_is_calculated_whole_and_keeps_its_values(template):
    calculation = CheckedCalculation(unpack(built(template)))
    assert calculation.problems() == []
    for sheet in loaded(template, values=True):
        cells = [cell for row in sheet.iter_rows() for cell in row if cell.value is not None and not cell.is_date]
        ours = [calculation.value(sheet.title, (cell.row, cell.column)) for cell in cells]
        saved = [cell.value for cell in cells]
        assert ours == [one if isinstance(one, str | bool) else pytest.approx(one, rel=1e-9, abs=1e-7) for one in saved]


def test_the_results_log_is_left_for_a_spreadsheet():
    problems = CheckedCalculation(unpack(built(results_log.TEMPLATE))).problems()
    assert "MATCH is not supported" in next(each.reason for each in problems if each.is_cause)
    assert "Results!C3" in {each.cell for each in problems if not each.has_value}


@pytest.mark.slow
def test_a_filled_deal_sheet_is_calculated_whole(tmp_path):
    terms = ["--blend", "70%", "--play-for", "10%", "--round-to", "5", "--out", str(path := tmp_path / "deal.xlsx")]
    with pytest.raises(SystemExit):
        main(["deal", "--stacks", "2.5M; 1M; 1M; 333333", "--prizes", "100000; 60000.55; 40000", *terms])
    assert CheckedCalculation(unpack(path.read_bytes())).problems() == []


def test_whole_columns_that_end_on_different_rows():
    values, untrusted = outcome(workbook_parts(COLUMNS | WHOLE_COLUMNS))
    assert untrusted == {}
    assert values["E1"] == pytest.approx(0.5 * 50 + (0.3 * 5 / 7 + 0.2 * 5 / 8) * 30 + (0.3 * 2 / 7 + 0.2 * 3 / 8) * 20)
    assert values["E3"] == pytest.approx(100 / 5200 + 200 / 3400)
    assert [values.get(f"F{row}") for row in range(1, 6)] == [None, None, 40, 32, 28]


def test_they_match_the_extension(office_with_addin, tmp_path):
    parts = workbook_parts(COLUMNS | WHOLE_COLUMNS)
    values, _ = outcome(parts)
    (path := tmp_path / "book.xlsx").write_bytes(zipped(parts))
    with office_with_addin.open(path) as book:
        book.recalculate()
        assert book.get("E1:E5") == [[pytest.approx(values[f"E{row}"])] for row in range(1, 6)]
