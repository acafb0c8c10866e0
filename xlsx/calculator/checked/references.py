"""The cells that a formula refers to: directly, or through names, tables and spills."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from openpyxl.utils.cell import column_index_from_string, quote_sheetname

from pokersheets.core.language import tr
from pokersheets.udfs.hosts.libreoffice.inside.names import add_in_links, respelled
from pokersheets.udfs.registry import functions

from ...file.addresses import Place, address, corners, split_reference
from ...file.archive import Parts
from ...file.package import external_links, names_by_sheet, table_parts, unescaped
from ...file.trees import Element
from .forms import UntrustedError

LAST_ROW, LAST_COLUMN = 1_048_576, 16_384
AREA, ERROR = "_area_", "_error_"  # How a formula's shape writes them: _area_0, or _error_ and the hex of its code.

_LONGEST = 100_000
_COLUMN, _ROW = r"\$?[A-Z]{1,3}", r"\$?\d{1,7}"
_CELLS = rf"{_COLUMN}{_ROW}(?::{_COLUMN}{_ROW})?|{_COLUMN}:{_COLUMN}|{_ROW}:{_ROW}"
_SHEET = r"(?:'(?:[^']|'')+'|(?:\[[^]]+\][\w.]*|[\w.]+(?::[\w.]+)?))!"
_TOKEN = re.compile(
    rf""" "(?:[^"]|"")*"
    | _xlfn\.ANCHORARRAY\((?P<anchor>[^()]+)\)
    | (?P<sheet>{_SHEET})?
      (?: (?P<cells>{_CELLS})(?![\w.(\[])
        | (?P<error>\#(?:N/A|[A-Z/0]+[!?]))
        | (?P<name>[\w.\\]+)(?P<after>\(|\[(?:[^\[\]']|'.|\[(?:[^\[\]']|'.)*\])*\])?
      )""",
    re.IGNORECASE | re.VERBOSE,
)
_TABLE_ITEM = re.compile(r"\[((?:[^\[\]']|'.)*)\]")


class CellRange(NamedTuple):
    sheet: str
    top: int
    left: int
    bottom: int
    right: int

    @property
    def size(self) -> tuple[int, int]:
        return self.bottom - self.top + 1, self.right - self.left + 1

    @property
    def cells(self) -> str:
        return ":".join(dict.fromkeys((address((self.top, self.left)), address((self.bottom, self.right)))))

    def __str__(self) -> str:
        return f"{quote_sheetname(self.sheet)}!{self.cells}"

    def covers(self, other: "CellRange") -> bool:
        holds_rows = self.top <= other.top and other.bottom <= self.bottom
        return self.sheet == other.sheet and holds_rows and self.left <= other.left and other.right <= self.right

    def meets(self, other: "CellRange") -> bool:
        shares_rows = self.top <= other.bottom and other.top <= self.bottom
        return self.sheet == other.sheet and shares_rows and self.left <= other.right and other.left <= self.right

    def places(self) -> list[Place]:
        rows, columns = range(self.top, self.bottom + 1), range(self.left, self.right + 1)
        return [(self.sheet, (row, column)) for row in rows for column in columns]


class References:
    """`spills` has the area that each spilled formula fills."""

    def __init__(self, parts: Parts, sheets: list[str], spills: Mapping[Place, CellRange]) -> None:
        self._sheets = {sheet.upper(): sheet for sheet in sheets}
        self._spills = spills
        self._area = cache(self._read_area)
        self._names = names_by_sheet(parts)
        self._links = add_in_links(external_links(parts))
        self._tables = {xml.get("displayName", "").upper(): (sheet, xml) for sheet, xml in table_parts(parts)}

    def shape(self, formula: str, place: Place, shift: tuple[int, int]) -> tuple[str, list[CellRange]]:
        """A formula with its names written out and its areas numbered, and those areas.

        A shared formula is written for another cell, `shift` rows and columns before this one.
        """
        areas: list[CellRange] = []
        sheet, (row, _) = place

        def numbered(area: CellRange) -> str:
            areas.append(area)
            return f"{AREA}{len(areas) - 1}"

        def written_out(text: str, within: str) -> str:
            shape = _TOKEN.sub(lambda token: replaced(token, within), text)
            if len(shape) > _LONGEST:
                raise UntrustedError(tr("it is too long, once its names are written out"))
            return shape

        def replaced(token: re.Match[str], within: str) -> str:
            anchor, prefix, cells, error, name, after = token.groups("")
            if after == "(":
                return self._call(token[0], prefix, name)
            if error:
                return ERROR + error.upper().encode().hex()
            if cells and within and re.sub(r"\$\w+?(?=\b|(?<=\D)\d)|:", "", cells):
                raise UntrustedError(tr("the name {name} has a reference that moves with the cell", name=within))
            if cells:
                return numbered(self._area(prefix, cells, sheet, shift))
            if anchor:
                return numbered(self._spill(anchor, sheet, shift))
            if not name:
                return token[0]
            scope = self._sheet(prefix) if prefix else sheet
            if after or name.upper() in self._tables:
                return numbered(self._table_area(name, after, row))
            definition = self._names.get((scope.upper(), name.upper())) or self._names.get(("", name.upper()))
            return f"({written_out(definition, name)})" if definition else name

        return written_out(formula, ""), areas

    def area(self, reference: str, sheet: str, shift: tuple[int, int] = (0, 0)) -> CellRange:
        """The range of a text that is one reference, such as 'My sheet'!A1:A9."""
        token = _TOKEN.fullmatch(reference)
        if not token or not token["cells"]:
            raise UntrustedError(tr("the reference {reference} is not supported", reference=reference))
        return self._area(token["sheet"] or "", token["cells"], sheet, shift)

    def _call(self, call: str, prefix: str, name: str) -> str:
        if prefix or "." in name or name.startswith("_"):
            call = respelled(re.sub(r"(?i)^_xldudf_", "", call), functions(), self._links)
        if "!" in call:
            raise UntrustedError(tr("the function {name} belongs to another add-in or workbook", name=name))
        return call

    def _sheet(self, prefix: str) -> str:
        name = split_reference(prefix)[0]
        if "[" in name:
            raise UntrustedError(tr("it refers to another workbook"))
        if name.upper() not in self._sheets:
            raise UntrustedError(tr("{name} is not one tab of this workbook", name=name))
        return self._sheets[name.upper()]

    def _read_area(self, prefix: str, cells: str, sheet: str, shift: tuple[int, int]) -> CellRange:
        rows, columns = (
            [number + step * is_relative for number, is_relative in ends] or [1, last]
            for ends, step, last in zip(_ends(cells), shift, (LAST_ROW, LAST_COLUMN), strict=True)
        )
        if min(*rows, *columns) < 1 or max(rows) > LAST_ROW or max(columns) > LAST_COLUMN:
            raise UntrustedError(tr("the reference {reference} is not supported", reference=cells))
        return CellRange(self._sheet(prefix) if prefix else sheet, min(rows), min(columns), max(rows), max(columns))

    def _spill(self, anchor: str, sheet: str, shift: tuple[int, int]) -> CellRange:
        cell = self.area(anchor, sheet, shift)
        if spill := self._spills.get((cell.sheet, (cell.top, cell.left))):
            return spill
        raise UntrustedError(tr("the reference {reference} is not supported", reference=anchor + "#"))

    def _table_area(self, name: str, specifier: str, row: int) -> CellRange:
        try:
            return _table_part(*self._tables[name.upper()], specifier, row)
        except (LookupError, ValueError):
            raise UntrustedError(tr("the reference {reference} is not supported", reference=name + specifier)) from None


def _ends(cells: str) -> tuple[list[tuple[int, bool]], list[tuple[int, bool]]]:
    """The rows and the columns that a reference names, and whether each moves with the formula."""
    rows = [(int(row), not fixed) for fixed, row in re.findall(r"(\$?)(\d+)", cells)]
    columns = re.findall(r"(\$?)([A-Z]+)", cells.upper())
    return rows, [(column_index_from_string(letters), not fixed) for fixed, letters in columns]


def _table_part(sheet: str, table: Element, specifier: str, row: int) -> CellRange:
    items = [item.strip().upper() for item in _TABLE_ITEM.findall(specifier) if item.strip()]
    headers = [unescaped(column.get("name", "")).strip().upper() for column in table.iterfind(".//{*}tableColumn")]
    left, top, right, bottom = corners(table.get("ref", ""))
    first, last = top + int(table.get("headerRowCount", 1)), bottom - int(table.get("totalsRowCount", 0))
    bands = {
        "#ALL": range(top, bottom + 1),
        "#HEADERS": range(top, first),
        "#DATA": range(first, last + 1),
        "#TOTALS": range(last + 1, bottom + 1),
        "#THIS ROW": range(max(row, first), min(row, last) + 1),
    }
    rows = [bands[item] for item in items if item in bands] or [bands["#DATA"]]
    columns = [left + headers.index(re.sub("'(.)", r"\1", item)) for item in items if item not in bands]
    top, bottom = min(band[0] for band in rows), max(band[-1] for band in rows)
    return CellRange(sheet, top, min(columns, default=left), bottom, max(columns, default=right))
