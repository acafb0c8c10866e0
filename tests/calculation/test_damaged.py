"""A workbook with a part cut short or missing is refused, and one with a harmless loose end is not."""

import io
import zipfile

import pytest
from openpyxl.worksheet.table import Table

from pokersheets.core import InputError
from pokersheets.xlsx.file.archive import unpack, zipped
from support.user_workbooks import outcome, workbook_parts

LINKS = "xl/_rels/workbook.xml.rels"
KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def add_results(workbook):
    sheet = workbook.create_sheet("Results")
    for row in (["Won"], [40], [2]):
        sheet.append(row)
    sheet.add_table(Table(displayName="Nights", ref="A1:A3"))


def league():
    return workbook_parts({"A1": "=SUM(Results!A1:A3)"}, change=add_results)


def with_link(parts, kind, target):
    link = f'<Relationship Id="loose" Type="{KINDS}/{kind}" Target="{target}"/></Relationships>'
    return parts | {LINKS: parts[LINKS].replace(b"</Relationships>", link.encode())}


def test_the_whole_workbook():
    assert outcome(league()) == ({"A1": 42}, {})


@pytest.mark.parametrize("name", league())
def test_a_part_that_is_cut_anywhere(name):
    parts = league()
    whole = parts[name].rstrip()
    for length in (*range(0, len(whole), 97), len(whole) - 1):
        with pytest.raises(InputError, match="cut short"):
            outcome(parts | {name: whole[:length]})


@pytest.mark.parametrize("name", [name for name in league() if not name.startswith("docProps")])
def test_a_part_that_is_missing(name):
    parts = league()
    del parts[name]
    with pytest.raises(InputError, match="damaged"):
        outcome(parts)


def test_a_tab_whose_link_is_lost():
    parts = league()
    with pytest.raises(InputError, match=r"Results.* is missing"):
        outcome(parts | {LINKS: parts[LINKS].replace(b'"rId2"', b'"rId99"')})


def test_a_file_that_is_cut_anywhere():
    content = zipped(league())
    for length in range(0, len(content), 53):
        with pytest.raises(InputError, match="damaged"):
            unpack(content[:length])


def test_a_link_to_what_no_value_rests_on_may_lead_nowhere():
    assert outcome(with_link(league(), "calcChain", "calcChain.xml")) == ({"A1": 42}, {})


def test_an_ods_file_is_named():
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
    with pytest.raises(InputError, match=r"\.ods.* Save As"):
        unpack(content.getvalue())
