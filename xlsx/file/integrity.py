"""Whether a workbook is whole. A tab that is cut short or missing would be read as empty cells, and total 0."""

import posixpath
import re
from typing import NoReturn
from xml.parsers import expat

from pokersheets.core.errors import InputError, shown
from pokersheets.core.language import Text

from .archive import Parts
from .package import links_of, links_part, sheet_parts, workbook_part

_MISSING = Text("The workbook is damaged: its part {part} is missing. Use a backup, or repair it in a spreadsheet.")
_CUT = Text(
    "The workbook is damaged: its part {part} is cut short or garbled. Use a backup, or repair it in a spreadsheet."
)
# Undamaged files can have dangling relationships of these types, and no value depends on them.
_DISPENSABLE = {"calcChain", "hyperlink", "image", "printerSettings", "thumbnail"}
# These search the bytes of a tab, which is far cheaper than building its tree.
_SHARED_TEXT = re.compile(rb"""\st=["']s["']""")
_LINKED = re.compile(rb"<(?:\w+:)?(?:tablePart|drawing|legacyDrawing)\s")


def refuse_damaged(parts: Parts) -> None:
    for name, content in parts.items():
        if name.endswith((".xml", ".rels")) and not _is_well_formed(content):
            raise InputError(_CUT.format(part=shown(name)))
    for name in _needed_parts(parts):
        if name not in parts:
            raise InputError(_MISSING.format(part=shown(name)))


def _is_well_formed(content: bytes) -> bool:
    def refuse_entities(*_: object) -> NoReturn:
        raise ValueError

    # With no other handler it builds nothing, so a large tab costs little time and no memory.
    parser = expat.ParserCreate()
    parser.EntityDeclHandler = refuse_entities
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, ValueError, LookupError):
        return False
    return True


def _needed_parts(parts: Parts) -> list[str]:
    workbook = workbook_part(parts)
    needed = ["[Content_Types].xml", workbook, links_part(workbook)]
    if not set(needed) <= parts.keys():
        return needed
    sheets = sheet_parts(parts)
    needed += [part or tab for tab, part in sheets.items()]
    needed += [links_part(part) for part in sheets.values() if _LINKED.search(parts.get(part, b""))]
    has_texts = any(_SHARED_TEXT.search(parts.get(part, b"")) for part in sheets.values())
    dispensable = _DISPENSABLE if has_texts else _DISPENSABLE | {"sharedStrings"}
    for source in (name for name in parts if links_part(name) in parts):
        links = (link for link in links_of(parts, source) if not link.is_external)
        needed += [link.target for link in links if posixpath.basename(link.kind) not in dispensable]
    return needed
