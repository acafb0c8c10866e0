"""The cells of a worksheet part, edited in its XML tree so that all else in the part stays as it was.

openpyxl cannot do this: it writes no values beside formulas, and it drops what it does not understand.
"""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass
from string import digits
from typing import Any

from openpyxl.utils.cell import column_index_from_string

from pokersheets.core import InputError
from pokersheets.udfs.cells import CellError

from .addresses import Position, address, corners, positions
from .archive import DAMAGED, Parts
from .package import text_of, unescaped, worksheet_parts
from .trees import Element, add_child, is_true, parsed, serialized

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[\dA-Fa-f]{4}_)")
_RANGE = re.compile(r"[A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7}")
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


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
        self._root = parsed(part)
        self._rows: dict[int, Element] = {}
        self._cells: dict[Position, Element] = {}
        self._rows_with_new_cells: set[int] = set()
        try:
            self._index_cells()
        except ValueError as error:
            raise InputError(str(DAMAGED)) from error

    def _index_cells(self) -> None:
        """A row or a cell with no address follows the one before it. It is given one, so that others can be added."""
        number = 0
        for row in self._root.iterfind("{*}sheetData/{*}row"):
            number, column = int(row.get("r") or number + 1), 0
            row.set("r", str(number))
            self._rows[number] = row
            for cell in row.iterchildren("{*}c"):
                if not cell.get("r"):
                    cell.set("r", address((number, column + 1)))
                column = _column_of(cell)
                self._cells[number, column] = cell

    def formulas(self) -> Iterator[Formula]:
        for position, cell in self._cells.items():
            if (formula := _child(cell, "{*}f")) is not None:
                saved = _child(cell, "{*}v")
                is_saved = cell.get("t") == "str" or bool(saved.text if saved is not None else _inline_text(cell))
                yield Formula(position, formula.text or "", dict(formula.items()), bool(cell.get("cm")), is_saved)

    def constants(self, shared_texts: Sequence[str]) -> Iterator[tuple[Position, Any]]:
        """The value of each filled cell that has no formula. It is None for a kind of value that is not read here."""
        for position, cell in self._cells.items():
            if len(cell) and _child(cell, "{*}f") is None:
                kind, saved = cell.get("t", "n"), _child(cell, "{*}v")
                text = _inline_text(cell) if kind == "inlineStr" else None if saved is None else saved.text or ""
                if text or (text == "" and kind in ("inlineStr", "str")):
                    # With value metadata (vm), the cell holds a picture or a linked data type.
                    yield position, None if cell.get("vm") else _constant(kind, text, shared_texts)

    def hidden_rows(self) -> list[int]:
        return sorted(at for at, row in self._rows.items() if is_true(row.get("hidden")) or row.get("ht") == "0")

    def merged_ranges(self) -> list[str]:
        stated = (merged.get("ref", "") for merged in self._root.iterfind("{*}mergeCells/{*}mergeCell"))
        return [cells for cells in stated if _RANGE.fullmatch(cells)]

    @property
    def calculates_as_lotus(self) -> bool:
        return any(is_true(found.get("transitionEvaluation")) for found in self._root.iterfind("{*}sheetPr"))

    def set_formula(self, position: Position, text: str, attributes: Mapping[str, str]) -> None:
        """Replace the formula of a cell, and drop its value."""
        cell = self._cell(position)
        _clear(cell)
        add_child(cell, "f", text or None, **attributes)

    def set_value(self, position: Position, value: Any) -> None:
        """Save a value in a cell, beside its formula if it has one. None leaves it with no saved value."""
        cell = self._cell(position)
        _clear(cell, keep=_child(cell, "{*}f"))
        if value is not None:
            kind, text = _stored(value)
            saved = add_child(cell, "v", text)
            if kind:
                cell.set("t", kind)
            if text != text.strip():
                saved.set(_SPACE, "preserve")

    def share_formula(self, cells: str, index: int) -> None:
        """Fill a range from its first cell, value and all, as the sheet's shared formula with this index."""
        first, *others = positions(cells)
        model = self._cells[first]
        formula = _child(model, "{*}f")
        assert formula is not None
        shared, text = {"t": "shared", "si": str(index)}, formula.text
        formula.attrib.update(shared)
        formula.text = None
        for position in others:
            cell = self._cell(position)
            cell.extend([copy(child) for child in model])
            if kind := model.get("t"):
                cell.set("t", kind)
        formula.text = text
        formula.set("ref", cells)

    def make_arrays_dynamic(self) -> None:
        """Point each array formula at the first record of the workbook's cell metadata, which must say so."""
        for formula in self.formulas():
            if formula.is_array:
                self._cells[formula.position].set("cm", "1")

    def allow_edits(self, ranges: Sequence[str]) -> None:
        """Excel's "Allow Edit Ranges", on a protected sheet."""
        (protection,) = self._root.findall("{*}sheetProtection")
        protection.addnext(listed := add_child(self._root, "protectedRanges"))
        for number, cells in enumerate(ranges, 1):
            add_child(listed, "protectedRange", sqref=cells, name=f"Input{number}")

    def to_bytes(self) -> bytes:
        if self._rows_with_new_cells:
            self._place_new_cells()
        return serialized(self._root)

    def _cell(self, position: Position) -> Element:
        if position not in self._cells:
            number = position[0]
            if number not in self._rows:
                self._rows[number] = add_child(self._root.findall("{*}sheetData")[0], "row", r=str(number))
            self._cells[position] = add_child(self._rows[number], "c", r=address(position))
            self._rows_with_new_cells.add(number)
        return self._cells[position]

    def _place_new_cells(self) -> None:
        """Excel needs rows and cells in order, and some readers load only the range that the sheet says it has."""
        for number in self._rows_with_new_cells:
            row = self._rows[number]
            row[:] = sorted(row, key=lambda child: _column_of(child) if child.get("r") else math.inf)
        for data in self._root.findall("{*}sheetData"):
            data[:] = sorted(data, key=lambda row: int(row.get("r", 0)))
        for dimension in self._root.findall("{*}dimension"):
            stated = dimension.get("ref", "")
            left, top, right, bottom = corners(stated if _RANGE.fullmatch(stated) else "A1")
            rows, columns = zip((top, left), (bottom, right), *self._cells, strict=True)
            dimension.set("ref", f"{address((min(rows), min(columns)))}:{address((max(rows), max(columns)))}")
        self._rows_with_new_cells.clear()


