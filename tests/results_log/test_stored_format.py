"""released/ keeps a log of each version, as LibreOffice saved it with room for 40 rows. Never write one again."""

from pathlib import Path

import openpyxl
import pytest
from openpyxl.utils.datetime import to_excel

from pokersheets.workbook_templates.results_log import TEMPLATE
from pokersheets.xlsx.file.archive import unpack
from support.results_log import FIGURES, assert_shows, figures_of
from support.templates import built, cells_named

SAMPLE = Path(__file__).with_name("released") / "version-1.xlsx"
INPUTS = ("Dates", "Tournaments", "Costs", "Entrants", "Places", "Winnings")


@pytest.fixture(scope="module")
def saved():
    return openpyxl.load_workbook(SAMPLE, data_only=True)


def rows_of(saved):
    rows = zip(*([cell.value for cell in cells_named(saved, name)] for name in INPUTS), strict=True)
    return [[to_excel(date), *rest] for date, *rest in rows if date]


def test_its_names_give_its_entries_and_their_figures(saved):
    rows = rows_of(saved)
    assert (cells_named(saved, "FormatVersion")[0].value, len(rows)) == (1, 24)
    assert [cells_named(saved, name)[0].value for name in FIGURES] == pytest.approx(figures_of(rows))


def test_its_rows_paste_into_todays_log(saved, open_log):
    rows = [[to_excel(date), *rest] for date, *rest in saved["Log"].iter_rows(6, 29, 1, 6, values_only=True)]
    assert_shows(open_log(rows), rows_of(saved))


@pytest.mark.slow
def test_todays_log_has_all_its_names(saved):
    workbook = unpack(built(TEMPLATE))["xl/workbook.xml"].decode()
    assert [name for name in saved.defined_names if f'name="{name}"' not in workbook] == []
