"""Finding the parts of a workbook by their relationships, and reading those that are not worksheets."""

import posixpath
import re
from typing import NamedTuple

from pokersheets.core import InputError

from .archive import DAMAGED, Parts
from .trees import Element, parsed


class Link(NamedTuple):
    """A relationship from one part to another, or to something outside the file."""

    id: str
    kind: str
    target: str
    is_external: bool


def worksheet_parts(parts: Parts) -> dict[str, str]:
    """The name of the part that holds each worksheet."""
    worksheets = set(_targets(parts, workbook_part(parts), "/worksheet").values())
    return {tab: part for tab, part in sheet_parts(parts).items() if part in worksheets and part in parts}


def sheet_parts(parts: Parts) -> dict[str, str]:
    """The name of the part that should hold each tab, of any kind. It is empty if the workbook has lost the link."""
    workbook = workbook_part(parts)
    targets = _targets(parts, workbook, "")
    return {
        sheet.get("name", ""): targets.get(value, "")
        for sheet in _xml(parts, workbook).iterfind(".//{*}sheet")
        for key, value in sheet.attrib.items()
        if key.endswith("}id") and value  # Excel lists an old macro module as a tab with an empty link.
    }


def defined_names(parts: Parts) -> dict[str, str]:
    """What each name refers to, by the name in capitals."""
    return {name: text for (_, name), text in names_by_sheet(parts).items()}


def names_by_sheet(parts: Parts) -> dict[tuple[str, str], str]:
    """What each name refers to, by its sheet and its name in capitals. The sheet of a workbook's name is empty."""
    workbook = _xml(parts, workbook_part(parts))
    sheets = {str(index): sheet.get("name", "") for index, sheet in enumerate(workbook.iterfind(".//{*}sheet"))}
    return {
        (sheets.get(name.get("localSheetId", ""), "").upper(), name.get("name", "").upper()): name.text or ""
        for name in workbook.iterfind(".//{*}definedName")
    }


def workbook_setting(parts: Parts, element: str, attribute: str) -> str:
    found = _xml(parts, workbook_part(parts)).find(f"{{*}}{element}")
    return "" if found is None else found.get(attribute, "")


def shared_texts(parts: Parts) -> list[str]:
    """The texts that cells refer to by number."""
    names = [name for name in _targets(parts, workbook_part(parts), "/sharedStrings").values() if name in parts]
    items = (item for name in names for item in _xml(parts, name).iterfind("{*}si"))
    return [unescaped(text_of(item)) for item in items]


def text_of(item: Element) -> str:
    """A shared or inline string as it is stored, with its runs joined and without its phonetic hints."""
    return "".join(piece.text or "" for piece in (*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t")))


def unescaped(stored: str) -> str:
    """A workbook writes a character that XML cannot hold as _x000D_."""
    return re.sub(r"_x((?![Dd][89A-Fa-f])[\dA-Fa-f]{4})_", lambda found: chr(int(found[1], 16)), stored)


def table_parts(parts: Parts) -> list[tuple[str, Element]]:
    """The name of its sheet and the XML, for each table."""
    return [
        (sheet, _xml(parts, table))
        for sheet, part in worksheet_parts(parts).items()
        if links_part(part) in parts
        for table in _targets(parts, part, "/table").values()
    ]


def external_links(parts: Parts) -> list[str]:
    """The path of each other file that formulas refer to, as [1], [2] and so on."""
    workbook = workbook_part(parts)
    link_parts = _targets(parts, workbook, "/externalLink")
    links = _xml(parts, workbook).iterfind(".//{*}externalReference")
    names = [link_parts.get(value, "") for link in links for key, value in link.attrib.items() if key.endswith("}id")]
    return [next(iter(_targets(parts, name, "").values()), "") if links_part(name) in parts else "" for name in names]


def links_part(source: str) -> str:
    folder, name = posixpath.split(source)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def workbook_part(parts: Parts) -> str:
    return next(iter(_targets(parts, "", "/officeDocument").values()), "xl/workbook.xml")


def links_of(parts: Parts, source: str) -> list[Link]:
    folder = posixpath.dirname(source)
    return [
        Link(
            link.get("Id", ""),
            link.get("Type", ""),
            posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/"),
            link.get("TargetMode") == "External",
        )
        for link in _xml(parts, links_part(source))
    ]


def _targets(parts: Parts, source: str, kind: str) -> dict[str, str]:
    return {link.id: link.target for link in links_of(parts, source) if link.kind.endswith(kind)}


def _xml(parts: Parts, name: str) -> Element:
    if name not in parts:
        raise InputError(str(DAMAGED))
    return parsed(parts[name])