@contextmanager
def edited_sheets(parts: Parts) -> Iterator[Callable[[str], SheetXml]]:
    """Gives the XML of a tab by its name. At the end, each tab that was asked for is written back into `parts`."""
    part_names, sheets = worksheet_parts(parts), dict[str, SheetXml]()

    def xml_of(tab: str) -> SheetXml:
        if tab not in sheets:
            sheets[tab] = SheetXml(parts[part_names[tab]])
        return sheets[tab]

    yield xml_of
    parts |= {part_names[tab]: sheet.to_bytes() for tab, sheet in sheets.items()}


def _column_of(cell: Element) -> int:
    return column_index_from_string(cell.get("r", "").rstrip(digits))


def _child(cell: Element, tag: str) -> Element | None:
    """As `find`, which takes several times as long."""
    return next(cell.iterchildren(tag), None)


def _inline_text(cell: Element) -> str | None:
    inline = _child(cell, "{*}is")
    return None if inline is None else text_of(inline)


def _clear(cell: Element, keep: Element | None = None) -> None:
    for child in list(cell):
        if child is not keep:
            cell.remove(child)
    for name in ("t", "vm"):
        cell.attrib.pop(name, "")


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
                return is_true(text.strip())
            case "e":
                return CellError(text)
    return None


def _stored(value: Any) -> tuple[str, str]:
    if isinstance(value, CellError):
        return "e", value.code
    if isinstance(value, bool):
        return "b", str(int(value))
    if isinstance(value, str):
        return "str", _NOT_IN_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
    return "", repr(value + 0.0).removesuffix(".0")
