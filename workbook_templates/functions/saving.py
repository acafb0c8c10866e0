"""Saving a workbook whose formulas spill, with values that the embedded engine cannot calculate: it has no LAMBDA."""

from collections.abc import Mapping

from openpyxl import Workbook

from pokersheets.xlsx.file.addresses import Position
from pokersheets.xlsx.file.archive import Parts, zipped
from pokersheets.xlsx.file.sheet_xml import edited_sheets
from pokersheets.xlsx.file.trees import add_child, parsed, serialized

from ..kit.book import written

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
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheetMetadata+xml"
_RELATIONSHIP = f"{_SCHEMAS}/officeDocument/2006/relationships/sheetMetadata"
_TYPES, _LINKS = "[Content_Types].xml", "xl/_rels/workbook.xml.rels"


def saved(workbook: Workbook, values: Mapping[Position, object]) -> bytes:
    """The file of a workbook with one tab. Each of its array formulas spills, and `values` are saved in their cells."""
    with edited_sheets(parts := written(workbook)) as xml_of:
        sheet = xml_of(workbook.sheetnames[0])
        for position, value in values.items():
            sheet.set_value(position, value)
        sheet.make_arrays_dynamic()
    return zipped(_with_metadata(parts))


def _with_metadata(parts: Parts) -> Parts:
    types, links = parsed(parts[_TYPES]), parsed(parts[_LINKS])
    add_child(types, "Override", PartName="/xl/metadata.xml", ContentType=_CONTENT_TYPE)
    add_child(links, "Relationship", Id="rIdMetadata", Target="metadata.xml", Type=_RELATIONSHIP)
    return parts | {_TYPES: serialized(types), _LINKS: serialized(links), "xl/metadata.xml": _METADATA.encode()}
