"""Saving a workbook whose formulas spill, with values that the embedded engine cannot calculate: it has no LAMBDA."""

import io
import re
import zipfile
from collections.abc import Mapping

from openpyxl import Workbook
from openpyxl.writer.excel import ExcelWriter

from pokersheets.xlsx.file.addresses import Position
from pokersheets.xlsx.file.archive import Parts, unzipped, zipped
from pokersheets.xlsx.file.fonts import with_fonts_in_order
from pokersheets.xlsx.file.package import worksheet_parts
from pokersheets.xlsx.file.sheet_xml import SheetXml

_SCHEMAS = "http://schemas.openxmlformats.org"
# A cell with cm="1" points to this record, which tells a formula that spills from one entered with Ctrl+Shift+Enter.
_METADATA = (
    f'<metadata xmlns="{_SCHEMAS}/spreadsheetml/2006/main" '
    'xmlns:xda="http://schemas.microsoft.com/office/spreadsheetml/2017/dynamicarray">'
    '<metadataTypes count="1"><metadataType name="XLDAPR" minSupportedVersion="120000" copy="1" pasteAll="1" '
    'pasteValues="1" merge="1" splitFirst="1" rowColShift="1" clearFormats="1" clearComments="1" assign="1" '
    'coerce="1" cellMeta="1"/></metadataTypes>'
    '<futureMetadata name="XLDAPR" count="1"><bk><extLst><ext uri="{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}">'
    '<xda:dynamicArrayProperties fDynamic="1" fCollapsed="0"/></ext></extLst></bk></futureMetadata>'
    '<cellMetadata count="1"><bk><rc t="1" v="0"/></bk></cellMetadata></metadata>'
)
_LISTINGS = {
    "[Content_Types].xml": '<Override PartName="/xl/metadata.xml" '
    'ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheetMetadata+xml"/>',
    "xl/_rels/workbook.xml.rels": '<Relationship Id="rIdMetadata" Target="metadata.xml" '
    f'Type="{_SCHEMAS}/officeDocument/2006/relationships/sheetMetadata"/>',
}


def saved(workbook: Workbook, values: Mapping[Position, object]) -> bytes:
    """The file of a workbook with one tab. Each of its array formulas spills, and `values` are saved in their cells."""
    buffer = io.BytesIO()
    ExcelWriter(workbook, zipfile.ZipFile(buffer, "w")).save()
    parts = with_fonts_in_order(unzipped(buffer.getvalue()))
    (name,) = worksheet_parts(parts).values()
    sheet = SheetXml(parts[name])
    for position, value in values.items():
        sheet.set_value(position, value)
    spilling = re.sub(rb'(?=><f [^>]*t="array")', b' cm="1"', sheet.to_bytes())
    return zipped(_with_metadata(parts | {name: spilling}))


def _with_metadata(parts: Parts) -> Parts:
    listed = {name: re.sub(rb"(?=</\w+>\s*$)", entry.encode(), parts[name]) for name, entry in _LISTINGS.items()}
    return parts | listed | {"xl/metadata.xml": _METADATA.encode()}
