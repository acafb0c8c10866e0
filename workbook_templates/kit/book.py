"""A workbook being drawn, and saving it with its values."""

import datetime
import io
import zipfile
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import Cell
from openpyxl.utils.cell import get_column_letter
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.writer.excel import ExcelWriter

from pokersheets.udfs.hosts.archive import unzipped, zipped

from ..xlsx.calculation import Calculation
from .area import Area
from .charts import with_chart_caches
from .flow import Flow
from .formulas import Context
from .language import Language, T, translated
from .styles import Style

# A fixed date, so that the same workbook is always the same file.
_CREATED = datetime.datetime(2026, 1, 1)


@dataclass(frozen=True)
class Template:
    file_name: T
    purpose: str
    build: Callable[[Language], bytes]
    needs_add_in: bool


class Book:
    def __init__(self, language: Language, title: T) -> None:
        self.language = language
        self.title = title
        self.workbook = Workbook()
        self.workbook.remove(self.workbook.worksheets[0])
        properties = self.workbook.properties
        properties.title, properties.creator, properties.language = self.text(title), "pokersheets", language
        properties.created = properties.modified = _CREATED
        self._styles: dict[Style, Any] = {}

    def text(self, text: T | str) -> str:
        return translated(text, self.language)

    def sheet(
        self,
        name: T | str,
        widths: Sequence[float],
        *,
        landscape: bool = False,
        one_page: bool = True,
        hidden: bool = False,
    ) -> "Sheet":
        """A new tab, protected without a password. It prints one page wide on A4 or Letter."""
        sheet = Sheet(self, self.text(name), widths)
        worksheet = sheet.worksheet
        for column, width in enumerate(widths, start=1):
            worksheet.column_dimensions[get_column_letter(column)].width = width
        worksheet.sheet_state = "hidden" if hidden else "visible"
        worksheet.sheet_view.showGridLines = hidden
        worksheet.protection.sheet = True
        worksheet.protection.formatColumns = worksheet.protection.formatRows = False
        worksheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        worksheet.page_setup.fitToWidth, worksheet.page_setup.fitToHeight = 1, int(one_page)
        worksheet.page_setup.orientation = "landscape" if landscape else "portrait"
        worksheet.page_margins = PageMargins(0.5, 0.5, 0.5, 0.5, 0.2, 0.2)
        worksheet.print_options.horizontalCentered = True
        return sheet

    def apply_style(self, style: Style, cell: Cell) -> None:
        # openpyxl hashes every font and border that it is given, which would take most of the time.
        styled: Any = cell
        if style in self._styles:
            styled._style = copy(self._styles[style])
        else:
            style.apply(cell)
            self._styles[style] = copy(styled._style)

    def save(self) -> bytes:
        """The file, with every value saved: previews and Protected View do not calculate."""
        # The file opens at its first tab, which must not be a hidden one.
        while self.workbook.worksheets[0].sheet_state == "hidden":
            self.workbook.move_sheet(self.workbook.sheetnames[0], len(self.workbook.worksheets) - 1)
        buffer = io.BytesIO()
        ExcelWriter(self.workbook, zipfile.ZipFile(buffer, "w")).save()
        calculation = Calculation(unzipped(buffer.getvalue()))
        if problems := calculation.problems():
            raise RuntimeError(f"{len(problems)} formulas of the template fail: {problems[:5]}")
        return zipped(with_chart_caches(calculation.saved(), calculation.values))


class Sheet:
    def __init__(self, book: Book, name: str, widths: Sequence[float]) -> None:
        self.book = book
        self.name = name
        self.widths = widths
        self.worksheet = book.workbook.create_sheet(name)
        self.context = Context(name, book.language)

    def flow(self) -> Flow:
        """The whole width, from the top."""
        return Flow(self, row=1, left=1, width=len(self.widths))

    def repeat_when_printed(self, header: Area) -> None:
        """Put that row at the top of every page."""
        self.worksheet.print_title_rows = f"{header.top}:{header.top}"

    def start_at(self, cell: Area) -> None:
        """Where the cursor is when the tab is opened."""
        selection = self.worksheet.sheet_view.selection[-1]
        selection.activeCell = selection.sqref = cell[0].address
