"""Every kind of workbook that we write passes Microsoft's Open XML validator."""

import json
import subprocess

import pytest
from openpyxl.worksheet.formula import ArrayFormula

from pokersheets.core.language import languages
from pokersheets.udfs.hosts.excel import add_in
from pokersheets.udfs.hosts.excel.launch import this_launch
from pokersheets.workbook_templates import results_log
from pokersheets.workbook_templates.catalog import EVERY_WORKBOOK, TEMPLATES
from pokersheets.xlsx.file.archive import unzipped, zipped
from pokersheets.xlsx.file.fonts import with_fonts_in_order
from support.templates import written
from support.user_workbooks import workbook_parts

every_language = pytest.mark.parametrize("language", languages())
every_template = pytest.mark.parametrize("template", TEMPLATES, ids=lambda template: template.file_name.english)


def faults(path):
    report = subprocess.run(["ooxml-validator", path], capture_output=True, text=True, timeout=120, check=False)
    return [f"{error['path']}: {error['description']}" for error in json.loads(report.stdout)["errors"]]


@pytest.mark.parametrize("template", EVERY_WORKBOOK, ids=lambda template: template.file_name.english)
@every_language
def test_a_template(template, language, tmp_path):
    assert faults(written(template, tmp_path, language)) == []


@every_template
def test_a_template_after_calc(template, tmp_path, written_by):
    # `calc` leaves the results log's figures for a spreadsheet, and says so.
    exit_code = 1 if template is results_log.TEMPLATE else 0
    assert faults(written_by("calc", written(template, tmp_path), exit_code=exit_code)) == []


@every_language
@pytest.mark.parametrize(("players", "options"), [(6, []), (25, []), (6, ["--add-in"]), (501, [])])
def test_a_filled_deal_sheet(deal_sheet, players, options, language):
    terms = ["--play-for", "10%", "--round-to", "5", "--event", "A & B", "--date", "2026-01-02", "--lang", language]
    assert faults(deal_sheet(players, *terms, *options)) == []


def test_every_kind_of_value_that_calc_saves(tmp_path, written_by):
    formulas = ['=" <a> "&CHAR(13)', '=""', "=1>0", "=1/0", "=1E-20", "=MY_MACRO()"]
    cells = {f"A{row}": formula for row, formula in enumerate(formulas, 1)}
    cells |= {"C1": ArrayFormula("C1:D20", "={1;2}"), "F1": ArrayFormula("F1:F2", "=MY_MACRO()")}
    (path := tmp_path / "book.xlsx").write_bytes(zipped(with_fonts_in_order(workbook_parts(cells))))
    assert faults(path) == []
    assert faults(written_by("calc", path, exit_code=1)) == []


def test_the_excel_add_in(tmp_path):
    (path := tmp_path / "pokersheets.xlam").write_bytes(zipped(add_in.parts(this_launch())))
    assert faults(path) == []


def test_a_fault_would_be_noticed(tmp_path):
    parts = unzipped((path := written(TEMPLATES[0], tmp_path)).read_bytes())
    sheet = "xl/worksheets/sheet1.xml"
    path.write_bytes(zipped(parts | {sheet: parts[sheet].replace(b't="str"', b't="text"', 1)}))
    assert "'text'" in faults(path)[0]
