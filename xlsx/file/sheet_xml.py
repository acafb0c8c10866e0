"""The cells of a worksheet part, edited as text so that every other byte stays as it was.

openpyxl cannot do this: it writes no values beside formulas, and it drops what it does not understand.
"""

import html
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from xml.sax.saxutils import escape

from openpyxl.utils.cell import column_index_from_string

from pokersheets.core import InputError
from pokersheets.udfs.cells import CellError

from .addresses import Position, address
from .archive import DAMAGED
from .package import unescaped

HIDDEN_ROW = re.compile(rb"""<(?:\w+:)?row\s(?=[^>]*\bhidden=["'](?:1|true))[^>]*?\br=["'](\d+)""")
_DATA = re.compile(r"<(\w+:|)sheetData(?:\s[^>]*(?<!/))?>(.*)</\1sheetData>", re.DOTALL)
_ADDRESS = re.compile(r"""\sr=["']([A-Z]*)(\d+)["']""")
_TYPE = re.compile(r"""\st=["'](\w+)""")
_HIDDEN = re.compile(r"""\s(?:hidden=["'](?:1|true)|ht=["']0["'])""")
_SAVED_VALUE = re.compile(r">[^<]")
_VALUE_ATTRIBUTES = re.compile(r"""\s(?:t|vm)=["'][^"']*["']""")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[\dA-Fa-f]{4}_)")


@dataclass(frozen=True)
class Formula:
    position: Position
    text: str  # Empty in a cell that shares the formula of another.
    attributes: dict[str, str]
    is_dynamic: bool  # It spills as far as its result reaches.
    has_saved_value: bool

    @property
    def is_array(self) -> bool:
        return self.attributes.get("t") == "array"

    @property
    def extent(self) -> str:
        """The range that holds its result."""
        fills_range = self.attributes.get("t") in ("array", "dataTable")
        return (self.attributes.get("ref") if fills_range else None) or address(self.position)


class SheetXml:
    def __init__(self, part: bytes) -> None:
        try:
            self._text = part.decode()
        except UnicodeDecodeError as error:
            raise InputError(str(DAMAGED)) from error
        self._data = _DATA.search(self._text)
        self._prefix = self._data[1] if self._data else ""
        self._formula = self._element("f")
        self._row_attributes: dict[int, str] = {}
        self._cells: dict[Position, tuple[str, str]] = {}
        cells, row = self._element("c"), 0
        for row_attributes, row_content in self._element("row").findall(self._data[2] if self._data else ""):
            row = int(found[2]) if (found := _ADDRESS.search(row_attributes)) else row + 1
            self._row_attributes[row] = row_attributes if found else f' r="{row}"{row_attributes}'
            column = 0
            for attributes, content in cells.findall(row_content):
                column = column_index_from_string(found[1]) if (found := _ADDRESS.search(attributes)) else column + 1
                placed = attributes if found else f' r="{address((row, column))}"{attributes}'
                self._cells[row, column] = placed, content

    def formulas(self) -> Iterator[Formula]:
        for position, (attributes, content) in self._cells.items():
            if found := self._formula.search(content):
                own = dict(re.findall(r"""(\w+)=["']([^"']*)["']""", found[1]))
                is_saved = 't="str"' in attributes or bool(_SAVED_VALUE.search(content, found.end()))
                yield Formula(position, html.unescape(found[2] or ""), own, " cm=" in attributes, is_saved)

    def constants(self, shared_texts: Sequence[str]) -> Iterator[tuple[Position, Any]]:
        """The value of each filled cell that has no formula. It is None if it is of no kind that is read here."""
        saved, piece, phonetic = self._element("v"), self._element("t"), self._element("rPh")
        for position, (attributes, content) in self._cells.items():
            if content and not self._formula.search(content):
                kind = found[1] if (found := _TYPE.search(attributes)) else "n"
                pieces = piece.findall(phonetic.sub("", content)) if kind == "inlineStr" else saved.findall(content)
                text = html.unescape("".join(text for _, text in pieces))
                if text or (pieces and kind in ("inlineStr", "str")):
                    yield position, None if " vm=" in attributes else _constant(kind, text, shared_texts)

    def find(self, pattern: str) -> list[str]:
        """Among the sheet's settings."""
        start, end = self._data.span() if self._data else (0, 0)
        return re.findall(pattern, self._text[:start] + self._text[end:])

    def hidden_rows(self) -> list[int]:
        return sorted(row for row, attributes in self._row_attributes.items() if _HIDDEN.search(attributes))

    def set_formula(self, position: Position, text: str, attributes: dict[str, str]) -> None:
        """Replace the formula of a cell, and drop its value."""
        own = "".join(f' {name}="{value}"' for name, value in attributes.items())
        self._cells[position] = self._cells[position][0], self._tag("f", own, escape(text))
        self.set_value(position, None)

    def add_formulas(self, formulas: Mapping[Position, str]) -> None:
        """In new cells, with no style."""
        for position, text in formulas.items():
            self._row_attributes.setdefault(position[0], f' r="{position[0]}"')
            self._cells[position] = f' r="{address(position)}"', self._tag("f", "", escape(text))

    def set_value(self, position: Position, value: Any) -> None:
        """Save a value in a cell, beside its formula if it has one. None leaves it with no saved value."""
        attributes, content = self._cells.get(position) or (f' r="{address(position)}"', "")
        self._row_attributes.setdefault(position[0], f' r="{position[0]}"')
        attributes = _VALUE_ATTRIBUTES.sub("", attributes)
        content = found[0] if (found := self._formula.search(content)) else ""
        if value is not None:
            kind, text = _stored(value)
            attributes += f' t="{kind}"' if kind else ""
            content += self._tag("v", ' xml:space="preserve"' if text != text.strip() else "", text, empty=False)
        self._cells[position] = attributes, content

    def to_bytes(self) -> bytes:
        if not self._data:
            return self._text.encode()
        contents: dict[int, list[str]] = {row: [] for row in sorted(self._row_attributes)}
        for position in sorted(self._cells):
            contents[position[0]].append(self._tag("c", *self._cells[position]))
        rows = "".join(self._tag("row", self._row_attributes[row], "".join(cells)) for row, cells in contents.items())
        return (self._text[: self._data.start(2)] + rows + self._text[self._data.end(2) :]).encode()

    def _element(self, name: str) -> re.Pattern[str]:
        tag = self._prefix + name
        return re.compile(rf"<{tag}(\s[^>]*?|)(?:/>|>(.*?)</{tag}>)", re.DOTALL)

    def _tag(self, name: str, attributes: str, content: str, *, empty: bool = True) -> str:
        tag = self._prefix + name
        return f"<{tag}{attributes}/>" if empty and not content else f"<{tag}{attributes}>{content}</{tag}>"


def _constant(kind: str, text: str, shared_texts: Sequence[str]) -> Any:
    with suppress(ValueError, IndexError):
        match kind:
            case "n" if math.isfinite(float(text)):
                return float(text)
            case "s":
                return shared_texts[int(text)]
            case "inlineStr" | "str":
                return unescaped(text)
            case "b":
                return text.strip() in ("1", "true")
            case "e":
                return CellError(text)
    return None


def _stored(value: Any) -> tuple[str, str]:
    if isinstance(value, CellError):
        return "e", value.code
    if isinstance(value, bool):
        return "b", str(int(value))
    if isinstance(value, str):
        return "str", _NOT_IN_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", escape(value))
    return "", repr(value + 0.0).removesuffix(".0")
