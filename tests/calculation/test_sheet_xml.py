"""Worksheets as other programs write them: read safely, and saved with all that we do not understand."""

import io
from xml.etree.ElementTree import canonicalize, fromstring

import openpyxl
import pytest

from pokersheets.core import InputError
from pokersheets.xlsx.calculator.checked_calculation import CheckedCalculation
from pokersheets.xlsx.file.archive import zipped
from pokersheets.xlsx.file.package import worksheet_parts
from pokersheets.xlsx.reading import Reader
from support.user_workbooks import SHEET, outcome, workbook_parts

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
EXCELS = (
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" mc:Ignorable="x14ac xr" '
    'xmlns:x14ac="http://schemas.microsoft.com/office/spreadsheetml/2009/9/ac" '
    'xmlns:xr="http://schemas.microsoft.com/office/spreadsheetml/2014/revision"'
)


def with_sheet(xml):
    return workbook_parts({}) | {SHEET: xml.encode()}


def with_rows(rows):
    return with_sheet(f'<worksheet xmlns="{MAIN}"><sheetData>{rows}</sheetData></worksheet>')


def test_a_spill_adds_its_cells_in_order_and_changes_nothing_else():
    def sheet(size, rows):
        extra = '<extLst><ext uri="unknown"><x14ac:thing a="&amp;"/></ext></extLst>'
        data = f'<dimension ref="{size}"/><sheetData>{rows}</sheetData>'
        return f'<worksheet xmlns="{MAIN}" {EXCELS}>{data}{extra}</worksheet>'

    first, last = '<row r="1" x14ac:dyDescent="0.25">', '<c r="C3" s="0"><v>7</v></c></row>'
    spill = '<c r="A1" cm="1"><f t="array" ref="{}">{{1;2;3;4}}</f>{}</c></row>'.format
    before = sheet("A1:C3", f'{first}{spill("A1", "")}<row r="3">{last}')
    second, third, fourth = (f'<row r="{row}"><c r="A{row}"><v>{row}</v></c>' for row in (2, 3, 4))
    after = sheet("A1:C4", f"{first}{spill('A1:A4', '<v>1</v>')}{second}</row>{third}{last}{fourth}</row>")
    saved = CheckedCalculation(with_sheet(before)).saved()[SHEET].decode()
    assert canonicalize(saved) == canonicalize(after)
    assert "xmlns:xr=" in saved  # No element uses it, but Excel refuses a file that lists it as ignorable without it.


def test_a_sheet_with_a_prefix_and_no_addresses():
    rows = "<x:row><x:c><x:v>4</x:v></x:c><x:c><x:f>A1*2</x:f></x:c></x:row>"
    parts = with_sheet(f'<x:worksheet xmlns:x="{MAIN}"><x:sheetData>{rows}</x:sheetData></x:worksheet>')
    assert outcome(parts) == ({"A1": 4, "B1": 8}, {})


@pytest.mark.parametrize(
    "cell",
    [
        '<c r="A1"><v><![CDATA[12]]></v></c>',
        '<c r="A1"><v>1<!-- a comment -->2</v></c>',
        '<c r="A1"><v>12</v></c><!-- <c r="A1"><v>99</v></c> -->',
        '<c r = "A1" t = "n" ><v >12</v ></c >',
    ],
)
def test_any_spelling_that_xml_allows(cell):
    saved = CheckedCalculation(with_rows(f'<row r="1">{cell}<c r="B1"><f>A1*2</f></c></row>')).saved()
    assert fromstring(saved[SHEET]).findtext(".//{*}c[@r='B1']/{*}v") == "24"


@pytest.mark.parametrize("row", ['<row r="one"/>', '<row r="1"><c r="1"/></row>', '<row r="1"><c r="ABCDE1"/></row>'])
def test_an_address_that_is_none(row):
    with pytest.raises(InputError, match="damaged"):
        CheckedCalculation(with_rows(row))


def test_a_row_that_cannot_be_seen_is_hidden():
    rows = '<row r="1"/><row hidden="true" r="2"/><row r="3" hidden="0"/><row r="4" ht="0" customHeight="1"/>'
    assert Reader(zipped(with_rows(rows))).hidden_rows("Tab") == {2, 4}


@pytest.mark.parametrize("name", [SHEET, "xl/worksheets/sheet1.dat"])
@pytest.mark.parametrize("is_external", [False, True])
def test_an_entity_is_refused_whatever_its_part_is_called(name, is_external, tmp_path):
    (file := tmp_path / "stack.txt").write_text("5000")
    entity = f'SYSTEM "{file.as_uri()}"' if is_external else '"5000"'
    parts = with_rows('<row r="1"><c r="A1"><v>&stack;</v></c><c r="B1"><f>A1</f></c></row>')
    sheet = f"<!DOCTYPE worksheet [<!ENTITY stack {entity}>]>".encode() + parts.pop(SHEET)
    renamed = {part: xml.replace(SHEET.encode(), name.encode()) for part, xml in parts.items()} | {name: sheet}
    assert worksheet_parts(renamed) == {"Tab": name}
    with pytest.raises(InputError, match="damaged"):
        CheckedCalculation(renamed)
    with pytest.raises(InputError, match="damaged"):
        Reader(zipped(renamed)).rows("Tab")


def test_a_text_keeps_its_spaces_and_its_marks():
    saved = CheckedCalculation(workbook_parts({"A1": '=" <a> & ñ "'})).saved()
    assert openpyxl.load_workbook(io.BytesIO(zipped(saved)), data_only=True).active["A1"].value == " <a> & ñ "
