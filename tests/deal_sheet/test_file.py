"""The deal workbook as a file, and as LibreOffice opens, edits and prints it."""

import io
import re
import shutil
import subprocess

import openpyxl
import pytest
from openpyxl.formula import Tokenizer
from openpyxl.worksheet.cell_range import MultiCellRange

from pokersheets.core.deal.inputs import INPUTS
from pokersheets.core.deal.night import Night
from pokersheets.workbook_templates.deal.workbook import deal_workbook
from pokersheets.workbook_templates.kit.frames import frame_name
from pokersheets.xlsx.file.addresses import split_reference
from pokersheets.xlsx.file.archive import unpack, zipped
from pokersheets.xlsx.file.package import worksheet_parts
from pokersheets.xlsx.file.sheet_xml import SheetXml
from support.deal_sheet import fill, filled
from support.open_book import EmbeddedBook
from support.templates import cells_named

pytestmark = pytest.mark.slow
EXAMPLE = Night(
    {"AgreementNote": "=2+2"},
    {"Players": ["=1+1", "#N/A", "007"], "Stacks": [2.5e6, 1.5e6, 1e6], "Prizes": [10_000, 6_000, 4_000]},
)


@pytest.fixture(scope="module")
def example():
    return deal_workbook(EXAMPLE, add_in=False)


def formulas(content):
    parts = unpack(content)
    return [formula for part in worksheet_parts(parts).values() for formula in SheetXml(parts[part]).formulas()]


def test_a_filled_sheet_is_small_and_has_its_values_saved(example):
    assert len(example) < 450_000
    assert not any(formula.is_array for formula in formulas(example))
    assert all(formula.has_saved_value for formula in formulas(example))
    saved = openpyxl.load_workbook(io.BytesIO(example), data_only=True)
    assert [cell.value for cell in cells_named(saved, "Payout")[:4]] == [7678.57, 6550, 5771.43, None]
    assert cells_named(saved, "Status")[0].value.startswith("OK")
    assert [cell.coordinate for sheet in saved for row in sheet for cell in row if cell.data_type == "e"] == []


def test_names_stay_text(example):
    players = cells_named(openpyxl.load_workbook(io.BytesIO(example)), "Players")[:3]
    assert [(cell.value, cell.data_type) for cell in players] == [("=1+1", "s"), ("#N/A", "s"), ("007", "s")]


def test_only_the_inputs_are_unlocked_and_there_is_no_password(example):
    workbook = openpyxl.load_workbook(io.BytesIO(example))
    assert all(sheet.protection.sheet and not sheet.protection.password for sheet in workbook)
    for name in INPUTS:
        assert not any(cell.protection.locked for cell in cells_named(workbook, name)), name
    assert all(cell.protection.locked for sheet in workbook for row in sheet for cell in row if cell.data_type == "f")


def test_a_paste_from_a_web_page_cannot_lock_an_input(example):
    parts, workbook = unpack(example), openpyxl.load_workbook(io.BytesIO(example))
    open_ranges = {
        tab: MultiCellRange(" ".join(re.findall(r'<protectedRange sqref="([^"]*)"', parts[part].decode())))
        for tab, part in worksheet_parts(parts).items()
    }
    assert all(
        cell.coordinate in open_ranges[cell.parent.title] for name in INPUTS for cell in cells_named(workbook, name)
    )
    assert not any(cell.coordinate in open_ranges["Deal"] for cell in cells_named(workbook, "Payout"))


def test_formulas_reach_an_input_only_through_a_frame_that_no_cut_can_move(example):
    """Excel breaks every reference to the cell that a cut lands on, so there must be none."""
    workbook = openpyxl.load_workbook(io.BytesIO(example))
    for name in INPUTS:
        first, *inside, last = cells_named(workbook, frame_name(name))
        assert inside == cells_named(workbook, name)
        assert all(edge.protection.locked and edge.data_type != "f" for edge in (first, last)), name
    inputs = {(cell.parent.title, cell.coordinate) for name in INPUTS for cell in cells_named(workbook, name)}
    parts = unpack(example)
    for tab, part in worksheet_parts(parts).items():
        for formula in SheetXml(parts[part]).formulas():
            for token in (token.value for token in Tokenizer(f"={formula.text}").items if token.subtype == "RANGE"):
                other, cells = split_reference(token)
                assert token not in INPUTS
                assert not inputs & {(other or tab, corner) for corner in cells.split(":")}, formula.text


def test_there_are_eight_tabs_and_the_download_pays_in_whole_units(blank):
    workbook = openpyxl.load_workbook(blank(), read_only=True)
    assert sum(sheet.sheet_state == "visible" for sheet in workbook) == 8
    book = EmbeddedBook(blank())
    fill(book, only=("Stacks", "PrizePercents", "PrizePool"), PrizePercents=[0.5, 0.3, 0.2], PrizePool=455)
    # By ICM, 174.90, 148.98 and 131.11.
    assert (filled(book, "Ladder"), filled(book, "Payout")) == ([228, 136, 91], [175, 149, 131])


