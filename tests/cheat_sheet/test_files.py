"""The two workbooks as files: their formulas, their saved values and their printed pages."""

import re
import zipfile
from itertools import combinations

import openpyxl
import pytest

from pokersheets.workbook_templates.kit import LANGUAGES
from pokersheets.workbook_templates.xlsx.package import worksheet_parts
from pokersheets.workbook_templates.xlsx.sheet_xml import SheetXml
from support.results import flat

PAGES = {"cheat sheet": 5, "equity": 1}
# All are in Excel 2010. None changes by itself (RAND) or takes a format in the user's language (TEXT).
PLAIN_FUNCTIONS = (
    "ABS AND CHAR COMBIN COUNT COUNTIF FIND FIXED IF IFERROR INDEX INT ISNUMBER LEFT LEN LOWER MATCH MAX MID MOD N "
    "NOT OR RIGHT ROUND ROUNDUP SMALL SQRT SUM TRIM"
)
each_language = pytest.mark.parametrize("language", LANGUAGES)
each_workbook = pytest.mark.parametrize("name", PAGES)


def sheet_parts(path):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    return [parts[part] for part in worksheet_parts(parts).values()]


@each_workbook
@each_language
def test_every_formula_has_its_saved_value_and_none_is_an_error(files, name, language):
    xml = b"".join(sheet_parts(files[name, language])).decode()
    assert len(re.findall(r"</f><v[ >]", xml)) == len(re.findall(r"<f[ >]", xml)) > 300
    assert 't="e"' not in xml


@each_language
def test_the_cheat_sheet_has_only_plain_formulas(files, language):
    formulas = [
        formula for part in sheet_parts(files["cheat sheet", language]) for formula in SheetXml(part).formulas()
    ]
    unquoted = re.sub(r'"[^"]*"', "", " ".join(formula.text for formula in formulas))
    assert set(re.findall(r"([\w.]+)\(", unquoted)) <= set(PLAIN_FUNCTIONS.split())
    assert not any(formula.is_array for formula in formulas)
    assert max(len(formula.text) for formula in formulas) <= 8192


def test_five_card_counts_are_live(files):
    workbook = openpyxl.load_workbook(files["cheat sheet", "en"])
    [(sheet, cells)] = workbook.defined_names["FiveCardCounts"].destinations
    assert [bool(re.match(r"=.*COMBIN\(", cell.value)) for cell in flat(workbook[sheet][cells])] == [True] * 9


@each_workbook
def test_only_the_inputs_can_be_typed_in_and_both_languages_name_them_alike(files, name):
    english, spanish = (openpyxl.load_workbook(files[name, language]) for language in LANGUAGES)
    assert list(english.defined_names) == list(spanish.defined_names)
    assert all(sheet.protection.sheet for sheet in english)
    unlocked = [cell for sheet in english for row in sheet for cell in row if not cell.protection.locked]
    assert unlocked
    assert not any(cell.data_type == "f" for cell in unlocked)


@each_workbook
def test_no_merged_cells_overlap_which_excel_would_call_damage(files, name):
    for sheet in openpyxl.load_workbook(files[name, "en"]):
        assert all(one.isdisjoint(other) for one, other in combinations(sheet.merged_cells.ranges, 2))


@each_language
def test_libreoffice_calculates_the_values_that_were_saved(office, files, language):
    path = files["cheat sheet", language]
    with office.open(path) as book:
        book.recalculate()
        for sheet in openpyxl.load_workbook(path, data_only=True):
            saved = ["" if cell.value is None else cell.value for row in sheet[sheet.dimensions] for cell in row]
            assert flat(book.get(f"'{sheet.title}'!{sheet.dimensions}")) == pytest.approx(saved, abs=1e-9)


@each_workbook
@each_language
def test_each_sheet_prints_on_one_page(office, files, tmp_path, name, language):
    with office.open(files[name, language]) as book:
        book.save_as(tmp_path / "printed.pdf")
    shown = [sheet for sheet in openpyxl.load_workbook(files[name, language]) if sheet.sheet_state == "visible"]
    assert len(re.findall(rb"/Type\s*/Page\b", (tmp_path / "printed.pdf").read_bytes())) == len(shown) == PAGES[name]