def test_the_add_in_sheet_has_the_same_names_and_the_same_payouts(example):
    plain = openpyxl.load_workbook(io.BytesIO(example), data_only=True)
    content = deal_workbook(EXAMPLE, add_in=True)
    add_in = openpyxl.load_workbook(io.BytesIO(content), data_only=True)
    assert list(add_in.defined_names) == list(plain.defined_names)
    assert [cell.value for cell in cells_named(add_in, "Payout")[:3]] == [7678.57, 6550, 5771.43]
    assert any("ICM_EQUITY(" in formula.text for formula in formulas(content))


def test_without_the_add_in_that_sheet_says_so(office, tmp_path):
    (path := tmp_path / "add-in.xlsx").write_bytes(deal_workbook(EXAMPLE, add_in=True))
    with office.open(path) as book:
        assert "needs the pokersheets add-in" in fill(book, Stacks=[2, 3, 5])
        assert filled(book, "Payout") == []


def test_libreoffice_really_recalculates(office, example, tmp_path):
    parts = unpack(example)
    planted = {name: content.replace(b"<v>7678.57</v>", b"<v>1234</v>") for name, content in parts.items()}
    assert planted != parts
    (path := tmp_path / "planted.xlsx").write_bytes(zipped(planted))
    with office.open(path) as book:
        book.recalculate()
        assert filled(book, "Payout") == [7678.57, 6550, 5771.43]


def test_five_pasted_columns_land_in_unlocked_cells_that_take_formulas(example):
    workbook = openpyxl.load_workbook(io.BytesIO(example))
    first = cells_named(workbook, "Players")[0]
    assert not any(first.offset(row, column).protection.locked for row in range(30) for column in range(5))
    validations = [each for sheet in workbook for each in sheet.data_validations.dataValidation]
    assert {(each.type, each.prompt) for each in validations} == {("list", None)}
    assert not any(each.showErrorMessage for each in validations)


def test_nine_players_their_total_and_the_status_fit_a_small_screen(example):
    """Under its ribbon, Excel has room for about 330 points on a screen 768 pixels high."""
    workbook = openpyxl.load_workbook(io.BytesIO(example))
    tab, players = workbook["Deal"], cells_named(workbook, "Players")
    assert sum(tab.row_dimensions[row].height for row in range(1, players[8].row + 1)) < 330
    assert sum(column.width for column in tab.column_dimensions.values()) < 163
    assert cells_named(workbook, "Status")[0].row < tab[tab.freeze_panes].row == players[0].row


def test_a_formula_that_was_overwritten_stops_payment(open_book, example, tmp_path):
    workbook = openpyxl.load_workbook(io.BytesIO(example))
    for label, words in (("payout", "do not total the pool"), ("ICM", "ICM values do not total the prizes")):
        tab = workbook["Workings" if label == "payout" else "ICM workings"]
        next(cell for row in tab for cell in row if cell.value == label).offset(2).value = 7678.58
        workbook.save(path := tmp_path / f"{label}.xlsx")
        with open_book(path) as book:
            book.recalculate()
            assert words in book.get("Status")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is not installed (on Debian, poppler-utils)")
@pytest.mark.parametrize(("language", "paper"), [("en", "PAPERSIZE_LETTER"), ("es", "PAPERSIZE_A4")])
def test_the_pages_for_the_table_are_one_each_with_every_row_filled(office, blank, tmp_path, language, paper):
    workbook = openpyxl.load_workbook(blank(language))
    for sheet in workbook:
        sheet.page_setup.paperSize = getattr(sheet, paper)
    workbook.save(path := tmp_path / "paper.xlsx")
    with office.open(path) as book:
        fill(book, Players=None, Stacks=[5000] * 30, Prizes=[9_000_000_000] * 100, Method="Even", BankNote1=1e9)
        book.save_as(tmp_path / "deal.pdf")
    text = subprocess.run(
        ["pdftotext", "-layout", tmp_path / "deal.pdf", "-"], capture_output=True, text=True, check=True
    ).stdout
    pages = text.split("\f")[:-1]
    assert "##" not in text
    counts = [page.count("9,000,000,000.00") for page in pages]
    (agreement,) = (at for at, page in enumerate(pages) if re.search("Tournament director|Director del torneo", page))
    assert counts[agreement - 1 : agreement + 1] == [90, 30]
    # The desk lists the prize of all 100 places, and has the 30 at the table still to pay.
    assert sum(counts[agreement + 1 :]) == 130
